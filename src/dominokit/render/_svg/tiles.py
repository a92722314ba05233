"""One tile in SVG, face up or face down. ``unit`` is always the pixels to half a tile."""

from ..._values.setup import Setup
from .elements import DARK_TEXT, TILE_FACE, box, label, number, tag

_Spots = list[tuple[float, float]]

_MOST_PIPS = 9  # A set with a higher number is drawn with numerals.
_TILE_GAP = 1.8  # Pixels left between tiles that touch.

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_SIX = (*_CORNERS, (0, -1), (0, 1))
_EIGHT = (*_SIX, (-1, 0), (1, 0))
# The positions of 0, 2, 4, 6 and 8 pips on a tile that lies flat. An odd number adds the middle.
_EVEN_PIPS = ((), _CORNERS[2:], _CORNERS, _SIX, _EIGHT)

# A Chinese tile is black, with white and red pips and no bar.
_EBONY, _EBONY_EDGE, _CHINESE_RED = "#17181b", "#7d8288", "#f03a30"
# Its pips as (towards the tile's end, across). Ones and twos keep to the end, and twos lie across.
_CHINESE_PIPS = {
    1: ((0.35, 0),),
    2: ((0.8, -0.85), (0.8, 0.85)),
    4: tuple((0.1 + 0.75 * along, 0.85 * across) for along, across in _CORNERS),
}

# Large sets give each number a colour, which is quicker to match than to count.
_COLOURS = (
    *("#6b7280", "#0b7fab", "#2c8a3d", "#d1342f", "#8a5527", "#2450c8", "#b57d00", "#8b3fc0"),
    *("#0b7d72", "#30343b", "#d9590b", "#9c1c47", "#5c7a12", "#c92a94", "#4a3f9e", "#1f566e"),
)


def face(
    halves: tuple[int, int], x: float, y: float, unit: float, upright: bool, setup: Setup
) -> str:
    """A tile of that game's set, centred on ``(x, y)``, with the first half left or on top."""
    dx, dy = (0.0, unit / 2) if upright else (unit / 2, 0.0)
    width, height = unit + 2 * dx - _TILE_GAP, unit + 2 * dy - _TILE_GAP
    left, top = x - width / 2, y - height / 2
    parts = [box(left, top + 1.5, width, height, rx=unit * 0.16, fill="#000", opacity=0.3)]
    if setup.chinese_pips and setup.highest <= _MOST_PIPS:
        parts.append(box(left, top, width, height, rx=unit * 0.16, fill=_EBONY, stroke=_EBONY_EDGE))
        for pips, end in zip(halves, (-1, 1), strict=True):
            centre = x + end * dx, y + end * dy
            parts.append(_chinese_half(pips, end, halves == (6, 6), *centre, unit, upright))
        return "".join(parts)
    bar = (
        f"M{number(x - dy * 0.72)} {number(y - dx * 0.72)}l{number(dy * 1.44)} {number(dx * 1.44)}"
    )
    parts += [
        box(left, top, width, height, rx=unit * 0.16, fill=TILE_FACE),
        tag("path", d=bar, stroke="#c4bca4"),
        _half(halves[0], x - dx, y - dy, unit, upright, setup.highest),
        _half(halves[1], x + dx, y + dy, unit, upright, setup.highest),
    ]
    return "".join(parts)


def back(x: float, y: float, unit: float, upright: bool, setup: Setup) -> str:
    """A tile of that game's set, face down, centred on ``(x, y)``."""
    width, height = (unit, 2 * unit) if upright else (2 * unit, unit)
    fill, edge = (_EBONY, _EBONY_EDGE) if setup.chinese_pips else ("#d8d1ba", None)
    return box(x - width / 2, y - height / 2, width, height, rx=unit * 0.2, fill=fill, stroke=edge)


def _half(pips: int, x: float, y: float, unit: float, upright: bool, highest: int) -> str:
    colour = DARK_TEXT if highest <= 6 else _COLOURS[pips % len(_COLOURS)]
    if highest > _MOST_PIPS:
        return label(str(pips), x, y, unit * 0.54, colour, "middle", bold=True)
    return _dots(_spots(pips), x, y, unit, upright, colour, 0.185)


def _chinese_half(
    pips: int, end: int, is_mixed: bool, x: float, y: float, unit: float, upright: bool
) -> str:
    """The first half of a Chinese tile if ``end`` is -1, or the second if it is 1.

    Ones and fours are red. The 6-6 ``is_mixed``: each half has one red row, on opposite sides.
    """
    usual = [(0.1 + 0.9 * along, 0.85 * across) for along, across in _spots(pips)]
    spots = [(along * end, across * end) for along, across in _CHINESE_PIPS.get(pips, usual)]
    red = [spot for spot in spots if pips in (1, 4) or (is_mixed and spot[1] * end > 0)]
    white = [spot for spot in spots if spot not in red]
    size = {1: 0.46, 2: 0.27, 4: 0.27}.get(pips, 0.2)
    colours = (white, TILE_FACE), (red, _CHINESE_RED)
    return "".join(_dots(each, x, y, unit, upright, colour, size) for each, colour in colours)


def _spots(pips: int) -> _Spots:
    return [*_EVEN_PIPS[pips // 2], *[(0, 0)] * (pips % 2)]


def _dots(
    spots: _Spots, x: float, y: float, unit: float, upright: bool, colour: str, size: float
) -> str:
    """Pips around ``(x, y)``, each ``size`` units wide. ``spots`` are for a tile that lies flat."""
    if upright:
        spots = [(-down, across) for across, down in spots]
    step = unit * 0.245
    # A very short line with round caps is a dot, in far fewer bytes than a circle. Any
    # shorter, and SDL's reader drops it.
    dots = "".join(f"M{number(x + a * step)} {number(y + b * step)}h.1" for a, b in spots)
    if not dots:
        return ""
    return tag("path", d=dots, stroke=colour, stroke_width=unit * size, stroke_linecap="round")


def highlight(x: float, y: float, unit: float, upright: bool, colour: str) -> str:
    """An outline for the tile that :func:`face` draws there."""
    width, height = (unit + 1, 2 * unit + 1) if upright else (2 * unit + 1, unit + 1)
    left, top = x - width / 2, y - height / 2
    return box(left, top, width, height, rx=unit * 0.18, fill="none", stroke=colour, stroke_width=3)


def slot(x: float, y: float, unit: float, upright: bool, colour: str) -> str:
    """The dashed outline of a place for a tile."""
    width, height = (unit, 2 * unit) if upright else (2 * unit, unit)
    look = {"fill": "none", "stroke": colour, "stroke_dasharray": "4 3"}
    return box(x - width / 2, y - height / 2, width, height, rx=4, **look)
