"""Suits and ranks: those of Texas 42, and those that a game lists for itself.

Here a suit is a mask with one bit for each tile that belongs to it. With fives as trumps, a lead of
the 6-4 asks for the suit of sixes less the 6-5, which is a trump. The rules and hints for tricks
ask ``order_at`` for the suits and ranks in force.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_TILES, brief, listed
from ..._values.errors import SetupError
from ..._values.hand import DOUBLES, SUITS, as_tiles, mask_of
from ..._values.messages import message
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import BITS, Tile
from .._descriptions import also
from .._setup.tile_sets import lacks_tile
from .base_rules import TrickRule, TrickTaking
from .notes import Contract


def trumps_in(contract: Contract | None) -> int:
    """The mask of the trumps."""
    trump = None if contract is None else contract.trump
    return SUITS[trump] if isinstance(trump, int) else DOUBLES if trump == "doubles" else 0


def suit_led(lead: Tile, contract: Contract | None) -> int:
    """The mask of the tiles that follow a lead."""
    trumps = trumps_in(contract)
    apart = DOUBLES if contract is not None and contract.doubles_apart else 0
    for suit in (trumps, apart):
        if suit >> lead._index & 1:
            return suit
    return SUITS[lead.high] & ~trumps & ~apart


def strength(tile: Tile, suit: int, trumps: int) -> int:
    """How high a tile is in a trick that asks for that suit. It is 0 if it cannot win."""
    bit = 1 << tile._index
    if not bit & (suit | trumps):
        return 0
    # Within one suit the double is highest, and the pips put the rest in order.
    return 1 + tile.pips + 100 * tile.is_double + (1000 if bit & trumps else 0)


def _ranks(suit: str) -> list[tuple[Tile, ...]]:
    """The tiles of each rank in a suit's text, from the highest rank down."""
    if not isinstance(suit, str) or not suit.strip():
        raise SetupError(f'a suit must be text such as "6-6 6-3=5-4 2-1", not {brief(suit)}')
    as_tiles(suit.replace("=", " "), "a suit")  # It refuses a tile that is given twice.
    words = re.sub(r"\s*=\s*", "=", suit).split()
    return [tuple(as_tiles(word.split("="), "a suit")) for word in words]


def _suit_text(suit: str) -> str:
    return " ".join("=".join(map(str, rank)) for rank in _ranks(suit))


def _suit_texts(suits: Iterable[str]) -> tuple[str, ...]:
    if isinstance(suits, str) or not (given := listed(suits, "suits", MAX_TILES)):
        raise SetupError(f'suits must be a list such as ["6-6 6-5", "5-5 5-4"], not {brief(suits)}')
    return tuple(map(_suit_text, given))


def _trump_text(trumps: str | None) -> str | None:
    return None if trumps is None else _suit_text(trumps)


@attrs.frozen
class Ranking(Note):
    """The suits and ranks of this round's tricks, in place of those of Texas 42.

    Each suit is a text that lists its tiles from the highest down, with ``=`` between tiles of one
    rank, such as ``"6-3=5-4 2-1"``. A tile that is led belongs to the first suit that lists it, and
    a tile in no suit is a suit by itself. A trump belongs to no other suit. Without ``trumps``, the
    :class:`Contract` names them, if any.

    :raises SetupError: if a suit is not such a text.
    """

    suits: tuple[str, ...] = attrs.field(converter=_suit_texts)
    trumps: str | None = attrs.field(default=None, kw_only=True, converter=_trump_text)


@attrs.frozen
class Suits(TrickRule):
    """Every round has these ``suits`` and ``trumps``, in place of those of Texas 42.

    Write them as for :class:`Ranking`, such as ``Suits(["6-6 1-1", "6-3=5-4 2-1"])``.
    """

    job = "the suits"

    suits: tuple[str, ...] = attrs.field(converter=_suit_texts)
    trumps: str | None = attrs.field(default=None, kw_only=True, converter=_trump_text)

    def describe(self) -> str:
        lines = [
            message(
                "The suits, each from its highest tile down, are {lists}.",
                lists=tuple(f"({suit})" for suit in self.suits),
            )
        ]
        if self.trumps:
            lines += [message("The trumps are {lists}.", lists=f"({self.trumps})")]
        return reduce(also, lines)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if not any(isinstance(rule, TrickTaking) for rule in rules):
            return "it needs Tricks or BeatOrDiscard"
        suits = [*self.suits, *filter(None, [self.trumps])]
        return lacks_tile(rules, *[tile for suit in suits for tile in _heights(suit)])

    def start_round(self, table: Table) -> None:
        table.note(Ranking(self.suits, trumps=self.trumps))

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [Ranking]


def _heights(suit: str) -> dict[Tile, int]:
    """The height of each tile in a suit's text. The lowest is 1."""
    return {tile: at for at, rank in enumerate(_ranks(suit)[::-1], start=1) for tile in rank}


class Order:
    """The suits and ranks of Texas 42, under a contract."""

    def __init__(self, contract: Contract) -> None:
        self._contract, self.trumps = contract, trumps_in(contract)

    def suit_led(self, lead: Tile) -> int:
        """The mask of the tiles that follow a lead."""
        return suit_led(lead, self._contract)

    def strength(self, tile: Tile, suit: int) -> int:
        """How high a tile is in a trick that asks for that suit. It is 0 if it cannot win."""
        return strength(tile, suit, self.trumps)

    def winning_place(self, trick: Sequence[Tile]) -> int:
        """The place in a trick of the tile that is winning it: the earliest among equals."""
        suit = self.suit_led(trick[0])
        strengths = [self.strength(tile, suit) for tile in trick]
        return strengths.index(max(strengths))


class ListedOrder(Order):
    """The suits and ranks of a :class:`Ranking`."""

    def __init__(self, contract: Contract, ranking: Ranking) -> None:
        super().__init__(contract)
        self._trump_heights = _heights(ranking.trumps) if ranking.trumps else {}
        self.trumps = mask_of(self._trump_heights) or self.trumps
        self._suits: dict[int, dict[Tile, int]] = {}  # The heights in each suit, by its mask.
        for heights in map(_heights, ranking.suits):
            self._suits.setdefault(mask_of(heights) & ~self.trumps, heights)

    def suit_led(self, lead: Tile) -> int:
        bit = BITS[lead._index]
        return next((suit for suit in (self.trumps, *self._suits) if suit & bit), bit)

    def strength(self, tile: Tile, suit: int) -> int:
        if tile in self._trump_heights:
            return 1000 + self._trump_heights[tile]
        if self.trumps & BITS[tile._index] or suit not in self._suits:
            return super().strength(tile, suit)
        return self._suits[suit].get(tile, 0)


def order_at(position: Position) -> Order:
    """The suits and ranks in force."""
    contract, ranking = position.notes.get(Contract), position.notes.get(Ranking)
    if contract is None:
        return _order(None, False, ranking)
    return _order(contract.trump, contract.doubles_apart, ranking)


@lru_cache(maxsize=256)
def _order(trump: int | str | None, doubles_apart: bool, ranking: Ranking | None) -> Order:
    contract = Contract(0, 0, 0, trump, doubles_apart)
    return Order(contract) if ranking is None else ListedOrder(contract, ranking)
