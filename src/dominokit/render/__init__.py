"""Pictures of any game: as SVG, as text, or as positions for a graphics library."""

from ._placement.place import place
from ._placement.spots import Connector, EndSpot, Landing, Placement, TileSpot
from ._svg.picture import Svg, svg
from ._text import text

__all__ = [
    "Connector",
    "EndSpot",
    "Landing",
    "Placement",
    "Svg",
    "TileSpot",
    "place",
    "svg",
    "text",
]
