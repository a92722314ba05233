"""Follow a game with real tiles: keep the score, see who can hold what, and get advice.

python examples/companion.py block Ana Bo Cy Di --me Ana --set partners=true --file friday.json
python examples/companion.py --file friday.json
"""

import argparse
import contextlib
import io
import json
import random
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import dominokit as dk

HELP = """\
6-4@1, pass, bid 31  the next move, whoever made it; leave out the arm if only one fits
draw = 6-4           a move, and the tiles that it showed you
give                 a call whose tile you did not see; the last secret answer takes the =
Enter                show the table; between rounds, go on
odds                 who can hold each tile, or a copy of it
hint                 your moves, best first
hands                the round is blocked: enter the tiles that are left
undo                 take back the last entry
rules, help, quit    show the rules, or this list, or leave"""


class Companion:
    """Keeps every tracker so far, which is all that undo needs."""

    def __init__(
        self, game: dk.Variant, names: list[str], me: int | None, file: Path | None
    ) -> None:
        self.game, self.names, self.me, self.file = game, names, me, file
        self.trackers: list[dk.ai.Tracker] = []
        self.rng = random.Random()

    @property
    def view(self) -> dk.View:
        return self.trackers[-1].view

    def run(self) -> None:
        while not self.trackers:
            self.attempt("")
        while (line := input(self.prompt()).strip()).lower() != "quit":
            self.attempt(line)

    def prompt(self) -> str:
        if self.view.result is None:
            return f"{self.names[self.view.turn]}> "
        return "> " if self.view.is_over else "Enter to go on> "

    def attempt(self, line: str) -> None:
        try:
            self.obey(line)
        except dk.DominoError as error:
            print(dk.words.say(error, names=self.names))

    def obey(self, line: str) -> None:
        match line.lower():
            case "" if not self.trackers:
                self.deal()
            case "" if self.trackers[-1].needs_hands:
                self.reveal()
            case "" if self.view.result is not None and not self.view.is_over:
                self.deal()
            case "":
                self.show()
            case "hands":
                self.reveal()
            case "odds":
                self.odds()
            case "hint":
                self.hint()
            case "undo" if len(self.trackers) > 1:
                self.trackers.pop()
                self.changed()
            case "undo":
                print("There is nothing to undo.")
            case "rules":
                print(dk.words.say(self.game))
            case "help" | "?":
                print(HELP)
            case _:
                move, _, saw = line.partition("=")
                self.keep(self.trackers[-1].after(move, saw))

    def deal(self) -> None:
        if self.me is None:
            hand, saw = "", input("Tile turned up, if any: ")
        else:
            hand, _, saw = input("Your tiles (then = and any that was turned up): ").partition("=")
        usual = self.view.turn if self.trackers else 0
        name = input(f"Who leads? [{self.names[usual]}] ").strip()
        leader = seat_of(name, self.names) if name else usual
        if self.trackers:
            self.keep(self.trackers[-1].next_round(hand, leader=leader, saw=saw))
        else:
            players, seat = len(self.names), self.me
            self.keep(
                dk.ai.Tracker(self.game, players, seat=seat, hand=hand, leader=leader, saw=saw)
            )

    def reveal(self) -> None:
        view, hands, discards = self.view, {}, {}
        for seat, name in enumerate(self.names):
            if seat != self.me and view.hand_sizes[seat]:
                hands[seat] = input(f"Tiles left to {name}: ")
            if view.pile_sizes[seat] > len(view.piles[seat]):
                discards[seat] = input(f"Tiles discarded by {name}: ")
        self.keep(self.trackers[-1].reveal(hands, discards=discards))

    def odds(self) -> None:
        print("      " + "".join(f"{name[:7]:>8}" for name in (*self.names, "no hand")))
        for tile, chances in dk.ai.odds(self.view, self.rng).items():
            print(f"{tile!s:6}" + "".join(f"{percent(chance):>8}" for chance in chances))

    def hint(self) -> None:
        if not self.view.moves or self.view.result is not None:
            print("You have no move to make now.")
            return
        for each in dk.ai.evaluate(self.view, self.rng, samples=300, time_limit=2):
            close = "  as good as any" if each.is_close else ""
            print(f"{each.move!s:14}{each.value:+7.1f} +/- {2 * each.error:.1f}{close}")

    def keep(self, tracker: dk.ai.Tracker) -> None:
        self.trackers.append(tracker)
        self.changed()

    def changed(self) -> None:
        self.show()
        if self.file is not None:
            try:
                save(self.file, {"names": self.names, "tracker": self.trackers[-1].to_dict()})
            except OSError as error:
                print(f"Cannot save to {self.file}: {error.strerror}.")

    def show(self) -> None:
        width = max(shutil.get_terminal_size().columns, 20)
        print("-" * width, dk.render.text(self.view, width=width, names=self.names), sep="\n")
        if self.trackers[-1].needs_hands:
            print("The round is scored once you have entered the tiles that are left.")


def percent(chance: float) -> str:
    """A dash is for what is ruled out, and 100% for what is certain. Rounding makes neither."""
    return "-" if chance == 0 else "100%" if chance == 1 else f"{min(max(chance, 0.01), 0.99):.0%}"


def seat_of(name: str, names: list[str]) -> int:
    for seat, each in enumerate(names):
        if each.lower() == name.lower():
            return seat
    raise dk.DominoError(f"nobody is called {name}; choose from {', '.join(names)}")


def save(file: Path, data: object) -> None:
    # Renaming a finished draft is atomic, so a crash cannot leave half a file.
    with tempfile.TemporaryDirectory(dir=file.resolve().parent) as folder:
        draft = Path(folder, "draft")
        draft.write_text(json.dumps(data), encoding="ascii")
        draft.replace(file.resolve())


def resumed(file: Path) -> Companion:
    match json.loads(file.read_bytes()):
        case {"names": list(names), "tracker": data}:
            view = (tracker := dk.ai.Tracker.from_dict(data)).view
            companion = Companion(view.variant, names, view.seat, file)
            companion.trackers.append(tracker)
            companion.show()
            return companion
    raise ValueError(f"{file} is not a companion's file")


def option(text: str) -> tuple[str, Any]:
    name, _, value = text.partition("=")
    with contextlib.suppress(ValueError):
        return name, json.loads(value.lower())
    return name, value


def set_up(argv: list[str] | None) -> Companion:
    games = ", ".join(dk.variants.names())
    parser = argparse.ArgumentParser(
        description="Follow a game with real tiles.", epilog=f"games: {games}"
    )
    add = parser.add_argument
    add("game", nargs="?", help="the game; leave it out to resume from --file")
    add("names", nargs="*", help="the players, clockwise")
    add("--me", metavar="NAME", help="whose tiles you see (default: nobody's)")
    add("--set", type=option, action="append", metavar="NAME=VALUE", help="an option of the game")
    add("--rule", action="append", metavar="KEY", help="a house rule of the game")
    add("--file", type=Path, help="where the match is saved after every entry")
    args = parser.parse_args(argv)
    try:
        if args.game is None and args.file is not None:
            return resumed(args.file)
        if args.game is None or len({name.lower() for name in args.names}) < max(
            2, len(args.names)
        ):
            parser.error("name a game and two or more players, each with a name of their own")
        if args.file is not None and args.file.exists():
            parser.error(f"{args.file} exists; give --file alone to resume, or choose another")
        game = dk.variants.info(args.game).build(*args.rule or (), **dict(args.set or ()))
        dk.new_game(game, len(args.names))  # Refuses a wrong number of players at once.
        me = None if args.me is None else seat_of(args.me, args.names)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    return Companion(game, args.names, me, args.file)


def main(argv: list[str] | None = None) -> None:
    companion = set_up(argv)
    print("Enter every move at the table. Type help for the commands.")
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        companion.run()


if __name__ == "__main__":
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # A stray byte is one more typing mistake.
    main()
