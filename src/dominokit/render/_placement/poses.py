"""The poses in which a piece can lie against its parent, ranked for ``Board`` to try in order.

An arm runs along a row to the wall, turns into a column, and turns back into the next row. Lengths
are in cells. A cell is a quarter of a tile's length, so that a crosswise double has whole
coordinates too.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .tree import Piece, Shape

CELLS = 2
"""Cells to half a tile, which is the unit of a ``Placement``."""

Direction = tuple[int, int]
LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
DIRECTIONS = (RIGHT, DOWN, LEFT, UP)
"""Clockwise, a quarter of a turn apart."""

# Rows this far apart leave a gap between their crosswise doubles.
_ROW_PITCH = 6
# A branch runs straight for two tiles, so that a spinner looks like a cross.
_BRANCH_RUN = 8


class Pose(NamedTuple):
    """Where a piece lies, and where its arm should turn next.

    ``(x, y)`` is its centre, and ``(dx, dy)`` the direction of its arm. ``reach_x`` and ``reach_y``
    are half its width and half its height.
    """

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
        """The cells that the piece covers, and those within ``margin`` of them."""
        wide, tall = self.reach_x + margin, self.reach_y + margin
        rows = range(self.y - tall, self.y + tall)
        return [(x, y) for x in range(self.x - wide, self.x + wide) for y in rows]

    def touches(self, other: "Pose") -> bool:
        """Whether the two share part of an edge. A corner is not enough."""
        across = abs(self.x - other.x) - self.reach_x - other.reach_x
        down = abs(self.y - other.y) - self.reach_y - other.reach_y
        return max(across, down) == 0 and min(across, down) < 0


def pose_at(shape: Shape, x: int, y: int, direction: Direction, bend: int = 1) -> Pose:
    """The pose of a piece of that shape, centred on ``(x, y)`` and pointing in ``direction``."""
    along, across = 1 + (shape is Shape.IN_LINE), 1 + (shape is Shape.CROSSWISE)
    reach = (along, across) if direction[0] else (across, along)
    return Pose(x, y, *direction, *reach, bend, next_row=0)


def half(piece: Piece, pose: Pose, *, outer: bool) -> Pose:
    """The part of a piece at which it joins its parent, or with ``outer`` its next tile."""
    if piece.shape is not Shape.IN_LINE:
        return pose
    step = 1 if outer else -1
    return pose._replace(x=pose.x + step * pose.dx, y=pose.y + step * pose.dy, reach_x=1, reach_y=1)


def poses_against(piece: Piece, parent: Piece, at: Pose, left: int, right: int) -> list[Pose]:
    """Each pose within the walls where ``piece`` touches ``parent``, posed ``at``; best first."""
    ranked = []
    for x, y, out in _start_squares(piece, parent, at):
        directions = [out]
        if piece.shape is Shape.IN_LINE:
            directions += [
                direction for direction in _sideways(out) if direction != (-at.dx, -at.dy)
            ]
        for direction in directions:
            step = piece.shape is Shape.IN_LINE
            pose = pose_at(piece.shape, x + direction[0] * step, y + direction[1] * step, direction)
            # A row stops short of the wall, because a double in the corner sticks out.
            spare = abs(direction[0]) * (piece.shape is not Shape.END)
            if left + spare <= pose.x - pose.reach_x and pose.x + pose.reach_x <= right - spare:
                pose = with_next_turn(pose, piece, parent, at, left, right)
                ranked.append((_cost_of_pose(pose, out, piece, at), pose))
    return [pose for _, pose in sorted(ranked, key=lambda pair: pair[0])]


def _sideways(direction: Direction) -> tuple[Direction, Direction]:
    return (UP, DOWN) if direction[0] else (RIGHT, LEFT)


def _start_squares(piece: Piece, parent: Piece, at: Pose) -> Iterator[tuple[int, int, Direction]]:
    """Each square beside the parent that the piece may start on: its centre and its direction."""

    def beside(direction: Direction, shift: int = 0) -> tuple[int, int, Direction]:
        x, y = at.x + direction[0] * (at.reach_x + 1), at.y + direction[1] * (at.reach_y + 1)
        return x + at.dx * shift, y + at.dy * shift, direction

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
            yield from (beside(direction, 1) for direction in _sideways(ahead))
        elif len(parent.children) == 1:
            yield from map(beside, _sideways(ahead))
    else:
        outer = not tile.is_double and piece.joins_outer_half()
        yield from (beside(direction, outer) for direction in _sideways(ahead))


def with_next_turn(
    pose: Pose, piece: Piece, parent: Piece, at: Pose, left: int, right: int
) -> Pose:
    """``pose`` with its ``bend`` and ``next_row`` set, given that its parent's pose is ``at``."""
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


def _cost_of_pose(pose: Pose, out: Direction, piece: Piece, at: Pose) -> int:
    """A rank for ``pose``, lowest first. ``out`` is the direction from the parent, which is ``at``.

    A planned turn back into a row is best (0 or 1), then going straight on (2). A turn that is
    early, or against ``at.bend``, costs more. A tile that lies sideways to ``out`` is ``bent``.
    """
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
