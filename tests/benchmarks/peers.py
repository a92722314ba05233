"""dominokit against the single-game libraries."""

import copy
import random
import time

import dominoes
import dominoes.search

import dominokit as dk

from ..mirror import mirrored_round
from .jobs import play_rounds
from .timing import in_turns, micros, ratio, row

ROUNDS = 300


def ours(turn, variant=dk.variants.block(partners=True)):  # noqa: B008
    play_rounds(variant, 4, ROUNDS, turn)
    return ROUNDS


def dominoes_in_place(turn):
    choose = random.Random(turn).choice
    for _ in range(ROUNDS):
        game = dominoes.Game.new()
        while game.result is None:
            game.make_move(*choose(game.valid_moves))
    return ROUNDS


def dominoes_keeping_states(turn):
    choose = random.Random(turn).choice
    for _ in range(ROUNDS):
        kept = [dominoes.Game.new()]
        kept[0].skinny_board()
        while kept[-1].result is None:
            kept.append(game := copy.deepcopy(kept[-1]))
            game.make_move(*choose(game.valid_moves))
    return ROUNDS


def open_spiel_job():
    import open_spiel.python.games  # noqa: F401  (it registers the game)
    import pyspiel

    game = pyspiel.load_game("python_team_dominoes")

    def job(turn):
        choose = random.Random(turn).choice
        for _ in range(ROUNDS // 10):
            state = game.new_initial_state()
            while not state.is_terminal():
                dealing = state.is_chance_node()
                state.apply_action(
                    choose(state.chance_outcomes())[0] if dealing else choose(state.legal_actions())
                )
        return ROUNDS // 10

    return job


def rounds():
    rivals = {
        "dominoes, one game in place": dominoes_in_place,
        "dominoes, keeping every state": dominoes_keeping_states,
    }
    try:
        rivals["OpenSpiel"] = open_spiel_job()
    except ImportError:
        print("OpenSpiel is not installed, so it is left out.")
    mine, *theirs = in_turns(21, ours, *rivals.values())
    for name, times in zip(rivals, theirs, strict=True):
        detail = f"{micros(mine)} a round against {micros(times)}"
        row(f"Block rounds a second, over {name}", f"{ratio(times, mine):.2f}x", detail)


def solving(positions=60):
    mine = theirs = 0.0
    for seed in range(positions):
        pairs = mirrored_round(seed)
        state, game = next(pair for pair in pairs if len(pair[0].layout.tiles) == 3)
        game.skinny_board()
        sign = (-1) ** game.turn
        start = time.process_time()
        value = dk.ai.solve(state).value
        middle = time.process_time()
        _, expected = dominoes.search.alphabeta(game)
        mine, theirs = mine + middle - start, theirs + time.process_time() - middle
        assert value == sign * expected, f"deal {seed}: {value} against {sign * expected}"
    detail = f"{mine:.2f} s for {positions} positions against {theirs:.2f} s"
    row("solve's speed, over dominoes.search.alphabeta", f"{theirs / mine:.1f}x", detail)
