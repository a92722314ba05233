"""How ``greedy_bot`` answers a sealed ask.

An answer has no effect until the last is in, and a view has neither the others' answers nor their
own choices. So the ask is finished on a few sampled states, where the others answer at random.
"""

from __future__ import annotations

from contextlib import suppress
from random import Random

from ..._engine.public import State, apply, legal_moves
from ..._sampling.sampler import Sampler
from ..._values.errors import DominoError
from ..._values.moves import Move
from ..._views.view import View
from .heuristics import rate_move

_GUESSES = 8


def best_answer(view: View, rng: Random, hints: list[float] | None) -> Move:
    """Of the answers with the best hint, the one whose ``Rating`` is best on average."""
    moves = list(view.moves)
    if hints is not None:
        moves = [move for move, hint in zip(moves, hints, strict=True) if hint == max(hints)]
    if len(moves) == 1:
        return moves[0]
    rng.shuffle(moves)  # So that the others cannot foresee which of equal answers it takes.
    guesses = []
    with suppress(DominoError):  # If no deal is found, all the answers are equal.
        sampler = Sampler(view)
        for _ in range(_GUESSES):
            guesses.append((sampler.state(sampler.deal(rng), rng), rng.random()))

    def totals(move: Move) -> list[float]:
        ratings = [_rated(state, move, Random(seed)) for state, seed in guesses]
        return [sum(field) for field in zip(*ratings, strict=True)]

    return max(moves, key=totals)


def _rated(state: State, move: Move, rng: Random) -> tuple[float, ...]:
    """The numbers in the ``Rating`` of an answer, once the later seats have answered at random."""
    after = apply(state, move)
    while after.interruption is not None and after.interruption.answers:
        after = apply(after, rng.choice(legal_moves(after)))
    rating = rate_move(state, move, after=after)
    return *rating[:-1], *rating.discard_value
