"""Tables and states of every game, for property tests."""

from functools import cache

from hypothesis import strategies as st

import dominokit as dk
from tests.support import GAMES, seat_counts

OPTIONS = [
    ("block", {"partners": True}),
    ("block", {"highest": 18}),
    ("draw", {"highest": 9, "wild_blanks": True}),
    ("all_fives", {"partners": True}),
    ("mexican_train", {"highest": 6}),
    ("mexican_train", {"highest": 18}),
    ("double_fifteen", {"blank_skips": True, "rounds": 2}),
]
VARIANTS = [dk.variants.get(name) for name in GAMES]
VARIANTS += [dk.variants.get(name, **options) for name, options in OPTIONS]


@cache
def all_tables():
    """Each variant with each number of seats that it takes."""
    return [(variant, players) for variant in VARIANTS for players in seat_counts(variant)]


def tables():
    return st.sampled_from(VARIANTS).flatmap(
        lambda variant: st.sampled_from([table for table in all_tables() if table[0] is variant])
    )


def any_state(max_moves=150):
    return tables().flatmap(lambda table: dk.testing.states(*table, max_moves=max_moves))


def whole_set(highest):
    return [dk.Tile(high, low) for high in range(highest + 1) for low in range(high + 1)]


def set_of(setup):
    """Every tile, worked out from the set-up's other facts and not from its list."""
    kept = [tile for tile in whole_set(setup.highest) if tile not in setup.left_out]
    return [tile for tile in kept for _ in range(dict(setup.copies).get(tile, 1))]


def conceivable_moves(state, tiles):
    """Every move with these tiles that a client could send, legal or not."""
    moves = [dk.Draw(), dk.Pass(), dk.NextRound(), *state.variant.on_list_calls(state.setup)]
    for tile in tiles:
        for arm in (None, *range(len(state.layout.arms) + 1)):
            moves += [dk.Play(tile, arm, leaves) for leaves in sorted({tile.low, tile.high})]
    return moves


def history(state):
    """The states that led to this one, oldest first, and then itself."""
    states = [state]
    while states[-1].previous is not None:
        states.append(states[-1].previous)
    return states[::-1]
