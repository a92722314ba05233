"""Trying each legal move on the same guessed deals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from .._engine.course import apply
from .._inference.sampling import Sampler
from .._views.view import View
from ._bots import margin
from ._playouts import Playouts, settled_scores


class Trials:
    """The outcomes so far of each of a view's moves."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._rng = view, rng
        self._sampler, self._playouts = Sampler(view), Playouts(view.setup)
        self.leads: list[list[float]] = [[] for _ in view.moves]

    def run(self, places: Sequence[int]) -> None:
        """Guess one more deal, and try on it the moves at those places in the view's list."""
        view, state = self._view, self._sampler.sample(self._rng)
        self._playouts.change_tastes(self._rng)
        for place in places:
            end = self._playouts.play_on(apply(state, view.moves[place]))
            self.leads[place].append(
                margin(view.setup, view.turn, view.scores, settled_scores(end))
            )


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
