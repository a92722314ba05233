"""A state with everything that a seat cannot know taken out."""

from __future__ import annotations

import sys
from functools import lru_cache
from typing import Any, cast, final

import attrs

from .._engine.internals import for_a_view, not_a_state, round_history, same_variant
from .._engine.public import State, Variant, legal_moves
from .._values.checks import MAX_SEATS, whole
from .._values.errors import DominoError
from .._values.events import Event, as_seen_by
from .._values.hand import Hand, hand_of, hands_of
from .._values.interruption import Interruption, interruption_as_seen_by
from .._values.layout import Layout, count_of_ends, make_layout
from .._values.moves import Move
from .._values.notes import Notes
from .._values.result import Result
from .._values.setup import Setup
from .._values.tiles import Tile

_AS_VARIANTS = attrs.cmp_using(eq=same_variant, require_same_type=False)


def _for_each_seat(value: object) -> Any:
    return attrs.Factory(lambda view: (value,) * view.players, takes_self=True)


@final
@attrs.frozen(kw_only=True, repr=False)
class View:
    """What one seat, or a spectator, knows. It holds no reference to anything hidden.

    :func:`view` makes one. Views are immutable, comparable, hashable and picklable. The facts
    without a description are those of :class:`State`.

    >>> seen = dk.view(dk.new_game(dk.variants.block(), 2, seed=1), 0)
    >>> len(seen.hand), seen.hand_sizes, seen.boneyard_size, seen.hands
    (7, (7, 7), 14, None)
    """

    variant: Variant = attrs.field(eq=_AS_VARIANTS, hash=False)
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
    """The tiles that the seat has drawn this turn. Empty in any other turn."""
    hand_sizes: tuple[int, ...]
    """How many tiles each seat holds."""
    boneyard_size: int
    """How many tiles are in the boneyard."""
    hands: tuple[Hand, ...] | None
    """Every seat's tiles once the round is over, and ``None`` until then."""
    moves: tuple[Move, ...]
    """The seat's legal moves. Empty off turn."""
    events: tuple[Event, ...]
    """What the last move did, or all that happened after the ply given as ``since``.

    A tile that this seat did not see is left out of its event.
    """
    history: tuple[Event, ...]
    """Every event since the deal, likewise."""
    interruption: Interruption | None = None
    trick: tuple[Tile, ...] = ()
    trick_seats: tuple[int, ...] = ()
    shown: tuple[Hand, ...] = attrs.field(default=_for_each_seat(hand_of(0)))
    """For each seat, the tiles in its hand that are shown to everybody, or to this seat."""
    piles: tuple[Hand, ...] = attrs.field(default=_for_each_seat(hand_of(0)))
    """Each seat's pile, but for the discards of other seats until the round is over."""
    pile_sizes: tuple[int, ...] = attrs.field(default=_for_each_seat(0))
    """How many tiles each pile holds."""
    to_skip: tuple[int, ...] = ()

    @property
    def setup(self) -> Setup:
        """The facts about the match that never change, such as what each tile counts."""
        return self.variant.setup(self.players)

    @property
    def drawable(self) -> int:
        """How many tiles can still be drawn."""
        return max(0, self.boneyard_size - self.setup.reserve)

    @property
    def end_count(self) -> int:
        """The sum of the ends, as All Fives counts it."""
        return count_of_ends(self.layout.root, self.layout.arms)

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

    def _repr_svg_(self) -> str:
        from ..render import svg

        return svg(self)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View: {self.variant.name}, round {self.round}, ply {self.ply}, seen by {who}>"


class _Unfrozen(View):  # type: ignore[misc]
    """A view while it is filled in, which is five times as quick as making a frozen value."""

    __slots__ = ()
    __setattr__, __delattr__ = object.__setattr__, object.__delattr__


def view(state: State, seat: int | None, *, since: int | None = None) -> View:
    """What a seat knows of a state. With ``seat=None``, what a spectator knows.

    >>> state = dk.new_game(dk.variants.draw(), 3, seed=1, leader=2)
    >>> dk.view(state, 2).moves == dk.legal_moves(state), dk.view(state, 0).moves
    (True, ())

    :param since: The :attr:`~View.ply` of the last view that a client has. ``events`` then holds
        all that the seat saw after it, across rounds.
    :raises DominoError: if there is no such seat.
    """
    if type(state) is not State:
        raise not_a_state(state)
    (
        shared, hands, top, turn, root, arms, notes, scores, result,
        last_player, drawn, optional, ply, events, variant,
    ) = for_a_view(state)  # fmt: skip
    setup, held = shared.setup, shared.interruption
    if seat is not None and not (type(seat) is int and 0 <= seat < setup.players):
        seat = whole(seat, "seat", 0, setup.players - 1, DominoError)
    none, zeros = _nothing(setup.players)
    seen: Any = object.__new__(_Unfrozen)
    seen.variant = variant
    seen.players = setup.players
    seen.sides = setup.sides
    seen.lowest_wins = setup.lowest_wins
    seen.round = shared.round
    seen.leader = shared.leader
    seen.turn = turn
    seen.direction = shared.direction
    seen.last_player = last_player
    seen.optional = optional
    seen.skip_pending = shared.skip_pending
    seen.to_skip = shared.to_skip
    seen.layout = make_layout(root, arms, setup.crosswise)
    seen.notes = notes
    seen.scores = scores
    seen.result = result
    seen.is_over = bool(shared.winners)
    seen.winners = shared.winners
    seen.ply = ply
    seen.seat = seat
    seen.hand = hand_of(0 if seat is None else hands[seat])
    seen.drawn = drawn if seat == (turn if held is None else held.seat) else ()
    seen.hand_sizes = tuple(map(int.bit_count, hands))
    seen.boneyard_size = len(shared.stock) - top
    seen.hands = None if result is None else state.hands
    seen.moves = legal_moves(state) if seat == turn else ()
    seen.history = history = round_history(state, seat)
    seen.events = history[-len(events) :] if events else ()
    if since is not None:
        seen.events = _events_since(state, seat, since)
    seen.interruption = held and interruption_as_seen_by(seat, held)
    seen.trick = shared.trick
    seen.trick_seats = shared.trick_seats
    seen.shown = shared.shown_to(seat) if shared.shown else none
    seen.piles, seen.pile_sizes = none, zeros
    if shared.tricks or shared.discards:
        everybody = range(setup.players)
        seen.piles = hands_of(shared.piles(everybody if result else [seat]))
        seen.pile_sizes = tuple(map(int.bit_count, shared.piles(everybody)))
    seen.__class__ = View
    return cast(View, seen)


def _events_since(state: State, seat: int | None, since: object) -> tuple[Event, ...]:
    ply = whole(since, "since", 0, sys.maxsize, DominoError)
    found: list[Event] = []
    earlier: State | None = state
    while earlier is not None and earlier.ply > ply:
        found += earlier.events[::-1]
        earlier = earlier.previous
    return as_seen_by(seat, found[::-1])


def split_history(view: View) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
    """The round's history in two parts: what came before ``view.events``, and the rest."""
    cut = max(0, len(view.history) - len(view.events))
    return view.history[:cut], view.history[cut:]


@lru_cache(maxsize=MAX_SEATS)
def _nothing(players: int) -> tuple[tuple[Hand, ...], tuple[int, ...]]:
    """An empty hand and a zero for each seat, which most views share."""
    return hands_of((0,) * players), (0,) * players
