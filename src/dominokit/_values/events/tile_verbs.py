"""The events of the verbs that move or show a tile. Each declares that in ``_transfer``."""

import attrs

from ..frozen import aside
from ..messages import message
from ..tiles import Tile
from .basic import Event
from .transfers import BONEYARD, EVERYBODY, TABLE, Place, Transfer, hand, one


@attrs.frozen
class TurnedUp(Event):
    """The boneyard's first tile became the opening tile.

    >>> print(dk.events.TurnedUp(dk.Tile(6, 4)))
    the 6-4 is turned up
    """

    tile: Tile

    def _transfer(self) -> Transfer:
        return Transfer(BONEYARD, TABLE, (self.tile,), seen_by=EVERYBODY)

    def __str__(self) -> str:
        return message("the {tile} is turned up", tile=self.tile)


@attrs.frozen
class Gave(Event):
    """A tile went from one hand to another.

    In any other seat's view ``tile`` is ``None``, unless it was being shown and so is ``face_up``.
    The seats in ``known_to`` had been shown it in private, and see it too.

    >>> print(dk.events.Gave(seat=0, to=2, tile=None))
    seat 0 gives a tile to seat 2
    """

    seat: int
    to: int
    tile: Tile | None
    face_up: bool = attrs.field(default=False, kw_only=True)
    known_to: tuple[int, ...] = aside(())

    def _transfer(self) -> Transfer:
        seats = self.seat, self.to, *self.known_to
        return Transfer(
            hand(self.seat), hand(self.to), one(self.tile), seen_by=seats, face_up=self.face_up
        )

    def __str__(self) -> str:
        seats = {"seat": self.seat, "to_seat": self.to}
        if self.tile is None:
            return message("{seat} gives a tile to {to_seat}", **seats)
        return message("{seat} gives the {tile} to {to_seat}", tile=self.tile, **seats)


@attrs.frozen
class Discarded(Event):
    """A tile went face down to its holder's pile.

    In another seat's view ``tile`` is ``None``, unless it was being shown and so is ``face_up``.
    The seats in ``known_to`` had been shown it in private, and see it too.

    >>> print(dk.events.Discarded(seat=1, tile=dk.Tile(6, 4)))
    seat 1 discards the 6-4
    """

    seat: int
    tile: Tile | None
    face_up: bool = attrs.field(default=False, kw_only=True)
    known_to: tuple[int, ...] = aside(())

    def _transfer(self) -> Transfer:
        seats, pile = (self.seat, *self.known_to), Place("discards", self.seat)
        return Transfer(hand(self.seat), pile, one(self.tile), seen_by=seats, face_up=self.face_up)

    def __str__(self) -> str:
        if self.tile is None:
            return message("{seat} discards a tile", seat=self.seat)
        return message("{seat} discards the {tile}", seat=self.seat, tile=self.tile)


@attrs.frozen
class Showed(Event):
    """A tile in a seat's hand was turned so that everybody sees it.

    >>> print(dk.events.Showed(seat=1, tile=dk.Tile(6, 4)))
    seat 1 shows the 6-4
    """

    seat: int
    tile: Tile

    def _transfer(self) -> Transfer:
        return Transfer(hand(self.seat), hand(self.seat), (self.tile,), seen_by=EVERYBODY)

    def __str__(self) -> str:
        return message("{seat} shows the {tile}", seat=self.seat, tile=self.tile)


@attrs.frozen
class ShowedTo(Event):
    """A seat showed a tile to those ``seats`` alone. In any other view, ``tile`` is ``None``.

    >>> print(dk.events.ShowedTo(seat=0, seats=(2,), tile=None))
    seat 0 shows a tile to seat 2
    """

    seat: int
    seats: tuple[int, ...]
    tile: Tile | None

    def _transfer(self) -> Transfer:
        own, seats = hand(self.seat), self.seats
        return Transfer(own, own, one(self.tile), seen_by=(self.seat, *seats), shown_to=seats)

    def __str__(self) -> str:
        who = {"seat": self.seat, "seats": self.seats}
        if self.tile is None:
            return message("{seat} shows a tile to {seats}", **who)
        return message("{seat} shows the {tile} to {seats}", tile=self.tile, **who)


@attrs.frozen
class TookTrick(Event):
    """A trick went to a seat's pile. Its tiles are in the order in which they were played.

    >>> print(dk.events.TookTrick(seat=2, tiles=(dk.Tile(6, 2), dk.Tile(6, 6))))
    seat 2 takes the trick
    """

    seat: int
    tiles: tuple[Tile, ...]

    def _transfer(self) -> Transfer:
        return Transfer(
            TABLE, Place("tricks", self.seat), self.tiles, len(self.tiles), face_up=True
        )

    def __str__(self) -> str:
        return message("{seat} takes the trick", seat=self.seat)
