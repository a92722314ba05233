"""The bot that tries its moves on sampled deals."""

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
from .heuristics import appeals, hints_of, relief
from .move_trials import Trials, budget
from .simple import choices
from .train_plans import Planner, extras_after, own_arm

# Games count on different scales, so worths are in units of a playout's typical lead in points.
# A few playouts cannot part close moves, so the first impression counts, for less as they add up.
_IMPRESSION = 0.7
_LASTING = 0.17  # What stays of it for playouts by the rules, which stop early or follow hints.
_HINTED, _HOPELESS = 4, 10.0  # Only so many best hints are tried, and none that far behind.
_PLAN, _NO_PLAY = 3.0, -6.0  # What a point of relief is worth to a plan, and a draw or a pass.
_FIRST_CUT = 8  # After this many deals, and each time that they grow by half, the worst moves go.
_FEW = 100
_SURELY = 2.1  # Standard errors.
_UNSEEN_SPREAD = 1.5  # Keeps a few deals that happen to agree from looking like a proof.


@attrs.frozen(kw_only=True)
class MonteCarloBot:
    """A bot that guesses the hidden tiles, tries each move on each guess, and plays on.

    It makes the same trials as :func:`evaluate`, and stops trying a move that is surely behind. It
    plays for its side's lead in points, and to win the round and the match.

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
        object.__setattr__(self, "samples", budget(self.samples, self.time_limit)[0])

    def __call__(self, view: View, rng: Random) -> Move:
        """Choose a move.

        :raises DominoError: if the view has no move.
        """
        started = time.monotonic()
        moves = choices(view, rng)
        if len(moves) == 1:
            return moves[0]
        impressions = _impressions(view, rng)
        for at in _twins(view):
            impressions.pop(at, None)
        if len(impressions) == 1:
            return moves[next(iter(impressions))]
        trials, cut, tried = Trials(view, rng), _FIRST_CUT, len(impressions)
        # Playouts on masks cost less than guessing does, so a small budget plays each deal twice.
        times = 2 if self.samples <= _FEW and not trials.by_the_rules else 1
        for done in range(1, self.samples + 1):
            trials.run(impressions, times)
            if self.time_limit is not None and time.monotonic() - started > self.time_limit:
                break
            if done == cut:
                # The less of the budget is left, the less a move can catch up, and the fewer stay.
                cut, spent = cut * 3 // 2, done / self.samples
                kept = _contenders(trials, impressions, _SURELY * math.sqrt(1 - spent))
                del kept[max(2, math.ceil(tried / (8 * spent))) :]
                impressions = {at: impressions[at] for at in kept}
                if len(impressions) == 1:
                    break
        return moves[_contenders(trials, impressions, 0)[0]]


def _impressions(view: View, rng: Random) -> dict[int, float]:
    """How each move that is worth trying looks at first sight, by its place in the view's list."""
    moves, setup, hand, arms = view.moves, view.setup, view.hand._mask, view.layout.arms
    plays = [move for move in moves if type(move) is Play]
    if (own := own_arm(arms, view.turn)) is not None:
        worths = Planner().worths(hand, own, arms, plays)
        extras = [extras_after(hand, own, play) for play in plays]
        planned: dict[Move, float] = {
            play: worth / _PLAN - (count - min(extras))
            for play, worth, count in zip(plays, worths, extras, strict=True)
        }
        looks = [planned.get(move, _NO_PLAY / _PLAN) for move in moves]
    else:
        looks = [0.0 if setup.tricks else relief(setup, hand, move) for move in moves]
    hinter, has_calls = hints_of(view.variant), Call in map(type, moves)
    if hinter is None and not has_calls:
        return dict(enumerate(looks))
    state = stand_in(view, rng)
    if hinter is not None and (hints := hinter(state, moves)) is not None:
        top = max(hints)
        least = max(top - _HOPELESS, sorted(hints, reverse=True)[:_HINTED][-1])
        return {at: looks[at] + hint - top for at, hint in enumerate(hints) if hint >= least}
    if has_calls:
        found = appeals(state, None)
        looks[found.index(max(found))] = max(looks) + 1
    return dict(enumerate(looks))


def _twins(view: View) -> Iterator[int]:
    """The places of plays that differ from an earlier one only in which new arm they start."""
    arms, seen = view.layout.arms, set()
    for at, move in enumerate(view.moves if plays_as_stock(view.variant) else ()):
        if type(move) is Play and move.arm is not None and (arm := arms[move.arm]).last is None:
            if (kind := (move.tile, move.leaves, arm.end, arm.origin, arm.owner)) in seen:
                yield at
            seen.add(kind)


def _contenders(trials: Trials, impressions: dict[int, float], errors: float) -> list[int]:
    """The places of the best move so far, and in order of those within so many errors of it."""
    outcomes = {at: trials.outcomes[at] for at in impressions}
    leads = [lead for each in outcomes.values() for lead, _ in each]
    typical = math.hypot(*leads) / math.sqrt(len(leads)) or 1.0
    total = math.fsum(trials.weights)
    shares = [weight / total for weight in trials.weights]
    luck = math.hypot(*shares)  # As for equal weights, one over the root of the number of deals.
    worths = {
        at: [lead / typical + standing for lead, standing in each] for at, each in outcomes.items()
    }
    means = {at: math.fsum(map(mul, shares, each)) for at, each in worths.items()}
    say = _IMPRESSION * (max(luck, _LASTING) if trials.by_the_rules else luck)
    totals = {at: mean + say * impressions[at] for at, mean in means.items()}
    best, *others = sorted(totals, key=totals.__getitem__, reverse=True)

    def may_overtake(at: int) -> bool:
        usual = means[best] - means[at]
        pairs = zip(shares, worths[best], worths[at], strict=True)
        spread = [share * (its - own - usual) for share, its, own in pairs]
        return totals[best] - totals[at] < errors * math.hypot(*spread, _UNSEEN_SPREAD * luck**2)

    return [best, *filter(may_overtake, others)]
