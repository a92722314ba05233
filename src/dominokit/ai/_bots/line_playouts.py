"""Fast playouts for ``Trials``, in the games that ``counts_only_pips``, such as Block and Draw.

``line_game.py`` plays the round out on masks. The game's own rules then score it. Their answer
depends only on who went out and on a few sums of pips, so it is cached by those.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import add

from ..._engine.internals import result_of, with_scores
from ..._ruleset.ruleset import RuleSet
from ..._values.hand import pips_in
from ..._values.moves import Play
from ..._values.result import Result
from ..._values.tiles import BITS
from ..._views.position_from_view import stand_in
from ..._views.view import View
from .._game_traits import caps_scores, endings_of, match_end_of
from .line_game import Preference, line_of
from .match_chance import Race
from .playouts import Outcome, outcome_of

# A cache of endings is emptied when it has more than this many.
_ENDINGS_KEPT = 1 << 14

# All that a score depends on: the number from `endings_of`, then the pips of each of its groups.
Ending = tuple[int, ...]


class LinePlayouts:
    """Gives the outcomes that ``Playouts`` would with no horizon, for a view with only plays."""

    def __init__(
        self, view: View, game: RuleSet, plays: Sequence[Play], race: Race | None = None
    ) -> None:
        self._view, self._line, seats = view, line_of(game), range(view.players)
        self._race, self._position = race, stand_in(view)
        self._following = [(seat + view.direction) % view.players for seat in seats]
        self._endings, self._match_winners = (
            endings_of(game, view.players, view.leader),
            match_end_of(game),
        )
        self._results = _results(game, view.players, view.scores if caps_scores(game) else None)
        self._outcomes = _outcomes(
            game, view.round, view.scores, self._position.side(view.turn), race
        )
        self.drawable = view.drawable if self._line.draw else 0
        self._starts = []
        for play in plays:
            ends = [arm.end for arm in view.layout.arms] or [play.tile.high, play.tile.low]
            if play.arm is not None:
                ends[play.arm] = play.leaves
            self._starts.append((BITS[play.tile._index], self._line.ends[ends[0]][ends[1]]))

    def outcome(
        self,
        dealt: Sequence[int],
        boneyard: list[int],
        index: int,
        preferences: Sequence[Preference],
    ) -> Outcome:
        """Make ``plays[index]`` on the hands ``dealt``, and play to the end of the round.

        ``boneyard`` is as for ``Line.play_out``. No argument is changed.
        """
        view, hands, following = self._view, list(dealt), self._following
        bit, ends = self._starts[index]
        out: int | None = view.turn
        hands[view.turn] ^= bit
        if hands[view.turn]:
            out = self._line.play_out(
                hands, following[view.turn], following, ends, boneyard.copy(), preferences
            )
        kind, groups = self._endings[out]
        ending = [kind]
        for group in groups:
            tiles = 0
            for seat in group:
                tiles |= hands[seat]
            ending.append(pips_in(tiles))
        return self._outcomes.get(key := tuple(ending)) or self._scored(key, hands, out)

    def _scored(self, ending: Ending, hands: list[int], out: int | None) -> Outcome:
        """Have the rules score an ending that is not in ``_outcomes``, and cache the answer."""
        view, position = self._view, self._position
        for known in (self._results, self._outcomes):
            if len(known) > _ENDINGS_KEPT:
                known.clear()
        if (result := self._results.get(ending)) is None:
            result = self._results[ending] = result_of(position, hands, out)
        scores = tuple(map(add, view.scores, result.points))
        named = self._match_winners(with_scores(position, scores))
        winners = [member for seat in named for member in position.side(seat)]
        outcome = self._outcomes[ending] = outcome_of(view, self._race, scores, result, winners)
        return outcome


@lru_cache(maxsize=4)
def _results(game: RuleSet, players: int, scores: object) -> dict[Ending, Result]:
    """The cache of round results that all decisions with these arguments share."""
    return {}


@lru_cache(maxsize=8)
def _outcomes(
    game: RuleSet, round: int, scores: tuple[int, ...], side: tuple[int, ...], race: Race | None
) -> dict[Ending, Outcome]:
    """Likewise for outcomes, which also depend on the match so far and on whose they are."""
    return {}
