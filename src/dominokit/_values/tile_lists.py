"""Several tiles in one text: a typed line, a file, or a list as JSON or a spreadsheet writes it."""

import re
from collections.abc import Iterable

from .checks import MAX_TEXT, brief
from .errors import NotationError
from .messages import message
from .tiles import TWO_DIGITS, Tile, read_halves, tidy, with_hyphens

_LONGEST = 100_000
# Old Windows editors end a file with Ctrl-Z.
_BETWEEN = " ,;\x1a"
_CLOSERS = dict(zip("<[({\"'\u201c\u2018", ">])}\"'\u201d\u2019", strict=True))
# Comments, Markdown's fences, and the line with which Excel names its separator.
_REMARK = r"#.*|//.*|```[a-z]*|sep=.?"
# Two cells are a tile if they are alone in a row or in brackets. Other halves stay on one line,
# so that a missing half cannot borrow from the next line.
_CELL = r"""["']?([0-9]+)(?:\.0+)?["']?"""
_ROW = rf"{_CELL} ?[,; ] ?{_CELL}[,; ]*"
_BRACKETED = rf"\[\s*{_CELL}\s*,\s*{_CELL}\s*\]"


def as_line(tiles: Iterable[Tile]) -> str:
    """Tiles in their order, as ``6-4 1-1``. :func:`read_tiles` reads that back."""
    return " ".join(map(str, tiles))


def read_tiles(text: str, highest: int | None = None, repeats: bool = False) -> tuple[Tile, ...]:
    """The tiles of a text, in the order written. ``highest`` is the set's, if that is known.

    A tile that is named twice is refused, unless ``repeats`` is true.
    """
    tidy(text, _LONGEST)
    lines = re.sub(_BRACKETED, _on_one_line, text).splitlines()
    tiles: list[Tile] = []
    closers: list[str] = []
    for number, line in enumerate(lines, 1):
        try:
            _read_line(tidy(line, _LONGEST), highest, repeats, tiles, closers)
        except NotationError as error:
            located = message("line {number}: {problem}", number=number, problem=error.args[0])
            raise NotationError(located if lines[1:] else error.args[0]) from None
    if closers:
        raise NotationError(
            message("{text} lacks a closing {mark}", text=brief(text), mark=closers[-1])
        )
    return tuple(tiles)


def _on_one_line(pair: re.Match[str]) -> str:
    return f"[{pair[1]},{pair[2]}]" + "\n" * pair[0].count("\n")


def _read_line(
    line: str, highest: int | None, repeats: bool, tiles: list[Tile], closers: list[str]
) -> None:
    """Add a line's tiles, and keep track of the brackets and quotes that are open around them."""
    if re.fullmatch(_REMARK, line):
        return
    if highest is None and (run := re.search(rf"{TWO_DIGITS}(?: {TWO_DIGITS}){{2,}}", line)):
        raise NotationError(
            message(
                "{text} could be tiles like 6-4 or the halves of larger ones; put a hyphen in "
                "each tile, or give Hand.parse the set's highest number as highest=",
                text=brief(run[0]),
            )
        )
    line = with_hyphens(line, highest)
    if row := re.fullmatch(_ROW, line):
        line = f"{row[1]}-{row[2]}"
    at = 0
    while at < len(line):
        ahead, step = line[at : at + MAX_TEXT], 1
        if written := read_halves(ahead):
            tile = Tile(written[0], written[1])
            if not repeats and tile in tiles:
                raise NotationError(
                    message("{tile} is given twice, and a set has one of each tile", tile=tile)
                )
            tiles.append(tile)
            step = len(ahead) - len(written[2])
        elif closers and ahead[0] == closers[-1]:
            closers.pop()
        elif ahead[0] in _CLOSERS:
            closers.append(_CLOSERS[ahead[0]])
        elif ahead[0] not in _BETWEEN:
            start = max(line.rfind(mark, 0, at) for mark in _BETWEEN) + 1
            word = re.split(f"[{_BETWEEN}]", line[start:], maxsplit=1)[0]
            raise NotationError(
                message("{text} is not a tile; write one like 6-4", text=brief(word))
            )
        at += step
