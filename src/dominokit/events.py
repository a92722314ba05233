"""What a move did, as frozen values: the contents of :attr:`dominokit.State.events`.

Kinds of event may be added, and rules can add their own, so ignore the kinds you do not know.
"""

from ._values.events import (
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

__all__ = [
    "Branched",
    "Dealt",
    "Drew",
    "Event",
    "KeptTurn",
    "Marked",
    "Noted",
    "Passed",
    "Played",
    "Reversed",
    "RoundEnded",
    "Scored",
    "Skipped",
    "TookLead",
]
