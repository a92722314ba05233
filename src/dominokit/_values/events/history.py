"""Reading events: which moves they stand for, which tiles they move, and what each seat sees."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

import attrs

from ..hand import mask_of
from ..moves import DRAW, NEXT_ROUND, PASS, RESIGN, Call, Move, Play, face_down
from ..tiles import Tile
from .calls import Called, Resigned
from .plays import Dealt, Drew, Event, Passed, Played
from .transfers import EVERYBODY, Transfer


def move_behind(event: Event) -> Move | None:
    """The move that an event stands for. A move's first event does, and no other."""
    if type(event) is Played:
        return Play(event.tile, event.arm, event.leaves)
    if type(event) is Drew:
        return None if event.by_rule else DRAW
    if type(event) is Called:
        return event.call
    if type(event) is Resigned:
        return Call(RESIGN, event.seat)
    return PASS if type(event) is Passed else NEXT_ROUND if type(event) is Dealt else None


def by_move(history: Iterable[Event]) -> list[list[Event]]:
    """A round's events in batches: those of the deal, and then those of each move."""
    batches: list[list[Event]] = [[]]
    for event in history:
        if type(event) is not Dealt and move_behind(event) is not None:
            batches.append([])
        batches[-1].append(event)
    return batches


class TileFields:
    """Reads and replaces the tiles in one kind of event. Its annotations say which fields."""

    def __init__(self, kind: Any) -> None:
        types = {field.name: str(field.type) for field in attrs.fields(kind)}
        self.blanks: dict[str, Any] = {
            name: () if text.startswith("tuple") else None
            for name, text in types.items()
            if re.search(r"\bTile\b", text)
        }
        """For each field that holds tiles, its value when they are hidden."""
        self.transfer: Callable[[Any], Transfer | None] = getattr(kind, "_transfer", lambda _: None)
        others = [name for name in types if name not in self.blanks]
        # Views hide the same few events again and again, so cache by the fields that are not tiles.
        # The class pads the key, which is then a tuple however few of those there are.
        self._key = attrgetter(*others, "__class__", "__class__")
        self._kind, self._others = kind, others
        self._hidden = lru_cache(maxsize=512)(self._make_hidden)

    def _make_hidden(self, key: tuple[object, ...]) -> tuple[Event, Container[int | None]]:
        """The event with those other fields and no tiles, and the seats that do see its tiles."""
        hidden = self._kind(**dict(zip(self._others, key, strict=False)), **self.blanks)
        transfer = self.transfer(hidden)
        return hidden, set(filter(transfer.is_seen_by, EVERYBODY)) if transfer else ()

    def as_seen_by(self, seat: int | None, event: Event) -> Event:
        """The event with no tiles, unless it declares that the seat sees them."""
        hidden, seen_by = self._hidden(self._key(event))
        return event if seat in seen_by else hidden


def _call_as_seen_by(seat: int | None, event: Called) -> Called:
    """A call moves no tile, but it may name one, which only the caller sees."""
    if event.seat == seat or face_down(event.call) is event.call:
        return event
    return Called(event.seat, Call(event.call.name), hidden=True)


TILE_EVENTS: dict[type[Event], TileFields] = {}
"""The library's kinds of event that have a field for tiles. A user's kind is never among them."""
HIDERS: dict[type[Event], Callable[[int | None, Any], Event]] = {Called: _call_as_seen_by}
"""For each kind that may hold a secret, the function that gives it as a seat sees it."""


def find_tile_events(kinds: Iterable[type[Event]]) -> None:
    """Fill ``TILE_EVENTS`` and ``HIDERS``. It is called once every event has been imported."""
    # `@attrs.frozen` replaces a class, and the undecorated one may still be listed beside it.
    for kind in kinds:
        if hasattr(kind, "__attrs_attrs__") and (fields := TileFields(kind)).blanks:
            TILE_EVENTS[kind] = fields
            if kind is not Played:  # Always public, and by far the commonest.
                HIDERS[kind] = fields.as_seen_by


def transfer_of(event: Event) -> Transfer | None:
    """The tiles that an event moves or shows, if any."""
    fields = TILE_EVENTS.get(type(event))
    return fields.transfer(event) if fields else None


def with_tiles(event: Event, tiles: Sequence[Tile]) -> Event:
    """A copy of an event that has a transfer, in which these are the tiles that moved."""
    ((name, blank),) = TILE_EVENTS[type(event)].blanks.items()
    changed: Event = attrs.evolve(
        cast(Any, event), **{name: tiles[0] if blank is None else tuple(tiles)}
    )
    return changed


def taken_in_tricks(history: Iterable[Event]) -> int:
    """The mask of the tiles that went to any seat's tricks."""
    transfers = filter(None, map(transfer_of, history))
    return sum([mask_of(each.tiles) for each in transfers if each.target.kind == "tricks"])


def as_seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events without the tiles that a seat does not see. ``None`` is a spectator."""
    return tuple([HIDERS[type(e)](seat, e) if type(e) in HIDERS else e for e in events])
