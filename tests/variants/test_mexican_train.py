import pytest

import dominokit as dk
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, marked, outcome

TRAIN = dk.variants.mexican_train()
SMALL = dk.variants.mexican_train(highest=3)


class TestEngine:
    def test_it_starts_on_the_table_with_a_train_for_each_seat_and_one_for_all(self):
        state = dk.new_game(TRAIN, 3, seed=1)
        assert (state.layout.root, ends(state)) == (dk.Tile(12, 12), [12] * 4)
        assert [arm.owner for arm in state.layout.arms] == [0, 1, 2, None]
        assert all(dk.Tile(12, 12) not in tiles for tiles in (*state.hands, state.boneyard))

    def test_each_round_has_the_next_lower_double(self):
        state = play(deal(TRAIN, "12-5", "4-4"), "12-5@0 next")
        assert (state.layout.root, ends(state)) == (dk.Tile(11, 11), [11] * 3)

    def test_the_match_plays_down_to_0_0(self):
        assert legal(play(deal(TRAIN, "5-1", "4-4", round=11), "1-5@0")) == "next"
        assert play(deal(TRAIN, "5-0", "4-4", round=12), "0-5@0").winners == (0,)

    def test_rounds_shortens_the_match(self):
        game = dk.variants.mexican_train(rounds=1)
        assert play(deal(game, "12-5", "4-4"), "12-5@0").winners == (0,)

    def test_more_rounds_than_doubles_is_refused(self):
        with pytest.raises(dk.SetupError, match="at most 10 rounds, not 11"):
            dk.variants.mexican_train(highest=9, rounds=11)


@pytest.mark.parametrize(
    ("highest", "by_seats"),
    [
        (12, {2: 16, 3: 15, 4: 14, 5: 12, 6: 11, 7: 10, 8: 9, 9: 8, 16: 4}),
        (6, {2: 10, 3: 7, 4: 5}),
        (9, {2: 16, 3: 14, 4: 10, 8: 5}),
        (15, {2: 16, 9: 9, 12: 9, 13: 8, 16: 6}),
        (18, {4: 14, 9: 9, 16: 9}),
    ],
)
def test_hand_sizes(highest, by_seats):
    game = dk.variants.mexican_train(highest=highest)
    assert {n: len(dk.new_game(game, n).hands[0]) for n in by_seats} == by_seats


class TestTrains:
    def test_private_trains_are_closed(self):
        state = deal(TRAIN, "12-4 1-1", "12-7 4-2")
        assert legal(state) == "12-4@0 12-4@2"
        state = play(state, "12-4@0")
        assert (state.turn, legal(state)) == (1, "12-7@1 12-7@2")
        with pytest.raises(dk.IllegalMoveError, match="seat 0's train is private"):
            play(state, "4-2@0")

    def test_anyone_plays_on_the_mexican_train(self):
        assert legal(play(deal(TRAIN, "12-4 1-1", "4-2"), "12-4@2")) == "4-2@2"

    def test_a_drawn_tile_that_is_played_keeps_the_train_private(self):
        state = deal(TRAIN, "12-4 2-1", "12-7 7-3 9-8 3-0", boneyard="9-4")
        state = play(state, "12-4@0 12-7@1 draw")
        assert legal(state) == "4-9@0"
        assert legal(play(state, "4-9@0")) == "7-3@1"

    def test_a_pass_marks_the_train(self):
        state = play(deal(TRAIN, "2-1", "12-7 3-3", boneyard="5-4"), "draw")
        assert (legal(state), marked(state)) == ("pass", [])
        assert legal(play(state, "pass")) == "12-7@0 12-7@1 12-7@2"

    @pytest.mark.parametrize(("move", "left"), [("7-2@0", []), ("12-1@2", [0])])
    def test_only_the_owners_play_on_that_train_lifts_the_marker(self, move, left):
        state = deal(TRAIN, "5-5", "12-7 3-3", boneyard=f"5-4 {move[:-2]}")
        state = play(state, "draw pass 12-7@0 draw")
        assert marked(state) == [0]
        assert marked(play(state, move)) == left

    def test_markers_start_afresh_each_round(self):
        state = play(deal(TRAIN, "2-1", "12-7", boneyard="5-4"), "draw pass 12-7@1")
        assert (marked(state), marked(play(state, "next"))) == ([0], [])

    def test_a_pass_that_opens_a_train_is_no_block(self):
        state = deal(SMALL, "2-0 2-1 1-0 2-2 3-0", "3-2 1-1 3-1 0-0")
        state = play(state, "3-0@2 3-2@1 0-1@2 1-3@2")
        assert (state.result, legal(state), legal(play(state, "pass"))) == (None, "pass", "pass")
        assert legal(play(state, "pass pass")) == "2-0@1 2-1@1 2-2@1"


class TestDoubles:
    def test_a_double_gives_a_fresh_turn_on_its_own_arm_only(self):
        state = play(deal(TRAIN, "12-5 5-5 5-1 12-3", "12-7 3-3"), "12-5@0 12-7@1 5-5@0")
        assert (state.turn, legal(state)) == (0, "5-1@0")
        with pytest.raises(dk.IllegalMoveError, match="the 5-5 on arm 0 must be covered first"):
            play(state, "12-3@2")
        assert play(state, "5-1@0").turn == 1

    def test_an_open_double_must_be_covered_by_the_next_seat(self):
        state = deal(TRAIN, "12-5 5-5 1-1", "12-7 12-3 5-2", boneyard="2-0")
        state = play(state, "12-5@0 12-7@1 5-5@0")
        assert (state.turn, legal(state)) == (0, "draw")
        assert legal(play(state, "draw pass")) == "5-2@0"

    def test_a_pass_under_an_open_double_marks_the_passers_own_train(self):
        state = deal(TRAIN, "12-5 5-5 1-1", "12-7 12-3", boneyard="2-0 9-8")
        state = play(state, "12-5@2 12-7@1 5-5@2 draw pass")
        assert legal(state) == "draw"
        assert marked(play(state, "draw pass")) == [0, 1]

    @pytest.mark.parametrize(
        ("drawn", "moves", "left"), [("5-2", "5-2@0", [0]), ("9-8", "pass draw 5-3@0", [1])]
    )
    def test_a_cover_lifts_the_marker_only_if_it_is_the_owners(self, drawn, moves, left):
        state = deal(TRAIN, "12-5 5-5 1-1", "12-7 3-3", boneyard=f"2-0 {drawn} 5-3")
        state = play(state, f"12-5@0 12-7@1 5-5@0 draw pass draw {moves}")
        assert marked(state) == left

    def test_a_double_stays_open_round_the_table(self):
        state = deal(TRAIN, "12-5 5-5 1-1", "12-7 3-3", "12-3 5-2 4-4", boneyard="9-8 9-1")
        state = play(state, "12-5@0 12-7@1 12-3@2 5-5@0 draw pass draw pass")
        assert (state.turn, legal(state)) == (2, "5-2@0")

    def test_a_drawn_double_earns_a_fresh_draw(self):
        state = play(deal(TRAIN, "12-5 1-1", "12-7 3-3", boneyard="5-5"), "12-5@0 12-7@1 draw")
        assert legal(state) == "5-5@0"
        state = play(state, "5-5@0")
        assert (state.turn, sizes(state), legal(state)) == (0, (1, 1), "draw")

    def test_a_double_that_nobody_can_cover_is_waived_and_still_gives_a_fresh_turn(self):
        state = deal(SMALL, "3-2 1-0 2-2 3-0", "2-1 2-0 3-1 0-0 1-1")
        state = play(state, "3-2@2 2-1@2 1-0@2 0-2@2 2-2@2")
        assert (state.turn, legal(state)) == (0, "3-0@0")

    def test_a_seat_may_go_out_on_a_double(self):
        state = play(deal(TRAIN, "12-5 5-5", "12-7 5-1 2-2"), "12-5@0 12-7@1 5-5@0")
        assert (outcome(state), state.winners) == (("out", (0,), (0, 10)), ())
        assert list(play(state, "next").notes) == []


class TestScoring:
    def test_every_seat_scores_its_own_pips_and_the_lead_moves_one_seat_on(self):
        state = play(deal(TRAIN, "9-8", "12-5", "0-0 2-1", leader=1), "12-5@1")
        assert (outcome(state), state.turn) == (("out", (1,), (17, 0, 3)), 2)

    @pytest.mark.parametrize(
        ("first", "second", "expected"),
        [
            ("3-3 2-0 3-0", "3-1 2-2 1-1 0-0 2-1", ("blocked", (0,), (11, 13))),
            ("3-3 3-1 2-0 0-0", "2-2 1-1 2-1 3-0", ("blocked", (0, 1), (12, 12))),
        ],
    )
    def test_in_a_block_every_seat_with_the_fewest_pips_wins(self, first, second, expected):
        game = dk.variants.mexican_train(highest=4)
        state = deal(game, f"4-0 4-1 3-2 {first}", f"1-0 4-2 4-3 {second}")
        state = play(state, "4-0@2 0-1@2 1-4@2 4-2@2 2-3@2 3-4@2")
        assert outcome(state) == expected

    def test_the_lowest_total_wins_the_match_and_ties_share(self):
        state = deal(TRAIN, "5-0", "4-4", "1-1", round=12, scores=[30, 12, 18])
        assert play(state, "0-5@0").winners == (1, 2)
