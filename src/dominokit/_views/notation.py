"""Moves as people type them."""

import re
from collections.abc import Iterable, Sequence

from .._engine.internals import (
    ON_TURN,
    check_turn,
    declared,
    find_legal,
    hides_calls,
    in_brief,
    not_a_state,
    refusal,
    round_history,
)
from .._engine.public import State, legal_moves
from .._values.checks import brief
from .._values.errors import IllegalMoveError, NotationError, SetupError
from .._values.events.calls_and_turns import Called
from .._values.messages import message
from .._values.moves import RESIGN, WORDS, Call, Move, Play
from .._values.tiles import Tile, read_halves, tidy
from .position_from_view import stand_in
from .view import View

# A tile's text is greedy, so a number here always follows a space, a bracket or an @.
_ARM = r"(?:@ ?)?([0-9]+|[a-z]+)"
_CALL = r"([^\W\d]+) ?(.*)"


def parse_move(
    state: State | View, text: str, *, seat: int = ON_TURN, names: Sequence[str] | None = None
) -> Move:
    """The legal move that a person means by ``text``; see :doc:`/reference/notation`.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "[4|6]"))
    >>> print(dk.parse_move(state, "2 6"), dk.parse_move(state, "6:2 LEFT"))
    6-2@0 6-2@0

    :param state: A state, or the view of the seat that typed.
    :param seat: Who typed it. As in :func:`apply`, it is checked before anything else.
    :param names: The players' names, if a button's label may hold one: "Play 6-4 on Ana's train".
    :raises NotationError: if the text is not a move, or could be several legal ones.
    :raises IllegalMoveError: if it is a move, but not a legal one.
    """
    if type(state) is View:
        viewer, state = state.seat, stand_in(state)
        check_turn(state, viewer)
    if type(state) is not State:
        raise not_a_state(state)
    if seat is not ON_TURN:
        check_turn(state, seat)
    plain = tidy(text)
    try:
        return _read_notation(state, text)
    except (NotationError, IllegalMoveError):
        if not (meant := _read_label(state, plain, names)):
            raise
    return _read_notation(state, str(meant))


def _read_label(state: State, plain: str, names: Sequence[str] | None) -> Move | None:
    """The move whose button says ``plain``, in any built-in language. It may be illegal."""
    if not any(map(str.isalpha, plain)):
        return None
    from ..words._typed import moves_labelled

    moves = moves_labelled(plain, state, names)
    legal = [move for move in moves if move in legal_moves(state)]
    if len(legal) > 1:  # Two players have one name, or a train has branches.
        raise NotationError(
            message(
                "{text} could be several moves; choose from {choices}",
                text=brief(plain),
                choices=in_brief(legal),
            )
        )
    return next(iter(legal + moves), None)


def _read_notation(state: State, text: str) -> Move:
    plain = tidy(text)
    if plain in WORDS:
        return find_legal(state, WORDS[plain])
    if (call := _find_call(state, plain, " ".join(text.split()))) is not None:
        return call
    written = read_halves(plain, state.setup.highest)
    named = written and re.fullmatch(_ARM, written[2])
    if written is None or (written[2] and not named):
        raise NotationError(_not_a_move(state, brief(text)))
    tile = Tile(written[0], written[1])
    arm = _arm_number(state, named[1], tile) if named else None
    return _find_play(state, tile, arm, leaves=written[1])


def _not_a_move(state: State, text: str) -> str:
    if Call in map(type, moves := legal_moves(state)):
        return message(
            "{text} is not a move; choose from {choices}", text=text, choices=in_brief(moves)
        )
    if state.setup.tricks:
        return message("{text} is not a move; write a tile like 6-4", text=text)
    return message(
        "{text} is not a move; write a tile and an arm like 6-4@1, or draw, pass or next", text=text
    )


def _find_call(state: State, plain: str, typed: str) -> Move | None:
    """The legal call that text means, or ``None`` if it names no call of this game."""
    if (found := re.fullmatch(_CALL, plain)) is None or found[1] in (*WORDS, RESIGN):
        return None
    name, rest = found.groups()
    alike = [move for move in legal_moves(state) if type(move) is Call and move.name == name]
    if not (alike or _may_have(state, name)):
        return None
    value = call_value(rest, alike, state.setup.highest)
    for call in sorted(alike, key=lambda call: str(call) != typed):  # Case may tell two apart.
        if value == (call.value.lower() if isinstance(call.value, str) else call.value):
            return call
    if alike and value is None:
        choices = in_brief(alike)
        raise NotationError(
            message("{call} needs more; choose from {choices}", call=name, choices=choices)
        )
    try:
        return find_legal(state, Call(name, value))
    except SetupError:
        return None


def call_value(text: str, alike: Iterable[Call], highest: int) -> int | str | Tile | None:
    """What follows a call's name. ``64`` is a tile if the calls ``alike`` take only tiles."""
    kinds = {type(call.value) for call in alike}
    if re.fullmatch(r"-?[0-9]+", text) and (Tile not in kinds or int in kinds):
        return int(text)
    if (halves := read_halves(text, highest)) is not None and not halves[2]:
        return Tile(halves[0], halves[1])
    return int(text) if re.fullmatch(r"-?[0-9]+", text) else text or None


def _may_have(state: State, name: str) -> bool:
    """Whether the game may have a call of that name, though none is legal now."""
    if hides_calls(state.variant):
        return True
    listed = declared(state.variant, "on_list_calls", state.setup)
    made = [event.call for event in round_history(state, None) if type(event) is Called]
    return any(call.name == name for call in (*made, *listed))


def _arm_number(state: State, word: str, tile: Tile) -> int:
    if word.isdigit():
        return int(word)
    arms = state.layout.arms
    if not arms and word in ("mine", "mexican"):
        return 0  # Which is refused as any arm is, because the table is empty.
    words = {"left": 0, "right": 1}
    if any(arm.owner is not None for arm in arms):
        names = {state.turn: "mine", None: "mexican"}
        fitting = {m.arm for m in legal_moves(state) if isinstance(m, Play) and m.tile is tile}
        # Of a train's branches, the word means the first that takes the tile.
        ranked = sorted(arms, key=lambda arm: (arm.number in fitting, -arm.number))
        words = {names[arm.owner]: arm.number for arm in ranked if arm.owner in names}
    if word not in words:
        if "mine" in words:
            hint = message("give its number or mexican or mine")
        elif "left" in words:
            hint = message("give its number or left or right")
        else:
            hint = message("give its number")
        raise NotationError(
            message("no arm is called {text} here; {hint}", text=brief(word), hint=hint)
        )
    return words[word]


def _find_play(state: State, tile: Tile, arm: int | None, leaves: int) -> Move:
    plays = [
        move
        for move in legal_moves(state)
        if isinstance(move, Play) and move.tile is tile and arm in (None, move.arm)
    ]
    if not plays:
        raise _most_helpful_refusal(state, tile, arm, leaves)
    if len({play.arm for play in plays}) > 1:
        choices = ", ".join(map(str, plays))
        raise NotationError(
            message(
                "the {tile} fits in more than one place; choose from {choices}",
                tile=tile,
                choices=choices,
            )
        )
    return max(plays, key=lambda play: play.leaves == leaves)


def _most_helpful_refusal(
    state: State, tile: Tile, arm: int | None, leaves: int
) -> IllegalMoveError:
    """The refusal of the play that was most likely meant."""
    arms = [each for each in state.layout.arms if arm in (None, each.number)]
    if not arms:
        return refusal(state, Play(tile, arm, tile.low))
    # Likeliest first: equal numbers join, on the seat's own train, in the order written.
    ways = [(each, half) for each in arms for half in (leaves, tile.pips - leaves)]
    ways.sort(key=lambda way: (way[0].end + way[1] != tile.pips, way[0].owner != state.turn))
    errors = [refusal(state, Play(tile, each.number, half)) for each, half in ways]
    # Where unequal numbers join, only the variant can tell which play fitted and was forbidden.
    error = next((error for error in errors if error.code == "forbidden"), errors[0])
    if error.code == "no_match" and len(arms) > 1:
        return IllegalMoveError(
            message("the {tile} does not join any open arm", tile=tile), code=error.code
        )
    return error
