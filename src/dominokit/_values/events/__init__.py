"""The events: frozen values that say what a move did. ``dominokit.events`` exports the classes.

An event that moves tiles declares that as a ``Transfer``; see ``transfers.py``.
"""

# ruff: noqa: F401
# mypy: implicit-reexport

import attrs

from ..checks import MAX_SEATS
from .basic import (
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
from .by_the_host import Resigned, SetOut, Tallied
from .calls_and_turns import Answered, Asked, Called, EndedTurn, GaveTurn, Redealt
from .event_lists import (
    as_seen_by,
    by_move,
    find_tile_events,
    hands_before,
    move_behind,
    since_deal,
    taken_in_tricks,
    transfer_of,
    transfers_in,
    with_tiles,
)
from .tile_verbs import Discarded, Gave, Showed, ShowedTo, TookTrick, TurnedUp
from .transfers import BONEYARD, TABLE, Place, Transfer

ENGINE_EVENTS = frozenset(Event.__subclasses__())
"""The library's kinds of event, which only verbs record."""
find_tile_events(ENGINE_EVENTS)

PASSED: tuple[tuple[Event, ...], ...] = tuple((Passed(seat),) for seat in range(MAX_SEATS))
"""By seat, the events of an ordinary pass. They are made once, since passes are common."""


@attrs.frozen
class UnknownEvent(Event):
    """Stands in a loaded view for an event whose class is not defined here."""

    saved: str  # Its JSON, which is written back as it came.

    def __str__(self) -> str:
        return ""
