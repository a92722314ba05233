"""``render.place``: checks its arguments, has ``Fitting`` lay the tiles, and adds the landings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from numbers import Real

import attrs

from ..._values.checks import MAX_ARMS, MAX_TILES, brief, listed
from ..._values.errors import DominoError
from ..._values.layout import Layout, Placed, extended, make_layout
from ..._values.moves import Move, Play
from .fit_to_frame import Fitting
from .poses_to_spots import indexed, rotation_offset
from .spots import Landing, Placement, TileSpot

DEFAULT_WIDTH = 32
# In half tiles: the least width, the least height, and the most of either.
_NARROWEST, _LOWEST, _LARGEST = 16, 4, 1000


def place(
    layout: Layout,
    *,
    width: float = DEFAULT_WIDTH,
    height: float | None = None,
    previous: Placement | None = None,
    moves: Iterable[Move] = (),
) -> Placement:
    """A position and a rotation for every tile and open end, for any graphics library.

    Tiles lie as on a table. Halves that join touch, arms turn corners to stay within the width,
    branches leave from their double, and nothing overlaps. Trains, and more arms than the root
    has sides, lie in rows beside it. They get a :class:`Connector` each, as does a branch that
    is too crowded to touch its tile.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["4-4"]], leader=0)
    >>> spots = None
    >>> for move in ("6-4", "4-4"):
    ...     state = dk.apply(state, dk.parse_move(state, move))
    ...     spots = dk.render.place(state.layout, width=20, height=12, previous=spots)
    >>> [(str(s.tile), s.x, s.y, s.rotation) for s in spots.tiles], spots.frame
    ([('6-4', 0.0, 0.0, 0), ('4-4', 1.5, 0.0, 90)], (-10.0, -6.0, 20.0, 12.0))

    :param width: The width of the table in half tiles, from 16 to 1,000.
    :param height: Its height, from 4 to 1,000, or ``None`` for no limit. If the tiles do not fit
        in this size, :attr:`Placement.frame` grows in proportion until they do.
    :param previous: The placement that is on the screen. Its tiles stay where they are, unless
        the table outgrows its frame or a row of a hub runs into the next.
    :param moves: The legal moves. Each play among them gets one of :attr:`Placement.landings`.
    :raises DominoError: if an argument is not as described, or a play does not suit the layout.
    """
    if not isinstance(layout, Layout):
        raise DominoError(f"expected a Layout, such as state.layout, not {brief(layout)}")
    if not (previous is None or isinstance(previous, Placement)):
        raise DominoError(f"previous must be a Placement or None, not {brief(previous)}")
    width, height = checked_size(width, height)
    plays = _plays(moves, layout)
    if layout.root is None:
        spots = _empty(width, height or 0.0)
    else:
        spots = Fitting(layout, width, height).fitted(previous)
    return attrs.evolve(
        spots,
        landings=tuple(_landings(layout, plays, spots, width, height)),
        refitted=previous is not None and _has_moved(previous, spots),
    )


def checked_size(width: object, height: object) -> tuple[float, float | None]:
    """A caller's ``width`` and ``height`` as floats. Raises ``DominoError`` for a bad one."""
    across = _length(width, "width", _NARROWEST)
    return across, None if height is None else _length(height, "height", _LOWEST)


def _length(value: object, what: str, least: int) -> float:
    if isinstance(value, Real) and not value < least and value <= _LARGEST:
        return float(value)
    raise DominoError(
        f"{what} must be a number of half tiles from {least} to {_LARGEST:,}, not {brief(value)}"
    )


def _plays(moves: object, layout: Layout) -> list[Play]:
    """The plays among a caller's ``moves``, checked against the layout."""
    given = listed(moves, "moves", 2 * MAX_TILES * MAX_ARMS, DominoError)
    arms = [None] if layout.root is None else range(len(layout.arms))
    for move in given:
        if not isinstance(move, Move):
            raise DominoError(f"moves must be moves, such as view.moves, not {brief(move)}")
        if isinstance(move, Play) and move.arm not in arms:
            raise DominoError(f"{move} is not a play on this layout; give its own legal moves")
    return [move for move in given if isinstance(move, Play)]


def _empty(width: float, height: float) -> Placement:
    frame = -width / 2, -height / 2, width, height
    return Placement(
        tiles=(), ends=(), connectors=(), left=0.0, top=0.0, width=0.0, height=0.0, frame=frame
    )


def _has_moved(previous: Placement, spots: Placement) -> bool:
    """Whether a tile lies neither where it was, nor where one of its landings was."""
    before = defaultdict[object, list[tuple[float, float, int]]](list)
    for index, s in indexed(previous):
        before[s.arm, index, s.tile].append((s.x, s.y, s.rotation))
    now = {(s.arm, index, s.tile): (s.x, s.y, s.rotation) for index, s in indexed(spots)}
    return any(now[key] not in before[key] for key in now.keys() & before.keys())


def _landings(
    layout: Layout, plays: list[Play], spots: Placement, width: float, height: float | None
) -> Iterator[Landing]:
    """Where the tile of each play would lie, if it were added to the placement ``spots``."""
    # On one arm, all tiles of one shape land in one place.
    found: dict[tuple[int, bool], tuple[float, float, int]] = {}
    for play in plays:
        tile, number = play.tile, play.arm
        leaves = tile.low if number is None else play.leaves
        placed = Placed(tile, tile.pips - leaves, leaves, layout.crosswise and tile.is_double)
        x, y, direction = 0.0, 0.0, 0
        if number is not None:
            if (key := (number, placed.crosswise)) not in found:
                spot = _trial_spot(layout, number, placed, spots, width, height)
                found[key] = spot.x, spot.y, spot.rotation - rotation_offset(placed)
            x, y, direction = found[key]
        rotation = (direction + rotation_offset(placed)) % 360
        yield Landing(move=play, tile=tile, arm=number, x=x, y=y, rotation=rotation)


def _trial_spot(
    layout: Layout, arm: int, placed: Placed, spots: Placement, width: float, height: float | None
) -> TileSpot:
    """The spot that ``placed`` gets when it is added to ``arm`` and the other tiles stay still."""
    arms = tuple(extended(each, placed) if each.number == arm else each for each in layout.arms)
    longer = make_layout(layout.root, arms, layout.crosswise)
    after, _ = Fitting(longer, width, height).continued(spots)
    return next(spot for spot in reversed(after.tiles) if spot.arm == arm)
