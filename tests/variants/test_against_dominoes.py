"""Puerto Rican against an independent implementation: the `dominoes` package."""

import random
from collections import Counter

import dominoes

import dominokit as dk
from tests.mirror import in_step, play_of


def plays_in(game):
    """That package lists one move when both ends are equal, where there are two placements."""
    plays = {play_of(game, *move) for move in game.valid_moves}
    if game.board.left_end() == game.board.right_end():
        plays |= {play_of(game, domino, not left) for domino, left in game.valid_moves}
    return plays


def kind_of(result):
    if result.won or not result.points:
        return "out" if result.won else "tie"
    return "blocker wins" if (-1) ** result.player * result.points > 0 else "blocker loses"


def test_whole_matches_agree_on_turn_plays_points_next_leader_and_winner():
    seen = Counter()
    for seed in range(60):
        random.seed(seed)  # It deals from the global generator.
        rng, series = random.Random(seed), dominoes.Series()
        game, carried = series.games[0], {}
        while game is not None:
            for state, _ in in_step(game, rng, seed=seed, **carried):
                assert (state.result is None) == (game.result is None)
                if game.result is None:
                    assert (state.turn, set(dk.legal_moves(state))) == (game.turn, plays_in(game))
            assert (state.result.reason == "out") == game.result.won
            assert state.result.points[0] - state.result.points[1] == game.result.points
            seen[kind_of(game.result)] += 1
            game = series.next_game()
            assert (list(state.scores), state.is_over) == (series.scores * 2, game is None)
            assert game is None or state.turn == game.starting_player
            carried = {"leader": state.turn, "scores": state.scores, "round": state.round + 1}
        assert state.winners == ((0, 2) if series.scores[0] >= 200 else (1, 3))
    assert set(seen) == {"out", "tie", "blocker wins", "blocker loses"}
