"""Helpers for the tests of the environment."""

import random

import dominokit as dk
from tests.support import seat_counts


def table_for(name):
    """A built-in game, and four seats or as near to that as it allows."""
    game = dk.variants.get(name)
    return game, min(seat_counts(game), key=lambda players: abs(players - 4))


def parts_seen(state, seat, **declared):
    encoding = dk.rl.Encoding(state.variant, state.players, **declared)
    parts = encoding.split(encoding.observe(dk.view(state, seat)))
    return {name: part.tolist() for name, part in parts.items()}


def on(flags):
    return [at for at, flag in enumerate(flags) if flag]


def tiles(flags):
    """The tiles whose flags are set, as text."""
    every = [f"{high}-{low}" for high in range(16) for low in range(high + 1)]
    return " ".join(every[at] for at in on(flags))


def steps(env, seed, most=10**6):
    """Play an episode at random. Yields after the reset and after each move."""
    rng = random.Random(seed)
    env.reset(seed=seed)
    yield
    for _ in range(most):
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return
        env.step(rng.choice(on(seen["action_mask"])))
        yield


def returns(env, seed):
    """Each seat's total reward for a random episode, as ``last`` reports it."""
    rng, totals = random.Random(seed), dict.fromkeys(env.possible_agents, 0)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated or truncated else rng.choice(on(seen["action_mask"])))
    return list(totals.values())
