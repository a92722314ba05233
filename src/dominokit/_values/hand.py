"""Sets of tiles.

Inside the library a set of tiles is a *mask*: an int with bit ``tile._index`` set for each tile.
The 0-0 is bit 0, the 1-0 bit 1 and the 1-1 bit 2, so ``0b101`` holds the 0-0 and the 1-1.
``copies.py`` says how a mask holds a tile twice. :class:`Hand` wraps a mask for users.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import partial
from typing import Any, final

from .checks import MAX_HIGHEST, MAX_TILES, brief, listed, whole
from .copies import LAYER, MAX_COPIES, ONE_OF_EACH, copies_in, mask_with_copies, minus
from .errors import DominoError, NotationError, SetupError
from .messages import message
from .tile_lists import read_tiles
from .tiles import BITS, TILES, Tile, as_tile


@final
class Hand(Set[Tile]):
    """An immutable set of tiles that iterates from the lowest tile to the highest.

    It compares and combines with any other set of tiles. Give each tile as a :class:`Tile`, as
    text or as a pair of numbers, or give them all as one text.

    >>> hand = dk.Hand(["6-4", (1, 1)])
    >>> list(hand), hand.pips, dk.Tile(4, 6) in hand
    ([Tile(1, 1), Tile(6, 4)], 12, True)

    In a game with copies, a hand can hold a tile several times. ``len``, iteration, :attr:`pips`
    and :meth:`count` then show each copy, and the operators count as those of a
    :class:`~collections.Counter` do.

    >>> dk.Hand("6-4 6-4 1-1", repeats=True) - {dk.Tile(6, 4)}
    Hand(['1-1', '6-4'])

    :param repeats: Keep a tile as often as it is given, up to four times.
    :raises SetupError: if an item is not a tile in one of those forms.
    """

    __slots__ = ("_mask",)
    _mask: int

    def __new__(
        cls, tiles: Iterable[Tile | str | Sequence[int]] = (), *, repeats: bool = False
    ) -> Hand:
        given = as_tiles(tiles, "a hand", most=100 * MAX_TILES, repeats=repeats)
        return _with_repeats(given, SetupError) if repeats else hand_of(mask_of(given))

    @classmethod
    def parse(cls, text: str, *, highest: int | None = None, repeats: bool = False) -> Hand:
        """Read the tiles on a line, or in the text of a file.

        Each is written as :meth:`Tile.parse` takes it. Spaces, commas, semicolons or line breaks
        go between them, and brackets need nothing between them. Lists in JSON or CSV are read
        too, and a line that starts with ``#`` is skipped.

        >>> dk.Hand.parse("6-4, 1:1; [2|5][0|3]")
        Hand(['1-1', '3-0', '5-2', '6-4'])
        >>> dk.Hand.parse("10 11 65", highest=6)
        Hand(['1-0', '1-1', '6-5'])

        :param highest: The highest number in the set. If it is 9 or less, two digits are a tile.
            Without it, three or more two-digit numbers in a row are refused as ambiguous.
        :param repeats: Allow a tile up to four times, and keep each.
        :raises NotationError: if the text holds anything else, or one tile too often.
        """
        if highest is not None:
            highest = whole(highest, "highest", 0, MAX_HIGHEST)
        tiles = read_tiles(text, highest, repeats)
        if highest is not None and tiles and max(tiles).high > highest:
            raise NotationError(
                message(
                    "the {tile} is not in the double-{highest} set",
                    tile=max(tiles),
                    highest=highest,
                )
            )
        return _with_repeats(tiles, NotationError)

    def count(self, tile: Tile | str | Sequence[int]) -> int:
        """How many of that tile it holds."""
        return copies_in(self._mask, as_tile(tile, "count()"))

    @property
    def pips(self) -> int:
        """The pips on all the tiles."""
        return pips_in(self._mask)

    @classmethod
    def _from_iterable(cls, items: Iterable[Any]) -> Set[Any]:
        found = frozenset(items)
        return hand_of(mask_of(found)) if all(type(item) is Tile for item in found) else found

    def __contains__(self, tile: object) -> bool:
        return type(tile) is Tile and self._mask >> tile._index & 1 == 1

    def __iter__(self) -> Iterator[Tile]:
        return iter(tiles_in(self._mask))

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __eq__(self, other: object) -> bool:
        if type(other) is Hand:
            return self._mask == other._mask
        return self._mask <= ONE_OF_EACH and super().__eq__(other)

    def __le__(self, other: Set[Any]) -> bool:
        if type(other) is Hand:
            return not self._mask & ~other._mask
        return super().__le__(other) and self._mask <= ONE_OF_EACH

    def __ge__(self, other: Set[Any]) -> bool:
        return other <= self if type(other) is Hand else super().__ge__(other)

    def __and__(self, other: Set[Any]) -> Set[Tile]:
        if type(other) is Hand:
            return hand_of(self._mask & other._mask)
        return super().__and__(other)

    def __or__(self, other: Set[Any]) -> Set[Any]:
        both = super().__or__(other)  # It has one of each tile, and may hold things that are not.
        if type(both) is not Hand:
            return both
        return hand_of(both._mask | self._mask | (other._mask if type(other) is Hand else 0))

    __ror__ = __or__

    def __sub__(self, other: Set[Any]) -> Set[Tile]:
        if not isinstance(other, Iterable):
            return NotImplemented
        taken = other._mask if type(other) is Hand else mask_of(t for t in other if t in self)
        return hand_of(minus(self._mask, taken))

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __reduce__(self) -> tuple[object, tuple[list[Tile]]]:
        return partial(Hand, repeats=True) if self._mask > ONE_OF_EACH else Hand, (list(self),)

    def __repr__(self) -> str:
        repeats = ", repeats=True" if self._mask > ONE_OF_EACH else ""
        return f"Hand({[str(tile) for tile in self]}{repeats})"

    def __str__(self) -> str:
        return " ".join(map(str, self))


def _with_repeats(tiles: Sequence[Tile], error: type[DominoError]) -> Hand:
    for tile, count in Counter(tiles).items():
        if count > MAX_COPIES:
            raise error(f"{tile} is given {count} times, and no set has more than {MAX_COPIES}")
    return hand_of(mask_with_copies(tiles))


def as_tiles(
    value: Any,
    what: str,
    highest: int | None = None,
    most: int = MAX_COPIES * MAX_TILES,
    repeats: bool = False,
) -> tuple[Tile, ...]:
    """Several tiles in the order given: as one text, or each as :func:`as_tile` takes it.

    A text may name a tile twice only with ``repeats``.
    """
    if isinstance(value, str):
        try:
            return read_tiles(value, highest, repeats)
        except NotationError as error:
            raise SetupError(f"{what}: {error}") from None
    if getattr(value, "shape", None) == ():  # Such an array only claims to be iterable.
        raise SetupError(f"{what} must be a list, not {brief(value)}")
    return tuple([as_tile(item, what, highest) for item in listed(value, what, most)])


_new = object.__new__


def hand_of(mask: int) -> Hand:
    hand = _new(Hand)
    hand._mask = mask
    return hand


def hands_of(masks: tuple[int, ...]) -> tuple[Hand, ...]:
    hands = []
    for mask in masks:
        hand = _new(Hand)
        hand._mask = mask
        hands.append(hand)
    return tuple(hands)


def mask_of(tiles: Iterable[Tile]) -> int:
    """The mask with one of each of these tiles. ``mask_with_copies`` keeps repeats."""
    mask = 0
    for tile in tiles:
        mask |= 1 << tile._index
    return mask


def tiles_in(mask: int) -> list[Tile]:
    """The tiles of a mask, lowest first."""
    if mask > ONE_OF_EACH:
        return sorted(tiles_in(mask & ONE_OF_EACH) + tiles_in(mask >> LAYER))
    tiles = []
    while mask:
        index = mask.bit_length() - 1
        mask ^= BITS[index]
        tiles.append(TILES[index])
    tiles.reverse()
    return tiles


def pips_in(mask: int) -> int:
    if mask > ONE_OF_EACH:
        return pips_in(mask & ONE_OF_EACH) + pips_in(mask >> LAYER)
    pips = 0
    while mask:
        index = mask.bit_length() - 1
        pips += TILES[index].pips
        mask ^= BITS[index]
    return pips


_NUMBERS = range(MAX_HIGHEST + 1)
SUITS = [mask_of(Tile(number, other) for other in _NUMBERS) for number in _NUMBERS]
DOUBLES = mask_of(tile for tile in TILES if tile.is_double)
