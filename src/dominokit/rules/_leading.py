"""Who leads the next round."""

import attrs

from .._composing.rule import Rule
from .._engine.position import Position
from .._values.result import Result


def _one_seat_on(position: Position, seat: int) -> int:
    return (seat + position.setup.direction) % position.players


@attrs.frozen
class LeadRotates(Rule):
    """The lead moves one seat on each round.

    >>> dk.rules.LeadRotates() in dk.variants.mexican_train().rules
    True
    """

    def next_leader(self, position: Position, result: Result) -> int:
        return _one_seat_on(position, position.leader)


@attrs.frozen
class WinnerLeads(Rule):
    """The seat that went out leads the next round. After a block, the lead moves one seat on.

    >>> dk.rules.WinnerLeads() in dk.variants.block().rules
    True
    """

    def next_leader(self, position: Position, result: Result) -> int:
        return position.turn if result.reason == "out" else _one_seat_on(position, position.leader)


@attrs.frozen
class LastPlayerLeads(Rule):
    """The seat that played last leads the next round if its side won, and the seat after it if
    its side lost. After a tie, the same seat leads again.

    >>> dk.rules.LastPlayerLeads() in dk.variants.puerto_rican().rules
    True
    """

    def next_leader(self, position: Position, result: Result) -> int:
        last = position.last_player
        if last is None or not result.winners:
            return position.leader
        return last if last in result.winners else _one_seat_on(position, last)
