"""How the bots play where each seat owns an arm, as in Mexican Train.

A seat plans a *chain*: tiles of its hand that it can lay one after another on its own arm. The
other tiles are *extras*, which it tries to shed elsewhere. ``longest_train`` finds the best chain,
but is too slow for playouts, so ``chain_from`` is a depth-first search with a limit.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..._values.copies import minus, plus
from ..._values.hand import DOUBLES, SUITS
from ..._values.layout import Arm
from ..._values.moves import Play
from ..._values.tiles import BITS, TILES

# The partial chains that `chain_from` looks at. It is enough for every chain in most dealt hands.
_MOST_STEPS = 400
# A chain is worth its pips, plus this for each tile.
_TILE_BONUS = 20


# The worths of plays, where laying an extra on an arm that nobody owns is 0. The chain can wait, so
# most are negative.
# On the seat's own arm: the chain's next tile, any other tile, and a bonus if the arm is marked.
_NEXT_IN_CHAIN, _OFF_THE_PLAN, _LIFTS_MARKER = -3.0, -8.0, 6.0
# Elsewhere: a double or the last tile of the chain, any other tile of it, and a cost for playing on
# another seat's arm, which may help a seat that is stuck.
_SHORTENS_CHAIN, _BREAKS_CHAIN, _ON_ANOTHERS_ARM = -3.0, -8.0, -4.5
# Added for a double elsewhere if an extra can cover it, and subtracted if none can.
_DOUBLE_AND_COVER = 3.0


class Chain(NamedTuple):
    """Tiles to lay one after another, as a linked list that ends with an empty chain."""

    joins: int
    """The number that it starts from."""
    first: int
    """The first tile's bit, or 0 if there is no tile."""
    tiles: int
    """The mask of them all."""
    rest: Chain | None


@lru_cache(maxsize=2048)
def chain_from(hand: int, end: int) -> Chain:
    """A long, heavy chain of the tiles in the mask ``hand``, starting from the number ``end``."""
    best: tuple[int, ...] = ()
    best_worth = 0
    waiting: list[tuple[int, int, int, tuple[int, ...]]] = [(hand, end, 0, ())]
    for _ in range(_MOST_STEPS):
        if not waiting:
            break
        left, shows, worth, path = waiting.pop()
        fitting = left & SUITS[shows]
        fitting = fitting & DOUBLES or fitting
        if worth > best_worth:
            best, best_worth = path, worth
        while fitting:
            index = fitting.bit_length() - 1
            fitting ^= BITS[index]
            pips, rest = TILES[index].pips, minus(left, BITS[index])
            waiting.append((rest, pips - shows, worth + _TILE_BONUS + pips, path + (index,)))
    for index in best:
        end = TILES[index].pips - end
    chain = Chain(end, 0, 0, None)
    for index in reversed(best):
        chain = Chain(
            TILES[index].pips - chain.joins, BITS[index], plus(chain.tiles, BITS[index]), chain
        )
    return chain


class Planner:
    """One seat's chain, kept for as long as it still fits the hand and the seat's arm."""

    __slots__ = ("_chain", "_hand")

    def __init__(self) -> None:
        self._hand, self._chain = 0, Chain(-1, 0, 0, None)

    def chain(self, hand: int, own: Arm) -> Chain:
        """The chain for ``hand`` on the arm ``own``: the rest of the last one, or a new one."""
        chain = self._chain
        while chain.rest is not None and not hand & chain.first:
            chain = chain.rest
        if hand & ~self._hand or chain.tiles & ~hand or chain.joins != own.end:
            self._hand, chain = hand, chain_from(hand, own.end)
        self._chain = chain
        return chain

    def worths(self, hand: int, own: Arm, arms: Sequence[Arm], plays: list[Play]) -> list[float]:
        """The worth of each of ``plays`` to a seat with the mask ``hand`` and the arm ``own``."""
        chain, worths, number = self.chain(hand, own), [], own.number
        extras = minus(hand, chain.tiles)
        for play in plays:
            bit = BITS[play.tile._index]
            if play.arm == number or play.arm is None:
                worth = _NEXT_IN_CHAIN if bit == chain.first else _OFF_THE_PLAN
                worths.append(worth + _LIFTS_MARKER * own.marked)
                continue
            worth = 0.0 if arms[play.arm].owner is None else _ON_ANOTHERS_ARM
            if not bit & extras:
                is_spare = play.tile.is_double or bit == _last_of(chain)
                worth += _SHORTENS_CHAIN if is_spare else _BREAKS_CHAIN
            if play.tile.is_double:
                covers = minus(extras, bit) & SUITS[play.leaves]
                worth += _DOUBLE_AND_COVER if covers else -_DOUBLE_AND_COVER
            worths.append(worth)
        return worths


def extras_after(hand: int, own: Arm, play: Play) -> int:
    """How many tiles would be outside the chain, were it planned afresh after a play."""
    rest = minus(hand, BITS[play.tile._index])
    chain = chain_from(rest, play.leaves if play.arm == own.number else own.end)
    return rest.bit_count() - chain.tiles.bit_count()


def has_trains(arms: Sequence[Arm]) -> bool:
    return any(arm.owner is not None for arm in arms)


def own_arm(arms: Sequence[Arm], seat: int) -> Arm | None:
    return next((arm for arm in arms if arm.owner == seat), None)


def _last_of(chain: Chain) -> int:
    """The bit of a chain's last tile."""
    while chain.rest is not None and chain.rest.first:
        chain = chain.rest
    return chain.first
