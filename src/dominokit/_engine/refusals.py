"""Why a move is not legal."""

from __future__ import annotations

from typing import Any

from .._values.checks import brief, plural, whole
from .._values.errors import DominoError, IllegalMoveError, RuleError
from .._values.moves import Move, NextRound, Play
from .._values.tiles import Tile
from .fast.copying import thaw
from .listing import legal_moves
from .state import State
from .table import CLOSED
from .variant import blame


class _OnTurn:
    def __repr__(self) -> str:
        return "..."


# The default for `seat=`. It is not None, so that a spectator's `seat=None` is refused.
ON_TURN: Any = _OnTurn()


def check_turn(state: State, seat: object) -> None:
    """Refuse a seat that may not move, on public facts alone."""
    if seat is None:
        raise IllegalMoveError("a spectator cannot move", code="bad_seat")
    try:
        number = whole(seat, "seat", 0, state.players - 1)
    except DominoError as error:
        raise IllegalMoveError(str(error), code="bad_seat") from None
    if number != state._turn and not state.is_over:
        reason = f"it is seat {state._turn}'s turn, not seat {number}'s"
        raise IllegalMoveError(reason, code="not_your_turn")


def find_legal(state: State, move: Move) -> Move:
    """The state's own move that equals ``move``."""
    if isinstance(move, Move):
        for legal in legal_moves(state):
            if legal == move:
                return legal
    raise refusal(state, move)


def refusal(state: State, move: Move) -> IllegalMoveError:
    """The error for a move that is not legal."""
    if (found := _general_refusal(state, move)) is not None:
        return IllegalMoveError(found[1], code=found[0])
    name = type(state.variant).__name__
    try:
        error = state.variant.explain(thaw(state, CLOSED), move)
    except Exception as failure:
        blame(state.variant, failure)
    if error is None:
        return IllegalMoveError(f"the rules do not allow {move} now")
    if not isinstance(error, IllegalMoveError):
        raise RuleError(f"{name}.explain must return an IllegalMoveError or None")
    return error


def _general_refusal(state: State, move: object) -> tuple[str, str] | None:
    """The code and the reason, where they are the same in every game."""
    if state.is_over:
        return "match_over", "the match is over"
    if (flaw := _flaw(move)) is not None:
        return "not_a_move", f"{brief(move)} is not a move; {flaw}"
    if state._result is not None:
        return "round_over", "the round is over, so the only move is next"
    if type(move) is NextRound:
        return "round_not_over", "the round is not over yet"
    if type(move) is not Play:
        return None
    if not state._hands[state._turn] >> move.tile._index & 1:
        return "not_in_hand", f"you do not hold the {move.tile}"
    arms = len(state._arms)
    if state._root is None:
        if move.arm is not None:
            return "no_such_arm", f"the table is empty, so there is no arm; play {move.tile}"
    elif move.arm is None or not 0 <= move.arm < arms:
        wrong = (
            "a play must name its arm" if move.arm is None else f"there is no arm {brief(move.arm)}"
        )
        return "no_such_arm", f"{wrong}; the table has {plural(arms, 'arm')}, numbered from 0"
    return None


def _flaw(move: object) -> str | None:
    """What would make a move of something that no game could take for one."""
    if isinstance(move, str):
        return "parse_move reads text"
    if type(move) not in Move.__args__:
        return "take one from legal_moves"
    if type(move) is not Play:
        return None
    if not isinstance(move.tile, Tile):
        return "its tile must be a Tile"
    if not isinstance(move.arm, int | None):
        return "its arm must be an int, or None for the opening tile"
    if not isinstance(move.leaves, int) or move.leaves not in move.tile:
        return "it must leave one of its tile's halves"
    if move.arm is None and move.leaves != move.tile.low:
        return "a play with no arm opens the round, and leaves its low half"
    return None
