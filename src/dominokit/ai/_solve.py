"""Best play with every tile known."""

from __future__ import annotations

import attrs

from .._core.checks import whole
from .._core.engine import advance
from .._core.errors import DominoError
from .._core.moves import Move, Play
from .._core.state import State, not_a_state
from .._core.table import Table
from ._watching import EndsOnlyTable, Peeked, promises

_INFINITY = 10**30


@attrs.frozen
class Solution:
    """What :func:`solve` found.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-6"], ["3-2"]], leader=0)
    >>> dk.ai.solve(state)
    Solution(value=5, moves=(Play(tile=Tile(6, 6), arm=None, leaves=6),))
    """

    value: int
    """The points from here to the round's end for the side on turn, less the other side's.
    Where the lowest score wins it is negated, so more is always better."""
    moves: tuple[Move, ...]
    """A best line for both sides, to the end of the round."""


def solve(state: State, *, max_nodes: int = 1_000_000) -> Solution:
    """Best play for the rest of the round, for two sides who see every tile, the boneyard too.

    >>> hands = [["6-5", "5-5"], ["6-1", "4-4"]]
    >>> best = dk.ai.solve(dk.new_game(dk.variants.block(), 2, hands=hands, leader=0))
    >>> best.value, str(best.moves[0])
    (15, '5-5')

    :param max_nodes: How many positions it may look at.
    :raises DominoError: if the game has not two sides, or the search needs more positions.
    """
    if type(state) is not State:
        raise not_a_state(state)
    max_nodes = whole(max_nodes, "max_nodes", 1, 10**12, DominoError)
    if len(state.sides) != 2:
        raise DominoError(f"solve needs exactly two sides, and this match has {len(state.sides)}")
    try:
        if promises(state.variant, "_treats_arms_alike"):
            try:
                return _Search(state, max_nodes, EndsOnlyTable).solution()
            except Peeked:
                pass
        return _Search(state, max_nodes, Table).solution()
    except RecursionError:
        raise DominoError("this round can go on too long to be solved") from None


class _Search:
    """Alpha-beta with a transposition table. Values are final leads of the side on turn."""

    def __init__(self, root: State, max_nodes: int, kind: type[Table]) -> None:
        self.root, self.max_nodes, self.kind = root, max_nodes, kind
        self.nodes = 0
        self.side = root.side(root.turn)
        self.rival = next(seat for seat in range(root.players) if seat not in self.side)
        self.sign = -1 if root.lowest_wins else 1
        self.bounds: dict[object, tuple[int, int]] = {}
        self.cutoffs: dict[int, int] = {}

    def solution(self) -> Solution:
        state, line = self.root, []
        value = self.value(state, -_INFINITY, _INFINITY)
        while state._result is None:
            for move in self.ordered(state):
                child = self.after(state, move)
                if self.value(child, value - 1, value + 1) == value:
                    break
            line.append(move)
            state = child
        return Solution(value - self.lead(self.root), tuple(line))

    def lead(self, state: State) -> int:
        return self.sign * (state._scores[self.side[0]] - state._scores[self.rival])

    def after(self, state: State, move: Move) -> State:
        self.nodes += 1
        if self.nodes > self.max_nodes:
            raise DominoError(
                f"solving needs more than max_nodes={self.max_nodes:,} positions; "
                "raise it, or solve later in the round"
            )
        return advance(state, move, self.kind)

    def ordered(self, state: State) -> list[Move]:
        """Tiles that have refuted other lines come first, then doubles and heavy tiles."""
        cutoffs = self.cutoffs

        def promise(move: Move) -> int:
            if type(move) is not Play:
                return -1
            tile = move.tile
            return cutoffs.get(tile._index * 32 + move.leaves, 0) + tile.pips + 8 * tile.is_double

        return sorted(state._moves, key=promise, reverse=True)

    def value(self, state: State, alpha: int, beta: int) -> int:
        while state._result is None and len(state._moves) == 1:
            state = self.after(state, state._moves[0])
        if state._result is not None:
            return self.lead(state)
        key: object = state
        if self.kind is EndsOnlyTable:
            key = state._facts(), *sorted([arm._end for arm in state._arms])
        low, high = self.bounds.get(key, (-_INFINITY, _INFINITY))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        floor, ceiling = alpha, beta = max(alpha, low), min(beta, high)
        ours = state._turn in self.side
        best = -_INFINITY if ours else _INFINITY
        for move in self.ordered(state):
            value = self.value(self.after(state, move), alpha, beta)
            if ours and value > best:
                best, alpha = value, max(alpha, value)
            elif not ours and value < best:
                best, beta = value, min(beta, value)
            if alpha >= beta:
                if type(move) is Play:
                    slot = move.tile._index * 32 + move.leaves
                    self.cutoffs[slot] = self.cutoffs.get(slot, 0) + 1
                break
        self.bounds[key] = best if best > floor else low, best if best < ceiling else high
        return best
