"""The bot that tries its moves on sampled deals."""

from __future__ import annotations

import math
import time
from random import Random

import attrs

from .._engine.course import apply
from .._engine.door import masks
from .._engine.state import State
from .._inference.sampling import Sampler
from .._values.checks import seconds, whole
from .._values.moves import Move
from .._views.view import View
from ._bots import choices, margin, relief
from ._playouts import Playouts, settled_scores

# Games count on different scales, so these are in units of a playout's typical lead in points.
_MATCH = 2.0
_TILE_AHEAD = 0.25
_RELIEF = 0.2  # A few playouts cannot part close moves, so the rule of thumb gets a say.


@attrs.frozen(kw_only=True)
class MonteCarloBot:
    """A bot that guesses the hidden tiles, tries each move on each guess, and plays on.

    It looks 16 moves ahead, or four for each seat if that is more. It plays for its side's lead
    in points, and to win the match.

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
        object.__setattr__(self, "samples", whole(self.samples, "samples", 1, 10**9))
        seconds(self.time_limit, "time_limit")

    def __call__(self, view: View, rng: Random) -> Move:
        """Choose a move.

        :raises DominoError: if the view has no move.
        """
        started = time.monotonic()
        moves = choices(view, rng)
        if len(moves) == 1:
            return moves[0]
        sampler, seat = Sampler(view), view.turn
        setup, playouts = view.setup, Playouts(view.setup)
        leads, standings = [0.0] * len(moves), [0.0] * len(moves)
        squares, samples = 0.0, 0
        while samples < self.samples:
            samples += 1
            state = sampler.sample(rng)
            playouts.change_tastes(rng)
            for index, move in enumerate(moves):
                end = playouts.play_on(apply(state, move))
                lead = margin(setup, seat, view.scores, settled_scores(end))
                leads[index] += lead
                squares += lead * lead
                standings[index] += _standing(end, seat)
            if self.time_limit is not None and time.monotonic() - started > self.time_limit:
                break
        typical = math.sqrt(squares / (samples * len(moves))) or 1.0
        worths = [
            (lead / typical + standing) / samples + _RELIEF * relief(setup, view.hand, move)
            for move, lead, standing in zip(moves, leads, standings, strict=True)
        ]
        return moves[worths.index(max(worths))]


def _standing(end: State, seat: int) -> float:
    """What a playout is worth beside its points: the match, and fewer tiles than the rivals."""
    side, sizes = end.side(seat), [hand.bit_count() for hand in masks(end)]
    own, rivals = sum([sizes[member] for member in side]), len(sizes) - len(side)
    ahead = ((sum(sizes) - own) / rivals if rivals else 0) - own / len(side)
    won = 0 if not end.winners else 1 if seat in end.winners else -1
    return _MATCH * won + _TILE_AHEAD * ahead
