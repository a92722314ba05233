"""The ways in which a piece can lie against its parent, the most natural first.

Lengths here are in cells. A cell is a quarter of a tile's length, so that a crosswise double
has whole coordinates too.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .tree import Piece, Shape

CELLS = 2
"""Cells to a unit."""

Way = tuple[int, int]
LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
WAYS = (RIGHT, DOWN, LEFT, UP)
"""Clockwise, a quarter of a turn apart."""

# Rows this far apart leave a gap between their crosswise doubles.
_ROW_PITCH = 6
# A branch runs straight for two tiles, so that a spinner looks like a cross.
_BRANCH_RUN = 8


class Pose(NamedTuple):
    """Where a piece lies, and how its arm means to go on."""

    x: int
    y: int
    dx: int
    dy: int
    reach_x: int
    reach_y: int
    bend: int
    """The way to turn next: up or down (-1, 1) from a row, left or right from a column."""
    next_row: int
    """The ``y`` from which a column may turn into a row."""

    def cells(self, margin: int = 0) -> list[tuple[int, int]]:
        wide, tall = self.reach_x + margin, self.reach_y + margin
        rows = range(self.y - tall, self.y + tall)
        return [(x, y) for x in range(self.x - wide, self.x + wide) for y in rows]

    def touches(self, other: "Pose") -> bool:
        across = abs(self.x - other.x) - self.reach_x - other.reach_x
        down = abs(self.y - other.y) - self.reach_y - other.reach_y
        return max(across, down) == 0 and min(across, down) < 0


def pose_at(shape: Shape, x: int, y: int, way: Way, bend: int = 1, next_row: int = 0) -> Pose:
    along, across = 1 + (shape is Shape.IN_LINE), 1 + (shape is Shape.CROSSWISE)
    reach = (along, across) if way[0] else (across, along)
    return Pose(x, y, *way, *reach, bend, next_row)


def half(piece: Piece, pose: Pose, *, outer: bool) -> Pose:
    """The part of a piece at which it joins its parent, or with ``outer`` its next tile."""
    if piece.shape is not Shape.IN_LINE:
        return pose
    step = 1 if outer else -1
    return pose._replace(x=pose.x + step * pose.dx, y=pose.y + step * pose.dy, reach_x=1, reach_y=1)


def joints(piece: Piece, parent: Piece, at: Pose, left: int, right: int) -> list[Pose]:
    """Every pose between the walls in which ``piece`` touches ``parent``, which lies ``at``."""
    ranked = []
    for x, y, out in _sockets(piece, parent, at):
        ways = [out]
        if piece.shape is Shape.IN_LINE:
            ways += [way for way in _sideways(out) if way != (-at.dx, -at.dy)]
        for way in ways:
            step = piece.shape is Shape.IN_LINE
            pose = pose_at(piece.shape, x + way[0] * step, y + way[1] * step, way)
            # A row stops short of the wall, because a double in the corner sticks out.
            spare = abs(way[0]) * (piece.shape is not Shape.END)
            if left + spare <= pose.x - pose.reach_x and pose.x + pose.reach_x <= right - spare:
                pose = steered(pose, piece, parent, at, left, right)
                ranked.append((_awkwardness(pose, out, piece, at), pose))
    return [pose for _, pose in sorted(ranked, key=lambda pair: pair[0])]


def _sideways(way: Way) -> tuple[Way, Way]:
    return (UP, DOWN) if way[0] else (RIGHT, LEFT)


def _sockets(piece: Piece, parent: Piece, at: Pose) -> Iterator[tuple[int, int, Way]]:
    """The squares beside the parent that the piece may start on, and the way out of each."""

    def beside(way: Way, shift: int = 0) -> tuple[int, int, Way]:
        x, y = at.x + way[0] * (at.reach_x + 1), at.y + way[1] * (at.reach_y + 1)
        return x + at.dx * shift, y + at.dy * shift, way

    assert parent.placed is not None
    tile, ahead = parent.placed.tile, (at.dx, at.dy)
    if parent.parent is None:
        if tile.is_double:
            yield beside((LEFT, RIGHT, UP, DOWN)[parent.children.index(piece)])
        else:
            yield beside(LEFT if piece.start == tile.high else RIGHT)
    elif piece.start is None:
        yield beside(ahead)
        if parent.shape is Shape.IN_LINE:
            yield from (beside(way, 1) for way in _sideways(ahead))
        elif len(parent.children) == 1:
            yield from map(beside, _sideways(ahead))
    else:
        outer = not tile.is_double and piece.joins_outer_half()
        yield from (beside(way, outer) for way in _sideways(ahead))


def steered(pose: Pose, piece: Piece, parent: Piece, at: Pose, left: int, right: int) -> Pose:
    """The pose with its plan for the next corner."""
    if parent.parent is None:
        # The root's arms all turn clockwise, which keeps them out of each other's way.
        return pose._replace(bend=pose.dx or -pose.dy, next_row=pose.dy * _BRANCH_RUN)
    if (pose.dx, pose.dy) == (at.dx, at.dy):
        return pose._replace(bend=at.bend, next_row=at.next_row)
    if pose.dx:
        return pose._replace(bend=at.dy)
    if piece.start is None:
        return pose._replace(bend=-at.dx, next_row=at.y + pose.dy * _ROW_PITCH)
    room = right - at.x if at.dx > 0 else at.x - left
    bend = at.dx if room > 2 * _BRANCH_RUN else -at.dx
    return pose._replace(bend=bend, next_row=at.y + pose.dy * _BRANCH_RUN)


def _awkwardness(pose: Pose, out: Way, piece: Piece, at: Pose) -> int:
    bent = (pose.dx, pose.dy) != out
    if piece.start is not None:
        return bent
    if (pose.dx, pose.dy) == (at.dx, at.dy):
        return 9 if bent else 2
    against = (pose.dx or pose.dy) != at.bend
    due = pose.dx and (pose.y - at.next_row) * at.dy >= 0
    if due and piece.shape is Shape.IN_LINE:
        return 3 * against + bent
    return 5 + 2 * against + bent
