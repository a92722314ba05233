"""Hints for the bots in trick games."""

from __future__ import annotations

from .._engine.position import Position
from .._values.moves import Move


def hint(position: Position, move: Move, multiple: int | None) -> float | None:
    """How good a move looks. ``multiple`` is that of :class:`Count`."""
    return None
