"""House rules that suit many games: misdeals, tiles left out, calls, and those of the trains."""

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, sizes
from tests.variants.facts import marked, outcome, reasons, rest

BLOCK, DRAW, FIVES = dk.variants.block(), dk.variants.draw(), dk.variants.all_fives()
MUGGINS = FIVES.with_rules(r.ClaimScores(most=20, step=5))
train = dk.variants.info("mexican_train").build


def test_a_new_misdeal_replaces_the_one_of_its_kind_only():
    game = dk.variants.kozel().with_rules(r.Misdeal(doubles=4))
    misdeals = [rule for rule in game.rules if isinstance(rule, r.Misdeal)]
    assert misdeals == [r.Misdeal(doubles=4), r.Misdeal(suit=6)]


def test_a_misdeal_keeps_the_leader_and_follows_from_the_seed():
    game = BLOCK.with_rules(r.Misdeal(doubles=3))
    state = deal(game, "1-1 2-2 3-3", "1-0", leader=1)
    assert (state, state.leader) == (deal(game, "1-1 2-2 3-3", "1-0", leader=1), 1)
    assert max(sum(tile.is_double for tile in hand) for hand in state.hands) < 3


def test_tiles_that_are_left_out_add_up_and_are_not_waited_for():
    game = BLOCK.with_rules(r.LeaveOut("0-0"), r.LeaveOut([(1, 0), "0-0"]))
    assert len(dk.new_game(game, 2).boneyard) == 12
    game = dk.variants.mexican_train(highest=2, hand_size=1, rounds=1).with_rules(r.LeaveOut("1-0"))
    state = play(deal(game, "2-1 1-1 2-0", "0-0"), "2-1@0 pass 1-1@0")
    assert r.OpenDoubles not in state.notes
    doubles_first = BLOCK.with_rules(r.DoubleFirst(), r.LeaveOut("6-6"))
    assert legal(play(deal(doubles_first, "6-4 1-0", "6-2 4-2"), "6-4")) == "6-2@0"


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (r.Misdeal, "needs a condition"),
        (lambda: r.LeaveOut([]), "at least one tile"),
        (lambda: r.OpenWithFirstOf("1-1", then_double=True), "needs first_round_only"),
        (lambda: r.GoingOutBonus(5, tile="doubles"), 'unless it is "any" or "double"'),
        (lambda: r.RoundBonus(100), "must be a list"),
        (lambda: r.ClaimScores(most=3, step=5), "most must be 5 or more"),
        (lambda: r.Spinner(every_double=True, first_covered=True), "not both"),
        (lambda: BLOCK.with_rules(r.LeaveOut("7-0")), "double-6 has no 7-0"),
        (lambda: train().with_rules(r.LeaveOut("0-0")), "a round needs it"),
        (lambda: BLOCK.with_rules(r.ClaimScores()), "plays that score"),
        (lambda: BLOCK.with_rules(r.ReopenAfterTie()), "named opening tile"),
        (lambda: BLOCK.with_rules(r.OwnTrainFirst()), "needs trains"),
        (lambda: train().with_rules(r.FinishFirstTurns()), "needs FirstTurnChain"),
        (lambda: train().with_rules(r.Wipe()), "penalties"),
        (lambda: dk.variants.matador().with_rules(r.Capicua(25)), "Matadors"),
        (lambda: dk.variants.kozel().with_rules(r.TieBonus(1)), "already carries"),
        (lambda: dk.variants.kozel().with_rules(r.ExactTarget(50)), "under LosersPay"),
        (lambda: dk.variants.bergen().with_rules(r.PartnerMayOpen()), "no choice"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_the_reason(make, text):
    with pytest.raises(dk.SetupError, match=text):
        make()


def test_a_seat_that_comes_down_to_one_tile_calls_last_or_draws_two():
    state = deal(DRAW.with_rules(r.CallLast()), "6-4 1-1", "6-2 3-3 2-2")
    assert legal(state) == "1-1 6-4 last"
    assert sizes(play(state, "6-4")) == (3, 3)
    called = play(state, "last")
    assert (called.turn, legal(called)) == (0, "1-1 6-4")
    called = play(called, "6-4")
    assert (sizes(called), legal(called)) == ((1, 3), "6-2@0")


def test_the_call_of_last_holds_for_one_turn_only():
    state = deal(BLOCK.with_rules(r.CallLast()), "6-4 6-2 1-1", "2-0 3-3")
    state = play(state, "6-4 last pass last 6-2@0")
    assert sizes(play(state, "2-0@0")) == (1, 3)


def test_last_can_be_called_on_an_optional_turn():
    game = train("first_turn_chain").with_rules(r.CallLast())
    assert legal(play(deal(game, "12-5 5-3 1-1", "4-4"), "12-5@0")) == "5-3@0 last pass"


def test_only_the_right_claim_scores():
    state = play(deal(MUGGINS, "6-4 1-1", "6-2", "4-2"), "6-4")
    assert (state.scores, state.turn) == ((0, 0, 0), 0)
    state = play(state, "claim+10")
    assert (state.scores, state.turn, legal(state)) == ((10, 0, 0), 1, "6-2@0")


@pytest.mark.parametrize("slip", ["pass", "claim+15"])
def test_each_opponent_in_turn_may_take_a_score_that_was_not_claimed(slip):
    state = play(deal(MUGGINS, "6-4 1-1", "6-2", "4-2"), f"6-4 {slip}")
    assert (state.turn, legal(state)) == (1, "muggins pass")
    for moves, scores in [
        ("muggins", (0, 10, 0)),
        ("pass muggins", (0, 0, 10)),
        ("pass pass", (0, 0, 0)),
    ]:
        after = play(state, moves)
        assert (after.scores, legal(after), list(after.notes)) == (scores, "6-2@0", [])


def test_a_partner_is_not_asked_and_nobody_is_after_a_play_that_earned_nothing():
    game = MUGGINS.with_rules(r.Partners())
    state = deal(game, "6-4 6-1", "6-2", "4-2", "3-3")
    assert play(state, "6-4 pass pass").turn == 3
    assert legal(play(state, "6-1 claim+5")) == "6-2@0"


def test_the_last_tile_is_claimed_before_the_round_ends():
    state = play(deal(MUGGINS, "6-4", "5-0"), "6-4")
    assert state.result is None
    state = play(state, "pass muggins")
    assert (outcome(state), state.scores) == (("out", (0,), (5, 0)), (5, 10))


def test_a_score_that_no_claim_can_name_is_credited_at_once():
    game = FIVES.with_rules(r.ClaimScores(most=5))
    assert play(deal(game, "6-4 1-1", "6-2"), "6-4").scores == (10, 0)


def test_another_rules_ask_costs_no_opponent_its_chance():
    @attrs.frozen
    class Applause(dk.Rule):
        def after_play(self, table, play):
            table.ask([2], [dk.Call("bravo")])

    state = deal(MUGGINS.with_rules(Applause()), "6-4 1-1", "6-2", "4-2")
    assert play(state, "6-4 pass bravo pass muggins").scores == (0, 0, 10)


@pytest.mark.parametrize("target", [r.InstantTarget(10), r.ExactTarget(10)])
def test_a_target_that_wins_at_once_notices_points_from_calls_and_asks(target):
    state = play(deal(MUGGINS.with_rules(target), "6-4 1-1", "6-2"), "6-4")
    assert (play(state, "claim+10").winners, play(state, "pass muggins").winners) == ((0,), (1,))

    @attrs.frozen
    class Silence(dk.Rule):
        def after_play(self, table, play):
            table.ask([1], [dk.Call("object")])

        def after_ask(self, table):
            table.score(10)

    state = deal(BLOCK.with_rules(target, Silence()), "6-4 1-1", "6-2")
    assert play(state, "6-4 pass").winners == (0,)


@pytest.mark.parametrize(
    ("name", "most", "step"),
    [("muggins", 20, 5), ("all_fives", 35, 5), ("all_threes", 36, 3), ("fives_and_threes", 12, 1)],
)
def test_the_menus_claims_cover_what_the_game_can_score(name, most, step):
    assert r.ClaimScores(most=most, step=step) in dk.variants.info(name).build("true_muggins").rules


def test_the_others_get_their_first_turn_after_a_seat_goes_out_on_its_own():
    state = deal(train("finish_first_turns"), "12-5 5-5", "12-4 1-1", "12-3 3-2")
    state = play(state, "12-5@0 5-5@0")
    assert (state.result, state.turn) == (None, 1)
    state = play(state, "12-4@1 pass 12-3@2")
    assert outcome(play(state, "pass")) == ("out", (0,), (0, 2, 5))
    assert outcome(play(state, "3-2@2")) == ("out", (0, 2), (0, 2, 0))


def test_after_the_first_turns_going_out_ends_the_round_at_once():
    state = deal(train("finish_first_turns"), "12-5 12-1", "12-4 1-1")
    assert outcome(play(state, "12-5@0 pass 12-4@1 pass 12-1@2")) == ("out", (0,), (0, 2))


def test_a_seat_starts_its_own_train_first_but_still_covers_a_double():
    state = deal(train("own_train_first"), "12-5 5-5 12-1", "5-4 12-4 1-1", boneyard="0-0 1-0 2-0")
    assert legal(state) == "12-1@0 12-5@0"
    assert legal(play(state, "12-5@0 12-4@1")) == "12-1@2 5-5@0"
    state = deal(train("own_train_first"), "12-5 5-5 12-1", "5-4 1-1", boneyard="0-0 1-0")
    assert legal(play(state, "12-5@0 draw pass 5-5@0 draw pass")) == "5-4@0"


def test_a_seat_that_fails_to_cover_its_own_double_is_not_marked_but_the_next_is():
    state = deal(train("spare_own_double"), "12-5 5-5 1-1", "12-4 2-2", boneyard="0-0 1-0")
    state = play(state, "12-5@0 12-4@1 5-5@0 draw pass")
    assert (marked(state), marked(play(state, "draw pass"))) == ([], [1])


def test_going_out_takes_ten_off_but_winning_a_block_does_not():
    game = train("out_takes_ten_off", highest=6, hand_size=3)
    assert reasons(play(deal(game, "6-5", "1-1"), "6-5@0"))[-1] == (0, -10, "a bonus for going out")
    blocked = deal(game.with_rules(r.Reserve(28)), "2-1", "5-5")
    assert outcome(blocked) == ("blocked", (0,), (3, 10))


@pytest.mark.parametrize("keys", [["down_and_up"], ["down_and_up", "engine_set_aside"]])
def test_chicken_foot_can_go_down_and_up_again(keys):
    game = dk.variants.info("chicken_foot").build(*keys, highest=3, hand_size=2)
    engines = []
    for round in range(7):
        state = dk.new_game(game, 2, round=round, seed=1)
        while state.layout.root is None:
            state = dk.apply(state, dk.legal_moves(state)[0])
        engines.append(state.layout.root.high)
    assert (engines, r.Rounds(7) in game.rules) == ([3, 2, 1, 0, 1, 2, 3], True)


def test_chicken_foot_for_eight_and_more():
    assert dk.variants.info("chicken_foot").seats("more_seats", highest=12)[-1] == 13


def test_a_pass_penalty_is_taken_off_where_the_highest_total_wins():
    state = deal(BLOCK.with_rules(r.PassPenalty(2)), "6-6 6-1", rest(5))
    assert play(state, "6-6 pass").scores == (0, -2)


def test_a_seat_that_drew_before_passing_gives_no_bonus_for_the_opening():
    state = deal(DRAW.with_rules(r.OpeningPassBonus(25)), "6-6 6-1", "1-0", boneyard="2-0")
    assert play(state, "6-6 draw pass").scores == (0, 0)
