"""The one shortcut: an ordinary move in a *plain* game, made without asking the rule set.

A game is plain if none of its rules has a hook that runs during a move, as in Block and Draw.
There, every play that joins is legal, and a play or a pass only hands the turn on. Anything else,
such as going out, is left to ``apply.py``. The new arm and the new state are filled in here, not by
their usual helpers, since each call would add a few percent to a round.
"""

from __future__ import annotations

from collections.abc import Callable

import attrs

from .._values.events import PASSED
from .._values.layout import Arm
from .._values.moves import ONLY_DRAW, ONLY_PASS, Draw, Move, Pass, Play
from .._values.tiles import BITS
from .apply import blocked
from .matching_table import MatchingTable
from .position import Position
from .state import State
from .table_base import MOVING
from .thaw_freeze import LONGEST_KEPT, freeze, thaw


@attrs.define(kw_only=True, eq=False, repr=False)
class Shortcut:
    """All that the engine needs to know of a plain game."""

    matching: MatchingTable
    has_draw: bool
    draw_count: Callable[[Position], int] | None
    """The draw's hook if it is a stock rule's, under which a stuck seat draws while it can."""
    first_arms: dict[tuple[int, int], tuple[Arm, ...]] = attrs.Factory(dict)
    """The arms that an opening tile gets, by its index and the number of seats. The rule set
    fills this in as tiles open rounds, if they are sure to get the same arms every time."""

    def after(self, state: State, move: Move) -> State | None:
        """The state after a legal move, or ``None`` if the move must be made the general way."""
        seat = state._turn
        hands = state._hands
        root = state._root
        arms = state._arms
        shared = state._shared
        if shared.skip_pending or shared.to_skip or shared.interruption or shared.shown:
            return None
        if shared.setup.copies:  # The masks below are changed as if each tile had one bit.
            return None
        if type(move) is Play:
            tile, number = move.tile, move.arm
            bit = BITS[tile._index]
            if hands[seat] == bit:
                return None
            if number is None:
                root = tile
                if not (arms := self.first_arms.get((tile._index, len(hands)), ())):
                    return None
            else:
                arm = arms[number]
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
            events = move._events[seat]
            last_player: int | None = seat
        elif type(move) is Pass and arms:
            events = PASSED[seat]
            last_player = state._last_player
        else:
            return self._after_draw(state, move) if type(move) is Draw and arms else None

        turn = (seat + shared.direction) % len(hands)
        moves: tuple[Move, ...] = self.matching.plays(hands[turn], arms)
        if not moves:
            moves = ONLY_DRAW if self.has_draw and state.drawable else ONLY_PASS
            if moves is ONLY_DRAW and not (self.draw_count and hands[turn]):
                return None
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
        if moves is ONLY_PASS and type(move) is Play and not self.matching.plays(sum(hands), arms):
            return blocked(state, after)
        return after

    def _after_draw(self, state: State, move: Draw) -> State | None:
        if self.draw_count is None:
            return None
        table, seat = thaw(state, MOVING), state._turn
        table.draw(seat, self.draw_count(state))
        hands = table._hands
        moves: tuple[Move, ...] = self.matching.plays(hands[seat], state._arms)
        if not moves:
            if not table.drawable or len(hands) == 1 or 0 in hands:
                return None  # There may be nobody who can draw, and so a block.
            moves = ONLY_DRAW if self.draw_count(table) else ONLY_PASS
        return freeze(table, state._match, state, move, moves)
