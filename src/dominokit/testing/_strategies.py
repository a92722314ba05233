"""States for property tests."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from .._engine.course import apply
from .._engine.listing import legal_moves
from .._engine.starting import new_game, setup_of
from .._engine.state import State
from .._engine.variant import Variant
from .._values.checks import whole

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def states(variant: Variant, players: int, *, max_moves: int = 200) -> SearchStrategy[State]:
    """A Hypothesis strategy for states that random play reaches. They shrink to fewer moves.

    It needs the ``testing`` extra.

    >>> from hypothesis import given
    >>> @given(dk.testing.states(dk.variants.block(), 2))
    ... def test_block_never_draws(state):
    ...     assert len(state.boneyard) == 14
    >>> test_block_never_draws()

    :raises SetupError: if the variant is not for that many seats.
    :raises ImportError: if Hypothesis is not installed.
    """
    try:
        from hypothesis import strategies
    except ImportError as error:
        raise ImportError("states() needs Hypothesis: install dominokit's testing extra") from error
    setup_of(variant, players)

    def played(seed: int, moves: int) -> State:
        state, rng = new_game(variant, players, seed=seed), Random(seed)
        while state.ply < moves and not state.is_over:
            state = apply(state, rng.choice(legal_moves(state)))
        return state

    lengths = strategies.integers(0, whole(max_moves, "max_moves", 0, 10**6))
    return strategies.builds(played, seed=strategies.integers(0, 2**32), moves=lengths)
