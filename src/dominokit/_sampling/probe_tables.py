"""Runs a variant on made-up hands, to find out how its rules depend on hidden tiles.

The sampler and the tracker use two kinds of table for that. A *face-down* table raises ``Peeked``
when a rule reads a hidden tile. A *trial* table has any tiles in a hand, even all of them, while
``len(hand)`` still gives the real size.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import add
from typing import Any, cast

from .._engine.internals import Match, copy_of, masks, optional, start, state_of, supply, twin
from .._engine.public import Position, State, Table, Variant
from .._ruleset.hooks import FOR_TOOLS, is_stock, overridden
from .._ruleset.ruleset import RuleSet
from .._values.events import Event
from .._values.hand import Hand
from .._values.moves import Call, Move
from .._values.result import Result
from .._values.tiles import Tile
from .._views.face_down_table import FaceDown, FaceDownTable, Peeked
from .bits import folded

# The hooks that have a say in how a round starts, or in which moves are legal.
_DECIDING = {
    *("start_round", "start_arms", "before_turn", "opening", "duty", "close_arm", "forbid"),
    *("draw_count", "may_draw", "on_empty_hand", "on_stuck", "on_offer"),
}


def is_trusted(variant: Variant) -> bool:
    """Whether only stock rules affect play, and in mid-round they act on public facts alone.

    A stock rule that does not has ``_reads_hands`` set. A user's rule that only describes or
    declares things does not affect play.
    """
    return isinstance(variant, RuleSet) and all(
        (is_stock(rule) and not hasattr(rule, "_reads_hands"))
        or overridden(type(rule)).issubset(FOR_TOOLS)
        for rule in variant.rules
    )


def can_be_probed(variant: Variant) -> bool:
    """Whether stock rules alone decide the start and the legal moves, so probing is exact."""
    return isinstance(variant, RuleSet) and all(
        is_stock(rule) or not overridden(type(rule)) & _DECIDING for rule in variant.rules
    )


def face_down(position: Position, *, dealing: bool = False) -> FaceDownTable:
    """A copy on which reading any hand raises :exc:`Peeked`."""
    table = copy_of(position, FaceDownTable(), dealing=dealing)
    table.sizes = tuple(map(int.bit_count, masks(position)))
    return table


def reads_the_deal(variant: Variant, dealt: Table) -> bool:
    """Whether the way in which a round starts may depend on the tiles."""
    try:
        variant.start_round(face_down(dealt, dealing=True))
    except (Peeked, Exception):
        return True
    return False


class _TrialHand(Hand):  # type: ignore[misc]
    """A hand whose length is ``size``, however many tiles it has."""

    __slots__ = ("size",)
    size: int

    def __len__(self) -> int:
        return self.size


class _TrialTable(Table):
    __slots__ = ("sizes",)
    sizes: Iterable[int]

    @property
    def hands(self) -> tuple[Hand, ...]:
        hands = []
        for mask, size in zip(masks(self), self.sizes, strict=True):
            hands.append(hand := object.__new__(_TrialHand))
            hand._mask, hand.size = mask, size
        return tuple(hands)


def trial_table(position: Position, hands: Iterable[int], *, dealing: bool = False) -> Table:
    """A trial table: a copy of ``position`` with the masks ``hands``, but the real sizes."""
    table = copy_of(position, _TrialTable(), dealing=dealing)
    table.sizes = tuple(map(int.bit_count, masks(position)))
    return supply(table, hands)


def tried_start(variant: Variant, dealt: Table, hands: Iterable[int]) -> Sequence[Event] | None:
    """The events with which a round would start on loose masks, or ``None`` for a misdeal."""
    try:
        return start(trial_table(dealt, map(folded, hands), dealing=True), Match(variant, "", None))
    except Exception:  # The rules need not cope with hands that nobody could hold.
        return None


class _WithRealSizes:
    """Wraps a variant so that, when it lists moves, each hand seems ``more[seat]`` larger."""

    def __init__(self, variant: Variant, more: Sequence[int]) -> None:
        self._variant, self._more = variant, more

    def __getattr__(self, name: str) -> Any:
        return getattr(self._variant, name)

    def moves(self, position: Position) -> Sequence[Move]:
        table = copy_of(position, _TrialTable())
        table.sizes = list(map(add, map(int.bit_count, masks(position)), self._more))
        return self._variant.moves(table)


def rebuilt(
    state: State,
    *,
    variant: Variant | None = None,
    hands: Sequence[int] | None = None,
    boneyard: Sequence[Tile] | None = None,
) -> State:
    """A copy of ``state`` with no history, and with another variant, hands or boneyard."""
    table = supply(copy_of(state, Table()), hands or masks(state), boneyard)
    return state_of(table, Match(state.variant if variant is None else variant, "", None))


def with_trial_hands(state: State, hands: Sequence[int]) -> State:
    """A state with other tiles in the hands. Rules that count them still get the true numbers."""
    more = [real.bit_count() - x.bit_count() for real, x in zip(masks(state), hands, strict=True)]
    return rebuilt(state, variant=cast(Variant, _WithRealSizes(state.variant, more)), hands=hands)


class _MovableFaceDown(FaceDownTable):
    """A face-down table on which tiles can be moved, so long as nobody looks at them."""

    __slots__ = ()

    def draw(self, seat: int, count: int = 1) -> Any:  # type: ignore[override]
        tiles = Table.draw(self, seat, count)
        self._recount()
        return tiles if seat in self.open_seats else FaceDown(len(tiles))

    def _record(self, event: Event) -> None:  # type: ignore[override]
        Table._record(self, event)  # noqa: SLF001
        self._recount()

    def _recount(self) -> None:
        self.sizes = tuple(map(int.bit_count, masks(self)))

    def _tile_in_hand(self, verb: str, given: Any, holder: Any) -> tuple[int, Tile]:
        """Finding a tile's holder is a peek, unless the tile is in sight or the move named it."""
        holder, tile = Table._tile_in_hand(self, verb, given, holder)  # noqa: SLF001
        is_called = type(self.move) is Call and self.move.value is tile
        if not (is_called or tile in self.shown[holder] or holder in self.open_seats):
            raise Peeked
        return holder, tile


class PeekDetector:
    """Wraps a variant, and notes whether it acts on tiles that ``seat`` cannot see.

    Each step is first tried on a face-down copy of the table. If naming the winners or scoring
    reads hidden tiles, that step is left out, and ``unscored`` is set.
    """

    def __init__(self, variant: Variant, seat: int | None) -> None:
        self._variant = variant
        self._open_seats: Sequence[int] = () if seat is None else (seat,)
        self.peeked = False
        """Whether carrying out a move has read a hidden tile."""
        self.unscored = False
        """Whether a round was left unscored."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._variant, name)

    def carry_out(self, table: Table, move: Move) -> None:
        self.peeked |= self._peeks(self._variant.carry_out, table, move)
        self._variant.carry_out(table, move)

    def after_ask(self, table: Table) -> None:
        if (after_ask := optional(self._variant, "after_ask")) is not None:
            self.peeked |= self._peeks(after_ask, table)
            after_ask(table)

    def round_winners(self, table: Table, reason: str) -> Iterable[int]:
        self.unscored = self._peeks(lambda t: list(self._variant.round_winners(t, reason)), table)
        return () if self.unscored else self._variant.round_winners(table, reason)

    def finish_round(self, table: Table, result: Result) -> None:
        self.unscored = self.unscored or self._peeks(self._variant.finish_round, table, result)
        if not self.unscored:
            self._variant.finish_round(table, result)

    def _peeks(self, method: Any, table: Table, *args: object) -> bool:
        trial = twin(table, _MovableFaceDown())
        trial.sizes = tuple(map(int.bit_count, masks(table)))
        # A hand with no tile hides nothing.
        trial.open_seats = [*self._open_seats, *[s for s, n in enumerate(trial.sizes) if not n]]
        try:
            method(trial, *args)
        except (Peeked, Exception):
            return True
        return False
