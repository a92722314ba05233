"""Suits and ranks in Texas 42 and its relatives.

A suit is a mask of the tiles that belong to it. With fives as trumps, a lead of the 6-4 asks for
the suit of sixes less the 6-5, which is a trump.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..._values.hand import DOUBLES, SUITS
from ..._values.tiles import Tile
from .contracts import Contract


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


def winning_place(trick: Sequence[Tile], contract: Contract | None) -> int:
    """The place in a trick of the tile that is winning it."""
    suit, trumps = suit_led(trick[0], contract), trumps_in(contract)
    strengths = [strength(tile, suit, trumps) for tile in trick]
    return strengths.index(max(strengths))
