"""A number for every move."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._values.checks import brief, whole, whole_number
from .._values.errors import DominoError
from .._values.moves import DRAW, NEXT_ROUND, PASS, Move, Play
from .._values.tiles import TILES, Tile
from ._bounds import Bounds

Mask: TypeAlias = NDArray[np.int8]
_INT8 = np.dtype(np.int8)


class Actions:
    """The numbering: tiles with no arm, each arm's plays, ``draw``, ``pass``, ``next``, calls.

    An arm has a play for each half that joins it, times each half that it leaves.
    """

    def __init__(self, highest: int, bounds: Bounds) -> None:
        self._bounds = bounds
        self._numbers = highest + 1
        self._tiles = len(bounds.tiles)
        self._plays = self._tiles + bounds.arms * self._numbers**2
        self._others: tuple[Move, ...] = (DRAW, PASS, NEXT_ROUND, *bounds.calls)
        self._by_move = {move: self._plays + at for at, move in enumerate(self._others)}
        self.count = self._plays + len(self._others)

    def of(self, moves: Iterable[Move]) -> dict[int, Move]:
        """Legal moves by their numbers."""
        numbered: dict[int, Move] = {}
        numbers, bounds = self._numbers, self._bounds
        for move in moves:
            if type(move) is not Play:
                if (action := self._by_move.get(move)) is None:
                    raise bounds.unknown_call(f"the call '{move}' is not declared")
            elif (arm := move.arm) is None:
                action = move.tile._index
            elif arm < bounds.arms:
                joins = move.tile.pips - move.leaves
                action = self._tiles + (arm * numbers + joins) * numbers + move.leaves
            else:
                raise bounds.too_many_arms(f"{move} is past the bound of {bounds.arms} on arms")
            numbered[action] = move
        return numbered

    def number(self, move: Move) -> int:
        """The number of any move, legal or not."""
        if not (self._is_play(move) or (isinstance(move, Move) and move in self._others)):
            raise DominoError(f"{brief(move)} is not a move of this game")
        return int(next(iter(self.of([move]))))

    def move(self, action: object) -> Move:
        number = whole(action, "an action", 0, self.count - 1, DominoError)
        if number < self._tiles:
            return Play(TILES[number], None, TILES[number].low)
        if number >= self._plays:
            return self._others[number - self._plays]
        arm, halves = divmod(number - self._tiles, self._numbers**2)
        joins, leaves = divmod(halves, self._numbers)
        return Play(Tile(joins, leaves), arm, leaves)

    def mask(self, actions: Iterable[int]) -> Mask:
        flags = bytearray(self.count)
        for action in actions:
            flags[action] = 1
        return np.frombuffer(flags, _INT8)

    def _is_play(self, move: object) -> bool:
        if type(move) is not Play or type(move.tile) is not Tile:
            return False
        tile, leaves = move.tile, whole_number(move.leaves)
        if move.arm is None:
            return tile.high < self._numbers and leaves == tile.low
        arm = whole_number(move.arm)
        return tile.high < self._numbers and leaves in tile and arm in range(self._bounds.arms)
