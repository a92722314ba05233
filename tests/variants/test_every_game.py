"""What the manual says of each game's seats, set, deal and target.

A test over ``GAMES`` holds for any game. The tables here need no entry for a new game, whose own
test file can check its numbers.
"""

import inspect
import random

import pytest

import dominokit as dk
from tests.support import GAMES, deal, play, random_round, seat_counts, sizes

TILES = {6: 28, 9: 55, 12: 91, 15: 136, 18: 190}

# The usual set, and the tiles dealt for each number of seats that it can supply.
DEALS = {
    "block": (6, {2: 7, 3: 7, 4: 7}),
    "draw": (6, {2: 7, 3: 7, 4: 7}),
    "all_fives": (6, {2: 7, 3: 5, 4: 5}),
    "muggins": (6, {2: 7, 3: 5, 4: 5}),
    "all_threes": (6, {2: 7, 3: 5, 4: 5}),
    "five_up": (6, {2: 5, 3: 5, 4: 5}),
    "fives_and_threes": (6, {2: 7, 3: 5, 4: 5, 5: 5}),
    "bergen": (6, {2: 6, 3: 6, 4: 5}),
    "matador": (6, {2: 7, 3: 6, 4: 5}),
    "sebastopol": (6, {4: 7}),
    "latin_partnership": (6, {4: 7}),
    "puerto_rican": (6, {4: 7}),
    "cuban": (9, {4: 10}),
    **dict.fromkeys(["dominican", "quinientos", "brazilian", "french", "gaple"], (6, {4: 7})),
    "jamaican": (6, {2: 14, 3: 9, 4: 7}),
    "kozel": (6, {2: 7, 3: 7, 4: 7}),
    "telephone": (6, {2: 7, 3: 7, 4: 7}),
    "sniff": (6, {2: 7, 3: 6, 4: 5}),
    "seven_toed_pete": (6, {4: 7}),
    "cross": (6, {2: 7, 3: 5, 4: 5}),
    "maltese_cross": (6, {2: 7, 3: 5, 4: 5}),
    "texas_42": (6, {4: 7}),
    "moon": (6, {3: 7}),
    "tiddly_wink": (6, dict.fromkeys(range(5, 9), 3)),
    "chicken_foot": (9, dict.fromkeys(range(2, 8), 7)),
    "double_fifteen": (15, dict.fromkeys(range(2, 16), 9)),
    "mexican_train": (12, dict(enumerate([16, 15, 14, 12, 11, 10, 9, 8, 7, 6, 6, 5, 5, 4, 4], 2))),
}

TARGETS = {
    "block": {2: 100, 3: 250, 4: 250},
    "draw": {2: 100, 3: 250, 4: 250},
    "all_fives": {2: 250, 3: 200, 4: 200},
    "muggins": {2: 250, 3: 200},
    "all_threes": {2: 250, 3: 200},
    "five_up": {2: 61, 4: 61},
    "bergen": {2: 15, 3: 10, 4: 10},
    "matador": {2: 100, 4: 100},
    "sebastopol": {4: 100},
    "latin_partnership": {4: 100},
    "puerto_rican": {4: 200},
    "cuban": {4: 100},
    "dominican": {4: 200},
    "telephone": {2: 365, 4: 365},
    "sniff": {2: 250, 3: 200},
    "cross": {2: 100, 4: 100},
    "maltese_cross": {2: 60, 4: 60},
}
# The games whose target a single small deal cannot show.
OTHER_TARGETS = {
    "quinientos": 500,
    "brazilian": 6,
    "jamaican": 6,
    "french": 100,
    "kozel": 101,
    "gaple": 100,
    "seven_toed_pete": 61,
}

AMERICAS = ("latin_partnership", "cuban", "dominican", "quinientos", "brazilian", "jamaican")
PAIRS = (*AMERICAS, "puerto_rican", "kozel", "texas_42")
ANTICLOCKWISE = (*AMERICAS, "french")
PENALTIES = ("mexican_train", "chicken_foot", "french", "kozel", "gaple")


def options_of(name):
    return inspect.signature(getattr(dk.variants, name)).parameters


def usual_seats(name):
    return min(seat_counts(dk.variants.get(name)), key=lambda seats: abs(seats - 4))


def taking(option):
    return [name for name in GAMES if option in options_of(name)]


def ends_the_match(game, players, total):
    """Whether the side of seat 1 wins with that total, when seat 0 wins a round of few points."""
    sides = dk.new_game(game, players).sides
    side = next(side for side in sides if 1 in side)
    scores = [total * (seat in side) for seat in range(players)]
    hands = ["1-1", "1-0", "2-0", "2-1"][:players]
    return play(deal(game, *hands, scores=scores), "1-1").winners == side


@pytest.mark.parametrize("name", DEALS)
def test_the_usual_set_seats_and_hands(name):
    highest, by_seats = DEALS[name]
    game = dk.variants.get(name)
    assert (game.name, seat_counts(game)) == (name, list(by_seats))
    for players, size in by_seats.items():
        state = dk.new_game(game, players, seed=players)
        assert sizes(state) == (size,) * players
        others = len(state.boneyard) + len(state.layout.tiles) + len(state.setup.left_out)
        assert size * players + others == TILES[highest]


@pytest.mark.parametrize(
    ("name", "most"),
    [("block", 8), ("draw", 8), ("fives_and_threes", 8), ("all_fives", 4), ("chicken_foot", 7)],
)
def test_a_larger_set_seats_more_up_to_the_games_limit(name, most):
    assert seat_counts(dk.variants.get(name, highest=18)) == list(range(2, most + 1))


def test_a_set_that_cannot_supply_the_deal_is_refused_with_what_would_work():
    with pytest.raises(dk.SetupError, match=r"5 hands of 7 need 35 tiles.*highest=9"):
        dk.new_game(dk.variants.block(), 5)


@pytest.mark.parametrize("name", taking("highest"))
def test_a_round_can_be_played_with_every_set(name):
    for highest, count in TILES.items():
        game = dk.variants.get(name, highest=highest, hand_size=6)
        first, *_, last = random_round(game, 4, seed=highest)
        assert sizes(first) == (6,) * 4
        tiles = [*last.layout.tiles, *last.boneyard, *(t for hand in last.hands for t in hand)]
        assert (len(tiles), len(set(tiles)), max(tiles).high) == (count, count, highest)
        assert (last.result.reason == "out") == (0 in sizes(last))


@pytest.mark.parametrize("name", taking("partners"))
def test_partners_sit_opposite_and_need_four_seats(name):
    game = dk.variants.get(name, partners=True)
    assert (seat_counts(game), dk.new_game(game, 4).sides) == ([4], ((0, 2), (1, 3)))
    alone = dk.new_game(dk.variants.get(name, partners=False), seats := usual_seats(name))
    assert alone.sides == tuple((seat,) for seat in range(seats))


@pytest.mark.parametrize("name", DEALS)
def test_who_has_partners_direction_and_penalties_by_default(name):
    state = dk.new_game(dk.variants.get(name), usual_seats(name))
    assert (len(state.sides) == 2) == (name in PAIRS)
    assert (state.direction == -1) == (name in ANTICLOCKWISE)
    assert state.lowest_wins == (name in PENALTIES)


@pytest.mark.parametrize("name", TARGETS)
def test_the_usual_target_and_one_given(name):
    for players, usual in TARGETS[name].items():
        for target, options in (usual, {}), (33, {"target": 33}):
            game = dk.variants.get(name, **options)
            assert ends_the_match(game, players, target)
            assert not ends_the_match(game, players, target - 1)


def test_fives_and_threes_takes_another_exact_target():
    game = dk.variants.fives_and_threes(target=121)
    assert play(deal(game, "6-6 1-0", "6-3", scores=[117, 0]), "6-6").winners == (0,)


@pytest.mark.parametrize("name", OTHER_TARGETS)
def test_the_other_games_have_their_usual_targets(name):
    assert options_of(name)["target"].default == OTHER_TARGETS[name]


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_match_ends_as_its_rules_say(name):
    seats = usual_seats(name)
    rng, state = random.Random(name), dk.new_game(dk.variants.get(name), seats, seed=name)
    while moves := dk.legal_moves(state):
        state = dk.apply(state, rng.choice(moves))
    best = min(state.scores) if state.lowest_wins else max(state.scores)
    assert state.winners == tuple(seat for seat in range(seats) if state.scores[seat] == best)
    rounds = {"mexican_train": 13, "chicken_foot": 10, "double_fifteen": 1, "tiddly_wink": 1}
    if name in rounds:
        assert state.round + 1 == rounds[name]
    elif name == "fives_and_threes":
        assert best == 61
    elif name == "texas_42":
        assert best >= 7
    elif name == "moon":
        assert best >= 21 or min(state.scores) <= -42
    elif name in OTHER_TARGETS:
        assert max(state.scores) >= OTHER_TARGETS[name]
    elif name in TARGETS:
        assert best >= TARGETS[name][max(TARGETS[name])]


@pytest.mark.parametrize("name", GAMES)
def test_a_bad_option_is_a_setup_error(name):
    for option in dk.variants.info(name).options:
        assert options_of(name)[option.name].kind is inspect.Parameter.KEYWORD_ONLY
        values = ["7", 7.0, 10**10, *(n for n in (0, 1, -1) if n not in (option.range or ()))]
        if option.type is not bool:
            values.append(True)
        elif option.default is not None:
            values.append(None)
        for value in values:
            with pytest.raises(dk.SetupError, match="must be"):
                getattr(dk.variants, name)(**{option.name: value})


@pytest.mark.parametrize("name", GAMES)
def test_each_game_describes_itself_in_sentences_fit_for_a_player(name):
    game = dk.variants.get(name)
    lines = game.describe().splitlines()
    assert len(set(lines)) == len(game.rules)
    for line in lines:
        assert (line[0].isupper(), line[-1]) == (True, ".")
        assert not set(line) & set("`*_>")
