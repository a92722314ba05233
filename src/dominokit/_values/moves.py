"""The four kinds of move."""

import re
from typing import TypeAlias

import attrs

from .errors import NotationError
from .tiles import Tile


@attrs.frozen
class Play:
    """Put a tile on the table.

    >>> print(dk.Play(dk.Tile(6, 4), arm=1, leaves=4), dk.Play(dk.Tile(6, 4), None, 4))
    6-4@1 6-4
    """

    tile: Tile
    """The tile."""
    arm: int | None
    """The arm that it joins, or ``None`` for the opening tile."""
    leaves: int
    """The half that shows afterwards. The opening tile leaves its low half."""

    def __str__(self) -> str:
        if type(self.tile) is not Tile or self.leaves not in self.tile:
            return repr(self)
        halves = f"{self.tile.pips - self.leaves}-{self.leaves}"
        return halves if self.arm is None else f"{halves}@{self.arm}"


@attrs.frozen
class Draw:
    """Take from the boneyard as many tiles as the rules say. The turn goes on.

    >>> str(dk.Draw())
    'draw'
    """

    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class Pass:
    """End the turn without a play.

    >>> str(dk.Pass())
    'pass'
    """

    def __str__(self) -> str:
        return "pass"


@attrs.frozen
class NextRound:
    """Deal the next round. It is the only move between rounds.

    >>> str(dk.NextRound())
    'next'
    """

    def __str__(self) -> str:
        return "next"


Move: TypeAlias = Play | Draw | Pass | NextRound

DRAW, PASS, NEXT_ROUND = Draw(), Pass(), NextRound()
ONLY_DRAW, ONLY_PASS = (DRAW,), (PASS,)
WORDS: dict[str, Move] = {"draw": DRAW, "pass": PASS, "next": NEXT_ROUND}


def read_move(text: str) -> Move:
    """The exact inverse of ``str(move)``, for stored data."""
    if text in WORDS:
        return WORDS[text]
    found = re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})(?:@([0-9]{1,3}))?", text)
    if found is None:
        raise NotationError("expected a move such as 6-4@1, draw, pass or next")
    joins, leaves, arm = found.groups()
    return Play(Tile(int(joins), int(leaves)), None if arm is None else int(arm), int(leaves))
