"""Going out, and who wins a round. The side that goes out always does."""

from collections.abc import Iterable
from typing import Any

import attrs

from .._composing.parameters import is_flag
from .._composing.rule import Rule
from .._engine.position import Position
from .._values.messages import message
from .._values.moves import Play
from ._describing import Worded


@attrs.frozen
class NoDoubleOut(Worded):
    """A seat may not go out on a double.

    >>> game = dk.variants.mexican_train().with_rules(dk.rules.NoDoubleOut())
    >>> game.describe().splitlines()[-1]
    'A seat may not go out on a double.'
    """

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
    """Partners play on until both are out, and a seat that is out passes.

    >>> dk.rules.WholeSideGoesOut() in dk.variants.fives_and_threes(partners=True).rules
    True
    """

    _line = message("Partners play on until both are out, and a seat that is out passes.")

    def goes_out(self, position: Position) -> bool:
        return side_is_out(position)


def _lowest(position: Position, measures: list[Any], ties_share: bool) -> list[int]:
    """The seats of the side with the lowest measure."""
    best = min(measures)
    if measures.count(best) > 1 and not ties_share:
        return []
    sides = zip(position.sides, measures, strict=True)
    return [seat for side, measure in sides if measure == best for seat in side]


@attrs.frozen
class FewestPipsWin(Rule):
    """In a block, the side with the fewest pips wins. If sides tie, nobody does.

    With ``ties_share``, they all do.

    >>> dk.rules.FewestPipsWin(ties_share=True) in dk.variants.mexican_train().rules
    True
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
        return _lowest(position, pips, self.ties_share)


@attrs.frozen
class LightestHandWins(Worded):
    """The side that goes out wins the round. In a block the lightest single hand wins for its
    side; if opponents tie, nobody wins.

    >>> dk.rules.LightestHandWins() in dk.variants.cuban().rules
    True
    """

    _line = message(
        "The side that goes out wins the round. In a block the lightest single hand wins for "
        "its side; if opponents tie, nobody wins."
    )

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        if reason == "out":
            return [position.turn]
        pips = [min(map(position.hand_value, side)) for side in position.sides]
        return _lowest(position, pips, ties_share=False)


@attrs.frozen
class FewestTilesWin(Worded):
    """The side that goes out wins the round. In a block the fewest tiles win, then the fewest
    pips; sides that still tie share the win.

    >>> dk.rules.FewestTilesWin() in dk.variants.double_fifteen().rules
    True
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
        return _lowest(position, left, ties_share=True)
