"""Dominican, Quinientos, Brazilian, Jamaican and French. Play runs 0, 3, 2, 1."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play
from tests.variants.facts import next_deal, outcome, reasons

DOMINICAN, QUINIENTOS = dk.variants.dominican(), dk.variants.quinientos()
BRAZILIAN, JAMAICAN, FRENCH = dk.variants.brazilian(), dk.variants.jamaican(), dk.variants.french()

# Seat 0 opens, the others each play a tile, and seat 0 goes out. They keep 1-0, 2-0 and 3-0.
ENDINGS = {
    "plain": (("6-5 6-1", "3-2 1-0", "4-3 2-0", "5-4 3-0"), "6-5 5-4 4-3@1 3-2 6-1"),
    "split": (("6-5 6-2", "3-2 1-0", "4-3 2-0", "5-4 3-0"), "6-5 5-4 4-3@1 3-2 6-2@0"),
    "equal ends": (("6-5 6-1", "6-3 1-0", "4-3 2-0", "5-4 3-0"), "6-5 5-4 4-3@1 3-6@1 6-1@0"),
    "double": (("6-5 6-6", "3-2 1-0", "4-3 2-0", "5-4 3-0"), "6-5 5-4 4-3@1 3-2 6-6"),
    "double on both": (("6-5 6-6", "6-3 1-0", "4-3 2-0", "5-4 3-0"), "6-5 5-4 4-3@1 3-6@1 6-6@0"),
    "0-0": (("5-0 0-0", "3-2 1-0", "4-3 2-0", "5-4 3-0"), "5-0 5-4 4-3@0 3-2@0 0-0"),
}
# The 6-6 blocks at once, and seats 0 and 1 tie with 3 pips each.
TIED = "6-6 2-1", "3-0", "5-4", "5-5"


def ending(game, name, round=9):
    hands, moves = ENDINGS[name]
    return play(deal(game, *hands, round=round), moves)


@pytest.mark.parametrize(
    ("name", "dominican", "quinientos", "brazilian"),
    [
        ("plain", 6, 6, 1),
        ("split", 31, 106, 3),
        ("equal ends", 6, 106, 1),
        ("double", 6, 6, 2),
        ("double on both", 6, 6, 4),
        ("0-0", 6, 106, 2),
    ],
)
def test_what_each_way_of_going_out_scores(name, dominican, quinientos, brazilian):
    for game, points in (DOMINICAN, dominican), (QUINIENTOS, quinientos), (BRAZILIAN, brazilian):
        assert outcome(ending(game, name)) == ("out", (0, 2), (points, 0, points, 0))


def test_a_capicua_is_a_score_of_its_own_with_a_reason():
    assert reasons(ending(DOMINICAN, "split")) == [
        (0, 6, "6 pips were left in all the hands"),
        (0, 25, "a capicúa, as the 6-2 fitted both ends"),
    ]


@pytest.mark.parametrize(("tile", "salida"), [("6-6", 25), ("6-5", 50)])
def test_a_salida_pays_twice_for_a_mixed_tile_and_a_pase_corrido_can_follow(tile, salida):
    state = play(deal(DOMINICAN, f"{tile} 6-4 4-4", "1-0", "2-0", "3-0", round=1), f"{tile} pass")
    assert state.scores == (salida, 0, salida, 0)
    assert play(state, "pass").scores[0] == salida
    state = play(state, "pass pass")
    assert state.scores[0] == salida + 25
    assert play(state, "6-4@0 pass pass pass").scores[0] == salida + 50


def test_a_block_earns_no_bonus_and_a_tie_goes_to_the_leaders_side():
    assert outcome(play(deal(DOMINICAN, *TIED), "6-6")) == ("blocked", (0, 2), (25, 0, 25, 0))


def test_after_a_block_the_winner_with_the_fewest_pips_leads():
    state = play(deal(DOMINICAN, "6-6 5-5", "4-4", "5-4", "1-0"), "6-6")
    assert (state.result.winners, state.turn) == ((1, 3), 3)
    equals = play(deal(DOMINICAN, "6-6 5-5", "2-1", "5-4", "3-0"), "6-6")
    assert equals.turn == 3  # It comes before seat 1, anticlockwise from the leader.


def test_dominican_with_no_bonus():
    assert ending(dk.variants.dominican(bonus=0), "split").scores == (6, 0, 6, 0)


def test_dominican_house_rules():
    build = dk.variants.info("dominican").build
    assert ending(build("double_blank_out", bonus=30), "0-0").scores[0] == 36
    assert ending(build("capicua_on_equal_ends"), "equal ends").scores[0] == 31
    assert ending(build("capicua_on_equal_ends"), "double on both").scores[0] == 6


@pytest.mark.parametrize(("rival", "winners"), [("4-1", (0, 2)), ("4-0", (1, 3))])
def test_the_blocker_meets_only_the_next_hand_and_wins_a_tie(rival, winners):
    game = dk.variants.info("dominican").build("blocker_against_next")
    assert play(deal(game, "6-6 3-2", "0-0", "5-5", rival), "6-6").result.winners == winners


@pytest.mark.parametrize(("before", "after"), [(174, 199), (175, 175)])
def test_under_a_strict_target_only_the_end_of_a_round_can_reach_it(before, after):
    game = dk.variants.info("dominican").build("strict_target")
    state = deal(game, "6-6 6-4", "5-5", "5-4", "5-3", scores=[before, 0, before, 0])
    assert (state := play(state, "6-6 pass")).scores[0] == after
    assert play(state, "pass pass 6-4@0").winners == (0, 2)


def test_quinientos_pays_the_first_four_rounds_and_a_tie_uses_its_bonus_up():
    bonuses = [ending(QUINIENTOS, "plain", round).scores[0] - 6 for round in range(1, 5)]
    assert bonuses == [75, 50, 25, 0]
    tied = play(deal(QUINIENTOS, "6-6 2-1", "3-0", "4-1", "5-0"), "6-6")
    assert outcome(tied) == ("blocked", (), (0, 0, 0, 0))
    assert play(next_deal(tied, "1-0", "2-0", "3-0", "4-0"), "1-0").scores[0] == 9 + 75
    assert play(deal(QUINIENTOS, "6-6", "2-0", "3-0", "4-0"), "6-6").scores[0] == 9 + 100


@pytest.mark.parametrize(("game", "points"), [(BRAZILIAN, 3), (JAMAICAN, 2)])
def test_after_two_ties_the_highest_double_opens_and_the_win_is_worth_more(game, points):
    state = play(next_deal(play(deal(game, *TIED), "6-6"), *TIED), "6-6")
    state = next_deal(state, "1-0", "2-0", "6-6 5-4", "6-1")
    assert (state.turn, legal(state)) == (2, "6-6")
    state = play(state, "6-6 pass pass 6-1@0")
    assert (state.scores, list(state.notes)) == ((0, points, 0, points), [])
    assert legal(next_deal(state, "6-6", "2-0", "3-0", "4-0")).startswith("4-0")


def test_a_tie_is_still_carried_after_a_misdeal():
    tied = play(deal(BRAZILIAN, *TIED), "6-6")
    state = next_deal(tied, "0-0 1-1 2-2 3-3", "2-0", "3-0", "4-0")
    assert (len(state.hands[0]), state.round, state.notes.get(r.Carried)) == (7, 1, r.Carried(1))
    assert legal(state) == "6-6"


def test_a_cruzada_can_pay_six():
    game = dk.variants.info("brazilian").build("cruzada_six")
    assert (ending(game, "double on both").scores[0], ending(game, "double").scores[0]) == (6, 2)


def test_jamaican_for_three_leaves_out_the_double_blank():
    assert [dk.new_game(JAMAICAN, n).setup.left_out for n in (2, 3)] == [(), (dk.Tile(0, 0),)]


def test_a_wipe_comes_before_the_target_and_the_six_opens_again():
    state = play(deal(JAMAICAN, "1-0", "2-1", scores=[5, 1], round=6), "1-0")
    assert (state.scores, state.result.winners, state.winners) == ((0, 0), (0,), ())
    assert legal(next_deal(state, "1-0", "6-6 2-1")) == "6-6"
    assert play(deal(JAMAICAN, "1-0", "2-1", scores=[5, 0], round=5), "1-0").winners == (0,)


def test_lone_seats_are_wiped_only_when_all_have_a_point():
    hands = "1-0", "2-1", "3-1"
    assert play(deal(JAMAICAN, *hands, scores=[0, 3, 0], round=3), "1-0").scores == (1, 3, 0)
    assert play(deal(JAMAICAN, *hands, scores=[0, 3, 1], round=4), "1-0").scores == (0, 0, 0)


def test_a_wipe_uses_up_a_tie_and_any_bonus_of_a_later_rule():
    game = JAMAICAN.with_rules(r.GoingOutBonus(3))
    tied = play(deal(game, *TIED, scores=[0, 4, 0, 4]), "6-6")
    state = play(next_deal(tied, "6-6", "2-0", "3-0", "4-0"), "6-6")
    assert (state.scores, r.Carried in state.notes) == ((0, 0, 0, 0), False)


def test_no_wipes():
    game = dk.variants.info("jamaican").build("no_wipes")
    assert play(deal(game, "1-0", "2-1", scores=[5, 1], round=6), "1-0").winners == (0,)


def test_the_winner_may_hand_the_opening_to_its_partner_who_must_open():
    hands = "6-6", "2-0", "3-0 5-1", "4-0"
    state = deal(JAMAICAN, *hands, round=1)
    assert legal(state) == "6-6 partner"
    state = play(state, "partner")
    assert (state.leader, state.turn, legal(state)) == (2, 2, "3-0 5-1")
    assert legal(deal(JAMAICAN, *hands)) == "6-6"
    assert legal(deal(dk.variants.jamaican(partners=False), *hands, round=1)) == "6-6"
    assert legal(deal(JAMAICAN, *hands[:3], round=1)) == "6-6"


def french_cross(*hands):
    """The 0-0 and its four arms, which show 1, 2, 3 and 4. Seat 3 is on turn."""
    dealt = "0-0 4-0", "3-0", "2-0", "1-0"
    state = deal(FRENCH, *(f"{first} {more}" for first, more in zip(dealt, hands, strict=True)))
    return play(state, "0-0 0-1@0 0-2@1 0-3@2 0-4@3")


def test_in_french_an_arm_takes_other_tiles_only_once_its_double_is_down():
    state = french_cross("6-6", "6-5", "5-1 5-2", "1-1 2-1")
    assert legal(state) == "1-1@0"
    with pytest.raises(dk.IllegalMoveError, match="the 2-2 must be on the table"):
        play(state, "2-1@1")
    assert legal(play(state, "1-1@0")) == "1-5@0"


def test_french_losers_pay_double_for_a_double_held_and_again_for_a_double_out():
    state = play(french_cross("6-6 5-5", "6-5", "5-1", "1-1"), "1-1@0")
    assert outcome(state) == ("out", (3,), (88, 22, 12, 0))


def test_french_passes_cost_ten_for_a_run_and_ten_for_each_third():
    state = french_cross("6-6", "6-5", "5-5", "1-1 2-2 3-3 4-4")
    state = play(state, "1-1@0 pass pass pass 2-2@1 pass pass pass")
    assert state.scores == (20, 20, 20, 0)
    assert play(state, "3-3@2 pass").scores == (20, 20, 30, 0)
    assert play(state, "3-3@2 pass pass pass").scores == (40, 40, 40, 0)


def test_french_passes_before_the_opening_double_count_for_nothing():
    state = deal(FRENCH, "6-1", "2-2 3-3 2-1", "5-1", "4-1", round=1)
    state = play(state, "pass pass pass")
    assert (legal(state), state.leader, state.scores) == ("2-2 3-3", 0, (0, 0, 0, 0))


def test_after_a_french_tie_nobody_adds_and_the_double_blank_opens():
    state = play(deal(FRENCH, *TIED, round=1), "6-6")
    assert outcome(state) == ("blocked", (), (0, 0, 0, 0))
    assert legal(next_deal(state, "6-6", "0-0 1-1", "2-2", "3-3")) == "0-0"


def test_sides_that_tie_for_the_lowest_total_share_a_penalty_game():
    state = deal(FRENCH, "0-0", "2-1", "3-1", "4-1", scores=[26, 20, 95, 50])
    assert play(state, "0-0").winners == (0, 1)
