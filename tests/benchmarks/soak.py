"""Random rounds of every game and table, checked: python -m tests.benchmarks.soak [ROUNDS]"""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor

import dominokit as dk
from dominokit.testing import _properties as properties
from dominokit.testing._secrecy import hidden_tiles

from ..engine.strategies import all_tables

EVERY_STATE = (properties.conservation,)
ONE_STATE = (
    *(properties.determinism, properties.notation, properties.legality, hidden_tiles),
    *(properties.views, properties.pickling, properties.records),
)


def check_round(number):
    """The number of moves in one round. It raises if anything is wrong."""
    tables, rng = all_tables(), random.Random(number)
    variant, players = tables[number % len(tables)]
    try:
        states = [state := dk.new_game(variant, players, seed=number)]
        while state.result is None:
            assert state.ply < 5000, "the round does not end"
            states.append(state := dk.apply(state, rng.choice(dk.legal_moves(state))))
        scored = [e for e in dk.view(state, None).history if type(e) is dk.events.Scored]
        for seat, total in enumerate(state.scores):
            earned = sum(event.points for event in scored if event.seat in state.side(seat))
            assert total == earned, "the scores are not what the events add up to"
        checks = [(check, each) for check in EVERY_STATE for each in states]
        for check, each in checks + [(check, rng.choice(states)) for check in ONE_STATE]:
            assert (problem := check(each, rng)) is None, f"at ply {each.ply}, {problem}"
    except Exception as error:
        error.add_note(f"in {variant!r} for {players} seats, with seed {number}")
        raise
    return state.ply


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=100_000)
    rounds = parser.parse_args().rounds
    if not __debug__:
        sys.exit("the checks are assertions, so run it without -O")
    with ProcessPoolExecutor() as pool:
        moves = sum(pool.map(check_round, range(rounds), chunksize=200))
    print(f"{rounds:,} rounds and {moves:,} moves at {len(all_tables())} tables: nothing broken")


if __name__ == "__main__":
    main()
