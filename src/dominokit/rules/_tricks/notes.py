"""What the rules of a trick game tell each other: the bids, the contract and the points taken."""

from __future__ import annotations

import attrs

from ..._engine.public import Position, Table
from ..._values.errors import RuleError
from ..._values.frozen import aside
from ..._values.messages import message
from ..._values.notes import Note
from ..._values.suit_names import are_trumps

MARK = 42  # The points in a mark, unless a rule is given another number.


@attrs.frozen
class Contract(Note):
    """The best bid so far, and later the terms on which the tricks are played.

    >>> print(dk.rules.Contract(seat=2, bid=31, leader=2, trump=5))
    seat 2 bid 31, and fives are trumps
    """

    seat: int
    """The bidder."""
    bid: int
    """The points that its side must take. A bid of all of them, or more, needs every trick.

    It is 0 in a game with no auction, where this note only says what is trumps.
    """
    leader: int
    """The seat that names trumps and leads to the first trick."""
    trump: int | str | None = None
    """A number, ``"doubles"``, or any other word for no trumps. ``None`` until it is named."""
    doubles_apart: bool = False
    """Whether the doubles are a suit of their own although they are not trumps."""
    low: bool = False
    """Whether the bidder's side must lose every trick instead."""
    sitting_out: tuple[int, ...] = ()
    """The seats that play no tile."""

    def __str__(self) -> str:
        seat, bid, trump = self.seat, self.bid, self.trump
        if isinstance(trump, int) or trump == "doubles":
            trumps = are_trumps(trump)
            with_bid = message("{seat} bid {bid}, and {trumps}", seat=seat, bid=bid, trumps=trumps)
            return with_bid if bid else trumps
        if not bid:
            return ""
        if trump is None:
            return message("{seat} bid {bid}", seat=seat, bid=bid)
        if trump == "none":
            return message("{seat} bid {bid}, with no trumps", seat=seat, bid=bid)
        if trump == "nello":
            return message("{seat} bid {bid}, playing nello", seat=seat, bid=bid)
        if trump == "sevens":
            return message("{seat} bid {bid}, playing sevens", seat=seat, bid=bid)
        return message("{seat} bid {bid}, playing {contract}", seat=seat, bid=bid, contract=trump)


@attrs.frozen
class Bidding(Note):
    """The auction, as far as it has gone.

    >>> bidding = dk.new_game(dk.variants.texas_42(), 4).notes.get(dk.rules.Bidding)
    >>> bidding.bids, bidding.best, bidding.is_open
    ((None, None, None, None), 0, True)
    """

    bids: tuple[int | None, ...]
    """Each seat's bid: 0 for a pass, and ``None`` if it has not had its turn."""
    is_open: bool = True
    """Whether the seat on turn is to bid."""
    closes_at: int | None = None
    """The bid that ends the auction at once, if there is one."""
    order: tuple[int, ...] = aside(())
    """The seats that have bid or passed, in the order in which they did."""

    @property
    def best(self) -> int:
        """The best bid so far, or 0."""
        return max(bid or 0 for bid in self.bids)

    def place(self, table: Table, bid: int, *, leader: int | None = None) -> None:
        """Make a bid for the seat on turn, or pass with 0, and end its turn.

        A special contract calls this from its ``after_call``. If the bid stands, ``leader``
        names trumps and leads; by default the bidder does.

        :raises RuleError: if the auction is over, or the bid is not above the best.
        """
        if not self.is_open or (bid and bid <= self.best):
            raise RuleError(f"a bid needs an open auction, and must be above {self.best}")
        seat = table.turn
        if bid:
            table.note(Contract(seat, bid, seat if leader is None else leader))
        bids = (*self.bids[:seat], bid, *self.bids[seat + 1 :])
        is_open = None in bids and (self.closes_at is None or bid < self.closes_at)
        table.note(Bidding(bids, is_open, self.closes_at, order=(*self.order, seat)))
        if is_open:
            table.end_turn()
        elif (contract := table.notes.get(Contract)) is not None:
            table.give_turn(contract.leader)
        else:
            table.end_round("passed", winners=())

    def __str__(self) -> str:
        if not self.is_open:
            return ""  # The contract says all that still matters.
        # Seats that `order` lacks come first: a view that release 1.1.0 saved has none.
        turns = {seat: turn for turn, seat in enumerate(self.order)}
        in_order = sorted(enumerate(self.bids), key=lambda each: turns.get(each[0], -1))
        said = tuple(
            message("{seat} bid {bid}", seat=seat, bid=bid)
            if bid
            else message("{seat} passed", seat=seat)
            for seat, bid in in_order
            if bid is not None
        )
        return message("so far, {bids}", bids=said) if said else ""


@attrs.frozen
class PointsTaken(Note):
    """The points in the tricks that each seat's side has taken this round."""

    points: tuple[int, ...]


def awaiting_trumps(position: Position) -> Contract | None:
    """The contract, if the auction is over and trumps are still to be named."""
    contract = position.notes.get(Contract)
    if contract is None or contract.trump is not None:
        return None
    bidding = position.notes.get(Bidding)
    return None if bidding is not None and bidding.is_open else contract


def open_bidding(position: Position) -> Bidding | None:
    bidding = position.notes.get(Bidding)
    return bidding if bidding is not None and bidding.is_open else None


def taken_by_sides(position: Position, taken: PointsTaken) -> str:
    """Each side's points, as part of a status line."""
    sides = ""
    for side in position.sides:
        one = message("{seats}: {points}", seats=side, points=taken.points[side[0]])
        sides = message("{first}; {second}", first=sides, second=one) if sides else one
    return sides
