"""The doubles that branch."""

from collections.abc import Iterable
from functools import lru_cache

import attrs

from ..._engine.internals import arms_in, root_in
from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, is_flag, latest_edition
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.layout import Arm, before_last
from ..._values.messages import counted, message
from ..._values.moves import Play
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .arms import bare_arms

_BRANCHING = "which doubles branch"


def _branch(table: Table, arm: Arm, from_end: int, count: int, edition: int) -> None:
    """Grow ``count`` arms from the double at index ``from_end`` of an arm's tiles, such as -1.

    They are part of the same train, except in edition 1.
    """
    owner, tiles = arm.owner if edition > 1 else None, arm.tiles
    origin = arm.number, len(tiles) + from_end
    for _ in range(count):
        branch = table.add_arm(tiles[from_end].leaves, origin=origin, owner=owner)
        if owner is not None and arm.marked:
            table.mark(branch)


@attrs.frozen
class FirstDouble(Note):
    """The double that is the round's spinner: usually the first one played.

    >>> print(dk.rules.FirstDouble(dk.Tile(5, 5)))
    the 5-5 is the spinner
    """

    tile: Tile

    def __str__(self) -> str:
        return message("the {tile} is the spinner", tile=self.tile)


@attrs.frozen
class SpinnerPlace(Note):
    """Where the spinner lies. It is noted only if the set has another copy of that double."""

    arm: int | None
    """Its arm, or ``None`` if it is the opening tile."""
    index: int = 0
    """Its index in that arm's tiles."""


@attrs.frozen
class Spinner(Rule):
    """The first double is the *spinner*: it grows two more arms once both its sides have a tile.

    If the opening double does not start exactly two arms, as under :class:`Star`, the next double
    is the spinner. A spinner's arms belong to the train that it lies on.

    >>> played = ["5-5", "5-0@0", "5-4@1"]
    >>> state = dk.new_game(dk.variants.all_fives(), 2, hands=["1-1", "2-2"], played=played)
    >>> [arm.end for arm in state.layout.arms]
    [0, 4, 5, 5]

    :param every_double: Every double is a spinner.
    :param first_covered: The spinner is the first double to have tiles on both sides, which need
        not be the first that was played.
    """

    job = _BRANCHING

    every_double: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    first_covered: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    edition: int = latest_edition(2)

    def __attrs_post_init__(self) -> None:
        if self.every_double and self.first_covered:
            raise SetupError("Spinner: choose every_double or first_covered, not both")

    def describe(self) -> str:
        if self.first_covered:
            return message(
                "The first double to have tiles on both its long sides is the spinner, and its "
                "tips become arms too."
            )
        if self.every_double:
            return message(
                "Every double is a spinner: once tiles touch both its long sides, "
                "its tips become arms too."
            )
        return message(
            "The first double played is the spinner: once tiles touch both its long sides, "
            "its tips become arms too."
        )

    def on_count_arms(self, setup: Setup) -> int:
        return 2 * _most_doubles(setup) if self.every_double else 2

    def after_play(self, table: Table, play: Play) -> None:
        root, arms = root_in(table) or play.tile, arms_in(table)
        first = table.notes.get(FirstDouble)
        if first is None and not (self.every_double or self.first_covered):
            if root.is_double and (self.edition == 1 or _sides(arms) == 2):
                first = _name_spinner(table, root, None, 0)
            elif play.tile.is_double and play.arm is not None:
                first = _name_spinner(table, play.tile, arms[play.arm], -1)
        if play.arm is None:
            return
        covered = before_last(arms[play.arm])
        tile = root if covered is None else covered.tile
        if not tile.is_double or (first is not None and tile != first.tile):
            return
        arm = arms[play.arm]
        on_arm = None if covered is None else arm
        if (place := table.notes.get(SpinnerPlace)) and place != _place(on_arm, -2):
            return  # Another copy of the spinner was covered.
        if covered is not None:
            _branch(table, arm, -2, 2, self.edition)
        elif arm.origin is None and _sides(arms) == 2 and not bare_arms(table, edition=1):
            for _ in range(2):
                table.add_arm(root.high)
        else:
            return
        if self.first_covered:
            _name_spinner(table, tile, on_arm, -2)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [FirstDouble, SpinnerPlace] if setup.copies else [FirstDouble]


def _place(arm: Arm | None, from_end: int) -> SpinnerPlace:
    """The place at index ``from_end`` of an arm's tiles, such as -1; with no arm, the root."""
    return (
        SpinnerPlace(None) if arm is None else SpinnerPlace(arm.number, len(arm.tiles) + from_end)
    )


def _name_spinner(table: Table, tile: Tile, arm: Arm | None, from_end: int) -> FirstDouble:
    table.note(first := FirstDouble(tile))
    if table.setup.copies and table.setup.tiles.count(tile) > 1:
        table.note(_place(arm, from_end))
    return first


def _most_doubles(setup: Setup) -> int:
    return setup.highest + 1 + sum(count - 1 for tile, count in setup.copies if tile.is_double)


def _sides(arms: tuple[Arm, ...]) -> int:
    """How many arms grow from the root."""
    return sum([arm.origin is None for arm in arms])


@attrs.frozen
class ChickenFoot(Rule):
    """Each double after the opening tile must get ``toes`` tiles before any other play.

    Each toe is then an arm. The first keeps the number of the double's arm, and the others get new
    numbers. On a train, they all belong to its owner.
    """

    job = _BRANCHING

    toes: int = attrs.field(default=3, validator=between(2, 5))
    edition: int = latest_edition(2)

    def describe(self) -> str:
        return counted(
            "Each later double takes {toes} tile before any other play, and it becomes an arm.",
            "Each later double takes {toes} tiles before any other play, and they become arms.",
            count=self.toes,
            toes=self.toes,
        )

    def on_count_arms(self, setup: Setup) -> int:
        return (self.toes - 1) * _most_doubles(setup)

    def after_play(self, table: Table, play: Play) -> None:
        if play.tile.is_double and play.arm is not None:
            arm = table.layout.arms[play.arm]
            _branch(table, arm, -1, self.toes - 1, self.edition)

    def duty(self, position: Position) -> Duty | None:
        toes = [
            arm
            for arm in position.layout.arms
            if (arm.origin is not None if arm.last is None else arm.last.tile.is_double)
        ]
        if not toes:
            return None
        return _finish_foot(toes[0].end, tuple([arm.number for arm in toes]))


@lru_cache(maxsize=1024)
def _finish_foot(number: int, toes: tuple[int, ...]) -> Duty:
    """The duty to play on these arms, the toes of the double of ``number``."""
    reason = counted(
        "the foot on the {tile} needs one more toe",
        "the foot on the {tile} needs {count} more toes",
        count=len(toes),
        tile=Tile(number, number),
    )
    return Duty(reason, arms=toes)
