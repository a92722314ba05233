import random

import attrs
import pytest

import dominokit as dk
from dominokit.ai._bots.weighted_deals import Guesses
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.support import GAMES, deal, play, rule, seat_counts

r, v = dk.rules, dk.variants
BOTS = [dk.ai.random_bot, dk.ai.greedy_bot, dk.ai.MonteCarloBot(samples=2)]
SENSIBLE = [dk.ai.greedy_bot, dk.ai.MonteCarloBot()]


def choice(bot, state, seed=1):
    return str(bot(dk.view(state, state.turn), random.Random(seed)))


@pytest.mark.parametrize(
    "game",
    [*map(v.get, GAMES), v.draw().with_rules(*HOUSE_RULES), Snake(), BAZAAR, WHIST],
    ids=lambda game: game.name,
)
def test_bots_play_any_game_and_decide_by_the_view_and_the_rng_alone(game):
    state = dk.new_game(game, min(seat_counts(game), key=lambda seats: abs(seats - 4)), seed=1)
    while state.result is None and state.ply < 24:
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


def greedy_choices(state):
    return {choice(dk.ai.greedy_bot, state, seed) for seed in range(5)}


@pytest.mark.parametrize(
    ("game", "hand", "tile"),
    [
        (v.block(), "0-0 6-3", "3-6"),
        (v.block().with_rules(r.TileValue("0-0", 25)), "0-0 6-3", "0-0"),
        (v.block().with_rules(r.TileValue("0-0", 25, alone=True)), "0-0 6-3", "0-0"),
        (v.block().with_rules(r.TileValue("0-0", 25, alone=True)), "0-0 6-3 2-1", "0-0"),
        (v.block().with_rules(r.TileValue("6-3", 0, alone=True)), "0-0 6-3", "0-0"),
    ],
)
def test_the_greedy_bot_sheds_the_tile_that_would_cost_most(game, hand, tile):
    state = play(deal(game, "3-0 5-5", hand), "3-0")
    assert {move[:3] for move in greedy_choices(state)} == {tile}


def test_the_greedy_bot_plays_the_double_blank_at_kozel_before_it_is_alone():
    state = deal(v.kozel(), "3-0 5-5", "0-0 3-1", "6-6 6-5", "6-4 4-4", round=1)
    assert greedy_choices(play(state, "3-0")) == {"0-0@1"}


def test_the_greedy_bot_leaves_the_ends_that_fewest_unseen_tiles_fit():
    state = play(deal(v.block(), "6-1 5-5", "6-2 6-3 2-2 3-3 2-0 3-0 2-4"), "6-1")
    assert greedy_choices(state) == {"6-2@0"}


def test_the_greedy_bot_goes_by_the_games_own_matching():
    # At Matador the 3-1 joins a 4, so it can follow the 2-4 and not the 2-6.
    state = play(deal(v.matador(), "5-5 0-0", "4-2 6-2 3-1 3-3"), "5-5")
    assert {move[:3] for move in greedy_choices(state)} == {"2-4"}


@pytest.mark.parametrize(("rest", "move"), [("1-1", "4-0@1"), ("3-3 3-2", "0-4@0")])
def test_the_greedy_bot_blocks_the_round_only_with_a_light_hand(rest, move):
    state = deal(v.block(highest=4), f"1-0 2-0 3-0 4-0 {rest}", "2-1 0-0 4-3 4-4")
    state = play(state, "1-0 1-2 2-0@0 0-0@0 0-3@1 3-4")
    assert greedy_choices(state) == {move}


def test_the_greedy_bot_lifts_its_marker():
    hands = "12-1 11-10 2-0", "12-3 1-2 8-7", "12-4 12-11 9-7"
    state = play(deal(v.mexican_train(), *hands, boneyard="5-5"), "12-1@0 12-3@1 12-4@2 draw pass")
    assert greedy_choices(play(state, "1-2@0 12-11@3")) == {"2-0@0"}


@pytest.mark.parametrize(("other", "move"), [("2-0", "6-4@0"), ("5-0", "6-5@0")])
def test_the_greedy_bot_plays_for_another_turn_only_if_it_can_use_it(other, move):
    state = deal(v.block().with_rules(r.PlayAgain(on=5)), "6-1 0-0", f"6-5 6-4 4-2 4-3 {other}")
    assert greedy_choices(play(state, "6-1")) == {move}


def unhinted(stock):
    """A stock rule as a user might have written it, with no hints."""
    kind = attrs.frozen(type("Plain", (type(stock),), {"on_hint": lambda self, at, move: None}))
    return kind(**attrs.asdict(stock))


WITH_OR_WITHOUT_HINTS = pytest.mark.parametrize("made", [lambda stock: stock, unhinted])


@WITH_OR_WITHOUT_HINTS
@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_plays_to_score_claims_the_right_count_and_calls_muggins(bot, made):
    game = v.muggins().with_rules(made(r.ClaimScores(most=20, step=5)))
    state = deal(game, "5-5 5-4", "3-2 2-2")
    assert choice(bot, state) == "5-5"
    assert choice(bot, play(state, "5-5")) == "claim 10"
    assert choice(bot, play(state, "5-4")) == "pass"
    assert choice(bot, play(state, "5-5 claim+15")) == "muggins"


@WITH_OR_WITHOUT_HINTS
@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_calls_last(bot, made):
    state = deal(v.draw().with_rules(made(r.CallLast())), "6-4 4-1", "3-2 2-2")
    assert choice(bot, state) == "last"


@WITH_OR_WITHOUT_HINTS
@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_discards_what_costs_least(bot, made):
    game = v.block().with_rules(made(r.PlayOrDiscard()))
    assert choice(bot, play(deal(game, "6-6 3-3", "5-4 0-0"), "6-6")) == "discard 0-0"


def redealing(self, table, call):
    table.redeal()


# The leader goes out with its one tile, so any other deal looks as bad to the other seat.
ANY_REDEAL = v.block(hand_size=1).with_rules(
    rule(start_round=lambda self, table: table.ask([1], [dk.Call("again")]), after_call=redealing),
    r.Rounds(1),
)


@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_does_not_ask_for_redeals_for_ever(bot):
    assert choice(bot, play(dk.new_game(ANY_REDEAL, 2, seed=1, leader=0), "again")) == "pass"


def test_a_redeal_is_worth_nothing_whatever_the_next_deal():
    seen = dk.view(deal(ANY_REDEAL, "6-6", "3-2"), 1)
    again, passing = dk.ai.evaluate(seen, random.Random(1), samples=20)
    assert (str(again.move), again.value, again.error) == ("again", 0, 0)
    assert passing.value == -5
    assert dk.ai.MonteCarloBot()(seen, random.Random(1)) == again.move


@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_follows_a_strong_hint(bot):
    game = v.block().with_rules(rule(on_hint=lambda self, at, move: -20 * move.tile.pips))
    assert choice(bot, deal(game, "6-6 1-0 6-5", "3-2 2-2 4-4")) == "1-0"


@pytest.mark.parametrize("bot", SENSIBLE)
@pytest.mark.parametrize("hint", [float("nan"), float("inf"), "good"])
def test_a_hint_that_is_no_number_is_the_rules_mistake(bot, hint):
    game = v.block().with_rules(rule(on_hint=lambda self, at, move: hint))
    with pytest.raises(dk.RuleError, match="on_hint"):
        choice(bot, dk.new_game(game, 2))


@pytest.mark.parametrize("bot", SENSIBLE)
def test_a_bot_keeps_its_train_in_one_piece(bot):
    state = deal(v.mexican_train(), "12-1 12-11 1-2 2-3 3-4", "9-9 8-7 6-5 10-0 7-7")
    assert choice(bot, state) == "12-11@2"


def test_a_time_limit_stops_the_sampling(monkeypatch):
    deals, guess = [], Guesses.guess
    monkeypatch.setattr(Guesses, "guess", lambda *args: deals.append(1) or guess(*args))
    monkeypatch.setattr("time.monotonic", lambda: len(deals))  # Each deal takes a second.
    choice(dk.ai.MonteCarloBot(samples=10**9, time_limit=2.5), dk.new_game(v.block(), 2, seed=1))
    assert len(deals) == 3


@pytest.mark.parametrize(
    "options", [{"samples": 0}, {"samples": 1.5}, {"time_limit": 0}, {"time_limit": "1"}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(dk.SetupError, match=next(iter(options))):
        dk.ai.MonteCarloBot(**options)
