import itertools
import math
import random
import statistics

import pytest

import dominokit as dk
from dominokit.ai._bots.weighted_deals import Guesses
from tests.engine.every_verb import BAZAAR, WHIST
from tests.support import deal, play, random_moves, random_round, rule

r, v = dk.rules, dk.variants


def evaluate(state, seed=1, **options):
    return dk.ai.evaluate(dk.view(state, state.turn), random.Random(seed), **options)


def test_every_legal_move_is_listed_best_first():
    state = dk.new_game(v.block(partners=True), 4, seed=3)
    advice = evaluate(state, samples=40)
    assert {each.move for each in advice} == set(dk.legal_moves(state))
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
    assert advice[0].is_close
    assert advice == evaluate(state, samples=40) != evaluate(state, seed=2, samples=40)


@pytest.mark.parametrize(
    "rules", [(), (r.PenaltyPips(),), (rule(after_pass=lambda self, table: None),)]
)
def test_with_nothing_hidden_and_no_choice_to_come_the_values_are_exact(rules):
    game = v.block(highest=2, hand_size=3).with_rules(*rules)
    state = play(deal(game, "2-2 2-1 2-0", "1-1 1-0 0-0", scores=[30, 0]), "2-2 pass")
    exact, move = dict(dk.ai.solve(state, every_move=True).values), dk.parse_move(state, "2-1@0")
    (found,) = (each for each in evaluate(state, samples=9) if each.move == move)
    assert (found.value, found.error) == (exact[move], 0) == (1, 0)


def test_about_95_in_100_intervals_hold_the_long_run_value():
    held = []
    for game, players, plies in [(v.block(partners=True), 4, 10), (v.draw(), 2, 6)]:
        states = random_round(game, players, 5)[plies:]
        state = next(each for each in states if len(dk.legal_moves(each)) > 1)
        runs = [evaluate(state, seed, samples=30) for seed in range(100)]
        for move in dk.legal_moves(state):
            found = [each for run in runs for each in run if each.move == move]
            long_run = statistics.mean(each.value for each in found)
            held += [abs(each.value - long_run) <= 1.96 * each.error for each in found]
    assert 0.91 < statistics.mean(held) < 0.98


def test_moves_are_compared_on_the_same_deals():
    game = v.muggins().with_rules(r.ClaimScores(most=15, step=5))
    right, *wrong = evaluate(play(deal(game, "5-5 1-0 2-0", "6-3 4-2 6-6"), "5-5"), samples=5)
    assert [right.value - each.value for each in wrong] == pytest.approx([20] * 3)
    assert right.error > 1
    assert not any(each.is_close for each in wrong)


def test_one_sample_says_nothing_of_its_error():
    advice = evaluate(dk.new_game(v.block(), 2, seed=1), samples=1)
    assert {(each.error, each.is_close) for each in advice} == {(math.inf, True)}


def test_a_time_limit_leaves_two_samples_at_least(monkeypatch):
    state, seconds = dk.new_game(v.block(), 2, seed=1), itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: next(seconds))
    assert evaluate(state, samples=10**9, time_limit=0.5) == evaluate(state, samples=2)


def test_between_rounds_nothing_is_left_to_gain():
    (only,) = evaluate(play(deal(v.block(), "6-4", "3-2"), "6-4"))
    assert (only.move, only.value, only.error) == (dk.NextRound(), 0, 0)


def test_a_light_play_suggests_that_no_heavy_tile_fitted():
    state = play(deal(v.block(), "6-6 4-0 3-3", "6-0 2-2 1-1"), "6-6 6-0@0")
    guesses, rng = Guesses(dk.view(state, 0)), random.Random(1)
    hands = [guesses.guess(rng)[0].hands[1] for _ in range(1000)]
    fitting, other = (sum(h >> dk.Tile(n, 5)._index & 1 for h in hands) for n in (6, 4))
    assert 0 < fitting < 0.6 * other


def test_a_review_judges_each_choice_from_what_the_seat_saw():
    state = random_moves(dk.new_game(v.draw(), 2, seed=4), 45)
    found = dk.ai.review(state, 1, random.Random(1), samples=5)
    states = [state]
    while states[0].previous:
        states.insert(0, states[0].previous)
    chosen = [
        (dk.view(before, 1), after.move)
        for before, after in itertools.pairwise(states)
        if before.turn == 1 and len(dk.legal_moves(before)) > 1
    ]
    assert [(each.view, each.move) for each in found] == chosen
    assert all((each.loss == 0) == (each.best == each.move) for each in found)
    last = dk.ai.review(state, 1, random.Random(1), round=1, samples=1)
    assert [each.view for each in last] == [seen for seen, _ in chosen if seen.round == 1] != []


def test_a_review_does_not_use_hindsight():
    def reviewed(theirs):
        state = play(deal(v.block(), "6-4 6-1 2-2", theirs), "6-4")
        return dk.ai.review(state, 0, random.Random(1), samples=20)

    assert reviewed("6-6 4-4 5-4") == reviewed("0-0 1-0 3-3") != ()


def test_an_unclaimed_score_is_a_mistake_and_a_resignation_is_no_choice():
    game = v.muggins().with_rules(r.ClaimScores(most=20, step=5))
    state = dk.resign(play(deal(game, "5-5 1-0", "3-2 2-2"), "5-5 pass muggins"), 1)
    missed = dk.ai.review(state, 0, random.Random(1), samples=5)[-1]
    assert (str(missed.best), missed.loss, missed.is_mistake) == ("claim 10", 20, True)
    (taken,) = dk.ai.review(state, 1, random.Random(1), samples=5)
    assert (str(taken.move), taken.loss, taken.is_mistake) == ("muggins", 0, False)


@pytest.mark.parametrize("game", [BAZAAR, WHIST], ids=lambda game: game.name)
def test_a_review_follows_every_verb(game):
    state = random_moves(dk.new_game(game, 3, seed=2, round=2), 25)
    found = dk.ai.review(state, 0, random.Random(1), samples=2)
    assert found
    assert all(each.best in each.view.moves and each.loss >= 0 for each in found)


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"seat": 2}, "seat must be"),
        ({"round": 1}, "round must be"),
        ({"rng": 1}, "rng must be"),
        ({"samples": 0}, "samples must be"),
        ({"time_limit": -1}, "time_limit must be"),
        ({"state": None}, "expected a State"),
    ],
)
def test_a_bad_argument_is_refused_even_with_nothing_to_review(options, text):
    given = {"state": dk.new_game(v.block(), 2), "seat": 0, "rng": random.Random()}
    with pytest.raises(dk.DominoError, match=text):
        dk.ai.review(**given | options)
