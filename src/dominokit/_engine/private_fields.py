"""Reading a position's private fields, for the layers above the engine.

A *mask* is a set of tiles as an int, with one bit for each tile. These readers spare their
callers the ``Hand`` and ``Layout`` objects that the public properties make.
"""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from .._values.hand import Hand
from .._values.layout import Arm
from .._values.setup import Setup
from .._values.shown_tiles import Shown
from .._values.tiles import Tile
from .position import Position
from .state import HasFastPath, Start, State, Step
from .variant import Variant

masks: Callable[[Position], tuple[int, ...]] = attrgetter("_hands")
"""Each seat's hand, as a mask."""
origin: Callable[[State], tuple[str, Start | None]] = attrgetter("_match.seed", "_match.start")
"""The match's seed and its start. A sampled match has no start."""


for_a_view: Callable[[State], Any] = attrgetter(
    *("_shared", "_hands", "_top", "_turn", "_root", "_arms", "_notes", "_scores", "_result"),
    *("_last_player", "_drawn", "_optional", "_ply", "_events", "_match.variant"),
)
"""All that a view is made from, in one call."""
step_to: Callable[[State], Step | None] = attrgetter("_move")
"""What made a state: its move, or the deal that ``next_round`` was given."""


def boneyard_size(position: Position) -> int:
    return len(position._shared.stock) - position._top


def seat_in(position: Position, seat: object) -> int:
    """The seat as a plain int, if the match has it."""
    return position._seat(seat)


def shown_to(position: Position, seat: int) -> tuple[Hand, ...]:
    """What ``View.shown`` has for that seat, or ``()`` while no tile is shown to anybody."""
    shared = position._shared
    return shared.shown_to(seat) if shared.shown else ()


def hides_calls(variant: Variant) -> bool:
    return isinstance(variant, HasFastPath) and variant._hides_calls()


def at_turn(position: Position) -> tuple[tuple[int, ...], int, Tile | None, tuple[Arm, ...], bool]:
    """The masks, the seat on turn, the root, the arms, and whether the turn is optional."""
    return position._hands, position._turn, position._root, position._arms, position._optional


def hand_on_turn(position: Position) -> int:
    """The mask of the seat on turn."""
    return position._hands[position._turn]


def root_in(position: Position) -> Tile | None:
    return position._root


def arms_in(position: Position) -> tuple[Arm, ...]:
    return position._arms


def joins_in(setup: Setup) -> tuple[Callable[..., bool], ...]:
    """A rule set's matching hooks. Any other variant has none, and equal numbers join."""
    return setup._joins


def showings(position: Position) -> Shown:
    """Which tiles are being shown to whom, private showings included."""
    return position._shared.shown


def discard_masks(position: Position) -> tuple[int, ...]:
    """Each seat's discards, as a mask."""
    return position._shared.discards or (0,) * len(position._hands)
