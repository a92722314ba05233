"""The bot that plays sampled deals out."""

from __future__ import annotations

import math
import time
from random import Random

import attrs

from .._core.checks import brief, whole
from .._core.engine import advance
from .._core.errors import SetupError
from .._core.moves import Move, Play
from .._core.setup import Setup
from .._core.state import State
from .._core.tiles import TILES, set_size
from .._views.view import View
from ._bots import choices, margin
from ._sampling import Sampler

_LONGEST_PLAYOUT = 5000
import os

HEAVY = float(os.environ.get("HEAVY", 1))
DBL = float(os.environ.get("DBL", 0.3))
WIN = float(os.environ.get("WIN", 1))
GAMMA = float(os.environ.get("GAMMA", 1))


@attrs.frozen(kw_only=True)
class MonteCarloBot:
    """A bot that guesses the hidden tiles, tries each move on each guess, and plays the round out.

    >>> import random
    >>> seen = dk.view(dk.new_game(dk.variants.block(partners=True), 4, leader=0), 0)
    >>> dk.ai.MonteCarloBot(samples=10)(seen, random.Random(1)) in seen.moves
    True

    :raises SetupError: if an option is not a positive number.
    """

    samples: int = 30
    """How many deals to guess for each decision."""
    time_limit: float | None = None
    """Seconds after which it guesses no further deal. Its moves then depend on the machine."""

    def __attrs_post_init__(self) -> None:
        whole(self.samples, "samples", 1, 10**9)
        limit = self.time_limit
        if limit is not None and not (type(limit) in (int, float) and limit > 0):
            raise SetupError(f"time_limit must be a positive number of seconds, not {brief(limit)}")

    def __call__(self, view: View, rng: Random) -> Move:
        """Choose a move.

        :raises DominoError: if the view has no move.
        """
        deadline = time.monotonic() + (self.time_limit or math.inf)
        moves = choices(view, rng)
        if len(moves) == 1:
            return moves[0]
        sampler, seat = Sampler(view), view.turn
        wins, margins = [0.0] * len(moves), [0.0] * len(moves)
        squares, playouts = 0.0, 0
        for _ in range(self.samples):
            state, tastes = sampler.sample(rng), _tastes(sampler.setup, rng)
            for index, move in enumerate(moves):
                end, points = _play_out(advance(state, move), tastes, seat, view.scores)
                wins[index] += _outcome(end, seat)
                margins[index] += points
                squares += points * points
                playouts += 1
            if time.monotonic() > deadline:
                break
        # Games count on different scales, so points are measured in typical margins.
        scale = math.sqrt(squares / playouts) or 1.0
        return moves[max(range(len(moves)), key=lambda i: WIN * wins[i] + margins[i] / scale)]


def _tastes(setup: Setup, rng: Random) -> list[float]:
    """How much every seat likes to play each tile, leaving its low half or its high half.

    All moves are played out with the same tastes, so that they differ by less noise.
    """
    tastes = []
    for tile in TILES[: set_size(setup.highest)]:
        liking = rng.random() + HEAVY * tile.pips / (2 * setup.highest) + DBL * tile.is_double
        tastes += [liking + rng.random() / 4, liking + rng.random() / 4]
    return tastes


def _play_out(state: State, tastes: list[float], seat, scores):
    total, weight = 0.0, 1.0
    for _ in range(_LONGEST_PLAYOUT):
        if state._scores != scores:
            total += (weight if state._result is None else 1) * margin(
                state._setup, seat, scores, state._scores
            )
            scores = state._scores
        weight *= GAMMA
        if state._result is not None:
            break
        moves = state._moves
        chosen, best = moves[0], -1.0
        if len(moves) > 1:
            for move in moves:
                if type(move) is Play:
                    taste = tastes[2 * move.tile._index + (move.leaves == move.tile.high)]
                    if taste > best:
                        chosen, best = move, taste
        state = advance(state, chosen)
    return state, total


def _outcome(end: State, seat: int) -> float:
    """1 for winning the round and -1 for losing it; twice that if it settles the match."""
    if end._winners:
        return 2 if seat in end._winners else -2
    if end._result is None or not end._result.winners:
        return 0
    return 1 if seat in end._result.winners else -1
