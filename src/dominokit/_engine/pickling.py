"""States pickle as their first state and their moves: small, and with no recursion."""

from typing import Any

from .._values.moves import Move
from .course import apply
from .position import Position
from .state import State, lineage


def reduced(state: State) -> tuple[object, ...]:
    first, *later = lineage(state)
    slots = {name: getattr(first, name) for name in Position.__slots__ + State.__slots__}
    shared: dict[object, object] = {}  # So that the pickle holds each distinct move once.
    return _replay, (slots, [shared.setdefault(each._move, each._move) for each in later])


def _replay(first: dict[str, Any], moves: list[Move]) -> State:
    state = State()
    for name, value in first.items():
        setattr(state, name, value)
    for move in moves:
        state = apply(state, move)
    return state
