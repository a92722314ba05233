"""The search behind ``solve``, for any game with two sides. It makes its moves with ``apply``."""

from __future__ import annotations

import sys

from ..._engine.internals import at_turn, boneyard_size
from ..._engine.public import State, apply, legal_moves
from ..._values.hand import SUITS
from ..._values.moves import Move, Play
from ...rules import Contract, Count
from .._bots.heuristics import hints_of, scores_at_redeal, was_redealt
from .._game_traits import count_of_tricks, is_for_points, is_plain_nello, treats_arms_alike
from .errors import TooManyNodesError
from .trick_search import TrickSearch

_INFINITY = 10**30
_UNKNOWN = -_INFINITY, _INFINITY, None

Node = State | int  # A round that goes on, or the lead with which it ended.


class Search:
    """Alpha-beta with a transposition table, driven as in MTD(f).

    *Our* side is the one on turn in ``root``, and a position's *value* is our lead at the end of
    the round with best play. Each pass asks only whether the value reaches some goal, which prunes
    far more than asking for the value does. ``_known`` carries what one pass learns to the next.
    """

    def __init__(self, root: State, max_nodes: int) -> None:
        self.root, self._max_nodes, self._nodes = root, max_nodes, 0
        self._deepest = sys.getrecursionlimit() * 3 // 4
        self._ends_only = treats_arms_alike(root.variant)
        self._count = count_of_tricks(root.variant)
        self._by_contract: dict[Contract, TrickSearch] = {}
        self._hints = hints_of(root.variant)
        self._side = root.side(root.turn)
        self._rival = next(seat for seat in range(root.players) if seat not in self._side)
        self._sign = -1 if root.lowest_wins else 1
        # For each position: its least and greatest value, and the move that last settled it.
        self._known: dict[object, tuple[int, int, Move | None]] = {}

    def lead(self, scores: tuple[int, ...]) -> int:
        """Our total less theirs, negated if the lowest total wins."""
        return self._sign * (scores[self._side[0]] - scores[self._rival])

    def _visit(self) -> None:
        self._nodes += 1
        if self._nodes > self._max_nodes:
            raise TooManyNodesError(
                f"solving needs more than max_nodes={self._max_nodes:,} positions; "
                "raise it, or solve later in the round"
            )

    def after(self, state: State, move: Move) -> Node:
        """The state after a move, or our final lead if it ends the round or deals it again."""
        self._visit()
        after = apply(state, move)
        if len(after.events) > 1:  # As it is whenever a round ends or is dealt again.
            if was_redealt(after):
                return self.lead(scores_at_redeal(state, after))
            if after.result is not None:
                return self.lead(after.scores)
        return after

    def value(self, node: Node, guess: int) -> int:
        """The exact value of ``node``. The nearer ``guess`` is to it, the fewer passes it takes."""
        low, high = -_INFINITY, _INFINITY
        while low < high:
            goal = max(guess, low + 1)
            guess = self._bound(node, goal)
            low, high = (guess, high) if guess >= goal else (low, guess)
        return guess

    def line(self, value: int) -> tuple[Move, ...]:
        """Best moves for both sides to the end of the round, given the root's ``value``."""
        node: Node = self.root
        line = []
        while not isinstance(state := node, int):
            ours = state.turn in self._side
            goal = value if ours else value + 1
            for move in self._ordered(state, self._known.get(self._key(state), _UNKNOWN)[2]):
                if (self._bound(node := self.after(state, move), goal) >= goal) == ours:
                    break
            line.append(move)
        return tuple(line)

    def _bound(self, state: Node, goal: int, depth: int = 0) -> int:
        """One pass: a lower bound on the value if that reaches ``goal``, or else an upper bound."""
        while not isinstance(state, int):
            if len(moves := legal_moves(state)) > 1:
                break
            state = self.after(state, moves[0])
        else:
            return state
        low, high, first = self._known.get(key := self._key(state), _UNKNOWN)
        if low >= goal:
            return low
        if high < goal:
            return high
        # Stop short of Python's own limit, which would be met inside a rule and blamed on it.
        if depth > self._deepest:
            raise RecursionError
        ours = state.turn in self._side
        best = -_INFINITY if ours else _INFINITY
        for move in self._ordered(state, first):
            value = self._bound(self.after(state, move), goal, depth + 1)
            if (value > best) == ours:
                best = value
            if (value >= goal) == ours:
                first = move
                break
        self._known[key] = (best, high, first) if best >= goal else (low, best, first)
        return best

    def _key(self, state: State) -> object:
        """A state's key in ``_known``. It leaves out what cannot affect the value in this game.

        States with one key have the same moves, except that the two arms of a line may be swapped.
        """
        hands, seat, _, arms, _ = at_turn(state)
        if state.interruption is not None:
            return state
        if self._ends_only:
            ends = [arm.end for arm in arms]
            if len(ends) == 2:
                ends.sort()
            return hands, seat, boneyard_size(state), state.drawn, *ends
        if self._count is not None:  # The piles matter only by the points taken, which are a note.
            return hands, seat, boneyard_size(state), state.trick, state.notes
        return state

    def _ordered(self, state: State, first: Move | None) -> list[Move]:
        """The moves to try: ``first``, then by the hints or by leaving the next seat few plays."""
        if self._count is not None and (best := self._best_trick_play(state, self._count)):
            return [best]
        moves = legal_moves(state)
        if self._hints is not None and (hints := self._hints(state, moves)) is not None:
            ranks = [-hint for hint in hints]
        else:
            ranks = _replies_left(state, moves)
        places = sorted(range(len(moves)), key=ranks.__getitem__)
        ordered = [moves[place] for place in places]
        if first is not None and first in ordered:
            ordered.remove(first)
            ordered.insert(0, first)
        return ordered

    def _best_trick_play(self, state: State, count: Count) -> Move | None:
        """The best tile by ``TrickSearch``, or ``None`` if it does not suit the contract."""
        contract = state.notes.get(Contract)
        if contract is None or not (is_for_points(contract) or is_plain_nello(state, contract)):
            return None
        if contract not in self._by_contract:
            self._by_contract[contract] = TrickSearch(state, contract, count.multiple, self._visit)
        return self._by_contract[contract].best_move(state)


def _replies_left(state: State, moves: tuple[Move, ...]) -> list[float]:
    """A rank for each move, lowest first: plays that leave the next seat few tiles that fit.

    The weights make a double nearly as good as one reply fewer, and pips break the ties.
    """
    hands, seat, _, arms, _ = at_turn(state)
    theirs = hands[(seat + state.direction) % len(hands)]
    ranks: list[float] = []
    for move in moves:
        rank = _INFINITY
        if type(move) is Play:
            showing = SUITS[move.leaves]
            for number, arm in enumerate(arms):
                if number != move.arm:
                    showing |= SUITS[arm.end]
            tile = move.tile
            rank = 32 * (theirs & showing).bit_count() - 24 * tile.is_double - tile.pips
        ranks.append(rank)
    return ranks
