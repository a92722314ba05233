"""The playouts on masks against those by the rules, and the plan for a train."""

import functools
import inspect
import math
import random

import attrs
import pytest

import dominokit as dk
from dominokit._engine.internals import masks
from dominokit.ai._bots.line_playouts import LinePlayouts
from dominokit.ai._bots.move_trials import learn_race
from dominokit.ai._bots.playouts import Playouts, Preferences
from dominokit.ai._bots.train_plans import chain_from
from dominokit.ai._game_traits import (
    _COUNTING_PIPS,
    count_of_tricks,
    counts_only_pips,
    plays_as_stock,
)
from tests.support import GAMES, play, random_moves, rule, seat_counts

r, v = dk.rules, dk.variants


def subclass(*bases, **members):
    return attrs.frozen(type("Mine", bases, members))


def says(self, *args):
    return "Something."


def reworded(game):
    """The game with each rule swapped for a subclass that describes itself, and one such added."""
    rules = [
        subclass(type(each), describe=says)(**attrs.asdict(each, recurse=False))
        for each in game.rules
    ]
    return dk.RuleSet(game.name, [*rules, rule(describe=says, on_status=says)])


OWN_JOBS = rule(
    tile_set=lambda self: 5,
    deal=lambda self, players, highest: 4,
    next_leader=lambda self, position, result: 0,
)
WITH_OWN_RULES = [
    (reworded(v.block(partners=True)), 4),
    (reworded(v.draw().with_rules(r.DrawWhenStuck(2), r.LightestHandWins())), 3),
    (v.draw().with_rules(OWN_JOBS), 2),
]
TABLES = [
    *((game, seat_counts(game)[-1]) for game in map(v.get, GAMES) if counts_only_pips(game)),
    (v.block(), 2),
    (v.block(partners=True, target=20).with_rules(r.ScorePips(own="subtract_in_block")), 4),
    (v.block().with_rules(r.PenaltyPips(), r.FewestPipsWin(ties_share=True), r.Rounds(1)), 3),
    (v.block(partners=True).with_rules(r.LightestHandWins(leader_wins_ties=True)), 4),
    (v.block(highest=3, hand_size=3).with_rules(r.PointsPerRound(1), r.Anticlockwise()), 3),
    (v.draw(), 2),
    (v.draw(wild_blanks=True).with_rules(r.DrawWhenStuck(3), r.ScorePips(own="subtract")), 2),
    (v.draw(highest=9).with_rules(r.DrawUntilAble(), r.Reserve(2)), 3),
    (v.draw().with_rules(r.Matching(doubles_on=3), r.ScorePips(nearest=5, divide=True)), 3),
]


@pytest.mark.parametrize(
    ("game", "players"), TABLES + WITH_OWN_RULES, ids=lambda it: getattr(it, "name", it)
)
def test_a_playout_on_masks_ends_as_one_by_the_rules_does(game, players, monkeypatch):
    monkeypatch.setattr("dominokit.ai._bots.playouts._TILE_AHEAD", 0)
    monkeypatch.setattr("dominokit.ai._bots.line_playouts._ENDINGS_KEPT", 100)
    assert counts_only_pips(game)
    rng, compared = random.Random(1), 0
    while compared < 200:
        scores = [compared % 17] * players
        state = dk.new_game(game, players, seed=compared, scores=scores)
        while state.result is None:
            seen = dk.view(state, state.turn)
            if isinstance(seen.moves[0], dk.Play):
                race = learn_race(seen, math.inf, 2)
                short = LinePlayouts(seen, game, seen.moves, race)
                long = Playouts(seen, race, horizon=1000)
                stock = [1 << tile._index for tile in state.boneyard[: short.drawable]][::-1]
                preferences = Preferences(seen).draw(rng)
                for at, move in enumerate(seen.moves):
                    outcome = short.outcome(masks(state), stock, at, preferences)
                    assert outcome == long.outcome(state, move, preferences)
                    compared += 1
            state = dk.apply(state, rng.choice(seen.moves))


def test_those_games_have_every_rule_that_the_masks_stand_for():
    assert {type(each) for game, _ in TABLES for each in game.rules} >= _COUNTING_PIPS


@pytest.mark.parametrize("extra", [r.TileValue("0-0", 50), r.Star(3), r.DrawFreely()])
def test_any_other_rule_is_played_by_the_rules(extra):
    assert not counts_only_pips(v.draw().with_rules(extra))


class Mixin:
    __slots__ = ()

    def after_pass(self, table):
        table.score(1)


@pytest.mark.parametrize(
    "extra",
    [
        rule(on_hint=lambda self, position, move: 1.0),
        rule(after_pass=Mixin.after_pass),
        subclass(Mixin, r.Line)(),
        subclass(r.Line, Mixin)(),
        subclass(r.Matching, joins=lambda self, tile, half, end, highest: True)(),
    ],
)
def test_a_rule_that_can_affect_a_playout_gets_no_shortcut(extra):
    game = v.draw().with_rules(extra)
    assert not counts_only_pips(game)
    assert not plays_as_stock(game)


def test_a_subclass_that_overrides_a_private_helper_gets_no_shortcut():
    tried = 0
    for game in (v.draw(), v.texas_42()):
        for at, old in enumerate(game.rules):
            for name, helper in vars(type(old)).items():
                if name[0] == "_" and name[1] != "_" and inspect.isfunction(helper):
                    kind = subclass(type(old), **{name: functools.partialmethod(helper)})
                    new = kind(**attrs.asdict(old, recurse=False))
                    changed = dk.RuleSet("mine", [*game.rules[:at], new, *game.rules[at + 1 :]])
                    assert not counts_only_pips(changed)
                    assert count_of_tricks(changed) is None
                    tried += 1
    assert tried


def test_a_subclass_that_only_has_another_default_keeps_the_shortcut():
    kind = subclass(r.DrawWhenStuck, __annotations__={"count": int}, count=2)
    assert counts_only_pips(v.draw().with_rules(kind()))


def test_trick_rules_in_an_order_that_the_stock_ones_refuse_get_the_general_search():
    lax = subclass(r.Count, conflict=lambda self, rules: None)()
    rules = [each for each in v.texas_42().rules if type(each) is not r.Count]
    assert count_of_tricks(dk.RuleSet("mine", [*rules, lax])) is lax
    assert count_of_tricks(dk.RuleSet("mine", [lax, *rules])) is None


@pytest.mark.parametrize(("game", "players"), [(v.block(), 2), (v.draw(), 3), (v.all_fives(), 2)])
def test_describing_the_rules_does_not_change_the_advice(game, players):
    advice = []
    for each in (game, reworded(game)):
        state = dk.new_game(each, players, seed=2, leader=0)
        advice.append(dk.ai.evaluate(dk.view(state, state.turn), random.Random(1), samples=5))
    assert advice[0] == advice[1]


@pytest.mark.parametrize("seed", range(3))
def test_the_trick_search_solves_a_reworded_game_as_the_general_search_does(seed):
    quick = reworded(v.texas_42(scoring="points"))
    general = quick.with_rules(rule(after_pass=lambda self, table: None))
    assert count_of_tricks(quick) is not None
    assert count_of_tricks(general) is None
    values = []
    for game in (quick, general):
        state = play(dk.new_game(game, 4, seed=seed), "bid+30 pass pass pass trump+5")
        values.append(dict(dk.ai.solve(random_moves(state, 16, seed), every_move=True).values))
    assert values[0] == values[1]


@pytest.mark.parametrize("seed", range(10))
def test_a_planned_chain_joins_up_and_is_about_the_longest(seed):
    hand = dk.new_game(v.mexican_train(), 2, seed=seed).hands[0]
    end = max(hand).high
    best, chain, laid = dk.ai.longest_train(hand, end), chain_from(hand._mask, end), []
    while chain.first:
        (tile,) = (tile for tile in hand if 1 << tile._index == chain.first)
        assert chain.joins == end
        assert end in tile
        end, chain, laid = tile.pips - end, chain.rest, [*laid, tile]
    assert len(best.tiles) - 1 <= len(set(laid)) == len(laid)
