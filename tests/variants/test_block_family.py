"""Sebastopol, Latin partnership, Puerto Rican and Cuban."""

import pytest

import dominokit as dk
from tests.support import deal, legal, play
from tests.variants.facts import ends, on_arms, outcome

SEBASTOPOL = dk.variants.sebastopol()
LATIN = dk.variants.latin_partnership()
PUERTO_RICAN = dk.variants.puerto_rican()
CUBAN = dk.variants.cuban()


@pytest.mark.parametrize("game", [SEBASTOPOL, LATIN, PUERTO_RICAN], ids=lambda game: game.name)
def test_the_6_6_opens_the_first_round_and_leader_yields_to_it(game):
    state = deal(game, "5-5", "2-1", "6-6 6-5", "3-3", leader=1)
    assert (state.leader, state.turn, legal(state)) == (2, 2, "6-6")


@pytest.mark.parametrize("game", [LATIN, PUERTO_RICAN], ids=lambda game: game.name)
def test_later_rounds_open_with_any_tile(game):
    state = deal(game, "5-5", "2-1 4-0", "6-6 6-5", "3-3", leader=1, round=1)
    assert (state.turn, legal(state)) == (1, "2-1 4-0")


class TestSebastopol:
    def test_the_6_6_opens_every_round(self):
        state = play(deal(SEBASTOPOL, "6-6", "2-1", "5-5", "3-1"), "6-6 next")
        assert (state.round, legal(state)) == (1, "6-6")

    def test_all_four_arms_are_started_before_any_other_play(self):
        hands = "6-6 6-4 3-3 0-0", "6-1 4-2 1-0", "6-2 5-1 1-1", "6-3 2-2 5-5"
        state = play(deal(SEBASTOPOL, *hands), "6-6")
        assert legal(state) == on_arms("6-1", range(4))
        state = play(state, "6-1@2")
        assert legal(state) == "6-2@0 6-2@1 6-2@3"
        state = play(state, "6-2@0 6-3@3 6-4@1")
        assert (ends(state), legal(state)) == ([2, 4, 1, 3], "1-0@2 2-4@0 4-2@1")

    def test_going_out_scores_the_others_pips(self):
        state = play(deal(SEBASTOPOL, "6-6", "2-1", "5-5", "3-1"), "6-6")
        assert outcome(state) == ("out", (0,), (17, 0, 0, 0))

    def test_in_a_block_the_winners_own_pips_are_taken_off(self):
        state = play(deal(SEBASTOPOL, "6-6 2-0", "2-1", "5-5", "3-1"), "6-6")
        assert outcome(state) == ("blocked", (0,), (15, 0, 0, 0))

    def test_a_partners_pips_are_not_taken_off_after_going_out(self):
        game = dk.variants.sebastopol(partners=True)
        assert play(deal(game, "6-6", "2-1", "5-5", "3-1"), "6-6").scores == (7, 0, 7, 0)


class TestLatinPartnership:
    def test_play_runs_anticlockwise(self):
        state = play(deal(LATIN, "6-6 0-0", "6-1", "5-5", "6-3 1-1"), "6-6")
        assert (state.turn, legal(state)) == (3, "6-3@0 6-3@1")

    def test_the_lead_moves_one_seat_anticlockwise_from_the_holder_of_the_6_6(self):
        state = play(deal(LATIN, "2-1", "5-5", "6-6", "3-1", leader=0), "6-6")
        assert (outcome(state), state.turn) == (("out", (0, 2), (14, 0, 14, 0)), 1)

    def test_a_block_goes_to_the_pair_with_the_fewest_pips(self):
        state = play(deal(LATIN, "6-6 1-0", "2-1", "5-5", "3-1"), "6-6")
        assert outcome(state) == ("blocked", (1, 3), (0, 11, 0, 11))


class TestPuertoRican:
    def test_the_winner_scores_all_the_pips_left_and_leads_next(self):
        state = play(deal(PUERTO_RICAN, "6-6 1-0", "6-1", "5-5", "3-1"), "6-6 6-1@0")
        assert (outcome(state), state.turn) == (("out", (1, 3), (0, 15, 0, 15)), 1)

    @pytest.mark.parametrize(
        ("left", "winners", "points", "leader"),
        [
            pytest.param("1-0", (1, 3), (0, 11, 0, 11), 1, id="the last player's side wins"),
            pytest.param("4-4", (0, 2), (18, 0, 18, 0), 2, id="it loses"),
            pytest.param("2-2", (), (0, 0, 0, 0), 0, id="a tie"),
        ],
    )
    def test_who_leads_after_a_block(self, left, winners, points, leader):
        state = deal(PUERTO_RICAN, "6-6 3-0", f"6-5 {left}", "3-1", "2-1")
        state = play(state, "6-6 6-5@0")
        assert (outcome(state), state.turn) == (("blocked", winners, points), leader)


class TestCuban:
    def test_the_leader_opens_with_any_tile_and_play_runs_anticlockwise(self):
        state = deal(CUBAN, "9-8 1-0", "9-9", "5-5", "8-3")
        assert legal(state) == "1-0 9-8"
        assert play(state, "9-8").turn == 3

    def test_the_lightest_single_hand_wins_a_block_for_its_side(self):
        state = play(deal(CUBAN, "9-9 1-0", "2-1", "8-8", "3-1"), "9-9")
        assert (outcome(state), state.turn) == (("blocked", (0, 2), (7, 0, 7, 0)), 3)

    def test_opponents_tied_for_lightest_score_nothing(self):
        state = play(deal(CUBAN, "9-9 3-0", "2-1", "8-8", "3-1"), "9-9")
        assert outcome(state) == ("blocked", (), (0, 0, 0, 0))

    def test_partners_tied_for_lightest_win(self):
        state = play(deal(CUBAN, "9-9 4-0", "2-1", "8-8", "3-0"), "9-9")
        assert outcome(state) == ("blocked", (1, 3), (0, 20, 0, 20))

    def test_the_seat_that_went_out_leads_next(self):
        state = play(deal(CUBAN, "2-1", "9-9", "8-8", "3-0", leader=1), "9-9")
        assert (outcome(state), state.turn) == (("out", (1, 3), (0, 19, 0, 19)), 1)
