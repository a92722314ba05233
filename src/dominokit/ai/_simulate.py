"""``simulate``, which plays many matches between bots and reports the results.

Matches are played in batches, here or on an executor. Each is seeded from its own number, and a
batch returns only counts, so the report does not depend on how the work was shared out.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from functools import partial
from math import lcm
from random import Random

from .._engine.internals import seed_text, setup_of
from .._engine.public import Variant, apply, new_game
from .._values.checks import MAX_SEATS, brief, listed, whole
from .._values.errors import DominoError, IllegalMoveError, SetupError
from .._views.view import view
from ._bots.simple import Bot
from ._simulation_report import Rate, Report

_LONGEST_MATCH = 100_000  # Moves. A longer match is taken to be endless.
_LARGEST_BATCH = 50  # Matches. Small batches keep `progress` moving.
_BATCHES_IN_FLIGHT = 256  # Submitted but not yet collected, which bounds the memory used.
# Wins are counted in parts that divide evenly among any number of sides, so that the sums are
# whole numbers and do not depend on the order in which they are added.
_WIN = lcm(*range(1, MAX_SEATS + 1))

# Counts by a name and a side's first seat, as in `("wins", 1)`. A count for the whole table has 0.
Tally = Counter[tuple[str, int]]


def simulate(
    variant: Variant,
    bots: Sequence[Bot],
    *,
    games: int,
    seed: int | str,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many matches between bots. The result depends on the seed, never on the workers.

    >>> bots = [dk.ai.greedy_bot, dk.ai.random_bot]
    >>> dk.ai.simulate(dk.variants.all_fives(), bots, games=10, seed=1).wins[0].value > 0.5
    True

    :param bots: One for each seat. They must take all their randomness from the ``rng`` given.
    :param executor: Where to play. For other processes, the variant and the bots must pickle.
    :param progress: Called now and then with the number of matches finished since its last call.
    :raises SetupError: if an argument is wrong.
    :raises DominoError: if a bot makes an illegal move, or a match passes 100,000 moves.
    """
    seated = tuple(listed(bots, "bots", MAX_SEATS))
    if not seated or not all(map(callable, seated)):
        raise SetupError(f"bots must hold a function for each seat, not {brief(bots)}")
    for bot in seated:
        if isinstance(bot, type):
            raise SetupError(f"{bot.__name__} is a class; pass a bot, like {bot.__name__}()")
    if executor is not None and not hasattr(executor, "submit"):
        raise SetupError(f"executor must be a concurrent.futures.Executor, not {brief(executor)}")
    if progress is not None and not callable(progress):
        raise SetupError(f"progress must be a function, not {brief(progress)}")
    sides = setup_of(variant, len(seated)).sides
    games, seed = whole(games, "games", 1, 10**12), seed_text(seed)
    size = min(games // 100 + 1, _LARGEST_BATCH)
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    # Bound here, not passed to `submit`: Dask takes a tuple that starts with a function for a task.
    play = partial(_play_batch, variant, seated, seed)
    total = Tally()
    with closing(_play_all(play, batches, executor)) as tallies:
        for tally in tallies:
            total.update(tally)
            if progress is not None:
                progress(tally["games", 0])
    return Report(
        games=games,
        rounds=total["rounds", 0],
        sides=sides,
        wins=tuple(Rate(total["wins", side[0]] / _WIN, games) for side in sides),
        mean_scores=tuple(total["scores", side[0]] / games for side in sides),
        blocked=Rate(total["blocked", 0], total["rounds", 0]),
        leader_wins=Rate(total["leader wins", 0] / _WIN, total["rounds won", 0]),
        shared_wins=Rate(total["shared", 0], games),
    )


def _play_all(
    play: Callable[[range], Tally], batches: Iterator[range], executor: Executor | None
) -> Generator[Tally, None, None]:
    """The tally of each batch of match numbers, in order. Closing it cancels those that wait."""
    if executor is None:
        yield from map(play, batches)
        return
    waiting: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(play, batch))
            if len(waiting) == _BATCHES_IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _play_batch(variant: Variant, bots: tuple[Bot, ...], seed: str, batch: range) -> Tally:
    tally = Tally()
    for number in batch:
        _play_match(variant, bots, Random(f"{number}:{seed!a}"), tally)
    return tally


def _play_match(variant: Variant, bots: tuple[Bot, ...], seeds: Random, tally: Tally) -> None:
    """Play one match, with the deals and each bot seeded from ``seeds``, and add to ``tally``."""
    state = new_game(variant, len(bots), seed=seeds.getrandbits(128))
    rngs = [Random(seeds.getrandbits(128)) for _ in bots]
    firsts = [side[0] for side in state.sides]
    while True:
        if (result := state.result) is not None:
            won = [seat for seat in firsts if seat in result.winners]
            tally["rounds", 0] += 1
            tally["blocked", 0] += result.reason == "blocked"
            tally["rounds won", 0] += bool(won)
            tally["leader wins", 0] += _WIN // len(won) if state.leader in result.winners else 0
        if state.is_over:
            break
        if state.ply == _LONGEST_MATCH:
            raise DominoError(f"a match was not over after {_LONGEST_MATCH:,} moves")
        seat = state.turn
        move = bots[seat](view(state, seat), rngs[seat])
        try:
            state = apply(state, move)
        except IllegalMoveError as error:
            reason = f"the bot in seat {seat} chose an illegal move: {error}"
            raise IllegalMoveError(reason, code=error.code) from None
    won = [seat for seat in firsts if seat in state.winners]
    tally["games", 0] += 1
    tally["shared", 0] += len(won) > 1
    for seat in firsts:
        tally["wins", seat] += _WIN // len(won) if seat in won else 0
        tally["scores", seat] += state.scores[seat]
