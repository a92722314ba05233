"""Work that any release can do. As a script, it times each job that is named on its input."""

import random
import sys
import time
from functools import partial

import attrs

import dominokit as dk

BLOCK, TRAIN = dk.variants.block(partners=True), dk.variants.mexican_train()


@attrs.frozen
class SevensReverse(dk.Rule):
    def after_play(self, table, play):
        if play.tile.pips == 7:
            table.reverse()


@attrs.frozen
class NoDoubleOut(dk.Rule):
    def forbid(self, position, play):
        if play.tile.is_double and len(position.hands[position.turn]) == 1:
            return "you may not go out on a double"
        return None


@attrs.frozen
class PassPays(dk.Rule):
    def after_pass(self, table):
        if table.last_player is not None:
            table.score(5, table.last_player)


def play_rounds(variant, players, rounds, turn):
    """Random first rounds, the lot and the deal included. Returns the number of moves."""
    choose, moves = random.Random(turn).choice, 0
    for number in range(rounds):
        state = dk.new_game(variant, players, seed=turn * rounds + number)
        while state.result is None:
            state = dk.apply(state, choose(dk.legal_moves(state)))
        moves += state.ply
    return moves


def timed(job, *args):
    start = time.process_time()
    units = job(*args)
    return (time.process_time() - start) / units


def views(turn):
    """The view of the seat on turn, at every move of some rounds of Mexican Train."""
    choose, states = random.Random(turn).choice, []
    for number in range(20):
        states.append(dk.new_game(TRAIN, 4, seed=turn * 20 + number))
        while states[-1].result is None:
            states.append(dk.apply(states[-1], choose(dk.legal_moves(states[-1]))))
    return timed(lambda: sum(dk.view(state, state.turn).ply >= 0 for state in states))


def rounds_of(variant, rounds):
    return partial(timed, play_rounds, variant, 4, rounds)


JOBS = {
    "Block": rounds_of(BLOCK, 300),
    "Draw": rounds_of(dk.variants.draw(hand_size=5), 150),
    "All Fives": rounds_of(dk.variants.all_fives(), 100),
    "Mexican Train": rounds_of(TRAIN, 40),
    "Double-15": rounds_of(dk.variants.double_fifteen(), 40),
    "Texas 42": rounds_of(dk.variants.texas_42(), 30),
    "Block with three user rules": rounds_of(
        BLOCK.with_rules(SevensReverse(), NoDoubleOut(), PassPays()), 200
    ),
    "view in Mexican Train": views,
}

if __name__ == "__main__":
    for line in sys.stdin:
        turn, name = line.strip().split(" ", 1)
        print(JOBS[name](int(turn)), flush=True)
