"""Plays that carry their own event and placed tile, so that making one allocates neither.

A frozen value takes several times as long to make as to look up, and the same plays come up in
every round. A *prepared* play equals an ordinary :class:`Play`, and has two private fields more.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from .._values.errors import RuleError
from .._values.events import Event, Played
from .._values.layout import Placed
from .._values.moves import Move, Play
from .._values.tiles import TILES, Tile


class _EventsBySeat(dict[int, tuple[Event, ...]]):
    """A play's event for each seat that makes it, as a tuple of one, made when first wanted."""

    __slots__ = ("_facts",)

    def __init__(self, tile: Tile, arm: int | None, leaves: int) -> None:
        self._facts = tile, arm, leaves

    def __missing__(self, seat: int) -> tuple[Event, ...]:
        events = self[seat] = (Played(seat, *self._facts),)
        return events


@lru_cache(maxsize=1 << 15)
def prepared_play(index: int, arm: int | None, leaves: int) -> Play:
    """The prepared play of the tile with that index.

    :raises RuleError: if a variant has listed a play that cannot be made in any game.
    """
    tile = TILES[index]
    arm, leaves = None if arm is None else int(arm), int(leaves)  # True and 1 share an entry.
    play = Play(tile, arm, leaves)
    if leaves not in tile or (leaves != tile.low if arm is None else arm < 0):
        raise RuleError(f"{play!r} was listed as legal, but is no play")
    object.__setattr__(play, "_placed", _placed(index, leaves))
    object.__setattr__(play, "_events", _EventsBySeat(tile, arm, leaves))
    return play


@lru_cache(maxsize=2 * len(TILES))
def _placed(index: int, leaves: int) -> tuple[Placed, Placed]:
    """A tile as it lies where doubles go in line, and where they go crosswise."""
    tile = TILES[index]
    joins = tile.pips - leaves
    return Placed(tile, joins, leaves, False), Placed(tile, joins, leaves, tile.is_double)


def prepared(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Moves that were loaded or unpickled, with each play prepared."""
    return tuple(
        prepared_play(move.tile._index, move.arm, move.leaves) if type(move) is Play else move
        for move in moves
    )
