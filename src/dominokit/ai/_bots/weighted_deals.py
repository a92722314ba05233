"""Guessing deals, with more weight on those that explain what the other seats chose.

A seat that played a light tile probably had no heavy one that fitted, and a seat that made a high
bid probably has the hand for it. Nobody is assumed to play just so: any choice may be a whim.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from ..._engine.internals import arms_in, copy_of, masks, root_in, supply
from ..._engine.public import Table
from ..._sampling.evidence import Deal
from ..._sampling.history import Choice
from ..._sampling.sampler import Sampler
from ..._values.hand import SUITS
from ..._values.moves import Call, Move, Pass, Play
from ..._values.tiles import BITS
from ..._views.position_from_view import unseen_in
from ..._views.view import View
from .._game_traits import counts_only_pips, may_draw
from .heuristics import Hints, hints_of
from .train_plans import has_trains

_WHIM = 0.1  # The share of choices that are taken to be random.
_CHOICES_READ = 16  # The latest. Earlier ones say little about the tiles that are left.
_RIVALS_FOR_PLAYS, _RIVALS_FOR_CALLS = 4, 8  # Deals that compete to be played on.
_CALLS_COMPARED = 12
_HINT_SPREAD = 1.5  # A move whose hint is this much lower is made e times as seldom.

Reading = Callable[[int], float]  # The chance of a choice, from the hand that it was made from.


class _Habit(NamedTuple):
    """How the logarithm of a play's chance grows with its pips, a double, and its followers."""

    weight: float
    double: float
    follower: float


_OPPONENT, _PARTNER = _Habit(6.7, 1.3, 1.0), _Habit(1.7, 1.3, 0.8)


class Guesses:
    """Deals that fit a view. Each is independent of the others."""

    def __init__(self, view: View) -> None:
        self.sampler, self._view = Sampler(view), view
        self._rivals = _RIVALS_FOR_PLAYS
        self._readings: list[tuple[int, Reading]] | None = None

    def guess(self, rng: Random) -> tuple[Deal, float]:
        """One of a few deals, picked by how well it explains the choices, and how well all did."""
        sampler = self.sampler
        picked = deal = sampler.deal(rng)
        if self._readings is None:
            self._readings = self._read(sampler.held(deal))
        if not self._readings:
            return deal, 1.0
        total = 0.0
        for rival in range(self._rivals):
            deal = sampler.deal(rng) if rival else deal
            held, weight = sampler.held(deal), 1.0
            for place, reading in self._readings:
                weight *= reading(held[place])
            total += weight
            if rng.random() * total <= weight:
                picked = deal
        return picked, total

    def _read(self, held: list[int]) -> list[tuple[int, Reading]]:
        """What can be read from the choices. ``held`` is their hands, on any deal that fits."""
        view, hints = self._view, hints_of(self._view.variant)
        unseen = unseen_in(view)
        draws = view.drawable and may_draw(view.variant)
        # Draws soon blur what a play showed, so it is worth reading only if playouts are cheap.
        reads_plays = not view.setup.tricks and (not draws or counts_only_pips(view.variant))
        readings: list[tuple[int, Reading]] = []
        for place, choice in reversed(list(enumerate(self.sampler.choices))):
            move, table, reading = choice.move, choice.table, None
            if type(move) is Play:
                if reads_plays and not has_trains(arms_in(table)):  # Habits know nothing of plans.
                    reading = self._of_play(choice, move, unseen | held[place])
            elif hints and _is_bidding(choice):
                reading = self._of_call(hints, choice, held[place])
                self._rivals = _RIVALS_FOR_CALLS if reading else self._rivals
            if reading is not None:
                readings.append((place, reading))
            if len(readings) == _CHOICES_READ:
                break
        return readings

    def _of_play(self, choice: Choice, made: Play, possible: int) -> Reading | None:
        plays = [move for move in self._options(choice, possible) if type(move) is Play]
        if made not in plays or len(plays) == 1:
            return None
        table = choice.table
        habit = _PARTNER if choice.seat in table.side(self._view.turn) else _OPPONENT
        per_pip, more = habit.weight / (2 * table.setup.highest), math.exp(habit.follower)
        by_followers = (1.0, more) + (more * more,) * len(SUITS)

        def option(play: Play) -> tuple[int, int, float]:
            tile, bit = play.tile, BITS[play.tile._index]
            liking = math.exp(per_pip * tile.pips + habit.double * tile.is_double)
            return bit, SUITS[play.leaves] & ~bit, liking

        options, (_, its_suit, its_liking) = list(map(option, plays)), option(made)

        @cache
        def chance(hand: int) -> float:
            total, count = 0.0, 0
            for bit, suit, liking in options:
                if hand & bit:
                    total += liking * by_followers[(hand & suit).bit_count()]
                    count += 1
            own = its_liking * by_followers[(hand & its_suit).bit_count()]
            return (1 - _WHIM) * own / total + _WHIM / count

        return chance

    def _of_call(self, hints: Hints, choice: Choice, hand: int) -> Reading | None:
        """For a call or a pass, if seats tend to follow the rules' hints."""
        moves, made = self._options(choice, hand), choice.move
        if made not in moves or len(moves) == 1:  # A call that had a hidden tile is not there.
            return None
        if (
            len(moves) > _CALLS_COMPARED
        ):  # Of a long run of bids, the lowest and the pass tell most.
            moves = [moves[0], moves[-1]]
        moves = [made, *(move for move in moves if move != made)]
        table, hands = copy_of(choice.table, Table()), list(masks(choice.table))

        @cache
        def chance(hand: int) -> float:
            hands[choice.seat] = hand
            try:
                given = hints(supply(table, hands), moves)
            except Exception:  # The rules need not cope with the stand-ins for the other hands.
                given = None
            if given is None:
                return 1.0
            top = max(given)
            likings = [math.exp((hint - top) / _HINT_SPREAD) for hint in given]
            return (1 - _WHIM) * likings[0] / sum(likings) + _WHIM / len(moves)

        return chance

    def _options(self, choice: Choice, hand: int) -> Sequence[Move]:
        try:
            return self.sampler.options(choice, hand)
        except Exception:  # The rules need not cope with a hand that nobody could hold.
            return ()


def _is_bidding(choice: Choice) -> bool:
    """Whether a choice was a call, or a pass before the first tile, which may decline a call."""
    kind = type(choice.move)
    return kind is Call or (kind is Pass and root_in(choice.table) is None)
