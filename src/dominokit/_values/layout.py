"""The tiles on the table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

import attrs

from .copies import plus
from .hand import Hand, hand_of
from .tiles import BITS, Tile


@attrs.frozen
class Placed:
    """A tile as it lies on an arm.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> state = dk.apply(state, dk.parse_move(state, "6-2"))
    >>> state.layout.arms[0].tiles
    (Placed(tile=Tile(6, 2), joins=6, leaves=2, crosswise=False),)
    """

    tile: Tile
    """The tile."""
    joins: int
    """The half that touches the tile before it."""
    leaves: int
    """The half that points away."""
    crosswise: bool
    """Whether it lies across the arm, as doubles do in most games."""


# What is settled about an arm when it appears: its number, start, origin and owner.
Stem = tuple[int, int, tuple[int, int] | None, int | None]


@final
class Arm:
    """One place where the layout can grow: an end of the line, a train or a branch.

    >>> train = dk.new_game(dk.variants.mexican_train(), 2).layout.arms[1]
    >>> train.end, train.owner, train.marked, train.tiles
    (12, 1, False, ())
    """

    # `_before` is this arm without its last tile, so a play shares all the earlier ones.
    __slots__ = ("_before", "_end", "_last", "_marked", "_mask", "_stem")
    _stem: Stem
    _end: int
    _marked: bool
    _mask: int  # Its tiles.
    _last: Placed | None
    _before: Arm | None

    @property
    def number(self) -> int:
        """Its place in :attr:`Layout.arms`, which it keeps all round."""
        return self._stem[0]

    @property
    def start(self) -> int:
        """The number that it showed before it had a tile."""
        return self._stem[1]

    @property
    def origin(self) -> tuple[int, int] | None:
        """Where it branches from: ``(arm, index in that arm's tiles)``, or ``None``, the root."""
        return self._stem[2]

    @property
    def owner(self) -> int | None:
        """The seat whose train it is, if any."""
        return self._stem[3]

    @property
    def end(self) -> int:
        """The number that it shows."""
        return self._end

    @property
    def marked(self) -> bool:
        """Whether it carries a marker."""
        return self._marked

    @property
    def last(self) -> Placed | None:
        """Its newest tile, or ``None`` if it has not been started."""
        return self._last

    @property
    def tiles(self) -> tuple[Placed, ...]:
        """Its tiles, from the root outwards."""
        tiles = []
        arm: Arm | None = self
        while arm is not None and arm._last is not None:
            tiles.append(arm._last)
            arm = arm._before
        return tuple(reversed(tiles))

    def __eq__(self, other: object) -> bool:
        if type(other) is not Arm:
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self._stem, self._marked, self._last))

    def __reduce__(self) -> tuple[object, tuple[Stem, tuple[Placed, ...], bool]]:
        return make_arm, (self._stem, self.tiles, self._marked)

    def __repr__(self) -> str:
        return (
            f"<Arm {self.number}: end={self._end}, owner={self.owner}, "
            f"marked={self._marked}, tiles={len(self.tiles)}>"
        )


def make_arm(stem: Stem, tiles: Iterable[Placed] = (), marked: bool = False) -> Arm:
    """An arm with that number, start, origin and owner, and those tiles."""
    arm = Arm()
    arm._stem, arm._end, arm._marked, arm._last, arm._before = stem, stem[1], marked, None, None
    arm._mask = 0
    for placed in tiles:
        arm = extended(arm, placed)
    return arm


def extended(arm: Arm, placed: Placed) -> Arm:
    """The arm with one more tile."""
    longer = Arm()
    longer._stem = arm._stem
    longer._end = placed.leaves
    longer._marked = arm._marked
    longer._last = placed
    longer._before = arm
    mask, bit = arm._mask, BITS[placed.tile._index]
    longer._mask = plus(mask, bit) if mask & bit else mask | bit
    return longer


def before_last(arm: Arm) -> Placed | None:
    """The tile under an arm's newest one, if that is not its first."""
    return arm._before and arm._before._last


def with_marker(arm: Arm, marked: bool) -> Arm:
    twin = Arm()
    twin._stem, twin._end, twin._marked = arm._stem, arm._end, marked
    twin._last, twin._before, twin._mask = arm._last, arm._before, arm._mask
    return twin


@final
class Layout:
    """The tiles on the table: a root, and the arms that grow from it.

    >>> state = dk.new_game(dk.variants.block(), 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> layout = dk.apply(state, dk.parse_move(state, "6-4")).layout
    >>> layout.root, [arm.end for arm in layout.arms]
    (Tile(6, 4), [6, 4])
    """

    __slots__ = ("_arms", "_crosswise", "_root")
    _root: Tile | None
    _arms: tuple[Arm, ...]
    _crosswise: bool

    @property
    def root(self) -> Tile | None:
        """The opening tile, or ``None`` before it is played."""
        return self._root

    @property
    def arms(self) -> tuple[Arm, ...]:
        """The arms, by number. New ones are appended."""
        return self._arms

    @property
    def crosswise(self) -> bool:
        """Whether doubles lie crosswise, the root included."""
        return self._crosswise

    @property
    def tiles(self) -> Hand:
        """Every tile on the table."""
        mask = 0 if self._root is None else 1 << self._root._index
        for arm in self._arms:
            mask = plus(mask, arm._mask) if mask & arm._mask else mask | arm._mask
        return hand_of(mask)

    def __eq__(self, other: object) -> bool:
        if type(other) is not Layout:
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self._root, self._arms))

    def __reduce__(self) -> tuple[object, tuple[Tile | None, tuple[Arm, ...], bool]]:
        return make_layout, (self._root, self._arms, self._crosswise)

    def __repr__(self) -> str:
        return f"<Layout: root={self._root}, ends={[arm._end for arm in self._arms]}>"


def make_layout(root: Tile | None, arms: tuple[Arm, ...], crosswise: bool) -> Layout:
    layout = Layout()
    layout._root = root
    layout._arms = arms
    layout._crosswise = crosswise
    return layout


Ends = tuple[int | Tile, ...]


def ends_of(layout: Layout) -> Ends:
    """The ends that have a tile: each as its number, or as the tile if that is a double.

    The root has two sides that are ends until they are covered, however many arms it has.
    """
    ends: Ends = ()
    bare: Ends = ()
    sides = 2
    for arm in layout._arms:
        if (last := arm._last) is not None:
            ends += (last.tile if last.tile.is_double else last.leaves,)
            sides -= arm._stem[2] is None
        elif arm._stem[2] is None:
            bare += (arm._end,)
    if bare and sides > 0 and (root := layout._root) is not None:
        return ends + ((root,) if root.is_double else bare[:sides])
    return ends


def count_of_ends(root: Tile | None, arms: tuple[Arm, ...]) -> int:
    """The pips on :func:`ends_of`. It lists the ends only while the root may still be one."""
    count = 0
    for arm in arms:
        if (last := arm._last) is not None:
            count += last.tile.pips if last.tile.is_double else last.leaves
        elif arm._stem[0] < 2 or arms[1]._stem[2]:  # A side of the root may still be an end.
            return pips_on(ends_of(make_layout(root, arms, True)))
    return count


def pips_on(ends: Ends) -> int:
    return sum([end.pips if isinstance(end, Tile) else end for end in ends])


def private_to(arm: Arm) -> int | None:
    """The seat whose train the arm is, unless a marker opens it to the others."""
    return None if arm._marked else arm._stem[3]


def owned_by(arms: tuple[Arm, ...], seat: int) -> list[int]:
    """The numbers of the arms that make up a seat's train."""
    numbers = []
    for arm in arms:
        if arm._stem[3] == seat:
            numbers.append(arm._stem[0])
    return numbers
