"""The rules in the examples and in the manual work with every tool."""

import doctest
import random
from pathlib import Path

import attrs
import pytest

import dominokit as dk
from house_rules import HOUSE_RULES, PARTNERSHIP_RULES
from own_variant import Snake

pytest.importorskip("pettingzoo")
pytestmark = pytest.mark.filterwarnings("error::dominokit.RuleWarning")
PAIRS = dk.variants.draw(partners=True, hand_size=5).with_rules(dk.rules.Rounds(2))
PAGES = sorted((Path(__file__).parents[2] / "docs" / "variants").glob("*.rst"))


def train(game, players):
    env, rng = dk.rl.env(game, players), random.Random(0)
    for seed in range(5):
        env.reset(seed=seed)
        for _ in env.agent_iter(300):
            seen, _, ended, cut, _ = env.last()
            env.step(None if ended or cut else rng.choice(seen["action_mask"].nonzero()[0]))
    return env


@pytest.mark.parametrize("own", [*HOUSE_RULES, *PARTNERSHIP_RULES], ids=str)
def test_a_house_rule_passes_the_checker_and_can_be_trained_on(own):
    dk.testing.check_variant(PAIRS.with_rules(own), 4, matches=1)
    assert len(train(PAIRS.with_rules(own), 4).possible_agents) == 4


def test_so_does_the_game_from_scratch():
    dk.testing.check_variant(Snake(), 2, matches=1)
    assert len(train(Snake(), 2).possible_agents) == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_game_that_a_page_plays_can_be_trained_on(page, monkeypatch):
    played, new_game = {}, dk.new_game

    def recorded(variant, players, **options):
        state = new_game(variant, players, **options)
        played[variant] = players
        return state

    monkeypatch.setattr(dk, "new_game", recorded)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    names = {"__name__": "__main__"}
    examples = doctest.DocTestParser().get_doctest(page.read_text("utf-8"), names, page.name, "", 0)
    assert not doctest.DocTestRunner(optionflags=flags).run(examples, clear_globs=False).failed
    for game, players in played.items():
        train(game, players)


@attrs.frozen
class Asking(dk.Rule):
    def after_play(self, table, play):
        table.ask([0], [dk.Call("bravo")])


@attrs.frozen
class Branching(dk.Rule):
    def after_play(self, table, play):
        if play.tile.is_double:
            table.add_arm(play.leaves)


@pytest.mark.parametrize(("own", "lack"), [(Asking, "on_list_calls"), (Branching, "on_count_arms")])
def test_the_checker_says_what_training_would_need(own, lack):
    with pytest.warns(dk.RuleWarning, match=f"not ready for dominokit.rl.*{lack}"):
        dk.testing.check_variant(PAIRS.with_rules(own()), 4, matches=1)
