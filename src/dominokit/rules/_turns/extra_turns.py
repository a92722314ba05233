"""Extra turns for a double or for a score."""

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.parameters import between
from ..._ruleset.rule import Rule
from ..._values.layout import count_of_ends
from ..._values.messages import message
from ..._values.moves import Play
from .._descriptions import Worded


@attrs.frozen
class PlayAgainAfterDouble(Worded):
    """After a double, the opening one too, the seat may play again or pass, and does not draw.

    >>> dk.rules.PlayAgainAfterDouble() in dk.variants.tiddly_wink().rules
    True
    """

    _line = message("After a double, the seat may play one more tile or pass, and does not draw.")
    job = "extra turns"

    def after_play(self, table: Table, play: Play) -> None:
        if play.tile.is_double:
            table.play_again(optional=True)


@attrs.frozen
class PlayAgainAfterScore(Rule):
    """A double gives a fresh turn, and so does a play that makes the ends a ``multiple`` above 0.

    A seat whose last tile earns a fresh turn is not out, and passes for the rest of the round.

    >>> dk.rules.PlayAgainAfterScore(5) in dk.variants.seven_toed_pete().rules
    True
    """

    job = "extra turns"

    multiple: int = attrs.field(validator=between(1, 100))

    def describe(self) -> str:
        return message(
            "After a double, or a play that scores a multiple of {multiple}, the seat has a fresh "
            "turn. If that was its last tile, it is not out, and passes from then on.",
            multiple=self.multiple,
        )

    def after_move(self, table: Table) -> None:
        if isinstance(play := table.move, Play):
            count = count_of_ends(table.layout.root, table.layout.arms)
            if play.tile.is_double or (count and not count % self.multiple):
                table.play_again()
            elif not table.hands[table.turn]:
                table.end_round("out")

    def goes_out(self, position: Position) -> bool:
        return False  # That depends on the play, so `after_move` has seen to it.
