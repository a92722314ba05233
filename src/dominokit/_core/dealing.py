"""The shuffle, the lot and the deal.

A seed must give the same deals for good, so nothing here may change what it computes.
"""

from hashlib import blake2b, shake_256
from struct import unpack

from .errors import SetupError
from .hand import mask_of
from .setup import Setup
from .state import Start
from .tiles import TILES, Tile, set_size

_BITS = tuple(1 << index for index in range(len(TILES)))


def shuffled(count: int, round: int, seed: str) -> list[int]:
    """The numbers below ``count``, sorted by 64-bit keys from a SHAKE-256 stream."""
    stream = shake_256(f"round {round}:{seed}".encode("utf-8", "surrogatepass"))
    keys = list(unpack(f"<{count}Q", stream.digest(8 * count)))
    return sorted(range(count), key=keys.__getitem__)


def lot(players: int, seed: str) -> int:
    """The seat that wins the lot.

    No two tiles rank alike and the tiles go back unseen, so all that a lot does is to pick a
    seat, each as likely as the next.
    """
    digest = blake2b(f"lot:{seed}".encode("utf-8", "surrogatepass")).digest()
    return int.from_bytes(digest[:8], "little") % players


def root_of(setup: Setup, round: int) -> Tile | None:
    """The tile that starts on the table in that round."""
    return setup.roots[round % len(setup.roots)] if setup.roots else None


def deal(
    setup: Setup, seed: str, round: int, start: Start | None
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A round's hands, as masks, and its boneyard. ``start`` may fix some of the tiles."""
    order = shuffled(set_size(setup.highest), round, seed)
    if (root := root_of(setup, round)) is not None:
        order.remove(root._index)
    front: list[int] = []
    if start is not None and (start.hands or start.boneyard):
        front = [tile._index for tile in start.boneyard]
        fixed = tuple(map(mask_of, start.hands or ()))
        named = sum(fixed) | mask_of(start.boneyard)
        order = [index for index in order if not named >> index & 1]
        if fixed:
            return fixed, (*front, *order)
    size, dealt = setup.hand_size, setup.players * setup.hand_size
    if len(order) < dealt:
        raise SetupError(f"the boneyard leaves {len(order)} tiles, and the deal needs {dealt}")
    bits = [_BITS[index] for index in order[:dealt]]
    hands = tuple([sum(bits[first : first + size]) for first in range(0, dealt, size)])
    return hands, (*front, *order[dealt:])


def check_supply(setup: Setup) -> None:
    """Refuse a deal that the set cannot supply."""
    needed = setup.players * setup.hand_size + bool(setup.roots)
    if needed > set_size(setup.highest):
        larger = [highest for highest in (6, 9, 12, 15, 18, 30) if set_size(highest) >= needed]
        raise SetupError(
            f"{setup.players} hands of {setup.hand_size}"
            f"{' and the tile on the table' if setup.roots else ''} need {needed} tiles, and "
            f"double-{setup.highest} has {set_size(setup.highest)}; use "
            f"{f'highest={larger[0]}, ' if larger else ''}a smaller hand_size or fewer seats"
        )
