"""Finding out whether a round is blocked."""

from collections.abc import Iterable

from .._values.events import PASSED
from .._values.moves import ONLY_PASS, PASS, Bound, Call, Draw, Move, Pass, Play
from .asks import MAX_EMPTY_ASKS, begin_answer, go_on_asking
from .state import Match, State
from .table import Table
from .table_base import CLOSED, MOVING, REDEAL
from .thaw_freeze import freeze, thaw
from .variant import optional


def was_foreseen(state: State, table: Table) -> bool:
    """Whether a table follows from a forced pass, beyond which the look-ahead has found a way on.

    If the pass itself drew a tile, that was the way on, and nothing is known of what follows.
    """
    if type(table._move) is not Pass or len(state._moves) != 1 or state._shared.interruption:
        return False
    start = state._match.start
    return table._top == state._top or (start is not None and start.edition == 1)


def is_blocked(state: State) -> bool:
    """Whether nothing but forced passes could follow a new state. They are tried on a copy.

    A call that is only on offer, or the answer to an ask, does not keep a round going.
    """
    shared, match = state._shared, state._match
    if state._result is not None or shared.setup.tricks or shared.interruption is not None:
        return False
    if state._moves != ONLY_PASS:
        if state._moves and type(state._moves[0]) in (Play, Draw):
            return False
        moves = match.variant.moves(thaw(state, CLOSED))  # Only this list can say it is a duty.
        if _lead_on(moves) or Call not in map(type, moves):
            return False
    seats = len(state._hands)
    table, lap_start = thaw(state, MOVING), state
    table._scores_read = False
    for passes in range(1, shared.setup.look_ahead * seats + 1):
        arms = table._arms
        table._phase, table._again, table._events = MOVING, None, PASSED[table._turn]
        table._move = PASS
        match.variant.carry_out(table, PASS)
        if table._shared.interruption is not None and not _all_decline(table, match):
            return False
        if table._top != state._top or table._ending is REDEAL:
            return False
        table._end_turn()
        table._phase = CLOSED
        if (moves := match.variant.moves(table)) is not ONLY_PASS and _lead_on(moves):
            return False
        if table._arms is not arms:  # The next pass has another `layout_before`.
            table._base = freeze(table, match, None, None, ())
        if passes % seats == 0:
            if _same_again(table, lap_start):
                break
            lap_start = freeze(table, match, None, None, ())
    return True


def _lead_on(moves: Iterable[Move]) -> bool:
    """Whether these moves keep a round going: a play, a draw, or calls that are a duty."""
    calls = passes = False
    for move in moves:
        if type(move) is Call:
            calls = True
        elif type(move) is Pass:
            passes = True
        else:
            return True
    return calls and (not passes or type(moves) is Bound)


def _all_decline(table: Table, match: Match) -> bool:
    """Pass for every seat that is asked, and say whether that came to an end."""
    for _ in range(MAX_EMPTY_ASKS):
        if not go_on_asking(table, optional(match.variant, "after_ask")):
            return True
        begin_answer(table)
    return False


def _same_again(table: Table, lap_start: State) -> bool:
    """Whether the next lap must repeat the last. Scores matter only if a rule looked at them."""
    return (
        table._arms is lap_start._arms
        and table._facts() == lap_start._facts()
        and (table._scores == lap_start._scores or not table._scores_read)
    )
