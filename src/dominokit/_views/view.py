"""A state with everything that a seat cannot know taken out."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, final

import attrs

from .._engine.door import boneyard_size, masks
from .._engine.listing import legal_moves
from .._engine.state import State, not_a_state, round_history, same_variant
from .._engine.variant import Variant
from .._values.checks import whole
from .._values.errors import DominoError
from .._values.events import Drew, Event
from .._values.hand import Hand, hand_of
from .._values.layout import Layout
from .._values.moves import Move
from .._values.notes import Notes
from .._values.result import Result
from .._values.setup import Setup
from .._values.tiles import Tile


@final
@attrs.frozen(kw_only=True, eq=False, repr=False)
class View:
    """What one seat, or a spectator, knows. It holds no reference to anything hidden.

    :func:`view` makes one. Views are immutable, comparable, hashable and picklable. The facts
    without a description are those of :class:`State`.

    >>> seen = dk.view(dk.new_game(dk.variants.block(), 2, seed=1), 0)
    >>> len(seen.hand), seen.hand_sizes, seen.boneyard_size, seen.hands
    (7, (7, 7), 14, None)
    """

    variant: Variant
    players: int
    sides: tuple[tuple[int, ...], ...]
    lowest_wins: bool
    round: int
    leader: int
    turn: int
    direction: int
    last_player: int | None
    optional: bool
    skip_pending: bool
    layout: Layout
    notes: Notes
    scores: tuple[int, ...]
    result: Result | None
    is_over: bool
    winners: tuple[int, ...]
    ply: int
    seat: int | None
    """Whose view it is; ``None`` for a spectator."""
    hand: Hand
    """The seat's own tiles. A spectator has none."""
    drawn: tuple[Tile, ...]
    """The tiles that the seat has drawn this turn. Empty off turn."""
    hand_sizes: tuple[int, ...]
    """How many tiles each seat holds."""
    boneyard_size: int
    """How many tiles are in the boneyard."""
    hands: tuple[Hand, ...] | None
    """Every seat's tiles once the round is over, and ``None`` until then."""
    moves: tuple[Move, ...]
    """The seat's legal moves. Empty off turn."""
    events: tuple[Event, ...]
    """What the last move did. Another seat's draw has a count and no tiles."""
    history: tuple[Event, ...]
    """Every event of this round, likewise. It ends with :attr:`events`."""

    @property
    def setup(self) -> Setup:
        """The facts about the match that never change, such as what each tile counts."""
        return self.variant.setup(self.players)

    @property
    def drawable(self) -> int:
        """How many tiles can still be drawn."""
        return max(0, self.boneyard_size - self.setup.reserve)

    def to_dict(self) -> dict[str, Any]:
        """The view as plain JSON data; see :doc:`/reference/formats`.

        >>> dk.view(dk.new_game(dk.variants.block(), 2), None).to_dict()["hand_sizes"]
        [7, 7]
        """
        from .._formats.views import view_data

        return view_data(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any], *, variant: Variant | None = None) -> View:
        """The view that :meth:`to_dict` wrote.

        >>> seen = dk.view(dk.new_game(dk.variants.block(), 2), 1)
        >>> dk.View.from_dict(seen.to_dict()) == seen
        True

        :param variant: The game, if it has rules of your own.
        :raises RecordError: if the data is not such a view, or has other rules than ``variant``.
        """
        from .._formats.views import read_view

        return read_view(data, variant)

    def _facts(self) -> tuple[object, ...]:
        return tuple(getattr(self, field.name) for field in attrs.fields(View)[1:])

    def __eq__(self, other: object) -> bool:
        if type(other) is not View:
            return NotImplemented
        return self._facts() == other._facts() and same_variant(self.variant, other.variant)

    def __hash__(self) -> int:
        return hash(self._facts())

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View: {self.variant.name}, round {self.round}, ply {self.ply}, seen by {who}>"


def view(state: State, seat: int | None) -> View:
    """What a seat knows of a state. With ``seat=None``, what a spectator knows.

    >>> state = dk.new_game(dk.variants.draw(), 3, seed=1, leader=2)
    >>> dk.view(state, 2).moves == dk.legal_moves(state), dk.view(state, 0).moves
    (True, ())

    :raises DominoError: if there is no such seat.
    """
    if type(state) is not State:
        raise not_a_state(state)
    if seat is not None:
        seat = whole(seat, "seat", 0, state.players - 1, DominoError)
    history = as_seen_by(seat, round_history(state))
    hands, turn, setup, result = masks(state), state.turn, state.setup, state.result
    return View(
        variant=state.variant,
        players=setup.players,
        sides=setup.sides,
        lowest_wins=setup.lowest_wins,
        round=state.round,
        leader=state.leader,
        turn=turn,
        direction=state.direction,
        last_player=state.last_player,
        optional=state.optional,
        skip_pending=state.skip_pending,
        layout=state.layout,
        notes=state.notes,
        scores=state.scores,
        result=result,
        is_over=state.is_over,
        winners=state.winners,
        ply=state.ply,
        seat=seat,
        hand=hand_of(0 if seat is None else hands[seat]),
        drawn=state.drawn if seat == turn else (),
        hand_sizes=tuple(map(int.bit_count, hands)),
        boneyard_size=boneyard_size(state),
        hands=None if result is None else state.hands,
        moves=legal_moves(state) if seat == turn else (),
        events=history[len(history) - len(state.events) :],
        history=history,
    )


def as_seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events, with no tiles in the draws of other seats."""
    return tuple(
        [
            _face_down(event.seat, event.count, event.by_rule)
            if type(event) is Drew and event.seat != seat
            else event
            for event in events
        ]
    )


@lru_cache(maxsize=512)
def _face_down(seat: int, count: int, by_rule: bool) -> Drew:
    return Drew(seat, count, (), by_rule)
