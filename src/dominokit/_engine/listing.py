"""A state's legal moves."""

from .._values.moves import Move
from .fast.copying import thaw
from .state import State, not_a_state
from .table import CLOSED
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
    if state._rare.winners:
        return ()
    match = state._match
    owner, moves = match.long_list
    if owner != id(state):
        try:
            moves = tuple(match.variant.moves(thaw(state, CLOSED)))
        except Exception as error:
            blame(match.variant, error)
        match.long_list = id(state), moves
    return moves
