"""The facts of one moment in a match, which a rule can read.

The facts that most moves change are fields of :class:`Position`. The rest are in
:class:`SharedFacts`, so that a move copies one reference for all of them.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from operator import attrgetter
from typing import Any

import attrs

from .._values.checks import whole
from .._values.copies import copies_in, plus, total
from .._values.errors import DominoError
from .._values.events import SetOut
from .._values.hand import Hand, hand_of, hands_of, pips_in
from .._values.interruption import Interruption
from .._values.layout import Arm, Layout, count_of_ends, make_layout
from .._values.moves import Play
from .._values.notes import Notes
from .._values.result import Result
from .._values.setup import Setup
from .._values.shown_tiles import Shown, seen_in_hand
from .._values.tiles import TILES, Tile, as_tile


@attrs.define(eq=False, weakref_slot=False)
class SharedFacts:
    """The facts of a position that few moves change.

    Positions share one instance, so it is never changed once it is in use; it is not frozen only
    because a frozen class is slow to make. A new fact goes here, with a default, and gets a
    property of the same name below. Copies, equality and pickles then carry it with no further
    change.
    """

    setup: Setup
    stock: tuple[int, ...]  # The boneyard as dealt, by tile index; draws only move `_top`.
    round: int
    leader: int
    direction: int
    skip_pending: bool = False
    to_skip: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    interruption: Interruption | None = None
    trick: tuple[Tile, ...] = ()
    trick_seats: tuple[int, ...] = ()
    # A seat's pile has two parts. Each is a mask for every seat, or () while all are empty.
    tricks: tuple[int, ...] = ()
    discards: tuple[int, ...] = ()
    shown: Shown = ()
    redeals: int = 0  # It is part of the next deal's seed, and no rule can read it.
    set_out: SetOut | None = None  # The tiles with which the round starts; see `set_out.py`.

    def changed(self, facts: dict[str, Any]) -> SharedFacts:
        """A copy with these facts replaced."""
        twin = SharedFacts(*_ALL(self))
        for name in facts:
            setattr(twin, name, facts[name])
        return twin

    def piles(self, with_discards_of: Container[int]) -> tuple[int, ...]:
        """Each seat's pile as a mask, with the discards of those seats alone."""
        piles = [*self.tricks] or [0] * self.setup.players
        for seat, discards in enumerate(self.discards):
            if seat in with_discards_of:
                piles[seat] = plus(piles[seat], discards)
        return tuple(piles)

    def shown_to(self, viewer: int | None) -> tuple[Hand, ...]:
        """For each seat, the tiles in its hand that a viewer is being shown."""
        seats = range(self.setup.players)
        return hands_of(tuple([seen_in_hand(self.shown, seat, viewer) for seat in seats]))


SHARED_FACTS = tuple(attrs.fields_dict(SharedFacts))
_ALL = attrgetter(*SHARED_FACTS)
# What makes two positions equal. The set-up follows from the variant, `_facts` compares the part of
# the stock that has not been drawn, and no rule can read the other two.
_COMPARED = attrgetter(
    *[name for name in SHARED_FACTS if name not in ("setup", "stock", "redeals", "set_out")]
)


class Position:
    """A read-only moment of a match, with no history and no seed: all that a rule may read.

    :class:`State` and :class:`Table` are both positions.

    >>> def holds_a_double(position: dk.Position) -> bool:
    ...     return any(tile.is_double for tile in position.hands[position.turn])
    >>> holds_a_double(dk.new_game(dk.variants.puerto_rican(), 4))
    True
    """

    __slots__ = (
        *("_arms", "_drawn", "_hands", "_last_player", "_notes", "_optional", "_shared"),
        *("_result", "_root", "_scores", "_top", "_turn"),
    )

    _shared: SharedFacts
    _top: int  # How many tiles have been taken from the stock.
    _hands: tuple[int, ...]  # A mask per seat.
    _root: Tile | None
    _arms: tuple[Arm, ...]
    _notes: Notes
    _scores: tuple[int, ...]
    _turn: int
    _last_player: int | None
    _drawn: tuple[Tile, ...]
    _optional: bool
    _result: Result | None

    def _facts(self) -> tuple[object, ...]:
        """All that can change in a match but the layout and the scores, as one hashable value."""
        return (
            self._hands,
            self._turn,
            self._last_player,
            self._shared.stock[self._top :],
            self._notes._items,
            self._drawn,
            self._optional,
            self._result,
            _COMPARED(self._shared),
        )

    @property
    def setup(self) -> Setup:
        """The facts about the match that never change."""
        return self._shared.setup

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._shared.setup.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side: ``((0, 2), (1, 3))`` for partners."""
        return self._shared.setup.sides

    @property
    def lowest_wins(self) -> bool:
        """Whether points are penalties."""
        return self._shared.setup.lowest_wins

    @property
    def round(self) -> int:
        """The number of the round, from 0."""
        return self._shared.round

    @property
    def leader(self) -> int:
        """The seat that had the round's first turn."""
        return self._shared.leader

    @property
    def turn(self) -> int:
        """The seat to move, or to answer an ask. Between rounds, it is the next leader."""
        return self._turn

    @property
    def direction(self) -> int:
        """1 when play passes to the next higher seat (clockwise), else -1."""
        return self._shared.direction

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every seat's tiles."""
        return hands_of(self._hands)

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        """The undealt tiles; the first is drawn next."""
        return tuple([TILES[index] for index in self._shared.stock[self._top :]])

    @property
    def drawable(self) -> int:
        """How many tiles can still be drawn: the boneyard less :attr:`Setup.reserve`."""
        left = len(self._shared.stock) - self._top - self._shared.setup.reserve
        return left if left > 0 else 0

    @property
    def layout(self) -> Layout:
        """The tiles on the table."""
        return make_layout(self._root, self._arms, self._shared.setup.crosswise)

    @property
    def end_count(self) -> int:
        """The sum of the ends, as All Fives counts it: a double at an end counts both halves."""
        return count_of_ends(self._root, self._arms)

    @property
    def notes(self) -> Notes:
        """What the rules have noted, such as a spell or an open double."""
        return self._notes

    @property
    def scores(self) -> tuple[int, ...]:
        """The match totals by seat. Partners both show their side's."""
        return self._scores

    @property
    def result(self) -> Result | None:
        """How the round ended, or ``None`` while it goes on."""
        return self._result

    @property
    def last_player(self) -> int | None:
        """The seat that played the round's newest tile."""
        return self._last_player

    @property
    def drawn(self) -> tuple[Tile, ...]:
        """The tiles that have been drawn in this turn by the seat that is taking it."""
        return self._drawn

    @property
    def optional(self) -> bool:
        """Whether this turn is an extra one that the seat may decline with ``pass``."""
        return self._optional

    @property
    def skip_pending(self) -> bool:
        """Whether the next seat will lose its turn when this one ends."""
        return self._shared.skip_pending

    @property
    def to_skip(self) -> tuple[int, ...]:
        """The seats that will lose their next turn, through ``table.skip(seat=)``."""
        return self._shared.to_skip

    @property
    def interruption(self) -> Interruption | None:
        """The move that is on hold while seats answer an ask, if there is one."""
        return self._shared.interruption

    @property
    def trick(self) -> tuple[Tile, ...]:
        """The tiles of the trick that is being played, the lead first."""
        return self._shared.trick

    @property
    def trick_seats(self) -> tuple[int, ...]:
        """The seat that played each tile of :attr:`trick`."""
        return self._shared.trick_seats

    @property
    def piles(self) -> tuple[Hand, ...]:
        """For each seat, the tiles of the tricks that it took and those that it discarded."""
        return hands_of(self._shared.piles(range(len(self._hands))))

    @property
    def discards(self) -> Hand:
        """The tiles that lie face down in the piles."""
        return hand_of(total(self._shared.discards))

    @property
    def shown(self) -> tuple[Hand, ...]:
        """For each seat, the tiles in its hand that everybody sees."""
        return self._shared.shown_to(None)

    @property
    def _mover(self) -> int:
        """The seat whose turn it is, even while another answers an ask."""
        held = self._shared.interruption
        return self._turn if held is None else held.seat

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and its partners."""
        return self._shared.setup._side_of[self._seat(seat)]

    def fitting(self, tile: Tile | str | Sequence[int]) -> tuple[Play, ...]:
        """The plays of that tile that matching allows, whoever holds it and whatever the duties.

        While the table is empty, that is the opening play. In a variant that is no
        :class:`RuleSet`, equal numbers are taken to join.

        >>> state = dk.new_game(dk.variants.block(), 2, hands=["6-4 1-1", "6-2"], leader=0)
        >>> [str(play) for play in dk.apply(state, dk.parse_move(state, "6-4")).fitting("4-3")]
        ['4-3@1']
        """
        setup = self._shared.setup
        tile = setup._in_set(as_tile(tile, "fitting()", setup.highest))
        if self._root is None:
            return (Play(tile, None, tile.low),)
        hooks = setup._joins or [lambda tile, half, end, highest: half == end]
        return tuple(
            Play(tile, arm.number, tile.pips - half)
            for arm in self._arms
            for half in dict.fromkeys((tile.high, tile.low))
            if any(joins(tile, half, arm.end, setup.highest) for joins in hooks)
        )

    def hand_value(self, seat: int) -> int:
        """What a seat's tiles count: their pips, unless the :class:`Setup` gives other values."""
        mask = self._hands[self._seat(seat)]
        for tile, value in self._shared.setup.lone_values[::-1]:
            if mask == 1 << tile._index:
                return value
        points = pips_in(mask)
        if values := self._shared.setup.values:
            for tile, value in dict(values).items():
                points += (value - tile.pips) * copies_in(mask, tile)
        return points

    def _seat(self, seat: object) -> int:
        if type(seat) is int and 0 <= seat < len(self._hands):
            return seat
        return whole(seat, "a seat", 0, len(self._hands) - 1, DominoError)
