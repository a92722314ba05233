"""How a rule set says why a move is refused, and what the seat on turn must do.

No move's legality depends on these sentences.
"""

from __future__ import annotations

from contextlib import suppress

from .._engine.public import Position
from .._values.errors import IllegalMoveError
from .._values.hand import Hand
from .._values.messages import about_arm, message
from .._values.moves import PASS, Call, Move, Play
from .._views.face_down_table import Peeked
from .._views.position_from_view import seen_table
from .._views.view import View
from .duty import Duty
from .move_lister import Listing


class Explainer(Listing):
    """The part of :class:`RuleSet` that finds sentences for players."""

    __slots__ = ()

    def explain(self, position: Position, move: Move) -> IllegalMoveError | None:
        """See :meth:`Variant.explain`."""
        duty = self._lister().duty_in_force(position)
        found: tuple[str, str] | None
        if duty is not None and duty.calls is not None:
            found = "duty", duty.reason
        elif isinstance(move, Call):
            found = "cannot_call", message("you cannot call {call} now", call=str(move))
        elif isinstance(move, Play):
            found = self._explain_play(position, move, duty)
        else:
            found = self._explain_no_play(position, move)
        return None if found is None else IllegalMoveError(found[1], code=found[0])

    def on_status(self, position: Position) -> list[str]:
        """The lines for :func:`words.status`: the duty's reason, and then each rule's line."""
        duty = self._seen_duty(position)
        lines = [] if duty is None else [duty.reason]
        for hook in self._hooks.all["on_status"]:
            with suppress(Peeked):
                lines.append(self._hooks.ask(str | None, hook, position))
        return [line for line in dict.fromkeys(lines) if line]

    def _seen_duty(self, position: Position) -> Duty | None:
        """The duty of the seat on turn, if it can be told from the tiles that are face up."""
        if position.result is not None or position.interruption is not None:
            return None
        try:
            if self._hooks.on_stuck and not isinstance(position.hands[position.turn], Hand):
                return self._lister().duty(position)  # Whether the seat is stuck is its secret.
            return self._lister().duty_in_force(position)
        except Peeked:
            return None

    def _explain_play(
        self, position: Position, play: Play, duty: Duty | None
    ) -> tuple[str, str] | None:
        hooks, layout = self._hooks, position.layout
        if duty is not None and duty.tiles is not None and play.tile not in duty.tiles:
            return "duty", duty.reason
        if play.arm is not None:
            arm = layout.arms[play.arm]
            if duty is None or duty.arms is None:
                for hook in hooks.close_arm:
                    if (reason := hooks.ask(str | None, hook, position, arm)) is not None:
                        return "arm_closed", reason
            elif play.arm not in duty.arms:
                return "duty", duty.reason
            half = play.tile.pips - play.leaves
            if not hooks.joins(position.setup.highest, play.tile, half, arm.end):
                return "no_match", message(
                    "the {half} of the {tile} does not join {arm}, which shows {end}",
                    half=half,
                    tile=play.tile,
                    end=arm.end,
                    **about_arm(layout, arm.number),
                )
        for hook in hooks.forbid:
            if (reason := hooks.ask(str | None, hook, position, play)) is not None:
                return "forbidden", reason
        return None

    def _explain_no_play(self, position: Position, move: Move) -> tuple[str, str]:
        moves = self.moves(position)
        if isinstance(moves[0], Play) and PASS not in moves:
            return "must_play", message("you have a tile that can be played, so you must play")
        if move == PASS:
            return "must_draw", message("you must draw before you can pass")
        if position.drawn:
            return "cannot_draw", message("you have already drawn this turn")
        if self._hooks.draw_count is None:
            return "cannot_draw", message("there is no drawing in this game")
        if not position.drawable:
            return "cannot_draw", message("there is no tile left to draw")
        return "cannot_draw", message("there is no draw on this turn")


def duty_in(view: View) -> Duty | None:
    """The duty of the seat on turn, as far as the view shows it."""
    variant = view.variant
    if not isinstance(variant, Explainer):
        return None
    return variant._seen_duty(seen_table(view))
