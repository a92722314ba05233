import itertools
import random
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from dominokit._sampling.sampler import Sampler
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.engine.strategies import any_state, history, whole_set
from tests.support import deal, play, random_moves, rule

r, v = dk.rules, dk.variants


@attrs.frozen
class HeaviestOrNothing(dk.Rule):
    """What may be played depends on the rest of the hand, so a pass proves little."""

    def forbid(self, position, play):
        heaviest = max(position.hands[position.turn])
        return "only your highest tile" if play.tile != heaviest else None


@attrs.frozen
class KeepOneBlank(dk.Rule):
    """A tile is held back only in a small hand, so offering every tile at once would mislead."""

    def forbid(self, position, play):
        blanks = sum(0 in tile for tile in position.hands[position.turn])
        return "keep your last blank" if 0 in play.tile and blanks == 1 else None


def small(game, *rules):
    return game.with_rules(r.TileSet(3), r.Deal(3), r.Rounds(1), *rules)


SMALL = [
    small(v.block()),
    small(v.draw()),
    small(v.draw(wild_blanks=True), r.DrawFreely()),
    small(v.draw(), r.OpenWithHighestDouble(), r.DrawUntilAble()),
    small(v.matador()),
    small(v.mexican_train(rounds=1)),
    small(v.mexican_train(rounds=1), r.FirstTurnChain(), r.NoDoubleOut()),
    small(v.draw(), r.OpenWithAnyDouble(), r.Spell(on=2), r.PlayAgain(on=1), r.OthersDraw(on=0)),
    small(v.draw(), HeaviestOrNothing()),
    small(v.block(), KeepOneBlank()),
    small(v.draw(), *HOUSE_RULES),
]


def guesses(state, seat, count):
    seen, rng = dk.view(state, seat), random.Random(1)
    return (dk.ai.sample(seen, rng) for _ in range(count))


OWN = st.sampled_from([*SMALL, Snake()]).flatmap(lambda game: dk.testing.states(game, 2))


@given(any_state(100) | OWN, st.data())
def test_the_seat_cannot_tell_a_sample_from_the_real_state(state, data):
    seat = data.draw(st.none() | st.integers(0, state.players - 1))
    [guess] = guesses(state, seat, 1)
    assert dk.view(guess, seat) == dk.view(state, seat)
    tiles = [*itertools.chain(*guess.hands), *guess.boneyard, *guess.layout.tiles]
    tiles += [*itertools.chain(*guess.piles), *guess.trick]
    assert sorted(tiles) == list(state.setup.tiles)
    assert random_moves(guess, 30).ply >= guess.ply


@pytest.mark.parametrize("game", [*SMALL, Snake()], ids=range(len(SMALL) + 1))
@given(seed=st.integers(0, 10**6), moves=st.integers(2, 9), seat=st.integers(0, 1))
def test_the_true_hands_are_never_ruled_out(game, seed, moves, seat):
    states = history(random_moves(dk.new_game(game, 2, seed=seed), moves, seed))
    *_, state = itertools.takewhile(lambda state: state.result is None, states)
    assert any(guess.hands == state.hands for guess in guesses(state, seat, 20_000))


def test_a_seat_that_drew_holds_at_most_the_drawn_tile_of_those_it_lacked():
    game = v.draw().with_rules(r.DrawUntilAble())
    state = play(deal(game, "6-4 1-1", "3-2 2-1", boneyard="5-5 6-0"), "6-4 draw draw")
    fitting = {sum(6 in t or 4 in t for t in guess.hands[1]) for guess in guesses(state, 0, 200)}
    assert fitting == {0, 1}


@pytest.mark.parametrize(
    ("game", "lacks"),
    [
        (v.draw(wild_blanks=True), lambda tile: 6 in tile or 4 in tile or 0 in tile),
        (v.matador(), lambda tile: 1 in tile or 3 in tile or tile.pips in (0, 7)),
    ],
)
def test_it_asks_the_variant_what_was_playable(game, lacks):
    blocked = game.without(type(next(x for x in game.rules if "Draw" in type(x).__name__)))
    state = play(deal(blocked, "6-4 6-1", "2-2 5-5"), "6-4 pass")
    held = set().union(*(guess.hands[1] for guess in guesses(state, 0, 300)))
    assert held == {tile for tile in whole_set(6) if not lacks(tile)} - {*state.layout.tiles}


def test_a_private_train_says_nothing_of_those_who_could_not_play_on_it():
    state = deal(v.mexican_train(highest=6), "6-4 1-1", "2-1 3-3 3-0", boneyard="5-0")
    state = play(state, "6-4@0 draw pass")
    held = set().union(*(guess.hands[1] for guess in guesses(state, 0, 200)))
    assert {number for number in (4, 6) if any(number in tile for tile in held)} == {4}


def test_an_optional_pass_says_nothing():
    state = deal(v.block().with_rules(r.PlayAgain(on=4)), "6-6 1-1 6-1", "6-4 2-1")
    state = play(state, "6-6 6-4@0 pass")
    assert any(4 in tile for guess in guesses(state, 0, 50) for tile in guess.hands[1])


def test_in_block_every_deal_that_fits_is_equally_likely():
    game = v.block(highest=3, hand_size=2)
    state = play(deal(game, "3-3 3-0 1-1", "2-1 1-0", "3-2 0-0"), "3-3 pass 3-2@0")
    unseen = [dk.Tile.parse(text) for text in ("0-0", "1-0", "2-0", "2-1", "2-2", "3-1")]
    possible = {
        (frozenset(pair), frozenset([last]))
        for pair in itertools.combinations(unseen, 2)
        for last in unseen
        if last not in pair and not any(3 in tile for tile in pair)
    }
    counts = Counter(tuple(map(frozenset, g.hands[1:])) for g in guesses(state, 0, 100 * 40))
    assert (set(counts), len(possible)) == (possible, 40)
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert chi_squared < 72  # With 39 degrees of freedom, chance exceeds it once in 1,000.


def test_a_sample_has_a_fresh_seed_and_no_past():
    state = play(deal(v.block(), "6-4", "3-2"), "6-4")
    one, other = guesses(state, 0, 2)
    assert len({play(each, "next").hands for each in (state, one, other)}) == 3
    assert one.previous is None
    with pytest.raises(dk.RecordError, match="sampled state"):
        dk.dumps(play(one, "next"))


def test_a_view_that_no_deal_fits_is_an_error():
    state = play(deal(v.block(highest=2, hand_size=1), "2-2 2-1 0-0", "1-1 1-0"), "2-2 pass")
    impossible = attrs.evolve(dk.view(state, 0), hand_sizes=(2, 3), boneyard_size=0)
    with pytest.raises(dk.DominoError, match="no deal"):
        dk.ai.sample(impossible, random.Random(1))


def test_a_state_is_not_taken_for_a_view():
    with pytest.raises(dk.DominoError, match="expected a View"):
        dk.ai.sample(dk.new_game(v.block(), 2), random.Random(1))


def test_a_rule_that_only_describes_itself_needs_no_replay():
    def sampler(mine):
        state = deal(dk.variants.block().with_rules(mine), "6-4 6-1", "3-2 5-5")
        return Sampler(dk.view(play(state, "6-4 pass"), 0))

    assert sampler(rule(describe=lambda self: "No talking.")).is_trusted
    assert not sampler(rule(after_pass=lambda self, table: None)).is_trusted
