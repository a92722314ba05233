"""Does a house rule favour the leader? Play a game with and without it, and plot the answer.

It needs the `examples` extra.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor

from matplotlib.figure import Figure
from tqdm import tqdm

import dominokit as dk
from house_rules import DoublesPlayAgain


def plot(reports: dict[str, dk.ai.Report], path: str) -> None:
    figure = Figure(figsize=(7, 2.6), layout="constrained")
    axes = figure.subplots()
    for row, report in enumerate(reports.values()):
        low, high = report.leader_wins.interval
        axes.plot([100 * low, 100 * high], [row, row], color="C0", linewidth=3)
        axes.plot(100 * report.leader_wins.value, row, "o", color="C0", markersize=9)
    axes.axvline(50, color="grey", linestyle="--")
    axes.set_yticks(range(len(reports)), list(reports))
    axes.set_ylim(len(reports) - 0.5, -0.5)
    axes.set_xlabel("rounds won by the leader, % (with 95% intervals; 50 is fair)")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="matches to play of each game")
    parser.add_argument("--plot", default="is_it_fair.png", help="where to save the plot")
    args = parser.parse_args()

    plain = dk.variants.draw()
    games = {"Draw": plain, "doubles play again": plain.with_rules(DoublesPlayAgain())}
    reports = {}
    with ProcessPoolExecutor() as pool:
        for label, variant in games.items():
            with tqdm(total=args.games, desc=label, unit="match") as bar:
                reports[label] = dk.ai.simulate(
                    variant,
                    [dk.ai.greedy_bot] * 2,
                    games=args.games,
                    seed=1,
                    executor=pool,
                    progress=bar.update,
                )
            print(reports[label], end="\n\n")
    plot(reports, args.plot)
    print(f"The plot is in {args.plot}.")


if __name__ == "__main__":
    main()
