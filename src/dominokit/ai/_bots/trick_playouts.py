"""Fast playouts for ``Trials`` in the stock trick games, such as Texas 42 and Moon.

The auction goes through the rules. Once trumps are named, ``trick_game.py`` plays every trick on
masks, and the rules score the piles. That play does not depend on the bid, so one serves them all.
"""

from __future__ import annotations

from collections.abc import Sequence

from ..._engine.internals import after_tricks, copy_of, masks, supply
from ..._engine.public import State, Table, apply, legal_moves
from ..._values.hand import pips_in
from ..._values.moves import Call, Move, Pass
from ..._views.view import View
from ...rules import Contract, Count, PointsTaken
from .._game_traits import auction_reads_hands, is_for_points
from .line_game import Preference
from .match_chance import Race
from .playouts import Outcome, Playouts, favourite
from .trick_game import TrickGame


class TrickPlayouts(Playouts):
    """Playouts for a game that has a ``count_to_play_out``. Nello and sevens go by the rules."""

    def __init__(self, view: View, race: Race | None, count: Count) -> None:
        super().__init__(view, race)
        self._multiple = count.multiple
        self._shares_auction = not auction_reads_hands(view.variant)
        # The states of the auction on the first deal, by the calls that lead to each.
        self._auction: dict[tuple[Move, ...], State] = {}
        self._named: dict[object, Move] = {}
        self._games: dict[object, TrickGame] = {}
        self._outcomes: dict[object, Outcome] = {}
        # For the latest deal: its state, and each contract's play.
        self._dealt: State | None = None
        self._taken: dict[object, list[int]] = {}

    def outcome(self, state: State, move: Move, preferences: Sequence[Preference]) -> Outcome:
        if state is not self._dealt:
            self._dealt, self._taken = state, {}
        if self._shares_auction and type(move) in (Call, Pass):
            end = self._after_auction(state, move)
            if (known := self._played_out(end, masks(state))) is not None:
                return known
        return super().outcome(state, move, preferences)

    def _after_auction(self, state: State, move: Move) -> State:
        """Where the calls end if the seats have the hands of ``state``, but on the first deal."""
        calls: tuple[Move, ...] = (move,)
        now = self._auction.setdefault((), state)
        while True:
            now = self._auction.get(calls) or self._auction.setdefault(calls, apply(now, move))
            if now.result is not None or type(legal_moves(now)[0]) is not Call:
                return now
            move = self._call(now, masks(state))
            calls += (move,)

    def _considered(self, state: State) -> tuple[Move, ...]:
        moves = legal_moves(state)
        return (self._call(state, masks(state)),) if type(moves[0]) is Call else moves

    def _call(self, state: State, hands: Sequence[int]) -> Move:
        """What the seat on turn calls, if the seats have ``hands``. It bids as low as it can."""
        moves, best = legal_moves(state), state.notes.get(Contract)
        if type(moves[-1]) is Pass:
            lowest = {move.name: move for move in reversed(moves) if type(move) is Call}
            return self._best_hinted(state, hands, (*lowest.values(), moves[-1]))
        # A hand names the same trumps whatever it has bid.
        if (key := (state.turn, best and best.seat, hands[state.turn], moves)) not in self._named:
            self._named[key] = self._best_hinted(state, hands, moves)
        return self._named[key]

    def _best_hinted(self, state: State, hands: Sequence[int], moves: Sequence[Move]) -> Move:
        hints = self._hints and self._hints(supply(copy_of(state, Table()), hands), moves)
        return favourite(moves, hints) if hints else moves[-1]

    def _shortcut(self, state: State) -> Outcome | None:
        return self._played_out(state, masks(state))

    def _played_out(self, state: State, hands: tuple[int, ...]) -> Outcome | None:
        """The outcome of a state with those hands, if it has a contract for points to be played."""
        contract = state.notes.get(Contract)
        if contract is None or not is_for_points(contract):
            return None
        if (game := self._games.get(terms := (contract.seat, contract.trump))) is None:
            game = self._games[terms] = TrickGame(state, contract, self._multiple)
        start = hands, state.trick_seats[0] if state.trick else state.turn, state.trick
        if (taken := self._taken.get((terms, start))) is None:
            taken = self._taken[terms, start] = [0] * len(hands)
            for winner, bits in game.tricks(*start):
                taken[winner] += sum(bits)
        piles = [sum([taken[seat] for seat in side]) for side in state.sides]
        points = [pile.bit_count() // len(hands) + pips_in(pile & game.counters) for pile in piles]
        ending = contract.seat, contract.bid, state.notes.get(PointsTaken), *points
        if (outcome := self._outcomes.get(ending)) is None:
            outcome = self._outcomes[ending] = self._judged(after_tricks(state, taken))
        return outcome
