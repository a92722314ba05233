"""A round as one seat saw it: the tiles that moved, and those that it knows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import attrs

from .._engine.internals import bare_table, credit, root_of, supply
from .._engine.public import Table
from .._values import events as e
from .._values.hand import mask_of, tiles_in
from .._values.moves import Call
from .._values.notes import Notes, replaced
from .._values.tiles import BITS, TILES, Tile
from .._views.view import View

# A place is a seat's hand, a seat's discards (its number plus the number of seats), or one of
# these. So a list with two items for each seat, and two more, has an item for every place.
TABLE, BONEYARD = -2, -1


class Transfer(NamedTuple):
    """An event that moved tiles. A tile that is shown moves from a hand to the same hand."""

    time: int  # Its index in the history.
    source: int
    target: int
    size: int
    seen: int  # The mask of the tiles, or 0 if the seat did not see them.


class Deal(NamedTuple):
    """One way in which the unseen tiles could lie, as masks."""

    hands: Sequence[int]
    boneyard: int
    discards: Sequence[int]
    moved: dict[int, int]  # By time: the tiles that moved unseen, or that a hidden call named.


def transfers_in(history: Iterable[e.Event], players: int) -> list[Transfer]:
    found = []
    for time, event in enumerate(history):
        if type(event) is e.Played:
            found.append(Transfer(time, event.seat, TABLE, 1, BITS[event.tile._index]))
        elif type(event) is e.Drew and event.count:
            found.append(Transfer(time, BONEYARD, event.seat, event.count, mask_of(event.tiles)))
        elif type(event) is e.Gave:
            found.append(Transfer(time, event.seat, event.to, 1, _bit(event.tile)))
        elif type(event) is e.Discarded:
            found.append(Transfer(time, event.seat, players + event.seat, 1, _bit(event.tile)))
        elif type(event) is e.Showed:
            found.append(Transfer(time, event.seat, event.seat, 1, _bit(event.tile)))
        elif type(event) is e.TurnedUp:
            found.append(Transfer(time, BONEYARD, TABLE, 1, _bit(event.tile)))
    return found


def _bit(tile: Tile | None) -> int:
    return 0 if tile is None else BITS[tile._index]


class Evidence:
    """What a view shows, and perhaps what a follower of a real table has learned since.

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
        self.sizes = [*view.hand_sizes, *[0] * (view.players + 2)]
        """How many tiles each hand was dealt."""
        self.known = known = [*revealed] + [0] * (2 * view.players + 2 - len(revealed))
        """By place, the tiles that are known to be there in the end."""
        if view.hands is not None:
            taken = sum(mask_of(event.tiles) for event in history if type(event) is e.TookTrick)
            known[:TABLE] = [hand._mask & ~taken for hand in (*view.hands, *view.piles)]
        own, root = view.hand._mask, root_of(self.setup, view.round)
        seen = own | _bit(root)
        for time, source, target, size, tiles in self.transfers:
            seen |= tiles
            if time < self.now:
                self.sizes[source] += size
                self.sizes[target] -= size
            elif (source == view.seat) != (target == view.seat):
                own ^= tiles
        if view.seat is not None:
            known[view.seat] = own
        for mask in known:
            seen |= mask
        self.tiles = self.setup.tiles._mask & ~_bit(root)
        """The tiles that were shuffled."""
        self.pool = self.tiles & ~seen
        """The tiles that the seat never saw."""

    def certainly_held(self, time: int) -> list[int]:
        """By seat, tiles that it held just before an event, as later events prove."""
        held = self.known[:]
        for each in reversed(self.transfers):
            if each.time < time:
                break
            held[each.target] = held[each.target] & ~each.seen if each.seen else 0
            held[each.source] |= each.seen
        return held[: self.view.players]

    def dealt(self, deal: Deal) -> list[int]:
        """The hands at the start of the round."""
        places = [*deal.hands, *deal.discards, 0, 0]
        for time, source, target, _, seen in self.transfers:
            if time < self.now:
                places[source] ^= (tiles := seen or deal.moved[time])
                places[target] ^= tiles
        return places[: self.view.players]

    def drawn(self, deal: Deal, since: int = 0) -> list[Tile]:
        """The tiles that left the boneyard from that time on, in order."""
        drawn: list[Tile] = []
        for time, source, _, _, seen in self.transfers:
            if source == BONEYARD and time >= since:
                in_order = getattr(self.history[time], "tiles", ())
                drawn += in_order or tiles_in(seen or deal.moved[time])
        return drawn

    def filled_in(self, deal: Deal) -> Sequence[e.Event]:
        """The history with every tile named."""
        if not self.unseen and e.Called not in map(type, self.history):
            return self.history
        history = list(self.history)
        for time, *_ in self.unseen:
            event, tiles = history[time], tuple(tiles_in(deal.moved[time]))
            if type(event) is e.Drew:
                history[time] = e.Drew(event.seat, event.count, tiles, event.by_rule)
            elif isinstance(event, e.Gave | e.Discarded):
                history[time] = attrs.evolve(event, tile=tiles[0])
        for time, event in enumerate(history):
            if type(event) is e.Called and event.hidden:
                call = Call(event.call.name, self._named_by_call(time, deal))
                history[time] = e.Called(event.seat, call)
        return history

    def _named_by_call(self, time: int, deal: Deal) -> Tile:
        """A hidden call is taken to name the next tile that leaves a hand. A replay can tell."""
        later = (each for each in self.transfers if each.time > time and each.source != BONEYARD)
        mask = deal.moved.get(time) or next((t.seen or deal.moved[t.time] for t in later), 1)
        return TILES[mask.bit_length() - 1]

    def first_table(self, deal: Deal) -> Table:
        """The round's table just after the deal."""
        boneyard = self.drawn(deal) + tiles_in(deal.boneyard)
        table = bare_table(self.setup, self.view.round, *at_the_deal(self.view))
        return supply(table, self.dealt(deal), boneyard)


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
