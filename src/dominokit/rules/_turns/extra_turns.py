"""Extra turns for a double or for a score."""

from collections.abc import Sequence

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, find
from ..._ruleset.rule import Rule
from ..._values.hand import DOUBLES, hand_of
from ..._values.messages import message
from ..._values.moves import Play
from .._descriptions import Worded
from .number_effects import PlayAgain

_ONLY_DOUBLES = Duty(
    message("only a double may follow a double"), tiles=hand_of(DOUBLES), adds=True
)


@attrs.frozen
class PlayAgainAfterDouble(Worded):
    """After any double, even the opening tile, the seat may play again or pass. It cannot draw."""

    _line = message("After a double, the seat may play one more tile or pass, and does not draw.")
    job = "extra turns"

    def after_play(self, table: Table, play: Play) -> None:
        if play.tile.is_double:
            table.play_again(optional=True)


@attrs.frozen
class PlaySecondDouble(Worded):
    """After a double, a seat that holds another double which fits may play it too, or pass.

    >>> game = dk.variants.block().with_rules(dk.rules.PlaySecondDouble())
    >>> state = dk.new_game(game, 2, hands=["2-1 6-0", "2-2 1-1 6-1"], leader=0)
    >>> for text in ("2-1", "2-2"):
    ...     state = dk.apply(state, dk.parse_move(state, text))
    >>> [str(move) for move in dk.legal_moves(state)]
    ['1-1@1', 'pass']
    """

    _line = message("After a double, a seat that holds another which fits may play it, or pass.")
    job = "extra turns"
    _reads_hands = True  # Whether the turn goes on depends on a hidden hand; the sampler must know.

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return "it would limit the extra turns of PlayAgain" if find(rules, PlayAgain) else None

    def after_move(self, table: Table) -> None:
        if isinstance(table.move, Play) and table.move.tile.is_double:
            hand = table.hands[table.turn]
            if any(tile.is_double and table.fitting(tile) for tile in hand):
                table.play_again(optional=True)

    def duty(self, position: Position) -> Duty | None:
        return _ONLY_DOUBLES if position.optional else None


@attrs.frozen
class PlayAgainAfterScore(Rule):
    """A seat takes another turn after a double, or after a play that makes a scoring count.

    A count of the ends is *scoring* if it is a multiple of ``multiple``, and not 0. The extra turn
    is a whole one, so a stuck seat draws. A seat cannot go out with such a play: it is left with no
    tiles, and passes for the rest of the round.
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
            count = table.end_count
            if play.tile.is_double or (count and not count % self.multiple):
                table.play_again()
            elif not table.hands[table.turn]:
                table.end_round("out")

    def goes_out(self, position: Position) -> bool:
        return False  # That depends on the play, so `after_move` has seen to it.
