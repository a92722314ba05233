"""The short way through a move in which no rule has a say.

In a *plain* game, once the round is open, every play that joins is legal, and a play or a pass
does nothing but hand the turn on. Other games of stock rules have *quiet* plays, of which the same
is true. Such a move needs no table. The new arm and the new state are filled in here, not by their
usual helpers, since each call would add a few percent to a round.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import attrs

from .._values.events import PASSED
from .._values.events.plays import Drew
from .._values.layout import Arm
from .._values.moves import ONLY_DRAW, ONLY_PASS, Draw, Move, Pass, Play
from .._values.tiles import BITS, Tile
from .matching_table import Fits
from .position import Position
from .state import State
from .table_base import CLOSED, laid
from .thaw_freeze import LONGEST_KEPT, freeze, thaw


@attrs.define(kw_only=True, eq=False, repr=False)
class Shortcut:
    """All that the engine needs to know of a game whose plays are all plain, or partly quiet."""

    fits: Fits
    has_draw: bool
    draw_count: Callable[[Position], int] | None
    """The draw's hook, if it is a stock rule's and no rule acts on a draw."""
    blocked: Callable[[State, State], State]
    """Ends the round as blocked, given a move's states before and after."""

    def after(self, state: State, move: Move) -> State | None:
        """The state after a move, which is left to ``otherwise`` if the rules must be asked."""
        seat = state._turn
        hands = state._hands
        root = state._root
        arms = state._arms
        shared = state._shared
        if shared.skip_pending or shared.interruption or shared.shown:
            return None
        turn = (seat + shared.direction) % len(hands)
        if type(move) is Play:
            tile, number = move.tile, move.arm
            bit = BITS[tile._index]
            if hands[seat] == bit:
                return None
            if number is None:
                root = tile
                arms = self.fits.first_arms.get((tile._index, len(hands)), ())
                if not arms:
                    return None
                events = laid(seat, None, tile._index, move.leaves, False)[1]
            else:
                arm = arms[number]
                events = move._events[seat]
                ends = [*arms]
                longer = ends[number] = Arm()
                longer._stem = arm._stem
                longer._end = move.leaves
                longer._marked = arm._marked
                longer._last = move._placed[shared.setup.crosswise]
                longer._before = arm
                longer._mask = arm._mask | bit
                arms = tuple(ends)
            masks = [*hands]
            masks[seat] ^= bit
            hands = tuple(masks)
            last_player: int | None = seat
        elif type(move) is Pass and arms:
            events = PASSED[seat]
            last_player = state._last_player
        elif type(move) is Draw and root is not None:
            return self._after_draw(state, move, root)
        else:
            return None

        moves: tuple[Move, ...] = self.fits.plays(hands[turn], arms)
        if not moves:
            if self.has_draw and state.drawable:
                if not (self.draw_count and hands[turn]):
                    return None
                moves = ONLY_DRAW
            else:
                moves = ONLY_PASS
        elif len(moves) > LONGEST_KEPT:
            return None
        after = State()
        after._shared = shared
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
        if moves is ONLY_PASS and type(move) is Play and not self.fits.plays(sum(hands), arms):
            return self.blocked(state, after)
        return after

    def _after_draw(self, state: State, move: Draw, root: Tile) -> State | None:
        seat = state._turn
        if self.draw_count is None:
            return None
        table, left = thaw(state, CLOSED), state.drawable
        count = min(self.draw_count(state), left)
        table._events = _drew(seat, table._take(seat, count, True))
        hands = table._hands
        moves: tuple[Move, ...] = self.fits.plays(hands[seat], state._arms)
        if not moves:
            if left == count or len(hands) == 1 or not all(hands):
                return None  # There may be nobody who can draw, and so a block.
            moves = ONLY_DRAW if self.draw_count(table) else ONLY_PASS
        return freeze(table, state._match, state, move, moves)


@lru_cache(maxsize=2048)
def _drew(seat: int, tiles: tuple[Tile, ...]) -> tuple[Drew]:
    return (Drew(seat, len(tiles), tiles, False),)
