"""From a state to a table (``thaw``), and back (``freeze``).

Every move makes both copies. They name each field, since a loop is several times as slow. They
are two functions because Python speeds up a line that always sees objects of the same class.
"""

from __future__ import annotations

from .._values.moves import Move
from .state import Match, State, Step
from .table import Table

LONGEST_KEPT = 64
"""A state keeps no more moves than this, so that a match's memory follows its length alone."""


def thaw(state: State, phase: int) -> Table:
    """A working copy of a state."""
    table = Table()
    table._shared = state._shared
    table._top = state._top
    table._hands = state._hands
    table._root = state._root
    table._arms = state._arms
    table._notes = state._notes
    table._scores = state._scores
    table._turn = state._turn
    table._last_player = state._last_player
    table._drawn = state._drawn
    table._optional = state._optional
    table._result = state._result
    table._base = state
    table._phase = phase
    table._events = ()
    table._actor = state._match.variant
    table._move = table._hook_owner = table._turn_end = table._ending = None
    return table


def freeze(
    table: Table, match: Match, previous: State | None, move: Step | None, moves: tuple[Move, ...]
) -> State:
    """The state that a table has become."""
    state = State()
    state._shared = table._shared
    state._top = table._top
    state._hands = table._hands
    state._root = table._root
    state._arms = table._arms
    state._notes = table._notes
    state._scores = table._scores
    state._turn = table._turn
    state._last_player = table._last_player
    state._drawn = table._drawn
    state._optional = table._optional
    state._result = table._result
    state._events = table._events
    state._match = match
    state._move = move
    state._previous = previous
    state._ply = 0 if previous is None else previous._ply + 1
    if len(moves) > LONGEST_KEPT:
        match.long_list, moves = (id(state), moves), ()
    state._moves = moves
    return state
