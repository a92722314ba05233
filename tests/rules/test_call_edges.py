"""The edges of the stock rules under which a seat speaks."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play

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
