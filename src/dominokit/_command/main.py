"""The command line: its subcommands and flags, and how a failure becomes one line and a status."""

import argparse
import contextlib
import io
import json
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

import dominokit as dk
from dominokit.words import message

from . import advice, games, play, saved_matches
from .console import Console

# The last two are what a shell reports for a program that Ctrl-C or a closed pipe has killed.
_MISTAKE, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141
_GAME = "a name from `dominokit games`, or MODULE:NAME for your own"


def main(argv: Sequence[str] | None = None, *, usual_game: str | None = None) -> int:
    """Run the command, and return its exit status. ``usual_game`` is played if none is named."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # A stray byte is one more typing mistake.
    for name in ("stdin", "stdout", "stderr"):  # One that the shell has closed is None.
        setattr(sys, name, getattr(sys, name) or io.StringIO())
    errors = Console(sys.stderr)

    def report(kind: str, problem: Exception | str) -> None:
        text = " ".join(errors.say(problem).split())
        errors.write(f"dominokit: {errors.say(kind)}: {text}")

    try:
        args = _parser().parse_args(argv, argparse.Namespace(usual_game=usual_game))
        errors.language = dk.words.Language(args.language).code
        with warnings.catch_warnings():
            warnings.showwarning = lambda warning, *_: report(message("warning"), warning)
            return args.run(Console(sys.stdout, args.language), args) or 0
    except EOFError:  # Nobody chose a game.
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes the output as it exits, which would fail again, and noisily.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Exception as error:  # A user's rules may raise anything.
        if sys.flags.dev_mode:
            raise
        report(message("error"), _explained(error))
        return _MISTAKE


def _explained(error: Exception) -> Exception:
    if isinstance(error, OSError) and error.filename:
        return dk.DominoError(f"{error.filename}: {error.strerror}")
    if isinstance(error, dk.DominoError | OSError):
        return error
    return dk.DominoError(f"{type(error).__name__}: {error}")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise dk.DominoError(message)

    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", flush=True)  # So that `main` sees a closed pipe.


def _option(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    if not value:
        raise argparse.ArgumentTypeError("write it like highest=9 or partners=true")
    with contextlib.suppress(ValueError):
        return name, json.loads(value.lower())
    return name, value


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="dominokit", description="Play and study dominoes.")
    parser.add_argument("--version", action="version", version=f"dominokit {dk.__version__}")
    parser.set_defaults(run=lambda *_: parser.print_help(), language="en")
    subparsers = parser.add_subparsers(title="subcommands", metavar="SUBCOMMAND")

    def subcommand(run: Callable[..., int | None], about: str) -> Callable[..., object]:
        """Add the subcommand of that function's name, and return its ``add_argument``."""
        each = subparsers.add_parser(run.__name__, help=about, description=about)
        each.set_defaults(run=run)
        add = each.add_argument
        add("--language", default="en", metavar="CODE", help=", ".join(dk.words.LANGUAGES))
        if run is not games.games:
            many: dict[str, Any] = {"action": "append", "default": []}
            add("--set", type=_option, metavar="NAME=VALUE", help="an option of the game", **many)
            add("--rule", metavar="KEY", help="a house rule of the game", **many)
        if run in (saved_matches.show, saved_matches.review):
            add("file", type=Path, metavar="FILE", help="a record, or a match in a .toml file")
            add("--game", metavar="MODULE:NAME", help="the game, if it has rules of your own")
            add("--names", type=_names, metavar="ANN,BO", help="a name for each seat")
        return add

    add = subcommand(play.play, "play a match against bots, or with people at one keyboard")
    add("game", nargs="?", metavar="GAME", help=f"{_GAME} (default: choose from a list)")
    add("--players", type=int, metavar="N", help="seats, with yours (default: nearest to 4)")
    add("--name", help="your name")
    add("--seats", type=_names, metavar="ANN,bot,BO", help="who sits where: a name, or bot")
    add("--bot", choices=play.BOTS, default="monte-carlo", help="default: %(default)s")
    add("--seed", help="deal the same tiles every time")
    add("--resume", type=Path, metavar="FILE", help="go on with a saved match")
    add("--about", action="store_true", help="show the rules instead of playing")

    subcommand(games.games, "list the games")

    add = subcommand(games.rules, "show a game's rules, seats, options and house rules")
    add("game", metavar="GAME", help=_GAME)

    add = subcommand(saved_matches.show, "show a saved match: its transcript and the table")
    add("--ply", type=int, metavar="N", help="stop after this many moves")
    add("--seat", type=int, metavar="N", help="show only what this seat saw; the first is 0")
    add("--svg", type=Path, metavar="OUT", help="also write a picture of the table")

    add = subcommand(saved_matches.review, "list a seat's mistakes in a saved match")
    add("--seat", type=int, default=0, metavar="N", help="whose mistakes (default: 0, the first)")
    add("--samples", type=int, default=advice.SAMPLES, metavar="N", help="deals to try per choice")

    add = subcommand(games.check, "test a game of your own on random matches")
    add("game", metavar="MODULE:NAME", help="a variant, or a function that returns one")
    add("--players", type=int, metavar="N", help="default: every number that the game takes")
    add("--matches", type=int, default=4, metavar="N", help="for each number (default: 4)")
    add("--seed", default=0, help="try other matches")
    return parser
