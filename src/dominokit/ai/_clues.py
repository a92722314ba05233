"""What a round's history says about the hidden hands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .._core import events
from .._core.engine import bare_table
from .._core.errors import DominoError
from .._core.hand import mask_of
from .._core.layout import Placed, extended, make_arm, with_marker
from .._core.moves import Draw, Move, NextRound, Play
from .._core.setup import Setup
from .._core.table import CLOSED, DEALING, Table, credit
from .._core.tiles import TILES, set_size
from .._views.view import View
from ..rules._referee import Referee
from ._watching import FaceDownTable, Peeked


class Clue(NamedTuple):
    """At one point in the history, a seat held none of some tiles."""

    time: int
    seat: int
    lacked: int
    certain: bool


def table_at_deal(view: View, setup: Setup) -> Table:
    """The round's table before the deal, found by undoing the history."""
    scores, notes, leader = view.scores, view.notes, view.leader
    for event in reversed(view.history):
        if type(event) is events.Scored:
            scores = credit(scores, setup._side_of[event.seat], -event.points)
        elif type(event) is events.TookLead:
            leader = event.instead_of
        elif type(event) is events.Noted:
            if event.old is not None:
                notes = notes._with(type(event.old), event.old)
            elif event.new is not None:
                notes = notes._with(type(event.new))
    return bare_table(setup, view.round, leader, scores, notes)


def sizes_at_deal(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if type(event) is events.Played:
            sizes[event.seat] += 1
        elif type(event) is events.Drew:
            sizes[event.seat] -= event.count
    return sizes


class Clues:
    """Asks the variant, for each move of another seat, what else it could have done."""

    def __init__(self, view: View, setup: Setup) -> None:
        self.view, self.setup = view, setup
        self.found: list[Clue] = []
        # The time of the last event that rests on tiles in a way that no clue captures for
        # certain: -1 for the deal, None if there is none. Only a replay can check those.
        self.doubtful_until: int | None = None
        self.drawn_since = 0  # When the seat on turn's present turn began.
        # In a rule set, no tile's plays depend on the other tiles, unless a hook reads a hand.
        self._trusted = isinstance(view.variant, Referee)
        self._table = FaceDownTable()
        self._table._copy_from(table_at_deal(view, setup), CLOSED)
        self._table.sizes = tuple(sizes_at_deal(view))
        self._table._hands = (1,) * view.players
        drawn = sum(event.count for event in view.history if type(event) is events.Drew)
        self._table._stock = (0,) * (view.boneyard_size + drawn)
        self._unplayed = (1 << set_size(setup.highest)) - 1
        self._ask_about_deal()
        for time, seat, move in self._moves():
            if seat != view.seat:
                self._ask(time, seat, move)

    def _ask_about_deal(self) -> None:
        table = FaceDownTable()
        table._copy_from(self._table, DEALING)
        table.sizes = self._table.sizes
        try:
            self.view.variant.start_round(table)
        except (Peeked, Exception):
            self.doubtful_until = -1

    def _ask(self, time: int, seat: int, move: Move) -> None:
        table, variant = self._table, self.view.variant
        table._turn = seat
        # Offer it every tile at once: the plays that come back are those that it lacked.
        hand = 1 << move.tile._index if isinstance(move, Play) else self._unplayed
        table._hands = (1,) * seat + (hand,) + (1,) * (self.view.players - seat - 1)
        certain = self._trusted
        try:
            moves = variant.moves(table) if certain else ()
        except (Peeked, DominoError):
            certain = False
        if not certain:
            self.doubtful_until = time
            moves = () if isinstance(move, Play) else self._moves_face_up()
        if move not in moves and (lacked := mask_of(m.tile for m in moves if type(m) is Play)):
            self.found.append(Clue(time, seat, lacked, certain))

    def _moves_face_up(self) -> tuple[Move, ...]:
        table = Table()
        table._copy_from(self._table, CLOSED)
        try:
            return tuple(self.view.variant.moves(table))
        except Exception:  # The rules need not cope with a hand that nobody could hold.
            return ()

    def _moves(self) -> Iterator[tuple[int, int, Move]]:
        """Follow the history on the table, and stop before each move."""
        table, history = self._table, self.view.history
        arms = [make_arm(arm._stem) for arm in self.view.layout.arms]
        first_arms = tuple(arms[: len(arms) - sum(type(e) is events.Branched for e in history)])
        if table._root is not None:
            table._arms = first_arms
            self._unplayed ^= 1 << table._root._index
        drawing = False
        for time, event in enumerate(history):
            move = events.move_behind(event)
            if move is not None and type(move) is not NextRound:
                yield time, event.seat, move  # type: ignore[attr-defined]
                drawing = type(move) is Draw
                table._turn = event.seat  # type: ignore[attr-defined]
            if type(event) is events.KeptTurn or (move is not None and not drawing):
                table._drawn, table._optional = (), getattr(event, "optional", False)
                drawing = False
            if not drawing:
                self.drawn_since = time + 1
            elif type(event) is events.Drew and event.seat == table._turn:
                table._drawn += (TILES[0],) * event.count
            if type(event) is events.Branched:
                table._arms += (arms[event.arm],)
            elif type(event) is events.Played and event.arm is None:
                table._root, table._arms = event.tile, first_arms
            self._follow(event)

    def _follow(self, event: events.Event) -> None:
        table = self._table
        arms, sizes = list(table._arms), list(table.sizes)
        match event:
            case events.Played(seat, tile, arm, leaves):
                sizes[seat] -= 1
                table._last_player = seat
                self._unplayed ^= 1 << tile._index
                if arm is not None:
                    crosswise = self.setup.crosswise and tile.is_double
                    placed = Placed(tile, tile.pips - leaves, leaves, crosswise)
                    arms[arm] = extended(arms[arm], placed)
            case events.Drew(seat, count):
                sizes[seat] += count
                table._top += count
            case events.Marked(arm, marked):
                arms[arm] = with_marker(arms[arm], marked)
            case events.Scored(seat, points):
                table._scores = credit(table._scores, self.setup._side_of[seat], points)
            case events.Reversed(direction):
                table._direction = direction
            case events.TookLead(seat):
                table._leader = seat
            case events.Noted(old, None) if old is not None:
                table._notes = table._notes._with(type(old))
            case events.Noted(_, new) if new is not None:
                table._notes = table._notes._with(type(new), new)
        table._arms, table.sizes = tuple(arms), tuple(sizes)
