"""Fills lots with random tiles that they allow. It knows nothing of seats or history.

A lot's *share* is the mask of the tiles that it gets. Shares come either from counting, which makes
every way equally likely, or from bipartite matching, which is quicker but uneven.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from .bits import bits_in
from .deal_counter import DealCounter, Lot, Quota, work_to_count

QUICK_WORK = 1 << 20
"""A counter of this many bytes takes a few milliseconds, so it is always worth making."""
MOST_WORK = 1 << 26
"""No counter is larger than this."""
_TRIAL, _LAST_TRIAL, _TRIES = 16, 5000, 200_000  # Numbers of calls to `_try_evenly`.


class Dealer:
    """Fills the same ``lots`` from the mask ``pool``, again and again.

    With ``evenly``, every way is equally likely. The lots that allow the fewest tiles are filled by
    a ``DealCounter``. Any that would make it too large get random tiles, and the whole deal is
    tried again if one of those is not allowed, which is just as even.
    """

    def __init__(
        self, lots: Sequence[Lot], pool: int, quotas: Sequence[Quota] = (), *, evenly: bool
    ) -> None:
        self._lots, self._pool, self._quotas = lots, pool, quotas
        self._bits = bits_in(pool)
        self._order = sorted(range(len(lots)), key=lambda at: lots[at].allowed.bit_count())
        self._counter: DealCounter | None = None
        self._counted: list[int] = []
        self._evenly = evenly
        if evenly:
            self._evenly = self._count_enough()

    @cached_property
    def is_possible(self) -> bool:
        """False if there is certainly no way."""
        return self._share_unevenly(None) is not None

    def share(self, rng: Random) -> list[int] | None:
        """A mask for each lot, or ``None`` if no way was found."""
        for _ in range(_TRIES if self._evenly else 0):
            if (shares := self._try_evenly(rng)) is not None:
                return shares
        return self._share_unevenly(rng)

    def _count_enough(self) -> bool:
        """Choose the lots to count, and return whether dealing evenly will work.

        It counts as many as fit in ``QUICK_WORK``, and adds more while trial deals keep failing.
        """
        bound = constrained_lots(self._lots, self._pool, self._quotas)
        if sum([lot.size for lot in self._lots]) > len(self._bits):
            return False
        if self._work(bound) > QUICK_WORK:
            if not self.is_possible:
                return False
            for count in range(len(bound)):
                if (work := self._work(bound[: count + 1])) > QUICK_WORK:
                    self._count(bound[:count], with_quota=False)
                    if work > MOST_WORK:
                        return self._succeeds(_LAST_TRIAL)
                    if self._succeeds(_TRIAL):
                        return True
        self._count(bound, with_quota=bool(self._quotas))
        if self._counter is not None and not self._counter.total:
            return False
        return len(self._quotas) < 2 or self._succeeds(_LAST_TRIAL)

    def _succeeds(self, tries: int) -> bool:
        trial = Random(0)
        return any(self._try_evenly(trial) is not None for _ in range(tries))

    def _work(self, places: list[int]) -> int:
        least = self._quotas[0].least if self._quotas else 0
        return work_to_count([self._lots[at] for at in places], self._pool, least)

    def _count(self, places: list[int], *, with_quota: bool) -> None:
        if places:
            wanted, least = self._quotas[0] if with_quota else ((0,) * len(self._lots), 0)
            quota = Quota(tuple([wanted[at] for at in places]), least)
            self._counter = DealCounter([self._lots[at] for at in places], self._pool, quota)
            self._order = [at for at in self._order if at not in places]
            self._counted = places

    def _try_evenly(self, rng: Random) -> list[int] | None:
        """One try at even shares: ``None`` if an uncounted lot or a quota refuses its tiles."""
        shares, random = [0] * len(self._lots), rng.random
        if self._counter is None:
            left = self._bits[:]
        else:
            counted, left = self._counter.draw(rng)
            for at, share in zip(self._counted, counted, strict=True):
                shares[at] = share
        for at in self._order:
            allowed, size = self._lots[at]
            share, count = 0, len(left)
            for tiles in range(count, count - size, -1):
                share |= left.pop(int(random() * tiles))
            if share & ~allowed:
                return None
            shares[at] = share
        for quota in self._quotas:
            if not quota.is_met(shares):
                return None
        return shares

    def _share_unevenly(self, rng: Random | None) -> list[int] | None:
        """Uneven shares that meet the first quota. The caller must check any other quotas."""
        lots = self._lots
        shares = share_unevenly(lots, self._pool, rng)
        if shares is None or not self._quotas or self._quotas[0].is_met(shares):
            return shares
        wanted, least = self._quotas[0]
        for parts in _splits([lot.size if wanted[at] else 0 for at, lot in enumerate(lots)], least):
            split = [Lot(lot.allowed, lot.size - n) for lot, n in zip(lots, parts, strict=True)]
            split += [Lot(lots[at].allowed & wanted[at], n) for at, n in enumerate(parts)]
            if (shares := share_unevenly(split, self._pool, rng)) is not None:
                return list(map(int.__or__, shares, shares[len(lots) :]))
        return None


def constrained_lots(lots: Sequence[Lot], pool: int, quotas: Sequence[Quota]) -> list[int]:
    """The indexes of the lots that a clue or the first quota bears on, fewest allowed first."""
    wanted = quotas[0].wanted if quotas else [0] * len(lots)
    bound = [at for at, lot in enumerate(lots) if lot.allowed != pool or wanted[at]]
    return sorted(bound, key=lambda at: lots[at].allowed.bit_count())


def _splits(sizes: list[int], total: int) -> Iterator[tuple[int, ...]]:
    """The ways to split ``total`` within ``sizes``: ``[1, 2], 2`` gives (0, 2) and (1, 1)."""
    if not sizes:
        yield from [()] * (not total)
    elif total <= sum(sizes):
        for first in range(min(sizes[0], total) + 1):
            yield from ((first, *rest) for rest in _splits(sizes[1:], total - first))


def share_unevenly(lots: Sequence[Lot], pool: int, rng: Random | None) -> list[int] | None:
    """A mask for each lot, if there is any way. Every way can come up, though not equally often."""
    shares = share_most(lots, pool, rng)
    return shares if sum(shares).bit_count() == sum([lot.size for lot in lots]) else None


def share_most(lots: Sequence[Lot], pool: int, rng: Random | None) -> list[int]:
    """A mask for each lot, filling as many slots as can be filled: a maximum matching."""
    shares, random = [0] * len(lots), float if rng is None else rng.random

    def pick(mask: int, count: int = 1) -> int:
        bits, picked = bits_in(mask), 0
        for tiles in range(len(bits), max(0, len(bits) - count), -1):
            picked |= bits.pop(int(random() * tiles))
        return picked

    def take_one(lot: int, asked: set[int]) -> bool:
        """Take a free tile, or one from a lot that can replace it: an augmenting path."""
        nonlocal pool
        allowed = lots[lot].allowed
        asked.add(lot)
        if bit := pick(allowed & pool):
            pool ^= bit
            shares[lot] |= bit
            return True
        for other in range(len(lots)):
            if other not in asked and shares[other] & allowed and take_one(other, asked):
                bit = pick(shares[other] & allowed)
                shares[other] ^= bit
                shares[lot] |= bit
                return True
        return False

    free = bits_in(pool)
    for lot in sorted(range(len(lots)), key=lambda lot: lots[lot].allowed.bit_count()):
        allowed, size = lots[lot]
        # Most of the pool is allowed in most lots, so blind picks are quicker than a list of them.
        for _ in range(4 * size if free and rng else 0):
            if (bit := free[int(random() * len(free))]) & allowed & pool:
                pool ^= bit
                shares[lot] |= bit
                if not (size := size - 1):
                    break
        if size:
            picked = pick(allowed & pool, size)
            pool ^= picked
            shares[lot] |= picked
            for _ in range(size - picked.bit_count()):
                take_one(lot, set())
    return shares
