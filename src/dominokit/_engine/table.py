"""The working copy that a move changes, and the verbs that change it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from .._values import events
from .._values.checks import (
    MAX_ARMS,
    MAX_POINTS,
    MAX_SEATS,
    MAX_TILES,
    brief,
    flag,
    listed,
    plain_text,
    whole,
)
from .._values.errors import RuleError
from .._values.frozen import why_not_frozen
from .._values.layout import Arm, Layout, Placed, extended, make_arm, with_marker
from .._values.moves import Play
from .._values.notes import Note, replaced
from .._values.result import Result
from .._values.tiles import BITS, TILES, Tile
from .position import Position

# A table's phases, as bits so that a verb can name those in which it makes sense.
CLOSED, DEALING, MOVING, SCORING = 0, 1, 2, 4
_IN_PLAY = DEALING | MOVING
_OPEN = _IN_PLAY | SCORING
_PHASES = {DEALING: "at the start of a round", MOVING: "during a move", SCORING: "after a round"}

T = TypeVar("T")

# A frozen value takes several times as long to make as to find, and these come up again.
_reused = lru_cache(maxsize=1024)
_scored, _reversed = _reused(events.Scored), _reused(events.Reversed)
_marked, _skipped = _reused(events.Marked), _reused(events.Skipped)
_kept_turn = _reused(events.KeptTurn)


class Host(Protocol):
    """Whoever passes a table on to rules."""

    adjust_score: tuple[Any, ...]
    """The hooks that have a say in scores."""

    def adjusted(self, table: Table, seat: int, points: int) -> int:
        """The points that a score is really worth."""

    def borrowers(self) -> str:
        """The names of the rules that get the table."""


class Table(Position):
    """The working copy that hooks change while a move is carried out.

    It is a :class:`Position` with verbs. Each verb records its event, and raises
    :exc:`RuleError` for a bad argument or when it is used after its move is over.

    >>> @attrs.frozen
    ... class BlanksPay(dk.Rule):
    ...     def after_play(self, table: dk.Table, play: dk.Play) -> None:
    ...         if 0 in play.tile:
    ...             table.score(10)
    """

    __slots__ = (
        "_again",
        "_base",
        "_ending",
        "_events",
        "_host",
        "_lead",
        "_phase",
        "_scores_read",
    )

    _base: Position | None  # The position before the move; None at the start of a round.
    _phase: int
    _events: tuple[events.Event, ...]
    _host: Host | None
    _again: events.KeptTurn | None
    _ending: tuple[str, tuple[int, ...] | None] | None  # The reason, and the winners if named.
    _lead: int  # The next round's leader; set only while scoring.
    _scores_read: bool  # For the look-ahead, which clears it first.

    def _begin(self, phase: int) -> None:
        self._phase = phase
        self._events = ()
        self._base = self._host = self._again = self._ending = None

    def _change(self, **facts: Any) -> None:
        self._rare = self._rare._replace(**facts)

    def _copy_from(self, other: Position, phase: int) -> None:
        """The plain way to make a table of any position. Moves use ``thaw``, which is quicker."""
        for slot in Position.__slots__:
            setattr(self, slot, getattr(other, slot))
        self._begin(phase)

    @property
    def scores(self) -> tuple[int, ...]:
        """The match totals by seat, with all that this move has scored so far."""
        self._scores_read = True
        return self._scores

    @property
    def layout_before(self) -> Layout:
        """The layout as it was before this move."""
        return (self._base or self).layout

    def score(self, points: int, seat: int | None = None, *, reason: str | None = None) -> None:
        """Credit a seat's side, by default the mover's. Points may be negative."""
        self._allow("score", _OPEN)
        points = whole(points, "points", -MAX_POINTS, MAX_POINTS, RuleError)
        seat = self._turn if seat is None else self._seat(seat)
        if self._host is not None and self._host.adjust_score:
            points = int(self._host.adjusted(self, seat, points))
        if points:
            self._credit(seat, points)
            self._events += (_scored(seat, points),)

    def skip(self) -> None:
        """Make the next seat lose its turn when this turn ends. Skips do not stack."""
        self._allow("skip", _IN_PLAY)
        self._change(skip_pending=True)

    def reverse(self) -> None:
        """Turn the direction of play round at once."""
        self._allow("reverse", _IN_PLAY)
        self._change(direction=-self._rare.direction)
        self._events += (_reversed(self._rare.direction),)

    def play_again(self, optional: bool = False) -> None:
        """Give the mover a fresh turn with a fresh draw.

        With ``optional``, ``pass`` is offered and there is no draw. If both kinds are asked
        for in one move, the turn is not optional.
        """
        self._allow("play_again", MOVING)
        optional = flag(optional, "optional", RuleError)
        if self._again is None or not optional:
            self._again = _kept_turn(self._turn, optional)

    def draw(self, seat: int, count: int = 1) -> tuple[Tile, ...]:
        """Move tiles from the boneyard to a seat's hand, and return those really drawn."""
        self._allow("draw", _IN_PLAY)
        seat = self._seat(seat)
        count = min(whole(count, "count", 0, MAX_TILES, RuleError), self.drawable)
        if not count:
            return ()
        on_turn = seat == self._turn and self._phase == MOVING
        tiles = self._take(seat, count, on_turn)
        # A play or a pass has its event by now, so a first event is the move `draw` itself.
        self._events += (events.Drew(seat, count, tiles, not on_turn or bool(self._events)),)
        return tiles

    def add_arm(
        self, end: int, *, origin: tuple[int, int] | None = None, owner: int | None = None
    ) -> int:
        """Append an arm that shows ``end``, and return its number.

        It grows from the root, or from the tile at ``origin``: ``(arm, index in its tiles)``.
        """
        self._allow("add_arm", _IN_PLAY)
        number = len(self._arms)
        if self._root is None or number == MAX_ARMS:
            raise RuleError(f"add_arm() needs a tile on the table and fewer than {MAX_ARMS} arms")
        end = whole(end, "an arm's end", 0, self._rare.setup.highest, RuleError)
        if origin is not None:
            parent = self._arm(origin[0])
            if parent.last is None:
                raise RuleError(f"arm {parent.number} has no tile to grow from; leave out origin")
            index = whole(origin[1], "the origin's index", 0, len(parent.tiles) - 1, RuleError)
            origin = parent.number, index
        self._arms += (
            _bare_arm(number, end, origin, owner if owner is None else self._seat(owner)),
        )
        if self._base is not None and self._base._root is not None:
            self._events += (events.Branched(number),)
        return number

    def mark(self, arm: int, marked: bool = True) -> None:
        """Put a marker on an arm, or with ``marked=False`` lift it."""
        self._allow("mark", _IN_PLAY)
        old = self._arm(arm)
        if old._marked is not flag(marked, "marked", RuleError):
            self._set_marker(old.number, marked)
            self._events += (_marked(old.number, marked),)

    def note(self, note: Note) -> None:
        """Keep a note, in the place of any other of its class."""
        self._allow("note", _OPEN)
        old = self._notes.get(type(_frozen(note, Note)))
        if note != old:
            self._notes = replaced(self._notes, old, note)
            self._events += (events.Noted(old, note),)

    def forget(self, kind: type[Note]) -> None:
        """Drop the note of that class, if there is one."""
        self._allow("forget", _OPEN)
        if not isinstance(kind, type):
            raise RuleError(f"forget() takes a note's class, not {brief(kind)}")
        if (old := self._notes.get(kind)) is not None:
            self._notes = replaced(self._notes, old, None)
            self._events += (events.Noted(old, None),)

    def announce(self, event: events.Event) -> None:
        """Record an event of a rule's own kind."""
        self._allow("announce", _OPEN)
        if type(_frozen(event, events.Event)) in events.ENGINE_EVENTS:
            raise RuleError(f"only the engine records {type(event).__name__}; use its verb")
        self._events += (event,)

    def give_lead(self, seat: int) -> None:
        """Name the leader: this round's when it starts, or the next one's after it ends."""
        self._allow("give_lead", DEALING | SCORING)
        seat = self._seat(seat)
        if self._phase == SCORING:
            self._lead = seat
        elif seat != self._rare.leader:
            self._events += (events.TookLead(seat, self._rare.leader),)
            self._change(leader=seat)
            self._turn = seat

    def end_round(self, reason: str, *, winners: Iterable[int] | None = None) -> None:
        """End the round once this move's hooks have run, and score it as usual.

        Without ``winners``, the variant decides them. The first call in a move counts.
        """
        self._allow("end_round", _IN_PLAY)
        ending = _word(reason), None if winners is None else self._whole_sides(winners)
        self._ending = self._ending or ending

    def end_match(self, winners: Iterable[int], *, reason: str = "target") -> None:
        """End the match. A round still in play stops unscored, with ``reason`` as its result's."""
        self._allow("end_match", _OPEN)
        seats = self._whole_sides(winners)
        if not seats:
            raise RuleError("end_match() needs at least one winner")
        if not self._rare.winners:
            self._ending = _word(reason), seats
            self._change(winners=seats)

    def _take(self, seat: int, count: int, on_turn: bool) -> tuple[Tile, ...]:
        hands, top = list(self._hands), self._top
        tiles: tuple[Tile, ...] = ()
        for index in self._rare.stock[top : top + count]:
            hands[seat] |= BITS[index]
            tiles += (TILES[index],)
        self._hands, self._top = tuple(hands), top + count
        if on_turn:
            self._drawn += tiles
        return tiles

    def _set_marker(self, number: int, marked: bool) -> None:
        arms = list(self._arms)
        arms[number] = with_marker(arms[number], marked)
        self._arms = tuple(arms)

    def _credit(self, seat: int, points: int) -> None:
        side = self._rare.setup._side_of[seat]
        self._scores = credit(self._scores, side, points)
        if (old := self._result) is not None:
            self._result = Result(old.reason, old.winners, credit(old.points, side, points))

    def _lay(self, play: Play) -> Play:
        """Make a play. Returns it in its plain form, whatever kinds of number it was made of."""
        seat, number, index = self._turn, play.arm, play.tile._index
        play, self._events, placed = laid(
            seat, number, index, play.leaves, self._rare.setup.crosswise
        )
        hands = list(self._hands)
        bit = BITS[index]
        if not hands[seat] & bit or (number is None) is not (self._root is None):
            why = (
                "only the opening tile has no arm" if hands[seat] & bit else "it is not in the hand"
            )
            raise RuleError(f"the variant listed {play} as legal, but {why}")
        hands[seat] ^= bit
        self._hands = tuple(hands)
        self._last_player = seat
        if number is None:
            self._root = play.tile
        else:
            arms = list(self._arms)
            arms[number] = extended(arms[number], placed)
            self._arms = tuple(arms)
        return play

    def _end_turn(self) -> None:
        self._drawn = ()
        if self._again is not None:
            self._optional = self._again.optional
            self._events += (self._again,)
            return
        self._optional = False
        self._turn = (self._turn + self._rare.direction) % len(self._hands)
        if self._rare.skip_pending:
            self._change(skip_pending=False)
            self._events += (_skipped(self._turn),)
            self._turn = (self._turn + self._rare.direction) % len(self._hands)

    def _allow(self, verb: str, phases: int) -> None:
        if self._phase & phases:
            return
        if self._phase:
            raise RuleError(f"{verb}() cannot be used {_PHASES[self._phase]}")
        lent = f" (it was lent to {self._host.borrowers()})" if self._host else ""
        raise RuleError(
            f"{verb}() was used too late, or by a hook that may only read: a table can be "
            f"changed only by the acting hook that received it, while that runs{lent}"
        )

    def _arm(self, number: object) -> Arm:
        if type(number) is int and 0 <= number < len(self._arms):
            return self._arms[number]
        return self._arms[whole(number, "an arm", 0, len(self._arms) - 1, RuleError)]

    def _whole_sides(self, winners: object) -> tuple[int, ...]:
        seats: tuple[int, ...] = ()
        for seat in listed(winners, "the winners", 100 * MAX_SEATS, RuleError):
            if (seat := self._seat(seat)) not in seats:
                seats += self._rare.setup._side_of[seat]
        return tuple(sorted(seats))

    def __repr__(self) -> str:
        return f"<Table: round={self._rare.round}, turn={self._turn}>"


def credit(totals: tuple[int, ...], side: tuple[int, ...], points: int) -> tuple[int, ...]:
    changed = list(totals)
    for seat in side:
        changed[seat] += points
    return tuple(changed)


def _word(reason: object) -> str:
    if not isinstance(reason, str) or not reason:
        raise RuleError(f"a round's reason must be a word, not {brief(reason)}")
    return plain_text(str(reason))


def _frozen(value: T, base: type) -> T:
    if not isinstance(value, base):
        raise RuleError(f"{brief(value)} is not an @attrs.frozen subclass of {base.__name__}")
    if problem := why_not_frozen(value):
        raise RuleError(problem)
    return value


@lru_cache(maxsize=1024)
def _bare_arm(number: int, end: int, origin: tuple[int, int] | None, owner: int | None) -> Arm:
    return make_arm((number, end, origin, owner))


@lru_cache(maxsize=1 << 14)
def laid(
    seat: int, arm: int | None, index: int, leaves: int, crosswise: bool
) -> tuple[Play, tuple[events.Event, ...], Placed]:
    """A play, its event and its tile as placed. They are costly to make, and come up again."""
    tile = TILES[index]
    arm, leaves = None if arm is None else int(arm), int(leaves)  # True and 1 share an entry.
    if leaves not in tile or (leaves != tile.low if arm is None else arm < 0):
        raise RuleError(f"{Play(tile, arm, leaves)!r} was listed as legal, but is no play")
    placed = Placed(tile, tile.pips - leaves, leaves, crosswise and tile.is_double)
    return Play(tile, arm, leaves), (events.Played(seat, tile, arm, leaves),), placed
