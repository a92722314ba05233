"""What an entry in a Tracker costs, in every built-in game.

python -m tests.benchmarks.tracking
"""

import gc
import statistics
import sys
import time

import dominokit as dk
import dominokit.ai  # Or the first entry would pay for the import.

from ..sampling.following import entries, first_state
from ..support import GAMES, seat_counts

LIMIT_MS = 50
MATCHES, MOVES = 2, 300


def entry_times(game):
    """Milliseconds for each entry, at the smallest and largest table, as a seat and a spectator."""
    counts = seat_counts(game)
    for players in sorted({counts[0], counts[-1]}):
        for seed in range(MATCHES):
            seat, tracker = None if seed % 2 else 0, None
            for _, enter in entries(first_state(game, players, seed), seat, seed, MOVES):
                started = time.process_time()
                tracker = enter(tracker)
                yield 1000 * (time.process_time() - started)
            gc.collect()


def main():
    # A full collection would be charged to whichever entry happened to meet it.
    gc.disable()
    print(f"{'Game':20}{'entries':>8}{'median ms':>11}{'worst ms':>10}")
    worst = 0
    for name in GAMES:
        times = list(entry_times(dk.variants.get(name)))
        worst = max(worst, *times)
        print(
            f"{name:20}{len(times):8}{statistics.median(times):11.1f}{max(times):10.1f}", flush=True
        )
    print(f"The slowest entry took {worst:.0f} ms, and the limit is {LIMIT_MS} ms.")
    return worst >= LIMIT_MS


if __name__ == "__main__":
    sys.exit(main())
