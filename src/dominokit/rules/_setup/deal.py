"""The set and the deal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import cast

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import between, highest_of, is_flag
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_HIGHEST, MAX_SEATS, MAX_TILES, whole
from ..._values.errors import SetupError
from ..._values.hand import Hand, as_tiles
from ..._values.messages import counted, message
from ..._values.setup import Setup
from ..._values.tiles import Tile, set_size
from .._descriptions import also, setups


@attrs.frozen
class TileSet(Rule):
    """The set that goes up to ``highest``, from double-1 to double-30.

    >>> dk.rules.TileSet(9).describe()
    'The set is double-9, with 55 tiles.'
    """

    highest: int = attrs.field(validator=between(1, MAX_HIGHEST))

    def describe(self) -> str:
        return message(
            "The set is double-{highest}, with {size} tiles.",
            highest=self.highest,
            size=set_size(self.highest),
        )

    def tile_set(self) -> int:
        return self.highest


def lacks_tile(rules: Sequence[Rule], tile: Tile) -> str | None:
    """The conflict of a rule that names a tile which the set does not have."""
    highest = highest_of(rules)
    return f"double-{highest} has no {tile}" if tile.high > highest else None


def _left_out(tiles: str | Iterable[Tile | str | Sequence[int]]) -> Hand:
    if not (given := as_tiles(tiles, "LeaveOut: tiles")):
        raise SetupError("LeaveOut: tiles must name at least one tile")
    return Hand(given)


@attrs.frozen
class LeaveOut(Rule):
    """These ``tiles`` are not in the set: always, or only with that number of ``players``.

    >>> game = dk.variants.block().with_rules(dk.rules.LeaveOut("0-0 1-0"))
    >>> len(dk.new_game(game, 2).boneyard)
    12
    """

    tiles: Hand = attrs.field(converter=_left_out)
    players: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, MAX_SEATS, or_none=True)
    )

    def describe(self) -> str:
        tiles = tuple(self.tiles)
        if self.players is None:
            return counted(
                "The {tiles} is left out of the set.",
                "The tiles {tiles} are left out of the set.",
                count=len(tiles),
                tiles=tiles,
            )
        return counted(
            "With {number} seats, the {tiles} is left out of the set.",
            "With {number} seats, the tiles {tiles} are left out of the set.",
            count=len(tiles),
            tiles=tiles,
            number=self.players,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return lacks_tile(rules, max(self.tiles))

    def arrange(self, setup: Setup) -> Setup:
        if self.players not in (None, setup.players):
            return setup
        return attrs.evolve(setup, left_out=(*setup.left_out, *self.tiles))


@attrs.frozen
class Deal(Rule):
    """How many tiles each seat gets.

    A tuple gives the sizes for 2, 3, 4 ... seats, and its last one holds for larger tables.
    With ``capped``, hands shrink so that a fifth of the set stays in the boneyard.

    >>> dk.rules.Deal((7, 5)).describe()
    'Each seat is dealt 7 tiles with 2 seats, and 5 with more.'
    """

    hand_size: int | tuple[int, ...]
    capped: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def __attrs_post_init__(self) -> None:
        if isinstance(given := cast(object, self.hand_size), list):
            object.__setattr__(self, "hand_size", tuple(given))
        if not 0 < len(self._sizes()) < MAX_SEATS:
            raise SetupError(f"Deal: hand_size must list 1 to {MAX_SEATS - 1} sizes")
        sizes = tuple(whole(size, "Deal: hand_size", 1, MAX_TILES) for size in self._sizes())
        plain = sizes if isinstance(self.hand_size, tuple) else sizes[0]
        object.__setattr__(self, "hand_size", plain)

    def describe(self) -> str:
        return self._dealing(dict(enumerate(self._sizes(), start=2)), self.capped, is_open=True)

    def on_describe(self, rules: Sequence[Rule]) -> str:
        dealt = {each.players: each.hand_size for each in setups(rules)}
        if type(self) is not Deal or not dealt:
            return self.describe()
        if len(set(dealt.values())) == 1:
            return Deal(dealt.popitem()[1]).describe()
        last = len(self._sizes()) + 1  # From this many seats on, the size is the same.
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
            size = min(size, 4 * (set_size(highest) - 1) // (5 * players))
            if not size:
                raise SetupError(
                    f"double-{highest} is too small for {players} seats; raise highest",
                    option="highest",
                )
        return size

    def _size(self, players: int) -> int:
        sizes = self._sizes()
        return sizes[min(max(players - 2, 0), len(sizes) - 1)]

    def _sizes(self) -> tuple[int, ...]:
        return self.hand_size if isinstance(self.hand_size, tuple) else (self.hand_size,)


@attrs.frozen
class Misdeal(Rule):
    """A deal that meets any of these conditions is dealt again at once, with the same leader.

    :param doubles: A hand has this many doubles, or more.
    :param suit: A hand has this many tiles of one number, or more.
    :param no_double: No hand has a double.

    >>> dk.rules.Misdeal(doubles=5).describe()
    'A hand with 5 doubles or more is a misdeal.'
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
                message(
                    "A hand with {size} tiles or more of one number is a misdeal.", size=self.suit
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
