"""The base class ``Event``, and the events of plays, draws, passes, scores and rounds."""

import attrs

from ..frozen import Named, aside
from ..messages import message
from ..moves import Play
from ..notes import Note
from ..result import Result
from ..tiles import Tile
from .transfers import BONEYARD, EVERYBODY, TABLE, Transfer, hand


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

    def _transfer(self) -> Transfer:
        return Transfer(hand(self.seat), TABLE, (self.tile,), seen_by=EVERYBODY)

    def __str__(self) -> str:
        move = Play(self.tile, self.arm, self.leaves)
        return message("{seat} plays {move}", seat=self.seat, move=str(move))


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

    def _transfer(self) -> Transfer:
        return Transfer(BONEYARD, hand(self.seat), self.tiles, self.count, seen_by=(self.seat,))

    def __str__(self) -> str:
        return message("{seat} draws {tiles}", seat=self.seat, tiles=self.tiles or self.count)


@attrs.frozen
class Passed(Event):
    """A seat ended its turn without a play.

    If ``asked`` is true, it only declined a :meth:`~dominokit.Table.ask`, whatever it holds. If
    ``sealed`` is true, it is an earlier :class:`Answered` that is being made known.

    >>> print(dk.events.Passed(seat=2))
    seat 2 passes
    """

    seat: int
    asked: bool = aside(False)
    sealed: bool = aside(False)

    def __str__(self) -> str:
        return message("{seat} passes", seat=self.seat)


@attrs.frozen
class Scored(Event):
    """A seat's side was credited with points. ``reason`` says why, in words for a player.

    ``penalty`` is true in a game that the lowest total wins.

    >>> print(dk.events.Scored(seat=0, points=15))
    seat 0 scores 15
    """

    seat: int
    points: int
    reason: str = aside("")
    penalty: bool = aside(False)

    def __str__(self) -> str:
        return message("{seat} scores {points}", seat=self.seat, points=self.points)


@attrs.frozen
class Skipped(Event):
    """A seat lost its turn.

    >>> print(dk.events.Skipped(seat=3))
    seat 3 is skipped
    """

    seat: int

    def __str__(self) -> str:
        return message("{seat} is skipped", seat=self.seat)


@attrs.frozen
class Reversed(Event):
    """The direction of play turned round; ``direction`` is the new one.

    >>> print(dk.events.Reversed(direction=-1))
    play now runs anticlockwise
    """

    direction: int

    def __str__(self) -> str:
        if self.direction == 1:
            return message("play now runs clockwise")
        return message("play now runs anticlockwise")


@attrs.frozen
class KeptTurn(Event):
    """The mover was given another turn.

    >>> print(dk.events.KeptTurn(seat=0, optional=True))
    seat 0 may go again
    """

    seat: int
    optional: bool

    def __str__(self) -> str:
        if self.optional:
            return message("{seat} may go again", seat=self.seat)
        return message("{seat} goes again", seat=self.seat)


@attrs.frozen
class Marked(Event):
    """A marker was put on an arm, or lifted from it. ``owner`` is whose train that is.

    >>> print(dk.events.Marked(arm=1, marked=True))
    arm 1 is marked
    """

    arm: int
    marked: bool
    owner: int | None = aside(None)

    def __str__(self) -> str:
        if self.marked:
            return message("{arm} is marked", arm=self.arm, owner=self.owner)
        return message("{arm} is no longer marked", arm=self.arm, owner=self.owner)


@attrs.frozen
class Branched(Event):
    """A new arm appeared. The arms that come with the opening tile have no event.

    ``owner`` is the seat whose train it is part of, if any.

    >>> print(dk.events.Branched(arm=2))
    arm 2 opens
    """

    arm: int
    owner: int | None = aside(None)

    def __str__(self) -> str:
        return message("{arm} opens", arm=self.arm)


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
    """A rule made another seat the round's leader, as when it holds the opening tile.

    >>> print(dk.events.TookLead(seat=2, instead_of=0))
    seat 2 takes the lead
    """

    seat: int
    instead_of: int

    def __str__(self) -> str:
        return message("{seat} takes the lead", seat=self.seat)


@attrs.frozen
class RoundEnded(Event):
    """The round is over. It is always the move's last event.

    >>> print(dk.events.RoundEnded(dk.Result("out", winners=(0, 2), points=(7, 0, 7, 0))))
    the round is over (out), won by seats 0 and 2
    """

    result: Result

    def __str__(self) -> str:
        reason, seats = self.result.reason, self.result.winners
        if not seats:
            return message("the round is over ({reason}), won by nobody", reason=reason)
        return message("the round is over ({reason}), won by {seats}", reason=reason, seats=seats)


@attrs.frozen
class Dealt(Event):
    """The move ``next`` dealt a round. Rounds are numbered from 0, and spoken of from 1.

    >>> print(dk.events.Dealt(round=1))
    round 2 is dealt
    """

    round: int

    def __str__(self) -> str:
        return message("round {number} is dealt", number=self.round + 1)
