"""Draws a layout in characters: as it lies on the table if there is room, or else a row an arm."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import dominokit as dk
from dominokit.words import message

from .console import Console, columns, flow, padded

# A character of an outline, by the ways that lines leave it: the sum of those below.
_OUTLINES = " ───│┘└┴│┐┌┬│┤├┼"
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
# The least width and the greatest that `render.place` takes, in half tiles.
_NARROWEST, _WIDEST = 16, 1000
# A picture should stay in sight above the seats and the moves. On a low terminal it may scroll.
_LINES_UNDER, _FEWEST_LINES, _LINES_IF_NEEDED = 13, 8, 20


def draw(console: Console, layout: dk.Layout) -> list[str]:
    if layout.root is None:
        return ["  " + console.say(message("the table is empty"))]
    outlines = _as_it_lies(layout, console.width)
    return outlines or [boxed(layout.root), *_rows(console, layout, None, "")]


def boxed(tile: dk.Tile | None) -> str:
    """A tile on one line. ``None`` is one that is face down."""
    return "[?|?]" if tile is None else f"[{tile.high}|{tile.low}]"


def _as_it_lies(layout: dk.Layout, width: int) -> list[str] | None:
    """The outlines of the tiles, as large as fit, or ``None`` if no size does or there are trains.

    Half a tile is two lines high. It is four columns wide, or two if its number is one digit.
    """
    in_sight = max(shutil.get_terminal_size().lines - _LINES_UNDER, _FEWEST_LINES)
    halves = (4, 2) if all(tile.high < 10 for tile in layout.tiles) else (4,)
    heights = range(in_sight, max(in_sight, _LINES_IF_NEEDED) + 1, 3)
    for most_lines, half in product(heights, halves):
        if (across := min((width - 1) // half, _WIDEST)) < _NARROWEST:
            continue
        spots = dk.render.place(layout, width=across, height=min(most_lines // 2, _WIDEST))
        if not spots.connectors and spots.width <= across and 2 * spots.height <= most_lines:
            return _outlined(spots, half)
    return None


def _outlined(spots: dk.render.Placement, half: int) -> list[str]:
    """The placement with ``half`` columns to half a tile. Tiles that touch share an edge."""
    ways = defaultdict[tuple[int, int], int](int)
    text: dict[tuple[int, int], str] = {}

    def cell(x: float, y: float) -> tuple[int, int]:
        return round((x - spots.left) * half), round((y - spots.top) * 2)

    def put(label: str, x: int, y: int) -> None:
        text.update({(x + at, y): character for at, character in enumerate(label)})

    for spot in spots.tiles:
        # The step from the tile's centre to that of its low half.
        dx, dy = ((0.5, 0), (0, 0.5), (-0.5, 0), (0, -0.5))[spot.rotation // 90]
        left, top = cell(spot.x - abs(dx) - 0.5, spot.y - abs(dy) - 0.5)
        right, bottom = cell(spot.x + abs(dx) + 0.5, spot.y + abs(dy) + 0.5)
        for y in (top, bottom):
            for x in range(left, right):
                ways[x, y] |= _RIGHT
                ways[x + 1, y] |= _LEFT
        for x in (left, right):
            for y in range(top, bottom):
                ways[x, y] |= _DOWN
                ways[x, y + 1] |= _UP
        for label, side in ((str(spot.tile.high), -1), ("·", 0), (str(spot.tile.low), 1)):
            x, y = cell(spot.x + side * dx, spot.y + side * dy)
            put(label, x - len(label) + 1, y)
    for end in spots.ends:
        label, (x, y) = f"@{end.arm}", cell(end.x, end.y)
        put(label, x if end.rotation == 0 else max(x - len(label) + 1, 0), y)
    text = {at: _OUTLINES[way] for at, way in ways.items()} | text
    across, down = (range(max(axis) + 1) for axis in zip(*text, strict=True))
    lines = ("".join(text.get((x, y), " ") for x in across).rstrip() for y in down)
    return [line for line in lines if line]


def _rows(console: Console, layout: dk.Layout, parent: int | None, stem: str) -> Iterator[str]:
    """A row for each arm that leaves the arm ``parent``, or the root, with its branches under it.

    ``stem`` has the lines that lead past these rows to later ones.
    """
    arms = [arm for arm in layout.arms if (arm.origin and arm.origin[0]) == parent]
    labels = [_label(console, layout, arm) for arm in arms]
    for arm, label in zip(arms, labels, strict=True):
        fork, below = ("└ ", "  ") if arm is arms[-1] else ("├ ", "│ ")
        start = stem + fork + padded(label, max(map(columns, labels))) + " "
        tiles = [f"[{placed.joins}|{placed.leaves}]" for placed in arm.tiles]
        # The open end stays on the line of the last tile.
        end = "".join(tiles[-1:]) + f" → {arm.end}"
        if arm.marked:
            end += f" ({console.say(message('marked'))})"
        indent = padded(stem + below, min(columns(start), console.width // 3))
        yield from flow(start, [*tiles[:-1], end.lstrip()], console.width, indent, gap="")
        yield from _rows(console, layout, arm.number, (stem + below)[: console.width // 4])


def _label(console: Console, layout: dk.Layout, arm: dk.Arm) -> str:
    """The arm's number, with whose train it is or which tile it branches from."""
    about = ""
    if arm.origin is not None:
        about = f"({layout.arms[arm.origin[0]].tiles[arm.origin[1]].tile})"
    elif arm.owner is not None:
        about = console.name(arm.owner)
    elif layout.arms[0].owner is not None:
        about = console.say(message("shared"))
    return f"@{arm.number} {about}".rstrip()
