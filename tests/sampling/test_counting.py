import itertools
import math
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dominokit._sampling.bits import bits_in
from dominokit._sampling.deal_counter import DealCounter, Lot, Quota
from dominokit._sampling.dealer import Dealer

POOL = 0b1011111
MASKS = st.integers(0, 127).map(POOL.__and__)
LOTS = st.lists(st.builds(Lot, MASKS, st.integers(1, 2)), min_size=1, max_size=3)


def every_way(lots, pool, quota=None):
    options = [map(sum, itertools.combinations(bits_in(mask), size)) for mask, size in lots]
    return {
        way
        for way in itertools.product(*options)
        if sum(way).bit_count() == sum(size for _, size in lots)
        and (not quota or quota.is_met(way))
    }


class Numbered:
    def __init__(self, number):
        self.randrange = lambda total: number


@given(LOTS, st.tuples(MASKS, MASKS, MASKS), st.integers(0, 2))
def test_a_tally_numbers_every_way_once(lots, wanted, least):
    quota = Quota(wanted[: len(lots)], least)
    ways, counter = every_way(lots, POOL, quota), DealCounter(lots, POOL, quota)
    drawn = [tuple(counter.draw(Numbered(number))[0]) for number in range(counter.total)]
    assert sorted(drawn) == sorted(ways)
    assert {
        bit: [spread.get((at,), 0) for at in range(len(lots))]
        for bits, spread in counter.by_tile(bits_in(POOL))
        for bit in bits
    } == {
        bit: [sum(bool(way[at] & bit) for way in ways) for at in range(len(lots))]
        for bit in bits_in(POOL)
    }


@given(LOTS, st.tuples(MASKS, MASKS, MASKS), st.integers(0, 2), st.booleans())
def test_a_dealer_finds_a_way_exactly_if_there_is_one(lots, wanted, least, evenly):
    quota = Quota(wanted[: len(lots)], least)
    ways = every_way(lots, POOL, quota)
    found = Dealer(lots, POOL, [quota], evenly=evenly).share(random.Random(1))
    assert tuple(found) in ways if ways else found is None


def test_counts_beyond_a_machine_word_are_exact():
    pool = (1 << 90) - 1
    lots = [Lot(pool >> 10, 12), Lot(pool, 12)]
    counter = DealCounter(lots, pool)
    assert counter.total == math.comb(80, 12) * math.comb(78, 12) > 2**64
    first, second = counter.draw(Numbered(counter.total - 1))[0]
    assert (first.bit_count(), second.bit_count(), first & second, first >> 80) == (12, 12, 0, 0)


@pytest.mark.parametrize("most", [0, 200, 600, 10**6])
def test_dealing_is_even_however_many_lots_are_counted(monkeypatch, most):
    monkeypatch.setattr("dominokit._sampling.dealer.QUICK_WORK", most)
    monkeypatch.setattr("dominokit._sampling.dealer.MOST_WORK", most)
    lots = [Lot(0b0000111, 2), Lot(0b0011110, 2), Lot(0b1011101, 1)]
    ways, dealer, rng = every_way(lots, POOL), Dealer(lots, POOL, evenly=True), random.Random(1)
    counts = Counter(tuple(dealer.share(rng)) for _ in range(100 * len(ways)))
    assert (set(counts), len(ways)) == (ways, 13)
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 33  # Once in 1,000.
