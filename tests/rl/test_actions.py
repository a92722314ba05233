"""Action numbers, the bounds that they rest on, and policies as bots."""

import pickle
import random

import attrs
import numpy as np
import pytest

import dominokit as dk
from own_variant import Snake
from tests.records.own_rules import OWN_GAMES, STOCK_GAMES, Sidings
from tests.rl.playing import steps, table_for
from tests.rl.test_environment import assert_agrees_with_its_encoding, assert_conforms
from tests.rl.test_environment import pytestmark as pytestmark
from tests.support import GAMES, deal, play, seat_counts

BLOCK = dk.variants.block()
ENCODING = dk.rl.Encoding(BLOCK, 2)


@pytest.mark.parametrize("name", GAMES)
def test_numbers_and_moves_map_one_to_one(name):
    encoding = dk.rl.Encoding(*table_for(name))
    actions = list(range(encoding.action_count))
    assert [encoding.action(encoding.move(action)) for action in actions] == actions


def test_the_order_of_the_actions():
    moves = [str(ENCODING.move(action)) for action in (0, 1, 27, 28, 29, 35, 77, 126, 127, 128)]
    assert " ".join(moves) == "0-0 1-0 6-6 0-0@0 0-1@0 1-0@0 0-0@1 draw pass next"


@pytest.mark.parametrize(
    "move",
    [
        *("6-4", None, [], dk.Pass, dk.Call("bid", 3)),
        *(dk.Play(dk.Tile(7, 1), arm, 1) for arm in (None, 0)),
        *(dk.Play(dk.Tile(6, 4), arm, 4) for arm in (-1, 2, "0", 0.5)),
        *(dk.Play(dk.Tile(6, 4), arm, half) for arm, half in [(0, 5), (None, 6), (0, None)]),
    ],
)
def test_what_is_no_move_of_the_game_has_no_number(move):
    with pytest.raises(dk.DominoError, match="is not a move of this game"):
        ENCODING.action(move)


@pytest.mark.parametrize("name", STOCK_GAMES)
def test_the_bounds_of_stock_rules_add_up(name):
    assert_agrees_with_its_encoding(dk.rl.env(STOCK_GAMES[name], 3), 1, 200, every=5)


def with_each_house_rule():
    """Each house rule of the menus, on the first game that has it."""
    infos = [dk.variants.info(name) for name in reversed(GAMES)]
    return {rule.key: info for info in infos for rule in info.house_rules}


@pytest.mark.parametrize("key", HOUSE_RULES := with_each_house_rule())
def test_house_rules_declare_what_they_add(key):
    game = HOUSE_RULES[key].build(key)
    assert_agrees_with_its_encoding(dk.rl.env(game, seat_counts(game)[0]), 1, 60, every=10)


@attrs.frozen
class DeclaredSidings(Sidings):
    def on_count_arms(self, setup):
        return setup.highest + 1


@attrs.frozen
class OneWay(dk.Rule):
    def start_arms(self, table, root):
        table.add_arm(root.low)


@attrs.frozen
class BlanksPay(dk.Rule):
    def play_points(self, position, play):
        return 0 in play.tile


@pytest.mark.parametrize(
    ("game", "declared"),
    [
        (dk.variants.draw().with_rules(DeclaredSidings()), {}),
        (dk.variants.draw().with_rules(Sidings()), {"arms": 9}),
        (dk.variants.draw().with_rules(dk.rules.Skip(on=0)), {}),
        (OWN_GAMES["subclassed_foot"], {}),
        (OWN_GAMES["wrapper"], {}),
        (Snake(), {"arms": 1}),
    ],
)
def test_games_of_a_users_own(game, declared):
    assert_conforms(lambda: dk.rl.env(game, 2, **declared), cycles=20)
    assert_agrees_with_its_encoding(dk.rl.env(game, 2, **declared), 1, 60)


class Undeclared:
    """A variant from scratch, with only the members that every variant has."""

    def __init__(self, inner):
        self.inner = inner

    def __getattr__(self, name):
        if name.startswith("on_"):
            raise AttributeError(name)
        return getattr(self.inner, name)


@pytest.mark.parametrize(
    ("game", "name"),
    [
        (Undeclared(BLOCK), "Undeclared"),
        (dk.variants.all_fives().with_rules(OneWay(), BlanksPay()), "OneWay"),
    ],
)
def test_first_arms_that_are_not_declared_are_refused_at_once(game, name):
    with pytest.raises(dk.SetupError, match=rf"Give {name} a method on_count_arms.* as arms="):
        dk.rl.env(game, 2)


def test_later_arms_that_are_not_declared_are_refused_when_they_appear():
    state = play(deal(BLOCK.with_rules(Sidings()), "6-4 4-1", "4-4 4-2"), "6-4 4-4@1")
    encoding = dk.rl.Encoding(state.variant, 2)
    for method in (encoding.observe, encoding.mask):
        with pytest.raises(dk.SetupError, match="Give Sidings a method on_count_arms"):
            method(dk.view(state, 0))
    with pytest.raises(dk.SetupError, match="Give Sidings a method on_count_arms"):
        list(steps(dk.rl.env(state.variant, 4), 1))


@pytest.mark.parametrize(
    "declared",
    [{"arms": -1}, {"arms": 257}, {"calls": ["bid"]}, {"calls": 3}, {"notes": [int]}, {"notes": 1}],
)
def test_a_bad_declaration_is_named(declared):
    with pytest.raises(dk.SetupError, match=f"^{min(declared)} must") as caught:
        dk.rl.Encoding(BLOCK, 2, **declared)
    assert caught.value.option == min(declared)


def any_action(observation, mask, rng):
    return rng.choice(mask.nonzero()[0])


def test_a_policy_plays_whole_matches_and_pickles():
    bot = pickle.loads(pickle.dumps(ENCODING.bot(any_action)))
    report = dk.ai.simulate(BLOCK, [bot, bot], games=2, seed=1)
    assert report.rounds > report.games


def test_a_policy_gets_the_observation_and_the_mask_and_is_not_asked_to_deal():
    def policy(observation, mask, rng):
        asked.append((observation, mask))
        return mask.argmax()

    asked, state = [], deal(BLOCK, "6-6", "3-2")
    bot, seen = ENCODING.bot(policy), dk.view(state, 0)
    assert str(bot(seen, random.Random())) == "6-6"
    assert bot(dk.view(play(state, "6-6"), 0), random.Random()) == dk.NextRound()
    [(observation, mask)] = asked
    assert np.array_equal(observation, ENCODING.observe(seen))
    assert np.array_equal(mask, ENCODING.mask(seen))


@pytest.mark.parametrize(
    ("action", "words"), [(0, r"action 0 \(0-0\), which is 0 in its mask"), (None, "an action")]
)
def test_a_policys_bad_choice_is_explained(action, words):
    with pytest.raises(dk.DominoError, match=words):
        ENCODING.bot(lambda *_: action)(dk.view(deal(BLOCK, "6-6", "3-2"), 0), random.Random())


def test_a_policy_must_be_a_function():
    with pytest.raises(dk.SetupError, match="policy must be a function"):
        ENCODING.bot([0.5, 0.5])
