"""The facts about a match that never change."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import attrs

from .checks import MAX_HIGHEST, MAX_POINTS, MAX_SEATS, MAX_TILES, brief, flag, whole
from .copies import LAYER, MAX_COPIES, mask_with_copies
from .errors import SetupError
from .hand import Hand, as_tiles, hand_of, mask_of
from .tiles import TILES, Tile, as_tile, set_size

_LIMITS = {
    "players": (1, MAX_SEATS),
    "highest": (1, MAX_HIGHEST),
    "hand_size": (1, MAX_TILES),
    "reserve": (0, MAX_TILES),
    "direction": (-1, 1),
    "look_ahead": (1, 1000),
}


def _as_given(copies: int | Mapping[Tile, int] | tuple[tuple[Tile, int], ...]) -> Any:
    """Tells type checkers the forms that ``copies`` takes. ``Setup`` itself makes pairs of them."""
    return tuple(copies.items()) if isinstance(copies, Mapping) else copies


@attrs.frozen(kw_only=True)
class Setup:
    """What a variant settles for a number of seats before the match starts.

    >>> setup = dk.new_game(dk.variants.block(partners=True), 4).setup
    >>> setup.highest, setup.hand_size, setup.sides
    (6, 7, ((0, 2), (1, 3)))

    :raises SetupError: if a value has the wrong type or is out of range.
    """

    players: int
    """The number of seats."""
    highest: int
    """The largest number in the set: 6 for double-6."""
    hand_size: int
    """How many tiles each seat is dealt."""
    sides: tuple[tuple[int, ...], ...] = attrs.field()
    """The seats that win and score together. By default each seat is alone."""
    lowest_wins: bool = False
    """Whether points are penalties."""
    direction: int = 1
    """The direction in which each round starts: 1 or -1."""
    crosswise: bool = True
    """Whether doubles lie crosswise."""
    reserve: int = 0
    """How many tiles at the back of the boneyard are never drawn."""
    roots: tuple[Tile, ...] = ()
    """Tiles that are set aside and start on the table: one a round, in turn. Usually none."""
    values: tuple[tuple[Tile, int], ...] = ()
    """The tiles that, left in a hand, count as something other than their pips."""
    lone_values: tuple[tuple[Tile, int], ...] = ()
    """The tiles that count as something else again when they are all that a hand holds."""
    left_out: tuple[Tile, ...] = ()
    """Tiles that are not in this game's set."""
    copies: tuple[tuple[Tile, int], ...] = attrs.field(default=(), converter=_as_given)
    """The tiles that the set has more than once, each with how many, up to four.

    It can also be given as a dict, or as one number for every tile.
    """
    chinese_pips: bool = False
    """Whether pictures colour the pips as on Chinese tiles."""
    tricks: bool = False
    """Whether plays join a trick instead of an arm; see :doc:`/variants/tricks`."""
    look_ahead: int = 4
    """For how many laps of the table forced passes are followed, before the round is blocked."""

    _side_of: tuple[tuple[int, ...], ...] = attrs.field(init=False, eq=False, repr=False)
    # The tiles up to `highest`, once each, and then the further copies. Left-out tiles are in it,
    # since they have always gone through the shuffle, and a seed must keep its deals.
    _shuffled: tuple[Tile, ...] = attrs.field(init=False, eq=False, repr=False)
    _mask: int = attrs.field(init=False, eq=False, repr=False)  # The set that is really dealt.
    # The `joins` and `also_joins` hooks, which a rule set puts here for `Position.fitting`.
    _joins: tuple[Callable[..., bool], ...] = attrs.field(
        default=(), init=False, eq=False, repr=False
    )

    @sides.default
    def _each_alone(self) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(whole(self.players, "players", 1, MAX_SEATS)))

    def __attrs_post_init__(self) -> None:
        for name, limits in _LIMITS.items():
            self._keep(name, whole(getattr(self, name), name, *limits))
        for name in ("lowest_wins", "crosswise", "chinese_pips", "tricks"):
            flag(getattr(self, name), name)
        if not self.direction:
            raise SetupError("direction must be 1 or -1, not 0")
        seats = range(self.players)
        sides = tuple(
            tuple(
                whole(seat, "a seat in sides", 0, seats[-1]) for seat in _tuple(side, "each side")
            )
            for side in _tuple(self.sides, "sides")
        )
        if sorted(sum(sides, ())) != list(seats) or () in sides:
            raise SetupError(f"sides must hold every seat once, unlike {brief(self.sides)}")
        self._keep("sides", sides)
        self._keep("_side_of", tuple(next(s for s in sides if seat in s) for seat in seats))
        self._keep("roots", tuple(map(self._in_set, _tuple(self.roots, "roots"))))
        self._keep(
            "left_out",
            tuple(sorted({*map(self._in_set, as_tiles(self.left_out, "left_out", self.highest))})),
        )
        self._list_the_set()
        for root in self.roots:
            if self.tricks or root in self.left_out:
                why = "a game of tricks has no layout" if self.tricks else "it is left out"
                raise SetupError(f"the {root} cannot start on the table, since {why}")
        for name in ("values", "lone_values"):
            self._keep(
                name,
                tuple(
                    self._paired(pair, "values", -MAX_POINTS, MAX_POINTS)
                    for pair in _tuple(getattr(self, name), name)
                ),
            )

    @property
    def tiles(self) -> Hand:
        """The game's whole set: the tiles up to :attr:`highest`, with :attr:`copies`.

        Those in :attr:`left_out` are not in it.
        """
        return hand_of(self._mask)

    def _list_the_set(self) -> None:
        """Check ``copies``, and work out ``_shuffled`` and ``_mask``."""
        once = TILES[: set_size(self.highest)]
        given: object = self.copies
        pairs = given if isinstance(given, tuple) else [(tile, given) for tile in once]
        counts = dict(self._paired(pair, "copies", 1, MAX_COPIES) for pair in pairs)
        copies = [(t, n) for t, n in sorted(counts.items()) if n > 1 and t not in self.left_out]
        more = tuple([tile for tile, count in copies for _ in range(count - 1)])
        self._keep("copies", tuple(copies))
        self._keep("_shuffled", once + more)
        one_set = (1 << len(once)) - 1 - mask_of(self.left_out)
        self._keep("_mask", one_set | mask_with_copies(more) << LAYER)

    def _keep(self, name: str, plain: object) -> None:
        """Store a value in its plain form: a NumPy integer or an enum could not be saved."""
        object.__setattr__(self, name, plain)

    def _paired(self, pair: Any, name: str, least: int, most: int) -> tuple[Tile, int]:
        """An item of ``values`` or ``copies``, checked."""
        unit, what = ("count", "copies") if name == "copies" else ("points", "a tile's value")
        if len(_tuple(pair, f"each of {name}")) != 2:
            raise SetupError(f"each of {name} must be (tile, {unit}), not {brief(pair)}")
        return self._in_set(pair[0]), whole(pair[1], what, least, most)

    def value(self, tile: Tile) -> int:
        """What a tile counts when it is left in a hand."""
        tile = self._in_set(tile)
        return dict(self.values).get(tile, tile.pips) if self.values else tile.pips

    def _in_set(self, given: object) -> Tile:
        tile = given if type(given) is Tile else as_tile(given, "a set-up", self.highest)
        if tile.high > self.highest:
            raise SetupError(f"{brief(tile)} is not a tile of the double-{self.highest} set")
        return tile


def _tuple(value: object, what: str) -> tuple[object, ...]:
    if not isinstance(value, tuple):
        raise SetupError(f"{what} must be a tuple, not {brief(value)}")
    return value
