"""How well the bots play: python -m tests.benchmarks.strength [--deals N] [GAME ...]

Each deal is played twice with the sides exchanged, which takes out most of the luck. The two
rounds of a deal are not independent, so the intervals are over deals.
"""

import argparse
import math
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import dominokit as dk

BOT = dk.ai.MonteCarloBot(samples=30)


def heaviest(view, rng):
    return max(view.moves, key=lambda move: move.tile.pips if isinstance(move, dk.Play) else -1)


# The game, its seats, the opponent, and how many deals to play.
DUELS = {
    "heaviest": (dk.variants.block(partners=True), 4, heaviest, 1000),
    "block": (dk.variants.block(partners=True), 4, dk.ai.greedy_bot, 500),
    "draw": (dk.variants.draw(), 2, dk.ai.greedy_bot, 500),
    "all_fives": (dk.variants.all_fives(), 2, dk.ai.greedy_bot, 400),
    "mexican_train": (dk.variants.mexican_train(), 2, dk.ai.greedy_bot, 60),
    "double_fifteen": (dk.variants.double_fifteen(), 2, dk.ai.greedy_bot, 100),
}


def duel(name, seed):
    """The bot's share of a deal's two rounds, and its mean lead in points."""
    variant, players, rival, _ = DUELS[name]
    won = lead = 0
    for side in (0, 1):
        state, rng = dk.new_game(variant, players, seed=seed), random.Random(seed)
        while state.result is None:
            bot = BOT if state.turn % 2 == side else rival
            state = dk.apply(state, bot(dk.view(state, state.turn), rng))
        won += side in state.result.winners and 1 - side not in state.result.winners
        lead += (state.scores[side] - state.scores[1 - side]) * (-1 if state.lowest_wins else 1)
    return won / 2, lead / 2


def estimate(values):
    return statistics.mean(values), 1.96 * statistics.stdev(values) / math.sqrt(len(values))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(DUELS)}")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first deal's seed")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in args.games or DUELS:
            variant, players, rival, deals = DUELS[name]
            seeds = range(args.first, args.first + (args.deals or deals))
            wins, leads = zip(*pool.map(partial(duel, name), seeds), strict=True)
            (share, doubt), (lead, spread) = estimate(wins), estimate(leads)
            print(
                f"{variant.name} for {players} against {rival.__name__}, {2 * len(seeds)} rounds: "
                f"won {share:.1%} +- {doubt:.1%}, lead {lead:+.2f} +- {spread:.2f} points a round",
                flush=True,
            )


if __name__ == "__main__":
    main()
