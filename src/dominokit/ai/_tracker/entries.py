"""The two kinds of entry that a tracker is given, as it stores them."""

from typing import NamedTuple

from ..._values.moves import Move
from ..._values.tiles import Tile

Tiles = tuple[Tile, ...]


class Moved(NamedTuple):
    """The arguments of ``Tracker.after``."""

    move: Move | str
    saw: Tiles
    seat: int | None


class Revealed(NamedTuple):
    """The arguments of ``Tracker.reveal``: tiles by seat, or ``None`` where none were given."""

    hands: tuple[Tiles | None, ...]
    discards: tuple[Tiles | None, ...]


Entry = Moved | Revealed
