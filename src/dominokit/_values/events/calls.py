"""The events of calls, and of the verbs that hand the turn on or start a round again."""

import attrs

from ..messages import message
from ..moves import Call
from .plays import Event


@attrs.frozen
class Called(Event):
    """A seat made a call. Other seats' views leave out any tile in it, and set ``hidden``.

    >>> print(dk.events.Called(seat=1, call=dk.Call("bid", 31)))
    seat 1 calls bid 31
    """

    seat: int
    call: Call
    hidden: bool = attrs.field(default=False, kw_only=True)

    def __str__(self) -> str:
        return message("{seat} calls {call}", seat=self.seat, call=str(self.call))


@attrs.frozen
class Asked(Event):
    """Each of these seats is to answer with one of the calls, or pass.

    >>> print(dk.events.Asked(seats=(1, 3), calls=(dk.Call("muggins"),)))
    seats 1 and 3 may call muggins
    """

    seats: tuple[int, ...]
    calls: tuple[Call, ...]

    def __str__(self) -> str:
        if not (self.seats and self.calls):
            return ""
        names = tuple(dict.fromkeys(call.name for call in self.calls))
        return message("{seats} may call {calls}", seats=self.seats, calls=names)


@attrs.frozen
class EndedTurn(Event):
    """A rule ended the turn with a draw or a call, which would not have ended it.

    >>> print(dk.events.EndedTurn(seat=2))
    seat 2's turn ends
    """

    seat: int

    def __str__(self) -> str:
        return message("{seat}'s turn ends", seat=self.seat)


@attrs.frozen
class GaveTurn(Event):
    """A rule named the seat that moves next.

    >>> print(dk.events.GaveTurn(seat=3))
    the turn goes to seat 3
    """

    seat: int

    def __str__(self) -> str:
        return message("the turn goes to {seat}", seat=self.seat)


@attrs.frozen
class Redealt(Event):
    """A move by ``seat`` had the round dealt again. A view's history starts afresh with this.

    >>> print(dk.events.Redealt(round=0, seat=1))
    round 1 is dealt again, after seat 1's move
    """

    round: int
    seat: int

    def __str__(self) -> str:
        number = self.round + 1
        return message(
            "round {number} is dealt again, after {seat}'s move", number=number, seat=self.seat
        )


@attrs.frozen
class Resigned(Event):
    """A seat gave up the match; see :func:`~dominokit.resign`.

    >>> print(dk.events.Resigned(seat=0))
    seat 0 resigns
    """

    seat: int

    def __str__(self) -> str:
        return message("{seat} resigns", seat=self.seat)
