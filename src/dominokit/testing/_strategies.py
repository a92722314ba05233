"""``states``, a Hypothesis strategy, and the check of the deal that ``check_variant`` shares."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from .._engine.internals import named_tiles, setup_of
from .._engine.public import State, Variant, apply, legal_moves, new_game
from .._values.checks import whole
from .._values.tile_lists import as_line
from .._values.tiles import Tile

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def states(
    variant: Variant,
    players: int,
    *,
    max_moves: int = 200,
    hands: Iterable[Iterable[Tile | str | Sequence[int]]] | None = None,
    boneyard: Iterable[Tile | str | Sequence[int]] = (),
    leader: int | None = None,
) -> SearchStrategy[State]:
    """A Hypothesis strategy for states that random play reaches. They shrink to fewer moves.

    It needs the ``testing`` extra.

    >>> from hypothesis import given
    >>> @given(dk.testing.states(dk.variants.block(), 2))
    ... def test_block_never_draws(state):
    ...     assert len(state.boneyard) == 14
    >>> test_block_never_draws()

    :param hands: The first deal of every match. It is given as for :func:`~dominokit.new_game`,
        and so are ``boneyard`` and ``leader``.
    :raises SetupError: if the variant is not for that many seats, or cannot be dealt so.
    :raises ImportError: if Hypothesis is not installed.
    """
    try:
        from hypothesis import strategies
    except ImportError as error:
        raise ImportError("states() needs Hypothesis: install dominokit's testing extra") from error
    start = start_options(variant, players, hands, boneyard, leader)

    def played(seed: int, moves: int) -> State:
        state, rng = new_game(variant, players, seed=seed, **start), Random(seed)
        while state.ply < moves and not state.is_over:
            state = apply(state, rng.choice(legal_moves(state)))
        return state

    lengths = strategies.integers(0, whole(max_moves, "max_moves", 0, 10**6))
    return strategies.builds(played, seed=strategies.integers(0, 2**32), moves=lengths)


def start_options(
    variant: Variant, players: int, hands: object, boneyard: object, leader: int | None
) -> dict[str, Any]:
    """The caller's options for ``new_game``, checked, as data that can be used again or printed."""
    setup = setup_of(variant, players)
    held, front = named_tiles(hands, boneyard, setup, 0)
    options: dict[str, Any] = {}
    if held is not None:
        options["hands"] = [as_line(hand) for hand in held]
    if front:
        options["boneyard"] = as_line(front)
    if leader is not None:
        options["leader"] = whole(leader, "leader", 0, setup.players - 1)
    return options
