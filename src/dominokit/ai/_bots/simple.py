"""``random_bot`` and ``greedy_bot``, and the type and the argument check that all bots share."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Protocol, TypeAlias

from ..._engine.public import apply
from ..._sampling.sample import check_arguments
from ..._values.errors import DominoError
from ..._values.moves import Move
from ..._views.position_from_view import stand_in
from ..._views.view import View
from .heuristics import hints_of, is_in_sealed_ask, margin, rate_moves
from .sealed_answers import best_answer

Bot: TypeAlias = Callable[[View, Random], Move]

_GUESSES = 8  # The deals on which a play that blocks the round is scored.


class Chooser(Protocol):
    """``Bot`` as a protocol, whose arguments have names."""

    def __call__(self, view: View, rng: Random) -> Move: ...


def _bot(function: Chooser) -> Chooser:
    """Type a function as a protocol, so that mypy finds a common type for it and a bot object."""
    return function


def choices(view: View, rng: Random) -> tuple[Move, ...]:
    """Check a bot's arguments, and return the view's moves. Raises if there are none."""
    check_arguments(view, rng)
    if not view.moves:
        why = "the match is over" if view.is_over else f"it is seat {view.turn}'s turn"
        raise DominoError(f"this view has no move to choose: {why}")
    return view.moves


@_bot
def random_bot(view: View, rng: Random) -> Move:
    """Any legal move, each as likely as the next.

    >>> import random
    >>> seen = dk.view(dk.new_game(dk.variants.block(), 2, leader=0), 0)
    >>> dk.ai.random_bot(seen, random.Random()) in seen.moves
    True

    :raises DominoError: if the view has no move.
    """
    moves = choices(view, rng)
    return rng.choice(moves)


@_bot
def greedy_bot(view: View, rng: Random) -> Move:
    """A quick, sensible player for any game, who looks one move ahead.

    In order, it wants to win, to follow the rules' hints, to score, to play a tile and to play
    again. Then it sheds costly tiles and doubles, and leaves numbers that it can follow and others
    cannot; if it has a train, it plans that. It blocks the round if it expects to gain by that. It
    makes a call that gains something in this turn, and never chooses a redeal.

    >>> import random
    >>> game = dk.variants.all_fives()
    >>> state = dk.new_game(game, 2, hands=[["6-6", "3-2"], ["3-3"]], leader=0)
    >>> print(dk.ai.greedy_bot(dk.view(state, 0), random.Random()))
    3-2

    :raises DominoError: if the view has no move.
    """
    moves = choices(view, rng)
    if len(moves) == 1:
        return moves[0]
    # Any arrangement of the unseen tiles will do, since only the move's own effects are used.
    state, hints = stand_in(view, rng), hints_of(view.variant)
    given = hints(state, moves) if hints else None
    if is_in_sealed_ask(view):
        return best_answer(view, rng, given)
    found = rate_moves(state, given)
    for at, each in enumerate(found):
        if each.blocks:
            found[at] = each._replace(points=_expected_points(view, rng, moves[at]))
    ranks = [(each, rng.random() if each.plays else 0.0) for each in found]
    return moves[ranks.index(max(ranks))]


def _expected_points(view: View, rng: Random, move: Move) -> float:
    """What the seat's side gains at once by a move, on average over some guessed deals."""
    totals = [apply(stand_in(view, rng), move).scores for _ in range(_GUESSES)]
    return sum(margin(view.setup, view.turn, view.scores, each) for each in totals) / _GUESSES
