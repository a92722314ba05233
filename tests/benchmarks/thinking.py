"""The speed of advice over the last release's, run in turns: python -m tests.benchmarks.thinking

With an argument, it times the jobs named on its input, for whichever dominokit it imports.
"""

import random
import statistics
import sys
import time

import dominokit as dk

from .release import in_turns_with_release
from .timing import ratio, row

TURNS, SAMPLES = 11, 100
v = dk.variants


def played(variant, players, seed):
    """Each state of a round. The moves are the same in any release: the lowest bid, then random."""
    rng, states = random.Random(seed), [dk.new_game(variant, players, seed=seed)]
    while states[-1].result is None:
        moves = dk.legal_moves(states[-1])
        if any(isinstance(move, dk.Call) and move.name == "bid" for move in moves):
            moves = [moves[0] if states[-1].ply == seed % players else dk.Pass()]
        states.append(dk.apply(states[-1], rng.choice(moves)))
    return states


def choices(variant, players, seed, most):
    """Views with a choice, spread over one round."""
    states = [each for each in played(variant, players, seed) if len(dk.legal_moves(each)) > 1]
    return [dk.view(each, each.turn) for each in states[:: -(-len(states) // most)]]


def evaluate(view, rng):
    """Release 1.1.0 has no goals, so the advice is in points."""
    return dk.ai.evaluate(view, rng, samples=SAMPLES)


def review(end, rng):
    return dk.ai.review(end, 0, rng, samples=SAMPLES)


# What is timed, and what it is given in each turn.
JOBS = {
    "evaluate, the first bid in Texas 42": (evaluate, lambda n: choices(v.texas_42(), 4, n, 1)),
    "review, a round of Texas 42": (review, lambda n: played(v.texas_42(), 4, n)[-1:]),
    "evaluate in Mexican Train": (evaluate, lambda n: choices(v.mexican_train(), 4, n, 2)),
    "evaluate in All Fives": (evaluate, lambda n: choices(v.all_fives(), 2, n, 2)),
}


def serve():
    for line in sys.stdin:
        turn, name = line.strip().split(" ", 1)
        job, inputs = JOBS[name]
        given, rng = inputs(int(turn)), random.Random(turn)
        started = time.process_time()
        for each in given:
            job(each, rng)
        print(time.process_time() - started, flush=True)


def solving_42(deals=40):
    game, rng, seconds = dk.variants.texas_42(scoring="points"), random.Random(1), []
    for seed in range(deals):
        state = dk.new_game(game, 4, seed=seed)
        while not isinstance(dk.legal_moves(state)[0], dk.Play):
            state = dk.apply(state, dk.ai.greedy_bot(dk.view(state, state.turn), rng))
        started = time.process_time()
        dk.ai.solve(state)
        seconds.append(time.process_time() - started)
    detail = f"the median of {deals} deals; the longest took {max(seconds):.2f} s"
    row("Solving Texas 42 once trumps are named", f"{statistics.median(seconds):.2f} s", detail)


def main():
    command = [sys.executable, "-m", __spec__.name, "serve"]
    for name, now, then in in_turns_with_release(command, JOBS, TURNS, warm_up=1):
        detail = f"{statistics.median(now):.2f} s against {statistics.median(then):.2f} s"
        row(f"{name}, over the release", f"{ratio(then, now):.2f}x", detail)
    solving_42()


if __name__ == "__main__":
    serve() if sys.argv[1:] else main()
