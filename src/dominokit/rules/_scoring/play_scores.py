"""Points that are made during play."""

from collections.abc import Sequence
from functools import lru_cache

import attrs

from ..._engine.public import Position
from ..._ruleset.parameters import between, find, is_flag, is_points
from ..._ruleset.rule import Rule
from ..._values.layout import Ends, ends_of, pips_on
from ..._values.messages import counted, message
from ..._values.moves import Play
from ..._values.tiles import Tile, as_tile
from .._descriptions import Worded, also
from .._layout.branches import FirstDouble, Spinner, SpinnerPlace
from .._setup.tile_sets import lacks_tile
from .round_winners import side_is_out


def _empty_tips(position: Position) -> Ends:
    """The spinner's empty tips, once its sides are covered. They may not be arms just yet."""
    if (spinner := position.notes.get(FirstDouble)) is None:
        return ()
    tile, arms = spinner.tile, position.layout.arms
    place = position.notes.get(SpinnerPlace)
    if place and place.arm is not None:
        is_covered = len(arms[place.arm].tiles) > place.index + 1
        tips = [arm for arm in arms if arm.origin is not None]
    elif tile == position.layout.root:
        is_covered, tips = all(arm.last for arm in arms[:2]), list(arms[2:])
    else:
        is_covered = not any(arm.last and arm.last.tile == tile for arm in arms)
        tips = [arm for arm in arms if arm.origin is not None]
    started = sum([tip.last is not None for tip in tips])
    return (tile.high,) * (2 - started) if is_covered else ()


@lru_cache(maxsize=1 << 13)
def _in_words(ends: Ends) -> str:
    return counted(
        "the end {ends} counts {total}",
        "the ends {ends} add up to {total}",
        count=len(ends),
        ends=ends,
        total=pips_on(ends),
    )


@attrs.frozen
class ScoreEnds(Rule):
    """A play scores the *count*, the sum of the open ends, if that is a multiple of ``multiple``.

    A double at an end counts both its halves. An opening double counts so, just once, until both
    its sides have a tile. The extra arms of a double count nothing until they have a tile.

    >>> state = dk.new_game(dk.variants.all_fives(), 2, hands=[["6-4", "1-1"], ["3-3"]], leader=0)
    >>> dk.apply(state, dk.parse_move(state, "6-4")).scores
    (10, 0)

    :param divide: The score is the count divided by ``multiple``.
    :param empty_tips: Once both sides of a spinner have a tile, each of its two extra arms counts
        the spinner's number while it is empty.
    :param skip_opening: The opening tile scores nothing.
    """

    multiple: int = attrs.field(validator=between(1, 100))
    divide: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    empty_tips: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    skip_opening: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        text = self._counting()
        if self.empty_tips:
            tips = message(
                "Once its long sides are covered, the spinner still counts its number for each "
                "empty tip."
            )
            text = also(text, tips)
        if self.skip_opening:
            text = also(text, message("The opening tile is not counted."))
        return text

    def _counting(self) -> str:
        if self.divide:
            return message(
                "After each play the ends are added up, with both halves of a double; "
                "a multiple of {multiple} scores 1 for each {multiple}.",
                multiple=self.multiple,
            )
        return message(
            "After each play the ends are added up, with both halves of a double; "
            "a multiple of {multiple} scores its value.",
            multiple=self.multiple,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        spinner = find(rules, Spinner)
        if self.empty_tips and spinner and (spinner.every_double or spinner.first_covered):
            return "empty_tips needs the first double to be the only spinner, as under Spinner()"
        return None

    def _counted(self, position: Position) -> Ends:
        ends = ends_of(position.layout)
        return ends + _empty_tips(position) if self.empty_tips else ends

    def play_points(self, position: Position, play: Play) -> int:
        count = position.end_count
        if self.empty_tips:
            count += pips_on(_empty_tips(position))
        if count % self.multiple or (play.arm is None and self.skip_opening):
            return 0
        return count // self.multiple if self.divide else count

    def on_reason(self, position: Position, play: Play) -> str | None:
        return _in_words(self._counted(position))

    def on_status(self, position: Position) -> str | None:
        # While a seat is asked for its claim, the count is for that seat to work out.
        if position.layout.root is None or position.interruption is not None:
            return None
        return _in_words(self._counted(position))


@attrs.frozen
class ScoreEqualEnds(Worded):
    """A play that makes both ends equal scores 2, or 3 if one of them is a double.

    An opening double scores 2.

    >>> state = dk.new_game(dk.variants.bergen(), 2, hands=[["4-4", "1-0"], ["4-3"]])
    >>> dk.apply(state, dk.parse_move(state, "4-4")).scores
    (2, 0)
    """

    _line = message(
        "An opening double scores 2. So does a play that makes the ends equal, or 3 if one of "
        "them is a double."
    )
    job = "scoring equal ends"

    def play_points(self, position: Position, play: Play) -> int:
        if play.arm is None:
            return 2 if play.tile.is_double else 0
        ends = ends_of(position.layout)
        if len(ends) < 2 or len({end.high if isinstance(end, Tile) else end for end in ends}) > 1:
            return 0
        return 3 if any(isinstance(end, Tile) for end in ends) else 2

    def on_reason(self, position: Position, play: Play) -> str | None:
        if play.arm is None:
            return message("a double opened the round")
        if any(isinstance(end, Tile) for end in ends_of(position.layout)):
            return message("the ends both show {number}, and one is a double", number=play.leaves)
        return message("the ends both show {number}", number=play.leaves)


@attrs.frozen
class ScoreLastTile(Rule):
    """The play with which a side goes out scores ``points`` more.

    With partners, it must be the last tile that either of them holds.
    """

    points: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return message("A side's last tile adds {points} to that play's score.", points=self.points)

    def play_points(self, position: Position, play: Play) -> int:
        return self.points if side_is_out(position) else 0

    def on_reason(self, position: Position, play: Play) -> str | None:
        return message("it was the side's last tile")


def _opening_tile(tile: Tile | str | Sequence[int]) -> Tile:
    return as_tile(tile, "ScoreOpeningTile: tile")


@attrs.frozen
class ScoreOpeningTile(Rule):
    """Opening a round with this ``tile`` scores ``points``.

    :param first_round: Whether it scores in the first round too.
    :param below: It scores only for a side whose total is below this.
    """

    tile: Tile = attrs.field(converter=_opening_tile)
    points: int = attrs.field(validator=is_points)
    first_round: bool = attrs.field(default=True, kw_only=True, validator=is_flag)
    below: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, 10**9, or_none=True)
    )

    @property
    def job(self) -> str:  # type: ignore[override]
        """An opening tile has one score, so a new one replaces the old."""
        return f"the score for opening with the {self.tile}"

    def describe(self) -> str:
        tile, points = self.tile, self.points
        if self.first_round:
            text = message("Opening with the {tile} scores {points}.", tile=tile, points=points)
        else:
            text = message(
                "After the first round, opening with the {tile} scores {points}.",
                tile=tile,
                points=points,
            )
        if self.below is None:
            return text
        return also(text, message("This holds only for a side under {total}.", total=self.below))

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return lacks_tile(rules, self.tile)

    def play_points(self, position: Position, play: Play) -> int:
        if play.arm is not None or play.tile != self.tile:
            return 0
        if self.below is not None and position.scores[position.turn] >= self.below:
            return 0
        return self.points if self.first_round or position.round else 0

    def on_reason(self, position: Position, play: Play) -> str | None:
        return message("the {tile} opened the round", tile=self.tile)
