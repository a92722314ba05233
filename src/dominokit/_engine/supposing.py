"""Putting a question to the rules about a state that is changed by hand, with no move."""

from __future__ import annotations

from collections.abc import Sequence

from .._values.result import Result
from .course import finish_round
from .fast.copying import thaw
from .position import Position
from .state import State
from .workings import CLOSED


def result_of(state: State, hands: Sequence[int], out: int | None) -> Result:
    """How the rules score a state's round with those hands. They must not read the layout."""
    table = thaw(state, CLOSED)
    table._hands = tuple(hands)
    if out is not None:
        table._turn, table._ending = out, ("out", None)
    finish_round(state.variant, table)
    assert table._result is not None
    return table._result


def with_scores(state: State, scores: tuple[int, ...]) -> Position:
    table = thaw(state, CLOSED)
    table._scores = scores
    return table
