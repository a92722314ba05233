"""The colours, and the functions that write SVG elements, for the rest of this package.

All text is escaped here. There are no ids, classes or style sheets, so pictures can share a page.
"""

from html import escape
from typing import NamedTuple

from .._text_width import columns, directed

TABLE_GREEN = "#1d6349"
FRAME = "#15261f"
PANEL = "#22392f"
TILE_FACE = "#fbf7ea"
DARK_TEXT = "#1f2328"
LIGHT_TEXT = "#f2f5f0"
FAINT_TEXT = "#a9c2b5"
GOLD = "#ffd04d"
BLUE = "#62d4ff"
RED = "#ef4b45"
ORANGE = "#ff9440"

_SIDES = ("#8ec5ff", "#ffab8a", "#c9adff", "#9fe3a5", "#ff9fc8", "#84e3dc", "#e3cf94", "#c4d0dc")


class Drawing(NamedTuple):
    """Markup, and the box in its own pixels that is to be shown."""

    markup: str
    left: float
    top: float
    width: float
    height: float


def side_colour(side: tuple[int, ...]) -> str:
    return _SIDES[min(side) % len(_SIDES)]


def number(value: float) -> str:
    """A number as short text, with at most two decimals: ``1.5`` and ``2``, not ``2.00``."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def tag(name: str, *children: str, **attributes: str | float | None) -> str:
    """An element. The children are markup; ``a_b=`` is the attribute ``a-b``, left out if None."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def box(x: float, y: float, width: float, height: float, **look: str | float | None) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, **look)


def label(
    said: str, x: float, y: float, size: float, fill: str, anchor: str = "start", bold: bool = False
) -> str:
    """Text whose capitals are centred on ``y``. Not every viewer knows ``dominant-baseline``."""
    return tag(
        "text",
        escape(directed(said)),
        x=x,
        y=y + size * 0.36,
        font_size=size,
        fill=fill,
        text_anchor=None if anchor == "start" else anchor,
        font_weight="bold" if bold else None,
    )


def tooltip(said: str) -> str:
    return tag("title", escape(directed(said)))


# The font is the viewer's, so a character's width in ems is an estimate, on the generous side.
_EMS = 0.62


def length(said: str, size: float) -> float:
    """About how many pixels wide ``said`` is, in a font of that size."""
    return columns(said) * size * _EMS


def capacity(width: float, size: float) -> int:
    """How many characters fit in a width."""
    return int(width / (size * _EMS))
