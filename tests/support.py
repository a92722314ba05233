"""Small helpers that let a test read like a note of a game."""

import random

import attrs

import dominokit as dk

MAIN_GAMES = ("block", "draw", "all_fives", "mexican_train", "double_fifteen")
GAMES = tuple(name for name in dk.variants.names() if hasattr(dk.variants, name))


def rule(**hooks):
    """A rule with these hooks."""
    return attrs.frozen(type("Mine", (dk.Rule,), hooks))()


def deal(variant, *hands, boneyard="", leader=0, **options):
    """A match with these hands, each given as one string of tiles."""
    return dk.new_game(
        variant,
        len(hands),
        seed=0,
        hands=[hand.split() for hand in hands],
        boneyard=boneyard.split(),
        leader=leader,
        **options,
    )


def play(state, moves):
    """The state after some moves, given as one string. Write a call's space as a ``+``."""
    for text in moves.split():
        state = dk.apply(state, dk.parse_move(state, text.replace("+", " ")))
    return state


def legal(state):
    """The legal moves as one string, sorted."""
    return " ".join(sorted(map(str, dk.legal_moves(state))))


def sizes(state):
    return tuple(map(len, state.hands))


def seat_counts(variant):
    """Every number of seats that a variant can be played with."""
    counts = []
    for players in range(1, 33):
        try:
            dk.new_game(variant, players, seed=0)
        except dk.SetupError:
            continue
        counts.append(players)
    return counts


def trick_games():
    """The built-in games that are played in tricks, each with its fewest seats."""
    fewest = {name: seat_counts(dk.variants.get(name))[0] for name in GAMES}
    return {name: n for name, n in fewest.items() if dk.variants.get(name).setup(n).tricks}


def random_round(variant, players, seed):
    """Every state of a match's first round, played at random."""
    rng = random.Random(seed)
    states = [dk.new_game(variant, players, seed=seed)]
    while states[-1].result is None:
        states.append(dk.apply(states[-1], rng.choice(dk.legal_moves(states[-1]))))
    return states


def random_moves(state, count, seed=0):
    """The state after that many random moves, or at the end of the match."""
    rng = random.Random(seed)
    for _ in range(count):
        if state.is_over:
            break
        state = dk.apply(state, rng.choice(dk.legal_moves(state)))
    return state
