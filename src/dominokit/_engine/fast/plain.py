"""The short way through a move in which no rule has a say.

In a *plain* game, once the round is open, every play that joins is legal, and a play or a pass
does nothing but hand the turn on. Other games of stock rules have *quiet* plays, of which the same
is true. Such a move needs no table. The new arm and the new state are filled in here, not by their
usual helpers, since each call would add a few percent to a round.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

import attrs

from ..._values.events import PASSED
from ..._values.events.playing import Drew
from ..._values.layout import Arm
from ..._values.moves import ONLY_DRAW, ONLY_PASS, Draw, Move, Pass, Play
from ..._values.tiles import BITS, Tile
from ..position import Position
from ..state import State
from ..workings import CLOSED, laid
from .copying import LONGEST_KEPT, freeze, thaw
from .fits import Fits


@attrs.define(kw_only=True, eq=False, repr=False)
class Quiet:
    """How to tell a quiet play, in a game that is not plain; see ``_composing/promises.py``."""

    minded: list[int]  # By the number that a play leaves: the tiles that some rule acts on.
    binding_roots: int
    minds_notes: bool
    pays: tuple[Callable[[Tile, tuple[Arm, ...]], bool], ...]
    open_arms: Callable[[tuple[Arm, ...], int], list[Arm]] | None


@attrs.define(kw_only=True, eq=False, repr=False)
class Plain:
    """All that the engine needs to know of a game whose plays are all plain, or partly quiet."""

    fits: Fits
    quiet: Quiet | None
    has_draw: bool
    draw_count: Callable[[Position], int] | None
    """The draw's hook, if it is a stock rule's and no rule acts on a draw."""
    otherwise: Callable[[State, Move], State | None]
    blocked: Callable[[State, State], State]
    """Ends the round as blocked, given a move's states before and after."""

    def after(self, state: State, move: Move) -> State | None:
        """The state after a move, which is left to ``otherwise`` if the rules must be asked."""
        seat = state._turn
        hands = state._hands
        root = state._root
        arms = state._arms
        rare = state._rare
        quiet = self.quiet
        if rare.skip_pending or rare.interruption or rare.shown:
            return self.otherwise(state, move)
        turn = (seat + rare.direction) % len(hands)
        if type(move) is Play:
            tile, number = move.tile, move.arm
            bit = BITS[tile._index]
            if hands[seat] == bit:
                return self.otherwise(state, move)
            if number is None:
                root = tile
                arms = self.fits.first_arms.get((tile._index, len(hands)), ())
                if quiet is not None or not arms:
                    return self.otherwise(state, move)
                events = laid(seat, None, tile._index, move.leaves, False)[1]
            else:
                arm = arms[number]
                if quiet is not None and (
                    quiet.minded[move.leaves] & bit
                    or arm._marked
                    or arm._last is None
                    or arm._last.tile.is_double
                    or (quiet.minds_notes and state._notes._items)
                    or (root and quiet.binding_roots & BITS[root._index])
                ):
                    return self.otherwise(state, move)
                events = move._events[seat]
                ends = [*arms]
                longer = ends[number] = Arm()
                longer._stem = arm._stem
                longer._end = move.leaves
                longer._marked = arm._marked
                longer._last = move._placed[rare.setup.crosswise]
                longer._before = arm
                longer._mask = arm._mask | bit
                arms = tuple(ends)
            masks = [*hands]
            masks[seat] ^= bit
            hands = tuple(masks)
            last_player: int | None = seat
        elif type(move) is Pass and quiet is None and arms:
            events = PASSED[seat]
            last_player = state._last_player
        elif type(move) is Draw and root is not None:
            return self._after_draw(state, move, root) or self.otherwise(state, move)
        else:
            return self.otherwise(state, move)

        open_arms: Sequence[Arm] = arms
        if quiet is not None:
            for pays in quiet.pays:
                if root and pays(root, arms):
                    return self.otherwise(state, move)
            if quiet.open_arms is not None:
                open_arms = quiet.open_arms(arms, turn)
        moves: tuple[Move, ...] = self.fits.plays(hands[turn], open_arms)
        if not moves:
            if self.has_draw and state.drawable:
                if not (self.draw_count and hands[turn]):
                    return self.otherwise(state, move)
                moves = ONLY_DRAW
            elif quiet is not None:
                return self.otherwise(state, move)
            else:
                moves = ONLY_PASS
        elif len(moves) > LONGEST_KEPT:
            return self.otherwise(state, move)
        after = State()
        after._rare = rare
        after._top = state._top
        after._hands = hands
        after._root = root
        after._arms = arms
        after._notes = state._notes
        after._scores = state._scores
        after._turn = turn
        after._last_player = last_player
        after._drawn = ()
        after._optional = False
        after._result = None
        after._events = events
        after._match = state._match
        after._move = move
        after._moves = moves
        after._previous = state
        after._ply = state._ply + 1
        if moves is ONLY_PASS and type(move) is Play and not self.fits.plays(sum(hands), arms):
            return self.blocked(state, after)
        return after

    def _after_draw(self, state: State, move: Draw, root: Tile) -> State | None:
        seat, quiet = state._turn, self.quiet
        if self.draw_count is None or (
            quiet is not None
            and (
                (quiet.minds_notes and state._notes._items)
                or quiet.binding_roots & BITS[root._index]
            )
        ):
            return None
        table, left = thaw(state, CLOSED), state.drawable
        count = min(self.draw_count(state), left)
        table._events = _drew(seat, table._take(seat, count, True))
        hands = table._hands
        arms = quiet.open_arms(state._arms, seat) if quiet and quiet.open_arms else state._arms
        moves: tuple[Move, ...] = self.fits.plays(hands[seat], arms)
        if not moves:
            if left == count or len(hands) == 1 or not all(hands):
                return None  # There may be nobody who can draw, and so a block.
            moves = ONLY_DRAW if self.draw_count(table) else ONLY_PASS
        return freeze(table, state._match, state, move, moves)


@lru_cache(maxsize=2048)
def _drew(seat: int, tiles: tuple[Tile, ...]) -> tuple[Drew]:
    return (Drew(seat, len(tiles), tiles, False),)
