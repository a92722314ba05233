"""What counts as an immutable value: the things that rules, notes and events may hold."""

import enum
import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

import attrs

from .hand import Hand
from .messages import Message
from .tiles import Tile

_SIMPLE = frozenset({type(None), bool, int, str, Message, Tile, Hand})
_ALLOWED = "numbers, text, None, tiles, enums, tuples, frozensets and @attrs.frozen values"


F = TypeVar("F", bound=Callable[..., object])


def per_class(function: F) -> F:
    """Cache a function of one class. mypy takes no class for a key of a plain ``lru_cache``."""
    return cast(F, lru_cache(maxsize=512)(function))


@attrs.frozen
class _Specimen:
    """attrs gives every frozen class the same ``__setattr__``; this class shows which."""


@per_class
def frozen_fields(kind: type) -> tuple[str, ...] | None:
    """The names of a frozen, comparable attrs class's fields; ``None`` for any other class."""
    loose: Any = kind
    if not attrs.has(kind) or loose.__setattr__ is not _Specimen.__setattr__:
        return None
    if loose.__eq__ is object.__eq__ or loose.__hash__ in (None, object.__hash__):
        return None
    fields = attrs.fields(kind)
    for undecorated in (
        k for k in kind.__mro__ if attrs.has(k) and "__attrs_attrs__" not in vars(k)
    ):
        if any(field.name in vars(undecorated) for field in fields):
            return None  # What looks like a new default would be ignored.
    if any(field.init and not field.eq and "aside" not in field.metadata for field in fields):
        return None  # Two values that a rule can tell apart would be equal.
    return tuple(field.name for field in fields)


def aside(default: Any) -> Any:
    """A field that does not count in ``==``, ``hash`` or ``repr``.

    Use it to add a detail to a released event or note: a program that compares one with the event
    that it builds itself, without that detail, then keeps working.
    """
    return attrs.field(default=default, kw_only=True, eq=False, repr=False, metadata={"aside": 1})


def why_not_frozen(value: Any) -> str | None:
    """Say what keeps a would-be frozen attrs value from being immutable and storable."""
    name, fields = type(value).__name__, frozen_fields(value.__class__)
    if fields is None:
        return f"{name} is mutable or not comparable; decorate it with @attrs.frozen (no eq=False)"
    for field in fields:
        if (kind := _offender(getattr(value, field))) is not None:
            return f"{name}.{field} holds a {kind}; use only {_ALLOWED}"
    return None


def _offender(value: Any) -> str | None:
    """The name of the first type inside ``value`` that is not allowed, or ``None``."""
    kind = type(value)
    if kind in _SIMPLE or isinstance(value, enum.Enum):
        return None
    if kind is float:
        return None if math.isfinite(value) else "number that is not finite"
    if kind is not tuple and kind is not frozenset:
        fields = frozen_fields(kind)
        if fields is None:
            return str(kind.__name__)
        value = [getattr(value, field) for field in fields]
    for item in value:
        if (found := _offender(item)) is not None:
            return found
    return None


def home_of(kind: type) -> str:
    """A class's module, with all of the library's counted as one so that they can move."""
    return "dominokit" if kind.__module__.startswith("dominokit.") else kind.__module__


def name_of(kind: type) -> str:
    """A class's name in saved data. It includes an enclosing class, but no function."""
    return kind.__qualname__.rpartition("<locals>.")[2]


class Named:
    """The base of values that are saved with their module, since any module may add a kind."""

    __slots__ = ()
