"""Reads gettext catalogues for ``Language``.

The standard library reads only compiled ``.mo`` files. This module parses ``.po`` files too, so the
package needs no build step.
"""

import os
import re
import struct
from collections.abc import Iterator
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations, c2py
from io import BytesIO
from pathlib import Path

from .._values.checks import brief
from .._values.errors import DominoError

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]+\])?)?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
# Compiles a plural formula. The function is not stored on a catalogue, since it cannot be pickled.
_plural = lru_cache(maxsize=32)(c2py)


class Catalogue(NullTranslations):
    """The translations in the text of a ``.po`` file, without those that are fuzzy or empty."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._forms: dict[tuple[str, str | None], list[str]] = {}
        self._header: dict[str, str] = {}
        for entry in _entries(text):
            forms = [form for keyword, form in entry.items() if keyword.startswith("msgstr")]
            if entry.get("msgid") == "":
                lines = (line.partition(":") for line in "".join(forms).split("\n"))
                self._header = {key.strip().lower(): value.strip() for key, _, value in lines}
            elif "msgid" in entry and any(forms) and not entry.keys() & {"fuzzy", "msgctxt"}:
                self._forms[entry["msgid"], entry.get("msgid_plural")] = forms
        formula = re.search(r"\bplural\s*=([^;]+)", self._header.get("plural-forms", ""))
        self._formula = formula[1].strip() if formula else "n != 1"
        _plural(self._formula)  # A bad one is refused now, not in the middle of a game.

    def info(self) -> dict[str, str]:
        return self._header

    def gettext(self, message: str) -> str:
        return self._forms.get((message, None), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = dict(enumerate(self._forms.get((msgid1, msgid2), ())))
        return forms.get(_plural(self._formula)(n)) or super().ngettext(msgid1, msgid2, n)


def _entries(text: str) -> Iterator[dict[str, str]]:
    """Each entry of a ``.po`` file, such as ``{"msgid": "Pass", "msgstr": "Pasar"}``.

    An entry that is marked fuzzy also has the key ``"fuzzy"``. A bad line raises ``ValueError``.
    """
    entry: dict[str, str] = {}
    keyword = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = {}, ""
        if line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif line.startswith("#~"):
            entry.pop("fuzzy", None)  # The flag was that of this obsolete entry.
        elif line and not line.startswith("#"):
            found = _LINE.fullmatch(line)
            if found is None or not (keyword := found[1] or keyword):
                raise ValueError(f"line {number} should be like 'msgid \"...\"', not {brief(line)}")
            string = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), found[2])
            entry[keyword] = entry.get(keyword, "") + string
    yield entry


def read_catalogue(source: str | os.PathLike[str] | NullTranslations) -> NullTranslations:
    """The catalogue at a path, or ``source`` itself if it is one. Raises ``DominoError`` if bad."""
    if isinstance(source, NullTranslations):
        return source
    if not isinstance(source, str | os.PathLike):
        raise DominoError(
            f"a catalogue is the path of a .po or .mo file, or gettext's, not {brief(source)}"
        )
    path = Path(source)
    try:
        if path.suffix == ".mo":
            return GNUTranslations(BytesIO(path.read_bytes()))
        return Catalogue(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise DominoError(f"cannot read the catalogue {path}: {error}") from error
