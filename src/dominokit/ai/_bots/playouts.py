"""Playouts through the rules, which ``Trials`` uses for any game that has no faster way.

Each move is made with ``apply``. A seat chooses by the rules' hints, by its plan if it has a train,
and by a ``Preference``: its ``Style`` plus some randomness. A playout stops at the end of the
round, or after a number of moves, the *horizon*, and is then scored as if it were blocked.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from operator import add
from random import Random
from typing import NamedTuple

from ..._engine.internals import arms_in, masks, scores_after
from ..._engine.public import State, apply, legal_moves
from ..._values.copies import minus
from ..._values.events import Redealt
from ..._values.hand import SUITS
from ..._values.moves import Call, Move, Play
from ..._values.result import Result
from ..._values.setup import Setup
from ..._values.tiles import BITS
from ..._views.view import View, view
from .._game_traits import scores_plays
from .heuristics import (
    hints_of,
    is_in_sealed_ask,
    margin,
    rate_move,
    scores_at_redeal,
    settled_scores,
    was_redealt,
)
from .line_game import Preference
from .match_chance import Race
from .train_plans import Planner, has_trains, own_arm

# The horizon is the larger of the first, and the second times the seats. Moves beyond it add more
# noise than knowledge. A trick game has none.
_HORIZON, _HORIZON_PER_SEAT = 12, 3
# Calls do not count towards the horizon, so this stops a rule whose calls never run out.
_MOST_MOVES = 2000

# The share of a round's luck that is taken to lie beyond the horizon.
_BEYOND_HORIZON = 0.8

# What `Outcome.standing` gains for winning the round, and for each tile that the side holds fewer
# than the others.
_ROUND_WON, _TILE_AHEAD = 0.35, 0.25
# The standing of a move that has the round dealt again, when that has happened once already.
_ANOTHER_REDEAL = -100.0
# In a game with trains, how many tiles one counts as: outside the seat's chain, and in it.
_EXTRA, _CHAINED = 1.4, 0.4


class Style(NamedTuple):
    """The fixed part of a ``Preference``, whose last two tables it shares.

    ``weight`` is the worth of playing the set's heaviest tile, and lighter ones get their share of
    it. ``double`` is added for a double.
    """

    weight: float
    double: float
    by_followers: tuple[float, ...]
    by_others: tuple[float, ...]


def _steps(*worths: float) -> tuple[float, ...]:
    """A table of worths by a count of tiles. The last one given holds for every higher count."""
    return worths + worths[-1:] * len(SUITS)


# The bot's own side keeps its options open. Most opponents care more for shedding pips.
_OURS = Style(1.8, 2.3, _steps(0.0, 1.4, 2.0), _steps(0.0, 0.8, 1.6))
_THEIRS = Style(3.3, 0.8, _steps(0.0, 0.7, 1.3), _steps(0.0))
# For trick games and for trains, where the hints or the plan should decide.
_NO_STYLE = Style(0.0, 0.0, _steps(0.0), _steps(0.0))
_WITH_A_PLAN = Style(1.0, 0.0, _steps(0.0), _steps(0.0))


class Outcome(NamedTuple):
    """How a playout went for the seat that is choosing."""

    lead: float
    """The points that its side gained from the choice on, less the average opponent's."""
    chance: float
    """Its side's chance of winning the match, or 0 if the playouts were given no ``Race``."""
    standing: float
    """A bonus for winning the round and for holding few tiles; negative if behind."""


def outcome_of(
    view: View,
    race: Race | None,
    scores: tuple[int, ...],
    result: Result | None,
    winners: Collection[int] = (),
    standing: float = 0.0,
) -> Outcome:
    """The outcome of reaching those totals, the round's result if any, and the match's winners."""
    if result is not None and result.winners:
        standing += _ROUND_WON if view.turn in result.winners else -_ROUND_WON
    chance = race.chance(scores, winners, 0 if result else _BEYOND_HORIZON) if race else 0.0
    return Outcome(margin(view.setup, view.turn, view.scores, scores), chance, standing)


def favourite(moves: Sequence[Move], hints: list[float]) -> Move:
    """The move with the best hint. Among equals it is the last, which may be a pass."""
    return moves[-1 - hints[::-1].index(max(hints))]


def _scoring_most(state: State, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves, less each play that gains the seat on turn fewer points than another does."""
    plays, seat = [move for move in moves if type(move) is Play], state.turn
    if len(plays) < 2:
        return moves
    gains: dict[Move, float] = {
        play: margin(state.setup, seat, state.scores, scores_after(state, play)) for play in plays
    }
    most = max(gains.values())
    return tuple([move for move in moves if gains.get(move, most) == most])


class Preferences:
    """Makes the seats' preferences for the playouts from one view."""

    def __init__(self, view: View) -> None:
        setup, side = view.setup, next(side for side in view.sides if view.turn in side)
        self._styles = [_OURS, _THEIRS]
        if setup.tricks:
            self._styles = [_NO_STYLE]
        elif has_trains(view.layout.arms):
            self._styles = [_WITH_A_PLAN]
        self._weights = [_weights(style, setup) for style in self._styles]
        self._of_seat = [0 if seat in side else -1 for seat in range(view.players)]

    def draw(self, rng: Random) -> list[Preference]:
        """A preference for each seat: its style, plus a random worth from 0 to 1 for each tile."""
        random = rng.random
        preferences = [
            Preference(
                [weight + random() for weight in weights], style.by_followers, style.by_others
            )
            for style, weights in zip(self._styles, self._weights, strict=True)
        ]
        return [preferences[which] for which in self._of_seat]


@lru_cache(maxsize=32)
def _weights(style: Style, setup: Setup) -> list[float]:
    """What each tile of the set is worth in that style, by the tile's index."""
    return [
        style.weight * setup.value(tile) / (2 * setup.highest) + style.double * tile.is_double
        for tile in sorted({*setup.tiles, *setup.left_out})
    ]


class Playouts:
    """Playouts from one view, judged for its seat. ``horizon`` replaces the usual one."""

    def __init__(self, view: View, race: Race | None = None, horizon: int | None = None) -> None:
        self._view, self._race, self._hints = view, race, hints_of(view.variant)
        usual = max(_HORIZON, _HORIZON_PER_SEAT * view.players)
        # Where plays score, the first reply looks for points. The horizon is halved to pay for it.
        self._scores_plays = scores_plays(view.variant)
        usual //= 2 if self._scores_plays else 1
        self._horizon = horizon or (_MOST_MOVES if view.setup.tricks else usual)
        owned = ((seat, own_arm(view.layout.arms, seat)) for seat in range(view.players))
        self._trains = {seat: arm.number for seat, arm in owned if arm is not None}
        # A bot that may ask for one deal after another would never have to play.
        self._redeal = _ANOTHER_REDEAL if Redealt in map(type, view.history[:1]) else 0.0

    def outcome(self, state: State, move: Move, preferences: Sequence[Preference]) -> Outcome:
        """Make a move, and play on to the end of the round or to the horizon."""
        left, planners = self._horizon, self._planners()
        for _ in range(_MOST_MOVES):
            before, state = state, apply(state, move)
            if state.result is not None:
                break
            if len(state.events) > 1 and was_redealt(state):
                scores = scores_at_redeal(before, state)
                return outcome_of(self._view, self._race, scores, None, standing=self._redeal)
            if left <= 0 and state.interruption is None:
                break
            if (known := self._shortcut(state)) is not None:
                return known
            moves = self._considered(state)
            if self._scores_plays and left == self._horizon:
                moves = _scoring_most(state, moves)
            move = (
                moves[0] if len(moves) == 1 else self._choice(state, moves, preferences, planners)
            )
            left -= type(move) is not Call and state.interruption is None
        return self._judged(state, _TILE_AHEAD * self._tiles_ahead(state, planners))

    @classmethod
    def play_round(cls, state: State, rng: Random) -> State:
        """Play a new round as in a playout, until it is over or has gone on too long."""
        seen = view(state, state.turn)
        playouts, preferences = cls(seen), Preferences(seen).draw(rng)
        planners = playouts._planners()
        while state.result is None and state.ply < _MOST_MOVES:
            moves = legal_moves(state)
            if playouts._scores_plays:
                moves = _scoring_most(state, moves)
            if len(moves) > 1:
                moves = (playouts._choice(state, moves, preferences, planners),)
            state = apply(state, moves[0])
        return state

    def _planners(self) -> dict[int, Planner]:
        return {seat: Planner() for seat in self._trains}

    def _considered(self, state: State) -> tuple[Move, ...]:
        """The moves from which the seat on turn chooses. A subclass may leave some out."""
        return legal_moves(state)

    def _shortcut(self, state: State) -> Outcome | None:
        """The outcome of playing on from a state, if a subclass has a quicker way to it."""
        return None

    def _judged(self, end: State, standing: float = 0.0) -> Outcome:
        scores = settled_scores(end)
        return outcome_of(self._view, self._race, scores, end.result, end.winners, standing)

    def _choice(
        self,
        state: State,
        moves: tuple[Move, ...],
        preferences: Sequence[Preference],
        planners: dict[int, Planner],
    ) -> Move:
        """The move that the seat on turn makes in a playout, out of two or more."""
        hints = self._hints(state, moves) if self._hints else None
        plays = [move for move in moves if type(move) is Play]
        if hints is not None:
            best = favourite(moves, hints)
            if type(best) is not Play and (max(hints) > 0 or not plays):
                return best
            hints = [hint for hint, move in zip(hints, moves, strict=True) if type(move) is Play]
        elif not plays and is_in_sealed_ask(state):
            # `rate_move` would read the sealed answers. This seed is new in each trial, and the
            # same for all the moves that the trial compares.
            return Random(preferences[state.turn].by_tile[0] + state.ply).choice(moves)
        elif not plays:
            return max(moves, key=lambda move: rate_move(state, move, depth=0))
        seat, arms = state.turn, arms_in(state)
        hand, (by_tile, by_followers, by_others) = masks(state)[seat], preferences[seat]
        worths = [by_tile[play.tile._index] for play in plays]
        if seat in planners:
            more = planners[seat].worths(hand, arms[self._trains[seat]], arms, plays)
            worths = list(map(add, worths, more))
        else:
            for at, play in enumerate(plays):
                rest = minus(hand, BITS[play.tile._index])
                worths[at] += by_followers[(rest & SUITS[play.leaves]).bit_count()]
                if len(arms) == 2 and play.arm is not None:
                    worths[at] += by_others[(rest & SUITS[arms[1 - play.arm].end]).bit_count()]
        if hints is not None:
            worths = list(map(add, worths, hints))
        return plays[worths.index(max(worths))]

    def _tiles_ahead(self, end: State, planners: dict[int, Planner]) -> float:
        """How many tiles fewer the seats of the side hold than the others, on average."""
        side, hands = end.side(self._view.turn), masks(end)
        sizes: list[float] = [hand.bit_count() for hand in hands]
        for seat, number in self._trains.items():
            chained = planners[seat].chain(hands[seat], arms_in(end)[number]).tiles.bit_count()
            sizes[seat] = _EXTRA * (sizes[seat] - chained) + _CHAINED * chained
        own, rivals = sum([sizes[member] for member in side]), len(sizes) - len(side)
        return ((sum(sizes) - own) / rivals if rivals else 0) - own / len(side)
