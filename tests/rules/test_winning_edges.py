"""The edges of who wins a round or the match, what it scores, and who leads next."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play

BLOCK, PAIRS = dk.variants.block(), dk.variants.block(partners=True)


def blocked_by_a_draw(*rules):
    """Seat 0 plays the last tile, and seat 1 draws the last. They hold 7, 4 and 2 pips."""
    game = dk.variants.draw().with_rules(r.Reserve(23), *rules)
    state = play(deal(game, "6-6 4-3", "2-1", "2-0", boneyard="1-0"), "6-6 draw")
    assert state.result.reason == "blocked"
    return state


def test_the_blocker_who_meets_the_next_seat_is_the_last_to_play_and_not_the_last_to_draw():
    assert blocked_by_a_draw(r.BlockerAgainstNext()).result.winners == (1,)


def test_the_blocker_who_leads_is_the_last_to_play_and_not_the_last_to_draw():
    assert blocked_by_a_draw(r.WinnerLeads(after_block="blocker")).turn == 0


def test_the_seat_after_the_last_to_play_leads_if_that_one_lost():
    assert blocked_by_a_draw(r.LastPlayerLeads()).turn == 1


@pytest.mark.parametrize("leader", range(3))
def test_a_tied_block_goes_to_the_first_seat_from_the_leader_on(leader):
    game = BLOCK.with_rules(r.LightestHandWins(leader_wins_ties=True))
    hands = ["6-6 4-0", "6-5 3-1", "2-2"]
    state = deal(game, *(hands[(seat - leader) % 3] for seat in range(3)), leader=leader)
    assert play(state, "6-6 6-5@0").result.winners == (leader,)


def test_the_seat_that_went_out_leads_although_its_partner_has_no_pips_either():
    game = PAIRS.with_rules(r.WinnerLeads(after_block="lightest"))
    state = play(deal(game, "6-6 0-0", "6-5 2-1", "5-4", "3-1"), "6-6 6-5@0 5-4")
    assert (state.result.reason, state.turn) == ("out", 2)


def test_the_seat_that_went_out_leads_when_its_side_did_not_lead_the_round():
    game = PAIRS.with_rules(r.WinnerLeads(after_block="lightest"))
    state = play(deal(game, "6-6 1-0", "6-5 0-0", "5-4 2-1", "4-3"), "6-6 6-5@0 5-4 4-3")
    assert (state.result.reason, state.turn) == ("out", 3)


def test_the_seat_that_went_out_leads_although_another_had_the_last_first_turn():
    rules = r.FirstTurnChain(), r.FinishFirstTurns(), r.WinnerLeads(after_block="lightest")
    state = deal(dk.variants.mexican_train().with_rules(*rules), "12-5", "12-4 1-1")
    state = play(state, "12-5 12-4 pass")
    assert (state.result.reason, state.turn) == ("out", 0)


@pytest.mark.parametrize(
    ("rule", "leader"),
    [
        (r.WinnerLeads(after_block="blocker"), 1),
        (r.LastPlayerLeads(), 0),
        (r.BlockerAgainstNext(), 1),
    ],
)
def test_a_round_that_is_blocked_before_any_play_still_has_a_next_leader(rule, leader):
    state = deal(BLOCK.with_rules(r.OpenWithEngine(), rule), "2-1", "5-4")
    assert (state.result.reason, state.turn) == ("blocked", leader)


def test_with_discards_the_partner_with_the_lighter_ones_leads_whoever_moved_last():
    game = dk.variants.gaple(partners=True, discard=True)
    state = deal(game, "6-6", "6-1", "5-4", "2-0")
    state = play(state, "6-6 6-1@0 discard+5-4 discard+2-0")
    assert (state.result.winners, state.turn) == ((1, 3), 1)


@pytest.mark.parametrize(
    ("hands", "winners"),
    [
        (("6-6 1-0 2-0", "5-5 5-4", "3-0 2-1", "5-3 4-4 4-3"), (0, 2)),
        (("6-6 1-0 2-0", "5-5 5-4", "3-0 2-1", "5-3"), (1, 3)),
        (("6-6 3-2", "4-3", "4-1", "1-0"), (1, 3)),
    ],
)
def test_partners_add_their_tiles_and_then_their_pips(hands, winners):
    state = deal(PAIRS.with_rules(r.FewestTilesWin()), *hands)
    assert play(state, "6-6").result.winners == winners


def test_the_pips_of_both_partners_are_taken_off_their_score():
    game = PAIRS.with_rules(r.ScorePips(own="subtract"))
    state = deal(game, "6-6 1-0", "5-5", "2-0", "5-4")
    assert play(state, "6-6").scores == (16, 0, 16, 0)


@pytest.mark.parametrize(("left", "points"), [("3-1", 5), ("3-2", 5), ("4-2", 10)])
def test_rounding_up_leaves_a_multiple_as_it_is(left, points):
    game = BLOCK.with_rules(r.ScorePips(nearest=5, round_up=True))
    assert play(deal(game, "6-6", left), "6-6").scores == (points, 0)


@pytest.mark.parametrize(("target", "winners"), [(10, (0, 1)), (11, ())])
def test_sides_that_tie_share_the_win_from_exactly_the_target_on(target, winners):
    game = BLOCK.with_rules(r.Target(50, two_seats=target, ties_share=True))
    assert play(deal(game, "6-6", "2-1", scores=[7, 10]), "6-6").winners == winners


def test_a_single_point_in_mid_round_cannot_reach_a_strict_target():
    game = dk.variants.five_up().with_rules(r.StrictTarget(61, two_seats=10))
    assert play(deal(game, "3-2 1-1", "3-3", scores=[9, 0]), "3-2").scores == (9, 0)


def test_a_strict_target_does_not_excuse_a_fine_above_it():
    game = BLOCK.with_rules(r.StrictTarget(10), r.PassPenalty(1))
    state = deal(game, "6-6 6-1", "2-1", scores=[20, 20])
    assert play(state, "6-6 pass").scores == (20, 19)
