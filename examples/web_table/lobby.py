"""All the tables of one server: their files, and the bots that play at them."""

import contextlib
import logging
import random
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import dominokit as dk

from .labels import message
from .match import Match
from .menu import Order

ABANDONED_AFTER = 7 * 24 * 3600  # Seconds without a move.


class FullError(dk.DominoError):
    """There is no room for another table."""


@contextlib.contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keep other servers off a file. SQLite's lock works on any system, and ends with a crash."""
    lock = path.with_name(f"{path.name}.lock")
    lock.touch()
    with contextlib.closing(sqlite3.connect(lock, timeout=0)) as holder:
        try:
            holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            reason = f"{path} is in use by another server ({lock.name}: {error})"
            raise ValueError(f"{reason}; stop that one, or choose another --file") from None
        yield


class Lobby:
    """The command line's table, and up to ``most`` from the first page, in a folder beside it.

    ``on_open`` is told of each new table.
    """

    def __init__(
        self, first: Match, most: int, on_open: Callable[[Match], None] = lambda match: None
    ) -> None:
        self.folder = first.path.with_name(f"{first.path.name}.tables")
        self.matches: tuple[Match, ...] = (first,)
        self._most, self._on_open, self._lock = most, on_open, threading.Lock()
        for path in sorted(self.folder.glob("*.json"), key=lambda path: path.stat().st_mtime):
            try:
                self.matches += (Match.load(path),)
            except (OSError, ValueError) as error:
                logging.error("the table in %s stays closed: %s", path, error)

    def find(self, token: str) -> tuple[Match, int] | None:
        for match in self.matches:
            if (seat := match.seat_of(token)) is not None:
                return match, seat
        return None

    def open(self, order: Order) -> Match:
        """Start a table. In a full lobby it replaces the one that was ended or left longest ago."""
        state = dk.new_game(order.recipe.build(), len(order.people))
        with self._lock:
            full = len(self.matches) > self._most
            unused = [
                match
                for match in self.matches[1:]
                if match.now.state.is_over or time.time() - match.saved_at > ABANDONED_AFTER
            ]
            if full and not unused:
                raise FullError(message("Every table is taken. Try again when a match has ended."))
            self.folder.mkdir(mode=0o700, exist_ok=True)
            path = self.folder / f"{secrets.token_hex(8)}.json"
            match = Match.create(path, state, order.people, order.language, order.recipe)
            gone = min(unused, key=lambda match: match.saved_at) if full else None
            self.matches = (*(each for each in self.matches if each is not gone), match)
            if gone is not None:
                gone.path.unlink(missing_ok=True)
        self._on_open(match)
        return match

    def run_bots(self, bot: dk.ai.Bot, pause: float, stop: threading.Event) -> None:
        """Move for the bots until ``stop`` is set, with a pause so that people can follow."""
        rng = random.Random()
        while not stop.wait(0.02):
            for match in self.matches:
                state = (now := match.now).state
                due = time.monotonic() >= match.changed_at + pause
                if not due or state.result is not None or state.turn in match.people:
                    continue
                try:
                    match.move(state.turn, now.ply, str(bot(dk.view(state, state.turn), rng)))
                except Exception as error:  # One table's trouble must not stop the others.
                    if match.now is now:  # Or else somebody resigned while the bot thought.
                        logging.error("the bots at %s will try again: %s", match.path, error)
                        match.changed_at = time.monotonic() + 5
