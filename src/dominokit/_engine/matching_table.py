"""Matching, tabulated: which plays a hand has on an arm, as one look-up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from .._values.checks import MAX_HIGHEST
from .._values.events.plays import Event, Played
from .._values.layout import Arm, Placed
from .._values.moves import Move, Play
from .._values.tiles import BITS, TILES, Tile, set_size

Joins = Callable[[Tile, int, int], bool]
Known = list[defaultdict[int, dict[int, tuple[Play, ...]]]]

# The parts of a hand in a larger set seldom come up again, so only their single tiles are kept.
_HIGHEST_KEPT = 9
# A game keeps this many plays, and then starts afresh.
_PLAYS_KEPT = 1 << 16
_OPENINGS = [Play(tile, None, tile.low) for tile in TILES]


class _Events(dict[int, tuple[Event, ...]]):
    """A play's events by seat, each made when it is first wanted."""

    __slots__ = ("_facts",)

    def __init__(self, tile: Tile, arm: int, leaves: int) -> None:
        self._facts = tile, arm, leaves

    def __missing__(self, seat: int) -> tuple[Event, ...]:
        events = self[seat] = (Played(seat, *self._facts),)
        return events


@lru_cache(maxsize=1 << 15)
def _play(index: int, arm: int, leaves: int) -> Play:
    """A play with its events and its placed tile, which are then at hand when it is made."""
    play = Play(TILES[index], arm, leaves)
    object.__setattr__(play, "_placed", _placed(index, leaves))
    object.__setattr__(play, "_events", _Events(TILES[index], arm, leaves))
    return play


@lru_cache(maxsize=2 * len(TILES))
def _placed(index: int, leaves: int) -> tuple[Placed, Placed]:
    """A tile as it lies where doubles go in line, and where they go crosswise."""
    tile = TILES[index]
    joins = tile.pips - leaves
    return Placed(tile, joins, leaves, False), Placed(tile, joins, leaves, tile.is_double)


def prepared(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Moves that were loaded or unpickled, as a rule set would have listed them."""
    return tuple(
        _play(move.tile._index, move.arm, move.leaves)
        if type(move) is Play and move.arm is not None
        else move
        for move in moves
    )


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

    __slots__ = ("_highest", "_joins", "_kept", "_known", "_leaves", "first_arms", "masks")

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
        # By a tile's index and the number of seats: the arms that it gets as the opening tile,
        # where they are known to be the same every time.
        self.first_arms: dict[tuple[int, int], tuple[Arm, ...]] = {}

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
        found: list[Play] = []
        rest = held = held & self.masks[end]
        while rest:
            rest ^= (bit := rest & -rest)
            if bit not in row:
                index = bit.bit_length() - 1
                row[bit] = tuple([_play(index, number, left) for left in self._leaves[end][index]])
                self._kept += 1
            found += row[bit]
        plays = tuple(found)
        if self._highest <= _HIGHEST_KEPT:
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
