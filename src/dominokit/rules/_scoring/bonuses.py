"""Bonuses for the way in which a round is won. Where the lowest total wins, they are taken off."""

from collections.abc import Iterable, Sequence
from typing import Literal

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import find, is_flag, is_points
from ..._ruleset.rule import Rule
from ..._values.checks import listed, whole
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.moves import Play
from ..._values.result import Result
from ..._values.tiles import Tile, as_tile
from .._descriptions import also, setups
from .._layout.arms import unplayed
from .._layout.matching import Matadors
from .._setup.tile_sets import lacks_tile

LastTile = Tile | Literal["any", "double"]


class Bonus(Rule):
    """The base of the rules that give points beside those of the plays and of the round."""

    __slots__ = ()

    def on_describe(self, rules: Sequence[Rule]) -> str:
        if any(setup.lowest_wins for setup in setups(rules)):
            return also(self.describe(), message("A bonus is taken off the total."))
        return self.describe()


def reward(table: Table, points: int, seats: Sequence[int], reason: str) -> None:
    """Move the total of each of these seats' sides in the direction that wins."""
    for side in table.sides:
        if members := [seat for seat in seats if seat in side]:
            seat = table.turn if table.turn in members else members[0]
            table.score(-points if table.lowest_wins else points, seat, reason=reason)


def last_tile(table: Table, result: Result) -> Tile | None:
    """The tile with which the seat on turn has just gone out and won."""
    seat, move = table.turn, table.move
    if result.reason != "out" or seat not in result.winners or table.hands[seat]:
        return None
    return move.tile if isinstance(move, Play) else None


def _fitted_ends(table: Table, tile: Tile) -> list[int]:
    """What arms 0 and 1 showed before this move, if the tile fitted both."""
    ends = [arm.end for arm in table.layout_before.arms[:2] if arm.end in tile]
    return ends if len(ends) == 2 else []


def _needs_matching(rules: Sequence[Rule]) -> str | None:
    return "it needs equal numbers to join, unlike Matadors" if find(rules, Matadors) else None


@attrs.frozen
class Capicua(Bonus):
    """Going out with a tile that fits both ends of the line earns ``points``.

    Each of its two numbers must match one of arms 0 and 1, so a double never counts. With
    ``equal_ends``, it also counts if both arms show the same number.

    >>> game = dk.variants.block().with_rules(dk.rules.Capicua(25))
    >>> state = dk.new_game(game, 2, hands=["4-2", "1-0"], leader=0, played=["6-4", "6-2"])
    >>> dk.apply(state, dk.parse_move(state, "4-2@1")).scores  # 25, and 1 for the 1-0
    (26, 0)
    """

    job = "the capicúa"

    points: int = attrs.field(validator=is_points)
    equal_ends: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.equal_ends:
            return message(
                "Going out with a tile that fits both ends and is no double earns a bonus of "
                "{points}.",
                points=self.points,
            )
        return message(
            "Going out with a tile that matches two different ends earns a bonus of {points}.",
            points=self.points,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return _needs_matching(rules)

    def after_round(self, table: Table, result: Result) -> None:
        tile = last_tile(table, result)
        if tile is None or tile.is_double:
            return
        if (ends := _fitted_ends(table, tile)) and (self.equal_ends or ends[0] != ends[1]):
            reason = message("a capicúa, as the {tile} fitted both ends", tile=tile)
            reward(table, self.points, [table.turn], reason)


@attrs.frozen
class KeyTile(Bonus):
    """Going out with a *key tile* brings the round's score up to ``points``, if it is less.

    A key tile is the only tile left that fits the line: arms 0 and 1 show its two different
    numbers, and every other tile with either number has been played.
    """

    job = "the key tile"

    points: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return message(
            "Going out with a tile that matches two different ends scores at least {points}, if "
            "no other tile that fitted either end was still unplayed.",
            points=self.points,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return _needs_matching(rules)

    def after_round(self, table: Table, result: Result) -> None:
        if (tile := last_tile(table, result)) is None or len({*_fitted_ends(table, tile)}) < 2:
            return
        if not any(tile.high in each or tile.low in each for each in unplayed(table)):
            extra = max(0, self.points - abs(result.points[table.turn]))
            reward(table, extra, [table.turn], message("the {tile} was a key tile", tile=tile))


def _last_tile(tile: Tile | str | Sequence[int]) -> LastTile:
    if isinstance(tile, str) and tile in ("any", "double"):
        return "any" if tile == "any" else "double"
    return as_tile(tile, 'GoingOutBonus: tile, unless it is "any" or "double"')


@attrs.frozen
class GoingOutBonus(Bonus):
    """Going out earns ``points``. Bonuses with different conditions add up.

    :param tile: What the last tile must be: ``"any"``, ``"double"``, or a tile such as ``"0-0"``.
    :param both_ends: It must also have fitted both arm 0 and arm 1.
    """

    points: int = attrs.field(validator=is_points)
    tile: LastTile = attrs.field(default="any", kw_only=True, converter=_last_tile)
    both_ends: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    @property
    def job(self) -> str:  # type: ignore[override]
        """A way of going out has one bonus, so a new one replaces the old."""
        return f"the bonus for going out ({self.tile}{', on both ends' * self.both_ends})"

    def describe(self) -> str:
        if isinstance(self.tile, Tile):
            which = message("the {tile}", tile=self.tile)
        else:
            which = message("any tile") if self.tile == "any" else message("a double")
        if self.both_ends:
            return message(
                "Going out with {which} that fits both ends earns a further bonus of {points}.",
                which=which,
                points=self.points,
            )
        return message(
            "Going out with {which} earns a bonus of {points}.", which=which, points=self.points
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        lacking = lacks_tile(rules, self.tile) if isinstance(self.tile, Tile) else None
        return lacking or (_needs_matching(rules) if self.both_ends else None)

    def after_round(self, table: Table, result: Result) -> None:
        if self.tile == "any" and not self.both_ends:
            if result.reason == "out":  # Under some rules, several seats can be out.
                out = [seat for seat in result.winners if not table.hands[seat]]
                reward(table, self.points, out, message("a bonus for going out"))
            return
        tile = last_tile(table, result)
        if tile is None or self.tile not in (tile, "double" if tile.is_double else "any", "any"):
            return
        if not self.both_ends:
            reason = message("a bonus for going out with the {tile}", tile=tile)
        elif _fitted_ends(table, tile):
            reason = message("a bonus, as the {tile} fitted both ends", tile=tile)
        else:
            return
        reward(table, self.points, [table.turn], reason)


def _by_round(points: Iterable[int]) -> tuple[int, ...]:
    what = "RoundBonus: points"
    if not (given := listed(points, what, 100)):
        raise SetupError(f"{what} must list at least one bonus")
    return tuple([whole(each, what, 0, 10**9) for each in given])


@attrs.frozen
class RoundBonus(Bonus):
    """The first rounds of the match each have a bonus for their winners.

    ``RoundBonus((100, 75))`` gives 100 for the first round and 75 for the second. If nobody wins a
    round, its bonus is lost.
    """

    job = "the bonus for each round"

    points: tuple[int, ...] = attrs.field(converter=_by_round)

    def describe(self) -> str:
        return counted(
            "The winners of the first round earn a bonus of {points}.",
            "The winners of the first {count} rounds earn bonuses of {points}.",
            count=len(self.points),
            points=self.points,
        )

    def after_round(self, table: Table, result: Result) -> None:
        if table.round < len(self.points):
            reason = message("a bonus for winning round {number}", number=table.round + 1)
            reward(table, self.points[table.round], result.winners, reason)
