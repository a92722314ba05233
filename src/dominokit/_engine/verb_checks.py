"""The checks on the arguments of the verbs in ``table.py``."""

from collections.abc import Mapping
from typing import TypeVar

from .._values.checks import brief, flag, plain_text
from .._values.errors import RuleError
from .._values.events import Asked
from .._values.frozen import why_not_frozen
from .._values.moves import checked_calls

T = TypeVar("T")


def checked_ask(seats: tuple[int, ...], calls: object, sealed: object, required: object) -> Asked:
    """The event for an ask of these seats, if each of them will have something to answer."""
    sealed, required = flag(sealed, "sealed", RuleError), flag(required, "required", RuleError)
    if not isinstance(calls, Mapping):
        common = checked_calls(calls, "the calls")
        if not common and (sealed or required):
            raise RuleError(
                f"a {'sealed' if sealed else 'required'} ask has no calls to choose from"
            )
        return Asked(seats, common, sealed=sealed, required=required)
    if not sealed:
        raise RuleError("an ask is public, so each seat's own choices need sealed=True")
    choices = []
    for seat in seats:
        if seat not in calls:
            raise RuleError(f"seat {seat} is asked, and the dict has no choices for it")
        choices.append(checked_calls(calls[seat], f"seat {seat}'s choices"))
        if required and not choices[-1]:
            raise RuleError(f"seat {seat} is required to answer, and has no choices")
    return Asked(seats, (), sealed=True, required=required, choices=tuple(choices))


def checked_text(text: object, what: str) -> str:
    if not isinstance(text, str) or not text:
        raise RuleError(f"{what} must be a word or more, not {brief(text)}")
    return plain_text(str(text))


def checked_frozen(value: T, base: type) -> T:
    if not isinstance(value, base):
        raise RuleError(f"{brief(value)} is not an @attrs.frozen subclass of {base.__name__}")
    if problem := why_not_frozen(value):
        raise RuleError(problem)
    return value
