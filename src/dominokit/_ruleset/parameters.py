"""For writing stock rules: parameters that refuse a bad value, and questions about a rule set."""

from collections.abc import Sequence
from typing import Any, TypeVar, get_args

import attrs

from .._values.checks import MAX_HIGHEST, brief, flag, plain_text, whole
from .._values.errors import SetupError
from .hooks import is_stock, overridden
from .rule import Rule

R = TypeVar("R", bound=Rule)


def between(low: int, high: int, *, or_none: bool = False) -> Any:
    """A validator for a whole number. One of another type, such as NumPy's, becomes an int."""

    def check(rule: Rule, field: "attrs.Attribute[Any]", value: object) -> None:
        if not (or_none and value is None):
            number = whole(value, f"{type(rule).__name__}: {field.name}", low, high)
            object.__setattr__(rule, field.name, number)

    return check


def is_flag(rule: Rule, field: "attrs.Attribute[Any]", value: object) -> None:
    """A validator for a bool."""
    flag(value, f"{type(rule).__name__}: {field.name}")


def one_of(choices: Any) -> Any:
    """A validator for the words of a ``Literal``. A ``StrEnum`` member becomes plain text."""
    words = get_args(choices)

    def check(rule: Rule, field: "attrs.Attribute[Any]", value: object) -> None:
        if not isinstance(value, str) or value not in words:
            name = f"{type(rule).__name__}: {field.name}"
            raise SetupError(f"{name} must be one of {words}, not {brief(value)}")
        object.__setattr__(rule, field.name, plain_text(value))

    return check


def latest_edition(number: int) -> Any:
    """The parameter of a rule whose rulings have been corrected; see ``_formats/migrations.py``."""
    return attrs.field(default=number, kw_only=True, validator=between(1, number))


is_number = between(0, MAX_HIGHEST)
is_number_or_none = between(0, MAX_HIGHEST, or_none=True)
is_points = between(1, 10**9)


def find(rules: Sequence[Rule], kind: type[R]) -> R | None:
    """The first rule of that class."""
    return next((rule for rule in rules if isinstance(rule, kind)), None)


def does(rule: Rule, hook: str) -> bool:
    """Whether a rule overrides a hook."""
    return hook in overridden(type(rule))


def highest_of(rules: Sequence[Rule]) -> int:
    """The highest number in the set that these rules use."""
    return next(rule.tile_set() for rule in rules if does(rule, "tile_set"))


def lacks_number(rules: Sequence[Rule], number: int | None) -> str | None:
    """The conflict of a rule that waits for a number which the set does not have."""
    highest = highest_of(rules)
    return f"double-{highest} has no {number}" if number is not None and number > highest else None


def lost_unless(new: Rule, hook: str, old: Rule, loss: str) -> str | None:
    """For ``old.on_replace``: a loss that goes with the job, unless ``new`` has that hook too.

    A stock rule describes the whole of its job, so whoever chooses one expects the loss.
    """
    if is_stock(new) or does(new, hook):
        return None
    return f"{loss} To keep that as it was, subclass {type(old).__name__}."
