"""What counts as an immutable value: the things that rules, notes and events may hold."""

import enum
import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeVar, cast
from weakref import WeakValueDictionary

import attrs

from .hand import Hand
from .tiles import Tile

_SIMPLE = frozenset({type(None), bool, int, str, Tile, Hand})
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
    if loose.__eq__ is object.__eq__ or loose.__hash__ is None:
        return None
    return tuple(field.name for field in attrs.fields(kind))


def why_not_frozen(value: Any) -> str | None:
    """Say what keeps a would-be frozen attrs value from being immutable and storable."""
    name, fields = type(value).__name__, frozen_fields(value.__class__)
    if fields is None:
        return f"{name} is mutable or not comparable; decorate it with @attrs.frozen"
    for field in fields:
        if (kind := _offender(getattr(value, field))) is not None:
            return f"{name}.{field} holds a {kind}; use only {_ALLOWED}"
    return None


def _offender(value: Any) -> str | None:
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


class Named:
    """A base whose subclasses can be found by name, so reading one back imports nothing."""

    __slots__ = ()
    _kinds: ClassVar[WeakValueDictionary[tuple[str, str], type[Any]]] = WeakValueDictionary()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        key = (cls.__module__, cls.__qualname__)
        Named._kinds.pop(key, None)
        Named._kinds[key] = cls

    @classmethod
    def _find(cls, name: str, home: str) -> type[Self] | None:
        """The newest subclass of that name, from that module if there is one.

        A user's module may go by another name in another process (``__main__``, say).
        """
        found = [
            kind
            for kind in Named._kinds.values()
            if kind.__name__ == name
            and issubclass(kind, cls)
            and frozen_fields(kind) is not None
            and (home_of(kind) == "dominokit") == (home == "dominokit")
        ]
        found.sort(key=lambda kind: home_of(kind) == home)
        return found[-1] if found else None
