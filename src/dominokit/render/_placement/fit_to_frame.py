"""Fits a layout into the width and the height that ``place`` was given.

The tiles stay where the previous placement had them if they can. Otherwise they are laid afresh,
and the frame is enlarged in steps, called *zooms*, until they fit.
"""

from collections.abc import Iterator
from itertools import count

import attrs

from ..._values.layout import Layout
from .board import Board
from .connectors import routes
from .hub_rows import Rows
from .poses import CELLS, RIGHT, pose_at
from .poses_to_spots import Poses, previous_poses, to_placement
from .spots import Placement
from .tree import has_hub, tree_of

# How much the frame grows when the tiles do not fit. Small steps would refit the table often.
_ZOOM = 1.125
_MOST_ZOOMS = 60  # How many zooms are recognised in a previous placement's frame.
_HUB_LEFT = -0.5  # The left edge of a hub's frame, which is that of its upright root.


class Fitting:
    """One layout, to be fitted into one size."""

    def __init__(self, layout: Layout, width: float, height: float | None) -> None:
        assert layout.root is not None
        self._root, arms = tree_of(layout, layout.root)
        self._pieces = [self._root, *(piece for arm in arms for piece in arm)]
        self._tile, self._is_hub = layout.root, has_hub(layout)
        self._width, self._height = width, height
        self._zooms = 0

    def fitted(self, previous: Placement | None) -> Placement:
        """The layout's placement: ``previous`` continued if that fits, or else a fresh one."""
        if previous is not None and not self._follows(previous):
            previous = None
        if previous is not None:
            spots, fits = self.continued(previous)
            if fits:
                return spots
        tries = (
            spots
            for self._zooms in count(self._zooms)
            for spots in self._afresh(growing=previous is not None)
        )
        return self._framed(next(filter(self._is_low_enough, tries)), None)

    def continued(self, previous: Placement) -> tuple[Placement, bool]:
        """The layout with its tiles where ``previous`` had them, and whether that fits."""
        widths = [self._width * _ZOOM**zooms for zooms in range(_MOST_ZOOMS)]
        if self._height is not None and previous.frame[2] in widths:
            self._zooms = widths.index(previous.frame[2])
        kept = previous_poses(self._pieces, previous)
        if self._is_hub:
            rows = Rows(self._root, self._span, kept)
            starts = {c.arm: round(c.points[-1][1] * CELLS) for c in reversed(previous.connectors)}
            levels = [starts[first.arm] for first in self._root.children if first.arm in starts]
            if len(levels) < len(self._root.children):
                return next(self._afresh(growing=False)), False
            spots = to_placement(self._pieces, *rows.at(levels))
            fits = rows.are_clear(levels) and self._is_low_enough(spots)
            return self._framed(spots, previous), fits
        tries = self._around(kept, previous.frame[1])
        first = next(tries)
        best = first if self._is_low_enough(first) else next(tries, first)
        return self._framed(best, previous), self._is_low_enough(best)

    def _follows(self, previous: Placement) -> bool:
        """Whether ``previous`` seems to be of this round's layout, at an earlier or later move."""
        same_root = [spot.tile for spot in previous.tiles[:1]] == [self._tile]
        is_new_round = len(previous.tiles) > 1 == sum(p.placed is not None for p in self._pieces)
        return same_root and not is_new_round and (previous.frame[0] == _HUB_LEFT) == self._is_hub

    @property
    def _size(self) -> tuple[float, float | None]:
        zoom = _ZOOM**self._zooms
        return self._width * zoom, self._height and self._height * zoom

    @property
    def _span(self) -> int:
        """The frame's width in cells."""
        return int(self._size[0] * CELLS)

    def _afresh(self, *, growing: bool) -> Iterator[Placement]:
        """Placements to try at this zoom, best first. ``growing`` is as for ``Rows.levels``."""
        height = self._size[1]
        if self._is_hub:
            rows = Rows(self._root, self._span, {})
            room = None if height is None else int(height * CELLS)
            yield to_placement(self._pieces, *rows.at(rows.levels(room, growing=growing)))
        else:
            yield from self._around({}, -(height or 0) / 2)

    def _around(self, kept: Poses, top: float) -> Iterator[Placement]:
        """Placements with the root in the middle: with no limit on the height, and then with one.

        ``kept`` has the poses to keep, and ``top`` is the frame's top edge. The second placement is
        left out if it needs more connectors than the first.
        """
        free = self._laid(kept, None)
        yield free
        if (height := self._size[1]) is not None:
            walled = self._laid(kept, range(int(top * CELLS), int((top + height) * CELLS)))
            if len(walled.connectors) <= len(free.connectors):
                yield walled

    def _laid(self, kept: Poses, rows: range | None) -> Placement:
        """Lay the pieces on a new board. ``rows`` are the cells' allowed ``y``, if limited."""
        board = Board(-(self._span // 2), self._span // 2, rows)
        board.lay(self._root, pose_at(self._root.shape, 0, 0, RIGHT), kept)
        return to_placement(self._pieces, board.poses, dict(routes(board)))

    def _is_low_enough(self, spots: Placement) -> bool:
        height = self._size[1]
        return height is None or spots.height <= height

    def _framed(self, spots: Placement, previous: Placement | None) -> Placement:
        """The spots with their frame, which stays where it was for as long as it holds them."""
        width, height = self._size
        top = spots.top
        if height is not None:
            top = -height / 2 if previous is None else previous.frame[1]
            if not top <= spots.top <= top + height - spots.height:
                top = spots.top + (spots.height - height) / 2
        left = _HUB_LEFT if self._is_hub else -width / 2
        return attrs.evolve(spots, frame=(left, top, width, height or spots.height))
