"""The part of a rule set that lists the legal moves."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from functools import partial

from .._engine.internals import (
    Fits,
    HasFastPath,
    Shortcut,
    act,
    arms_in,
    at_turn,
    blocked,
    masks,
    openings,
    root_in,
    wrong_answer,
)
from .._engine.public import Position, State, Table
from .._values.checks import MAX_HIGHEST
from .._values.errors import RuleError
from .._values.layout import Arm
from .._values.moves import ONLY_DRAW, ONLY_PASS, PASS, Bound, Move, Play
from .._values.setup import Setup
from .bound_hooks import Hook, Hooks
from .duty import Duty, together


class Lister:
    """Finds the duty and the moves, and keeps what a rule set has worked out so far.

    In each method, ``hook`` is the one to blame if it fails.
    """

    __slots__ = ("_hooks", "fits", "setups", "shortcut")

    def __init__(self, hooks: Hooks) -> None:
        highest = hooks.size("tile_set", MAX_HIGHEST)
        self._hooks = hooks
        self.fits = Fits(highest, partial(hooks.joins, highest))
        self.setups: dict[int, Setup] = {}
        self.shortcut: Callable[[State, Move], State | None] | None = None
        if hooks.are_plain:
            is_usual_draw = hooks.draw_count in hooks.stock_jobs
            self.shortcut = Shortcut(
                fits=self.fits,
                has_draw=hooks.draw_count is not None,
                draw_count=hooks.draw_count if is_usual_draw else None,
                blocked=blocked,
            ).after

    def moves(
        self, position: Position, hand: int, arms: tuple[Arm, ...], optional: bool
    ) -> tuple[Move, ...]:
        """The moves of the seat on turn, whose hand that is."""
        hooks = self._hooks
        duty = self.duty(position, hooks.duty if arms else None)
        moves = self._under(position, hand, arms, optional, duty)
        if not hooks.has_extras:
            return moves
        if (stuck := self._stuck_duty(position, duty, moves)) is not None:
            duty, moves = stuck, self._under(position, hand, arms, optional, stuck)
        if hooks.on_offer and (duty is None or duty.calls is None):
            passes = ONLY_PASS if moves[-1] is PASS else ()
            offers = hooks.calls(hooks.on_offer, position)
            return moves[: len(moves) - len(passes)] + offers + passes
        return moves

    def _under(
        self,
        position: Position,
        hand: int,
        arms: tuple[Arm, ...],
        optional: bool,
        duty: Duty | None = None,
    ) -> tuple[Move, ...]:
        hooks = self._hooks
        if duty is not None:
            if duty.calls is not None:
                return Bound(duty.calls + ONLY_PASS * duty.optional) or ONLY_PASS
            if duty.tiles is not None:
                hand &= duty.tiles._mask
        hook = None
        plays: tuple[Play, ...]
        try:
            if not arms:
                plays = openings(hand) if root_in(position) is None else ()
            elif duty is not None and duty.arms is not None:
                plays = self.fits.plays(hand, map(arms.__getitem__, duty.arms))
            elif hooks.close_arm:
                plays = ()
                for arm in arms:
                    hook = None
                    if fitting := self.fits.plays(hand, (arm,)):
                        for hook in hooks.close_arm:
                            if (reason := hook(position, arm)) is not None:
                                if not (isinstance(reason, str) and reason):
                                    raise wrong_answer(reason, "a sentence or None")
                                break
                        else:
                            plays += fitting
            else:
                plays = self.fits.plays(hand, arms)
            for hook in hooks.forbid:
                for play in plays:
                    if (reason := hook(position, play)) is not None:
                        if not (isinstance(reason, str) and reason):
                            raise wrong_answer(reason, "a sentence or None")
                        plays = _without(plays, play)
        except Exception as error:
            if hook is None:
                raise
            raise hooks.blame(hook, error) from error
        if optional:
            return plays + ONLY_PASS
        if plays and duty is None and not hooks.may_draw:
            return plays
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

    def duty(self, position: Position, asked: tuple[Hook, ...] | None = None) -> Duty | None:
        """The first duty that some hooks give, by default those for this turn."""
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
        if moves is not ONLY_PASS or position.optional or (duty and duty.calls is not None):
            return None
        return self.duty(position, self._hooks.on_stuck)

    def duty_in_force(self, position: Position) -> Duty | None:
        duty = self.duty(position)
        if not self._hooks.on_stuck:
            return duty
        hands, seat, _, arms, optional = at_turn(position)
        moves = self._under(position, hands[seat], arms, optional, duty)
        return self._stuck_duty(position, duty, moves) or duty

    def draw(self, table: Table) -> None:
        """Carry out the move ``draw``."""
        hooks = self._hooks
        count = self.draw_count(table, self.duty_in_force(table))
        if not (tiles := table.draw(table.turn, count)):
            raise RuleError(
                "a rule offered a draw, and then gave no tile; it must be deterministic"
            )
        if hooks.after_draw:
            act(table, hooks.after_draw, tiles)

    def draw_count(self, position: Position, duty: Duty | None) -> int:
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
            masks(position)[position.turn] or self._any(hooks.all["on_empty_hand"], position)
        ):
            return 0
        return count if count < (left := position.drawable) else left

    def _any(self, asked: tuple[Hook, ...], position: Position) -> bool:
        return any(self._hooks.ask(bool, hook, position) for hook in asked)


# Each live rule set's lister, by its `_id`. A lister remembers tiles and parts of hands, so it is
# kept off the rule set, which every view refers to.
_LISTERS: dict[int, Lister] = {}


class Listing(HasFastPath):
    """The part of a rule set that has a lister."""

    __slots__ = ("__weakref__", "_hooks", "_id")
    _hooks: Hooks
    _id: int

    def moves(self, position: Position) -> tuple[Move, ...]:
        """See :meth:`Variant.moves`. The order is plays, by arm and tile; draw; calls; pass."""
        hands, seat, _, arms, optional = at_turn(position)
        lister = _LISTERS.get(self._id) or self._lister()
        return lister.moves(position, hands[seat], arms, optional)

    def _lister(self) -> Lister:
        """Made when first needed, and again if a finalizer uses a rule set that was let go."""
        if (lister := _LISTERS.get(self._id)) is None:
            lister = _LISTERS[self._id] = Lister(self._hooks)
            weakref.finalize(self, _LISTERS.pop, self._id, None).atexit = False
        return lister


def _without(plays: tuple[Play, ...], play: Play) -> tuple[Play, ...]:
    return tuple([other for other in plays if other is not play])


def _fault_in(duty: Duty) -> RuleError:
    if type(duty) is not Duty:
        return wrong_answer(duty, "a Duty or None")
    return RuleError(f"its duty names arm {max(duty.arms or ())}, and there is no such arm")
