"""``Evaluation.reasons``, checked against the view and against ``odds``."""

import pickle
import random

import pytest

import dominokit as dk
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.support import deal, play, random_round, rule

r, v = dk.rules, dk.variants
FIVES, RAGS = "5-5 6-5 5-4 5-3 5-1 6-6 4-4", "6-2 6-0 4-3 4-0 3-1 2-1 5-2"
THIRD, FOURTH = "6-4 6-1 4-1 3-3 2-0 1-0 0-0", "5-0 6-3 4-2 3-2 3-0 2-2 1-1"
FORTY_TWO = deal(v.texas_42(plunge=True), FIVES, RAGS, THIRD, FOURTH)


def reasons(state, text):
    advice = dk.ai.evaluate(dk.view(state, state.turn), random.Random(1), samples=1)
    return next(each for each in advice if each.move == dk.parse_move(state, text)).reasons


def stated(state, text, fact):
    (reason,) = (each for each in reasons(state, text) if each.startswith(fact))
    return pytest.approx(reason.details["percent"] / 100, abs=0.08)


def held(state, seats, wanted):
    """The sum of the seats' odds of holding each tile that is wanted."""
    odds = dk.ai.odds(dk.view(state, state.turn), random.Random(1))
    return sum(odds[tile][seat] for tile in odds if wanted(tile) for seat in seats)


def test_a_score_is_told_and_a_penalty_is_a_cost():
    assert "it scores 10 points" in reasons(deal(v.all_fives(), "5-5 1-0", "3-2"), "5-5")
    game = v.all_fives().with_rules(r.LowestWins())
    assert "it costs 10 points" in reasons(deal(game, "5-5 1-0", "3-2"), "5-5")


def test_the_points_for_going_out_are_not_told_since_they_are_hidden():
    assert reasons(deal(v.block(), "6-4", "3-2"), "6-4") == ("it empties your hand",)


def test_the_tiles_that_can_follow_are_counted():
    state = play(deal(v.block(), "6-6 1-1", "6-4 4-4 4-0 2-1"), "6-6")
    assert "you keep 2 tiles with the number 4" in reasons(state, "6-4@0")


def test_the_chance_that_the_next_seat_is_stuck_is_that_of_the_odds():
    state = deal(v.draw(), "6-4 1-1", "3-2")
    fits = held(state, [1], lambda tile: 6 in tile or 4 in tile)
    assert 1 - fits == stated(state, "6-4", "seat 1 then has no tile to play")


def test_the_chance_of_giving_a_score_away_is_that_of_the_odds():
    state = deal(v.muggins(), "5-5 1-1", "3-2")
    scores = held(state, [1], lambda tile: tile == dk.Tile(5, 0))
    assert scores == stated(state, "5-5", "seat 1 can then score")


def test_the_chance_of_a_block_is_that_of_the_odds():
    state = deal(v.block(), "6-6 1-1", "3-2")
    assert 1 - held(state, [1], lambda tile: 6 in tile) == stated(state, "6-6", "it blocks")


def test_lifting_a_marker_is_told():
    state = deal(v.mexican_train(), "12-3 1-1", "2-2", leader=0, marked=[0])
    assert str(dk.events.Marked(arm=0, marked=False, owner=0)) in reasons(state, "12-3@0")


def test_a_bid_tells_its_marks_and_trumps_tell_their_number():
    assert reasons(FORTY_TWO, "bid 84") == (
        "it stakes 2 marks",
        "your longest suit is fives, with 5 tiles",
    )
    assert reasons(FORTY_TWO, "bid 30")[0] == "it stakes 1 mark"
    assert reasons(FORTY_TWO, "pass") == ()
    assert reasons(play(FORTY_TWO, "bid+30 pass pass pass"), "trump doubles") == (
        "you hold 3 trumps",
    )


def test_the_chance_of_being_beaten_is_that_of_the_odds():
    state = play(FORTY_TWO, "bid+30 pass pass pass trump+4 4-4 4-0 4-1 4-2")
    assert held(state, [1, 3], lambda tile: tile == dk.Tile(6, 4)) == stated(state, "5-4", "an opp")
    assert reasons(play(FORTY_TWO, "bid+30 pass pass pass trump+5"), "5-5") == (
        "it adds 10 points to the trick",
    )


def test_the_last_tile_of_a_trick_tells_who_takes_it():
    state = play(FORTY_TWO, "bid+30 pass pass pass trump+5 6-6 6-2 6-4")
    assert reasons(state, "6-3") == ("seat 0 takes the trick",)


def test_no_reason_depends_on_a_hidden_tile_even_if_a_rule_reads_one():
    game = v.block().with_rules(rule(after_play=lambda _, at, it: at.score(at.hands[1].pips)))
    one, other = (reasons(deal(game, "6-4 1-1", theirs), "6-4") for theirs in ("6-6", "3-2"))
    assert one == other
    assert not any("it scores" in each for each in one)


@pytest.mark.parametrize(
    ("game", "players"),
    [
        (v.mexican_train(), 3),
        (v.moon(), 3),
        (v.tien_gow(), 4),
        (Snake(), 2),
        (BAZAAR, 3),
        (WHIST, 3),
    ],
    ids=lambda it: getattr(it, "name", it),
)
def test_any_game_has_the_same_reasons_on_any_deal_that_fits_the_view(game, players, monkeypatch):
    monkeypatch.setattr("dominokit.ai._reasons._DEALS", 10)
    for state in random_round(game, players, 1)[:16:5]:
        twin = dk.ai.sample(dk.view(state, state.turn), random.Random(1))
        text = str(dk.legal_moves(state)[0])
        assert reasons(state, text) == reasons(twin, text)


def test_reasons_are_translated_and_survive_a_pickle():
    seen = dk.view(deal(v.draw(), "6-4", "3-2"), 0)
    (only,) = pickle.loads(pickle.dumps(dk.ai.evaluate(seen, random.Random(1), samples=1)))
    assert dk.words.say(only.reasons[0], language="es") == "vacía tu mano"
