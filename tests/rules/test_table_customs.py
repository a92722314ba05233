"""Teams, deals by seats, rounding down, listed suits, and house rules that players ask for."""

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, seat_counts
from tests.variants.facts import next_deal, outcome

v = dk.variants
KEY_TILE_HANDS = (
    *("0-0 1-1 3-0 4-0 4-3 5-4 6-2", "2-0 2-1 2-2 3-3 4-2 5-1 6-4"),
    *("1-0 4-1 5-0 5-3 5-5 6-1 6-3", "3-1 3-2 4-4 5-2 6-0 6-5 6-6"),
)
KEY_TILE_MOVES = """6-6 6-3@0 6-4@1 3-0@0 0-6@0 6-1@0 1-5@0 5-4@0 4-4@0 4-1@0 1-2@0 4-0@1 2-5@0
5-0@0 0-2@0 2-6@0 6-5@0 5-3@0 3-3@0 3-4@0 pass 0-1@1 4-2@0 1-1@1 2-3@0 pass pass pass 3-1@0"""


def test_teams_are_seated_in_turn_and_need_equal_sides():
    game = v.block(highest=9, hand_size=5).with_rules(r.Teams(3))
    assert (seat_counts(game), game.setup(6).sides) == ([3, 6], ((0, 3), (1, 4), (2, 5)))
    assert r.Partners() not in v.block(partners=True).with_rules(r.Teams(2)).rules


def test_a_deal_by_seats_takes_no_other_number_and_can_be_saved():
    game = v.block(highest=9, hand_size={5: 8, 4: 9})
    assert {n: game.setup(n).hand_size for n in seat_counts(game)} == {4: 9, 5: 8}
    assert dk.RuleSet.from_data("block", game.to_data()) == game
    assert attrs.evolve(r.Deal({5: 8, 4: 9})) == r.Deal({4: 9, 5: 8})
    with pytest.raises(dk.SetupError, match="the deal is for 4 or 5 seats, not 3"):
        game.setup(3)


@pytest.mark.parametrize(("divide", "points"), [(False, 5), (True, 1)])
def test_rounding_down(divide, points):
    game = v.block().with_rules(r.ScorePips(nearest=5, round_down=True, divide=divide))
    assert play(deal(game, "6-6", "5-4"), "6-6").scores == (points, 0)
    assert "rounded down" in game.describe()


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: r.Deal({}), "must list 1 to 31 sizes"),
        (lambda: r.Deal({0: 7}), "number of seats must be a whole number"),
        (lambda: r.Deal({4: "7"}), "hand_size must be a whole number"),
        (lambda: r.ScorePips(round_up=True, round_down=True), "not both"),
        (lambda: r.Suits("6-6 6-5"), "suits must be a list"),
        (lambda: r.Suits(["6-6 6-5=6-6"]), "twice"),
        (lambda: r.Suits([""]), "a suit must be text"),
        (lambda: r.Suits(["6-6=", "x"]), "a suit"),
        (lambda: v.block().with_rules(r.Suits(["6-6"])), "needs Tricks"),
        (lambda: v.moon().with_rules(r.Suits(["7-7"])), "double-6 has no 7-7"),
        (lambda: r.BeatOrDiscard(families=["6-6"]), "2 to 8 different tiles"),
        (lambda: r.BeatOrDiscard(supreme="6-6 5-5 4-4"), "must be a pair"),
        (lambda: v.block().with_rules(r.Wipe(one_all=1)), "needs TieBonus"),
        (lambda: v.bergen().with_rules(r.PartnersExchange()), "could give its tile away"),
        (lambda: dk.new_game(v.block().with_rules(r.PartnersExchange()), 4), "needs a partner"),
    ],
)
def test_bad_parameters_are_refused(make, error):
    with pytest.raises(dk.SetupError, match=error):
        make()


def test_a_key_tile_scores_two_and_a_split_with_another_tile_unplayed_does_not():
    game = v.info("jamaican").build("key_tile")
    assert play(deal(game, *KEY_TILE_HANDS), KEY_TILE_MOVES).scores == (0, 2, 0, 2)
    state = play(deal(game, "6-4 4-2", "6-2 1-0", round=1), "6-4 6-2 4-2@1")
    assert state.scores == (1, 0)


def test_a_key_tile_is_scored_before_the_wipe_and_does_not_add_to_a_ties_two():
    game = v.info("jamaican").build("key_tile", "one_all_play_two")
    state = play(deal(game, *KEY_TILE_HANDS, scores=[1, 0, 1, 0]), KEY_TILE_MOVES)
    assert (state.scores, r.Carried in state.notes) == ((0, 0, 0, 0), False)
    state = play(deal(game, "6-1", "2-2", "5-3", "4-0", scores=[0, 1, 0, 1], round=1), "6-1")
    assert play(next_deal(state, *KEY_TILE_HANDS), KEY_TILE_MOVES).scores == (0, 2, 0, 2)


@pytest.mark.parametrize(("theirs", "points"), [(1, 2), (2, 1)])
def test_a_wipe_from_one_all_makes_the_next_round_score_two(theirs, points):
    game = v.info("jamaican").build("one_all_play_two")
    state = play(deal(game, "6-1", "2-2", scores=[0, theirs], round=1), "6-1")
    assert play(next_deal(state, "6-6", "2-2"), "6-6").scores == (points, 0)


def test_the_double_for_the_other_end_may_follow_a_double():
    game = v.info("kozel").build("two_doubles")
    state = play(deal(game, "2-1 6-0", "2-2 1-1 6-1", round=1), "2-1 2-2")
    assert (state.turn, legal(state)) == (1, "1-1@1 pass")
    assert play(state, "1-1").turn == play(state, "pass").turn == 0
    assert play(deal(game, "2-1 6-0", "2-2 3-3 6-1", round=1), "2-1 2-2").turn == 0


@pytest.mark.parametrize(("held", "winners"), [("2-1", (1, 3)), ("2-0", (0, 2))])
def test_the_blocker_loses_only_a_tie(held, winners):
    game = v.info("brazilian").build("blocker_loses_tie")
    state = play(deal(game, f"6-6 {held}", "3-0", "5-4", "5-3"), "6-6")
    assert outcome(state)[:2] == ("blocked", winners)


@pytest.mark.parametrize(("key", "taker"), [("nello_doubles_high", 1), ("nello_doubles_low", 3)])
def test_in_nello_a_double_may_belong_to_its_number(key, taker):
    state = deal(v.info("texas_42").build(key), "5-1 1-0", "5-5 3-2", "6-6 6-5", "5-4 4-4")
    state = play(state, "bid+42 pass pass pass trump+nello 5-1")
    assert legal(state) == "5-5"
    assert play(state, "5-5 5-4").turn == taker


def test_partners_choose_before_anybody_receives():
    state = deal(
        v.info("block").build("partners_exchange"), "6-6 1-0", "5-5", "4-4", "3-3", leader=1
    )
    state = play(state, "give+5-5 give+4-4")
    assert (state.turn, legal(state)) == (3, "give 3-3")
    state = play(state, "give+3-3 give+6-6")
    assert ([str(hand) for hand in state.hands], state.turn) == (
        ["1-0 4-4", "3-3", "6-6", "5-5"],
        1,
    )


@pytest.mark.parametrize(
    ("hands", "trump", "follows", "taker"),
    [
        (("6-3 1-1", "5-4 6-6", "2-1 5-5", "4-4 3-3"), "none", "5-4", 0),
        (("2-1 1-1", "5-4 6-6", "6-3 5-5", "4-4 3-3"), "none", "5-4", 1),
        (("2-1 1-1", "5-4 6-6", "6-3 5-5", "4-4 3-3"), "4", "5-4 6-6", 3),
        (("1-0 1-1", "5-4 6-6", "6-3 5-5", "4-4 3-3"), "none", "5-4 6-6", 0),
    ],
)
def test_listed_suits_decide_following_and_taking(hands, trump, follows, taker):
    game = v.texas_42().with_rules(r.Suits(["6-6 1-1 4-4 5-5 3-3", "6-3=5-4 2-1"]))
    lead, *others = [hand.split()[0] for hand in hands]
    state = play(deal(game, *hands), f"bid+30 pass pass pass trump+{trump} {lead}")
    assert legal(state) == follows
    assert play(state, " ".join(others)).piles[taker]
