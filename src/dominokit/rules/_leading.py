"""Who leads the next round."""

from collections.abc import Sequence

import attrs

from .._composing.rule import Rule
from .._engine.position import Position
from .._values.messages import message
from .._values.result import Result
from ._describing import Worded
from ._opening import OpenWithHighestDouble


def _one_seat_on(position: Position, seat: int) -> int:
    return (seat + position.setup.direction) % position.players


class _Leading(Worded):
    __slots__ = ()

    def on_describe(self, rules: Sequence[Rule]) -> str:
        if OpenWithHighestDouble() in rules:
            return message("Whoever holds the opening tile leads the round.")
        return self.describe()


@attrs.frozen
class LeadRotates(_Leading):
    """The lead moves one seat on each round.

    >>> dk.rules.LeadRotates() in dk.variants.mexican_train().rules
    True
    """

    _line = message("The lead moves one seat on each round.")

    def next_leader(self, position: Position, result: Result) -> int:
        return _one_seat_on(position, position.leader)


@attrs.frozen
class WinnerLeads(_Leading):
    """The seat that went out leads the next round. After a block, the lead moves one seat on.

    >>> dk.rules.WinnerLeads() in dk.variants.block().rules
    True
    """

    _line = message(
        "The seat that went out leads the next round. After a block, the lead moves one seat on."
    )

    def next_leader(self, position: Position, result: Result) -> int:
        return position.turn if result.reason == "out" else _one_seat_on(position, position.leader)


@attrs.frozen
class LastPlayerLeads(_Leading):
    """The seat that played last leads the next round if its side won, and the seat after it if
    its side lost. After a tie, the same seat leads again.

    >>> dk.rules.LastPlayerLeads() in dk.variants.puerto_rican().rules
    True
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
