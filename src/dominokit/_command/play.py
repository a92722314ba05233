"""The subcommand ``play``: sets a match up from the arguments, runs it, and saves it on leaving."""

import json
import random
import shlex
from argparse import Namespace
from pathlib import Path

import dominokit as dk
from dominokit.words import message

from . import games
from .console import Console
from .files import Saves
from .match import Match

BOTS: dict[str, dk.ai.Bot] = {
    "greedy": dk.ai.greedy_bot,
    "monte-carlo": dk.ai.MonteCarloBot(samples=100, time_limit=0.5),
}


def play(console: Console, args: Namespace) -> None:
    if args.game is None and (args.about or args.resume is None):
        args.game = args.usual_game or games.choose(console)
    if args.about:
        return games.rules(console, args)
    saves = Saves()
    state = _resumed(args, saves) if args.resume else _new_match(args)
    names = {0: args.name or console.say(message("Guest"))}
    if args.seats:
        if len(args.seats) != state.players:
            raise dk.SetupError(message("--seats needs {number} names", number=state.players))
        names = {seat: name for seat, name in enumerate(args.seats) if name.lower() != "bot"}
    console.names = [names.get(seat, f"Bot {seat}") for seat in range(state.players)]
    match = Match(console, state, list(names), BOTS[args.bot], random.Random(args.seed), saves)
    try:
        match.run()
    except (EOFError, KeyboardInterrupt):
        pass
    finally:  # Before any more output, which may be what failed.
        path = saves.save_somewhere(match.state)
    console.write("")
    if match.state.is_over:
        console.tell(message("Saved to {file}.", file=str(path)))
    else:
        console.tell(message("Saved. To go on:"))
        console.write(f"dominokit play {shlex.join(_to_resume(args, path))}")


def _new_match(args: Namespace) -> dk.State:
    variant = games.build(args)
    players = len(args.seats) if args.seats and args.players is None else args.players
    if players is None:
        players = min(games.seat_counts(args, variant), key=lambda count: abs(count - 4))
    return dk.new_game(variant, players, seed=args.seed)


def _resumed(args: Namespace, saves: Saves) -> dk.State:
    """The saved match. Only a game with a user's rules has to be named again."""
    is_imported = games.is_imported(args.game)
    names_a_game = not is_imported and (args.game or args.set or args.rule)
    if names_a_game or args.players is not None or args.seed is not None:
        raise dk.SetupError(message("a saved match has its own game, players, options and seed"))
    return saves.load(args.resume, games.build(args) if is_imported else None)


def _to_resume(args: Namespace, path: Path) -> list[str]:
    """The arguments that go on with the match, which are what its file does not hold."""
    words = ["--resume", str(path)]
    if games.is_imported(args.game):
        words.append(args.game)
        for name, value in args.set:
            words.append(f"--set={name}={value if isinstance(value, str) else json.dumps(value)}")
    language = None if args.language == "en" else args.language
    given = {"seats": ",".join(args.seats or ()), "name": args.name, "language": language}
    words += [f"--{flag}={value}" for flag, value in given.items() if value]
    return words + ["--bot=greedy"] * (args.bot == "greedy")
