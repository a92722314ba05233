"""Playouts on masks, for the games that are a plain line and are scored by pips."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from .._composing.ruleset import RuleSet
from .._engine.fast.line import Taste, finished
from .._values.hand import pips_in
from .._values.moves import Play
from .._values.tiles import BITS
from .._views.guessing import stand_in
from .._views.view import View
from ._playouts import Outcome, outcome_of
from ._stock import line_of, pips_that_count

_OUTCOMES_KEPT = 1 << 14


class LinePlayouts:
    """The same playouts as by the rules with no horizon, for a view whose moves are all plays."""

    def __init__(self, view: View, game: RuleSet, plays: Sequence[Play]) -> None:
        self._view, self._line = view, line_of(game)
        self._position = stand_in(view)
        self._groups = {
            out: pips_that_count(game, view.players, out) for out in (None, *range(view.players))
        }
        self._following = [(seat + view.direction) % view.players for seat in range(view.players)]
        self._known = _outcomes(
            game, view.round, view.leader, self._position.side(view.turn), view.scores
        )
        self.drawable = view.drawable if self._line.draw else 0
        self._starts = []
        for play in plays:
            ends = [arm.end for arm in view.layout.arms] or [play.tile.high, play.tile.low]
            if play.arm is not None:
                ends[play.arm] = play.leaves
            self._starts.append((BITS[play.tile._index], self._line.ends(*ends)))

    def outcome(
        self, dealt: Sequence[int], stock: list[int], place: int, tastes: Sequence[Taste]
    ) -> Outcome:
        """Make the play at that place, and play on. ``stock`` is as for :meth:`Line.play_out`."""
        view, hands, following = self._view, list(dealt), self._following
        bit, ends = self._starts[place]
        out: int | None = view.turn
        hands[view.turn] ^= bit
        if hands[view.turn]:
            out = self._line.play_out(
                hands, following[view.turn], following, ends, stock.copy(), tastes
            )
        key = [out]
        for group in self._groups[out]:
            tiles = 0
            for seat in group:
                tiles |= hands[seat]
            key.append(pips_in(tiles))
        if (outcome := self._known.get(known_as := tuple(key))) is None:
            if len(self._known) > _OUTCOMES_KEPT:
                self._known.clear()
            outcome = outcome_of(view, *finished(view.variant, self._position, hands, out))
            self._known[known_as] = outcome
        return outcome


@lru_cache(maxsize=8)
def _outcomes(*_situation: object) -> dict[tuple[int | None, ...], Outcome]:
    """What the rules have made of each ending so far, for all of a side's moves in a round."""
    return {}
