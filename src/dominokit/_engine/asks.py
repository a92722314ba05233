"""Interruptions: putting a move on hold while seats answer, and taking it up again."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from .._values.errors import RuleError
from .._values.events import Asked
from .table import Table
from .table_base import REDEAL

MAX_EMPTY_ASKS = 1000


def begin_answer(table: Table) -> None:
    """Take the seat on turn off the ask. Verbs now add to what the interrupted move has said."""
    held = table._shared.interruption
    assert held is not None
    ask, *later = held.asks
    asks = (Asked(ask.seats[1:], ask.calls), *later)
    table._change(interruption=attrs.evolve(held, asks=asks))
    table._again, table._ending = held.turn_end, held.ending


def go_on_asking(table: Table, after_ask: Callable[[Table], None] | None) -> bool:
    """Give the turn to the next seat that must answer, or else back, and say which."""
    for _ in range(MAX_EMPTY_ASKS):
        held = table._shared.interruption
        assert held is not None
        is_done = not held.asks or table._ending is REDEAL or table._shared.winners
        if not is_done and held.asks[0].seats:
            held = attrs.evolve(held, turn_end=table._again, ending=table._ending)
            table._change(interruption=held)
            table._turn, table._again, table._ending = held.asks[0].seats[0], None, None
            return True
        table._turn, table._move = held.seat, held.move
        if is_done:
            table._change(interruption=None)
            return False
        if after_ask is not None:
            after_ask(table)
        held = table._shared.interruption or held
        table._change(interruption=attrs.evolve(held, asks=held.asks[1:]))
    raise RuleError("ask() is given no seat, again and again, so the move never ends")
