"""Play any built-in game against bots, in a terminal.

python examples/terminal_game.py all_fives --players 4 --set partners=true
python examples/terminal_game.py texas_42 --about
python examples/terminal_game.py --resume dominoes-1.json
"""

import argparse
import contextlib
import functools
import io
import itertools
import json
import os
import random
import shlex
import shutil
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Any, NoReturn

import attrs

import dominokit as dk

YOU = 0
BOTS: dict[str, dk.ai.Bot] = {
    "greedy": dk.ai.greedy_bot,
    "monte-carlo": dk.ai.MonteCarloBot(samples=100, time_limit=0.5),
}
HELP = """\
6-4@1        play the 6-4 on arm 1; leave out the arm if only one fits
draw, pass   when the moves include them; next deals the next round
bid 31       a call, when it is listed; any call is typed as it is shown
Enter        make your only move, or show the table again
undo         go back to your previous decision
resign       give up the match
save [FILE]  save the match
rules, help  show the rules, or this list
quit         save the match and leave, as Ctrl-C and Ctrl-D do"""


class Saves:
    """Writes a match to new files, and over what it read or wrote itself, but nothing else."""

    def __init__(self) -> None:
        self.latest: Path | None = None
        self._ours: dict[Path, bytes] = {}

    def load(self, path: Path) -> dk.State:
        record = path.read_bytes()
        state = dk.loads(record)
        self.latest, self._ours[path.resolve()] = path, record
        return state

    def save(self, state: dk.State, path: Path) -> Path:
        record, target = dk.dumps(state).encode(), Path(os.path.realpath(path))
        # Renaming a finished draft is atomic, so a crash cannot leave half a record.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(record)
                file.flush()
                os.fsync(file.fileno())
            if not (target.is_file() and target.read_bytes() == self._ours.get(target)):
                target.touch(exist_ok=False)
            draft.replace(target)
        self.latest, self._ours[target] = path, record
        return path

    def save_somewhere(self, state: dk.State) -> Path:
        """Save to the latest file, or else a new one here, or else among temporary files."""
        for path in (self.latest, unused_name(Path())):
            if path is not None:
                try:
                    return self.save(state, path)
                except OSError as error:
                    print(f"Cannot save to {path}: {error.strerror}.")
        return self.save(state, unused_name(Path(tempfile.gettempdir())))


def unused_name(folder: Path) -> Path:
    paths = (folder / f"dominoes-{number}.json" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def waits_for_you(state: dk.State) -> bool:
    # You deal every round, whoever leads it, so that you have time to see how the last one ended.
    return state.turn == YOU or state.result is not None


def screen_width() -> int:
    return max(shutil.get_terminal_size().columns, 20)


def show(text: str, indent: str = "") -> None:
    for line in text.splitlines():
        print(textwrap.fill(line, screen_width(), initial_indent=indent, subsequent_indent="    "))


@attrs.define
class Game:
    """A match in progress. All that it prints comes from your view, so no hidden tile can show."""

    state: dk.State
    bot: dk.ai.Bot
    rng: random.Random
    saves: Saves
    name: str = "Guest"
    language: str = "en"

    @property
    def voice(self) -> dict[str, Any]:
        bots = [f"Bot {seat}" for seat in range(1, self.state.players)]
        return {"names": [self.name, *bots], "language": self.language}

    def run(self) -> None:
        """Play until the match is over or you quit."""
        show(f"You are {self.name}. Type a move such as 6-4@1, or help.")
        self.carry_on()
        while not self.state.is_over and (line := input("> ").strip()).lower() != "quit":
            self.obey(line)

    def obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        match word.lower(), rest:
            case "help" | "?", "":
                print(HELP)
            case "rules", "":
                show(dk.words.say(self.state.variant, **self.voice))
            case "save", _:
                self.save(rest.strip())
            case "undo", "":
                self.undo()
            case "resign", "":
                self.reach(dk.resign(self.state, YOU))
                self.carry_on()
            case "", _:
                if len(moves := dk.legal_moves(self.state)) == 1:
                    self.make(moves[0])
                self.carry_on()
            case _:
                try:
                    move = dk.parse_move(self.state, line)
                except (dk.NotationError, dk.IllegalMoveError) as error:
                    show(dk.words.say(error, **self.voice))
                else:
                    self.make(move)
                    self.carry_on()

    def make(self, move: dk.Move) -> None:
        self.reach(dk.apply(self.state, move))

    def reach(self, state: dk.State) -> None:
        self.state, seen = state, dk.view(state, YOU)
        for event in seen.events:
            show(dk.words.say(event, view=seen, **self.voice), indent="  ")

    def carry_on(self) -> None:
        """Let the bots move, and then show the table."""
        while not waits_for_you(self.state):
            self.make(self.bot(dk.view(self.state, self.state.turn), self.rng))
        seen, width = dk.view(self.state, YOU), screen_width()
        print("-" * width, dk.render.text(seen, width=width, **self.voice), sep="\n")
        if seen.result is not None and not seen.is_over:
            show("Press Enter for the next round.")

    def undo(self) -> None:
        earlier = self.state.previous
        while earlier is not None and not waits_for_you(earlier):
            earlier = earlier.previous
        if earlier is None:
            show("There is nothing to undo.")
        else:
            self.state = earlier
            self.carry_on()

    def save(self, name: str) -> None:
        path = Path(os.path.expanduser(name)) if name else self.saves.latest or unused_name(Path())
        try:
            print(f"Saved to {self.saves.save(self.state, path)}.")
        except FileExistsError:
            print(f"{path} holds something else; type save and another name.")
        except OSError as error:
            print(f"Cannot save to {path}: {error.strerror}.")
        except ValueError as error:
            print(f"Cannot save: {error}.")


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


def about(game: dk.variants.GameInfo, language: str) -> None:
    say = functools.partial(dk.words.say, language=language)
    show(f"{say(game.title)}: {say(game.summary)}")
    show(f"--players {', '.join(map(str, game.seats()))}")
    for each in game.options:
        values = "|".join(map(str, each.choices or ())).lower() or each.type.__name__.upper()
        usual = "" if each.default is None else f" ({str(each.default).lower()})"
        show(f"--set {each.name}={values}{usual}: {say(each.help)}")
    for rule in game.house_rules:
        show(f"--rule {rule.key}: {say(rule.help)}")


def new_match(game: dk.variants.GameInfo, args: argparse.Namespace) -> dk.State:
    keys, options = args.rule or (), dict(args.set or ())
    usual = min(game.seats(*keys, **options), key=lambda count: abs(count - 4), default=4)
    players = usual if args.players is None else args.players
    return dk.new_game(game.build(*keys, **options), players, seed=args.seed)


def set_up(argv: list[str] | None) -> Game:
    games = ", ".join(dk.variants.names())
    parser = Parser(description="Play dominoes against bots.", epilog=f"games: {games}")
    add = parser.add_argument
    add("game", nargs="?", help="which game to play (default: all_fives)")
    add(
        "--players",
        type=int,
        metavar="N",
        help="seats, with yours (default: nearest to 4)",
    )
    add("--set", type=option, action="append", metavar="NAME=VALUE", help="an option of the game")
    add("--rule", action="append", metavar="KEY", help="a house rule of the game")
    add("--about", action="store_true", help="list the game's seats, options and house rules")
    add("--name", default="Guest", help="your name (default: %(default)s)")
    add("--language", choices=dk.words.LANGUAGES, default="en", help="commands stay in English")
    add("--seed", help="deal the same tiles every time")
    add("--bot", choices=BOTS, default="monte-carlo", help="your opponents (default: %(default)s)")
    add("--resume", type=Path, metavar="FILE", help="go on with a saved match")
    args, saves = parser.parse_args(argv), Saves()
    choices = (args.game, args.players, args.set, args.rule, args.seed)
    if args.resume and any(choice is not None for choice in choices):
        parser.error("a saved match has its own game, players, options and seed")
    try:
        game = dk.variants.info(args.game or "all_fives")
        if args.about:
            about(game, args.language)
            parser.exit()
        state = saves.load(args.resume) if args.resume else new_match(game, args)
    except (OSError, dk.DominoError) as error:
        parser.error(str(error))
    return Game(state, BOTS[args.bot], random.Random(args.seed), saves, args.name, args.language)


def main(argv: list[str] | None = None) -> None:
    game = set_up(argv)
    try:
        game.run()
    except (EOFError, KeyboardInterrupt):
        print()
    finally:
        if not game.state.is_over:
            try:
                path = game.saves.save_somewhere(game.state)
            except OSError as error:
                sys.exit(f"error: the match could not be saved: {error}")
            print(f"Saved. Go on with --resume {shlex.quote(str(path))}")


if __name__ == "__main__":
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # A stray byte is one more typing mistake.
    main()
