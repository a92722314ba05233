"""What moves do, as values."""

import attrs

from ..checks import MAX_SEATS
from .calls import Asked, Called, EndedTurn, GaveTurn, Redealt, Resigned
from .history import as_seen_by, by_move, move_behind
from .plays import (
    Branched,
    Dealt,
    Drew,
    Event,
    KeptTurn,
    Marked,
    Noted,
    Passed,
    Played,
    Reversed,
    RoundEnded,
    Scored,
    Skipped,
    TookLead,
)
from .tile_moves import Discarded, Gave, Showed, TookTrick, TurnedUp

__all__ = [
    "ENGINE_EVENTS",
    "PASSED",
    "Asked",
    "Branched",
    "Called",
    "Dealt",
    "Discarded",
    "Drew",
    "EndedTurn",
    "Event",
    "Gave",
    "GaveTurn",
    "KeptTurn",
    "Marked",
    "Noted",
    "Passed",
    "Played",
    "Redealt",
    "Resigned",
    "Reversed",
    "RoundEnded",
    "Scored",
    "Showed",
    "Skipped",
    "TookLead",
    "TookTrick",
    "TurnedUp",
    "UnknownEvent",
    "as_seen_by",
    "by_move",
    "move_behind",
]

ENGINE_EVENTS = frozenset(Event.__subclasses__())
"""The kinds that only verbs record."""

PASSED: tuple[tuple[Event, ...], ...] = tuple((Passed(seat),) for seat in range(MAX_SEATS))


@attrs.frozen
class UnknownEvent(Event):
    """Stands in a loaded view for an event whose class is not defined here."""

    saved: str  # Its JSON, which is written back as it came.

    def __str__(self) -> str:
        return ""
