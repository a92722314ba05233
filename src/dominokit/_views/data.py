"""A view as JSON data, and back."""

from __future__ import annotations

import json
from typing import Any

import attrs

from .._core.checks import MAX_ARMS
from .._core.codec import FORMAT, check_format, check_plain, decode, encode, members, reading
from .._core.events import Event
from .._core.hand import Hand
from .._core.layout import Layout, Placed, make_arm, make_layout
from .._core.moves import Move
from .._core.notes import Note, Notes
from .._core.result import Result
from .._core.starting import setup_of
from .._core.tiles import Tile
from .._core.variant import Variant
from .._core.variant_data import load_variant, save_variant
from .consistency import check_consistent, require


@attrs.frozen
class _ArmData:
    start: int
    end: int
    owner: int | None
    marked: bool
    origin: tuple[int, int] | None
    tiles: tuple[Placed, ...]


@attrs.frozen
class _LayoutData:
    root: Tile | None
    crosswise: bool
    arms: tuple[_ArmData, ...]


_FIELDS: dict[str, Any] = {
    **dict.fromkeys(("players", "round", "leader", "turn", "direction", "ply"), int),
    **dict.fromkeys(("lowest_wins", "optional", "skip_pending", "is_over"), bool),
    **dict.fromkeys(("seat", "last_player"), int | None),
    **dict.fromkeys(("scores", "winners", "hand_sizes"), tuple[int, ...]),
    "sides": tuple[tuple[int, ...], ...],
    "boneyard_size": int,
    "hand": Hand,
    "drawn": tuple[Tile, ...],
    "hands": tuple[Hand, ...] | None,
    "moves": tuple[Move, ...],
    "result": Result | None,
    "notes": tuple[Note, ...],
    "layout": _LayoutData,
    "events": tuple[Event, ...],
    "history": tuple[Event, ...],
}


def to_data(view: Any) -> dict[str, Any]:
    facts = {name: getattr(view, name) for name in _FIELDS}
    layout = view.layout
    arms = [_ArmData(a.start, a.end, a.owner, a.marked, a.origin, a.tiles) for a in layout.arms]
    facts["layout"] = _LayoutData(layout.root, layout.crosswise, tuple(arms))
    facts["notes"] = tuple(view.notes)
    # A variant's data may hold tuples, or a dict of its own that the caller must not share.
    head = {"format": FORMAT, "variant": json.loads(json.dumps(save_variant(view.variant)))}
    return head | {name: encode(value) for name, value in facts.items()}


def from_data(data: object, given: Variant | None) -> dict[str, Any]:
    """The checked fields of a view."""
    check_format(data, "view")
    check_plain(data, "view")
    saved = members(data, "view", ("format", "variant", *_FIELDS))
    variant = load_variant(saved["variant"], given, "view.variant")
    facts = {name: decode(saved[name], hint, f"view.{name}") for name, hint in _FIELDS.items()}
    with reading("view.players"):
        setup = setup_of(variant, facts["players"])
    notes = facts["notes"]
    require(len(set(map(type, notes))) == len(notes), "notes", "has two notes of one kind")
    facts |= {"variant": variant, "layout": _layout(facts["layout"]), "notes": Notes(*notes)}
    check_consistent(facts, setup)
    return facts


def _layout(data: _LayoutData) -> Layout:
    require(len(data.arms) <= (MAX_ARMS if data.root else 0), "layout", "has too many arms")
    arms = []
    for number, saved in enumerate(data.arms):
        where = f"layout.arms[{number}]"
        if saved.origin is not None:
            parent, index = saved.origin
            on_table = 0 <= parent < number and 0 <= index < len(data.arms[parent].tiles)
            require(on_table, f"{where}.origin", "is not a tile of an earlier arm")
        for placed in saved.tiles:
            tile = placed.tile
            halves = sorted((placed.joins, placed.leaves)) == [tile.low, tile.high]
            lies = placed.crosswise == (data.crosswise and tile.is_double)
            require(halves and lies, f"{where}.tiles", f"has the {tile} placed wrongly")
        stem = (number, saved.start, saved.origin, saved.owner)
        arms.append(make_arm(stem, saved.tiles, saved.marked))
        require(arms[-1].end == saved.end, f"{where}.end", "is not what the arm shows")
    return make_layout(data.root, tuple(arms), data.crosswise)
