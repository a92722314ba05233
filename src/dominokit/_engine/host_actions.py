"""What a host can do beside the legal moves: resign for a seat, or give the next deal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .._values.errors import IllegalMoveError, SetupError
from .._values.events.calls_and_turns import Resigned
from .._values.messages import message
from .._values.moves import NEXT_ROUND, RESIGN, Call
from .._values.tiles import Tile
from .apply import apply, deal_next, finish_round
from .new_game import named_tiles
from .refusals import checked_seat, find_legal
from .state import Start, State, Step, not_a_state
from .table_base import CLOSED
from .thaw_freeze import freeze, thaw
from .variant import blame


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
    hands: Iterable[Iterable[Tile | str | Sequence[int]]],
    boneyard: Iterable[Tile | str | Sequence[int]] = (),
) -> State:
    """Start the next round with these tiles, given as for :func:`new_game`, instead of a shuffle.

    It counts as the move ``next``, and :func:`dumps` saves the deal.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=["6-6", "3-2"], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-6"))
    >>> print(dk.next_round(state, hands=["5-5 1-0", "4-2"]).hands[0])
    1-0 5-5

    :raises IllegalMoveError: if the round is not over, or the match is.
    :raises SetupError: if the tiles cannot be dealt so.
    """
    if type(state) is not State:
        raise not_a_state(state)
    find_legal(state, NEXT_ROUND)
    if hands is None:
        raise SetupError("hands must be given; the move next deals at random", option="hands")
    round = state.round + 1
    given = Start(
        state.turn, *named_tiles(hands, boneyard, state.setup, round), state.scores, round
    )
    try:
        return deal_next(state, given)
    except Exception as error:
        blame(state.variant, error)


def again(state: State, step: Step) -> State:
    """The state after a step from a record or a pickle: a move, or one of the actions above."""
    if isinstance(step, Start):
        return next_round(state, hands=step.hands or (), boneyard=step.boneyard)
    if type(step) is Call and step.name == RESIGN and type(step.value) is int:
        return resign(state, step.value)
    return apply(state, step)
