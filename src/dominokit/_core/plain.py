"""The short way through a move in which no rule has a say.

In a *plain* game, once the round is open, every play that joins is legal, and a play or a pass
does nothing but hand the turn on. Such a move needs no table. The new arm and the new state are
filled in here, not by their usual helpers, since each call would add a few percent to a round.
"""

from __future__ import annotations

from .events import PASSED
from .fits import Plain
from .layout import Arm
from .moves import ONLY_PASS, Move, Pass, Play
from .state import State
from .table import laid
from .tiles import BITS


def plain_move(state: State, move: Move, game: Plain) -> State | None:
    """The state after a move of a plain game, or ``None`` if the rules must be asked."""
    seat = state._turn
    hands = state._hands
    root = state._root
    arms = state._arms
    if type(move) is Play:
        tile = move.tile
        masks = list(hands)
        masks[seat] ^= BITS[tile._index]
        if not masks[seat] or state._skip:
            return None
        number = move.arm
        events, placed = laid(seat, number, tile._index, move.leaves, state._setup.crosswise)
        if number is None:
            root, arms = tile, game.first_arms.get(tile._index, ())
        else:
            ends = list(arms)
            arm = ends[number]
            longer = ends[number] = Arm()
            longer._stem = arm._stem
            longer._end = move.leaves
            longer._marked = arm._marked
            longer._last = placed
            longer._before = arm
            arms = tuple(ends)
        hands = tuple(masks)
        last_player: int | None = seat
    elif type(move) is Pass and not state._skip:
        events = PASSED[seat]
        last_player = state._last_player
    else:
        return None
    turn = (seat + state._direction) % len(hands)
    moves: tuple[Move, ...] = game.fits.plays(hands[turn], arms)
    if not moves:
        if (game.has_draw and state.drawable) or not game.fits.plays(sum(hands), arms):
            return None  # A draw, a block, or an opening whose arms are not known yet.
        moves = ONLY_PASS
    after = State()
    after._setup = state._setup
    after._round = state._round
    after._leader = state._leader
    after._stock = state._stock
    after._top = state._top
    after._hands = hands
    after._root = root
    after._arms = arms
    after._notes = state._notes
    after._scores = state._scores
    after._turn = turn
    after._direction = state._direction
    after._last_player = last_player
    after._drawn = after._winners = ()
    after._optional = after._skip = False
    after._result = after._after_pass = None
    after._events = events
    after._match = state._match
    after._moves = moves
    after._previous = state
    after._ply = state._ply + 1
    return after
