"""Moon. Seat 0 bids first."""

import json

import pytest

import dominokit as dk
from tests.support import deal, legal, play, rule, sizes

moon = dk.variants.moon
HANDS = (
    "6-6 6-5 6-4 6-3 6-2 6-1 1-1",
    "5-5 5-4 5-3 5-2 5-1 4-4 0-0",
    "4-3 4-2 4-1 3-2 3-1 2-1 2-2",
)


def finish(state):
    while state.result is None:
        state = dk.apply(state, dk.legal_moves(state)[-1])
    return state


def test_the_moon_ends_the_bidding_and_the_bidder_gets_the_widow_unseen():
    state = play(deal(moon(), *HANDS), "pass bid+21")
    assert (state.turn, sizes(state), legal(state).count("discard")) == (1, (7, 8, 7), 8)
    state = play(state, "discard+0-0")
    assert (legal(state).count("trump"), sizes(state)) == (9, (7, 7, 7))
    others = json.dumps(dk.view(state, 0).to_dict() | {"variant": None})
    assert ("3-3" in others, "0-0" in others) == (False, False)


@pytest.mark.parametrize("bid", [4, 7, 21])
def test_a_bid_that_is_made_scores_only_the_bid(bid):
    state = play(deal(moon(), *HANDS), f"bid+{bid}" + " pass pass" * (bid < 21))
    state = finish(play(state, "discard+3-3 trump+6"))
    assert (state.result, any(state.hands)) == (dk.Result("made", (0,), (bid, 0, 0)), False)


def test_a_bid_that_is_set_loses_it_and_the_others_score_their_tricks():
    state = finish(play(deal(moon(), *HANDS), "pass pass bid+5 discard+3-3 trump+6"))
    assert (state.result.winners, state.scores[2], sum(state.scores[:2])) == ((0, 1), -5, 7)


def test_at_the_floor_the_highest_total_wins():
    state = deal(moon(), *HANDS, scores=[0, 12, -37])
    assert finish(play(state, "pass pass bid+5 discard+3-3 trump+6")).winners == (1,)


def test_partners_use_the_whole_set_and_have_no_widow():
    state = play(dk.new_game(moon(partners=True), 4, seed=1, leader=0), "bid+21")
    assert (sizes(state), legal(state).count("trump")) == ((7, 7, 7, 7), 9)


def test_the_widow_is_drawn_after_a_bid_of_a_users_own_too():
    mine = rule(
        before_turn=lambda s, p: (
            None if dk.rules.Contract in p.notes else dk.Duty("go", calls=[dk.Call("sun")])
        ),
        after_call=lambda s, t, c: (
            t.notes.get(dk.rules.Bidding).place(t, 42) if c.name == "sun" else None
        ),
    )
    state = play(deal(moon().with_rules(mine), *HANDS), "sun draw discard+1-1")
    assert (sizes(state), legal(state).count("trump")) == ((7, 7, 7), 9)
