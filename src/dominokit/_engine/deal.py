"""The shuffle, the lot and the deal.

A seed must give the same deals for good, so nothing here may change what it computes.
"""

import hashlib
from struct import unpack

from .._values.copies import mask_with_copies, plus
from .._values.errors import SetupError
from .._values.events import SetOut
from .._values.notes import Notes
from .._values.setup import Setup
from .._values.tiles import BITS, Tile, set_size
from .position import SharedFacts
from .state import Start
from .table import Table
from .table_base import DEALING


def shuffled(count: int, round: int, seed: str, redeals: int = 0) -> tuple[list[int], int]:
    """The numbers below ``count``, sorted by 64-bit keys from a SHAKE-256 stream; and the lot.

    The lot is the stream's next key. No two tiles rank alike and the tiles go back unseen, so
    all that a lot does is to pick a seat, each as likely as the next.
    """
    deal = f"redeal {redeals} of round {round}" if redeals else f"round {round}"
    stream = hashlib.shake_256(f"{deal}:{seed}".encode("utf-8", "surrogatepass"))
    *keys, lot = unpack(f"<{count + 1}Q", stream.digest(8 * count + 8))
    return sorted(range(count), key=keys.__getitem__), lot


def root_of(setup: Setup, round: int) -> Tile | None:
    """The tile that starts on the table in that round."""
    return setup.roots[round % len(setup.roots)] if setup.roots else None


def tiles_set_out(set_out: SetOut | None) -> tuple[Tile, ...]:
    return tuple([play.tile for play in set_out.plays]) if set_out else ()


def bare_table(
    setup: Setup,
    round: int,
    leader: int,
    scores: tuple[int, ...],
    notes: Notes,
    set_out: SetOut | None = None,
) -> Table:
    """A round's table as it is before the deal."""
    table = Table()
    table._shared = SharedFacts(setup, (), round, leader, setup.direction, set_out=set_out)
    table._turn = leader
    table._scores = scores
    table._notes = notes
    table._root = root_of(setup, round)
    table._hands = table._arms = table._drawn = ()
    table._top = 0
    table._last_player = table._result = None
    table._optional = False
    table._begin(DEALING)
    return table


def deal(table: Table, seed: str, start: Start | None, redeals: int = 0) -> None:
    """Give a bare table its hands and its boneyard.

    ``start`` holds any tiles and leader that the caller has named; the seed settles the rest.
    ``redeals`` counts the earlier deals of this round.
    """
    shared = table._shared  # No state shares it yet, so it can be changed in place.
    setup, round = shared.setup, shared.round
    order, lot = shuffled(len(setup._shuffled), round, seed, redeals)
    if setup.copies:  # Otherwise a tile's place in that list is its index.
        order = [setup._shuffled[place]._index for place in order]
    if start is not None:
        table._turn = lot % setup.players if start.leader is None else start.leader
    if table._root is not None:
        order.remove(table._root._index)
    for tile in setup.left_out:
        order.remove(tile._index)
    front: list[int] = []
    hands: list[int] = []
    if start is not None and (start.hands or start.boneyard or start.set_out):
        shared.set_out = start.set_out
        named = tiles_set_out(start.set_out) + start.boneyard
        front = [tile._index for tile in named]
        hands += map(mask_with_copies, start.hands or ())
        for tile in sum(start.hands or (), named):
            order.remove(tile._index)
    size, dealt = setup.hand_size, 0 if hands else setup.players * setup.hand_size
    if len(order) < dealt:
        problem = f"leaves {len(order)} tiles, and the deal needs {dealt}"
        if shared.set_out:
            raise SetupError(f"the table {problem}; give hands too", option="hands")
        raise SetupError(f"the boneyard {problem}", option="boneyard")
    for first in range(0, dealt, size):
        hand = 0
        for index in order[first : first + size]:
            bit = BITS[index]
            hand = plus(hand, bit) if hand & bit else hand | bit
        hands.append(hand)
    table._hands = tuple(hands)
    shared.stock, shared.leader, shared.redeals = tuple(front + order[dealt:]), table._turn, redeals


def check_supply(setup: Setup) -> None:
    """Refuse a deal that the set cannot supply."""
    needed = setup.players * setup.hand_size + bool(setup.roots)
    gone = len(setup.left_out)
    if needed > (size := len(setup.tiles)):
        sets = () if setup.copies else (6, 9, 12, 15, 18, 30)
        larger = [highest for highest in sets if set_size(highest) >= needed + gone]
        option, is_changed = "players", gone or setup.copies
        if 2 * setup.hand_size + bool(setup.roots) > size:  # Fewer seats would not help.
            option = "highest" if setup.highest < 6 else "hand_size"
        raise SetupError(
            f"{setup.players} hands of {setup.hand_size}"
            f"{' and the tile on the table' if setup.roots else ''} need {needed} tiles, and "
            f"double-{setup.highest} has {size}{' in this game' if is_changed else ''}; use "
            f"{f'highest={larger[0]}, ' if larger else ''}a smaller hand_size or fewer seats",
            option=option,
        )
