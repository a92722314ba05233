"""The edges of the bonuses, and of the scores that reach from one round into another."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play, rule

BLOCK = dk.variants.block()


@pytest.mark.parametrize(("last", "points"), [("4-2", 51), ("4-3", 1)])
def test_a_bonus_for_any_tile_on_both_ends_needs_both_ends(last, points):
    game = BLOCK.with_rules(r.GoingOutBonus(50, tile="any", both_ends=True))
    state = play(deal(game, f"6-4 {last}", "6-2 1-0"), f"6-4 6-2 {last}@1")
    assert state.scores == (points, 0)


def test_a_bonus_for_any_tile_on_both_ends_takes_in_a_double():
    game = BLOCK.with_rules(r.GoingOutBonus(50, tile="any", both_ends=True))
    state = deal(game, "6-4 4-2 2-2", "6-1 2-1 1-0")
    assert play(state, "6-4 6-1 4-2 1-2@0 2-2@0").scores == (51, 0)


@pytest.mark.parametrize(("last", "points"), [("2-1", 26), ("3-1", 1)])
def test_only_arms_0_and_1_make_a_capicua(last, points):
    game = BLOCK.with_rules(r.Star(arms=3), r.Capicua(25))
    state = deal(game, f"6-6 6-2 {last}", "6-1 6-3 1-0")
    assert play(state, f"6-6 6-1@0 6-2@1 6-3@2 {last}@0").scores == (points, 0)


@pytest.mark.parametrize("tile", ["any", "double"])
def test_a_seat_with_an_empty_hand_that_wins_a_block_did_not_go_out(tile):
    game = BLOCK.with_rules(r.PlayAgainAfterScore(5), r.GoingOutBonus(50, tile=tile))
    state = play(deal(game, "6-6", "2-1"), "6-6")
    assert state.result == dk.Result("blocked", (0,), (3, 0))


@pytest.mark.parametrize(
    ("hands", "moves", "result"),
    [
        (("6-6 2-1", "5-4 6-1"), "6-6 6-1@0 2-1 discard+5-4", ((0,), (0, 9))),
        (("6-6 5-4", "6-1 1-1"), "6-6 6-1@0 discard+5-4 1-1", ((1,), (9, -50))),
        (("6-6 6-1", "5-4 1-1"), "6-6 discard+5-4 6-1@0 1-1", ((0,), (0, 9))),
        (("6-6 5-4", "6-1 2-0"), "6-6 6-1@0 discard+5-4 discard+2-0", ((1,), (9, 2))),
    ],
)
def test_with_discards_a_last_tile_earns_its_bonus_only_if_a_winner_plays_it(hands, moves, result):
    game = dk.variants.gaple(discard=True)
    game = game.with_rules(r.Seats(2, 2), r.GoingOutBonus(50, tile="double"))
    assert play(deal(game, *hands), moves).result == dk.Result("out", *result)


def test_one_double_among_other_tiles_doubles_a_loss():
    game = BLOCK.with_rules(r.LosersPay(double_held=True))
    assert play(deal(game, "6-5", "1-1 2-1"), "6-5").scores == (0, 10)


def test_a_bonus_from_a_tie_goes_to_the_winner_and_is_no_part_of_a_loss():
    game = BLOCK.with_rules(r.LosersPay(), r.TieBonus(7))
    state = play(deal(game, "6-6 3-0", "2-1"), "6-6 next")
    while state.result is None:
        state = dk.apply(state, dk.legal_moves(state)[0])
    (winner,) = state.result.winners
    assert (state.scores[winner], state.scores[1 - winner]) == (-7, state.hand_value(1 - winner))


def test_a_tie_is_no_wipe_although_the_next_round_opens_afresh():
    consolation = rule(after_round=lambda self, table, result: table.score(1, 1))
    state = deal(dk.variants.jamaican().with_rules(consolation), "6-6 3-0", "2-1")
    assert play(state, "6-6").result == dk.Result("blocked", (), (0, 1))
