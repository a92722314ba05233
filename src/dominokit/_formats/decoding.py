"""Builds values from JSON data by their type annotations, for records and views.

It is the inverse of ``_values/encoding.py``: ``decode(["6-4"], tuple[Tile, ...], "x")`` gives
``(Tile(6, 4),)``. Data of the wrong type raises ``RecordError``, and unknown keys are ignored.
"""

from __future__ import annotations

import enum
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Final, Literal, NoReturn, get_args, get_origin

import attrs

from .._values.checks import brief
from .._values.encoding import BARE, MAX_BITS, canonical, encode
from .._values.errors import DominoError, RecordError
from .._values.events import Event, UnknownEvent
from .._values.frozen import Named, frozen_fields, home_of, name_of
from .._values.hand import Hand
from .._values.messages import PLACEHOLDER, Message, composed
from .._values.moves import Call, Draw, NextRound, Pass, Play, read_move
from .._values.notes import Note, UnknownNote
from .._values.tiles import Tile
from .type_hints import filled, hints_of, unaliased

_MOVES = (Play, Draw, Pass, NextRound, Call)
_PLAIN = {int: "a whole number", bool: "true or false", str: "text", type(None): "null"}
# What stands in for a saved event or note whose class this program has not defined.
_PLACEHOLDERS: dict[type, Any] = {Event: UnknownEvent, Note: UnknownNote}


def fail(where: str, expected: str, found: object) -> NoReturn:
    raise RecordError(f"{where}: expected {expected}, found {brief(found)}")


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Blame a refusal from the rest of the library on that place in the data."""
    try:
        yield
    except DominoError as error:
        raise RecordError(f"{where}: {error}") from error


def members(data: object, where: str, required: Iterable[str]) -> dict[str, Any]:
    """Return ``data``, after checking that it is a JSON object with the ``required`` keys."""
    if not isinstance(data, dict):
        fail(where, "an object", data)
    for key in required:
        if key not in data:
            raise RecordError(f"{where}: {key!r} is missing")
    return data


def refuse_others(data: dict[str, Any], where: str, known: Iterable[str]) -> None:
    """Raise if ``data`` has a key that is not in ``known``."""
    if unknown := data.keys() - set(known):
        raise RecordError(f"{where}: unknown key {brief(min(unknown))}")


def decode(data: Any, hint: Any, where: str) -> Any:
    """The value of type ``hint`` that ``data`` encodes. ``where`` is its path, for errors."""
    if hint is int and type(data) is str and len(data) > MAX_BITS // 4:
        return _build(where, int, data, 16)
    if hint in _PLAIN:
        return data if type(data) is hint else fail(where, _PLAIN[hint], data)
    if (meant := unaliased(hint)) is not hint:
        return decode(data, meant, where)
    origin, args = get_origin(hint), get_args(hint)
    if origin is Final:
        return decode(data, args[0], where)
    if origin is Literal:
        for choice in args:
            if type(data) is type(saved := encode(choice)) and data == saved:
                return choice
        fail(where, f"one of {encode(args)}", data)
    if origin in (types.UnionType, typing.Union):
        errors = []
        for choice in args:
            try:
                return decode(data, choice, where)
            except RecordError as error:
                errors.append(error)
        raise errors[0]
    if not args or attrs.has(origin) or not issubclass(origin, Iterable):
        return _decode_class(data, origin or hint, args, where)
    if not isinstance(data, (list, tuple)):
        fail(where, "a list", data)
    if origin is not tuple or args[-1:] == (...,):
        args = (args[0],) * len(data)
    elif len(data) != len(args):
        fail(where, f"{len(args)} items", data)
    items = [decode(item, args[index], f"{where}[{index}]") for index, item in enumerate(data)]
    return frozenset(items) if issubclass(origin, Set) else tuple(items)


def _decode_class(data: Any, hint: Any, args: tuple[Any, ...], where: str) -> Any:
    """``decode`` for a ``hint`` that is no union or collection. ``args`` are its type arguments."""
    if hint is float:
        return data if type(data) in (int, float) else fail(where, "a number", data)
    if hint is Tile:
        return _build(where, Tile.parse, decode(data, str, where))
    if hint in _MOVES:
        move = _build(where, read_move, decode(data, str, where))
        return move if type(move) is hint else fail(where, f"a {hint.__name__}", data)
    if hint is Hand:
        return _build(where, partial(Hand, repeats=True), decode(data, tuple[Tile, ...], where))
    kind: type = hint if isinstance(hint, type) and hint is not Any else object
    if issubclass(kind, enum.Flag):
        members = [_member(kind, name, where) for name in decode(data, tuple[str, ...], where)]
        return kind(sum({member.value for member in members}))
    if issubclass(kind, enum.Enum):
        return _member(kind, data, where)
    if kind in BARE:
        return decode_fields(data, kind, where)
    if issubclass(kind, Named) or attrs.has(kind) or (kind is not object and type(data) is dict):
        return _decode_named(data, kind, args, where)
    # No usable annotation: plain data is all that can be told from the JSON alone.
    if isinstance(data, dict):
        fail(where, "a value of an annotated type", data)
    if isinstance(data, (list, tuple)):
        return decode(data, frozenset[Any] if issubclass(kind, Set) else tuple[Any, ...], where)
    return data


def _member(kind: type[enum.Enum], name: object, where: str) -> Any:
    if not isinstance(name, str) or name not in kind.__members__:
        fail(where, f"one of {list(kind.__members__)}", name)
    return kind[name]


def _decode_named(data: object, base: type, args: tuple[Any, ...], where: str) -> Any:
    """A value saved as ``{"kind": ..., "data": ...}``, whose class is ``base`` or a subclass."""
    entry = members(data, where, ("kind", "data"))
    name = decode(entry["kind"], str, f"{where}.kind")
    has_home = issubclass(base, Named)
    home = decode(entry.get("module", "dominokit"), str, f"{where}.module") if has_home else None
    kind = _find_kind(base, name, home)
    if kind is None and base in _PLACEHOLDERS:
        return _PLACEHOLDERS[base](canonical(entry))
    if kind is None:
        raise RecordError(f"{where}: no {base.__name__} called {brief(name)} is defined")
    if "unreadable" in entry:
        raise RecordError(
            f"{where}: {name} cannot be read back as it was. Annotate each field "
            "exactly, with names that its module has at run time"
        )
    return decode_fields(entry["data"], kind, f"{where}.data", args if kind is base else ())


def _find_kind(base: type, name: str, home: str | None) -> type | None:
    """The newest frozen class of that name at or under ``base``. No user's code is imported.

    One from ``home`` is preferred, not required: a user's module may go by another name in
    another process (``__main__``, say). But a user's class never stands in for the library's.
    """
    family = [base]
    for kind in family:
        family += type.__subclasses__(kind)
    found = [
        kind
        for kind in family
        if name.endswith(kind.__name__)
        and name_of(kind) == name
        and frozen_fields(kind) is not None
        and kind not in _PLACEHOLDERS.values()
        and (home is None or (home_of(kind) == "dominokit") == (home == "dominokit"))
    ]
    found.sort(key=lambda kind: home_of(kind) == home)
    return found[-1] if found else None


def decode_fields(data: object, kind: type, where: str, args: tuple[Any, ...] = ()) -> Any:
    """An instance of the attrs class ``kind``, from an object with its fields.

    A field with a default may be absent, so a class can gain one. ``args`` are the type arguments
    of a generic class.
    """
    hints, required = hints_of(kind)
    given = members(data, where, required)
    values = {
        key: decode(given[key], filled(hint, kind, args), f"{where}.{key}")
        for key, hint in hints.items()
        if key in given
    }
    for key, value in values.items():
        if type(value) is str and f"{key}_parts" in given:
            values[key] = _with_parts(value, given[f"{key}_parts"])
    return _build(where, kind, **values)


def _with_parts(text: str, parts: object) -> str:
    """``text`` as a translatable ``Message``, if its saved ``parts`` give that text; else as is."""
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        if type(sentence := _message_of(parts)) is Message and sentence == text:
            return sentence
    return text


def _message_of(data: Any) -> Any:
    """Rebuild a message from its saved template and details, which may be messages too."""
    if isinstance(data, list):
        return tuple(map(_message_of, data))
    if not isinstance(data, dict):
        return data
    template, plural = data["template"], data["plural"]
    for form in (template, plural or ""):
        if len(keys := PLACEHOLDER.findall(form)) != len(set(keys)) and len(str(data)) > 300:
            raise ValueError  # Parts that repeat each other could grow without bound.
    return composed(template, plural, {k: _message_of(v) for k, v in data["details"].items()})


def _build(where: str, make: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call ``make``, and turn any exception into a ``RecordError`` at ``where``."""
    try:
        return make(*args, **kwargs)
    except DominoError as error:
        raise RecordError(f"{where}: {error}") from None
    except Exception as error:  # From a validator in a user's class.
        raise RecordError(f"{where}: {type(error).__name__}: {error}") from error
