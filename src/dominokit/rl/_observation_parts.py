"""The named parts of an observation, and where each lies."""

from __future__ import annotations

from math import inf, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._values.frozen import home_of, name_of
from .._values.moves import face_down
from .._values.notes import Note
from .._values.setup import Setup
from ._bounds import Bounds
from ._note_fields import Field, fields_of


class Part(NamedTuple):
    cells: slice
    shape: tuple[int, ...]
    by_seat: bool
    low: float
    high: float


class Parts:
    """The first cell of each part. A change here needs a new version of the environment.

    Cells are written with seat 0 first, so that all seats share one record of the round.
    ``orders`` then puts the observer first in each part that is by seat.
    """

    def __init__(self, setup: Setup, bounds: Bounds) -> None:
        self.bounds = bounds
        self.named: dict[str, Part] = {}
        self.size = 0
        self.players = players = setup.players
        self.tiles = tiles = len(bounds.tiles)
        # How many of each tile the set has, by its index. One that is left out counts as 1.
        self.copies = [max(1, setup.tiles.count(tile)) for tile in bounds.tiles]
        self.all_copies, most = sum(self.copies), max(self.copies)
        self.numbers = numbers = setup.highest + 1
        self.arms = arms = bounds.arms
        heard = dict.fromkeys(map(face_down, bounds.calls))
        self.call_columns = {call: at for at, call in enumerate(heard)}
        add = self._add

        self.hand = add("hand", tiles, high=most)
        self.drawn = add("drawn", tiles, high=most)
        self.root = add("root", tiles if arms else 0)
        self.ends = add("ends", arms, numbers)
        self.started = add("started", arms)
        self.doubles = add("doubles", arms)
        self.marked = add("marked", arms)
        self.owners = add("owners", arms, by_seat=True)
        self.trick = add("trick", tiles if setup.tricks else 0, by_seat=True, high=most)

        self.played = add("played", tiles, by_seat=True, high=most)
        self.order = add("order", tiles)
        self.passes = add("passes", by_seat=True, high=inf)
        self.passed_on = add("passed_on", numbers if arms else 0, by_seat=True)
        self.drew_on = add("drew_on", numbers if arms else 0, by_seat=True)
        self.taken_since = add("taken_since", numbers if arms else 0, by_seat=True, high=inf)
        self.calls = add("calls", len(heard), by_seat=True, high=inf)
        self.shown = add("shown", tiles, by_seat=True, high=most)
        self.given = add("given", tiles, by_seat=True, high=most)
        self.piles = add("piles", tiles, by_seat=True, high=most)
        self.pile_sizes = add("pile_sizes", by_seat=True, high=self.all_copies)

        self.hand_sizes = add("hand_sizes", by_seat=True, high=self.all_copies)
        self.boneyard_size = add("boneyard_size", 1, high=self.all_copies)
        self.scores = add("scores", by_seat=True, low=-inf, high=inf)
        self.round = add("round", 1, high=inf)
        self.seat = add("seat", players)
        self.turn = add("turn", by_seat=True)
        self.leader = add("leader", by_seat=True)
        self.last_player = add("last_player", by_seat=True)
        self.interrupted = add("interrupted", by_seat=True)
        self.direction = add("direction", 1, low=-1)
        self.optional = add("optional", 1)
        self.skip_pending = add("skip_pending", 1)

        # For each class of note: the cell that says it is there, and its fields with theirs.
        self.notes: dict[type[Note], tuple[int, list[tuple[str, Field, int]]]] = {}
        for kind in bounds.notes:
            name = name_of(kind)
            while name in self.named:
                name = f"{home_of(kind)}.{name}"
            self.notes[kind] = (
                add(name, 1),
                [
                    (key, field, add(f"{name}.{key}", field.width, low=-inf, high=inf))
                    for key, field in fields_of(kind, setup, bounds).items()
                ],
            )
        self.orders = [self._order(seat) for seat in range(players)]

    def _add(
        self, name: str, *shape: int, by_seat: bool = False, low: float = 0, high: float = 1
    ) -> int:
        """Append a part, unless it has no cells, and return where it starts."""
        start, shape = self.size, (self.players,) * by_seat + shape
        self.size += prod(shape)
        if self.size > start:
            self.named[name] = Part(slice(start, self.size), shape, by_seat, low, high)
        return start

    def _order(self, seat: int) -> NDArray[np.intp]:
        order = np.arange(self.size)
        for part in self.named.values():
            if part.by_seat:
                order[part.cells] = np.roll(order[part.cells], -seat * prod(part.shape[1:]))
        return order

    def limits(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The least and the most that each cell can hold."""
        low, high = np.zeros((2, self.size), np.float32)
        for part in self.named.values():
            low[part.cells], high[part.cells] = part.low, part.high
        return low, high
