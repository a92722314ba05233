"""The verbs with which rules change a position."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from .._values import events
from .._values.checks import MAX_ARMS, MAX_POINTS, MAX_TILES, brief, flag, whole
from .._values.copies import copies_in
from .._values.errors import RuleError
from .._values.interruption import layout_before
from .._values.layout import Layout, make_arm
from .._values.messages import Message
from .._values.moves import Call, Move
from .._values.notes import Note, replaced
from .._values.tiles import Tile
from .table_base import DEALING, ENDS_TURN, IN_PLAY, MOVING, OPEN, REDEAL, SCORING, TableBase
from .verb_checks import checked_ask, checked_frozen, checked_text

# A frozen value takes several times as long to make as to find, and these come up again.
_reused = lru_cache(maxsize=1024, typed=True)
_reversed, _drew = _reused(events.Reversed), _reused(events.Drew)
_branched, _marked = _reused(events.Branched), _reused(events.Marked)
_scored, _bare_arm = _reused(events.Scored), _reused(make_arm)
_kept_turn, _gave_turn = _reused(events.KeptTurn), _reused(events.GaveTurn)


class Table(TableBase):
    """The working copy that hooks change while a move is carried out.

    It is a :class:`Position` with verbs. Each verb records its event, and raises
    :exc:`RuleError` for a bad argument or when it is used after its move is over.

    >>> @attrs.frozen
    ... class BlanksPay(dk.Rule):
    ...     def after_play(self, table: dk.Table, play: dk.Play) -> None:
    ...         if 0 in play.tile:
    ...             table.score(10)
    """

    __slots__ = ()

    @property
    def scores(self) -> tuple[int, ...]:
        """The match totals by seat, with all that this move has scored so far."""
        self._scores_read = True
        return self._scores

    @property
    def move(self) -> Move | None:
        """The move that is being carried out, or ``None`` at the start of a round.

        Once an ask has been answered, it is the move that the ask interrupted.
        """
        return self._move

    @property
    def layout_before(self) -> Layout:
        """The layout as it was before :attr:`move`."""
        base = self._base or self
        held = base._shared.interruption
        if held is None or held.move is not self._move:
            return base.layout
        return layout_before(base.layout, held)

    def score(self, points: int, seat: int | None = None, *, reason: str | None = None) -> None:
        """Credit a seat's side, by default that of the seat on turn. Points may be negative.

        ``reason`` tells the players why. By default it is the name of the rule.
        """
        if not self._phase or type(points) is not int or abs(points) > MAX_POINTS:
            self._allow("score", OPEN)
            points = whole(points, "points", -MAX_POINTS, MAX_POINTS, RuleError)
        seat = self._turn if seat is None else self._seat(seat)
        if type(reason) is not Message:
            reason = (
                self._actor_name() if reason is None else checked_text(reason, "a score's reason")
            )
        if self._hook_owner is not None and self._hook_owner.adjust_score:
            points = int(self._hook_owner.adjusted(self, seat, points))
        if points:
            self._credit(seat, points)
            penalty = self._shared.setup.lowest_wins
            # A message is not cached: two with the same text are equal, but may differ in details.
            make = _scored if type(reason) is str else events.Scored
            self._events += (make(seat, points, reason=reason, penalty=penalty),)

    def skip(self, *, seat: int | None = None) -> None:
        """Make the next seat lose its turn when this turn ends. Skips do not stack.

        With ``seat``, that seat loses its next turn in this round, whenever that comes.
        """
        self._allow("skip", IN_PLAY)
        if seat is None:
            self._change(skip_pending=True)
        else:
            self._skip(self._seat(seat))

    def reverse(self) -> None:
        """Turn the direction of play round at once."""
        self._allow("reverse", IN_PLAY)
        self._change(direction=-self._shared.direction)
        self._events += (_reversed(self._shared.direction),)

    def play_again(self, optional: bool = False) -> None:
        """Give the mover a fresh turn with a fresh draw.

        With ``optional``, ``pass`` is offered and there is no draw. If both kinds are asked
        for in one move, the turn is not optional.
        """
        self._allow("play_again", MOVING)
        optional = flag(optional, "optional", RuleError)
        said = type(self._turn_end)
        if said is not events.GaveTurn and not (said is events.KeptTurn and optional):
            self._turn_end = _kept_turn(self._mover, optional)

    def end_turn(self) -> None:
        """End the turn with this move, even if that is a draw or a call."""
        self._allow("end_turn", MOVING)
        held = self._shared.interruption
        if (
            self._turn_end is None
            and type(self._move if held is None else held.move) not in ENDS_TURN
        ):
            self._turn_end = events.EndedTurn(self._mover)

    def give_turn(self, seat: int) -> None:
        """End the turn with this move, and give that seat the next one.

        It overrides :meth:`play_again`, :meth:`skip` and any earlier call in this move.
        """
        self._allow("give_turn", IN_PLAY)
        self._turn_end = _gave_turn(self._seat(seat))

    def ask(
        self,
        seats: Iterable[int],
        calls: Iterable[Call] | Mapping[int, Iterable[Call]],
        *,
        sealed: bool = False,
        required: bool = False,
    ) -> None:
        """Have each of these seats, in order, answer with one of the calls or ``pass``.

        Then :meth:`Rule.after_ask` runs. Asks queue, and the end of the turn or the round waits
        for them. Everybody sees who is asked, and what.

        :param calls: In a sealed ask it may be a dict, with each seat's own choices. Only that
            seat sees them, so they may depend on its hand.
        :param sealed: Nobody sees another's answer, and no hook runs, until the last is in. Then
            all are made known, and :meth:`Rule.after_call` runs for each in order.
        :param required: ``pass`` is no answer.
        """
        self._allow("ask", IN_PLAY)
        event = checked_ask(self._seats(seats, "the seats to ask"), calls, sealed, required)
        self._events += (event,)
        self._queue(event, len((self._base or self)._arms))

    def draw(self, seat: int, count: int = 1) -> tuple[Tile, ...]:
        """Move tiles from the boneyard to a seat's hand, and return those really drawn."""
        self._allow("draw", IN_PLAY)
        seat = self._seat(seat)
        count = min(whole(count, "count", 0, MAX_TILES, RuleError), self.drawable)
        if not count:
            return ()
        on_turn = seat == self._mover and self._phase == MOVING
        tiles = self._draw_tiles(seat, count, on_turn)
        # A play, a pass or a call has recorded its own event by now. So if there is no event yet,
        # this is the seat's move `draw`, and not a draw that a rule has added.
        by_rule = not on_turn or bool(self._events)
        self._events += (_drew(seat, count, tiles, by_rule),)
        return tiles

    def give(
        self, tile: Tile | str | Sequence[int], seat: int, *, holder: int | None = None
    ) -> None:
        """Move a tile from the hand that holds it to that seat's. Only those two see which.

        Where several hands hold a copy, this and the next two verbs take that of ``holder``. By
        default they look at the seat on turn first, and then at the others in playing order.
        """
        holder, tile = self._tile_in_hand("give", tile, holder)
        if (seat := self._seat(seat)) != holder:
            self._record(events.Gave(holder, seat, tile, **self._witnesses(holder, tile)))

    def discard(self, tile: Tile | str | Sequence[int], *, holder: int | None = None) -> None:
        """Move a tile from a hand to its holder's pile, face down until the round ends."""
        holder, tile = self._tile_in_hand("discard", tile, holder)
        self._record(events.Discarded(holder, tile, **self._witnesses(holder, tile)))

    def show(
        self,
        tile: Tile | str | Sequence[int],
        *,
        to: Iterable[int] | None = None,
        holder: int | None = None,
    ) -> None:
        """Let everybody see a tile, for as long as it stays in the hand that holds it.

        With ``to``, only those seats see it, in :attr:`View.shown`. The others learn that some
        tile was shown, and to whom. Showing a tile again shows another copy, if the hand has one.
        """
        holder, tile = self._tile_in_hand("show", tile, holder)
        if to is None:
            if self.shown[holder].count(tile) < copies_in(self._hands[holder], tile):
                self._record(events.Showed(holder, tile))
        elif seats := self._seats(to, "the seats to show it to"):
            self._record(events.ShowedTo(holder, tuple(sorted(set(seats))), tile))

    def take_trick(self, seat: int) -> None:
        """Move the tiles of :attr:`~Position.trick` to that seat's pile, face up."""
        self._allow("take_trick", MOVING)
        if not self._shared.trick:
            raise RuleError("take_trick() needs a trick with a tile in it; see Setup.tricks")
        self._record(events.TookTrick(self._seat(seat), self._shared.trick))

    def turn_up(self) -> Tile:
        """At a round's start, make the boneyard's first tile the opening tile, and return it.

        It is no play, and earns nothing. A rule set gives it its arms.
        """
        self._allow("turn_up", DEALING)
        if self._root is not None or self._shared.setup.tricks or not self.boneyard:
            raise RuleError("turn_up() needs an empty layout and a tile in the boneyard")
        self._record(events.TurnedUp(tile := self.boneyard[0]))
        if self._hook_owner is not None:
            self._hook_owner.give_arms(self, tile)
        return tile

    def add_arm(
        self, end: int, *, origin: tuple[int, int] | None = None, owner: int | None = None
    ) -> int:
        """Append an arm that shows ``end``, and return its number.

        It grows from the root, or from the tile at ``origin``: ``(arm, index in its tiles)``.
        """
        self._allow("add_arm", IN_PLAY)
        number = len(self._arms)
        if self._root is None or number == MAX_ARMS:
            raise RuleError(f"add_arm() needs a tile on the table and fewer than {MAX_ARMS} arms")
        end = whole(end, "an arm's end", 0, self._shared.setup.highest, RuleError)
        if origin is not None:
            parent = self._arm(origin[0])
            if parent.last is None:
                raise RuleError(f"arm {parent.number} has no tile to grow from; leave out origin")
            index = whole(origin[1], "the origin's index", 0, len(parent.tiles) - 1, RuleError)
            origin = parent.number, index
        owner = owner if owner is None else self._seat(owner)
        self._arms += (_bare_arm((number, end, origin, owner)),)
        if self._base is not None and self._base._root is not None:
            self._events += (_branched(number, owner=owner),)
        return number

    def mark(self, arm: int, marked: bool = True) -> None:
        """Put a marker on an arm, or with ``marked=False`` lift it."""
        self._allow("mark", IN_PLAY)
        old = self._arm(arm)
        if old._marked is not flag(marked, "marked", RuleError):
            number, _, _, owner = old._stem
            self._set_marker(number, marked)
            self._events += (_marked(number, marked, owner=owner),)

    def note(self, note: Note) -> None:
        """Keep a note, in the place of any other of its class."""
        self._allow("note", OPEN)
        old = self._notes.get(type(checked_frozen(note, Note)))
        if note != old:
            self._notes = replaced(self._notes, old, note)
            self._events += (events.Noted(old, note),)

    def forget(self, kind: type[Note]) -> None:
        """Drop the note of that class, if there is one."""
        self._allow("forget", OPEN)
        if not isinstance(kind, type):
            raise RuleError(f"forget() takes a note's class, not {brief(kind)}")
        if (old := self._notes.get(kind)) is not None:
            self._notes = replaced(self._notes, old, None)
            self._events += (events.Noted(old, None),)

    def announce(self, event: events.Event) -> None:
        """Record an event of a rule's own kind."""
        self._allow("announce", OPEN)
        if type(checked_frozen(event, events.Event)) in events.ENGINE_EVENTS:
            raise RuleError(f"only the engine records {type(event).__name__}; use its verb")
        self._events += (event,)

    def give_lead(self, seat: int) -> None:
        """Name the leader: this round's until its first tile, or the next one's after it ends."""
        unopened = self._root is None and self._last_player is None
        self._allow("give_lead", OPEN if unopened else DEALING | SCORING)
        seat = self._seat(seat)
        if self._phase == SCORING:
            self._lead = seat
            return
        if self._phase == MOVING or self._shared.interruption is not None:
            self._turn_end = _gave_turn(seat)
        else:
            self._turn = seat
        if seat != self._shared.leader:
            self._events += (events.TookLead(seat, self._shared.leader),)
            self._change(leader=seat)

    def redeal(self) -> None:
        """Deal this round again, once this move's hooks have run, with the same leader and scores.

        The round's history, its notes and any asks are dropped.
        """
        self._allow("redeal", IN_PLAY)
        self._ending = self._ending or REDEAL

    def end_round(self, reason: str, *, winners: Iterable[int] | None = None) -> None:
        """End the round once this move's hooks have run, and score it as usual.

        Without ``winners``, the variant decides them. The first call in a move counts.
        """
        self._allow("end_round", IN_PLAY)
        ending = (
            checked_text(reason, "a round's reason"),
            None if winners is None else self._whole_sides(winners),
        )
        self._ending = self._ending or ending

    def end_match(self, winners: Iterable[int], *, reason: str = "target") -> None:
        """End the match. A round still in play stops unscored, with ``reason`` as its result's."""
        self._allow("end_match", OPEN)
        seats = self._whole_sides(winners)
        if not seats:
            raise RuleError("end_match() needs at least one winner")
        if not self._shared.winners:
            self._ending = checked_text(reason, "a round's reason"), seats
            self._change(winners=seats)

    def __repr__(self) -> str:
        return f"<Table: round={self._shared.round}, turn={self._turn}>"
