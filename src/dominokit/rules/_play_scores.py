"""Points that are made during play."""

import attrs

from .._composing.parameters import between, is_flag, is_points
from .._composing.rule import Rule
from .._engine.position import Position
from .._values.layout import Layout
from .._values.messages import counted, message
from .._values.moves import Play
from .._values.tiles import Tile
from ._describing import Worded
from ._winning import side_is_out


def _ends(layout: Layout) -> list[tuple[int, bool]]:
    """Each end that counts: its number, and whether it is a double."""
    root = layout.root
    ends, bare, started = [], [], 0
    for arm in layout.arms:
        if (last := arm.last) is not None:
            ends.append((last.leaves, last.tile.is_double))
            started += arm.origin is None
        elif arm.origin is None:
            bare.append((arm.end, False))
    # The root has two sides that count, however many arms it has.
    if bare and started < 2 and root is not None:
        ends += [(root.high, True)] if root.is_double else bare[: 2 - started]
    return ends


def _count(ends: list[tuple[int, bool]]) -> int:
    return sum([2 * end if double else end for end, double in ends])


def _count_in_words(layout: Layout) -> str:
    ends = _ends(layout)
    return counted(
        "the end {ends} counts {total}",
        "the ends {ends} add up to {total}",
        count=len(ends),
        ends=tuple([Tile(end, end) if double else end for end, double in ends]),
        total=_count(ends),
    )


@attrs.frozen
class ScoreEnds(Rule):
    """A play scores the count of the ends, if that is a multiple of ``multiple``.

    A double at an end counts both halves; an opening double does so once, until both its sides
    are covered. Other arms count nothing until they hold a tile. With ``divide``, the score is
    the count divided by ``multiple``.

    >>> state = dk.new_game(dk.variants.all_fives(), 2, hands=[["6-4", "1-1"], ["3-3"]], leader=0)
    >>> dk.apply(state, dk.parse_move(state, "6-4")).scores
    (10, 0)
    """

    multiple: int = attrs.field(validator=between(1, 100))
    divide: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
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

    def play_points(self, position: Position, play: Play) -> int:
        count = _count(_ends(position.layout))
        if count % self.multiple:
            return 0
        return count // self.multiple if self.divide else count

    def on_reason(self, position: Position, play: Play) -> str | None:
        return _count_in_words(position.layout)

    def on_status(self, position: Position) -> str | None:
        return None if position.layout.root is None else _count_in_words(position.layout)


@attrs.frozen
class ScoreEqualEnds(Worded):
    """An opening double scores 2. So does a play that makes the ends equal, or 3 if one of them
    is a double.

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
        ends = _ends(position.layout)
        if len(ends) < 2 or len({end for end, _ in ends}) > 1:
            return 0
        return 3 if any(double for _, double in ends) else 2

    def on_reason(self, position: Position, play: Play) -> str | None:
        if play.arm is None:
            return message("a double opened the round")
        if any(double for _, double in _ends(position.layout)):
            return message("the ends both show {number}, and one is a double", number=play.leaves)
        return message("the ends both show {number}", number=play.leaves)


@attrs.frozen
class ScoreLastTile(Rule):
    """A side's last tile adds ``points`` to that play's score.

    >>> dk.rules.ScoreLastTile(1).describe()
    "A side's last tile adds 1 to that play's score."
    """

    points: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return message("A side's last tile adds {points} to that play's score.", points=self.points)

    def play_points(self, position: Position, play: Play) -> int:
        return self.points if side_is_out(position) else 0

    def on_reason(self, position: Position, play: Play) -> str | None:
        return message("it was the side's last tile")
