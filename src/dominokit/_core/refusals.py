"""Why a move is not legal."""

from __future__ import annotations

from typing import Any

from .checks import brief, plural, whole
from .errors import DominoError, IllegalMoveError, RuleError
from .moves import Move, NextRound, Play
from .state import State
from .table import CLOSED, Table
from .tiles import Tile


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
    if number != state._turn and state._moves:
        reason = f"it is seat {state._turn}'s turn, not seat {number}'s"
        raise IllegalMoveError(reason, code="not_your_turn")


def find_legal(state: State, move: Move) -> Move:
    """The state's own move that equals ``move``."""
    if isinstance(move, Move):
        for legal in state._moves:
            if legal == move:
                return legal
    raise refusal(state, move)


def refusal(state: State, move: Move) -> IllegalMoveError:
    """The error for a move that is not legal."""
    if (found := _general_refusal(state, move)) is not None:
        return IllegalMoveError(found[1], code=found[0])
    table = Table()
    table._copy_from(state)
    table._begin(None, CLOSED)
    name = type(state.variant).__name__
    try:
        error = state.variant.explain(table, move)
    except DominoError:
        raise
    except Exception as failure:
        raise RuleError(f"{name}.explain: {type(failure).__name__}: {failure}") from failure
    if error is None:
        return IllegalMoveError(f"the rules do not allow {move} now")
    if not isinstance(error, IllegalMoveError):
        raise RuleError(f"{name}.explain must return an IllegalMoveError or None")
    return error


def _general_refusal(state: State, move: object) -> tuple[str, str] | None:
    """The code and the reason, where they are the same in every game."""
    if not state._moves:
        return "match_over", "the match is over"
    if type(move) not in Move.__args__ or (type(move) is Play and not _well_formed(move)):
        hint = "; parse_move reads text" if isinstance(move, str) else ""
        return "not_a_move", f"{brief(move)} is not a move{hint}"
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


def _well_formed(play: Play) -> bool:
    if not isinstance(play.tile, Tile) or not isinstance(play.leaves, int):
        return False
    if play.arm is None:
        return play.leaves == play.tile.low
    return isinstance(play.arm, int) and play.leaves in play.tile
