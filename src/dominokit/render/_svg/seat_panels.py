"""The seats in SVG: a panel for each, with its name, score, hand and discards."""

from collections.abc import Collection, Sequence
from math import ceil

from ..._values.messages import message
from ..._values.tiles import Tile
from .._scene import Scene
from .._text_width import clipped
from . import elements
from .elements import box, label, tag
from .tiles import back, face, highlight

# In pixels: between panels, inside a panel's edge, the heights of its name line and of its
# "discarded" line, and its least width.
GAP = 8
_PADDING = 10
_HEADING = 32
_SUBHEADING = 22
_NARROWEST = 200
# Pixels to half a tile: in the viewer's own hand, in another open hand, and face down.
_OWN, _OPEN, _HIDDEN = 32, 21, 9
_LARGEST = 96  # The most pixels to half a tile, for a hand that is drawn alone.


class Panels:
    """The panels of one picture. The ``legal`` tiles are highlighted.

    With ``own_hand`` false, the viewer's panel has no hand.
    """

    def __init__(self, scene: Scene, legal: Collection[Tile], *, own_hand: bool = True) -> None:
        self._scene, self._legal, self._setup = scene, legal, scene.seen.setup
        seats = range(scene.seen.players)
        self._hands = [scene.hand(s) if own_hand or s != scene.viewer else [] for s in seats]
        self._discards = [scene.discards(seat) for seat in seats]

    def drawn(self, x: float, y: float, width: float) -> tuple[str, float]:
        """The panels with their corner at ``(x, y)``, and their height. The viewer's is last."""
        parts, top = [], y
        for row, across in self._rows(width):
            wide = (width + GAP) / across - GAP
            height = max(self._height(seat, wide) for seat in row)
            for column, seat in enumerate(row):
                parts.append(self._panel(seat, x + column * (wide + GAP), top, wide, height))
            top += height + GAP
        return "".join(parts), top - GAP - y

    def hand_alone(self, seat: int | None, width: float, height: float | None) -> tuple[str, float]:
        """A hand with no panel, and its height. In a given height it is as large as fits."""
        tiles, unit = [] if seat is None else self._hands[seat], _OWN
        if height is None:
            height = _Grid(unit, width).height(tiles or [None]) + _PADDING
        else:
            units = range(_LARGEST, 1, -1)
            unit = next((u for u in units if _Grid(u, width).height(tiles) + _PADDING <= height), 1)
        if seat is None:
            return "", height
        grid = _Grid(unit, width)
        spare = max(grid.across - len(tiles), 0) * (unit + grid.gap)
        top = (height - grid.height(tiles) + _PADDING) / 2
        return tag("g", self._hand(seat, grid, spare / 2, top), data_seat=seat), height

    def _rows(self, width: float) -> list[tuple[list[int], int]]:
        """The seats in each row of panels, and how many columns the row has."""
        viewer = self._scene.viewer
        others = [seat for seat in range(len(self._hands)) if seat != viewer]
        rows = []
        if others:

            def height(across: int) -> float:
                wide = (width + GAP) / across - GAP
                tallest = max(self._height(seat, wide) for seat in others)
                return (tallest + GAP) * ceil(len(others) / across)

            across = min(range(1, int(width // _NARROWEST) + 1), key=height)
            rows = [(others[at : at + across], across) for at in range(0, len(others), across)]
        return rows if viewer is None else [*rows, ([viewer], 1)]

    def _grids(self, seat: int, width: float) -> tuple["_Grid", "_Grid"]:
        """The grids of a seat's hand and of its discards."""
        hand, discards = (
            _OPEN if any(tiles) else _HIDDEN for tiles in (self._hands[seat], self._discards[seat])
        )
        return _Grid(_OWN if seat == self._scene.viewer else hand, width), _Grid(discards, width)

    def _height(self, seat: int, width: float) -> float:
        upper, lower = self._grids(seat, width)
        discards = self._discards[seat]
        below = _SUBHEADING + lower.height(discards) if discards else 0
        return _HEADING + upper.height(self._hands[seat]) + below

    def _panel(self, seat: int, x: float, y: float, width: float, height: float) -> str:
        scene = self._scene
        upper, lower = self._grids(seat, width)
        edge = elements.GOLD if seat == scene.turn else None
        parts = [
            box(x, y, width, height, rx=8, fill=elements.PANEL, stroke=edge),
            self._heading(seat, x, y + _HEADING / 2 + 1, width),
            self._hand(seat, upper, x, y + _HEADING),
        ]
        if discards := self._discards[seat]:
            y += _HEADING + upper.height(self._hands[seat])
            parts.append(
                label(scene.say(message("discarded")), x + _PADDING, y + 8, 11, elements.FAINT_TEXT)
            )
            for index, tile in enumerate(discards):
                drawn = self._tile(tile, *lower.centre(index, x, y + _SUBHEADING), lower.unit)
                parts.append(drawn if tile is None else tag("g", drawn, data_pile=str(tile)))
        return tag("g", *parts, data_seat=seat)

    def _heading(self, seat: int, x: float, y: float, width: float) -> str:
        """A panel's top line, centred on ``y``: the seat's number, its name and its score."""
        scene = self._scene
        score, size = scene.score(seat), ""
        if not scene.is_open(seat):
            size = f" \N{MIDDLE DOT} {scene.size(scene.seen.hand_sizes[seat])}"
        room = width - 2 * _PADDING - 30 - elements.length(score, 15)
        name = (
            clipped(
                scene.names[seat], max(elements.capacity(room - elements.length(size, 9.5), 12), 9)
            )
            + size
        )
        colour = elements.GOLD if seat == scene.turn else elements.LIGHT_TEXT
        badge = x + _PADDING + 9
        return "".join(
            [
                tag("circle", cx=badge, cy=y, r=9, fill=elements.side_colour(scene.side(seat))),
                label(str(seat), badge, y, 10, elements.DARK_TEXT, "middle", bold=True),
                label(name, x + _PADDING + 25, y, 12, colour),
                label(score, x + width - _PADDING, y, 14, elements.LIGHT_TEXT, "end", bold=True),
            ]
        )

    def _hand(self, seat: int, grid: "_Grid", x: float, y: float) -> str:
        """A seat's tiles. Each that is face up is marked if it is playable, new or shown."""
        scene, hand, unit = self._scene, self._hands[seat], grid.unit
        drawn, showings = scene.drawn(seat), scene.showings(seat)
        legal = self._legal
        if seat != scene.turn:  # A call may name a tile of this hand, but not a copy of one's own.
            legal = set(legal).difference(scene.hand(scene.seen.turn))
        parts = []
        for index, tile in enumerate(hand):
            x_y = grid.centre(index, x, y)
            markup = self._tile(tile, *x_y, unit)
            if tile is not None:
                # Of several copies, the first are the ones that are shown, and the last are new.
                before, after = hand[:index].count(tile), hand[index + 1 :].count(tile)
                viewers = [v for v, tiles in showings.items() if before < tiles.count(tile)]
                is_new = after < drawn.count(tile)
                markup = _marked(tile, markup, *x_y, unit, tile in legal, is_new, viewers)
            parts.append(markup)
        return "".join(parts)

    def _tile(self, tile: Tile | None, x: float, y: float, unit: int) -> str:
        if tile is None:
            return back(x, y, unit, True, self._setup)
        return elements.tooltip(str(tile)) + face(
            (tile.high, tile.low), x, y, unit, True, self._setup
        )


def _marked(
    tile: Tile,
    markup: str,
    x: float,
    y: float,
    unit: int,
    is_legal: bool,
    is_new: bool,
    viewers: list[int | None],
) -> str:
    """A face-up tile in a hand, with its badges. Among its ``viewers``, ``None`` is everybody."""
    is_public = None in viewers
    return tag(
        "g",
        markup,
        highlight(x, y, unit, True, elements.GOLD) if is_legal else "",
        _new_badge(x + unit * 0.42, y - unit * 0.95, unit * 0.2) if is_new else "",
        _eye_badge(x, y + unit * 1.02, unit * 0.2, is_public) if viewers else "",
        data_tile=str(tile),
        data_legal="" if is_legal else None,
        data_drawn="" if is_new else None,
        data_shown="" if is_public else None,
        data_shown_to=" ".join(map(str, viewers)) if viewers and not is_public else None,
    )


class _Grid:
    """Positions for upright tiles with ``unit`` pixels to a half, in rows that fit ``width``."""

    def __init__(self, unit: int, width: float) -> None:
        self.unit, self.gap = unit, unit // 4
        self.across = int((width - 2 * _PADDING + self.gap) // (unit + self.gap))

    def height(self, tiles: Sequence[object]) -> float:
        """The height of the rows, with the padding below them."""
        rows = ceil(len(tiles) / self.across)
        return rows and rows * (2 * self.unit + self.gap) - self.gap + _PADDING

    def centre(self, index: int, x: float, y: float) -> tuple[float, float]:
        row, column = divmod(index, self.across)
        unit, gap = self.unit, self.gap
        return x + _PADDING + unit / 2 + column * (unit + gap), y + unit + row * (2 * unit + gap)


def _new_badge(x: float, y: float, radius: float) -> str:
    """A plus sign, for a tile that has just come into the hand."""
    arm, thick = radius * 0.6, radius * 0.3
    return "".join(
        [
            tag("circle", cx=x, cy=y, r=radius, fill=elements.BLUE),
            box(x - arm, y - thick / 2, 2 * arm, thick, fill=elements.DARK_TEXT),
            box(x - thick / 2, y - arm, thick, 2 * arm, fill=elements.DARK_TEXT),
        ]
    )


def _eye_badge(x: float, y: float, radius: float, is_public: bool) -> str:
    """An eye: white for a tile that every seat can see, and orange for one that only some can."""
    eye = tag(
        "ellipse",
        cx=x,
        cy=y,
        rx=radius * 1.5,
        ry=radius * 0.9,
        fill="#fff" if is_public else elements.ORANGE,
        stroke=elements.DARK_TEXT,
    )
    return eye + tag("circle", cx=x, cy=y, r=radius * 0.55, fill="#0b7fab")
