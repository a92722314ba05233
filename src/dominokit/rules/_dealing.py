"""The set and the deal."""

from collections.abc import Sequence
from typing import cast

import attrs

from .._composing.parameters import between, is_flag
from .._composing.rule import Rule
from .._values.checks import MAX_HIGHEST, MAX_SEATS, MAX_TILES, whole
from .._values.errors import SetupError
from .._values.messages import counted, message
from .._values.tiles import set_size
from ._describing import setups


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
        first, *others = self._sizes()
        tiles = counted("{count} tile", "{count} tiles", count=first)
        if others:
            tiles = message("{tiles} with 2 seats", tiles=tiles)
            for number, size in enumerate(others[:-1], start=3):
                tiles = message(
                    "{tiles}, {size} with {number}", tiles=tiles, size=size, number=number
                )
            tiles = message("{tiles}, and {size} with more", tiles=tiles, size=others[-1])
        if self.capped:
            return message(
                "Each seat is dealt {tiles}, or fewer, so that a fifth of the set is left over.",
                tiles=tiles,
            )
        return message("Each seat is dealt {tiles}.", tiles=tiles)

    def on_describe(self, rules: Sequence[Rule]) -> str:
        if type(self) is Deal and len(sizes := {each.hand_size for each in setups(rules)}) == 1:
            return Deal(sizes.pop()).describe()
        return self.describe()

    def deal(self, players: int, highest: int) -> int:
        sizes = self._sizes()
        size = sizes[min(max(players - 2, 0), len(sizes) - 1)]
        if self.capped:
            size = min(size, 4 * (set_size(highest) - 1) // (5 * players))
            if not size:
                raise SetupError(
                    f"double-{highest} is too small for {players} seats; raise highest"
                )
        return size

    def _sizes(self) -> tuple[int, ...]:
        return self.hand_size if isinstance(self.hand_size, tuple) else (self.hand_size,)
