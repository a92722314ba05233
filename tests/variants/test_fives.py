"""All Fives, and the games that count the ends as it does."""

import pytest

import dominokit as dk
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, outcome, rest

ALL_FIVES = dk.variants.all_fives()
MUGGINS = dk.variants.muggins()
FIVE_UP = dk.variants.five_up()
ALL_THREES = dk.variants.all_threes()
FIVES_AND_THREES = dk.variants.fives_and_threes()


def points(state, moves):
    """What each of these moves scores."""
    scored = []
    for move in moves.split():
        seat, before, state = state.turn, state, play(state, move)
        scored.append(state.scores[seat] - before.scores[seat])
    return scored


def scoring_openers(game):
    state = deal(game, rest(6, "0-0"), "0-0")
    found = {tile: points(state, tile)[0] for tile in legal(state).split()}
    return {tile: score for tile, score in found.items() if score}


class TestSpinner:
    def test_an_opening_spinners_tips_wait_for_both_sides(self):
        state = play(deal(ALL_FIVES, "5-5 5-1 0-0", "5-2 4-4"), "5-5")
        assert legal(state) == "5-2@0 5-2@1"
        state = play(state, "5-2@0")
        assert (legal(state), state.scores) == ("5-1@1", (10, 0))
        assert ends(play(state, "5-1@1")) == [2, 1, 5, 5]

    def test_two_tiles_on_one_side_do_not_open_the_tips(self):
        state = play(deal(ALL_FIVES, "5-5 2-1 0-0", "5-2 4-4"), "5-5 5-2@0 2-1@0")
        assert ends(state) == [1, 5]

    def test_a_later_spinner_opens_after_one_more_tile(self):
        state = play(deal(ALL_FIVES, "3-2 3-1 0-0", "3-3 6-3 4-4"), "3-2 3-3@0")
        assert legal(state) == "3-1@0"
        state = play(state, "3-1@0")
        assert (legal(state), state.scores) == ("3-6@2 3-6@3", (5, 0))
        assert [arm.origin for arm in state.layout.arms] == [None, None, (0, 0), (0, 0)]

    def test_the_tips_may_be_started_in_either_order(self):
        state = deal(ALL_FIVES, "5-5 5-3 5-1 6-6", "5-0 5-2 4-4")
        assert legal(play(state, "5-5 5-0@0 5-3@1 5-2@3")) == "5-1@2"

    def test_only_the_first_double_is_the_spinner_even_if_a_later_one_is_covered_first(self):
        state = deal(ALL_FIVES, "3-2 2-2 3-1 0-0", "3-3 6-2 4-4")
        state = play(state, "3-2 3-3@0 2-2@1 2-6@1")
        assert ends(state) == [3, 6]
        assert ends(play(state, "3-1@0")) == [1, 6, 3, 3]


class TestCount:
    def test_the_only_opening_tiles_that_score(self):
        assert scoring_openers(ALL_FIVES) == {"6-4": 10, "5-5": 10, "5-0": 5, "4-1": 5, "3-2": 5}

    def test_a_double_at_an_end_counts_both_halves(self):
        assert points(deal(ALL_FIVES, "4-2 1-1", "4-4 3-3"), "4-2 4-4@0") == [0, 10]

    def test_an_opening_double_counts_once_until_both_its_sides_are_covered(self):
        state = deal(ALL_FIVES, "5-5 0-0 4-0 1-1", "5-0 6-5 2-2")
        assert points(state, "5-5 5-0@0 0-0@0 5-6@1 0-4@0") == [10, 10, 10, 0, 10]

    def test_a_covered_spinner_and_its_bare_tips_count_nothing(self):
        state = deal(ALL_FIVES, "5-5 5-3 1-1", "5-0 5-2 4-4")
        assert points(state, "5-5 5-0@0 5-3@1 5-2@2") == [10, 10, 0, 5]

    def test_the_bare_tips_of_a_later_spinner_count_nothing(self):
        state = deal(ALL_FIVES, "4-3 3-1 0-0", "3-3 5-3 6-6")
        assert points(state, "4-3 3-3@1 3-1@1 3-5@3") == [0, 10, 5, 10]

    def test_partners_share_what_a_play_scores(self):
        game = dk.variants.all_fives(partners=True)
        assert play(deal(game, "6-4 0-0", "1-1", "2-2", "3-3"), "6-4").scores == (10, 0, 10, 0)


class TestAllFives:
    def test_a_stuck_seat_draws_one_tile_at_a_time_until_it_can_play(self):
        state = play(deal(ALL_FIVES, "1-1 6-6", "5-5", boneyard="3-2 4-2 4-1"), "1-1 draw draw")
        assert (sizes(state), legal(state)) == ((1, 3), "draw")
        assert legal(play(state, "draw")) == "1-4@0 1-4@1"

    def test_it_passes_once_the_boneyard_is_empty(self):
        state = deal(ALL_FIVES, rest(6, "5-5 3-2 4-2"), "5-5")
        assert legal(play(state, "1-1 draw draw")) == "pass"

    @pytest.mark.parametrize(
        ("hand", "score"), [("1-1", 0), ("3-0", 5), ("4-3", 5), ("6-6", 10), ("6-6 1-0", 15)]
    )
    def test_pips_are_rounded_to_the_nearest_five(self, hand, score):
        assert outcome(play(deal(ALL_FIVES, "2-1", hand), "2-1")) == ("out", (0,), (score, 0))

    def test_pips_are_added_then_rounded(self):
        assert play(deal(ALL_FIVES, "2-1", "1-1", "2-0"), "2-1").scores == (5, 0, 0)

    def test_the_last_play_scores_and_round_end_points_can_reach_the_target(self):
        state = deal(ALL_FIVES, "3-2 4-3", "2-1 6-4", scores=[235, 0])
        state = play(state, "3-2 2-1@1 3-4@0")
        assert (state.scores, state.result.points, state.winners) == ((255, 0), (10, 0), (0,))

    def test_the_target_is_checked_only_when_the_round_ends(self):
        state = play(deal(ALL_FIVES, "6-4 6-6 5-5", "4-2", scores=[240, 245]), "6-4")
        assert (state.scores, state.winners) == ((250, 245), ())
        assert play(state, "4-2@1").winners == (1,)


def test_muggins_has_no_spinner():
    state = deal(MUGGINS, "5-5 5-3 1-1", "5-0 5-2 4-4")
    assert points(state, "5-5 5-0@0 5-3@1") == [10, 10, 0]
    assert legal(play(state, "5-5 5-0@0 5-3@1")) == "draw"


class TestFiveUp:
    def test_every_double_is_a_spinner(self):
        state = deal(FIVE_UP, "5-5 5-3 3-1 6-6", "5-0 3-3 4-4")
        state = play(state, "5-5 5-0@0 5-3@1 3-3@1")
        assert ends(state) == [0, 3, 5, 5]
        assert ends(play(state, "3-1@1")) == [0, 1, 5, 5, 3, 3]

    def test_a_double_on_a_tip_is_a_spinner_too(self):
        state = deal(FIVE_UP, "5-5 5-3 2-2 6-6", "5-0 5-2 2-1 4-4")
        state = play(state, "5-5 5-0@0 5-3@1 5-2@3 2-2@3 2-1@3")
        assert ends(state) == [0, 3, 5, 1, 2, 2]

    def test_counts_are_divided_by_five(self):
        assert scoring_openers(FIVE_UP) == {"6-4": 2, "5-5": 2, "5-0": 1, "4-1": 1, "3-2": 1}

    def test_round_scores_are_rounded_then_divided_by_five(self):
        assert play(deal(FIVE_UP, "2-1", "6-6 1-0"), "2-1").scores == (3, 0)


class TestAllThrees:
    def test_multiples_of_three_score(self):
        expected = {"2-1": 3, "3-0": 3, "3-3": 6, "4-2": 6, "5-1": 6, "6-0": 6}
        assert scoring_openers(ALL_THREES) == expected | {"5-4": 9, "6-3": 9, "6-6": 12}

    @pytest.mark.parametrize(("hand", "score"), [("1-0", 0), ("2-0", 3), ("4-3", 6), ("4-4", 9)])
    def test_pips_are_rounded_to_the_nearest_three(self, hand, score):
        assert play(deal(ALL_THREES, "3-2", hand), "3-2").scores == (score, 0)

    def test_the_first_double_is_a_spinner(self):
        state = deal(ALL_THREES, "5-5 5-3 1-1", "5-0 4-4")
        assert ends(play(state, "5-5 5-0@0 5-3@1")) == [0, 3, 5, 5]


class TestFivesAndThrees:
    PAIRS = dk.variants.fives_and_threes(partners=True)

    @pytest.mark.parametrize(
        ("moves", "score"),
        [
            pytest.param("2-1", 1, id="3"),
            pytest.param("4-1", 1, id="5"),
            pytest.param("3-3", 2, id="6"),
            pytest.param("4-3", 0, id="7"),
            pytest.param("5-4", 3, id="9"),
            pytest.param("5-5", 2, id="10"),
            pytest.param("6-6", 4, id="12"),
            pytest.param("6-6 6-3@0", 8, id="15"),
            pytest.param("6-6 6-3@0 3-3@0", 6, id="18"),
            pytest.param("6-6 6-4@0 4-4@0", 4, id="20"),
        ],
    )
    def test_the_table_of_counts(self, moves, score):
        state = deal(FIVES_AND_THREES, rest(6, "6-3 6-4 0-0"), "6-3 6-4 0-0")
        assert points(state, moves)[-1] == score

    def test_there_is_no_draw_and_no_spinner(self):
        state = deal(FIVES_AND_THREES, "5-5 5-3 3-1", "5-0 5-2")
        assert legal(play(state, "5-5 5-0@0 5-3@1")) == "pass"

    def test_the_last_tile_adds_1_and_pips_left_score_nothing(self):
        state = play(deal(FIVES_AND_THREES, "5-4", "6-6"), "5-4")
        assert (state.scores, outcome(state)) == ((4, 0), ("out", (0,), (0, 0)))

    def test_a_block_scores_nothing(self):
        state = play(deal(FIVES_AND_THREES, "4-4 1-0", "6-6"), "4-4")
        assert (state.scores, state.result.reason) == ((0, 0), "blocked")

    def test_the_lead_moves_one_seat_on_whoever_went_out(self):
        assert play(deal(FIVES_AND_THREES, "5-4", "6-6", "1-1"), "5-4").turn == 1

    def test_partners_play_on_until_both_are_out_and_only_the_last_tile_adds_1(self):
        state = play(deal(self.PAIRS, "6-1", "6-0 5-5", "1-1 2-1", "3-3"), "6-1")
        assert (state.result, state.scores) == (None, (0, 0, 0, 0))
        state = play(state, "6-0@0 1-1@1 pass")
        assert (state.turn, legal(state)) == (0, "pass")
        state = play(state, "pass pass 1-2@1")
        assert (state.result.reason, state.result.winners) == ("out", (0, 2))
        assert state.scores == (1, 0, 1, 0)

    def test_exactly_61_wins_at_once(self):
        state = play(deal(FIVES_AND_THREES, "6-6 1-0", "6-3", scores=[57, 60]), "6-6")
        assert (state.scores, state.winners, state.result.reason) == ((61, 60), (0,), "target")

    def test_a_play_that_would_pass_61_scores_nothing(self):
        state = play(deal(FIVES_AND_THREES, "6-6 1-0", "6-3", scores=[58, 0]), "6-6")
        assert (state.scores, state.winners) == ((58, 0), ())

    @pytest.mark.parametrize("before", [56, 58])
    def test_the_fives_and_the_threes_of_one_play_stand_or_fall_together(self, before):
        state = deal(FIVES_AND_THREES, "6-6 1-0", "6-3 3-1", scores=[0, before])
        assert play(state, "6-6 6-3@0").scores == (4, before)

    @pytest.mark.parametrize(("before", "after"), [(56, 61), (57, 57), (60, 60)])
    def test_the_last_tiles_point_is_part_of_its_plays_score(self, before, after):
        state = deal(FIVES_AND_THREES, "6-6", "6-3", scores=[before, 0])
        assert play(state, "6-6").scores == (after, 0)
