"""Going out, and who wins a round. The side that goes out always does."""

from collections.abc import Iterable
from typing import Any

import attrs

from ..._engine.public import Position
from ..._ruleset.parameters import is_flag
from ..._ruleset.rule import Rule
from ..._values.messages import message
from ..._values.moves import Play
from .._descriptions import Worded


@attrs.frozen
class NoDoubleOut(Worded):
    """A seat may not go out on a double."""

    _line = message("A seat may not go out on a double.")
    job = "going out on a double"

    def forbid(self, position: Position, play: Play) -> str | None:
        if play.tile.is_double and len(position.hands[position.turn]) == 1:
            return message("you may not go out on a double")
        return None


def side_is_out(position: Position) -> bool:
    """Whether the side on turn holds no tile."""
    hands = position.hands
    return not any(hands[seat] for seat in position.side(position.turn))


@attrs.frozen
class WholeSideGoesOut(Worded):
    """Partners play on until both are out, and a seat that is out passes."""

    _line = message("Partners play on until both are out, and a seat that is out passes.")

    def goes_out(self, position: Position) -> bool:
        return side_is_out(position)


def pile_value(position: Position, seat: int) -> int:
    """What a seat's discards count."""
    return sum(map(position.setup.value, position.piles[seat]))


def from_leader(position: Position, seats: Iterable[int]) -> list[int]:
    """These seats in playing order, from the round's leader on."""
    leader, direction = position.leader, position.setup.direction
    return sorted(seats, key=lambda seat: (seat - leader) * direction % position.players)


def lowest(position: Position, measures: list[Any], ties_share: bool) -> list[int]:
    """The seats of the side with the lowest measure."""
    best = min(measures)
    if measures.count(best) > 1 and not ties_share:
        return []
    sides = zip(position.sides, measures, strict=True)
    return [seat for side, measure in sides if measure == best for seat in side]


@attrs.frozen
class FewestPipsWin(Rule):
    """In a block, the side with the fewest pips in all its hands wins.

    If sides tie, nobody wins; with ``ties_share``, they all do.

    >>> game = dk.variants.block(partners=True).with_rules(dk.rules.FewestPipsWin())
    >>> hands = ["1-0", "2-1", "6-6", "3-1"]
    >>> dk.end_round(dk.new_game(game, 4), hands=hands).result.winners
    (1, 3)
    """

    ties_share: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.ties_share:
            return message(
                "The side that goes out wins the round. In a block the fewest pips win; "
                "sides that tie share the win."
            )
        return message(
            "The side that goes out wins the round. In a block the fewest pips win; "
            "if sides tie, nobody wins."
        )

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        if reason == "out":
            return [position.turn]
        pips = [sum(map(position.hand_value, side)) for side in position.sides]
        return lowest(position, pips, self.ties_share)


@attrs.frozen
class LightestHandWins(Worded):
    """In a block, the one hand with the fewest pips wins for its side.

    If opponents tie, nobody wins. With ``leader_wins_ties``, the tied side that comes first wins,
    counting from the leader.

    >>> game = dk.variants.block(partners=True).with_rules(dk.rules.LightestHandWins())
    >>> hands = ["1-0", "2-1", "6-6", "3-1"]
    >>> dk.end_round(dk.new_game(game, 4), hands=hands).result.winners
    (0, 2)
    """

    _line = message(
        "The side that goes out wins the round. In a block the lightest single hand wins for "
        "its side; if opponents tie, nobody wins."
    )

    leader_wins_ties: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if not self.leader_wins_ties:
            return super().describe()
        return message(
            "The side that goes out wins the round. In a block the lightest single hand wins for "
            "its side; if opponents tie, the leader's side wins, or else the first after it."
        )

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        if reason == "out":
            return [position.turn]
        pips = [min(map(position.hand_value, side)) for side in position.sides]
        if self.leader_wins_ties:
            return from_leader(position, lowest(position, pips, ties_share=True))[:1]
        return lowest(position, pips, ties_share=False)


@attrs.frozen
class BlockerLosesTie(Worded):
    """As :class:`LightestHandWins`, but a tie goes against the side that played the last tile.

    The other sides in the tie share the win.
    """

    _line = message(
        "The side that goes out wins the round. In a block the lightest single hand wins for "
        "its side; if opponents tie, those of them win whose side did not play last."
    )

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        if reason == "out":
            return [position.turn]
        pips = [min(map(position.hand_value, side)) for side in position.sides]
        tied = lowest(position, pips, ties_share=True)
        return [seat for seat in tied if position.last_player not in position.side(seat)] or tied


@attrs.frozen
class BlockerAgainstNext(Worded):
    """In a block, only two hands are compared: the blocker's and the next seat's.

    The *blocker* is the seat that played the last tile. The hand with fewer pips wins for its side,
    and the blocker wins a tie.
    """

    _line = message(
        "The side that goes out wins the round. In a block, the hand of the seat that played last "
        "meets only the next seat's: the lighter wins, and the blocker wins a tie."
    )

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        if reason == "out":
            return [position.turn]
        if (blocker := position.last_player) is None:
            return []
        rival = (blocker + position.direction) % position.players
        return [min(blocker, rival, key=position.hand_value)]


@attrs.frozen
class FewestTilesWin(Worded):
    """In a block, the side with the fewest tiles wins.

    A tie goes to the side with fewer pips, and sides that still tie share the win.
    """

    _line = message(
        "The side that goes out wins the round. In a block the fewest tiles win, then the "
        "fewest pips; sides that still tie share the win."
    )

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        if reason == "out":
            return [position.turn]
        hands = position.hands
        left = [
            (sum(len(hands[seat]) for seat in side), sum(map(position.hand_value, side)))
            for side in position.sides
        ]
        return lowest(position, left, ties_share=True)
