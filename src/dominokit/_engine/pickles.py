"""States pickle as their first state and their moves: small, and with no recursion."""

from typing import Any

from .host_actions import again
from .position import Position
from .prepared_plays import prepared
from .state import State, Step, lineage


def reduced(state: State) -> tuple[object, ...]:
    first, *later = lineage(state)
    names = {*Position.__slots__, *State.__slots__} - {"__weakref__"}
    slots = {name: getattr(first, name) for name in sorted(names)}
    shared: dict[object, object] = {}  # So that the pickle holds each distinct move once.
    return _replay, (slots, [shared.setdefault(each._move, each._move) for each in later])


def _replay(first: dict[str, Any], moves: list[Step]) -> State:
    state = State()
    for name, value in first.items():
        setattr(state, name, value)
    state._moves = prepared(state._moves)
    for move in moves:
        state = again(state, move)
    return state
