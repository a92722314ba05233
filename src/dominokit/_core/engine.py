"""From one state to the next: moves, and the start and end of a round."""

from __future__ import annotations

from functools import lru_cache

from .blocks import is_blocked
from .copying import freeze, thaw
from .dealing import deal, root_of
from .errors import DominoError, RuleError
from .events import PASSED, Dealt, Drew, RoundEnded
from .moves import NEXT_ROUND, Draw, Move, Pass, Play
from .notes import NO_NOTES, Notes
from .plain import plain_move
from .refusals import ON_TURN, check_turn, find_legal
from .result import Result
from .setup import Setup
from .state import Match, State, not_a_state
from .table import CLOSED, DEALING, MOVING, SCORING, Table
from .variant import Variant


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
            break
    else:
        move = find_legal(state, move)
    plain = state._match.plain
    if plain is None or (after := plain_move(state, move, plain)) is None:
        return _by_the_rules(state, move)
    return after


def _by_the_rules(state: State, move: Move) -> State:
    """Make one of the state's own moves on a table, with the variant's help."""
    match = state._match
    try:
        if type(move) is Play:
            table = thaw(state, MOVING)
            table._lay(move)
            match.variant.carry_out(table, move)
            if table._ending is None:
                table._end_turn()
            return _settle(table, match, state, True)
        if state._after_pass is not None:
            table, moves = state._after_pass
            return freeze(table, match, state, moves)
        if state._result is not None:
            return _next_round(state)
        # A forced pass was offered only because the look-ahead had found a way on.
        may_block = type(move) is not Pass or len(state._moves) > 1
        table = _draw_or_pass(state, move)
        return _settle(table, match, state, may_block)
    except DominoError:
        raise
    except Exception as error:
        raise variant_failed(match.variant, error) from error


def variant_failed(variant: Variant, error: Exception) -> RuleError:
    """The error to raise for one that came out of a variant: it names the method, if it can."""
    where, trace = type(variant).__name__, error.__traceback__
    while trace is not None and trace.tb_frame.f_locals.get("self") is not variant:
        trace = trace.tb_next
    if trace is not None:
        where += f".{trace.tb_frame.f_code.co_name}"
    return RuleError(f"{where}: {type(error).__name__}: {error}")


def _draw_or_pass(state: State, move: Move) -> Table:
    table, variant = thaw(state, MOVING), state._match.variant
    if type(move) is Pass:
        table._events = PASSED[table._turn]
    elif type(move) is not Draw:
        raise RuleError(f"{type(variant).__name__} listed {move!r}, which is no move in a round")
    variant.carry_out(table, move)
    if type(move) is Draw:
        first = table._events[0] if table._events else None
        if type(first) is not Drew or first.by_rule:
            raise RuleError(f"{type(variant).__name__} must begin a draw by drawing a tile")
    if table._ending is None and (type(move) is Pass or table._again is not None):
        table._end_turn()
    return table


def _settle(table: Table, match: Match, previous: State | None, may_block: bool) -> State:
    """Find the next moves or end the round, and freeze the table."""
    variant = match.variant
    table._phase = CLOSED
    if table._ending is None:
        moves = tuple(variant.moves(table))
        if not moves:
            raise RuleError(f"{type(variant).__name__} listed no move; a stuck seat must pass")
        state = freeze(table, match, previous, moves)
        if not (type(moves[0]) is Pass and may_block and is_blocked(state)):
            return state
        table._turn = (table._base or table)._turn
    finish_round(variant, table)
    return freeze(table, match, previous, () if table._winners else (NEXT_ROUND,))


def finish_round(variant: Variant, table: Table) -> None:
    reason, winners = table._ending or ("blocked", None)
    if winners is None:
        winners = table._whole_sides(variant.round_winners(table, reason))
    seats = len(table._hands)
    table._result = _unscored(reason, winners, seats)
    table._lead = (table._leader + table._setup.direction) % seats
    if not table._winners:
        table._phase = SCORING
        variant.finish_round(table, table._result)
        table._phase = CLOSED
    table._events += (RoundEnded(table._result),)
    table._turn = table._lead
    table._drawn = ()
    table._optional = table._skip = False


@lru_cache(maxsize=256)
def _unscored(reason: str, winners: tuple[int, ...], seats: int) -> Result:
    return Result(reason, winners, (0,) * seats)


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
    table._begin(DEALING)
    return table


def open_round(table: Table, match: Match, previous: State | None) -> State:
    """The first state of a round that has been dealt."""
    match.variant.start_round(table)
    return _settle(table, match, previous, True)


def _next_round(state: State) -> State:
    kept = [note for note in state._notes._items if note.outlasts_round]
    notes = Notes(*kept) if kept else NO_NOTES
    table = bare_table(state._setup, state._round + 1, state._turn, state._scores, notes)
    table._events = (Dealt(table._round),)
    deal(table, state._match.seed, None)
    return open_round(table, state._match, state)
