"""How many tiles are dealt, and which deals do not stand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import between, is_flag
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_HIGHEST, MAX_SEATS, MAX_TILES, whole
from ..._values.errors import SetupError
from ..._values.hand import Hand
from ..._values.messages import counted, message
from ..._values.setup import Setup
from ..._values.tiles import set_size
from .._descriptions import also, setups

Sizes = int | tuple[int, ...] | tuple[tuple[int, int], ...]


def _checked(given: Sizes | Mapping[int, int]) -> Sizes:
    """A deal's sizes in their plain form, in which a dict is its sorted pairs."""
    listed: Any = list(given.items()) if isinstance(given, Mapping) else given
    if not isinstance(listed, tuple | list):
        return _size(listed)
    if not 0 < len(listed) < MAX_SEATS:
        raise SetupError(f"Deal: hand_size must list 1 to {MAX_SEATS - 1} sizes")
    if not all(isinstance(each, tuple) and len(each) == 2 for each in listed):
        return tuple(map(_size, listed))
    what = "Deal: hand_size's number of seats"
    by_seats = {whole(seats, what, 1, MAX_SEATS): _size(size) for seats, size in listed}
    return tuple(sorted(by_seats.items()))


def _size(size: object) -> int:
    return whole(size, "Deal: hand_size", 1, MAX_TILES)


@attrs.frozen
class Deal(Rule):
    """How many tiles each seat gets.

    :param hand_size: A number, or a size for each number of seats. ``(7, 5)`` deals 7 to two
        seats, and 5 to three or more. ``{4: 9, 5: 8}`` deals 9 to four seats and 8 to five, and
        no other number can play.
    :param capped: Hands shrink, if need be, so that a fifth of the set stays in the boneyard.
    """

    hand_size: Sizes = attrs.field(converter=_checked)
    capped: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        return self._dealing(self._by_seats(), self.capped, is_open=not self._is_dict())

    def on_describe(self, rules: Sequence[Rule]) -> str:
        dealt = {each.players: each.hand_size for each in setups(rules)}
        if type(self) is not Deal or not dealt:
            return self.describe()
        if len(set(dealt.values())) == 1:
            return Deal(dealt.popitem()[1]).describe()
        last = max(self._by_seats())  # From this many seats on, the size is the same.
        sizes = {seats: self._size(seats) for seats in dealt if seats <= max(last, min(dealt))}
        return self._dealing(sizes, self.capped, is_open=max(dealt) > max(sizes))

    @staticmethod
    def _dealing(sizes: dict[int, int], capped: bool, is_open: bool) -> str:
        """The sentence for these sizes by number of seats. If it ``is_open``, more may play."""
        (seats, first), *others = sizes.items()
        tiles = counted("{count} tile", "{count} tiles", count=first)
        if others:
            tiles = counted(
                "{tiles} with {count} seat", "{tiles} with {count} seats", count=seats, tiles=tiles
            )
            for number, size in others[:-1] if is_open else others:
                tiles = message(
                    "{tiles}, {size} with {number}", tiles=tiles, size=size, number=number
                )
            if is_open:
                tiles = message("{tiles}, and {size} with more", tiles=tiles, size=others[-1][1])
        if capped:
            return message(
                "Each seat is dealt {tiles}, or fewer, so that a fifth of the set is left over.",
                tiles=tiles,
            )
        return message("Each seat is dealt {tiles}.", tiles=tiles)

    def deal(self, players: int, highest: int) -> int:
        size = self._size(players)
        if self.capped:
            size = self._capped(players, set_size(highest))
            if not size:
                raise SetupError(
                    f"double-{highest} is too small for {players} seats; raise highest",
                    option="highest",
                )
        return size

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # All that it does is part of the deal.

    def arrange(self, setup: Setup) -> Setup:
        # `deal` is not told of copies. This hook runs after the rules that add them.
        if not (self.capped and setup.copies):
            return setup
        return attrs.evolve(setup, hand_size=self._capped(setup.players, len(setup.tiles)) or 1)

    def _capped(self, players: int, tiles: int) -> int:
        return min(self._size(players), 4 * (tiles - 1) // (5 * players))

    def _size(self, players: int) -> int:
        sizes = self._by_seats()
        if not self._is_dict():
            return sizes[min(max(players, 2), max(sizes))]
        if players not in sizes:
            counts = " or ".join(map(str, sizes))
            raise SetupError(f"the deal is for {counts} seats, not {players}", option="players")
        return sizes[players]

    def _is_dict(self) -> bool:
        return isinstance(self.hand_size, tuple) and isinstance(self.hand_size[0], tuple)

    def _by_seats(self) -> dict[int, int]:
        sizes: Any = self.hand_size if isinstance(self.hand_size, tuple) else (self.hand_size,)
        return dict(sizes if self._is_dict() else enumerate(sizes, start=2))


@attrs.frozen
class Misdeal(Rule):
    """A deal that meets any of these conditions is dealt again at once, with the same leader.

    :param doubles: A hand has this many doubles, or more.
    :param suit: A hand has this many tiles of one number, or more.
    :param no_double: No hand has a double.
    """

    doubles: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, MAX_HIGHEST + 1, or_none=True)
    )
    suit: int | None = attrs.field(
        default=None, kw_only=True, validator=between(2, MAX_HIGHEST + 1, or_none=True)
    )
    no_double: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def __attrs_post_init__(self) -> None:
        if not self._conditions():
            raise SetupError("Misdeal needs a condition, as in Misdeal(doubles=5)")

    @property
    def job(self) -> str:  # type: ignore[override]
        """A new limit replaces the old one of its kind, and leaves other misdeals alone."""
        return f"the misdeal for {' and '.join(self._conditions())}"

    def describe(self) -> str:
        lines: list[str] = []
        if self.doubles:
            lines += [
                counted(
                    "A hand with a double is a misdeal.",
                    "A hand with {count} doubles or more is a misdeal.",
                    count=self.doubles,
                )
            ]
        if self.suit:
            lines += [
                counted(
                    "A hand with {size} tile or more of one number is a misdeal.",
                    "A hand with {size} tiles or more of one number is a misdeal.",
                    count=self.suit,
                    size=self.suit,
                )
            ]
        if self.no_double:
            lines += [message("A deal with no double in any hand is a misdeal.")]
        return reduce(also, lines)

    def start_round(self, table: Table) -> None:
        hands = table.hands
        doubles = max(sum([tile.is_double for tile in hand]) for hand in hands)
        if (
            (self.doubles and doubles >= self.doubles)
            or (self.no_double and not doubles)
            or (self.suit and max(map(_longest_suit, hands)) >= self.suit)
        ):
            table.redeal()

    def _conditions(self) -> list[str]:
        return [name for name in ("doubles", "suit", "no_double") if getattr(self, name)]


def _longest_suit(hand: Hand) -> int:
    numbers = Counter(number for tile in hand for number in {tile.high, tile.low})
    return max(numbers.values(), default=0)
