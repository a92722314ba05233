"""The bots, the advice and the solver, with copies of a tile and with sealed asks."""

import random

import attrs
import pytest

import dominokit as dk
from dominokit.ai._bots.playouts import Playouts, Preferences
from dominokit.ai._bots.train_plans import chain_from
from dominokit.ai._game_traits import count_of_tricks, counts_only_pips
from tests.engine.secret_games import COPY_GAMES, SECRET_GAMES
from tests.support import deal, play, random_round

r, v = dk.rules, dk.variants
THINKING = pytest.mark.parametrize("bot", [dk.ai.greedy_bot, dk.ai.MonteCarloBot(samples=8)])
TABLES = [
    *[(game, 3) for game in SECRET_GAMES + COPY_GAMES],
    (v.mexican_train(highest=6).with_rules(r.Copies(2)), 3),
    (v.block().with_rules(r.Partners(), r.PartnersExchange()), 4),
]


@attrs.frozen
class Coin(dk.Note):
    side: int


@attrs.frozen
class Pennies(dk.Rule):
    """Two seats pick 1 or 2 in secret. The second scores 100 if they agree, and else the first."""

    def start_round(self, table):
        table.ask([0, 1], [dk.Call("pick", 1), dk.Call("pick", 2)], sealed=True, required=True)

    def after_call(self, table, call):
        if first := table.notes.get(Coin):
            table.score(100, int(first.side == call.number))
        else:
            table.note(Coin(call.number))


@attrs.frozen
class Gift(dk.Rule):
    """Each seat scores the number that it picks in secret."""

    def start_round(self, table):
        table.ask(range(table.players), [dk.Call("pick", n) for n in (5, 40, 9)], sealed=True)

    def after_call(self, table, call):
        table.score(call.number)


PENNIES = deal(v.block(target=500).with_rules(Pennies()), "6-6", "1-0")


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0].name)
def test_the_bots_and_the_advice_give_legal_moves(table):
    rng = random.Random(1)
    states = [state for state in random_round(*table, 1) if len(dk.legal_moves(state)) > 1]
    for state in states[:2] + states[2:20:4]:
        seen = dk.view(state, state.turn)
        assert dk.ai.greedy_bot(seen, rng) in seen.moves
        assert dk.ai.MonteCarloBot(samples=2)(seen, rng) in seen.moves
    assert {each.move for each in dk.ai.evaluate(seen, rng, samples=2)} == set(seen.moves)


@THINKING
def test_a_bot_finds_the_best_sealed_answer_wherever_it_sits(bot):
    state = deal(v.block().with_rules(Gift()), "6-6", "1-0", "2-1")
    for seat in range(3):
        state = dk.apply(state, bot(dk.view(state, seat), random.Random(seat)))
    assert state.scores == (40, 40, 40)


@THINKING
def test_an_earlier_sealed_answer_does_not_sway_a_bot(bot):
    views = [dk.view(play(PENNIES, f"pick+{side}"), 1) for side in (1, 2)]
    picks = [[bot(seen, random.Random(seed)) for seed in range(10)] for seen in views]
    assert picks[0] == picks[1]
    assert len(set(picks[0])) == 2


def test_in_a_playout_a_later_answer_does_not_depend_on_an_earlier_one():
    seen, rng, winners = dk.view(PENNIES, 0), random.Random(1), set()
    for _ in range(10):
        preferences = Preferences(seen).draw(rng)
        leads = [Playouts(seen).outcome(PENNIES, move, preferences).lead for move in seen.moves]
        assert sorted(leads) == [-99, 101]
        winners.add(leads.index(101))
    assert winners == {0, 1}


@pytest.mark.parametrize("seat", [0, 1])
def test_a_guessing_game_is_reviewed_as_even(seat):
    state, rng = play(PENNIES, "pick+1 pick+2"), random.Random(1)
    (choice,) = dk.ai.review(state, seat, rng, samples=60)
    assert not choice.is_mistake
    assert all(abs(each.value) < 40 for each in dk.ai.evaluate(choice.view, rng, samples=100))


def test_the_solver_lets_a_seat_hear_the_sealed_answers_before_its_own():
    assert dk.ai.solve(PENNIES).value == -99
    for side in (1, 2):
        best = dk.ai.solve(play(PENNIES, f"pick+{side}"))
        assert (best.value, best.moves[0]) == (99, dk.Call("pick", side))


@pytest.mark.parametrize("copies", [r.Copies(2), r.Copies(2, of=["6-4"]), r.ChineseSet()])
def test_the_shortcuts_step_aside_for_copies(copies):
    assert not counts_only_pips(v.block().with_rules(copies))
    assert count_of_tricks(v.texas_42().with_rules(copies)) is None


def test_a_plan_for_a_train_uses_both_copies():
    hand = dk.Hand(["6-4", "6-4", "6-1"], repeats=True)
    assert chain_from(hand._mask, 6).tiles == hand._mask


def test_the_greedy_bot_beats_the_random_bot_with_two_sets():
    game = v.block().with_rules(r.Copies(2))
    report = dk.ai.simulate(game, [dk.ai.greedy_bot, dk.ai.random_bot], games=20, seed=1)
    assert report.wins[0].count >= 14
