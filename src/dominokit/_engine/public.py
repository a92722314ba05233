"""The engine's public names, for the layers above it."""

# ruff: noqa: F401
# mypy: implicit-reexport

from .apply import apply
from .host_actions import end_round, next_round, resign
from .legal_moves import legal_moves
from .new_game import new_game
from .position import Position
from .state import State
from .table import Table
from .variant import Variant
