"""What harder games, user rules and long matches cost, each as a ratio to the plain case."""

import contextlib
import gc
import random
import statistics
import tracemalloc
from functools import partial

import dominokit as dk

from ..support import random_moves, random_round
from .jobs import play_rounds
from .timing import endless, in_turns, micros, ratio, row

BLOCK = dk.variants.block(partners=True)


def _round_start(seed, round):
    state, rng = dk.new_game(endless(BLOCK), 4, seed=seed), random.Random(seed)
    while state.round < round:
        state = dk.apply(state, rng.choice(dk.legal_moves(state)))
    return state


def _finish(starts, turn):
    choose, states = random.Random(turn).choice, []
    for state in starts:
        while state.result is None:
            states.append(state := dk.apply(state, choose(dk.legal_moves(state))))
    return states


def late_rounds():
    starts = [[_round_start(seed, round) for seed in range(60)] for round in (0, 99)]
    early, late = in_turns(21, *(lambda turn, s=s: len(_finish(s * 3, turn)) for s in starts))
    row("Time per move in round 100, over round 1", f"{ratio(late, early):.2f}x", micros(late))

    def look(states, turn):
        for state in states:
            dk.view(state, 0)
        return len(states)

    early, late = in_turns(21, *(partial(look, _finish(s, 0)) for s in starts))
    row("Time per view in round 100, over round 1", f"{ratio(late, early):.2f}x", micros(late))


def records():
    states = [random_moves(dk.new_game(endless(BLOCK), 4, seed=1), n) for n in (2_000, 20_000)]
    texts = list(map(dk.dumps, states))
    for name, job, inputs in (("dumps", dk.dumps, states), ("loads", dk.loads, texts)):
        short, long = in_turns(11, *(lambda _, x=x, job=job: bool(job(x)) for x in inputs))
        detail = f"{statistics.median(long) * 1e3:.0f} ms for 20,000 moves"
        row(f"{name} of a match ten times as long", f"{ratio(long, short):.1f}x", detail)


def _drawn_dry(players, *rules):
    """The record of a double-30 round whose leader draws the whole boneyard beside the 0-0."""
    r = dk.rules
    game = dk.variants.draw(highest=30, hand_size=1).with_rules(
        r.Seats(1, 32), r.OpenWithEngine(), r.DrawUntilAble(), r.DrawFreely(), *rules
    )
    state = dk.new_game(game, players, seed=1, round=30)
    while state.drawable:
        state = dk.apply(state, dk.Draw())
    return dk.dumps(state)


def _load(text, turn=0):
    with contextlib.suppress(dk.RecordError):
        dk.loads(text)
    return len(text)


def worst_record():
    """The costliest text that we know how to give `loads`, for each of its characters.

    A draw is the shortest move, and keeps every blank arm open, so each one lists up to 30,000
    plays. A state holds the turn's draws, so one long turn is also the worst for memory.
    """
    r = dk.rules
    ordinary = dk.dumps(random_moves(dk.new_game(endless(BLOCK), 4, seed=1), 20_000))
    wide = _drawn_dry(1, r.Star(32), r.WildBlanks(), r.NoDoubleOut())
    nested = '{"format":1,"moves":[' + ",".join(["[" * 25 + "]" * 25] * 4000) + "]}"
    for name, text in (
        ("partnership Block", ordinary),
        ("draws beside 32 wild arms", wide),
        ("one long turn among 32 seats", _drawn_dry(32)),
        ("nested lists, which are refused", nested),
    ):
        (times,) = in_turns(1, partial(_load, text))
        tracemalloc.start()
        _load(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        detail = f"and {peak / len(text):.0f} bytes, over {len(text):,} characters"
        row(f"Loading a character of {name}", micros(times), detail)


def _allocated():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def memory():
    tables = {
        "Block": BLOCK,
        "Mexican Train": dk.variants.mexican_train(),
        "Double-15": dk.variants.double_fifteen(),
    }
    for name, variant in tables.items():
        play_rounds(variant, 4, 1000, 1)
        tracemalloc.start()
        kept = [random_round(variant, 4, seed)[-1] for seed in range(200)]
        size = _allocated() / sum(state.ply + 1 for state in kept)
        tracemalloc.stop()
        row(f"Memory per kept state in {name}", f"{size / 1000:.2f} KB")
    large = dk.variants.mexican_train(highest=18)
    tracemalloc.start()
    play_rounds(large, 8, 500, 0)
    before = _allocated()
    play_rounds(large, 8, 2000, 1)
    growth = _allocated() - before
    tracemalloc.stop()
    detail = "Mexican Train for 8, after 500 rounds"
    row("Memory growth over 2,000 double-18 rounds", f"{growth / 1e6:.1f} MB", detail)


def bots():
    bot = dk.ai.MonteCarloBot(samples=30)
    for name, variant, rounds in (
        ("Block", BLOCK, 8),
        ("Mexican Train", dk.variants.mexican_train(), 1),
    ):
        states = [state for seed in range(rounds) for state in random_round(variant, 4, seed)]
        views = [dk.view(s, s.turn) for s in states if len(dk.legal_moves(s)) > 1][::2]

        def ask(job, turn, views=views):
            rng = random.Random(turn)
            return len([job(view, rng) for view in views])

        decide, sample = in_turns(3, partial(ask, bot), partial(ask, dk.ai.sample))
        figure = f"{statistics.median(decide) * 1e3:.0f} ms"
        row(f"A MonteCarloBot decision in {name}, 30 samples", figure, f"sample: {micros(sample)}")


def trains():
    def tiles(highest):
        return [dk.Tile(a, b) for a in range(highest + 1) for b in range(a + 1)]

    def plan(pool, size, turn):
        dk.ai.longest_train(random.Random(turn).sample(pool, size), None if turn % 2 else 6)
        return 1

    hands = {
        "16 of double-12": (tiles(12), 16),
        "20 of double-6": (tiles(6), 20),
        "35 of double-12": (tiles(12), 35),
        "120 of double-30": (tiles(30), 120),
    }
    timed = in_turns(40, *(partial(plan, *hand) for hand in hands.values()))
    for name, times in zip(hands, timed, strict=True):
        figure = f"{statistics.median(times) * 1e3:.1f} ms"
        row(f"longest_train of {name}", figure, f"slowest of 40: {max(times) * 1e3:.0f} ms")
