"""All that the layers above may do with a position, beyond its public members."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from .._values.checks import brief
from .._values.errors import RuleError
from .._values.events import Event
from .._values.events.moving import TookTrick
from .._values.hand import mask_of
from .._values.layout import Arm
from .._values.moves import NEXT_ROUND, Move
from .._values.tiles import Tile
from .course import _conclude, _settle, finish_round
from .fast.copying import freeze, thaw
from .fast.fits import prepared
from .listing import moves_at
from .position import RARE_FACTS, Position, Rare
from .state import Match, Start, State, Step, Vouching
from .table import Table
from .variant import Variant
from .workings import CLOSED, DEALING, REDEAL, Host, Workings, not_a_score

T = TypeVar("T", bound=Table)

# A view has each other fact under the same name, or not at all.
_NOT_AS_IN_VIEWS = ("setup", "piles", "shown")

# Reading. An attrgetter fetches several fields in less time than a property takes for one.
masks: Callable[[Position], tuple[int, ...]] = attrgetter("_hands")
"""Each seat's hand, as a mask."""
AtTurn = tuple[tuple[int, ...], int, Tile | None, tuple[Arm, ...], bool]
at_turn: Callable[[Position], AtTurn] = attrgetter("_hands", "_turn", "_root", "_arms", "_optional")
"""The masks, the seat on turn, the root, the arms, and whether the turn is optional."""
root_in: Callable[[Position], Tile | None] = attrgetter("_root")
arms_in: Callable[[Position], tuple[Arm, ...]] = attrgetter("_arms")
origin: Callable[[State], tuple[str, Start | None]] = attrgetter("_match.seed", "_match.start")
"""The match's seed and its start. A sampled match has no start."""


for_a_view: Callable[[State], Any] = attrgetter(
    *("_rare", "_hands", "_top", "_turn", "_root", "_arms", "_notes", "_scores", "_result"),
    *("_last_player", "_drawn", "_optional", "_ply", "_events", "_match.variant"),
)
"""All that a view is made from, in one call."""
step_to: Callable[[State], Step | None] = attrgetter("_move")
"""What made a state: its move, or the deal that ``next_round`` was given."""
face_down_masks: Callable[[Position], tuple[tuple[int, ...], int, int]] = attrgetter(
    "_rare.piles", "_rare.discards", "_rare.shown"
)
"""Each seat's pile (none while all are empty), the discards in them, and the shown tiles."""


def boneyard_size(position: Position) -> int:
    return len(position._rare.stock) - position._top


def seat_in(position: Position, seat: object) -> int:
    """The seat as a plain int, if the match has it."""
    return position._seat(seat)


def hides_calls(variant: Variant) -> bool:
    return isinstance(variant, Vouching) and variant._hides_calls()


# Lending a table to rules.
def lend(table: Table, host: Host) -> None:
    table._host = host


def act(table: Table, hooks: Iterable[Callable[..., object]], *args: object) -> None:
    """Call hooks that act on a table which has been lent. It learns which one is running."""
    actor = table._actor
    for table._actor in hooks:
        try:
            if type(answer := table._actor(table, *args)) is int:
                raise not_a_score(answer)
        except Exception as error:
            assert table._host is not None
            raise table._host.blame(table._actor, error) from error
    table._actor = actor


def ask(host: Host, kind: Any, hook: Callable[..., Any], *args: Any) -> Any:
    """Call a hook that may only read, and check that its answer is of that kind.

    If its first argument is a table, it cannot use the verbs.
    """
    table = args[0] if args else None
    if phase := isinstance(table, Table) and table._phase:
        args[0]._phase = CLOSED
    try:
        answer = hook(*args)
        if type(answer) is not kind and (
            not isinstance(answer, kind) or (kind is int and type(answer) is bool)
        ):
            raise wrong_answer(answer, kind)
    except Exception as error:
        raise host.blame(hook, error) from error
    finally:
        if phase:
            args[0]._phase = phase
    return answer


def wrong_answer(answer: object, kind: Any) -> RuleError:
    wanted = "a list of seats" if type(kind) is tuple else getattr(kind, "__name__", kind)
    return RuleError(f"it must return {wanted}, not {brief(answer)}")


# Building a position.
def supply(
    table: T,
    hands: Iterable[int],
    boneyard: Iterable[Tile] | None = None,
    discards: Sequence[int] = (),
) -> T:
    """Put other tiles in a table's hands, and perhaps its boneyard and each seat's discards."""
    table._hands = tuple(hands)
    if boneyard is not None:
        table._top = 0
        table._change(stock=tuple([tile._index for tile in boneyard]))
    if any(discards):
        rare = table._rare
        taken = [pile & ~rare.discards for pile in rare.piles or [0] * len(discards)]
        piles = tuple([pile | own for pile, own in zip(taken, discards, strict=True)])
        table._change(piles=piles, discards=sum(discards))
    return table


def copy_of(position: Position, table: T, *, dealing: bool = False) -> T:
    """Fill a new table from a position. Its verbs work only if it is ``dealing``."""
    table._copy_from(position, DEALING if dealing else CLOSED)
    return table


def table_like(seen: Any, drawn: tuple[Tile, ...]) -> Table:
    """A table with the public facts of a view. It still needs its :func:`supply`.

    Its piles hold the tricks alone.
    """
    table = Table()
    table._begin(CLOSED)
    table._hands = (0,) * seen.players
    piles = [0] * seen.players
    for event in seen.history if any(seen.pile_sizes) else ():
        if type(event) is TookTrick:
            piles[event.seat] |= mask_of(event.tiles)
    masked = {
        "piles": tuple(piles) if any(piles) else (),
        "shown": sum([hand._mask for hand in seen.shown]),
    }
    alike = {
        name: getattr(seen, name)
        for name in RARE_FACTS
        if name not in _NOT_AS_IN_VIEWS and hasattr(seen, name)
    }
    table._rare = Rare(seen.setup, (), **alike).changed(masked)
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
        moves = between_rounds if table._result else tuple(moves_at(table, match))
    else:
        moves = prepared(moves)
    table._events = tuple(events)
    state = freeze(table, match, None, None, moves)
    state._ply = ply
    return state


def scores_if_blocked(state: State) -> tuple[int, ...]:
    """The match totals, were the round to end in a block now."""
    table = thaw(state, CLOSED)
    finish_round(state.variant, table)
    return table._scores


# Trying the rules out.
def twin(table: Table, other: T) -> T:
    """Fill a new table from one that is in the middle of a move, and let it be changed likewise."""
    for slot in (*Position.__slots__, *Workings.__slots__):
        if hasattr(table, slot):
            setattr(other, slot, getattr(table, slot))
    return other


def start(table: Table, match: Match) -> tuple[Event, ...] | None:
    """Start a round on a table that is being dealt. Returns its events, or ``None`` to redeal."""
    table._actor = match.variant
    match.variant.start_round(table)
    _conclude(table, match)
    return None if table._ending is REDEAL else table._events


def opened(table: Table, match: Match) -> State | None:
    """The first state of a round that is being dealt, or ``None`` if that is a misdeal."""
    return None if start(table, match) is None else _settle(table, match, None, None, True)
