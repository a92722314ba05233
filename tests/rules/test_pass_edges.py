"""The edges of the stock rules that give or take points for passes."""

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play, rule

BLOCK = dk.variants.block()
RUN = BLOCK.with_rules(r.RunOfPasses(25))
# A house rule under which any seat can have an optional turn, and not only the last to play.
KNOCK = rule(
    on_offer=lambda self, position: [] if position.optional else [dk.Call("knock")],
    after_call=lambda self, table, call: table.play_again(optional=True),
)


def test_a_declined_extra_turn_is_no_part_of_a_run_of_passes():
    state = deal(RUN.with_rules(r.PlayAgainAfterDouble()), "6-6 6-1", "2-1", "3-1")
    assert play(state, "6-6 pass pass").scores == (0, 0, 0)
    assert play(state, "6-6 pass pass pass").scores == (25, 0, 0)


def test_an_extra_turn_that_another_seat_declines_is_no_part_of_a_run_of_passes():
    state = deal(RUN.with_rules(KNOCK), "6-6 6-1", "6-2 2-1", "3-1")
    assert play(state, "6-6 knock pass pass").scores == (0, 0, 0)


def test_a_pass_on_a_seats_own_fresh_turn_is_no_part_of_a_run_of_passes():
    state = deal(RUN.with_rules(r.PlayAgainAfterScore(5)), "6-6 1-0", "2-1", "6-1 3-1")
    assert play(state, "6-6 pass pass").scores == (0, 0, 0)


def test_a_run_of_passes_pays_once_however_long_the_seats_go_on_passing():
    game = dk.variants.draw().with_rules(r.RunOfPasses(25))
    state = deal(game, "6-6 1-0", "2-1", boneyard="2-0 3-0 4-0")
    assert play(state, "6-6 draw pass").scores == (25, 0)
    assert play(state, "6-6 draw pass draw pass draw pass").scores == (25, 0)


def test_a_declined_extra_turn_earns_the_opener_no_bonus():
    state = deal(BLOCK.with_rules(r.OpeningPassBonus(25), KNOCK), "6-6 6-1", "6-2 2-1")
    assert play(state, "6-6 knock pass").scores == (0, 0)


def test_a_declined_extra_turn_costs_no_penalty():
    game = BLOCK.with_rules(r.PlayAgainAfterDouble(), r.PassPenalty(10))
    assert play(deal(game, "6-6 6-1", "2-1"), "6-6 pass pass").scores == (0, -10)


def test_a_penalty_falls_on_exactly_every_so_many_passes():
    game = BLOCK.with_rules(r.PassPenalty(10, every=4))
    state, totals = deal(game, "6-6 6-5 5-4 4-3 3-2", "0-0"), []
    for move in ("6-6", "6-5@0", "5-4", "4-3"):
        state = play(state, f"{move} pass")
        totals.append(state.scores[1])
    assert totals == [0, 0, 0, -10]
