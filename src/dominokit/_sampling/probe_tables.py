"""Tables and a variant that show how the rules depend on tiles that a seat cannot see."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import add
from typing import Any, cast

from .._engine.internals import Match, copy_of, masks, optional, start, state_of, supply, twin
from .._engine.public import Position, State, Table, Variant
from .._ruleset.hooks import is_stock, overridden
from .._ruleset.ruleset import RuleSet
from .._values.events import Event
from .._values.hand import Hand
from .._values.moves import Call, Move
from .._values.result import Result
from .._values.tiles import Tile, as_tile
from .._views.face_down import FaceDown, FaceDownTable, Peeked

# The hooks that have a say in how a round starts, or in which moves are legal.
_DECIDING = {
    *("start_round", "start_arms", "before_turn", "opening", "duty", "close_arm", "forbid"),
    *("draw_count", "may_draw", "on_empty_hand", "on_stuck", "on_offer"),
}


def is_trusted(variant: Variant) -> bool:
    """Whether a game has stock rules alone. In mid-round, those act only on public facts."""
    return isinstance(variant, RuleSet) and all(map(is_stock, variant.rules))


def is_regular(variant: Variant) -> bool:
    """Whether stock rules alone decide the start and the moves. Probing is right about those."""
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
    """Some tiles that claim to be as many as the hand that they stand for."""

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


def on_trial(position: Position, hands: Iterable[int], *, dealing: bool = False) -> Table:
    """A copy with other tiles in the hands. Rules that count them still get the true numbers."""
    table = copy_of(position, _TrialTable(), dealing=dealing)
    table.sizes = tuple(map(int.bit_count, masks(position)))
    return supply(table, hands)


def tried_start(variant: Variant, dealt: Table, hands: Iterable[int]) -> Sequence[Event] | None:
    """The events with which a round would start on other hands, or ``None`` for a misdeal."""
    try:
        return start(on_trial(dealt, hands, dealing=True), Match(variant, "", None))
    except Exception:  # The rules need not cope with hands that nobody could hold.
        return None


class _Recounted:
    """Plays as a variant does, but its rules count each hand as that much larger."""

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
    """A state with no past that is like this one, but for what is given."""
    table = supply(copy_of(state, Table()), hands or masks(state), boneyard)
    return state_of(table, Match(state.variant if variant is None else variant, "", None))


def with_trial_hands(state: State, hands: Sequence[int]) -> State:
    """A state with other tiles in the hands. Rules that count them still get the true numbers."""
    more = [real.bit_count() - x.bit_count() for real, x in zip(masks(state), hands, strict=True)]
    return rebuilt(state, variant=cast(Variant, _Recounted(state.variant, more)), hands=hands)


class _ActedOn(FaceDownTable):
    """A face-down table on which tiles can be moved, so long as nobody looks at them."""

    __slots__ = ()

    def draw(self, seat: int, count: int = 1) -> Any:  # type: ignore[override]
        tiles = Table.draw(self, seat, count)
        self._recount()
        return tiles if seat in self.open_seats else FaceDown(len(tiles))

    def give(self, tile: Any, seat: int) -> None:  # type: ignore[override]
        Table.give(self, self._in_sight(tile), seat)
        self._recount()

    def discard(self, tile: Any) -> None:  # type: ignore[override]
        Table.discard(self, self._in_sight(tile))
        self._recount()

    def show(self, tile: Any) -> None:  # type: ignore[override]
        Table.show(self, self._in_sight(tile))

    def _recount(self) -> None:
        self.sizes = tuple(map(int.bit_count, masks(self)))

    def _in_sight(self, given: Any) -> Tile:
        """A verb finds a tile's holder, which is a look at the hands unless that is public."""
        tile, hands = (
            as_tile(given, "a tile", self.setup.highest),
            [self.hands[seat] for seat in self.open_seats],
        )
        is_called = type(self.move) is Call and self.move.value is tile
        if not (is_called or any(tile in hand for hand in (*hands, *self.shown))):
            raise Peeked
        return tile


class Watcher:
    """Plays as a variant does, and notes whether it acts on tiles that a seat cannot see.

    A round whose winners or scores rest on such tiles is left without them.
    """

    def __init__(self, variant: Variant, seat: int | None) -> None:
        self._variant = variant
        self._open_seats: Sequence[int] = () if seat is None else (seat,)
        self.peeked = False
        """Whether a move has read them."""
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
        trial = twin(table, _ActedOn())
        trial.sizes = tuple(map(int.bit_count, masks(table)))
        # A hand with no tile hides nothing.
        trial.open_seats = [*self._open_seats, *[s for s, n in enumerate(trial.sizes) if not n]]
        try:
            method(trial, *args)
        except (Peeked, Exception):
            return True
        return False
