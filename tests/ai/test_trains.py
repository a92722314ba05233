import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from tests.engine.strategies import whole_set


def best_by_trying(tiles, end):
    """The length and pips of the best chain from that number."""
    chains = [(0, 0)]
    for tile in set(tiles):
        if end in tile:
            length, pips = best_by_trying(tiles - {tile}, tile.pips - end)
            chains.append((length + 1, pips + tile.pips))
    return max(chains)


def check(train, tiles, start):
    assert sorted([placed.tile for placed in train.tiles] + list(train.extras)) == sorted(tiles)
    assert all(dk.Tile(placed.joins, placed.leaves) == placed.tile for placed in train.tiles)
    assert all(a.leaves == b.joins for a, b in itertools.pairwise(train.tiles))
    assert not any(start in tile for tile in tiles) or train.tiles[0].joins == start


hands = st.integers(3, 9).flatmap(
    lambda n: st.frozensets(st.sampled_from(whole_set(n)), max_size=11)
)


def with_copies(highest, copies, size, seed):
    return dk.Hand(random.Random(seed).sample([*whole_set(highest)] * copies, size), repeats=True)


hands |= st.builds(with_copies, *[st.integers(*r) for r in [(3, 6), (2, 4), (2, 10), (0, 10**6)]])


@given(hands, st.none() | st.integers(0, 9))
def test_it_is_the_longest_chain_and_then_the_heaviest(tiles, start):
    train = dk.ai.longest_train(tiles, start)
    check(train, tiles, start)
    starts = [start] if any(start in tile for tile in tiles) else range(10)
    worth = len(train.tiles), sum(placed.tile.pips for placed in train.tiles)
    assert (worth, train.is_best) == (max(best_by_trying(tiles, n) for n in starts), True)


@given(st.sampled_from([5, 6, 7, 9, 12, 18]), st.integers(), st.none() | st.integers(0, 5))
def test_twenty_tiles_are_always_exact(highest, seed, start):
    tiles = random.Random(seed).sample(whole_set(highest), 20)
    train = dk.ai.longest_train(tiles, start)
    check(train, tiles, start)
    assert train.is_best


@pytest.mark.parametrize(("highest", "copies"), [(4, 4), (6, 2), (9, 3), (12, 2)])
def test_twenty_tiles_with_copies_are_exact_too(highest, copies):
    for seed in range(10):
        tiles = with_copies(highest, copies, 20, seed)
        train = dk.ai.longest_train(tiles, highest)
        check(train, tiles, highest)
        assert train.is_best


@pytest.mark.parametrize("highest", [9, 12])
def test_two_whole_sets_make_one_chain(highest):
    tiles = dk.Hand([*whole_set(highest)] * 2, repeats=True)
    train = dk.ai.longest_train(tiles, highest)
    check(train, tiles, highest)
    assert (len(train.extras), train.is_best) == (0, True)


@pytest.mark.parametrize(("highest", "length"), [(6, 28), (9, 51), (12, 91), (15, 129), (30, 496)])
def test_a_whole_set_chains_but_for_one_tile_for_each_spare_pair_of_odd_numbers(highest, length):
    train = dk.ai.longest_train(whole_set(highest), highest)
    check(train, whole_set(highest), highest)
    assert len(train.tiles) == length


def test_a_large_hand_gets_a_long_train_that_may_not_be_known_as_the_best():
    train = dk.ai.longest_train(whole_set(29))
    check(train, whole_set(29), None)
    assert (len(train.tiles), train.is_best) == (465 - 14, False)


@pytest.mark.parametrize(
    ("tiles", "start", "message"),
    [(["6-4", "4-6"], None, "twice"), ([64], None, "not a tile"), (["6-4"], "6", "start must be")],
)
def test_bad_input_is_refused(tiles, start, message):
    with pytest.raises(dk.SetupError, match=message):
        dk.ai.longest_train(tiles, start)
