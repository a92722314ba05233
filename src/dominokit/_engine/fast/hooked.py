"""The short way through an ordinary play, draw or pass, in a game whose rules have a say in it.

It does what ``course.py`` and the rule set would do between them, in one function, since calls
and second copies are most of what such a move costs. As soon as the hooks have done anything out
of the ordinary, it hands the table over to the long way.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from ..._values.events import PASSED
from ..._values.layout import Arm
from ..._values.moves import ONLY_DRAW, ONLY_PASS, PASS, Draw, Move, Pass, Play
from ..._values.tiles import BITS
from ..state import Match, State
from ..table import Table
from ..workings import CLOSED, MOVING, Host, laid, not_a_score
from .copying import LONGEST_KEPT, freeze
from .fits import Fits

Hook = Callable[..., Any]
_OUT = ("out", None)


@attrs.define(kw_only=True, eq=False, repr=False)
class Hooked:
    """All that the engine needs to know of a rule set. It must not refer to the rule set itself."""

    host: Host
    fits: Fits
    score_play: Callable[[Table, Play], None] | None
    after_play: tuple[Hook, ...]
    after_pass: tuple[Hook, ...]
    after_move: tuple[Hook, ...]
    draw: Callable[[Table], None]
    """Carries out the move ``draw``, with all its hooks but ``after_move``."""
    always_draws: bool
    """Whether one of any two stuck seats that hold tiles will draw, while there are any left."""
    goes_out: Callable[[Table], bool] | None
    moves: Callable[[Table, int, tuple[Arm, ...], bool], tuple[Move, ...]]
    """The moves in an open round, for that hand and those arms, on a turn that may be optional."""
    # The long way's own steps, which lie above this package.
    act: Callable[[Table, tuple[Hook, ...]], None]
    go_on: Callable[[Table, State, Move], State]
    was_foreseen: Callable[[State, Table], bool]
    is_blocked: Callable[[State], bool]
    ended: Callable[[Table, Match, State, Move], State]

    def after(self, state: State, move: Move, is_trial: bool = False) -> Any:
        """The state after a move, or ``None`` if it must go the long way from the start.

        The answer to a trial is only whether a play or a draw plainly follows.
        """
        rare = state._rare
        if (state._root is None and type(move) is not Play) or rare.interruption or rare.shown:
            return None
        table = Table()
        table._rare = rare
        table._top = state._top
        table._root = state._root
        table._notes = state._notes
        table._scores = state._scores
        table._turn = seat = state._turn
        table._drawn = state._drawn
        table._optional = state._optional
        table._base = state
        table._move = move
        table._phase = MOVING
        table._host = self.host
        table._result = table._actor = table._again = table._ending = None

        if type(move) is Play:
            number, index = move.arm, move.tile._index
            hands = [*state._hands]
            hands[seat] ^= (bit := BITS[index])
            table._hands = tuple(hands)
            if number is not None:
                table._events = move._events[seat]
                arms = [*state._arms]
                arm = arms[number]
                longer = arms[number] = Arm()
                longer._stem = arm._stem
                longer._end = move.leaves
                longer._marked = arm._marked
                longer._last = move._placed[rare.setup.crosswise]
                longer._before = arm
                longer._mask = arm._mask | bit
                table._arms = tuple(arms)
            elif first_arms := self.fits.first_arms.get((index, len(hands))):
                table._events = laid(seat, None, index, move.leaves, False)[1]
                table._root, table._arms = move.tile, first_arms
            else:
                return None
            table._last_player = seat
            if self.score_play is not None:
                self.score_play(table, move)
            try:
                for hook in self.after_play:
                    table._actor = hook
                    if (answer := hook(table, move)) is not None and type(answer) is int:
                        raise not_a_score(answer)
            except Exception as error:
                raise self.host.blame(hook, error) from error
            if self.after_move:
                self.act(table, self.after_move)
            if self.goes_out is not None or not table._hands[seat]:
                self._go_out(table)
            ends_turn = True
        else:
            table._hands = state._hands
            table._arms = state._arms
            table._last_player = state._last_player
            if ends_turn := type(move) is Pass:
                table._events = PASSED[seat]
                self.act(table, self.after_pass + self.after_move)
            elif type(move) is Draw:
                table._events = ()
                self.draw(table)
                if self.after_move:
                    self.act(table, self.after_move)
            else:
                return None

        rare = table._rare
        if table._ending is not None or rare.interruption is not None:
            if table._ending is _OUT and not is_trial:
                table._phase = CLOSED
                return self.ended(table, state._match, state, move)
            return not is_trial and self.go_on(table, state, move)
        if table._again is not None or (rare.skip_pending and ends_turn):
            table._end_turn()
        elif ends_turn:
            table._turn = (seat + rare.direction) % rare.setup.players
            table._drawn = ()
            table._optional = False
        table._phase = CLOSED
        moves = self.moves(table, table._hands[table._turn], table._arms, table._optional)
        if is_trial:
            return type(moves[0]) is Play or type(moves[0]) is Draw

        after = State()
        after._rare = table._rare
        after._top = table._top
        after._hands = table._hands
        after._root = table._root
        after._arms = table._arms
        after._notes = table._notes
        after._scores = table._scores
        after._turn = table._turn
        after._last_player = table._last_player
        after._drawn = table._drawn
        after._optional = table._optional
        after._result = None
        after._events = table._events
        after._match = state._match
        after._move = move
        after._moves = moves
        after._previous = state
        after._ply = state._ply + 1
        if type(moves[0]) is Play and len(moves) <= LONGEST_KEPT:
            return after
        return self._unless_blocked(table, after, moves)

    def _go_out(self, table: Table) -> None:
        if table._rare.interruption is None and (self.goes_out is None or self.goes_out(table)):
            table._ending = table._ending or _OUT

    def _unless_blocked(self, table: Table, after: State, moves: tuple[Move, ...]) -> State:
        """The new state, or else the end of the round if nothing but passes could follow."""
        state, move, hands = after._previous, table._move, after._hands
        assert state is not None
        assert move is not None
        if moves is ONLY_DRAW:
            return after
        if moves is ONLY_PASS:
            will_draw = self.always_draws and after.drawable and all(hands) and len(hands) > 1
            if will_draw or self.was_foreseen(state, table) or self.after(after, PASS, True):
                return after
        else:
            after = freeze(table, state._match, state, move, tuple(moves))
        if self.was_foreseen(state, table) or not self.is_blocked(after):
            return after
        table._turn = state._turn
        return self.ended(table, state._match, state, move)
