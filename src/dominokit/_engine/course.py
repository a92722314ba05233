"""From one state to the next: moves, and the start and end of a round."""

from __future__ import annotations

from functools import lru_cache

from .._values.errors import RuleError
from .._values.events import PASSED, Dealt, Drew, RoundEnded
from .._values.moves import NEXT_ROUND, Draw, Move, Pass, Play
from .._values.notes import NO_NOTES, Notes
from .._values.result import Result
from .blocks import is_blocked
from .dealing import bare_table, deal
from .fast.copying import freeze, thaw
from .refusals import ON_TURN, check_turn, find_legal
from .state import Match, State, not_a_state
from .table import CLOSED, MOVING, SCORING, Table
from .variant import Variant, blame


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
    shortcut = state._match.shortcut
    if shortcut is None or (after := shortcut(state, move)) is None:
        return _by_the_rules(state, move)
    return after


def _by_the_rules(state: State, move: Move) -> State:
    """Make one of the state's own moves on a table, with the variant's help."""
    match = state._match
    try:
        if type(move) is Play:
            table = thaw(state, MOVING)
            move = table._lay(move)
            match.variant.carry_out(table, move)
            if table._ending is None:
                table._end_turn()
            return _settle(table, match, state, move, True)
        if state._result is not None:
            return _next_round(state)
        # A forced pass was offered only because the look-ahead had found a way on.
        may_block = type(move) is not Pass or len(state._moves) != 1
        return _settle(_draw_or_pass(state, move), match, state, move, may_block)
    except Exception as error:
        blame(match.variant, error)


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


def _settle(
    table: Table, match: Match, previous: State | None, move: Move | None, may_block: bool
) -> State:
    """Find the next moves or end the round, and freeze the table."""
    variant = match.variant
    table._phase = CLOSED
    if table._ending is None:
        moves = tuple(variant.moves(table))
        if not moves:
            raise RuleError(f"{type(variant).__name__} listed no move; a stuck seat must pass")
        state = freeze(table, match, previous, move, moves)
        if not (type(moves[0]) is Pass and may_block and is_blocked(state)):
            return state
        table._turn = (table._base or table)._turn
    finish_round(variant, table)
    return freeze(table, match, previous, move, () if table._rare.winners else (NEXT_ROUND,))


def finish_round(variant: Variant, table: Table) -> None:
    reason, winners = table._ending or ("blocked", None)
    if winners is None:
        winners = table._whole_sides(variant.round_winners(table, reason))
    seats = len(table._hands)
    table._result = _unscored(reason, winners, seats)
    table._lead = (table._rare.leader + table._rare.setup.direction) % seats
    if not table._rare.winners:
        table._phase = SCORING
        variant.finish_round(table, table._result)
        table._phase = CLOSED
    table._events += (RoundEnded(table._result),)
    table._turn = table._lead
    table._drawn = ()
    table._optional = False
    if table._rare.skip_pending:
        table._change(skip_pending=False)


@lru_cache(maxsize=256)
def _unscored(reason: str, winners: tuple[int, ...], seats: int) -> Result:
    return Result(reason, winners, (0,) * seats)


def open_round(table: Table, match: Match, previous: State | None) -> State:
    """The first state of a round that has been dealt."""
    match.variant.start_round(table)
    return _settle(table, match, previous, previous and NEXT_ROUND, True)


def _next_round(state: State) -> State:
    kept = [note for note in state._notes._items if note.outlasts_round]
    notes = Notes(*kept) if kept else NO_NOTES
    table = bare_table(state._rare.setup, state._rare.round + 1, state._turn, state._scores, notes)
    table._events = (Dealt(table._rare.round),)
    deal(table, state._match.seed, None)
    return open_round(table, state._match, state)
