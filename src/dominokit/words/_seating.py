"""``words.seating``: who is whose partner, and which way play runs."""

from collections.abc import Sequence

from .._values.checks import brief
from .._values.errors import DominoError
from .._values.messages import message
from .._views.view import View
from ._languages import Language, voice_of


def seating(
    view: View, *, names: Sequence[str] | None = None, language: str | Language = "en"
) -> tuple[str, ...]:
    """The lines for a standing sign: which way play runs now, and then each partnership.

    The direction also names the seat after the viewer's, for a client that draws no circle of
    seats. For a spectator it names the seat after the one on turn.

    >>> state = dk.new_game(dk.variants.texas_42(), 4)
    >>> print(*dk.words.seating(dk.view(state, 0), names=["Ana", "Bo", "Cy", "Di"]), sep="\\n")
    play runs clockwise, from Ana to Bo
    Ana and Cy are partners
    Bo and Di are partners

    :param names: A name for each seat.
    :param language: As for :func:`say`.
    :raises DominoError: if ``view`` is no view, or the names or the language will not do.
    """
    if type(view) is not View:
        raise DominoError(f"expected a View, as from view(state, seat), not {brief(view)}")
    seat = view.turn if view.seat is None else view.seat
    after = (seat + view.direction) % view.players
    if view.direction == 1:
        way = message("play runs clockwise, from {seat} to {next_seat}", seat=seat, next_seat=after)
    else:
        way = message(
            "play runs anticlockwise, from {seat} to {next_seat}", seat=seat, next_seat=after
        )
    partners = [message("{seats} are partners", seats=side) for side in view.sides if side[1:]]
    return tuple(map(voice_of(names, language, view).say, [way, *partners]))
