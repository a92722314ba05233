"""A layout as a tree of pieces, the form in which ``Board`` lays it.

The root tile is at the top. A piece's children are the next piece of its arm, and the first piece
of each arm that branches from it.
"""

from __future__ import annotations

from enum import Enum

import attrs

from ..._values.layout import Layout, Placed
from ..._values.tiles import Tile


class Shape(Enum):
    IN_LINE = "a tile that lies along its arm"
    CROSSWISE = "a tile that lies across its arm"
    END = "the square at an open end"


@attrs.define(eq=False, repr=False)
class Piece:
    """A tile, or with ``placed=None`` an open end. ``arm`` is ``None`` for the root."""

    placed: Placed | None
    arm: int | None
    index: int = 0
    """Its place in its arm."""
    start: int | None = None
    """The number that its arm started with, if it is the arm's first piece."""
    parent: Piece | None = None
    children: list[Piece] = attrs.Factory(list)
    shape: Shape = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        if self.placed is None:
            self.shape = Shape.END
        else:
            self.shape = Shape.CROSSWISE if self.placed.crosswise else Shape.IN_LINE

    def add_child(self, child: Piece) -> None:
        child.parent = self
        self.children.append(child)

    def joins_outer_half(self) -> bool:
        """Whether it joins the half that its parent leaves open. Only a branch may not."""
        assert self.parent is not None
        assert self.parent.placed is not None
        return self.start != self.parent.placed.joins

    def is_surplus(self) -> bool:
        """Whether it is a fourth or later child of a crosswise double, which has room for three."""
        parent = self.parent
        if parent is None or parent.parent is None or parent.shape is not Shape.CROSSWISE:
            return False
        return self in parent.children[3:]

    def subtree(self) -> list[Piece]:
        """This piece and all that grows from it, nearest first."""
        pieces = [self]
        for piece in pieces:
            pieces.extend(piece.children)
        return pieces


def tree_of(layout: Layout, tile: Tile) -> tuple[Piece, list[list[Piece]]]:
    """The root's piece, and each arm's pieces with its open end last."""
    root = Piece(Placed(tile, tile.high, tile.low, layout.crosswise and tile.is_double), None)
    arms: list[list[Piece]] = []
    for arm in layout.arms:
        pieces = [Piece(placed, arm.number, at) for at, placed in enumerate((*arm.tiles, None))]
        pieces[0].start = arm.start
        before = root if arm.origin is None else arms[arm.origin[0]][arm.origin[1]]
        for piece in pieces:
            before.add_child(piece)
            before = piece
        arms.append(pieces)
    return root, arms


def has_hub(layout: Layout) -> bool:
    """Whether the root's arms lie in rows: they are trains, or cannot all touch it."""
    arms = [arm for arm in layout.arms if arm.origin is None]
    if layout.root is None:
        return False
    if any(arm.owner is not None for arm in arms):
        return True
    if layout.root.is_double:
        return len(arms) > 4
    highs = sum(arm.start == layout.root.high for arm in arms)
    return highs > 1 or len(arms) - highs > 1
