"""One table's match, shared between threads and kept in a file."""

import os
import secrets
import tempfile
import threading
import time
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel, ValidationError

import dominokit as dk

from .labels import Code, message
from .menu import Recipe


class Seat(BaseModel, frozen=True):
    name: str
    token: str | None
    """The secret in a person's link. A bot has none."""


class Saved(BaseModel, frozen=True):
    seats: list[Seat]
    record: str = ""
    language: Code = "en"
    recipe: Recipe | None = None
    """How to build the game again. A record alone cannot, if another package wrote its rules."""
    first_ply: int = 0
    ready: frozenset[int] = frozenset()


class Moment(NamedTuple):
    state: dk.State
    first_ply: int = 0
    """Plies are counted on through every match at a table, so that no old click is taken."""
    ready: frozenset[int] = frozenset()
    """The people who have asked for the next round or match."""

    @property
    def ply(self) -> int:
        return self.first_ply + self.state.ply


class Match:
    """A moment is immutable, so anyone may read ``now`` at any time. Only changes take the lock."""

    def __init__(self, path: Path, saved: Saved, now: Moment) -> None:
        self.path, self.now, self.seats, self.language = path, now, saved.seats, saved.language
        self.names = [seat.name for seat in self.seats]
        self.people = frozenset(number for number, seat in enumerate(self.seats) if seat.token)
        self.changed_at, self.saved_at = time.monotonic(), time.time()
        # Where each seat last saw the tiles lie, so that its next picture leaves them there.
        self.placements: dict[int, dk.render.Placement | None] = {}
        self._saved, self._lock = saved, threading.Lock()

    @classmethod
    def create(
        cls,
        path: Path,
        state: dk.State,
        people: Sequence[str | None],
        language: Code = "en",
        recipe: Recipe | None = None,
    ) -> Self:
        """Seat each person with a new secret, and a bot for each ``None``, and save the match."""
        seats = [
            Seat(name=name or f"Bot {number}", token=secrets.token_urlsafe(16) if name else None)
            for number, name in enumerate(people)
        ]
        _check_names([seat.name for seat in seats])
        match = cls(path, Saved(seats=seats, language=language, recipe=recipe), Moment(state))
        match._commit(match.now)
        return match

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            saved = Saved.model_validate_json(path.read_bytes())
        except ValidationError:
            raise ValueError(f"{path} is not a saved table; choose another --file") from None
        state = dk.loads(saved.record, variant=saved.recipe.build() if saved.recipe else None)
        if len(saved.seats) != state.players:
            raise ValueError(f"{path} names {len(saved.seats)} of {state.players} seats")
        match = cls(path, saved, Moment(state, saved.first_ply, saved.ready))
        match.saved_at = path.stat().st_mtime
        return match

    def seat_of(self, token: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.token and secrets.compare_digest(seat.token.encode(), token.encode()):
                return number
        return None

    def move(self, seat: int, ply: int, text: str) -> Moment:
        """Make a move that was chosen at ``ply``. Sent twice, it is still made only once."""
        with self._lock:
            state, first, _ = self.now
            if text == "resign" and first <= ply <= self.now.ply:  # Others may have moved since.
                self._commit(Moment(dk.resign(state, seat), first))
            elif ply != self.now.ply:
                raise dk.IllegalMoveError(message("the table has moved on"), code="wrong_ply")
            elif text == "again" and state.is_over:
                self._commit(self._going_on(seat))
            elif state.result is not None:
                dk.parse_move(state, text)  # Refuses all but `next`, which anyone may ask for.
                self._commit(self._going_on(seat))
            else:
                self._commit(Moment(dk.apply(state, dk.parse_move(state, text, seat=seat)), first))
            return self.now

    def _going_on(self, seat: int) -> Moment:
        """Deal again once every person has asked to, so that each can read the result."""
        now, state = self.now, self.now.state
        if not now.ready | {seat} >= self.people:
            return now._replace(ready=now.ready | {seat})
        if state.is_over:
            return Moment(dk.new_game(state.variant, state.players), now.ply + 1)
        return Moment(dk.apply(state, dk.NextRound()), now.first_ply)

    def _commit(self, now: Moment) -> None:
        """Save a moment and only then show it, so that a restart never takes a move back."""
        news = {"record": dk.dumps(now.state), "first_ply": now.first_ply, "ready": now.ready}
        # The file tells every hand and link. mkstemp makes it for its owner's eyes alone.
        handle, draft = tempfile.mkstemp(dir=self.path.parent, prefix=f"{self.path.name}.")
        try:
            with open(handle, "w", encoding="utf-8") as file:
                file.write(self._saved.model_copy(update=news).model_dump_json())
                file.flush()
                os.fsync(handle)
            os.replace(draft, self.path)
        finally:
            Path(draft).unlink(missing_ok=True)
        self.now, self.changed_at, self.saved_at = now, time.monotonic(), time.time()


def _check_names(names: list[str]) -> None:
    """Refuse names that differ only in case, in spacing or in how an accent is encoded."""
    plain = [unicodedata.normalize("NFKC", name).casefold().split() for name in names]
    for seat, name in enumerate(names):
        if plain[seat] in plain[:seat]:
            raise dk.DominoError(
                message("Two seats are called {name}. Give each a name of its own.", name=name)
            )
