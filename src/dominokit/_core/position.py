"""What a rule can read."""

from __future__ import annotations

from .checks import whole
from .errors import DominoError
from .hand import Hand, hands_of, pips_in
from .layout import Arm, Layout, make_layout
from .notes import Notes
from .result import Result
from .setup import Setup
from .tiles import TILES, Tile


class Position:
    """A read-only moment of a match, with no history and no seed: all that a rule may read.

    :class:`State` and :class:`Table` are both positions.

    >>> def holds_a_double(position: dk.Position) -> bool:
    ...     return any(tile.is_double for tile in position.hands[position.turn])
    >>> holds_a_double(dk.new_game(dk.variants.puerto_rican(), 4))
    True
    """

    __slots__ = (
        "_arms",
        "_direction",
        "_drawn",
        "_hands",
        "_last_player",
        "_leader",
        "_notes",
        "_optional",
        "_result",
        "_root",
        "_round",
        "_scores",
        "_setup",
        "_skip",
        "_stock",
        "_top",
        "_turn",
    )

    _setup: Setup
    _round: int
    _leader: int
    _stock: tuple[int, ...]  # The boneyard as dealt, by tile index; draws only move `_top`.
    _top: int
    _hands: tuple[int, ...]  # A mask per seat.
    _root: Tile | None
    _arms: tuple[Arm, ...]
    _notes: Notes
    _scores: tuple[int, ...]
    _turn: int
    _direction: int
    _last_player: int | None
    _drawn: tuple[Tile, ...]
    _optional: bool
    _skip: bool
    _result: Result | None

    def _facts(self) -> tuple[object, ...]:
        """All that can change in a match but the layout and the scores, as one hashable value."""
        return (
            self._hands,
            self._turn,
            self._last_player,
            self._stock[self._top :],
            self._notes._items,
            self._direction,
            self._drawn,
            self._optional,
            self._skip,
            self._round,
            self._leader,
            self._result,
        )

    @property
    def setup(self) -> Setup:
        """The facts about the match that never change."""
        return self._setup

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._setup.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side: ``((0, 2), (1, 3))`` for partners."""
        return self._setup.sides

    @property
    def lowest_wins(self) -> bool:
        """Whether points are penalties."""
        return self._setup.lowest_wins

    @property
    def round(self) -> int:
        """The number of the round, from 0."""
        return self._round

    @property
    def leader(self) -> int:
        """The seat that had the round's first turn."""
        return self._leader

    @property
    def turn(self) -> int:
        """The seat to move. Between rounds, it is the next leader."""
        return self._turn

    @property
    def direction(self) -> int:
        """1 when play passes to the next higher seat (clockwise), else -1."""
        return self._direction

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every seat's tiles."""
        return hands_of(self._hands)

    @property
    def boneyard(self) -> tuple[Tile, ...]:
        """The undealt tiles; the first is drawn next."""
        return tuple([TILES[index] for index in self._stock[self._top :]])

    @property
    def drawable(self) -> int:
        """How many tiles can still be drawn: the boneyard less :attr:`Setup.reserve`."""
        left = len(self._stock) - self._top - self._setup.reserve
        return left if left > 0 else 0

    @property
    def layout(self) -> Layout:
        """The tiles on the table."""
        return make_layout(self._root, self._arms, self._setup.crosswise)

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
        """The tiles that the seat to move has drawn this turn."""
        return self._drawn

    @property
    def optional(self) -> bool:
        """Whether this turn is an extra one that the seat may decline with ``pass``."""
        return self._optional

    @property
    def skip_pending(self) -> bool:
        """Whether the next seat will lose its turn when this one ends."""
        return self._skip

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and its partners."""
        return self._setup._side_of[self._seat(seat)]

    def hand_value(self, seat: int) -> int:
        """What a seat's tiles count: their pips, unless :attr:`Setup.values` says otherwise."""
        mask = self._hands[self._seat(seat)]
        total = pips_in(mask)
        if self._setup.values:
            for tile, value in dict(self._setup.values).items():
                total += (value - tile.pips) * (mask >> tile._index & 1)
        return total

    def _seat(self, seat: object) -> int:
        if type(seat) is int and 0 <= seat < len(self._hands):
            return seat
        return whole(seat, "a seat", 0, len(self._hands) - 1, DominoError)
