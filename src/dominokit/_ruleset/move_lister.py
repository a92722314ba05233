"""How a rule set lists the legal moves, from its rules' hooks.

For the seat on turn, :class:`MoveLister` finds the duty, if any. It takes the plays that match, on
the arms that no rule closes, less those that a rule forbids. Then it adds the draw, the calls on
offer and the pass, where they are allowed.
"""

from __future__ import annotations

import weakref
from functools import partial
from typing import TypeVar

from .._engine.internals import (
    FastPath,
    HasFastPath,
    MatchingTable,
    Shortcut,
    arms_in,
    at_turn,
    hand_on_turn,
    openings,
    root_in,
    wrong_answer,
)
from .._engine.public import Position, Table
from .._values.checks import MAX_HIGHEST
from .._values.errors import RuleError
from .._values.moves import ONLY_DRAW, ONLY_PASS, PASS, Bound, Move
from .._values.setup import Setup
from .bound_hooks import Hook, Hooks
from .duty import Duty, together

T = TypeVar("T")


class MoveLister:
    """Finds the duty and the moves, and keeps what a rule set has worked out so far."""

    __slots__ = ("_hooks", "fast_path", "matching", "setups", "shortcut")

    def __init__(self, hooks: Hooks) -> None:
        highest = hooks.size("tile_set", MAX_HIGHEST)
        self._hooks = hooks
        self.matching = MatchingTable(highest, partial(hooks.joins, highest))
        self.setups: dict[int, Setup] = {}
        self.shortcut = Shortcut(
            matching=self.matching,
            has_draw=hooks.draw_count is not None,
            draw_count=hooks.draw_count if hooks.draw_count in hooks.stock_jobs else None,
        )
        self.fast_path = FastPath(
            self.moves if hooks.on_stuck or hooks.on_offer else self._usual_moves,
            self.shortcut.after if hooks.are_plain else None,
        )

    def moves(self, position: Position) -> tuple[Move, ...]:
        """The moves of the seat on turn."""
        hooks, duty = self._hooks, self.duty(position)
        moves = self._usual_moves(position, duty)
        if (stuck := self._stuck_duty(position, duty, moves)) is not None:
            duty, moves = stuck, self._usual_moves(position, stuck)
        if hooks.on_offer and (duty is None or duty.calls is None):
            passes = ONLY_PASS if moves[-1] is PASS else ()
            offers = hooks.calls(hooks.on_offer, position)
            return moves[: len(moves) - len(passes)] + offers + passes
        return moves

    def _usual_moves(self, position: Position, duty: Duty | None = None) -> tuple[Move, ...]:
        """The moves, but for ``on_stuck`` and ``on_offer``. Without a duty, it looks for one."""
        hooks = self._hooks
        hands, seat, root, arms, optional = at_turn(position)
        hand = hands[seat]
        if duty is None and (hooks.duty or root is None):
            duty = self.duty(position, None if root is None else hooks.duty)
        if duty is not None:
            if duty.calls is not None:
                return Bound(duty.calls + ONLY_PASS * duty.optional) or ONLY_PASS
            if duty.tiles is not None:
                hand &= duty.tiles._mask
        if not arms:
            plays = openings(hand) if root is None else ()
        elif duty is not None and duty.arms is not None:
            plays = self.matching.plays(hand, map(arms.__getitem__, duty.arms))
        elif hooks.close_arm:
            joined = self.matching.arms_joined(hand, arms)
            opened = joined and self._allowed(joined, hooks.close_arm, position)
            plays = self.matching.plays(hand, opened) if opened else ()
        else:
            plays = self.matching.plays(hand, arms)
        if plays and hooks.forbid:
            plays = self._allowed(plays, hooks.forbid, position)
        if optional:
            return plays + ONLY_PASS
        if not plays:
            return ONLY_DRAW if self.draw_count(position, duty) else ONLY_PASS
        moves: tuple[Move, ...] = plays
        if (
            hooks.may_draw
            and self._any(hooks.may_draw, position)
            and self.draw_count(position, duty)
        ):
            moves += ONLY_DRAW
        return moves + ONLY_PASS if duty is not None and duty.optional else moves

    def _allowed(
        self, items: tuple[T, ...], asked: tuple[Hook, ...], position: Position
    ) -> tuple[T, ...]:
        """The arms or plays against which none of these hooks gives a reason."""
        for hook in asked:
            kept = []
            try:
                for item in items:
                    if (reason := hook(position, item)) is None:
                        kept.append(item)
                    elif not (isinstance(reason, str) and reason):
                        raise wrong_answer(reason, "a sentence or None")
            except Exception as error:
                raise self._hooks.blame(hook, error) from error
            items = tuple(kept)
        return items

    def duty(self, position: Position, asked: tuple[Hook, ...] | None = None) -> Duty | None:
        """The first duty that the ``asked`` hooks give, joined with any that ``adds`` to it.

        By default they are the hooks for the opening or for a later turn, whichever this is.
        """
        if asked is None:
            is_open = root_in(position) is not None or position.setup.tricks
            asked = self._hooks.duty if is_open else self._hooks.opening
        found = None
        for hook in asked:
            try:
                if (duty := hook(position)) is None:
                    continue
                if type(duty) is not Duty or (
                    duty.arms and duty.arms[-1] >= len(arms_in(position))
                ):
                    raise _fault_in(duty)
            except Exception as error:
                raise self._hooks.blame(hook, error) from error
            found = duty if found is None else together(found, duty)
            if not duty.adds:
                break
        return found

    def _stuck_duty(
        self, position: Position, duty: Duty | None, moves: tuple[Move, ...]
    ) -> Duty | None:
        """The duty from ``on_stuck``, if ``moves`` leave the seat nothing but a forced pass."""
        if moves is not ONLY_PASS or position.optional or (duty and duty.calls is not None):
            return None
        return self.duty(position, self._hooks.on_stuck)

    def duty_in_force(self, position: Position) -> Duty | None:
        """The duty that the seat's moves were listed under."""
        duty = self.duty(position)
        if not self._hooks.on_stuck:
            return duty
        return self._stuck_duty(position, duty, self._usual_moves(position, duty)) or duty

    def draw(self, table: Table) -> None:
        """Carry out the move ``draw``."""
        hooks = self._hooks
        count = self.draw_count(table, self.duty_in_force(table))
        if not (tiles := table.draw(table.turn, count)):
            raise RuleError(
                "a rule offered a draw, and then gave no tile; it must be deterministic"
            )
        if hooks.after_draw:
            hooks.act(table, hooks.after_draw, tiles)

    def draw_count(self, position: Position, duty: Duty | None) -> int:
        """How many tiles the move ``draw`` would take; 0 if it is not allowed."""
        hooks = self._hooks
        if duty is not None and duty.draw is not None:
            count = 0 if position.drawn else duty.draw
        elif hooks.draw_count is None:
            return 0
        elif hooks.draw_count in hooks.stock_jobs:
            count = hooks.draw_count(position)
        else:
            count = hooks.ask(int, hooks.draw_count, position)
            if count < 0:
                raise hooks.blame(hooks.draw_count, wrong_answer(count, "0 or more"))
        # A seat that is out while its partner plays on stays out, unless a rule says otherwise.
        if not count or not (
            hand_on_turn(position) or self._any(hooks.all["on_empty_hand"], position)
        ):
            return 0
        return count if count < (left := position.drawable) else left

    def _any(self, asked: tuple[Hook, ...], position: Position) -> bool:
        return any(self._hooks.ask(bool, hook, position) for hook in asked)


# Each live rule set's lister, by its `_id`. A lister remembers tiles and parts of hands, so it is
# kept off the rule set, which every view refers to.
_LISTERS: dict[int, MoveLister] = {}


class Listing(HasFastPath):
    """The part of :class:`RuleSet` that lists moves, through its :class:`MoveLister`."""

    __slots__ = ("__weakref__", "_hooks", "_id")
    _hooks: Hooks
    _id: int

    def moves(self, position: Position) -> tuple[Move, ...]:
        """See :meth:`Variant.moves`. The order is plays, by arm and tile; draw; calls; pass."""
        return self._lister().moves(position)

    def _lister(self) -> MoveLister:
        """The lister, made when first needed. It is dropped when the rule set is freed."""
        if (lister := _LISTERS.get(self._id)) is None:
            lister = _LISTERS[self._id] = MoveLister(self._hooks)
            weakref.finalize(self, _LISTERS.pop, self._id, None).atexit = False
        return lister


def _fault_in(duty: Duty) -> RuleError:
    if type(duty) is not Duty:
        return wrong_answer(duty, "a Duty or None")
    return RuleError(f"its duty names arm {max(duty.arms or ())}, and there is no such arm")
