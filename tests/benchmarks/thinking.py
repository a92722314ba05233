"""The speed of advice over the last release's, run in turns: python -m tests.benchmarks.thinking

Given a turn's number, it prints that turn's timings for whichever dominokit it imports.
"""

import json
import random
import statistics
import subprocess
import sys
import time

import dominokit as dk

from .release import ROOT, both_sources
from .timing import ratio, row

TURNS, SAMPLES = 7, 100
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


def timings(turn):
    """Seconds for each job. Release 1.1.0 has no goals, so the advice is in points."""
    rng, found = random.Random(turn), {}

    def timed(name, job, views):
        started = time.process_time()
        for view in views:
            job(view)
        found[name] = time.process_time() - started

    def evaluate(view):
        return dk.ai.evaluate(view, rng, samples=SAMPLES)

    def review(end):
        return dk.ai.review(end, 0, rng, samples=SAMPLES)

    timed("evaluate, the first bid in Texas 42", evaluate, choices(v.texas_42(), 4, turn, 1))
    timed("review, a round of Texas 42", review, played(v.texas_42(), 4, turn)[-1:])
    timed("evaluate in Mexican Train", evaluate, choices(v.mexican_train(), 4, turn, 3))
    timed("evaluate in All Fives", evaluate, choices(v.all_fives(), 2, turn, 3))
    return found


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
    def run(source, turn):
        command = [sys.executable, "-m", __spec__.name, str(turn)]
        return json.loads(subprocess.check_output(command, env=source, cwd=ROOT))

    with both_sources() as sources:
        turns = [[run(source, turn) for source in sources] for turn in range(TURNS)]
    for name in turns[0][0]:
        now, then = zip(*[(here[name], release[name]) for here, release in turns], strict=True)
        detail = f"{statistics.median(now):.2f} s against {statistics.median(then):.2f} s"
        row(f"{name}, over the release", f"{ratio(then, now):.2f}x", detail)
    solving_42()


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(timings(int(sys.argv[1]))))
    else:
        main()
