"""Playing with a set that has copies of a tile."""

import itertools
import pickle
from collections import Counter

import pytest

import dominokit as dk
from tests.engine.secret_games import COPY_GAMES, SECRET_GAMES, Sets
from tests.engine.test_properties import every_tile
from tests.support import deal, legal, play, random_round, rule

TWO_SETS = dk.variants.block().with_rules(Sets())


def acting(act, *hands):
    """The state after seat 0 has opened with the 6-6, and a rule has acted on that."""
    first = rule(after_play=lambda self, table, play: play.arm is None and act(table) and None)
    return play(deal(TWO_SETS.with_rules(first), *hands), "6-6")


def test_two_copies_are_one_move_and_a_play_takes_one():
    state = deal(TWO_SETS, "6-4 6-4 1-1", "6-6 6-6 2-2")
    assert legal(state) == "1-1 6-4"
    state = play(state, "6-4 6-6 6-4@0")
    assert [str(hand) for hand in state.hands] == ["1-1", "2-2 6-6"]
    assert str(state.layout.tiles) == "6-4 6-4 6-6"


def test_each_copy_counts_at_the_end_of_the_round():
    game = TWO_SETS.with_rules(dk.rules.TileValue("0-0", 50))
    assert play(deal(game, "6-4", "5-5 5-5 0-0 0-0"), "6-4").scores == (120, 0)


@pytest.mark.parametrize("game", [*COPY_GAMES, *SECRET_GAMES], ids=lambda game: game.name)
@pytest.mark.parametrize("seed", range(2))
def test_every_copy_is_somewhere_and_is_saved(game, seed):
    states = random_round(game, 3, seed)
    for state in states:
        assert every_tile(state) == list(state.setup.tiles)
        for seat in (None, state.turn, 0):
            seen = dk.view(state, seat)
            assert dk.View.from_dict(seen.to_dict(), variant=game) == seen
    assert dk.loads(dk.dumps(state), variant=game) == state == pickle.loads(pickle.dumps(state))


def test_a_deal_gives_each_copy_the_same_chance():
    game = dk.variants.block(highest=1, hand_size=2).with_rules(Sets())
    dealt = Counter(dk.new_game(game, 2, seed=seed).hands[0] for seed in range(1500))
    ways = Counter(
        dk.Hand(pair, repeats=True) for pair in itertools.combinations(game.setup(2).tiles, 2)
    )
    assert sum((dealt[hand] - 100 * n) ** 2 / (100 * n) for hand, n in ways.items()) < 21


def test_a_verb_takes_the_copy_of_the_seat_on_turn_unless_told_whose():
    hands = "6-6 3-3 1-0", "6-1", "3-3 6-2"
    assert acting(lambda table: table.discard("3-3"), *hands).events[1].seat == 0
    state = acting(lambda table: table.give("3-3", 1, holder=2), *hands)
    assert [hand.count("3-3") for hand in state.hands] == [1, 1, 0]
    with pytest.raises(dk.RuleError, match="in seat 1's hand, and the 1-0 is not"):
        acting(lambda table: table.show("1-0", holder=1), *hands)


def test_showing_a_tile_again_shows_its_copy_and_the_shown_one_leaves_first():
    hands = "6-6 6-3 6-3 1-0", "2-2"
    thrice = acting(lambda table: [table.show("6-3") for _ in range(3)], *hands)
    assert (str(thrice.shown[0]), len(thrice.events)) == ("6-3 6-3", 3)
    once = play(acting(lambda table: table.show("6-3"), *hands), "pass 6-3@0")
    assert (str(once.shown[0]), str(once.hands[0])) == ("", "1-0 6-3")


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"hands": ["6-4 6-4 6-4", "1-1"]}, "6-4 is given 3 times, and the set has 2"),
        ({"hands": ["6-4", "6-4"], "boneyard": "6-4"}, "6-4 is given 3 times"),
    ],
)
def test_a_tile_cannot_be_given_more_often_than_the_set_has_it(options, problem):
    with pytest.raises(dk.SetupError, match=problem):
        dk.new_game(TWO_SETS, 2, **options)


def test_one_copy_of_the_engine_starts_on_the_table():
    game = dk.variants.mexican_train(highest=6).with_rules(Sets())
    assert deal(game, "6-6", "1-0").layout.root == dk.Tile(6, 6)
    with pytest.raises(dk.SetupError, match="one of which starts on the table"):
        deal(game, "6-6", "6-6")


def test_a_deal_that_the_copies_cannot_supply_is_refused():
    with pytest.raises(dk.SetupError, match="need 60 tiles, and double-6 has 56 in this game"):
        dk.new_game(TWO_SETS.with_rules(dk.rules.Deal(15)), 4)
