"""The library's limits, and the small checks that turn bad arguments into clear errors."""

import operator
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from .errors import DominoError, SetupError

MAX_HIGHEST = 30
MAX_TILES = (MAX_HIGHEST + 1) * (MAX_HIGHEST + 2) // 2
MAX_SEATS = 32
MAX_ARMS = 256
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


def whole(value: Any, what: str, low: int, high: int, error: type[DominoError] = SetupError) -> int:
    """Return ``value`` as a plain int, if it is a whole number from ``low`` to ``high``."""
    if type(value) is int:
        if low <= value <= high:
            return value
    elif not isinstance(value, bool):
        try:
            number = int(operator.index(value))
        except TypeError:
            pass
        else:
            return whole(number, what, low, high, error)
    raise error(f"{what} must be a whole number from {low:,} to {high:,}, not {brief(value)}")


def flag(value: object, what: str, error: type[DominoError] = SetupError) -> bool:
    """Return ``value``, if it is a bool."""
    if not isinstance(value, bool):
        raise error(f"{what} must be True or False, not {brief(value)}")
    return value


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
