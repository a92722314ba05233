"""Playing seeded matches and checking them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from .._core.checks import whole
from .._core.engine import apply, legal_moves
from .._core.moves import Move
from .._core.starting import new_game, seed_text, setup_of
from .._core.state import State
from .._core.variant import Variant
from . import _properties as properties

_LONGEST_ROUND = 5_000
_LONGEST_MATCH = 100_000

# Each check, with how many of a match's states get it. A fault can break several, so the
# most basic come first.
_CHECKS: list[tuple[str, properties.Check, int]] = [
    ("conservation", properties.conservation, 500),
    ("determinism", properties.determinism, 200),
    ("notation", properties.notation, 200),
    ("legality", properties.legality, 50),
    ("hidden tiles", properties.hidden_tiles, 80),
    ("pickling", properties.pickling, 2),
    ("views", properties.views, 10),
    ("records", properties.records, 2),
    ("pictures", properties.pictures, 2),
]


def check_variant(variant: Variant, players: int, *, matches: int = 4, seed: int | str = 0) -> None:
    """Play seeded random matches, and check all that the library and its users rely on.

    :doc:`/variants/testing` lists the properties. The default takes a second or so.

    >>> dk.testing.check_variant(dk.variants.draw().with_rules(dk.rules.Reverse(on=0)), 3)

    :param matches: How many matches to play; more find rarer faults.
    :raises AssertionError: with the broken property's name, and code that reproduces it.
    :raises SetupError: if the variant is not for that many seats.
    """
    setup_of(variant, players)
    seeds = Random(ascii(seed_text(seed)))
    for _ in range(whole(matches, "matches", 1, 10**9)):
        _Trial(variant, players, seeds.getrandbits(32)).run()


class _Trial:
    """One match, and how to reproduce any moment of it."""

    def __init__(self, variant: Variant, players: int, seed: int) -> None:
        self.variant, self.players, self.seed = variant, players, seed
        self.rng = Random(seed)
        self.moves: list[Move] = []

    def run(self) -> None:
        with self.checking("records", 0):
            rules = repr(self.variant.to_data())
        with self.checking("playing", 0):
            self.variant.describe()
        states, prints = self.play()
        for state, before in zip(states, prints, strict=True):
            if _fingerprint(state) != before:
                raise self.failure("immutability", "a later move changed this state", state.ply)
        if repr(self.variant.to_data()) != rules:
            raise self.failure("immutability", "playing changed the variant", len(self.moves))
        with self.checking("determinism", 0):
            again = new_game(self.variant, self.players, seed=self.seed)
        if again != states[0]:
            raise self.failure("determinism", "one seed gave two first states", 0)
        for name, check, count in _CHECKS:
            chosen = self.rng.sample(range(len(states)), min(count - 1, len(states)))
            for ply in sorted({*chosen, len(states) - 1}):
                with self.checking(name, ply):
                    problem = check(states[ply], self.rng)
                if problem is not None:
                    raise self.failure(name, problem, ply)

    def play(self) -> tuple[list[State], list[object]]:
        with self.checking("playing", 0):
            state = new_game(self.variant, self.players, seed=self.seed)
        states, prints, round_began = [state], [_fingerprint(state)], 0
        while moves := legal_moves(state):
            if state.result is not None:
                round_began = state.ply
            if state.ply - round_began > _LONGEST_ROUND:
                problem = f"a round was not over after {_LONGEST_ROUND:,} moves"
                raise self.failure("termination", problem, state.ply)
            if state.ply > _LONGEST_MATCH:
                problem = f"the match was not over after {_LONGEST_MATCH:,} moves"
                raise self.failure("termination", problem, state.ply)
            self.moves.append(self.rng.choice(moves))
            with self.checking("playing", len(self.moves)):
                state = apply(state, self.moves[-1])
            states.append(state)
            prints.append(_fingerprint(state))
        return states, prints

    @contextmanager
    def checking(self, name: str, ply: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise self.failure(name, f"{type(error).__name__}: {error}", ply) from error

    def failure(self, name: str, problem: str, ply: int) -> AssertionError:
        shown = self.moves[: min(ply, 2 * _LONGEST_ROUND)]
        rest = f"    # ... and {ply - len(shown):,} more moves\n" if len(shown) < ply else ""
        return AssertionError(
            f"{name}: {problem}\n"
            "To reproduce:\n"
            f"    state = dk.new_game(variant, {self.players}, seed={self.seed})\n"
            f"    for text in {' '.join(map(str, shown))!r}.split():\n"
            f"        state = dk.apply(state, dk.parse_move(state, text))\n{rest}"
        )


def _fingerprint(state: State) -> object:
    """Enough to notice a change in a state. The values that rules make are taken as text."""
    return state._facts(), state._arms, repr(state.notes), repr(state.events[1:]), state._moves
