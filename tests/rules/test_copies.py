"""The rules for sets with copies, and how the other stock rules meet a second copy of a tile."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play
from tests.variants.facts import ends, outcome

v = dk.variants


def twice(game, *rules):
    return game.with_rules(r.Copies(2), *rules)


def test_copies_of_some_tiles_and_leaving_all_copies_out_in_either_order():
    rules = r.LeaveOut("6-6"), r.Copies(2), r.Copies(4, of="0-0 6-6")
    for order in rules, (*rules[1:], rules[0]):
        tiles = v.block().with_rules(*order).setup(2).tiles
        assert [len(tiles), *map(tiles.count, ("0-0", "6-6", "2-1"))] == [56, 4, 0, 2]
    assert len(twice(v.block(), r.Copies(3)).setup(2).tiles) == 84


def test_the_chinese_set_and_its_replacement():
    game = v.block().with_rules(r.ChineseSet())
    assert (game.setup(2).tiles.pips, game.setup(2).chinese_pips) == (227, True)
    assert game.with_rules(r.TileSet(6)) == v.block()


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: r.Copies(5), "count must be a whole number from 1 to 4"),
        (lambda: r.Copies(2, of=""), "must name at least one tile"),
        (lambda: v.block().with_rules(r.Copies(2, of="7-1")), "double-6 has no 7-1"),
        (lambda: v.jie_long().with_rules(r.Copies(2, of="6-6 3-0")), "Chinese set has no 3-0"),
        (lambda: v.jie_long().with_rules(r.TileValue("0-0", 9)), "Chinese set has no 0-0"),
        (lambda: v.chicken_foot(highest=6).with_rules(r.ChineseSet()), "0-0 is left out"),
    ],
)
def test_a_bad_set_is_refused(make, error):
    with pytest.raises(dk.SetupError, match=error):
        make()


def test_a_capped_deal_and_the_description_count_the_copies():
    game = twice(v.block(), r.Deal(12, capped=True))
    assert [game.setup(players).hand_size for players in (2, 4, 8)] == [12, 11, 5]
    assert "28" not in game.describe()
    assert "for 2 to 8 seats" in twice(v.block()).describe()


@pytest.mark.parametrize("opening", [r.OpenWithHighestDouble(), r.OpenWithEngine(dealt=True)])
def test_an_opening_tile_that_is_held_twice_goes_to_the_first_from_the_leader(opening):
    game, hands = twice(v.block(), opening), ("6-6", "2-1", "6-6", "3-1")
    assert [deal(game, *hands, leader=seat).turn for seat in range(4)] == [0, 2, 2, 0]


def test_a_double_needs_a_cover_while_any_copy_of_its_number_is_unplayed():
    game = v.block(highest=1, hand_size=1).with_rules(r.CoverDoubles(), r.Copies(2, of="1-0"))
    state = play(deal(game, "1-0 1-0", "0-0 1-1"), "1-0 0-0@1")
    assert state.notes.get(r.OpenDoubles).arms == (1,)


@pytest.mark.parametrize("spinner", [r.Spinner(), r.Spinner(first_covered=True)])
def test_a_copy_of_the_spinner_does_not_branch(spinner):
    state = deal(twice(v.block(), spinner), "5-5 5-2 5-3 1-1", "5-5 5-4 6-6")
    state = play(state, "5-5 5-5@0 5-2@1")
    assert ends(state) == [5, 2, 5, 5]
    assert ends(play(state, "5-4@0")) == [4, 2, 5, 5]


def test_the_spinner_is_the_copy_that_was_played_first():
    game = twice(v.block(), r.Spinner(), r.ScoreEnds(1, empty_tips=True))
    state = deal(game, "5-1 1-5 5-4 5-3 0-0", "6-5 5-5 5-5 6-6", leader=0)
    state = play(state, "5-1 5-5@0 1-5@1 5-5@1 5-4@1")
    assert (ends(state), state.events[1].points) == ([5, 4], 14)
    state = play(state, "5-6@0")
    assert (ends(state), state.events[1].points) == ([6, 4, 5, 5], 20)


def test_an_arm_waits_for_the_second_copy_of_its_double():
    game = twice(v.block(), r.StartAllArms(then_doubles=True))
    state = play(deal(game, "6-6 6-2 2-2 2-1", "6-2 2-2 2-3"), "6-6 6-2@0 6-2@1 2-2@0")
    assert legal(state) == "2-2@1"


def test_one_copy_of_a_double_opens_its_number():
    state = play(deal(twice(v.block(), r.DoubleFirst()), "6-6 1-1", "6-2 6-6"), "6-6")
    assert legal(state) == "6-2@0 6-2@1 6-6@0 6-6@1"


def test_each_copy_counts_in_a_misdeal_a_value_and_a_discard():
    game = twice(v.block(), r.Misdeal(doubles=4))
    assert len(deal(game, "6-6 6-6 5-5", "2-1").hands[0]) == 3
    assert len(deal(game, "6-6 6-6 5-5 5-5", "2-1").hands[0]) == 7  # It was dealt again.
    game = twice(v.block(), r.TileValue("0-0", 50))
    assert play(deal(game, "6-6", "0-0 0-0"), "6-6").scores == (100, 0)
    state = play(deal(twice(v.block(), r.PlayOrDiscard()), "6-6 6-6", "2-1 2-1"), "6-6")
    assert legal(state) == "discard 2-1"
    assert outcome(play(state, "discard+2-1 6-6@0 discard+2-1")) == ("out", (0,), (0, 6))


def test_every_double_and_every_copy_is_counted_among_the_arms():
    game = twice(v.five_up())
    assert game.on_count_arms(game.setup(2)) == 2 + 2 * 14


@pytest.mark.parametrize("name", ["sniff", "telephone", "chicken_foot", "mexican_train", "moon"])
def test_a_game_with_two_sets_passes_every_check(name):
    options = {"highest": 4, "hand_size": 5} if name in ("chicken_foot", "mexican_train") else {}
    dk.testing.check_variant(twice(v.get(name, **options), r.Rounds(2)), 3, matches=1, seed=0)
