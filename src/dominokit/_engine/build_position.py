"""Building a table or a state from parts, with no deal and no move.

The sampler, the tracker and ``check_variant`` use this to put guessed tiles in the hands.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from .._values.copies import mask_with_copies, plus
from .._values.events import Event, transfers_in
from .._values.moves import NEXT_ROUND, Move
from .._values.shown_tiles import EVERYONE, Shown, after_leaving, after_showing, seen_in_hand
from .._values.tiles import Tile
from .legal_moves import moves_at
from .position import SHARED_FACTS, Position, SharedFacts
from .prepared_plays import prepared
from .state import Match, State
from .table import Table
from .table_base import CLOSED, DEALING, TableBase
from .thaw_freeze import freeze

T = TypeVar("T", bound=Table)

# The shared facts that a view holds in another form. It has the rest under their own names, or not
# at all.
_NOT_AS_IN_VIEWS = ("setup", "shown")


def supply(
    table: T,
    hands: Iterable[int],
    boneyard: Iterable[Tile] | None = None,
    discards: Sequence[int] = (),
    shown: Shown = (),
) -> T:
    """Put other tiles in a table's hands, and perhaps in its boneyard, discards and showings."""
    table._hands = tuple(hands)
    if boneyard is not None:
        table._top = 0
        table._change(stock=tuple([tile._index for tile in boneyard]))
    if any(discards):
        table._change(discards=tuple(discards))
    if shown:
        table._change(shown=shown)
    return table


def copy_of(position: Position, table: T, *, dealing: bool = False) -> T:
    """Fill a new table from a position. Its verbs work only if it is ``dealing``."""
    table._copy_from(position, DEALING if dealing else CLOSED)
    return table


def table_like(seen: Any, drawn: tuple[Tile, ...]) -> Table:
    """A table with the public facts of the view ``seen``.

    Its hands are empty and its piles hold only tricks, until :func:`supply` fills them in. It
    lacks what other seats were shown in private.
    """
    table = Table()
    table._begin(CLOSED)
    table._hands = (0,) * seen.players
    tricks = [0] * seen.players
    public: Shown = ()
    has_any = any(seen.pile_sizes) or any(seen.shown)
    for each in transfers_in(seen.history) if has_any else ():
        source, target, mask = each.source, each.target, mask_with_copies(each.tiles)
        if target.kind == "tricks":
            tricks[target.seat] = plus(tricks[target.seat], mask)
        elif source.kind == "hand" and each.is_seen_by(None):
            if source == target:
                public = after_showing(public, source.seat, [EVERYONE], mask, -1)
            else:
                public = after_leaving(public, source.seat, mask)
    private = [
        (seat, seen.seat, hand._mask)
        for seat, hand in enumerate(seen.shown)
        if hand._mask & ~seen_in_hand(public, seat, None)
    ]
    masked = {
        "tricks": tuple(tricks) if any(tricks) else (),
        "shown": tuple(sorted([*public, *private])),
    }
    alike = {
        name: getattr(seen, name)
        for name in SHARED_FACTS
        if name not in _NOT_AS_IN_VIEWS and hasattr(seen, name)
    }
    table._shared = SharedFacts(seen.setup, (), **alike).changed(masked)
    table._root, table._arms, table._drawn = seen.layout.root, seen.layout.arms, drawn
    for name in ("notes", "scores", "turn", "last_player", "optional", "result"):
        setattr(table, f"_{name}", getattr(seen, name))
    return table


def twin(table: Table, other: T) -> T:
    """Make ``other`` a copy of a table that is in the middle of a move, verbs and all."""
    for slot in (*Position.__slots__, *TableBase.__slots__):
        if hasattr(table, slot):
            setattr(other, slot, getattr(table, slot))
    return other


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
        between_rounds = () if table._shared.winners else (NEXT_ROUND,)
        moves = between_rounds if table._result else tuple(moves_at(table, match))
    else:
        moves = prepared(moves)
    table._events = tuple(events)
    state = freeze(table, match, None, None, moves)
    state._ply = ply
    return state
