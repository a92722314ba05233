"""The library's limits, and the small checks that turn bad arguments into clear errors."""

import inspect
import math
import operator
import reprlib
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import Any

from .errors import DominoError, SetupError

MAX_HIGHEST = 30
MAX_TILES = (MAX_HIGHEST + 1) * (MAX_HIGHEST + 2) // 2
MAX_SEATS = 32
MAX_ARMS = 256
MAX_CALLS = 10_000
MAX_TEXT = 100
MAX_POINTS = 10**12

_REPR = reprlib.Repr()
_REPR.maxstring = _REPR.maxother = 60


def brief(value: object) -> str:
    """A repr that is short and safe whatever the value."""
    try:
        return _REPR.repr(value)
    except ValueError:  # An int with too many digits to print.
        return f"a huge {type(value).__name__}"


@contextmanager
def blaming(option: str, *others: type[DominoError]) -> Iterator[None]:
    """Set a :exc:`SetupError`'s ``option`` to that keyword, unless it names one already.

    An error of the ``others`` kinds becomes such a :exc:`SetupError`.
    """
    try:
        yield
    except SetupError as error:
        error.option = error.option or option
        raise
    except others as error:
        raise SetupError(str(error), option=option) from None


def whole_number(value: Any) -> int | None:
    """A plain int for any kind of integer, such as NumPy's or an enum; ``None`` for the rest."""
    try:
        return None if isinstance(value, bool) else int(operator.index(value))
    except TypeError:
        return None


def whole(value: Any, what: str, low: int, high: int, error: type[DominoError] = SetupError) -> int:
    """Return ``value`` as a plain int, if it is a whole number from ``low`` to ``high``."""
    number = value if type(value) is int else whole_number(value)
    if number is not None and low <= number <= high:
        return number
    raise error(f"{what} must be a whole number from {low:,} to {high:,}, not {brief(value)}")


def flag(value: object, what: str, error: type[DominoError] = SetupError) -> bool:
    """Return ``value``, if it is a bool."""
    if not isinstance(value, bool):
        raise error(f"{what} must be True or False, not {brief(value)}")
    return value


def seconds(value: object, what: str, error: type[DominoError] = SetupError) -> float:
    """A time limit as a number. ``None`` is no limit."""
    if value is None:
        return math.inf
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not value > 0:
        raise error(f"{what} must be a positive number of seconds, not {brief(value)}")
    return min(value, 1e300)


def plain_text(text: str) -> str:
    """Text as JSON would give it back: of no subclass, and with split surrogate pairs joined."""
    return str.encode(text, "utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def signature_of(function: Callable[..., object]) -> inspect.Signature:
    """A signature, even if its annotations name things that only a type checker imports."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.FORWARDREF)
    return inspect.signature(function)


def listed(values: Any, what: str, most: int, error: type[DominoError] = SetupError) -> list[Any]:
    """Return the items of an iterable, without reading an endless one to its end."""
    if type(values) in (list, tuple) and len(values) <= most:
        return list(values)
    if isinstance(values, (str, bytes, Mapping)) or not isinstance(values, Iterable):
        raise error(f"{what} must be a list, not {brief(values)}")
    items = list(islice(values, most + 1))
    if len(items) > most:
        raise error(f"{what} has more than {most:,} items, which is the limit")
    return items


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that ``word`` is most likely a slip for."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, list(choices), n=1, cutoff=cutoff)), None)


def plural(count: int, noun: str) -> str:
    """``1 tile``, ``2 tiles``."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
