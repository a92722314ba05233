"""A table that raises ``Peeked`` when a rule reads a hidden tile.

The sampler runs rules on it to learn whether their answer depends on hidden tiles. Status lines and
refusals use it so that they give none away.
"""

from collections.abc import Collection
from typing import Any, NoReturn

from .._engine.internals import boneyard_size, discard_masks, masks
from .._engine.public import Table
from .._values.hand import hand_of
from .._values.tiles import Tile


class Peeked(BaseException):
    """A rule read a face-down tile. It is no ``Exception``, so that a rule does not catch it."""


def _peek(*args: object, **options: object) -> NoReturn:
    raise Peeked


class FaceDown:
    """Stands in for some hidden tiles. ``len`` works, and anything else raises ``Peeked``."""

    def __init__(self, count: int) -> None:
        self._count = count

    def __len__(self) -> int:
        return self._count

    __getattr__ = __getitem__ = __iter__ = __contains__ = __eq__ = __hash__ = __repr__ = _peek


class FaceDownTable(Table):
    """A table on which reading anything that is not public raises :exc:`Peeked`.

    Whoever makes one sets ``sizes``, the length of each hand, and may set ``open_seats``, the seats
    whose tiles can be read.
    """

    __slots__ = ("open_seats", "sizes")
    sizes: tuple[int, ...]
    open_seats: Collection[int]

    def __init__(self) -> None:
        self.open_seats = ()

    @property
    def hands(self) -> Any:
        return tuple(
            hand_of(masks(self)[seat]) if seat in self.open_seats else FaceDown(size)
            for seat, size in enumerate(self.sizes)
        )

    @property
    def piles(self) -> Any:
        hidden = discard_masks(self)
        return tuple(
            FaceDown(len(pile)) if hidden[seat] and seat not in self.open_seats else pile
            for seat, pile in enumerate(super().piles)
        )

    @property
    def discards(self) -> Any:
        discards = super().discards
        return FaceDown(len(discards)) if discards and self.result is None else discards

    @property
    def boneyard(self) -> Any:
        return FaceDown(boneyard_size(self))

    @property
    def drawn(self) -> Any:
        drawn = super().drawn
        return drawn if self.turn in self.open_seats else FaceDown(len(drawn))

    @property
    def skip_pending(self) -> bool:
        raise Peeked  # It is public, but a round's history does not say when it was set.

    @property
    def to_skip(self) -> tuple[int, ...]:
        raise Peeked  # Likewise.

    def hand_value(self, seat: int) -> int:
        return super().hand_value(seat) if seat in self.open_seats else _peek()

    # These cover every verb that finds or moves a tile.
    def _tile_in_hand(self, verb: str, given: object, holder: object) -> tuple[int, Tile]:
        raise Peeked

    _record = draw = turn_up = _peek
