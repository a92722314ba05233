"""From a layout to a position for each of its tiles."""

from collections.abc import Iterable
from numbers import Real

from .._values.checks import brief
from .._values.errors import DominoError
from .._values.layout import Layout
from ._board import Board
from ._joints import CELLS, DOWN, LEFT, RIGHT, UP, Pose, pose_at
from ._placement import Connector, EndSpot, Placement, TileSpot
from ._routes import Point, routes
from ._tree import Piece, Shape, grow_tree, has_hub

DEFAULT_WIDTH = 32
_NARROWEST, _WIDEST = 16, 1000

# In cells: where a hub's rows start, which leaves room for a label, and the gap between them.
_ROW_START = 11
_ROW_GAP = 2

_DEGREES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}

_Poses = dict[Piece, Pose]
_Paths = dict[Piece, list[Point]]


def place(layout: Layout, *, width: float = DEFAULT_WIDTH) -> Placement:
    """A position and a rotation for every tile and open end, for any graphics library.

    Tiles lie as on a table. Halves that join touch, arms turn corners to stay within the width,
    branches leave from their double, and nothing overlaps. Trains, and more arms than the root
    has sides, lie in rows beside it. They get a :class:`Connector` each, as does a branch that
    is too crowded to touch its tile.

    In a single line, a tile keeps its position all round. Rows and branches may move to make room.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["4-4"]], leader=0)
    >>> for move in ("6-4", "4-4"):
    ...     state = dk.apply(state, dk.parse_move(state, move))
    >>> [(str(s.tile), s.x, s.y, s.rotation) for s in dk.render.place(state.layout).tiles]
    [('6-4', 0.0, 0.0, 0), ('4-4', 1.5, 0.0, 90)]

    :param width: The width of the table in half tiles, from 16 to 1,000. The height is unlimited.
    :raises DominoError: if ``layout`` is not a :class:`~dominokit.Layout`, or ``width`` is not
        such a number.
    """
    if not isinstance(layout, Layout):
        raise DominoError(f"expected a Layout, such as state.layout, not {brief(layout)}")
    span = int(checked_width(width) * CELLS)
    if layout.root is None:
        return Placement(tiles=(), ends=(), connectors=(), left=0.0, top=0.0, width=0.0, height=0.0)
    root, arms = grow_tree(layout, layout.root)
    poses, paths = _in_rows(root, span) if has_hub(layout) else _around(root, span)
    return _measured([root, *(piece for arm in arms for piece in arm)], poses, paths)


def checked_width(width: object) -> float:
    if isinstance(width, Real) and not width < _NARROWEST and width <= _WIDEST:
        return float(width)
    raise DominoError(
        f"width must be a number of half tiles from {_NARROWEST} to {_WIDEST:,}, not {brief(width)}"
    )


def _around(root: Piece, span: int) -> tuple[_Poses, _Paths]:
    board = Board(-(span // 2), span // 2)
    board.lay(root, pose_at(root.shape, 0, 0, RIGHT))
    return board.poses, dict(routes(board))


def _in_rows(root: Piece, span: int) -> tuple[_Poses, _Paths]:
    """The root upright on the left, and each of its arms in a band of its own."""
    poses: _Poses = {}
    paths: _Paths = {}
    boards = []
    for first in root.children:
        board = Board(_ROW_START, span - 1)
        x = _ROW_START + 1 + (first.shape is Shape.IN_LINE)
        board.lay(first, pose_at(first.shape, x, 0, RIGHT))
        boards.append((first, board, *_extent(board.poses.values())))
    y = -sum(bottom - top + _ROW_GAP for _, _, top, bottom in boards) // 2 + _ROW_GAP // 2
    for first, board, top, bottom in boards:
        down = y - top
        poses |= {piece: pose._replace(y=pose.y + down) for piece, pose in board.poses.items()}
        paths |= {piece: [(a, b + down) for a, b in path] for piece, path in routes(board)}
        paths[first] = _spoke(root, first, down)
        y += bottom - top + _ROW_GAP
    poses[root] = pose_at(root.shape, 0, 0, RIGHT if root.shape is Shape.CROSSWISE else DOWN)
    return poses, paths


def _extent(poses: Iterable[Pose]) -> tuple[int, int]:
    edges = [pose.y + side * pose.reach_y for pose in poses for side in (-1, 1)]
    return min(edges), max(edges)


def _spoke(root: Piece, first: Piece, y: int) -> list[Point]:
    """The path to a row from the half of the root that it joins."""
    assert root.placed is not None
    tile = root.placed.tile
    half = 0 if tile.is_double else -1 if first.start == tile.high else 1
    if y == half:
        return [(1, y), (_ROW_START, y)]
    x = 2.5 + half / 2
    return [(1, half), (x, half), (x, y), (_ROW_START, y)]


def _measured(pieces: list[Piece], poses: _Poses, paths: _Paths) -> Placement:
    tiles, ends, connectors = [], [], []
    corners: list[Point] = []
    for piece in pieces:
        pose, placed = poses[piece], piece.placed
        x, y, rotation = pose.x / CELLS, pose.y / CELLS, _DEGREES[pose.dx, pose.dy]
        corners += [(pose.x + s * pose.reach_x, pose.y + s * pose.reach_y) for s in (-1, 1)]
        if placed is not None:
            turn = 90 if placed.crosswise else 0 if placed.joins == placed.tile.high else 180
            rotation = (rotation + turn) % 360
            tiles.append(TileSpot(tile=placed.tile, arm=piece.arm, x=x, y=y, rotation=rotation))
        if piece.arm is None:
            continue
        if placed is None:
            ends.append(EndSpot(arm=piece.arm, x=x, y=y, rotation=rotation))
        if piece in paths:
            corners += paths[piece]
            points = tuple((a / CELLS, b / CELLS) for a, b in paths[piece])
            connectors.append(Connector(arm=piece.arm, points=points))
    xs, ys = zip(*corners, strict=True)
    return Placement(
        tiles=tuple(tiles),
        ends=tuple(ends),
        connectors=tuple(connectors),
        left=min(xs) / CELLS,
        top=min(ys) / CELLS,
        width=(max(xs) - min(xs)) / CELLS,
        height=(max(ys) - min(ys)) / CELLS,
    )
