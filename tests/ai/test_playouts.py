"""The playouts on masks against those by the rules, and the plan for a train."""

import random

import pytest

import dominokit as dk
from dominokit._engine.internals import masks
from dominokit.ai._bots.line_playouts import LinePlayouts
from dominokit.ai._bots.playouts import Playouts, Tastes
from dominokit.ai._bots.train_plans import chain_from
from dominokit.ai._game_traits import _COUNTING_PIPS, counts_only_pips
from tests.support import GAMES, rule, seat_counts

r, v = dk.rules, dk.variants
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


@pytest.mark.parametrize(("game", "players"), TABLES, ids=lambda it: getattr(it, "name", it))
def test_a_playout_on_masks_ends_as_one_by_the_rules_does(game, players, monkeypatch):
    monkeypatch.setattr("dominokit.ai._bots.playouts._TILE_AHEAD", 0)
    monkeypatch.setattr("dominokit.ai._bots.line_playouts._ENDINGS_KEPT", 100)
    rng, compared = random.Random(1), 0
    while compared < 200:
        scores = [compared % 17] * players
        state = dk.new_game(game, players, seed=compared, scores=scores)
        while state.result is None:
            seen = dk.view(state, state.turn)
            if isinstance(seen.moves[0], dk.Play):
                short, long = LinePlayouts(seen, game, seen.moves), Playouts(seen, horizon=1000)
                stock = [1 << tile._index for tile in state.boneyard[: short.drawable]][::-1]
                tastes = Tastes(seen).draw(rng)
                for at, move in enumerate(seen.moves):
                    outcome = short.outcome(masks(state), stock, at, tastes)
                    assert outcome == long.outcome(state, move, tastes)
                    compared += 1
            state = dk.apply(state, rng.choice(seen.moves))


def test_those_games_have_every_rule_that_the_masks_stand_for():
    assert {type(each) for game, _ in TABLES for each in game.rules} == _COUNTING_PIPS


@pytest.mark.parametrize("extra", [rule(), r.TileValue("0-0", 50), r.Star(3), r.DrawFreely()])
def test_any_other_rule_is_played_by_the_rules(extra):
    assert not counts_only_pips(v.draw().with_rules(extra))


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
