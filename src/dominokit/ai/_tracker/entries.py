"""What a follower is told."""

from typing import NamedTuple

from ..._values.moves import Move
from ..._values.tiles import Tile

Tiles = tuple[Tile, ...]


class Moved(NamedTuple):
    move: Move | str
    saw: Tiles
    seat: int | None


class Revealed(NamedTuple):
    """Tiles by seat, or ``None`` where they go without saying."""

    hands: tuple[Tiles | None, ...]
    discards: tuple[Tiles | None, ...]


Entry = Moved | Revealed
