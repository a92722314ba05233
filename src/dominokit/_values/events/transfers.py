"""How an event declares the tiles that it moves.

An event that moves or shows tiles has a method ``_transfer`` that returns a :class:`Transfer`.
The table, views, the check of a loaded view, the sampler, the tracker and ``rl`` all work from
that, so none of them has to learn of a new kind of event.
"""

from collections.abc import Container
from functools import lru_cache
from typing import Literal, NamedTuple

from ..checks import MAX_SEATS
from ..shown_tiles import EVERYONE
from ..tiles import Tile


class Place(NamedTuple):
    """Where tiles can lie. A seat's pile is two places: its discards, and the tricks it took."""

    kind: Literal["boneyard", "table", "hand", "discards", "tricks"]
    seat: int = -1  # The owner. The boneyard and the table have none.


BONEYARD = Place("boneyard")
"""Tiles leave it from the front. None can go back: the sampler relies on that."""
TABLE = Place("table")
"""The layout, or the trick in play. Tiles leave it only as a whole trick."""

EVERYBODY = frozenset({None, *range(MAX_SEATS)})
"""Every seat, and ``None`` for a spectator."""


@lru_cache(maxsize=MAX_SEATS)
def hand(seat: int) -> Place:
    return Place("hand", seat)


class Transfer(NamedTuple):
    """Some tiles went from one place to another. Shown tiles go from a hand to the same hand.

    Every seat learns the two places and how many tiles went. The owner of a hand or of some
    discards must be among those who see a tile come or go, since its view lists them. Who
    sees a tile must follow from the event's other fields.
    """

    source: Place
    target: Place
    tiles: tuple[Tile, ...]  # In order. Empty in the view of a seat that does not see them.
    size: int = 1  # How many tiles went, seen or not.
    seen_by: Container[int | None] = ()  # The seats that see which tiles they are.
    face_up: bool = False  # Whether everybody could see them already, and so sees them go.
    shown_to: tuple[int, ...] = (EVERYONE,)  # For shown tiles: who sees them from now on.

    def is_seen_by(self, seat: int | None) -> bool:
        return self.face_up or seat in self.seen_by


def one(tile: Tile | None) -> tuple[Tile, ...]:
    """``Transfer.tiles`` for an event's field ``tile``, which is ``None`` when it is hidden."""
    return () if tile is None else (tile,)
