"""Best play with every tile known."""

from __future__ import annotations

import attrs

from .._composing.ruleset import treats_arms_alike
from .._engine.course import apply
from .._engine.door import at_turn, boneyard_size
from .._engine.listing import legal_moves
from .._engine.state import State, not_a_state
from .._values.checks import flag, whole
from .._values.errors import DominoError
from .._values.hand import SUITS
from .._values.moves import Move, Play
from .._values.tiles import BITS

_INFINITY = 10**30
_UNKNOWN = -_INFINITY, _INFINITY, None


class NotTwoSidesError(DominoError):
    """:func:`solve` was given a match that does not have exactly two sides.

    >>> dk.ai.solve(dk.new_game(dk.variants.block(), 3))
    Traceback (most recent call last):
    dominokit.ai.NotTwoSidesError: solve needs exactly two sides, and this match has 3
    """

    __module__ = "dominokit.ai"


class TooManyNodesError(DominoError):
    """:func:`solve` has looked at ``max_nodes`` positions. A higher limit may do.

    >>> dk.ai.solve(dk.new_game(dk.variants.cuban(), 4, seed=1), max_nodes=10)
    Traceback (most recent call last):
    dominokit.ai.TooManyNodesError: solving needs more than max_nodes=10 positions; ...
    """

    __module__ = "dominokit.ai"


class TooDeepError(DominoError):
    """:func:`solve` met a line of play with more choices than Python's recursion limit allows.

    >>> issubclass(dk.ai.TooDeepError, dk.DominoError)
    True
    """

    __module__ = "dominokit.ai"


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
    values: tuple[tuple[Move, int], ...] = attrs.field(default=(), kw_only=True, repr=False)
    """With ``every_move``: each legal move and its value, best first. Otherwise it is empty."""


def solve(state: State, *, max_nodes: int = 1_000_000, every_move: bool = False) -> Solution:
    """Best play for the rest of the round, for two sides who see every tile, the boneyard too.

    >>> hands = [["6-5", "5-5"], ["6-1", "4-4"]]
    >>> best = dk.ai.solve(dk.new_game(dk.variants.block(), 2, hands=hands, leader=0))
    >>> best.value, str(best.moves[0])
    (15, '5-5')

    :param max_nodes: How many positions it may look at.
    :param every_move: Whether to find :attr:`Solution.values` too, which takes more positions.
    :raises NotTwoSidesError: if the match has more or fewer sides.
    :raises TooManyNodesError: if the search needs more positions.
    :raises TooDeepError: if the round can go on too long.
    """
    if type(state) is not State:
        raise not_a_state(state)
    max_nodes = whole(max_nodes, "max_nodes", 1, 10**12, DominoError)
    every_move = flag(every_move, "every_move", DominoError)
    if len(state.sides) != 2:
        raise NotTwoSidesError(
            f"solve needs exactly two sides, and this match has {len(state.sides)}"
        )
    try:
        return _Search(state, max_nodes).solution(every_move)
    except RecursionError:
        raise TooDeepError("this round can go on too long to be solved") from None


class _Search:
    """Alpha-beta with a transposition table. Values are final leads of the root's side on turn.

    Each pass asks only whether that side can reach some goal, which prunes far more than asking
    for the value does. The table carries what one pass learns to the next.
    """

    def __init__(self, root: State, max_nodes: int) -> None:
        self.root, self.max_nodes = root, max_nodes
        self.ends_only = treats_arms_alike(root.variant)
        self.nodes = 0
        self.side = root.side(root.turn)
        self.rival = next(seat for seat in range(root.players) if seat not in self.side)
        self.sign = -1 if root.lowest_wins else 1
        # For each position: its least and greatest value, and the move that last settled it.
        self.known: dict[object, tuple[int, int, Move | None]] = {}

    def solution(self, every_move: bool) -> Solution:
        state, line, start = self.root, [], self.lead(self.root)
        value = self.value(state, start)
        values = [
            (move, self.value(self.after(state, move), value) - start)
            for move in (legal_moves(state) if every_move and state.result is None else ())
        ]
        while state.result is None:
            ours = state.turn in self.side
            goal = value if ours else value + 1
            for move in self.ordered(state, None):
                if (self.bound(child := self.after(state, move), goal) >= goal) == ours:
                    break
            line.append(move)
            state = child
        values.sort(key=lambda pair: (-pair[1], pair[0] != line[0]))
        return Solution(value - start, tuple(line), values=tuple(values))

    def value(self, state: State, guess: int) -> int:
        low, high = -_INFINITY, _INFINITY
        while low < high:
            goal = max(guess, low + 1)
            guess = self.bound(state, goal)
            low, high = (guess, high) if guess >= goal else (low, guess)
        return guess

    def lead(self, state: State) -> int:
        return self.sign * (state.scores[self.side[0]] - state.scores[self.rival])

    def after(self, state: State, move: Move) -> State:
        self.nodes += 1
        if self.nodes > self.max_nodes:
            raise TooManyNodesError(
                f"solving needs more than max_nodes={self.max_nodes:,} positions; "
                "raise it, or solve later in the round"
            )
        return apply(state, move)

    def ordered(self, state: State, first: Move | None) -> list[Move]:
        """After ``first``, the plays that leave the next seat fewest replies, as in Block."""
        hands, seat, _, arms, _ = at_turn(state)
        theirs = hands[(seat + state.direction) % len(hands)]
        ranked = []
        for place, move in enumerate(legal_moves(state)):
            rank = _INFINITY
            if move is first:
                rank = -_INFINITY
            elif type(move) is Play:
                showing = SUITS[move.leaves]
                for number, arm in enumerate(arms):
                    if number != move.arm:
                        showing |= SUITS[arm.end]
                tile = move.tile
                rank = 32 * (theirs & showing).bit_count() - 24 * tile.is_double - tile.pips
            ranked.append((rank, place, move))
        ranked.sort()
        return [move for _, _, move in ranked]

    def bound(self, state: State, goal: int) -> int:
        """A floor under the value if it reaches ``goal``, and a ceiling over it if not."""
        while state.result is None:
            if len(moves := legal_moves(state)) > 1:
                break
            state = self.after(state, moves[0])
        else:
            return self.lead(state)
        hands, seat, _, arms, _ = at_turn(state)
        key: object = state
        if self.ends_only:
            ends = 0
            for arm in arms:
                ends += BITS[8 * arm.end]  # A count of the arms that show each number.
            key = hands, seat, boneyard_size(state), state.drawn, ends
        low, high, first = self.known.get(key, _UNKNOWN)
        if low >= goal:
            return low
        if high < goal:
            return high
        ours = seat in self.side
        best = -_INFINITY if ours else _INFINITY
        for move in self.ordered(state, first):
            value = self.bound(self.after(state, move), goal)
            if (value > best) == ours:
                best = value
            if (value >= goal) == ours:
                first = move
                break
        self.known[key] = (best, high, first) if best >= goal else (low, best, first)
        return best
