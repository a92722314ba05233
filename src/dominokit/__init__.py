"""The rules of dominoes: immutable states, composable variants, and two functions to play them."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from . import events, rules, variants
from ._engine.public import (
    Position,
    State,
    Table,
    Variant,
    apply,
    end_round,
    legal_moves,
    new_game,
    next_round,
    resign,
)
from ._ruleset.duty import Duty
from ._ruleset.rule import Rule
from ._ruleset.ruleset import RuleSet
from ._values.errors import (
    DominoError,
    IllegalMoveError,
    NotationError,
    RecordError,
    RuleError,
    RuleWarning,
    SetupError,
)
from ._values.hand import Hand
from ._values.interruption import Interruption
from ._values.layout import Arm, Layout, Placed
from ._values.moves import Call, Draw, Move, NextRound, Pass, Play
from ._values.notes import Note, Notes
from ._values.result import Result
from ._values.setup import Setup
from ._values.tiles import Tile
from ._values.version import __version__ as __version__
from ._views.notation import parse_move
from ._views.view import View, view

__all__ = [
    "Arm",
    "Call",
    "DominoError",
    "Draw",
    "Duty",
    "Hand",
    "IllegalMoveError",
    "Interruption",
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
    "RuleWarning",
    "Setup",
    "SetupError",
    "State",
    "Table",
    "Tile",
    "Variant",
    "View",
    "apply",
    "dumps",
    "end_round",
    "events",
    "from_toml",
    "legal_moves",
    "loads",
    "new_game",
    "next_round",
    "parse_move",
    "resign",
    "rules",
    "to_toml",
    "variants",
    "view",
]

if TYPE_CHECKING:
    from . import ai as ai
    from . import render as render
    from . import rl as rl
    from . import testing as testing
    from . import words as words
    from ._formats.records import dumps, loads
    from ._formats.toml_reader import from_toml
    from ._formats.toml_writer import to_toml
else:
    _FORMATS = {
        "dumps": "records",
        "loads": "records",
        "from_toml": "toml_reader",
        "to_toml": "toml_writer",
    }

    def __getattr__(name: str) -> object:
        # The tools load when first used, which keeps `import dominokit` quick.
        if name in ("ai", "render", "rl", "testing", "words"):
            return _import_module(f"{__name__}.{name}")
        if name in _FORMATS:
            return getattr(_import_module(f"{__name__}._formats.{_FORMATS[name]}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        # `rl` is left out, since `help` would import it, and it needs an extra.
        return sorted({*globals(), *__all__, "ai", "render", "testing", "words"})


del TYPE_CHECKING  # Type checkers know it by this name alone, so it cannot be imported as private.
