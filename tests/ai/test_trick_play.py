"""The bots at trick games, where they follow the rules' hints."""

import random

import pytest

import dominokit as dk
from tests.support import deal, play, random_round

v = dk.variants
SENSIBLE = pytest.mark.parametrize("bot", [dk.ai.greedy_bot, dk.ai.MonteCarloBot(samples=8)])
FIVES, RAGS = "5-5 6-5 5-4 5-3 5-1 6-6 4-4", "6-2 6-0 4-3 4-0 3-1 2-1 5-2"
THIRD, FOURTH = "6-4 6-1 4-1 3-3 2-0 1-0 0-0", "5-0 6-3 4-2 3-2 3-0 2-2 1-1"


def choice(bot, state):
    return str(bot(dk.view(state, state.turn), random.Random(1)))


def forty_two(leader=0, **options):
    return deal(v.texas_42(**options), FIVES, RAGS, THIRD, FOURTH, leader=leader)


@SENSIBLE
def test_a_strong_hand_bids_names_its_suit_and_draws_trumps(bot):
    state = forty_two()
    assert choice(bot, state).startswith("bid")
    assert choice(bot, state := play(state, "bid+30 pass pass pass")) == "trump 5"
    assert choice(bot, play(state, "trump+5")) in ("5-5", "6-5", "5-4", "5-3")


@SENSIBLE
def test_a_weak_hand_passes_and_bids_least_when_it_is_forced(bot):
    assert choice(bot, forty_two(leader=1, plunge=True)) == "pass"
    assert choice(bot, play(forty_two(leader=2), "pass pass pass")) in ("bid 30", "bid 31")


def test_count_goes_to_a_partners_trick_and_not_to_an_opponents():
    state = play(forty_two(), "bid+30 pass pass pass trump+5 5-5 5-2")
    assert choice(dk.ai.greedy_bot, state) == "6-4"
    state = play(forty_two(), "bid+30 pass pass pass trump+5 5-5 5-2 6-4 5-0 6-5")
    assert choice(dk.ai.greedy_bot, play(state, "2-1 4-1")) not in ("3-2", "2-2", "1-1")


def test_a_low_hand_goes_nello_and_ducks():
    low, high = "0-0 1-0 2-0 3-0 4-0 6-1 6-0", "6-6 6-5 6-4 6-3 5-5 5-4 5-3"
    others = "1-1 2-1 3-1 4-1 5-1 5-0 6-2", "2-2 3-2 4-2 5-2 3-3 4-3 4-4"
    state = play(deal(v.texas_42(nello=True), low, high, *others), "bid+42 pass pass pass")
    assert choice(dk.ai.greedy_bot, state) == "trump nello"
    assert choice(dk.ai.greedy_bot, play(state, "trump+nello")).endswith("-0")


def with_hand(game, hand, **options):
    """A deal in which seat 0 has that hand and speaks first. The others get the rest in order."""
    rest = [str(tile) for tile in game.setup(4).tiles if str(tile) not in hand]
    return deal(game, hand, *[" ".join(rest[seat::3]) for seat in range(3)], **options)


@pytest.mark.parametrize(
    ("contract", "hand"),
    [("nello", "0-0 1-0 2-0 3-0 4-0 6-1 5-1"), ("sevens", "6-1 5-2 4-3 6-2 4-2 5-1 6-0")],
)
def test_a_hand_for_a_special_contract_bids_it_only_where_it_is_on(contract, hand):
    state = with_hand(v.texas_42(**{contract: True}), hand)
    assert choice(dk.ai.greedy_bot, state) == "bid 84"
    assert choice(dk.ai.greedy_bot, play(state, "bid+84 pass pass pass")) == f"trump {contract}"
    assert choice(dk.ai.greedy_bot, with_hand(v.texas_42(), hand)) in ("pass", "bid 30")


@pytest.mark.parametrize(
    ("hand", "plunges"),
    [("0-0 1-1 2-2 3-3 4-4 5-5 6-6", True), ("0-0 1-1 2-2 3-3 5-4 6-1 6-4", False)],
)
def test_a_plunge_takes_more_doubles_than_the_rule_asks(hand, plunges):
    state = with_hand(v.texas_42(plunge=True), hand)
    assert (choice(dk.ai.greedy_bot, state) == "plunge") == plunges
    if plunges:
        assert choice(dk.ai.greedy_bot, play(state, "plunge pass pass pass")) == "trump none"


@pytest.mark.parametrize("scores", [[0, 0, 0, 0], [3, 1, 3, 1]])
@pytest.mark.parametrize(
    "hand",
    ["6-6 6-5 6-4 6-3 5-5 5-4 0-0", "1-1 6-1 5-1 1-0 2-1 2-2 3-3", "6-6 5-5 4-4 3-3 6-5 5-4 6-4"],
)
def test_a_hand_that_cannot_lose_a_trick_bids_two_marks_and_takes_them(hand, scores):
    state, rng = with_hand(v.texas_42(), hand, scores=scores), random.Random(1)
    assert choice(dk.ai.greedy_bot, state) == "bid 84"
    state = play(state, "bid+84 pass pass pass")
    while state.result is None:
        state = dk.apply(state, dk.ai.greedy_bot(dk.view(state, state.turn), rng))
    assert state.result.reason == "made"


@pytest.mark.parametrize(("scores", "bid"), [([5, 6, 5, 6], "bid 84"), ([6, 5, 6, 5], "bid 30")])
def test_a_side_that_leads_the_match_risks_no_second_mark(scores, bid):
    state = with_hand(v.texas_42(), "6-6 6-5 6-4 6-3 6-2 5-5 5-3", scores=scores)
    assert choice(dk.ai.greedy_bot, state) == bid


def test_a_fair_hand_overcalls_an_opponent_but_not_its_partner():
    state = with_hand(v.texas_42(), "4-4 4-3 4-1 4-0 2-2 6-1 3-0", leader=2)
    assert choice(dk.ai.greedy_bot, play(state, "pass bid+30")) == "bid 31"
    assert choice(dk.ai.greedy_bot, play(state, "bid+30 pass")) == "pass"


def test_the_bidder_names_its_best_suit():
    state = play(with_hand(v.texas_42(), "6-6 6-5 6-3 6-0 5-0 5-2 2-0"), "bid+30 pass pass pass")
    assert choice(dk.ai.greedy_bot, state) == "trump 6"


def test_the_bidder_drives_out_the_top_trump_before_it_leads_its_doubles():
    state = with_hand(v.texas_42(), "6-5 6-3 6-2 6-1 6-0 5-5 4-4")
    assert choice(dk.ai.greedy_bot, play(state, "bid+30 pass pass pass trump+6")) == "6-5"


@SENSIBLE
def test_the_bidder_at_moon_discards_a_loser(bot):
    hands = (
        "6-6 6-5 6-4 6-3 5-5 4-4 3-1",
        "6-2 5-4 5-3 5-2 4-3 2-2 0-0",
        "5-1 4-2 4-1 3-3 3-2 2-1 1-1",
    )
    state = play(deal(v.moon(), *hands), "bid+5 pass pass")
    assert choice(bot, state) == "discard 3-1"


@pytest.mark.parametrize(
    ("game", "players"), [(v.texas_42(nello=True, sevens=True, plunge=True), 4), (v.moon(), 3)]
)
def test_hints_rest_on_what_the_seat_can_see(game, players):
    rng = random.Random(1)
    for seed in range(3):
        for state in random_round(game, players, seed)[:-1]:
            twin = dk.ai.sample(dk.view(state, state.turn), rng)
            for move in dk.legal_moves(state):
                assert game.on_hint(state, move) == game.on_hint(twin, move)


def test_the_greedy_bot_beats_the_random_bot_at_42():
    bots = [dk.ai.greedy_bot, dk.ai.random_bot] * 2
    assert dk.ai.simulate(v.texas_42(), bots, games=5, seed=1).wins[0].count == 5
