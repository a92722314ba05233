"""A state's legal moves.

They are listed when the state is made, and it keeps them. A very long list is not kept, and is
worked out again here when it is wanted.
"""

from collections.abc import Sequence

from .._values.checks import brief
from .._values.errors import RuleError
from .._values.moves import RESIGN, Bound, Call, Draw, Move, Pass, Play
from .asks import answers_to
from .state import Match, State, not_a_state
from .table import Table
from .table_base import CLOSED
from .thaw_freeze import thaw
from .variant import blame


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves that can be made, in a fixed order. Empty exactly when the match is over.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> [str(move) for move in dk.legal_moves(state)]
    ['1-1', '6-4']

    :raises DominoError: if ``state`` is not a state.
    """
    if type(state) is not State:
        raise not_a_state(state)
    return state._moves or _not_kept(state)


def _not_kept(state: State) -> tuple[Move, ...]:
    """The moves of a state that keeps none: the match is over, or the list is a long one."""
    if state._shared.winners:
        return ()
    match = state._match
    owner, moves = match.long_list
    if owner != id(state):
        try:
            moves = tuple(moves_at(thaw(state, CLOSED), match))
        except Exception as error:
            blame(match.variant, error)
        match.long_list = id(state), moves
    return moves


def moves_at(table: Table, match: Match) -> Sequence[Move]:
    """The moves of a round in play: the answers to an ask, or else those that the variant lists."""
    if (held := table._shared.interruption) is not None:
        return answers_to(held.asks[0])
    moves = match.list_moves(table)
    return moves if match.is_trusted else _checked(moves, type(match.variant).__name__)


def _checked(given: Sequence[Move], owner: str) -> Sequence[Move]:
    """The moves that a user's own variant listed, if they are moves. ``owner`` is its name."""
    moves = given if type(given) is Bound else tuple(given)
    if not moves:
        raise RuleError(f"{owner} listed no move; a stuck seat must pass")
    for move in moves:
        if type(move) not in (Play, Draw, Pass, Call) or (
            type(move) is Call and move.name == RESIGN
        ):
            raise RuleError(f"{owner} listed {brief(move)}, which is no move in a round")
    return moves
