"""The facts about a match that never change."""

from __future__ import annotations

from typing import Any

import attrs

from .checks import MAX_HIGHEST, MAX_POINTS, MAX_SEATS, MAX_TILES, brief, flag, whole
from .errors import SetupError
from .tiles import Tile, set_size

_LIMITS = {
    "players": (1, MAX_SEATS),
    "highest": (1, MAX_HIGHEST),
    "hand_size": (1, MAX_TILES),
    "reserve": (0, MAX_TILES),
    "direction": (-1, 1),
}


@attrs.frozen(kw_only=True)
class Setup:
    """What a variant settles for a number of seats before the match starts.

    >>> setup = dk.new_game(dk.variants.block(partners=True), 4).setup
    >>> setup.highest, setup.hand_size, setup.sides
    (6, 7, ((0, 2), (1, 3)))

    :raises SetupError: if a value has the wrong type or is out of range.
    """

    players: int
    """The number of seats."""
    highest: int
    """The largest number in the set: 6 for double-6."""
    hand_size: int
    """How many tiles each seat is dealt."""
    sides: tuple[tuple[int, ...], ...] = attrs.field()
    """The seats that win and score together. By default each seat is alone."""
    lowest_wins: bool = False
    """Whether points are penalties."""
    direction: int = 1
    """The direction in which each round starts: 1 or -1."""
    crosswise: bool = True
    """Whether doubles lie crosswise."""
    reserve: int = 0
    """How many tiles at the back of the boneyard are never drawn."""
    roots: tuple[Tile, ...] = ()
    """Tiles that are set aside and start on the table: one a round, in turn. Usually none."""
    values: tuple[tuple[Tile, int], ...] = ()
    """The tiles that, left in a hand, count as something other than their pips."""

    _side_of: tuple[tuple[int, ...], ...] = attrs.field(init=False, eq=False, repr=False)

    @sides.default
    def _each_alone(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(whole(self.players, "players", 1, MAX_SEATS)))

    def __attrs_post_init__(self) -> None:
        for name, limits in _LIMITS.items():
            self._keep(name, whole(getattr(self, name), name, *limits))
        flag(self.lowest_wins, "lowest_wins")
        flag(self.crosswise, "crosswise")
        if not self.direction:
            raise SetupError("direction must be 1 or -1, not 0")
        seats = range(self.players)
        sides = tuple(
            tuple(
                whole(seat, "a seat in sides", 0, seats[-1]) for seat in _tuple(side, "each side")
            )
            for side in _tuple(self.sides, "sides")
        )
        if sorted(sum(sides, ())) != list(seats) or () in sides:
            raise SetupError(f"sides must hold every seat once, unlike {brief(self.sides)}")
        self._keep("sides", sides)
        self._keep("_side_of", tuple(next(s for s in sides if seat in s) for seat in seats))
        for tile in _tuple(self.roots, "roots"):
            self._check_tile(tile)
        self._keep("values", tuple(map(self._valued, _tuple(self.values, "values"))))

    def _keep(self, name: str, plain: object) -> None:
        """Store a value in its plain form: a NumPy integer or an enum could not be saved."""
        object.__setattr__(self, name, plain)

    def _valued(self, pair: Any) -> tuple[Tile, int]:
        if len(_tuple(pair, "each of values")) != 2:
            raise SetupError(f"each of values must be (tile, points), not {brief(pair)}")
        self._check_tile(pair[0])
        return pair[0], whole(pair[1], "a tile's value", -MAX_POINTS, MAX_POINTS)

    def value(self, tile: Tile) -> int:
        """What a tile counts when it is left in a hand."""
        self._check_tile(tile)
        return dict(self.values).get(tile, tile.pips) if self.values else tile.pips

    def _check_tile(self, tile: object) -> None:
        if not isinstance(tile, Tile) or tile._index >= set_size(self.highest):
            raise SetupError(f"{brief(tile)} is not a tile of the double-{self.highest} set")


def _tuple(value: object, what: str) -> tuple[object, ...]:
    if not isinstance(value, tuple):
        raise SetupError(f"{what} must be a tuple, not {brief(value)}")
    return value
