"""Writes the observations of ``rl``, in the layout that ``_observation_parts.py`` gives.

Parts about the past, such as who passed on which number, are kept up from the round's events. Parts
about the present are written into a copy of those each time that a seat observes.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._engine.public import State
from .._values import events as e
from .._values.copies import LAYER
from .._values.hand import Hand
from .._values.layout import Layout
from .._values.moves import DRAW, face_down
from .._values.tiles import Tile
from .._views.view import View
from ._observation_parts import Parts

Observation: TypeAlias = NDArray[np.float32]
_FLOAT32 = np.dtype(np.float32)


class Observer:
    """Follows a round. It gives the same observations however the events are batched.

    :class:`Encoding` hands it a view's whole history. The environment hands it one move at a time,
    with nothing hidden, and shares it among the seats.
    """

    def __init__(self, parts: Parts, history: Sequence[e.Event], now: View | State) -> None:
        self._parts = parts
        self._start(history, now)

    def _start(self, history: Sequence[e.Event], now: View | State) -> None:
        self._cells = array("f", bytes(4 * self._parts.size))  # Only what every seat has seen.
        # For each tile that was given or discarded, its transfers from then on, seen by all or not.
        self._moved: dict[Tile, list[e.Transfer]] = {}
        self._unplayed = self._parts.copies[:]
        self._plays = 0
        self._ends: dict[int, int] = {}  # Of the arms that have been played on.
        self._marked: set[int] = set()
        self._may_decline: int | None = None  # The seat that has an optional turn.
        opens = any(type(event) is e.Played and event.arm is None for event in history)
        self._arms = 0 if opens else _first_arms(history, now.layout)
        self.follow(history, now)

    def follow(self, batch: Sequence[e.Event], now: View | State) -> None:
        """Take in the events that led to ``now``."""
        cells, at = self._cells, self._parts
        for event in batch:
            if type(event) is e.Played:
                self._plays += 1
                self._may_decline = None
                tile = event.tile._index
                cells[at.played + event.seat * at.tiles + tile] += 1
                cells[at.order + tile] = self._plays / at.all_copies
                self._unplayed[tile] -= 1
                if self._moved and event.tile in self._moved and (laid := e.transfer_of(event)):
                    self._moved[event.tile].append(laid)
                if event.arm is None:
                    self._arms = _first_arms(batch, now.layout)
                else:
                    self._ends[event.arm] = event.leaves
            elif type(event) is e.Passed:
                cells[at.passes + event.seat] += 1
                if not event.asked:
                    if event.seat != self._may_decline:
                        self._did_not_play(at.passed_on, event.seat, now.layout)
                    self._may_decline = None
            elif type(event) is e.Dealt or type(event) is e.Redealt:
                self._start(batch[batch.index(event) + 1 :], now)
                return
            elif type(event) is e.SetOut:
                self._ends |= {p.arm: p.leaves for p in event.plays if p.arm is not None}
                self._marked.update(event.marked)
            elif transfer := e.transfer_of(event):
                if e.move_behind(event) is DRAW:
                    self._did_not_play(at.drew_on, transfer.target.seat, now.layout)
                self._follow_transfer(transfer)
            else:
                self._follow_another(event)

    def _follow_transfer(self, transfer: e.Transfer) -> None:
        """Record what everybody sees of a transfer, and keep the rest for ``_write_moved``."""
        cells, at = self._cells, self._parts
        source, target, tiles, size, *_ = transfer
        if source == target:  # A tile is shown, which `observe` is told.
            return
        if target.kind == "hand":
            self._took(target.seat, size)
        elif target.kind in ("discards", "tricks"):
            cells[at.pile_sizes + target.seat] += size
        if target.kind == "tricks":
            _count(cells, at.piles + target.seat * at.tiles, tiles)
        if source.kind == "discards":
            cells[at.pile_sizes + source.seat] -= size
        if source.kind in ("hand", "discards"):
            for tile in tiles:
                self._moved.setdefault(tile, []).append(transfer)

    def _follow_another(self, event: e.Event) -> None:
        cells, at = self._cells, self._parts
        match event:
            case e.Marked(arm, marked):
                (self._marked.add if marked else self._marked.discard)(arm)
            case e.Branched(arm):
                self._arms = arm + 1
            case e.KeptTurn(seat, optional):
                self._may_decline = seat if optional else None
            case e.EndedTurn() | e.GaveTurn():
                self._may_decline = None
            case e.Called(seat, call):
                if (column := at.call_columns.get(face_down(call))) is None:
                    raise at.bounds.unknown_call(f"the call '{face_down(call)}' is not declared")
                cells[at.calls + seat * len(at.call_columns) + column] += 1

    def _did_not_play(self, part: int, seat: int, layout: Layout) -> None:
        """Record in ``part`` the numbers that were open to a seat when it drew or passed."""
        cells, at = self._cells, self._parts
        for number, arm in enumerate(layout.arms[: self._arms]):
            if arm.owner in (None, seat) or number in self._marked:
                cell = seat * at.numbers + self._ends.get(number, arm.start)
                cells[part + cell], cells[at.taken_since + cell] = 1, 0

    def _took(self, seat: int, count: int) -> None:
        """Add ``count`` to ``taken_since``, for each number that the seat was stuck on."""
        cells, at = self._cells, self._parts
        for cell in range(seat * at.numbers, (seat + 1) * at.numbers) if at.arms else ():
            if cells[at.passed_on + cell] or cells[at.drew_on + cell]:
                cells[at.taken_since + cell] += count

    def observe(
        self,
        now: View | State,
        seat: int | None,
        hand: int,
        shown: Iterable[Hand],
        sizes: Iterable[int],
        boneyard: int,
    ) -> Observation:
        """What a seat sees. From ``now`` it reads only what a state shares with the seat's view."""
        cells, at = self._cells[:], self._parts
        _write_layout(cells, at, now.layout)
        while hand:
            bit = hand.bit_length() - 1
            cells[at.hand + bit % LAYER] += 1
            hand ^= 1 << bit
        for holder, tiles in enumerate(shown):
            if tiles._mask:
                _count(cells, at.shown + holder * at.tiles, tiles)
        mover = turn = now.turn
        if (interruption := now.interruption) is not None:
            mover = interruption.seat
            cells[at.interrupted + mover] = 1
        if seat == mover:
            for drawn in now.drawn:
                cells[at.drawn + drawn._index] += 1
        if seat is not None:
            cells[at.seat + seat] = 1
        for cell, size in enumerate(sizes, at.hand_sizes):
            cells[cell] = size
        for cell, score in enumerate(now.scores, at.scores):
            cells[cell] = score
        cells[at.boneyard_size] = boneyard
        cells[at.round] = now.round
        cells[at.turn + turn] = 1
        cells[at.leader + now.leader] = 1
        if (last_player := now.last_player) is not None:
            cells[at.last_player + last_player] = 1
        cells[at.direction] = now.direction
        cells[at.optional] = now.optional
        cells[at.skip_pending] = now.skip_pending
        if trick := now.trick:
            for player, laid in zip(now.trick_seats, trick, strict=True):
                cells[at.trick + player * at.tiles + laid._index] += 1
        if self._moved:
            self._write_moved(cells, seat)
        if at.notes:
            _write_notes(cells, at, now)
        return np.frombuffer(cells, _FLOAT32)[at.orders[seat or 0]]

    def _write_moved(self, cells: array[float], seat: int | None) -> None:
        """Count each tile that ``seat`` saw leave a hand or a pile where it last saw it go."""
        at = self._parts
        for tile, transfers in self._moved.items():
            places: list[e.Place] = []  # One for each copy, the latest first.
            for transfer in transfers:
                if transfer.is_seen_by(seat):
                    if transfer.source in places:
                        places.remove(transfer.source)
                    if transfer.target != e.TABLE:
                        places.insert(0, transfer.target)
            # If there are more places than copies, the tile left the earlier ones unseen.
            for kind, owner in places[: self._unplayed[tile._index]]:
                part = at.given if kind == "hand" else at.piles
                cells[part + owner * at.tiles + tile._index] += 1


def _first_arms(batch: Sequence[e.Event], layout: Layout) -> int:
    """How many arms came with the opening tile. Those have no events."""
    later = (event.arm for event in batch if type(event) is e.Branched)
    return next(later, len(layout.arms))


def _write_layout(cells: array[float], at: Parts, layout: Layout) -> None:
    arms = layout.arms
    if len(arms) > at.arms:
        raise at.bounds.too_many_arms(f"a round has {len(arms)} arms, and the bound is {at.arms}")
    if arms and (root := layout.root) is not None:
        cells[at.root + root._index] = 1
    for number, arm in enumerate(arms):
        cells[at.ends + number * at.numbers + arm.end] = 1
        if (last := arm.last) is not None:
            cells[at.started + number] = 1
            cells[at.doubles + number] = last.tile.is_double
        if arm.marked:
            cells[at.marked + number] = 1
        if (owner := arm.owner) is not None:
            cells[at.owners + owner * at.arms + number] = 1


def _count(cells: array[float], row: int, tiles: Iterable[Tile]) -> None:
    for tile in tiles:
        cells[row + tile._index] += 1


def _write_notes(cells: array[float], at: Parts, now: View | State) -> None:
    for note in now.notes:
        if type(note) in at.notes:
            flag, fields = at.notes[type(note)]
            cells[flag] = 1
            for name, field, start in fields:
                for cell, value in field.cells(getattr(note, name), start):
                    cells[cell] += value
