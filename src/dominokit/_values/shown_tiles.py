"""Which tiles in the hands are being shown, and to whom.

A position keeps this as a tuple of ``(holder, viewer, mask)``, sorted and with no empty mask. So
``((1, EVERYONE, a), (1, 3, b))`` says that everybody sees the tiles ``a`` in seat 1's hand, and
that seat 3 also sees ``b``. Of two copies, the one that is shown leaves the hand first, since
nobody can tell them apart.
"""

from collections.abc import Sequence

from .copies import every_copy, minus, plus

EVERYONE = -1
Shown = tuple[tuple[int, int, int], ...]


def seen_in_hand(shown: Shown, holder: int, viewer: int | None) -> int:
    """The mask of the tiles that a seat, or a spectator, is being shown in the holder's hand."""
    seen = 0
    for seat, other, mask in shown:
        if seat == holder and other in (EVERYONE, viewer):
            seen |= mask
    return seen


def private_viewers(shown: Shown, holder: int, bit: int) -> tuple[int, ...]:
    """The seats to which the holder has shown that tile in private."""
    return tuple(
        [
            other
            for seat, other, mask in shown
            if seat == holder and other != EVERYONE and mask & bit
        ]
    )


def after_showing(shown: Shown, holder: int, viewers: Sequence[int], bit: int, hand: int) -> Shown:
    """The showings once the holder has shown a tile of ``hand`` to these viewers.

    If they all see that tile already, they are shown another copy, if the hand has one.
    """
    seen_by_all = every_copy(bit)
    for viewer in viewers:
        seen_by_all &= seen_in_hand(shown, holder, viewer)
    new = plus(seen_by_all, bit) & (hand | bit)
    masks = {(seat, other): mask for seat, other, mask in shown}
    for viewer in viewers:
        masks[holder, viewer] = masks.get((holder, viewer), 0) | new
    return tuple(sorted([(*pair, mask) for pair, mask in masks.items()]))


def after_leaving(shown: Shown, holder: int, tiles: int) -> Shown:
    """The showings once a mask of tiles has left the holder's hand."""
    left = [(s, other, minus(mask, tiles) if s == holder else mask) for s, other, mask in shown]
    return tuple([entry for entry in left if entry[2]])
