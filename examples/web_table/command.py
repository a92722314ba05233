"""The command line: find or start a match, print its links and serve the tables."""

import argparse
import contextlib
import json
import os
import socket
import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import uvicorn

import dominokit as dk

from .app import create_app
from .labels import LANGUAGES
from .lobby import Lobby, sole_use
from .match import Match
from .menu import Recipe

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
    if not value:
        raise argparse.ArgumentTypeError("write it like highest=9 or partners=true")
    with contextlib.suppress(ValueError):
        return name, json.loads(value.lower())
    return name, value


def seating(text: str) -> list[str | None]:
    names = [name.strip() for name in text.split(",")]
    people = [None if name.lower() == "bot" else name for name in names]
    if not any(people) or not all(names):
        raise argparse.ArgumentTypeError("name each seat and seat a person, as in Ann,bot,Bo,bot")
    return people


def make_parser() -> Parser:
    games = ", ".join(dk.variants.names())
    parser = Parser(description="Serve a dominoes table.", epilog=f"games: {games}")
    add = parser.add_argument
    add("game", nargs="?", help="which game to play (default: all_fives)")
    add("--seats", type=seating, help="a name or bot for each seat (default: Guest and bots)")
    add("--set", type=option, action="append", metavar="NAME=VALUE", help="an option of the game")
    add("--rule", action="append", metavar="KEY", help="a house rule of the game")
    add("--language", choices=LANGUAGES, default="en", help="of a new table (default: en)")
    add("--bot", choices=BOTS, default="monte-carlo", help="which bot (default: %(default)s)")
    add("--pause", type=float, default=0.7, help="seconds before a bot moves (default: 0.7)")
    add("--tables", type=int, default=20, help="most tables from the first page (default: 20)")
    add("--host", default=HOST, help="the address to listen on (default: this machine only)")
    add("--port", type=int, default=8000, help="default: %(default)s")
    add("--file", type=Path, default="web_table.json", help="keeps the match (%(default)s)")
    add("--new", action="store_true", help="replace the match that the file holds")
    return parser


def open_match(args: argparse.Namespace) -> Match:
    """The match in the file, if it is the one that was asked for, or a new one."""
    options = dict(args.set or ())
    recipe = Recipe(game=args.game or "all_fives", house_rules=args.rule or [], options=options)
    variant = recipe.build()
    if args.file.exists():
        match = Match.load(args.file)  # Even with --new: only a saved table may be replaced.
        if not args.new:
            people = [seat.name if seat.token else None for seat in match.seats]
            other_game = (args.game or args.set or args.rule) and variant != match.now.state.variant
            if other_game or args.seats not in (None, people):
                raise ValueError(f"{args.file} holds another match; add --new or another --file")
            return match
    usual = min(recipe.seats(), key=lambda count: abs(count - 4), default=4)
    people = args.seats or ["Guest", *[None] * (usual - 1)]
    state = dk.new_game(variant, len(people))
    return Match.create(args.file, state, people, args.language, recipe)


def listen(host: str, port: int) -> socket.socket:
    """A listening socket that says it is TCP. Only then does asyncio set ``TCP_NODELAY``.

    Without that, every answer on a kept-alive connection waits for a delayed acknowledgement.
    """
    return socket.socket(
        proto=socket.IPPROTO_TCP, fileno=socket.create_server((host, port)).detach()
    )


def announce(match: Match, address: str) -> None:
    """Print a table's links, so that the host has them whatever becomes of a browser's tab."""
    state = match.now.state
    progress = "over" if state.is_over else f"at round {state.round + 1}"
    lines = [f"The match of {state.variant.name} in {match.path} is {progress}."]
    for seat in match.seats:
        if seat.token:
            name = "".join(filter(str.isprintable, seat.name))  # It may come from a visitor.
            lines.append(f"  {name}: {address}/seat/{seat.token}")
    with contextlib.suppress(OSError):  # A closed terminal must not stop tables from opening.
        encoding = sys.stdout.encoding or "ascii"
        print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)


def main(argv: list[str] | None = None) -> None:
    parser = make_parser()
    args = parser.parse_args(argv)
    if not 0 <= args.pause <= 60:
        parser.error("--pause must be from 0 to 60 seconds")
    if not 0 <= args.port <= 65535:
        parser.error("--port must be from 0 to 65535")
    if args.tables < 0:
        parser.error("--tables must be 0 or more")
    with contextlib.ExitStack() as stack:
        try:
            # The port and the lock come first, so that a second server cannot touch the files.
            listener = stack.enter_context(listen(args.host, args.port))
            address = f"http://{args.host}:{listener.getsockname()[1]}"
            args.file = Path(os.path.realpath(args.file))
            stack.enter_context(sole_use(args.file))
            lobby = Lobby(open_match(args), args.tables, partial(announce, address=address))
        except (OSError, ValueError) as error:
            parser.error(str(error))
        for match in lobby.matches:
            announce(match, address)
        print(
            f"Ctrl-C stops the server; tables and links are kept. For more: {address}/", flush=True
        )
        stop = threading.Event()
        bots = threading.Thread(target=lobby.run_bots, args=(BOTS[args.bot], args.pause, stop))
        bots.start()
        stack.callback(bots.join)  # A bot may still save its move, so the lock is held till then.
        stack.callback(stop.set)
        stack.enter_context(contextlib.suppress(KeyboardInterrupt))
        # At the usual level, the log would list every secret link.
        config = uvicorn.Config(create_app(lobby), log_level="warning")
        uvicorn.Server(config).run([listener])
