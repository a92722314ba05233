"""Drawing from the boneyard. A rule set with none of these rules has no draw."""

from collections.abc import Sequence

import attrs

from ..._engine.public import Position
from ..._ruleset.parameters import between, does
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_TILES
from ..._values.messages import counted, message
from ..._values.setup import Setup
from .._descriptions import Worded


@attrs.frozen
class DrawWhenStuck(Rule):
    """A stuck seat draws ``count`` tiles at once, then plays if it can and passes if not."""

    count: int = attrs.field(default=1, validator=between(1, MAX_TILES))

    def describe(self) -> str:
        return counted(
            "A seat that cannot play draws {count} tile, then plays if it can and passes if not.",
            "A seat that cannot play draws {count} tiles, then plays if it can and passes if not.",
            count=self.count,
        )

    def draw_count(self, position: Position) -> int:
        return 0 if position.drawn else self.count


@attrs.frozen
class DrawUntilAble(Worded):
    """A seat that cannot play draws one tile at a time, until it can or there is none to draw."""

    _line = message(
        "A seat that cannot play draws one tile at a time, until it can or there is none to draw."
    )

    def draw_count(self, position: Position) -> int:
        return 1


def needs_a_draw(rules: Sequence[Rule]) -> str | None:
    """The conflict of a rule that makes sense only where seats draw."""
    if any(does(rule, "draw_count") for rule in rules):
        return None
    return "it needs a rule for the draw, such as DrawWhenStuck()"


@attrs.frozen
class DrawFreely(Worded):
    """After the opening, a seat may draw although it is able to play.

    >>> game = dk.variants.draw().with_rules(dk.rules.DrawFreely())
    >>> state = dk.new_game(game, 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> [str(move) for move in dk.legal_moves(state)]
    ['6-2@0', 'draw']
    """

    _line = message("Once the round is open, a seat may take its draw although it is able to play.")
    job = "drawing freely"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return needs_a_draw(rules)

    def may_draw(self, position: Position) -> bool:
        return position.layout.root is not None


@attrs.frozen
class Reserve(Rule):
    """The last ``count`` tiles of the boneyard are never drawn, by a seat or by an effect."""

    job = "the reserve"

    count: int = attrs.field(validator=between(1, MAX_TILES))

    def describe(self) -> str:
        return counted(
            "The last tile of the boneyard is never drawn.",
            "The last {count} tiles are never drawn.",
            count=self.count,
        )

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, reserve=self.count)
