"""Measures, clips and wraps text for both kinds of picture, by the columns that it takes.

Text is cut only between *clusters*: a letter with its accents, or a whole emoji. A right-to-left
name comes between ``ISOLATE`` and ``END_ISOLATE``, and each part of a cut one keeps both.
"""

import re
from collections.abc import Iterable, Iterator
from unicodedata import bidirectional, category, east_asian_width

from .._values.safe_text import END_ISOLATE, ISOLATE

_RIGHT_TO_LEFT = "\u2067"  # Like ``ISOLATE``, but it sets the direction instead of guessing it.
_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
# Text may pile marks on a letter without end. The longest emoji has ten characters.
_LONGEST_CLUSTER = 10


def columns(text: str) -> int:
    """About how many columns text takes in a terminal."""
    return len(text) if text.isascii() else sum(map(_width, _clusters(text)))


def fits(text: str, width: int) -> bool:
    """Whether a line fits, even where each mark and joiner is given a column of its own."""
    return len(text) <= width and columns(text) <= width


def directed(line: str) -> str:
    """A line of a sentence, marked to read from right to left if it has such letters.

    Names do not count. Without the mark, a Latin name would swap the halves of an Arabic sentence.
    """
    own = "" if line.isascii() else re.sub(f"{ISOLATE}[^{END_ISOLATE}]*", "", line)
    if {"R", "AL"}.isdisjoint(map(bidirectional, own)):
        return line
    words = line.lstrip(" ")
    return line.removesuffix(words) + _RIGHT_TO_LEFT + words + END_ISOLATE


def paragraph(sentence: str, width: int, indent: str) -> list[str]:
    """A sentence in lines no wider than ``width``, each with its direction."""
    marks = len(directed(sentence)) - len(sentence)
    return list(map(directed, wrapped(words_of(sentence), width - marks, indent)))


def words_of(text: str) -> list[str]:
    """The words of a sentence. A right-to-left name is one word, whatever spaces it has."""
    return re.findall(f"(?:{ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE}|[^ ])+", text)


def clipped(text: str, width: int) -> str:
    """``text`` if it fits in ``width`` columns, or else its start and ``...``."""
    if columns(text) <= width:
        return text
    kept, used = "", 0
    for cluster in _clusters(text):
        if (used := used + _width(cluster)) > max(width - 3, 2):
            break
        kept += cluster
    return _closed(kept + "...")


def wrapped(words: Iterable[str], width: int, indent: str = "", gap: str = " ") -> list[str]:
    """Words in lines no wider than ``width``. Every line but the first has the indent."""
    lines: list[str] = []
    for word in words:
        for chunk in _chunks(word, width - len(indent)):
            if lines and fits(lines[-1] + gap + chunk, width):
                lines[-1] += gap + chunk
            else:
                lines.append(indent + chunk if lines else chunk)
    return lines


def _chunks(word: str, width: int) -> Iterator[str]:
    """A word in parts that each fit in ``width``."""
    if fits(word, width):
        yield word
        return
    chunk = ""
    for cluster in _clusters(word):
        if chunk and not fits(_closed(chunk + cluster), width):
            yield (closed := _closed(chunk))
            chunk = ISOLATE * (closed != chunk)
        chunk += cluster
    yield chunk


def _closed(text: str) -> str:
    """``text``, with an ``END_ISOLATE`` added if it stops inside a right-to-left name."""
    return text + END_ISOLATE * (text.count(ISOLATE) > text.count(END_ISOLATE))


def _clusters(text: str) -> Iterator[str]:
    """Each character with the marks and the joined characters that belong to it."""
    cluster = ""
    for character in text:
        belongs = (
            category(character) in ("Mn", "Me", "Cf")
            or ord(character) in _SKIN_TONES
            or cluster.endswith(_JOINER)
            or (len(cluster) == 1 and all(ord(c) in _FLAG_LETTERS for c in (cluster, character)))
        )
        if cluster and not (belongs and character != ISOLATE and len(cluster) < _LONGEST_CLUSTER):
            yield cluster
            cluster = ""
        cluster += character
    if cluster:
        yield cluster


def _width(cluster: str) -> int:
    first = cluster[0]
    if first in (ISOLATE, END_ISOLATE, _RIGHT_TO_LEFT):
        return 0
    is_wide = east_asian_width(first) in "WF" or ord(first) in _FLAG_LETTERS or "\ufe0f" in cluster
    return 2 if is_wide else 1
