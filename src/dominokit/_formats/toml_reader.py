"""``from_toml``: a match from text that ``to_toml`` wrote, or that a person typed."""

from __future__ import annotations

import re
import time
import tomllib
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Literal, cast

from .. import variants
from .._engine.internals import (
    as_dealt,
    check_variant_members,
    given_deal,
    same_variant,
    shuffled,
    was_dealt,
    with_deal,
)
from .._engine.public import State, Variant, apply, end_round, new_game, resign
from .._ruleset.ruleset import RuleSet
from .._values.checks import brief, nearest, seconds
from .._values.errors import DominoError, RecordError
from .._values.moves import NEXT_ROUND, RESIGN
from .._values.tile_lists import as_line
from .._values.tiles import tidy
from .._views.notation import parse_move
from .decoding import decode, fail, reading
from .json_data import MAX_DEPTH, as_text, check_time, plain_data
from .records import in_edition_1
from .variants import load_variant

_GAME_KEYS = ("game", "options", "house_rules", "rules", "custom")
_MATCH_KEYS = (*_GAME_KEYS, "players", "seed", "scores", "round", "edition", "meta", "rounds")
_DEAL_KEYS = ("leader", "hands", "boneyard", "played", "marked")
_ROUND_KEYS = (*_DEAL_KEYS, "moves", "end", "scores")
_END_KEYS = ("hands", "last_player", "points")
# A key with a hundred dots. The parser's time grows with the square of their number.
_DEEP_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){100}"""


def from_toml(
    text: str | bytes, *, variant: Variant | None = None, time_limit: float | None = None
) -> State:
    """The state at the end of a match in TOML, with its undo history; see :doc:`/building/text`.

    Every move is replayed and checked. Nothing that the text names is run.

    >>> state = dk.from_toml('''
    ...     game = "All Fives"
    ...     players = 2
    ...     [[rounds]]
    ...     hands = ["6-4 5-5 3-1", "6-1 4-4 3-2"]
    ...     moves = ["6-4", "6-1"]
    ... ''')
    >>> state.scores
    (10, 5)

    :param variant: The game, if it has rules of your own.
    :param time_limit: As for :func:`loads`.
    :raises RecordError: for any mistake in the text. It names the round, the move and the cause.
    """
    deadline = time.monotonic() + seconds(time_limit, "time_limit", DominoError)
    data = _table(_parsed(text), "the match", _MATCH_KEYS)
    data.pop("meta", None)
    data = plain_data(data, "match", deadline=deadline)
    game, is_seeded = _game(data, variant), "seed" in data
    entries = _items(data.get("rounds") or [{}], "rounds")
    number = decode(data.get("round", 0), int, "round")

    def begin(**deal: Any) -> State:
        if "players" not in data:
            raise RecordError("players is missing")
        start = {key: data[key] for key in ("seed", "scores", "round") if key in data}
        start["leader"] = None if is_seeded else 0
        first = new_game(game, data["players"], **start | deal)
        if "edition" not in data:
            return first
        decode(data["edition"], Literal[1], "edition")
        return in_edition_1(first)

    deal: Callable[..., State] = begin
    for index, entry in enumerate(entries):
        entry = _table(entry, where := f"round {number + 1}", _ROUND_KEYS)
        with reading(where):
            state = _dealt(deal, entry, is_seeded)
        state = _played(state, entry, where, is_seeded, deadline)
        if index + 1 == len(entries):
            break
        if state.result is not None:
            deal, number = partial(with_deal, state, NEXT_ROUND), state.round + 1
        elif entry.get("moves") and state.previous and state.move and was_dealt(state):
            deal, number = partial(with_deal, state.previous, state.move), state.round
        else:
            raise RecordError(f"{where}: it is not over after its moves, but another round follows")
    return state


def _parsed(text: object) -> object:
    # Text that is pasted from a page or a chat may have no-break spaces, and Markdown's fences.
    text = re.sub(r"\r\n?", "\n", as_text(text)).replace("\xa0", " ")
    text = re.sub(r"(?m)^```[a-z]*$", "", text)
    try:
        if re.search(_DEEP_KEY, text):
            raise RecursionError
        return tomllib.loads(text, parse_float=lambda word: None if word == "nan" else float(word))
    except RecursionError:
        raise RecordError(f"nested too deeply; the limit is {MAX_DEPTH} levels") from None
    except ValueError as error:
        hint = "; it looks like JSON, which loads reads" if text.lstrip()[:1] == "{" else ""
        raise RecordError(f"the text is not TOML: {str(error)[:200]}{hint}") from None


def _key(text: str) -> str:
    """``House-Rules`` as ``house_rules``."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def _table(data: object, where: str, known: Collection[str] | None = None) -> dict[str, Any]:
    """A table with its keys as this library spells them. They must be among the ``known``."""
    if not isinstance(data, dict):
        fail(where, "a table", data)
    table: dict[str, Any] = {}
    for written, value in data.items():
        if (key := _key(written)) in table:
            raise RecordError(f"{where}: {brief(key)} is given twice")
        if known is not None and key not in known:
            raise RecordError(f"{where}: unknown key {brief(written)}; {_hint(key, known)}")
        table[key] = value
    return table


def _hint(key: str, known: Collection[str]) -> str:
    if key in _MATCH_KEYS and known == _ROUND_KEYS:
        return "it belongs above the first [[rounds]]"
    if key in _ROUND_KEYS and known == _MATCH_KEYS:
        return "it belongs under a line [[rounds]]"
    close = nearest(key[:100], known)
    return f"did you mean {close}?" if close else f"the keys are {', '.join(known)}"


def _items(value: object, where: str) -> list[Any]:
    """A list. A lone table stands for a list of one, and text is cut at its commas and lines."""
    if isinstance(value, str):
        return [item for item in map(str.strip, re.split(r"[,;\n]", value)) if item]
    if not isinstance(value, (list, dict)):
        fail(where, "a list", value)
    return value if isinstance(value, list) else [value]


def _game(data: dict[str, Any], given: Variant | None) -> Variant:
    """The game that the text describes. ``given`` is the caller's ``variant=``, and must agree."""
    if given is not None:
        check_variant_members(given)
    name = decode(data.get("game", given.name if given else ""), str, "game")
    if "rules" in data:
        if data.keys() & {"options", "house_rules"}:
            raise RecordError("rules is the whole game, so leave out options and house_rules")
        kind = "custom" if data.get("custom") else "RuleSet"
        saved = {"kind": kind, "name": name or "custom", "rules": data["rules"]}
        return load_variant(saved, given, "match", strict=True)
    names_a_card = "game" in data and name in variants.names()
    if given and name == given.name and not (names_a_card or {"options", "house_rules"} & {*data}):
        return given
    if not name:
        raise RecordError('game is missing; start with a line such as game = "block"')
    options = _table(data.get("options", {}), "options")
    keys = decode(
        _items(data.get("house_rules", []), "house_rules"), tuple[str, ...], "house_rules"
    )
    with reading("game"):
        named = cast(Variant, variants.info(name).build(*map(_key, keys), **options))
    if given is None or same_variant(named, given):
        return given or named
    if isinstance(named, RuleSet) and isinstance(given, RuleSet) and named.rules == given.rules:
        return given
    raise RecordError(f"game: variant= has other rules than {named.name} as it is written here")


def _dealt(deal: Callable[..., State], entry: dict[str, Any], is_seeded: bool) -> State:
    """The first state of a round. ``deal`` makes it from ``_DEAL_KEYS`` as keywords."""
    named = {key: entry[key] for key in _DEAL_KEYS if key in entry}
    if "played" in named:
        named["played"] = _items(named["played"], "played")
    state = deal(**named)
    given, dealt = given_deal(state), as_dealt(state)
    if given is None or given.hands is None:
        return state
    if given.hands != dealt.hands:
        raise RecordError("these hands are a misdeal, so the rules would deal again")
    rest = sorted(dealt.boneyard[len(given.boneyard) :])
    if is_seeded or not rest:
        return state
    # So that the same text always gives the same round, the hands fix the order of the rest.
    order, _ = shuffled(len(rest), 0, as_line(sum(given.hands, ())))
    return deal(**named | {"boneyard": [*given.boneyard, *[rest[at] for at in order]]})


def _played(
    state: State, entry: dict[str, Any], where: str, is_seeded: bool, deadline: float
) -> State:
    """The state after a round's ``moves`` and ``end``, checked against its ``scores``."""
    moves = _items(entry.get("moves", []), f"{where}, moves")
    end = _table(entry["end"], f"{where}, end", _END_KEYS) if "end" in entry else None
    is_known = is_seeded or "hands" in entry
    for number, text in enumerate(moves, 1):
        with reading(f"{where}, move {number}, {brief(text)} by seat {state.turn}"):
            if not isinstance(text, str):
                raise RecordError('a move is text in quotes, such as "6-4@1"')
            if resigning := re.fullmatch(f"{RESIGN} ?([0-9]{{1,2}})?", tidy(text)):
                if end is not None:  # It was given first, or the match would be over by then.
                    state, end = _ended(state, end, where), None
                state = resign(state, int(resigning[1] or state.turn))
            elif not is_known:
                raise RecordError("the tiles are not known; give each deal's hands, or a seed")
            elif tidy(text) != str(NEXT_ROUND) or state.result is None or number < len(moves):
                state = apply(state, parse_move(state, text))
                is_known = is_seeded or not was_dealt(state)
        check_time(deadline, where)
    state = state if end is None else _ended(state, end, where)
    check_time(deadline, where)
    if "scores" in entry and entry["scores"] != list(state.scores):
        problem = f"scores is {brief(entry['scores'])}, but the moves lead to {list(state.scores)}"
        raise RecordError(f"{where}: {problem}")
    return state


def _ended(state: State, end: dict[str, Any], where: str) -> State:
    with reading(f"{where}, end"):
        if "hands" not in end:
            raise RecordError("hands is missing")
        return end_round(state, **end)
