"""Whole matches as JSON text."""

from __future__ import annotations

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

from ._core.checks import brief
from ._core.codec import (
    FORMAT,
    MAX_DEPTH,
    canonical,
    check_format,
    check_plain,
    decode,
    encode,
    fail,
    members,
    reading,
)
from ._core.engine import apply
from ._core.errors import DominoError, RecordError
from ._core.moves import NextRound, read_move
from ._core.pickling import moves_of
from ._core.starting import new_game, seed_text, setup_of
from ._core.state import State, lineage, not_a_state
from ._core.tiles import Tile
from ._core.variant import Variant
from ._core.variant_data import load_variant, save_variant
from ._core.version import __version__

MAX_RECORD = 4_000_000
_COVERED = ("variant", "players", "seed", "start", "moves")
_START: dict[str, Any] = {
    "leader": int | None,
    "hands": tuple[tuple[Tile, ...], ...] | None,
    "boneyard": tuple[Tile, ...],
    "scores": tuple[int, ...],
    "round": int,
}


def dumps(state: State) -> str:
    """The whole match so far as JSON text; see :doc:`/reference/formats`.

    A record reveals every hand, and its seed gives every later deal. Keep it from the players.

    >>> state = dk.new_game(dk.variants.all_fives(), 2, seed=3)
    >>> dk.loads(dk.dumps(state)) == state
    True

    :raises RecordError: if the record would be over 4 MB, or the state is a sample.
    """
    if type(state) is not State:
        raise not_a_state(state)
    start = state._match.start
    if start is None:
        raise RecordError("a sampled state is a guess with no history, so it cannot be saved")
    states = lineage(state)
    firsts = [s for s in states if s._previous is None or s._previous._round != s._round]
    record: dict[str, Any] = {
        "format": FORMAT,
        "library": __version__,
        "variant": save_variant(state.variant),
        "players": state.players,
        "seed": state._match.seed,
        "start": {name: encode(getattr(start, name)) for name in _START},
        "deals": [_deal(first) for first in firsts],
        "moves": [str(move) for move in moves_of(states)],
    }
    check_plain(record["variant"], "record.variant", depth=1)  # As `loads` will.
    record["digest"] = _digest(record, state)
    text = json.dumps(record, separators=(",", ":"))
    _check_size(len(text))
    return text


def loads(text: str | bytes, *, variant: Variant | None = None) -> State:
    """The state that :func:`dumps` saved, with its undo history and its later deals.

    Every move is replayed and checked. Nothing that the text names is imported or run.

    >>> text = dk.dumps(dk.new_game(dk.variants.block(), 2, seed=3))
    >>> dk.loads(text.encode("utf-16")).variant.name
    'block'

    :param text: The record, as text or as UTF-8 or UTF-16 bytes.
    :param variant: The game, if it has rules of your own.
    :raises RecordError: if the record is damaged, edited, too large or from a newer format, or
        has other rules than ``variant``. The message says where.
    """
    data = _parse(text)
    check_format(data, "record")
    check_plain(data, "record")
    record = members(data, "record", ("format", "library", "deals", "digest", *_COVERED))
    decode(record["library"], str, "record.library")
    for name in ("deals", "moves"):
        if not isinstance(record[name], list):
            fail(f"record.{name}", "a list", record[name])
    state = _replay(record, _first_state(record, variant))
    if record["digest"] != _digest(record, state):
        raise RecordError(
            "record.digest does not match: the record was edited, or its rules play differently"
        )
    return state


def _check_size(size: int) -> None:
    if size > MAX_RECORD:
        raise RecordError(f"the record is too large; the limit is 4 MB ({MAX_RECORD:,} characters)")


def _parse(text: object) -> object:
    if isinstance(text, (bytes, bytearray)):
        _check_size(len(text) // 4)  # No encoding of JSON needs more bytes for a character.
        try:
            text = text.decode(json.detect_encoding(text))
        except UnicodeError as error:
            raise RecordError(f"the record is not UTF-8 or UTF-16 text: {error}") from None
    if not isinstance(text, str):
        raise RecordError(f"a record is text or bytes, not {brief(text)}")
    text = text.removeprefix("\ufeff")
    _check_size(len(text))
    try:
        return json.loads(text, object_pairs_hook=_no_key_twice)
    except RecordError:
        raise
    except RecursionError:
        raise RecordError(f"record: nested too deeply; the limit is {MAX_DEPTH} levels") from None
    except ValueError as error:
        raise RecordError(f"the record is cut short or is not JSON: {error}") from None


def _no_key_twice(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"record: the key {brief(key)} appears twice in one object")
        found[key] = value
    return found


def _first_state(record: dict[str, Any], given: Variant | None) -> State:
    variant = load_variant(record["variant"], given, "record.variant")
    players = decode(record["players"], int, "record.players")
    seed = decode(record["seed"], str, "record.seed")
    saved = members(record["start"], "record.start", _START)
    start = {key: decode(saved[key], hint, f"record.start.{key}") for key, hint in _START.items()}
    with reading("record.players"):
        setup_of(variant, players)
    with reading("record.seed"):
        seed_text(seed)
    with reading("record.start"):
        return new_game(variant, players, seed=seed, **start)


def _replay(record: dict[str, Any], state: State) -> State:
    deals, dealt = record["deals"], 1
    _check_deal(deals, 0, state)
    for index, text in enumerate(record["moves"]):
        if type(text) is not str:
            fail(f"record.moves[{index}]", "text", text)
        try:
            move = read_move(text)
            state = apply(state, move)
        except DominoError as error:
            raise RecordError(f"record.moves[{index}] is {brief(text)}: {error}") from error
        if type(move) is NextRound:
            _check_deal(deals, dealt, state)
            dealt += 1
    if len(deals) != dealt:
        raise RecordError(f"record.deals has {len(deals)} deals, and the moves lead to {dealt}")
    return state


def _check_deal(deals: list[object], index: int, state: State) -> None:
    if deals[index : index + 1] != [_deal(state)]:
        raise RecordError(f"record.deals[{index}] is not the deal that the seed and rules give")


def _text(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def _deal(state: State) -> dict[str, object]:
    return {"hands": [_text(hand) for hand in state.hands], "boneyard": _text(state.boneyard)}


def _digest(record: dict[str, Any], state: State) -> str:
    """A hash of the final position and of all that led to it.

    Notes are left out, so that a rule can change how it keeps them.
    """
    arms = state.layout.arms
    position = {
        **_deal(state),
        "root": encode(state.layout.root),
        "arms": [[a.end, a.marked, _text(placed.tile for placed in a.tiles)] for a in arms],
        "turn": [state.round, state.leader, state.turn, state.direction],
        "scores": state.scores,
        "result": state.result and [state.result.reason, state.result.winners, state.result.points],
        "winners": state.winners,
    }
    return sha256(canonical([position, *(record[key] for key in _COVERED)]).encode()).hexdigest()
