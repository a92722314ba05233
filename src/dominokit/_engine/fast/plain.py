"""The short way through a move in which no rule has a say.

In a *plain* game, once the round is open, every play that joins is legal, and a play or a pass
does nothing but hand the turn on. Such a move needs no table. The new arm and the new state are
filled in here, not by their usual helpers, since each call would add a few percent to a round.
"""

from __future__ import annotations

from collections.abc import Callable

from ..._values.events import PASSED
from ..._values.layout import Arm
from ..._values.moves import ONLY_PASS, Move, Pass, Play
from ..._values.tiles import BITS
from ..state import State
from ..workings import laid
from .copying import LONGEST_KEPT
from .fits import Fits


class Plain:
    """All that the engine needs to know of a plain game."""

    __slots__ = ("first_arms", "fits", "has_draw", "otherwise")

    def __init__(
        self, fits: Fits, has_draw: bool, otherwise: Callable[[State, Move], State | None]
    ) -> None:
        self.otherwise = otherwise
        self.fits = fits
        self.has_draw = has_draw
        # The arms of opening tiles, where they are known to be the same every time.
        self.first_arms: dict[int, tuple[Arm, ...]] = {}

    def after(self, state: State, move: Move) -> State | None:
        """The state after a move, which is left to ``otherwise`` if the rules must be asked."""
        seat = state._turn
        hands = state._hands
        root = state._root
        arms = state._arms
        rare = state._rare
        if rare.skip_pending or rare.interruption or rare.shown:
            return self.otherwise(state, move)
        if type(move) is Play:
            tile = move.tile
            masks = [*hands]
            masks[seat] ^= (bit := BITS[tile._index])
            if not masks[seat]:
                return self.otherwise(state, move)
            number = move.arm
            _, events, placed = laid(seat, number, tile._index, move.leaves, rare.setup.crosswise)
            if number is None:
                root, arms = tile, self.first_arms.get(tile._index, ())
            else:
                ends = [*arms]
                arm = ends[number]
                longer = ends[number] = Arm()
                longer._stem = arm._stem
                longer._end = move.leaves
                longer._marked = arm._marked
                longer._last = placed
                longer._before = arm
                longer._mask = arm._mask | bit
                arms = tuple(ends)
            hands = tuple(masks)
            last_player: int | None = seat
        elif type(move) is Pass:
            events = PASSED[seat]
            last_player = state._last_player
        else:
            return self.otherwise(state, move)
        turn = (seat + rare.direction) % len(hands)
        moves: tuple[Move, ...] = self.fits.plays(hands[turn], arms)
        if not moves:
            # A draw, a block, or an opening whose arms are not known yet.
            if (self.has_draw and state.drawable) or not self.fits.plays(sum(hands), arms):
                return self.otherwise(state, move)
            moves = ONLY_PASS
        elif len(moves) > LONGEST_KEPT:
            return self.otherwise(state, move)
        after = State()
        after._rare = rare
        after._top = state._top
        after._hands = hands
        after._root = root
        after._arms = arms
        after._notes = state._notes
        after._scores = state._scores
        after._turn = turn
        after._last_player = last_player
        after._drawn = ()
        after._optional = False
        after._result = None
        after._events = events
        after._match = state._match
        after._move = move
        after._moves = moves
        after._previous = state
        after._ply = state._ply + 1
        return after
