"""``evaluate`` and ``review``: what each move is worth, for a player who wants advice.

Both run the ``Trials`` of ``_bots/``, and report each move's mean outcome with its standard error.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from typing import Literal

import attrs

from .._engine.internals import lineage, not_a_state
from .._engine.public import State, legal_moves
from .._sampling.sample import check_arguments
from .._values.checks import brief, whole
from .._values.errors import DominoError, SetupError
from .._values.moves import Move
from .._views.view import View, view
from ._bots.move_trials import Trials, checked_budget, difference, estimate, learn_race
from ._bots.simple import choices
from ._reasons import reasons

Goal = Literal["points", "match"]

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
    other side can. Where the lowest score wins it is negated, so more is always better.

    With ``goal="match"``, it is the side's chance of winning the match, from 0 to 1."""
    error: float
    """The standard error of :attr:`value`. It is infinite after a single sample."""
    is_close: bool
    """Whether the move may be as good as the first. On the same deals, it is behind by no more
    than twice the standard error of the difference."""
    _explain: Callable[[], tuple[str, ...]] = attrs.field(
        default=tuple, init=False, eq=False, repr=False
    )

    @property
    def reasons(self) -> tuple[str, ...]:
        """A few facts about the move, from the view alone, for :func:`~dominokit.words.say`.

        They are worked out each time that they are read, which takes some milliseconds.

        >>> import random
        >>> hands = [["5-5", "5-0"], ["3-2", "2-2"]]
        >>> state = dk.new_game(dk.variants.all_fives(), 2, hands=hands, leader=0)
        >>> dk.ai.evaluate(dk.view(state, 0), random.Random(1))[0].reasons[0]
        'it scores 10 points'
        """
        return self._explain()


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
    """How much :attr:`~Evaluation.value` the move gave up; 0 for the best."""
    error: float
    """The standard error of :attr:`loss`."""

    @property
    def is_mistake(self) -> bool:
        """Whether the loss is more than twice its error, which luck would seldom explain."""
        return self.loss > _SURE * self.error


def evaluate(
    view: View,
    rng: Random,
    *,
    samples: int = 200,
    time_limit: float | None = None,
    goal: Goal = "points",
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
    :param goal: What a value measures: ``"points"`` of lead in this round, or the chance of winning
        the ``"match"``.
    :raises DominoError: if the view has no move.
    :raises SetupError: if ``samples`` or ``time_limit`` is not a positive number, or there is no
        such goal.
    """
    moves = choices(view, rng)
    samples, limit = checked_budget(samples, time_limit)
    values, leads = _tried(view, rng, samples, limit, _checked_goal(goal))
    found = [estimate(each) for each in values]
    indexes = sorted(range(len(moves)), key=lambda index: (-found[index][0], -leads[index]))
    evaluations = []
    for index in indexes:
        value, error = found[index]
        behind, gap_error = difference(values[indexes[0]], values[index])
        move, is_close = moves[index], behind <= _SURE * gap_error
        evaluations.append(
            made := Evaluation(move=move, value=value, error=error, is_close=is_close)
        )
        object.__setattr__(made, "_explain", partial(reasons, view, move, limit))
    return tuple(evaluations)


def review(
    state: State,
    seat: int,
    rng: Random,
    *,
    round: int | None = None,
    samples: int = 200,
    time_limit: float | None = None,
    goal: Goal = "points",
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
    :param goal: Likewise.
    :raises DominoError: if the match has no such seat, or has not reached that round.
    :raises SetupError: if ``samples`` or ``time_limit`` is not a positive number, or there is no
        such goal.
    """
    if type(state) is not State:
        raise not_a_state(state)
    seat = whole(seat, "seat", 0, state.players - 1, DominoError)
    check_arguments(view(state, seat), rng)
    if round is not None:
        round = whole(round, "round", 0, state.round, DominoError)
    samples, limit = checked_budget(samples, time_limit)
    goal = _checked_goal(goal)
    return tuple(
        _judged(view(before, seat), after.move, rng, samples, limit, goal)
        for before, after in pairwise(lineage(state))
        if before.turn == seat
        and round in (None, before.round)
        and len(moves := legal_moves(before)) > 1
        and after.move is not None
        and after.move in moves  # A resignation is not.
    )


def _checked_goal(goal: Goal) -> Goal:
    if not isinstance(goal, str) or goal not in ("points", "match"):
        raise SetupError(f'goal must be "points" or "match", not {brief(goal)}')
    return goal


def _tried(
    view: View, rng: Random, samples: int, limit: float, goal: Goal
) -> tuple[list[list[float]], list[float]]:
    """Each move's value on each guessed deal, and each move's total lead in points.

    It guesses ``samples`` deals, or as many as fit in ``limit`` seconds, but at least two.
    """
    started = time.monotonic()
    race = learn_race(view, limit) if goal == "match" else None
    if view.result is not None:  # Nothing is left of the round to guess at.
        return [[race.chance(view.scores, ()) if race else 0.0] * 2], [0.0]
    trials = Trials(view, rng, race)
    for done in range(samples):
        if done > 1 and time.monotonic() - started > limit:
            break
        trials.run(range(len(view.moves)))
    # `trials.weights` is not used: a few heavy deals would outweigh the rest, and make the errors
    # too small. Each deal was already picked by its likelihood.
    values = [[it.chance if race else it.lead for it in each] for each in trials.outcomes]
    return values, [sum(it.lead for it in each) for each in trials.outcomes]


def _judged(view: View, move: Move, rng: Random, samples: int, limit: float, goal: Goal) -> Choice:
    """Compare the ``move`` that was made from ``view`` with the best one."""
    values, made = _tried(view, rng, samples, limit, goal)[0], view.moves.index(move)
    gaps = [difference(each, values[made]) for each in values]
    best = max(range(len(gaps)), key=lambda index: (gaps[index][0], index == made))
    loss, error = gaps[best]
    return Choice(view=view, move=move, best=view.moves[best], loss=loss, error=error)
