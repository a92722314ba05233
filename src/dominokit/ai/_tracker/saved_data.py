"""A tracker as JSON data, and back: the start of its round, and the entries since."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..._engine.internals import MAX_ROUND, checked_scores, setup_of
from ..._engine.public import Variant
from ..._formats.decoding import decode, fail, members, reading
from ..._formats.json_data import FORMAT, check_format, plain_data
from ..._formats.variants import load_variant, save_variant
from ..._values.checks import whole
from ..._values.encoding import encode
from ..._values.errors import RecordError
from ..._values.events import Dealt
from ..._values.notes import Note, Notes, UnknownNote
from .entries import Entry, Moved, Revealed, Tiles
from .round_start import RoundStart

MAX_ENTRIES = 5000
_START: dict[str, Any] = {
    "seat": int | None,
    "round": int,
    "leader": int,
    "first": int | None,
    "scores": tuple[int, ...],
    "notes": tuple[Note, ...],
    "ply": int,
    "hand": Tiles,
    "saw": Tiles,
}
_MOVED: dict[str, Any] = {"move": str, "saw": Tiles, "seat": int | None}
_REVEALED: dict[str, Any] = dict.fromkeys(Revealed._fields, tuple[Tiles | None, ...])


def write_tracker(round_start: RoundStart, entries: Iterable[Entry]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "variant": save_variant(round_start.variant),
        "players": round_start.players,
        "start": {name: encode(getattr(round_start, name)) for name in _START},
        "entries": [{k: encode(v) for k, v in entry._asdict().items()} for entry in entries],
    }


def read_tracker(data: object, given: Variant | None) -> tuple[RoundStart, list[Entry]]:
    """Check and decode what :func:`write_tracker` wrote. The caller replays the entries."""
    check_format(data, "tracker")
    saved = members(
        plain_data(data, "tracker"), "tracker", ("variant", "players", "start", "entries")
    )
    variant = load_variant(saved["variant"], given, "tracker.variant", strict=True)
    with reading("tracker.players"):
        setup = setup_of(variant, saved["players"])
    start = _fields(saved["start"], _START, "tracker.start")
    with reading("tracker.start"):
        for name in ("seat", "leader", "first"):
            whole(start[name] or 0, name, 0, setup.players - 1)
        whole(start["round"], "round", 0, MAX_ROUND)
        whole(start["ply"], "ply", 0, 2**62)
        checked_scores(start["scores"], setup)
    kinds = [type(note) for note in start["notes"]]
    if UnknownNote in kinds or len(set(kinds)) < len(kinds):
        raise RecordError("tracker.start.notes: a note is of an unknown kind, or comes twice")
    start["notes"] = Notes(*start["notes"])
    lead_in = (Dealt(start["round"]),) if start["ply"] else ()
    round_start = RoundStart(variant=variant, players=setup.players, lead_in=lead_in, **start)
    items = saved["entries"]
    if not isinstance(items, list) or len(items) > MAX_ENTRIES:
        fail("tracker.entries", f"a list of at most {MAX_ENTRIES:,} entries", items)
    return round_start, [
        _entry(item, setup.players, f"tracker.entries[{at}]") for at, item in enumerate(items)
    ]


def _entry(item: object, players: int, where: str) -> Entry:
    if "move" in members(item, where, ()):
        return Moved(**_fields(item, _MOVED, where))
    entry = Revealed(**_fields(item, _REVEALED, where))
    if not len(entry.hands) == len(entry.discards) == players:
        fail(where, f"hands and discards for {players} seats", item)
    return entry


def _fields(data: object, hints: dict[str, Any], where: str) -> dict[str, Any]:
    saved = members(data, where, hints)
    return {name: decode(saved[name], hint, f"{where}.{name}") for name, hint in hints.items()}
