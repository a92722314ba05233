"""The checks on the arguments of ``Table.ask``."""

from collections.abc import Mapping

from .._values.checks import flag
from .._values.errors import RuleError
from .._values.events import Asked
from .._values.moves import checked_calls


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
