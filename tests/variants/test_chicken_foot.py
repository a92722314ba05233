import pytest

import dominokit as dk
from tests.support import deal, legal, play
from tests.variants.facts import ends, on_arms, outcome, rest

FOOT = dk.variants.chicken_foot()
CROSS = "9-9 9-1@0 9-2@1 9-3@2 9-4@3"


def after_the_cross(first, second, **options):
    """Seat 1 is on turn, and the arms show 1, 2, 3 and 4."""
    return play(deal(FOOT, f"9-9 9-2 9-4 {first}", f"9-1 9-3 {second}", **options), CROSS)


@pytest.mark.parametrize(("round", "double"), [(0, "9-9"), (1, "8-8"), (9, "0-0")])
def test_the_holder_of_the_rounds_double_opens(round, double):
    state = deal(FOOT, "5-4", "9-9 8-8 0-0", "2-1", leader=2, round=round)
    assert (state.turn, legal(state)) == (1, double)


def test_seats_draw_in_turn_until_the_double_is_found():
    state = play(deal(FOOT, "8-8", "2-1", boneyard="5-4 7-7 9-9", leader=1), "draw")
    assert (state.turn, legal(state)) == (1, "pass")
    state = play(state, "pass draw pass draw")
    assert (state.turn, legal(state)) == (1, "9-9")


def test_its_four_arms_are_started_before_any_other_play():
    state = play(deal(FOOT, "9-9 5-1", "9-1 2-2"), "9-9")
    assert legal(state) == on_arms("9-1", range(4))
    assert legal(play(state, "9-1@0")) == "draw"


def test_then_any_arm_may_be_played_on():
    assert legal(after_the_cross("0-0", "5-1 6-4")) == "1-5@0 4-6@3"


def test_a_stuck_seat_draws_one_tile_and_passes():
    assert legal(play(after_the_cross("0-0", "8-8", boneyard="7-7"), "draw")) == "pass"


def test_a_double_takes_three_tiles_before_any_other_play_and_they_become_arms():
    state = play(after_the_cross("5-2 7-2 8-1", "2-2 6-2 6-5 4-0"), "2-2@1")
    assert (state.turn, legal(state)) == (0, "2-5@1 2-5@4 2-5@5 2-7@1 2-7@4 2-7@5")
    state = play(state, "2-5@1")
    assert legal(state) == "2-6@4 2-6@5"
    with pytest.raises(dk.IllegalMoveError, match="the foot on the 2-2 needs"):
        play(state, "5-6@1")
    state = play(state, "2-6@4 2-7@5")
    assert (ends(state), legal(state)) == ([1, 5, 3, 4, 6, 7], "4-0@3 5-6@1 6-5@4")


def test_a_foot_that_cannot_be_finished_blocks_the_round_once_the_boneyard_is_empty():
    game = dk.variants.chicken_foot(highest=4)
    first, second = "4-4 4-2 4-0 2-1 3-1 1-1", "4-1 4-3 3-2 2-0 1-0 2-2"
    state = deal(game, f"{first} 0-0", f"{second} 3-0")
    assert rest(4, first, second, "0-0 3-0") == "3-3"
    state = play(state, "4-4 4-1@0 4-2@1 4-3@2 4-0@3 3-2@2 1-2@0 2-2@1")
    assert legal(state) == "draw"
    state = play(state, "draw pass 2-0@1")
    assert outcome(state) == ("blocked", (1,), (4 + 2 + 50 + 6, 1 + 3))


def test_own_pips_are_penalties_and_0_0_costs_50():
    state = play(deal(FOOT, "9-9", "0-0 2-1", "5-4"), "9-9")
    assert outcome(state) == ("out", (0,), (0, 53, 9))


def test_the_lowest_total_wins_after_ten_rounds():
    assert legal(play(deal(FOOT, "1-1", "2-1", round=8), "1-1")) == "next"
    assert play(deal(FOOT, "0-0", "2-1", round=9, scores=[10, 6]), "0-0").winners == (1,)
