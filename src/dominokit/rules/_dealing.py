"""The set and the deal."""

from typing import cast

import attrs

from .._composing.parameters import between, is_flag
from .._composing.rule import Rule
from .._values.checks import MAX_HIGHEST, MAX_SEATS, MAX_TILES, plural, whole
from .._values.errors import SetupError
from .._values.tiles import set_size


@attrs.frozen
class TileSet(Rule):
    """The set that goes up to ``highest``, from double-1 to double-30.

    >>> dk.rules.TileSet(9).describe()
    'The set is double-9, with 55 tiles.'
    """

    highest: int = attrs.field(validator=between(1, MAX_HIGHEST))

    def describe(self) -> str:
        return f"The set is double-{self.highest}, with {set_size(self.highest)} tiles."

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
        text = plural(first, "tile")
        if others:
            middle = "".join(f"{size} with {n}, " for n, size in enumerate(others[:-1], start=3))
            text += f" with 2 seats, {middle}and {others[-1]} with more"
        cap = ", or fewer, so that a fifth of the set is left over" if self.capped else ""
        return f"Each seat is dealt {text}{cap}."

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
