"""``to_toml``: a match as text that people read and edit. ``toml_reader.py`` reads it back."""

from __future__ import annotations

import json
import re
from typing import Any, cast

import attrs

from .._engine.internals import Tally, as_dealt, is_untouched, lineage, step_to, was_dealt
from .._engine.public import State, Variant
from .._ruleset.ruleset import RuleSet
from .._values.errors import RecordError
from .._values.moves import NEXT_ROUND
from .._values.tile_lists import as_line
from ..variants._recipe import recipe_for
from .json_data import check_size, plain_data
from .records import origin_of
from .variants import save_variant

_WIDTH = 100


def to_toml(state: State, *, meta: dict[str, Any] | None = None) -> str:
    """The whole match so far as TOML; see :doc:`/building/text`.

    It shows every hand and the boneyard. It leaves the seed out, so it gives no later deal away.

    >>> game = dk.variants.block(highest=2, hand_size=2)
    >>> state = dk.new_game(game, 2, hands=["2-2 1-0", "2-1 0-0"], boneyard="1-1", leader=0)
    >>> print(dk.to_toml(dk.apply(state, dk.parse_move(state, "2-2"))))
    game = "block"
    players = 2
    options = { highest = 2, hand_size = 2 }
    <BLANKLINE>
    [[rounds]]
    leader = 0
    hands = ["2-2 1-0", "2-1 0-0"]
    boneyard = "1-1 2-0"
    moves = ["2-2"]

    :param meta: JSON data of your own, such as names and a date. :func:`from_toml` ignores it.
    :raises RecordError: as for :func:`dumps`.
    """
    _, start = origin_of(state)
    if not isinstance(meta, dict | None):
        raise RecordError("meta must be a dict")
    head = {"game": state.variant.name, "players": state.players, **_game(state.variant)}
    optional = {
        "scores": any(start.scores) and start.scores,
        "round": start.round,
        "edition": start.edition == 1 and 1,
        "meta": plain_data(meta, "meta", depth=1),
    }
    deals: list[list[State]] = []
    for each in lineage(state):
        if deals and each.move != NEXT_ROUND:
            deals[-1].append(each)  # The move that has a round dealt again belongs to both.
        if was_dealt(each):
            deals.append([each])
    parts = [_lines(head | _those_set(optional))]
    text = "\n".join(parts + [f"[[rounds]]\n{_lines(_round(states))}" for states in deals])
    check_size(len(text))
    return text


def _those_set(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def _game(variant: Variant) -> dict[str, Any]:
    """The keys that say which game it is, beside its name."""
    if (recipe := recipe_for(variant)) is not None:
        return _those_set({"options": recipe.options, "house_rules": recipe.house_rules})
    rules = save_variant(variant)["rules"]
    if type(variant) is not RuleSet:
        return {"custom": True, "rules": rules}
    for rule, data in zip(variant.rules, rules, strict=True):  # TOML has no null.
        for field in attrs.fields(cast(Any, type(rule))):
            if field.default is None and getattr(rule, field.name) is None:
                data["parameters"].pop(field.alias, None)
    return {"rules": rules}


def _round(states: list[State]) -> dict[str, Any]:
    """The entry for one deal. ``states`` are its first state, and that after each of its moves."""
    first, *later = states
    dealt, steps = as_dealt(first), [step_to(state) for state in later]
    entry: dict[str, Any] = {"leader": dealt.leader}
    if not (is_untouched(first) and steps and isinstance(steps[0], Tally)):
        entry["hands"] = [as_line(hand[::-1]) for hand in dealt.hands or ()]
        entry |= _those_set({"boneyard": as_line(dealt.boneyard)})
    if dealt.set_out is not None:
        played = [str(play) for play in dealt.set_out.plays]
        entry["played"] = played or [str(first.layout.root)][: first.layout.root is not None]
        entry |= _those_set({"marked": dealt.set_out.marked})
    moves = [str(s.move) for s, step in zip(later, steps, strict=True) if type(step) is not Tally]
    entry |= _those_set({"moves": moves})
    for step in steps:
        if isinstance(step, Tally):
            entry["end"] = {"hands": [as_line(hand[::-1]) for hand in step.hands]}
            if step.last_player is not None:
                entry["end"]["last_player"] = step.last_player
            entry["end"] |= _those_set({"points": any(step.points) and step.points})
    if states[-1].result is not None:
        entry["scores"] = states[-1].scores
    return entry


def _lines(table: dict[str, Any]) -> str:
    """A line for each key. A list that is too long for one goes on several."""
    text = ""
    for key, value in table.items():
        line = f"{key} = {_value(value)}"
        if len(line) > _WIDTH and isinstance(value, (list, tuple)):
            rows = [f"{key} = ["]
            for at, item in enumerate(map(_value, value)):
                if not at or key in ("hands", "rules") or len(rows[-1] + item) + 2 > _WIDTH:
                    rows.append("   ")
                rows[-1] += f" {item},"
            line = "\n".join([*rows, "]"])
        text += line + "\n"
    return text


def _value(value: object) -> str:
    """JSON data as a TOML value on one line. ``nan`` stands for ``None``."""
    if isinstance(value, dict):
        keys = [key if re.fullmatch(r"[A-Za-z0-9_]+", key) else _value(key) for key in value]
        pairs = [f"{key} = {_value(item)}" for key, item in zip(keys, value.values(), strict=True)]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(_value, value))}]"
    if not isinstance(value, str):
        return "nan" if value is None else json.dumps(value)
    if re.search("[\ud800-\udfff]", value):
        raise RecordError(f"TOML cannot hold half a surrogate pair, as in {value[:40]!a}")
    quoted = json.dumps(value, ensure_ascii=False)
    return "".join([c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted])
