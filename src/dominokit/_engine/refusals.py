"""The error for a move that is not legal.

Reasons that hold in every game, such as a tile that is not in the hand, are found here. For the
rest the variant is asked to ``explain``. Nothing here decides what is legal.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._values.checks import brief, whole
from .._values.errors import DominoError, IllegalMoveError, RuleError
from .._values.messages import OneOf, counted, message
from .._values.moves import RESIGN, Call, Move, NextRound, Play
from .._values.tiles import Tile
from .asks import answers_to
from .legal_moves import legal_moves
from .state import State
from .table_base import CLOSED
from .thaw_freeze import thaw
from .variant import blame


class _OnTurn:
    def __repr__(self) -> str:
        return "..."


# The default for `seat=`. It is not None, so that a spectator's `seat=None` is refused.
ON_TURN: Any = _OnTurn()


def checked_seat(state: State, seat: object) -> int:
    if seat is None:
        raise IllegalMoveError(message("a spectator cannot move"), code="bad_seat")
    try:
        return whole(seat, "seat", 0, state.players - 1)
    except DominoError as error:
        raise IllegalMoveError(str(error), code="bad_seat") from None


def check_turn(state: State, seat: object) -> None:
    """Refuse a seat that may not move, on public facts alone."""
    if (number := checked_seat(state, seat)) != state._turn and not state.is_over:
        reason = message(
            "it is {seat}'s turn, not {other_seat}'s", seat=state._turn, other_seat=number
        )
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
        return IllegalMoveError(message("the rules do not allow {move} now", move=str(move)))
    if not isinstance(error, IllegalMoveError):
        raise RuleError(f"{name}.explain must return an IllegalMoveError or None")
    return error


def _general_refusal(state: State, move: object) -> tuple[str, str] | None:
    """The code and the reason, where they are the same in every game."""
    if state.is_over:
        return "match_over", message("the match is over")
    if (flaw := _flaw(move)) is not None:
        return "not_a_move", f"{brief(move)} is not a move; {flaw}"
    if state._result is not None:
        return "round_over", message("the round is over, so the only move is next")
    if type(move) is NextRound:
        return "round_not_over", message("the round is not over yet")
    if type(move) is Call and (found := _call_refusal(state, move)) is not None:
        return found
    if (held := state._shared.interruption) is not None:
        answers = answers_to(held.asks[0])
        names = OneOf(dict.fromkeys(call.name for call in answers if type(call) is Call))
        if not names:
            return "must_answer", message("you can only pass now")
        if held.asks[0].required:
            return "must_answer", message("you must call {calls}", calls=names)
        return "must_answer", message("you may only call {calls}, or pass", calls=names)
    return _play_refusal(state, move) if type(move) is Play else None


def _call_refusal(state: State, call: Call) -> tuple[str, str] | None:
    """Why a call is refused although others of its name are legal."""
    if call.name == RESIGN:
        return "not_a_move", "resigning is not a move; use dominokit.resign"
    alike = [move for move in legal_moves(state) if type(move) is Call and move.name == call.name]
    if not alike:
        return None
    if type(call.value) is Tile and call.value not in state.hands[state._turn]:
        return "not_in_hand", message("you do not hold the {tile}", tile=call.value)
    return "cannot_call", message(
        "you cannot call {call} now; choose from {choices}", call=str(call), choices=in_brief(alike)
    )


def in_brief(moves: Sequence[Move]) -> str:
    """Some moves as text, without the middle of a long list."""
    texts = list(map(str, moves))
    return ", ".join(texts if len(texts) <= 10 else [*texts[:3], "...", *texts[-3:]])


def _play_refusal(state: State, play: Play) -> tuple[str, str] | None:
    tile, arms = play.tile, len(state._arms)
    if not state._hands[state._turn] >> tile._index & 1:
        return "not_in_hand", message("you do not hold the {tile}", tile=tile)
    if state._root is None:
        if play.arm is None:
            return None
        if state._shared.setup.tricks:
            return "no_such_arm", message("this game has no arms; play {tile}", tile=tile)
        return "no_such_arm", message(
            "the table is empty, so there is no arm; play {tile}", tile=tile
        )
    if play.arm is None:
        return "no_such_arm", counted(
            "a play must name its arm; the table has {count} arm, numbered from 0",
            "a play must name its arm; the table has {count} arms, numbered from 0",
            count=arms,
            tile=tile,
        )
    if play.arm not in range(arms):
        return "no_such_arm", counted(
            "there is no arm {number}; the table has {count} arm, numbered from 0",
            "there is no arm {number}; the table has {count} arms, numbered from 0",
            count=arms,
            number=brief(play.arm),
            tile=tile,
            arm=play.arm,
        )
    return None


def _flaw(move: object) -> str | None:
    """What is wrong with something that would be no move in any game, or ``None``."""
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
