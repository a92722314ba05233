"""A seed gives the same lot and deals for good. Never change what these tests expect."""

import hashlib
import random
import statistics
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from tests.engine.strategies import whole_set
from tests.support import deal, play

BLOCK = dk.variants.block()
seeds = st.integers() | st.text(max_size=20)

PINNED = [
    (0, 0, 2, "2-0 2-2 3-2 5-0 5-5 6-3 6-5", "1-0 3-0 6-2 5-1 3-1 1-1 5-4"),
    (7, 0, 1, "0-0 1-1 3-0 4-0 4-3 5-4 6-2", "6-0 6-6 3-1 6-5 3-2 5-2 4-4"),
    (7, 1, 1, "0-0 5-0 5-3 5-4 6-0 6-1 6-3", "4-2 4-1 4-4 2-2 3-3 4-3 5-5"),
    (-3, 0, 0, "4-0 4-1 4-2 5-0 5-3 5-5 6-5", "3-3 6-2 6-6 3-2 4-4 6-0 3-0"),
    (2**100, 5, 2, "1-0 2-2 3-0 3-1 5-0 5-2 6-6", "6-2 2-0 6-1 6-5 0-0 4-1 4-0"),
    ("dominó 🁟", 0, 2, "3-3 4-1 4-3 4-4 6-0 6-2 6-3", "3-0 0-0 2-2 1-1 6-5 6-1 4-0"),
    ("", 0, 0, "1-0 2-2 3-3 4-3 5-0 6-4 6-5", "5-1 6-3 5-3 3-2 6-1 5-4 6-6"),
]  # fmt: skip


@pytest.mark.parametrize(("seed", "round", "leader", "hand", "boneyard"), PINNED)
def test_pinned_lots_and_deals(seed, round, leader, hand, boneyard):
    state = dk.new_game(BLOCK, 3, seed=seed, round=round)
    assert (state.leader, str(state.hands[0])) == (leader, hand)
    assert " ".join(map(str, state.boneyard)) == boneyard


def shuffled(highest, purpose, seed):
    tiles = whole_set(highest)
    stream = hashlib.shake_256(f"{purpose}:{seed}".encode()).digest(8 * len(tiles))
    keys = {tile: stream[8 * at : 8 * at + 8][::-1] for at, tile in enumerate(tiles)}
    return sorted(tiles, key=keys.get)


@given(seeds, st.sampled_from([6, 9, 12, 18, 30]), st.integers(2, 4), st.integers(0, 10**6))
def test_the_deal_is_the_set_sorted_by_a_shake_stream(seed, highest, players, round):
    state = dk.new_game(dk.variants.block(highest=highest), players, seed=seed, round=round)
    order = shuffled(highest, f"round {round}", seed)
    assert state.hands == tuple(set(order[7 * seat : 7 * seat + 7]) for seat in range(players))
    assert list(state.boneyard) == order[7 * players :]


@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_lot_favours_no_seat_and_no_hand(players):
    game = dk.variants.block(highest=12)
    states = [dk.new_game(game, players, seed=seed) for seed in range(400 * players)]
    leads = Counter(state.leader for state in states)
    assert all(330 < leads[seat] < 470 for seat in range(players))
    # The tiles go back before the deal, so the leader's hand is no heavier for it.
    assert statistics.mean(s.hands[s.leader].pips for s in states) == pytest.approx(84, abs=2)


@given(seeds)
def test_the_engine_is_left_out_of_the_same_order(seed):
    state = dk.new_game(dk.variants.mexican_train(hand_size=1), 2, seed=seed, round=1)
    order = [tile for tile in shuffled(12, "round 1", seed) if tile != dk.Tile(11, 11)]
    assert [*state.hands[0], *state.hands[1], *state.boneyard] == order


def test_named_tiles_come_first_and_the_rest_follow_shuffled():
    state = deal(BLOCK, "6-6", "1-0", boneyard="3-2 0-0")
    named = [dk.Tile.parse(text) for text in ("3-2", "0-0", "6-6", "1-0")]
    rest = [tile for tile in shuffled(6, "round 0", 0) if tile not in named]
    assert list(state.boneyard) == named[:2] + rest


def test_a_boneyard_alone_is_kept_out_of_the_deal():
    state = dk.new_game(BLOCK, 2, seed=5, boneyard=["3-2"])
    rest = [tile for tile in shuffled(6, "round 0", 5) if tile != dk.Tile(3, 2)]
    assert state.hands == (set(rest[:7]), set(rest[7:14]))
    assert list(state.boneyard) == [dk.Tile(3, 2), *rest[14:]]


def test_later_deals_depend_on_the_seed_and_the_round_alone():
    state = play(deal(BLOCK, "6-6", "1-0", boneyard="3-2"), "6-6 next")
    assert list(state.boneyard) == shuffled(6, "round 1", 0)[14:]


def test_a_number_and_its_text_are_one_seed():
    assert dk.new_game(BLOCK, 2, seed=7) == dk.new_game(BLOCK, 2, seed="7")
    assert dk.new_game(BLOCK, 2, seed=7) != dk.new_game(BLOCK, 2, seed=-7)


def test_the_global_generator_is_neither_used_nor_changed():
    before = random.getstate()
    one = dk.new_game(BLOCK, 2)
    assert random.getstate() == before
    assert dk.new_game(BLOCK, 2) != one
