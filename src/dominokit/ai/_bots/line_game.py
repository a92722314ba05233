"""The inner loop of ``LinePlayouts``: a round on a two-ended line, played on masks alone.

A bot plays thousands of rounds for one move, so no ``State`` is built. ``Line`` tabulates, for each
pair of open ends, which tiles fit and which pair each leads to. A turn is then a few look-ups.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from ... import rules as r
from ..._engine.internals import MatchingTable
from ..._ruleset.bound_hooks import Hooks
from ..._ruleset.parameters import find, highest_of
from ..._ruleset.ruleset import RuleSet
from ..._values.hand import SUITS
from ..._values.layout import make_arm
from ..._values.tiles import BITS


class Preference(NamedTuple):
    """How one seat chooses in a playout: it makes the first play with the highest worth.

    A play's worth is the sum of one item from each of the three tables.
    """

    by_tile: Sequence[float]
    """By the tile's index."""
    by_followers: Sequence[float]
    """By how many of the hand's other tiles have the number that the play leaves."""
    by_others: Sequence[float]
    """By how many of them have the number at the other end of the line."""


# One way to play a tile: its index, the mask of the other tiles with the number that it leaves, the
# same for the number at the line's other end, and the ends after the play.
Option = tuple[int, int, int, "Ends"]


class Ends:
    """One pair of open ends, such as 6 and 4, with the plays that can be made on it."""

    __slots__ = ("by_bit", "joining", "only")

    # The ways to play each tile that fits, by the tile's bit.
    by_bit: dict[int, list[Option]]
    # The mask of the tiles that fit.
    joining: int
    # For each tile that can be played in just one way, the ends after it.
    only: dict[int, Ends]


class Line:
    """A game in which a seat plays if it can, and otherwise draws ``draw`` tiles or passes.

    With ``draws_again``, it draws until it can play. ``ends[a][b]`` is the line whose arms 0 and 1
    show ``a`` and ``b``.
    """

    def __init__(self, fits: MatchingTable, highest: int, draw: int, draws_again: bool) -> None:
        self.draw, self._draws_again = draw, draws_again
        numbers = range(highest + 1)
        self.ends = [[Ends() for _ in numbers] for _ in numbers]
        plays = [fits.plays(-1, [make_arm((0, end, None, None))]) for end in numbers]
        for first, second in product(numbers, numbers):
            by_bit: dict[int, list[Option]] = {}
            for arm, end, other in [(0, first, second), (1, second, first)][
                : 1 + (first != second)
            ]:
                for play in plays[end]:
                    index, leaves = play.tile._index, play.leaves
                    bit = BITS[index]
                    after = self.ends[other][leaves] if arm else self.ends[leaves][other]
                    option = index, SUITS[leaves] & ~bit, SUITS[other] & ~bit, after
                    by_bit.setdefault(bit, []).append(option)
            ends = self.ends[first][second]
            ends.by_bit, ends.joining = by_bit, sum(by_bit)
            ends.only = {bit: ways[0][3] for bit, ways in by_bit.items() if len(ways) == 1}

    def play_out(
        self,
        hands: list[int],
        seat: int,
        following: Sequence[int],
        ends: Ends,
        boneyard: list[int],
        preferences: Sequence[Preference],
    ) -> int | None:
        """Play from the start of ``seat``'s turn. Returns who went out, or ``None`` for a block.

        ``following[s]`` is the seat after ``s``. ``boneyard`` has the bits of the tiles that can be
        drawn, with the next at its end. ``hands`` and ``boneyard`` are changed in place.
        """
        stuck, seats, may_draw = 0, len(hands), True
        while True:
            hand = hands[seat]
            if held := hand & ends.joining:
                if held in ends.only:
                    bit, ends = held, ends.only[held]
                else:
                    by_tile, by_followers, by_others = preferences[seat]
                    by_bit, best = ends.by_bit, -1e9
                    while held:
                        one = held & -held
                        held ^= one
                        for index, followers, others, after in by_bit[one]:
                            worth = (
                                by_tile[index]
                                + by_followers[(hand & followers).bit_count()]
                                + by_others[(hand & others).bit_count()]
                            )
                            if worth > best:
                                best, bit, ends = worth, one, after
                hands[seat] = hand = hand ^ bit
                if not hand:
                    return seat
                stuck = 0
            elif boneyard and may_draw:
                hands[seat] = hand | sum(boneyard[-self.draw :])
                del boneyard[-self.draw :]
                stuck, may_draw = 0, self._draws_again
                continue
            elif (stuck := stuck + 1) == seats and not boneyard:
                return None
            seat, may_draw = following[seat], True


@lru_cache(maxsize=4)
def line_of(game: RuleSet) -> Line:
    """The ``Line`` with the matching and the draw of a game that ``counts_only_pips``."""
    highest = highest_of(game.rules)
    fits = MatchingTable(highest, partial(Hooks(game.rules).joins, highest))
    once, again = find(game.rules, r.DrawWhenStuck), bool(find(game.rules, r.DrawUntilAble))
    return Line(fits, highest, once.count if once else int(again), again)
