"""Turns a tracker's entries into moves and masks.

``parse_move`` needs the mover's hand. For another seat, this makes up a hand with the tile in it.
"""

from __future__ import annotations

import re
from collections import Counter
from random import Random

from ..._engine.internals import find_legal, masks
from ..._engine.public import State
from ..._sampling.bits import folded
from ..._sampling.evidence import discards_in
from ..._sampling.probe_tables import rebuilt
from ..._values.copies import copies_in, mask_with_copies, minus, plus
from ..._values.errors import DominoError, IllegalMoveError
from ..._values.hand import tiles_in
from ..._values.messages import counted, message
from ..._values.moves import DRAW, PASS, RESIGN, WORDS, Call, Move, Play
from ..._values.tiles import BITS, Tile, read_halves, tidy
from ..._views.notation import call_value, parse_move
from ..._views.position_from_view import stand_in, unseen_in
from ..._views.view import View
from .entries import Revealed
from .refusals import check_copies, check_is_unseen
from .step_as_seen import contradiction

_HANDS = 20  # How many hands to try a play from, where the rules care what else is held.


def parse_entry_move(view: View, move: Move | str) -> Move:
    """The move that ``move`` stands for. Raises if it is illegal whatever the hidden tiles are."""
    if view.turn == view.seat:
        return _legal(stand_in(view), move)
    plain = tidy(move) if isinstance(move, str) else ""
    if (named := WORDS.get(plain, move)) in (DRAW, PASS) or type(named) is Call:
        return named
    halves = read_halves(plain, view.setup.highest)
    tile = Tile(*halves[:2]) if halves else move.tile if type(move) is Play else None
    if type(tile) is Tile:
        if tile not in view.shown[view.turn]:
            check_is_unseen(view, tile)
        return _play(view, move, BITS[tile._index])
    try:
        return _legal(_holding(stand_in(view), unseen_in(view)), move)
    except DominoError:
        if (call := _call(plain, view.setup.highest)) is None:
            raise
        return call


def _legal(state: State, move: Move | str) -> Move:
    return parse_move(state, move) if isinstance(move, str) else find_legal(state, move)


def _play(view: View, move: Move | str, bit: int) -> Move:
    """Another seat's play of the tile ``bit``, if it is legal alone or from a random hand."""
    try:
        return _legal(_holding(stand_in(view), bit), move)
    except IllegalMoveError as error:
        rng = Random(0)
        for _ in range(_HANDS if error.code in ("duty", "forbidden", "arm_closed") else 0):
            hand = masks(state := stand_in(view, rng))[view.turn]
            try:
                return _legal(_holding(state, hand if hand & bit else hand & hand - 1 | bit), move)
            except IllegalMoveError:
                continue
        raise


def _holding(state: State, hand: int) -> State:
    """A copy of ``state`` in which the seat on turn holds the mask ``hand``."""
    hands = [folded(hand) if seat == state.turn else mask for seat, mask in enumerate(masks(state))]
    return rebuilt(state, hands=hands)


def _call(plain: str, highest: int) -> Call | None:
    """Text such as ``bid 31`` as a call, legal or not, or ``None`` if it has no such form."""
    if (found := re.fullmatch(r"([^\W\d]+) ?(.*)", plain)) is None or found[1] == RESIGN:
        return None
    try:
        return Call(found[1], call_value(found[2], (), highest))
    except DominoError:
        return None


def revealed_places(view: View, entry: Revealed) -> list[int]:
    """The masks of the hands and then of the discards, if they agree with what is in sight."""
    hands = [view.hand if s == view.seat else x for s, x in enumerate(view.hands or view.shown)]
    in_sight = [*[hand._mask for hand in hands], *discards_in(view)]
    hidden = [size - len(pile) for size, pile in zip(view.pile_sizes, view.piles, strict=True)]
    places, named, new = [], Counter[Tile](), 0
    for at, (tiles, seen) in enumerate(zip(sum(entry, ()), in_sight, strict=True)):
        seat, is_pile = at % view.players, at >= view.players
        size = hidden[seat] + seen.bit_count() if is_pile else view.hand_sizes[seat]
        for tile in tiles or ():
            named[tile] += 1
            check_copies(view.setup, tile, named[tile])
        mask = seen if tiles is None else mask_with_copies(tiles)
        if is_pile:  # A whole pile may be given, with its tricks.
            mask = minus(mask, minus(view.piles[seat]._mask, seen) * (mask.bit_count() > size))
        new = plus(new, more := minus(mask, seen))
        for tile in tiles_in(more):
            check_is_unseen(view, tile, copies_in(new, tile))
        if mask.bit_count() != size:
            raise contradiction(_miscount(seat, size, is_pile=is_pile))
        for tile in tiles_in(minus(seen, mask)):
            raise contradiction(message("{seat} has the {tile}", seat=seat, tile=tile))
        places.append(mask)
    return places


def _miscount(seat: int, count: int, *, is_pile: bool) -> str:
    if is_pile:
        return counted(
            "{seat} has discarded {count} tile; say which",
            "{seat} has discarded {count} tiles; say which",
            count=count,
            seat=seat,
        )
    return counted(
        "{seat} has {count} tile left", "{seat} has {count} tiles left", count=count, seat=seat
    )
