"""The public values that ``render.place`` returns, which say where everything lies."""

from __future__ import annotations

from typing import Any

import attrs

from ..._formats.decoding import decode_fields, fail, members
from ..._formats.json_data import FORMAT, check_format, plain_data
from ..._values.moves import Play
from ..._values.tiles import Tile

_LARGEST = 1_000_000  # No number in a placement comes near this.


@attrs.frozen(kw_only=True)
class TileSpot:
    """Where a tile lies, in the units of :class:`Placement`.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> dk.render.place(state.layout).tiles
    (TileSpot(tile=Tile(6, 4), arm=None, x=0.0, y=0.0, rotation=0),)
    """

    tile: Tile
    """The tile."""
    arm: int | None
    """The arm that it is on, or ``None`` for the root."""
    x: float
    """Its centre, from the left."""
    y: float
    """Its centre, from the top."""
    rotation: int
    """0, 90, 180 or 270 degrees clockwise. At 0 the high half is on the left, at 90 on top."""


@attrs.frozen(kw_only=True)
class Landing(TileSpot):
    """Where the tile of a play would lie, for a preview while the player drags it.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> (spot,) = dk.render.place(state.layout, moves=dk.legal_moves(state)).landings
    >>> str(spot.move), spot.x, spot.y, spot.rotation
    ('6-2@0', -2.0, 0.0, 180)
    """

    move: Play
    """The play."""


@attrs.frozen(kw_only=True)
class EndSpot:
    """A free square, 1 by 1, at an arm's open end.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> dk.render.place(state.layout).ends[0]
    EndSpot(arm=0, x=-1.5, y=0.0, rotation=180)
    """

    arm: int
    """The arm's number."""
    x: float
    """The square's centre, from the left."""
    y: float
    """The square's centre, from the top."""
    rotation: int
    """The way that the arm points, in degrees clockwise: 0 is right and 90 is down."""


@attrs.frozen(kw_only=True)
class Connector:
    """A line to draw between two things that join but have no room to touch.

    >>> layout = dk.new_game(dk.variants.mexican_train(), 2).layout
    >>> [connector.arm for connector in dk.render.place(layout).connectors]
    [0, 1, 2]
    """

    arm: int
    """The arm that it leads to."""
    points: tuple[tuple[float, float], ...]
    """Its corners as ``(x, y)``, from the edge of a tile to that of the next tile or open end."""


@attrs.frozen(kw_only=True)
class Placement:
    """Where everything on the table lies.

    The unit is the side of half a tile, so a tile is 2 by 1. The root's centre is ``(0, 0)``;
    ``x`` grows to the right and ``y`` downwards.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> spots = dk.render.place(dk.apply(state, dk.parse_move(state, "6-4")).layout)
    >>> spots.left, spots.top, spots.width, spots.height
    (-2.0, -0.5, 4.0, 1.0)
    """

    tiles: tuple[TileSpot, ...]
    """The root, and then each arm's tiles from the root outwards."""
    ends: tuple[EndSpot, ...]
    """The open ends, by arm number."""
    connectors: tuple[Connector, ...]
    """The joins that do not touch, in order of arm."""
    left: float
    """The left edge of the smallest box that holds all of these."""
    top: float
    """The top edge of that box."""
    width: float
    """The width of that box."""
    height: float
    """The height of that box."""
    frame: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    """The part of the table to show, as ``(left, top, width, height)``. It holds that box.

    It has the size that was asked for. If the tiles need more height than that, it is larger in
    the same proportions, so that they are drawn smaller. With no height asked for, it is as high
    as the box.
    """
    landings: tuple[Landing, ...] = ()
    """Where each play among the given ``moves`` would lay its tile, in their order."""
    refitted: bool = attrs.field(default=False, eq=False)
    """Whether a tile of the ``previous`` placement had to move, or to miss its landing."""

    def to_dict(self) -> dict[str, Any]:
        """The placement as plain JSON data, which :doc:`a schema </reference/schemas>` describes.

        >>> layout = dk.new_game(dk.variants.mexican_train(), 2).layout
        >>> dk.render.place(layout).to_dict()["tiles"]
        [{'tile': '12-12', 'arm': None, 'x': 0.0, 'y': 0.0, 'rotation': 90}]
        """
        return {"format": FORMAT, **_as_data(self)}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Placement:
        """The placement that :meth:`to_dict` wrote, to draw or to give as ``previous``.

        >>> spots = dk.render.place(dk.new_game(dk.variants.mexican_train(), 2).layout)
        >>> dk.render.Placement.from_dict(spots.to_dict()) == spots
        True

        :raises RecordError: if the data is not such a placement.
        """
        check_format(data, "placement")
        saved = members(plain_data(data, "placement"), "placement", attrs.fields_dict(cls))
        lists: dict[str, Any] = {}
        for name, kind in SPOT_LISTS.items():
            if not isinstance(saved[name], list):
                fail(f"placement.{name}", "a list", saved[name])
            items = enumerate(saved[name])
            lists[name] = tuple(_read(item, kind, f"placement.{name}[{at}]") for at, item in items)
        bare: Placement = _read(saved | dict.fromkeys(lists, ()), cls, "placement")
        return attrs.evolve(bare, **lists)


SPOT_LISTS = {"tiles": TileSpot, "ends": EndSpot, "connectors": Connector, "landings": Landing}
"""The fields of a placement that list spots, with the class of each."""


def _as_data(value: Any) -> Any:
    """JSON data for a placement or a part of one. Tiles and plays are written as text."""
    if isinstance(value, (Tile, Play)):
        return str(value)
    if isinstance(value, tuple):
        return list(map(_as_data, value))
    if attrs.has(type(value)):
        return {name: _as_data(each) for name, each in attrs.asdict(value, recurse=False).items()}
    return value


def _read(data: object, kind: type, where: str) -> Any:
    """A spot or a placement from its data, with the checks that the types of its fields lack."""
    value = decode_fields(data, kind, where)
    for name, held in attrs.asdict(value, recurse=False).items():
        if name == "rotation" and held not in (0, 90, 180, 270):
            fail(f"{where}.rotation", "0, 90, 180 or 270", held)
        if name == "points" and len(held) < 2:
            fail(f"{where}.points", "two points or more", held)
        lengths = sum(held, ()) if name == "points" else held if name == "frame" else [held]
        if any(type(each) in (int, float) and abs(each) > _LARGEST for each in lengths):
            fail(f"{where}.{name}", f"no number beyond {_LARGEST:,}", held)
    return value
