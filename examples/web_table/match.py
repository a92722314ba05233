"""One match, shared between threads and kept in a file."""

import logging
import os
import random
import secrets
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

import dominokit as dk


class Seat(BaseModel, frozen=True):
    name: str
    token: str | None
    """The secret in a person's link. A bot has none."""


class Saved(BaseModel):
    seats: list[Seat]
    record: str


class Match:
    """States are immutable, so anyone may read ``state`` at any time. Only moves take the lock."""

    def __init__(self, path: Path, state: dk.State, seats: Sequence[Seat]) -> None:
        self.path, self.state, self.seats = path, state, list(seats)
        self._lock = threading.Lock()

    @classmethod
    def create(cls, path: Path, state: dk.State, people: Sequence[str | None]) -> Self:
        """Seat each person with a new secret, and a bot for each ``None``, and save the match."""
        seats = [
            Seat(name=name or f"Bot {number}", token=secrets.token_urlsafe(16) if name else None)
            for number, name in enumerate(people)
        ]
        match = cls(path, state, seats)
        match._commit(state)
        return match

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            saved = Saved.model_validate_json(path.read_bytes())
        except ValidationError:
            raise ValueError(f"{path} is not a saved table; choose another --file") from None
        state = dk.loads(saved.record)
        if len(saved.seats) != state.players:
            raise ValueError(f"{path} names {len(saved.seats)} of {state.players} seats")
        return cls(path, state, saved.seats)

    def seat_of(self, token: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.token and secrets.compare_digest(seat.token.encode(), token.encode()):
                return number
        return None

    def move(self, seat: int, ply: int, text: str) -> dk.State:
        """Make a move that was chosen at ``ply``. Sent twice, it is still made only once."""
        with self._lock:
            state = self.state
            if ply != state.ply:
                reason = f"that move answers ply {ply}, and the match is at ply {state.ply}"
                raise dk.IllegalMoveError(reason, code="wrong_ply")
            # Any person may deal the next round, and no bot does, so that the result can be read.
            mover = seat if state.result is None else state.turn
            self._commit(dk.apply(state, dk.parse_move(state, text, seat=mover), seat=mover))
            return self.state

    def run_bots(self, bot: dk.ai.Bot, pause: float, stop: threading.Event) -> None:
        """Move for the bots until ``stop`` is set, with a pause so that people can follow."""
        rng = random.Random()
        while not stop.wait(0.02):
            state = self.state
            if state.result is None and not self.seats[state.turn].token and not stop.wait(pause):
                move = bot(dk.view(state, state.turn), rng)
                try:
                    self.move(state.turn, state.ply, str(move))
                except OSError as error:
                    logging.error("the match cannot be saved, so the bots wait: %s", error)
                    stop.wait(1)

    def _commit(self, state: dk.State) -> None:
        """Save a state and only then show it, so that a restart never takes a move back."""
        text = Saved(seats=self.seats, record=dk.dumps(state)).model_dump_json()
        # The file tells every hand and link. mkstemp makes it for its owner's eyes alone.
        handle, draft = tempfile.mkstemp(dir=self.path.parent, prefix=f"{self.path.name}.")
        try:
            with open(handle, "w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(handle)
            os.replace(draft, self.path)
        finally:
            Path(draft).unlink(missing_ok=True)
        self.state = state
