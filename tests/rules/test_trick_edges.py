"""The edges of the stock rules for bids and tricks. Seat 0 bids first."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play

FORTY_TWO, MOON = dk.variants.texas_42(), dk.variants.moon()


def taken(state):
    return state.notes.get(r.PointsTaken).points


@pytest.mark.parametrize(
    ("bid", "result"), [(31, None), (32, dk.Result("set", (1, 3), (0, 1, 0, 1)))]
)
def test_a_bid_is_set_only_once_the_points_that_are_left_cannot_make_it(bid, result):
    state = deal(FORTY_TWO, "6-1 5-5", "6-6 1-0", "6-4 2-0", "6-2 3-0")
    state = play(state, f"bid+{bid} pass pass pass trump+none 6-1 6-6 6-4 6-2")
    assert (taken(state), state.result) == ((0, 11, 0, 11), result)


def test_a_count_tile_that_was_discarded_adds_nothing():
    game = MOON.with_rules(r.Count(multiple=5, play_out=True))
    state = deal(game, "6-6 2-2", "6-1 3-1", "4-1 2-1", boneyard="5-5")
    state = play(state, "bid+7 pass pass discard+5-5 trump+6 6-6 6-1 4-1")
    assert taken(state) == (6, 0, 0)
