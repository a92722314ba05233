"""Tables that notice what a rule reads. A shortcut is taken only if no rule could tell."""

from typing import Any, NoReturn

from .._core.table import Table
from .._core.variant import Variant


class Peeked(BaseException):
    """A rule read something that was being watched. No ``except Exception`` swallows it."""


def promises(variant: Variant, name: str) -> bool:
    """Whether the variant's own class vouches for a shortcut, as a rule set does."""
    return hasattr(type(variant), name) and bool(getattr(variant, name)())


def _peek(*args: object) -> NoReturn:
    raise Peeked


class _FaceDown:
    """Tiles that can be counted, and nothing else."""

    def __init__(self, count: int) -> None:
        self._count = count

    def __len__(self) -> int:
        return self._count

    __getattr__ = __getitem__ = __iter__ = __contains__ = __eq__ = __hash__ = __repr__ = _peek


class FaceDownTable(Table):
    """A table on which reading anything that is not public raises :exc:`Peeked`."""

    __slots__ = ("sizes",)
    sizes: tuple[int, ...]

    @property
    def hands(self) -> Any:
        return tuple(map(_FaceDown, self.sizes))

    @property
    def boneyard(self) -> Any:
        return _FaceDown(len(self._stock) - self._top)

    @property
    def drawn(self) -> Any:
        return _FaceDown(len(self._drawn))

    @property
    def skip_pending(self) -> bool:
        raise Peeked  # It is public, but a round's history does not say when it was set.

    def hand_value(self, seat: int) -> int:
        raise Peeked

    def draw(self, seat: int, count: int = 1) -> NoReturn:
        raise Peeked


class EndsOnlyTable(Table):
    """A table on which reading the layout raises :exc:`Peeked`."""

    __slots__ = ()

    @property
    def layout(self) -> NoReturn:
        raise Peeked

    @property
    def layout_before(self) -> NoReturn:
        raise Peeked
