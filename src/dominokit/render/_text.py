"""A state or a view as plain text."""

from collections.abc import Iterator, Sequence

from .._engine.state import State
from .._values.checks import plural, whole
from .._values.errors import DominoError
from .._values.layout import Arm, Layout
from .._values.tiles import Tile
from .._views.view import View
from ._scene import Scene, scene_of
from ._words import columns, wrapped

_INDENT = "    "


def text(x: State | View, /, *, width: int = 80, names: Sequence[str] | None = None) -> str:
    """A state or a view as text for a terminal.

    A state shows every hand, and a view only those that its seat may see. ``@1`` is arm 1, as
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
    last: seat 0 plays 6-4
    seat 1 to move
    moves: 6-2@0

    :param width: The most columns in a line, from 20 to 10,000.
    :param names: What to call the seats: one string for each.
    :raises DominoError: if ``x`` is neither a state nor a view, or an option is not as described.
    """
    width = whole(width, "width", 20, 10_000, DominoError)
    scene = scene_of(x, names)
    parts = [
        _paragraph(", ".join([scene.title, *scene.facts()]), width),
        list(_table(scene, width)),
        list(_seats(scene, width)),
        [line for said in _news(scene) for line in _paragraph(said, width)],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts)


def _paragraph(said: str, width: int) -> list[str]:
    return wrapped(said.split(), width, _INDENT)


def _table(scene: Scene, width: int) -> Iterator[str]:
    layout = scene.seen.layout
    root, arms = layout.root, layout.arms
    if root is None:
        yield "the table is empty"
    elif _is_line(layout, root):
        tiles = [f"[{placed.leaves}|{placed.joins}]" for placed in reversed(arms[0].tiles)]
        tiles += [f"[{root.high}|{root.low}]", *_tiles(arms[1])]
        tiles[0] = f"@0 {tiles[0]}"
        tiles[-1] = f"{tiles[-1]} @1"
        yield from wrapped(tiles, width, "   ", gap="")
        yield from _paragraph(", ".join(_label(scene, arm) for arm in arms), width)
    else:
        yield f"root [{root.high}|{root.low}]"
        for arm in arms:
            label = _paragraph(_label(scene, arm) + ":" * (arm.last is not None), width)
            yield from _followed(label, _tiles(arm), width, gap="")


def _is_line(layout: Layout, root: Tile) -> bool:
    stems = [(arm.start, arm.origin, arm.owner) for arm in layout.arms]
    return stems == [(root.high, None, None), (root.low, None, None)]


def _tiles(arm: Arm) -> list[str]:
    return [f"[{placed.joins}|{placed.leaves}]" for placed in arm.tiles]


def _label(scene: Scene, arm: Arm) -> str:
    about = [] if arm.owner is None else [scene.names[arm.owner]]
    if arm.marked:
        about.append("marked")
    if arm.origin is not None:
        about.append(f"from {scene.seen.layout.arms[arm.origin[0]].tiles[arm.origin[1]].tile}")
    return f"@{arm.number} shows {arm.end}" + (f" ({', '.join(about)})" if about else "")


def _followed(label: list[str], items: list[str], width: int, gap: str) -> list[str]:
    """A label's lines, and then the items, which start on its last line if there is room."""
    lines = list(label)
    for index, item in enumerate(items):
        longer = lines[-1] + (gap if index else " ") + item
        if columns(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(_INDENT + item)
    return lines


def _seats(scene: Scene, width: int) -> Iterator[str]:
    for seat, hand in enumerate(scene.hands):
        said = scene.names[seat]
        # Events and notes speak of seats by number.
        if said != f"seat {seat}":
            said += f" (seat {seat})"
        if partners := [other for other in scene.side(seat) if other != seat]:
            said += f" with {' and '.join(scene.names[other] for other in partners)}"
        said += f", score {scene.score(seat)}, {plural(scene.seen.hand_sizes[seat], 'tile')}"
        if hand:
            said += f": {' '.join(map(str, hand))}"
        first, *rest = wrapped(said.split(), width - 2, "  ")
        yield ("> " if seat == scene.turn else "  ") + first
        yield from (f"  {line}" for line in rest)


def _news(scene: Scene) -> Iterator[str]:
    if last := scene.last_move():
        yield f"last: {last}"
    yield from scene.notes()
    yield scene.status()
    if scene.seen.moves:
        yield f"moves: {' '.join(map(str, scene.seen.moves))}"
