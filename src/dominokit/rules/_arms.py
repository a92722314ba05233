"""The shape of the layout: the opening tile's arms, and the doubles that branch."""

import attrs

from .._core.checks import plural
from .._core.moves import Play
from .._core.notes import Note
from .._core.position import Position
from .._core.setup import Setup
from .._core.table import Table
from .._core.tiles import Tile
from ._fields import between, is_flag
from ._rule import Duty, Rule

_BRANCHING = "which doubles branch"


@attrs.frozen
class Line(Rule):
    """The tiles form one line, which grows at both ends.

    Arm 0 shows the opening tile's high half, and arm 1 its low half.

    >>> dk.rules.Line() in dk.variants.block().rules
    True
    """

    def start_arms(self, table: Table, root: Tile) -> None:
        table.add_arm(root.high)
        table.add_arm(root.low)


@attrs.frozen
class Star(Rule):
    """The opening double has this many arms. Any other opening tile starts a line.

    >>> dk.rules.Star(arms=6).describe()
    'The opening double has 6 arms.'
    """

    arms: int = attrs.field(validator=between(1, 32))

    def describe(self) -> str:
        return f"The opening double has {plural(self.arms, 'arm')}."

    def start_arms(self, table: Table, root: Tile) -> None:
        for end in [root.high] * self.arms if root.is_double else [root.high, root.low]:
            table.add_arm(end)


@attrs.frozen
class StartAllArms(Rule):
    """Every arm of the opening tile must be started before any other play.

    >>> dk.rules.StartAllArms() in dk.variants.sebastopol().rules
    True
    """

    job = "starting all arms"

    def duty(self, position: Position) -> Duty | None:
        bare = bare_arms(position)
        return Duty("every arm must be started first", arms=bare) if bare else None


def bare_arms(position: Position) -> tuple[int, ...]:
    """The root's arms that have no tile yet."""
    arms = position.layout.arms
    return tuple([arm.number for arm in arms if arm.last is None and arm.origin is None])


@attrs.frozen
class DoublesInLine(Rule):
    """Doubles lie in line, not crosswise.

    >>> dk.new_game(dk.variants.matador(), 2).layout.crosswise
    False
    """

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
        return f"the {self.tile} is the spinner"


@attrs.frozen
class Spinner(Rule):
    """The first double grows two more arms once tiles touch both its long sides.

    With ``every_double``, they all do.

    >>> dk.rules.Spinner(every_double=True) in dk.variants.five_up().rules
    True
    """

    job = _BRANCHING

    every_double: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        which = "Every double is a" if self.every_double else "The first double played is the"
        return f"{which} spinner: once tiles touch both its long sides, its tips become arms too."

    def after_play(self, table: Table, play: Play) -> None:
        layout = table.layout
        root, arms = layout.root or play.tile, layout.arms
        first = table.notes.get(FirstDouble)
        if first is None and not self.every_double and (root.is_double or play.tile.is_double):
            table.note(first := FirstDouble(root if root.is_double else play.tile))
        if play.arm is None:
            return
        covered = table.layout_before.arms[play.arm].last
        if covered is None:
            sides = [arm.last for arm in arms if arm.origin is None]
            if arms[play.arm].origin is not None or len(sides) != 2 or None in sides:
                return
        tile = root if covered is None else covered.tile
        if tile.is_double and (first is None or tile == first.tile):
            origin = None if covered is None else (play.arm, len(arms[play.arm].tiles) - 2)
            table.add_arm(tile.high, origin=origin)
            table.add_arm(tile.high, origin=origin)


@attrs.frozen
class ChickenFoot(Rule):
    """Each double after the opening takes ``toes`` tiles before any other play.

    They become arms: the first keeps the double's arm, and the rest are appended.

    >>> dk.rules.ChickenFoot().describe()
    'Each later double takes 3 tiles before any other play, and they become arms.'
    """

    job = _BRANCHING

    toes: int = attrs.field(default=3, validator=between(2, 5))

    def describe(self) -> str:
        return (
            f"Each later double takes {self.toes} tiles before any other play, "
            "and they become arms."
        )

    def after_play(self, table: Table, play: Play) -> None:
        if play.tile.is_double and play.arm is not None:
            origin = play.arm, len(table.layout.arms[play.arm].tiles) - 1
            for _ in range(self.toes - 1):
                table.add_arm(play.leaves, origin=origin)

    def duty(self, position: Position) -> Duty | None:
        toes = [
            arm
            for arm in position.layout.arms
            if (arm.origin is not None if arm.last is None else arm.last.tile.is_double)
        ]
        if not toes:
            return None
        reason = f"the foot on the {toes[0].end}-{toes[0].end} must be finished first"
        return Duty(reason, arms=tuple([arm.number for arm in toes]))
