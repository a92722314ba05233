"""Advice and bots that play for the match."""

import itertools
import math
import random

import pytest

import dominokit as dk
from dominokit.ai._bots import match_chance
from dominokit.ai._bots.move_trials import learn_race
from own_variant import Snake
from tests.support import deal, play, rule

r, v = dk.rules, dk.variants


def race(game, players=2, **options):
    state = dk.new_game(game, players, seed=1, **options)
    return learn_race(dk.view(state, state.turn), math.inf, 20)._replace(own=0)


def advise(state, **options):
    return dk.ai.evaluate(dk.view(state, state.turn), random.Random(1), goal="match", **options)


def leading_by_40(self, at):
    return [seat for seat in (0, 1) if at.scores[seat] >= at.scores[1 - seat] + 40]


BY_40 = v.block().with_rules(rule(match_winners=leading_by_40))


@pytest.mark.parametrize(
    ("game", "players", "options", "lines", "rounds"),
    [
        (v.block(), 2, {}, (100, 100), math.inf),
        (v.texas_42(), 4, {"scores": [6, 5, 6, 5]}, (7, 7), math.inf),
        (v.fives_and_threes(), 2, {"scores": [10, 10]}, (61, 61), math.inf),
        (v.block().with_rules(r.PenaltyPips(), r.Target(70)), 3, {}, (70,) * 3, math.inf),
        (v.block().with_rules(r.Rounds(5)), 2, {"round": 1}, (math.inf,) * 2, 3),
        (BY_40, 2, {"scores": [90, 60]}, (100, 130), math.inf),
    ],
)
def test_the_rules_are_asked_when_the_match_ends(game, players, options, lines, rounds):
    found = race(game, players, **options)
    assert (found.lines, found.rounds) == (lines, min(rounds, match_chance._LONGEST))


def test_a_variant_from_scratch_is_asked_too():
    found = race(Snake())
    assert math.isfinite(found.lines[0]) or found.rounds < match_chance._LONGEST


@pytest.mark.parametrize(("scores", "exact"), [((6, 6), 0.5), ((6, 5), 0.75), ((3, 6), 1 / 16)])
def test_a_race_of_single_points_is_near_that_of_a_coin(scores, exact):
    found = race(v.block().with_rules(r.PointsPerRound(1), r.Target(7)))
    assert found.chance(scores, ()) == pytest.approx(exact, abs=0.05)


def test_a_penalty_lowers_the_chance_and_the_more_so_the_later_it_comes():
    game = v.block().with_rules(r.PenaltyPips(), r.Rounds(9))
    early, late = (race(game, 3, round=at).chance((20, 0, 0), ()) for at in (0, 7))
    assert late < early < 1 / 3


def test_the_sides_chances_add_up_to_one_and_a_shared_win_is_split():
    found = race(v.block(), 4)
    chances = [found._replace(own=seat).chance((10, 80, 200, 0), ()) for seat in range(4)]
    assert sum(chances) == pytest.approx(1)
    assert [found.chance((0,) * 4, won) for won in [(0,), (0, 2), (1,)]] == [1, 0.5, 0]


def at_match_point(hand):
    game = v.texas_42()
    rest = [str(tile) for tile in game.setup(4).tiles if str(tile) not in hand.split()]
    random.Random(1).shuffle(rest)
    hands = [hand, rest[:7], rest[7:14], rest[14:]]
    state = dk.new_game(game, 4, hands=hands, leader=1, scores=[6, 5, 6, 5])
    return play(state, "pass pass pass")


def test_at_match_point_the_bid_that_can_lose_the_match_is_not_advised():
    state = at_match_point("6-6 6-5 6-2 6-1 5-5 4-4 5-3")
    seen, made = dk.view(state, 0), play(state, "bid+30")
    assert str(dk.ai.evaluate(seen, random.Random(1), samples=50)[0].move) == "bid 84"
    assert str(advise(state, samples=50)[-1].move) == "bid 84"
    assert str(dk.ai.MonteCarloBot()(seen, random.Random(1))) != "bid 84"
    assert not dk.ai.review(made, 0, random.Random(1), samples=50, goal="match")[0].is_mistake


def test_a_move_that_wins_the_match_has_a_chance_of_one():
    state = deal(v.fives_and_threes(), "6-6 4-1 5-5", "3-2 1-1", scores=[60, 60])
    best = advise(state, samples=5)[0]
    assert (str(best.move), best.value, best.error) == ("4-1", 1, 0)


def test_between_rounds_the_chance_is_that_of_the_totals():
    (only,) = advise(play(deal(v.block(), "6-4", "6-6 5-5", scores=[0, 22]), "6-4"))
    assert (only.value, only.error) == (0.5, 0)


def test_advice_depends_on_neither_earlier_calls_nor_hidden_tiles():
    match_chance._lessons.clear()
    first = advise(deal(v.draw(), "6-4 1-1", "3-2 5-5"), samples=5)
    match_chance._lessons.clear()
    dk.ai.MonteCarloBot(samples=3)(dk.view(dk.new_game(v.draw(), 2, leader=0), 0), random.Random())
    assert advise(deal(v.draw(), "6-4 1-1", "0-0 6-1"), samples=5) == first


def test_learning_stops_at_half_the_time_limit_and_goes_on_at_the_next_call(monkeypatch):
    match_chance._lessons.clear()
    seen, seconds = dk.view(dk.new_game(v.block(), 2, leader=0), 0), itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: next(seconds))
    for learned in (3, 5):
        learn_race(seen, 5)
        assert len(match_chance._lessons[0].rounds) == learned


def test_rules_that_refuse_other_deals_still_get_advice():
    def only_small_hands(self, table):
        if len(table.hands[0]) > 2:
            raise dk.SetupError("this is a puzzle")

    state = deal(v.block().with_rules(rule(start_round=only_small_hands)), "6-4 1-1", "3-2 5-5")
    assert all(0 < each.value < 1 for each in advise(state, samples=5))


def test_an_unknown_goal_is_refused():
    with pytest.raises(dk.SetupError, match='goal must be "points" or "match"'):
        dk.ai.review(dk.new_game(v.block(), 2), 0, random.Random(), goal="round")
