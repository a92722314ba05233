"""Matching, tabulated: which plays a hand has on an arm, as one look-up."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from .._core.checks import MAX_ARMS
from .._core.hand import tiles_in
from .._core.moves import Play
from .._core.tiles import TILES, Tile, set_size

Joins = Callable[[Tile, int, int], bool]

# Double-6 has 128 subsets of a number. Larger sets have too many to keep.
_SUBSETS_KEPT = 128


@lru_cache(maxsize=1 << 14)
def _play(index: int, arm: int | None, leaves: int) -> Play:
    return Play(TILES[index], arm, leaves)


@lru_cache(maxsize=len(TILES))
def _opening(index: int) -> Play:
    return Play(TILES[index], None, TILES[index].low)


def openings(hand: int) -> tuple[Play, ...]:
    """The plays that open with a tile of that mask."""
    return tuple([_opening(tile._index) for tile in tiles_in(hand)])


class Row(dict[int, tuple[Play, ...]]):
    """The plays on one arm that shows one number: ``row[hand & row.mask]``."""

    __slots__ = ("arm", "leaves", "mask")

    def __init__(self, arm: int, leaves: dict[int, list[int]], mask: int) -> None:
        self.arm = arm
        self.leaves = leaves
        self.mask = mask

    def __missing__(self, held: int) -> tuple[Play, ...]:
        plays: tuple[Play, ...] = ()
        rest = held
        while rest:
            lowest = rest & -rest
            rest ^= lowest
            index = lowest.bit_length() - 1
            for leaves in self.leaves[index]:
                plays += (_play(index, self.arm, leaves),)
        if len(self) < _SUBSETS_KEPT:
            self[held] = plays
        return plays


class Fits(dict[int, Row]):
    """Every row of a rule set, made when first needed: ``fits[end * MAX_ARMS + arm]``."""

    def __init__(self) -> None:
        self._ends: dict[int, tuple[dict[int, list[int]], int]] = {}

    def add_row(self, end: int, arm: int, highest: int, joins: Joins) -> Row:
        if end not in self._ends:
            leaves: dict[int, list[int]] = {}
            for tile in TILES[: set_size(highest)]:
                for half in (tile.high,) if tile.is_double else (tile.high, tile.low):
                    if joins(tile, half, end):
                        leaves.setdefault(tile._index, []).append(tile.pips - half)
            self._ends[end] = leaves, sum(1 << index for index in leaves)
        row = self[end * MAX_ARMS + arm] = Row(arm, *self._ends[end])
        return row
