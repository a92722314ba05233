"""Whether the stated chance of winning is true: python -m tests.benchmarks.calibration [GAME ...]

``greedy_bot`` plays whole matches in every seat. At a few choices of each, ``evaluate`` states the
side's chance after the move that is then made. The chances are grouped in tenths, and each tenth's
mean is compared with how often those sides won.
"""

import argparse
import random
from collections import Counter, defaultdict

import dominokit as dk

from .strength import estimate

v = dk.variants
# The game, its seats, and how many matches to play.
TABLES = {
    "block": (v.block(partners=True), 4, 700),
    "fives": (v.all_fives(), 2, 900),
    "train": (v.mexican_train(), 4, 400),
    "42": (v.texas_42(), 4, 450),
}
ENOUGH = 200  # A tenth with fewer positions is left out.


def stated(game, players, seed, positions, samples):
    """For some choices of one match: the stated chance, and the side's share of the win."""
    state, rng, choices = dk.new_game(game, players, seed=f"check {seed}"), random.Random(seed), []
    while not state.is_over:
        moves = dk.legal_moves(state)
        if len(moves) > 1:
            seen = dk.view(state, state.turn)
            moves = [dk.ai.greedy_bot(seen, rng)]
            choices.append((seen, moves[0]))
        state = dk.apply(state, moves[0])
    winning_sides = sum(side[0] in state.winners for side in state.sides)
    for seen, move in rng.sample(choices, min(positions, len(choices))):
        advice = dk.ai.evaluate(seen, rng, samples=samples, goal="match")
        chance = next(each.value for each in advice if each.move == move)
        yield chance, (seen.turn in state.winners) / winning_sides


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}")
    parser.add_argument("--matches", type=int)
    parser.add_argument("--positions", type=int, default=12, help="from each match")
    parser.add_argument("--samples", type=int, default=3, help="for each position")
    args = parser.parse_args()
    for table in args.tables or TABLES:
        game, players, matches = TABLES[table]
        tenths = defaultdict(lambda: defaultdict(Counter))  # By the tenth, and then by the match.
        for seed in range(args.matches or matches):
            for chance, won in stated(game, players, seed, args.positions, args.samples):
                tenths[min(int(10 * chance), 9)][seed].update(cases=1, stated=chance, won=won)
        for tenth, by_match in sorted(tenths.items()):
            tallies = list(by_match.values())
            if (cases := sum(tally["cases"] for tally in tallies)) >= ENOUGH:
                said, won = (
                    estimate(tallies, "stated", "cases")[0],
                    estimate(tallies, "won", "cases"),
                )
                text = "{} tenth {}: {} positions, stated {:.1%}, won {:.1%} +- {:.1%}"
                print(text.format(table, tenth, cases, said, *won), flush=True)


if __name__ == "__main__":
    main()
