"""``render.text``, which writes a ``Scene`` as paragraphs: heading, table, seats and captions."""

from collections.abc import Iterator, Sequence

from .._engine.public import State
from .._values.checks import whole
from .._values.errors import DominoError
from .._values.layout import Arm, Layout
from .._values.messages import message
from .._values.tiles import Tile
from .._views.view import View
from ..words import Language
from ._scene import Scene
from ._text_width import columns, directed, fits, paragraph, wrapped
from ._trick_scene import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Direction,
    TrickSeat,
    trick_seats,
    tricks_by_side,
)

_INDENT = "    "


def text(
    x: State | View,
    /,
    *,
    width: int = 80,
    names: Sequence[str] | None = None,
    language: str | Language = "en",
) -> str:
    """A state or a view as text for a terminal.

    A state shows every tile, and a view only those that its seat may see. ``@1`` is arm 1, as
    in the move ``6-4@1``. Control characters in names, notes and reasons are dropped.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> print(dk.render.text(dk.view(state, 1)))
    block, round 1, boneyard 25, clockwise
    <BLANKLINE>
    @0 [6|4] @1
    @0 shows 6, @1 shows 4
    <BLANKLINE>
      seat 0, score 0, 1 tile
    > seat 1, score 0, 1 tile: 6-2
    <BLANKLINE>
    last: seat 0 opens with the 6-4
    it is seat 1's turn
    the target is 100
    moves: 6-2@0

    :param width: The most columns in a line, from 20 to 10,000.
    :param names: What to call the seats: one string for each.
    :param language: The language of the words, as in :func:`dominokit.words.say`.
    :raises DominoError: if ``x`` is neither a state nor a view, or an option is not as described.
    """
    width = whole(width, "width", 20, 10_000, DominoError)
    scene = Scene(x, names, language)
    parts = [
        _paragraph(", ".join([scene.title(), *scene.facts()]), width),
        *(_tricks(scene, width) if scene.seen.setup.tricks else [list(_table(scene, width))]),
        list(_seats(scene, width)),
        [line for said in _captions(scene) for line in _paragraph(said, width)]
        + _moves(scene, width),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts)


def _paragraph(said: str, width: int) -> list[str]:
    return paragraph(said, width, _INDENT)


def _table(scene: Scene, width: int) -> Iterator[str]:
    """The layout's lines: one run of tiles if it is a line, or else a paragraph for each arm."""
    layout = scene.seen.layout
    root, arms = layout.root, layout.arms
    if root is None:
        yield from _paragraph(scene.say(message("the table is empty")), width)
    elif _is_line(layout, root):
        tiles = [f"[{placed.leaves}|{placed.joins}]" for placed in reversed(arms[0].tiles)]
        tiles += [_boxed(root), *_tiles(arms[1])]
        tiles[0] = f"@0 {tiles[0]}"
        tiles[-1] = f"{tiles[-1]} @1"
        yield from wrapped(tiles, width, "   ", gap="")
        yield from _paragraph(", ".join(_label(scene, arm) for arm in arms), width)
    elif len(arms) == 1 and arms[0].start in root:
        tiles = [f"[{root.pips - arms[0].start}|{arms[0].start}]", *_tiles(arms[0])]
        tiles[-1] = f"{tiles[-1]} @0"
        yield from wrapped(tiles, width, "   ", gap="")
        yield from _paragraph(_label(scene, arms[0]), width)
    else:
        yield from _paragraph(scene.say(message("root {tile}", tile=_boxed(root))), width)
        for arm in arms:
            label = _paragraph(_label(scene, arm) + ":" * (arm.last is not None), width)
            yield from _followed(label, _tiles(arm), width)


def _is_line(layout: Layout, root: Tile) -> bool:
    """Whether the layout has just the two unowned arms from the root's high and low halves."""
    stems = [(arm.start, arm.origin, arm.owner) for arm in layout.arms]
    return stems == [(root.high, None, None), (root.low, None, None)]


def _tiles(arm: Arm) -> list[str]:
    return [f"[{placed.joins}|{placed.leaves}]" for placed in arm.tiles]


def _boxed(tile: Tile) -> str:
    return f"[{tile.high}|{tile.low}]"


def _label(scene: Scene, arm: Arm) -> str:
    """What an arm shows and what is special about it, as in ``@2 shows 5 (Ann, marked)``."""
    about = [] if arm.owner is None else [scene.names[arm.owner]]
    if arm.marked:
        about.append(message("marked"))
    if arm.origin is not None:
        tile = scene.seen.layout.arms[arm.origin[0]].tiles[arm.origin[1]].tile
        about.append(message("from {tile}", tile=tile))
    if arm.number in scene.bound:
        about.append(message("must be played on"))
    said = scene.say(message("{arm} shows {number}", arm=f"@{arm.number}", number=arm.end))
    return said + (f" ({', '.join(map(scene.say, about))})" if about else "")


def _tricks(scene: Scene, width: int) -> Iterator[list[str]]:
    """The trick with the seats around it, and then the tricks that each side has taken."""
    seats = list(trick_seats(scene))
    lines = _around(scene, seats) if seats[0].direction else []
    if not lines or not all(fits(line, width) for line in lines):
        rows = (f"{_name_and_calls(scene, place)}: {_in_trick(place)}" for place in seats)
        lines = [line for row in rows for line in _paragraph(row, width)]
    yield lines
    lines = []
    for _, said, tricks in tricks_by_side(scene):
        lines += _paragraph(said + ":" * bool(tricks), width)
        for tiles in tricks:
            lines += (_INDENT + row for row in wrapped(map(_boxed, tiles), width - 4, gap=""))
    yield lines


def _around(scene: Scene, seats: list[TrickSeat]) -> list[str]:
    """The lines of a trick drawn as a compass, with each seat's tile between it and the middle."""
    names = {place.direction: directed(_name_and_calls(scene, place)) for place in seats}
    tiles = {place.direction: _in_trick(place) for place in seats}
    west = f"{names[WEST]}  {tiles[WEST]}" if WEST in names else ""
    east = f"{tiles[EAST]}  {names[EAST]}" if EAST in names else ""
    # Half the width of each seat's tiles, without the remark after them.
    reach = {place.direction: columns(_in_trick(place._replace(remark=""))) // 2 for place in seats}
    halves = [columns(name) // 2 + 2 for name in names.values()]
    middle = max(columns(west) + 6, *halves, *reach.values())

    def indented(line: str, left: int) -> str:
        return " " * (middle - left) + line

    def name(direction: Direction) -> list[str]:
        return (
            [indented(names[direction], columns(names[direction]) // 2)]
            if direction in names
            else []
        )

    def tile(direction: Direction) -> list[str]:
        return [indented(tiles[direction], reach[direction])] if direction in tiles else []

    across = [indented(f"{west}{' ' * 9}{east}", columns(west) + 4)] if west else []
    return [*name(NORTH), *tile(NORTH), *across, *tile(SOUTH), *name(SOUTH)]


def _name_and_calls(scene: Scene, place: TrickSeat) -> str:
    return scene.names[place.seat] + (f" ({place.calls})" if place.calls else "")


def _in_trick(place: TrickSeat) -> str:
    tiles = " ".join("[?|?]" if tile is None else _boxed(tile) for tile in place.tiles)
    return f"{tiles or '[ . ]'} {place.remark}".rstrip()


def _followed(label: list[str], items: list[str], width: int) -> list[str]:
    """A label's lines, and then the items, which start on its last line if there is room."""
    lines = list(label)
    for index, item in enumerate(items):
        longer = lines[-1] + ("" if index else " ") + item
        if fits(longer, width):
            lines[-1] = longer
        else:
            lines.append(_INDENT + item)
    return lines


def _seats(scene: Scene, width: int) -> Iterator[str]:
    for seat in range(scene.seen.players):
        first, *rest = paragraph(_seat(scene, seat), width - 2, "  ")
        yield ("> " if seat == scene.turn else "  ") + first
        yield from (f"  {line}" for line in rest)


def _seat(scene: Scene, seat: int) -> str:
    who = scene.names[seat]
    if partners := tuple(other for other in scene.side(seat) if other != seat):
        who = scene.say(message("{seat} with {seats}", seat=seat, seats=partners))
    score, hand = scene.say(message("score {total}", total=scene.score(seat))), scene.hand(seat)
    said = [f"{who}, {score}, {scene.size(len(hand))}"]
    if hand and scene.is_open(seat):
        said[0] += f": {_listed(hand)}"
    for viewer, tiles in scene.showings(seat).items():
        if viewer is None:
            said.append(message("face up: {tiles}", tiles=str(tiles)))
        else:
            said.append(message("shown to {seat}: {tiles}", seat=viewer, tiles=str(tiles)))
    if drawn := scene.drawn(seat):
        said.append(message("new: {tiles}", tiles=str(drawn)))
    if discards := scene.discards(seat):
        said.append(message("discarded: {tiles}", tiles=_listed(discards)))
    return "; ".join(map(scene.say, said))


def _listed(tiles: Sequence[Tile | None]) -> str:
    return " ".join("?-?" if tile is None else str(tile) for tile in tiles)


def _captions(scene: Scene) -> Iterator[str]:
    """The sentences under the seats: the last move, the notes and the status."""
    if last := scene.last_move():
        yield scene.say(message("last: {events}", events=last))
    yield from scene.notes()
    yield from scene.status


def _moves(scene: Scene, width: int) -> list[str]:
    """The legal moves as they are typed. A call of two words stays on one line."""
    moves = list(map(str, scene.seen.moves))
    if any(" " in move for move in moves):
        moves[:-1] = [f"{move}," for move in moves[:-1]]
    before, _, after = scene.say(message("moves: {moves}", moves="\n")).partition("\n")
    # The moves keep the order in which they are typed, whichever way the words around them read.
    first, last = (_paragraph(words, width - len(_INDENT)) for words in (before, after))
    return wrapped([*first, *moves, *last], width, _INDENT) if moves else []
