"""Which halves join."""

from collections.abc import Sequence

import attrs

from ..._ruleset.parameters import is_number_or_none, lacks_number
from ..._ruleset.rule import Rule
from ..._values.messages import message
from ..._values.tiles import Tile
from .._descriptions import Worded


@attrs.frozen
class Matching(Rule):
    """Equal numbers join. With ``doubles_on``, any double also joins an arm showing that number."""

    doubles_on: int | None = attrs.field(default=None, kw_only=True, validator=is_number_or_none)

    def describe(self) -> str:
        if self.doubles_on is None:
            return message("Equal numbers join.")
        return message(
            "Equal numbers join, and any double also joins an arm that shows {number}.",
            number=self.doubles_on,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return lacks_number(rules, self.doubles_on)

    def joins(self, tile: Tile, half: int, end: int, highest: int) -> bool:
        return half == end or (tile.is_double and end == self.doubles_on)


@attrs.frozen
class Matadors(Worded):
    """Two halves join if they add up to 7, or in a larger set to its highest number plus one.

    The *matadors* are the 0-0 and the tiles whose own pips make that sum. They go on any arm,
    either way round. Nothing else goes on a blank.

    >>> hands = ["3-2 6-5 4-3", "1-1"]
    >>> state = dk.new_game(dk.variants.matador(), 2, hands=hands, leader=0, played=["5-5"])
    >>> sorted({str(move.tile) for move in dk.legal_moves(state) if isinstance(move, dk.Play)})
    ['3-2', '4-3']
    """

    _line = message(
        "Joined halves add up to one more than the highest number. The matadors, which are 0-0 "
        "and the tiles whose pips make that same sum, go on any arm either way round. Nothing "
        "else goes on a blank."
    )

    def joins(self, tile: Tile, half: int, end: int, highest: int) -> bool:
        return half + end == highest + 1 or tile.pips in (0, highest + 1)


@attrs.frozen
class WildBlanks(Worded):
    """Blanks are wild: a blank half joins any arm, and an arm that shows a blank takes any tile."""

    _line = message(
        "Blanks are wild: a blank half joins any arm, and an arm that shows a blank takes any tile."
    )
    job = "wild blanks"

    def also_joins(self, tile: Tile, half: int, end: int, highest: int) -> bool:
        return half == 0 or end == 0
