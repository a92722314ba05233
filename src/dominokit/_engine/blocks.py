"""Finding out whether a round is blocked."""

from .._values.events import PASSED
from .._values.moves import PASS, Pass
from .fast.copying import freeze, thaw
from .state import State
from .table import CLOSED, MOVING, Table

LAPS = 4


def is_blocked(state: State) -> bool:
    """Whether nothing but forced passes could follow a new state. They are tried on a copy."""
    if len(state._moves) != 1 or type(state._moves[0]) is not Pass:
        return False
    match, seats = state._match, len(state._hands)
    table, lap_start = thaw(state, MOVING), state
    table._scores_read = False
    for passes in range(1, LAPS * seats + 1):
        arms = table._arms
        table._phase, table._again, table._events = MOVING, None, PASSED[table._turn]
        match.variant.carry_out(table, PASS)
        if table._top != state._top:
            return False
        table._end_turn()
        table._phase = CLOSED
        for move in match.variant.moves(table):
            if type(move) is not Pass:
                return False
        if table._arms is not arms:  # The next pass has another `layout_before`.
            table._base = freeze(table, match, None, None, ())
        if passes % seats == 0:
            if _same_again(table, lap_start):
                break
            lap_start = freeze(table, match, None, None, ())
    return True


def _same_again(table: Table, lap_start: State) -> bool:
    """Whether the next lap must repeat the last. Scores matter only if a rule looked at them."""
    return (
        table._arms is lap_start._arms
        and table._facts() == lap_start._facts()
        and (table._scores == lap_start._scores or not table._scores_read)
    )
