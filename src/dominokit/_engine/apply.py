"""From one state to the next. This is the file to read first.

A move is made in four steps, in ``make_move``:

1. *Thaw* the state: copy its fields to a :class:`Table`, which can be changed.
2. Lay the tile, and let the variant carry out what follows, through the table's verbs.
3. ``conclude``: end the turn, unless a rule has asked other seats something.
4. ``settle``: list the next moves or end the round, and *freeze* the table into a new state.

Dealing a round ends with the same last two steps.
"""

from __future__ import annotations

from functools import lru_cache

from .._values.errors import RuleError
from .._values.events import PASSED, Dealt, Drew, RoundEnded
from .._values.events.basic import Event
from .._values.events.calls_and_turns import Called, Redealt
from .._values.moves import NEXT_ROUND, Call, Draw, Move, Pass, Play
from .._values.notes import NO_NOTES, Notes
from .._values.result import Result
from .asks import answer, go_on_asking
from .blocks import PROGRESS, is_blocked, was_foreseen
from .deal import bare_table, deal
from .legal_moves import moves_at
from .position import Position
from .refusals import ON_TURN, check_turn, find_legal
from .set_out import start_round
from .state import Match, Start, State, Step, not_a_state
from .table import Table
from .table_base import CLOSED, ENDS_TURN, MOVING, REDEAL, SCORING
from .thaw_freeze import freeze, thaw
from .variant import Variant, blame, optional

MAX_REDEALS = 1000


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
        return make_move(state, move)
    return after


def make_move(state: State, move: Move, given: Start | None = None) -> State:
    """The state after a move that is known to be legal. If it deals, ``given`` has the tiles."""
    match = state._match
    try:
        if state._result is not None:
            return _deal_next(state, given)
        table = thaw(state, MOVING)
        if type(move) is Play:
            move = table._lay(move)
            match.variant.carry_out(table, move)
        else:
            _carry_out_other(table, match.variant, move)
        conclude(table, match)
        if table._ending is REDEAL:
            lead_in = (*table._events, Redealt(table._shared.round, state._turn))
            return open_round(
                _dealt_again(table, match, lead_in, given), match, state, given or move
            )
        return settle(table, match, state, move)
    except Exception as error:
        blame(match.variant, error)


def _carry_out_other(table: Table, variant: Variant, move: Move) -> None:
    """Carry out a draw, a call or a pass."""
    table._move, seat = move, table._turn
    if table._shared.interruption is not None and isinstance(move, (Call, Pass)):
        answer(table, variant, move)
        return
    if type(move) is Pass:
        table._events = PASSED[seat]
    elif type(move) is Call:
        table._events = (Called(seat, move),)
    variant.carry_out(table, move)
    if type(move) is Draw:
        first = table._events[0] if table._events else None
        if type(first) is not Drew or first.by_rule:
            raise RuleError(f"{type(variant).__name__} must begin a draw by drawing a tile")


def conclude(table: Table, match: Match) -> None:
    """Once the variant has had its say: ask the next seat, or end the turn if the move does."""
    if table._shared.interruption is not None and go_on_asking(
        table, optional(match.variant, "after_ask")
    ):
        return
    if table._ending is None and (type(table._move) in ENDS_TURN or table._turn_end is not None):
        table._end_turn()


def settle(table: Table, match: Match, previous: State | None, step: Step | None) -> State:
    """Freeze the table into the state after ``previous``, with its moves or its round's result."""
    table._phase = CLOSED
    if table._ending is None:
        moves = tuple(moves_at(table, match))
        state = freeze(table, match, previous, step, moves)
        if type(moves[0]) in PROGRESS or was_foreseen(table) or not is_blocked(state):
            return state
        table._turn = (table._base or table)._mover  # Scoring rules see the last mover on turn.
    return ended(table, match, previous, step)


def ended(table: Table, match: Match, previous: State | None, step: Step | None) -> State:
    """The state in which the round is over."""
    finish_round(match.variant, table)
    return freeze(table, match, previous, step, () if table._shared.winners else (NEXT_ROUND,))


def blocked(before: State, after: State) -> State:
    """The end of the round, in place of a state that the shortcut has found to be blocked."""
    table = thaw(after, CLOSED)
    table._base, table._move, table._events = before, after.move, after._events
    table._turn = before._turn
    try:
        return ended(table, before._match, before, after._move)
    except Exception as error:
        blame(before.variant, error)


def finish_round(variant: Variant, table: Table) -> None:
    """Name the round's winners, score it, and give the turn to the next round's leader."""
    reason, winners = table._ending or ("blocked", None)
    if winners is None:
        winners = table._whole_sides(variant.round_winners(table, reason))
    seats = len(table._hands)
    table._result = _unscored(reason, winners, seats)
    table._lead = (table._shared.leader + table._shared.setup.direction) % seats
    if not table._shared.winners:
        table._phase = SCORING
        variant.finish_round(table, table._result)
        table._phase = CLOSED
    table._events += (RoundEnded(table._result),)
    table._turn = table._lead
    table._drawn = ()
    table._optional = False
    if table._shared.skip_pending or table._shared.to_skip:
        table._change(skip_pending=False, to_skip=())


@lru_cache(maxsize=256)
def _unscored(reason: str, winners: tuple[int, ...], seats: int) -> Result:
    return Result(reason, winners, (0,) * seats)


def open_round(
    table: Table, match: Match, previous: State | None, step: Step | None = None
) -> State:
    """The first state of a round that has been dealt. A misdeal leaves no trace."""
    for _ in range(MAX_REDEALS):
        lead_in, leader, scores = table._events, table._turn, table._scores
        start_round(table, match.variant)
        conclude(table, match)
        if table._ending is not REDEAL:
            return settle(table, match, previous, step)
        table._scores = scores
        table._change(leader=leader)
        table = _dealt_again(table, match, lead_in)
    raise RuleError(
        f"{match.variant.name} dealt {MAX_REDEALS:,} times, and a rule asked for a redeal each time"
    )


def _deal_next(state: State, given: Start | None) -> State:
    """The first state of the next round: with the ``given`` tiles, or else from the seed."""
    table = cleared(state, state._shared.round + 1, state._turn)
    table._events = (Dealt(table._shared.round),)
    deal(table, state._match.seed, given)
    return open_round(table, state._match, state, given or NEXT_ROUND)


def _dealt_again(
    old: Table, match: Match, lead_in: tuple[Event, ...], given: Start | None = None
) -> Table:
    """A table with a new deal for the same round, whose events start with ``lead_in``."""
    table = cleared(old, old._shared.round, old._shared.leader)
    table._events = lead_in
    deal(table, match.seed, given, old._shared.redeals + 1)
    return table


def cleared(old: Position, round: int, leader: int) -> Table:
    """A bare table with the scores, and the notes that outlast a round."""
    kept = [note for note in old._notes._items if note.outlasts_round]
    notes = Notes(*kept) if kept else NO_NOTES
    return bare_table(old._shared.setup, round, leader, old._scores, notes)
