"""``words.status``: the lines that a client shows beside the table, worked out from a view."""

import re
from collections.abc import Iterator, Sequence

import attrs

from .._values.checks import brief
from .._values.errors import DominoError
from .._values.messages import message
from .._views.position_from_view import status_lines
from .._views.view import View
from ._events import ending, match_won
from ._languages import Language, voice_of
from ._moves import asked


def status(
    view: View, *, names: Sequence[str] | None = None, language: str | Language = "en"
) -> tuple[str, ...]:
    """The lines that a client shows beside the table, from what the view holds.

    The first says whose turn it is, or who won the round or the match. Then come what binds that
    seat, and the lines of :meth:`Rule.on_status <dominokit.Rule.on_status>`.

    >>> state = dk.new_game(dk.variants.mexican_train(), 2, leader=1)
    >>> dk.words.status(dk.view(state, 0), names=["Ana", "Bo"])
    ("it is Bo's turn", 'round 1 of 13', 'the lowest total wins')

    :param names: A name for each seat.
    :param language: As for :func:`say`.
    :raises DominoError: if ``view`` is no view, or the names or the language will not do.
    """
    if type(view) is not View:
        raise DominoError(f"expected a View, as from view(state, seat), not {brief(view)}")
    lines = map(voice_of(names, language, view).say, _lines(view))
    return tuple(dict.fromkeys(filter(None, lines)))


def _lines(view: View) -> Iterator[str]:
    if view.is_over:
        yield match_won(view.winners)
    if view.result is not None:
        yield ending(view.result)
    else:
        yield message("it is {seat}'s turn", seat=view.turn)
        if view.interruption is not None:
            yield asked(attrs.evolve(view.interruption.asks[0], seats=(view.turn,)))
        elif view.optional:
            yield message("{seat} may play again or pass", seat=view.turn)
    is_onlooker = view.result is None and view.seat != view.turn
    for line in status_lines(view):
        # A duty's reason is written as a refusal, so its "you" is the seat on turn.
        is_for_mover = is_onlooker and re.search(r"\b[Yy]our?\b", line)
        yield message("for {seat}: {line}", seat=view.turn, line=line) if is_for_mover else line
    if view.lowest_wins:
        yield message("the lowest total wins")
