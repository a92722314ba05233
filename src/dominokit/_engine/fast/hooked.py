"""The short way through an ordinary play, draw or pass, in a game whose rules have a say in it.

It does what ``course.py`` and the rule set would do between them, in one function, since calls
and second copies are most of what such a move costs. As soon as the hooks have done anything out
of the ordinary, it hands the table over to the long way.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, cast

import attrs

from ..._values.events import PASSED
from ..._values.layout import Arm
from ..._values.moves import ONLY_PASS, PASS, Draw, Move, Pass, Play
from ..._values.tiles import BITS
from ..state import Match, State
from ..table import Table
from ..workings import CLOSED, MOVING, Host, laid, not_a_score
from .copying import LONGEST_KEPT, freeze

Hook = Callable[..., Any]


@attrs.define(kw_only=True, eq=False)
class Hooked:
    """All that the engine needs to know of a rule set. It must not refer to the rule set itself."""

    host: Host
    score_play: Callable[[Table, Play], None] | None
    after_play: tuple[Hook, ...]
    after_pass: tuple[Hook, ...]  # With those of `after_move` behind them.
    after_move: tuple[Hook, ...]
    draw: Callable[[Table], None]
    """Carries out the move ``draw``, with all its hooks but ``after_move``."""
    goes_out: Callable[[Table], bool] | None
    moves: Callable[[Table, int, tuple[Arm, ...], bool], tuple[Move, ...]]
    """The moves in an open round, for that hand and those arms, on a turn that may be optional."""
    # The long way's own steps, which lie above this package.
    go_on: Callable[[Table, State, Move], State]
    is_blocked: Callable[[State], bool]
    ended: Callable[[Table, Match, State, Move], State]

    def after(self, state: State, move: Move, is_trial: bool = False) -> State | None:
        """The state after a move, or ``None`` if it must go the long way from the start.

        A trial never goes the long way.
        """
        rare = state._rare
        if state._root is None or rare.interruption or rare.shown:
            return None
        seat, kind = state._turn, type(move)
        if kind is Pass and (after := getattr(state, "_ahead", None)) is not None:
            state._ahead, after._previous = None, state
            return cast(State, after)
        table = Table()
        if type(move) is Play:
            number, index = move.arm or 0, move.tile._index
            _, table._events, placed = laid(seat, number, index, move.leaves, rare.setup.crosswise)
            hands = [*state._hands]
            hands[seat] ^= BITS[index]
            table._hands = tuple(hands)
            arms = [*state._arms]
            arm = arms[number]
            longer = arms[number] = Arm()
            longer._stem = arm._stem
            longer._end = move.leaves
            longer._marked = arm._marked
            longer._last = placed
            longer._before = arm
            table._arms = tuple(arms)
            table._last_player = seat
        elif kind is Pass or kind is Draw:
            table._events = PASSED[seat] if kind is Pass else ()
            table._hands = state._hands
            table._arms = state._arms
            table._last_player = state._last_player
        else:
            return None
        table._rare = rare
        table._top = state._top
        table._root = state._root
        table._notes = state._notes
        table._scores = state._scores
        table._turn = seat
        table._drawn = state._drawn
        table._optional = state._optional
        table._base = state
        table._move = move
        table._phase = MOVING
        table._host = self.host
        table._result = table._actor = table._again = table._ending = None

        if kind is Draw:
            self.draw(table)
        elif self.score_play is not None and type(move) is Play:
            self.score_play(table, move)
        try:
            for table._actor in self.after_play if kind is Play else ():
                if (answer := table._actor(table, move)) is not None and type(answer) is int:
                    raise not_a_score(answer)
            for table._actor in self.after_pass if kind is Pass else self.after_move:
                if (answer := table._actor(table)) is not None and type(answer) is int:
                    raise not_a_score(answer)
        except Exception as error:
            raise self.host.blame(table._actor, error) from error
        rare = table._rare
        if (
            kind is Play
            and rare.interruption is None
            and (not table._hands[seat] if self.goes_out is None else self.goes_out(table))
        ):
            table._ending = table._ending or ("out", None)
        if table._ending is not None or rare.interruption is not None:
            return None if is_trial else self.go_on(table, state, move)

        if table._again is not None or (rare.skip_pending and kind is not Draw):
            table._end_turn()
        elif kind is not Draw:
            table._turn = (seat + rare.direction) % rare.setup.players
            table._drawn = ()
            table._optional = False
        table._phase = CLOSED
        moves = self.moves(table, table._hands[table._turn], table._arms, table._optional)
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
        if type(moves) is not tuple or len(moves) > LONGEST_KEPT:
            after = freeze(table, state._match, state, move, tuple(moves))
        if type(moves[0]) is Play or type(moves[0]) is Draw:
            return after
        is_forced = kind is Pass and len(state._moves) == 1
        if is_forced or self._passes_lead_on(after) or not self.is_blocked(after):
            return after
        table._turn = seat
        return self.ended(table, state._match, state, move)

    def _passes_lead_on(self, state: State) -> bool:
        """Whether a forced pass or two lead to a play or a draw, as they mostly do.

        The states that they make are kept until the passes are played. Until then they have no
        ``previous``, so that no state refers to itself.
        """
        for _ in range(min(2, len(state._hands))):
            if state._moves != ONLY_PASS or (after := self.after(state, PASS, True)) is None:
                return False
            state._ahead, after._previous = after, None
            state = after
            if state._moves and type(state._moves[0]) in (Play, Draw):
                return True
        return False
