"""The table in SVG, for ``picture.py``: draws the tiles, connectors and ends of a ``Placement``."""

from collections.abc import Collection, Iterator

from ..._values.events import Event, Played
from ..._values.layout import Arm, Layout
from ..._values.messages import about_arm, message
from ..._values.setup import Setup
from .._placement.spots import Connector, EndSpot, Placement, TileSpot
from .._placement.tree import has_hub
from .._scene import Scene
from .._text_width import clipped
from . import elements
from .elements import Drawing, box, label, number, tag
from .tiles import face, highlight, slot

UNIT = 26
"""Pixels to half a tile."""
PADDING = 18  # Pixels between the table's edge and what is on it.
_LEAST_HEIGHT = 4 * UNIT


def on_table(
    drawing: Drawing, x: float, y: float, width: float, height: float | None
) -> tuple[str, float]:
    """Scale a drawing to fit a green table whose corner is at ``(x, y)``, and centre it there.

    Returns the markup and the table's height, which follows the drawing's if ``height`` is
    ``None``.
    """
    scale = (width - 2 * PADDING) / drawing.width
    if height is None:
        scale = min(scale, 1)
        height = max(drawing.height * scale, _LEAST_HEIGHT) + 2 * PADDING
    else:
        scale = min(scale, (height - 2 * PADDING) / drawing.height)
    across = x + width / 2 - (drawing.left + drawing.width / 2) * scale
    down = y + height / 2 - (drawing.top + drawing.height / 2) * scale
    moved = f"translate({number(across)} {number(down)})"
    if number(scale) != "1":
        moved += f" scale({scale:.4g})"
    contents = tag("g", drawing.markup, transform=moved)
    return box(x, y, width, height, rx=10, fill=elements.TABLE_GREEN) + contents, height


def arms(
    scene: Scene, spots: Placement, *, laid: Event | None, legal: Collection[int | None]
) -> Drawing:
    """The root and its arms, with the tile just ``laid`` and the ``legal`` arms' ends lit."""
    layout = scene.seen.layout
    hub = has_hub(layout)
    parts = list(_bands(scene, spots)) if hub else []
    parts += map(_connector, spots.connectors)
    if hub:
        parts += _name_plates(scene, spots)
    newest = {spot.arm: spot for spot in spots.tiles}
    last = laid and newest.get(laid.arm if isinstance(laid, Played) else None)
    # The last tile goes on top, so that its neighbours do not cover its outline.
    for spot in sorted(spots.tiles, key=lambda spot: spot is last):
        parts.append(_tile(spot, scene.seen.setup, spot is last))
    parts += (_end(scene, layout.arms[end.arm], end, end.arm in legal) for end in spots.ends)
    if layout.root is None:
        area = box(-2 * UNIT, -1.5 * UNIT, 4 * UNIT, 3 * UNIT, fill="none", pointer_events="all")
        outline = slot(0, 0, UNIT, False, elements.GOLD if legal else elements.FAINT_TEXT)
        parts.append(tag("g", area, outline, data_opening="", data_legal="" if legal else None))
    return Drawing("".join(parts), *(length * UNIT for length in spots.frame))


def _tile(spot: TileSpot, setup: Setup, last: bool) -> str:
    tile, upright = spot.tile, spot.rotation % 180 == 90
    halves = (tile.high, tile.low) if spot.rotation < 180 else (tile.low, tile.high)
    x, y = spot.x * UNIT, spot.y * UNIT
    drawn = face(halves, x, y, UNIT, upright, setup)
    return (
        tag("g", drawn, highlight(x, y, UNIT, upright, elements.BLUE), data_last="")
        if last
        else drawn
    )


def _connector(connector: Connector) -> str:
    points = " ".join(f"{number(x * UNIT)},{number(y * UNIT)}" for x, y in connector.points)
    look = {"fill": "none", "stroke": elements.FAINT_TEXT, "stroke_linejoin": "round"}
    return tag("polyline", points=points, stroke_width=2, **look)


def _row_starts(layout: Layout, spots: Placement) -> Iterator[tuple[Arm, float, float]]:
    """Each arm of a hub, with the point at which its row starts."""
    for arm in layout.arms:
        if arm.origin is None:
            yield arm, *next(c for c in spots.connectors if c.arm == arm.number).points[-1]


def _bands(scene: Scene, spots: Placement) -> Iterator[str]:
    """A tinted band behind each row of a hub, with any branches that it has."""
    layout, width = scene.seen.layout, spots.frame[2]
    row: dict[int | None, int | None] = {None: None}
    for arm in layout.arms:
        row[arm.number] = arm.number if arm.origin is None else row[arm.origin[0]]
    reaches = [(row[s.arm], s.y, 1 if s.rotation % 180 else 0.5) for s in spots.tiles]
    reaches += [(row[end.arm], end.y, 0.5) for end in spots.ends]
    for arm, x, _ in _row_starts(layout, spots):
        edges = [y + s * reach for of, y, reach in reaches if of == arm.number for s in (-1, 1)]
        top, bottom = (min(edges) - 0.36) * UNIT, (max(edges) + 0.36) * UNIT
        left, right = (x - 0.3) * UNIT, (width - 0.2) * UNIT
        tint, opacity = (elements.ORANGE, 0.25) if arm.number in scene.bound else ("#000", 0.14)
        yield box(left, top, right - left, bottom - top, rx=8, fill=tint, opacity=opacity)


def _name_plates(scene: Scene, spots: Placement) -> Iterator[str]:
    """The label at the start of each row of a hub: its owner's name, "shared" or its number."""
    layout = scene.seen.layout
    trains = any(arm.owner is not None for arm in layout.arms)
    for arm, x, y in _row_starts(layout, spots):
        if arm.owner is not None:
            said = scene.names[arm.owner]
        else:
            said = scene.say(
                message("shared") if trains else message("arm {label}", label=arm.number)
            )
        wide, middle = 3.1 * UNIT, (x - 2.1) * UNIT
        yield box(middle - wide / 2, y * UNIT - 10, wide, 20, rx=10, fill=_colour(scene, arm))
        said = clipped(said, elements.capacity(wide - 4, 12))
        yield label(said, middle, y * UNIT, 12, elements.DARK_TEXT, "middle")
        if arm.marked:
            yield _marker(middle + wide / 2 - 3, y * UNIT - 9)


def _colour(scene: Scene, arm: Arm) -> str:
    return elements.LIGHT_TEXT if arm.owner is None else elements.side_colour(scene.side(arm.owner))


def _marker(x: float, y: float) -> str:
    return tag(
        "circle", cx=x, cy=y, r=5.5, fill=elements.RED, stroke=elements.LIGHT_TEXT, stroke_width=1.5
    )


def _end(scene: Scene, arm: Arm, end: EndSpot, legal: bool) -> str:
    """An open end: a disc with the arm's number, a tooltip, and an area that takes clicks."""
    x, y, colour = end.x * UNIT, end.y * UNIT, elements.GOLD if legal else _colour(scene, arm)
    is_bound = arm.number in scene.bound
    ring = tag(
        "circle", cx=x, cy=y, r=UNIT * 0.6, fill="none", stroke=elements.ORANGE, stroke_width=3
    )
    # Ends are half a unit apart at least, so this is the most that is theirs alone.
    reach = 0.75 * UNIT
    # The @ keeps an arm's number from being read as the number that it shows.
    size = 10.5 if arm.number < 10 else 8.5
    return tag(
        "g",
        elements.tooltip(", ".join(map(scene.say, _about(scene, arm)))),
        box(x - reach, y - reach, 2 * reach, 2 * reach, fill="none", pointer_events="all"),
        tag(
            "circle",
            cx=x,
            cy=y,
            r=UNIT * 0.47,
            fill=colour if legal else elements.FRAME,
            fill_opacity=None if legal else 0.7,
            stroke=colour,
            stroke_opacity=0.7,
        ),
        ring if is_bound else "",
        label(
            f"@{arm.number}",
            x,
            y,
            size,
            elements.DARK_TEXT if legal else colour,
            "middle",
            bold=True,
        ),
        _marker(x + 11, y - 11) if arm.marked else "",
        data_arm=arm.number,
        data_legal="" if legal else None,
        data_bound="" if is_bound else None,
    )


def _about(scene: Scene, arm: Arm) -> Iterator[str]:
    """The phrases of an open end's tooltip."""
    yield message(
        "{arm} shows {number}", number=arm.end, **about_arm(scene.seen.layout, arm.number)
    )
    if arm.owner is not None and not scene.has_names:
        yield message("owned by {seat}", seat=arm.owner)
    if arm.marked:
        yield message("marked")
    if arm.number in scene.bound:
        yield message("must be played on")
