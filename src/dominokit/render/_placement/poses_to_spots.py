"""Converts poses, which are in cells, to a public ``Placement`` in half tiles, and back."""

from collections import Counter
from collections.abc import Iterator

from ..._values.layout import Placed
from .connectors import Point
from .poses import CELLS, DIRECTIONS, Pose, pose_at
from .spots import Connector, EndSpot, Landing, Placement, TileSpot
from .tree import Piece

Poses = dict[Piece, Pose]
Paths = dict[Piece, list[Point]]


def rotation_offset(placed: Placed | None) -> int:
    """The degrees from the way that a piece's arm points to the piece's rotation."""
    if placed is None:
        return 0
    return 90 if placed.crosswise else 0 if placed.joins == placed.tile.high else 180


def to_placement(pieces: list[Piece], poses: Poses, paths: Paths) -> Placement:
    """The spots and the bounding box of laid pieces. The caller adds the frame."""
    tiles, ends, connectors = [], [], []
    corners: list[Point] = []
    for piece in pieces:
        pose, placed = poses[piece], piece.placed
        x, y = pose.x / CELLS, pose.y / CELLS
        rotation = (90 * DIRECTIONS.index((pose.dx, pose.dy)) + rotation_offset(placed)) % 360
        corners += [(pose.x + s * pose.reach_x, pose.y + s * pose.reach_y) for s in (-1, 1)]
        if placed is not None:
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


def indexed(spots: Placement) -> Iterator[tuple[int, TileSpot]]:
    """Each tile and each landing with its place in its arm, which tells copies of a tile apart."""
    lengths = Counter[int | None]()
    for laid in spots.tiles:
        yield lengths[laid.arm], laid
        lengths[laid.arm] += 1
    yield from ((lengths[landing.arm], landing) for landing in spots.landings)


def previous_poses(pieces: list[Piece], previous: Placement) -> Poses:
    """The poses that pieces had in an earlier placement, or that its landings promised them."""
    known: dict[tuple[object, ...], TileSpot | EndSpot] = {}
    for index, s in indexed(previous):
        way_round = [s.move.leaves] if isinstance(s, Landing) else []
        known[s.arm, index, s.tile, *way_round] = s
    lengths = Counter(laid.arm for laid in previous.tiles)
    known |= {(end.arm, lengths[end.arm], None): end for end in previous.ends}
    poses = {}
    for piece in pieces:
        placed = piece.placed
        key = piece.arm, piece.index, placed and placed.tile
        if spot := known.get(key) or known.get((*key, placed and placed.leaves)):
            direction = DIRECTIONS[(spot.rotation - rotation_offset(placed)) // 90 % 4]
            poses[piece] = pose_at(
                piece.shape, round(spot.x * CELLS), round(spot.y * CELLS), direction
            )
    return poses
