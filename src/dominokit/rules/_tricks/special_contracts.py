"""The special contracts of Texas 42. Each adds a call to the auction or to naming trumps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import ClassVar, Literal

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, find, is_points, one_of
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_HIGHEST
from ..._values.messages import counted, message
from ..._values.moves import Call, Move, Play
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .._descriptions import also
from .auction import Auction, Trumps
from .base_rules import TrickRule
from .bid_hints import bid_hint, special_bid_hint
from .notes import MARK, Bidding, Contract, awaiting_trumps, open_bidding
from .suits import Ranking
from .trick_play import FollowSuit

Doubles = Literal["apart", "high", "low"]


@attrs.frozen
class _InPlaceOfTrumps(TrickRule):
    """A contract that the bidder may name, after a bid of ``least`` or more that it leads to."""

    _needs = (Trumps, FollowSuit)
    _call: ClassVar[Call]

    least: int = attrs.field(default=42, kw_only=True, validator=is_points)

    def on_hint(self, position: Position, move: Move) -> float | None:
        """A hand that suits the contract makes a bid that allows it look better."""
        bid = move.value if type(move) is Call and move.name == "bid" else None
        if not isinstance(bid, int) or bid < self.least:
            return None
        return special_bid_hint(position, self._call.value, max(1.0, bid / max(self.least, MARK)))

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return [self._call]

    def _offer(self, position: Position, reason: str) -> Duty | None:
        contract = awaiting_trumps(position)
        if contract is None or contract.bid < self.least or contract.leader != contract.seat:
            return None
        if len(set(map(len, position.hands))) > 1:  # A discard comes first.
            return None
        return Duty(reason, calls=[self._call], adds=True)


@attrs.frozen
class Nello(_InPlaceOfTrumps):
    """After a bid of ``least`` or more, the bidder may call ``trump nello``, to lose every trick.

    Its partner sits out, and there are no trumps.

    :param doubles: With ``"apart"``, the doubles are a suit of their own. With ``"high"`` or
        ``"low"``, each is the highest or the lowest tile of its own number.
    """

    job = "nello"
    _call = Call("trump", "nello")

    doubles: Doubles = attrs.field(default="apart", kw_only=True, validator=one_of(Doubles))

    def describe(self) -> str:
        if self.doubles != "apart":
            high = message("Each double is the highest tile of its own number.")
            low = message("Each double is the lowest tile of its own number.")
            nello = message(
                "After a bid of {bid} or more the bidder may play nello, and must lose every "
                "trick. Its partner sits out, and there are no trumps.",
                bid=self.least,
            )
            return also(nello, high if self.doubles == "high" else low)
        return message(
            "After a bid of {bid} or more the bidder may play nello, and must lose every trick. "
            "Its partner sits out, there are no trumps, and the doubles are a suit of their own.",
            bid=self.least,
        )

    def duty(self, position: Position) -> Duty | None:
        return self._offer(position, message("nello is allowed"))

    def after_call(self, table: Table, call: Call) -> None:
        if call == self._call and (contract := table.notes.get(Contract)):
            partners = tuple(seat for seat in table.side(contract.seat) if seat != contract.seat)
            apart = self.doubles == "apart"
            table.note(attrs.evolve(contract, doubles_apart=apart, low=True, sitting_out=partners))
            if self.doubles == "low":
                table.note(_doubles_low(table.setup.highest))
            else:
                table.forget(Ranking)  # Nello has its own suits, whatever the game's are.

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [Ranking] if self.doubles == "low" else []


@lru_cache(maxsize=8)
def _doubles_low(highest: int) -> Ranking:
    """The suits of the numbers, each with its double last. A lead asks for its higher half."""
    numbers = range(highest, -1, -1)
    return Ranking(
        " ".join(f"{suit}-{other}" for other in sorted(numbers, key=suit.__eq__))
        for suit in numbers
    )


@attrs.frozen
class Sevens(_InPlaceOfTrumps):
    """After a bid of ``least`` or more, the bidder may call ``trump sevens``.

    There are no suits. Each seat must play a tile whose pips are nearest to 7, and the nearest
    takes the trick, the earliest among equals.
    """

    job = "sevens"
    _call = Call("trump", "sevens")

    def describe(self) -> str:
        return message(
            "After a bid of {bid} or more the bidder may play sevens. Every seat must play its "
            "tile nearest to 7 pips, and the first that is nearest takes the trick.",
            bid=self.least,
        )

    def duty(self, position: Position) -> Duty | None:
        if not self._is_on(position):
            return self._offer(position, message("sevens is allowed"))
        hand = position.hands[position.turn]
        nearest = min(map(_off_seven, hand), default=0)
        tiles = [tile for tile in hand if _off_seven(tile) == nearest]
        return Duty(message("you must play a tile whose pips are nearest to 7"), tiles=tiles)

    def after_play(self, table: Table, play: Play) -> None:
        if len(table.trick) == table.players and self._is_on(table):
            winner = table.trick_seats[table.trick.index(min(table.trick, key=_off_seven))]
            table.take_trick(winner)
            table.give_turn(winner)

    def _is_on(self, position: Position) -> bool:
        contract = position.notes.get(Contract)
        return contract is not None and contract.trump == self._call.value


def _off_seven(tile: Tile) -> int:
    return abs(tile.pips - 7)


_PLUNGE, _NO_TRUMPS = Call("plunge"), Call("trump", "none")
_FOR_NO_TRUMPS = 30.0  # Added to that call's hint after a plunge. Only a strong suit outweighs it.


@attrs.frozen(kw_only=True)
class Plunge(TrickRule):
    """A seat that holds ``doubles`` doubles or more may call ``plunge`` in place of a bid.

    That bids ``marks`` marks, or one mark more than the best bid if that is higher. A mark is
    ``mark`` points. If the plunge wins the auction, the seat's partner names trumps and leads.
    """

    job = "the plunge"
    _needs = (Auction,)

    doubles: int = attrs.field(default=4, validator=between(1, MAX_HIGHEST + 1))
    marks: int = attrs.field(default=4, validator=between(1, 4))
    mark: int = attrs.field(default=MARK, validator=is_points)

    def describe(self) -> str:
        return counted(
            "A seat with {doubles} double or more may plunge: a bid of {bid}, or of one mark more "
            "than the best bid if that is higher. Its partner names trumps and leads.",
            "A seat with {doubles} doubles or more may plunge: a bid of {bid}, or of one mark more "
            "than the best bid if that is higher. Its partner names trumps and leads.",
            count=self.doubles,
            doubles=self.doubles,
            bid=self.marks * self.mark,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        auction = find(rules, Auction)
        if auction is not None and auction.step != self.mark:
            return f"it needs an Auction whose step is a mark, {self.mark}"
        return super().conflict(rules)

    def duty(self, position: Position) -> Duty | None:
        if open_bidding(position) is None:
            return None
        if sum(tile.is_double for tile in position.hands[position.turn]) < self.doubles:
            return None
        return Duty(message("you may plunge"), calls=[_PLUNGE], adds=True)

    def after_call(self, table: Table, call: Call) -> None:
        if call == _PLUNGE and (bidding := open_bidding(table)):
            side = table.side(table.turn)
            bid = self.mark * self._marks(bidding)
            bidding.place(table, bid, leader=side[side.index(table.turn) - 1])

    def on_hint(self, position: Position, move: Move) -> float | None:
        """A plunge's chance grows with the doubles, which are safest if there are no trumps."""
        if type(move) is not Call:
            return None
        if move == _PLUNGE and (bidding := open_bidding(position)):
            hand = position.hands[position.turn]
            chance = sum(tile.is_double for tile in hand) / len(hand) - 0.2
            return bid_hint(position, chance, self._marks(bidding))
        if move == _NO_TRUMPS and (contract := awaiting_trumps(position)):
            return _FOR_NO_TRUMPS * (contract.leader != contract.seat)
        return None

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return [_PLUNGE]

    def _marks(self, bidding: Bidding) -> int:
        return max(self.marks, bidding.best // self.mark + 1)
