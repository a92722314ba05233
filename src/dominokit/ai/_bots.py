"""The simple bots, and what all bots share."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate
from random import Random
from typing import TypeAlias

from .._engine.course import apply
from .._engine.door import state_of, supply, table_like
from .._engine.state import Match
from .._inference.sampling import check_arguments
from .._values.errors import DominoError
from .._values.hand import SUITS, Hand, mask_of, tiles_in
from .._values.moves import Move, Play
from .._values.setup import Setup
from .._views.guessing import unseen_in
from .._views.view import View

Bot: TypeAlias = Callable[[View, Random], Move]


def choices(view: View, rng: Random) -> tuple[Move, ...]:
    """The moves that a bot has to choose from."""
    check_arguments(view, rng)
    if not view.moves:
        why = "the match is over" if view.is_over else f"it is seat {view.turn}'s turn"
        raise DominoError(f"this view has no move to choose: {why}")
    return view.moves


def margin(setup: Setup, seat: int, before: tuple[int, ...], after: tuple[int, ...]) -> float:
    """What the seat's side gained between two sets of totals, less the average opponent."""
    rivals = [after[side[0]] - before[side[0]] for side in setup.sides if seat not in side]
    gain = after[seat] - before[seat] - (sum(rivals) / len(rivals) if rivals else 0)
    return -gain if setup.lowest_wins else gain


def relief(setup: Setup, hand: Hand, move: Move) -> float:
    """A rule of thumb: shed heavy tiles and doubles, and leave a number that you can follow."""
    if not isinstance(move, Play):
        return 0.0
    follows = (hand._mask & SUITS[move.leaves]).bit_count() - 1
    return setup.value(move.tile) / setup.highest + move.tile.is_double / 2 + min(follows, 2) / 2


def random_bot(view: View, rng: Random) -> Move:
    """Any legal move, each as likely as the next.

    >>> import random
    >>> seen = dk.view(dk.new_game(dk.variants.block(), 2, leader=0), 0)
    >>> dk.ai.random_bot(seen, random.Random()) in seen.moves
    True

    :raises DominoError: if the view has no move.
    """
    moves = choices(view, rng)
    return rng.choice(moves)


def greedy_bot(view: View, rng: Random) -> Move:
    """A quick, sensible player for any game, who looks one move ahead.

    In order, it wants to win, to score, to play a tile and to keep the turn. Then it sheds heavy
    tiles and doubles, and leaves numbers that it can follow.

    >>> import random
    >>> game = dk.variants.all_fives()
    >>> state = dk.new_game(game, 2, hands=[["6-6", "3-2"], ["3-3"]], leader=0)
    >>> print(dk.ai.greedy_bot(dk.view(state, 0), random.Random()))
    3-2

    :raises DominoError: if the view has no move.
    """
    moves = choices(view, rng)
    if len(moves) == 1:
        return moves[0]
    setup, seat = view.setup, view.turn
    # Any arrangement of the unseen tiles will do, since only the move's own effects are used.
    unseen = tiles_in(unseen_in(view))
    rng.shuffle(unseen)
    cuts = [0, *accumulate(n * (other != seat) for other, n in enumerate(view.hand_sizes))]
    hands = [mask_of(unseen[cuts[other] : cuts[other + 1]]) for other in range(view.players)]
    hands[seat] = view.hand._mask
    table = supply(table_like(view, view.drawn), hands, unseen[cuts[-1] :])
    state = state_of(table, Match(view.variant, "", None), moves=moves)

    def appeal(move: Move) -> tuple[float, ...]:
        after = apply(state, move)
        scores, result = after.scores, after.result
        won = 0
        if result is not None and result.reason == "blocked":  # It rests on the guessed hands.
            scores = tuple(total - end for total, end in zip(scores, result.points, strict=True))
        elif result is not None and (winners := after.winners or result.winners):
            won = 1 if seat in winners else -1
        points = margin(setup, seat, view.scores, scores)
        if not isinstance(move, Play):
            return won, points, False
        keeps_turn = result is None and after.turn == seat
        return won, points, True, keeps_turn, relief(setup, view.hand, move), rng.random()

    return max(moves, key=appeal)
