"""Immutable values as JSON data. ``_formats/decoding.py`` reads them back."""

import enum
import json
from typing import Any

import attrs

from .events import UnknownEvent
from .frozen import Named, home_of, name_of
from .hand import Hand
from .interruption import Interruption
from .layout import Placed
from .messages import Message
from .moves import Move
from .notes import Notes, UnknownNote
from .result import Result
from .setup import Setup
from .tiles import Tile

BARE = (Result, Placed, Setup, Interruption)
"""The classes that are a fixed part of the format, and so go unnamed."""
MAX_BITS = 4096  # A longer number is saved as hexadecimal text, which is quick to read.


def encode(value: Any) -> Any:
    """JSON data for anything that a rule, a note or an event may hold."""
    kind = type(value)
    if kind is int and value.bit_length() > MAX_BITS:
        return hex(value)
    if kind in (int, bool, str, float, type(None)):
        return value
    if kind is Message:
        return str.__str__(value)
    if isinstance(value, enum.Flag):
        return [member.name for member in value]
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (Tile, Move)):
        return str(value)
    if isinstance(value, (tuple, Hand, Notes)):
        return [encode(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(encode, value), key=canonical)
    if kind in BARE:
        return encode_fields(value)
    if kind in (UnknownEvent, UnknownNote):
        return json.loads(value.saved)
    home = home_of(kind)
    module = {"module": home} if isinstance(value, Named) and home != "dominokit" else {}
    return {"kind": name_of(kind), **module, "data": encode_fields(value)}


def encode_fields(value: Any) -> dict[str, Any]:
    data = {}
    for field in attrs.fields(type(value)):
        if field.init:
            data[field.alias] = encode(held := getattr(value, field.name))
            if type(held) is Message:  # So that a loaded sentence can still be translated.
                data[f"{field.alias}_parts"] = _parts(held)
    return data


def _parts(value: Any) -> Any:
    if type(value) is Message:
        details = {key: _parts(detail) for key, detail in value.details.items()}
        return {"template": value.template, "plural": value.plural, "details": details}
    if type(value) is tuple:
        return list(map(_parts, value))
    return value if type(value) in (int, bool, type(None)) else str(value)


def canonical(data: object) -> str:
    """The one text for some JSON data. As in other languages, ``2.0`` is the same as ``2``."""
    data = json.loads(json.dumps(data), parse_float=_number)
    return json.dumps(data, sort_keys=True, separators=(",", ":"), allow_nan=False)


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
