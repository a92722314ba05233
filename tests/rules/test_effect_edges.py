"""Each effect of a play holds in a game that has no other."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play


@pytest.mark.parametrize(
    ("effect", "turn"), [(r.Skip(on=3), 0), (r.Reverse(on=3), 1), (r.PlayAgain(on=3), 2)]
)
def test_a_play_that_leaves_the_number_changes_whose_turn_it_is(effect, turn):
    game = dk.variants.block().with_rules(effect)
    state = play(deal(game, "6-6 6-0", "6-5 6-1", "5-3 5-1", "6-4"), "6-6 6-5@0")
    assert (play(state, "5-3").turn, play(state, "5-1").turn) == (turn, 3)
