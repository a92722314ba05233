import pytest

import dominokit as dk
from dominokit.rules import ActiveSpell
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, log, on_arms, outcome, rest

GAME = dk.variants.double_fifteen()
BLANKS = dk.variants.double_fifteen(blank_skips=True)


class TestOpening:
    def test_a_seat_with_doubles_must_open_with_one_of_its_choice(self):
        assert legal(deal(GAME, "2-2 7-7 15-14", "15-15")) == "2-2 7-7"

    def test_a_seat_without_a_double_passes_and_does_not_draw(self):
        state = deal(GAME, "9-9", "2-1", "4-4", leader=1)
        assert legal(state) == "pass"
        assert legal(play(state, "pass")) == "4-4"

    def test_once_all_have_passed_each_draws_one_tile(self):
        state = play(deal(GAME, "2-1", "4-3", boneyard="5-0 6-6"), "pass")
        assert legal(state) == "pass"
        state = play(state, "pass draw")
        assert (state.turn, sizes(state), legal(state)) == (0, (2, 1), "pass")
        state = play(state, "pass draw")
        assert (state.turn, sizes(state), legal(state)) == (1, (2, 2), "6-6")

    def test_the_opening_double_has_six_arms_and_skips_nobody(self):
        state = play(deal(GAME, "7-7 2-1", "7-5 1-0"), "7-7")
        assert (state.turn, legal(state)) == (1, on_arms("7-5"))

    def test_the_arms_may_be_started_at_any_time(self):
        state = play(deal(GAME, "7-7 5-1 7-2", "7-5 1-0"), "7-7 7-5@0")
        assert legal(state) == "5-1@0 " + on_arms("7-2", range(1, 6))

    def test_later_doubles_do_not_branch(self):
        state = play(deal(GAME, "7-7 5-5 5-1 2-2", "7-5 1-0"), "7-7 7-5@0 5-5@0 5-1@0")
        assert ends(state) == [1, 7, 7, 7, 7, 7]


class TestDrawing:
    def test_a_stuck_seat_draws_two_then_passes(self):
        state = play(deal(GAME, "7-7 2-1", "1-0", boneyard="5-4 6-4"), "7-7 draw")
        assert (state.turn, sizes(state), legal(state)) == (1, (1, 3), "pass")

    def test_it_plays_only_one_of_the_tiles_it_drew(self):
        state = play(deal(GAME, "7-7 2-1", "1-0", boneyard="7-4 7-5"), "7-7 draw")
        assert legal(state) == f"{on_arms('7-4')} {on_arms('7-5')}"
        assert play(state, "7-4@0").turn == 0

    def test_it_draws_one_if_only_one_is_left(self):
        state = play(deal(GAME, rest(15, "1-0 5-4"), "1-0"), "7-7 draw")
        assert (str(state.hands[1]), legal(state)) == ("1-0 5-4", "pass")


class TestFifteen:
    def test_the_others_draw_one_each_from_the_next_seat_on(self):
        state = deal(GAME, "7-7 2-1", "15-7 1-0", "5-4", boneyard="6-4 8-4")
        state = play(state, "7-7 7-15@0")
        assert list(map(str, state.hands)) == ["2-1 8-4", "1-0", "5-4 6-4"]
        assert (state.turn, legal(state)) == (2, "draw")

    def test_they_draw_in_the_direction_of_play_while_the_boneyard_lasts(self):
        others = "2-1", "5-4", "15-3 1-0"
        state = deal(GAME, *others, rest(15, *others, "6-4"), leader=3)
        state = play(state, "3-3 3-15@0")
        assert list(map(str, state.hands[:3])) == ["2-1", "5-4 6-4", "1-0"]

    def test_joining_a_15_has_no_effect(self):
        state = play(deal(GAME, "15-15 2-1", "15-7 1-0", boneyard="6-4"), "15-15 15-7@0")
        assert sizes(state) == (1, 2)

    def test_an_opening_15_15_makes_the_others_draw_and_skips_nobody(self):
        state = play(deal(GAME, "15-15 2-1", "1-0", "5-4"), "15-15")
        assert (sizes(state), state.turn) == ((1, 2, 2), 1)

    def test_a_later_15_15_makes_the_others_draw_and_skips(self):
        state = play(deal(GAME, "7-7 2-1", "15-7 1-0", "15-15 5-4"), "7-7 7-15@0 15-15@0")
        assert (sizes(state), state.turn) == ((3, 2, 2), 1)

    def test_the_others_draw_before_a_seat_goes_out(self):
        state = play(deal(GAME, "15-15", "1-0"), "15-15")
        assert (sizes(state), state.result.reason) == ((0, 2), "out")


class TestFourteen:
    def test_the_seat_may_play_again_or_pass(self):
        state = play(deal(GAME, "7-7 2-1", "14-7 14-5 1-0"), "7-7 7-14@0")
        assert (state.turn, legal(state)) == (1, "14-5@0 pass")
        assert (play(state, "pass").turn, play(state, "14-5@0").turn) == (0, 0)

    def test_it_keeps_the_turn_after_a_draw_and_with_no_play_left_and_does_not_draw(self):
        state = play(deal(GAME, "7-7 2-1", "1-0", boneyard="14-7 5-4"), "7-7 draw 7-14@0")
        assert (state.turn, legal(state)) == (1, "pass")

    def test_it_can_repeat(self):
        state = deal(GAME, "7-7 7-5 2-1", "7-2 14-7 14-2 14-9 1-0")
        state = play(state, "7-7 7-2@0 7-5@1 7-14@2 2-14@0")
        assert (state.turn, legal(state)) == (1, "14-9@0 14-9@2 pass")

    def test_an_opening_14_14_keeps_the_turn_and_skips_nobody(self):
        state = play(deal(GAME, "14-14 14-5 2-1", "1-0", "5-4"), "14-14")
        assert (state.turn, legal(state)) == (0, on_arms("14-5") + " pass")
        assert play(state, "pass").turn == 1

    @pytest.mark.parametrize(
        ("moves", "turn"),
        [
            pytest.param("pass", 3, id="a pass"),
            pytest.param("14-5@0", 3, id="a plain tile"),
            pytest.param("14-13@0", 3, id="a spell"),
            pytest.param("14-3@0", 4, id="a reversal"),
            pytest.param("5-5@1", 3, id="one turn skips at most one seat"),
        ],
    )
    def test_after_14_14_the_skip_waits_until_the_turn_ends(self, moves, turn):
        hand = "14-7 14-14 14-5 14-13 14-3 5-5"
        state = deal(GAME, "7-5 1-0", hand, "2-1", "4-2", "7-7 6-4", leader=4)
        state = play(state, "7-7 7-5@1 7-14@0 14-14@0")
        assert state.turn == 1
        assert play(state, moves).turn == turn


class TestThreeAndDoubles:
    def test_3_reverses_at_once(self):
        state = play(deal(GAME, "7-7 2-1", "7-3 1-0", "5-4"), "7-7 7-3@0")
        assert (state.turn, state.direction) == (0, -1)

    def test_with_two_seats_a_reversal_keeps_the_order(self):
        assert play(deal(GAME, "7-7 2-1", "7-3 1-0"), "7-7 7-3@0").turn == 0

    def test_an_opening_3_3_starts_anticlockwise_and_skips_nobody(self):
        assert play(deal(GAME, "3-3 2-1", "1-0", "5-4"), "3-3").turn == 2

    def test_a_double_skips_the_next_seat(self):
        state = play(deal(GAME, "7-7 2-1", "7-5 1-0", "5-5 6-4"), "7-7 7-5@0 5-5@0")
        assert (state.turn, log(state)) == (1, ["seat 2 plays 5-5@0", "seat 0 is skipped"])

    def test_3_3_reverses_then_skips_the_neighbour_in_the_new_direction(self):
        state = deal(GAME, "3-2 1-1", "5-4", "7-7 3-3 9-8", "7-3 1-0", leader=2)
        state = play(state, "7-7 7-3@0 3-3@0")
        assert (state.direction, state.turn, legal(state)) == (1, 0, "3-2@0")
        assert log(state)[1:] == ["play now runs clockwise", "seat 3 is skipped"]

    def test_with_two_seats_a_skip_gives_a_fresh_turn_with_a_fresh_draw(self):
        state = deal(GAME, "7-7 2-1", "7-5 1-0", boneyard="5-5 6-4")
        state = play(state, "7-7 7-5@0 draw 5-5@0")
        assert (state.turn, legal(state)) == (0, "draw")


class TestSpell:
    def cast(self, breaker):
        """Seat 1 has cast a spell on arm 0, and seat 2 holds these tiles."""
        return play(deal(GAME, "7-7 7-1", "13-7 1-0", breaker, "4-2"), "7-7 7-13@0")

    def test_only_a_13_or_a_double_on_the_spelled_arm_will_do(self):
        state = self.cast("7-5 13-4 9-9")
        assert (state.turn, legal(state)) == (2, "13-4@0 9-9@0")
        with pytest.raises(dk.IllegalMoveError, match="spell on arm 0 must be broken first"):
            play(state, "7-5@1")

    def test_a_13_breaks_it(self):
        state = play(self.cast("13-5 6-6"), "13-5@0")
        assert log(state) == ["seat 2 plays 13-5@0", "seat 2 breaks the spell on arm 0"]
        assert state.notes.get(ActiveSpell) is None

    def test_a_double_breaks_it_leaves_its_own_number_and_skips(self):
        state = play(self.cast("9-9 6-5"), "9-9@0")
        assert (ends(state)[0], state.turn) == (9, 0)
        assert legal(state) == on_arms("7-1", range(1, 6))

    @pytest.mark.parametrize(
        ("tile", "turn", "hands"),
        [("13-15", 3, (2, 2, 1, 2)), ("13-14", 2, (1, 1, 1, 1)), ("13-3", 1, (1, 1, 1, 1))],
    )
    def test_the_tile_that_breaks_it_has_its_effect(self, tile, turn, hands):
        state = play(self.cast(f"{tile} 6-5"), f"{tile}@0")
        assert (state.turn, sizes(state)) == (turn, hands)

    def test_13_13_casts_a_new_spell_and_skips_nobody(self):
        state = deal(GAME, "7-7 7-1", "13-7 1-0", "13-13 5-4", boneyard="6-4 8-4")
        state = play(state, "7-7 7-13@0 13-13@0")
        assert state.notes.get(ActiveSpell) == ActiveSpell(arm=0, caster=2)
        assert (state.turn, legal(state)) == (0, "draw")
        assert legal(play(state, "draw pass")) == "draw"  # The old caster is exempt no more.

    def test_the_caster_may_play_there_or_pass_whenever_the_turn_comes_back(self):
        state = deal(GAME, "7-7 2-1", "13-7 13-1 7-2", boneyard="5-4 6-4 8-4 9-4")
        state = play(state, "7-7 7-13@0 draw")
        assert (sizes(state), legal(state)) == ((3, 2), "pass")
        assert legal(play(state, "pass")) == "13-1@0 pass"
        assert legal(play(state, "pass pass draw pass")) == "13-1@0 pass"

    def test_a_caster_with_no_play_passes_and_does_not_draw(self):
        state = deal(GAME, "7-7 2-1", "13-7 7-2", boneyard="5-4 6-4")
        assert legal(play(state, "7-7 7-13@0 draw pass")) == "pass"

    def test_once_the_boneyard_is_empty_the_caster_must_play(self):
        state = deal(GAME, "7-7 2-1", rest(15, "7-7 2-1 5-4 6-4"))
        moves = legal(play(state, "7-7 7-13@0 draw pass")).split()
        assert "13-1@0" in moves
        assert all(move.endswith("@0") for move in moves)


class TestOpening13:
    def test_only_arms_with_no_tile_may_be_played_on(self):
        state = play(deal(GAME, "13-13 5-1", "13-5 1-0"), "13-13")
        assert (state.turn, legal(state)) == (1, on_arms("13-5"))
        state = play(state, "13-5@0")
        assert (state.turn, legal(state)) == (0, "draw")  # Its player is not exempt.

    def test_they_take_a_double_and_effects_apply(self):
        state = play(deal(GAME, "13-13 13-1", "3-3 1-0", "5-4", "6-4"), "13-13 3-3@2")
        assert (ends(state)[2], state.direction, state.turn) == (3, -1, 3)

    def test_a_seat_that_can_start_an_arm_must(self):
        state = play(deal(GAME, "13-13 13-1", "13-5 1-0"), "13-13 13-5@0")
        assert legal(state) == on_arms("13-1", range(1, 6))

    def test_all_arms_open_once_the_six_are_started(self):
        state = deal(GAME, "13-13 13-1 13-2 13-4 9-8", "13-5 13-6 13-7 5-1")
        state = play(state, "13-13 13-5@0 13-1@1 13-6@2 13-2@3 13-7@4 13-4@5")
        assert legal(state) == "1-5@1 5-1@0"


class TestBlankSkips:
    def test_a_play_that_leaves_a_blank_skips(self):
        hands = "7-7 2-1", "7-0 1-0", "5-4"
        assert play(deal(BLANKS, *hands), "7-7 7-0@0").turn == 0
        assert play(deal(GAME, *hands), "7-7 7-0@0").turn == 2

    def test_an_opening_0_0_skips(self):
        assert play(deal(BLANKS, "0-0 2-1", "1-0", "5-4"), "0-0").turn == 2

    def test_a_double_no_longer_skips(self):
        state = deal(BLANKS, "7-7 2-1", "7-5 1-0", "5-5 6-4")
        assert play(state, "7-7 7-5@0 5-5@0").turn == 0


class TestWinning:
    def test_the_first_seat_out_scores_1_and_wins_the_match(self):
        state = play(deal(GAME, "14-14", "1-0"), "14-14")
        assert (outcome(state), state.winners) == (("out", (0,), (1, 0)), (0,))

    @pytest.mark.parametrize(
        ("second", "third", "winners"),
        [
            pytest.param("9-8", "1-0 2-0", (1,), id="fewest tiles"),
            pytest.param("9-8", "9-6", (2,), id="then fewest pips"),
            pytest.param("9-8", "12-5", (1, 2), id="then shared"),
        ],
    )
    def test_in_a_block(self, second, third, winners):
        # Nobody may draw, since to block the whole set takes over a hundred moves.
        game = GAME.with_rules(dk.rules.Reserve(136))
        state = play(deal(game, "7-7 2-1 3-1 4-1", second, third), "7-7")
        points = tuple(int(seat in winners) for seat in range(3))
        assert (outcome(state), state.winners) == (("blocked", winners, points), winners)

    def test_the_lead_moves_one_seat_clockwise_and_effects_start_afresh(self):
        game = dk.variants.double_fifteen(rounds=2)
        state = play(deal(game, "13-3", "3-3 2-1", "5-4", leader=1), "3-3 3-13@0")
        assert (state.scores, state.turn, legal(state)) == ((1, 0, 0), 2, "next")
        state = play(state, "next")
        assert (state.direction, list(state.notes), state.skip_pending) == (1, [], False)

    @pytest.mark.parametrize(("scores", "winners"), [([0, 2], (1,)), ([0, 1], (0, 1))])
    def test_the_highest_total_wins_the_match(self, scores, winners):
        game = dk.variants.double_fifteen(rounds=3)
        assert play(deal(game, "7-7", "1-0", round=2, scores=scores), "7-7").winners == winners
