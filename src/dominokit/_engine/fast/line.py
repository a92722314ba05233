"""Playing a plain game on a line to the end of its round, on masks alone.

The bots do this many thousands of times for one move, and need no state on the way.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._values.hand import SUITS
from ..._values.layout import make_arm
from ..._values.tiles import BITS
from ..course import finish_round
from ..position import Position
from ..table import Table
from ..variant import Variant
from ..workings import CLOSED
from .fits import Fits

_HANDS_KEPT = 1 << 16


class Taste(NamedTuple):
    """What a play is worth to a seat: the sum of one item of each. The first best is made."""

    by_tile: Sequence[float]
    by_followers: Sequence[float]
    """By how many of the hand's other tiles have the number that the play leaves."""
    by_others: Sequence[float]
    """By how many of them have the number at the other end of the line."""


# A tile's bit and index, the rest of the suit that it leaves and of the other end's, and the ends.
Option = tuple[int, int, int, int, "Ends"]


class Ends:
    """The two numbers that a line shows. All but ``numbers`` is filled in at the first use."""

    __slots__ = ("by_hand", "joining", "numbers", "options")

    def __init__(self, numbers: tuple[int, int]) -> None:
        self.numbers = numbers
        self.joining = -1
        self.options: list[Option] = []
        self.by_hand: dict[int, list[Option]] = {}


class Line:
    """A game in which a seat plays if it can, and otherwise draws ``draw`` tiles or passes.

    With ``draws_again``, it draws until it can play.
    """

    def __init__(self, fits: Fits, draw: int, draws_again: bool) -> None:
        self._fits, self.draw, self._draws_again = fits, draw, draws_again
        self._ends: dict[tuple[int, int], Ends] = {}
        self._kept = 0

    def ends(self, first: int, second: int) -> Ends:
        numbers = first, second
        return self._ends.get(numbers) or self._ends.setdefault(numbers, Ends(numbers))

    def play_out(
        self,
        hands: list[int],
        seat: int,
        following: Sequence[int],
        ends: Ends,
        stock: list[int],
        tastes: Sequence[Taste],
    ) -> int | None:
        """Play from the start of that seat's turn. Returns who went out, or ``None`` in a block.

        ``following`` is each seat's next, and ``stock`` the bits of the tiles that can be drawn,
        last first. It changes ``hands`` and ``stock``.
        """
        stuck, seats, may_draw = 0, len(hands), True
        while True:
            hand = hands[seat]
            if held := hand & ends.joining:
                options = ends.by_hand.get(held) or self._options(ends, held)
                if len(options) == 1:
                    bit, _, _, _, ends = options[0]
                elif options:
                    by_tile, by_followers, by_others = tastes[seat]
                    best = -1e9
                    for one, index, followers, others, after in options:
                        worth = (
                            by_tile[index]
                            + by_followers[(hand & followers).bit_count()]
                            + by_others[(hand & others).bit_count()]
                        )
                        if worth > best:
                            best, bit, ends = worth, one, after
                else:
                    continue  # The ends were new, and now they know which tiles join them.
                hands[seat] = hand = hand ^ bit
                if not hand:
                    return seat
                stuck = 0
            elif stock and may_draw:
                hands[seat] = hand | sum(stock[-self.draw :])
                del stock[-self.draw :]
                stuck, may_draw = 0, self._draws_again
                continue
            elif (stuck := stuck + 1) == seats and not stock:
                return None
            seat, may_draw = following[seat], True

    def _options(self, ends: Ends, held: int) -> list[Option]:
        if ends.joining < 0:
            self._tabulate(ends)
        self._kept += 1
        if self._kept > _HANDS_KEPT:
            self._kept = 0
            for each in list(self._ends.values()):
                each.by_hand = {}
        found = [option for option in ends.options if option[0] & held]
        ends.by_hand[held & ends.joining] = found
        return found

    def _tabulate(self, ends: Ends) -> None:
        options, numbers = [], ends.numbers
        for arm in range(1 if numbers[0] == numbers[1] else 2):  # Equal ends give equal plays.
            other = numbers[1 - arm]
            for play in self._fits.plays(-1, [make_arm((arm, numbers[arm], None, None))]):
                index, leaves = play.tile._index, play.leaves
                bit = BITS[index]
                after = self.ends(other, leaves) if arm else self.ends(leaves, other)
                options.append((bit, index, SUITS[leaves] & ~bit, SUITS[other] & ~bit, after))
        ends.options = options
        ends.joining = sum({option[0] for option in options})


def finished(
    variant: Variant, position: Position, hands: Sequence[int], out: int | None
) -> tuple[Table, tuple[int, ...]]:
    """The position with those hands and its round scored, and the match's winners if it has any.

    The layout is not brought up to date, so the rules must not read it.
    """
    table = Table()
    table._copy_from(position, CLOSED)
    table._hands = tuple(hands)
    if out is not None:
        table._turn, table._ending = out, ("out", None)
    finish_round(variant, table)
    return table, table._rare.winners
