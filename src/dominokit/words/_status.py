"""The lines beside the table."""

from collections.abc import Sequence

from .._values.messages import message
from .._views.view import View
from ._languages import Language, voice_of


def status(
    view: View, *, names: Sequence[str] | None = None, language: str | Language = "en"
) -> tuple[str, ...]:
    """The lines that a client shows beside the table."""
    return (voice_of(names, language).say(message("it is {seat}'s turn", seat=view.turn)),)
