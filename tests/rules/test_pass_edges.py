"""The edges of the stock rules that give or take points for passes."""

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, play, rule

BLOCK = dk.variants.block()
RUN = BLOCK.with_rules(r.RunOfPasses(25))


def test_a_declined_extra_turn_is_no_part_of_a_run_of_passes():
    state = deal(RUN.with_rules(r.PlayAgainAfterDouble()), "6-6 6-1", "2-1", "3-1")
    assert play(state, "6-6 pass pass").scores == (0, 0, 0)
    assert play(state, "6-6 pass pass pass").scores == (25, 0, 0)


def test_an_extra_turn_that_another_seat_declines_is_no_part_of_a_run_of_passes():
    knock = rule(
        on_offer=lambda self, position: [] if position.optional else [dk.Call("knock")],
        after_call=lambda self, table, call: table.play_again(optional=True),
    )
    state = deal(RUN.with_rules(knock), "6-6 6-1", "6-2 2-1", "3-1")
    assert play(state, "6-6 knock pass pass").scores == (0, 0, 0)


def test_a_pass_on_a_seats_own_fresh_turn_is_no_part_of_a_run_of_passes():
    state = deal(RUN.with_rules(r.PlayAgainAfterScore(5)), "6-6 1-0", "2-1", "6-1 3-1")
    assert play(state, "6-6 pass pass").scores == (0, 0, 0)
