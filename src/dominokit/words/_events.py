"""The sentences for events and results, for ``say``, ``status`` and ``transcript``.

Each function returns a message in English, which the caller translates. An event that has no case
here uses its own ``str``.
"""

from itertools import groupby, takewhile

from .._engine.public import State
from .._values.events import (
    ENGINE_EVENTS,
    Answered,
    Asked,
    Branched,
    Called,
    Drew,
    Event,
    KeptTurn,
    Passed,
    Played,
    RoundEnded,
    Scored,
)
from .._values.layout import Arm
from .._values.messages import Message, about_arm, counted, message
from .._values.result import Result
from .._views.view import View
from ._moves import answered, asked, called, word

_ENDINGS = {
    "blocked": message("play is blocked"),
    "target": message("the target is reached"),
    "made": message("the bid is made"),
    "set": message("the bid is set"),
    "passed": message("everybody has passed"),
}


def event_sentence(event: Event, view: View | State | None, has_names: bool) -> str:
    """The message for an event. ``view``, if given, tells whose train an arm is and what it showed.

    With ``has_names``, the reader is a player, so arms are not called by their numbers.
    """
    if type(event) not in ENGINE_EVENTS:
        return str(event)
    match event:
        case Played():
            return _played(event, view, has_names)
        case Drew():
            return _drew(event)
        case Passed(asked=True):
            return message("{seat} makes no call", seat=event.seat)
        case KeptTurn(seat, True) if view is not None and view.trick_seats[:1] == (seat,):
            return message("{seat} may add a tile to the lead", seat=seat)
        case Passed(seat) if view and view.trick_seats[:1] == (seat,) and event in view.events[:1]:
            return message("{seat} adds no more", seat=seat)
        case Scored(reason=reason):
            score = _score(event, event.penalty or (view is not None and view.setup.lowest_wins))
            return message("{score}: {reason}", score=score, reason=reason) if reason else score
        case Branched() if has_names:
            return _branched(event, view)
        case RoundEnded(result):
            return ending(result)
        case Called():
            return called(event)
        case Answered():
            return answered(event)
        case Asked():
            return asked(event)
    return str(event)


def _branched(event: Branched, view: View | State | None) -> str:
    """One sentence for the arms that open together, as at a spinner: that of the first of them."""
    known = () if view is None else view.history if isinstance(view, View) else view.events
    runs = (list(run) for kind, run in groupby(known, type) if kind is Branched)
    together = next((run for run in runs if event in run), [event])
    if event != together[0]:
        return ""
    if event.owner is None:
        return branches(len(together))
    return counted(
        "{seat}'s train grows a branch",
        "{seat}'s train grows {count} branches",
        count=len(together),
        seat=event.owner,
    )


def branches(count: int) -> str:
    return counted("a new arm opens", "{count} new arms open", count=count)


def _played(event: Played, view: View | State | None, has_names: bool) -> str:
    """The most exact sentence for a play that ``view`` allows: it opens, leads, or joins an arm."""
    seat, tile, arm = event.seat, event.tile, event.arm
    if arm is None and view is not None and not view.setup.tricks:
        return message("{seat} opens with the {tile}", seat=seat, tile=tile)
    if view is not None and _is_led(event, view):
        return message("{seat} leads the {tile}", seat=seat, tile=tile)
    if arm is not None and not has_names:
        return message("{seat} plays the {tile} on {arm}", seat=seat, tile=tile, arm=arm)
    if arm is not None and view is not None and arm in range(len(view.layout.arms)):
        about = about_arm(view.layout, arm)
        if about.get("owner") == seat:
            return message("{seat} plays the {tile} on their own train", seat=seat, tile=tile)
        if about.keys() & {"owner", "shared"}:
            return message("{seat} plays the {tile} on {arm}", seat=seat, tile=tile, **about)
        if (end := _end_under(event, view.layout.arms[arm])) is not None:
            return message("{seat} plays the {tile} on the {end}", seat=seat, tile=tile, end=end)
    # The arm's number means little to a player, and it may have a name that is not known here.
    return message("{seat} plays the {tile}", seat=seat, tile=tile)


def _is_led(event: Played, view: View | State) -> bool:
    """Whether a play is one of those with which its seat began the trick that is being played."""
    lead = takewhile(
        lambda pair: pair[0] == event.seat, zip(view.trick_seats, view.trick, strict=True)
    )
    return (event.seat, event.tile) in lead


def _end_under(event: Played, arm: Arm) -> int | None:
    """The number that an arm showed before a play. Of copies that lie alike, the last is meant."""
    end, found = arm.start, None
    for placed in arm.tiles:
        if (placed.tile, placed.leaves) == (event.tile, event.leaves):
            found = end
        end = placed.leaves
    return found


def _drew(event: Drew) -> str:
    seat, count, tiles = event.seat, event.count, event.tiles
    if event.by_rule and tiles:
        return message("{seat} has to draw the {tiles}", seat=seat, tiles=tiles)
    if event.by_rule:
        return counted(
            "{seat} has to draw a tile", "{seat} has to draw {count} tiles", count=count, seat=seat
        )
    if tiles:
        return message("{seat} draws the {tiles}", seat=seat, tiles=tiles)
    return counted("{seat} draws a tile", "{seat} draws {count} tiles", count=count, seat=seat)


def _score(event: Scored, is_penalty: bool) -> str:
    seat, count = event.seat, abs(event.points)
    if is_penalty and event.points < 0:
        return counted(
            "{seat} has {count} penalty point taken off",
            "{seat} has {count} penalty points taken off",
            count=count,
            seat=seat,
        )
    if is_penalty:
        return counted(
            "{seat} takes {count} penalty point",
            "{seat} takes {count} penalty points",
            count=count,
            seat=seat,
        )
    if event.points < 0:
        return counted(
            "{seat} loses {count} point", "{seat} loses {count} points", count=count, seat=seat
        )
    if type(event.reason) is Message and event.reason.details.get("unit") == "marks":
        return counted(
            "{seat} scores {count} mark", "{seat} scores {count} marks", count=count, seat=seat
        )
    return counted(
        "{seat} scores {count} point", "{seat} scores {count} points", count=count, seat=seat
    )


def ending(result: Result) -> str:
    """How a round ended, and who won it."""
    if result.reason == "resigned":
        return message("the round stops unscored, after a resignation")
    won = message("nobody wins the round")
    if seats := result.winners:
        won = counted(
            "{seats} wins the round", "{seats} win the round", count=len(seats), seats=seats
        )
    if result.reason == "out":
        return won
    why = _ENDINGS.get(result.reason) or message(
        "play stops ({reason})", reason=word(result.reason)
    )
    return message("{why}, and {outcome}", why=why, outcome=won)


def match_won(seats: tuple[int, ...]) -> str:
    return message("match won by {seats}", seats=seats)
