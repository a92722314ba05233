"""Putting a move on hold while other seats answer ``Table.ask``, and taking it up again.

The move waits in an :class:`Interruption`, with the asks that are still open. Each answer is a move
of its own. After the last one, the seat that was interrupted is on turn again, and its turn ends as
it would have.
"""

from __future__ import annotations

from collections.abc import Callable

import attrs

from .._values.errors import RuleError
from .._values.events import Asked
from .table import Table
from .table_base import REDEAL

MAX_EMPTY_ASKS = 1000


def begin_answer(table: Table) -> None:
    """Take the seat on turn off the list of those who must answer.

    It also restores how the interrupted move was going to end the turn or the round, so that the
    verbs used on this answer add to that.
    """
    held = table._shared.interruption
    assert held is not None
    ask, *later = held.asks
    asks = (Asked(ask.seats[1:], ask.calls), *later)
    table._change(interruption=attrs.evolve(held, asks=asks))
    table._again, table._ending = held.turn_end, held.ending


def go_on_asking(table: Table, after_ask: Callable[[Table], None] | None) -> bool:
    """Give the turn to the next seat that must answer, and return whether there is one.

    If there is none, the interrupted seat has the turn again. ``after_ask`` is called as each ask
    is finished, and may ask again.
    """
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
