"""Rules of thumb that rate a move without a search, and helpers that measure a side's gain.

``greedy_bot`` makes the move with the best ``Rating``. ``MonteCarloBot``, the playouts and the
solver use the same pieces to order moves. A *hint* is the rules' own rating, from ``on_hint``.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ..._engine.internals import (
    arms_in,
    blame,
    credit,
    joins_in,
    masks,
    optional,
    scores_if_blocked,
)
from ..._engine.public import Position, State, Variant, apply, legal_moves
from ..._values.checks import brief
from ..._values.copies import every_copy, minus
from ..._values.errors import RuleError
from ..._values.events import Redealt, Scored
from ..._values.hand import SUITS, mask_of
from ..._values.moves import Call, Move, Play
from ..._values.setup import Setup
from ..._values.tiles import BITS, TILES, Tile, set_size
from ..._views.view import View
from .._game_traits import may_hint
from .train_plans import Planner, has_trains, own_arm

Hints = Callable[[Position, Sequence[Move]], list[float] | None]

# What it costs to leave the other seats a tile that fits, in pips of the tile that is played.
_LETS_IN = 3


def margin(setup: Setup, seat: int, before: tuple[int, ...], after: tuple[int, ...]) -> float:
    """What the seat's side gained between two sets of totals, less the average opponent."""
    rivals = [after[side[0]] - before[side[0]] for side in setup.sides if seat not in side]
    gain = after[seat] - before[seat] - (sum(rivals) / len(rivals) if rivals else 0)
    return -gain if setup.lowest_wins else gain


def shedding_value(setup: Setup, hand: int, move: Move) -> float:
    """A rating from 0 to about 3.5 for a play from the mask ``hand``, and 0 for other moves.

    It is higher for a tile that would cost much if it were left in the hand, for a double, and for
    each of the first two followers. What a tile costs alone counts for more as the hand shrinks.
    """
    if not isinstance(move, Play):
        return 0.0
    tile, rest = move.tile, minus(hand, BITS[move.tile._index])
    cost: float = setup.value(tile)
    if setup.lone_values and rest:
        cost += (dict(setup.lone_values).get(tile, cost) - cost) / rest.bit_count()
    follows = (rest & _fitting(joins_in(setup), setup.highest)[move.leaves]).bit_count()
    return cost / setup.highest + tile.is_double / 2 + min(follows, 2) / 2


def _outlooks(state: State, moves: Sequence[Move]) -> list[float]:
    """For each move, how good the ends are after it, on the scale of ``shedding_value``.

    A seat with a train goes by its plan. Any other wants few unseen tiles to fit. Only plays count.
    """
    setup, arms, hand = state.setup, arms_in(state), masks(state)[state.turn]
    plays = [move for move in moves if type(move) is Play]
    if setup.tricks or not plays:
        return [0.0] * len(moves)
    if (own := own_arm(arms, state.turn)) is not None:
        worths = Planner().worths(hand, own, arms, plays)
    else:
        fitting, worths = _fitting(joins_in(setup), setup.highest), []
        unseen = minus(minus(setup._mask, state.layout.tiles._mask), hand)
        for play in plays:
            fits = fitting[play.leaves] | (0 if arms else fitting[play.tile.high])
            for arm in arms:
                fits |= 0 if arm.number == play.arm else fitting[arm.end]
            worths.append(-_LETS_IN * (unseen & fits).bit_count() / setup.highest)
    return [worths.pop(0) if type(move) is Play else 0.0 for move in moves]


@lru_cache(maxsize=32)
def _fitting(hooks: tuple[Callable[..., bool], ...], highest: int) -> Sequence[int]:
    """For each number, the mask of the tiles that join it under a ``Setup``'s matching hooks."""

    def joining(end: int) -> int:
        return mask_of(
            tile
            for tile in TILES[: set_size(highest)]
            for half in (tile.high, tile.low)
            if any(joins(tile, half, end, highest) for joins in hooks)
        )

    return [every_copy(joining(end) if hooks else SUITS[end]) for end in range(highest + 1)]


def hints_of(variant: Variant) -> Hints | None:
    """A function for the hints on some moves, which gives ``None`` if no rule has an opinion."""
    on_hint = optional(variant, "on_hint")
    if on_hint is None or not may_hint(variant):
        return None

    def hints(position: Position, moves: Sequence[Move]) -> list[float] | None:
        try:
            given = [on_hint(position, move) for move in moves]
            if given.count(None) == len(given):
                return None
            found = [hint + 0.0 if hint is not None else 0.0 for hint in given]
        except Exception as error:
            blame(variant, error)
        if not abs(sum(found)) < 1e100:
            raise RuleError(f"on_hint must return a finite number or None, not {brief(given)}")
        return found

    return hints


def is_in_sealed_ask(now: Position | View) -> bool:
    """Whether the seat on turn is to answer a sealed ask."""
    held = now.interruption
    return held is not None and held.asks[0].sealed


def was_redealt(state: State) -> bool:
    """Whether the move that made a state dealt the round again. Nobody could foresee that deal."""
    return Redealt in map(type, state.events)


def scores_at_redeal(before: State, after: State) -> tuple[int, ...]:
    """The totals as the move between those states left them, before the new deal scored any."""
    scores = before.scores
    for event in takewhile(lambda event: type(event) is not Redealt, after.events):
        if type(event) is Scored:
            scores = credit(scores, before.side(event.seat), event.points)
    return scores


def settled_scores(state: State) -> tuple[int, ...]:
    """The match totals, with a round that is still going scored as if it were blocked now."""
    if state.result is not None:
        return state.scores
    try:
        return scores_if_blocked(state)
    except Exception:  # The rules need not cope with a block that could not happen.
        return state.scores


class Rating(NamedTuple):
    """What a move does at once. Ratings compare as tuples, so the first field matters most."""

    won: int  # 1 if it wins the round or the match, -1 if it loses, and -2 for a redeal.
    hint: float = 0.0
    points: float = 0.0
    plays: bool = False
    tiles_shed: int = 0
    plays_again: bool = False
    worth: float = 0.0  # For a play: its `shedding_value` plus its outlook.
    is_silent: bool = True  # A call with nothing to show for it is not worth making.
    # Whether it blocks the round. `points` then leaves out the round's: they rest on guessed hands.
    blocks: bool = False
    # For a call with a tile: the margin if the round were blocked after it, and minus the hand's
    # value.
    discard_value: tuple[float, int] = (0.0, 0)


def rate_move(
    state: State,
    move: Move,
    hint: float = 0.0,
    outlook: float = 0.0,
    depth: int = 2,
    after: State | None = None,
) -> Rating:
    """Rate a move by making it. ``depth`` is how many more moves of this turn to look at.

    A call is rated with the best move after it, and a play with the best answer to what it asks,
    such as a claim of its points. ``after`` is the state to judge, if not the very next one.
    """
    seat, setup, after = state.turn, state.setup, after or apply(state, move)
    if was_redealt(after):
        return Rating(-2)
    scores, result = after.scores, after.result
    won, blocks = 0, result is not None and result.reason == "blocked"
    if result is not None and blocks:
        scores = tuple(total - end for total, end in zip(scores, result.points, strict=True))
    elif result is not None and (winners := after.winners or result.winners):
        won = 1 if seat in winners else -1
    points, hand = margin(setup, seat, state.scores, scores), masks(state)[seat]
    if type(move) is not Play and type(move) is not Call:
        return Rating(won, hint, points)
    shed = hand.bit_count() - masks(after)[seat].bit_count()
    goes_on = result is None and after.turn == seat
    if type(move) is Play:
        # Another turn is no gain without a tile for it. With trains, the plan weighs it.
        again = goes_on and Play in map(type, legal_moves(after)) and not has_trains(arms_in(after))
        worth = shedding_value(setup, hand, move) + outlook
        own = Rating(won, hint, points, True, shed, again, worth, True, blocks)
        if not (depth and goes_on and after.interruption):
            return own
        claim = max(rate_move(after, each, depth=0) for each in legal_moves(after))
        return own._replace(won=claim.won, points=points + claim.points)
    own = Rating(won, hint, points, tiles_shed=shed, is_silent=False)
    if type(move) is Call and type(move.value) is Tile:  # A tile put away may count at the end.
        at_end = margin(setup, seat, state.scores, settled_scores(after))
        own = own._replace(discard_value=(at_end, -after.hand_value(seat)))
    if not (depth and goes_on) or state.interruption:
        return own
    moves = legal_moves(after)
    # Calls after calls would multiply, so they are followed only where they are a duty.
    moves = tuple(each for each in moves if type(each) is not Call) or moves
    pairs = zip(moves, _outlooks(after, moves), strict=True)
    then = max(rate_move(after, each, 0.0, outlook, depth - 1) for each, outlook in pairs)
    return then._replace(
        blocks=False,
        hint=hint,
        points=points + then.points,
        tiles_shed=shed + then.tiles_shed,
        is_silent=False,
        discard_value=own.discard_value,
    )


def rate_moves(state: State, hints: list[float] | None) -> list[Rating]:
    """The rating of each legal move. Given hints, it does not look beyond a call.

    Nor does it then try a call that the hints advise against, such as most of the bids.
    """
    moves = legal_moves(state)
    pairs = zip(moves, _outlooks(state, moves), strict=True)
    if hints is None:
        return [rate_move(state, move, 0.0, outlook) for move, outlook in pairs]
    least = min(0.0, max(hints))
    return [
        Rating(-1, hint)
        if type(move) is Call and hint < least
        else rate_move(state, move, hint, outlook, int(type(move) is Play))
        for (move, outlook), hint in zip(pairs, hints, strict=True)
    ]
