"""The values with which ``tile_paths.py`` works: slots, and what can be said about them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .._values.copies import total


class Clue(NamedTuple):
    """Just before ``time``, ``seat`` held none of the tiles in the mask ``lacked``."""

    time: int
    seat: int
    lacked: int


class Need(NamedTuple):
    """Just before ``time``, the seats held at least ``least`` tiles of their ``wanted`` masks."""

    time: int
    wanted: Sequence[int]
    least: int


class Conflict(NamedTuple):
    """A tile was seen in ``place``, but the clues rule it out of every slot that was there."""

    place: int
    bit: int  # 0 if it is not known which tile is at fault.


class Slot:
    """A tile that the seat did not see when it was dealt or drawn."""

    __slots__ = ("is_known", "may_be", "since", "times", "wanted")

    def __init__(self, may_be: int, needs: int, times: tuple[int, ...] = ()) -> None:
        self.may_be = may_be
        self.is_known = False
        self.since = -1  # The time at which it came to its place.
        self.times = times  # The events that moved it unseen.
        self.wanted = (0,) * needs  # For each need, the tiles that would count in this slot.


def known_in(slots: Iterable[Slot]) -> int:
    """The mask of the tiles that are known to be in some slots."""
    return total([slot.may_be for slot in slots if slot.is_known])
