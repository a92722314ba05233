"""Masks that hold a tile more than once, for sets with copies.

A mask has four *layers* of ``LAYER`` bits. A tile's bit in the lowest layer says that there is at
least one of it, its bit in the next layer that there are at least two, and so on. So a mask says
how many of each tile it has and never which copy, and equal hands have equal masks.

With one set, masks stay in the lowest layer. ``mask & bit``, ``bit_count`` and ``==`` work for any
mask. To add or take away tiles use :func:`plus` and :func:`minus`, not ``|`` and ``& ~``.
"""

from collections.abc import Iterable

from .tiles import BITS, TILES, Tile

MAX_COPIES = 4
LAYER = len(TILES)
ONE_OF_EACH = (1 << LAYER) - 1
"""The lowest layer. A mask above this number holds some tile twice."""
_IN_EVERY_LAYER = sum(1 << LAYER * layer for layer in range(MAX_COPIES))


def every_copy(mask: int) -> int:
    """Every bit that the tiles of a mask can have: ``hand & every_copy(suit)`` keeps repeats."""
    return (mask & ONE_OF_EACH) * _IN_EVERY_LAYER


def plus(mask: int, added: int) -> int:
    """The tiles of both masks together."""
    if not mask & added:
        return mask | added
    while added:
        rising, added = added & ONE_OF_EACH, added >> LAYER
        while rising:  # A bit whose place is taken goes up a layer.
            mask, rising = mask | rising, (mask & rising) << LAYER
    return mask


def minus(mask: int, taken: int) -> int:
    """The tiles of ``mask``, less one copy for each in ``taken``, as far as it has them."""
    if mask <= ONE_OF_EACH:
        return mask & ~taken
    while taken:
        held, taken = mask & every_copy(taken), taken >> LAYER
        mask = (mask ^ held) | held >> LAYER  # Those tiles drop a layer, and the lowest falls out.
    return mask


def total(masks: Iterable[int]) -> int:
    """The tiles of all these masks together."""
    together = 0
    for mask in masks:
        together = plus(together, mask)
    return together


def mask_with_copies(tiles: Iterable[Tile]) -> int:
    """The mask of some tiles, in which a tile counts as often as it is listed."""
    mask = 0
    for tile in tiles:
        bit = BITS[tile._index]
        while mask & bit:
            bit <<= LAYER
        mask |= bit
    return mask


def copies_in(mask: int, tile: Tile) -> int:
    """How many of that tile a mask holds."""
    return (mask >> tile._index & _IN_EVERY_LAYER).bit_count()
