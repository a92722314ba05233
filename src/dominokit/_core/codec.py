"""Immutable values to JSON data, and strictly back again by their type annotations."""

from __future__ import annotations

import enum
import math
import sys
import types
import typing
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager
from typing import Any, Final, Literal, NoReturn, get_args, get_origin

import attrs

from .checks import brief
from .errors import DominoError, RecordError
from .frozen import Named, find_kind, frozen_fields, home_of, name_of, per_class
from .hand import Hand
from .moves import Draw, Move, NextRound, Pass, Play, read_move
from .tiles import Tile

FORMAT = 1
MAX_DEPTH = 32
MAX_VALUES = 2_000_000  # As many as the longest record can hold.
_MOVES = (Play, Draw, Pass, NextRound)
_PLAIN = {int: "a whole number", bool: "true or false", str: "text", type(None): "null"}


def encode(value: Any) -> Any:
    """JSON data for anything that a rule, a note or an event may hold."""
    if type(value) in _PLAIN or type(value) is float:
        return value
    if isinstance(value, enum.Flag):
        return [member.name for member in value]
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (Tile, Move)):
        return str(value)
    if isinstance(value, (tuple, Hand)):
        return [encode(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(encode, value), key=canonical)
    kind = type(value)
    if _is_bare(kind):
        return encode_fields(value)
    home = home_of(kind)
    module = {"module": home} if isinstance(value, Named) and home != "dominokit" else {}
    return {"kind": name_of(kind), **module, "data": encode_fields(value)}


def _is_bare(kind: type) -> bool:
    """Whether a class is a fixed part of the format, such as ``Result``, and so goes unnamed."""
    return kind.__module__.startswith("dominokit._") and not issubclass(kind, Named)


def encode_fields(value: Any) -> dict[str, Any]:
    fields = attrs.fields(type(value))
    return {field.alias: encode(getattr(value, field.name)) for field in fields if field.init}


def canonical(data: object) -> str:
    """The one text for some JSON data. As in other languages, ``2.0`` is the same as ``2``."""
    import json  # Here, to keep `import dominokit` quick.

    data = json.loads(json.dumps(data), parse_float=_number)
    return json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def fail(where: str, expected: str, found: object) -> NoReturn:
    raise RecordError(f"{where}: expected {expected}, found {brief(found)}")


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Blame a refusal from the rest of the library on that place in the data."""
    try:
        yield
    except DominoError as error:
        raise RecordError(f"{where}: {error}") from error


def check_plain(data: object, where: str, depth: int = 0) -> None:
    """Refuse what is not JSON data of a sane depth and size."""
    _check_plain(data, where, depth, MAX_VALUES)


def _check_plain(data: object, where: str, depth: int, room: int) -> int:
    """Returns how many more values there is room for."""
    if depth > MAX_DEPTH:
        raise RecordError(f"{where[:80]}: nested too deeply; the limit is {MAX_DEPTH} levels")
    if isinstance(data, (dict, list, tuple)) and (room := room - len(data)) < 0:
        raise RecordError(f"{where[:80]}: too large; the limit is {MAX_VALUES:,} values in all")
    if isinstance(data, dict):
        for key, item in data.items():
            if not isinstance(key, str):
                fail(where, "text as a key", key)
            if type(item) is not str:
                room = _check_plain(item, f"{where}.{key[:40]}", depth + 1, room)
    elif isinstance(data, (list, tuple)):
        for index, item in enumerate(data):
            if type(item) is not str:
                room = _check_plain(item, f"{where}[{index}]", depth + 1, room)
    elif isinstance(data, float):
        if not math.isfinite(data):
            fail(where, "a finite number", data)
    elif type(data) not in _PLAIN or (type(data) is int and data.bit_length() > 4096):
        fail(where, "JSON data", data)
    return room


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
    if hint in _PLAIN:
        return data if type(data) is hint else fail(where, _PLAIN[hint], data)
    for link in ("__supertype__", "__value__"):  # A NewType, or the alias of a `type` statement.
        if not isinstance(hint, type) and hasattr(hint, link):
            return decode(data, getattr(hint, link), where)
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
        return _decode_class(data, origin or hint, where)
    if not isinstance(data, (list, tuple)):
        fail(where, "a list", data)
    if origin is not tuple or args[-1:] == (...,):
        args = (args[0],) * len(data)
    elif len(data) != len(args):
        fail(where, f"{len(args)} items", data)
    items = [decode(item, args[index], f"{where}[{index}]") for index, item in enumerate(data)]
    return frozenset(items) if issubclass(origin, Set) else tuple(items)


def _decode_class(data: Any, hint: Any, where: str) -> Any:
    if hint is float:
        return data if type(data) in (int, float) else fail(where, "a number", data)
    if hint is Tile:
        return _build(where, Tile.parse, decode(data, str, where))
    if hint in _MOVES:
        move = _build(where, read_move, decode(data, str, where))
        return move if type(move) is hint else fail(where, f"a {hint.__name__}", data)
    if hint is Hand:
        return _build(where, Hand, decode(data, tuple[Tile, ...], where))
    kind: type = hint if isinstance(hint, type) and hint is not Any else object
    if issubclass(kind, enum.Flag):
        members = [_member(kind, name, where) for name in decode(data, tuple[str, ...], where)]
        return kind(sum({member.value for member in members}))
    if issubclass(kind, enum.Enum):
        return _member(kind, data, where)
    if frozen_fields(kind) is not None and _is_bare(kind):
        return decode_fields(data, kind, where)
    if issubclass(kind, Named) or attrs.has(kind) or (kind is not object and type(data) is dict):
        return _decode_named(data, kind, where)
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


def _decode_named(data: object, base: type, where: str) -> Any:
    with_module = issubclass(base, Named)
    entry = members(data, where, ("kind", "data"), ("module",) if with_module else ())
    name = decode(entry["kind"], str, f"{where}.kind")
    home = decode(entry.get("module", "dominokit"), str, f"{where}.module") if with_module else None
    kind = find_kind(base, name, home)
    if kind is None:
        advice = "upgrade dominokit" if home == "dominokit" else "import the rules that use it"
        raise RecordError(f"{where}: no {base.__name__} called {brief(name)} is defined; {advice}")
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
    required = [field.alias for field in fields if field.default is attrs.NOTHING]
    return {field.alias: _hint_of(kind, field) for field in fields}, required


def _hint_of(kind: type, field: attrs.Attribute[Any]) -> Any:
    """A field's type. Each is resolved alone, so that one that cannot be spoils no other."""
    owner = next((k for k in kind.__mro__ if field.name in vars(k).get("__slots__", ())), kind)
    library = sys.modules["dominokit"]
    # A user may have imported the library's names for the type checker alone.
    names = {"dk": library, "dominokit": library, **vars(library)}
    names |= getattr(sys.modules.get(owner.__module__), "__dict__", {})
    inner = {name: value for name, value in vars(owner).items() if isinstance(value, type)}
    holder = types.SimpleNamespace(__annotations__={"hint": field.type or Any})
    try:
        return typing.get_type_hints(holder, names, {owner.__name__: owner, **inner})["hint"]
    except Exception:  # It names something that is local to a function, say.
        return Any


def _build(where: str, make: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    try:
        return make(*args, **kwargs)
    except DominoError as error:
        raise RecordError(f"{where}: {error}") from None
    except Exception as error:  # From a validator in a user's class.
        raise RecordError(f"{where}: {type(error).__name__}: {error}") from error
