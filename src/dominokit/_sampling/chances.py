"""Where each unseen tile is likely to be."""

from __future__ import annotations

from random import Random

from .bits import bits_in
from .deal_counter import Quota, Tally, work_to_count
from .dealer import MOST_WORK, bound_lots
from .sampler import Sampler

Chances = dict[int, list[float]]
"""By a tile's bit: its chance of being in each seat's hand, and then of being in none."""


def counted_chances(sampler: Sampler, tiles: int) -> Chances | None:
    """The exact chances, if the deals that fit can be counted within the bound on work."""
    if not sampler.is_explained():
        return None
    plan = sampler.plan(sampler.way_on(), evenly=False)
    pool, players = sampler.evidence.pool, sampler.view.players
    if len((trace := plan.usual).quotas) > 1 or not plan.is_even:
        return None
    bound = bound_lots(trace.lots, pool, trace.quotas)
    wanted, least = trace.quotas[0] if trace.quotas else ((0,) * len(trace.lots), 0)
    lots = [trace.lots[at] for at in bound]
    if work_to_count(lots, pool, least) > MOST_WORK:
        return None
    tally = Tally(lots, pool, Quota(tuple([wanted[at] for at in bound]), least))
    if not tally.total:
        return None
    # The tiles that those lots leave are shared at random among the other lots and the boneyard.
    columns = [min(place, players) for place, _ in trace.routes]
    room = [0] * players + [pool.bit_count() - sum(lot.size for lot in trace.lots)]
    for at, lot in enumerate(trace.lots):
        room[columns[at]] += lot.size * (at not in bound)
    spare, chances = sum(room) or 1, {}
    for bit, counts in tally.by_tile():
        ways = [(tally.total - sum(counts)) * size for size in room]
        for at, count in zip(bound, counts, strict=True):
            ways[columns[at]] += count * spare
        chances[bit] = [count / (tally.total * spare) for count in ways]
    for bit in bits_in(tiles & ~pool):
        held = [float(bool(hand & bit)) for hand in trace.places[:players]]
        chances[bit] = [*held, 1.0 - sum(held)]
    return chances


def sampled_chances(sampler: Sampler, tiles: int, rng: Random, samples: int) -> Chances:
    """The share of some sampled deals in which each tile is in each place."""
    counts = {bit: [0] * sampler.view.players for bit in bits_in(tiles)}
    for _ in range(samples):
        for seat, hand in enumerate(sampler.deal(rng).hands):
            for bit in bits_in(hand & tiles):
                counts[bit][seat] += 1
    return {
        bit: [count / samples for count in (*held, samples - sum(held))]
        for bit, held in counts.items()
    }
