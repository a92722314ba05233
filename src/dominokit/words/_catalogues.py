"""Reads gettext catalogues for ``Language``.

The standard library reads only compiled ``.mo`` files. polib compiles a ``.po`` file in memory, so
neither this package nor a user's needs a build step.
"""

import os
import re
import struct
from collections.abc import Iterator
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from .._values.checks import brief
from .._values.errors import DominoError

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]+\])?)?\s*("(?:[^"\\]|\\.)*")')


class PoCatalogue(GNUTranslations):
    """The translations in the text of a ``.po`` file, without those that are fuzzy or empty."""

    def __init__(self, text: str) -> None:
        import polib  # A program in English never needs it.

        self._text = text
        file = polib.pofile(_PlainLines(text), encoding="utf-8")
        # gettext fails on a header that is missing or half filled in, so it gets a new one.
        header = {key.strip().lower(): value for key, value in file.metadata.items()}
        formula = re.search(r"\bplural\s*=([^;\n]+)", header.get("plural-forms", ""))
        file.metadata = {
            "Content-Type": "text/plain; charset=utf-8",
            "Plural-Forms": f"nplurals=; plural={formula[1] if formula else 'n != 1'};",
            "X-Contractions": header.get("x-contractions", ""),
        }
        for entry in file:  # Without a msgstr, one empty plural form would lose the others too.
            entry.msgstr = entry.msgstr or "".join(entry.msgstr_plural.values())
        super().__init__(BytesIO(file.to_binary()))

    def __reduce__(self) -> tuple[object, ...]:
        return PoCatalogue, (self._text,)  # The compiled plural formula cannot be pickled.


class _PlainLines(str):
    """The text of a ``.po`` file, which polib splits into the lines that it reads rightly.

    Left alone, it would cut the last letter off a string with no closing quote, and break a line at
    U+2028. It would also refuse slips that earlier releases let by: ``#comment``, ``msgid"text"``,
    a ``msgid`` with no ``msgstr``, and the reverse.
    """

    def splitlines(self, keepends: object = False) -> list[str]:
        return list(self._lines())

    def _lines(self) -> Iterator[str]:
        previous, is_fuzzy = "", False
        for number, line in enumerate(map(str.strip, self.split("\n")), 1):
            if line.startswith(("#,", "#~")):  # A flag before `#~` is an obsolete entry's.
                is_fuzzy = line.startswith("#,") and (is_fuzzy or "fuzzy" in line)
            if not line or line.startswith("#"):
                continue
            found = _LINE.fullmatch(line)
            if found is None or not (found[1] or previous):
                raise ValueError(f"line {number} should be like 'msgid \"...\"', not {brief(line)}")
            keyword, string = found.groups("")
            expects_msgstr = previous.startswith("msgid") or ("[" in previous and "[" in keyword)
            if keyword in ("msgctxt", "msgid"):
                if previous.startswith("msgid"):
                    yield 'msgstr ""'
                if is_fuzzy and previous != "msgctxt":
                    yield "#, fuzzy"
            elif keyword.startswith("msgstr") and not expects_msgstr:
                yield '#~ msgid "none"'  # An obsolete entry takes the stray translation.
            # polib would keep the backslash of an escape that it does not know, such as \'.
            yield keyword + " " + re.sub(r'(\\[ntr"\\])|\\', r"\1", string)
            previous, is_fuzzy = keyword or previous, False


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
        return PoCatalogue(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, LookupError, struct.error) as error:
        raise DominoError(f"cannot read the catalogue {path}: {error}") from error
