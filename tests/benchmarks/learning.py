"""The training environment against OpenSpiel: python -m tests.benchmarks.learning"""

import random

import numpy as np

import dominokit as dk

from .timing import in_turns, micros, ratio, row

ROUNDS = 100


def our_job():
    env = dk.rl.env(dk.variants.block(partners=True), 4)

    def job(turn):
        choose, decisions = random.Random(turn).choice, 0
        for number in range(ROUNDS):
            env.reset(seed=turn * ROUNDS + number)
            for _ in env.agent_iter():
                seen, _, terminated, truncated, _ = env.last()
                if terminated or truncated:
                    env.step(None)
                else:
                    env.step(choose(seen["action_mask"].nonzero()[0].tolist()))
                    decisions += 1
        return decisions

    return job


def open_spiel_job(tensor):
    import open_spiel.python.games  # noqa: F401  (it registers the game)
    import pyspiel

    game = pyspiel.load_game("python_team_dominoes")

    def job(turn):
        choose, decisions = random.Random(turn).choice, 0
        for _ in range(ROUNDS // 4):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(choose(state.chance_outcomes())[0])
                else:
                    np.asarray(getattr(state, tensor)(), np.float32)
                    mask = np.asarray(state.legal_actions_mask(), np.int8)
                    state.apply_action(choose(mask.nonzero()[0].tolist()))
                    decisions += 1
        return decisions

    return job


def decisions():
    """Random partnership Block, deals included. Both give an array and a mask at each decision.

    Like ours, OpenSpiel's information state holds the round's plays. Its observation holds only
    the last of them.
    """
    tensors = ("information_state_tensor", "observation_tensor")
    try:
        rivals = [open_spiel_job(tensor) for tensor in tensors]
    except ImportError:
        print("OpenSpiel is not installed, so the environment is not compared.")
        return
    mine, *theirs = in_turns(21, our_job(), *rivals)
    for tensor, times in zip(tensors, theirs, strict=True):
        detail = f"{micros(mine)} a decision against {micros(times)}"
        row(f"Decisions a second, over OpenSpiel's {tensor}", f"{ratio(times, mine):.2f}x", detail)


if __name__ == "__main__":
    decisions()
