"""The protocol between the engine and a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn, Protocol, runtime_checkable

from .._values.errors import DominoError, IllegalMoveError, RuleError
from .._values.moves import Move
from .._values.result import Result
from .._values.setup import Setup
from .position import Position
from .table import Table


@runtime_checkable
class Variant(Protocol):
    """The rules of a game, as the engine and every tool see them.

    :class:`RuleSet` implements it, and so can a class of your own; see :doc:`/variants/scratch`.
    A variant must be immutable and its methods deterministic. They may be called more than once
    for one move. The protocol will never gain a required member. Its optional ones are
    ``after_ask``, ``on_status``, ``on_hint``, ``on_count_arms``, ``on_list_calls`` and
    ``on_list_notes``, as in :class:`RuleSet`.

    >>> isinstance(dk.variants.block(), dk.Variant)
    True
    """

    @property
    def name(self) -> str:
        """The game's name."""

    def describe(self) -> str:
        """The rules in plain English, fit to show to a player."""

    def to_data(self) -> object:
        """The rules' parameters as JSON data. A record opens only with a variant that agrees."""

    def setup(self, players: int) -> Setup:
        """The set, the deal and the sides for that many seats.

        :raises SetupError: if the game is not for that many.
        """

    def start_round(self, table: Table) -> None:
        """Prepare a round. The engine has dealt, and the leader is on turn."""

    def moves(self, position: Position) -> Sequence[Move]:
        """The moves of the seat on turn: at least one, in a fixed order, with no repeats.

        They must not depend on tiles that the seat cannot see. The engine lists the answers to
        an ask by itself.
        """

    def explain(self, position: Position, move: Move) -> IllegalMoveError | None:
        """The error for a move that :meth:`moves` left out, or ``None`` for a general one.

        The engine has checked that a play's tile is in the hand and that its arm exists.
        """

    def carry_out(self, table: Table, move: Move) -> None:
        """Do what follows from a legal move.

        A play's tile is already on the table; give an opening tile its arms. For a draw, call
        :meth:`Table.draw` before any other verb. Call :meth:`Table.end_round` when the seat has
        gone out. The engine then ends the turn, unless the move was a draw or a call, and finds
        blocks.
        """

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        """The seats that won a round that has just ended. The last mover is on turn."""

    def finish_round(self, table: Table, result: Result) -> None:
        """Score a round that has ended, with :meth:`Table.score`.

        The match goes on unless you call :meth:`Table.end_match`, and the lead moves one seat
        on unless you call :meth:`Table.give_lead`.
        """


MEMBERS = tuple(name for name in vars(Variant) if not name.startswith("_"))


def optional(variant: Variant, name: str) -> Callable[..., Any] | None:
    """One of the optional methods, if the variant has it."""
    method = getattr(variant, name, None)
    return method if callable(method) else None


def declared(variant: Variant, name: str, setup: Setup, default: object = ()) -> Any:
    """The answer of an optional method such as ``on_list_calls``, or ``default`` without one."""
    try:
        return method(setup) if (method := optional(variant, name)) else default
    except Exception as error:
        blame(variant, error)


def blame(variant: Variant, error: Exception) -> NoReturn:
    """Raise an error that came out of a variant, as a :exc:`RuleError` that names the method.

    The library's own errors are raised as they are.
    """
    if isinstance(error, DominoError):
        raise error
    where, trace = type(variant).__name__, error.__traceback__
    while trace is not None and trace.tb_frame.f_locals.get("self") is not variant:
        trace = trace.tb_next
    if trace is not None:
        where += f".{trace.tb_frame.f_code.co_name}"
    raise RuleError(f"{where}: {type(error).__name__}: {error}") from error
