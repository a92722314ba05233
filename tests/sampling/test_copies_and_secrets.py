"""Samples, odds and the tracker in games with copies of a tile, or with secrets."""

import json
import random

import attrs
import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR
from tests.engine.secret_games import MASQUERADE
from tests.sampling.brute import EXCHANGE, replays
from tests.support import deal, play, rule

r, v, Tracker = dk.rules, dk.variants, dk.ai.Tracker
TWO_SETS = v.block(hand_size=2).with_rules(r.Copies(2))
SIX_FOUR = dk.Tile(6, 4)


def samples(state, seat, count=40):
    seen, rng = dk.view(state, seat), random.Random(1)
    guesses = [dk.ai.sample(seen, rng, strict=True) for _ in range(count)]
    assert all(dk.view(guess, seat) == seen for guess in guesses)
    assert all(replays(guess, seen) for guess in guesses[:5])
    return guesses


def odds(state, seat):
    return dk.ai.odds(dk.view(state, seat), random.Random(1), samples=50)


def test_a_seat_that_passed_holds_no_copy_of_what_would_have_fitted():
    state = play(deal(TWO_SETS, "6-4 6-1", "3-2 3-2"), "6-4 pass")
    assert not any(6 in tile or 4 in tile for x in samples(state, 0) for tile in x.hands[1])
    chances = odds(state, 0)
    assert (chances[SIX_FOUR], chances[dk.Tile(6, 1)]) == ((0, 0, 1), (1, 0, 1))
    # Seat 1 has two of the 30 tiles with no 6 and no 4, which make 435 hands.
    assert chances[dk.Tile(3, 2)] == pytest.approx((0, 57 / 435, 434 / 435))


def test_a_tile_that_was_given_and_played_leaves_its_copy_free():
    game = BAZAAR.with_rules(r.TileSet(2), r.Copies(2), r.Deal(3))
    state = play(deal(game, "2-1 2-0 0-0", "2-1 1-1 1-1"), "give+2-1 2-0")
    assert all(dk.Tile(2, 1) in guess.hands[1] for guess in samples(state, 0))
    state = play(state, "2-1")
    assert {guess.hands[1].count("2-1") for guess in samples(state, 0)} == {0, 1}


@pytest.mark.parametrize("to", [None, [0]])
def test_both_copies_are_pinned_if_both_are_shown(to):
    def start_round(self, table):
        for tile in table.hands[1]:
            if tile == SIX_FOUR:
                table.show(tile, to=to, holder=1)

    game = TWO_SETS.with_rules(rule(start_round=start_round), r.Deal(3))
    state = deal(game, "1-1 2-2 3-3", "6-4 6-4 5-5")
    assert {guess.hands[1].count(SIX_FOUR) for guess in samples(state, 0, 5)} == {2}


def test_a_tile_that_is_shown_in_private_is_known_only_to_those_who_saw_it():
    peek = rule(start_round=lambda self, table: table.show(max(table.hands[0]), to=[1]))
    state = deal(v.block(hand_size=2).with_rules(peek), "6-4 1-1", "5-5 2-0", "6-2 3-3")
    assert all(SIX_FOUR in guess.hands[0] for guess in samples(state, 1, 5))
    guesses = samples(state, 2)
    assert len({max(guess.hands[0]) for guess in guesses}) > 5
    assert all(dk.view(x, 1).shown[0] == {max(x.hands[0])} for x in guesses)


def test_sealed_answers_and_own_choices_are_guessed_from_the_guessed_hands():
    state = play(deal(EXCHANGE, "6-4 1-1", "5-5 2-0", "6-2 3-3", "4-0 2-1"), "give+6-4 give+5-5")
    guesses = samples(state, 2)
    for guess in guesses:
        held = guess.interruption
        assert all(call.tile in guess.hands[seat] for seat, call in held.answers)
        assert [call.tile for call in held.asks[0].choices[1]] == list(guess.hands[3])
    assert {x.interruption.answers[0][1].tile == max(x.hands[0]) for x in guesses} == {True, False}


def test_a_partner_that_gave_back_the_same_tile_had_its_copy():
    game = EXCHANGE.with_rules(r.Copies(2))
    state = deal(game, "6-4 1-1", "5-5 2-0", "6-4 3-3", "4-0 2-1")
    state = play(state, "give+6-4 give+5-5 give+6-4 give+2-1")
    assert odds(state, 0)[SIX_FOUR] == (1, 0, 1, 0, 0)
    assert samples(state, 0)


def test_the_bidder_in_texas_88_discarded_no_tile_that_counts():
    state = dk.new_game(v.texas_88(), 6, seed=1)
    while len(state.discards) < 2:
        state = dk.apply(state, dk.legal_moves(state)[-1])
    discards = {tile for guess in samples(state, None) for tile in guess.discards}
    assert not any(tile.pips in (5, 10) for tile in discards)


def test_a_seat_that_may_play_a_second_double_holds_one():
    game = v.block().with_rules(r.PlaySecondDouble())
    state = play(deal(game, "2-1 6-0", "2-2 1-1 6-1"), "2-1 2-2")
    assert all(dk.Tile(1, 1) in guess.hands[1] for guess in samples(state, 0, 5))


def test_a_tracker_refuses_a_copy_too_many():
    tracker = Tracker(TWO_SETS, 2, seat=0, hand="6-4 6-4", leader=0).after("6-4")
    with pytest.raises(dk.IllegalMoveError, match="no other 6-4 is left unseen"):
        tracker.after("6-4@0")
    with pytest.raises(dk.SetupError, match="the set has only 2 of the 6-4"):
        Tracker(TWO_SETS.with_rules(r.Deal(3)), 2, seat=0, hand="6-4 6-4 6-4", leader=0)


def test_a_tracker_keeps_sealed_answers_out_of_its_view_until_the_last():
    hands = "6-4 1-1 2-2 3-0 4-0", "5-5 6-1 6-2 6-3 5-1"
    tracker = Tracker(MASQUERADE, 2, seat=1, hand=hands[1], leader=0).after("send")
    with pytest.raises(dk.IllegalMoveError, match="shows you 1 new tile"):
        tracker.after("send 5-5")
    tracker = tracker.after("send 5-5", saw="6-4").after("5-5")
    assert tracker.after("bet 1").view == tracker.after("bet 2").view
    saved = json.loads(json.dumps(tracker.after("bet 2").to_dict()))
    assert Tracker.from_dict(saved, variant=MASQUERADE).after("bet 1").view.scores == (2, 1)
    with pytest.raises(dk.IllegalMoveError):
        tracker.after("bet 3")


def test_a_tracker_refuses_a_secret_that_comes_with_an_effect_of_hidden_tiles():
    @attrs.frozen
    class Telling(dk.Rule):
        def after_play(self, table, play):
            table.show(max(table.hands[1]), to=[2])
            table.score(table.hands[1].pips)

    tracker = Tracker(
        v.block(hand_size=2).with_rules(Telling()), 3, seat=0, hand="6-4 1-1", leader=0
    )
    with pytest.raises(dk.DominoError, match="cannot be followed"):
        tracker.after("6-4")
