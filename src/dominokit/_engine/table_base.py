"""The private half of :class:`Table`: its fields, and the raw changes that its verbs are made of.

The verbs in ``table.py`` check their arguments, call these methods and record an event.
``follow_events.py`` calls the same methods to repeat what a list of events says.
"""

from __future__ import annotations

from functools import lru_cache
from types import MethodType
from typing import Any, Protocol

import attrs

from .._values import events
from .._values.checks import MAX_SEATS, listed, plain_text, whole
from .._values.errors import RuleError, SetupError
from .._values.hand import mask_of
from .._values.interruption import Ending, Interruption, TurnEnd
from .._values.layout import Arm, extended, with_marker
from .._values.moves import Move, Pass, Play
from .._values.result import Result
from .._values.tiles import BITS, TILES, Tile, as_tile
from .position import Position
from .prepared_plays import prepared_play

# A table's phase says which verbs work: none while it is CLOSED. The phases are bits, so that a
# verb can name several, as in `self._allow("skip", IN_PLAY)`.
CLOSED, DEALING, MOVING, SCORING = 0, 1, 2, 4
IN_PLAY = DEALING | MOVING
OPEN = IN_PLAY | SCORING
_PHASES = {DEALING: "at the start of a round", MOVING: "during a move", SCORING: "after a round"}

ENDS_TURN = (Play, Pass)  # After a draw or a call, the same seat moves again.
REDEAL: Ending = ("", None)  # In `_ending`, it stands for "deal this round again".

_skipped = lru_cache(maxsize=MAX_SEATS)(events.Skipped)


class Host(Protocol):
    """What a table needs from the rule set whose hooks are using it; see ``Hooks``."""

    adjust_score: tuple[Any, ...]
    """The hooks that have a say in scores."""

    def adjusted(self, table: Any, seat: int, points: int) -> int:
        """The points that a score is really worth."""

    def borrowers(self) -> str:
        """The names of the rules that can change the table, for an error message."""

    def rule_name(self, hook: object) -> str | None:
        """The name of the rule whose hook that is."""

    def blame(self, hook: Any, error: Exception) -> Exception:
        """The error to raise for one that came out of a hook."""

    def give_arms(self, table: Any, root: Tile) -> None:
        """Give the opening tile its arms."""


class TableBase(Position):
    """A position that can be changed. It checks little and records few events: verbs do that."""

    __slots__ = (
        *("_actor", "_again", "_base", "_ending", "_events", "_host", "_lead", "_move", "_phase"),
        "_scores_read",
    )

    _base: Position | None  # The position before the move; None at the start of a round.
    _move: Move | None
    _phase: int
    _events: tuple[events.Event, ...]
    _host: Host | None
    _actor: Any  # The hook that is running, or else the variant.
    _again: TurnEnd | None  # How a verb has said that the turn ends, if not in the usual way.
    _ending: Ending | None  # The reason and the winners, once a verb has ended the round.
    _lead: int  # The next round's leader; set only while scoring.
    _scores_read: bool  # Whether a rule has read the scores; see `blocks.py`.

    def _begin(self, phase: int) -> None:
        self._phase = phase
        self._events = ()
        self._base = self._move = self._host = self._actor = self._again = self._ending = None

    def _change(self, **facts: Any) -> None:
        self._shared = self._shared.changed(facts)

    def _copy_from(self, other: Position, phase: int) -> None:
        """The plain way to make a table of any position. Moves use ``thaw``, which is quicker."""
        for slot in Position.__slots__:
            setattr(self, slot, getattr(other, slot))
        self._begin(phase)

    def _take(self, seat: int, count: int, on_turn: bool) -> tuple[Tile, ...]:
        hands, top = list(self._hands), self._top
        tiles: tuple[Tile, ...] = ()
        for index in self._shared.stock[top : top + count]:
            hands[seat] |= BITS[index]
            tiles += (TILES[index],)
        self._hands, self._top = tuple(hands), top + count
        if on_turn:
            self._drawn += tiles
        return tiles

    def _record(self, event: events.Event) -> None:
        """Record an event that declares a transfer, and move its tiles."""
        self._events += (event,)
        if transfer := events.transfer_of(event):
            self._move_tiles(transfer)

    def _move_tiles(self, transfer: events.Transfer) -> None:
        """Carry out a transfer whose tiles are named. Plays and draws have methods of their own."""
        source, target, tiles, size, _, _ = transfer
        shared, mask = self._shared, mask_of(tiles)
        if source == target:
            self._change(shown=shared.shown | mask)
            return
        hands, piles = [*self._hands], [*shared.piles] or [0] * len(self._hands)
        facts: dict[str, Any] = {}
        if (shared.shown | shared.discards) & mask:
            facts = {"shown": shared.shown & ~mask, "discards": shared.discards & ~mask}
        if source == events.BONEYARD:
            self._top += size
        elif source == events.TABLE:
            facts["trick"] = facts["trick_seats"] = ()
        else:
            (hands if source.kind == "hand" else piles)[source.seat] &= ~mask
        if target == events.TABLE:
            (self._root,) = tiles
        else:
            (hands if target.kind == "hand" else piles)[target.seat] |= mask
        if target.kind == "discards":
            facts["discards"] = shared.discards | mask
        facts["piles"] = tuple(piles) if any(piles) else ()
        self._hands, self._shared = tuple(hands), shared.changed(facts)

    def _queue(self, ask: events.Asked, arms_before: int) -> None:
        """Add an ask to the interruption. ``arms_before`` counts the arms before this move."""
        held = self._shared.interruption or Interruption(
            seat=self._turn, move=self._move, asks=(), arms=arms_before
        )
        self._change(interruption=attrs.evolve(held, asks=(*held.asks, ask)))

    def _set_marker(self, number: int, marked: bool) -> None:
        arms = list(self._arms)
        arms[number] = with_marker(arms[number], marked)
        self._arms = tuple(arms)

    def _credit(self, seat: int, points: int) -> None:
        side = self._shared.setup._side_of[seat]
        self._scores = credit(self._scores, side, points)
        if (old := self._result) is not None:
            self._result = Result(old.reason, old.winners, credit(old.points, side, points))

    def _lay(self, play: Play) -> Play:
        """Move a play's tile from the hand to the layout or the trick, and record its event.

        Returns the play in its prepared form, which the state then keeps.
        """
        if not hasattr(play, "_placed"):
            play = prepared_play(play.tile._index, play.arm, play.leaves)
        seat, number, shared = self._turn, play.arm, self._shared
        hands, bit = [*self._hands], BITS[play.tile._index]
        if not hands[seat] & bit or (number is None) is not (self._root is None):
            why = (
                "only the opening tile has no arm" if hands[seat] & bit else "it is not in the hand"
            )
            raise RuleError(f"the variant listed {play} as legal, but {why}")
        hands[seat] ^= bit
        self._hands = tuple(hands)
        self._move, self._events, self._last_player = play, play._events[seat], seat
        if number is not None:
            arms = [*self._arms]
            arms[number] = extended(arms[number], play._placed[shared.setup.crosswise])
            self._arms = tuple(arms)
        elif shared.setup.tricks:
            self._change(trick=(*shared.trick, play.tile), trick_seats=(*shared.trick_seats, seat))
        else:
            self._root = play.tile
        if shared.shown:
            self._change(shown=shared.shown & ~bit)
        return play

    def _end_turn(self) -> None:
        """Give the turn to whoever has it next, after any extra turn or skip."""
        self._drawn = ()
        self._optional = False
        if (again := self._again) is not None:
            self._events += (again,)
            if type(again) is events.KeptTurn:
                self._optional = again.optional
                return
            if type(again) is events.GaveTurn:
                self._turn = again.seat
                if self._shared.skip_pending:
                    self._change(skip_pending=False)
                return
        shared = self._shared
        self._turn = (self._turn + shared.direction) % shared.setup.players
        if shared.skip_pending:
            self._change(skip_pending=False)
            self._events += (_skipped(self._turn),)
            self._turn = (self._turn + shared.direction) % shared.setup.players

    def _held(self, verb: str, given: object) -> tuple[int, Tile, bool]:
        """The tile that a verb was given: its holder, itself, and whether it is being shown."""
        self._allow(verb, IN_PLAY)
        try:
            tile = as_tile(given, f"{verb}()", self._shared.setup.highest)
        except SetupError as error:
            raise RuleError(str(error)) from None
        bit = BITS[tile._index]
        for seat, hand in enumerate(self._hands):
            if hand & bit:
                return seat, tile, bool(self._shared.shown & bit)
        raise RuleError(f"{verb}() needs a tile that is in a hand, and the {tile} is not")

    def _actor_name(self) -> str:
        if type(actor := self._actor) is MethodType:
            return type(actor.__self__).__name__
        name = self._host and self._host.rule_name(actor)
        return name or plain_text(str(getattr(actor, "name", "")))

    def _allow(self, verb: str, phases: int) -> None:
        """Refuse a verb unless the table is in one of those phases."""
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
        """The seats that a rule named, checked, with their partners, in ascending order."""
        seats: tuple[int, ...] = ()
        if type(winners) is list and len(winners) == 1:
            return tuple(sorted(self._shared.setup._side_of[self._seat(winners[0])]))
        for seat in listed(winners, "the winners", 100 * MAX_SEATS, RuleError):
            if (seat := self._seat(seat)) not in seats:
                seats += self._shared.setup._side_of[seat]
        return tuple(sorted(seats))


def not_a_score(answer: int) -> RuleError:
    return RuleError(f"it returned {answer}, but this hook acts; score with table.score()")


def credit(totals: tuple[int, ...], side: tuple[int, ...], points: int) -> tuple[int, ...]:
    """The totals with ``points`` added for each seat of ``side``."""
    changed = list(totals)
    for seat in side:
        changed[seat] += points
    return tuple(changed)
