"""``MonteCarloBot``, which picks the move that does best on guessed deals.

Each move starts with a *prior*, a rating by rules of thumb. ``Trials`` then plays the moves out on
one deal after another. A move's total is its mean outcome plus its prior, which counts for less as
the deals add up. At each *cut*, the moves that are clearly behind are dropped.

An outcome counts by the chance of winning the match. How far one round can move that depends on the
game and the totals, so chances are divided by their standard deviation over the playouts.
"""

from __future__ import annotations

import math
import time
from collections.abc import Iterator
from operator import mul
from random import Random

import attrs

from ..._values.moves import Call, Move, Play
from ..._views.position_from_view import stand_in
from ..._views.view import View
from .._game_traits import plays_as_stock
from .heuristics import hints_of, is_in_sealed_ask, rate_moves, shedding_value
from .move_trials import Trials, checked_budget, learn_race
from .simple import choices
from .train_plans import Planner, extras_after, own_arm

# What a point of lead adds to the chance of winning, so that a match that is as good as won or lost
# is still played for points.
_POINT = 1e-5
# A prior is multiplied by this and by the noise, which is about 1 / sqrt(number of deals).
_PRIOR_WEIGHT = 0.7
# Playouts through the rules stop early or follow hints, so their noise counts as at least this.
_LEAST_NOISE = 0.17
# Where moves have hints, only this many of the best are tried, and none this far behind the best.
_MOST_HINTED, _WIDEST_HINT_GAP = 4, 10.0
# In a game with trains: what `Planner.worths` is divided by to make a prior, and the worth on that
# scale of a move that is not a play.
_PLAN_SCALE, _NO_PLAY = 3.0, -6.0
# The number of deals before the first cut. Each later cut comes after 1.5 times as many.
_FIRST_CUT = 8
# With at most this many samples, playouts on masks use each deal twice.
_FEW = 100
# A cut drops a move that is this many standard errors behind; fewer, as the samples run out.
_CUT_ERRORS = 2.1
# Added to each standard error, so that a few deals that happen to agree do not drop a move.
_LEAST_SPREAD = 1.5


@attrs.frozen(kw_only=True)
class MonteCarloBot:
    """A bot that guesses the hidden tiles, tries each move on each guess, and plays on.

    It makes the same trials as :func:`evaluate`, and stops trying a move that is surely behind. It
    plays to win the match.

    >>> import random
    >>> seen = dk.view(dk.new_game(dk.variants.block(partners=True), 4, leader=0), 0)
    >>> dk.ai.MonteCarloBot(samples=10)(seen, random.Random(1)) in seen.moves
    True

    :raises SetupError: if an option is not a positive number.
    """

    samples: int = 30
    """How many deals to guess for each decision, at most."""
    time_limit: float | None = None
    """Seconds after which it guesses no further deal. It always finishes the one in hand.

    With a limit, its moves depend on the machine's speed as well as on ``rng``.
    """

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "samples", checked_budget(self.samples, self.time_limit)[0])

    def __call__(self, view: View, rng: Random) -> Move:
        """Choose a move.

        :raises DominoError: if the view has no move.
        """
        started = time.monotonic()
        moves = choices(view, rng)
        if len(moves) == 1:
            return moves[0]
        priors = _priors(view, rng)
        for at in _duplicate_plays(view):
            priors.pop(at, None)
        if len(priors) == 1:
            return moves[next(iter(priors))]
        limit = self.time_limit or math.inf
        trials = Trials(view, rng, learn_race(view, limit, self.samples), weighted=True)
        cut, tried = _FIRST_CUT, len(priors)
        # Playouts on masks cost less than guessing does, so a small budget plays each deal twice.
        times = 2 if self.samples <= _FEW and not trials.by_the_rules else 1
        for done in range(1, self.samples + 1):
            trials.run(priors, times)
            if time.monotonic() - started > limit:
                break
            if done == cut:
                # With fewer deals to come, a move is less likely to catch up, so fewer are kept.
                cut, spent = cut * 3 // 2, done / self.samples
                kept = _contenders(trials, priors, _CUT_ERRORS * math.sqrt(1 - spent))
                del kept[max(2, math.ceil(tried / (8 * spent))) :]
                priors = {at: priors[at] for at in kept}
                if len(priors) == 1:
                    break
        return moves[_contenders(trials, priors, 0)[0]]


def _priors(view: View, rng: Random) -> dict[int, float]:
    """The prior of each move that is worth trying, by its index in ``view.moves``."""
    moves, setup, hand, arms = view.moves, view.setup, view.hand._mask, view.layout.arms
    plays = [move for move in moves if type(move) is Play]
    if (own := own_arm(arms, view.turn)) is not None:
        worths = Planner().worths(hand, own, arms, plays)
        extras = [extras_after(hand, own, play) for play in plays]
        planned: dict[Move, float] = {
            play: worth / _PLAN_SCALE - (count - min(extras))
            for play, worth, count in zip(plays, worths, extras, strict=True)
        }
        ratings = [planned.get(move, _NO_PLAY / _PLAN_SCALE) for move in moves]
    else:
        ratings = [0.0 if setup.tricks else shedding_value(setup, hand, move) for move in moves]
    hinter, has_calls = hints_of(view.variant), Call in map(type, moves)
    if hinter is None and not has_calls:
        return dict(enumerate(ratings))
    state = stand_in(view, rng)
    if hinter is not None and (hints := hinter(state, moves)) is not None:
        top = max(hints)
        least = max(top - _WIDEST_HINT_GAP, sorted(hints, reverse=True)[:_MOST_HINTED][-1])
        return {at: ratings[at] + hint - top for at, hint in enumerate(hints) if hint >= least}
    if has_calls and not is_in_sealed_ask(view):  # A stand-in lacks the others' answers.
        found = rate_moves(state, None)
        ratings[found.index(max(found))] = max(ratings) + 1
    return dict(enumerate(ratings))


def _duplicate_plays(view: View) -> Iterator[int]:
    """The indexes of plays that differ from an earlier one only in which empty arm they start.

    A user's rule might tell such arms apart, so there are none unless the game plays as stock.
    """
    arms, seen = view.layout.arms, set()
    for at, move in enumerate(view.moves if plays_as_stock(view.variant) else ()):
        if type(move) is Play and move.arm is not None and (arm := arms[move.arm]).last is None:
            if (kind := (move.tile, move.leaves, arm.end, arm.origin, arm.owner)) in seen:
                yield at
            seen.add(kind)


def _contenders(trials: Trials, priors: dict[int, float], errors: float) -> list[int]:
    """The index of the best move, then of those within ``errors`` standard errors, best first."""
    outcomes = {at: trials.outcomes[at] for at in priors}
    gains = {
        at: [chance + _POINT * lead for lead, chance, _ in each] for at, each in outcomes.items()
    }
    pooled = [gain for each in gains.values() for gain in each]
    usual = [math.fsum(pooled) / len(pooled)] * len(pooled)
    typical = max(math.dist(pooled, usual) / math.sqrt(len(pooled)), _POINT / 10)
    total = math.fsum(trials.weights)
    shares = [weight / total for weight in trials.weights]
    noise = math.hypot(*shares)  # With n equal weights, this is 1 / sqrt(n).
    worths = {
        at: [gain / typical + it.standing for gain, it in zip(gains[at], each, strict=True)]
        for at, each in outcomes.items()
    }
    means = {at: math.fsum(map(mul, shares, each)) for at, each in worths.items()}
    prior_weight = _PRIOR_WEIGHT * (max(noise, _LEAST_NOISE) if trials.by_the_rules else noise)
    totals = {at: mean + prior_weight * priors[at] for at, mean in means.items()}
    best, *others = sorted(totals, key=totals.__getitem__, reverse=True)

    def may_overtake(at: int) -> bool:
        usual = means[best] - means[at]
        pairs = zip(shares, worths[best], worths[at], strict=True)
        spread = [share * (its - own - usual) for share, its, own in pairs]
        return totals[best] - totals[at] < errors * math.hypot(*spread, _LEAST_SPREAD * noise**2)

    return [best, *filter(may_overtake, others)]
