"""The half of a rule set that plays: it turns hooks into the methods of a variant."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable
from functools import partial

from .._engine.door import at_turn, lend, masks
from .._engine.fast.fits import Fits, openings
from .._engine.fast.plain import Plain
from .._engine.position import Position
from .._engine.state import HasShortcut, State
from .._engine.table import Table
from .._values.checks import MAX_HIGHEST
from .._values.errors import IllegalMoveError, RuleError
from .._values.layout import Arm
from .._values.moves import ONLY_DRAW, ONLY_PASS, PASS, Draw, Move, Play
from .._values.result import Result
from .._values.setup import Setup
from .._values.tiles import Tile
from .duty import Duty
from .running import Hooks, wrong_answer


class Tables:
    """What a rule set has worked out so far."""

    __slots__ = ("fits", "plain", "setups")

    def __init__(self, hooks: Hooks) -> None:
        highest = hooks.size("tile_set", MAX_HIGHEST)
        self.fits = Fits(highest, partial(hooks.joins, highest))
        self.plain = Plain(self.fits, hooks.draw_count is not None) if hooks.are_plain else None
        self.setups: dict[int, Setup] = {}


# Each live rule set's tables, by its `_id`. They remember tiles and parts of hands, so they are
# kept off the rule set, which every view refers to.
_TABLES: dict[int, Tables] = {}


class Referee(HasShortcut):
    """Runs a rule set's hooks. In each method, ``hook`` is the one to blame if it fails."""

    __slots__ = ("__weakref__", "_hooks", "_id")
    _hooks: Hooks
    _id: int

    def start_round(self, table: Table) -> None:
        """See :meth:`Variant.start_round`."""
        lend(table, hooks := self._hooks)
        if (root := table.layout.root) is not None:
            hooks.run(hooks.all["start_arms"], table, root)
        if hooks.start_round:
            hooks.run(hooks.start_round, table)

    def moves(self, position: Position) -> tuple[Move, ...]:
        """See :meth:`Variant.moves`. Plays come first, by arm and then by tile."""
        hooks = self._hooks
        hands, seat, root, arms, optional = at_turn(position)
        hand = hands[seat]
        duty = self._duty(position, root, arms) if hooks.duty or root is None else None
        if duty is not None and duty.tiles is not None:
            hand &= duty.tiles._mask
        fits = (_TABLES.get(self._id) or self._tables()).fits
        hook = None
        try:
            if root is None:
                plays = openings(hand)
            elif duty is not None and duty.arms is not None:
                plays = fits.plays(hand, map(arms.__getitem__, duty.arms))
            elif hooks.close_arm:
                open_arms = []
                for arm in fits.joining(hand, arms):
                    for hook in hooks.close_arm:
                        if (reason := hook(position, arm)) is not None:
                            if not (isinstance(reason, str) and reason):
                                raise wrong_answer(reason, "a sentence or None")
                            break
                    else:
                        open_arms.append(arm)
                plays = fits.plays(hand, open_arms)
            else:
                plays = fits.plays(hand, arms)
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
        if not plays:
            return ONLY_DRAW if self._draw_count(position, duty) else ONLY_PASS
        moves: tuple[Move, ...] = plays
        if hooks.may_draw and self._may_draw(position) and self._draw_count(position, duty):
            moves += ONLY_DRAW
        return moves + ONLY_PASS if duty is not None and duty.optional else moves

    def explain(self, position: Position, move: Move) -> IllegalMoveError | None:
        """See :meth:`Variant.explain`."""
        if isinstance(move, Play):
            found = self._explain_play(position, move)
        else:
            found = self._explain_no_play(position, move)
        return None if found is None else IllegalMoveError(found[1], code=found[0])

    def carry_out(self, table: Table, move: Move) -> None:
        """See :meth:`Variant.carry_out`."""
        lend(table, hooks := self._hooks)
        if type(move) is Play:
            if move.arm is None:
                hooks.run(hooks.all["start_arms"], table, move.tile)
                if hooks.are_stock and (plain := self._tables().plain) is not None:
                    plain.first_arms[move.tile._index] = table.layout.arms
            if hooks.play_points:
                self._score_play(table, move)
            if hooks.after_play:
                hooks.run(hooks.after_play, table, move)
        elif type(move) is Draw:
            tiles = table.draw(table.turn, self._draw_count(table, self._duty_at(table)))
            if hooks.after_draw:
                hooks.run(hooks.after_draw, table, tiles)
        elif hooks.after_pass:
            hooks.run(hooks.after_pass, table)
        if hooks.after_move:
            hooks.run(hooks.after_move, table)
        if type(move) is Play and (
            not masks(table)[table.turn]
            if hooks.goes_out is None
            else hooks.ask(bool, hooks.goes_out, table)
        ):
            table.end_round("out")

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        """See :meth:`Variant.round_winners`."""
        return self._hooks.seats(self._hooks.job["round_winners"], position, reason)

    def finish_round(self, table: Table, result: Result) -> None:
        """See :meth:`Variant.finish_round`."""
        lend(table, hooks := self._hooks)
        hooks.run(hooks.all["score_round"], table, result)
        hook = hooks.job["next_leader"]
        leader = hooks.ask(int, hook, table, table.result)
        try:
            table.give_lead(leader)
        except Exception as error:
            raise hooks.blame(hook, error) from error
        for hook in hooks.all["after_round"]:
            hooks.run([hook], table, table.result)  # Each sees the points that the last one gave.
        if winners := hooks.seats(hooks.job["match_winners"], table):
            table.end_match(winners)

    def _tables(self) -> Tables:
        """Made when first needed, and again if a finalizer uses a rule set that was let go."""
        if (tables := _TABLES.get(self._id)) is None:
            tables = _TABLES[self._id] = Tables(self._hooks)
            weakref.finalize(self, _TABLES.pop, self._id, None).atexit = False
        return tables

    def _shortcut(self) -> Callable[[State, Move], State | None] | None:
        return plain.after if (plain := self._tables().plain) is not None else None

    def _score_play(self, table: Table, play: Play) -> None:
        points = 0
        for hook in self._hooks.play_points:
            points += self._hooks.ask(int, hook, table, play)
        if points:
            table.score(points)

    def _duty_at(self, position: Position) -> Duty | None:
        _, _, root, arms, _ = at_turn(position)
        return self._duty(position, root, arms)

    def _duty(self, position: Position, root: Tile | None, arms: tuple[Arm, ...]) -> Duty | None:
        hooks = self._hooks
        hook = None
        try:
            for hook in hooks.all["opening"] if root is None else hooks.duty:
                if (duty := hook(position)) is not None:
                    return _checked(duty, len(arms))
        except Exception as error:
            raise hooks.blame(hook, error) from error
        return None

    def _draw_count(self, position: Position, duty: Duty | None) -> int:
        hook = self._hooks.draw_count
        if duty is not None and duty.draw is not None:
            count = 0 if position.drawn else duty.draw
        elif hook is None:
            return 0
        else:
            count = self._hooks.ask(int, hook, position)
            if count < 0:
                raise self._hooks.blame(hook, wrong_answer(count, "0 or more"))
        # A seat that is out while its partner plays on stays out.
        if not count or not masks(position)[position.turn]:
            return 0
        return count if count < (left := position.drawable) else left

    def _may_draw(self, position: Position) -> bool:
        hooks = self._hooks
        return any(hooks.ask(bool, hook, position) for hook in hooks.may_draw)

    def _explain_play(self, position: Position, play: Play) -> tuple[str, str] | None:
        hooks, duty = self._hooks, self._duty_at(position)
        if duty is not None and duty.tiles is not None and play.tile not in duty.tiles:
            return "duty", duty.reason
        if play.arm is not None:
            arm = position.layout.arms[play.arm]
            if duty is None or duty.arms is None:
                for hook in hooks.close_arm:
                    if (reason := hooks.ask(str | None, hook, position, arm)) is not None:
                        return "arm_closed", reason
            elif play.arm not in duty.arms:
                return "duty", duty.reason
            half = play.tile.pips - play.leaves
            if not hooks.joins(position.setup.highest, play.tile, half, arm.end):
                shows = f"arm {play.arm}, which shows {arm.end}"
                return "no_match", f"the {half} of the {play.tile} does not join {shows}"
        for hook in hooks.forbid:
            if (reason := hooks.ask(str | None, hook, position, play)) is not None:
                return "forbidden", reason
        return None

    def _explain_no_play(self, position: Position, move: Move) -> tuple[str, str]:
        moves = self.moves(position)
        if isinstance(moves[0], Play) and PASS not in moves:
            return "must_play", "you have a tile that can be played, so you must play"
        if move == PASS:
            return "must_draw", "you must draw before you can pass"
        if position.drawn:
            return "cannot_draw", "you have already drawn this turn"
        if self._hooks.draw_count is None:
            return "cannot_draw", "there is no drawing in this game"
        if not position.drawable:
            return "cannot_draw", "there is no tile left to draw"
        return "cannot_draw", "there is no draw on this turn"


def _without(plays: tuple[Play, ...], play: Play) -> tuple[Play, ...]:
    return tuple([other for other in plays if other is not play])


def _checked(duty: Duty, arms: int) -> Duty:
    if type(duty) is not Duty:
        raise wrong_answer(duty, "a Duty or None")
    for number in duty.arms or ():
        if number >= arms:
            raise RuleError(f"its duty names arm {number}, and there is no such arm")
    return duty
