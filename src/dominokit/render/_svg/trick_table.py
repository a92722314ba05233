"""A game of tricks in SVG: the trick in the middle, and the tricks that each side has taken."""

from math import ceil, sqrt

from ..._values.events import Event, Played
from ..._values.tiles import Tile
from .._scene import Scene
from .._text_width import clipped
from .._trick_scene import TrickSeat, trick_seats, tricks_by_side
from . import elements
from .elements import Drawing, box, label, tag
from .tiles import back, face, highlight, slot

# Pixels to half a tile: in the trick, and in a trick that was taken.
_UNIT, _TAKEN = 32, 17
_STEP = _UNIT + 2  # From one of a seat's tiles to the next.
_PLATE = 104  # The width of the label with a seat's name.
# From the middle of the table to a tile and to a name, across and down.
_TO_TILE, _TO_NAME = (60, 52), (154, 108)
# With more seats than sides, each has a cell of this size.
_CELL = 136, 130
# For the panels of tricks taken: inside the edge, the title's height, and between panels.
_PADDING, _HEADING, _GAP = 10, 30, 8


def trick(scene: Scene, *, laid: Event | None, is_legal: bool) -> Drawing:
    """The trick, with each seat's tiles in front of it, and the one just ``laid`` outlined."""
    seats = list(trick_seats(scene))
    across = ceil(sqrt(len(seats)))
    # Everything moves outwards by this much, to make room for several tiles from one seat.
    spread = max(_spread(place) for place in seats)
    row = _CELL[1] + 2 * spread
    wide: float
    if seats[0].direction is None:
        wide, tall = across * _CELL[0], ceil(len(seats) / across) * row
    else:
        wide, tall = 2 * (_TO_NAME[0] + spread) + _PLATE, 2 * (_TO_NAME[1] + spread) + 56
    parts = []
    for index, place in enumerate(seats):
        if place.direction is None:
            x = (index % across + 0.5) * _CELL[0] - wide / 2
            y = index // across * row - tall / 2
            name, tile, upright = (x, y + 14), (x, y + 78 + spread), False
        else:
            dx, dy = place.direction
            name, tile = ((dx * (a + spread), dy * (b + spread)) for a, b in (_TO_NAME, _TO_TILE))
            upright = not dx
        is_last = isinstance(laid, Played) and laid.seat == place.seat
        is_next = place.seat == scene.turn
        parts.append(
            tag(
                "g",
                _name_plate(scene, place, *name),
                _played(scene, place, *tile, upright, is_last, is_legal and is_next),
                data_chair=place.seat,
            )
        )
    area = box(-wide / 2, -tall / 2, wide, tall, fill="none", pointer_events="all")
    middle = tag("g", area, *parts, data_opening="", data_legal="" if is_legal else None)
    return Drawing(middle, -wide / 2, -tall / 2, wide, tall)


def _spread(place: TrickSeat) -> float:
    """The distance from the middle of a seat's tiles to the centre of the outermost."""
    return max(len(place.tiles) - 1, 0) * _STEP / 2


def _name_plate(scene: Scene, place: TrickSeat, x: float, y: float) -> str:
    """A seat's name on its side's colour, centred on ``(x, y)``, with its latest calls."""
    colour = elements.side_colour(scene.side(place.seat))
    edge = elements.GOLD if place.seat == scene.turn else None
    name = clipped(scene.names[place.seat], elements.capacity(_PLATE - 6, 12))
    parts = [
        box(x - _PLATE / 2, y - 11, _PLATE, 22, rx=11, fill=colour, stroke=edge, stroke_width=3),
        label(name, x, y, 12, elements.DARK_TEXT, "middle"),
    ]
    dx, dy = place.direction or (1, 0)
    # Beside the trick there is little width, so each call has a line.
    for row, said in enumerate(place.calls.split(", ") if dx else [place.calls]):
        if said:
            said = clipped(said, elements.capacity(_PLATE + 24 if dx else 3 * _PLATE, 11))
            down = -22 if dy < 0 else 22 + 14 * row
            parts.append(label(said, x, y + down, 12, elements.LIGHT_TEXT, "middle", bold=True))
    return "".join(parts)


def _played(
    scene: Scene,
    place: TrickSeat,
    x: float,
    y: float,
    upright: bool,
    is_last: bool,
    is_lit: bool,
) -> str:
    """A seat's tiles side by side, or else an empty slot, which is gold if ``is_lit``."""
    if not place.tiles:
        return slot(x, y, _UNIT, upright, elements.GOLD if is_lit else elements.FAINT_TEXT)
    setup, spread, parts = scene.seen.setup, _spread(place), []
    if place.remark:
        edge = spread + _UNIT / 2
        left, top = (x + edge + 6, y) if upright else (x, y + edge + 11)
        anchor = "start" if upright else "middle"
        parts.append(label(place.remark, left, top, 11, elements.LIGHT_TEXT, anchor))
    newest = max((index for index, tile in enumerate(place.tiles) if tile), default=None)
    for index, tile in enumerate(place.tiles):
        shift = index * _STEP - spread
        at = (x + shift, y) if upright else (x, y + shift)
        if tile is None:
            parts.append(tag("g", back(*at, _UNIT, upright, setup), data_face_down=""))
            continue
        is_outlined = is_last and index == newest
        parts.append(
            tag(
                "g",
                elements.tooltip(str(tile)),
                face((tile.high, tile.low), *at, _UNIT, upright, setup),
                highlight(*at, _UNIT, upright, elements.BLUE) if is_outlined else "",
                opacity=0.6 if place.is_beaten else None,
                data_trick=str(tile),
                data_last="" if is_outlined else None,
            )
        )
    return "".join(parts)


def taken(scene: Scene, x: float, y: float, width: float) -> tuple[str, float]:
    """A panel for each side with its tricks face up, and the height of them all."""
    sides, setup = list(tricks_by_side(scene)), scene.seen.setup
    across = min(len(sides), int(width // 200))
    wide, step = (width + _GAP) / across - _GAP, _TAKEN + 1
    parts, top = [], y
    for first in range(0, len(sides), across):
        row = sides[first : first + across]
        places = [_wrapped_tricks(tricks, wide - 2 * _PADDING, step) for _, _, tricks in row]
        lines = max((line + 1 for each in places for _, _, line in each), default=0)
        height = _HEADING + lines * (2 * _TAKEN + _GAP)
        for column, ((side, said, _), tiles) in enumerate(zip(row, places, strict=True)):
            left = x + column * (wide + _GAP)
            said = clipped(said, elements.capacity(wide - 2 * _PADDING, 11.5))
            drawn = [
                box(left, top, wide, height, rx=8, fill=elements.PANEL),
                label(said, left + _PADDING, top + _HEADING / 2, 12, elements.side_colour(side)),
            ]
            for tile, along, line in tiles:
                at = left + _PADDING + along, top + _HEADING + _TAKEN + line * (2 * _TAKEN + _GAP)
                shown = face((tile.high, tile.low), *at, _TAKEN, True, setup)
                drawn.append(tag("g", elements.tooltip(str(tile)), shown, data_pile=str(tile)))
            parts.append(tag("g", *drawn, data_side=side[0]))
        top += height + _GAP
    return "".join(parts), top - _GAP - y


def _wrapped_tricks(
    tricks: list[tuple[Tile, ...]], width: float, step: float
) -> list[tuple[Tile, float, int]]:
    """Wrap tricks into lines of ``width``, with ``step`` pixels to a tile, keeping each together.

    Returns each tile with the ``x`` of its centre and the number of its line.
    """
    places, along, line = [], 0.0, 0
    for tiles in tricks:
        for index, tile in enumerate(tiles):
            if along and along + step * (1 if index else len(tiles)) > width:
                along, line = 0.0, line + 1
            places.append((tile, along + step / 2, line))
            along += step
        along += step / 2 + 2
    return places
