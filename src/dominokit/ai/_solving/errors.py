"""The limits that :func:`solve` can meet."""

from ..._values.errors import DominoError


class NotTwoSidesError(DominoError):
    """:func:`solve` was given a match that does not have exactly two sides.

    >>> dk.ai.solve(dk.new_game(dk.variants.block(), 3))
    Traceback (most recent call last):
    dominokit.ai.NotTwoSidesError: solve needs exactly two sides, and this match has 3
    """

    __module__ = "dominokit.ai"


class TooManyNodesError(DominoError):
    """:func:`solve` has looked at ``max_nodes`` positions. A higher limit may do.

    >>> dk.ai.solve(dk.new_game(dk.variants.cuban(), 4, seed=1), max_nodes=10)
    Traceback (most recent call last):
    dominokit.ai.TooManyNodesError: solving needs more than max_nodes=10 positions; ...
    """

    __module__ = "dominokit.ai"


class TooDeepError(DominoError):
    """:func:`solve` met a line of play with more choices than Python's recursion limit allows.

    >>> issubclass(dk.ai.TooDeepError, dk.DominoError)
    True
    """

    __module__ = "dominokit.ai"
