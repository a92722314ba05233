"""Which tiles the set has, and how many of each."""

from collections.abc import Iterable, Sequence

import attrs

from ..._ruleset.parameters import between, find, highest_of
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_HIGHEST, MAX_SEATS
from ..._values.copies import MAX_COPIES
from ..._values.errors import SetupError
from ..._values.hand import Hand, as_tiles
from ..._values.messages import counted, message
from ..._values.setup import Setup
from ..._values.tiles import Tile, set_size
from .._descriptions import Worded

Tiles = str | Iterable[Tile | str | Sequence[int]]

_BLANKS = Hand("0-0 1-0 2-0 3-0 4-0 5-0 6-0")
_CIVIL = Hand("6-6 1-1 4-4 3-1 5-5 3-3 2-2 6-5 6-4 6-1 5-1")


@attrs.frozen
class TileSet(Rule):
    """The set that goes up to ``highest``, from double-1 to double-30."""

    highest: int = attrs.field(validator=between(1, MAX_HIGHEST))

    def describe(self) -> str:
        return counted(
            "The set is double-{highest}, with {size} tile.",
            "The set is double-{highest}, with {size} tiles.",
            count=set_size(self.highest),
            highest=self.highest,
            size=set_size(self.highest),
        )

    def on_describe(self, rules: Sequence[Rule]) -> str:
        if type(self) is TileSet and find(rules, Copies):
            return message("The set is double-{highest}.", highest=self.highest)
        return self.describe()

    def tile_set(self) -> int:
        return self.highest


@attrs.frozen
class ChineseSet(Worded):
    """The 32 Chinese tiles: no blanks, two of each *civil* tile and one of each *military* tile.

    The civil tiles are the doubles, 3-1, 5-1, 6-1, 6-4 and 6-5. Pictures colour the pips in the
    Chinese way.

    >>> tiles = dk.variants.block().with_rules(dk.rules.ChineseSet()).setup(4).tiles
    >>> len(tiles), tiles.count("6-5"), tiles.count("6-3"), tiles.count("6-0")
    (32, 2, 1, 0)
    """

    _line = message(
        "The set is the Chinese one, with no blanks. It has two of each double, 3-1, 5-1, 6-1, "
        "6-4 and 6-5, which are the civil tiles, and one of each other tile."
    )

    def tile_set(self) -> int:
        return 6

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # All that it does is part of the set.

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(
            setup,
            left_out=(*setup.left_out, *_BLANKS),
            copies=dict(setup.copies) | dict.fromkeys(_CIVIL, 2),
            chinese_pips=True,
        )


def lacks_tile(rules: Sequence[Rule], *tiles: Tile) -> str | None:
    """The conflict of a rule that names a tile which the set does not have."""
    highest = highest_of(rules)
    for tile in sorted(tiles, reverse=True):
        if find(rules, ChineseSet) and (tile.high > highest or tile in _BLANKS):
            return f"the Chinese set has no {tile}"
        if tile.high > highest:
            return f"double-{highest} has no {tile}"
    return None


def _some(tiles: Tiles, what: str) -> Hand:
    if not (given := as_tiles(tiles, what)):
        raise SetupError(f"{what} must name at least one tile")
    return Hand(given)


def _copied(tiles: Tiles | None) -> Hand | None:
    return None if tiles is None else _some(tiles, "Copies: of")


@attrs.frozen
class Copies(Rule):
    """The set has ``count`` of each tile in ``of``, or of every tile. ``count`` is at most 4.

    If two of these rules name a tile, the later one decides.

    >>> tiles = dk.variants.block().with_rules(dk.rules.Copies(2, of="6-6")).setup(2).tiles
    >>> len(tiles), tiles.count("6-6")
    (29, 2)
    """

    count: int = attrs.field(validator=between(1, MAX_COPIES))
    of: Hand | None = attrs.field(default=None, converter=_copied)

    @property
    def job(self) -> str:  # type: ignore[override]
        """A new count for the same tiles replaces the old."""
        return f"the copies of {self.of or 'every tile'}"

    def describe(self) -> str:
        if self.of is None:
            return message("The set has {number} of every tile.", number=self.count)
        return counted(
            "The set has {number} of the {tiles}.",
            "The set has {number} each of the tiles {tiles}.",
            count=len(self.of),
            tiles=tuple(self.of),
            number=self.count,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if find(rules[rules.index(self) :], ChineseSet):
            return "it must come after ChineseSet, which has copies of its own"
        return lacks_tile(rules, *self.of or ())

    def arrange(self, setup: Setup) -> Setup:
        counts = dict.fromkeys(self.of or setup.tiles, self.count)
        return attrs.evolve(setup, copies=dict(setup.copies) | counts)


def _left_out(tiles: Tiles) -> Hand:
    return _some(tiles, "LeaveOut: tiles")


@attrs.frozen
class LeaveOut(Rule):
    """These ``tiles`` are taken out of the set, with all their copies.

    With ``players``, that happens only when exactly so many play.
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


def absent(rules: Sequence[Rule]) -> set[Tile]:
    """The tiles up to the highest number that stock rules leave out, for any number of seats."""
    left_out = {tile for rule in rules if isinstance(rule, LeaveOut) for tile in rule.tiles}
    return left_out | set(_BLANKS) if find(rules, ChineseSet) else left_out
