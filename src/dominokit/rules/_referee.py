"""The half of a rule set that plays: it turns hooks into the methods of a variant."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from .._core.checks import MAX_ARMS, MAX_TILES, whole
from .._core.errors import IllegalMoveError, RuleError
from .._core.layout import Arm
from .._core.moves import DRAW, PASS, Draw, Move, Play
from .._core.position import Position
from .._core.result import Result
from .._core.table import Table
from .._core.tiles import Tile
from ._fits import Fits, Row, openings
from ._hooks import Hook, Hooks, wrong_answer
from ._rule import Duty

_ONLY_DRAW, _ONLY_PASS = (DRAW,), (PASS,)

# Each live rule set's tables, by its id. They remember parts of hands, so they are kept off
# the rule set, which every view refers to.
FITS: dict[int, Fits] = {}


class Referee:
    """Runs a rule set's hooks. In each method, ``hook`` is the one to blame if it fails."""

    __slots__ = ("__weakref__", "_hooks", "_id")
    _hooks: Hooks
    _id: int

    def start_round(self, table: Table) -> None:
        """See :meth:`Variant.start_round`."""
        hooks = table._host = self._hooks
        if table._root is not None:
            self._run(hooks.all["start_arms"], table, table._root)
        self._run(hooks.all["start_round"], table)

    def moves(self, position: Position) -> tuple[Move, ...]:
        """See :meth:`Variant.moves`. Plays come first, by arm and then by tile."""
        hooks = self._hooks
        hand = position._hands[position._turn]
        arms: Sequence[Arm] = position._arms
        closers = hooks.close_arm
        duty = self._duty(position) if hooks.duty or position._root is None else None
        if duty is not None:
            if duty.tiles is not None:
                hand &= duty.tiles._mask
            if duty.arms is not None:
                arms, closers = [arms[number] for number in duty.arms], ()
        plays: tuple[Move, ...] = openings(hand) if position._root is None else ()
        fits = FITS[self._id]
        hook = None
        try:
            for arm in arms:
                row = fits.get(arm._end * MAX_ARMS + arm._stem[0])
                if row is None:
                    hook, row = None, self._add_row(position, arm)
                if held := hand & row.mask:
                    for hook in closers:
                        if (reason := hook(position, arm)) is not None:
                            _sentence(reason)
                            break
                    else:
                        plays += row[held]
            for hook in hooks.forbid:
                for play in plays:
                    if (reason := hook(position, play)) is not None:
                        _sentence(reason)
                        plays = tuple([other for other in plays if other is not play])
        except Exception as error:
            if hook is None:
                raise
            raise hooks.blame(hook, error) from error
        if position._optional:
            return (*plays, PASS)
        if not plays:
            return _ONLY_DRAW if self._draw_count(position, duty) else _ONLY_PASS
        if hooks.may_draw and self._may_draw(position) and self._draw_count(position, duty):
            plays += _ONLY_DRAW
        return (*plays, PASS) if duty is not None and duty.optional else plays

    def explain(self, position: Position, move: Move) -> IllegalMoveError | None:
        """See :meth:`Variant.explain`."""
        if isinstance(move, Play):
            found = self._explain_play(position, move)
        else:
            found = self._explain_no_play(position, move)
        return None if found is None else IllegalMoveError(found[1], code=found[0])

    def carry_out(self, table: Table, move: Move) -> None:
        """See :meth:`Variant.carry_out`."""
        hooks = table._host = self._hooks
        if type(move) is Play:
            if move.arm is None:
                self._run(hooks.all["start_arms"], table, move.tile)
            if hooks.play_points:
                points = [hooks.ask(int, hook, table, move) for hook in hooks.play_points]
                if any(points):
                    table.score(sum(points))
            hook = None
            try:
                for hook in hooks.after_play:
                    hook(table, move)
            except Exception as error:
                raise hooks.blame(hook, error) from error
        elif type(move) is Draw:
            tiles = table.draw(table._turn, self._draw_count(table, self._duty(table)))
            self._run(hooks.all["after_draw"], table, tiles)
        elif hooks.after_pass:
            self._run(hooks.after_pass, table)
        if hooks.after_move:
            self._run(hooks.after_move, table)
        if type(move) is Play and (
            not table._hands[table._turn]
            if hooks.goes_out is None
            else hooks.ask(bool, hooks.goes_out, table)
        ):
            table.end_round("out")

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        """See :meth:`Variant.round_winners`."""
        return self._seats(self._hooks.job["round_winners"], position, reason)

    def finish_round(self, table: Table, result: Result) -> None:
        """See :meth:`Variant.finish_round`."""
        hooks = table._host = self._hooks
        self._run(hooks.all["score_round"], table, result)
        hook = hooks.job["next_leader"]
        leader = hooks.ask(int, hook, table, table.result)
        try:
            table.give_lead(leader)
            for hook in hooks.all["after_round"]:
                hook(table, table.result)
        except Exception as error:
            raise hooks.blame(hook, error) from error
        if winners := self._seats(hooks.job["match_winners"], table):
            table.end_match(winners)

    def _judges_tiles_alone(self) -> bool:
        """For sampling: unless a hook reads a hand, no tile's plays depend on the other tiles."""
        return True

    def _treats_arms_alike(self) -> bool:
        """For solving: unless a hook reads the layout, only the numbers that show matter."""
        told_of_arms = ("duty", "close_arm", "forbid", "play_points", "after_play")
        return not any(self._hooks.all[name] for name in told_of_arms)

    def _run(self, hooks: Iterable[Hook], *args: object) -> None:
        for hook in hooks:
            try:
                hook(*args)
            except Exception as error:
                raise self._hooks.blame(hook, error) from error

    def _seats(self, hook: Hook, position: Position, *args: object) -> list[int]:
        answer = self._hooks.ask(Iterable, hook, position, *args)
        try:
            return [position._seat(seat) for seat in answer]
        except Exception as error:
            raise self._hooks.blame(hook, error) from error

    def _duty(self, position: Position) -> Duty | None:
        hooks = self._hooks
        hook = None
        try:
            for hook in hooks.all["opening"] if position._root is None else hooks.duty:
                if (duty := hook(position)) is not None:
                    return _checked(duty, position)
        except Exception as error:
            raise hooks.blame(hook, error) from error
        return None

    def _draw_count(self, position: Position, duty: Duty | None) -> int:
        hook = self._hooks.draw_count
        if duty is not None and duty.draw is not None:
            count = 0 if position._drawn else duty.draw
        elif hook is None:
            return 0
        else:
            count = self._hooks.ask(int, hook, position)
        # A seat that is out while its partner plays on stays out.
        return min(count, position.drawable) if count > 0 and position._hands[position._turn] else 0

    def _may_draw(self, position: Position) -> bool:
        hooks = self._hooks
        return any(hooks.ask(bool, hook, position) for hook in hooks.may_draw)

    def _joins(self, tile: Tile, half: int, end: int, highest: int) -> bool:
        hooks = self._hooks
        asked = hooks.all["joins"] + hooks.all["also_joins"]
        return any(hooks.ask(bool, hook, tile, half, end, highest) for hook in asked)

    def _add_row(self, position: Position, arm: Arm) -> Row:
        highest = position.setup.highest
        return FITS[self._id].add_row(
            arm.end, arm.number, highest, partial(self._joins, highest=highest)
        )

    def _explain_play(self, position: Position, play: Play) -> tuple[str, str] | None:
        hooks, duty = self._hooks, self._duty(position)
        if duty is not None and duty.tiles is not None and play.tile not in duty.tiles:
            return "duty", duty.reason
        if play.arm is not None:
            arm = position._arms[play.arm]
            if duty is None or duty.arms is None:
                for hook in hooks.close_arm:
                    if (reason := hooks.ask(str | None, hook, position, arm)) is not None:
                        return "arm_closed", reason
            elif play.arm not in duty.arms:
                return "duty", duty.reason
            half = play.tile.pips - play.leaves
            if not self._joins(play.tile, half, arm.end, position.setup.highest):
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


def _sentence(reason: object) -> None:
    if type(reason) is not str:
        raise wrong_answer(reason, "a sentence or None")


def _checked(duty: Duty, position: Position) -> Duty:
    if type(duty) is not Duty:
        raise wrong_answer(duty, "a Duty or None")
    if duty.tiles is not None and not hasattr(duty.tiles, "_mask"):
        raise RuleError("a duty's tiles must be a Hand")
    if duty.draw is not None:
        whole(duty.draw, "a duty's draw", 0, MAX_TILES, RuleError)
    if duty.arms:
        for number in duty.arms:
            whole(number, "a duty's arm", 0, len(position._arms) - 1, RuleError)
        if len(duty.arms) > 1 and len(set(duty.arms)) < len(duty.arms):
            raise RuleError("a duty names an arm twice")
    return duty
