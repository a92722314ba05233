"""The events of calls, and of the verbs that hand the turn on or start a round again."""

import attrs

from ..frozen import aside
from ..messages import OneOf, counted, message
from ..moves import Call, Pass
from .basic import Event


@attrs.frozen
class Called(Event):
    """A seat made a call. Other seats' views leave out any tile in it, and set ``hidden``.

    If ``sealed`` is true, it is an earlier :class:`Answered` that is being made known.

    >>> print(dk.events.Called(seat=1, call=dk.Call("bid", 31)))
    seat 1 calls bid 31
    """

    seat: int
    call: Call
    hidden: bool = attrs.field(default=False, kw_only=True)
    sealed: bool = aside(False)

    def __str__(self) -> str:
        return message("{seat} calls {call}", seat=self.seat, call=str(self.call))


@attrs.frozen
class Asked(Event):
    """Each of these seats is to answer with one of the calls or, unless it is ``required``, pass.

    If the ask is ``sealed``, each seat may have ``choices`` of its own in place of ``calls``. A
    view then has only those of its own seat.

    >>> print(dk.events.Asked(seats=(1, 3), calls=(dk.Call("muggins"),)))
    seats 1 and 3 may call muggins
    """

    seats: tuple[int, ...]
    calls: tuple[Call, ...]
    sealed: bool = attrs.field(default=False, kw_only=True, repr=False)
    required: bool = attrs.field(default=False, kw_only=True, repr=False)
    choices: tuple[tuple[Call, ...], ...] = attrs.field(default=(), kw_only=True, repr=False)

    def __str__(self) -> str:
        if self.seats and self.sealed:
            return counted(
                "{seats} must choose in secret",
                "{seats} must each choose in secret",
                count=len(self.seats),
                seats=self.seats,
            )
        if not (self.seats and self.calls):
            return ""
        names = OneOf(dict.fromkeys(call.name for call in self.calls))
        if self.required:
            return message("{seats} must call {calls}", seats=self.seats, calls=names)
        return message("{seats} may call {calls}", seats=self.seats, calls=names)


@attrs.frozen
class Answered(Event):
    """A seat answered a sealed ask. In any other seat's view, ``move`` is ``None``.

    After the last answer, each is made known as a :class:`Called` or a :class:`Passed`.

    >>> print(dk.events.Answered(seat=1, move=None))
    seat 1 answers in secret
    """

    seat: int
    move: Call | Pass | None

    def __str__(self) -> str:
        if self.move is None:
            return message("{seat} answers in secret", seat=self.seat)
        if type(self.move) is Pass:
            return message("{seat} passes in secret", seat=self.seat)
        return message("{seat} calls {call} in secret", seat=self.seat, call=str(self.move))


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
