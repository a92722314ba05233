"""Helpers for masks: sets of tiles kept as the bits of an integer.

The dealer and the probes pick tiles bit by bit, so to them each copy is a tile of its own.
What they pick is a *loose* mask, which may have a second copy's bit without the first.
"""

from collections.abc import Callable

from .._values.copies import LAYER, ONE_OF_EACH, plus


def folded(loose: int) -> int:
    """The usual mask of the same tiles, which no longer says which copies they are."""
    return loose if loose <= ONE_OF_EACH else plus(loose & ONE_OF_EACH, folded(loose >> LAYER))


def one_of_each(loose: int) -> int:
    """The mask with one of each tile of which ``loose`` has any copy."""
    return folded(loose) & ONE_OF_EACH


def bits_in(mask: int) -> list[int]:
    """Split a mask into its tiles, lowest first: ``0b101`` gives ``[0b001, 0b100]``."""
    bits = []
    while mask:
        bits.append(bit := mask & -mask)
        mask ^= bit
    return bits


def failing_tiles(is_harmless: Callable[[int], bool], mask: int) -> int:
    """The tiles of ``mask`` for which ``is_harmless`` is false.

    ``is_harmless`` takes a mask, and must fail if any tile in it would fail alone. Halving the mask
    then finds a few bad tiles in far fewer calls than one for each tile.
    """
    if not mask or is_harmless(mask):
        return 0
    bits = bits_in(mask)
    if len(bits) == 1:
        return mask
    half = sum(bits[: len(bits) // 2])
    return failing_tiles(is_harmless, half) | failing_tiles(is_harmless, mask ^ half)
