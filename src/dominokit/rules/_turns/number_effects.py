"""Effects of the number that a play leaves. They hold for the opening tile too."""

from collections.abc import Sequence

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import between, is_number, is_number_or_none, lacks_number
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_TILES
from ..._values.messages import counted, message
from ..._values.moves import Play
from ..._values.tiles import Tile


@attrs.frozen
class _Effect(Rule):
    on: int = attrs.field(validator=is_number)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return lacks_number(rules, self.on)


@attrs.frozen
class OthersDraw(_Effect):
    """After a play that leaves the number ``on``, every other seat draws ``count`` tiles.

    They draw in playing order.
    """

    count: int = attrs.field(default=1, kw_only=True, validator=between(1, MAX_TILES))

    def describe(self) -> str:
        return counted(
            "After a play that leaves {number}, every other seat draws {count} tile.",
            "After a play that leaves {number}, every other seat draws {count} tiles.",
            count=self.count,
            number=self.on,
        )

    def after_play(self, table: Table, play: Play) -> None:
        if play.leaves == self.on:
            hands, turn, direction = table.hands, table.turn, table.direction
            for step in range(1, len(hands)):
                seat = (turn + step * direction) % len(hands)
                if hands[seat]:  # A seat that is out while its partner plays on stays out.
                    table.draw(seat, self.count)


@attrs.frozen
class PlayAgain(_Effect):
    """After a play that leaves the number ``on``, the seat may play again or pass."""

    def describe(self) -> str:
        return message(
            "After a play that leaves {number}, the seat may play again or pass, "
            "and does not draw.",
            number=self.on,
        )

    def after_play(self, table: Table, play: Play) -> None:
        if play.leaves == self.on:
            table.play_again(optional=True)


@attrs.frozen
class Reverse(_Effect):
    """A play that leaves the number ``on`` reverses the direction of play.

    >>> game = dk.variants.block().with_rules(dk.rules.Reverse(on=3))
    >>> state = dk.new_game(game, 3, hands=["6-3 1-1", "3-2", "3-1"], leader=0, played=["6-6"])
    >>> dk.apply(state, dk.parse_move(state, "6-3@0")).turn
    2
    """

    def describe(self) -> str:
        return message(
            "A play that leaves {number} reverses the direction of play.", number=self.on
        )

    def after_play(self, table: Table, play: Play) -> None:
        if play.leaves == self.on:
            table.reverse()


@attrs.frozen
class Skip(_Effect):
    """After a play that leaves the number ``on``, the next seat loses its turn."""

    def describe(self) -> str:
        return message(
            "After a play that leaves {number}, the next seat loses its turn.", number=self.on
        )

    def after_play(self, table: Table, play: Play) -> None:
        if play.leaves == self.on:
            table.skip()


@attrs.frozen
class SkipAfterDouble(Rule):
    """After a double that is not the opening tile, the next seat loses its turn.

    With ``unless=6``, say, the 6-6 has no such effect.
    """

    job = "skipping after doubles"

    unless: int | None = attrs.field(default=None, kw_only=True, validator=is_number_or_none)

    def describe(self) -> str:
        if self.unless is None:
            return message(
                "After a double, the next seat loses its turn, except after the opening tile."
            )
        return message(
            "After a double, the next seat loses its turn, "
            "except after the opening tile or the {tile}.",
            tile=Tile(self.unless, self.unless),
        )

    def after_play(self, table: Table, play: Play) -> None:
        if play.tile.is_double and play.arm is not None and play.leaves != self.unless:
            table.skip()
