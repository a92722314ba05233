"""Putting a move on hold while other seats answer ``Table.ask``, and taking it up again.

The move waits in an :class:`Interruption`, with the asks that are still open. Each answer is a move
of its own. After the last one, the seat that was interrupted is on turn again, and its turn ends as
it would have.
"""

from __future__ import annotations

from collections.abc import Callable

import attrs

from .._values.errors import RuleError
from .._values.events import Answered, Asked, Called, Passed
from .._values.moves import ONLY_PASS, PASS, Call, Move, Pass
from .table import Table
from .table_base import REDEAL
from .variant import Variant, optional

MAX_EMPTY_ASKS = 1000
Answers = tuple[tuple[int, Call | Pass | None], ...]


def answers_to(ask: Asked) -> tuple[Move, ...]:
    """The legal moves of the first seat that is asked."""
    calls = ask.choices[0] if ask.choices else ask.calls
    # A position that is made from a view has no choices for the other seats.
    return calls if ask.required and calls else calls + ONLY_PASS


def answer(table: Table, variant: Variant, move: Call | Pass) -> None:
    """Carry out the answer of the seat on turn. Sealed answers wait, and go with the last one."""
    held = table._shared.interruption
    assert held is not None
    sealed = held.asks[0].sealed
    table._events = (Answered(table._turn, move),) if sealed else ()
    for seat, made in begin_answer(table, move):
        table._turn, table._move = seat, made
        if type(made) is not Call:
            table._events += (Passed(seat, asked=True, sealed=sealed),)
            continue
        table._events += (Called(seat, made, sealed=sealed),)
        if not (sealed and _is_cut_short(table)):
            variant.carry_out(table, made)


def begin_answer(table: Table, move: Call | Pass | None) -> Answers:
    """Take the seat on turn off the ask, and return the answers that are now to be made known.

    It also restores how the interrupted move was going to end the turn or the round, so that the
    verbs used on this answer add to that.
    """
    held = table._shared.interruption
    assert held is not None
    ask, *later = held.asks
    rest = attrs.evolve(ask, seats=ask.seats[1:], choices=ask.choices[1:])
    answers = (*held.answers, (table._turn, move))
    waiting, known = (answers, ()) if rest.sealed and rest.seats else ((), answers)
    table._change(interruption=attrs.evolve(held, asks=(rest, *later), answers=waiting))
    table._turn_end, table._ending = held.turn_end, held.ending
    return known


def _is_cut_short(table: Table) -> bool:
    """Whether a verb has asked for a new deal or ended the match, which drops all the asks."""
    return table._ending is REDEAL or bool(table._shared.winners)


def go_on_asking(table: Table, after_ask: Callable[[Table], None] | None) -> bool:
    """Give the turn to the next seat that must answer, and return whether there is one.

    If there is none, the interrupted seat has the turn again. ``after_ask`` is called as each ask
    is finished, and may ask again.
    """
    for _ in range(MAX_EMPTY_ASKS):
        held = table._shared.interruption
        assert held is not None
        is_done = not held.asks or _is_cut_short(table)
        if not is_done and held.asks[0].seats:
            held = attrs.evolve(held, turn_end=table._turn_end, ending=table._ending)
            table._change(interruption=held)
            table._turn, table._turn_end, table._ending = held.asks[0].seats[0], None, None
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


def all_decline(table: Table, variant: Variant, from_end: int = 0) -> bool:
    """Pass for every seat that is asked, and say whether that came to an end.

    A seat that may not pass gives its last answer, or the one that far ``from_end``.
    """
    for _ in range(MAX_EMPTY_ASKS):
        if not go_on_asking(table, optional(variant, "after_ask")):
            return True
        assert table._shared.interruption is not None
        answers = answers_to(table._shared.interruption.asks[0])
        call = answers[~from_end % len(answers)]
        answer(table, variant, call if type(call) is Call and PASS not in answers else PASS)
    return False
