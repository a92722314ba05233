"""Filling in an observation: from the round's events, and from how the table stands now."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._engine.state import State
from .._values import events
from .._values.layout import Arm, Layout
from .._views.view import View
from ._parts import Parts

Observation: TypeAlias = NDArray[np.float32]
_FLOAT32 = np.dtype(np.float32)


class Observer:
    """Follows one round. It gives the same observations however the events are batched.

    :class:`Encoding` hands it a view's whole history, and the environment one move at a time.
    """

    def __init__(self, parts: Parts, history: Sequence[events.Event], now: View | State) -> None:
        self._parts = parts
        self._cells = array("f", bytes(4 * parts.size))  # Only what every seat has seen.
        self._plays = 0
        self._ends: dict[int, int] = {}  # Of the arms that have been played on.
        self._marked: set[int] = set()
        self._declines: int | None = None  # The seat whose pass would only decline a turn.
        opens = any(type(event) is events.Played and event.arm is None for event in history)
        self._arms = 0 if opens else _first_arms(history, now.layout)
        self.follow(history, now)

    def follow(self, batch: Sequence[events.Event], now: View | State) -> None:
        """Take in the events that led to ``now``."""
        cells, at = self._cells, self._parts
        for event in batch:
            if type(event) is events.Played:
                self._plays += 1
                self._declines = None
                cells[at.played + event.seat * at.tiles + event.tile._index] = 1
                cells[at.order + event.tile._index] = self._plays / at.tiles
                if event.arm is None:
                    self._arms = _first_arms(batch, now.layout)
                else:
                    self._ends[event.arm] = event.leaves
            elif type(event) is events.Passed:
                cells[at.passes + event.seat] += 1
                if event.seat != self._declines:
                    self._declined(at.passed_on, event.seat, now.layout.arms)
                self._declines = None
            elif type(event) is events.Drew:
                if not event.by_rule:
                    self._declined(at.drew_on, event.seat, now.layout.arms)
                self._took(event.seat, event.count)
            elif type(event) is events.Branched:
                self._arms = event.arm + 1
            elif type(event) is events.Marked:
                (self._marked.add if event.marked else self._marked.discard)(event.arm)
            elif type(event) is events.KeptTurn:
                self._declines = event.seat if event.optional else None

    def _declined(self, part: int, seat: int, arms: Sequence[Arm]) -> None:
        """Record the numbers that showed, but for those on other seats' unmarked trains."""
        cells, at = self._cells, self._parts
        for number, arm in enumerate(arms[: self._arms]):
            if arm.owner in (None, seat) or number in self._marked:
                cell = seat * at.numbers + self._ends.get(number, arm.start)
                cells[part + cell] = 1
                cells[at.taken_since + cell] = 0

    def _took(self, seat: int, count: int) -> None:
        cells, at = self._cells, self._parts
        for cell in range(seat * at.numbers, (seat + 1) * at.numbers if at.arms else 0):
            if cells[at.passed_on + cell] or cells[at.drew_on + cell]:
                cells[at.taken_since + cell] += count

    def observe(
        self, now: View | State, seat: int | None, hand: int, sizes: Iterable[int], boneyard: int
    ) -> Observation:
        """What a seat sees. From ``now`` it reads only what a state shares with the seat's view."""
        cells, at = self._cells[:], self._parts
        while hand:
            tile = hand.bit_length() - 1
            cells[at.hand + tile] = 1
            hand ^= 1 << tile
        turn = now.turn
        if seat is not None:
            cells[at.seat + seat] = 1
        if seat == turn:
            for drawn in now.drawn:
                cells[at.drawn + drawn._index] = 1
        _write_layout(cells, at, now.layout)
        cell = at.hand_sizes
        for size in sizes:
            cells[cell] = size
            cell += 1
        cell = at.scores
        for score in now.scores:
            cells[cell] = score
            cell += 1
        cells[at.boneyard_size] = boneyard
        cells[at.round] = now.round
        cells[at.turn + turn] = 1
        cells[at.leader + now.leader] = 1
        if (last_player := now.last_player) is not None:
            cells[at.last_player + last_player] = 1
        cells[at.direction] = now.direction
        cells[at.optional] = now.optional
        cells[at.skip_pending] = now.skip_pending
        if at.notes:
            _write_notes(cells, at, now)
        return np.frombuffer(cells, _FLOAT32)[at.orders[seat or 0]]


def _first_arms(batch: Sequence[events.Event], layout: Layout) -> int:
    """How many arms came with the opening tile. Those have no events."""
    later = (event.arm for event in batch if type(event) is events.Branched)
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


def _write_notes(cells: array[float], at: Parts, now: View | State) -> None:
    for note in now.notes:
        if type(note) in at.notes:
            flag, fields = at.notes[type(note)]
            cells[flag] = 1
            for name, field, start in fields:
                for cell, value in field.cells(getattr(note, name), start):
                    cells[cell] += value
