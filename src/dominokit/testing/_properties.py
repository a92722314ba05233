"""The checks that ``check_variant`` makes of the rules themselves, and of saving and loading.

Each takes a state and a source of randomness, and returns a sentence on what is wrong, or ``None``.
"""

from __future__ import annotations

import json
import pickle
from collections.abc import Callable, Sequence
from random import Random

from .._engine.internals import Match, copy_of, moves_at
from .._engine.public import State, Table, apply, legal_moves
from .._formats.records import dumps, loads
from .._values.errors import IllegalMoveError
from .._values.events import EndedTurn, Redealt
from .._values.moves import DRAW, NEXT_ROUND, PASS, RESIGN, Call, Move, Play
from .._values.tiles import TILES
from .._views.notation import parse_move
from .._views.view import View, view

Check = Callable[[State, Random], str | None]

_MOST_CALLS = 2_000  # In one turn. Discarding the largest hand tile by tile takes 495.


def conservation(state: State, rng: Random) -> str | None:
    """Every tile of the set, and every copy of one, is in exactly one place."""
    layout, whole_set = state.layout, state.setup.tiles
    tiles = [tile for hand in (*state.hands, *state.piles) for tile in hand]
    tiles += [*state.boneyard, *state.trick]
    tiles += [placed.tile for arm in layout.arms for placed in arm.tiles]
    tiles += [] if layout.root is None else [layout.root]
    if sorted(tiles) == list(whole_set):
        return None
    wrong = [str(tile) for tile in TILES if tiles.count(tile) != whole_set.count(tile)]
    return f"these tiles are not in exactly one place: {' '.join(wrong)}"


def determinism(state: State, rng: Random) -> str | None:
    """Listing the moves again, or making a move twice, gives the same answer."""
    moves, match = legal_moves(state), Match(state.variant, "", None)
    if state.result is None and tuple(moves_at(copy_of(state, Table()), match)) != moves:
        return "the same position gave two lists of moves"
    for move in _some(moves, rng, 3):
        one, other = apply(state, move), apply(state, move)
        if one != other or one.events != other.events or hash(one) != hash(other):
            return f"{move} gave two different states"
    return None


def calls_run_out(state: State, rng: Random) -> str | None:
    """A seat cannot keep its turn for ever by making calls.

    Random play would soon end the turn by chance, so this looks for calls that keep it going.
    """
    mover, met = _mover(state), {state}
    for _ in range(_MOST_CALLS):
        moves = legal_moves(state)
        calls: list[Move] = [move for move in moves if type(move) is Call]
        may_decline = state.interruption is not None and PASS in moves
        for move in _some_of_each_kind(calls, rng, 3) + [PASS] * may_decline:
            after = apply(state, move)
            is_new_turn = {EndedTurn, Redealt} & set(map(type, after.events))
            if after.result is None and _mover(after) == mover and not is_new_turn:
                break
        else:
            return None
        if (state := after) in met:
            break
        met.add(state)
    return f"seat {mover}'s turn need never end, because calls such as {_last_call(state)} go on"


def legality(state: State, rng: Random) -> str | None:
    """``apply`` accepts every listed move, and refuses a sample of the others."""
    moves = legal_moves(state)
    if len(set(moves)) < len(moves):
        return "legal_moves lists a move twice"
    for move in moves:
        apply(state, move)
    for move in illegal_moves(state, rng, 30):
        if refusal(state, move) is None:
            return f"apply accepted {move}, which legal_moves does not list"
    return None


def notation(state: State, rng: Random) -> str | None:
    """``parse_move`` reads each legal move back from its text, from a state and from a view."""

    def misread(position: State | View, moves: Sequence[Move]) -> str | None:
        for move in moves:
            if (parsed := parse_move(position, str(move))) != move:
                return f"{move!r} is written {move}, which reads as {parsed!r}"
        return None

    moves, seen = legal_moves(state), view(state, state.turn)
    return misread(state, moves) or misread(seen, _some_of_each_kind(moves, rng, 1))


def pickling(state: State, rng: Random) -> str | None:
    copy = pickle.loads(pickle.dumps(state))
    same = copy == state and hash(copy) == hash(state) and copy.events == state.events
    return None if same else "the state differs after pickling"


def views(state: State, rng: Random) -> str | None:
    seen = any_view(state, rng)
    data = json.loads(json.dumps(seen.to_dict()))
    if View.from_dict(data, variant=state.variant) != seen:
        return "a view differs after to_dict and from_dict; annotate each note's and event's fields"
    return None


def records(state: State, rng: Random) -> str | None:
    loaded = loads(dumps(state), variant=state.variant)
    return None if loaded == state else "the state differs after dumps and loads"


def any_view(state: State, rng: Random) -> View:
    """The view of a random seat, or of a spectator."""
    return view(state, rng.choice([None, state.turn, *range(state.players)]))


def illegal_moves(state: State, rng: Random, most: int) -> list[Move]:
    """Some moves that the seat on turn might try, and that are not listed."""
    legal, hand = legal_moves(state), state.hands[state.turn]
    plays: list[Move] = [Play(tile, None, tile.low) for tile in hand]
    for arm in range(len(state.layout.arms) + 1):
        plays += [Play(tile, arm, half) for tile in hand for half in sorted({tile.low, tile.high})]
    others: list[Move] = [DRAW, PASS, NEXT_ROUND, Call(RESIGN, state.turn)]
    for call in _some_of_each_kind([*legal, state.move or PASS], rng, 1):
        if type(call) is Call:
            values = None, call.value, rng.randrange(100), rng.choice(TILES[:28]), *list(hand)[:1]
            others += [Call(call.name, value) for value in values]
    tried = _some(others, rng, most // 3) + _some(plays, rng, most - most // 3)
    return [move for move in tried if move not in legal]


def refusal(state: State, move: Move) -> tuple[str, str] | None:
    """The code and the sentence with which ``apply`` refuses a move, or ``None`` if it does not."""
    try:
        apply(state, move)
    except IllegalMoveError as error:
        return error.code, error.args[0] if error.args else ""
    return None


def _some(moves: Sequence[Move], rng: Random, most: int) -> list[Move]:
    return rng.sample(moves, min(most, len(moves)))


def _some_of_each_kind(moves: Sequence[Move], rng: Random, most: int) -> list[Move]:
    """A few moves of each class and of each call's name, with the kinds in a random order."""
    kinds: dict[object, list[Move]] = {}
    for move in _some(moves, rng, len(moves)):
        kinds.setdefault(move.name if type(move) is Call else type(move), []).append(move)
    return [move for alike in kinds.values() for move in alike[:most]]


def _mover(state: State) -> int:
    """The seat whose turn it is, even while another seat is answering an ask."""
    return state.turn if state.interruption is None else state.interruption.seat


def _last_call(state: State) -> Move | None:
    while type(state.move) is not Call and state.previous is not None:
        state = state.previous
    return state.move
