"""Trying each legal move on the same guessed deals."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from random import Random

from ..._engine.public import apply
from ..._ruleset.ruleset import RuleSet
from ..._sampling.evidence import Deal
from ..._values.checks import seconds, whole
from ..._values.hand import tiles_in
from ..._values.moves import Call, Play
from ..._values.tiles import BITS
from ..._views.view import View
from .._game_traits import counts_only_pips
from .line_playouts import LinePlayouts
from .playouts import Outcome, Playouts, Tastes
from .weighted_deals import Guesses


class Trials:
    """The outcomes so far of each of a view's moves, with the weight of each deal."""

    def __init__(self, view: View, rng: Random) -> None:
        self._moves, self._rng = view.moves, rng
        self._guesses, self._tastes = Guesses(view), Tastes(view)
        game, plays = view.variant, [move for move in view.moves if type(move) is Play]
        self._playouts: LinePlayouts | Playouts
        if isinstance(game, RuleSet) and counts_only_pips(game) and len(plays) == len(view.moves):
            self._playouts = LinePlayouts(view, game, plays)
        else:
            self._playouts = Playouts(view)
        self._has_calls = Call in map(type, view.moves)
        self.by_the_rules = isinstance(self._playouts, Playouts)
        self.outcomes: list[list[Outcome]] = [[] for _ in view.moves]
        self.weights: list[float] = []

    def run(self, places: Collection[int], times: int = 1) -> None:
        """Guess one more deal, and try on it the moves at those places in the view's list."""
        deal, weight = self._guesses.guess(self._rng)
        for _ in range(times):
            self.weights.append(weight)
            self._play_on(deal, places)

    def _play_on(self, deal: Deal, places: Collection[int]) -> None:
        rng, playouts = self._rng, self._playouts
        tastes = self._tastes.draw(rng)
        if isinstance(playouts, LinePlayouts):
            stock = []
            if playouts.drawable:
                stock = [BITS[tile._index] for tile in tiles_in(deal.boneyard)]
                rng.shuffle(stock)
                del stock[playouts.drawable :]
            for place in places:
                self.outcomes[place].append(playouts.outcome(deal.hands, stock, place, tastes))
        else:
            state = self._guesses.sampler.state(deal, rng)
            known: dict[object, Outcome] = {}
            for place in places:
                move = self._moves[place]
                # Many calls, such as all the wrong claims, lead to the same state.
                key = apply(state, move) if self._has_calls and type(move) is not Play else place
                if key not in known:
                    known[key] = playouts.outcome(state, move, tastes)
                self.outcomes[place].append(known[key])


def estimate(values: Sequence[float]) -> tuple[float, float]:
    """The mean of independent values, and its standard error."""
    count = len(values)
    mean = math.fsum(values) / count
    if count == 1:
        return mean, math.inf
    return mean, math.sqrt(math.fsum([(x - mean) ** 2 for x in values]) / (count - 1) / count)


def gap(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """How far one move is ahead of another, and the error. The luck of each deal cancels."""
    return estimate([this - that for this, that in zip(these, those, strict=True)])


def budget(samples: object, time_limit: object) -> tuple[int, float]:
    """The most deals to guess, and the seconds to do it in."""
    return whole(samples, "samples", 1, 10**9), seconds(time_limit, "time_limit")
