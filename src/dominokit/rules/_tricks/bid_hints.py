"""Hints that tell the bots what to bid, which trumps to name and what to discard.

All come from ``_loss``, an estimate of the points that a hand will give up with some trumps. Its
weights were fitted by least squares to rounds that were played by ``play_hints.py``. Hands, suits
and trumps are masks, and *counters* are the tiles that add their pips to a trick.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from ..._engine.public import Position
from ..._values.copies import ONE_OF_EACH, every_copy, minus
from ..._values.hand import DOUBLES, SUITS, mask_of, pips_in, tiles_in
from ..._values.moves import Call
from ..._values.tiles import BITS, Tile
from .notes import Contract
from .suits import strength

# A bid beats a pass if its chance of being made is above this, which depends on who has bid best.
_TO_OPEN, _OVER_OPPONENT, _OVER_PARTNER = 0.58, 0.7, 0.85
_PER_CHANCE = 45.0  # The hint for a whole unit of chance.
_PER_TRICK = 8.0  # The hint for each trick that a choice of trumps or of a discard saves.
_BEST_TRUMP = 5.0  # The hint for the best trumps. A contract that is unknown here gets 0.
_WIDOW = 0.4  # The tricks that an extra tile saves.


class _Game(NamedTuple):
    """What an estimate needs to know: the set, its counters, and whether seats are alone."""

    tiles: int
    counters: int
    highest: int
    is_alone: bool
    per_trick: int


def call_hint(position: Position, call: Call, counters: int, per_trick: int) -> float | None:
    """How good a bid, a choice of trumps or a discard looks. A pass is worth 0."""
    setup, seat, value = position.setup, position.turn, call.value
    hand, side = position.hands[seat]._mask, position.side(seat)
    game = _Game(setup.tiles._mask, counters, setup.highest, len(side) == 1, per_trick)
    count, contract = _count(counters), position.notes.get(Contract)
    if call.name == "bid" and isinstance(value, int):
        loss = _least_loss(hand, game) - _WIDOW * game.is_alone * bool(position.drawable)
        total = setup.hand_size * per_trick + count
        needed = _TO_OPEN
        if contract is not None:
            needed = _OVER_PARTNER if contract.seat in side else _OVER_OPPONENT
        stake = max(1.0, value / total)
        return _PER_CHANCE * (_chance(loss, total - value, count) - needed) * stake
    per_point = _PER_TRICK / _points_a_trick(game)
    if call.name == "discard" and isinstance(value, Tile):
        return -per_point * _least_loss(minus(hand, BITS[value._index]), game)
    if call.name != "trump" or contract is None:
        return None
    least = _least_loss(hand, game)
    if value in ("nello", "sevens"):
        own = _chance_at_nello(hand, game) if value == "nello" else _chance_at_sevens(hand)
        return _BEST_TRUMP + _PER_CHANCE * (own - _chance(least, 0, count))
    trumps = _trumps(setup.highest).get(value)
    return None if trumps is None else _BEST_TRUMP - per_point * (_loss(hand, trumps, game) - least)


@lru_cache(maxsize=1024)
def within(suit: int, tiles: int) -> int:
    """Those of ``tiles`` that belong to a suit, with each copy."""
    return tiles & every_copy(suit)


_count = lru_cache(maxsize=16)(pips_in)


@lru_cache(maxsize=32)
def _trumps(highest: int) -> dict[object, int]:
    """The mask of each choice of trumps, by the value of its call."""
    return {**dict(enumerate(SUITS[: highest + 1])), "doubles": DOUBLES, "none": 0}


def _points_a_trick(game: _Game) -> float:
    """What a lost trick costs."""
    return game.per_trick + _count(game.counters) / 13


def _chance(loss: float, spare: int, count: int) -> float:
    """The chance that a hand which expects that loss gives up no more than ``spare`` points."""
    of_none = math.exp(-max(loss, 0.0) / (0.8 + 0.2 * count))
    if spare <= 0:
        return of_none
    return max(of_none, (1 + math.tanh((spare + 0.5 - loss) / (1.1 + 0.21 * count))) / 2)


@lru_cache(maxsize=4096)
def _least_loss(hand: int, game: _Game) -> float:
    """The loss with the best trumps. Only no trumps and the longer suits are tried."""
    choices = _trumps(game.highest).values()
    lengths = {mask: (hand & within(mask, game.tiles)).bit_count() for mask in choices}
    least = min(3, max(lengths.values()))
    return min(_loss(hand, mask, game) for mask in lengths if lengths[mask] >= least or not mask)


def _loss(hand: int, trumps: int, game: _Game) -> float:
    """The points that the bidder's side can expect to lose with those trumps."""
    tiles, counters = game.tiles, game.counters
    ranked, unseen = _highest_first(trumps & tiles), minus(tiles, hand)
    trumps = within(trumps, tiles)
    # The weights are for one set, so lengths are divided by the number of sets.
    sets = tiles.bit_count() / (tiles & ONE_OF_EACH).bit_count()
    trumps_out = (unseen & trumps).bit_count()
    tops = zip(ranked[: trumps_out + 1], (1.0, 0.6, 0.3), strict=False)
    missing = sum([weight for bit, weight in tops if bit & unseen & ~hand])
    tricks, at_risk = -0.2, 0
    if trumps:
        shortfall = max(0, (trumps.bit_count() + 1) // 2 - (hand & trumps).bit_count())
        tricks += 0.75 * missing + 0.13 * trumps_out / sets + 0.2 * (shortfall / sets) ** 2
    else:
        tricks -= 0.5
    for tile in tiles_in(hand & ~trumps):
        suit = within(SUITS[tile.high], tiles) & ~trumps
        if unseen & _higher(tile) & suit:
            tricks += (0.24 if hand & suit & DOUBLES else 0.46) + (0.0 if trumps else 0.5)
            at_risk |= unseen & suit | BITS[tile._index]
    loss = tricks * (1.35 if game.is_alone else 1.0) * _points_a_trick(game)
    loss += 0.28 * min(1.0, missing) * pips_in(unseen & trumps & counters)
    return loss + 0.21 * pips_in(at_risk & counters) + 0.02 * _count(counters)


@lru_cache(maxsize=512)
def _higher(tile: Tile) -> int:
    """The tiles above a tile in the suit of its higher half."""
    suit = SUITS[tile.high]
    own = strength(tile, suit, 0)
    return mask_of(each for each in tiles_in(suit) if strength(each, suit, 0) > own)


@lru_cache(maxsize=128)
def _highest_first(trumps: int) -> list[int]:
    ranked = sorted(tiles_in(trumps), key=lambda tile: -strength(tile, trumps, trumps))
    return [BITS[tile._index] for tile in ranked]


def _chance_at_nello(hand: int, game: _Game) -> float:
    """The chance of losing every trick. It falls with each tile's low half above 1."""
    dangers = [max(0, tile.low - 1) / game.highest for tile in tiles_in(hand)]
    return math.exp(-0.15 - 1.2 * sum(dangers))


def _chance_at_sevens(hand: int) -> float:
    """The chance of winning every trick at sevens. It falls with each tile far from 7 pips."""
    return math.exp(-0.5 * sum(max(0, abs(tile.pips - 7) - 1) for tile in tiles_in(hand)) - 0.3)
