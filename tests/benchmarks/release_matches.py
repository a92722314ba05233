"""Whole matches between a bot of this checkout and the same bot of release 1.1.0.

    python -m tests.benchmarks.release_matches greedy_bot
    python -m tests.benchmarks.release_matches MonteCarloBot --time-limit 0.05 --games 42 --seeds 20

Each seed is played from both sides, and the 95% intervals are over seeds. A shared win counts as
half. The release runs in a process of its own, ``release_player.py``, which follows the match.
"""

import argparse
import json
import statistics
import subprocess
import sys
from collections import Counter

import dominokit as dk

from . import release_player
from .release import both_sources
from .strength import estimate

# The name of each game, its options, and its seats. All have two sides.
GAMES = {
    "block": ("block", {"partners": True}, 4),
    "fives": ("all_fives", {}, 2),
    "train": ("mexican_train", {}, 2),
    "kozel": ("kozel", {}, 4),
    "42": ("texas_42", {}, 4),
    "42-special": ("texas_42", {"nello": True, "sevens": True, "plunge": True}, 4),
}


def ask(release, request):
    print(json.dumps(request), file=release.stdin, flush=True)
    return json.loads(release.stdout.readline())


def play(release, start, side):
    """A tally of one match, in which this checkout's bot has the seats of that side."""
    state, bot, rng = release_player.begin(**start)
    ours, tally, unsent = state.side(side), Counter(matches=1), []
    ask(release, {"start": start})
    while not state.is_over:
        moves = dk.legal_moves(state)
        if len(moves) == 1:
            move = moves[0]
        elif state.turn in ours:
            move, seconds = release_player.choose(state, bot, rng)
            tally.update(our_choices=1, our_seconds=seconds)
        else:
            text, seconds = ask(release, {"moves": unsent, "scores": state.scores})
            move, unsent = dk.parse_move(state, text), []
            tally.update(its_choices=1, its_seconds=seconds)
        unsent.append(str(move))
        state = dk.apply(state, move)
    tally["won"] = statistics.mean([seat in ours for seat in state.winners] or [0.5])
    return tally


def summary(tallies):
    total = sum(tallies, Counter())
    ours, its = (1e3 * total[f"{who}_seconds"] / total[f"{who}_choices"] for who in ("our", "its"))
    won = "won {:.1%} +- {:.1%}".format(*estimate(tallies, "won", "matches"))
    return f"{total['matches']} matches, {won}, ms a choice: {ours:.2f} against {its:.2f}"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bot", help="the name of a bot in dominokit.ai")
    parser.add_argument("--samples", type=int, help="for both bots")
    parser.add_argument("--time-limit", type=float, help="for both bots, in seconds a choice")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seeds", type=int, default=200, help="how many; each makes two matches")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    if not hasattr(dk.ai, args.bot):
        parser.error(f"dominokit.ai has no bot named {args.bot}")
    if args.seeds < 2:
        parser.error("an interval needs at least 2 seeds")
    given = {"samples": args.samples, "time_limit": args.time_limit}
    bot = args.bot, {name: value for name, value in given.items() if value is not None}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        both_sources() as (_, old),
        subprocess.Popen([sys.executable, release_player.__file__], env=old, **pipes) as release,
    ):
        for name in args.games:
            tallies = []
            for seed in range(args.first, args.first + args.seeds):
                start = {"game": GAMES[name], "bot": bot, "seed": seed}
                tallies.append(play(release, start, 0) + play(release, start, 1))
            print(f"{name}: {summary(tallies)}", flush=True)


if __name__ == "__main__":
    main()
