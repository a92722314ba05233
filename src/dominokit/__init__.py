"""The rules of dominoes: immutable states, composable variants, and two functions to play them."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from . import events, rules, variants
from ._core import pickling as _pickling  # noqa: F401  (it registers how states pickle)
from ._core.engine import apply, legal_moves
from ._core.errors import (
    DominoError,
    IllegalMoveError,
    NotationError,
    RecordError,
    RuleError,
    SetupError,
)
from ._core.hand import Hand
from ._core.layout import Arm, Layout, Placed
from ._core.moves import Draw, Move, NextRound, Pass, Play
from ._core.notes import Note, Notes
from ._core.position import Position
from ._core.result import Result
from ._core.setup import Setup
from ._core.starting import new_game
from ._core.state import State
from ._core.table import Table
from ._core.tiles import Tile
from ._core.variant import Variant
from ._core.version import __version__ as __version__
from ._notation import parse_move
from ._views.view import View, view
from .rules._rule import Duty, Rule
from .rules._ruleset import RuleSet

__all__ = [
    "Arm",
    "DominoError",
    "Draw",
    "Duty",
    "Hand",
    "IllegalMoveError",
    "Layout",
    "Move",
    "NextRound",
    "NotationError",
    "Note",
    "Notes",
    "Pass",
    "Placed",
    "Play",
    "Position",
    "RecordError",
    "Result",
    "Rule",
    "RuleError",
    "RuleSet",
    "Setup",
    "SetupError",
    "State",
    "Table",
    "Tile",
    "Variant",
    "View",
    "apply",
    "dumps",
    "events",
    "legal_moves",
    "loads",
    "new_game",
    "parse_move",
    "rules",
    "variants",
    "view",
]

if _TYPE_CHECKING:
    from . import ai as ai
    from . import render as render
    from . import testing as testing
    from ._records import dumps, loads
else:

    def __getattr__(name: str) -> object:
        # The tools load when first used, which keeps `import dominokit` quick.
        if name in ("ai", "render", "testing"):
            return _import_module(f"{__name__}.{name}")
        if name in ("dumps", "loads"):
            return getattr(_import_module(f"{__name__}._records"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
