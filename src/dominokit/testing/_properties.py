"""What must hold of every state. Each check returns what is wrong, or ``None``."""

from __future__ import annotations

import json
import pickle
from collections.abc import Callable, Iterator
from random import Random
from xml.etree import ElementTree

from .. import render
from .._engine.course import apply
from .._engine.door import copy_of, masks, state_of, supply
from .._engine.listing import legal_moves
from .._engine.state import Match, State
from .._engine.table import Table
from .._formats.records import dumps, loads
from .._values.errors import IllegalMoveError
from .._values.hand import mask_of, tiles_in
from .._values.moves import DRAW, NEXT_ROUND, PASS, Move, Play
from .._values.tiles import TILES, set_size
from .._views.notation import parse_move
from .._views.view import View, view

Check = Callable[[State, Random], str | None]


def conservation(state: State, rng: Random) -> str | None:
    layout = state.layout
    tiles = [tile for hand in state.hands for tile in hand] + list(state.boneyard)
    tiles += [placed.tile for arm in layout.arms for placed in arm.tiles]
    tiles += [] if layout.root is None else [layout.root]
    size = set_size(state.setup.highest)
    if len(tiles) == size and mask_of(tiles) == (1 << size) - 1:
        return None
    wrong = [str(tile) for tile in TILES if tiles.count(tile) != (tile._index < size)]
    return f"these tiles are not in exactly one place: {' '.join(wrong)}"


def determinism(state: State, rng: Random) -> str | None:
    if state.result is None and tuple(state.variant.moves(copy_of(state, Table()))) != legal_moves(
        state
    ):
        return "the same position gave two lists of moves"
    for move in rng.sample(legal_moves(state), min(3, len(legal_moves(state)))):
        one, other = apply(state, move), apply(state, move)
        if one != other or one.events != other.events or hash(one) != hash(other):
            return f"{move} gave two different states"
    return None


def legality(state: State, rng: Random) -> str | None:
    moves = legal_moves(state)
    if len(set(moves)) < len(moves):
        return "legal_moves lists a move twice"
    for move in moves:
        apply(state, move)
    others = [move for move in _conceivable(state) if move not in moves]
    for move in rng.sample(others, min(30, len(others))):
        if _refusal(state, move) is None:
            return f"apply accepted {move}, which legal_moves does not list"
    return None


def notation(state: State, rng: Random) -> str | None:
    for move in legal_moves(state):
        if (parsed := parse_move(state, str(move))) != move:
            return f"{move!r} is written {move}, which reads as {parsed!r}"
    return None


def hidden_tiles(state: State, rng: Random) -> str | None:
    if state.result is not None:
        return None
    table = _reshuffled(state, state.turn, rng)
    if tuple(state.variant.moves(table)) != legal_moves(state):
        return f"seat {state.turn}'s moves changed when tiles that it cannot see were exchanged"
    twin = state_of(table, Match(state.variant, "", None))
    others = [move for move in _conceivable(state) if move not in legal_moves(state)]
    for move in rng.sample(others, min(10, len(others))):
        if _refusal(twin, move) != _refusal(state, move):
            return f"the refusal of {move} depends on tiles that seat {state.turn} cannot see"
    return None


def pickling(state: State, rng: Random) -> str | None:
    copy = pickle.loads(pickle.dumps(state))
    same = copy == state and hash(copy) == hash(state) and copy.events == state.events
    return None if same else "the state differs after pickling"


def views(state: State, rng: Random) -> str | None:
    seen = view(state, rng.choice([None, state.turn, *range(state.players)]))
    data = json.loads(json.dumps(seen.to_dict()))
    if View.from_dict(data, variant=state.variant) != seen:
        return "a view differs after to_dict and from_dict; annotate each note's and event's fields"
    return None


def records(state: State, rng: Random) -> str | None:
    loaded = loads(dumps(state), variant=state.variant)
    return None if loaded == state else "the state differs after dumps and loads"


def pictures(state: State, rng: Random) -> str | None:
    seen = view(state, state.turn)
    for event in seen.events:
        str(event)
    ElementTree.fromstring(render.svg(seen))
    return None if render.text(seen).strip() else "the text picture is empty"


def _reshuffled(state: State, seat: int, rng: Random) -> Table:
    """The same position, with the tiles that a seat cannot see dealt out afresh."""
    unseen = tiles_in(sum(masks(state)) - masks(state)[seat]) + list(state.boneyard)
    rng.shuffle(unseen)
    hands = [
        mask if other == seat else mask_of(unseen.pop() for _ in range(mask.bit_count()))
        for other, mask in enumerate(masks(state))
    ]
    return supply(copy_of(state, Table()), hands, unseen)


def _conceivable(state: State) -> Iterator[Move]:
    yield from (DRAW, PASS, NEXT_ROUND)
    for tile in state.hands[state.turn]:
        yield Play(tile, None, tile.low)
        for arm in range(len(state.layout.arms) + 1):
            yield from (Play(tile, arm, leaves) for leaves in sorted({tile.low, tile.high}))


def _refusal(state: State, move: Move) -> tuple[str, str] | None:
    try:
        apply(state, move)
    except IllegalMoveError as error:
        return error.code, str(error)
    return None
