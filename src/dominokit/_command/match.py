"""``Match``: the loop that shows the table, obeys what people type, and moves the bots."""

import itertools
import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import dominokit as dk
from dominokit.words import message

from . import advice, picture
from .console import BOLD, YELLOW, Console, columns, flow, padded
from .files import Saves

# Each can be typed in English or in the match's language.
_COMMANDS = {
    message("hint"): message("ask which move is best"),
    message("undo"): message("go back to your previous decision"),
    message("review"): message("list your mistakes, once the round is over"),
    message("rules"): message("show the rules"),
    message("save"): message("save the match, in the file that you name after it if you like"),
    message("resign"): message("give up the match"),
    message("help"): message("show this list"),
    message("quit"): message("save the match and leave, as Ctrl-C and Ctrl-D do"),
}


@dataclass
class Match:
    """A match in progress. All that it prints comes from a view, so no hidden tile can show."""

    console: Console
    state: dk.State
    people: list[int]
    bot: dk.ai.Bot
    rng: Random
    saves: Saves
    # Whose view is on the screen. If people share it, that is nobody's between rounds.
    viewer: int | None = None
    # For each person who is not looking, what has happened since they did.
    unread: dict[int | None, list[str]] = field(default_factory=lambda: defaultdict(list))

    def run(self) -> None:
        """Play until the match is over. Leaving raises ``EOFError`` or ``KeyboardInterrupt``."""
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.console.tell(message("Type a move or its number, or help."))
        self.carry_on()
        while not self.state.is_over:
            self.obey(self.console.ask())

    def obey(self, line: str) -> None:
        seen, (word, _, rest) = dk.view(self.state, self.viewer), line.partition(" ")
        # Between rounds anybody deals, whoever leads, so that all have time to see the result.
        moves = dk.legal_moves(self.state)
        menu = numbered(moves, seen.hand)
        commands = {said: each for each in _COMMANDS for said in (each, self.console.say(each))}
        # A game's own call comes before a command of the same name.
        command = None if line in map(str, moves) else commands.get(word.lower())
        match command, rest.strip():
            case "save", name:
                self.save(name)
            case "rules", "":
                self.console.tell(self.state.variant)
            case "undo", "":
                self.undo()
            case "resign", "" if self.viewer is not None:
                self.reach(dk.resign(self.state, self.viewer))
                self.carry_on()
            case "hint" | "review" as kind, "":
                self.advise(kind, seen, menu)
            case _ if command == "help" or line == "?":
                self.help()
            case _ if line:
                self.move(menu.get(line.removesuffix(")")) or line)
            case _ if len(moves) == 1:
                self.move(moves[0])
            case _:
                self.carry_on()

    def move(self, move: dk.Move | str) -> None:
        try:
            if isinstance(move, str):
                move = dk.parse_move(self.state, move)
        except (dk.NotationError, dk.IllegalMoveError) as error:
            self.console.tell(self.console.say(error, dk.view(self.state, self.viewer)), YELLOW)
        else:
            self.reach(dk.apply(self.state, move))
            self.carry_on()

    def reach(self, state: dk.State) -> None:
        """Go on to the next state, and tell each person what they saw of the move."""
        self.state = state
        for seat in {*self.people, None} if len(self.people) != 1 else self.people:
            seen = dk.view(state, seat)
            self.unread[seat] += filter(None, (self.console.say(e, seen) for e in _news(seen)))
        if len(self.people) <= 1:
            self.catch_up()

    def catch_up(self) -> None:
        for line in self.unread.pop(self.viewer, ()):
            self.console.tell(line, indent="  ")

    def waits(self, state: dk.State) -> bool:
        return state.turn in self.people or state.result is not None

    def carry_on(self) -> None:
        """Let the bots move, and then show the table and the moves."""
        while not self.waits(self.state):
            move = self.bot(dk.view(self.state, self.state.turn), self.rng)
            self.reach(dk.apply(self.state, move))
        if len(self.people) > 1:
            self.hand_over()
        seen = dk.view(self.state, self.viewer)
        picture.draw(self.console, seen)
        if seen.result is None:
            menu = numbered(seen.moves, seen.hand)
            self.console.menu({number: self.label(move) for number, move in menu.items()})
        elif not seen.is_over:
            self.console.tell(message("Press Enter for the next round."))

    def hand_over(self) -> None:
        """Where people share the screen, hide one's hand before the next one looks."""
        seat = self.state.turn if self.state.result is None else None
        if seat not in (None, self.viewer):
            if self.viewer is not None:
                self.console.clear()
            self.console.tell(message("{seat}, press Enter to see your tiles.", seat=seat), BOLD)
            self.console.ask()
        self.viewer = seat
        self.catch_up()
        # All read the end of a round together, from the point where somebody last looked.
        for each in self.people if seat is None else [None]:
            self.unread.pop(each, None)

    def label(self, move: dk.Move) -> str:
        if not isinstance(move, dk.Play):
            return self.console.say(move)
        halves = f"[{move.tile.pips - move.leaves}|{move.leaves}]"
        return halves if move.arm is None else f"{halves} @{move.arm}"

    def advise(self, kind: str, seen: dk.View, menu: dict[str, dk.Move]) -> None:
        try:
            if seen.result is not None:
                for seat in self.people:
                    advice.review(self.console, self.state, seat, seen.round, advice.SAMPLES)
            elif kind == "hint":
                advice.hint(self.console, seen, {move: number for number, move in menu.items()})
            else:
                self.console.tell(message("The review comes when the round is over."), YELLOW)
        except dk.DominoError as error:  # A user's game may be one that cannot be sampled.
            self.console.tell(error, YELLOW)

    def undo(self) -> None:
        earlier = self.state.previous
        while earlier is not None and not self.waits(earlier):
            earlier = earlier.previous
        if earlier is None:
            self.console.tell(message("There is nothing to undo."), YELLOW)
        else:
            self.state = earlier
            self.unread.clear()
            self.carry_on()

    def save(self, name: str) -> None:
        try:
            path = self.saves.save(self.state, Path(os.path.expanduser(name)) if name else None)
        except FileExistsError:
            self.console.tell(message("That file holds something else; name another."), YELLOW)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            self.console.tell(message("Cannot save: {cause}.", cause=cause), YELLOW)
        else:
            self.console.tell(message("Saved to {file}.", file=str(path)))

    def help(self) -> None:
        say = self.console.say
        rows = {
            "1, 2, 3": message("make the move with that number"),
            "6-4@1": message("play the 6-4 on arm 1; leave out the arm if only one fits"),
            say(message("Enter")): message("make your only move, or show the table again"),
            **{say(command): does for command, does in _COMMANDS.items()},
        }
        margin = max(map(columns, rows)) + 2
        for typed, does in rows.items():
            words, width = say(does).split(), self.console.width
            self.console.write(*flow(padded(typed, margin), words, width, " " * margin))


def _news(seen: dk.View) -> list[dk.events.Event]:
    """The last move's events, without those that say whose turn it is, or repeat a discard."""
    dull: list[type] = [dk.events.Asked, dk.events.EndedTurn, dk.events.GaveTurn]
    if dk.events.Discarded in map(type, seen.events):
        dull.append(dk.events.Called)
    return [event for event in seen.events if type(event) not in dull]


def numbered(moves: tuple[dk.Move, ...], hand: dk.Hand) -> dict[str, dk.Move]:
    """The moves by their numbers in the menu, chosen so that a number has only one meaning.

    A call with a number has that one: ``31`` is "bid 31". The other moves count from 1, and skip
    the calls' numbers and any that spells a tile in the hand, as ``10`` and ``21`` can.
    """
    values = {m: str(m.value) for m in moves if isinstance(m, dk.Call) and type(m.value) is int}
    uses = Counter(values.values())
    spelt = {f"{a}{b}" for tile in hand for a, b in ((tile.high, tile.low), (tile.low, tile.high))}
    free = (n for n in map(str, itertools.count(1)) if n not in uses and n not in spelt)
    return {values[m] if m in values and uses[values[m]] == 1 else next(free): m for m in moves}
