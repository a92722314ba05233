"""The edges of the stock rules for a round's first tiles."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play

BLOCK, DRAW = dk.variants.block(), dk.variants.draw()
TRAINS = dk.variants.mexican_train()


@pytest.mark.parametrize(
    ("otherwise", "hands", "tile"),
    [
        ("heaviest", ("6-5", "1-1 4-0"), "1-1"),
        ("heaviest", ("6-0", "5-4 4-0"), "5-4"),
        ("lightest", ("4-3", "5-0 4-4"), "5-0"),
        ("lightest", ("5-0", "4-1 4-4"), "4-1"),
    ],
)
def test_with_no_named_tile_dealt_the_heaviest_or_the_lightest_opens(otherwise, hands, tile):
    state = deal(BLOCK.with_rules(r.OpenWithFirstOf("3-2", otherwise=otherwise)), *hands)
    assert (state.turn, legal(state)) == (1, tile)


def test_with_no_double_and_nothing_to_turn_up_the_heaviest_tile_opens():
    rules = r.TileSet(2), r.LeaveOut("0-0 1-1 2-2"), r.Deal(1)
    game = BLOCK.with_rules(*rules, r.OpenWithHighestDouble(or_turn_up=True))
    state = deal(game, "1-0", "2-1", "2-0")
    assert (state.turn, legal(state)) == (1, "2-1")


def test_only_the_leader_may_hand_the_opening_over():
    opening = r.OpenWithHighestDouble(first_round_only=True, then_double=True)
    state = deal(dk.variants.jamaican().with_rules(opening), "6-1", "6-2", "6-3", "4-4", round=1)
    assert (legal(state), legal(play(state, "pass"))) == ("partner pass", "4-4")


def test_nobody_draws_for_an_opening_tile_that_scores_until_all_have_passed():
    state = deal(DRAW.with_rules(r.OpenWithAnyDouble(or_multiple=5)), "6-1", "6-2")
    assert (legal(state), legal(play(state, "pass pass"))) == ("pass", "draw")


def test_an_opening_tile_scores_in_the_first_round_and_at_any_total_by_default():
    game = BLOCK.with_rules(r.ScoreOpeningTile("5-5", 10))
    assert play(deal(game, "5-5 1-0", "5-1", scores=[50, 0]), "5-5").scores == (60, 0)


def test_the_limit_on_an_opening_tiles_score_is_for_the_seat_that_plays_it():
    game = BLOCK.with_rules(r.OpenWithAnyDouble(), r.ScoreOpeningTile("5-5", 10, below=50))
    assert play(deal(game, "5-1", "5-5 1-0", scores=[50, 0]), "pass 5-5").scores == (50, 10)


def test_a_marked_train_is_among_the_arms_that_must_be_started():
    state = deal(TRAINS.with_rules(r.StartAllArms()), "1-0", "12-5 12-4 5-3", boneyard="2-0")
    assert legal(play(state, "draw pass")) == "12-4@0 12-4@1 12-4@2 12-5@0 12-5@1 12-5@2"


def test_the_branches_of_a_later_double_need_not_be_started_first():
    game = dk.variants.all_fives().with_rules(r.StartAllArms(then_doubles=True))
    state = deal(game, "6-4 4-1 1-1 2-1 6-0", "6-2 2-2 5-2 5-1 0-0")
    state = play(state, "6-4 6-2 4-1 2-2 1-1 5-2")
    assert legal(state) == "1-2@1 2-1@2 2-1@3"
    assert legal(play(state, "1-2@1")) == "5-1@0"


def test_the_first_tile_on_a_branch_calls_for_no_double():
    game = dk.variants.all_fives().with_rules(r.StartAllArms(then_doubles=True))
    state = deal(game, "6-4 4-1 1-1 3-2 6-0", "6-2 2-2 5-2 5-1 0-0")
    state = play(state, "6-4 6-2 4-1 2-2 1-1 5-2 3-2@2")
    assert legal(state) == "1-5@1 5-1@0"


def test_the_double_for_another_seats_train_is_due_only_once_that_is_marked():
    game = TRAINS.with_rules(r.StartAllArms(then_doubles=True))
    state = deal(game, "12-1 12-3 1-0", "12-2 2-2 1-1 3-3", boneyard="4-0")
    assert legal(play(state, "12-1@0 12-2@1 12-3@2")) == "2-2@1 3-3@2"
    state = deal(game, "12-1 1-0", "12-2 12-3 1-1", boneyard="4-0 5-0")
    assert legal(play(state, "12-1@0 12-2@1 draw pass 12-3@2 draw pass")) == "1-1@0"


def test_a_double_that_is_due_goes_on_its_own_arm_and_on_no_wild_blank():
    game = BLOCK.with_rules(r.WildBlanks(), r.StartAllArms(then_doubles=True))
    state = deal(game, "6-4 4-1 1-1", "6-0 0-0 5-2")
    assert legal(play(state, "6-4 6-0@0 4-1@1 0-0@0")) == "1-1@1"


@pytest.mark.parametrize("number", [6, 4])
def test_only_the_double_of_a_spells_number_must_have_all_its_arms_started(number):
    game = DRAW.with_rules(r.Spell(on=number), r.CallLast())
    state = deal(game, "6-4 2-1 4-3 0-0", "6-2 1-0 5-5")
    assert legal(play(state, "6-4 6-2")) == "2-1@0 4-3@1"


def test_a_double_that_is_played_to_open_a_star_leaves_the_spinner_to_the_next():
    state = deal(dk.variants.all_fives().with_rules(r.Star(4)), "6-6 3-3 0-0", "6-3 3-1 5-4")
    state = play(state, "6-6 6-3@0 3-3 3-1")
    assert [arm.end for arm in state.layout.arms[4:]] == [3, 3]
