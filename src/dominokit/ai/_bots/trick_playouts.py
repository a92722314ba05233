"""Fast playouts for ``Trials`` in the stock trick games, such as Texas 42 and Moon.

The auction goes through the rules. Once trumps are named, ``trick_game.py`` plays every trick on
masks, and the rules score the piles. That play does not depend on the bid, so one serves them all.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..._engine.internals import after_tricks, masks
from ..._engine.public import State
from ..._values.hand import pips_in
from ..._values.moves import Call, Move, Pass
from ..._views.view import View
from ...rules import Contract, Count, PointsTaken
from .._game_traits import is_for_points
from .line_game import Preference
from .match_chance import Race
from .playouts import Outcome, Playouts
from .train_plans import Planner
from .trick_game import TrickGame


class TrickPlayouts(Playouts):
    """Playouts for a game that has a ``count_to_play_out``. Nello and sevens go by the rules."""

    def __init__(self, view: View, race: Race | None, count: Count) -> None:
        super().__init__(view, race)
        self._multiple = count.multiple
        self._calls: dict[object, Move] = {}
        self._games: dict[object, TrickGame] = {}
        self._taken: dict[object, list[int]] = {}
        self._outcomes: dict[object, Outcome] = {}

    def _choice(
        self,
        state: State,
        moves: tuple[Move, ...],
        preferences: Sequence[Preference],
        planners: list[Planner] | None,
    ) -> Move:
        """As usual, but a seat makes the lowest bid or none, and each call is thought out once."""
        if type(moves[0]) is not Call:
            return super()._choice(state, moves, preferences, planners)
        if type(moves[-1]) is Pass:
            moves = moves[0], moves[-1]
        key = state.turn, masks(state)[state.turn], state.notes.get(Contract), moves[0]
        if (call := self._calls.get(key)) is None:
            call = self._calls[key] = super()._choice(state, moves, preferences, planners)
        return call

    def _shortcut(self, state: State) -> Outcome | None:
        contract = state.notes.get(Contract)
        if contract is None or not is_for_points(contract):
            return None
        if (game := self._games.get(terms := (contract.seat, contract.trump))) is None:
            game = self._games[terms] = TrickGame(state, contract, self._multiple)
        leader = state.trick_seats[0] if state.trick else state.turn
        start = masks(state), leader, state.trick
        if (taken := self._taken.get((terms, start))) is None:
            taken = self._taken[terms, start] = game.play_out(*start)
        ending = (
            contract,
            state.notes.get(PointsTaken),
            *[(pile.bit_count(), pips_in(pile & game.counters)) for pile in taken],
        )
        if (outcome := self._outcomes.get(ending)) is None:
            end = after_tricks(state, taken)
            outcome = self._outcomes[ending] = self._judged(end)
        return outcome
