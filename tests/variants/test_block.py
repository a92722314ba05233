"""Block, and through it the rules that are common to every game."""

import pytest

import dominokit as dk
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, outcome

BLOCK = dk.variants.block()
PARTNERS = dk.variants.block(partners=True)


def test_the_leader_opens_with_any_tile():
    state = deal(BLOCK, "6-6", "2-1 5-0 3-3", leader=1)
    assert (state.turn, legal(state)) == (1, "2-1 3-3 5-0")


def test_arm_0_shows_the_high_half_and_arm_1_the_low():
    assert ends(play(deal(BLOCK, "4-6 1-1", "6-2"), "6-4")) == [6, 4]


def test_equal_numbers_join_and_the_other_half_shows():
    state = play(deal(BLOCK, "6-4 2-1", "6-2 4-3 5-5"), "6-4")
    assert legal(state) == "4-3@1 6-2@0"
    assert ends(play(state, "6-2@0")) == [2, 4]


def test_every_placement_is_a_move_when_both_arms_show_one_number():
    assert legal(play(deal(BLOCK, "6-6 1-1", "6-2"), "6-6")) == "6-2@0 6-2@1"


def test_a_double_lies_crosswise_and_does_not_branch():
    state = play(deal(BLOCK, "6-4 6-1 0-0", "6-6 1-1"), "6-4 6-6@0 6-1@0")
    assert [placed.crosswise for placed in state.layout.arms[0].tiles] == [True, False]
    assert ends(state) == [1, 4]


def test_play_passes_clockwise():
    state = deal(BLOCK, "5-4 0-0", "4-3 1-1", "6-5 2-2", leader=2)
    assert [play(state, moves).turn for moves in ("6-5", "6-5 5-4@1")] == [0, 1]


def test_a_seat_that_can_play_must_play():
    with pytest.raises(dk.IllegalMoveError) as refusal:
        play(deal(BLOCK, "6-4 1-1", "6-2"), "6-4 pass")
    assert refusal.value.code == "must_play"


def test_one_stuck_seat_passes_and_is_no_block():
    state = play(deal(BLOCK, "2-2 6-2", "5-4"), "2-2")
    assert (state.result, state.turn, legal(state)) == (None, 1, "pass")
    assert legal(play(state, "pass")) == "2-6@0 2-6@1"


def test_undealt_tiles_are_never_drawn():
    state = play(deal(BLOCK, "2-2 6-2", "5-4", boneyard="2-1"), "2-2")
    with pytest.raises(dk.IllegalMoveError, match="no drawing in this game"):
        play(state, "draw")


def test_going_out_is_not_a_block():
    state = play(deal(BLOCK, "4-3 1-1", "6-4"), "4-3 4-6@0")
    assert outcome(state) == ("out", (1,), (0, 2))
    assert (state.scores, state.winners) == ((0, 2), ())


def test_the_winner_scores_the_pips_of_all_its_opponents():
    assert outcome(play(deal(BLOCK, "6-6", "3-2", "4-4 1-0"), "6-6")) == ("out", (0,), (14, 0, 0))


def test_a_block_ends_the_round_at_once_and_the_fewest_pips_win():
    state = play(deal(BLOCK, "6-6 5-4", "2-1 1-1", "3-3"), "6-6")
    assert outcome(state) == ("blocked", (1,), (0, 15, 0))
    assert state.ply == 1


def test_a_tied_block_scores_nothing():
    state = play(deal(BLOCK, "6-6 2-1", "3-0"), "6-6")
    assert (outcome(state), state.scores) == (("blocked", (), (0, 0)), (0, 0))


def test_a_tie_for_second_place_does_not_matter():
    state = play(deal(BLOCK, "6-6 2-1", "3-0", "1-0"), "6-6")
    assert outcome(state) == ("blocked", (2,), (0, 0, 6))


def test_partners_add_their_pips_in_a_block():
    state = play(deal(PARTNERS, "6-6 1-0", "2-1", "5-5", "3-1"), "6-6")
    assert outcome(state) == ("blocked", (1, 3), (0, 11, 0, 11))
    assert state.scores == (0, 11, 0, 11)


def test_a_partners_pips_do_not_score():
    state = play(deal(PARTNERS, "6-6", "2-1", "5-5", "3-1"), "6-6")
    assert (outcome(state), sizes(state)) == (("out", (0, 2), (7, 0, 7, 0)), (0, 1, 1, 1))


def test_the_seat_that_went_out_leads_next():
    state = play(deal(PARTNERS, "6-5 0-0", "5-4 1-1", "4-3", "2-2"), "6-5 5-4@1 4-3@1")
    assert (state.turn, legal(state)) == (2, "next")
    state = play(state, "next")
    assert (state.round, state.leader, state.turn, sizes(state)) == (1, 2, 2, (7, 7, 7, 7))
    assert (state.scores, state.layout.root) == ((6, 0, 6, 0), None)


def test_after_a_block_the_lead_moves_one_seat_on_from_the_last_leader():
    state = play(deal(BLOCK, "6-5 3-3", "2-2", "6-6 1-0", leader=2), "6-6 6-5@0")
    assert (state.result.winners, state.turn) == ((2,), 0)


def test_the_target_ends_the_match():
    state = play(deal(BLOCK, "6-6", "3-2", scores=[95, 99]), "6-6")
    assert (state.scores, state.result.points) == ((100, 99), (5, 0))
    assert (state.winners, state.is_over, legal(state)) == ((0,), True, "")


def test_partners_win_the_match_together():
    state = deal(PARTNERS, "6-6", "2-1", "5-5", "3-1", scores=[243, 0, 243, 0])
    assert play(state, "6-6").winners == (0, 2)


def test_sides_that_tie_past_the_target_play_another_round():
    state = play(deal(BLOCK, "6-6", "3-2", scores=[100, 105]), "6-6")
    assert (state.scores, state.winners, legal(state)) == ((105, 105), (), "next")


def test_the_most_points_win_the_match_whoever_won_the_round():
    assert play(deal(BLOCK, "6-6", "3-2", scores=[100, 106]), "6-6").winners == (1,)
