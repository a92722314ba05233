"""States pickle as their first state and their moves: small, and with no recursion."""

import copyreg
from typing import Any

from .engine import apply
from .events import move_behind
from .moves import Move
from .position import Position
from .state import State, lineage

_SLOTS = [slot for slot in Position.__slots__ + State.__slots__ if slot != "_after_pass"]


def moves_of(states: list[State]) -> list[Move]:
    """The moves that lead through a lineage of states."""
    return [move for state in states[1:] if (move := move_behind(state._events[0])) is not None]


def _reduce(state: State) -> tuple[Any, ...]:
    states = lineage(state)
    shared: dict[Move, Move] = {}  # So that the pickle holds each distinct move once.
    moves = [shared.setdefault(move, move) for move in moves_of(states)]
    return _replay, ({name: getattr(states[0], name) for name in _SLOTS}, moves)


def _replay(first: dict[str, object], moves: list[Move]) -> State:
    state = State()
    state._after_pass = None
    for name, value in first.items():
        setattr(state, name, value)
    for move in moves:
        state = apply(state, move)
    return state


copyreg.pickle(State, _reduce)
