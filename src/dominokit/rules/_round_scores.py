"""Points for the end of a round, and what the tiles left in hand count."""

from collections.abc import Sequence
from typing import Literal

import attrs

from .._composing.parameters import between, highest_of, is_flag, one_of
from .._composing.rule import Rule
from .._engine.table import Table
from .._values.checks import brief, plural
from .._values.errors import SetupError
from .._values.result import Result
from .._values.setup import Setup
from .._values.tiles import Tile

Own = Literal["ignore", "add", "subtract", "subtract_in_block"]


@attrs.frozen
class ScorePips(Rule):
    """The winning side scores the pips left in its opponents' hands.

    ``own`` says what to do with the side's own pips; the score never falls below 0. The total
    is then rounded to the ``nearest`` multiple, and with ``divide`` it is divided by that.

    >>> dk.rules.ScorePips(own="add", nearest=5).describe()
    'The winner scores all the pips left, its own too, rounded to the nearest 5.'
    """

    own: Own = attrs.field(default="ignore", kw_only=True, validator=one_of(Own))
    nearest: int = attrs.field(default=1, kw_only=True, validator=between(1, 100))
    divide: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        text = {
            "ignore": "the pips left in its opponents' hands",
            "add": "all the pips left, its own too",
            "subtract": "its opponents' pips less its own",
            "subtract_in_block": "its opponents' pips, less its own after a block",
        }[self.own]
        if self.nearest > 1:
            text += f", rounded to the nearest {self.nearest}"
            text += f" and divided by {self.nearest}" if self.divide else ""
        return f"The winner scores {text}."

    def score_round(self, table: Table, result: Result) -> None:
        winners, losers = result.winners, 0
        for seat in range(table.players):
            if seat not in winners:
                losers += table.hand_value(seat)
        for side in table.sides:
            if side[0] in winners:
                pips = losers
                if self.own == "add":
                    pips += sum(map(table.hand_value, side))
                elif self.own == "subtract" or (
                    self.own != "ignore" and result.reason == "blocked"
                ):
                    pips -= sum(map(table.hand_value, side))
                steps = (max(0, pips) + self.nearest // 2) // self.nearest
                seat = table.turn if table.turn in side else side[0]
                table.score(steps if self.divide else steps * self.nearest, seat)


@attrs.frozen
class PenaltyPips(Rule):
    """Every seat scores the pips left in its own hand, and the lowest total is best.

    >>> dk.new_game(dk.variants.block().with_rules(dk.rules.PenaltyPips()), 2).lowest_wins
    True
    """

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, lowest_wins=True)

    def score_round(self, table: Table, result: Result) -> None:
        for seat in range(table.players):
            table.score(table.hand_value(seat), seat)


@attrs.frozen
class PointsPerRound(Rule):
    """Each winning side scores a fixed number of ``points``, which may be 0.

    >>> dk.rules.PointsPerRound(2).describe()
    'Winning a round scores 2 points.'
    """

    points: int = attrs.field(validator=between(0, 10**9))

    def describe(self) -> str:
        if not self.points:
            return "The pips left at the end of a round score nothing."
        return f"Winning a round scores {plural(self.points, 'point')}."

    def score_round(self, table: Table, result: Result) -> None:
        for side in table.sides:
            if side[0] in result.winners:
                table.score(self.points, table.turn if table.turn in side else side[0])


@attrs.frozen
class TileValue(Rule):
    """One tile, left in a hand, counts ``points`` in place of its pips, in a block too.

    >>> dk.rules.TileValue(dk.Tile(0, 0), 50).describe()
    'The 0-0 counts 50 when it is left in a hand.'
    """

    tile: Tile
    points: int = attrs.field(validator=between(0, 10**9))

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.tile, Tile):
            raise SetupError(f"TileValue: tile must be a Tile, not {brief(self.tile)}")

    @property
    def job(self) -> str:  # type: ignore[override]
        """A tile has one value, so a new one replaces the old."""
        return f"the value of the {self.tile}"

    def describe(self) -> str:
        return f"The {self.tile} counts {self.points} when it is left in a hand."

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        highest = highest_of(rules)
        return f"double-{highest} has no {self.tile}" if self.tile.high > highest else None

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, values=(*setup.values, (self.tile, self.points)))
