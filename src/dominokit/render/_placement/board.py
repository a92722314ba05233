"""A grid on which ``Fitting`` and ``Rows`` lay a tree of pieces so that none overlap.

Pieces are laid breadth first, each in the best free pose against its parent. If one has none, the
pieces in its way are moved. If that fails too, it is laid apart, and gets a connector.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import count

from .poses import LEFT, RIGHT, Pose, half, pose_at, poses_against, with_next_turn
from .tree import Piece, Shape

# How many times pieces may be laid again to make room for one piece, and for all of them.
_TRIES = 1500
_TRIES_IN_ALL = 8000
# With more walls, or with tiles that must stay, a long search seldom helps.
_TRIES_IF_CONFINED = 200
# In cells. Only damaged data has a piece farther from its parent, and it would be slow to connect.
_LONGEST_CONNECTOR = 300


class Board:
    """The pieces laid so far, between the walls at ``x = left`` and ``x = right``.

    ``poses`` has each piece's pose, and ``taken`` the piece on each cell. Two pieces that do not
    join keep a cell apart.
    """

    def __init__(self, left: int, right: int, rows: range | None = None) -> None:
        self.left = left
        self.right = right
        self._rows = rows  # If there are walls above and below too, the cells between them.
        self.poses: dict[Piece, Pose] = {}
        self.taken: dict[tuple[int, int], Piece] = {}
        self.apart: list[Piece] = []
        """The pieces that found no room beside their parents."""
        self._tries = _TRIES_IN_ALL if rows is None else _TRIES_IF_CONFINED

    def lay(self, first: Piece, pose: Pose, kept: Mapping[Piece, Pose]) -> None:
        """Lay ``first`` at ``pose``, then its subtree. Those in ``kept`` lie there if they can."""
        self._put(first, pose)
        if len(kept) > 1:
            self._tries = _TRIES_IF_CONFINED
        heads = []
        for piece in first.subtree()[1:]:
            if piece.parent in self.poses and not (
                piece in kept and self._keep(piece, kept[piece])
            ):
                heads.append(piece)
        waiting = deque(self._lay_subtrees(heads))
        while waiting:
            piece = waiting.popleft()
            self._put(piece, self._free_pose_near_parent(piece))
            self.apart.append(piece)
            waiting.extend(self._lay_subtrees(piece.children))

    def _keep(self, piece: Piece, pose: Pose) -> bool:
        """Lay a piece in its previous ``pose`` if that is still valid. Returns whether it did."""
        parent = piece.parent
        assert parent is not None
        at = self.poses[parent]
        if not self._is_inside(pose) or any(cell in self.taken for cell in pose.cells()):
            return False
        if half(piece, pose, outer=False).touches(half(parent, at, outer=piece.joins_outer_half())):
            self._put(piece, with_next_turn(pose, piece, parent, at, self.left, self.right))
        elif pose.touches(at) or abs(pose.y - at.y) > _LONGEST_CONNECTOR:
            return False
        else:
            self._put(piece, pose._replace(bend=1 if pose.y >= at.y else -1))
            self.apart.append(piece)
        return True

    def _lay_subtrees(self, heads: Iterable[Piece]) -> list[Piece]:
        """Lay ``heads`` and their subtrees. Returns the top piece of each part that had no room."""
        order: list[Piece] = []
        untried: dict[Piece, list[Pose]] = {}
        blame: dict[Piece, frozenset[Piece]] = {}
        stranded = []
        queue = deque(heads)
        while queue:
            piece = queue.popleft()
            if piece.is_surplus():
                stranded.append(piece)
                continue
            order.append(piece)
            if self._fit(piece, untried, blame) or self._make_room(order, untried, blame):
                queue.extend(piece.children)
            else:
                stranded.append(order.pop())
        return stranded

    def _fit(
        self, piece: Piece, untried: dict[Piece, list[Pose]], blame: dict[Piece, frozenset[Piece]]
    ) -> bool:
        """Lay a piece in the best of ``untried[piece]`` that is free. Returns whether one was.

        The pieces that blocked better poses are added to ``blame[piece]``, for ``_make_room``.
        """
        parent = piece.parent
        assert parent is not None
        if piece not in untried:
            poses = poses_against(piece, parent, self.poses[parent], self.left, self.right)
            untried[piece] = [pose for pose in poses if self._is_inside(pose)]
            blame[piece] = frozenset([parent])
        for index, pose in enumerate(untried[piece]):
            if blockers := self._blockers(parent, pose):
                blame[piece] |= blockers
            else:
                untried[piece] = untried[piece][index + 1 :]
                self._put(piece, pose)
                return True
        untried[piece] = []
        return False

    def _make_room(
        self,
        order: list[Piece],
        untried: dict[Piece, list[Pose]],
        blame: dict[Piece, frozenset[Piece]],
    ) -> bool:
        """Move earlier pieces until the last one fits, or else leave all as it was.

        This is conflict-directed backjumping. Plain backtracking would spend its tries on
        pieces at the other side of the table.
        """
        if self._tries <= 0:
            return False
        before = dict(self.poses), dict(self.taken), dict(untried), dict(blame)
        rank = {piece: index for index, piece in enumerate(order)}
        stop = max(self._tries - _TRIES, 0)
        index = len(order) - 1
        while index < len(order) and self._tries > stop:
            self._tries -= 1
            piece = order[index]
            if self._fit(piece, untried, blame):
                index += 1
                continue
            culprits = blame[piece]
            back = max(rank.get(culprit, -1) for culprit in culprits)
            if back < 0:
                break
            blame[order[back]] |= culprits - {order[back]}
            for later in order[back:index]:
                self._remove(later)
            for later in order[back + 1 : index + 1]:
                del untried[later]
            index = back
        if index == len(order):
            return True
        self.poses, self.taken = before[:2]
        untried.update(before[2])
        blame.update(before[3])
        return False

    def _is_inside(self, pose: Pose) -> bool:
        edges = pose.y - pose.reach_y, pose.y + pose.reach_y - 1
        if self._rows is not None and not all(edge in self._rows for edge in edges):
            return False
        return self.left <= pose.x - pose.reach_x and pose.x + pose.reach_x <= self.right

    def _blockers(self, parent: Piece, pose: Pose) -> set[Piece]:
        """The pieces, other than ``parent``, that are on ``pose`` or within a cell of it."""
        near = set(filter(None, map(self.taken.get, pose.cells(1))))
        near.discard(parent)
        # Where two doubles lie side by side, a tile on the tip of one must graze the other.
        grandparent = parent.parent
        if grandparent in near and parent.shape is grandparent.shape is Shape.CROSSWISE:
            near.discard(grandparent)
            near.update(filter(None, map(self.taken.get, pose.cells())))
        return near

    def _free_pose_near_parent(self, piece: Piece) -> Pose:
        """For a piece that cannot touch its parent: the nearest pose with room for its subtree."""
        assert piece.parent is not None
        home, subtree = self.poses[piece.parent], piece.subtree()
        forks = any(len(member.children) > 1 for member in subtree)
        # Half the width and half the height of the space to find, in cells.
        wide, tall = min(2 * len(subtree), 7), 6 if forks else 3 if piece.children else 2
        columns = range(self.left + wide, self.right - wide + 1, 2)
        best: tuple[int, int, int] | None = None
        for down in count(0, 2):
            if best is not None and down >= best[0]:
                break
            for y in (home.y + down, home.y - down):
                for x in columns:
                    found = down + abs(x - home.x), x, y
                    if (best is None or found < best) and self._is_free(x, y, wide, tall):
                        best = found
        assert best is not None
        _, x, y = best
        direction = RIGHT if x >= home.x else LEFT
        inset = wide - 2 - (piece.shape is Shape.IN_LINE)
        return pose_at(
            piece.shape, x - direction[0] * inset, y, direction, 1 if y >= home.y else -1
        )

    def _is_free(self, x: int, y: int, wide: int, tall: int) -> bool:
        # No piece is thinner than two cells, so every other cell and the far edges will do.
        columns = (*range(x - wide, x + wide, 2), x + wide - 1)
        rows = (*range(y - tall, y + tall, 2), y + tall - 1)
        return not any((column, row) in self.taken for column in columns for row in rows)

    def _put(self, piece: Piece, pose: Pose) -> None:
        self.poses[piece] = pose
        self.taken.update(dict.fromkeys(pose.cells(), piece))

    def _remove(self, piece: Piece) -> None:
        for cell in self.poses.pop(piece).cells():
            del self.taken[cell]
