"""``solve``, which checks its arguments, runs a ``Search`` and returns a ``Solution``."""

from __future__ import annotations

from contextlib import suppress

import attrs

from ..._engine.internals import not_a_state
from ..._engine.public import State, legal_moves
from ..._values.checks import flag, whole
from ..._values.errors import DominoError
from ..._values.moves import Move
from .errors import NotTwoSidesError, TooDeepError
from .search import Search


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

    A redeal counts as the end of the round, since nobody can see the next deal. Nothing else is
    secret: a sealed ask is solved as if each seat heard the answers before its own.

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
    with suppress(RecursionError):  # Its traceback is huge, so the error must not hold on to it.
        return _solution(Search(state, max_nodes), every_move)
    raise TooDeepError("this round can go on too long to be solved")


def _solution(search: Search, every_move: bool) -> Solution:
    root = search.root
    if root.result is not None:
        return Solution(0, ())
    start = search.lead(root.scores)
    value = search.value(root, start)
    line = search.line(value)
    values = [
        (move, search.value(search.after(root, move), value) - start)
        for move in (legal_moves(root) if every_move else ())
    ]
    values.sort(key=lambda pair: (-pair[1], pair[0] != line[0]))
    return Solution(value - start, line, values=tuple(values))
