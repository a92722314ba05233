"""A state with everything that a seat cannot know taken out."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, final

import attrs

from .._core.checks import whole
from .._core.errors import DominoError
from .._core.events import Drew, Event
from .._core.hand import Hand, hand_of
from .._core.layout import Layout
from .._core.moves import Move
from .._core.notes import Notes
from .._core.result import Result
from .._core.setup import Setup
from .._core.state import State, not_a_state, round_history, same_variant
from .._core.tiles import Tile
from .._core.variant import Variant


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
        from .data import to_data  # Here, to keep `import dominokit` quick.

        return to_data(self)

    @classmethod
    def from_dict(cls, data: dict[str, Any], *, variant: Variant | None = None) -> View:
        """The view that :meth:`to_dict` wrote.

        >>> seen = dk.view(dk.new_game(dk.variants.block(), 2), 1)
        >>> dk.View.from_dict(seen.to_dict()) == seen
        True

        :param variant: The game, if it has rules of your own.
        :raises RecordError: if the data is not such a view, or has other rules than ``variant``.
        """
        from .data import from_data

        return cls(**from_data(data, variant))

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
    on_turn = seat == state._turn
    return View(
        variant=state._match.variant,
        players=state._setup.players,
        sides=state._setup.sides,
        lowest_wins=state._setup.lowest_wins,
        round=state._round,
        leader=state._leader,
        turn=state._turn,
        direction=state._direction,
        last_player=state._last_player,
        optional=state._optional,
        skip_pending=state._skip,
        layout=state.layout,
        notes=state._notes,
        scores=state._scores,
        result=state._result,
        is_over=not state._moves,
        winners=state._winners,
        ply=state._ply,
        seat=seat,
        hand=hand_of(0 if seat is None else state._hands[seat]),
        drawn=state._drawn if on_turn else (),
        hand_sizes=tuple(map(int.bit_count, state._hands)),
        boneyard_size=len(state._stock) - state._top,
        hands=None if state._result is None else state.hands,
        moves=state._moves if on_turn else (),
        events=history[len(history) - len(state._events) :],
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
