"""The seats in SVG: a panel for each, with its name, score and hand."""

from collections.abc import Collection
from math import ceil

from .._values.checks import plural
from .._values.tiles import Tile
from . import _ink as ink
from ._faces import back, face, halo
from ._ink import box, label, tag
from ._scene import Scene
from ._words import clipped

GAP = 8
_PADDING = 10
_HEADING = 32
_NARROWEST = 200
# Pixels to half a tile: in the viewer's own hand, in another open hand, and face down.
_OWN, _OPEN, _HIDDEN = 32, 21, 9


def panels(
    scene: Scene, x: float, y: float, width: float, *, highest: int, legal: Collection[Tile]
) -> tuple[str, float]:
    """The panels with their corner at ``(x, y)``, and their height. The viewer's comes last."""
    parts, top = [], y
    for row, across in _rows(scene, width):
        wide = (width + GAP) / across - GAP
        height = max(_height(scene, seat, wide) for seat in row)
        for column, seat in enumerate(row):
            left = x + column * (wide + GAP)
            edge = ink.GOLD if seat == scene.turn else None
            parts.append(
                tag(
                    "g",
                    box(left, top, wide, height, rx=8, fill=ink.PANEL, stroke=edge),
                    _heading(scene, seat, left, top + _HEADING / 2 + 1, wide),
                    _hand(scene, seat, left, top + _HEADING, wide, highest, legal),
                    data_seat=seat,
                )
            )
        top += height + GAP
    return "".join(parts), top - GAP - y


def _rows(scene: Scene, width: float) -> list[tuple[list[int], int]]:
    """The seats in each row of panels, and how many columns the row has."""
    others = [seat for seat in range(scene.seen.players) if seat != scene.viewer]
    rows = []
    if others:

        def height(across: int) -> float:
            wide = (width + GAP) / across - GAP
            tallest = max(_height(scene, seat, wide) for seat in others)
            return (tallest + GAP) * ceil(len(others) / across)

        across = min(range(1, int(width // _NARROWEST) + 1), key=height)
        rows = [(others[at : at + across], across) for at in range(0, len(others), across)]
    return rows if scene.viewer is None else [*rows, ([scene.viewer], 1)]


def _grid(scene: Scene, seat: int, width: float) -> tuple[int, int, int]:
    """A hand's unit, the gap between its tiles, and how many go in a row."""
    unit = _OWN if seat == scene.viewer else _HIDDEN if scene.hands[seat] is None else _OPEN
    gap = unit // 4
    return unit, gap, int((width - 2 * _PADDING + gap) // (unit + gap))


def _height(scene: Scene, seat: int, width: float) -> float:
    unit, gap, across = _grid(scene, seat, width)
    rows = max(ceil(scene.seen.hand_sizes[seat] / across), 1)
    return _HEADING + rows * (2 * unit + gap) - gap + _PADDING


def _heading(scene: Scene, seat: int, x: float, y: float, width: float) -> str:
    score, size = scene.score(seat), ""
    if scene.hands[seat] is None:
        size = f" \N{MIDDLE DOT} {plural(scene.seen.hand_sizes[seat], 'tile')}"
    room = width - 2 * _PADDING - 30 - ink.length(score, 15)
    name = clipped(scene.names[seat], max(ink.capacity(room, 12) - len(size), 7)) + size
    colour = ink.GOLD if seat == scene.turn else ink.CHALK
    return "".join(
        [
            tag("circle", cx=x + _PADDING + 9, cy=y, r=9, fill=ink.side_colour(scene.side(seat))),
            label(str(seat), x + _PADDING + 9, y, 10, ink.INK, "middle", bold=True),
            label(name, x + _PADDING + 25, y, 12, colour),
            label(score, x + width - _PADDING, y, 14, ink.CHALK, "end", bold=True),
        ]
    )


def _hand(
    scene: Scene, seat: int, x: float, y: float, width: float, highest: int, legal: Collection[Tile]
) -> str:
    unit, gap, across = _grid(scene, seat, width)
    centres = [
        (x + _PADDING + unit / 2 + column * (unit + gap), y + unit + row * (2 * unit + gap))
        for row, column in (divmod(index, across) for index in range(scene.seen.hand_sizes[seat]))
    ]
    hand = scene.hands[seat]
    if hand is None:
        return "".join(back(*centre, unit) for centre in centres)
    return "".join(
        tag(
            "g",
            ink.tooltip(str(tile)),
            face((tile.high, tile.low), *centre, unit, True, highest),
            halo(*centre, unit, True, ink.GOLD) if tile in legal else "",
            data_tile=str(tile),
            data_legal="" if tile in legal else None,
        )
        for tile, centre in zip(hand, centres, strict=True)
    )
