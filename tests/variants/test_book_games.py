"""Sniff, Seven-Toed Pete, Cross, Maltese Cross and Tiddly-Wink."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, outcome, reasons

SNIFF = dk.variants.sniff()
PETE = dk.variants.seven_toed_pete().without(r.DrawUntilAble)  # A full deal leaves none to draw.
CROSS, MALTESE = dk.variants.cross(), dk.variants.maltese_cross()
TIDDLY = dk.variants.tiddly_wink()


def counts(hands, moves):
    """The count of the ends after each move of Sniff."""
    game = SNIFF.without(r.ScoreEnds).with_rules(r.ScoreEnds(1, empty_tips=True))
    state, found = deal(game, *hands), []
    for move in moves.split():
        state = play(state, move)
        found.append(reasons(state)[0][1])
    return found


def test_in_sniff_each_empty_tip_of_an_opening_spinner_counts():
    hands = "4-4 4-1 4-3 0-0", "6-4 4-2 1-0"
    assert counts(hands, "4-4 4-6@0 4-1@1 4-2@3 4-3@2") == [8, 14, 15, 13, 12]
    assert play(deal(SNIFF, *hands), "4-4 4-6@0 4-1@1").scores == (15, 0)


def test_in_sniff_the_tips_of_a_later_spinner_count_once_it_is_covered():
    hands = "6-3 3-1 6-6 0-0", "3-3 3-2 1-0"
    assert counts(hands, "6-3 3-3@1 3-1@1 3-2@2 6-6@0") == [9, 12, 13, 12, 18]


def test_pete_opens_with_a_double_or_a_score_and_the_lead_moves_on_from_the_leader():
    state = play(deal(PETE, "6-1", "6-4 1-1 6-2", "3-0", "2-0"), "pass")
    assert (legal(state), state.leader) == ("1-1 6-4", 0)
    state = play(state, "6-4 6-2@0 pass 2-0@0")
    assert (state.result.winners, state.turn) == ((3,), 1)


def test_a_double_or_a_score_gives_a_fresh_turn_that_is_not_optional():
    state = play(deal(PETE, "6-4 6-6 6-2 1-0", "4-3", "3-0", "2-0"), "6-4")
    assert (state.turn, state.scores[0], legal(state)) == (0, 2, "6-2@0 6-6@0")
    state = play(state, "6-6@0")
    assert (state.turn, play(state, "6-2@0").turn) == (0, 1)


def test_a_count_of_nothing_gives_no_fresh_turn():
    state = deal(PETE, "5-0 6-6", "5-1 6-5", "1-0 6-4", "2-0 6-3")
    state = play(state, "5-0 pass 5-1@0 1-0@0")
    assert (ends(state), state.turn) == ([0, 0], 3)


def test_a_seat_whose_last_tile_scores_is_not_out_but_can_win_a_block():
    state = play(deal(PETE, "6-4", "4-3 5-5", "1-1", "2-2"), "6-4")
    assert (state.result, state.turn, legal(state)) == (None, 0, "pass")
    assert outcome(play(state, "pass 4-3@1")) == ("blocked", (0,), (3, 0, 0, 0))


@pytest.mark.parametrize("game", [CROSS, MALTESE])
def test_a_deal_with_no_double_is_a_misdeal(game):
    assert sizes(deal(game, "6-5", "4-3")) == (7, 7)
    state = deal(game, "6-5", "1-1 4-3", round=3)
    assert (state.turn, legal(state)) == (1, "1-1")


def test_a_maltese_cross_takes_its_four_doubles_in_any_order_before_anything_else():
    hands = "6-6 6-2 6-4 2-2 4-4 5-0", "6-1 6-3 1-1 3-3 5-1 2-1"
    cross = "6-6 6-1@0 6-2@1 6-3@2 6-4@3"
    assert "1-5@0" in legal(play(deal(CROSS, *hands), cross))
    state = play(deal(MALTESE, *hands), cross)
    assert legal(state) == "1-1@0 3-3@2"
    state = play(state, "1-1@0 4-4@3")
    assert legal(state) == "3-3@2"
    assert legal(play(state, "3-3@2 2-2@1")) == "1-2@0 1-5@0 2-1@1"


def test_in_a_maltese_block_the_winners_own_pips_come_off():
    game = MALTESE.without(r.DrawWhenStuck)
    assert outcome(play(deal(game, "6-6 2-1", "5-4"), "6-6")) == ("blocked", (0,), (6, 0))


def test_with_no_double_tiddly_wink_turns_a_tile_up_and_the_leader_moves():
    state = deal(TIDDLY, "1-0", "2-0", "5-3", "4-0", "5-0", boneyard="5-2", leader=2)
    assert (state.layout.root, ends(state)) == (dk.Tile(5, 2), [5])
    assert (state.turn, legal(state)) == (2, "5-3@0")


def test_a_double_keeps_the_turn_even_with_no_play_left():
    others = "2-0", "6-3", "4-0", "5-0"
    assert legal(play(deal(TIDDLY, "6-6 6-1", *others), "6-6")) == "6-1@0 pass"
    state = play(deal(TIDDLY, "6-6 2-1", *others), "6-6")
    assert (state.turn, legal(state)) == (0, "pass")


def test_seats_that_tie_in_a_block_of_tiddly_wink_share_the_match():
    hands = "6-6 2-1", "3-0", "5-4", "5-5", "4-4"
    state = play(deal(TIDDLY, *hands), "6-6")
    assert (state.scores, state.winners) == ((1, 1, 0, 0, 0), (0, 1))
    assert play(deal(dk.variants.tiddly_wink(target=2), *hands), "6-6").winners == ()
