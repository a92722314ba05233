"""``evaluate`` and ``review``: what each move is worth in points, for a player who wants advice.

Both run the ``Trials`` of ``_bots/``, and report each move's mean lead with its standard error.
"""

from __future__ import annotations

import time
from itertools import pairwise
from random import Random

import attrs

from .._engine.internals import lineage, not_a_state
from .._engine.public import State, legal_moves
from .._sampling.sample import check_arguments
from .._values.checks import whole
from .._values.errors import DominoError
from .._values.moves import Move
from .._views.view import View, view
from ._bots.move_trials import Trials, checked_budget, difference, estimate
from ._bots.simple import choices

# A difference of more standard errors than this counts as real. Luck gives one about 1 time in 20.
_SURE = 2


@attrs.frozen(kw_only=True)
class Evaluation:
    """What :func:`evaluate` makes of one move.

    >>> import random
    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-6"], ["3-2"]], leader=0)
    >>> (only,) = dk.ai.evaluate(dk.view(state, 0), random.Random(1))
    >>> str(only.move), 4 < only.value < 8, only.error < 0.5
    ('6-6', True, True)
    """

    move: Move
    """The move."""
    value: float
    """What the seat's side can expect to score in the rest of the round, less what the average
    other side can. Where the lowest score wins it is negated, so more is always better."""
    error: float
    """The standard error of :attr:`value`. It is infinite after a single sample."""
    is_close: bool
    """Whether the move may be as good as the first. On the same deals, it is behind by no more
    than twice the standard error of the difference."""


@attrs.frozen(kw_only=True)
class Choice:
    """What :func:`review` makes of one choice.

    >>> import random
    >>> hands = [["5-5", "1-0"], ["3-2", "2-2"]]
    >>> state = dk.new_game(dk.variants.all_fives(), 2, hands=hands, leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "1-0"))
    >>> (choice,) = dk.ai.review(state, 0, random.Random(1))
    >>> choice.view.ply, str(choice.move), str(choice.best), choice.is_mistake
    (0, '1-0', '5-5', True)
    """

    view: View
    """What the seat knew when it chose."""
    move: Move
    """The move that it made."""
    best: Move
    """The move with the highest value. Among equals, it is the one that was made."""
    loss: float
    """How many points of expected lead the move gave up; 0 for the best."""
    error: float
    """The standard error of :attr:`loss`."""

    @property
    def is_mistake(self) -> bool:
        """Whether the loss is more than twice its error, which luck would seldom explain."""
        return self.loss > _SURE * self.error


def evaluate(
    view: View, rng: Random, *, samples: int = 200, time_limit: float | None = None
) -> tuple[Evaluation, ...]:
    """Every legal move with its value, best first; see :doc:`/analysis/advice`.

    It guesses the hidden tiles from the view alone, and plays on from each move on every guess.

    >>> import random
    >>> hands = [["5-5", "1-0"], ["3-2", "2-2"]]
    >>> state = dk.new_game(dk.variants.all_fives(), 2, hands=hands, leader=0)
    >>> advice = dk.ai.evaluate(dk.view(state, 0), random.Random(1))
    >>> [(str(each.move), each.is_close) for each in advice]
    [('5-5', True), ('1-0', False)]

    :param samples: How many deals to guess, at most. Four times as many halve the errors.
    :param time_limit: Seconds after which it guesses no further deal, once it has two.
    :raises DominoError: if the view has no move.
    :raises SetupError: if ``samples`` or ``time_limit`` is not a positive number.
    """
    moves = choices(view, rng)
    leads = _leads(view, rng, *checked_budget(samples, time_limit))
    found = [estimate(each) for each in leads]
    indexes = sorted(range(len(moves)), key=lambda index: -found[index][0])
    evaluations = []
    for index in indexes:
        (value, error), (behind, gap_error) = (
            found[index],
            difference(leads[indexes[0]], leads[index]),
        )
        evaluations.append(
            Evaluation(
                move=moves[index], value=value, error=error, is_close=behind <= _SURE * gap_error
            )
        )
    return tuple(evaluations)


def review(
    state: State,
    seat: int,
    rng: Random,
    *,
    round: int | None = None,
    samples: int = 200,
    time_limit: float | None = None,
) -> tuple[Choice, ...]:
    """Each choice that a seat has made in a match, in order, judged by what it knew then.

    A turn with only one legal move was no choice, and is left out.

    >>> import random
    >>> state, rng = dk.new_game(dk.variants.block(), 2, seed=1), random.Random(1)
    >>> while state.result is None:
    ...     state = dk.apply(state, dk.legal_moves(state)[0])
    >>> worst = max(dk.ai.review(state, 0, rng), key=lambda choice: choice.loss)
    >>> worst.best != worst.move
    True

    :param round: The one round to review, from 0. By default it is all of them.
    :param samples: As for :func:`evaluate`, for each choice.
    :param time_limit: Likewise.
    :raises DominoError: if the match has no such seat, or has not reached that round.
    :raises SetupError: if ``samples`` or ``time_limit`` is not a positive number.
    """
    if type(state) is not State:
        raise not_a_state(state)
    seat = whole(seat, "seat", 0, state.players - 1, DominoError)
    check_arguments(view(state, seat), rng)
    if round is not None:
        round = whole(round, "round", 0, state.round, DominoError)
    samples, limit = checked_budget(samples, time_limit)
    return tuple(
        _judged(view(before, seat), after.move, rng, samples, limit)
        for before, after in pairwise(lineage(state))
        if before.turn == seat
        and round in (None, before.round)
        and len(moves := legal_moves(before)) > 1
        and after.move is not None
        and after.move in moves  # A resignation is not.
    )


def _leads(view: View, rng: Random, samples: int, limit: float) -> list[list[float]]:
    """``leads[i][d]``: the points that ``view.moves[i]`` gains on guessed deal ``d``.

    It guesses ``samples`` deals, or as many as fit in ``limit`` seconds, but at least two.
    """
    if view.result is not None:  # Nothing is left of the round, and that is certain.
        return [[0.0, 0.0]]
    started, trials = time.monotonic(), Trials(view, rng)
    for done in range(samples):
        if done > 1 and time.monotonic() - started > limit:
            break
        trials.run(range(len(view.moves)))
    # `trials.weights` is not used: a few heavy deals would outweigh the rest, and make the errors
    # too small. Each deal was already picked by its likelihood.
    return [[outcome.lead for outcome in each] for each in trials.outcomes]


def _judged(view: View, move: Move, rng: Random, samples: int, limit: float) -> Choice:
    """Compare the ``move`` that was made from ``view`` with the best one."""
    leads, made = _leads(view, rng, samples, limit), view.moves.index(move)
    gaps = [difference(each, leads[made]) for each in leads]
    best = max(range(len(gaps)), key=lambda index: (gaps[index][0], index == made))
    loss, error = gaps[best]
    return Choice(view=view, move=move, best=view.moves[best], loss=loss, error=error)
