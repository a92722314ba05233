"""Playing a sampled deal on, to see where a move leads."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..._engine.internals import arms_in, masks
from ..._engine.public import State, apply, legal_moves
from ..._values.events import Redealt
from ..._values.hand import SUITS
from ..._values.moves import Call, Move, Play
from ..._values.tiles import BITS, TILES, set_size
from ..._views.view import View
from .heuristics import appeal, hints_of, margin, scores_at_redeal, settled_scores, was_redealt
from .line_game import Taste
from .train_plans import Planner, has_trains, own_arm

# Plays further off than this add more noise than knowledge, so a shorter playout is stronger.
_HORIZON, _HORIZON_PER_SEAT = 16, 4
_LONGEST = 2000  # Moves of any kind, should a rule's calls never run out.

# What an outcome is worth beside its points, in units of a playout's typical lead.
_MATCH, _ROUND, _TILE_AHEAD = 2.0, 0.7, 0.25
_ANOTHER_REDEAL = -100.0
_EXTRA, _CHAINED = 1.4, 0.4  # A tile in a seat's chain is as good as on its way out.


class Style(NamedTuple):
    """What a seat likes in a play, beside a random liking for each tile from 0 to 1."""

    weight: float  # For the heaviest tile of the set.
    double: float
    by_followers: tuple[float, ...]
    by_others: tuple[float, ...]


def _steps(*worths: float) -> tuple[float, ...]:
    return worths + worths[-1:] * len(SUITS)


# The bot's own side keeps its options open. Most opponents care more for shedding pips.
_OURS = Style(1.8, 2.3, _steps(0.0, 1.4, 2.0), _steps(0.0, 0.8, 1.6))
_THEIRS = Style(3.3, 0.8, _steps(0.0, 0.7, 1.3), _steps(0.0))
_NO_STYLE = Style(0.0, 0.0, _steps(0.0), _steps(0.0))
_WITH_A_PLAN = Style(1.0, 0.0, _steps(0.0), _steps(0.0))


class Outcome(NamedTuple):
    """How a playout went for the seat that is choosing."""

    lead: float
    """In points, from the choice on."""
    standing: float
    """For the match, the round and the tiles left."""


def standing_of(side: Sequence[int], in_match: Collection[int], in_round: Collection[int]) -> float:
    """What it is worth to a side that the match and the round have those winners, or none."""
    standing = 0.0
    for worth, winners in ((_MATCH, in_match), (_ROUND, in_round)):
        if winners:
            standing += worth if any(seat in winners for seat in side) else -worth
    return standing


class Tastes:
    """Each seat's taste. Moves that are played on with the same whims differ by less noise."""

    def __init__(self, view: View) -> None:
        setup, side = view.setup, next(side for side in view.sides if view.turn in side)
        self._styles = [_OURS, _THEIRS]
        if setup.tricks:
            self._styles = [_NO_STYLE]
        elif has_trains(view.layout.arms):
            self._styles = [_WITH_A_PLAN]
        self._weights = [_weights(style, setup.highest) for style in self._styles]
        self._of_seat = [0 if seat in side else -1 for seat in range(view.players)]

    def draw(self, rng: Random) -> list[Taste]:
        random = rng.random
        tastes = [
            Taste([weight + random() for weight in weights], style.by_followers, style.by_others)
            for style, weights in zip(self._styles, self._weights, strict=True)
        ]
        return [tastes[which] for which in self._of_seat]


@lru_cache(maxsize=32)
def _weights(style: Style, highest: int) -> list[float]:
    return [
        style.weight * tile.pips / (2 * highest) + style.double * tile.is_double
        for tile in TILES[: set_size(highest)]
    ]


class Playouts:
    """Playouts by the rules, for any game. Seats follow hints, their plan and their taste."""

    def __init__(self, view: View, horizon: int | None = None) -> None:
        self._view, self._hints = view, hints_of(view.variant)
        usual = max(_HORIZON, _HORIZON_PER_SEAT * view.players)
        self._horizon = horizon or (_LONGEST if view.setup.tricks else usual)
        self._has_trains = has_trains(view.layout.arms)
        # A bot that may ask for one deal after another would never have to play.
        self._redeal = _ANOTHER_REDEAL if Redealt in map(type, view.history[:1]) else 0.0

    def outcome(self, state: State, move: Move, tastes: Sequence[Taste]) -> Outcome:
        """Make a move, and play on to the end of the round or to the horizon."""
        view, left, standing = self._view, self._horizon, 0.0
        planners = [Planner() for _ in tastes] if self._has_trains else None
        for _ in range(_LONGEST):
            before, state = state, apply(state, move)
            if state.result is not None:
                standing = standing_of(state.side(view.turn), state.winners, state.result.winners)
                break
            if len(state.events) > 1 and was_redealt(state):
                scores = scores_at_redeal(before, state)
                return Outcome(margin(state.setup, view.turn, view.scores, scores), self._redeal)
            if left <= 0 and state.interruption is None:
                break
            moves = legal_moves(state)
            move = moves[0] if len(moves) == 1 else self._choice(state, moves, tastes, planners)
            left -= type(move) is not Call and state.interruption is None
        lead = margin(state.setup, view.turn, view.scores, settled_scores(state))
        return Outcome(lead, standing + _TILE_AHEAD * self._ahead(state, planners))

    def _choice(
        self,
        state: State,
        moves: tuple[Move, ...],
        tastes: Sequence[Taste],
        planners: list[Planner] | None,
    ) -> Move:
        hints = self._hints(state, moves) if self._hints else None
        plays = [move for move in moves if type(move) is Play]
        if hints is not None:
            favourite = moves[-1 - hints[::-1].index(max(hints))]  # Among equals, a pass.
            if type(favourite) is not Play and (max(hints) > 0 or not plays):
                return favourite
            hints = [hint for hint, move in zip(hints, moves, strict=True) if type(move) is Play]
        elif not plays:
            return max(moves, key=lambda move: appeal(state, move, depth=0))
        seat, arms = state.turn, arms_in(state)
        hand, (by_tile, by_followers, by_others) = masks(state)[seat], tastes[seat]
        worths = []
        for play in plays:
            index = play.tile._index
            rest = hand ^ BITS[index]
            worth = by_tile[index] + by_followers[(rest & SUITS[play.leaves]).bit_count()]
            if len(arms) == 2 and play.arm is not None:
                worth += by_others[(rest & SUITS[arms[1 - play.arm].end]).bit_count()]
            worths.append(worth)
        if hints is not None:
            worths = list(map(float.__add__, worths, hints))
        if planners and (own := own_arm(arms, seat)) is not None:
            worths = list(map(float.__add__, worths, planners[seat].worths(hand, own, arms, plays)))
        return plays[worths.index(max(worths))]

    def _ahead(self, end: State, planners: list[Planner] | None) -> float:
        """How many tiles fewer the seats of the side hold than the others, on average."""
        side, hands = end.side(self._view.turn), masks(end)
        sizes: list[float] = [hand.bit_count() for hand in hands]
        for seat, planner in enumerate(planners or ()):
            if (arm := own_arm(arms_in(end), seat)) is not None:
                chained = planner.chain(hands[seat], arm).tiles.bit_count()
                sizes[seat] = _EXTRA * (sizes[seat] - chained) + _CHAINED * chained
        own, rivals = sum([sizes[member] for member in side]), len(sizes) - len(side)
        return ((sum(sizes) - own) / rivals if rivals else 0) - own / len(side)
