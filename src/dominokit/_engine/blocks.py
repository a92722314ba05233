"""Finding out whether a round is blocked, as soon as it is.

When the seat on turn can only pass, ``is_blocked`` makes the passes that would follow on a copy of
the table, with every rule's hooks. A pass can change things: it may mark a train, say, which lets
the next seat play. The round is blocked if no seat ever gets a play or a draw.
"""

from collections.abc import Iterable

from .._values.events import PASSED
from .._values.moves import ONLY_PASS, PASS, Bound, Call, Draw, Move, Pass, Play
from .asks import all_decline
from .state import State
from .table import Table
from .table_base import CLOSED, MOVING, REDEAL
from .thaw_freeze import freeze, thaw

PROGRESS = (Play, Draw)  # The kinds of move that always keep a round going.


def was_foreseen(table: Table) -> bool:
    """Whether the table's move was a forced pass, which ``is_blocked`` has already looked beyond.

    It found a play or a draw further on, so there is no need to look again. But if the pass
    itself drew a tile, that was what it found, and nothing is known of what follows.
    """
    before = table._base
    if type(table._move) is not Pass or not isinstance(before, State):
        return False
    if len(before._moves) != 1 or before._shared.interruption:
        return False
    start = before._match.start
    return table._top == before._top or (start is not None and start.edition == 1)


def is_blocked(state: State) -> bool:
    """Whether nothing but forced passes could follow a new state. They are tried on a copy.

    A call that is only on offer, or the answer to an ask, does not keep a round going.
    """
    shared, match = state._shared, state._match
    if state._result is not None or shared.setup.tricks or shared.interruption is not None:
        return False
    if state._moves != ONLY_PASS:
        if state._moves and type(state._moves[0]) in PROGRESS:
            return False
        # Only the variant's own list says whether its calls are a duty: it is then a `Bound`.
        moves = match.variant.moves(thaw(state, CLOSED))
        if _keep_round_going(moves) or Call not in map(type, moves):
            return False
    seats = len(state._hands)
    table, lap_start = thaw(state, MOVING), state
    table._scores_read = False
    for passes in range(1, shared.setup.look_ahead * seats + 1):
        arms = table._arms
        table._phase, table._turn_end, table._events = MOVING, None, PASSED[table._turn]
        table._move = PASS
        match.variant.carry_out(table, PASS)
        if table._shared.interruption is not None and not all_decline(table, match.variant):
            return False
        if table._top != state._top or table._ending is REDEAL:
            return False
        table._end_turn()
        table._phase = CLOSED
        if (moves := match.list_moves(table)) is not ONLY_PASS and _keep_round_going(moves):
            return False
        if table._arms is not arms:  # The next pass has another `layout_before`.
            table._base = freeze(table, match, None, None, ())
        if passes % seats == 0:
            if _same_again(table, lap_start):
                break
            lap_start = freeze(table, match, None, None, ())
    return True


def _keep_round_going(moves: Iterable[Move]) -> bool:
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


def _same_again(table: Table, lap_start: State) -> bool:
    """Whether the next lap must repeat the last. Scores matter only if a rule looked at them."""
    return (
        table._arms is lap_start._arms
        and table._facts() == lap_start._facts()
        and (table._scores == lap_start._scores or not table._scores_read)
    )
