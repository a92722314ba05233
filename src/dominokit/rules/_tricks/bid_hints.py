"""Hints that tell the bots what to bid, which trumps to name and what to discard.

All come from ``_loss``, an estimate of the points that a hand will give up with some trumps. Its
weights were tuned to win rounds of Texas 42 that were played by ``play_hints.py``. Hands, suits and
trumps are masks, and *counters* are the tiles that add their pips to a trick.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from ..._engine.internals import hand_on_turn
from ..._engine.public import Position
from ..._values.copies import ONE_OF_EACH, every_copy, minus
from ..._values.hand import DOUBLES, SUITS, mask_of, pips_in, tiles_in
from ..._values.moves import Call
from ..._values.tiles import BITS, Tile
from .notes import Contract
from .suits import strength

# A bid of one mark beats a pass if its chance of being made is above this, which depends on who has
# bid best. Opponents make most of their bids, so even a poor chance is better than letting them.
_TO_OPEN, _OVER_OPPONENT, _OVER_PARTNER = 0.5, 0.4, 0.75
_PER_CHANCE = 45.0  # The hint for a whole unit of chance.
_HIGHER = 0.01  # Of bids that are equally good, the higher is harder to overcall.
_PER_TRICK = 8.0  # The hint for each trick that a choice of trumps or of a discard saves.
_BEST_TRUMP = 5.0  # The hint for the best trumps. A contract that is unknown here gets 0.
_WIDOW = 0.4  # The tricks that an extra tile saves.
_CANNOT_LOSE = -1.0  # The loss of a hand that is sure of every trick. It is below any estimate.
# The chance that a hand for nello or sevens seems to have of taking every trick with trumps.
_WITH_TRUMPS = 0.15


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
    hand, side = hand_on_turn(position), position.side(seat)
    game = _Game(setup.tiles._mask, counters, setup.highest, len(side) == 1, per_trick)
    count, contract = _count(counters), position.notes.get(Contract)
    if call.name == "bid" and isinstance(value, int):
        loss = _least_loss(hand, game) - _WIDOW * game.is_alone * bool(position.drawable)
        total = setup.hand_size * per_trick + count
        hint = bid_hint(position, _chance(loss, total - value, count), max(1.0, value / total))
        return hint + _HIGHER * value / total
    per_point = _PER_TRICK / _points_a_trick(game)
    if call.name == "discard" and isinstance(value, Tile):
        return -per_point * _least_loss(minus(hand, BITS[value._index]), game)
    if call.name != "trump" or contract is None:
        return None
    least = _least_loss(hand, game)
    if value in ("nello", "sevens"):
        own = _chance_at(value, hand)
        return _BEST_TRUMP + _PER_CHANCE * (own - _chance(least, 0, count))
    trumps = _trumps(setup.highest).get(value)
    return None if trumps is None else _BEST_TRUMP - per_point * (_loss(hand, trumps, game) - least)


def bid_hint(position: Position, chance: float, marks: float) -> float:
    """The hint for a bid that stakes so many marks, and has that chance of being made."""
    side, best = position.side(position.turn), position.notes.get(Contract)
    needed = _TO_OPEN if best is None else _OVER_PARTNER if best.seat in side else _OVER_OPPONENT
    worth = (chance - 0.5) * marks
    # A side that leads the match may not need more marks, and could lose it by staking them.
    if chance < 1 and marks > 1 and _is_ahead(position):
        worth = (chance - (1 - chance) * marks) / 2
    return _PER_CHANCE * (worth + 0.5 - needed)


def special_bid_hint(position: Position, trump: object, marks: float) -> float:
    """What the choice of nello or of sevens adds to the hint that ``call_hint`` gives a bid."""
    chance = max(_WITH_TRUMPS, _chance_at(trump, hand_on_turn(position)))
    return bid_hint(position, chance, marks) - bid_hint(position, _WITH_TRUMPS, marks)


def _is_ahead(position: Position) -> bool:
    """Whether the side on turn has a higher total than all the others."""
    side, scores = position.side(position.turn), position.scores
    return all(total < scores[side[0]] for seat, total in enumerate(scores) if seat not in side)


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
    if loss <= _CANNOT_LOSE:
        return 1.0
    of_none = min(0.95, math.exp(-loss / (0.8 + 0.2 * count)))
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
    tops = zip(ranked[: trumps_out + 1], (1.0, 0.6, 0.2), strict=False)
    missing = sum([weight for bit, weight in tops if bit & unseen & ~hand])
    tricks, at_risk = -0.06, 0
    if trumps:
        shortfall = max(0, (trumps.bit_count() + 1) // 2 - (hand & trumps).bit_count())
        tricks += 0.75 * missing + 0.11 * trumps_out / sets + 0.28 * (shortfall / sets) ** 2
    for tile in tiles_in(hand & ~trumps):
        suit = within(SUITS[tile.high], tiles) & ~trumps
        if unseen & _higher(tile) & suit:
            tricks += (0.15 if hand & suit & DOUBLES else 0.39) + (0.0 if trumps else 0.56)
            at_risk |= unseen & suit | BITS[tile._index]
    # If no other tile can be beaten, enough top trumps to draw the rest make every trick sure.
    if not at_risk and trumps_out <= _top_trumps(hand, unseen, ranked):
        return _CANNOT_LOSE
    loss = tricks * (1.35 if game.is_alone else 1.0) * _points_a_trick(game)
    loss += 0.37 * min(1.0, missing) * pips_in(unseen & trumps & counters)
    return loss + 0.11 * pips_in(at_risk & counters) + 0.02 * _count(counters)


def _top_trumps(hand: int, unseen: int, ranked: list[int]) -> int:
    """How many of the hand's trumps no unseen trump beats."""
    count = 0
    for bit in ranked:
        count += (hand & every_copy(bit)).bit_count()
        if bit & unseen:
            break
    return count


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


def _chance_at(contract: object, hand: int) -> float:
    """The chance of making nello or sevens. Both curves were fitted to hands of seven tiles.

    Nello needs tiles with a low half, and sevens needs tiles with about 7 pips.
    """
    tiles, is_nello = tiles_in(hand), contract == "nello"
    flaws = sum([tile.low if is_nello else abs(tile.pips - 7) for tile in tiles])
    return 1 / (1 + math.exp(3.5 * flaws / len(tiles) - (2.8 if is_nello else 6.0)))
