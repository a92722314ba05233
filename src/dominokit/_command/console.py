"""``Console``: translates, cleans, wraps and colours what is printed, and reads what is typed.

The rest of the command makes plain text. Colour is added here, after control codes have been
dropped, so no name or file can send one to the terminal.
"""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TextIO

import dominokit as dk
from dominokit.words import message

# Control codes, line breaks, halves of surrogate pairs, and overrides of the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")
# What stands for each drawing character on a console that lacks it.
_IN_ASCII = dict(zip("─│┌┐└┘├┤┬┴┼·→¿¡", "-|+++++++++:>  ", strict=True))
# The half of a tile follows its edge or its middle. An arm is `@1`, and a menu's number `1)`.
_COLOURED = re.compile(r"(?P<edge>[\[|│┤·→] ?)(?P<pips>\d+)|@\d+|(?<!\S)\d+\)(?=\xa0)")
# A colour for each number of pips, among those that show on both dark and light backgrounds.
_PIP_COLOURS = ("39", "36", "32", "31", "35", "34", "33")
BOLD, DIM, YELLOW = "1", "2", "33"


@dataclass
class Console:
    """A stream to write to, with the language and the seats' names for its sentences."""

    stream: TextIO
    language: str = "en"
    names: Sequence[str] | None = None

    @property
    def width(self) -> int:
        return max(shutil.get_terminal_size().columns, 20)

    @property
    def has_codes(self) -> bool:
        """Whether the stream is a terminal that obeys codes. Windows' old console does not."""
        kind = os.environ.get("TERM") or os.environ.get("WT_SESSION") or "dumb"
        return self.stream.isatty() and kind != "dumb"

    def say(self, thing: Any, view: dk.View | None = None) -> str:
        return dk.words.say(thing, names=self.names, language=self.language, view=view)

    def name(self, seat: int) -> str:
        if self.names and self.names[seat]:
            return self.say(message("{seat}", seat=seat))
        return self.say(message("seat {label}", label=seat))

    def tell(self, thing: Any, style: str = "", indent: str = "") -> None:
        """Write whatever ``words.say`` takes, wrapped to the width."""
        for line in self.say(thing).split("\n"):
            margin = indent + " " * (len(line) - len(line.lstrip(" ")))
            words = [word for word in line.split(" ") if word]
            self.write(*flow(margin, words, self.width, margin + "  "), style=style)

    def write(self, *lines: str, style: str = "", end: str = "\n") -> None:
        """Write lines that are already translated and laid out."""
        for line in lines:
            text = _UNSAFE.sub("", line.rstrip(" ") if end == "\n" else line)
            if self.has_codes and not os.environ.get("NO_COLOR"):
                text = _styled(text, style) if style else _COLOURED.sub(_coloured, text)
            self.stream.write("".join(map(self._writable, text.replace("\xa0", " "))) + end)
        self.stream.flush()

    def _writable(self, character: str) -> str:
        """The character if the stream's encoding has it, or else the nearest in ASCII."""
        if character.encode(self.stream.encoding or "utf-8", "ignore"):
            return character
        if unicodedata.category(character) == "Cf":  # It has no shape of its own.
            return ""
        bare = unicodedata.normalize("NFKD", character)[0]
        return _IN_ASCII.get(character, bare if bare.isascii() else "?")

    def ask(self) -> str:
        """The next line that is typed. Raises ``EOFError`` at the end of input, or for quit."""
        self.write("> ", end="", style=BOLD)
        line = input().strip()
        if not sys.stdin.isatty():  # Nothing else echoes it.
            self.write(line)
        if line.lower() in ("quit", self.say(message("quit"))):
            raise EOFError
        return line

    def clear(self) -> None:
        """Wipe the screen and the lines that have scrolled off it, or else scroll it away."""
        blank = "\n" * shutil.get_terminal_size().lines
        self.stream.write("\x1b[H\x1b[2J\x1b[3J" if self.has_codes else blank)

    def menu(self, choices: dict[str, str]) -> None:
        """Write each choice after its number, in as many columns as fit."""
        digits = max(map(len, choices))
        items = [f"{number:>{digits}})\xa0{label}" for number, label in choices.items()]
        widest = max(map(columns, items))
        across = max((self.width + 2) // (widest + 2), 1)
        for start in range(0, len(items), across):
            self.write("  ".join(padded(item, widest) for item in items[start : start + across]))


def _styled(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m"


def _coloured(found: re.Match[str]) -> str:
    if (pips := found["pips"]) is None:
        return _styled(found[0], BOLD)
    colour = _PIP_COLOURS[int(pips[-2:]) % len(_PIP_COLOURS)]
    return found["edge"] + _styled(pips, f"{BOLD};{colour}")


def columns(text: str) -> int:
    """About how many columns text takes: two for a wide letter, and none for an accent."""
    seen = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf", "Cc"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in seen)


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def flow(start: str, items: Iterable[str], width: int, indent: str, gap: str = " ") -> list[str]:
    """``start`` and then the items, on lines of that width. Later lines have the indent."""
    lines = [start]
    for index, item in enumerate(items):
        longer = lines[-1] + (gap if index else "") + item
        if columns(longer) <= width or not lines[-1].strip():
            lines[-1] = longer
        else:
            lines.append(indent + item.lstrip())
    return lines
