"""From one state to the next: moves, blocks, and the start and end of a round."""

from __future__ import annotations

from .checks import MAX_SEATS
from .dealing import deal, root_of
from .errors import DominoError, RuleError
from .events import Dealt, Drew, Passed, RoundEnded
from .moves import NEXT_ROUND, PASS, Draw, Move, NextRound, Pass, Play
from .notes import NO_NOTES, Notes
from .refusals import ON_TURN, check_turn, find_legal
from .result import Result
from .setup import Setup
from .state import Match, State, not_a_state
from .table import CLOSED, DEALING, MOVING, SCORING, Table
from .variant import Variant

LAPS = 4
_PASSED = tuple((Passed(seat),) for seat in range(MAX_SEATS))


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that can be made, in a fixed order. Empty exactly when the match is over.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> [str(move) for move in dk.legal_moves(state)]
    ['1-1', '6-4']

    :raises DominoError: if ``state`` is not a state.
    """
    if type(state) is not State:
        raise not_a_state(state)
    return state._moves


def apply(state: State, move: Move, *, seat: int = ON_TURN) -> State:
    """The state after a move. ``state`` itself never changes.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> dk.apply(state, dk.Play(dk.Tile(6, 4), None, 4)).turn
    1

    :param seat: Who is asking to move. Pass it for moves that come from players: it is checked
        first, so that an error tells nobody what another hand holds.
    :raises IllegalMoveError: if the move is not one of :func:`legal_moves`, or it is not that
        seat's turn.
    :raises RuleError: if a rule fails.
    """
    if type(state) is not State:
        raise not_a_state(state)
    if seat is not ON_TURN:
        check_turn(state, seat)
    for legal in state._moves:
        if legal is move:
            return advance(state, legal)
    return advance(state, find_legal(state, move))


def advance(state: State, move: Move, kind: type[Table] = Table) -> State:
    """Make a move that is known to be one of the state's own."""
    match = state._match
    try:
        if type(move) is NextRound:
            return _next_round(state)
        table = kind()
        table._copy_from(state)
        table._begin(state, MOVING)
        _make(match.variant, table, move)
        # A forced pass was offered only because the look-ahead had found a way on.
        may_block = type(move) is not Pass or len(state._moves) > 1
        return _settle(table, match, state, may_block)
    except DominoError:
        raise
    except Exception as error:
        raise variant_failed(match.variant, error) from error


def variant_failed(variant: Variant, error: Exception) -> RuleError:
    return RuleError(f"{type(variant).__name__} failed: {type(error).__name__}: {error}")


def _make(variant: Variant, table: Table, move: Move) -> None:
    if type(move) is Play:
        table._lay(move)
    elif type(move) is Pass:
        table._events = _PASSED[table._turn]
    elif type(move) is not Draw:
        raise RuleError(f"{type(variant).__name__} listed {move!r}, which is no move in a round")
    variant.carry_out(table, move)
    if type(move) is Draw:
        first = table._events[0] if table._events else None
        if type(first) is not Drew or first.by_rule:
            raise RuleError(f"{type(variant).__name__} must begin a draw by drawing a tile")
        if table._again is None:
            return
    if table._ending is None:
        table._end_turn()


def _settle(table: Table, match: Match, previous: State | None, may_block: bool = True) -> State:
    """Find the next moves or end the round, and freeze the table."""
    variant = match.variant
    table._phase = CLOSED
    if table._ending is None:
        moves = tuple(variant.moves(table))
        if not moves:
            raise RuleError(f"{type(variant).__name__} listed no move; a stuck seat must pass")
        if not (type(moves[0]) is Pass and may_block and is_blocked(variant, table, moves)):
            return freeze(table, match, previous, moves)
        table._turn = (table._base or table)._turn
    _finish_round(variant, table)
    return freeze(table, match, previous, () if table._winners else (NEXT_ROUND,))


def is_blocked(variant: Variant, position: Table, moves: tuple[Move, ...]) -> bool:
    """Whether nothing but forced passes could follow. They are tried on discarded copies."""
    if len(moves) > 1 or type(moves[0]) is not Pass:
        return False
    ahead = position
    for _ in range(LAPS):
        lap_start = ahead
        for _ in position._hands:
            before, ahead = ahead, type(position)()
            ahead._copy_from(before)
            ahead._begin(before, MOVING)
            ahead._events = _PASSED[ahead._turn]
            variant.carry_out(ahead, PASS)
            ahead._end_turn()
            ahead._phase = CLOSED
            if ahead._top != position._top:
                return False
            for move in variant.moves(ahead):
                if type(move) is not Pass:
                    return False
        if ahead._arms is lap_start._arms and ahead._facts() == lap_start._facts():
            break  # The next lap would be the same.
    return True


def _finish_round(variant: Variant, table: Table) -> None:
    reason, winners = table._ending or ("blocked", None)
    if winners is None:
        winners = table._whole_sides(variant.round_winners(table, reason))
    seats = len(table._hands)
    table._result = Result(reason, winners, (0,) * seats)
    table._lead = (table._leader + table._setup.direction) % seats
    if not table._winners:
        table._phase = SCORING
        variant.finish_round(table, table._result)
        table._phase = CLOSED
    table._events += (RoundEnded(table._result),)
    table._turn = table._lead
    table._drawn = ()
    table._optional = table._skip = False


def freeze(table: Table, match: Match, previous: State | None, moves: tuple[Move, ...]) -> State:
    state = State()
    state._copy_from(table)
    state._match = match
    state._moves = moves
    state._winners = table._winners
    state._events = table._events
    state._previous = previous
    state._ply = 0 if previous is None else previous._ply + 1
    return state


def bare_table(
    setup: Setup, round: int, leader: int, scores: tuple[int, ...], notes: Notes
) -> Table:
    """A round's table as it is before the deal."""
    table = Table()
    table._setup = setup
    table._round = round
    table._leader = table._turn = leader
    table._scores = scores
    table._notes = notes
    table._root = root_of(setup, round)
    table._direction = setup.direction
    table._hands = table._stock = table._arms = table._drawn = ()
    table._top = 0
    table._last_player = table._result = None
    table._optional = table._skip = False
    table._begin(None, DEALING)
    return table


def start_round(table: Table, match: Match, previous: State | None) -> State:
    """Deal onto a bare table, and return the round's first state."""
    start = match.start if previous is None else None
    table._hands, table._stock = deal(table._setup, match.seed, table._round, start)
    return open_round(table, match, previous)


def open_round(table: Table, match: Match, previous: State | None) -> State:
    """The first state of a round that has been dealt."""
    match.variant.start_round(table)
    return _settle(table, match, previous)


def _next_round(state: State) -> State:
    kept = [note for note in state._notes._items if note.outlasts_round]
    notes = Notes(*kept) if kept else NO_NOTES
    table = bare_table(state._setup, state._round + 1, state._turn, state._scores, notes)
    table._events = (Dealt(table._round),)
    return start_round(table, state._match, state)
