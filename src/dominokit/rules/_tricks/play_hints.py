"""Hints that tell the bots which tile to play to a trick.

They read only what the seat on turn can see. Sets of tiles are masks: ``unseen`` is the tiles that
it cannot place, and ``higher`` those of them that beat the tile in its own suit. The weights were
tuned on rounds of Texas 42.
"""

from __future__ import annotations

from functools import lru_cache

from ..._engine.internals import discard_masks, hand_on_turn
from ..._engine.public import Position
from ..._values.copies import mask_with_copies, minus, total
from ..._values.hand import pips_in, tiles_in
from ..._values.moves import Call, Move, Play
from ..._values.tiles import BITS, Tile
from .bid_hints import call_hint, within
from .notes import Contract, PointsTaken
from .suits import Order, order_at

_LEAD = 4.0  # What taking a trick is worth in points, beside the tiles in it.
_SETS = 4.5  # Added to that if losing the trick would set the bid.
_SHARPNESS = 0.6  # The hint for each point.


def hint(position: Position, move: Move, counters: int, per_trick: int) -> float | None:
    """How good a move looks. ``counters`` is the mask of the tiles that add their pips."""
    if type(move) is Call:
        return call_hint(position, move, counters, per_trick)
    if type(move) is not Play or (contract := position.notes.get(Contract)) is None:
        return None
    setup, seat, trick = position.setup, position.turn, position.trick
    hand, tiles, unseen = hand_on_turn(position), setup._mask, unseen_at(position)
    order, tile, side = order_at(position), move.tile, position.side(seat)
    trumps, own_suit = within(order.trumps, tiles), order.suit_led(tile)
    higher = unseen & within(own_suit, tiles) & _above(order, tile, own_suit, tiles)
    is_bidder, spare = contract.seat in side, _to_spare(position, contract, counters, per_trick)
    if not trick:
        suit = within(own_suit, tiles)
        if contract.low:
            return -(unseen & suit & ~higher).bit_count()
        if not BITS[tile._index] & trumps:
            return _SHARPNESS * _to_lead(tile, suit, higher, unseen, counters, is_bidder)
        if not unseen & trumps:
            # The last trumps are kept to win the lead back, unless no trick may be lost.
            return _SHARPNESS * (3.0 if is_bidder and spare < per_trick else -8.0)
        left = ((unseen & trumps).bit_count() + (hand & trumps).bit_count()) / trumps.bit_count()
        return _SHARPNESS * _to_draw_trumps(tile, higher, left, counters, is_bidder)
    led = order.suit_led(trick[0])
    strengths = [order.strength(each, led) for each in trick]
    best, own = max(strengths), order.strength(tile, led)
    winner = position.trick_seats[strengths.index(best)]
    if contract.low:
        is_low_double = tile.is_double and order.strength(tile, own_suit) == 1
        height = 0.0 if is_low_double else (tile.pips + 3 * tile.is_double) / 3
        return _to_go_low(height, own, own > best, is_bidder, winner == contract.seat)
    rivals = partners = 0
    for step in range(1, setup.players - len(trick)):
        later = (seat + step * position.direction) % setup.players
        # Lone seats defend together.
        if later in side or (not is_bidder and later not in position.side(contract.seat)):
            partners += 1
        else:
            rivals += 1
    top = tile if own > best else trick[strengths.index(best)]
    is_ours = own > best or (winner in position.side(contract.seat)) == is_bidder
    beating, suit = unseen & _above(order, top, led, tiles), within(led, tiles)
    # `holds` is the chance that one other hand cannot beat the top tile: it has no higher tile of
    # the suit, and either follows suit or has no higher trump.
    lacks = 1 - min(0.9, hand.bit_count() / (unseen.bit_count() or 1))
    holds = lacks ** (beating & suit).bit_count() - lacks ** (unseen & suit).bit_count() * (
        1 - lacks ** (beating & ~suit).bit_count()
    )
    chance = holds**rivals if is_ours else 0.0
    chance += (1 - chance) * (1 - holds**partners) * 0.55
    count = pips_in(mask_with_copies((*trick, tile)) & counters)
    stake = _LEAD + count + _SETS * (count + per_trick > spare)
    kept = _to_keep(tile, trumps, higher, counters, seat == contract.seat)
    return _SHARPNESS * ((2 * chance - 1) * stake - kept)


def unseen_at(position: Position) -> int:
    """The tiles that are not in the hand on turn, in the trick, or face up in a pile."""
    taken = minus(total([pile._mask for pile in position.piles]), total(discard_masks(position)))
    seen = total([hand_on_turn(position), taken, mask_with_copies(position.trick)])
    return minus(position.setup._mask, seen)


def _to_spare(position: Position, contract: Contract, counters: int, per_trick: int) -> int:
    """The points that the bidder's side may still lose."""
    spare = position.setup.hand_size * per_trick + pips_in(counters) - contract.bid
    if (taken := position.notes.get(PointsTaken)) is None:
        return spare
    return spare - sum([taken.points[s[0]] for s in position.sides if contract.seat not in s])


@lru_cache(maxsize=4096)
def _above(order: Order, tile: Tile, suit: int, tiles: int) -> int:
    """Those of ``tiles`` that would beat a tile in a trick that asks for that suit."""
    own = order.strength(tile, suit)
    return mask_with_copies(each for each in tiles_in(tiles) if order.strength(each, suit) > own)


def _to_draw_trumps(tile: Tile, higher: int, left: float, counters: int, is_bidder: bool) -> float:
    """What leading a trump is worth, in points, when the share ``left`` of them is still in hands.

    The bidder's side leads its top trumps. Early on, it leads a low one to drive out a higher.
    """
    if not higher:
        return (14.0 if is_bidder else -0.5) - tile.pips / 20
    cost = higher.bit_count() + 0.5 * pips_in(BITS[tile._index] & counters) + tile.pips / 5
    return (-10.5 if is_bidder else -16.5) + 22 * left - cost


def _to_lead(
    tile: Tile, suit: int, higher: int, unseen: int, counters: int, is_bidder: bool
) -> float:
    """What leading any other tile is worth: much if it is the top of its suit.

    Of the rest, the best risks the fewest counters.
    """
    own, lured = pips_in(BITS[tile._index] & counters), pips_in(unseen & suit & counters)
    if not higher:
        return 5.0 - 0.1 * lured
    if is_bidder:  # The more tiles beat it, the likelier that the partner has one of them.
        return -0.4 * own - 0.55 * lured + 0.3 * higher.bit_count()
    return -0.4 * own - 0.25 * higher.bit_count()


def _to_keep(tile: Tile, trumps: int, higher: int, counters: int, made_bid: bool) -> float:
    """What a tile is likely to be worth in a later trick. The bidder is glad to shed a loser."""
    bit, beaten_by = BITS[tile._index], higher.bit_count()
    own = pips_in(bit & counters)
    if bit & trumps:
        return 4.0 + (5.5 + 1.4 * own if not beaten_by else tile.pips / 20)
    if not beaten_by:
        return 2.5 + 0.2 * own
    return 0.8 / (1 + beaten_by) - 0.3 * own - 2.8 * made_bid


def _to_go_low(height: float, own: int, wins: bool, is_bidder: bool, bidder_wins: bool) -> float:
    """The hint in nello, where the bidder must take no trick.

    The bidder plays its highest tile that does not win. The others try to stay under the bidder's
    tile.
    """
    if is_bidder or bidder_wins:
        return -10.0 - height if wins else height
    return -height if own else height
