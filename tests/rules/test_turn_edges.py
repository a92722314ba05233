"""The edges of the stock rules that say who moves, who draws and when a round ends."""

import attrs
import pytest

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


def test_the_others_draw_as_many_tiles_as_the_rule_says():
    game = dk.variants.draw().with_rules(r.OthersDraw(on=5, count=3))
    assert sizes(play(deal(game, "5-5 1-0", "2-1", "3-1"), "5-5")) == (1, 4, 4)


def test_a_star_that_opens_with_no_double_is_a_line():
    state = play(deal(BLOCK.with_rules(r.Star(4)), "6-4 1-0", "6-2"), "6-4")
    assert [arm.end for arm in state.layout.arms] == [6, 4]


def test_the_count_of_opening_passes_is_forgotten_with_the_opening_double():
    state = play(deal(BLOCK.with_rules(r.OpenWithAnyDouble()), "2-1", "2-2 3-0"), "pass")
    assert state.notes.get(r.OpeningPasses) == r.OpeningPasses(1)
    assert play(state, "2-2").notes.get(r.OpeningPasses) is None


def test_seats_draw_for_the_engine_even_in_a_game_with_no_draw():
    game = BLOCK.with_rules(r.OpenWithEngine(dealt=True))
    state = play(deal(game, "2-1", "3-1", boneyard="1-0 6-6"), "draw pass draw")
    assert (sizes(state), legal(state)) == ((2, 2), "6-6")


def test_the_highest_double_is_the_engine_again_after_the_double_blank():
    game = BLOCK.with_rules(r.OpenWithEngine(dealt=True))
    assert legal(deal(game, "6-6 0-0", "3-1", round=6)) == "0-0"
    assert legal(deal(game, "6-6 0-0", "3-1", round=7)) == "6-6"


def test_a_caster_may_pass_while_a_single_tile_is_left_to_draw():
    def casters_moves(reserve):
        game = dk.variants.draw().with_rules(r.Spell(on=2), r.Reserve(reserve))
        state = deal(game, "6-6 6-2 2-1 1-0", "6-5 0-0", boneyard="3-3 4-4")
        return legal(play(state, "6-6 6-5@0 6-2 draw pass"))

    assert casters_moves(reserve=20) == "2-1@1 pass"
    assert casters_moves(reserve=21) == "2-1@1"


def test_a_double_needs_no_cover_when_the_table_holds_its_number_and_nothing_else():
    game = dk.variants.block(highest=1, hand_size=1).with_rules(r.CoverDoubles())
    state = play(deal(game, "1-0 0-0", "1-1"), "1-0 1-1")
    assert state.notes.get(r.OpenDoubles) is None


def test_a_pass_before_the_opening_tile_is_not_a_first_turn():
    game = dk.variants.mexican_train().with_rules(r.OpenWithAnyDouble(), r.FirstTurnChain())
    state = play(deal(game, "5-1 1-0 3-2", "5-5 4-2"), "pass 5-5")
    assert legal(state) == "5-1@0"


def test_hand_sizes_may_come_as_a_list_and_be_as_small_as_one():
    assert r.Deal([2, 1]) == r.Deal((2, 1))
    assert sizes(dk.new_game(BLOCK.with_rules(r.Deal([2, 1])), 3)) == (1, 1, 1)


@pytest.mark.parametrize("count", [0, 32])
def test_hand_sizes_are_listed_for_at_most_every_number_of_seats(count):
    with pytest.raises(dk.SetupError, match="1 to 31 sizes"):
        r.Deal([1] * count)
