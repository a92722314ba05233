"""Reading events: which moves they stand for, which tiles they move, and what each seat sees."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

import attrs

from ..copies import mask_with_copies, minus, plus, total
from ..moves import DRAW, END_ROUND, NEXT_ROUND, PASS, RESIGN, Call, Move, Play, face_down
from ..tiles import Tile
from .basic import Dealt, Drew, Event, Passed, Played
from .by_the_host import Resigned, Tallied
from .calls_and_turns import Answered, Asked, Called, Redealt
from .transfers import EVERYBODY, Transfer


def move_behind(event: Event) -> Move | None:
    """The move that an event stands for. A move's first event does, and no other.

    A sealed answer that is hidden reads as a pass.
    """
    if type(event) is Played:
        return Play(event.tile, event.arm, event.leaves)
    if type(event) is Drew:
        return None if event.by_rule else DRAW
    if type(event) is Called:
        return None if event.sealed else event.call
    if type(event) is Passed:
        return None if event.sealed else PASS
    if type(event) is Answered:
        return event.move or PASS
    if type(event) is Resigned:
        return Call(RESIGN, event.seat)
    if type(event) is Tallied:
        return END_ROUND
    return NEXT_ROUND if type(event) is Dealt else None


def by_move(history: Iterable[Event]) -> list[list[Event]]:
    """A round's events in batches: those of the deal, and then those of each move."""
    batches: list[list[Event]] = [[]]
    for event in history:
        if type(event) is not Dealt and move_behind(event) is not None:
            batches.append([])
        batches[-1].append(event)
    return batches


def since_deal(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The events after the last deal or redeal among them, or all of them if there is none."""
    starts = [at + 1 for at, event in enumerate(events) if type(event) in (Dealt, Redealt)]
    return events[max(starts, default=0) :]


class TileFields:
    """Reads and replaces the tiles in one kind of event. Its annotations say which fields."""

    def __init__(self, kind: Any) -> None:
        types = {field.name: str(field.type) for field in attrs.fields(kind)}
        self.when_hidden: dict[str, Any] = {
            name: () if text.startswith("tuple") else None
            for name, text in types.items()
            if re.search(r"\bTile\b", text)
        }
        """For each field that holds tiles, its value when they are hidden."""
        self.transfer: Callable[[Any], Transfer | None] = getattr(kind, "_transfer", lambda _: None)
        others = [name for name in types if name not in self.when_hidden]
        # Views hide the same few events again and again, so cache by the fields that are not tiles.
        # The class pads the key, which is then a tuple however few of those there are.
        self._key = attrgetter(*others, "__class__", "__class__")
        self._kind, self._others = kind, others
        self._hidden = lru_cache(maxsize=512)(self._make_hidden)

    def _make_hidden(self, key: tuple[object, ...]) -> tuple[Event, Container[int | None]]:
        """The event with those other fields and no tiles, and the seats that do see its tiles."""
        hidden = self._kind(**dict(zip(self._others, key, strict=False)), **self.when_hidden)
        transfer = self.transfer(hidden)
        return hidden, set(filter(transfer.is_seen_by, EVERYBODY)) if transfer else ()

    def as_seen_by(self, seat: int | None, event: Event) -> Event:
        """The event with no tiles, unless it declares that the seat sees them."""
        hidden, seen_by = self._hidden(self._key(event))
        seen: Any = event if seat in seen_by else hidden
        if known_to := getattr(event, "known_to", ()):
            # That others knew the tile would say that it is the one that they were shown.
            seen = attrs.evolve(seen, known_to=(seat,) if seat in known_to else ())
        return cast(Event, seen)


def _call_as_seen_by(seat: int | None, event: Called) -> Called:
    """A call moves no tile, but it may name one, which only the caller sees."""
    if event.seat == seat or face_down(event.call) is event.call:
        return event
    return Called(event.seat, Call(event.call.name), hidden=True, sealed=event.sealed)


def _answer_as_seen_by(seat: int | None, event: Answered) -> Answered:
    return event if event.seat == seat else Answered(event.seat, None)


def ask_as_seen_by(seat: int | None, event: Asked) -> Asked:
    """An ask without the choices that are other seats' own."""
    if not event.choices:
        return event
    pairs = zip(event.seats, event.choices, strict=True)
    return attrs.evolve(event, choices=tuple([own if s == seat else () for s, own in pairs]))


TILE_EVENTS: dict[type[Event], TileFields] = {}
"""The library's kinds of event that name or move tiles. A user's kind is never among them."""
AS_SEEN_BY: dict[type[Event], Callable[[int | None, Any], Event]] = {
    Called: _call_as_seen_by,
    Answered: _answer_as_seen_by,
    Asked: ask_as_seen_by,
}
"""For each kind that may hold a secret, the function that gives it as a seat sees it."""


def find_tile_events(kinds: Iterable[type[Event]]) -> None:
    """Fill ``TILE_EVENTS`` and ``AS_SEEN_BY``. It is called once every event has been imported."""
    # `@attrs.frozen` replaces a class, and the undecorated one may still be listed beside it.
    for kind in kinds:
        if not hasattr(kind, "__attrs_attrs__"):
            continue
        fields = TileFields(kind)
        if fields.when_hidden or hasattr(kind, "_transfer"):
            TILE_EVENTS[kind] = fields
        if fields.when_hidden and kind is not Played:  # Always public, and by far the commonest.
            AS_SEEN_BY[kind] = fields.as_seen_by


def transfer_of(event: Event) -> Transfer | None:
    """The tiles that an event moves or shows, if any."""
    fields = TILE_EVENTS.get(type(event))
    return fields.transfer(event) if fields else None


def transfers_in(events: Iterable[Event]) -> Iterator[Transfer]:
    """The transfers of those events that have one, in order."""
    return filter(None, map(transfer_of, events))


def hands_before(events: Sequence[Event], hands: Iterable[int]) -> list[int]:
    """The masks of the hands as they were before these events, given those after them."""
    before = list(hands)
    for each in transfers_in(reversed(events)):
        for place, undo in ((each.target, minus), (each.source, plus)):
            if place.kind == "hand":
                before[place.seat] = undo(before[place.seat], mask_with_copies(each.tiles))
    return before


def with_tiles(event: Event, tiles: Sequence[Tile]) -> Event:
    """A copy of an event that has a transfer, in which these are the tiles that moved."""
    ((name, blank),) = TILE_EVENTS[type(event)].when_hidden.items()
    changed: Event = attrs.evolve(
        cast(Any, event), **{name: tiles[0] if blank is None else tuple(tiles)}
    )
    return changed


def taken_in_tricks(history: Iterable[Event]) -> int:
    """The mask of the tiles that went to any seat's tricks."""
    taken = [each for each in transfers_in(history) if each.target.kind == "tricks"]
    return total([mask_with_copies(each.tiles) for each in taken])


def as_seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events without the tiles that a seat does not see. ``None`` is a spectator."""
    return tuple([AS_SEEN_BY[type(e)](seat, e) if type(e) in AS_SEEN_BY else e for e in events])
