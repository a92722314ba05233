"""Matching, tabulated: which plays a hand has on an arm, as one look-up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from ..._values.checks import MAX_HIGHEST
from ..._values.layout import Arm
from ..._values.moves import Play
from ..._values.tiles import BITS, TILES, Tile, set_size

Joins = Callable[[Tile, int, int], bool]
Known = list[defaultdict[int, dict[int, tuple[Play, ...]]]]

# Double-18 has 2**19 subsets of each number, so a game keeps this many plays, then starts afresh.
_PLAYS_KEPT = 1 << 16
_OPENINGS = [Play(tile, None, tile.low) for tile in TILES]


@lru_cache(maxsize=1 << 15)
def _play(index: int, arm: int, leaves: int) -> Play:
    return Play(TILES[index], arm, leaves)


def openings(hand: int) -> tuple[Play, ...]:
    """The plays that open with a tile of that mask."""
    plays = []
    while hand:
        index = hand.bit_length() - 1
        hand ^= BITS[index]
        plays.append(_OPENINGS[index])
    plays.reverse()
    return tuple(plays)


class Fits:
    """A game's matching. Each part of the table is made when it is first needed."""

    __slots__ = ("_highest", "_joins", "_kept", "_known", "_leaves", "masks")

    def __init__(self, highest: int, joins: Joins) -> None:
        self._highest, self._joins = highest, joins
        # By the number that an arm shows: the tiles that join it. Until that is known it is -1,
        # every tile, so that the first look-up misses.
        self.masks = [-1] * (MAX_HIGHEST + 1)
        # By that number and a tile's index: the numbers that the tile can leave.
        self._leaves: dict[int, dict[int, list[int]]] = {}
        # By that number, the arm's own number and the joining part of a hand: the plays.
        self._known: Known = self._nothing_known()
        self._kept = 0

    def plays(self, hand: int, arms: Iterable[Arm]) -> tuple[Play, ...]:
        """The plays with which a mask of tiles joins these arms, by arm and then by tile."""
        plays: tuple[Play, ...] = ()
        for arm in arms:
            if held := hand & self.masks[arm._end]:
                plays += self._known[arm._end][arm._stem[0]].get(held) or self._work_out(arm, held)
        return plays

    def _work_out(self, arm: Arm, held: int) -> tuple[Play, ...]:
        end, number = arm._end, arm._stem[0]
        if self.masks[end] < 0:
            self._tabulate(end)
        if self._kept > _PLAYS_KEPT:
            self._known, self._kept = self._nothing_known(), 0
        row = self._known[end][number]
        plays: tuple[Play, ...] = ()
        rest = held = held & self.masks[end]
        while rest:
            index = rest.bit_length() - 1
            rest ^= (bit := BITS[index])
            if bit not in row:
                row[bit] = tuple([_play(index, number, left) for left in self._leaves[end][index]])
                self._kept += 1
            plays = row[bit] + plays
        row[held] = plays
        self._kept += 1 + len(plays)
        return plays

    def _nothing_known(self) -> Known:
        return [defaultdict(dict) for _ in self.masks]

    def _tabulate(self, end: int) -> None:
        """Work out which tiles join a number."""
        leaves: dict[int, list[int]] = {}
        for tile in TILES[: set_size(self._highest)]:
            for half in (tile.high,) if tile.is_double else (tile.high, tile.low):
                if self._joins(tile, half, end):
                    leaves.setdefault(tile._index, []).append(tile.pips - half)
        self._leaves[end] = leaves
        self.masks[end] = sum(1 << index for index in leaves)
