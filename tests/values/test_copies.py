"""Hands and sets that hold a tile more than once."""

import pickle
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from dominokit._values.copies import minus, plus
from dominokit._values.hand import hand_of

FEW = [dk.Tile(0, 0), dk.Tile(1, 0), dk.Tile(6, 4), dk.Tile(30, 30)]
counters = st.dictionaries(st.sampled_from(FEW), st.integers(1, 2)).map(Counter)


def hand(counter):
    return dk.Hand(counter.elements(), repeats=True)


@given(counters, counters)
def test_hands_count_as_counters_do(a, b):
    one, other = hand(a), hand(b)
    assert list(one) == sorted(a.elements())
    assert (len(one), one.pips) == (a.total(), sum(tile.pips for tile in a.elements()))
    assert [one.count(tile) for tile in FEW] == [a[tile] for tile in FEW]
    assert (one | other, one & other, one - other) == (hand(a | b), hand(a & b), hand(a - b))
    assert one ^ other == hand((a - b) | (b - a))
    assert (one == other, one <= other, one < other, one >= other) == (
        a == b,
        a <= b,
        a < b,
        a >= b,
    )
    assert hand_of(both := plus(one._mask, other._mask)) == hand(a + b)
    assert minus(both, other._mask) == one._mask


@given(counters, st.frozensets(st.sampled_from(FEW)))
def test_a_plain_set_has_one_of_each(a, plain):
    one, b = hand(a), Counter(plain)
    assert (one - plain, one | plain, plain | one) == (hand(a - b), hand(a | b), hand(a | b))
    assert (one == plain, one <= plain, one >= plain) == (a == b, a <= b, a >= b)


def test_repeats_are_kept_only_when_asked_for():
    assert len(dk.Hand(["6-4", "4-6"])) == 1
    two = dk.Hand.parse("64 1-1 46", highest=6, repeats=True)
    assert (repr(two), two.count("6-4")) == ("Hand(['1-1', '6-4', '6-4'], repeats=True)", 2)
    assert pickle.loads(pickle.dumps(two)) == two == dk.Hand("6-4 6-4 1-1", repeats=True)
    with pytest.raises(dk.NotationError, match="given twice"):
        dk.Hand.parse("6-4 6-4")


def test_no_hand_has_five_of_a_tile():
    with pytest.raises(dk.NotationError, match="6-4 is given 5 times"):
        dk.Hand.parse("6-4 " * 5, repeats=True)
    with pytest.raises(dk.SetupError, match="no set has more than 4"):
        dk.Hand(["6-4"] * 5, repeats=True)


SMALL = dk.Setup(players=2, highest=1, hand_size=1)


@pytest.mark.parametrize(
    ("changes", "tiles"),
    [
        ({"copies": 2}, "0-0 0-0 1-0 1-0 1-1 1-1"),
        ({"copies": {"1-1": 3, "0-0": 1}}, "0-0 1-0 1-1 1-1 1-1"),
        ({"copies": 2, "left_out": ("1-0",)}, "0-0 0-0 1-1 1-1"),
    ],
)
def test_the_set_lists_each_copy(changes, tiles):
    setup = attrs.evolve(SMALL, **changes)
    assert str(setup.tiles) == tiles
    assert attrs.evolve(setup) == setup


@pytest.mark.parametrize(
    ("copies", "problem"),
    [(5, "from 1 to 4"), (0, "from 1 to 4"), ("two", "whole number"), ({"2-2": 2}, "double-1")],
)
def test_copies_that_no_set_has_are_refused(copies, problem):
    with pytest.raises(dk.SetupError, match=problem):
        attrs.evolve(SMALL, copies=copies)
