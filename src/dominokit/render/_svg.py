"""A state or a view as an SVG picture."""

import re
from collections.abc import Iterator, Sequence

from .._engine.state import State
from .._values.checks import flag
from .._values.errors import DominoError
from .._values.events import Played
from .._values.moves import Play
from .._views.view import View
from . import _ink as ink
from ._felt import PADDING, UNIT, felt
from ._ink import box, label, number, tag
from ._panels import GAP, panels
from ._place import DEFAULT_WIDTH, checked_width
from ._scene import Scene, scene_of
from ._words import clipped, wrapped

_MARGIN = 10
_HEADER = 40
_LINE = 20


class Svg(str):
    """The markup of a picture: a string that a Jupyter notebook shows as the picture.

    >>> picture = dk.render.svg(dk.new_game(dk.variants.block(), 2))
    >>> isinstance(picture, str), picture._repr_svg_() == picture
    (True, True)
    """

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def svg(
    x: State | View,
    /,
    *,
    width: float = DEFAULT_WIDTH,
    names: Sequence[str] | None = None,
    last_move: bool = False,
    legal_moves: bool = False,
) -> Svg:
    """A state or a view as an SVG picture.

    A state shows every hand, and a view shows the other seats' face down until the round is over.
    Sets above double-9 have numerals in the place of pips. The markup has no ids, styles or
    scripts, and all text is escaped, so any number of pictures can go inline in one page.

    For a page that takes clicks, each face-up tile in a hand is a group with ``data-tile="6-4"``,
    high half first, inside its seat's ``data-seat="0"``. Each open end has ``data-arm="1"``.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> picture = dk.render.svg(dk.view(state, 0), names=["Ann", "Bo"], legal_moves=True)
    >>> 'data-tile="6-4"' in picture, 'data-tile="6-2"' in picture
    (True, False)

    :param width: The width of the table in half tiles, as in :func:`place`.
    :param names: What to call the seats: one string for each.
    :param last_move: Say what the last move did. If it was a play, outline its tile, which gets
        the attribute ``data-last``.
    :param legal_moves: Light up the tiles and the open ends of the legal plays, which get the
        attribute ``data-legal``. A view has none off turn.
    :raises DominoError: if ``x`` is neither a state nor a view, or an option is not as described.
    """
    width = checked_width(width)
    last_move = flag(last_move, "last_move", DominoError)
    legal_moves = flag(legal_moves, "legal_moves", DominoError)
    scene = scene_of(x, names)
    highest = scene.seen.setup.highest
    plays = [move for move in scene.seen.moves if legal_moves and isinstance(move, Play)]
    played = [event.tile for event in scene.events if last_move and isinstance(event, Played)]
    inner = width * UNIT + 2 * PADDING

    last, arms = next(iter(played), None), {play.arm for play in plays}
    table, height = felt(scene, _MARGIN, _HEADER, width, highest=highest, last=last, legal=arms)
    parts = [_header(scene, inner), table]
    y = _HEADER + height + GAP
    for said, colour in _captions(scene, last_move):
        for line in wrapped(said.split(), ink.capacity(inner - 8, 13)):
            parts.append(label(line, _MARGIN + 4, y + _LINE / 2, 13, colour))
            y += _LINE
    tiles = {play.tile for play in plays}
    seats, height = panels(scene, _MARGIN, y + GAP, inner, highest=highest, legal=tiles)

    wide, tall = inner + 2 * _MARGIN, y + GAP + height + _MARGIN
    markup = tag(
        "svg",
        box(0, 0, wide, tall, rx=14, fill=ink.FRAME),
        *parts,
        seats,
        xmlns="http://www.w3.org/2000/svg",
        width=wide,
        height=tall,
        viewBox=f"0 0 {number(wide)} {number(tall)}",
        font_family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
        aria_label=f"{scene.title}: {scene.status()}",
    )
    return Svg(markup.encode("ascii", "xmlcharrefreplace").decode())


def _header(scene: Scene, width: float) -> str:
    title = scene.title
    if re.fullmatch("[a-z_]+", title):
        title = title.replace("_", " ").title().replace(" And ", " and ")
    facts = " \N{MIDDLE DOT} ".join(scene.facts())
    title = clipped(title, ink.capacity(width - 8 - ink.length(facts, 11), 17))
    y = _HEADER / 2 + 1
    return label(title, _MARGIN + 4, y, 16, ink.CHALK, bold=True) + label(
        facts, _MARGIN + width - 4, y, 12, ink.FAINT, "end"
    )


def _captions(scene: Scene, last_move: bool) -> Iterator[tuple[str, str]]:
    if last_move:
        yield scene.last_move(), ink.SKY
    # A train that starts at the root has a name plate instead.
    branches = [arm for arm in scene.seen.layout.arms if arm.origin is not None]
    for seat, name in enumerate(scene.names):
        if owned := [f"@{arm.number}" for arm in branches if arm.owner == seat]:
            yield f"{name} owns {', '.join(owned)}", ink.CHALK
    for note in scene.notes():
        yield note, ink.CHALK
    yield scene.status(), ink.GOLD
