"""A side's chance of winning the match, from the totals.

Nothing here knows a game. ``race_of`` plays a few rounds on deals of its own, to learn how much a
round scores. It then ends one of them again with other totals and round numbers, to learn when the
rules stop the match. From these, ``Race.chance`` reckons how many rounds are left, and so how safe
a lead is.
"""

from __future__ import annotations

import math
import time
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import combinations
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..._engine.internals import same_variant, with_totals
from ..._engine.public import State, Variant, apply, new_game
from ..._values.errors import DominoError
from ..._values.moves import Move
from ..._views.view import View

# The most rounds to learn from. With these, `Race.spread` is within about a tenth.
MOST_ROUNDS = 120
# A match that would go on for more rounds than this is taken to have this many left.
_LONGEST = 500
# With this factor, the logistic curve is within 0.01 of the normal distribution.
_LOGISTIC = 1.7
# The last round of a race overshoots the finish line, as if the race were this much longer.
_OVERSHOOT = 0.5
_RACES_KEPT = 64


class Race(NamedTuple):
    """The rest of a match, as one side sees it. A side is named by its first seat."""

    own: int
    sides: tuple[int, ...]
    sign: int
    """1 if the highest total wins, and -1 if the lowest does."""
    spread: float
    """The standard deviation of what one round adds to a side's lead over another."""
    pace: float
    """How far a round moves a side towards its finish line, on average. It may be negative."""
    lines: tuple[float, ...]
    """For each side, the total at which the match would end. It is infinite if none does."""
    rounds: float
    """The most rounds that can follow this one."""

    def chance(self, scores: Sequence[int], winners: Collection[int], unplayed: float = 0) -> float:
        """The side's chance with those totals, when ``unplayed`` of this round is still to come.

        ``winners`` are those of the match, if it is over. Sides that share a win split the chance.
        """
        if winners:
            return (self.own in winners) / sum(side in winners for side in self.sides)
        pairs = zip(self.sides, self.lines, strict=True)
        half = math.copysign(0.5, self.pace)  # Totals are whole, so a line is crossed this early.
        nearest = sorted([(line - half - scores[side]) / self.pace for side, line in pairs])[:2]
        # Of two sides, one has finished by the time that they have scored both distances in all.
        to_finish = fmean(nearest) + _OVERSHOOT if nearest[0] > 0 else 0
        rounds = min(to_finish, self.rounds)
        rounds = rounds + unplayed if unplayed else max(rounds, 1)
        per_point = self.sign * _LOGISTIC / (self.spread * math.sqrt(rounds))
        ahead = [per_point * (scores[side] - scores[self.own]) for side in self.sides]
        return 1 / sum([math.exp(min(each, 100)) for each in ahead])


class _Round(NamedTuple):
    """A round to learn from: its last move, the state before that, and what the round scored."""

    before: State
    move: Move
    points: tuple[int, ...]


class _Lessons(NamedTuple):
    """One game's rounds by their seeds, and its latest races. No real match's tiles are here."""

    variant: Variant
    players: int
    rounds: dict[int, _Round]
    races: dict[object, Race]


# The latest games' lessons. A variant need not be hashable, so `lru_cache` will not do.
_lessons: deque[_Lessons] = deque(maxlen=8)


def race_of(view: View, count: int, limit: float, play: Callable[[State, Random], State]) -> Race:
    """The race of the seat on turn, learned from ``count`` rounds or in ``limit`` seconds.

    ``play`` plays a round to its end. With no limit, earlier calls make no difference to the race.
    """
    started, lessons, rounds = time.monotonic(), _lessons_of(view), []
    with suppress(DominoError):  # A user's rules may work only on the deals that they are given.
        for seed in range(min(count, MOST_ROUNDS)):
            if seed not in lessons.rounds:
                if seed and time.monotonic() - started > limit:
                    break
                end = play(new_game(view.variant, view.players, seed=seed), Random(seed))
                if end.result is None or end.previous is None or end.move is None:
                    break
                before = with_totals(end.previous, end.previous.scores, 0)  # It has no history.
                lessons.rounds[seed] = _Round(before, end.move, end.scores)
            rounds.append(lessons.rounds[seed])
    if (race := lessons.races.get(key := (len(rounds), view.round, view.scores))) is None:
        if len(lessons.races) > _RACES_KEPT:
            lessons.races.clear()
        race = lessons.races[key] = _race(view, rounds)
    return race._replace(own=next(side[0] for side in view.sides if view.turn in side))


def _lessons_of(view: View) -> _Lessons:
    for each in tuple(_lessons):
        if each.players == view.players and same_variant(each.variant, view.variant):
            return each
    _lessons.append(new := _Lessons(view.variant, view.players, {}, {}))
    return new


def _race(view: View, rounds: list[_Round]) -> Race:
    """The first side's race from the view's totals and round, going by those ``rounds``."""
    sides = tuple(side[0] for side in view.sides)
    gains = [each.points[side] for each in rounds for side in sides] or [0]
    way = 1 if sum(gains) >= 0 else -1  # A game may count down.
    pace = fmean([max(way * gain, 0) for gain in gains]) or 1.0

    def is_over(totals: dict[int, int], round: int) -> bool:
        by_seat = {seat: totals[side[0]] for side in view.sides for seat in side}
        scores = [by_seat[seat] for seat in range(view.players)]
        return bool(rounds) and _ends_match(rounds[0], scores, round)

    def apart(some: Collection[int]) -> dict[int, int]:
        """The totals of some sides, moved back until no two are equal: a tie may be played off."""
        ranked = sorted(some, key=lambda side: -way * view.scores[side])
        return {side: view.scores[side] - way * back for back, side in enumerate(ranked)}

    def line(side: int) -> float:
        others, now = apart(set(sides) - {side}), view.scores[side]

        def ends(gain: int) -> bool:
            return is_over(others | {side: now + way * gain}, view.round)

        return now + way * _least(ends, math.ceil(_LONGEST * pace))

    later = _least(lambda more: is_over(apart(sides), view.round + more), _LONGEST)
    return Race(
        own=sides[0],
        sides=sides,
        sign=-1 if view.lowest_wins else 1,
        spread=_spread(rounds, sides),
        pace=way * pace,
        lines=tuple(map(line, sides)),
        rounds=min(later, _LONGEST),
    )


def _spread(rounds: list[_Round], sides: tuple[int, ...]) -> float:
    """``Race.spread``, at the top of its 95% interval, since a few rounds miss rare big scores."""
    if not rounds or len(sides) == 1:
        return 1.0
    pairs = list(combinations(sides, 2))
    squares = [fmean([(it.points[a] - it.points[b]) ** 2 for a, b in pairs]) for it in rounds]
    mean = fmean(squares)
    error = math.dist(squares, [mean] * len(squares)) / len(squares)
    return math.sqrt(mean + 2 * error) or 1.0


def _ends_match(played: _Round, scores: Sequence[int], round: int) -> bool:
    """Whether the rules would end the match, had ``played`` been that round and left ``scores``."""
    before = played.before
    totals = zip(scores, played.points, before.scores, strict=True)
    try:
        earlier = tuple(total - (end - start) for total, end, start in totals)
        return apply(with_totals(before, earlier, round), played.move).is_over
    except DominoError:  # The rules need not cope with totals that no match could have.
        return False


def _least(holds: Callable[[int], bool], most: int) -> float:
    """The least number up to ``most`` from which on something ``holds``, or else infinity."""
    return bisect_left(range(most), True, key=holds) if holds(most) else math.inf
