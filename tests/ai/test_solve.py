import pickle
from functools import lru_cache

import dominoes.search
import pytest

import dominokit as dk
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.engine.secret_games import COPY_GAMES, MASQUERADE
from tests.mirror import mirrored_round
from tests.support import deal, play, random_moves, random_round, rule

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
    (WHIST, 2),
    (v.muggins(highest=4, hand_size=4).with_rules(r.ClaimScores(most=10, step=5)), 2),
    (v.gaple(partners=True, discard=True), 4),
    (v.quinientos(), 4),
    (v.brazilian(), 4),
    (v.kozel(), 4),
    (v.block().with_rules(r.BlockerAgainstNext()), 2),
    (v.texas_42(), 4),
    (v.texas_42(scoring="points", nello=True, sevens=True), 4),
    (v.moon(partners=True), 4),
    (v.draw(highest=2, hand_size=4).with_rules(r.Copies(2)), 2),
    (COPY_GAMES[-1], 2),
    (v.jie_long(), 2),
    (v.texas_88(), 6),
    (v.texas_42().with_rules(r.Copies(2)), 4),
    (v.block(hand_size=2).with_rules(r.Partners(), r.PartnersExchange()), 4),
    (MASQUERADE.with_rules(r.TileSet(2), r.Deal(2), r.Reserve(2)), 2),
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


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("table", TABLES, ids=lambda table: table[0].name)
def test_the_value_is_that_of_plain_minimax_and_the_line_earns_it(table, seed):
    states = random_round(*table, seed)
    may_draw = any(isinstance(event, dk.events.Drew) for s in states for event in s.events)
    left = [sum(map(len, s.hands)) + may_draw * s.drawable // 2 for s in states]
    start = next((s for s, tiles in zip(states, left, strict=True) if tiles <= 8), states[-1])
    check_against_minimax(start)


def check_against_minimax(start):
    best, seat, state = dk.ai.solve(start, every_move=True), start.turn, start
    final = lead(start, seat) + best.value
    if start.result is None:
        values = [
            minimax(dk.apply(start, m), seat) - lead(start, seat) for m in dk.legal_moves(start)
        ]
        assert dict(best.values) == dict(zip(dk.legal_moves(start), values, strict=True))
        assert [value for _, value in best.values] == sorted(values, reverse=True)
        assert best.values[0] == (best.moves[0], best.value)
    for move in best.moves:
        assert minimax(state, seat) == final
        state = dk.apply(state, move)
    assert (state.result is not None, lead(state, seat)) == (True, final)


@pytest.mark.parametrize("seed", range(12))
def test_tricks_are_solved_from_any_place_in_a_trick(seed):
    state = dk.new_game(v.texas_42(scoring="points"), 4, seed=seed)
    state = play(state, f"bid+30 pass pass pass trump+{[*range(7), 'doubles', 'none'][seed % 9]}")
    check_against_minimax(random_moves(state, 16 + seed % 4, seed))


@pytest.mark.parametrize("seed", range(12))
def test_nello_is_solved_from_any_place_in_a_trick(seed):
    game = v.texas_42(nello=True).with_rules(r.Nello(doubles=("apart", "high", "low")[seed % 3]))
    hands = [" ".join(map(str, list(hand)[1::2])) for hand in dk.new_game(game, 4, seed=seed).hands]
    state = play(deal(game, *hands), "bid+42 pass pass pass trump+nello")
    check_against_minimax(random_moves(state, seed // 4, seed))


def test_nello_keeps_to_max_nodes_and_needs_few():
    low, high = "0-0 1-0 2-0 3-0 4-0 6-1 6-0", "6-6 6-5 6-4 6-3 5-5 5-4 5-3"
    others = "1-1 2-1 3-1 4-1 5-1 5-0 6-2", "2-2 3-2 4-2 5-2 3-3 4-3 4-4"
    state = deal(v.texas_42(nello=True), low, high, *others)
    state = play(state, "bid+42 pass pass pass trump+nello")
    with pytest.raises(dk.ai.TooManyNodesError):
        dk.ai.solve(state, max_nodes=100)
    assert dk.ai.solve(state, max_nodes=50_000).value == 1


@pytest.mark.parametrize("seed", range(2))
def test_a_whole_deal_of_42_is_solved_with_trumps_named(seed):
    state = play(dk.new_game(v.texas_42(), 4, seed=seed), "bid+30 pass pass pass trump+5")
    best, seat = dk.ai.solve(state), state.turn
    for move in best.moves:
        state = dk.apply(state, move)
    assert (state.result.reason, lead(state, seat)) in [("made", 1), ("set", -1)]
    assert best.value == lead(state, seat)


def test_calls_asks_piles_and_shown_tiles_tell_positions_apart():
    check_against_minimax(deal(BAZAAR.without(r.DrawWhenStuck), "6-6 6-1", "6-2 2-2"))


def test_a_redeal_ends_the_line_with_the_points_made_so_far():
    def again(self, table, call):
        table.score(-2)
        table.redeal()

    def gift(self, table):
        table.score(50, 1)

    mine = rule(on_offer=lambda self, at: [dk.Call("again")], after_call=again, start_round=gift)
    best = dk.ai.solve(deal(v.block().with_rules(mine), "6-6 5-5", "6-5"), every_move=True)
    assert (best.value, best.moves) == (-2, (dk.Call("again"),))
    assert [value for _, value in best.values] == [-2, -10, -12]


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


def test_each_limit_has_an_error_of_its_own():
    with pytest.raises(dk.ai.NotTwoSidesError, match="exactly two sides, and this match has 3"):
        dk.ai.solve(dk.new_game(v.block(), 3))
    with pytest.raises(dk.ai.TooManyNodesError, match="max_nodes=50 "):
        dk.ai.solve(dk.new_game(v.cuban(), 4, seed=1), max_nodes=50)
    endless = rule(
        on_offer=lambda self, at: [dk.Call("wait")], after_call=lambda s, t, c: t.score(1)
    )
    with pytest.raises(dk.ai.TooDeepError) as raised:
        dk.ai.solve(deal(v.block().with_rules(endless, rule(on_hint=waiting)), "6-6 5-5", "6-5"))
    assert raised.value.__context__ is None
    assert type(pickle.loads(pickle.dumps(raised.value))) is dk.ai.TooDeepError
    for kind in (dk.ai.NotTwoSidesError, dk.ai.TooManyNodesError, dk.ai.TooDeepError):
        assert kind.__bases__ == (dk.DominoError,)


def waiting(self, position, move):
    return float(isinstance(move, dk.Call))
