"""``say``'s sentences for the stock notes with no ``__str__``, which pictures leave out."""

from __future__ import annotations

from .. import rules as r
from .._engine.public import State
from .._values.messages import Message, counted, message
from .._values.notes import Note
from .._views.position_from_view import status_lines
from .._views.view import View, view


def note_sentence(note: Note, shown: View | State | None) -> str:
    """The message for one of those notes, or ``""`` for any other."""
    match note:
        case r.PointsTaken(points):
            return _status_of(note, shown) or message(
                "points taken by each seat's side: {amounts}", amounts=_by_seat(points)
            )
        case r.PassCounts(counts):
            return message("passes so far: {amounts}", amounts=_by_seat(counts))
        case r.PassesInARow(seats):
            return counted(
                "{count} pass since the last tile",
                "{count} passes since the last tile",
                count=len(seats),
            )
        case r.OpeningPasses(count):
            return counted(
                "{count} pass before the opening tile",
                "{count} passes before the opening tile",
                count=count,
            )
        case r.FirstTurnsDone(seats):
            return message("the first turn is over for {seats}", seats=tuple(sorted(seats)))
        case r.FreshStart(round):
            return message("round {number} opens as the first one did", number=round + 1)
        case r.CalledLast(seat):
            return message("{seat} has called the last tile", seat=seat)
        case r.Unclaimed():
            return message("the last play's points have not been claimed")
        case r.SpinnerPlace(None):
            return message("the spinner is the opening tile")
        case r.SpinnerPlace(arm):
            return message("the spinner is on {arm}", arm=arm)
        case r.Ranking(suits):
            lists = tuple(f"({suit})" for suit in suits)
            ranks = message("the suits, from high to low, are {lists}", lists=lists)
            if note.trumps is None:
                return ranks
            trumps = message("the trumps are {lists}", lists=f"({note.trumps})")
            return message("{first}; {second}", first=ranks, second=trumps)
        case r.OpeningHandedOver():
            return message("the opening has been handed to the partner")
    return ""


def _status_of(taken: r.PointsTaken, shown: View | State | None) -> str:
    """The game's own line on what was taken. It names each side once, and says points or tricks."""
    seen = view(shown, None) if isinstance(shown, State) else shown
    if seen is None or seen.notes.get(r.PointsTaken) != taken:
        return ""
    lines = (line for line in status_lines(seen) if type(line) is Message)
    return next((line for line in lines if "sides" in line.details), "")


def _by_seat(amounts: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(
        message("{amount} for {seat}", amount=amount, seat=seat)
        for seat, amount in enumerate(amounts)
    )
