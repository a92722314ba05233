"""The spell of the Double-15 game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs

from ..._engine.internals import root_in
from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import is_number, lacks_number, latest_edition
from ..._ruleset.rule import Rule
from ..._values.events import Event
from ..._values.messages import about_arm, message
from ..._values.moves import Play
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .._layout.arms import bare_arms
from .draw import needs_a_draw


@attrs.frozen
class ActiveSpell(Note):
    """The spell that is in force.

    >>> print(dk.rules.ActiveSpell(arm=4, caster=1))
    seat 1's spell is on arm 4
    """

    arm: int
    caster: int

    def __str__(self) -> str:
        return message("{seat}'s spell is on {arm}", seat=self.caster, arm=self.arm)


@attrs.frozen
class SpellCast(Event):
    """A seat put a spell on an arm.

    >>> print(dk.rules.SpellCast(seat=1, arm=4))
    seat 1 casts a spell on arm 4
    """

    seat: int
    arm: int

    def __str__(self) -> str:
        return message("{seat} casts a spell on {arm}", seat=self.seat, arm=self.arm)


@attrs.frozen
class SpellBroken(Event):
    """A seat played on the arm that was under a spell.

    >>> print(dk.rules.SpellBroken(seat=2, arm=4))
    seat 2 breaks the spell on arm 4
    """

    seat: int
    arm: int

    def __str__(self) -> str:
        return message("{seat} breaks the spell on {arm}", seat=self.seat, arm=self.arm)


@attrs.frozen
class Spell(Rule):
    """A play that leaves the number ``on`` casts a *spell*: the next tile must go on that arm.

    That tile breaks the spell. Until then the seat that cast it does not draw, and may pass
    although it can play, as long as there are tiles to draw. If the double of ``on`` opens the
    round, each of its arms must get a tile before any other play.
    """

    job = "the spell"

    on: int = attrs.field(validator=is_number)
    edition: int = latest_edition(2)

    def describe(self) -> str:
        return message(
            "A play that leaves {number} casts a spell: only that arm may be played on, and "
            "any tile there breaks the spell. The caster does not draw, and may pass while the "
            "boneyard lasts. If the {tile} opens, all its arms are started first.",
            number=self.on,
            tile=Tile(self.on, self.on),
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        # Without a draw, a caster could pass for ever.
        return lacks_number(rules, self.on) or needs_a_draw(rules)

    def duty(self, position: Position) -> Duty | None:
        if (spell := position.notes.get(ActiveSpell)) is not None:
            is_caster = spell.caster == position.turn
            optional = is_caster and position.drawable > 0
            return _break(is_caster, optional, **about_arm(position.layout, spell.arm))
        root = root_in(position)
        if root is None or not root.low == self.on == root.high:
            return None
        if not (bare := bare_arms(position, self.edition)):
            return None
        return Duty(message("every arm of the {tile} must be started first", tile=root), arms=bare)

    def after_play(self, table: Table, play: Play) -> None:
        spell = table.notes.get(ActiveSpell)
        if spell is not None and spell.arm == play.arm:
            table.announce(SpellBroken(table.turn, spell.arm))
            table.forget(ActiveSpell)
        if play.leaves == self.on and play.arm is not None:
            table.announce(SpellCast(table.turn, play.arm))
            table.note(ActiveSpell(play.arm, table.turn))

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [ActiveSpell]


@lru_cache(maxsize=256)
def _break(is_caster: bool, optional: bool, arm: int, **whose: int) -> Duty:
    reason = message("the spell on {arm} must be broken first", arm=arm, **whose)
    return Duty(reason, arms=(arm,), draw=0 if is_caster else None, optional=optional)
