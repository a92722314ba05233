"""The fields of notes as numbers. Each field's annotation says how many cells it takes."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Iterator, Sequence, Set
from types import NoneType, UnionType
from typing import Any, Literal, Protocol, Union, get_args, get_origin

import attrs

from .._formats.type_hints import hints_of, unaliased
from .._values.errors import SetupError
from .._values.frozen import name_of
from .._values.hand import Hand
from .._values.moves import Call
from .._values.setup import Setup
from .._values.tiles import Tile
from ._bounds import Bounds

_DEEPEST = 6
_LARGEST = 1e30  # A float32 holds this, and any sum of such values in a note.

Cells = Iterator[tuple[int, float]]


class Field(Protocol):
    width: int

    def cells(self, value: Any, start: int) -> Cells:
        """What to add to which cells. A value of another type, such as ``None``, adds nothing."""


class Choice:
    """One of some values: a flag for each."""

    def __init__(self, values: Iterable[object]) -> None:
        self._places = {value: at for at, value in enumerate(dict.fromkeys(values))}
        self.width = len(self._places)

    def cells(self, value: Any, start: int) -> Cells:
        if value in self._places:
            yield start + self._places[value], 1.0


class Number:
    """The number itself, then a flag for each small value, since it may be a seat or an arm."""

    def __init__(self, flags: int) -> None:
        self.width = 1 + flags

    def cells(self, value: Any, start: int) -> Cells:
        if isinstance(value, (int, float)):
            yield start, max(-_LARGEST, min(value, _LARGEST))
            if isinstance(value, int) and 0 <= value < self.width - 1:
                yield start + 1 + value, 1.0


class Collection:
    """The sum of all the items, then the first few one by one."""

    def __init__(self, item: Field, in_order: int) -> None:
        self._item, self._in_order = item, in_order
        self.width = item.width * (1 + in_order)

    def cells(self, value: Any, start: int) -> Cells:
        for at, item in enumerate(value if isinstance(value, (tuple, Set)) else ()):
            yield from self._item.cells(item, start)
            if at < self._in_order and isinstance(value, tuple):
                yield from self._item.cells(item, start + (1 + at) * self._item.width)


class Row:
    """Several fields side by side: a union's types, a tuple's items, or a class's attributes."""

    def __init__(self, fields: Sequence[Field], kind: type | None = None) -> None:
        self._fields, self._kind = fields, kind
        self.width = sum(field.width for field in fields)

    def cells(self, value: Any, start: int) -> Cells:
        if self._kind is None:
            items = [value] * len(self._fields)
        elif not isinstance(value, self._kind):
            return
        elif isinstance(value, tuple):
            items = list(value)
        else:
            items = [getattr(value, each.name) for each in _facts(self._kind)]
        for field, item in zip(self._fields, items, strict=False):
            yield from field.cells(item, start)
            start += field.width


def fields_of(kind: type, setup: Setup, bounds: Bounds, depth: int = 0) -> dict[str, Field]:
    """How each attribute of a note, or of a value inside one, is written."""
    hints = hints_of(kind)[0]
    return {
        each.name: _field(hints[each.alias], f"{name_of(kind)}.{each.name}", setup, bounds, depth)
        for each in _facts(kind)
    }


def _facts(kind: type) -> list[Any]:
    """A class's attributes, but for those that are derived or that only serve its wording."""
    return [each for each in attrs.fields(kind) if each.init and each.eq]


def _field(hint: Any, name: str, setup: Setup, bounds: Bounds, depth: int) -> Field:
    def inner(hint: Any) -> Field:
        return _field(hint, name, setup, bounds, depth + 1)

    if depth > _DEEPEST:
        raise SetupError(f"{name} cannot be observed: its type is nested too deeply")
    hint = unaliased(hint)
    origin, args = get_origin(hint), get_args(hint)
    if (choices := _choices(hint, bounds)) is not None:
        return Choice(choices)
    if hint in (int, float):
        return Number(max(setup.players, setup.highest + 1, bounds.arms) if hint is int else 0)
    if hint is Hand:
        return Collection(inner(Tile), 0)
    if origin in (Union, UnionType):
        return Row([inner(each) for each in args])
    if origin is tuple and args[-1:] != (...,):
        return Row([inner(each) for each in args], tuple)
    if isinstance(origin, type) and issubclass(origin, Iterable) and args:
        return Collection(inner(args[0]), 0 if issubclass(origin, Set) else setup.players)
    if isinstance(hint, type) and attrs.has(hint):
        return Row(list(fields_of(hint, setup, bounds, depth + 1).values()), hint)
    raise SetupError(
        f"{name} cannot be observed; annotate it as a bool, int, float, Tile, Hand, Call, Enum, "
        "Literal or @attrs.frozen class, or as a union, tuple[...] or frozenset[...] of those"
    )


def _choices(hint: Any, bounds: Bounds) -> Iterable[object] | None:
    """The values that have a flag each, if the type is of that sort."""
    if hint is NoneType:
        return ()
    if hint is bool:
        return [True]
    if hint is Tile:
        return bounds.tiles
    if hint is Call:
        return bounds.calls
    if hint is str:
        words = [word for call in bounds.calls for word in (call.name, call.value)]
        return [word for word in words if isinstance(word, str)]
    if get_origin(hint) is Literal:
        return get_args(hint)
    return list(hint) if isinstance(hint, type) and issubclass(hint, enum.Enum) else None
