"""The command line: find or start a match, print its links and serve it on this machine only."""

import argparse
import contextlib
import json
import socket
import threading
from pathlib import Path
from typing import Any, NoReturn

import uvicorn

import dominokit as dk

from .app import create_app
from .match import Match

HOST = "127.0.0.1"
BOTS: dict[str, dk.ai.Bot] = {
    "greedy": dk.ai.greedy_bot,
    "monte-carlo": dk.ai.MonteCarloBot(samples=100, time_limit=0.3),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"error: {message}\n")


def option(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    try:
        return name, json.loads(value.lower())
    except ValueError:
        raise argparse.ArgumentTypeError("write it like highest=9 or partners=true") from None


def seating(text: str) -> list[str | None]:
    names = [name.strip() for name in text.split(",")]
    people = [None if name.lower() == "bot" else name for name in names]
    if not any(people) or not all(name and name.isprintable() for name in names):
        raise argparse.ArgumentTypeError("name each seat and seat a person, as in Ann,bot,Bo,bot")
    return people


def make_parser() -> Parser:
    games = ", ".join(dk.variants.names())
    parser = Parser(description="Serve a dominoes table.", epilog=f"games: {games}")
    add = parser.add_argument
    add("game", nargs="?", help="which game to play (default: all_fives)")
    add("--seats", type=seating, help="a name or bot for each seat (default: Guest,bot,bot,bot)")
    add("--set", type=option, action="append", metavar="NAME=VALUE", help="an option of the game")
    add("--bot", choices=BOTS, default="monte-carlo", help="which bot (default: %(default)s)")
    add("--pause", type=float, default=0.7, help="seconds before a bot moves (default: 0.7)")
    add("--port", type=int, default=8000, help="default: %(default)s")
    add("--file", type=Path, default="web_table.json", help="keeps the match (%(default)s)")
    add("--new", action="store_true", help="replace the match that the file holds")
    return parser


def open_match(args: argparse.Namespace) -> Match:
    """The match in the file, if it is the one that was asked for, or a new one."""
    variant = dk.variants.get(args.game or "all_fives", **dict(args.set or ()))
    if args.file.exists():
        match = Match.load(args.file)  # Even with --new: only a saved table may be replaced.
        if not args.new:
            people = [seat.name if seat.token else None for seat in match.seats]
            other_game = (args.game or args.set) and variant != match.state.variant
            if other_game or args.seats not in (None, people):
                raise ValueError(f"{args.file} holds another match; add --new or another --file")
            return match
    people = args.seats or ["Guest", None, None, None]
    return Match.create(args.file, dk.new_game(variant, len(people)), people)


def announce(match: Match, port: int) -> None:
    state = match.state
    progress = "over; --new starts another" if state.is_over else f"at round {state.round + 1}"
    print(f"The match of {state.variant.name} in {match.path} is {progress}.")
    for seat in match.seats:
        if seat.token:
            print(f"  {seat.name}: http://{HOST}:{port}/seat/{seat.token}")
    print("Ctrl-C stops the server. The match and its links are kept.", flush=True)


def main(argv: list[str] | None = None) -> None:
    parser = make_parser()
    args = parser.parse_args(argv)
    if not 0 <= args.pause <= 60:
        parser.error("--pause must be from 0 to 60 seconds")
    if not 0 <= args.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    with contextlib.ExitStack() as stack:
        try:
            # The port comes first, so that a server started twice cannot touch the file in use.
            listener = stack.enter_context(socket.create_server((HOST, args.port)))
            match = open_match(args)
        except (OSError, ValueError) as error:
            parser.error(str(error))
        announce(match, listener.getsockname()[1])
        stop = threading.Event()
        stack.callback(stop.set)
        stack.enter_context(contextlib.suppress(KeyboardInterrupt))
        threading.Thread(target=match.run_bots, args=(BOTS[args.bot], args.pause, stop)).start()
        # At the usual level, the log would list every secret link.
        config = uvicorn.Config(create_app(match), log_level="warning")
        uvicorn.Server(config).run([listener])
