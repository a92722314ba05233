"""A fast search on masks that gives ``Search`` the best tile to play in a stock trick game.

It finds the most points that the bidder's side can take: one for each trick, plus the counting
tiles. A side never scores less for taking more, so that gives a best move, and ``Search`` has the
rules score it. It bisects the points, asking each time whether the bidder's side reaches a goal.
In nello the only goal is one point, and it is the other side that wants it reached.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..._engine.internals import masks
from ..._engine.public import State, legal_moves
from ..._values.hand import pips_in, tiles_in
from ..._values.moves import Move, Play
from ..._values.tiles import BITS
from ...rules import Contract
from .._bots.trick_game import Option, TrickGame


class TrickSearch:
    """The search under one contract.

    A tile counts its pips if they are a multiple of ``multiple``. ``visit`` is called at each
    choice, so that the caller can limit the work.
    """

    def __init__(
        self, state: State, contract: Contract, multiple: int | None, visit: Callable[[], None]
    ) -> None:
        self._visit, self._is_low = visit, contract.low
        self._game = TrickGame(state, contract, multiple)
        # Whether each seat wants the bidder's side to reach a goal.
        self._wants = [bids != contract.low for bids in self._game.bids]
        # By the leader and the hands: the least and the most that the bidder's side will take.
        self._known: dict[tuple[int, ...], tuple[int, int]] = {}

    def best_move(self, state: State) -> Move:
        """A best play for the seat on turn, which may be in the middle of a trick."""
        moves, game = legal_moves(state), self._game
        if len(moves) == 1:
            return moves[0]
        hands, seat = list(masks(state)), state.turn
        laid = [BITS[tile._index] for tile in state.trick]
        order = game.orders[state.trick_seats[0] if laid else seat]
        for player, bit in zip(order, laid, strict=False):
            hands[player] |= bit
        left = hands[seat].bit_count() + pips_in(sum(hands) & game.counters)

        def reaches(goal: int, move: Move) -> bool:
            assert type(move) is Play
            options = game.options(hands, order[0], [*laid, BITS[move.tile._index]])
            return self._trick(hands, order, options, goal, left)

        # Bisect the points. The best move is the last to reach a goal, or to deny it in defence.
        ours, low, high, best = self._wants[seat], 0, 1 if self._is_low else left, moves[0]
        while low < high:
            goal = (low + high + 1) // 2
            found = next((move for move in (best, *moves) if reaches(goal, move) == ours), None)
            best = found or best
            low, high = (goal, high) if (found is not None) == ours else (low, goal - 1)
        return best

    def _reaches(self, hands: list[int], leader: int, goal: int, left: int) -> bool:
        """Whether the bidder's side can take ``goal`` of the ``left`` points, from a new trick."""
        if goal <= 0 or goal > left or not hands[leader]:
            return goal <= 0
        low, high = self._known.get(key := (leader, *hands), (0, left))
        if not low < goal <= high:
            return goal <= low
        game, ours, leads = self._game, self._wants[leader], []
        order = game.orders[leader]
        for tile in tiles_in(hands[leader]):
            options = game.options(hands, leader, [BITS[tile._index]])
            own, tops = options[0], [each[-1][0] for each in options]
            takes = game.bids[order[tops.index(max(tops))]] == ours
            # First the leads that the side can take, and that leave the others few choices.
            choices = sum(map(len, options))
            leads.append((not takes, choices + (-own[0][1] if takes else own[0][1]) / 4, options))
        leads.sort()
        reached = not ours
        for _, _, options in leads:
            if self._trick(hands, order, options, goal, left) == ours:
                reached = ours
                break
        self._known[key] = (goal, high) if reached else (low, goal - 1)
        return reached

    def _trick(
        self,
        hands: list[int],
        order: Sequence[int],
        options: list[list[Option]],
        goal: int,
        left: int,
    ) -> bool:
        """Like ``_reaches``, for a trick in which ``order[i]`` picks from ``options[i]``."""
        game, bids, wants, last = self._game, self._game.bids, self._wants, len(order) - 1

        # `place` is the index in `order` of the next to play. `top` and `winner` are the strength
        # and the seat of the best tile so far, and `pot` is the points in the trick.
        def go_on(place: int, top: int, winner: int, pot: int) -> bool:
            if place > last:
                return self._reaches(hands, winner, goal - pot * bids[winner], left - pot)
            seat, own = order[place], options[place]
            ours, hand = wants[seat], hands[seat]
            if len(own) > 1:
                self._visit()
                ally, rival = game.tops(order, options, place, top, winner)
                # Try counting tiles first if the side can take the trick, and last if not.
                own = sorted(own, key=lambda o: -1 - o[1] if max(o[0], ally) > rival else o[1])
            for power, points, bit in own:
                hands[seat] = hand ^ bit
                if power > top:
                    reached = go_on(place + 1, power, seat, pot + points)
                else:
                    reached = go_on(place + 1, top, winner, pot + points)
                hands[seat] = hand
                if reached == ours:
                    return ours
            return not ours

        return go_on(0, 0, order[0], 1)
