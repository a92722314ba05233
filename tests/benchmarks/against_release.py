"""Whole matches against the last release's bot: python -m tests.benchmarks.against_release

Each seed is played from both sides, and both bots have the same CPU time for a choice. The release
runs in another process, where it keeps its own copy of the match.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter

import dominokit as dk

from .release import ROOT, both_sources
from .strength import estimate

v = dk.variants
# The game, its seats, and how many seeds to play.
TABLES = {
    "block": (v.block(partners=True, target=100), 4, 100),
    "fives": (v.all_fives(), 2, 60),
    "train": (v.mexican_train().with_rules(dk.rules.Rounds(3)), 2, 40),
    "42": (v.texas_42(), 4, 40),
}


def choose(state, rng, limit):
    """The hard bot's move, as its place among the legal ones, and the time that it took."""
    seen, started = dk.view(state, state.turn), time.process_time()
    move = dk.ai.MonteCarloBot(samples=600, time_limit=limit)(seen, rng)
    return seen.moves.index(move), time.process_time() - started


def serve():
    """Be the release: each line asks for a choice, and has the moves made since the last one."""
    for line in sys.stdin:
        table, seed, ply, places, limit = json.loads(line)
        if not ply:
            state, rng = dk.new_game(*TABLES[table][:2], seed=seed), random.Random(seed)
        for place in places:
            state = dk.apply(state, dk.legal_moves(state)[place])
        print(json.dumps(choose(state, rng, limit)), flush=True)


def play(release, table, seed, side, limit, tally):
    state, rng = dk.new_game(*TABLES[table][:2], seed=seed), random.Random(seed)
    places, told = [], 0
    while not state.is_over:
        moves, place = dk.legal_moves(state), 0
        if len(moves) > 1:
            if state.turn in state.side(side):
                who, (place, seconds) = "ours", choose(state, rng, limit)
            else:
                request = [table, seed, told, places[told:], limit]
                print(json.dumps(request), file=release.stdin, flush=True)
                who, (place, seconds) = "theirs", json.loads(release.stdout.readline())
                told = len(places)
            tally.update({who: 1, f"{who} ms": 1e3 * seconds})
        places.append(place)
        state = dk.apply(state, moves[place])
    winning_sides = len(state.winners) // len(state.side(side))
    tally.update(matches=1, won=(side in state.winners) / winning_sides)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}")
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--seconds", type=float, default=0.01, help="the time limit for a choice")
    args = parser.parse_args()
    command = [sys.executable, "-m", __spec__.name, "serve"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with both_sources() as (_, old), subprocess.Popen(command, env=old, **pipes) as release:
        for table in args.tables or TABLES:
            tallies = [Counter() for _ in range(args.seeds or TABLES[table][2])]
            for seed, tally in enumerate(tallies):
                for side in (0, 1):
                    play(release, table, seed, side, args.seconds, tally)
            won = "won {:.1%} +- {:.1%}".format(*estimate(tallies, "won", "matches"))
            ours, theirs = (estimate(tallies, f"{who} ms", who)[0] for who in ("ours", "theirs"))
            times = f"{ours:.1f} ms a choice against {theirs:.1f}"
            print(f"{table}: {2 * len(tallies)} matches, {won}, {times}", flush=True)


if __name__ == "__main__":
    time.monotonic = time.process_time  # So that other work on the machine costs neither bot time.
    serve() if sys.argv[1:] == ["serve"] else main()
