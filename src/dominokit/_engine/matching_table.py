"""A look-up table for matching, so that listing a hand's plays asks no rule.

A rule set says which half joins which end. :class:`MatchingTable` asks once for each number, and
then answers "which plays has this hand on this arm?" from dictionaries. A hand is a *mask*: an int
with one bit for each tile.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable

from .._values.checks import MAX_HIGHEST
from .._values.copies import ONE_OF_EACH
from .._values.layout import Arm
from .._values.moves import Play
from .._values.tiles import BITS, TILES, Tile, set_size
from .prepared_plays import prepared_play

Joins = Callable[[Tile, int, int], bool]
"""Whether a tile's half joins an end: ``joins(tile, half, end)``."""
Known = list[defaultdict[int, dict[int, tuple[Play, ...]]]]

# In a set above this, the same three or more joining tiles seldom come up twice, so only the plays
# of one or two are kept.
_HIGHEST_KEPT = 9
# A table keeps this many plays, and then starts afresh.
_PLAYS_KEPT = 1 << 16


def openings(hand: int) -> tuple[Play, ...]:
    """The plays that open the round with a tile of that mask."""
    plays, hand = [], hand & ONE_OF_EACH
    while hand:
        index = hand.bit_length() - 1
        hand ^= BITS[index]
        plays.append(prepared_play(index, None, TILES[index].low))
    plays.reverse()
    return tuple(plays)


class MatchingTable:
    """One game's matching. Each entry is worked out when it is first needed."""

    __slots__ = ("_highest", "_joins", "_kept", "_known", "_leaves", "masks")

    def __init__(self, highest: int, joins: Joins) -> None:
        self._highest, self._joins = highest, joins
        # masks[end] is the tiles that join that number. Until it is known it is -1, which has
        # every bit set, so that the first look-up finds tiles and goes on to `_tabulate`.
        self.masks = [-1] * (MAX_HIGHEST + 1)
        # _leaves[end][a tile's index] is the numbers that the tile can leave there.
        self._leaves: dict[int, dict[int, list[int]]] = {}
        # _known[end][an arm's number][a mask of joining tiles] is their plays.
        self._known: Known = self._nothing_known()
        self._kept = 0

    def plays(self, hand: int, arms: Iterable[Arm]) -> tuple[Play, ...]:
        """The plays with which a mask of tiles joins these arms, by arm and then by tile."""
        plays: tuple[Play, ...] = ()
        for arm in arms:
            if held := hand & self.masks[arm._end]:
                plays += self._known[arm._end][arm._stem[0]].get(held) or self._work_out(arm, held)
        return plays

    def arms_joined(self, hand: int, arms: Iterable[Arm]) -> tuple[Arm, ...]:
        """The arms on which a mask of tiles has a play."""
        joined: tuple[Arm, ...] = ()
        for arm in arms:
            mask = self.masks[arm._end]
            if hand & (mask if mask >= 0 else self._tabulate(arm._end)):
                joined += (arm,)
        return joined

    def _work_out(self, arm: Arm, held: int) -> tuple[Play, ...]:
        """The plays of the tiles in ``held`` on one arm, which ``_known`` did not have."""
        end, number = arm._end, arm._stem[0]
        if self.masks[end] < 0:
            self._tabulate(end)
        if self._kept > _PLAYS_KEPT:
            self._known, self._kept = self._nothing_known(), 0
        row = self._known[end][number]
        plays: tuple[Play, ...] = ()
        rest = held = held & self.masks[end]
        while rest:
            rest ^= (bit := rest & -rest)
            if bit not in row:
                index = bit.bit_length() - 1
                halves = self._leaves[end][index]
                row[bit] = tuple([prepared_play(index, number, leaves) for leaves in halves])
                self._kept += 1
            plays += row[bit]
        if self._highest <= _HIGHEST_KEPT or len(plays) == 2:
            row[held] = plays
            self._kept += 1 + len(plays)
        return plays

    def _nothing_known(self) -> Known:
        return [defaultdict(dict) for _ in self.masks]

    def _tabulate(self, end: int) -> int:
        """Ask the rules which tiles join a number, and return their mask."""
        leaves: dict[int, list[int]] = {}
        for tile in TILES[: set_size(self._highest)]:
            for half in (tile.high,) if tile.is_double else (tile.high, tile.low):
                if self._joins(tile, half, end):
                    leaves.setdefault(tile._index, []).append(tile.pips - half)
        self._leaves[end] = leaves
        self.masks[end] = mask = sum(1 << index for index in leaves)
        return mask
