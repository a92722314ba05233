"""The chance of each unseen tile being in each hand, for ``ai.odds``: counted, or else sampled."""

from __future__ import annotations

from random import Random

from .bits import bits_in
from .deal_counter import DealCounter, Quota, work_to_count
from .dealer import MOST_WORK, constrained_lots
from .sampler import Sampler

Chances = dict[int, list[float]]
"""By a tile's bit: its chance of being in each seat's hand, and then of being in none."""


def counted_chances(sampler: Sampler, tiles: int) -> Chances | None:
    """The exact chances of the mask ``tiles``, or ``None`` if the deals cannot be counted.

    They cannot if the clues leave something unexplained, if hidden tiles could have moved in more
    than one way, or if counting would take more than ``MOST_WORK``.
    """
    if not sampler.is_explained():
        return None
    plan = sampler.plan(sampler.needs_to_go_on(), evenly=False)
    pool, players = sampler.evidence.pool, sampler.view.players
    if len((paths := plan.usual).quotas) > 1 or not plan.is_even:
        return None
    bound = constrained_lots(paths.lots, pool, paths.quotas)
    wanted, least = paths.quotas[0] if paths.quotas else ((0,) * len(paths.lots), 0)
    lots = [paths.lots[at] for at in bound]
    if work_to_count(lots, pool, least) > MOST_WORK:
        return None
    counter = DealCounter(lots, pool, Quota(tuple([wanted[at] for at in bound]), least))
    if not counter.total:
        return None
    # Only the lots in `bound` were counted. Any tile that they leave is as likely to fill one free
    # slot as another. `room` has the free slots of each hand, and then of all other places.
    columns = [min(place, players) for place, _ in paths.routes]
    room = [0] * players + [pool.bit_count() - sum(lot.size for lot in paths.lots)]
    for at, lot in enumerate(paths.lots):
        room[columns[at]] += lot.size * (at not in bound)
    spare, chances = sum(room) or 1, {}
    for bit, counts in counter.by_tile():
        ways = [(counter.total - sum(counts)) * size for size in room]
        for at, count in zip(bound, counts, strict=True):
            ways[columns[at]] += count * spare
        chances[bit] = [count / (counter.total * spare) for count in ways]
    for bit in bits_in(tiles & ~pool):
        held = [float(bool(hand & bit)) for hand in paths.places[:players]]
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
