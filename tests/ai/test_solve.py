from functools import lru_cache

import dominoes.search
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.mirror import mirrored_round
from tests.support import deal, play, random_round

r, v = dk.rules, dk.variants
TABLES = [
    (v.block(), 2),
    (v.draw(highest=4, hand_size=4, wild_blanks=True), 2),
    (v.draw(highest=4, hand_size=4).with_rules(r.DrawUntilAble(), r.Star(3)), 2),
    (v.draw(highest=4, hand_size=4).with_rules(*HOUSE_RULES), 2),
    (v.cuban(highest=6, hand_size=5), 4),
    (v.all_fives(partners=True), 4),
    (v.fives_and_threes(partners=True), 4),
    (v.mexican_train(highest=4), 2),
    (v.matador(highest=4, hand_size=4), 2),
    (Snake(), 2),
]


def lead(state, seat):
    difference = state.scores[seat] - state.scores[1 - seat % 2]
    return -difference if state.lowest_wins else difference


@lru_cache(maxsize=10**5)
def minimax(state, seat):
    if state.result is not None:
        return lead(state, seat)
    best = max if state.turn in state.side(seat) else min
    return best(minimax(dk.apply(state, move), seat) for move in dk.legal_moves(state))


@given(st.sampled_from(TABLES), st.integers(0, 10**6))
def test_the_value_is_that_of_plain_minimax_and_the_line_earns_it(table, seed):
    states = random_round(*table, seed)
    may_draw = any(isinstance(event, dk.events.Drew) for s in states for event in s.events)
    left = [sum(map(len, s.hands)) + may_draw * s.drawable // 2 for s in states]
    start = next((s for s, tiles in zip(states, left, strict=True) if tiles <= 8), states[-1])
    best, seat, state = dk.ai.solve(start), start.turn, start
    final = lead(start, seat) + best.value
    for move in best.moves:
        assert minimax(state, seat) == final
        state = dk.apply(state, move)
    assert (state.result is not None, lead(state, seat)) == (True, final)


@pytest.mark.parametrize("seed", range(15))
def test_it_agrees_with_the_dominoes_package(seed):
    state, game = next(pair for pair in mirrored_round(seed) if len(pair[0].layout.tiles) == 9)
    game.skinny_board()
    sign = (-1) ** game.turn
    assert dk.ai.solve(state).value == sign * dominoes.search.alphabeta(game)[1]


def test_penalties_are_negated_and_earlier_points_do_not_count():
    state = deal(v.mexican_train(), "12-5", "4-3", scores=[90, 0])
    assert dk.ai.solve(state).value == 7


def test_a_round_that_is_over_has_nothing_left_to_gain():
    assert dk.ai.solve(play(deal(v.block(), "6-4", "3-2"), "6-4")) == dk.ai.Solution(0, ())


def test_more_than_two_sides_and_too_many_nodes_are_errors():
    with pytest.raises(dk.DominoError, match="exactly two sides, and this match has 3"):
        dk.ai.solve(dk.new_game(v.block(), 3))
    with pytest.raises(dk.DominoError, match="max_nodes=50 "):
        dk.ai.solve(dk.new_game(v.cuban(), 4, seed=1), max_nodes=50)
