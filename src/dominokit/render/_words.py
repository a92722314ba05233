"""Making other people's text safe to show, and fitting it into a width."""

from collections.abc import Iterable, Iterator
from unicodedata import east_asian_width

_LONGEST = 400


def plain(text: str, most: int = _LONGEST) -> str:
    """Text on one line, without the characters that a terminal obeys or that XML forbids."""
    kept = "".join(c for c in text[: 10 * _LONGEST] if c.isprintable() or c.isspace())
    return clipped(" ".join(kept.split()), most)


def columns(text: str) -> int:
    """The most columns that text takes in a terminal."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text)


def clipped(text: str, width: int) -> str:
    return text if columns(text) <= width else next(_chunks(text, max(width - 3, 2))) + "..."


def wrapped(words: Iterable[str], width: int, indent: str = "", gap: str = " ") -> list[str]:
    """Words in lines no wider than ``width``. Every line but the first has the indent."""
    lines: list[str] = []
    for word in words:
        for chunk in _chunks(word, width - len(indent)):
            if lines and columns(lines[-1] + gap + chunk) <= width:
                lines[-1] += gap + chunk
            else:
                lines.append(indent + chunk if lines else chunk)
    return lines


def _chunks(word: str, width: int) -> Iterator[str]:
    start = used = 0
    for index, character in enumerate(word):
        used += columns(character)
        if used > width:
            yield word[start:index]
            start, used = index, columns(character)
    yield word[start:]
