"""The play of a stock trick game on masks alone, for ``TrickPlayouts`` and the solver.

A seat in a playout looks at every hand to tell who can take the trick, and at nothing beyond that
trick. A *counter* is a tile that adds its pips to the trick.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._engine.public import Position
from ..._values.tiles import BITS, Tile
from ...rules import Contract
from ...rules._tricks.suits import strength, suit_led, trumps_in

# A tile as it could go to a trick: its strength there, its points, and its bit.
Option = tuple[int, int, int]

# Worths in points: of taking a trick, beside the counters in it; of keeping a trump or a double for
# later; and of leading a trump while the other side has some, for the bidder's side.
_TRICK, _KEEP, _DRAW_TRUMPS = 4.0, 2.0, 5.0


class TrickGame:
    """The suits, ranks and points under one contract. Counters have a ``multiple`` of pips.

    ``bids[seat]`` says whether a seat is on the bidder's side, and ``orders[seat]`` lists the seats
    that play to a trick which it leads. ``points`` and ``suits`` are by a tile's bit.
    """

    def __init__(self, position: Position, contract: Contract, multiple: int | None) -> None:
        seats, trumps = range(position.players), trumps_in(contract)
        self.bids = [seat in position.side(contract.seat) for seat in seats]
        orders = [[(seat + n * position.direction) % len(seats) for n in seats] for seat in seats]
        self.orders = [[s for s in order if s not in contract.sitting_out] for order in orders]
        tiles = {BITS[tile._index]: tile for tile in position.setup.tiles}
        self.points = {
            b: t.pips if multiple and not t.pips % multiple else 0 for b, t in tiles.items()
        }
        self.counters = sum(bit for bit in tiles if self.points[bit])
        self.suits = {bit: suit_led(tile, contract) for bit, tile in tiles.items()}
        self._ranked = {
            suit: sorted((strength(t, suit, trumps), self.points[b], b) for b, t in tiles.items())
            for suit in set(self.suits.values())
        }
        self._to_keep = {
            bit: _KEEP * bool(bit & trumps) + _KEEP * tile.is_double + tile.pips / 20
            for bit, tile in tiles.items()
        }
        self._trumps = trumps
        self._options: dict[tuple[int, int], list[Option]] = {}

    def may_play(self, hand: int, suit: int) -> list[Option]:
        """The tiles of a hand that may go to a trick in that suit, weakest first."""
        playable = hand & suit or hand
        if (found := self._options.get((playable, suit))) is None:
            found = [option for option in self._ranked[suit] if option[2] & playable]
            self._options[playable, suit] = found
        return found

    def options(self, hands: Sequence[int], leader: int, laid: Sequence[int]) -> list[list[Option]]:
        """What each seat may play to a trick, in order, if it starts with the bits ``laid``."""
        suit = self.suits[laid[0]]
        holdings = [*laid, *[hands[seat] for seat in self.orders[leader][len(laid) :]]]
        return [self.may_play(holding, suit) for holding in holdings]

    def tops(
        self, order: Sequence[int], options: list[list[Option]], place: int, top: int, winner: int
    ) -> tuple[int, int]:
        """The most strength that the partners of ``order[place]`` can reach, and its rivals.

        ``top`` is the strength of the best tile so far, which ``winner`` played.
        """
        bids, ours = self.bids, self.bids[order[place]]
        ally, rival = (top, 0) if bids[winner] == ours else (0, top)
        for later in range(place + 1, len(order)):
            power = options[later][-1][0]
            if bids[order[later]] == ours:
                ally = max(ally, power)
            else:
                rival = max(rival, power)
        return ally, rival

    def tricks(
        self, dealt: Sequence[int], leader: int, trick: Sequence[Tile]
    ) -> Iterator[tuple[int, list[int]]]:
        """Finish ``trick`` and play all the rest. Yields each one's winner, and its tiles' bits."""
        hands, to_keep = list(dealt), self._to_keep
        laid = [BITS[tile._index] for tile in trick]
        while laid or hands[leader]:
            order = self.orders[leader]
            options = self.options(hands, leader, laid) if laid else self._best_lead(hands, leader)
            top, pot, laid = 0, _TRICK, []
            for place, own in enumerate(options):
                chosen = own[0]
                if len(own) > 1:
                    ally, rival = self.tops(order, options, place, top, leader)
                    best = -1e9
                    for option in own:
                        power, points, bit = option
                        takes = ally > rival or power > rival
                        worth = (pot + points if takes else -points) - to_keep[bit]
                        if worth > best:
                            best, chosen = worth, option
                power, points, bit = chosen
                hands[order[place]] &= ~bit
                pot += points
                laid.append(bit)
                if power > top:
                    top, leader = power, order[place]
            yield leader, laid
            laid = []

    def _best_lead(self, hands: list[int], leader: int) -> list[list[Option]]:
        """The ``options`` of the trick that the seat chooses to lead."""
        order, ours, trumps = self.orders[leader], self.bids[leader], self._trumps
        are_out = any(hands[seat] & trumps for seat in order if self.bids[seat] != ours)
        for_trump = (_DRAW_TRUMPS if ours else 0.0) if are_out else -_DRAW_TRUMPS
        best, left, chosen = -1e9, hands[leader], []
        while left:
            bit = left & -left
            left ^= bit
            bonus, points = for_trump if bit & trumps else 0.0, self.points[bit]
            if (worth := bonus + _TRICK + points) <= best:  # Even if the side takes the trick.
                continue
            options = self.options(hands, leader, [bit])
            ally, rival = self.tops(order, options, 0, options[0][0][0], leader)
            if ally < rival:
                worth = bonus - points - self._to_keep[bit]
            if worth > best:
                best, chosen = worth, options
        return chosen
