"""Trials of a view's moves, for ``MonteCarloBot`` and ``evaluate``, and statistics on them.

A trial guesses a deal and plays out each move on it. All the moves get the same deal and the same
preferences, so most of the luck cancels when two are compared.
"""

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
from .._game_traits import count_to_play_out, counts_only_pips
from .line_playouts import LinePlayouts
from .match_chance import MOST_ROUNDS, Race, race_of
from .playouts import Outcome, Playouts, Preferences
from .trick_playouts import TrickPlayouts
from .weighted_deals import Guesses

_FEW_CANDIDATES = 2


class Trials:
    """The trials so far of one view's moves.

    ``outcomes[i]`` has an outcome of ``view.moves[i]`` for each trial that included it, and
    ``weights`` has each trial's weight. ``by_the_rules`` is false if the playouts are on masks.
    ``weighted`` says that the caller will use the weights.
    """

    def __init__(
        self, view: View, rng: Random, race: Race | None, *, weighted: bool = False
    ) -> None:
        self._moves, self._rng = view.moves, rng
        self._preferences = Preferences(view)
        game, plays = view.variant, [move for move in view.moves if type(move) is Play]
        self._playouts: LinePlayouts | Playouts
        if isinstance(game, RuleSet) and counts_only_pips(game) and len(plays) == len(view.moves):
            self._playouts = LinePlayouts(view, game, plays, race)
        elif (count := count_to_play_out(game)) is not None:
            self._playouts = TrickPlayouts(view, race, count)
        else:
            self._playouts = Playouts(view, race)
        # Where playouts cost less than candidates do, the weights are the cheaper way to lean.
        is_quick = weighted and isinstance(self._playouts, TrickPlayouts)
        self._guesses = Guesses(view, _FEW_CANDIDATES if is_quick else None)
        self._has_calls = Call in map(type, view.moves) and not view.setup.tricks
        self.by_the_rules = isinstance(self._playouts, Playouts)
        self.outcomes: list[list[Outcome]] = [[] for _ in view.moves]
        self.weights: list[float] = []

    def run(self, indexes: Collection[int], times: int = 1) -> None:
        """Guess one more deal, and play out on it ``view.moves[i]`` for each of ``indexes``.

        That is done ``times`` times, each with new preferences and a new order for the boneyard.
        """
        deal, weight = self._guesses.guess(self._rng)
        for _ in range(times):
            self.weights.append(weight)
            self._play_on(deal, indexes)

    def _play_on(self, deal: Deal, indexes: Collection[int]) -> None:
        rng, playouts = self._rng, self._playouts
        preferences = self._preferences.draw(rng)
        if isinstance(playouts, LinePlayouts):
            boneyard = []
            if playouts.drawable:
                boneyard = [BITS[tile._index] for tile in tiles_in(deal.boneyard)]
                rng.shuffle(boneyard)
                del boneyard[playouts.drawable :]
            for index in indexes:
                self.outcomes[index].append(
                    playouts.outcome(deal.hands, boneyard, index, preferences)
                )
        else:
            state = self._guesses.sampler.state(deal, rng)
            known: dict[object, Outcome] = {}
            for index in indexes:
                move = self._moves[index]
                # Many calls, such as all the wrong claims, lead to the same state.
                key = apply(state, move) if self._has_calls and type(move) is not Play else index
                if key not in known:
                    known[key] = playouts.outcome(state, move, preferences)
                self.outcomes[index].append(known[key])


def learn_race(view: View, limit: float, rounds: int = MOST_ROUNDS) -> Race:
    """The ``Race`` for trials that have ``limit`` seconds. Learning takes at most half of them."""
    return race_of(view, rounds, limit / 2, Playouts.play_round)


def estimate(values: Sequence[float]) -> tuple[float, float]:
    """The mean of independent values, and its standard error."""
    count = len(values)
    mean = math.fsum(values) / count
    if count == 1:
        return mean, math.inf
    return mean, math.sqrt(math.fsum([(x - mean) ** 2 for x in values]) / (count - 1) / count)


def difference(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """The mean of ``these[i] - those[i]``, two moves' values on one deal, and its error."""
    return estimate([this - that for this, that in zip(these, those, strict=True)])


def checked_budget(samples: object, time_limit: object) -> tuple[int, float]:
    """A caller's ``samples`` and ``time_limit``, checked. No time limit becomes infinity."""
    return whole(samples, "samples", 1, 10**9), seconds(time_limit, "time_limit")
