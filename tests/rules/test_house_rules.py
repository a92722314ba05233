"""Each house rule in a small position."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, sizes
from tests.variants.facts import marked, outcome, rest

BLOCK, DRAW, FIVES = dk.variants.block(), dk.variants.draw(), dk.variants.all_fives()
PAIRS, TRAIN = dk.variants.block(partners=True), dk.variants.mexican_train()


class TestBlock:
    def test_the_highest_double_must_open(self):
        state = deal(BLOCK.with_rules(r.OpenWithHighestDouble()), "6-5 1-1", "2-2 6-4 0-0")
        assert (state.leader, state.turn, legal(state)) == (1, 1, "2-2")
        with pytest.raises(dk.IllegalMoveError, match="the 2-2 must open"):
            play(state, "6-4")

    def test_with_no_double_the_most_pips_open_and_then_the_higher_half(self):
        state = deal(BLOCK.with_rules(r.OpenWithHighestDouble()), "5-4 6-0", "6-3 1-0")
        assert (state.turn, legal(state)) == (1, "6-3")

    @pytest.mark.parametrize(
        ("own", "points"),
        [("ignore", 14), ("add", 17), ("subtract", 11), ("subtract_in_block", 14)],
    )
    def test_what_the_winners_own_pips_count(self, own, points):
        state = deal(PAIRS.with_rules(r.ScorePips(own=own)), "6-6", "3-2", "2-1", "5-4")
        assert play(state, "6-6").scores == (points, 0, points, 0)

    def test_ones_own_pips_never_make_a_score_negative(self):
        state = deal(PAIRS.with_rules(r.ScorePips(own="subtract")), "6-6", "1-0", "5-5", "2-0")
        assert outcome(play(state, "6-6")) == ("out", (0, 2), (0, 0, 0, 0))

    def test_the_lightest_single_hand_wins_a_block(self):
        hands = "6-6 1-0", "2-1", "5-5", "2-2"
        assert play(deal(PAIRS, *hands), "6-6").result.winners == (1, 3)
        state = play(deal(PAIRS.with_rules(r.LightestHandWins()), *hands), "6-6")
        assert outcome(state) == ("blocked", (0, 2), (7, 0, 7, 0))

    def test_anticlockwise_play_and_lead(self):
        game = BLOCK.with_rules(r.Anticlockwise())
        assert play(deal(game, "6-6 1-0", "6-1", "6-2"), "6-6").turn == 2
        blocked = play(deal(game, "6-6 1-0", "2-1", "3-2"), "6-6")
        assert (blocked.result.reason, blocked.turn) == ("blocked", 2)

    def test_a_fixed_number_of_rounds_ignores_the_target_and_shares_a_tie(self):
        game = BLOCK.with_rules(r.Rounds(2))
        assert legal(play(deal(game, "6-6", "3-2", scores=[500, 0]), "6-6")) == "next"
        assert play(deal(game, "6-6", "3-2", scores=[0, 5], round=1), "6-6").winners == (0, 1)


class TestDraw:
    def stuck(self, *rules, boneyard="3-1 3-0 6-2"):
        return play(deal(DRAW.with_rules(*rules), "6-6 6-1", "2-1", boneyard=boneyard), "6-6")

    def test_draw_until_able(self):
        assert legal(play(self.stuck(r.DrawUntilAble()), "draw draw draw")) == "6-2@0 6-2@1"

    def test_draw_several_at_once(self):
        state = play(self.stuck(r.DrawWhenStuck(2)), "draw")
        assert (sizes(state), legal(state)) == ((1, 3), "pass")

    def test_the_last_tiles_are_never_drawn(self):
        state = play(self.stuck(r.DrawWhenStuck(5), r.Reserve(23)), "draw")
        assert (sizes(state), len(state.boneyard), legal(state)) == ((1, 3), 23, "pass")

    def test_a_round_blocks_with_the_reserve_still_in_the_boneyard(self):
        state = play(deal(DRAW.with_rules(r.Reserve(25)), "6-6 1-0", "2-1"), "6-6")
        assert (state.result.reason, len(state.boneyard)) == ("blocked", 25)

    def test_a_seat_may_draw_although_it_can_play_but_may_not_then_pass(self):
        game = DRAW.with_rules(r.DrawFreely())
        state = play(deal(game, "6-4 1-1", "6-2", boneyard="3-3"), "6-4")
        assert (legal(state), legal(play(state, "draw"))) == ("6-2@0 draw", "6-2@0")

    def test_drawing_freely_and_until_able_lets_a_seat_go_on_drawing(self):
        game = DRAW.with_rules(r.DrawFreely(), r.DrawUntilAble())
        state = play(deal(game, "6-4 1-1", "6-2", boneyard="3-3"), "6-4 draw")
        assert legal(state) == "6-2@0 draw"


class TestAllFives:
    def test_the_match_ends_the_moment_the_target_is_reached(self):
        game = FIVES.with_rules(r.InstantTarget(100))
        state = play(deal(game, "5-5 1-0", "5-2", scores=[90, 95]), "5-5")
        assert (state.winners, state.scores, legal(state)) == ((0,), (100, 95), "")
        assert outcome(state) == ("target", (0,), (0, 0))

    def test_points_for_the_round_reach_an_instant_target_too(self):
        game = FIVES.with_rules(r.InstantTarget(100))
        assert play(deal(game, "2-1", "6-4", scores=[90, 0]), "2-1").winners == (0,)

    @pytest.mark.parametrize(
        ("tile", "before", "after"), [("4-1", 0, 0), ("6-4", 0, 10), ("4-1", 10, 15)]
    )
    def test_a_first_score_must_be_ten_or_more(self, tile, before, after):
        game = FIVES.with_rules(r.MinimumFirstScore(10))
        state = deal(game, f"{tile} 0-0", "4-4", scores=[before, 0])
        assert play(state, tile).scores == (after, 0)


class TestFirstTurnChain:
    GAME = TRAIN.with_rules(r.FirstTurnChain())

    def test_the_chain_is_as_long_as_the_seat_likes_and_on_its_own_train(self):
        state = deal(self.GAME, "12-5 5-3 3-1 12-9", "12-7 4-4")
        assert legal(state) == "12-5@0 12-9@0"
        state = play(state, "12-5 5-3")
        assert (state.turn, legal(state)) == (0, "3-1@0 pass")

    def test_ending_the_chain_marks_nothing(self):
        state = play(deal(self.GAME, "12-5 1-1", "12-7 4-4"), "12-5 pass")
        assert (state.turn, marked(state)) == (1, [])

    def test_later_turns_are_one_tile_on_any_open_train(self):
        state = deal(self.GAME, "12-5 5-3 3-1 12-9", "12-7 7-4 4-4")
        state = play(state, "12-5 pass 12-7 pass")
        assert legal(state) == "12-9@2 5-3@0"
        assert play(state, "5-3").turn == 1

    def test_a_seat_with_no_start_draws_passes_and_has_lost_its_chain(self):
        state = deal(self.GAME, "2-1 5-3", "12-7 12-4 1-1", boneyard="6-4 12-2")
        state = play(state, "draw pass 12-7 pass draw")
        assert (marked(state), legal(state)) == ([0], "12-2@0 12-2@2")
        assert play(state, "12-2@0").turn == 1

    def test_a_drawn_tile_starts_the_chain(self):
        state = play(deal(self.GAME, "2-1 5-3", "12-7", boneyard="12-2"), "draw 12-2")
        assert legal(state) == "2-1@0 pass"

    def test_a_double_in_the_chain_must_be_covered_and_the_chain_goes_on(self):
        state = play(deal(self.GAME, "12-5 5-5 5-3 3-1 0-0", "12-7"), "12-5 5-5")
        assert (legal(state), legal(play(state, "5-3"))) == ("5-3@0", "3-1@0 pass")

    def test_an_open_double_waits_until_the_others_have_had_their_chains(self):
        state = deal(self.GAME, "12-5 5-5 12-9", "12-7 5-2 1-1", boneyard="6-4 5-0")
        state = play(state, "12-5 5-5 draw pass")
        assert legal(state) == "12-7@1"
        assert legal(play(state, "12-7 pass draw")) == "5-0@0"


class TestFreePlayAfterADouble:
    GAME = TRAIN.with_rules(r.CoverDoubles(free_play=True))

    def test_the_next_tile_may_go_elsewhere_and_the_next_seat_must_cover(self):
        state = deal(self.GAME, "12-5 5-5 5-3 12-9", "12-7 5-2 7-1")
        state = play(state, "12-5@0 12-7@1 5-5")
        assert legal(state) == "12-9@2 5-3@0"
        assert legal(play(state, "12-9")) == "5-2@0"

    def test_open_doubles_are_covered_oldest_first(self):
        state = deal(self.GAME, "12-5 5-5 7-7 7-1 0-0", "12-7 5-2 7-3 1-1", boneyard="6-4 6-3")
        state = play(state, "12-5@0 12-7@2 7-7 5-5")
        assert legal(state) == "7-1@2"
        assert legal(play(state, "7-1")) == "5-2@0"

    def test_after_a_pass_both_doubles_wait_in_their_order(self):
        state = deal(self.GAME, "12-5 5-5 7-7 0-0", "12-7 5-2 7-3 1-1", boneyard="6-4 5-1")
        state = play(state, "12-5@0 12-7@2 7-7 5-5 draw pass")
        assert legal(state) == "7-3@2"
        assert legal(play(state, "7-3 draw")) == "5-1@0"


class TestOtherTrainRules:
    def test_a_seat_left_with_a_double_draws_and_may_then_play_it(self):
        game = TRAIN.with_rules(r.NoDoubleOut())
        state = play(deal(game, "12-5 5-5", "12-7 1-1", boneyard="2-1"), "12-5@0 12-7@1")
        assert (legal(state), legal(play(state, "draw"))) == ("draw", "5-5@0")
        with pytest.raises(dk.IllegalMoveError, match="may not go out on a double"):
            play(state, "5-5")

    def test_seats_that_hold_only_a_last_double_are_blocked(self):
        game = dk.variants.mexican_train(highest=2).with_rules(r.NoDoubleOut())
        state = deal(game, "2-1 1-1 1-0", rest(2, "2-2 2-1 1-1 1-0"))
        state = play(state, "2-1@0 2-0@1 1-0@0")
        assert outcome(state) == ("blocked", (1,), (2, 0))

    def test_the_double_blank_costs_50(self):
        game = TRAIN.with_rules(r.TileValue(dk.Tile(0, 0), 50))
        assert play(deal(game, "12-5", "0-0 2-1"), "12-5@0").scores == (0, 53)

    def test_the_holder_of_a_dealt_engine_opens(self):
        state = deal(TRAIN.with_rules(r.OpenWithEngine(dealt=True)), "12-5", "12-12 1-1")
        assert (state.layout.root, state.turn, legal(state)) == (None, 1, "12-12")
        assert legal(play(state, "12-12")) == "12-5@0 12-5@2"

    def test_seats_draw_in_turn_until_the_engine_is_found_and_nothing_is_marked(self):
        game = TRAIN.with_rules(r.OpenWithEngine(dealt=True))
        state = play(deal(game, "12-5", "1-1", boneyard="4-4 12-12"), "draw pass draw 12-12")
        assert (state.turn, sizes(state), marked(state)) == (0, (2, 1), [])

    def test_all_five_together(self):
        game = TRAIN.with_rules(
            r.FirstTurnChain(),
            r.CoverDoubles(free_play=True),
            r.NoDoubleOut(),
            r.TileValue(dk.Tile(0, 0), 50),
            r.OpenWithEngine(dealt=True),
        )
        state = deal(game, "12-12 12-3 0-0", "12-5 5-4 4-4", boneyard="2-1 4-1 9-8")
        state = play(state, "12-12 12-5 5-4")
        assert legal(state) == "pass"
        state = play(state, "pass 12-3 pass draw 4-4 draw 4-1 draw pass")
        assert (marked(state), play(state, "1-2@1").scores) == ([0], (67, 0))
