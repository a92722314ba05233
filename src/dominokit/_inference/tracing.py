"""One way in which the tiles could have travelled through a round, as a seat saw it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import attrs

from .._engine.dealing import bare_table
from .._engine.door import supply
from .._engine.table import Table
from .._engine.workings import credit
from .._values import events
from .._values.hand import tiles_in
from .._values.notes import replaced
from .._values.tiles import BITS, Tile, set_size
from .._views.view import View


class Clue(NamedTuple):
    """Just before one event of the history, a seat held none of some tiles."""

    time: int
    seat: int
    lacked: int
    certain: bool


class Path(NamedTuple):
    """Where a tile has been."""

    dealt_to: int | None
    times: tuple[int, ...]  # The events that moved it face down.
    holder: int | None


Spread = dict[Path, int]
"""The mask of the tiles that took each path. The rest are in the boneyard."""


class Trace(NamedTuple):
    """The tiles that are known, and for the others: a path, what they may be, and how many."""

    known: Spread
    unknown: list[tuple[Path, int, int]]
    pool: int


@attrs.define(eq=False)
class _Tile:
    path: Path
    may_be: int
    is_known: bool = False


def sizes_at_deal(view: View) -> list[int]:
    sizes = list(view.hand_sizes)
    for event in view.history:
        if type(event) is events.Played:
            sizes[event.seat] += 1
        elif type(event) is events.Drew:
            sizes[event.seat] -= event.count
    return sizes


def unseen_by(view: View) -> int:
    seen = view.layout.tiles._mask + sum(hand._mask for hand in view.hands or [view.hand])
    return (1 << set_size(view.setup.highest)) - 1 - seen


def trace(view: View, clues: Iterable[Clue], rng: Random | None = None) -> Trace | None:
    """Follow every tile from the deal to now, or return ``None`` if the clues cannot all hold.

    A tile that comes to light is taken for the one that its seat has held longest and could be
    it. That leaves the loosest ones in the hand, and so rules out least. With ``rng`` it is any.
    """
    hands = [
        [_Tile(Path(seat, (), seat), -1) for _ in range(size)]
        for seat, size in enumerate(sizes_at_deal(view))
    ]
    tiles = [tile for hand in hands for tile in hand]
    lacked = {clue.time: clue for clue in clues}

    def find(seat: int, face: Tile) -> _Tile:
        bit = BITS[face._index]
        fitting = [tile for tile in hands[seat] if tile.may_be & bit]
        fitting = [tile for tile in fitting if tile.is_known] or fitting
        found = fitting[0] if rng is None else rng.choice(fitting)
        found.may_be, found.is_known = bit, True
        return found

    try:
        for time, event in enumerate(view.history):
            if (clue := lacked.get(time)) is not None:
                for tile in hands[clue.seat]:
                    tile.may_be &= ~clue.lacked
            if type(event) is events.Played:
                hands[event.seat].remove(tile := find(event.seat, event.tile))
                tile.path = tile.path._replace(holder=None)
            elif type(event) is events.Drew:
                path = Path(None, (time,), event.seat)
                drawn = [_Tile(path, BITS[face._index], True) for face in event.tiles]
                drawn += [_Tile(path, -1) for _ in range(event.count - len(drawn))]
                hands[event.seat] += drawn
                tiles += drawn
        for seat in range(view.players):
            for face in view.hands[seat] if view.hands else view.hand if seat == view.seat else ():
                find(seat, face)
    except IndexError:  # No tile fitted.
        return None
    known: Spread = {}
    for tile in tiles:
        known[tile.path] = known.get(tile.path, 0) | tile.may_be * tile.is_known
    pool = unseen_by(view)
    unknown = Counter((tile.path, tile.may_be & pool) for tile in tiles if not tile.is_known)
    return Trace(known, [(*lot, count) for lot, count in unknown.items()], pool)


class World(NamedTuple):
    """A round with every tile in its place."""

    dealt: list[int]
    hands: list[int]
    history: list[events.Event]
    drawn: list[Tile]
    boneyard: list[Tile]


def world_of(view: View, traced: Trace, shares: Iterable[int]) -> World:
    """The round in which each lot of unknown tiles is that share."""
    spread, pool = dict(traced.known), traced.pool
    for (path, _, _), share in zip(traced.unknown, shares, strict=True):
        spread[path] |= share
        pool &= ~share
    dealt, hands, history = [0] * view.players, [0] * view.players, list(view.history)
    moved: dict[int, int] = {}
    for (dealt_to, times, holder), mask in spread.items():
        if dealt_to is not None:
            dealt[dealt_to] |= mask
        if holder is not None:
            hands[holder] |= mask
        for time in times:
            moved[time] = moved.get(time, 0) | mask
    drawn: list[Tile] = []
    for time in sorted(moved):
        if type(event := history[time]) is events.Drew:
            tiles = event.tiles or tuple(tiles_in(moved[time]))
            history[time] = events.Drew(event.seat, event.count, tiles, event.by_rule)
            drawn += tiles
    return World(dealt, hands, history, drawn, tiles_in(pool))


def table_at(view: View, world: World) -> Table:
    """The round's table just after that world's deal, found by undoing the history."""
    scores, notes, leader, setup = view.scores, view.notes, view.leader, view.setup
    for event in reversed(view.history):
        if type(event) is events.Scored:
            side = next(side for side in setup.sides if event.seat in side)
            scores = credit(scores, side, -event.points)
        elif type(event) is events.TookLead:
            leader = event.instead_of
        elif type(event) is events.Noted:
            notes = replaced(notes, event.new, event.old)
    table = bare_table(setup, view.round, leader, scores, notes)
    return supply(table, world.dealt, world.drawn + world.boneyard)
