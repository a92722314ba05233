"""Sharing out tiles at random among lots that each allow only some of them."""

from collections.abc import Sequence
from random import Random

from .._values.hand import tiles_in

Lot = tuple[int, int]  # The mask of tiles that it allows, and how many it takes.


def share_uniformly(lots: Sequence[Lot], pool: int, rng: Random, tries: int) -> list[int] | None:
    """A mask for each lot, with every way of sharing equally likely; None if luck runs out.

    Each pick is made among as many places as it could ever have, and an empty place starts the
    sharing again. So no outcome gains from having had few rivals.
    """
    order = sorted(range(len(lots)), key=lambda lot: lots[lot][0].bit_count())
    plan = []
    for rank, lot in enumerate(order):
        allowed, count = lots[lot]
        earlier = [lots[other] for other in order[:rank]]
        taken = sum(max(0, n - (mask & ~allowed).bit_count()) for mask, n in earlier)
        most = min(allowed.bit_count() - taken, pool.bit_count() - sum(n for _, n in earlier))
        if most < count:
            return None
        plan.append((lot, [1 << tile._index for tile in tiles_in(allowed)], most, count))
    for _ in range(tries):
        shares, free = [0] * len(lots), pool
        for lot, bits, most, count in plan:
            options = [bit for bit in bits if bit & free]
            places = rng.sample(range(most), count)
            if places and max(places) >= len(options):
                break
            shares[lot] = sum([options[place] for place in places])
            free ^= shares[lot]
        else:
            return shares
    return None


def share_somehow(lots: Sequence[Lot], pool: int, rng: Random) -> list[int] | None:
    """A mask for each lot, if there is any way. Every way can come up, though not equally often."""
    shares = [0] * len(lots)

    def pick(mask: int, count: int = 1) -> int:
        tiles = tiles_in(mask)
        return sum([1 << tile._index for tile in rng.sample(tiles, min(count, len(tiles)))])

    def take_one(lot: int, asked: set[int]) -> bool:
        """Take a free tile, or one from a lot that can replace it: an augmenting path."""
        nonlocal pool
        allowed = lots[lot][0]
        asked.add(lot)
        if bit := pick(allowed & pool):
            pool ^= bit
            shares[lot] |= bit
            return True
        for other in range(len(lots)):
            if (
                other not in asked
                and (wanted := shares[other] & allowed)
                and take_one(other, asked)
            ):
                bit = pick(wanted)
                shares[other] ^= bit
                shares[lot] |= bit
                return True
        return False

    for lot in sorted(range(len(lots)), key=lambda lot: lots[lot][0].bit_count()):
        allowed, count = lots[lot]
        shares[lot] = pick(allowed & pool, count)
        pool ^= shares[lot]
        for _ in range(count - shares[lot].bit_count()):
            if not take_one(lot, set()):
                return None
    return shares
