"""A view's history as masks: which tiles moved where, and which the viewer never saw.

This is the first step of sampling. It asks nothing of the rules, and reads only the transfers that
the events declare.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from .._engine.internals import bare_table, credit, root_of, supply
from .._engine.public import Table
from .._values import events as e
from .._values.checks import MAX_SEATS
from .._values.copies import ONE_OF_EACH, mask_with_copies, minus, plus, total
from .._values.hand import tiles_in
from .._values.moves import PASS, Call
from .._values.notes import Notes, replaced
from .._values.shown_tiles import Shown
from .._values.tiles import BITS, TILES, Tile
from .._views.view import View

# Here a place is a number that indexes a list. With two seats, 0 and 1 are the hands, 2 and 3 are
# the discards, and the last two items are these.
TABLE, BONEYARD = -2, -1
_CALLS = frozenset({e.Called, e.Answered})


class MaskTransfer(NamedTuple):
    """An event's ``Transfer``, with numbers for its places and a mask for its tiles."""

    time: int  # Its index in the history.
    source: int
    target: int
    size: int
    seen: int  # The mask of the tiles, or 0 if the seat did not see them.


class Deal(NamedTuple):
    """One way in which the unseen tiles could lie, as masks."""

    hands: Sequence[int]  # At the end of the view's history, like the next two.
    boneyard: int
    discards: Sequence[int]
    moved: dict[int, int]  # By time: the tiles that moved unseen, or that a hidden call named.
    # Only a replay finds these two: events with their secrets, by time, and who is shown what.
    told: Mapping[int, e.Event] = {}
    shown: Shown = ()


def transfers_in(history: Iterable[e.Event], players: int) -> list[MaskTransfer]:
    """The transfers of some events, but for tricks that are taken: those stay on ``TABLE``."""
    found, numbers = [], _place_numbers(players)
    for time, event in enumerate(history):
        if type(event) is e.Played:  # By far the commonest, so it is spared making a `Transfer`.
            found.append(MaskTransfer(time, event.seat, TABLE, 1, BITS[event.tile._index]))
        elif (
            (transfer := e.transfer_of(event))
            and transfer.size
            and transfer.target.kind != "tricks"
        ):
            source, target, tiles, size = transfer[:4]
            seen = mask_with_copies(tiles)
            found.append(MaskTransfer(time, numbers[source], numbers[target], size, seen))
    return found


@lru_cache(maxsize=MAX_SEATS)
def _place_numbers(players: int) -> dict[e.Place, int]:
    numbers = {e.TABLE: TABLE, e.BONEYARD: BONEYARD}
    for seat in range(players):
        numbers |= {e.Place("hand", seat): seat, e.Place("discards", seat): players + seat}
    return numbers


def tiles_of(event: e.Event) -> tuple[Tile, ...]:
    """The tiles that an event is seen to move, in their order, which a mask does not keep."""
    transfer = e.transfer_of(event)
    return transfer.tiles if transfer else ()


def discards_in(view: View) -> list[int]:
    """By seat, the mask of the discards that a view shows: its pile, less its tricks."""
    return [
        pile._mask
        and minus(
            pile._mask, e.taken_in_tricks(x for x in view.history if getattr(x, "seat", -1) == seat)
        )
        for seat, pile in enumerate(view.piles)
    ]


def undo(places: list[int], source: int, target: int, tiles: int) -> None:
    """Take back a transfer, in a list with a mask for each place."""
    if places[target]:
        places[target] = minus(places[target], tiles)
    held = places[source]
    places[source] = plus(held, tiles) if held & tiles else held | tiles  # Calls are slow.


def _bit(tile: Tile | None) -> int:
    return 0 if tile is None else BITS[tile._index]


class Evidence:
    """What the viewer saw of a round. Its methods fill in the rest from a guessed :class:`Deal`.

    The tracker knows more than a view does, and passes the two options. ``now`` is the time at
    which the view's own history ends and ``ahead`` begins.

    :param ahead: Events of the move that comes after the view.
    :param revealed: The masks of the hands and then of the discards, after those events.
    """

    def __init__(
        self, view: View, ahead: Sequence[e.Event] = (), revealed: Sequence[int] = ()
    ) -> None:
        self.view, self.setup, self.now = view, view.setup, len(view.history)
        self.history = history = view.history + tuple(ahead)
        self.transfers = transfers_in(history, view.players)
        self.unseen = [each for each in self.transfers if not each.seen]
        has_calls = not _CALLS.isdisjoint(map(type, history))
        self._secret_calls = [*filter(self._is_secret, range(len(history)))] if has_calls else []
        self.sizes = [*view.hand_sizes, *[0] * (view.players + 2)]
        """How many tiles each hand was dealt."""
        self.known = known = [*revealed] + [0] * (2 * view.players + 2 - len(revealed))
        """By place, the tiles that are known to be there in the end."""
        if view.hands is not None:
            known[:TABLE] = [*[hand._mask for hand in view.hands], *discards_in(view)]
        self.tiles = minus(self.setup.tiles._mask, _bit(root_of(self.setup, view.round)))
        """The tiles that were shuffled."""
        self.has_copies = self.tiles > ONE_OF_EACH
        for holder, shown in enumerate(view.shown if self.has_copies and not ahead else ()):
            known[holder] |= shown._mask  # No event says if a tile shown twice in private is two.
        seat, own, seen, played = view.seat, view.hand._mask, 0, 0
        for time, source, target, size, tiles in self.transfers:
            seen |= tiles
            if target == TABLE:
                played = plus(played, tiles) if played & tiles else played | tiles
            if time < self.now:
                self.sizes[source] += size
                self.sizes[target] -= size
            elif (source == seat) != (target == seat):
                own = plus(own, tiles) if target == seat else minus(own, tiles)
        if seat is not None:
            known[seat] = own
        for _, source, target, _, tiles in reversed(self.transfers):
            if (source == seat) != (target == seat):
                own = minus(own, tiles) if target == seat else plus(own, tiles)
        self.own = own
        """The tiles that the viewer was dealt."""
        self.pool = minus(self.tiles, seen | total([played, *filter(None, known)]))
        """The tiles that the seat never saw. One that it saw twice may have been two copies."""

    def _is_secret(self, time: int) -> bool:
        """Whether an event is a call with a hidden tile, or has a sealed answer."""
        event = self.history[time]
        if type(event) is e.Called:
            return event.hidden or event.sealed
        return event.sealed if type(event) is e.Passed else type(event) is e.Answered

    def certainly_held(self, time: int) -> list[int]:
        """By seat, the tiles that it must have held just before ``time``, given later events."""
        held = self.known[:]
        for when, source, target, _, seen in reversed(self.transfers):
            if when < time:
                break
            if seen:
                undo(held, source, target, seen)
            elif source != target:
                held[target] = 0
        return held[: self.view.players]

    def hands_before(self, deal: Deal, times: Sequence[int]) -> list[list[int]]:
        """The hands just before each of some rising times, found by undoing transfers."""
        places, found = [*deal.hands, *deal.discards, 0, 0], []
        done = [each for each in self.transfers if each.time < self.now]
        for before in reversed(times):
            while done and done[-1].time >= before:
                time, source, target, _, seen = done.pop()
                undo(places, source, target, seen or deal.moved[time])
            found.append(places[: self.view.players])
        return found[::-1]

    def drawn(self, deal: Deal, since: int = 0) -> list[Tile]:
        """The tiles that left the boneyard from that time on, in order."""
        drawn: list[Tile] = []
        for time, source, _, _, seen in self.transfers:
            if source == BONEYARD and time >= since:
                drawn += tiles_of(self.history[time]) if seen else tiles_in(deal.moved[time])
        return drawn

    def filled_in(self, deal: Deal) -> Sequence[e.Event]:
        """The history with its secrets as ``deal`` has them, but for answers still sealed."""
        if not (self.unseen or self._secret_calls or deal.told):
            return self.history
        history = list(self.history)
        for time, *_ in self.unseen:
            history[time] = e.with_tiles(history[time], tiles_in(deal.moved[time]))
        for time, event in deal.told.items():
            history[time] = event
        waiting: list[int] = []  # The times of the sealed answers that are not yet made known.
        for time in self._secret_calls:
            event = history[time]
            if type(event) is e.Called and event.hidden:
                call = Call(event.call.name, self._named_by_call(time, deal))
                history[time] = event = e.Called(event.seat, call, sealed=event.sealed)
            if type(event) is e.Answered:
                waiting.append(time)
            elif waiting and isinstance(event, (e.Called, e.Passed)):
                history[waiting.pop(0)] = e.Answered(event.seat, getattr(event, "call", PASS))
        return history

    def _named_by_call(self, time: int, deal: Deal) -> Tile:
        """Guess the tile in the hidden call at ``time``, unless a replay has put it in ``deal``.

        The guess is the next tile that leaves a hand, as it would be after the call ``discard``.
        """
        later = (each for each in self.transfers if each.time > time and each.source != BONEYARD)
        mask = deal.moved.get(time) or next((t.seen or deal.moved[t.time] for t in later), 1)
        return TILES[mask.bit_length() - 1]

    def first_table(self, deal: Deal) -> Table:
        """The round's table just after the deal."""
        boneyard = self.drawn(deal) + tiles_in(deal.boneyard)
        set_out = next((event for event in self.history[:2] if type(event) is e.SetOut), None)
        table = bare_table(self.setup, self.view.round, *at_the_deal(self.view), set_out)
        return supply(table, self.hands_before(deal, [0])[0], boneyard)


def at_the_deal(view: View) -> tuple[int, tuple[int, ...], Notes]:
    """The leader, the scores and the notes with which the round began."""
    scores, notes, leader = view.scores, view.notes, view.leader
    for event in reversed(view.history):
        if type(event) is e.Scored:
            side = next(side for side in view.sides if event.seat in side)
            scores = credit(scores, side, -event.points)
        elif type(event) is e.TookLead:
            leader = event.instead_of
        elif type(event) is e.Noted:
            notes = replaced(notes, event.new, event.old)
    return leader, scores, notes
