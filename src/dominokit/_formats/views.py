"""The work of ``View.to_dict`` and ``View.from_dict``: a view as JSON data, and back.

A view cannot be replayed as a record can, so ``consistency.py`` checks that a loaded one adds up.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from .._engine.internals import setup_of
from .._engine.public import Variant
from .._values.checks import MAX_ARMS
from .._values.encoding import encode
from .._values.errors import RecordError
from .._values.events import Noted
from .._values.frozen import home_of
from .._values.layout import Arm, Layout, Placed, make_arm, make_layout
from .._values.notes import Note, Notes, UnknownNote
from .._values.tiles import Tile
from .._views.view import View
from .consistency import check_consistent, require
from .decoding import decode, decode_fields, fail, members, reading
from .json_data import FORMAT, check_format, plain_data
from .type_hints import hints_of
from .variants import load_variant, save_variant

_ARM: dict[str, Any] = {
    "start": int,
    "end": int,
    "owner": int | None,
    "marked": bool,
    "origin": tuple[int, int] | None,
    "tiles": tuple[Placed, ...],
}
# A view's other fields are saved as their annotations say.
_SPECIAL = ("variant", "layout")


def view_data(view: View) -> dict[str, Any]:
    data: dict[str, Any] = {"format": FORMAT, "variant": save_variant(view.variant)}
    data |= {name: encode(getattr(view, name)) for name in _fields()}
    for name in ("notes", "events", "history"):
        for value, saved in zip(getattr(view, name), data[name], strict=True):
            _flag_unreadable(value, saved)
    layout = view.layout
    arms = [{name: encode(getattr(arm, name)) for name in _ARM} for arm in layout.arms]
    data["layout"] = {"root": encode(layout.root), "crosswise": layout.crosswise, "arms": arms}
    return data


def _fields() -> dict[str, Any]:
    """The type of each field of ``View`` that is saved by its annotation."""
    hints = hints_of(View)[0] | {"notes": tuple[Note, ...]}
    return {name: hint for name, hint in hints.items() if name not in _SPECIAL}


def _flag_unreadable(value: object, saved: Any) -> None:
    """Mark a user's note or event that its annotations would not bring back as it is.

    Only the writer can tell. The data is still good for a client in another language.
    """
    if type(value) is Noted:
        _flag_unreadable(value.old, saved["data"]["old"])
        _flag_unreadable(value.new, saved["data"]["new"])
    elif value is not None and home_of(kind := type(value)) != "dominokit":
        with suppress(RecordError):
            if decode_fields(saved["data"], kind, "") == value:
                return
        saved["unreadable"] = True


def read_view(data: object, given: Variant | None) -> View:
    """The view that ``data`` holds, checked. ``given`` is the caller's ``variant=``."""
    check_format(data, "view")
    saved = members(plain_data(data, "view"), "view", hints_of(View)[1])
    variant = load_variant(saved["variant"], given, "view.variant", strict=False)
    facts = _decoded(saved, _fields(), "view")
    with reading("view.players"):
        setup = setup_of(variant, facts["players"])
    notes = facts["notes"]
    kinds = [type(note) for note in notes if type(note) is not UnknownNote]
    require(len(set(kinds)) == len(kinds), "notes", "has two notes of one kind")
    facts |= {"variant": variant, "layout": _layout(saved["layout"]), "notes": Notes(*notes)}
    check_consistent(view := View(**facts), setup)
    return view


def _decoded(data: dict[str, Any], hints: dict[str, Any], where: str) -> dict[str, Any]:
    return {k: decode(data[k], hint, f"{where}.{k}") for k, hint in hints.items() if k in data}


def _layout(data: object) -> Layout:
    """The layout in a saved view, with each arm's origin, tiles and end checked."""
    saved = members(data, "view.layout", ("root", "crosswise", "arms"))
    root, crosswise = _decoded(
        saved, {"root": Tile | None, "crosswise": bool}, "view.layout"
    ).values()
    if not isinstance(saved["arms"], list):
        fail("view.layout.arms", "a list", saved["arms"])
    require(len(saved["arms"]) <= (MAX_ARMS if root else 0), "layout", "has too many arms")
    arms: list[Arm] = []
    for number, item in enumerate(saved["arms"]):
        where = f"layout.arms[{number}]"
        facts = _decoded(members(item, f"view.{where}", _ARM), _ARM, f"view.{where}")
        start, end, owner, marked, origin, tiles = facts.values()
        if origin is not None:
            on_table = 0 <= origin[0] < number and 0 <= origin[1] < len(arms[origin[0]].tiles)
            require(on_table, f"{where}.origin", "is not a tile of an earlier arm")
        for placed in tiles:
            tile = placed.tile
            halves = sorted((placed.joins, placed.leaves)) == [tile.low, tile.high]
            lies = placed.crosswise == (crosswise and tile.is_double)
            require(halves and lies, f"{where}.tiles", f"has the {tile} placed wrongly")
        arms.append(make_arm((number, start, origin, owner), tiles, marked))
        require(arms[-1].end == end, f"{where}.end", "is not what the arm shows")
    return make_layout(root, tuple(arms), crosswise)
