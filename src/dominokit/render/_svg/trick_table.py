"""A game of tricks in SVG: the trick in the middle, and the tricks that each side has taken."""

from math import ceil, sqrt

from ..._values.tiles import Tile
from .._scene import Scene
from .._text_width import clipped
from .._trick_scene import Chair, chairs, winnings
from . import elements
from .elements import Drawing, box, label, tag
from .tiles import face, halo, slot

# Pixels to half a tile: in the trick, and in a trick that was taken.
_UNIT, _TAKEN = 32, 17
_PLATE = 104
# From the middle of the table to a tile and to a name, across and down.
_TO_TILE, _TO_NAME = (60, 52), (154, 108)
# With more seats than sides, each has a cell of this size.
_CELL = 136, 130
_PADDING, _HEADING, _GAP = 10, 30, 8


def trick(scene: Scene, *, last: Tile | None, is_legal: bool) -> Drawing:
    """The trick, with each tile in front of the seat that played it."""
    seats = list(chairs(scene))
    across = ceil(sqrt(len(seats)))
    if seats[0].way is None:
        wide, tall = across * _CELL[0], ceil(len(seats) / across) * _CELL[1]
    else:
        wide, tall = 2 * _TO_NAME[0] + _PLATE, 2 * _TO_NAME[1] + 56
    parts = []
    for index, chair in enumerate(seats):
        if chair.way is None:
            x = (index % across + 0.5) * _CELL[0] - wide / 2
            y = index // across * _CELL[1] - tall / 2
            name, tile, upright = (x, y + 14), (x, y + 72), False
        else:
            dx, dy = chair.way
            name, tile = (dx * _TO_NAME[0], dy * _TO_NAME[1]), (dx * _TO_TILE[0], dy * _TO_TILE[1])
            upright = not dx
        is_next = chair.seat == scene.turn
        parts.append(
            tag(
                "g",
                _name_plate(scene, chair, *name),
                _played(scene, chair, *tile, upright, last, is_legal and is_next),
                data_chair=chair.seat,
            )
        )
    area = box(-wide / 2, -tall / 2, wide, tall, fill="none", pointer_events="all")
    middle = tag("g", area, *parts, data_opening="", data_legal="" if is_legal else None)
    return Drawing(middle, -wide / 2, -tall / 2, wide, tall)


def _name_plate(scene: Scene, chair: Chair, x: float, y: float) -> str:
    colour = elements.side_colour(scene.side(chair.seat))
    edge = elements.GOLD if chair.seat == scene.turn else None
    name = clipped(scene.names[chair.seat], elements.capacity(_PLATE - 6, 12))
    parts = [
        box(x - _PLATE / 2, y - 11, _PLATE, 22, rx=11, fill=colour, stroke=edge, stroke_width=3),
        label(name, x, y, 12, elements.INK, "middle"),
    ]
    dx, dy = chair.way or (1, 0)
    # Beside the trick there is little width, so each call has a line.
    for row, said in enumerate(chair.calls.split(", ") if dx else [chair.calls]):
        if said:
            said = clipped(said, elements.capacity(_PLATE + 24 if dx else 3 * _PLATE, 11))
            down = -22 if dy < 0 else 22 + 14 * row
            parts.append(label(said, x, y + down, 12, elements.CHALK, "middle", bold=True))
    return "".join(parts)


def _played(
    scene: Scene, chair: Chair, x: float, y: float, upright: bool, last: Tile | None, is_lit: bool
) -> str:
    if (tile := chair.tile) is None:
        return slot(x, y, _UNIT, upright, elements.GOLD if is_lit else elements.FAINT)
    remark = ""
    if chair.remark:
        left, top = (x + _UNIT / 2 + 6, y) if upright else (x, y + _UNIT / 2 + 11)
        remark = label(
            chair.remark, left, top, 11, elements.CHALK, "start" if upright else "middle"
        )
    return remark + tag(
        "g",
        elements.tooltip(str(tile)),
        face((tile.high, tile.low), x, y, _UNIT, upright, scene.seen.setup.highest),
        halo(x, y, _UNIT, upright, elements.SKY) if tile is last else "",
        opacity=0.6 if chair.is_beaten else None,
        data_trick=str(tile),
        data_last="" if tile is last else None,
    )


def taken(scene: Scene, x: float, y: float, width: float) -> tuple[str, float]:
    """A panel for each side with its tricks face up, and the height of them all."""
    sides, highest = list(winnings(scene)), scene.seen.setup.highest
    across = min(len(sides), int(width // 200))
    wide, step = (width + _GAP) / across - _GAP, _TAKEN + 1
    parts, top = [], y
    for first in range(0, len(sides), across):
        row = sides[first : first + across]
        places = [_flowed(tricks, wide - 2 * _PADDING, step) for _, _, tricks in row]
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
                shown = face((tile.high, tile.low), *at, _TAKEN, True, highest)
                drawn.append(tag("g", elements.tooltip(str(tile)), shown, data_pile=str(tile)))
            parts.append(tag("g", *drawn, data_side=side[0]))
        top += height + _GAP
    return "".join(parts), top - _GAP - y


def _flowed(
    tricks: list[tuple[Tile, ...]], width: float, step: float
) -> list[tuple[Tile, float, int]]:
    """Each tile with its centre along its line, and that line. A trick's tiles stay together."""
    places, along, line = [], 0.0, 0
    for tiles in tricks:
        for index, tile in enumerate(tiles):
            if along and along + step * (1 if index else len(tiles)) > width:
                along, line = 0.0, line + 1
            places.append((tile, along + step / 2, line))
            along += step
        along += step / 2 + 2
    return places
