"""What moves do, as values. Each change to the table has one."""

from collections.abc import Iterable

import attrs

from .checks import MAX_SEATS
from .frozen import Named
from .moves import DRAW, NEXT_ROUND, PASS, Move, Play
from .notes import Note
from .result import Result
from .tiles import Tile


class Event(Named):
    """The base of all events. ``str(event)`` is a line for a game's log.

    A rule adds a kind by subclassing with ``@attrs.frozen``, and records it with
    :meth:`dominokit.Table.announce`. Every seat sees it.

    >>> @attrs.frozen
    ... class Knocked(dk.events.Event):
    ...     seat: int
    """

    __slots__ = ()


@attrs.frozen
class Played(Event):
    """A seat put a tile on the table.

    >>> print(dk.events.Played(seat=0, tile=dk.Tile(6, 4), arm=1, leaves=4))
    seat 0 plays 6-4@1
    """

    seat: int
    tile: Tile
    arm: int | None
    leaves: int

    def __str__(self) -> str:
        return f"seat {self.seat} plays {Play(self.tile, self.arm, self.leaves)}"


@attrs.frozen
class Drew(Event):
    """A seat took tiles from the boneyard. In another seat's view, ``tiles`` is empty.

    ``by_rule`` is false for the seat's own ``draw`` move, and true when a rule made it draw.

    >>> print(dk.events.Drew(seat=1, count=2, tiles=(), by_rule=False))
    seat 1 draws 2
    """

    seat: int
    count: int
    tiles: tuple[Tile, ...]
    by_rule: bool

    def __str__(self) -> str:
        return f"seat {self.seat} draws {' and '.join(map(str, self.tiles)) or self.count}"


@attrs.frozen
class Passed(Event):
    """A seat ended its turn without a play.

    >>> print(dk.events.Passed(seat=2))
    seat 2 passes
    """

    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat} passes"


@attrs.frozen
class Scored(Event):
    """A seat's side was credited with points.

    >>> print(dk.events.Scored(seat=0, points=15))
    seat 0 scores 15
    """

    seat: int
    points: int

    def __str__(self) -> str:
        return f"seat {self.seat} scores {self.points}"


@attrs.frozen
class Skipped(Event):
    """A seat lost its turn.

    >>> print(dk.events.Skipped(seat=3))
    seat 3 is skipped
    """

    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat} is skipped"


@attrs.frozen
class Reversed(Event):
    """The direction of play turned round; ``direction`` is the new one.

    >>> print(dk.events.Reversed(direction=-1))
    play now runs anticlockwise
    """

    direction: int

    def __str__(self) -> str:
        return f"play now runs {'clockwise' if self.direction == 1 else 'anticlockwise'}"


@attrs.frozen
class KeptTurn(Event):
    """The mover was given another turn.

    >>> print(dk.events.KeptTurn(seat=0, optional=True))
    seat 0 may go again
    """

    seat: int
    optional: bool

    def __str__(self) -> str:
        return f"seat {self.seat} {'may go' if self.optional else 'goes'} again"


@attrs.frozen
class Marked(Event):
    """A marker was put on an arm, or lifted from it.

    >>> print(dk.events.Marked(arm=1, marked=True))
    arm 1 is marked
    """

    arm: int
    marked: bool

    def __str__(self) -> str:
        return f"arm {self.arm} is {'marked' if self.marked else 'no longer marked'}"


@attrs.frozen
class Branched(Event):
    """A new arm appeared. The arms that come with the opening tile have no event.

    >>> print(dk.events.Branched(arm=2))
    arm 2 opens
    """

    arm: int

    def __str__(self) -> str:
        return f"arm {self.arm} opens"


@attrs.frozen
class Noted(Event):
    """A rule wrote, changed or dropped a note. It is bookkeeping, so its text is empty.

    >>> str(dk.events.Noted(old=None, new=dk.rules.ActiveSpell(arm=2, caster=0)))
    ''
    """

    old: Note | None
    new: Note | None

    def __str__(self) -> str:
        return ""


@attrs.frozen
class TookLead(Event):
    """The deal made another seat the round's leader, as when it holds the opening tile.

    >>> print(dk.events.TookLead(seat=2, instead_of=0))
    seat 2 takes the lead
    """

    seat: int
    instead_of: int

    def __str__(self) -> str:
        return f"seat {self.seat} takes the lead"


@attrs.frozen
class RoundEnded(Event):
    """The round is over. It is always the move's last event.

    >>> print(dk.events.RoundEnded(dk.Result("out", winners=(0, 2), points=(7, 0, 7, 0))))
    the round is over (out), won by seats 0 and 2
    """

    result: Result

    def __str__(self) -> str:
        seats = self.result.winners
        who = f"seat{'s' * (len(seats) > 1)} {' and '.join(map(str, seats))}" if seats else "nobody"
        return f"the round is over ({self.result.reason}), won by {who}"


@attrs.frozen
class Dealt(Event):
    """The move ``next`` dealt a round. Rounds are numbered from 0, and spoken of from 1.

    >>> print(dk.events.Dealt(round=1))
    round 2 is dealt
    """

    round: int

    def __str__(self) -> str:
        return f"round {self.round + 1} is dealt"


ENGINE_EVENTS = frozenset(Event.__subclasses__())
"""The kinds that only verbs record."""


@attrs.frozen
class UnknownEvent(Event):
    """Stands in a loaded view for an event whose class is not defined here."""

    saved: str  # Its JSON, which is written back as it came.

    def __str__(self) -> str:
        return ""


PASSED: tuple[tuple[Event, ...], ...] = tuple((Passed(seat),) for seat in range(MAX_SEATS))


def move_behind(event: Event) -> Move | None:
    """The move that an event stands for. A move's first event does, and no other."""
    if type(event) is Played:
        return Play(event.tile, event.arm, event.leaves)
    if type(event) is Drew:
        return None if event.by_rule else DRAW
    return PASS if type(event) is Passed else NEXT_ROUND if type(event) is Dealt else None


def by_move(history: Iterable[Event]) -> list[list[Event]]:
    """A round's events in batches: those of the deal, and then those of each move."""
    batches: list[list[Event]] = [[]]
    for event in history:
        if type(event) is not Dealt and move_behind(event) is not None:
            batches.append([])
        batches[-1].append(event)
    return batches
