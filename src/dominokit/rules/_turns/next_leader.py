"""Who leads the next round."""

from collections.abc import Sequence
from typing import Literal

import attrs

from ..._engine.public import Position
from ..._ruleset.parameters import find, one_of
from ..._ruleset.rule import Rule
from ..._values.messages import message
from ..._values.result import Result
from .._descriptions import Worded, setups
from .._scoring.round_winners import from_leader, pile_value

AfterBlock = Literal["next", "lightest", "blocker"]


def _one_seat_on(position: Position, seat: int) -> int:
    return (seat + position.setup.direction) % position.players


class _Leading(Worded):
    """The base of the rules for the next leader, which a named opening tile can overrule."""

    __slots__ = ()

    def on_describe(self, rules: Sequence[Rule]) -> str:
        from .named_opening import (  # Slow, and seldom needed.
            NamedOpening,
            OpenWithHighestDouble,
        )

        named = find(rules, NamedOpening)
        turns_up = isinstance(named, OpenWithHighestDouble) and named.or_turn_up
        if named is not None and not named.first_round_only and not turns_up:
            return message("Whoever holds the opening tile leads the round.")
        return self.describe()


@attrs.frozen
class LeadRotates(_Leading):
    """The lead moves one seat on each round."""

    _line = message("The lead moves one seat on each round.")

    def next_leader(self, position: Position, result: Result) -> int:
        return _one_seat_on(position, position.leader)


@attrs.frozen
class WinnerLeads(_Leading):
    """The seat that went out leads the next round.

    :param after_block: Who leads after a block. ``"next"`` is the seat after the last leader.
        ``"blocker"`` is the seat that played the last tile. ``"lightest"`` is the winner with the
        fewest pips, or of equals the first from the leader on; if nobody won, it is as ``"next"``.
    """

    _line = message(
        "The seat that went out leads the next round. After a block, the lead moves one seat on."
    )

    after_block: AfterBlock = attrs.field(
        default="next", kw_only=True, validator=one_of(AfterBlock)
    )

    def describe(self) -> str:
        if self.after_block == "lightest":
            return message(
                "The seat that won leads the next round: the one that went out, or else the "
                "winner with the fewest pips. If nobody won, the lead moves one seat on."
            )
        if self.after_block == "blocker":
            return message("The seat that played the last tile leads the next round.")
        return super().describe()

    def on_describe(self, rules: Sequence[Rule]) -> str:
        from .calls import PlayOrDiscard  # Slow, and seldom needed.

        is_played_out = any(setup.tricks for setup in setups(rules)) or any(
            isinstance(rule, PlayOrDiscard) and rule.leader_wins_ties for rule in rules
        )
        if is_played_out and self.after_block == "lightest" and type(self) is WinnerLeads:
            return message("The seat that won leads the next round.")
        return super().on_describe(rules)

    def next_leader(self, position: Position, result: Result) -> int:
        if self.after_block == "lightest" and result.winners:
            # Where every hand is played out, the last to move need not be the seat that won.
            if result.reason == "out" and position.turn in result.winners and any(position.hands):
                return position.turn
            return min(
                from_leader(position, result.winners),
                key=lambda seat: position.hand_value(seat) + pile_value(position, seat),
            )
        if self.after_block == "blocker" and position.last_player is not None:
            return position.last_player
        if self.after_block == "next" and result.reason == "out":
            return position.turn
        return _one_seat_on(position, position.leader)


@attrs.frozen
class LastPlayerLeads(_Leading):
    """The seat that played last leads the next round if its side won, and the seat after it if
    its side lost. After a tie, the same seat leads again.
    """

    _line = message(
        "The seat that played last leads the next round if its side won, and the seat after it "
        "if its side lost. After a tie, the same seat leads again."
    )

    def next_leader(self, position: Position, result: Result) -> int:
        last = position.last_player
        if last is None or not result.winners:
            return position.leader
        return last if last in result.winners else _one_seat_on(position, last)
