"""Which tiles may be led together in a trick, and which of them beat which.

A *group* is the mask of the tiles that one seat puts to a trick: a single tile or a combination.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from ..._values.copies import mask_with_copies
from ..._values.hand import Hand, tiles_in
from ..._values.tiles import BITS, Tile
from .bid_hints import within
from .suits import Order

_MOST_IN_A_GROUP = 4


class Groups:
    """Every group that can be made from the set ``tiles``, and which beats which."""

    def __init__(
        self, order: Order, tiles: int, families: tuple[Hand, ...], supreme: Hand | None
    ) -> None:
        places: dict[Tile, tuple[int, int]] = {}  # Each tile's suit and height.
        equals: dict[tuple[int, int], list[Tile]] = {}
        for tile in tiles_in(tiles):
            places[tile] = (suit := order.suit_led(tile)), order.strength(tile, suit)
            equals.setdefault(places[tile], []).append(tile)
        # For each group, its tiles' suits in order, and their heights.
        self._ranks: dict[int, tuple[tuple[int, ...], ...]] = {}
        for kin in (*equals.values(), *[tiles_in(within(f._mask, tiles)) for f in families]):
            for size in range(1, _MOST_IN_A_GROUP + 1):
                for group in combinations(kin, size):
                    ranks = zip(*sorted([places[tile] for tile in group]), strict=True)
                    self._ranks[mask_with_copies(group)] = tuple(ranks)
        if supreme is not None:
            self._ranks[supreme._mask] = (), ()  # No other group has its suits.
        self.beating = lru_cache(maxsize=None)(self._beating)

    def larger(self, part: int) -> list[int]:
        """The combinations that are ``part`` and one more tile."""
        size = part.bit_count() + 1
        return [group for group in self._ranks if not part & ~group and group.bit_count() == size]

    def held(self, hand: int) -> list[int]:
        """The groups that a hand holds."""
        return [group for group in self._ranks if not group & ~hand]

    def _beating(self, best: int) -> list[int]:
        suits, heights = self._ranks[best]
        return [
            group
            for group, (own_suits, own) in self._ranks.items()
            if suits == own_suits and suits and all(map(int.__gt__, own, heights))
        ]

    def safety(self, group: int, unseen: int) -> float:
        """Roughly, the chance that no other hand can beat a group."""
        rivals = sum(not other & ~unseen for other in self.beating(group))
        return float((1 - 0.7 / 4 ** (group.bit_count() - 1)) ** rivals + 0.01 / (1 + rivals))

    def worth(self, tile: Tile, hand: int, unseen: int) -> float:
        """Roughly, the chance that a tile of ``hand`` will take a trick, alone or combined."""
        return max(
            self.safety(group, unseen) * (1.0 if group.bit_count() == 1 else 0.6)
            for group in self.held(hand)
            if group & BITS[tile._index]
        )


groups_of = lru_cache(maxsize=16)(Groups)
