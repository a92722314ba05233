"""Counts the ways to fill some lots with tiles, for even sampling and exact odds.

The counts are the coefficients of a polynomial with a variable for each lot. Each tile multiplies
it by one plus the variables of the lots that allow the tile. Say lot x allows tiles A and B, and
lot y only B. Then (1 + x)(1 + x + y) has the term 1xy: there is one way to give each a tile.

The whole polynomial is kept in one integer, with a *cell* of a few bytes for each coefficient.
Multiplying by a lot's variable is then a shift, by that lot's *stride* in cells.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import product
from math import comb, prod
from random import Random
from typing import NamedTuple

from .bits import bits_in

_WORD = 8
Spread = dict[tuple[int, ...], int]
"""How many ways give a tile's copies to these lots. ``(0, 0)`` is two to lot 0, and no more."""


class Lot(NamedTuple):
    """A group of ``size`` unseen tiles in one place, each of which is in the mask ``allowed``."""

    allowed: int
    size: int


class Quota(NamedTuple):
    """At least ``least`` tiles, over all the lots, must be in the ``wanted`` mask of their lot."""

    wanted: tuple[int, ...]  # A mask for each lot.
    least: int

    def is_met(self, shares: Sequence[int]) -> bool:
        return sum(map(int.bit_count, map(int.__and__, shares, self.wanted))) >= self.least


def _cell_size(lots: Sequence[Lot]) -> int:
    """The bytes that the largest coefficient can need."""
    sizes = [(allowed.bit_count(), size) for allowed, size in lots]
    most = prod(comb(tiles, min(size, tiles // 2)) for tiles, size in sizes)
    return max(_WORD, most.bit_length() // 8 + 1)


def work_to_count(lots: Sequence[Lot], pool: int, least: int = 0) -> int:
    """The bytes that a :class:`DealCounter` of these lots needs. Its time is in proportion."""
    return prod(lot.size + 1 for lot in lots) * _cell_size(lots) * pool.bit_count() * (least + 1)


class _WideCells:
    """Reads the cells of a polynomial that are too wide for an array."""

    def __init__(self, data: bytes, size: int) -> None:
        self._data, self._size = data, size

    def __getitem__(self, cell: int) -> int:
        start = cell * self._size
        return int.from_bytes(self._data[start : start + self._size], "little")


class DealCounter:
    """Counts the ways to fill ``lots`` from the mask ``pool``. Tiles may be left over."""

    def __init__(self, lots: Sequence[Lot], pool: int, quota: Quota | None = None) -> None:
        wanted, self._least = quota or ((0,) * len(lots), 0)
        self._sizes = [lot.size for lot in lots]
        self._strides = [prod(n + 1 for n in self._sizes[:at]) for at in range(len(lots))]
        self._cells, self._width = prod(n + 1 for n in self._sizes), _cell_size(lots)
        self._not_full = list(map(self._cells_with_room, self._strides, self._sizes))
        # For each tile, the lots that allow it: index, stride, and whether the quota wants it.
        self._takers = {
            bit: tuple(
                (at, self._strides[at], bool(wanted[at] & bit))
                for at, lot in enumerate(lots)
                if lot.allowed & bit
            )
            for bit in bits_in(pool)
        }
        self._steps = []
        ways = self._no_tiles()
        for bit, takers in self._takers.items():
            self._steps.append((bit, takers, [self._readable(each) for each in ways]))
            ways = self._with_tile(ways, bit)
        self._steps.reverse()
        self.total = self._cell(ways[-1], self._cells - 1)
        """How many ways there are."""

    def draw(self, rng: Random) -> tuple[list[int], list[int]]:
        """One of the ways, all equally likely: a mask for each lot, and the bits left over."""
        number, cell, need = rng.randrange(self.total), self._cells - 1, self._least
        room, shares, left = self._sizes[:], [0] * len(self._sizes), []
        for bit, takers, before in self._steps:
            for at, stride, is_wanted in takers:
                if room[at]:
                    still = need - 1 if need and is_wanted else need
                    if number < (ways := before[still][cell - stride]):
                        cell, need = cell - stride, still
                        room[at] -= 1
                        shares[at] |= bit
                        break
                    number -= ways
            else:
                left.append(bit)
        return shares, left

    def by_tile(self, tiles: Sequence[int]) -> Iterator[tuple[list[int], Spread]]:
        """How the ways spread each tile's copies. ``tiles`` splits the pool into masks of copies.

        Tiles that no lot tells apart have the same spread, and are yielded together.
        """
        alike: dict[object, list[int]] = {}
        for copies in tiles:
            alike.setdefault((self._takers[copies & -copies], copies.bit_count()), []).append(
                copies
            )
        groups = {group[0]: group for group in alike.values()}
        ways = self._with_tiles(self._no_tiles(), sum(tiles) - sum(groups))
        for copies, others in self._leaving_one_out(list(groups), ways):
            yield groups[copies], self._spread(copies, others)

    def _spread(self, copies: int, others: list[int]) -> Spread:
        """The spread of some copies, given the polynomials of all the other tiles."""
        spread: Spread = {}
        cells = list(map(self._readable, others))
        for chosen in product([None, *self._takers[copies & -copies]], repeat=copies.bit_count()):
            takers = [taker for taker in chosen if taker]
            lots = tuple(sorted([at for at, _, _ in takers]))
            if all(lots.count(at) <= self._sizes[at] for at in lots):
                need = max(0, self._least - sum([is_wanted for _, _, is_wanted in takers]))
                cell = self._cells - 1 - sum([stride for _, stride, _ in takers])
                spread[lots] = spread.get(lots, 0) + cells[need][cell]
        return spread

    def _leaving_one_out(
        self, masks: list[int], ways: list[int]
    ) -> Iterator[tuple[int, list[int]]]:
        """For each of these masks, the polynomial with all the others. Halving shares the work."""
        if len(masks) < 2:
            yield from ((mask, ways) for mask in masks)
            return
        halves = masks[: len(masks) // 2], masks[len(masks) // 2 :]
        for left_out, taken in (halves, halves[::-1]):
            yield from self._leaving_one_out(left_out, self._with_tiles(ways, sum(taken)))

    def _with_tiles(self, ways: list[int], mask: int) -> list[int]:
        return reduce(self._with_tile, bits_in(mask), ways)

    def _no_tiles(self) -> list[int]:
        """The polynomials before any tile. Item ``n`` is for at least ``n`` wanted tiles."""
        return [1] + [0] * self._least

    def _with_tile(self, ways: list[int], bit: int) -> list[int]:
        """The polynomials after one more tile, which goes to a lot that has room, or to none."""
        more = ways[:]
        for need in range(len(ways)):
            for at, stride, is_wanted in self._takers[bit]:
                before = ways[need - 1 if need and is_wanted else need]
                more[need] += (before & self._not_full[at]) << 8 * self._width * stride
        return more

    def _cells_with_room(self, stride: int, size: int) -> int:
        """A bit mask of the cells in which the lot with that stride and size is not yet full."""
        run = b"\xff" * (stride * size * self._width) + bytes(stride * self._width)
        return int.from_bytes(run * (self._cells // (stride * (size + 1))), "little")

    def _cell(self, ways: int, cell: int) -> int:
        return ways >> 8 * self._width * cell & (1 << 8 * self._width) - 1

    def _readable(self, ways: int) -> Sequence[int] | _WideCells:
        data = ways.to_bytes(self._cells * self._width, "little")
        is_native = self._width == _WORD and sys.byteorder == "little"
        return array("Q", data) if is_native else _WideCells(data, self._width)
