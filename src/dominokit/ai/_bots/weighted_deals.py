"""Guesses at the hidden tiles for ``Trials``, biased to those that explain the others' choices.

A seat that played a light tile probably had no heavy one that fitted, and a seat that made a high
bid probably has the hand for it. ``Sampler`` gives deals that are possible. This module draws a few
of them, the *candidates*, works out how likely the past choices were on each, and picks one in
proportion to that.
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
from ..._sampling.past_tables import Choice
from ..._sampling.sampler import Sampler
from ..._values.hand import SUITS
from ..._values.moves import Call, Move, Pass, Play
from ..._values.tiles import BITS
from ..._views.position_from_view import unseen_in
from ..._views.view import View
from .._game_traits import counts_only_pips, may_draw
from .heuristics import Hints, hints_of, is_in_sealed_ask
from .train_plans import has_trains

# The share of choices that are taken to be random, so that no possible deal has a weight of 0.
_RANDOM_SHARE = 0.1
# Only this many of the latest choices count. Earlier ones say little about the tiles that are left.
_CHOICES_READ = 16
# How many candidates one guess is picked from: usually, and when a call is among the choices.
_CANDIDATES_FOR_PLAYS, _CANDIDATES_FOR_CALLS = 4, 8
# Of more options than this, a call is compared with only the first and the last.
_CALLS_COMPARED = 12
_HINT_SPREAD = 1.5  # A move whose hint is this much lower is made e times as seldom.

# Takes the mask of the hand that a seat chose from, and gives the chance of the move that it made.
Likelihood = Callable[[int], float]


class _PlayModel(NamedTuple):
    """How a seat is assumed to choose a play. Each field adds to the logarithm of a play's odds.

    ``weight`` is for the set's heaviest tile, and lighter ones get their share of it. ``double`` is
    for a double, and ``follower`` for each of the first two followers.
    """

    weight: float
    double: float
    follower: float


_OPPONENT, _PARTNER = _PlayModel(6.7, 1.3, 1.0), _PlayModel(1.7, 1.3, 0.8)


class Guesses:
    """A source of independent deals that fit one view. ``candidates`` replaces the usual count."""

    def __init__(self, view: View, candidates: int | None = None) -> None:
        self.sampler, self._view, self._given = Sampler(view), view, candidates
        self._candidates = _CANDIDATES_FOR_PLAYS
        self._likelihoods: list[tuple[int, Likelihood]] | None = None

    def guess(self, rng: Random) -> tuple[Deal, float]:
        """A deal picked from a few candidates, and its weight: the sum of all their likelihoods."""
        sampler = self.sampler
        picked = deal = sampler.deal(rng)
        if self._likelihoods is None:
            self._likelihoods = self._likelihoods_of_choices(sampler.held(deal))
        if not self._likelihoods:
            return deal, 1.0
        total = 0.0
        for candidate in range(self._given or self._candidates):
            deal = sampler.deal(rng) if candidate else deal
            held, weight = sampler.held(deal), 1.0
            for index, likelihood in self._likelihoods:
                weight *= likelihood(held[index])
            total += weight
            if rng.random() * total <= weight:
                picked = deal
        return picked, total

    def _likelihoods_of_choices(self, held: list[int]) -> list[tuple[int, Likelihood]]:
        """A ``Likelihood`` for each recent choice that tells something, with the choice's index.

        ``held[i]`` is the hand from which ``sampler.choices[i]`` was made, on any one possible
        deal.
        """
        view, hints = self._view, hints_of(self._view.variant)
        unseen = unseen_in(view)
        draws = view.drawable and may_draw(view.variant)
        # After a few draws a play says little about the hand. Using it then pays only in a game
        # with fast playouts.
        reads_plays = not view.setup.tricks and (not draws or counts_only_pips(view.variant))
        likelihoods: list[tuple[int, Likelihood]] = []
        for index, choice in reversed(list(enumerate(self.sampler.choices))):
            move, table, likelihood = choice.move, choice.table, None
            if type(move) is Play:
                if reads_plays and not has_trains(arms_in(table)):  # _PlayModel ignores trains.
                    likelihood = self._of_play(choice, move, unseen | held[index])
            elif hints and _is_bidding(choice):
                likelihood = self._of_call(hints, choice, held[index])
                self._candidates = _CANDIDATES_FOR_CALLS if likelihood else self._candidates
            if likelihood is not None:
                likelihoods.append((index, likelihood))
            if len(likelihoods) == _CHOICES_READ:
                break
        return likelihoods

    def _of_play(self, choice: Choice, made: Play, possible: int) -> Likelihood | None:
        """The likelihood of the play ``made``, or ``None`` if no hand would have had another play.

        ``possible`` is the mask of every tile that the seat may have held.
        """
        plays = [move for move in self._options(choice, possible) if type(move) is Play]
        if made not in plays or len(plays) == 1:
            return None
        table = choice.table
        model = _PARTNER if choice.seat in table.side(self._view.turn) else _OPPONENT
        per_pip, more = model.weight / (2 * table.setup.highest), math.exp(model.follower)
        by_followers = (1.0, more) + (more * more,) * len(SUITS)

        def option(play: Play) -> tuple[int, int, float]:
            tile, bit = play.tile, BITS[play.tile._index]
            odds = math.exp(per_pip * tile.pips + model.double * tile.is_double)
            return bit, SUITS[play.leaves] & ~bit, odds

        options, (_, made_suit, made_odds) = list(map(option, plays)), option(made)

        @cache
        def chance(hand: int) -> float:
            total, count = 0.0, 0
            for bit, suit, odds in options:
                if hand & bit:
                    total += odds * by_followers[(hand & suit).bit_count()]
                    count += 1
            own = made_odds * by_followers[(hand & made_suit).bit_count()]
            return (1 - _RANDOM_SHARE) * own / total + _RANDOM_SHARE / count

        return chance

    def _of_call(self, hints: Hints, choice: Choice, hand: int) -> Likelihood | None:
        """The likelihood of a call or a pass, if seats tend to follow the rules' hints.

        ``hand`` is one that the seat may have held. The result is ``None`` if it had no choice.
        """
        moves, made = self._options(choice, hand), choice.move
        if made not in moves or len(moves) == 1:  # A call that had a hidden tile is not there.
            return None
        if len(moves) > _CALLS_COMPARED:  # In an auction: the lowest bid, and the pass.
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
            odds = [math.exp((hint - top) / _HINT_SPREAD) for hint in given]
            return (1 - _RANDOM_SHARE) * odds[0] / sum(odds) + _RANDOM_SHARE / len(moves)

        return chance

    def _options(self, choice: Choice, hand: int) -> Sequence[Move]:
        """The moves that the seat would have had with ``hand``, or none if the rules fail on it."""
        try:
            return self.sampler.options(choice, hand)
        except Exception:  # The rules need not cope with a hand that nobody could hold.
            return ()


def _is_bidding(choice: Choice) -> bool:
    """Whether a choice was a call, or a pass before the first tile, which may decline a call."""
    kind = type(choice.move)
    if kind is Pass and is_in_sealed_ask(choice.table):  # A hidden answer reads as a pass.
        return False
    return kind is Call or (kind is Pass and root_in(choice.table) is None)
