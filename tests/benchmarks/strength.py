"""The bots against rules of thumb: python -m tests.benchmarks.strength [--deals N] [DUEL ...]

Each deal is played twice with the sides exchanged, which takes out most of the luck. The two
plays of a deal are not independent, so the 95% intervals are over deals. No bot has a time limit,
so a run can be repeated exactly; the CPU time that the bot took for its choices is printed.
"""

import argparse
import math
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import dominokit as dk

v, Bot = dk.variants, dk.ai.MonteCarloBot


def heaviest(view, rng):
    return max(view.moves, key=lambda move: move.tile.pips if isinstance(move, dk.Play) else -1)


def train_layer(view, rng):
    """Lays its longest train on its own arm, or else the heaviest tile, an extra if it can."""
    plays = [move for move in view.moves if isinstance(move, dk.Play)]
    if len(plays) < 2:
        return view.moves[0]
    end = view.layout.arms[view.seat].end
    train = dk.ai.longest_train(view.hand, end)
    planned = [dk.Play(at.tile, view.seat, at.leaves) for at in train.tiles[:1] if at.joins == end]
    return max(plays, key=lambda play: (play in planned, play.tile in train.extras, play.tile.pips))


class Duel(NamedTuple):
    variant: dk.Variant
    players: int
    bot: dk.ai.Bot
    rival: dk.ai.Bot
    deals: int


PAIRS, TRAIN = (v.block(partners=True), 4), (v.mexican_train(), 2)
EASY, MEDIUM, HARD = dk.ai.greedy_bot, Bot(), Bot(samples=600)
DUELS = {
    "easy-heaviest": Duel(*PAIRS, EASY, heaviest, 1000),
    "medium-heaviest": Duel(*PAIRS, MEDIUM, heaviest, 500),
    "hard-heaviest": Duel(*PAIRS, HARD, heaviest, 200),
    "medium-train": Duel(*TRAIN, MEDIUM, train_layer, 100),
}


def play(duel, seed, side, tally, seconds):
    """One round, with the bot in the seats of that side."""
    state, rng = dk.new_game(duel.variant, duel.players, seed=seed), random.Random(seed)
    ours = state.side(side)
    while state.result is None:
        moves = dk.legal_moves(state)
        if len(moves) == 1:
            move = moves[0]
        elif state.turn in ours:
            seen, started = dk.view(state, state.turn), time.process_time()
            move = duel.bot(seen, rng)
            seconds.append(time.process_time() - started)
        else:
            move = duel.rival(dk.view(state, state.turn), rng)
        state = dk.apply(state, move)
    lead = state.scores[side] - state.scores[1 - side]
    tally["won"] += state.result.winners == ours
    tally["lead"] += -lead if state.lowest_wins else lead
    tally["plays"] += 1


def deal(duel, seed):
    """A deal from both sides."""
    tally, seconds = Counter(), []
    for side in (0, 1):
        play(duel, seed, side, tally, seconds)
    return tally, seconds


def estimate(tallies, what, per):
    """A ratio of two totals, and half the width of its interval over deals."""
    total = sum(tally[per] for tally in tallies)
    ratio = sum(tally[what] for tally in tallies) / total
    spread = statistics.stdev(tally[what] - ratio * tally[per] for tally in tallies)
    return ratio, 1.96 * spread * math.sqrt(len(tallies)) / total


def summary(tallies, seconds):
    parts = [
        f"{2 * len(tallies)} rounds",
        "won {:.1%} +- {:.1%}".format(*estimate(tallies, "won", "plays")),
        "lead {:+.2f} +- {:.2f}".format(*estimate(tallies, "lead", "plays")),
    ]
    mean, slow = statistics.mean(seconds), statistics.quantiles(seconds, n=100)[-1]
    parts.append(f"ms a choice: mean {1e3 * mean:.1f}, 99% under {1e3 * slow:.0f}")
    return ", ".join(parts) + f", most {1e3 * max(seconds):.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("duels", nargs="*", help=f"any of {', '.join(DUELS)}")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    if unknown := set(args.duels) - set(DUELS):
        parser.error(f"there is no duel named {min(unknown)}")
    with ProcessPoolExecutor(args.workers) as pool:
        for name in args.duels or DUELS:
            duel = DUELS[name]
            seeds = range(args.first, args.first + (args.deals or duel.deals))
            tallies, times = zip(*pool.map(partial(deal, duel), seeds), strict=True)
            seconds = [each for some in times for each in some]
            print(f"{name}: {summary(tallies, seconds)}", flush=True)


if __name__ == "__main__":
    main()
