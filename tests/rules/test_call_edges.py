"""The edges of the stock rules under which a seat speaks."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, rule, sizes

CLAIMS = dk.variants.muggins().with_rules(r.ClaimScores())


@pytest.mark.parametrize(
    ("game", "order"), [(CLAIMS, [1, 2, 3]), (CLAIMS.with_rules(r.Anticlockwise()), [3, 2, 1])]
)
def test_opponents_may_call_muggins_in_playing_order(game, order):
    state = play(deal(game, "6-4 1-1", "6-1", "6-2", "6-3"), "6-4")
    for seat in order:
        state = play(state, "pass")
        assert state.turn == seat
        assert play(state, "muggins").scores[seat] == 10


def test_the_claims_go_up_to_the_most_and_no_further():
    state = deal(CLAIMS.with_rules(r.ClaimScores(most=3)), "6-3 1-1", "6-1")
    assert legal(play(state, "6-3")) == "claim 1 claim 2 claim 3 pass"


@pytest.mark.parametrize(
    ("claims", "unasked"),
    [(r.ClaimScores(most=10), 0), (r.ClaimScores(most=9), 10), (r.ClaimScores(step=4), 10)],
)
def test_only_a_score_that_cannot_be_claimed_is_credited_without_a_claim(claims, unasked):
    state = deal(CLAIMS.with_rules(claims), "6-4 1-1", "6-1")
    assert play(state, "6-4").scores == (unasked, 0)


def offering(call, **hooks):
    """A house rule that allows one more call."""
    return rule(on_offer=lambda self, position: [call], **hooks)


def test_another_call_does_not_count_as_calling_the_last_tile():
    game = dk.variants.draw().with_rules(r.CallLast(), offering(dk.Call("knock")))
    assert sizes(play(deal(game, "6-4 1-1", "6-2"), "knock 6-4")) == (3, 1)


def test_another_call_with_a_tile_discards_nothing():
    game = dk.variants.gaple(discard=True).with_rules(offering(dk.Call("boast", dk.Tile(6, 1))))
    state = play(deal(game, "6-6 1-0", "6-1", "6-2", "6-3"), "6-6 boast+6-1")
    assert (state.turn, sizes(state)) == (1, (1, 1, 1, 1))


def test_another_call_does_not_hand_the_opening_over():
    game = dk.variants.jamaican().with_rules(offering(dk.Call("knock")))
    state = play(deal(game, "6-1", "6-2", "6-3", "6-4", round=1), "knock")
    assert (state.turn, state.leader) == (0, 0)


def test_points_for_a_call_reach_an_instant_target_at_once():
    knock = offering(dk.Call("knock"), after_call=lambda self, table, call: table.score(10))
    game = dk.variants.all_fives().with_rules(knock, r.InstantTarget(10))
    assert play(deal(game, "6-1 1-1", "6-2"), "knock").winners == (0,)
