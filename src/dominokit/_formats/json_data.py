"""Parses and copies JSON that may come from a stranger, within limits on its size and depth.

Records and views pass through here before anything else reads them.
"""

import json
import math
import re
import time
from itertools import accumulate
from typing import Any

from .._values.checks import brief, whole_number
from .._values.encoding import MAX_BITS
from .._values.errors import RecordError
from .decoding import decode, fail

FORMAT = 1  # The version of the saved format.
MAX_TEXT_SIZE = 4_000_000  # Characters in a record.
MAX_DEPTH = 32  # Levels of lists and objects.
MAX_VALUES = 2_000_000  # As many as the longest record can hold.
# Deeper text is refused unparsed. Up to here, `plain_data` refuses it, and can say where.
_DEEPEST_PARSED = 100


def check_size(size: int) -> None:
    if size > MAX_TEXT_SIZE:
        limit = f"4 MB ({MAX_TEXT_SIZE:,} characters)"
        raise RecordError(f"the record is too large; the limit is {limit}")


def check_time(deadline: float, where: str) -> None:
    """Give up if ``deadline``, a value of ``time.monotonic``, has passed."""
    if time.monotonic() > deadline:
        raise RecordError(f"{where}: loading takes longer than time_limit")


def as_text(text: object) -> str:
    """A saved match as text with no byte-order mark, if it is not too large."""
    if isinstance(text, (bytes, bytearray)):
        check_size(len(text) // 4)  # No encoding of JSON needs more bytes for a character.
        try:
            text = text.decode(json.detect_encoding(text))
        except UnicodeError as error:
            raise RecordError(f"the record is not UTF-8 or UTF-16 text: {error}") from None
    if not isinstance(text, str):
        raise RecordError(f"a record is text or bytes, not {brief(text)}")
    text = text.removeprefix("\ufeff")
    check_size(len(text))
    return text


def parse_record(text: object) -> object:
    """The JSON data in text or bytes. Raises if it is too large or deep, or repeats a key."""
    text = as_text(text)
    if _depth(text) > _DEEPEST_PARSED:  # Where the stack is small, the parser would crash.
        raise RecordError(f"record: nested too deeply; the limit is {MAX_DEPTH} levels")
    try:
        return json.loads(text, object_pairs_hook=_no_key_twice)
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError(f"the record is cut short or is not JSON: {error}") from None


def _depth(text: str) -> int:
    """How deeply the brackets of JSON text nest, found without parsing it."""
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = re.sub(r"[^][{}]+", "", "".join(outside_strings))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _no_key_twice(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"record: the key {brief(key)} appears twice in one object")
        found[key] = value
    return found


def plain_data(data: object, where: str, depth: int = 0, deadline: float = math.inf) -> Any:
    """A copy of JSON data in the built-in types alone. Anything else raises ``RecordError``.

    ``depth`` is how deep ``data`` will lie in its record, and ``deadline`` is a value of
    ``time.monotonic`` after which to give up.
    """
    # `room` is how many more values are allowed. The clock is read when it falls below `look_at`.
    room, look_at = MAX_VALUES, MAX_VALUES - 10_000

    def copy(data: Any, where: str, depth: int) -> Any:
        nonlocal room, look_at
        if depth > MAX_DEPTH:
            raise RecordError(f"{where[:80]}: nested too deeply; the limit is {MAX_DEPTH} levels")
        if isinstance(data, (dict, list, tuple)) and (room := room - len(data)) < 0:
            raise RecordError(f"{where[:80]}: too large; the limit is {MAX_VALUES:,} values in all")
        if room < look_at:
            look_at = room - 10_000
            check_time(deadline, where[:80])
        if isinstance(data, dict):
            for key in data:
                if not isinstance(key, str):
                    fail(where, "text as a key", key)
            return {
                str.__str__(key): item
                if type(item) is str
                else copy(item, f"{where}.{key[:40]}", depth + 1)
                for key, item in data.items()
            }
        if isinstance(data, (list, tuple)):
            return [
                item if type(item) is str else copy(item, f"{where}[{index}]", depth + 1)
                for index, item in enumerate(data)
            ]
        if data is None or isinstance(data, bool):
            return data
        if isinstance(data, str):
            return str.__str__(data)
        if isinstance(data, float):
            return float(data) if math.isfinite(data) else fail(where, "a finite number", data)
        if (number := whole_number(data)) is None or number.bit_length() > MAX_BITS:
            fail(where, "JSON data", data)
        return number

    return copy(data, where, depth)


def check_format(data: object, where: str) -> None:
    """Raise unless ``data`` is an object whose ``format`` is the one that this release reads."""
    if not isinstance(data, dict):
        fail(where, "an object", data)
    number = decode(data.get("format"), int, f"{where}.format")
    if number != FORMAT:
        advice = "upgrade dominokit to open it" if number > FORMAT else "there is no such format"
        raise RecordError(f"{where}.format is {brief(number)}, not {FORMAT}; {advice}")
