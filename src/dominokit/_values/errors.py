"""The errors that the library raises, and its warning."""

from collections.abc import Mapping
from typing import Any


class DominoError(ValueError):
    """The base of every error that dominokit raises for bad input.

    >>> try:
    ...     dk.Tile.parse("six")
    ... except dk.DominoError as error:
    ...     print(error)
    'six' is not a tile; write one like 6-4
    """


class IllegalMoveError(DominoError):
    """A move that the rules refuse. The message is a sentence fit to show to the player.

    >>> state = dk.new_game(dk.variants.block(), 2, seed=1)
    >>> try:
    ...     dk.apply(state, dk.Pass())
    ... except dk.IllegalMoveError as error:
    ...     print(error.code, "/", error)
    must_play / you have a tile that can be played, so you must play
    """

    code: str
    """A stable word for the kind of refusal; see :ref:`refusal-codes`."""

    def __init__(self, reason: str, *, code: str = "forbidden") -> None:
        super().__init__(reason)
        self.code = code

    @property
    def details(self) -> Mapping[str, Any]:
        """What the sentence speaks of, under keys such as ``tile``, ``arm`` and ``seat``.

        It is empty for a plain sentence from a rule of your own.
        """
        return dict(getattr(self.args[0], "details", {})) if self.args else {}


class NotationError(DominoError):
    """Text that is not a tile or a move, or that could mean more than one move.

    >>> dk.Tile.parse("40-2")
    Traceback (most recent call last):
    dominokit.NotationError: '40-2' is past the limit: sets go up to double-30
    """


class SetupError(DominoError):
    """A variant or a match that cannot be set up as asked.

    >>> dk.new_game(dk.variants.all_fives(), 5)
    Traceback (most recent call last):
    dominokit.SetupError: this game is for 2 to 4 seats, not 5
    """

    option: str | None = None
    """The keyword at fault, as the caller spelt it, or ``None`` if no single one is."""

    def __init__(self, *args: object, option: str | None = None) -> None:
        super().__init__(*args)
        self.option = option


class RecordError(DominoError):
    """A record or a saved view that cannot be written or read.

    >>> dk.loads("[]")
    Traceback (most recent call last):
    dominokit.RecordError: record: expected an object, found []
    """


class RuleError(DominoError):
    """A mistake in a rule or a variant that showed during play.

    The message names the rule, and ``__cause__`` is what went wrong inside it.

    >>> @attrs.frozen
    ... class Halves(dk.Rule):
    ...     def start_round(self, table):
    ...         table.reverse(2 / 0)
    >>> dk.new_game(dk.variants.block().with_rules(Halves()), 2)
    Traceback (most recent call last):
    dominokit.RuleError: Halves.start_round: ZeroDivisionError: division by zero
    """


class RuleWarning(UserWarning):
    """A game that plays, but perhaps not as its author meant.

    :meth:`RuleSet.with_rules` gives it when a replaced rule did more than the job that it lost.
    :func:`~testing.check_variant` gives it for a tool that the game is not ready for.

    >>> import warnings
    >>> with warnings.catch_warnings(action="error"):
    ...     dk.variants.seven_toed_pete().with_rules(dk.rules.WholeSideGoesOut())
    Traceback (most recent call last):
    dominokit.RuleWarning: WholeSideGoesOut replaces PlayAgainAfterScore for going out. Nothing ...
    """


# A traceback should show the name that a user can catch.
for _kind in (RuleWarning, DominoError, *DominoError.__subclasses__()):
    _kind.__module__ = "dominokit"
