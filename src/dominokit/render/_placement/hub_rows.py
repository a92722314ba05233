"""The placement of a hub, for ``Fitting``: the root upright on the left, and a row for each arm.

Each arm is laid on a board of its own, and the boards are then stacked. A row's *level* is the
``y`` of its first line of tiles.
"""

from itertools import accumulate, pairwise

from .board import Board
from .connectors import Point, routes
from .poses import DOWN, RIGHT, pose_at
from .poses_to_spots import Paths, Poses
from .tree import Piece, Shape

# In cells: where the rows start, which leaves room for a label, and the gap between them.
_START = 11
_GAP = 2
# How far a crosswise double reaches. Every row has room for one, so that it moves no other row.
_REACH = 2
_LINE = 6  # The height that a row needs for one more line of tiles.


class Rows:
    """The rows of a hub, ``span`` cells wide. Pieces in ``kept`` stay there if they can."""

    def __init__(self, root: Piece, span: int, kept: Poses) -> None:
        self._root = root
        self._boards: list[Board] = []
        self._extents: list[tuple[int, int]] = []
        for first in root.children:
            board, down = Board(_START, span - 1), kept[first].y if first in kept else 0
            own = {p: kept[p]._replace(y=kept[p].y - down) for p in first.subtree() if p in kept}
            x = _START + 1 + (first.shape is Shape.IN_LINE)
            board.lay(first, pose_at(first.shape, x, 0, RIGHT), own)
            edges = [p.y + side * p.reach_y for p in board.poses.values() for side in (-1, 1)]
            self._boards.append(board)
            self._extents.append((min(-_REACH, *edges), max(_REACH, *edges)))

    def are_clear(self, levels: list[int]) -> bool:
        """Whether the rows keep apart, if their first lines are at these levels."""
        bands = [(y + top, y + low) for y, (top, low) in zip(levels, self._extents, strict=True)]
        return all(upper[1] + _GAP <= lower[0] for upper, lower in pairwise(bands))

    def levels(self, room: int | None, *, growing: bool) -> list[int]:
        """A level for each row. Spare height goes first to those that will soonest turn a corner.

        :param room: The height to share out, if it is limited.
        :param growing: If it is not, whether to leave every row a line to grow into.
        """
        bands = [low - top + _GAP for top, low in self._extents]
        if room is None:
            bands = [max(bands) + _LINE] * len(bands) if growing else bands
        else:
            for row in sorted(range(len(bands)), key=self._run_left):
                bands[row] += _LINE * (sum(bands) + _LINE <= room + _GAP)
            share = (room + _GAP - sum(bands)) // len(bands)
            bands = [band + min(max(share, 0), 2 * _LINE) for band in bands]
        starts = accumulate(bands, initial=-((sum(bands) - _GAP) // 2))
        return [y - top for y, (top, _) in zip(starts, self._extents, strict=False)]

    def _run_left(self, row: int) -> int:
        """How far a row can go before it needs more height."""
        board = self._boards[row]
        return min(
            (end.dx > 0) * (board.right - end.x) + (end.dx < 0) * (end.x - board.left)
            for piece, end in board.poses.items()
            if piece.shape is Shape.END
        )

    def at(self, levels: list[int]) -> tuple[Poses, Paths]:
        """Every piece's pose and every connector's path, with the rows at these levels."""
        root = self._root
        poses = {root: pose_at(root.shape, 0, 0, RIGHT if root.shape is Shape.CROSSWISE else DOWN)}
        paths: Paths = {}
        for first, board, down in zip(root.children, self._boards, levels, strict=True):
            poses |= {piece: pose._replace(y=pose.y + down) for piece, pose in board.poses.items()}
            paths |= {piece: [(a, b + down) for a, b in path] for piece, path in routes(board)}
            paths[first] = _path_to_row(root, first, down)
        return poses, paths


def _path_to_row(root: Piece, first: Piece, y: int) -> list[Point]:
    """The path to a row from the half of the root that it joins."""
    assert root.placed is not None
    tile = root.placed.tile
    half = 0 if tile.is_double else -1 if first.start == tile.high else 1
    if y == half:
        return [(1, y), (_START, y)]
    x = 2.5 + half / 2
    return [(1, half), (x, half), (x, y), (_START, y)]
