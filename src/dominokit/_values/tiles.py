"""Tiles, and how people write them."""

from __future__ import annotations

import re
import unicodedata
from functools import total_ordering
from typing import Any, Final, NoReturn, final

from attrs.exceptions import FrozenInstanceError

from .checks import MAX_HIGHEST, MAX_TEXT, brief, whole
from .errors import DominoError, NotationError, SetupError
from .messages import message


@final
@total_ordering
class Tile:
    """A domino. The order of its halves does not matter; tiles sort by high half, then low.

    >>> tile = dk.Tile(4, 6)
    >>> tile == dk.Tile(6, 4), tile.pips, 4 in tile, str(tile)
    (True, 10, True, '6-4')

    :raises SetupError: if a half is not a whole number from 0 to 30.
    """

    # Each tile exists once, so equality is identity. `_index` is its place in every set
    # that has it, and its bit in a mask of tiles.
    __slots__ = ("_index", "high", "is_double", "low", "pips")
    __match_args__ = ("high", "low")

    high: Final[int]  # type: ignore[misc]
    """The larger half."""
    low: Final[int]  # type: ignore[misc]
    """The smaller half."""
    pips: Final[int]  # type: ignore[misc]
    """Both halves added up."""
    is_double: Final[bool]  # type: ignore[misc]
    """Whether the halves are equal."""
    _index: int

    def __new__(cls, high: int, low: int) -> Tile:
        high = whole(high, "a tile's half", 0, MAX_HIGHEST)
        low = whole(low, "a tile's half", 0, MAX_HIGHEST)
        if high < low:
            high, low = low, high
        return TILES[high * (high + 1) // 2 + low]

    @classmethod
    def parse(cls, text: str) -> Tile:
        """Read a tile as a person might type it.

        >>> {dk.Tile.parse(text) for text in ("6-4", "[4|6]", "6:4", "(6, 4)", " 6 4 ", "🁟")}
        {Tile(6, 4)}

        :raises NotationError: if the text is not one tile.
        """
        written = read_halves(tidy(text))
        if written is None or written[2]:
            raise NotationError(
                message("{text} is not a tile; write one like 6-4", text=brief(text))
            )
        return cls(written[0], written[1])

    def __contains__(self, number: object) -> bool:
        return number == self.high or number == self.low

    def __lt__(self, other: Tile) -> bool:
        return self._index < other._index if isinstance(other, Tile) else NotImplemented

    def __hash__(self) -> int:
        return self._index

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError

    def __reduce__(self) -> tuple[type[Tile], tuple[int, int]]:
        return Tile, (self.high, self.low)

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


def set_size(highest: int) -> int:
    """How many tiles the set that goes up to ``highest`` holds."""
    return (highest + 1) * (highest + 2) // 2


def _make(high: int, low: int) -> Tile:
    tile = object.__new__(Tile)
    facts = (set_size(high - 1) + low, high, high == low, low, high + low)
    for name, value in zip(Tile.__slots__, facts, strict=True):
        object.__setattr__(tile, name, value)
    return tile


TILES = tuple(_make(high, low) for high in range(MAX_HIGHEST + 1) for low in range(high + 1))
BITS = tuple(1 << index for index in range(len(TILES)))


def rank(tile: Tile) -> tuple[bool, int, int]:
    """The order of the lot: doubles first, then pips, then the higher half."""
    return tile.is_double, tile.pips, tile.high


def as_tile(value: Any, what: str, highest: int | None = None) -> Tile:
    """A tile given as itself, as text, or as a pair of numbers such as a row of an array.

    :param highest: The highest number in the set, if that is known; see :func:`with_hyphens`.
    """
    if isinstance(value, Tile):
        return value
    is_pair = isinstance(value, (list, tuple)) and len(value) == 2
    try:
        if isinstance(value, str):
            written = read_halves(tidy(value), highest)
            return Tile(*written[:2]) if written and not written[2] else Tile.parse(value)
        if is_pair or getattr(value, "shape", None) == (2,):
            return Tile(*value)
    except DominoError as error:
        raise SetupError(f"{what}: {error}") from None
    raise SetupError(
        f"{what}: {brief(value)} is not a tile; give a Tile, text like '6-4' or a pair like (6, 4)"
    )


_MARKS = "-|:/\u2010-\u2015\u2212"  # Between a tile's halves. A comma or a space will do too.
_HALVES = rf"([0-9]+)(?: ?[{_MARKS},] ?| )([0-9]+)"
TWO_DIGITS = rf"(?<![{_MARKS}0-9.])(?<![{_MARKS}] )([0-9])([0-9])(?![0-9.]| ?[{_MARKS}])"
"""A number of two digits that no mark joins to another number."""
_TILE = rf"(?:\[ ?{_HALVES} ?\]|\( ?{_HALVES} ?\)|< ?{_HALVES} ?>|{_HALVES}(?![0-9])) ?(.*)"
# Unicode has the 49 ordered pairs of 0 to 6 twice: lying down, then standing up.
_GLYPH_BLOCKS = (0x1F031, 0x1F063)
# What editors and chat programs add: byte-order and direction marks, and glyph selectors.
_INVISIBLE = dict.fromkeys(
    map(ord, "\ufeff\u200b\u2060\ufe0e\ufe0f\u200e\u200f\u202a\u202c\u2066\u2068\u2069")
)


def tidy(text: object, most: int = MAX_TEXT) -> str:
    """Typed text in lower case, with plain characters and single spaces."""
    if not isinstance(text, str):
        raise NotationError(f"expected text such as '6-4', not {brief(text)}")
    if len(text) > most:
        raise NotationError(
            message(
                "the text has {length} characters; the limit is {limit}",
                length=f"{len(text):,}",
                limit=f"{most:,}",
            )
        )
    return " ".join(unicodedata.normalize("NFKC", text).translate(_INVISIBLE).lower().split())


def with_hyphens(text: str, highest: int | None) -> str:
    """Tidy text with ``64`` written as ``6-4``, if no number of the set has two digits."""
    return text if highest is None or highest > 9 else re.sub(TWO_DIGITS, r"\1-\2", text)


def read_halves(text: str, highest: int | None = None) -> tuple[int, int, str] | None:
    """The halves that tidy text starts with, in the order written, and the rest of the text."""
    if short := re.match(rf"[(\[<]? ?{TWO_DIGITS}", text):
        text = with_hyphens(short[0], highest) + text[short.end() :]
    for block in _GLYPH_BLOCKS:
        if text and 0 <= (pair := ord(text[0]) - block) < 49:
            return pair // 7, pair % 7, text[1:].lstrip()
    found = re.fullmatch(_TILE, text)
    if found is None:
        return None
    first, second, rest = (group for group in found.groups() if group is not None)
    if max(int(first), int(second)) > MAX_HIGHEST:
        raise NotationError(
            message(
                "{text} is past the limit: sets go up to double-{highest}",
                text=brief(text),
                highest=MAX_HIGHEST,
            )
        )
    return int(first), int(second), rest
