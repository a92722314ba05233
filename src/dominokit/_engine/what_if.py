"""Asking the rules what would happen, without making a move.

The bots use this to score a round that they have played out by themselves, and the sampler to try a
guessed deal.
"""

from __future__ import annotations

from collections.abc import Sequence

from .._values.copies import plus
from .._values.events import Event
from .._values.moves import Play
from .._values.result import Result
from .apply import conclude, ended, finish_round, settle
from .legal_moves import legal_moves
from .position import Position
from .set_out import start_round
from .state import Match, State
from .table import Table
from .table_base import CLOSED, MOVING, REDEAL
from .thaw_freeze import freeze, thaw
from .variant import blame


def result_of(state: State, hands: Sequence[int], out: int | None) -> Result:
    """How the rules would score a state's round if it ended with those hands, as masks.

    ``out`` is the seat that went out, or ``None`` for a block. The layout is not brought up to
    date, so the scoring rules must not read it.
    """
    table = thaw(state, CLOSED)
    table._hands = tuple(hands)
    if out is not None:
        table._turn, table._ending = out, ("out", None)
    finish_round(state.variant, table)
    assert table._result is not None
    return table._result


def with_scores(state: State, scores: tuple[int, ...]) -> Position:
    """The position with other match totals."""
    table = thaw(state, CLOSED)
    table._scores = scores
    return table


def with_totals(state: State, scores: tuple[int, ...], round: int) -> State:
    """The state in another round of the match and with other totals. It has no ``previous``."""
    table = thaw(state, CLOSED)
    table._scores = scores
    table._change(round=round)
    return freeze(table, state._match, None, None, legal_moves(state))


def after_tricks(state: State, taken: Sequence[int]) -> State:
    """The end of a round of tricks in which each seat goes on to take the mask ``taken[seat]``.

    The rules are shown only the last tile being played, so they must score from the piles alone.
    """
    table, so_far = thaw(state, MOVING), state._shared.tricks or (0,) * len(taken)
    table._hands, table._move = (0,) * len(taken), legal_moves(state)[0]
    table._change(trick=(), trick_seats=(), tricks=tuple(map(plus, so_far, taken)))
    state.variant.carry_out(table, table._move)
    return ended(table, state._match, None, None)


def scores_after(state: State, play: Play) -> tuple[int, ...]:
    """The match totals once a legal play has been carried out, but before any round is scored."""
    table = thaw(state, MOVING)
    try:
        state.variant.carry_out(table, table._lay(play))
    except Exception as error:
        blame(state.variant, error)
    return table._scores


def scores_if_blocked(state: State) -> tuple[int, ...]:
    """The match totals, were the round to end in a block now."""
    table = thaw(state, CLOSED)
    finish_round(state.variant, table)
    return table._scores


def start(table: Table, match: Match) -> tuple[Event, ...] | None:
    """Start a round on a table that is being dealt. Returns its events, or ``None`` to redeal."""
    start_round(table, match.variant)
    conclude(table, match)
    return None if table._ending is REDEAL else table._events


def opened(table: Table, match: Match) -> State | None:
    """The first state of a round that is being dealt, or ``None`` if that is a misdeal."""
    return None if start(table, match) is None else settle(table, match, None, None)
