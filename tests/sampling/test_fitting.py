"""Samples and odds, against trying every deal."""

import math
import random
from collections import Counter

import attrs
import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR, WHIST
from tests.sampling.brute import HIDDEN, fitting_hands, replays, rounds_of
from tests.support import GAMES, deal, play, rule, seat_counts

r, v = dk.rules, dk.variants


def small(*rules):
    return v.block(highest=3, hand_size=2).with_rules(*rules)


WITHOUT_DRAWS = {
    "any tile": small(),
    "highest double": small(r.OpenWithHighestDouble()),
    "turned up": small(r.OpenWithHighestDouble(or_turn_up=True)),
    "first of": small(r.OpenWithFirstOf("0-0 2-1", otherwise="lightest")),
    "misdeal": small(r.Misdeal(doubles=2), r.OpenWithHighestDouble(), r.Deal(3)),
    "no double": small(r.Misdeal(no_double=True), r.Misdeal(suit=2)),
    "left out": small(r.LeaveOut("1-0"), r.NoDoubleOut()),
    "two sets": v.block(highest=2, hand_size=3).with_rules(r.Copies(2)),
    "four sets": v.block(highest=1, hand_size=3).with_rules(r.Copies(4)),
    "copies of a misdeal": v.block(highest=2, hand_size=3).with_rules(
        r.Copies(2, of="2-2 2-1 1-0"),
        r.Seats(2, 2),
        r.Misdeal(doubles=2),
        r.OpenWithHighestDouble(),
    ),
    "copies in tricks": WHIST.with_rules(r.TileSet(2), r.Copies(2), r.Deal(3)),
    "tricks": v.texas_42(scoring="points", sevens=True, nello=True, plunge=True),
}


def number_of_deals(seen):
    sizes = [n for s, n in enumerate((*seen.hand_sizes, seen.boneyard_size)) if s != seen.seat]
    return math.factorial(sum(sizes)) // math.prod(map(math.factorial, sizes))


def positions(game, seeds, most=100):
    """Views of random rounds that have few enough unseen tiles to try every deal."""
    for seed in seeds:
        rng = random.Random(seed)
        players = rng.choice(seat_counts(game)[:2])
        states = [s for s in rounds_of(game, players, seed) if s.result is None]
        views = [(s, seat) for s in states for seat in (None, *range(players))]
        if few := [(s, seat) for s, seat in views if number_of_deals(dk.view(s, seat)) <= most]:
            yield rng.choice(few)


def check_against_every_deal(state, seat):
    seen, rng, fitting = dk.view(state, seat), random.Random(1), fitting_hands(state, seat)
    assert state.hands in fitting
    each = 10
    counts = Counter(dk.ai.sample(seen, rng).hands for _ in range(each * len(fitting)))
    assert set(counts) <= set(fitting)
    freedom, ways = len(set(fitting)) - 1, Counter(fitting)
    chi_squared = sum((counts[x] - each * n) ** 2 / (each * n) for x, n in ways.items())
    assert chi_squared <= freedom + 4 * math.sqrt(2 * freedom) + 8 * bool(freedom)
    odds, again = (dk.ai.odds(seen, rng, samples=count) for count in (200, 1))
    for tile, chances in odds.items():
        true = [sum(tile in x[s] for x in fitting) / len(fitting) for s in range(state.players)]
        assert chances[:-1] == pytest.approx(true, abs=1e-12 if odds == again else 0.15)
        assert all(chance == 0 for chance, real in zip(chances, true, strict=False) if not real)
    return odds == again


@pytest.mark.parametrize("name", WITHOUT_DRAWS)
def test_without_draws_the_deals_that_fit_are_equally_likely(name):
    game = WITHOUT_DRAWS[name]
    exact = [check_against_every_deal(*each) for each in positions(game, range(4))]
    assert exact
    assert all(exact) or name not in ("any tile", "left out", "two sets", "four sets")


@pytest.mark.parametrize(
    "game",
    [*map(v.get, GAMES), v.gaple(discard=True), v.texas_42(plunge=True), BAZAAR, WHIST, *HIDDEN],
    ids=lambda game: game.name,
)
def test_a_sample_replays_to_its_view(game):
    rng = random.Random(game.name)
    players = rng.choice(seat_counts(game)[:4])
    states = rounds_of(game, players, rng.randrange(1000), limit=120)
    for state in (*states[:2], *rng.choices(states, k=3), states[-1]):
        seen = dk.view(state, rng.choice([None, *range(players)]))
        assert replays(dk.ai.sample(seen, rng, strict=True), seen)


def test_a_rule_that_counts_tiles_gets_true_counts_when_a_block_is_ruled_out():
    state = play(deal(small(r.NoDoubleOut()), "3-2 1-0", "2-2 3-1"), "3-2 3-1@0")
    assert check_against_every_deal(state, None)


def test_a_tile_is_not_ruled_out_for_clashing_with_one_that_the_hand_need_not_have():
    game = WITHOUT_DRAWS["no double"]
    check_against_every_deal(deal(game, "2-1 3-0", "1-0 2-2"), 0)
    rules = r.OpenWithFirstOf("2-1", otherwise="lightest"), r.Misdeal(doubles=2, no_double=True)
    check_against_every_deal(deal(small(*rules), "2-1 3-3", "1-0 3-2"), 1)
    state = deal(game.with_rules(r.OpenWithEngine(), r.PlayAgain(on=1)), "3-1 2-2", "3-2 1-0")
    check_against_every_deal(play(state, "3-1@1"), None)


@pytest.mark.parametrize(
    "rules",
    [
        (r.DrawUntilAble(), r.OpenWithFirstOf("2-1", otherwise="lightest")),
        (r.OthersDraw(on=1), r.DrawWhenStuck(), r.OpenWithHighestDouble(or_turn_up=True)),
        (r.DrawUntilAble(), r.Misdeal(doubles=2), r.LeaveOut("1-0")),
    ],
)
def test_what_could_not_have_been_dealt_is_taken_to_have_been_drawn(rules):
    for seed in range(25):
        seen = dk.view(rounds_of(small(*rules), 2 + seed % 2, seed)[-1], None)
        assert replays(dk.ai.sample(seen, random.Random(1)), seen)


def hands_seen(state, seat, count=100, **options):
    seen, rng = dk.view(state, seat), random.Random(1)
    return [dk.ai.sample(seen, rng, **options).hands for _ in range(count)]


def test_nobody_was_dealt_a_better_tile_than_the_one_that_opened():
    state = play(deal(v.bergen(), "4-3 1-0", "2-1 2-0", "3-0 3-1"), "4-3")
    held = {tile for hands in hands_seen(state, 1) for hand in hands for tile in hand}
    assert held == {tile for tile in state.setup.tiles if tile.pips < 7 and not tile.is_double}


def test_seven_seats_with_no_double_between_them_are_found_at_once():
    plain = [str(tile) for tile in dk.new_game(v.block(), 2).setup.tiles if not tile.is_double]
    state = deal(v.tiddly_wink(), *[" ".join(plain[at::7]) for at in range(7)])
    assert not any(t.is_double for hands in hands_seen(state, None, 5) for x in hands for t in x)


def test_a_large_table_is_counted_exactly():
    moves = """2-0 0-6@1 2-6@0 6-8@0 6-9@1 8-5@0 9-9@1 5-3@0 9-1@1 1-7@1 3-8@0 8-8@0 7-0@1 0-1@1
        1-3@1 8-1@0 3-7@1 7-7@1 pass 1-5@0 7-2@1 pass 5-2@0 pass pass pass 2-8@0 pass pass pass
        8-4@0 pass 4-5@0 5-7@0 pass pass 7-4@0 pass pass pass 4-6@0 pass 6-6@0 pass 6-7@0 pass
        pass"""
    state = play(dk.new_game(v.block(highest=9), 7, seed=411, leader=0), moves)
    tile = dk.Tile(9, 7)
    exact = dk.ai.odds(dk.view(state, state.turn), random.Random(1))[tile][1]
    sampled = sum(tile in hands[1] for hands in hands_seen(state, state.turn, 2000)) / 2000
    assert (round(exact, 3), sampled) == (0.396, pytest.approx(exact, abs=0.04))


FORTY_TWO = (
    "6-6 5-5 4-4 3-3 6-5 6-4 6-3",
    "2-2 6-2 6-1 6-0 5-4 5-3 5-2",
    "1-1 5-1 5-0 4-3 4-2 4-1 4-0",
    "0-0 3-2 3-1 3-0 2-1 2-0 1-0",
)


def test_a_seat_that_did_not_follow_suit_has_none_but_for_trumps():
    state = play(deal(v.texas_42(), *FORTY_TWO), "bid+30 pass pass pass trump+1 6-6 6-2 5-0")
    odds = dk.ai.odds(dk.view(state, 3), random.Random(1))
    assert {tile for tile, chances in odds.items() if not chances[2]} == dk.Hand("6-0 6-3 6-4 6-5")


def test_in_sevens_a_seat_had_no_tile_nearer_to_seven():
    game = v.texas_42(sevens=True)
    state = play(deal(game, *FORTY_TWO), "bid+42 pass pass pass trump+sevens 4-4")
    odds = dk.ai.odds(dk.view(state, 3), random.Random(1))
    assert {str(tile) for tile, chances in odds.items() if not chances[0]} == {"4-3", "5-2", "6-1"}


def test_a_seat_that_plunged_has_four_doubles():
    state = play(deal(v.texas_42(plunge=True), *FORTY_TWO), "plunge")
    assert min(sum(t.is_double for t in hands[0]) for hands in hands_seen(state, 1)) == 4
    ways = {doubles: math.comb(6, doubles) * math.comb(15, 7 - doubles) for doubles in (4, 5, 6)}
    expected = sum(doubles * n for doubles, n in ways.items()) / sum(ways.values()) / 6
    odds = dk.ai.odds(dk.view(state, 1), random.Random(1))
    assert odds[dk.Tile(6, 6)][0] == pytest.approx(expected)


def test_a_pass_that_is_offered_only_beside_a_play_shows_that_there_was_one():
    free = rule(duty=lambda self, position: dk.Duty("you may pass", optional=True))
    state = play(deal(v.draw().with_rules(free), "6-6 1-1", "6-2 2-1"), "6-6 pass")
    assert all(any(6 in tile for tile in hands[1]) for hands in hands_seen(state, 0, 30))


@pytest.mark.parametrize("seed", range(3))
def test_discards_after_draws_are_told_apart_when_they_are_turned_over(seed):
    game = v.draw(highest=9).with_rules(r.PlayOrDiscard())
    seen = dk.view(rounds_of(game, 4, seed, limit=500)[-1], None)
    assert replays(dk.ai.sample(seen, random.Random(1)), seen)


def test_declining_an_ask_says_nothing():
    asking = rule(after_play=lambda self, table, play: table.ask([1], [dk.Call("toll")]))
    state = play(deal(v.block().with_rules(asking), "6-4 1-1", "6-2 2-1"), "6-4 pass")
    assert any(6 in tile for hands in hands_seen(state, 0) for tile in hands[1])


def test_a_tile_that_was_given_away_is_remembered_and_may_be_passed_on():
    state = play(deal(BAZAAR, "6-4 1-1 2-0", "3-2 2-1", "5-5 3-3"), "give+6-4 2-0")
    assert dk.ai.odds(dk.view(state, 0), random.Random(1), samples=20)[dk.Tile(6, 4)][1] == 1
    state = play(state, "give+6-4")
    holders = {[dk.Tile(6, 4) in x for x in hands].index(True) for hands in hands_seen(state, 0)}
    assert 2 in holders


@attrs.frozen
class Announce(dk.Rule):
    """The opening tile scores a number that gives the other hand away."""

    def after_play(self, table, play):
        if play.arm is None:
            table.score(sum(2 ** (tile.high * 7 + tile.low) for tile in table.hands[1]) % 10**9)


def test_a_rule_that_acts_on_hidden_tiles_is_replayed():
    state = play(deal(small(Announce()), "3-3 1-0", "3-2 1-1"), "3-3")
    assert set(hands_seen(state, 0, 10, strict=True)) == {state.hands}


def test_only_strict_refuses_a_sample_that_does_not_replay():
    state = dk.new_game(v.block(hand_size=10).with_rules(Announce()), 2, seed=1, leader=0)
    state = dk.apply(state, dk.legal_moves(state)[0])
    seen, rng = dk.view(state, None), random.Random(1)
    assert dk.view(dk.ai.sample(seen, rng), None) == seen
    with pytest.raises(dk.DominoError, match="no deal was found"):
        dk.ai.sample(seen, rng, strict=True)


def test_a_sample_depends_on_the_generator_alone():
    state = rounds_of(v.kozel(), 3, seed=2)[9]
    seen = dk.view(state, 0)
    first, again = (dk.ai.sample(seen, random.Random(5)) for _ in range(2))
    assert first == again == dk.ai.sample(dk.view(state, 0), random.Random(5))


def test_odds_cover_the_unseen_tiles_and_add_up():
    state = rounds_of(v.draw(), 3, seed=3)[12]
    seen = dk.view(state, 1)
    odds = dk.ai.odds(seen, random.Random(1), samples=50)
    assert set(odds) == {*state.hands[0], *state.hands[2], *state.boneyard}
    totals = [sum(column) for column in zip(*odds.values(), strict=True)]
    assert totals == pytest.approx(
        [len(state.hands[0]), 0, len(state.hands[2]), len(state.boneyard)]
    )
    with pytest.raises(dk.DominoError, match="samples"):
        dk.ai.odds(seen, random.Random(1), samples=0)
