"""How a rule set carries out a move, and starts and ends a round: the order of the hooks."""

from __future__ import annotations

from collections.abc import Iterable

from .._engine.internals import FastPath, arms_in, hand_on_turn, masks, root_in
from .._engine.public import Position, Table
from .._values.moves import Call, Draw, Move, Play
from .._values.result import Result
from .explainer import Explainer


class Referee(Explainer):
    """The part of :class:`RuleSet` that runs the hooks which act."""

    __slots__ = ()

    def start_round(self, table: Table) -> None:
        """See :meth:`Variant.start_round`."""
        hooks = self._hooks
        if (root := root_in(table)) is not None:
            hooks.give_arms(table, root)
        if hooks.start_round:
            hooks.act(table, hooks.start_round)

    def carry_out(self, table: Table, move: Move) -> None:
        """See :meth:`Variant.carry_out`."""
        hooks = self._hooks
        if type(move) is Play:
            if move.arm is None and not table.setup.tricks:
                hooks.give_arms(table, move.tile)
                if hooks.are_plain and hooks.job["start_arms"] in hooks.stock_jobs:
                    first_arms = self._lister().shortcut.first_arms
                    first_arms[move.tile._index, table.players] = arms_in(table)
            if hooks.play_points or hooks.on_earned:
                hooks.score_play(table, move)
            if hooks.after_play:
                hooks.act(table, hooks.after_play, move)
        elif type(move) is Draw:
            self._lister().draw(table)
        elif type(move) is Call:
            hooks.act(table, hooks.all["after_call"], move)
            return
        elif hooks.after_pass:
            hooks.act(table, hooks.after_pass)
        if hooks.after_move:
            hooks.act(table, hooks.after_move)
        may_go_out = type(move) is Play and (hooks.goes_out or not hand_on_turn(table))
        if may_go_out and table.interruption is None:
            self._go_out(table)

    def after_ask(self, table: Table) -> None:
        """Run each rule's :meth:`Rule.after_ask`. After the last ask, a play may go out."""
        self._hooks.act(table, self._hooks.all["after_ask"])
        held = table.interruption
        if type(table.move) is Play and held is not None and len(held.asks) == 1:
            self._go_out(table)

    def _go_out(self, table: Table) -> None:
        """End the round if the play just made goes out. In tricks, that takes every hand."""
        hooks = self._hooks
        if hooks.goes_out is not None:
            is_out = hooks.ask(bool, hooks.goes_out, table)
        elif is_out := not hand_on_turn(table):
            is_out = not (table.setup.tricks and any(masks(table)))
        if is_out:
            table.end_round("out")

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        """See :meth:`Variant.round_winners`."""
        return self._hooks.seats(self._hooks.job["round_winners"], position, reason)

    def finish_round(self, table: Table, result: Result) -> None:
        """See :meth:`Variant.finish_round`."""
        hooks = self._hooks
        hooks.act(table, hooks.all["score_round"], result)
        hook = hooks.job["next_leader"]
        if hook in hooks.stock_jobs:
            leader = hook(table, table.result)
        else:
            leader = hooks.ask(int, hook, table, table.result)
        try:
            table.give_lead(leader)
        except Exception as error:
            raise hooks.blame(hook, error) from error
        for hook in hooks.all["after_round"]:
            hooks.act(table, [hook], table.result)  # Each sees the points that the last one gave.
        if winners := hooks.seats(hooks.job["match_winners"], table):
            table.end_match(winners)

    def on_hint(self, position: Position, move: Move) -> float | None:
        """The sum of the rules' hints, or ``None`` if none has an opinion."""
        hooks = self._hooks
        hints = [
            hooks.ask(float | int | None, hook, position, move) for hook in hooks.all["on_hint"]
        ]
        given = [hint for hint in hints if hint is not None]
        return float(sum(given)) if given else None

    def _fast_path(self) -> FastPath:
        return self._lister().fast_path

    def _hides_calls(self) -> bool:
        return self._hooks.hide_calls
