"""Moves as people type them."""

import re

from .._engine.listing import legal_moves
from .._engine.refusals import ON_TURN, check_turn, find_legal, refusal
from .._engine.state import State, not_a_state
from .._values.checks import brief
from .._values.errors import IllegalMoveError, NotationError
from .._values.moves import WORDS, Move, Play
from .._values.tiles import Tile, read_halves, tidy

# A tile's text is greedy, so a number here always follows a space, a bracket or an @.
_ARM = r"(?:@ ?)?([0-9]+|[a-z]+)"


def parse_move(state: State, text: str, *, seat: int = ON_TURN) -> Move:
    """The legal move that a person means by ``text``; see :doc:`/reference/notation`.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "[4|6]"))
    >>> print(dk.parse_move(state, "2 6"), dk.parse_move(state, "6:2 LEFT"))
    6-2@0 6-2@0

    :param seat: Who typed it. As in :func:`apply`, it is checked before anything else.
    :raises NotationError: if the text is not a move, or could be several legal ones.
    :raises IllegalMoveError: if it is a move, but not a legal one.
    """
    if type(state) is not State:
        raise not_a_state(state)
    if seat is not ON_TURN:
        check_turn(state, seat)
    plain = tidy(text)
    if plain in WORDS:
        return find_legal(state, WORDS[plain])
    written = read_halves(plain)
    named = written and re.fullmatch(_ARM, written[2])
    if written is None or (written[2] and not named):
        raise NotationError(
            f"{brief(text)} is not a move; write a tile and an arm like 6-4@1, "
            "or draw, pass or next"
        )
    tile = Tile(written[0], written[1])
    arm = _arm_number(state, named[1], tile) if named else None
    return _find_play(state, tile, arm, leaves=written[1])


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
        choices = " or ".join(["its number", *sorted(words)])
        raise NotationError(f"no arm is called {brief(word)} here; give {choices}")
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
        raise NotationError(f"the {tile} fits in more than one place; choose from {choices}")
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
        return IllegalMoveError(f"the {tile} does not join any open arm", code=error.code)
    return error
