"""A table that notices when a rule reads hidden tiles, so that a clue is not trusted too far."""

from typing import Any, NoReturn

from .._engine.door import boneyard_size
from .._engine.table import Table


class Peeked(BaseException):
    """A rule read something that was being watched. No ``except Exception`` swallows it."""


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
        return _FaceDown(boneyard_size(self))

    @property
    def drawn(self) -> Any:
        return _FaceDown(len(super().drawn))

    @property
    def skip_pending(self) -> bool:
        raise Peeked  # It is public, but a round's history does not say when it was set.

    def hand_value(self, seat: int) -> int:
        raise Peeked

    def draw(self, seat: int, count: int = 1) -> NoReturn:
        raise Peeked
