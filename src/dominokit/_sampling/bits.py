"""Taking masks of tiles apart."""

from collections.abc import Callable


def bits_in(mask: int) -> list[int]:
    """A mask for each tile of a mask, from the lowest."""
    bits = []
    while mask:
        bits.append(bit := mask & -mask)
        mask ^= bit
    return bits


def sift(is_harmless: Callable[[int], bool], mask: int) -> int:
    """The tiles of a mask that fail a test, found by testing many at once."""
    if not mask or is_harmless(mask):
        return 0
    bits = bits_in(mask)
    if len(bits) == 1:
        return mask
    half = sum(bits[: len(bits) // 2])
    return sift(is_harmless, half) | sift(is_harmless, mask ^ half)
