"""The edges of the stock rules that say who moves, who draws and when a round ends."""

import attrs

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, sizes

BLOCK = dk.variants.block()
BOTH_GO_OUT = dk.variants.draw(partners=True).with_rules(r.WholeSideGoesOut())


@attrs.frozen
class OutOnADouble(dk.Rule):
    """A seat goes out as soon as it holds no double."""

    def goes_out(self, position):
        return not any(tile.is_double for tile in position.hands[position.turn])


def test_a_rule_for_going_out_is_asked_in_a_game_with_no_other_hook():
    state = deal(BLOCK.with_rules(OutOnADouble()), "6-4 1-1", "6-6 4-0 6-2")
    state = play(state, "6-4 6-6")
    assert state.result == dk.Result("out", (1,), (0, 2))


def test_a_seat_that_is_out_passes_and_does_not_draw():
    state = deal(BOTH_GO_OUT, "6-6", "6-5 1-0", "5-4 2-0", "4-3 6-1")
    state = play(state, "6-6 6-5@0 5-4 4-3")
    assert state.drawable
    assert (state.turn, legal(state)) == (0, "pass")


def test_a_seat_that_is_out_gets_no_tile_when_the_others_must_draw():
    game = BOTH_GO_OUT.with_rules(r.OthersDraw(on=5))
    state = play(deal(game, "6-6", "6-5 1-0", "5-4 2-0", "4-3 6-1"), "6-6 6-5@0")
    assert sizes(state) == (0, 1, 3, 3)
