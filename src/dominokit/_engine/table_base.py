"""The private half of :class:`Table`: its fields, and the raw changes that its verbs are made of.

The verbs in ``table.py`` check their arguments, call these methods and record an event.
``follow_events.py`` calls the same methods to repeat what a list of events says.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from types import MethodType
from typing import Any, Protocol

import attrs

from .._values import events
from .._values.checks import MAX_SEATS, listed, plain_text, whole
from .._values.copies import ONE_OF_EACH, mask_with_copies, minus, plus
from .._values.errors import RuleError, SetupError
from .._values.interruption import Ending, Interruption, TurnEnd
from .._values.layout import Arm, extended, with_marker
from .._values.moves import Move, Pass, Play
from .._values.result import Result
from .._values.shown_tiles import after_leaving, after_showing, private_viewers, seen_in_hand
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


class HookOwner(Protocol):
    """What a table needs from the rule set whose hooks are using it; see ``Hooks``."""

    adjust_score: tuple[Any, ...]
    """The hooks that have a say in scores."""

    def adjusted(self, table: Any, seat: int, points: int) -> int:
        """The points that a score is really worth."""

    def acting_rules(self) -> str:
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
        *("_actor", "_base", "_ending", "_events", "_hook_owner", "_lead", "_move", "_phase"),
        *("_scores_read", "_turn_end"),
    )

    _base: Position | None  # The position before the move; None at the start of a round.
    _move: Move | None
    _phase: int
    _events: tuple[events.Event, ...]
    _hook_owner: HookOwner | None
    _actor: Any  # The hook that is running, or else the variant.
    _turn_end: TurnEnd | None  # How a verb has said that the turn ends, if not in the usual way.
    _ending: Ending | None  # The reason and the winners, once a verb has ended the round.
    _lead: int  # The next round's leader; set only while scoring.
    _scores_read: bool  # Whether a rule has read the scores; see `blocks.py`.

    def _begin(self, phase: int) -> None:
        self._phase = phase
        self._events = ()
        self._base = self._move = self._turn_end = self._ending = None
        self._hook_owner = self._actor = None

    def _change(self, **facts: Any) -> None:
        self._shared = self._shared.changed(facts)

    def _copy_from(self, other: Position, phase: int) -> None:
        """The plain way to make a table of any position. Moves use ``thaw``, which is quicker."""
        for slot in Position.__slots__:
            setattr(self, slot, getattr(other, slot))
        self._begin(phase)

    def _draw_tiles(self, seat: int, count: int, on_turn: bool) -> tuple[Tile, ...]:
        hands, top = list(self._hands), self._top
        tiles: tuple[Tile, ...] = ()
        for index in self._shared.stock[top : top + count]:
            hands[seat] = plus(hands[seat], BITS[index])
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
        source, target, tiles = transfer[:3]
        shared, mask = self._shared, mask_with_copies(tiles)
        if source == target:
            hand = self._hands[source.seat]
            self._change(
                shown=after_showing(shared.shown, source.seat, transfer.shown_to, mask, hand)
            )
            return
        if source == events.BONEYARD:
            self._top += transfer.size
        elif source == events.TABLE:
            self._change(trick=(), trick_seats=())
        else:
            self._alter(source, minus, mask)
            if source.kind == "hand" and shared.shown:
                self._change(shown=after_leaving(shared.shown, source.seat, mask))
        if target == events.TABLE:
            (self._root,) = tiles
        else:
            self._alter(target, plus, mask)

    def _alter(self, place: events.Place, change: Callable[[int, int], int], tiles: int) -> None:
        """Change a seat's hand, tricks or discards by ``plus`` or ``minus`` a mask of tiles."""
        is_hand = place.kind == "hand"
        masks = [*(self._hands if is_hand else getattr(self._shared, place.kind))]
        masks = masks or [0] * len(self._hands)
        masks[place.seat] = change(masks[place.seat], tiles)
        if is_hand:
            self._hands = tuple(masks)
        else:
            self._change(**{place.kind: tuple(masks) if any(masks) else ()})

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
        hands, hand, bit = [*self._hands], self._hands[seat], BITS[play.tile._index]
        if not hand & bit or (number is None) is not (self._root is None):
            why = "only the opening tile has no arm" if hand & bit else "it is not in the hand"
            raise RuleError(f"the variant listed {play} as legal, but {why}")
        hands[seat] = hand ^ bit if hand <= ONE_OF_EACH else minus(hand, bit)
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
            self._change(shown=after_leaving(shared.shown, seat, bit))
        return play

    def _end_turn(self) -> None:
        """Give the turn to whoever has it next, after any extra turn or skip."""
        self._drawn = ()
        self._optional = False
        if (again := self._turn_end) is not None:
            self._events += (again,)
            if type(again) is events.KeptTurn:
                self._optional = again.optional
                return
            if type(again) is events.GaveTurn:
                self._turn = again.seat
                if self._shared.skip_pending or self._shared.to_skip:
                    self._stop_skipping(again.seat)
                return
        shared = self._shared
        self._turn = (self._turn + shared.direction) % shared.setup.players
        while shared.skip_pending or (shared.to_skip and self._turn in shared.to_skip):
            self._stop_skipping(self._turn)
            shared = self._shared
            self._events += (_skipped(self._turn),)
            self._turn = (self._turn + shared.direction) % shared.setup.players

    def _skip(self, seat: int) -> None:
        self._change(to_skip=tuple(sorted({*self._shared.to_skip, seat})))

    def _stop_skipping(self, seat: int) -> None:
        others = tuple([other for other in self._shared.to_skip if other != seat])
        self._change(skip_pending=False, to_skip=others)

    def _tile_argument(self, verb: str, given: object) -> Tile:
        """The tile that a verb was given, if the verb may be used now."""
        self._allow(verb, IN_PLAY)
        try:
            return as_tile(given, f"{verb}()", self._shared.setup.highest)
        except SetupError as error:
            raise RuleError(str(error)) from None

    def _tile_in_hand(self, verb: str, given: object, holder: object) -> tuple[int, Tile]:
        """The holder of the tile that a verb was given, and the tile.

        Unless ``holder`` names a seat, it looks at the seat on turn, and then in playing order.
        """
        tile, count = self._tile_argument(verb, given), len(self._hands)
        seats = [(self._turn + step * self._shared.direction) % count for step in range(count)]
        for seat in seats if holder is None else [self._seat(holder)]:
            if self._hands[seat] & BITS[tile._index]:
                return seat, tile
        where = "a hand" if holder is None else f"seat {holder}'s hand"
        raise RuleError(f"{verb}() needs a tile that is in {where}, and the {tile} is not")

    def _witnesses(self, holder: int, tile: Tile) -> dict[str, Any]:
        """Who is being shown a tile that leaves a hand, as ``face_up`` and ``known_to``."""
        shown, bit = self._shared.shown, BITS[tile._index]
        face_up = bool(seen_in_hand(shown, holder, None) & bit)
        return {"face_up": face_up, "known_to": private_viewers(shown, holder, bit)}

    def _actor_name(self) -> str:
        if type(actor := self._actor) is MethodType:
            return type(actor.__self__).__name__
        name = self._hook_owner and self._hook_owner.rule_name(actor)
        return name or plain_text(str(getattr(actor, "name", "")))

    def _allow(self, verb: str, phases: int) -> None:
        """Refuse a verb unless the table is in one of those phases."""
        if self._phase & phases:
            return
        if self._phase:
            raise RuleError(f"{verb}() cannot be used {_PHASES[self._phase]}")
        whose = f" (it was lent to {self._hook_owner.acting_rules()})" if self._hook_owner else ""
        raise RuleError(
            f"{verb}() was used too late, or by a hook that may only read: a table can be "
            f"changed only by the acting hook that received it, while that runs{whose}"
        )

    def _arm(self, number: object) -> Arm:
        if type(number) is int and 0 <= number < len(self._arms):
            return self._arms[number]
        return self._arms[whole(number, "an arm", 0, len(self._arms) - 1, RuleError)]

    def _seats(self, seats: object, what: str) -> tuple[int, ...]:
        return tuple(map(self._seat, listed(seats, what, 100 * MAX_SEATS, RuleError)))

    def _whole_sides(self, winners: object) -> tuple[int, ...]:
        """The seats that a rule named, checked, with their partners, in ascending order."""
        seats: tuple[int, ...] = ()
        if type(winners) is list and len(winners) == 1:
            return tuple(sorted(self._shared.setup._side_of[self._seat(winners[0])]))
        for seat in self._seats(winners, "the winners"):
            if seat not in seats:
                seats += self._shared.setup._side_of[seat]
        return tuple(sorted(seats))


def credit(totals: tuple[int, ...], side: tuple[int, ...], points: int) -> tuple[int, ...]:
    """The totals with ``points`` added for each seat of ``side``."""
    changed = list(totals)
    for seat in side:
        changed[seat] += points
    return tuple(changed)
