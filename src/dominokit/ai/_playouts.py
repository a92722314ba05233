"""Playing a sampled deal on, to see where a move leads."""

from __future__ import annotations

from random import Random

from .._engine.course import apply
from .._engine.door import masks, scores_if_blocked
from .._engine.listing import legal_moves
from .._engine.state import State
from .._values.hand import SUITS
from .._values.moves import Play
from .._values.setup import Setup
from .._values.tiles import TILES, set_size

# Moves further off than this add more noise than knowledge, so a shorter playout is stronger.
_HORIZON = 16
_HORIZON_PER_SEAT = 4
# What a play is worth to a seat in a playout, beside a random liking from 0 to 1.
_HEAVIEST_TILE = 1.0
_DOUBLE = 0.3
_BY_TILES_IN_SUIT = (0.0, 0.0, 0.5) + (1.0,) * len(SUITS)  # The tile itself is one of them.


class Playouts:
    """Seats that shed heavy tiles and leave numbers that they can follow, with some whim."""

    def __init__(self, setup: Setup) -> None:
        self._horizon = max(_HORIZON, _HORIZON_PER_SEAT * setup.players)
        self._weights = [
            _HEAVIEST_TILE * tile.pips / (2 * setup.highest) + _DOUBLE * tile.is_double
            for tile in TILES[: set_size(setup.highest)]
        ]
        self._tastes = self._weights

    def change_tastes(self, rng: Random) -> None:
        """Draw new whims. Moves that are played on with the same ones differ by less noise."""
        random = rng.random
        self._tastes = [weight + random() for weight in self._weights]

    def play_on(self, state: State) -> State:
        """The state at the end of the round or at the horizon, whichever comes first."""
        tastes = self._tastes
        for _ in range(self._horizon):
            if state.result is not None:
                break
            moves = legal_moves(state)
            chosen, best = moves[0], -1.0
            if len(moves) > 1:
                hand = masks(state)[state.turn]
                for move in moves:
                    if type(move) is Play:
                        in_suit = (hand & SUITS[move.leaves]).bit_count()
                        taste = tastes[move.tile._index] + _BY_TILES_IN_SUIT[in_suit]
                        if taste > best:
                            chosen, best = move, taste
            state = apply(state, chosen)
        return state


def settled_scores(state: State) -> tuple[int, ...]:
    """The match totals, with a round that is still going scored as if it were blocked now."""
    if state.result is not None:
        return state.scores
    try:
        return scores_if_blocked(state)
    except Exception:  # The rules need not cope with a block that could not happen.
        return state.scores
