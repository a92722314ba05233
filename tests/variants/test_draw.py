"""Draw, Bergen and Matador."""

import pytest

import dominokit as dk
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, outcome, rest

DRAW = dk.variants.draw()
WILD = dk.variants.draw(wild_blanks=True)
BERGEN = dk.variants.bergen()
MATADOR = dk.variants.matador()


class TestDraw:
    def test_a_round_with_tiles_to_draw_is_not_blocked(self):
        state = play(deal(DRAW, "1-1 6-6", "5-5", boneyard="3-2"), "1-1")
        assert (state.result, state.turn, legal(state)) == (None, 1, "draw")

    def test_a_drawn_tile_that_fits_must_be_played(self):
        state = play(deal(DRAW, "1-1 6-6", "5-5", boneyard="2-1"), "1-1 draw")
        assert (state.turn, sizes(state), legal(state)) == (1, (1, 2), "1-2@0 1-2@1")

    def test_one_draw_then_a_pass(self):
        state = play(deal(DRAW, "1-1 6-6", "5-5", boneyard="3-2 2-1"), "1-1 draw")
        assert (state.turn, str(state.hands[1]), legal(state)) == (1, "3-2 5-5", "pass")
        assert legal(play(state, "pass")) == "draw"

    def test_a_seat_that_can_play_may_not_draw(self):
        assert legal(play(deal(DRAW, "6-1 0-0", "6-5"), "6-1")) == "6-5@0"

    def test_with_an_empty_boneyard_a_stuck_seat_passes(self):
        assert legal(play(deal(DRAW, rest(6, "5-5"), "5-5"), "1-1")) == "pass"

    def test_the_round_is_blocked_when_the_last_tile_drawn_does_not_fit(self):
        game = dk.variants.draw(highest=4)
        hands = "0-0 2-1 3-0 4-0 1-1 2-2 3-1", "1-0 2-0 4-3 3-3 4-4 4-1 3-2"
        state = play(deal(game, *hands), "0-0 0-1@0 1-2@0 2-0@0 0-3@0 3-4@0 4-0@0")
        assert (state.result, legal(state)) == (None, "draw")
        assert outcome(play(state, "draw")) == ("blocked", (0,), (6 + 8 + 5 + 5 + 6, 0))


class TestWildBlanks:
    def test_a_blank_joins_either_way_round(self):
        state = play(deal(WILD, "5-5 1-1", "5-0 2-2"), "5-5")
        assert legal(state) == "0-5@0 0-5@1 5-0@0 5-0@1"

    def test_a_blank_half_joins_any_arm(self):
        state = play(deal(WILD, "6-5 1-1", "3-0 0-0"), "6-5")
        assert legal(state) == "0-0@0 0-0@1 0-3@0 0-3@1"

    def test_an_arm_that_shows_a_blank_takes_either_half_of_any_tile(self):
        state = play(deal(WILD, "6-0 1-1", "3-2 4-4"), "6-0")
        assert legal(state) == "2-3@1 3-2@1 4-4@1"

    def test_a_blank_is_wild_only_while_it_shows(self):
        assert legal(play(deal(WILD, "6-0 1-1", "3-2 4-4"), "6-0 3-2@1")) == "draw"

    def test_a_blank_counts_no_pips(self):
        assert play(deal(WILD, "6-5", "0-0 3-0"), "6-5").scores == (3, 0)

    def test_blanks_are_not_wild_by_default(self):
        assert legal(play(deal(DRAW, "6-5 1-1", "3-0 0-0"), "6-5")) == "draw"


@pytest.mark.parametrize("game", [BERGEN, MATADOR], ids=lambda game: game.name)
def test_a_stuck_seat_draws_until_it_can_play(game):
    state = play(deal(game, "5-5 1-0", "3-0", boneyard="4-0 6-4 5-2"), "5-5 draw draw")
    assert legal(state) == "draw"
    assert "5-2@0" in legal(play(state, "draw"))


class TestBergen:
    def test_the_highest_double_must_open_and_scores_2(self):
        state = deal(BERGEN, "6-5 1-1", "3-3 2-2", leader=0)
        assert (state.turn, legal(state)) == (1, "3-3")
        assert play(state, "3-3").scores == (0, 2)

    def test_with_no_double_the_heaviest_tile_opens_and_scores_nothing(self):
        state = deal(BERGEN, "6-1 5-4", "6-3 2-0", leader=0)
        assert (state.turn, legal(state)) == (1, "6-3")
        assert play(state, "6-3").scores == (0, 0)

    def test_equal_ends_score_2(self):
        state = play(deal(BERGEN, "6-5 5-2 1-0", "6-2 3-0"), "6-5 6-2@0")
        assert state.scores == (0, 0)
        assert play(state, "5-2@1").scores == (2, 0)

    def test_a_double_on_one_of_two_equal_ends_scores_3(self):
        state = deal(BERGEN, "6-6 6-2 2-2 1-0", "6-3 3-2 4-0")
        assert play(state, "6-6 6-3@0 6-2@1 3-2@0 2-2@1").scores == (2 + 3, 2)

    def test_matching_an_uncovered_opening_double_scores_3(self):
        state = deal(BERGEN, "4-4 3-2 1-0", "4-3 4-2 6-0")
        assert play(state, "4-4 4-3@0 3-2@0 2-4@0").scores == (2, 3)

    def test_winning_the_round_scores_2_in_place_of_pips(self):
        assert outcome(play(deal(BERGEN, "6-5", "6-4 5-4"), "6-5")) == ("out", (0,), (2, 0))


class TestMatador:
    def test_joined_halves_add_up_to_seven(self):
        state = play(deal(MATADOR, "6-4 5-0", "1-1 3-2 6-2 4-4"), "6-4")
        assert legal(state) == "1-1@0 3-2@1"
        assert ends(play(state, "3-2@1")) == [6, 2]

    @pytest.mark.parametrize(("high", "low"), [(6, 1), (5, 2), (4, 3), (0, 0)])
    def test_a_matador_goes_on_any_arm_either_way_round(self, high, low):
        state = play(deal(MATADOR, "3-0 1-1", f"{high}-{low}"), "3-0")
        ways = f"{high}-{low}", f"{low}-{high}"
        assert set(legal(state).split()) == {f"{way}@{arm}" for way in ways for arm in (0, 1)}

    def test_nothing_else_goes_on_a_blank(self):
        others = rest(6, "0-0 6-1 5-2 4-3")
        assert legal(play(deal(MATADOR, "0-0 6-1", others), "0-0")) == "draw"

    def test_doubles_lie_in_line(self):
        state = play(deal(MATADOR, "6-4 5-0", "1-1 3-2"), "6-4 1-1@0")
        assert state.layout.arms[0].tiles == (dk.Placed(dk.Tile(1, 1), 1, 1, crosswise=False),)

    def test_with_double_9_halves_add_up_to_ten(self):
        state = play(deal(dk.variants.matador(highest=9), "9-0 2-2", "6-1 5-5 4-3"), "9-0")
        assert legal(state) == "1-6@0 5-5@0 5-5@1"

    def test_the_winner_scores_its_opponents_pips(self):
        assert outcome(play(deal(MATADOR, "6-4", "6-1 2-2"), "6-4")) == ("out", (0,), (11, 0))
