"""``longest_train``, which finds the longest chain of tiles in a hand.

Numbers are the vertices of a graph, and tiles its edges. Some tiles make one chain exactly when
they are connected and only the chain's two ends show an odd number of times. So the search leaves
out the cheapest paths that pair off the other *odd numbers*. If what remains is connected, it is
the best chain. If not, a small hand is searched exhaustively, and a large one gets some retries.
Sets of tiles are bit masks throughout. Each copy of a tile is an edge of its own, which keeps the
bit that it has in the hand's mask, so ``^`` and ``|`` are right here.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import xor
from random import Random

import attrs

from .._values.checks import MAX_HIGHEST, whole
from .._values.copies import LAYER, every_copy
from .._values.errors import SetupError
from .._values.hand import DOUBLES, SUITS, Hand, as_tiles, pips_in, tiles_in
from .._values.layout import Placed
from .._values.tiles import TILES, Tile

_NUMBERS = range(MAX_HIGHEST + 1)
_SUITS, _DOUBLES = [every_copy(suit) for suit in SUITS], every_copy(DOUBLES)
# `_exhaustive_best` is used for up to this many tiles, or up to this many candidates.
_EXACT_TILES, _EXACT_UP_TO = 20, 400_000
# More odd numbers than this are paired greedily, since exact pairing takes exponential time.
_PAIRED_EXACTLY_UP_TO = 18
# How many pairings are tried, all but the first with random costs.
_RETRIES = 30


@attrs.frozen
class Train:
    """What :func:`longest_train` found.

    >>> train = dk.ai.longest_train(["12-5", "3-5", "9-9"], start=12)
    >>> [(placed.joins, placed.leaves) for placed in train.tiles], train.extras, train.is_best
    ([(12, 5), (5, 3)], Hand(['9-9']), True)
    """

    tiles: tuple[Placed, ...]
    """The chain, in playing order and orientation."""
    extras: Hand
    """The tiles that are left over."""
    is_best: bool
    """Whether no better chain exists. It is always known up to 20 tiles."""


def longest_train(tiles: Iterable[Tile | str | Sequence[int]], start: int | None = None) -> Train:
    """The longest chain of equal numbers in a hand; of those, the one that sheds most pips.

    >>> len(dk.ai.longest_train(dk.Tile(a, b) for a in range(13) for b in range(a + 1)).tiles)
    91

    :param tiles: The hand, in any form that :class:`~dominokit.Hand` takes. To repeat a tile, give
        a ``Hand`` that has it more than once, as a view's may.
    :param start: The number that the first tile must join. With ``None``, or if no tile has
        that number, the chain starts anywhere.
    :raises SetupError: if an item is not a tile, or is given twice outside a ``Hand``.
    """
    hand = _checked_mask(tiles)
    if start is not None and not hand & _SUITS[start := whole(start, "start", 0, MAX_HIGHEST)]:
        start = None
    groups = {
        _connected_to(hand, number) for number in (_NUMBERS if start is None else [start])
    } - {0}
    found = [_best_chain(group, start) for group in sorted(groups)]
    chain, first, _ = max(found, key=lambda each: _worth(each[0]), default=(0, 0, True))
    extras = Hand(tiles_in(hand ^ chain), repeats=True)
    return Train(_in_order(chain, first), extras, all(sure for *_, sure in found))


def _checked_mask(tiles: object) -> int:
    if type(tiles) is Hand:
        return tiles._mask
    hand = 0
    for tile in as_tiles(tiles, "tiles"):
        if hand >> tile._index & 1:
            raise SetupError(f"{tile} is given twice; for copies, pass Hand(tiles, repeats=True)")
        hand |= 1 << tile._index
    return hand


def _edges(tiles: int) -> list[tuple[Tile, int]]:
    """Each tile of a mask with its bit, which differs from one copy to the next."""
    edges = []
    while tiles:
        bit = tiles & -tiles
        edges.append((TILES[(bit.bit_length() - 1) % LAYER], bit))
        tiles ^= bit
    return edges


def _worth(chain: int) -> tuple[int, int]:
    return chain.bit_count(), pips_in(chain)


def _connected_to(tiles: int, number: int) -> int:
    """The tiles that are connected to a number."""
    reached, fresh = 0, tiles & _SUITS[number]
    while fresh:
        reached |= fresh
        touching = 0
        for tile in tiles_in(fresh):
            touching |= _SUITS[tile.high] | _SUITS[tile.low]
        fresh = tiles & touching & ~reached
    return reached


def _best_chain(group: int, start: int | None) -> tuple[int, int, bool]:
    """The best chain in connected tiles, its first number, and whether it is surely the best."""
    numbers = [number for number in _NUMBERS if group & _SUITS[number]]
    firsts = numbers if start is None else [start]
    ends = [(a, b) for a in firsts for b in numbers if start is not None or a <= b]
    loops = (group & ~_DOUBLES).bit_count() - len(numbers) + 1
    pairs = len(numbers) * (len(numbers) - 1) // 2 + 1 if start is None else len(numbers)
    best, first = 0, firsts[0]
    for attempt, (kept, is_bound) in enumerate(_with_odd_numbers_paired(group, numbers, start)):
        for number in _chain_starts(kept, firsts, start):
            if _worth(chain := _connected_to(kept, number)) > _worth(best):
                best, first = chain, number
        if best == kept and is_bound:
            return best, first, True
        if attempt == 0 and (group.bit_count() <= _EXACT_TILES or pairs << loops <= _EXACT_UP_TO):
            return *_exhaustive_best(group, ends, best, first), True
    return best, first, False


def _odd_numbers(tiles: int) -> list[int]:
    return [n for n in _NUMBERS if (tiles & _SUITS[n] & ~_DOUBLES).bit_count() % 2]


def _chain_starts(kept: int, firsts: list[int], start: int | None) -> list[int]:
    """The numbers from which a chain in ``kept`` can start: an odd one, for a part that has any."""
    if start is not None:
        return firsts
    odd = _odd_numbers(kept)
    open_chain = _connected_to(kept, odd[0]) if odd else 0
    return odd[:1] + [number for number in firsts if not open_chain & _SUITS[number]]


def _with_odd_numbers_paired(
    group: int, numbers: list[int], start: int | None
) -> Iterator[tuple[int, bool]]:
    """Subsets of ``group`` in which no number is odd, except for a chain's two ends.

    Each comes with a flag that says whether no chain can be better than it. That holds for the
    first, if it was paired exactly. It may be disconnected, though, so others follow.
    """
    odd = tuple(sorted(set(_odd_numbers(group)) ^ ({start} if start is not None else set())))
    spare = 2 if start is None else 1
    exact = len(odd) <= _PAIRED_EXACTLY_UP_TO
    rng = Random(0)
    for attempt in range(_RETRIES):
        edges = _edges(group & ~_DOUBLES)
        # The 100,000 makes the number of tiles matter before their pips.
        costs = {e: 100_000 + e[0].pips + (attempt and rng.randrange(200_000)) for e in edges}
        paths = _cheapest_paths(numbers, costs)
        pair = _pair_exactly if exact and attempt < 2 else _pair_greedily
        yield reduce(xor, pair(odd, spare, paths), group), exact and attempt == 0


Paths = dict[int, dict[int, tuple[int, int]]]  # Between two numbers: the cost and the tiles.


def _cheapest_paths(numbers: list[int], costs: dict[tuple[Tile, int], int]) -> Paths:
    """The cheapest path between each two numbers, by the Floyd-Warshall algorithm."""
    paths = {a: {b: (0 if a == b else 10**12, 0) for b in numbers} for a in numbers}
    for (tile, bit), cost in costs.items():
        paths[tile.high][tile.low] = paths[tile.low][tile.high] = cost, bit
    for via in paths.values():
        for a, b in combinations(numbers, 2):
            if (cost := via[a][0] + via[b][0]) < paths[a][b][0]:
                paths[a][b] = paths[b][a] = cost, via[a][1] ^ via[b][1]
    return paths


def _pair_exactly(odd: tuple[int, ...], spare: int, paths: Paths) -> list[int]:
    """Masks of the cheapest paths that pair off ``odd``, leaving up to ``spare`` unpaired."""

    @cache
    def cheapest(left: tuple[int, ...], spare: int) -> tuple[int, int]:
        if len(left) <= spare:
            return 0, 0
        options = [cheapest(left[1:], spare - 1)] if spare else []
        for at in range(1, len(left)):
            cost, tiles = cheapest(left[1:at] + left[at + 1 :], spare)
            path = paths[left[0]][left[at]]
            options.append((cost + path[0], tiles ^ path[1]))
        return min(options)

    return [cheapest(odd, spare)[1]]


def _pair_greedily(odd: tuple[int, ...], spare: int, paths: Paths) -> list[int]:
    """Like ``_pair_exactly``, but it takes the cheapest path that is left each time."""
    left, chosen = set(odd), []
    for (_, tiles), a, b in sorted((paths[a][b], a, b) for a, b in combinations(odd, 2)):
        if len(left) > spare and {a, b} <= left:
            left -= {a, b}
            chosen.append(tiles)
    return chosen


def _exhaustive_best(
    group: int, ends: list[tuple[int, int]], best: int, first: int
) -> tuple[int, int]:
    """The best chain in ``group`` and its first number, if it beats ``best`` and ``first``.

    Every chain is the XOR of one fixed path between its two ends and some of the graph's cycles.
    This tries all those for each pair in ``ends``.
    """
    doubles = group & _DOUBLES
    routes, waiting = {ends[0][0]: 0}, [ends[0][0]]
    for number in waiting:  # A spanning tree, as each number's route from the first.
        for tile, bit in _edges(group & _SUITS[number]):
            if (other := tile.pips - number) not in routes:
                routes[other] = routes[number] | bit
                waiting.append(other)
    loops = [doubles]
    for tile, bit in _edges(group ^ doubles):
        if loop := routes[tile.high] ^ routes[tile.low] ^ bit:
            loops += [earlier ^ loop for earlier in loops]
    worth = _worth(best)
    closed = [mask for mask in loops if mask.bit_count() >= worth[0]]
    for a, b in ends:
        path = routes[a] ^ routes[b]
        rivals = loops if path else closed
        for mask in [loop ^ path for loop in rivals if (loop ^ path).bit_count() >= worth[0]]:
            if _worth(mask) > worth and _worth(chain := _connected_to(mask, a)) > worth:
                best, first, worth = chain, a, _worth(chain)
    return best, first


def _in_order(chain: int, first: int) -> tuple[Placed, ...]:
    """The tiles of ``chain`` in playing order from ``first``, by Hierholzer's algorithm."""
    walk: list[tuple[int, Tile | None]] = [(first, None)]
    placed = []
    while walk:
        number, came_by = walk[-1]
        if options := chain & _SUITS[number]:
            index = (options & _DOUBLES or options).bit_length() - 1
            tile, chain = TILES[index % LAYER], chain ^ 1 << index
            walk.append((tile.pips - number, tile))
        else:
            walk.pop()
            if came_by is not None:
                placed.append(Placed(came_by, came_by.pips - number, number, came_by.is_double))
    return tuple(reversed(placed))
