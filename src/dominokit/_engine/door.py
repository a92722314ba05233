"""All that the layers above may do with a position, beyond its public members."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from .._values.events import Event
from .._values.layout import Arm
from .._values.moves import NEXT_ROUND, Move
from .._values.tiles import Tile
from .course import finish_round
from .fast.copying import freeze, thaw
from .position import Position, Rare
from .state import Match, Start, State
from .table import CLOSED, DEALING, Host, Table

T = TypeVar("T", bound=Table)

# Reading. An attrgetter fetches several fields in less time than a property takes for one.
masks: Callable[[Position], tuple[int, ...]] = attrgetter("_hands")
"""Each seat's hand, as a mask."""
AtTurn = tuple[tuple[int, ...], int, Tile | None, tuple[Arm, ...], bool]
at_turn: Callable[[Position], AtTurn] = attrgetter("_hands", "_turn", "_root", "_arms", "_optional")
"""The masks, the seat on turn, the root, the arms, and whether the turn is optional."""
origin: Callable[[State], tuple[str, Start | None]] = attrgetter("_match.seed", "_match.start")
"""The match's seed and its start. A sampled match has no start."""


def boneyard_size(position: Position) -> int:
    return len(position._rare.stock) - position._top


def seat_in(position: Position, seat: object) -> int:
    """The seat as a plain int, if the match has it."""
    return position._seat(seat)


# Lending a table to rules.
def lend(table: Table, host: Host) -> None:
    table._host = host


def read_only(hook: Callable[..., Any], *args: Any) -> Any:
    """Call a hook. If its first argument is a table, it cannot use the verbs."""
    table = args[0] if args else None
    if not isinstance(table, Table):
        return hook(*args)
    phase, table._phase = table._phase, CLOSED
    try:
        return hook(*args)
    finally:
        table._phase = phase


# Building a position.
def supply(table: T, hands: Iterable[int], boneyard: Iterable[Tile] | None = None) -> T:
    """Put other tiles in a table's hands, and perhaps in its boneyard."""
    table._hands = tuple(hands)
    if boneyard is not None:
        table._top = 0
        table._change(stock=tuple([tile._index for tile in boneyard]))
    return table


def copy_of(position: Position, table: T, *, dealing: bool = False) -> T:
    """Fill a new table from a position. Its verbs work only if it is ``dealing``."""
    table._copy_from(position, DEALING if dealing else CLOSED)
    return table


def table_like(seen: Any, drawn: tuple[Tile, ...]) -> Table:
    """A table with the public facts of a view or a state. It still needs its :func:`supply`."""
    table = Table()
    table._begin(CLOSED)
    table._rare = Rare(seen.setup, (), *[getattr(seen, name) for name in Rare._fields[2:]])
    table._root, table._arms, table._drawn = seen.layout.root, seen.layout.arms, drawn
    for name in ("notes", "scores", "turn", "last_player", "optional", "result"):
        setattr(table, f"_{name}", getattr(seen, name))
    return table


# Playing on.
def state_of(
    table: Table,
    match: Match,
    *,
    moves: tuple[Move, ...] | None = None,
    events: Sequence[Event] = (),
    ply: int = 0,
) -> State:
    """A state with no past. Without ``moves``, the variant lists them."""
    if moves is None:
        between_rounds = () if table._rare.winners else (NEXT_ROUND,)
        moves = between_rounds if table._result else tuple(match.variant.moves(table))
    table._events = tuple(events)
    state = freeze(table, match, None, None, moves)
    state._ply = ply
    return state


def scores_if_blocked(state: State) -> tuple[int, ...]:
    """The match totals, were the round to end in a block now."""
    table = thaw(state, CLOSED)
    finish_round(state.variant, table)
    return table._scores
