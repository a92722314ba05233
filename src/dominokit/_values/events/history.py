"""Reading a list of events: which moves they stand for, and what each seat sees of them."""

from collections.abc import Iterable
from functools import lru_cache

from ..moves import DRAW, NEXT_ROUND, PASS, RESIGN, Call, Move, Play, face_down
from .calls import Called, Resigned
from .plays import Dealt, Drew, Event, Passed, Played
from .tile_moves import Discarded, Gave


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


_SECRETIVE = frozenset({Drew, Called, Gave, Discarded})


def as_seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events without the tiles that a seat does not see."""
    return tuple([_seen_by(seat, e) if type(e) in _SECRETIVE else e for e in events])


def _seen_by(seat: int | None, event: Event) -> Event:
    if type(event) is Drew and event.seat != seat:
        return _drew_face_down(event.seat, event.count, event.by_rule)
    if type(event) is Called and event.seat != seat and face_down(event.call) is not event.call:
        return Called(event.seat, Call(event.call.name), hidden=True)
    if type(event) is Gave and seat not in (event.seat, event.to) and not event.face_up:
        return Gave(event.seat, event.to, None)
    if type(event) is Discarded and event.seat != seat and not event.face_up:
        return Discarded(event.seat, None)
    return event


@lru_cache(maxsize=512)
def _drew_face_down(seat: int, count: int, by_rule: bool) -> Drew:
    return Drew(seat, count, (), by_rule)
