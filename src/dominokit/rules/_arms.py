"""The shape of the layout: the opening tile's arms, and the doubles that branch."""

from functools import lru_cache

import attrs

from .._composing.duty import Duty
from .._composing.parameters import between, is_flag, latest_edition
from .._composing.rule import Rule
from .._engine.position import Position
from .._engine.table import Table
from .._values.layout import Arm
from .._values.messages import counted, message
from .._values.moves import Play
from .._values.notes import Note
from .._values.setup import Setup
from .._values.tiles import Tile
from ._describing import Worded

_BRANCHING = "which doubles branch"
_START_ALL = message("every arm must be started first")


@attrs.frozen
class Line(Worded):
    """The tiles form one line, which grows at both ends.

    Arm 0 shows the opening tile's high half, and arm 1 its low half.

    >>> dk.rules.Line() in dk.variants.block().rules
    True
    """

    _line = message("The tiles form one line, which grows at both ends.")

    def start_arms(self, table: Table, root: Tile) -> None:
        table.add_arm(root.high)
        table.add_arm(root.low)

    def on_count_arms(self, setup: Setup) -> int:
        return 2


@attrs.frozen
class Star(Rule):
    """The opening double has this many arms. Any other opening tile starts a line.

    >>> dk.rules.Star(arms=6).describe()
    'The opening double has 6 arms.'
    """

    arms: int = attrs.field(validator=between(1, 32))

    def describe(self) -> str:
        return counted(
            "The opening double has {count} arm.",
            "The opening double has {count} arms.",
            count=self.arms,
        )

    def start_arms(self, table: Table, root: Tile) -> None:
        for end in [root.high] * self.arms if root.is_double else [root.high, root.low]:
            table.add_arm(end)

    def on_count_arms(self, setup: Setup) -> int:
        return max(self.arms, 2)


@attrs.frozen
class StartAllArms(Worded):
    """Every arm of the opening tile must be started before any other play.

    Another seat's private train is left to its owner.

    >>> dk.rules.StartAllArms() in dk.variants.sebastopol().rules
    True
    """

    _line = message("Every arm of the opening tile must be started before any other play.")
    job = "starting all arms"

    edition: int = latest_edition(2)

    def duty(self, position: Position) -> Duty | None:
        bare = bare_arms(position, self.edition)
        return Duty(_START_ALL, arms=bare) if bare else None


def bare_arms(position: Position, edition: int) -> tuple[int, ...]:
    """The root's arms that have no tile yet, but for private trains, which edition 1 took in."""
    return tuple(
        [
            arm.number
            for arm in position.layout.arms
            if arm.last is None
            and arm.origin is None
            and (edition == 1 or arm.marked or arm.owner in (None, position.turn))
        ]
    )


def _branch(table: Table, arm: Arm, index: int, edition: int) -> None:
    """Grow an arm from a double. It is part of the same train, except in edition 1."""
    owner = arm.owner if edition > 1 else None
    branch = table.add_arm(arm.tiles[index].leaves, origin=(arm.number, index), owner=owner)
    if owner is not None and arm.marked:
        table.mark(branch)


@attrs.frozen
class DoublesInLine(Worded):
    """Doubles lie in line, not crosswise.

    >>> dk.new_game(dk.variants.matador(), 2).layout.crosswise
    False
    """

    _line = message("Doubles lie in line, not crosswise.")
    job = "how doubles lie"

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, crosswise=False)


@attrs.frozen
class FirstDouble(Note):
    """The round's first double, which is the spinner.

    >>> print(dk.rules.FirstDouble(dk.Tile(5, 5)))
    the 5-5 is the spinner
    """

    tile: Tile

    def __str__(self) -> str:
        return message("the {tile} is the spinner", tile=self.tile)


@attrs.frozen
class Spinner(Rule):
    """The first double grows two more arms once tiles touch both its long sides.

    With ``every_double``, they all do. An opening double with more or fewer than two arms is no
    spinner, so the next double is. A spinner's arms belong to the train that it lies on.

    >>> dk.rules.Spinner(every_double=True) in dk.variants.five_up().rules
    True
    """

    job = _BRANCHING

    every_double: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    edition: int = latest_edition(2)

    def describe(self) -> str:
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
        return 2 * (setup.highest + 1) if self.every_double else 2

    def after_play(self, table: Table, play: Play) -> None:
        layout = table.layout
        root, arms = layout.root or play.tile, layout.arms
        first = table.notes.get(FirstDouble)
        if first is None and not self.every_double:
            if root.is_double and (self.edition == 1 or _sides(arms) == 2):
                table.note(first := FirstDouble(root))
            elif play.tile.is_double and play.arm is not None:
                table.note(first := FirstDouble(play.tile))
        if play.arm is None:
            return
        covered = table.layout_before.arms[play.arm].last
        tile = root if covered is None else covered.tile
        if not tile.is_double or (first is not None and tile != first.tile):
            return
        arm = arms[play.arm]
        if covered is not None:
            for _ in range(2):
                _branch(table, arm, len(arm.tiles) - 2, self.edition)
        elif arm.origin is None and _sides(arms) == 2 and not bare_arms(table, edition=1):
            for _ in range(2):
                table.add_arm(root.high)


def _sides(arms: tuple[Arm, ...]) -> int:
    """How many arms grow from the root."""
    return sum([arm.origin is None for arm in arms])


@attrs.frozen
class ChickenFoot(Rule):
    """Each double after the opening takes ``toes`` tiles before any other play.

    They become arms: the first keeps the double's arm, and the rest are appended. On a train,
    they belong to its owner.

    >>> dk.rules.ChickenFoot().describe()
    'Each later double takes 3 tiles before any other play, and they become arms.'
    """

    job = _BRANCHING

    toes: int = attrs.field(default=3, validator=between(2, 5))
    edition: int = latest_edition(2)

    def describe(self) -> str:
        return message(
            "Each later double takes {toes} tiles before any other play, and they become arms.",
            toes=self.toes,
        )

    def on_count_arms(self, setup: Setup) -> int:
        return (self.toes - 1) * (setup.highest + 1)

    def after_play(self, table: Table, play: Play) -> None:
        if play.tile.is_double and play.arm is not None:
            arm = table.layout.arms[play.arm]
            for _ in range(self.toes - 1):
                _branch(table, arm, len(arm.tiles) - 1, self.edition)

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
    reason = counted(
        "the foot on the {tile} needs one more toe",
        "the foot on the {tile} needs {count} more toes",
        count=len(toes),
        tile=Tile(number, number),
    )
    return Duty(reason, arms=toes)
