"""The shuffle, the lot and the deal.

A seed must give the same deals for good, so nothing here may change what it computes.
"""

from struct import unpack

from .errors import SetupError
from .hand import mask_of
from .setup import Setup
from .state import Start
from .table import Table
from .tiles import BITS, Tile, set_size


def shuffled(count: int, round: int, seed: str) -> tuple[list[int], int]:
    """The numbers below ``count``, sorted by 64-bit keys from a SHAKE-256 stream; and the lot.

    The lot is the stream's next key. No two tiles rank alike and the tiles go back unseen, so
    all that a lot does is to pick a seat, each as likely as the next.
    """
    import hashlib  # Here, to keep `import dominokit` quick.

    stream = hashlib.shake_256(f"round {round}:{seed}".encode("utf-8", "surrogatepass"))
    *keys, lot = unpack(f"<{count + 1}Q", stream.digest(8 * count + 8))
    return sorted(range(count), key=keys.__getitem__), lot


def root_of(setup: Setup, round: int) -> Tile | None:
    """The tile that starts on the table in that round."""
    return setup.roots[round % len(setup.roots)] if setup.roots else None


def deal(table: Table, seed: str, start: Start | None) -> None:
    """Give a bare table its hands and its boneyard. ``start`` is for the match's first deal."""
    setup = table._setup
    order, lot = shuffled(set_size(setup.highest), table._round, seed)
    if start is not None and start.leader is None:
        table._leader = table._turn = lot % setup.players
    if table._root is not None:
        order.remove(table._root._index)
    front: list[int] = []
    if start is not None and (start.hands or start.boneyard):
        front = [tile._index for tile in start.boneyard]
        fixed = tuple(map(mask_of, start.hands or ()))
        named = sum(fixed) | mask_of(start.boneyard)
        order = [index for index in order if not named >> index & 1]
        if fixed:
            table._hands, table._stock = fixed, tuple(front + order)
            return
    size, dealt = setup.hand_size, setup.players * setup.hand_size
    if len(order) < dealt:
        raise SetupError(f"the boneyard leaves {len(order)} tiles, and the deal needs {dealt}")
    hands = []
    for first in range(0, dealt, size):
        hand = 0
        for index in order[first : first + size]:
            hand += BITS[index]
        hands.append(hand)
    table._hands, table._stock = tuple(hands), tuple(front + order[dealt:])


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
