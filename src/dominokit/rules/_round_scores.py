"""Points for the end of a round, and what the tiles left in hand count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import attrs

from .._composing.parameters import between, highest_of, is_flag, one_of
from .._composing.rule import Rule
from .._engine.table import Table
from .._values.messages import counted, message
from .._values.result import Result
from .._values.setup import Setup
from .._values.tiles import Tile, as_tile
from ._describing import Worded

Own = Literal["ignore", "add", "subtract", "subtract_in_block"]

_PENALTY = message("a penalty for the pips left in hand")
_WON = message("winning the round")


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
        pips = {
            "ignore": message("the pips left in its opponents' hands"),
            "add": message("all the pips left, its own too"),
            "subtract": message("its opponents' pips less its own"),
            "subtract_in_block": message("its opponents' pips, less its own after a block"),
        }[self.own]
        if self.nearest == 1:
            return message("The winner scores {pips}.", pips=pips)
        if self.divide:
            return message(
                "The winner scores {pips}, rounded to the nearest {step} and divided by {step}.",
                pips=pips,
                step=self.nearest,
            )
        return message(
            "The winner scores {pips}, rounded to the nearest {step}.", pips=pips, step=self.nearest
        )

    def score_round(self, table: Table, result: Result) -> None:
        winners, losers = result.winners, 0
        for seat in range(table.players):
            if seat not in winners:
                losers += table.hand_value(seat)
        for side in table.sides:
            if side[0] in winners:
                own = 0
                if self.own == "add":
                    own = sum(map(table.hand_value, side))
                elif self.own == "subtract" or (
                    self.own != "ignore" and result.reason == "blocked"
                ):
                    own = -sum(map(table.hand_value, side))
                steps = (max(0, losers + own) + self.nearest // 2) // self.nearest
                table.score(
                    steps if self.divide else steps * self.nearest,
                    table.turn if table.turn in side else side[0],
                    reason=_pips_left(losers, own, steps * self.nearest),
                )


@lru_cache(maxsize=1024)
def _pips_left(losers: int, own: int, rounded: int) -> str:
    if own > 0:
        reason = counted(
            "{count} pip was left in all the hands",
            "{count} pips were left in all the hands",
            count=losers + own,
        )
    elif own < 0:
        reason = counted(
            "the opponents had {count} pip left, less the winner's {own}",
            "the opponents had {count} pips left, less the winner's {own}",
            count=losers,
            own=-own,
        )
    else:
        reason = counted(
            "the opponents had {count} pip left",
            "the opponents had {count} pips left",
            count=losers,
        )
    if rounded == losers + own:
        return reason
    return message("{reason}, rounded to {total}", reason=reason, total=rounded)


@attrs.frozen
class PenaltyPips(Worded):
    """Every seat scores the pips left in its own hand, and the lowest total is best.

    >>> dk.new_game(dk.variants.block().with_rules(dk.rules.PenaltyPips()), 2).lowest_wins
    True
    """

    _line = message(
        "Every seat scores the pips left in its own hand, and the lowest total is best."
    )

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, lowest_wins=True)

    def score_round(self, table: Table, result: Result) -> None:
        for seat in range(table.players):
            table.score(table.hand_value(seat), seat, reason=_PENALTY)


@attrs.frozen
class PointsPerRound(Rule):
    """Each winning side scores a fixed number of ``points``, which may be 0.

    >>> dk.rules.PointsPerRound(2).describe()
    'Winning a round scores 2 points.'
    """

    points: int = attrs.field(validator=between(0, 10**9))

    def describe(self) -> str:
        if not self.points:
            return message("The pips left at the end of a round score nothing.")
        return counted(
            "Winning a round scores {count} point.",
            "Winning a round scores {count} points.",
            count=self.points,
        )

    def score_round(self, table: Table, result: Result) -> None:
        for side in table.sides:
            if side[0] in result.winners:
                table.score(self.points, table.turn if table.turn in side else side[0], reason=_WON)


def _valued_tile(tile: Tile | str | Sequence[int]) -> Tile:
    return as_tile(tile, "TileValue: tile")


@attrs.frozen
class TileValue(Rule):
    """One tile, left in a hand, counts ``points`` in place of its pips, in a block too.

    >>> dk.rules.TileValue("0-0", 50).describe()
    'The 0-0 counts 50 when it is left in a hand.'
    """

    tile: Tile = attrs.field(converter=_valued_tile)
    points: int = attrs.field(validator=between(0, 10**9))

    @property
    def job(self) -> str:  # type: ignore[override]
        """A tile has one value, so a new one replaces the old."""
        return f"the value of the {self.tile}"

    def describe(self) -> str:
        return message(
            "The {tile} counts {points} when it is left in a hand.",
            tile=self.tile,
            points=self.points,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        highest = highest_of(rules)
        return f"double-{highest} has no {self.tile}" if self.tile.high > highest else None

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, values=(*setup.values, (self.tile, self.points)))
