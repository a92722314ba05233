"""Playing seeded matches and checking them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from .._engine.course import apply
from .._engine.listing import legal_moves
from .._engine.starting import new_game, seed_text, setup_of
from .._engine.state import State
from .._engine.variant import Variant
from .._formats.variants import save_variant
from .._values.checks import whole
from .._values.events import Noted
from .._values.moves import Move
from .._values.tiles import set_size
from . import _properties as properties

_LONGEST_ROUND = 5_000
_LONGEST_MATCH = 100_000
_MOVES_SHOWN = 1_000

# Each check, with how many of a match's states get it. A fault can break several, so the
# most basic come first. The last state is always among them.
_CHECKS: list[tuple[str, properties.Check, int]] = [
    ("conservation", properties.conservation, 100),
    ("determinism", properties.determinism, 80),
    ("notation", properties.notation, 80),
    ("legality", properties.legality, 40),
    ("hidden tiles", properties.hidden_tiles, 80),
    ("pickling", properties.pickling, 1),
    ("views", properties.views, 4),
    ("records", properties.records, 1),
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
    kinds_met: set[type] = set()
    for _ in range(whole(matches, "matches", 1, 10**9)):
        _Trial(variant, players, seeds.getrandbits(32)).run(kinds_met)


class _Trial:
    """One match, and how to reproduce any moment of it."""

    def __init__(self, variant: Variant, players: int, seed: int) -> None:
        self.variant, self.players, self.seed = variant, players, seed
        self.rng = Random(seed)
        self.moves: list[Move] = []

    def run(self, kinds_met: set[type]) -> None:
        with self.checking("records", 0):
            rules = repr(save_variant(self.variant))
        with self.checking("description", 0):
            if not isinstance(self.variant.name, str) or not self.variant.describe().strip():
                raise ValueError("name and describe() must both give text")
        states, prints = self.play()
        for state, before in zip(states, prints, strict=True):
            if _fingerprint(state) != before:
                problem = f"a later move changed the state at ply {state.ply}"
                raise self.failure("immutability", problem, len(self.moves))
        if repr(save_variant(self.variant)) != rules:
            raise self.failure("immutability", "playing changed the variant", len(self.moves))
        self.replay(states)
        novel = _first_of_each_kind(states, kinds_met)
        for name, check, count in _CHECKS:
            chosen = self.rng.sample(range(len(states)), min(count - 1, len(states)))
            # Pickles and records replay the match, so its last state stands for all.
            for ply in sorted({*chosen, *(novel if count > 1 else ()), len(states) - 1}):
                with self.checking(name, ply):
                    problem_found = check(states[ply], self.rng)
                if problem_found is not None:
                    raise self.failure(name, problem_found, ply)

    def replay(self, states: list[State]) -> None:
        again = states[0]
        for ply, state in enumerate(states):
            with self.checking("determinism", ply):
                if ply:
                    again = apply(again, self.moves[ply - 1])
                else:
                    again = new_game(self.variant, self.players, seed=self.seed)
            if _fingerprint(again) != _fingerprint(state):
                problem = "the same seed and moves gave two different states"
                raise self.failure("determinism", problem, ply)

    def play(self) -> tuple[list[State], list[object]]:
        with self.checking("playing", 0):
            state = new_game(self.variant, self.players, seed=self.seed)
        states, prints, round_began = [state], [_fingerprint(state)], 0
        # In the slowest honest round, every seat passes between one tile and the next.
        longest = max(_LONGEST_ROUND, 2 * self.players * set_size(state.setup.highest))
        while moves := legal_moves(state):
            if state.result is not None:
                round_began = state.ply
            if state.ply - round_began > longest:
                problem = f"a round was not over after {longest:,} moves"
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
        lines = [f"state = dk.new_game(variant, {self.players}, seed={self.seed})"]
        if ply <= _MOVES_SHOWN:
            lines += [
                f"for text in {' '.join(map(str, self.moves[:ply]))!r}.split():",
                "    state = dk.apply(state, dk.parse_move(state, text))",
            ]
        else:  # Too many to list, so pick them again as `play` did.
            lines += [
                f"rng = random.Random({self.seed})",
                f"for _ in range({ply}):",
                "    state = dk.apply(state, rng.choice(dk.legal_moves(state)))",
            ]
        return AssertionError("\n    ".join([f"{name}: {problem}\nTo reproduce:", *lines]))


def _first_of_each_kind(states: list[State], met: set[type]) -> list[int]:
    """The plies at which a kind of event or note first shows, so that rare ones are checked."""
    plies = []
    for state in states:
        kinds = {type(e.new if isinstance(e, Noted) else e) for e in state.events}
        if not kinds <= met:
            met |= kinds
            plies.append(state.ply)
    return plies


def _fingerprint(state: State) -> object:
    """Enough to notice a change in a state. The values that rules make are taken as text."""
    made = repr(state.notes), repr(state.events[1:])
    return hash(state), legal_moves(state), made
