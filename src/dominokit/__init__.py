"""The rules of dominoes: immutable states, composable variants, and two functions to play them.

``new_game`` deals, ``legal_moves`` lists what the seat on turn may do, and ``apply`` returns the
state after a move. Drawing, passing and dealing again are moves too, so this plays any game:

>>> import dominokit as dk
>>> state = dk.new_game(dk.variants.all_fives(), players=2, seed=1)
>>> while moves := dk.legal_moves(state):
...     state = dk.apply(state, moves[0])
>>> state.is_over
True

Call ``help`` on any of these to go on:

- ``dk.variants``: the games. ``dk.variants.names()`` lists them.
- ``dk.parse_move``: a move from text, such as ``6-4@1`` for the 6-4 on arm 1.
- ``dk.view``: what one seat may know. A state shows every hand.
- ``dk.render`` and ``dk.words``: pictures, and sentences for players.
- ``dk.dumps`` and ``dk.loads``: saving a match.
- ``dk.rules`` and ``dk.Rule``: house rules, ready made or your own. ``dk.testing`` checks them.
- ``dk.ai``: bots, advice and simulation. ``dk.rl`` has a PettingZoo environment.

To play in a terminal, run ``dominokit play``.
"""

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
