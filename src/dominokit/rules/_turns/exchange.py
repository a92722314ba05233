"""Tiles that change hands before a round's first play."""

from collections.abc import Iterable, Sequence

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.parameters import find
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.messages import message
from ..._values.moves import Call, Move
from ..._values.setup import Setup
from .._descriptions import Worded
from .._scoring.round_winners import from_leader
from .named_opening import NamedOpening
from .opening import OpenWithEngine


@attrs.frozen
class PartnersExchange(Worded):
    """Before the opening, every seat chooses a tile at the same instant, to ``give`` its partner.

    In a side of three or more, the tile goes to the next partner clockwise.

    >>> game = dk.variants.block(partners=True).with_rules(dk.rules.PartnersExchange())
    >>> state = dk.new_game(game, 4, hands=["6-6", "5-5", "4-4", "3-3"], leader=0)
    >>> for text in ("give 6-6", "give 5-5", "give 4-4", "give 3-3"):
    ...     state = dk.apply(state, dk.parse_move(state, text))
    >>> [str(hand) for hand in state.hands]
    ['4-4', '3-3', '6-6', '5-5']
    """

    _line = message(
        "Before the opening, every seat chooses a tile at the same instant, and gives it to its "
        "partner."
    )
    job = "the exchange"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        engine = find(rules, OpenWithEngine)
        if find(rules, NamedOpening) or (engine and engine.dealt):
            return "the deal names the seat that opens, and that seat could give its tile away"
        return None

    def start_round(self, table: Table) -> None:
        if min(map(len, table.sides)) < 2:
            raise SetupError("PartnersExchange needs a partner for every seat", option="partners")
        seats = from_leader(table, range(table.players))
        choices = {seat: [Call("give", tile) for tile in table.hands[seat]] for seat in seats}
        table.ask(seats, choices, sealed=True, required=True)

    def after_call(self, table: Table, call: Call) -> None:
        if call.name == "give" and table.last_player is None:
            side = table.side(table.turn)
            table.give(call.tile, side[(side.index(table.turn) + 1) % len(side)])

    def on_hint(self, position: Position, move: Move) -> float | None:
        """Give the tile that shares its numbers with the fewest others."""
        if not isinstance(move, Call) or move.name != "give":
            return None
        tile, hand = move.tile, position.hands[position.turn]
        return -sum(tile.high in other or tile.low in other for other in hand)

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return [Call("give", tile) for tile in setup.tiles]
