"""The chance of each unseen tile being in each hand, for ``ai.odds``: counted, or else sampled."""

from __future__ import annotations

from collections.abc import Sequence
from math import perm
from random import Random

from .._values.copies import ONE_OF_EACH, every_copy, minus, plus, total
from .._views.view import View
from .bits import bits_in, folded, one_of_each
from .deal_counter import DealCounter, Quota, Spread, work_to_count
from .dealer import MOST_WORK, constrained_lots
from .sampler import Sampler

Chances = dict[int, list[float]]
"""By a tile's bit: the chance that each seat holds it, then that an unseen one is in no hand."""


def counted_chances(sampler: Sampler, tiles: int) -> Chances | None:
    """The exact chances of the mask ``tiles``, or ``None`` if the deals cannot be counted.

    They cannot if the clues leave something unexplained, if hidden tiles could have moved in more
    than one way, or if counting would take more than ``MOST_WORK``.
    """
    if not sampler.is_explained():
        return None
    plan = sampler.plan(sampler.needs_to_go_on(), evenly=False)
    pool, players = plan.usual.pool, sampler.view.players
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
    counted = [columns[at] for at in bound]
    chances: Chances = {}
    by_tile = [pool & every_copy(bit) for bit in bits_in(one_of_each(pool))]
    for alike, spread in counter.by_tile(by_tile):
        row = _chances_of(spread, alike[0].bit_count(), counted, room)
        chances |= {one_of_each(copies): row for copies in alike}
    hands = paths.places[:players]
    certain = [*hands, minus(_in_no_hand(sampler.view, tiles, hands), folded(pool))]
    for bit in bits_in(tiles & ONE_OF_EACH):
        row = chances.get(bit) or [0.0] * len(room)
        chances[bit] = [1.0 if mask & bit else x for mask, x in zip(certain, row, strict=True)]
    return chances


def _chances_of(spread: Spread, copies: int, counted: list[int], room: list[int]) -> list[float]:
    """The chance that each column gets any of a tile's copies.

    ``counted`` has the column of each lot in ``spread``, and ``room`` each column's other slots.
    """
    spare, ways = sum(room), [0] * len(room)
    scale = perm(spare, min(copies, spare))  # A common denominator, which keeps the sums whole.
    for lots, count in spread.items():
        left, reached = copies - len(lots), [counted[at] for at in lots]
        for column, size in enumerate(room if count else ()):
            misses = 0 if column in reached else perm(spare - size, left)
            ways[column] += count * (scale - misses * scale // perm(spare, left))
    whole = sum(spread.values()) * scale
    return [count / whole for count in ways]


def _in_no_hand(view: View, unseen: int, hands: Sequence[int]) -> int:
    """Those of a view's unseen tiles that are not in ``hands``, which include those in sight."""
    in_sight = [view.hand if s == view.seat else x for s, x in enumerate(view.hands or view.shown)]
    return minus(plus(unseen, total([hand._mask for hand in in_sight])), total(hands))


def sampled_chances(sampler: Sampler, tiles: int, rng: Random, samples: int) -> Chances:
    """The share of some sampled deals in which each tile is in each place."""
    view, kinds = sampler.view, tiles & ONE_OF_EACH
    counts = {bit: [0] * (view.players + 1) for bit in bits_in(kinds)}
    has_copies = sampler.evidence.has_copies
    for _ in range(samples):
        hands = sampler.deal(rng).hands
        for column, mask in enumerate([*hands, has_copies and _in_no_hand(view, tiles, hands)]):
            for bit in bits_in(mask & kinds):
                counts[bit][column] += 1
    for held in () if has_copies else counts.values():
        held[-1] = samples - sum(held)  # This is quicker than counting a large boneyard.
    return {bit: [count / samples for count in held] for bit, held in counts.items()}
