import functools
import random

import pytest

import dominokit as dk
from tests.support import deal, legal, play
from tests.variants import referees
from tests.variants.facts import ends, outcome

JIE_LONG, TIEN_GOW = dk.variants.jie_long(), dk.variants.tien_gow()
NO_EARLY_DEATH = dk.variants.info("tien_gow").build("no_early_death")


def mostly_plays(rng, moves):
    """Combinations would be rare among evenly chosen moves."""
    plays = [move for move in moves if type(move) is dk.Play]
    return rng.choice(plays if plays and rng.random() < 0.8 else moves)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_jie_long_agrees_with_the_referee(players):
    for seed in range(40):
        referees.compare(JIE_LONG, referees.jie_long, players, seed)


@pytest.mark.parametrize(("game", "early_death"), [(TIEN_GOW, True), (NO_EARLY_DEATH, False)])
def test_tien_gow_agrees_with_the_referee(game, early_death):
    referee = functools.partial(referees.tien_gow, early_death=early_death)
    for seed in range(100):
        referees.compare(game, referee, 4, seed, mostly_plays)


def test_the_opener_chooses_the_end_unless_the_tile_is_a_double():
    state = deal(JIE_LONG, "6-4 1-1", "4-1 2-2")
    assert ends(play(state, "1-1")) == [1]
    state = play(state, "6-4")
    assert (state.turn, legal(state)) == (0, "end 4 end 6")
    assert legal(play(state, "end+4")) == "4-1@0"
    assert legal(play(state, "end+6")) == "discard 2-2 discard 4-1"


def test_each_seat_pays_each_other_its_discards_and_a_tie_goes_to_the_first_from_the_leader():
    state = play(deal(JIE_LONG, "6-6", "6-5", "2-1"), "6-6 discard+2-1 6-5")
    assert outcome(state) == ("out", (0,), (3, 3, -6))
    assert not state.lowest_wins


@pytest.mark.parametrize(
    ("hand", "lead", "then"),
    [
        ("6-6 6-6 6-3 5-4 2-1", "6-6", "5-4 6-3 6-6 pass"),
        ("6-6 6-6 6-3 5-4 2-1", "6-3 6-6 6-6", "5-4 pass"),
        ("6-6 6-6 6-3 5-4 2-1", "2-1", "pass"),
        ("4-2 2-1 6-1 5-2 4-4", "4-2", "2-1 pass"),
        ("4-2 2-1 6-1 5-2 4-4", "4-4", "5-2 pass"),
    ],
)
def test_the_leader_keeps_the_turn_while_a_larger_combination_exists(hand, lead, then):
    others = "5-5 5-5 3-3 3-3 1-1", "2-2 2-2 6-5 6-5 1-1", "6-4 6-4 5-1 5-1 3-1"
    state = play(deal(TIEN_GOW, hand, *others), lead)
    assert (state.turn, legal(state)) == (0, then)


def test_nothing_beats_the_supreme_pair_and_it_beats_nothing():
    hands = "4-2 2-1", "6-6 6-6", "1-1 1-1", "6-3 5-4"
    assert legal(play(deal(TIEN_GOW, *hands), "4-2 2-1")) == "discard 5-4 discard 6-3"
    state = deal(TIEN_GOW, "4-1 3-2", *hands[1:3], hands[0])
    assert legal(play(state, "4-1 3-2")) == "discard 2-1 discard 4-2"


def test_an_answer_has_the_suits_of_the_lead_and_must_be_finished():
    hands = "3-1 3-1 4-1 5-1", "6-6 6-3 5-4 2-2", "4-4 4-4 5-2 2-2", "1-1 1-1 6-2 5-3"
    state = play(deal(TIEN_GOW, *hands), "3-1 3-1 4-1 pass")
    assert legal(state).split(" discard")[0] == "1-1 5-3 6-2"
    assert legal(play(state, "6-2")) == "1-1"
    assert legal(play(state, "discard+5-3")) == "discard 1-1 discard 6-2"
    state = play(state, "6-2 1-1 1-1")
    assert legal(state) == "discard 2-2 discard 4-4 discard 5-2"
    state = play(state, "discard+4-4 discard+4-4 discard+5-2 discard+6-6 discard+6-3 discard+5-4")
    assert (state.turn, state.notes.get(dk.rules.PointsTaken).points) == (3, (0, 0, 0, 3))


def test_a_seat_with_no_stack_dies_early_in_a_last_trick_of_single_tiles():
    hands = "5-1", "2-2", "3-3", "6-6"
    assert legal(play(deal(TIEN_GOW, *hands), "5-1")) == "discard 6-6"
    state = play(deal(NO_EARLY_DEATH, *hands), "5-1 6-6 discard+3-3 discard+2-2")
    assert (outcome(state), state.turn) == (("out", (3,), (-10, -5, -5, 20)), 3)


@pytest.mark.parametrize(("game", "players"), [(JIE_LONG, 4), (TIEN_GOW, 4)])
def test_the_greedy_bot_takes_payments_from_random_ones(game, players):
    total = 0
    for seed in range(30):
        rng, state = random.Random(seed), dk.new_game(game, players, seed=seed)
        while state.result is None:
            bot = dk.ai.random_bot if state.turn else dk.ai.greedy_bot
            state = dk.apply(state, bot(dk.view(state, state.turn), rng))
        total += state.scores[0]
    assert total > 100


def test_the_log_says_that_a_lead_may_grow():
    hands = ["6-6 6-6", "1-1 1-1", "4-4 4-4", "3-1 3-1"]
    state = dk.new_game(dk.variants.tien_gow(), 4, hands=hands, leader=0)
    state = dk.apply(dk.apply(state, dk.parse_move(state, "6-6")), dk.Pass())
    assert "may add a tile to the lead\n  seat 0 adds no more" in dk.words.transcript(state)
