"""``dumps`` and ``loads``: a whole match as JSON text.

A record has the variant, the seed, the start and the moves, and no position. ``loads`` replays it,
and compares each deal and a digest of the end with those saved, to catch edits and changed rules.
"""

from __future__ import annotations

import json
import time
from contextlib import suppress
from hashlib import sha256
from typing import Any, Literal

from .._engine.internals import (
    Start,
    again,
    begin,
    lineage,
    not_a_state,
    origin,
    seed_text,
    setup_of,
    with_deal,
)
from .._engine.public import State, Variant, end_round, new_game
from .._values.checks import brief, plain_text, seconds
from .._values.encoding import canonical, encode
from .._values.errors import DominoError, RecordError
from .._values.moves import NextRound, read_move
from .._values.tile_lists import as_line
from .._values.version import __version__
from .decoding import decode, fail, members, reading, refuse_others
from .given import DEAL, DEAL_EXTRAS, END, SET_OUT, START, arguments, saved_start, saved_steps
from .json_data import FORMAT, check_format, check_size, check_time, parse_record, plain_data
from .variants import load_variant, save_variant

# The keys that the digest covers, and all the keys that a record must have.
_COVERED = ("variant", "players", "seed", "start", "moves")
_KEYS = ("format", "library", "deals", "digest", *_COVERED)
_OPTIONAL = ("given", "edition", "ended")  # The digest covers these too.


def dumps(state: State, *, meta: object = None) -> str:
    """The whole match so far as JSON text; see :doc:`/reference/formats`.

    A record reveals every hand, and its seed gives every later deal. Keep it from the players.

    >>> state = dk.new_game(dk.variants.all_fives(), 2, seed=3)
    >>> dk.loads(dk.dumps(state)) == state
    True

    :param meta: JSON data of your own, such as names and a date. It is kept under the key
        ``meta``, outside the digest, and :func:`loads` ignores it.
    :raises RecordError: if the record would be over 4 MB, ``meta`` is not JSON data, or the state
        is a sample.
    """
    seed, start = origin_of(state)
    states = lineage(state)
    firsts = [s for s in states if s.previous is None or s.previous.round != s.round]
    record: dict[str, Any] = {
        "format": FORMAT,
        "library": __version__,
        "variant": save_variant(state.variant),
        "players": state.players,
        # JSON would join two halves of a surrogate pair, and so change the deals.
        "seed": seed if plain_text(seed) == seed else list(seed),
        "start": saved_start(states[0], start),
        "deals": [_deal(first) for first in firsts],
        "moves": [str(each.move) for each in states[1:]],
        **saved_steps(states),
    }
    if start.edition == 1:
        record["edition"] = 1
    record["digest"] = _digest(record, state)
    if meta is not None:
        record["meta"] = plain_data(meta, "meta", depth=1)
    text = json.dumps(record, separators=(",", ":"))
    check_size(len(text))
    return text


def loads(
    text: str | bytes, *, variant: Variant | None = None, time_limit: float | None = None
) -> State:
    """The state that :func:`dumps` saved, with its undo history and its later deals.

    Every move is replayed and checked. Nothing that the text names is imported or run.

    >>> text = dk.dumps(dk.new_game(dk.variants.block(), 2, seed=3))
    >>> dk.loads(text.encode("utf-16")).variant.name
    'block'

    :param text: The record, as text or as UTF-8 or UTF-16 bytes.
    :param variant: The game, if it has rules of your own. If the record is older than a
        correction to a stock rule, the state's variant keeps the old ruling.
    :param time_limit: Seconds after which to give up. Set it for a stranger's record; see
        :doc:`/reference/limits`.
    :raises RecordError: if the record is damaged, edited, too large, too slow or from a newer
        format, or has other rules than ``variant``. The message says where.
    """
    deadline = time.monotonic() + seconds(time_limit, "time_limit", DominoError)
    data = parse_record(text)
    check_format(data, "record")
    (data := members(data, "record", ())).pop("meta", None)
    record = members(plain_data(data, "record", deadline=deadline), "record", _KEYS)
    refuse_others(record, "record", (*_KEYS, *_OPTIONAL))
    decode(record["library"], str, "record.library")
    for name in ("deals", "moves", "given", "ended"):
        if not isinstance(record.get(name, []), list):
            fail(f"record.{name}", "a list", record[name])
    first = _first_state(record, variant)
    if "edition" in record:
        decode(record["edition"], Literal[1], "record.edition")
        return _replay(record, in_edition_1(first), deadline)
    try:
        return _replay(record, first, deadline)
    except RecordError:
        if record["library"].startswith("1.0."):  # It may have played on past a block.
            with suppress(RecordError):
                return _replay(record, in_edition_1(first), deadline)
        raise


def origin_of(state: State) -> tuple[str, Start]:
    """The seed and the start of a match that is to be saved. Raises if it cannot be."""
    if type(state) is not State:
        raise not_a_state(state)
    seed, start = origin(state)
    if start is None:
        raise RecordError("a sampled state is a guess with no history, so it cannot be saved")
    return seed, start


def in_edition_1(first: State) -> State:
    """The first state again, for a match that is played by the engine's rulings of release 1.0."""
    seed, start = origin_of(first)
    return begin(first.variant, first.setup, seed, start._replace(edition=1))


def _first_state(record: dict[str, Any], given: Variant | None) -> State:
    """The state before the record's first move. ``given`` is the caller's ``variant=``."""
    variant = load_variant(record["variant"], given, "record.variant", strict=True)
    players = decode(record["players"], int, "record.players")
    seed = "".join(decode(record["seed"], str | tuple[str, ...], "record.seed"))
    start = arguments(record["start"], "record.start", START, SET_OUT)
    with reading("record.players"):
        setup_of(variant, players)
    with reading("record.seed"):
        seed_text(seed)
    with reading("record.start"):
        return new_game(variant, players, seed=seed, **start)


def _replay(record: dict[str, Any], state: State, deadline: float) -> State:
    """Make the record's moves from ``state``, check its deals and digest, and return the end."""
    deals, dealt = record["deals"], 1
    given, ended = {}, {}
    for index, entry in enumerate(record.get("given", [])):
        deal = arguments(entry, f"record.given[{index}]", DEAL, DEAL_EXTRAS)
        given[deal.pop("round"), deal.pop("ply", None)] = deal
    for index, entry in enumerate(record.get("ended", [])):
        end = arguments(entry, f"record.ended[{index}]", END, {})
        ended[end.pop("ply")] = end
    _check_deal(deals, 0, state)
    for index, text in enumerate(record["moves"]):
        if type(text) is not str:
            fail(f"record.moves[{index}]", "text", text)
        check_time(deadline, f"record.moves[{index}]")
        try:
            move = read_move(text)
            key = (state.round + 1, None) if type(move) is NextRound else (state.round, index)
            if key in given:
                state = with_deal(state, move, **given.pop(key))
            elif index in ended:
                state = end_round(state, **ended.pop(index))
            else:
                state = again(state, move)
        except DominoError as error:
            raise RecordError(f"record.moves[{index}] is {brief(text)}: {error}") from error
        if type(move) is NextRound:
            _check_deal(deals, dealt, state)
            dealt += 1
    if len(deals) != dealt:
        raise RecordError(f"record.deals has {len(deals)} deals, and the moves lead to {dealt}")
    if given:
        raise RecordError(
            f"record.given has a deal for round {brief(next(iter(given))[0])}, which is not dealt"
        )
    if ended:
        raise RecordError(f"record.ended has ply {brief(min(ended))}, which is not reached")
    if record["digest"] != _digest(record, state):
        raise RecordError(
            "record.digest does not match: the record was edited, or its rules play differently"
        )
    return state


def _check_deal(deals: list[object], index: int, state: State) -> None:
    if deals[index : index + 1] != [_deal(state)]:
        raise RecordError(f"record.deals[{index}] is not the deal that the seed and rules give")


def _deal(state: State) -> dict[str, object]:
    return {"hands": [as_line(hand) for hand in state.hands], "boneyard": as_line(state.boneyard)}


def _digest(record: dict[str, Any], state: State) -> str:
    """A hash of the final position and of all that led to it.

    Notes are left out, so that a rule can change how it keeps them.
    """
    arms = state.layout.arms
    position = {
        **_deal(state),
        "root": encode(state.layout.root),
        "arms": [[a.end, a.marked, as_line(placed.tile for placed in a.tiles)] for a in arms],
        "turn": [state.round, state.leader, state.turn, state.direction],
        "scores": state.scores,
        "result": state.result and [state.result.reason, state.result.winners, state.result.points],
        "winners": state.winners,
    }
    if state.trick or any(state.piles):  # Format 1 began without these.
        position |= {"trick": as_line(state.trick), "piles": list(map(as_line, state.piles))}
    covered = [record[key] for key in (*_COVERED, *_OPTIONAL) if key in record]
    return sha256(canonical([position, *covered]).encode()).hexdigest()
