"""Immutable values to JSON data, and strictly back again by their type annotations."""

from __future__ import annotations

import enum
import json
import math
import types
import typing
from collections.abc import Callable, Iterable
from typing import Any, Literal, NoReturn, get_args, get_origin

import attrs

from .checks import brief
from .errors import DominoError, RecordError
from .frozen import Named, frozen_fields, home_of, per_class
from .hand import Hand
from .moves import Draw, Move, NextRound, Pass, Play, read_move
from .tiles import Tile

FORMAT = 1
MAX_DEPTH = 32
_MOVES = (Play, Draw, Pass, NextRound)
_PLAIN = {int: "a whole number", bool: "true or false", str: "text", type(None): "null"}


def encode(value: Any) -> Any:
    """JSON data for anything that a rule, a note or an event may hold."""
    if type(value) in _PLAIN or type(value) is float:
        return value
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (Tile, Move)):
        return str(value)
    if isinstance(value, (tuple, Hand)):
        return [encode(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(encode, value), key=canonical)
    if not isinstance(value, Named):
        return encode_fields(value)
    home = home_of(type(value))
    module = {} if home == "dominokit" else {"module": home}
    return {"kind": type(value).__name__, **module, "data": encode_fields(value)}


def encode_fields(value: Any) -> dict[str, Any]:
    fields = attrs.fields(type(value))
    return {field.alias: encode(getattr(value, field.name)) for field in fields if field.init}


def canonical(data: object) -> str:
    """The one text for some JSON data."""
    return json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)


def fail(where: str, expected: str, found: object) -> NoReturn:
    raise RecordError(f"{where}: expected {expected}, found {brief(found)}")


def check_plain(data: object, where: str, depth: int = 0) -> None:
    """Refuse what is not JSON data of a sane depth."""
    if depth > MAX_DEPTH:
        raise RecordError(f"{where[:80]}: nested too deeply; the limit is {MAX_DEPTH} levels")
    if isinstance(data, dict):
        for key, item in data.items():
            if not isinstance(key, str):
                fail(where, "text as a key", key)
            check_plain(item, f"{where}.{key[:40]}", depth + 1)
    elif isinstance(data, (list, tuple)):
        for index, item in enumerate(data):
            if type(item) is not str:
                check_plain(item, f"{where}[{index}]", depth + 1)
    elif isinstance(data, float):
        if not math.isfinite(data):
            fail(where, "a finite number", data)
    elif type(data) not in _PLAIN or (type(data) is int and data.bit_length() > 4096):
        fail(where, "JSON data", data)


def check_format(data: object, where: str) -> None:
    if not isinstance(data, dict):
        fail(where, "an object", data)
    number = decode(data.get("format"), int, f"{where}.format")
    if number != FORMAT:
        advice = "upgrade dominokit to open it" if number > FORMAT else "there is no such format"
        raise RecordError(f"{where}.format is {brief(number)}, not {FORMAT}; {advice}")


def members(
    data: object, where: str, required: Iterable[str], optional: Iterable[str] = ()
) -> dict[str, Any]:
    """An object that has these keys and no others."""
    if not isinstance(data, dict):
        fail(where, "an object", data)
    required = list(required)
    for key in required:
        if key not in data:
            raise RecordError(f"{where}: {key!r} is missing")
    if unknown := data.keys() - {*required, *optional}:
        raise RecordError(f"{where}: unknown key {brief(min(unknown))}")
    return data


def decode(data: Any, hint: Any, where: str) -> Any:
    """The value of type ``hint`` that ``data`` encodes. ``where`` is its path, for errors."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is None:
        return _decode_class(data, hint, where)
    if origin is Literal:
        if not any(type(data) is type(choice) and data == choice for choice in args):
            fail(where, f"one of {args}", data)
        return data
    if origin in (types.UnionType, typing.Union):
        errors = []
        for choice in args:
            try:
                return decode(data, choice, where)
            except RecordError as error:
                errors.append(error)
        raise errors[0]
    if not isinstance(data, (list, tuple)):
        fail(where, "a list", data)
    if origin is not tuple or args[-1:] == (...,):
        args = (args[0],) * len(data)
    elif len(data) != len(args):
        fail(where, f"{len(args)} items", data)
    items = [decode(item, args[index], f"{where}[{index}]") for index, item in enumerate(data)]
    return tuple(items) if origin is tuple else frozenset(items)


def _decode_class(data: Any, hint: Any, where: str) -> Any:
    if hint in _PLAIN:
        return data if type(data) is hint else fail(where, _PLAIN[hint], data)
    if hint is float:
        return data if type(data) in (int, float) else fail(where, "a number", data)
    if hint is Tile:
        return _build(where, Tile.parse, decode(data, str, where))
    if hint in _MOVES:
        move = _build(where, read_move, decode(data, str, where))
        return move if type(move) is hint else fail(where, f"a {hint.__name__}", data)
    if hint is Hand:
        return _build(where, Hand, decode(data, tuple[Tile, ...], where))
    if isinstance(hint, type):
        if issubclass(hint, enum.Enum):
            return hint[decode(data, Literal[tuple(hint.__members__)], where)]
        if issubclass(hint, Named):
            return _decode_named(data, hint, where)
        if frozen_fields(hint) is not None:
            return decode_fields(data, hint, where)
    # No usable annotation: plain data is all that can be told from the JSON alone.
    if isinstance(data, dict):
        fail(where, "a value of an annotated type", data)
    if isinstance(data, (list, tuple)):
        return decode(data, frozenset[Any] if hint is frozenset else tuple[Any, ...], where)
    return data


def _decode_named(data: object, base: type[Named], where: str) -> Any:
    entry = members(data, where, ("kind", "data"), ("module",))
    name = decode(entry["kind"], str, f"{where}.kind")
    kind = base._find(name, decode(entry.get("module", "dominokit"), str, f"{where}.module"))
    if kind is None:
        raise RecordError(
            f"{where}: no {base.__name__} called {brief(name)} is defined; "
            "import the rules that use it first"
        )
    return decode_fields(entry["data"], kind, f"{where}.data")


def decode_fields(data: object, kind: type, where: str) -> Any:
    """An attrs value. A field with a default may be absent, so a class can gain one."""
    hints, required = _fields_of(kind)
    given = members(data, where, required, hints)
    values = {key: decode(item, hints[key], f"{where}.{key}") for key, item in given.items()}
    return _build(where, kind, **values)


@per_class
def _fields_of(kind: Any) -> tuple[dict[str, Any], list[str]]:
    fields = [field for field in attrs.fields(kind) if field.init]
    try:
        hints = typing.get_type_hints(kind)
    except NameError:  # An annotation names something that is local to a function.
        hints = {}
    required = [field.alias for field in fields if field.default is attrs.NOTHING]
    return {field.alias: hints.get(field.name, field.type) for field in fields}, required


def _build(where: str, make: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    try:
        return make(*args, **kwargs)
    except DominoError as error:
        raise RecordError(f"{where}: {error}") from None
    except Exception as error:  # From a validator in a user's class.
        raise RecordError(f"{where}: {type(error).__name__}: {error}") from error
