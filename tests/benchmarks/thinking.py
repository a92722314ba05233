"""The bots' speed over the last release's, run in turns: python -m tests.benchmarks.thinking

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
from .timing import micros, ratio, row

TURNS = 7
PAIRS = dk.variants.block(partners=True)
# The game, its seats, and how many rounds to take the choices from.
TABLES = {
    "partnership Block": (PAIRS, 4, 3),
    "Draw for two": (dk.variants.draw(), 2, 6),
    "Cuban": (dk.variants.cuban(), 4, 1),
    "All Fives for two": (dk.variants.all_fives(), 2, 2),
    "Mexican Train for two": (dk.variants.mexican_train(), 2, 1),
    "Double-15 for two": (dk.variants.double_fifteen(), 2, 1),
}


def choices(variant, players, rounds, turn):
    """The views with a choice in random rounds. The scores differ, as they do through a match."""
    rng, views = random.Random(turn), []
    for number in range(rounds):
        scores = [number, 0] * (players // 2)
        state = dk.new_game(variant, players, seed=f"{turn}:{number}", scores=scores)
        while state.result is None:
            if len(moves := dk.legal_moves(state)) > 1:
                views.append(dk.view(state, state.turn))
            state = dk.apply(state, rng.choice(moves))
    return views


def timings(turn):
    """Seconds for each of the default bot's choices."""
    rng, bot, found = random.Random(turn), dk.ai.MonteCarloBot(), {}
    for name, table in TABLES.items():
        views = choices(*table, turn + TURNS)
        started = time.process_time()
        for view in views:
            bot(view, rng)
        found[f"A choice in {name}"] = (time.process_time() - started) / len(views)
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
        detail = f"{micros(now)} against {micros(then)}"
        row(f"{name}, over the release", f"{ratio(then, now):.2f}x", detail)
    solving_42()


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(timings(int(sys.argv[1]))))
    else:
        main()
