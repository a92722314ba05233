"""Routes for connectors: the lines drawn to pieces that had no room to touch their parents.

Each is the cheapest path over the board's cells, found by A*.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import pairwise

from .board import Board
from .poses import DOWN, LEFT, RIGHT, UP, Direction, Pose, half
from .tree import Piece

Point = tuple[float, float]
_Cell = tuple[int, int]
_Step = tuple[_Cell, Direction]
# An item of the heap: the estimated total cost, the cost so far, the step, and the step before it.
_Entry = tuple[int, int, _Step, tuple[_Step, ...]]

# What a step costs on top of 1: for a turn, for a cell that another connector uses, and for a tile.
_CORNER = 3
_SHARED = 4
_UNDER_TILE = 40


def routes(board: Board) -> Iterator[tuple[Piece, list[Point]]]:
    """For each piece that lies apart, the corners of a path from its parent, in cells."""
    used: set[_Cell] = set()
    for piece in board.apart:
        parent = piece.parent
        assert parent is not None
        source = half(parent, board.poses[parent], outer=piece.joins_outer_half())
        steps = _cheapest(board, source, half(piece, board.poses[piece], outer=False), used)
        used.update(cell for cell, _ in steps)
        corners = [_entry(steps[0])]
        for ((x, y), direction), (_, next_direction) in pairwise(steps):
            if direction != next_direction:
                corners.append((x + 0.5, y + 0.5))
        yield piece, [*corners, _entry(steps[-1])]


def _entry(step: _Step) -> Point:
    """The middle of the edge by which a step enters its cell."""
    (x, y), (dx, dy) = step
    return x + 0.5 - dx / 2, y + 0.5 - dy / 2


def _cheapest(board: Board, source: Pose, target: Pose, used: set[_Cell]) -> list[_Step]:
    """A* from just outside the source to just inside the target."""
    inside, goal = set(source.cells()), set(target.cells())

    def onward(cost: int, cell: _Cell, before: _Step | None) -> Iterator[_Entry]:
        for direction in (RIGHT, LEFT, DOWN, UP):
            to = cell[0] + direction[0], cell[1] + direction[1]
            if board.left <= to[0] < board.right and to not in inside:
                total = cost + 1 + _SHARED * (to in used)
                total += _UNDER_TILE * (to in board.taken and to not in goal)
                total += _CORNER * (before is not None and before[1] != direction)
                guess = total + abs(to[0] - target.x) + abs(to[1] - target.y)
                yield guess, total, (to, direction), () if before is None else (before,)

    heap = [entry for cell in inside for entry in onward(0, cell, None)]
    heapify(heap)
    came: dict[_Step, tuple[_Step, ...]] = {}
    while True:
        _, cost, step, before = heappop(heap)
        if step in came:
            continue
        came[step] = before
        if step[0] in goal:
            steps = [step]
            while came[steps[-1]]:
                steps += came[steps[-1]]
            return steps[::-1]
        for entry in onward(cost, step[0], step):
            heappush(heap, entry)
