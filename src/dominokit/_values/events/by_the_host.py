"""The events of what a host does beside the legal moves."""

import attrs

from ..messages import message
from ..moves import Play
from .basic import Event
from .transfers import BONEYARD, TABLE, Transfer


@attrs.frozen
class Resigned(Event):
    """A seat gave up the match; see :func:`~dominokit.resign`.

    >>> print(dk.events.Resigned(seat=0))
    seat 0 resigns
    """

    seat: int

    def __str__(self) -> str:
        return message("{seat} resigns", seat=self.seat)


@attrs.frozen
class SetOut(Event):
    """The round began in the middle, from the ``played`` and ``marked`` of :func:`~.new_game`.

    No seat played these tiles. They count as the first ones of the boneyard.

    >>> print(dk.events.SetOut(plays=(dk.Play(dk.Tile(6, 4), None, 4),), marked=()))
    the round starts with 6-4 on the table
    """

    plays: tuple[Play, ...]
    marked: tuple[int, ...]

    def _transfer(self) -> Transfer | None:
        tiles = tuple([play.tile for play in self.plays])
        return Transfer(BONEYARD, TABLE, tiles, len(tiles), face_up=True) if tiles else None

    def __str__(self) -> str:
        if not (tiles := tuple([play.tile for play in self.plays])):
            return ""
        return message("the round starts with {tiles} on the table", tiles=tiles)


@attrs.frozen
class Tallied(Event):
    """:func:`~dominokit.end_round` was given the hands. A view's history starts afresh with this.

    >>> print(dk.events.Tallied())
    the tiles that are left are counted
    """

    def __str__(self) -> str:
        return message("the tiles that are left are counted")
