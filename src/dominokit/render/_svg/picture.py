"""``render.svg``, which stacks a header, the table, the captions and the seats into one picture."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from ..._engine.public import State
from ..._values.checks import brief, flag
from ..._values.errors import DominoError
from ..._values.messages import message
from ..._values.moves import Call, Play
from ..._values.tiles import Tile
from ..._views.view import View
from ...words import Language
from .._placement.place import DEFAULT_WIDTH, checked_size, place
from .._placement.spots import Placement
from .._scene import Scene
from .._text_width import clipped, words_of, wrapped
from . import elements
from .elements import box, label, number, tag
from .seat_panels import GAP, Panels
from .table import PADDING, UNIT, arms, on_table
from .trick_table import taken, trick

# In pixels: the border of the picture, the height of its header, and that of a line of caption.
_MARGIN = 10
_HEADER = 40
_LINE = 20
_PARTS = ("all", "table", "hand", "seats")


class Svg(str):
    """The markup of a picture: a string that a Jupyter notebook shows as the picture.

    It is ASCII, with a character reference for every other character. ``in`` finds such a
    character whether you spell it as itself or as its reference.

    >>> picture = dk.render.svg(dk.new_game(dk.variants.block(), 2), names=["José", "Bo"])
    >>> picture._repr_svg_() == picture, picture.isascii(), "José" in picture
    (True, True, True)
    """

    placement: Placement | None = None
    """Where the picture's tiles lie, to give as ``previous``. It is ``None`` with no table."""

    def __contains__(self, part: str) -> bool:  # type: ignore[override]
        # Release 1.0 wrote names as they are, and programs look for them so.
        return super().__contains__(_ascii(part) if isinstance(part, str) else part)

    def _repr_svg_(self) -> str:
        return str(self)


def svg(
    x: State | View,
    /,
    *,
    width: float = DEFAULT_WIDTH,
    height: float | None = None,
    previous: Placement | None = None,
    part: Literal["all", "table", "hand", "seats"] = "all",
    names: Sequence[str] | None = None,
    language: str | Language = "en",
    last_move: bool = False,
    legal_moves: bool = False,
) -> Svg:
    """A state or a view as an SVG picture.

    A state shows every tile, and a view only those that its seat may see. Sets above double-9
    have numerals in the place of pips. The markup is ASCII with no ids, styles or scripts, and
    all text is escaped, so any number of pictures can go inline in one page. Its ``data-``
    attributes, for a page that takes clicks, are listed in :doc:`/building/drawing`.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> picture = dk.render.svg(dk.view(state, 0), names=["Ann", "Bo"], legal_moves=True)
    >>> 'data-tile="6-4"' in picture, 'data-tile="6-2"' in picture
    (True, False)

    :param width: The width of the table in half tiles, as in :func:`place`.
    :param height: Its height, likewise. The table, or the hand if it is drawn alone, then has
        exactly these proportions, and its tiles are drawn smaller if they need to be.
    :param previous: The :attr:`Svg.placement` of the picture before, to keep laid tiles still.
    :param part: For a page that arranges the parts itself: ``"table"`` alone, the viewer's
        ``"hand"`` alone, or the ``"seats"`` without that hand. A state's hand is that of the seat
        on turn, and a spectator's is empty.
    :param names: What to call the seats: one string for each.
    :param language: The language of the words, as in :func:`dominokit.words.say`.
    :param last_move: Say what the last move did, and outline the tile that it laid.
    :param legal_moves: Light up the tiles and the open ends of the legal moves. A view has none
        off turn.
    :raises DominoError: if ``x`` is neither a state nor a view, or an option is not as described.
    """
    width, height = checked_size(width, height)
    last_move = flag(last_move, "last_move", DominoError)
    legal_moves = flag(legal_moves, "legal_moves", DominoError)
    if not isinstance(part, str) or part not in _PARTS:
        raise DominoError(f"part must be one of {', '.join(map(repr, _PARTS))}, not {brief(part)}")
    scene = Scene(x, names, language)
    moves = scene.seen.moves if legal_moves else ()
    plays = [move for move in moves if isinstance(move, Play)]
    called = [m.value for m in moves if isinstance(m, Call) and isinstance(m.value, Tile)]
    panels = Panels(scene, {*called, *(play.tile for play in plays)}, own_hand=part != "seats")
    wide = width * UNIT + 2 * PADDING
    tall = None if height is None else wide * height / width

    if part == "hand":
        return _picture(scene, *panels.hand_alone(scene.seen.seat, wide, tall), wide)
    if part == "seats":
        return _picture(scene, *_seats(scene, panels, _MARGIN, wide - 2 * _MARGIN), wide)
    spots = place(scene.seen.layout, width=width, height=height, previous=previous)
    laid = scene.laid if last_move else None
    if scene.seen.setup.tricks:
        drawing = trick(scene, laid=laid, is_legal=bool(plays))
    else:
        drawing = arms(scene, spots, laid=laid, legal={play.arm for play in plays})
    if part == "table":
        return _picture(scene, *on_table(drawing, 0, 0, wide, tall), wide, spots)

    table, tall = on_table(drawing, _MARGIN, _HEADER, wide, tall)
    parts, y = [_header(scene, wide), table], _HEADER + tall + GAP
    for said, colour in _captions(scene, last_move):
        for line in wrapped(words_of(said), elements.capacity(wide - 8, 13)):
            parts.append(label(line, _MARGIN + 4, y + _LINE / 2, 13, colour))
            y += _LINE
    seats, y = _seats(scene, panels, y + GAP, wide)
    return _picture(scene, "".join(parts) + seats, y, wide + 2 * _MARGIN, spots)


def _picture(
    scene: Scene, contents: str, height: float, width: float, spots: Placement | None = None
) -> Svg:
    """Wrap ``contents`` in ``<svg>``, with a background and a label for screen readers."""
    markup = tag(
        "svg",
        box(0, 0, width, height, rx=14, fill=elements.FRAME),
        contents,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {number(width)} {number(height)}",
        font_family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
        aria_label=f"{_title(scene)}: {'; '.join(scene.status)}",
    )
    picture = Svg(_ascii(markup))
    picture.placement = spots
    return picture


def _ascii(markup: str) -> str:
    return markup.encode("ascii", "xmlcharrefreplace").decode()


def _seats(scene: Scene, panels: Panels, y: float, width: float) -> tuple[str, float]:
    """The markup of the tricks taken and the seats from ``y`` down, and the picture's height."""
    tricks = ""
    if scene.seen.setup.tricks:
        tricks, height = taken(scene, _MARGIN, y, width)
        y += height + GAP
    seats, height = panels.drawn(_MARGIN, y, width)
    return tricks + seats, y + height + _MARGIN


def _title(scene: Scene) -> str:
    """The game's title. A name such as ``fives_and_threes`` becomes "Fives and Threes"."""
    name = str(scene.seen.variant.name)
    if re.fullmatch("[a-z][a-z0-9_]*", name):
        name = name.replace("_", " ").title().replace(" And ", " and ")
    return scene.title(name)


def _header(scene: Scene, width: float) -> str:
    facts = " \N{MIDDLE DOT} ".join(scene.facts())
    title = clipped(_title(scene), elements.capacity(width - 8 - elements.length(facts, 11), 17))
    y = _HEADER / 2 + 1
    return label(title, _MARGIN + 4, y, 16, elements.LIGHT_TEXT, bold=True) + label(
        facts, _MARGIN + width - 4, y, 12, elements.FAINT_TEXT, "end"
    )


def _captions(scene: Scene, last_move: bool) -> Iterator[tuple[str, str]]:
    """Each sentence to go under the table, with its colour."""
    if last_move:
        yield scene.last_move(), elements.BLUE
    # A train that starts at the root has a name plate instead.
    branches = [arm for arm in scene.seen.layout.arms if arm.origin is not None]
    for seat in range(scene.seen.players):
        if owned := ", ".join(f"@{arm.number}" for arm in branches if arm.owner == seat):
            yield (
                scene.say(message("{seat} owns {arms}", seat=seat, arms=owned)),
                elements.LIGHT_TEXT,
            )
    for note in scene.notes():
        yield note, elements.LIGHT_TEXT
    for index, line in enumerate(scene.status):
        yield line, elements.LIGHT_TEXT if index else elements.GOLD
