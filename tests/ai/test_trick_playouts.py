"""The playouts of tricks on masks against the rules."""

import math
import random

import pytest

import dominokit as dk
from dominokit._engine.internals import masks
from dominokit.ai._bots.move_trials import learn_race
from dominokit.ai._bots.playouts import Playouts, Preferences
from dominokit.ai._bots.trick_game import TrickGame
from dominokit.ai._bots.trick_playouts import TrickPlayouts
from dominokit.ai._game_traits import count_to_play_out
from tests.support import deal, play, random_round, rule

r, v = dk.rules, dk.variants
TABLES = [
    (v.texas_42(), 4),
    (v.texas_42(scoring="points", all_pass="throw_in").with_rules(r.Anticlockwise()), 4),
    (v.texas_42(nello=True, sevens=True, plunge=True), 4),
    (v.moon(), 3),
    (v.moon(partners=True), 4),
]


class Replayed(TrickPlayouts):
    """Shares nothing between bids or deals, and has ``apply`` make the plays chosen on masks."""

    outcome = Playouts.outcome

    def _shortcut(self, state):
        if super()._played_out(state, masks(state)) is None:
            return None
        game = TrickGame(state, state.notes.get(r.Contract), self._multiple)
        leader = state.trick_seats[0] if state.trick else state.turn
        for _, bits in game.tricks(masks(state), leader, state.trick):
            for bit in bits[len(state.trick) :]:
                (move,) = (it for it in dk.legal_moves(state) if 1 << it.tile._index == bit)
                if (state := dk.apply(state, move)).result is not None:
                    return self._judged(state)
        raise AssertionError("the tricks ran out before the round ended")


@pytest.mark.parametrize(("game", "players"), TABLES, ids=lambda it: getattr(it, "name", it))
def test_a_playout_on_masks_is_legal_and_ends_as_the_rules_say(game, players):
    rng, count = random.Random(1), count_to_play_out(game)
    for state in [each for seed in range(2) for each in random_round(game, players, seed)[:-1:4]]:
        seen = dk.view(state, state.turn)
        race, preferences = learn_race(seen, math.inf, 2), Preferences(seen).draw(rng)
        quick = TrickPlayouts(seen, race, count)
        for guess in (state, dk.ai.sample(seen, rng)):
            for move in seen.moves:
                plain = Replayed(seen, race, count).outcome(guess, move, preferences)
                assert quick.outcome(guess, move, preferences) == plain


def test_a_score_that_depends_on_when_the_round_stops_is_played_by_the_rules():
    assert not count_to_play_out(v.texas_42(scoring="points").with_rules(r.Count(multiple=5)))


def test_a_rule_of_ones_own_that_reads_the_bid_is_heard():
    def bonus(self, table, call):
        table.score(100 * (call == dk.Call("bid", 37)))

    state = dk.new_game(v.texas_42().with_rules(rule(after_call=bonus)), 4, seed=1)
    best = dk.ai.evaluate(dk.view(state, state.turn), random.Random(1), samples=2)[0]
    assert str(best.move) == "bid 37"


def test_a_hand_that_cannot_lose_a_trick_makes_every_bid():
    hands = "6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5 5-4 5-3 5-2 5-1 5-0 4-4"
    others = "4-3 4-2 4-1 4-0 3-3 3-2 3-1", "3-0 2-2 2-1 2-0 1-1 1-0 0-0"
    state = play(deal(v.texas_42(), *hands, *others, leader=1), "pass pass pass")
    advice = dk.ai.evaluate(dk.view(state, 0), random.Random(1), samples=10)
    assert [each.value for each in advice] == [2] + [1] * 13
