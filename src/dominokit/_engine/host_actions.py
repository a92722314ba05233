"""What a host can do beside the legal moves: resign for a seat, give a deal, or end a round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._values.checks import MAX_POINTS, MAX_SEATS, blaming, listed, whole
from .._values.copies import mask_with_copies, minus, total
from .._values.errors import IllegalMoveError, SetupError
from .._values.events import Resigned, Tallied
from .._values.hand import tiles_in
from .._values.messages import message
from .._values.moves import END_ROUND, NEXT_ROUND, PASS, RESIGN, Call, Move, Play
from .._values.tiles import Tile
from .apply import apply, cleared, ended, finish_round, make_move
from .as_dealt import as_dealt, is_untouched
from .build_position import twin
from .new_game import check_named_tiles, checked_hands, named_tiles
from .refusals import checked_seat, find_legal, refusal
from .set_out import checked_set_out
from .state import Start, State, Step, Tally, not_a_state
from .table import Table
from .table_base import CLOSED, MOVING
from .thaw_freeze import freeze, thaw
from .variant import Variant, blame


def resign(state: State, seat: int) -> State:
    """End the match at once, on or off turn. Of the other sides, the best placed wins.

    Sides that tie share the win. A round in play stops unscored, with the reason ``"resigned"``.
    It is saved and undone like a move, and :attr:`State.move` is ``Call("resign", seat)``.

    >>> state = dk.resign(dk.new_game(dk.variants.block(), 3, scores=[90, 20, 40]), 0)
    >>> state.winners, state.result.reason
    ((2,), 'resigned')

    :raises IllegalMoveError: if the match is over, or has no such seat or no other side.
    """
    if type(state) is not State:
        raise not_a_state(state)
    seat = checked_seat(state, seat)
    if state.is_over:
        raise IllegalMoveError(message("the match is over"), code="match_over")
    rivals = {
        other: total for other, total in enumerate(state.scores) if other not in state.side(seat)
    }
    if not rivals:
        raise IllegalMoveError(message("there is no other side to resign to"))
    best = min(rivals.values()) if state.lowest_wins else max(rivals.values())
    winners = tuple(other for other, total in rivals.items() if total == best)
    table = thaw(state, CLOSED)
    table._events, table._ending = (Resigned(seat),), ("resigned", winners)
    table._change(winners=winners, interruption=None)
    if table._result is None:
        finish_round(state.variant, table)
    return freeze(table, state._match, state, Call(RESIGN, seat), ())


def next_round(
    state: State,
    *,
    hands: Iterable[Iterable[Tile | str | Sequence[int]]] | None = None,
    boneyard: Iterable[Tile | str | Sequence[int]] = (),
    leader: int | None = None,
    played: Iterable[Play | str] = (),
    marked: Iterable[int] = (),
) -> State:
    """Start the next round with these tiles or this leader, given as for :func:`new_game`.

    It counts as the move ``next``, and :func:`dumps` saves what it was given. Without ``leader``,
    the rules say who leads.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=["6-6", "3-2"], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-6"))
    >>> print(dk.next_round(state, hands=["5-5 1-0", "4-2"]).hands[0])
    1-0 5-5

    :raises IllegalMoveError: if the round is not over, or the match is.
    :raises SetupError: if the tiles cannot be dealt so.
    """
    if type(state) is not State:
        raise not_a_state(state)
    return with_deal(state, NEXT_ROUND, hands, boneyard, leader, played, marked)


def with_deal(
    state: State,
    move: Move,
    hands: object = None,
    boneyard: object = (),
    leader: object = None,
    played: object = (),
    marked: object = (),
) -> State:
    """The state after a move that deals, with those tiles: ``next``, or one that deals again."""
    move, setup, is_next = find_legal(state, move), state.setup, state.result is not None
    round = state.round + is_next
    if leader is None:
        leader = state.turn if is_next else state.leader
    with blaming("leader"):
        seat = whole(leader, "leader", 0, state.players - 1)
    set_out = checked_set_out(played, marked, setup, round)
    tiles = named_tiles(hands, boneyard, setup, round, set_out)
    given = Start(seat, *tiles, state.scores, round, set_out=set_out, move=move)
    if (after := make_move(state, move, given))._move is not given:
        raise IllegalMoveError(f"{move} does not have the round dealt again")
    return after


def end_round(
    state: State,
    *,
    hands: Iterable[Iterable[Tile | str | Sequence[int]]],
    last_player: int | None = None,
    points: Iterable[int] | None = None,
) -> State:
    """End the round with these tiles left, and score it by the rules. It is for a score sheet.

    A seat with no tiles went out. Otherwise, or if ``last_player`` still has some, it is a block.
    The round's own deal and layout are dropped. It is saved and undone like a move, and
    :attr:`State.move` is ``Call("end_round")``; see :doc:`/building/positions`.

    >>> state = dk.end_round(dk.new_game(dk.variants.block(), 2), hands=["", "6-4 1-0"])
    >>> state.result.winners, state.scores
    ((0,), (11, 0))

    :param last_player: The seat that played the last tile. Some games need it after a block.
    :param points: By seat, what was scored in play or for the last tile. Give a side's points for
        one of its seats, or the same for each.
    :raises IllegalMoveError: if the round is over.
    :raises SetupError: for tiles that cannot be left so, and in a game of tricks.
    """
    if type(state) is not State:
        raise not_a_state(state)
    if state.result is not None:
        raise refusal(state, END_ROUND)
    tally = _checked_tally(state, hands, last_player, points)
    table = cleared(state, state.round, state.leader)
    if is_untouched(state):  # Nobody had those tiles, so undo what the rules made of them.
        dealt = as_dealt(state)
        table._turn, table._scores = dealt.leader or 0, dealt.scores
        table._change(leader=table._turn)
    table._hands = tuple(map(mask_with_copies, tally.hands))
    rest = minus(state.setup.tiles._mask, total([*table._hands, table.layout.tiles._mask]))
    # Counting it as a redeal has a view's history start afresh.
    redeals = state._shared.redeals + 1
    table._change(stock=tuple([tile._index for tile in tiles_in(rest)]), redeals=redeals)
    table._move, table._events, table._last_player = END_ROUND, (Tallied(),), tally.last_player
    if tally.last_player is not None:
        table._turn = tally.last_player
        table._ending = None if tally.hands[tally.last_player] else ("out", None)
    try:
        _score_in_play(table, state.variant, tally.points)
        table._phase = CLOSED
        return ended(table, state._match, state, tally)
    except Exception as error:
        blame(state.variant, error)


def _checked_tally(state: State, hands: object, last_player: object, points: object) -> Tally:
    setup = state.setup
    if setup.tricks:
        raise SetupError("a game of tricks is not scored from the tiles that are left")
    with blaming("hands"):
        left = checked_hands(hands, setup)
        check_named_tiles(sum(left, ()), setup, state.round)
    with blaming("last_player"):
        out = [seat for seat, hand in enumerate(left) if not hand]
        if last_player is not None:
            out = [whole(last_player, "last_player", 0, state.players - 1)]
        elif len({state.side(seat) for seat in out}) > 1:
            raise SetupError(f"seats {tuple(out)} have no tiles; name the last as last_player")
    with blaming("points"):
        given = [0] * state.players if points is None else listed(points, "points", MAX_SEATS)
        if len(given) != state.players:
            raise SetupError(f"points must have one number for each of {state.players} seats")
        made = tuple(whole(each, "each of points", -MAX_POINTS, MAX_POINTS) for each in given)
        for side in setup.sides:
            if len({made[seat] for seat in side} - {0}) > 1:
                raise SetupError(
                    f"seats {side} are partners; give their points together, for one or for each"
                )
    return Tally(left, out[0] if out else None, made)


def _score_in_play(table: Table, variant: Variant, points: tuple[int, ...]) -> None:
    """Credit each side with its points, and end the match if that would have ended it at once."""
    table._phase, table._actor = MOVING, variant
    for side in table.sides:
        seat = max(side, key=lambda seat: abs(points[seat]))
        table.score(points[seat], seat, reason=message("points in play"))
    if any(points):
        # Rules look for such an end after each move, so try a pass on a copy.
        trial = twin(table, Table())
        trial._move = PASS
        variant.carry_out(trial, PASS)
        if trial._shared.winners and trial._scores == table._scores:
            table._ending = trial._ending
            table._change(winners=trial._shared.winners)


def again(state: State, step: Step) -> State:
    """The state after a step from a record or a pickle: a move, or one of the actions above."""
    if isinstance(step, Start):
        return make_move(state, find_legal(state, step.move), step)
    if isinstance(step, Tally):
        return end_round(state, **step._asdict())
    if type(step) is Call and step.name == RESIGN and type(step.value) is int:
        return resign(state, step.value)
    return apply(state, step)
