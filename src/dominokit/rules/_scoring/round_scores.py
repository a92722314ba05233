"""Points for the end of a round, and what the tiles left in hand count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import between, is_flag, one_of
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.result import Result
from ..._values.setup import Setup
from ..._values.tiles import Tile, as_tile
from .._descriptions import Worded, also
from .._setup.tile_sets import lacks_tile
from .best_total import Penalties

Own = Literal["ignore", "add", "subtract", "subtract_in_block"]

_WON = message("winning the round")


@attrs.frozen
class ScorePips(Rule):
    """The winning side scores the pips left in its opponents' hands.

    >>> game = dk.variants.block().with_rules(dk.rules.ScorePips(own="subtract", nearest=5))
    >>> dk.end_round(dk.new_game(game, 2), hands=["2-1", "6-6 3-1"]).scores  # 16 - 3, rounded
    (15, 0)

    :param own: Whether to ``"ignore"``, ``"add"`` or ``"subtract"`` the winning side's own pips.
        The score never falls below 0.
    :param nearest: The score is rounded to the nearest multiple of this.
    :param divide: It is then divided by ``nearest``.
    :param round_up: It is always rounded up.
    :param round_down: It is always rounded down.
    :param up_to: The side scores no more than brings its total to this number.
    """

    own: Own = attrs.field(default="ignore", kw_only=True, validator=one_of(Own))
    nearest: int = attrs.field(default=1, kw_only=True, validator=between(1, 100))
    divide: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    round_up: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    up_to: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, 10**9, or_none=True)
    )
    round_down: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def __attrs_post_init__(self) -> None:
        if self.round_up and self.round_down:
            raise SetupError("ScorePips: choose round_up or round_down, not both")

    def describe(self) -> str:
        if self.up_to is None:
            return self._scoring()
        cap = message("These points cannot take a side past {total}.", total=self.up_to)
        return also(self._scoring(), cap)

    def _scoring(self) -> str:
        pips = {
            "ignore": message("the pips left in its opponents' hands"),
            "add": message("all the pips left, its own too"),
            "subtract": message("its opponents' pips less its own"),
            "subtract_in_block": message("its opponents' pips, less its own after a block"),
        }[self.own]
        if self.nearest == 1:
            return message("The winner scores {pips}.", pips=pips)
        if self.round_up and self.divide:
            return message(
                "The winner scores {pips}, divided by {step} and rounded up.",
                pips=pips,
                step=self.nearest,
            )
        if self.round_up:
            return message(
                "The winner scores {pips}, rounded up to a multiple of {step}.",
                pips=pips,
                step=self.nearest,
            )
        if self.round_down and self.divide:
            return message(
                "The winner scores {pips}, divided by {step} and rounded down.",
                pips=pips,
                step=self.nearest,
            )
        if self.round_down:
            return message(
                "The winner scores {pips}, rounded down to a multiple of {step}.",
                pips=pips,
                step=self.nearest,
            )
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
                lift = self.nearest - 1 if self.round_up else self.nearest // 2
                steps = (max(0, losers + own) + (0 if self.round_down else lift)) // self.nearest
                points = steps if self.divide else steps * self.nearest
                reason = _pips_left(losers, own, steps * self.nearest)
                if self.up_to is not None and table.scores[side[0]] + points > self.up_to:
                    points = max(0, self.up_to - table.scores[side[0]])
                    reason = message(
                        "{reason}, but only up to {total}", reason=reason, total=self.up_to
                    )
                table.score(points, table.turn if table.turn in side else side[0], reason=reason)


@lru_cache(maxsize=1024)
def _pips_left(losers: int, own: int, rounded: int) -> str:
    """The reason for a round's score. ``own`` is the winners' pips, negative if taken off."""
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


@lru_cache(maxsize=512)
def pips_in_hand(count: int) -> str:
    """The reason for a penalty."""
    return counted("{count} pip was left in hand", "{count} pips were left in hand", count=count)


@attrs.frozen
class PenaltyPips(Worded, Penalties):
    """Every seat scores the pips left in its own hand, and the lowest total is best.

    >>> game = dk.variants.block().with_rules(dk.rules.PenaltyPips())
    >>> dk.end_round(dk.new_game(game, 2), hands=["2-1", "6-4"]).scores
    (3, 10)
    """

    _line = message("Every seat scores the pips left in its own hand.")

    def score_round(self, table: Table, result: Result) -> None:
        for seat in range(table.players):
            pips = table.hand_value(seat)
            table.score(pips, seat, reason=pips_in_hand(pips))


@attrs.frozen
class PointsPerRound(Rule):
    """Each winning side scores a fixed number of ``points``, which may be 0."""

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
    """This ``tile`` counts ``points`` in place of its pips when it is left in a hand.

    That holds both for the score and for who wins a block. With ``alone``, it holds only if the
    hand has no other tile.
    """

    tile: Tile = attrs.field(converter=_valued_tile)
    points: int = attrs.field(validator=between(0, 10**9))
    alone: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    @property
    def job(self) -> str:  # type: ignore[override]
        """A tile has one value, so a new one replaces the old."""
        return f"the value of the {self.tile}{' alone' * self.alone}"

    def describe(self) -> str:
        if self.alone:
            return message(
                "The {tile} counts {points} when it is the only tile left in a hand.",
                tile=self.tile,
                points=self.points,
            )
        return message(
            "The {tile} counts {points} when it is left in a hand.",
            tile=self.tile,
            points=self.points,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return lacks_tile(rules, self.tile)

    def arrange(self, setup: Setup) -> Setup:
        if self.alone:
            return attrs.evolve(setup, lone_values=(*setup.lone_values, (self.tile, self.points)))
        return attrs.evolve(setup, values=(*setup.values, (self.tile, self.points)))
