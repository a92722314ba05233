"""A fast search on masks that gives ``Search`` the best tile to play in a stock trick game.

It finds the most points that the bidder's side can take: one for each trick, plus the counting
tiles. A side never scores less for taking more, so that gives a best move, and ``Search`` has the
rules score it. It bisects the points, asking each time whether the bidder's side reaches a goal.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..._engine.internals import masks
from ..._engine.public import State, legal_moves
from ..._values.hand import mask_of, tiles_in
from ..._values.moves import Move, Play
from ..._values.tiles import BITS
from ...rules import Contract
from ...rules._tricks.suits import strength, suit_led, trumps_in

# A tile as it could go to a trick: its strength there, its points, and its bit.
Option = tuple[int, int, int]


class TrickSearch:
    """The search under one contract.

    A tile counts its pips if they are a multiple of ``multiple``. ``visit`` is called at each
    choice, so that the caller can limit the work.
    """

    def __init__(
        self, state: State, contract: Contract, multiple: int | None, visit: Callable[[], None]
    ) -> None:
        self._visit, self._trumps = visit, trumps_in(contract)
        seats = range(state.players)
        self._bids = [seat in state.side(contract.seat) for seat in seats]
        self._orders = [[(a + n * state.direction) % len(seats) for n in seats] for a in seats]
        tiles = state.setup.tiles
        self._points = {
            t._index: t.pips if multiple and not t.pips % multiple else 0 for t in tiles
        }
        self._suits = {tile._index: suit_led(tile, contract) for tile in tiles}
        self._options: dict[tuple[int, int], list[Option]] = {}
        # By the leader and the hands: the least and the most that the bidder's side will take.
        self._known: dict[tuple[int, ...], tuple[int, int]] = {}

    def best_move(self, state: State) -> Move:
        """A best play for the seat on turn, which may be in the middle of a trick."""
        moves = legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        hands, trick, seat = list(masks(state)), state.trick, state.turn
        order = self._orders[state.trick_seats[0] if trick else seat]
        for player, tile in zip(order, trick, strict=False):
            hands[player] |= BITS[tile._index]
        left = hands[seat].bit_count() + sum(self._points[t._index] for t in tiles_in(sum(hands)))

        def reaches(goal: int, move: Move) -> bool:
            assert type(move) is Play
            laid = (*trick, move.tile)
            suit = self._suits[laid[0]._index]
            holdings = [
                *(mask_of([tile]) for tile in laid),
                *(hands[p] for p in order[len(laid) :]),
            ]
            return self._trick(
                hands, order, [self._may_play(h, suit) for h in holdings], goal, left
            )

        # Bisect the points. The best move is the last to reach a goal, or to deny it in defence.
        ours, low, high, best = self._bids[seat], 0, left, moves[0]
        while low < high:
            goal = (low + high + 1) // 2
            found = next((move for move in (best, *moves) if reaches(goal, move) == ours), None)
            best = found or best
            low, high = (goal, high) if (found is not None) == ours else (low, goal - 1)
        return best

    def _reaches(self, hands: list[int], leader: int, goal: int, left: int) -> bool:
        """Whether the bidder's side can take ``goal`` of the ``left`` points, from a new trick."""
        if goal <= 0 or goal > left:
            return goal <= 0
        low, high = self._known.get(key := (leader, *hands), (0, left))
        if not low < goal <= high:
            return goal <= low
        order, ours, leads = self._orders[leader], self._bids[leader], []
        for tile in tiles_in(hands[leader]):
            suit = self._suits[tile._index]
            options = [self._may_play(hands[seat], suit) for seat in order]
            own = options[0] = self._may_play(BITS[tile._index], suit)
            tops = [each[-1][0] for each in options]
            takes = self._bids[order[tops.index(max(tops))]] == ours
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
        bids, last = self._bids, len(order) - 1

        # `place` is the index in `order` of the next to play. `top` and `winner` are the strength
        # and the seat of the best tile so far, and `pot` is the points in the trick.
        def go_on(place: int, top: int, winner: int, pot: int) -> bool:
            if place > last:
                return self._reaches(hands, winner, goal - pot * bids[winner], left - pot)
            seat, own = order[place], options[place]
            ours, hand = bids[seat], hands[seat]
            if len(own) > 1:
                self._visit()
                ally, rival = (top, 0) if bids[winner] == ours else (0, top)
                for later in range(place + 1, last + 1):
                    if bids[order[later]] == ours:
                        ally = max(ally, options[later][-1][0])
                    else:
                        rival = max(rival, options[later][-1][0])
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

    def _may_play(self, hand: int, suit: int) -> list[Option]:
        """The tiles of a hand that may go to a trick in that suit, weakest first."""
        playable = hand & suit or hand
        if (found := self._options.get((playable, suit))) is None:
            found = self._options[playable, suit] = sorted(
                (strength(tile, suit, self._trumps), self._points[tile._index], BITS[tile._index])
                for tile in tiles_in(playable)
            )
        return found
