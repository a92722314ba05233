import itertools
import random

import pytest

import dominokit as dk
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.support import GAMES, deal, play, seat_counts

v = dk.variants
BOTS = [dk.ai.random_bot, dk.ai.greedy_bot, dk.ai.MonteCarloBot(samples=2)]
SENSIBLE = [dk.ai.greedy_bot, dk.ai.MonteCarloBot()]


def choice(bot, state, seed=1):
    return str(bot(dk.view(state, state.turn), random.Random(seed)))


@pytest.mark.parametrize(
    "game", [*map(v.get, GAMES), v.draw().with_rules(*HOUSE_RULES), Snake()], ids=lambda g: g.name
)
def test_bots_play_any_game_and_decide_by_the_view_and_the_rng_alone(game):
    state = dk.new_game(game, min(4, max(seat_counts(game))), seed=1)
    while state.result is None and state.ply < 40:
        bot, seen = BOTS[state.ply % 3], dk.view(state, state.turn)
        move = bot(seen, random.Random(state.ply))
        remote = dk.View.from_dict(seen.to_dict(), variant=game)
        assert bot(remote, random.Random(state.ply)) == move
        state = dk.apply(state, move)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_off_turn_says_whose_turn_it_is(bot):
    with pytest.raises(dk.DominoError, match="it is seat 0's turn"):
        bot(dk.view(deal(v.block(), "6-4", "3-2"), 1), random.Random())


def test_the_random_bot_makes_every_move():
    state = deal(v.block(), "6-4 1-1 2-0", "3-2")
    assert {choice(dk.ai.random_bot, state, seed) for seed in range(30)} == {"6-4", "1-1", "2-0"}


@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_takes_the_points_that_win_the_match(bot):
    state = deal(v.fives_and_threes(), "6-6 4-1 5-5", "3-2 1-1", scores=[60, 60])
    assert choice(bot, state) == "4-1"


@pytest.mark.parametrize("bot", SENSIBLE)
@pytest.mark.parametrize(("rules", "scores"), [((), True), ((dk.rules.PenaltyPips(),), False)])
def test_a_bot_avoids_points_where_they_are_penalties(bot, rules, scores):
    game = v.all_fives().with_rules(*rules, dk.rules.ScoreEnds(5), dk.rules.ScoreEnds(5))
    state = deal(game, "6-4 6-5", "3-2 1-1 2-0 3-3")
    assert (choice(bot, state) == "6-4") == scores


def test_the_monte_carlo_bot_uses_what_a_pass_has_shown():
    # Seat 1 has no 6 and no 4, so showing only those lets seat 0 play twice and go out.
    state = deal(v.block(), "6-4 6-1 4-4", "3-2 5-5 2-1 1-0")
    assert choice(dk.ai.MonteCarloBot(), play(state, "6-4 pass")) == "4-4@1"


def test_a_time_limit_stops_the_sampling(monkeypatch):
    seconds = itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: next(seconds))
    state = dk.new_game(v.block(), 2, seed=1)
    limited = choice(dk.ai.MonteCarloBot(samples=10**9, time_limit=2.5), state)
    assert (next(seconds), limited) == (4, choice(dk.ai.MonteCarloBot(samples=3), state))


@pytest.mark.parametrize(
    "options", [{"samples": 0}, {"samples": 1.5}, {"time_limit": 0}, {"time_limit": "1"}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(dk.SetupError, match=next(iter(options))):
        dk.ai.MonteCarloBot(**options)
