"""``check_variant``, which plays seeded random matches and runs the checks in ``_CHECKS`` on them.

Checking every state would be slow. So each check gets a random few, and also every state in which a
kind of event, note or call first appears. A failure comes with code that reproduces it.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

from .._engine.internals import seed_text
from .._engine.public import State, Variant, apply, legal_moves, new_game
from .._formats.variants import save_variant
from .._values.checks import whole
from .._values.errors import RuleWarning
from .._values.events import Called, Noted, Redealt
from .._values.moves import Call, Move
from .._values.tiles import Tile
from . import _integration as integration
from . import _leaks as leaks
from . import _properties as properties
from . import _secrecy as secrecy
from ._strategies import start_options

# A round or a match with more moves than these is reported as endless.
_LONGEST_ROUND = 5_000
_LONGEST_MATCH = 100_000
# The most moves that a failure's code lists. Beyond that, it picks them again from the seed.
_MOVES_SHOWN = 1_000
# If the caller fixed the deal, this many of the first states get every check.
_FIRST_MOVES_CHECKED = 8


class _Check(NamedTuple):
    """A check, with a ``name`` for its failures. It runs on states that pass ``where``."""

    name: str
    run: properties.Check
    states: int  # How many of a match's states get it, beside those that show something new.
    where: Callable[[State], bool] = lambda state: True


def _has_calls(state: State) -> bool:
    return Call in map(type, legal_moves(state))


# A fault can break several checks, so the most basic come first.
_CHECKS = [
    _Check("conservation", properties.conservation, 100),
    _Check("determinism", properties.determinism, 80),
    _Check("termination", properties.calls_run_out, 20, _has_calls),
    _Check("notation", properties.notation, 60),
    _Check("legality", properties.legality, 40),
    _Check("hidden tiles", secrecy.hidden_tiles, 80),
    _Check("secrecy", leaks.rules_keep_secrets, 1000),
    _Check("secrecy", secrecy.answers_stay_sealed, 6, secrecy.has_more_sealed_answers),
    _Check("secrecy", secrecy.views_keep_secrets, 2),
    # A pickle or a record replays the match, so its last state stands for all.
    _Check("pickling", properties.pickling, 1, lambda state: state.is_over),
    _Check("views", properties.views, 4),
    _Check("records", properties.records, 1, lambda state: state.is_over),
    _Check("pictures", integration.pictures, 2),
    _Check("words", integration.sentences, 6),
    _Check("resigning", integration.resigning, 1, lambda state: state.ply < 3 or _has_calls(state)),
    _Check("samples", integration.samples, 3),
    _Check("bots", integration.bots, 3, lambda state: len(legal_moves(state)) > 1),
]


def check_variant(
    variant: Variant,
    players: int,
    *,
    matches: int = 4,
    seed: int | str = 0,
    hands: Iterable[Iterable[Tile | str | Sequence[int]]] | None = None,
    boneyard: Iterable[Tile | str | Sequence[int]] = (),
    leader: int | None = None,
) -> None:
    """Play seeded random matches, and check all that the library and its users rely on.

    :doc:`/variants/testing` lists the properties. The default takes a second or so. A game that
    passes, but that a tool would refuse, gets a :exc:`~dominokit.RuleWarning` with what to add.

    >>> dk.testing.check_variant(dk.variants.draw().with_rules(dk.rules.Reverse(on=0)), 3)

    :param matches: How many matches to play; more find rarer faults.
    :param hands: The first deal of every match, to aim at a rare one. It is given as for
        :func:`~dominokit.new_game`, and so are ``boneyard`` and ``leader``.
    :raises AssertionError: with the broken property's name, and code that reproduces it.
    :raises SetupError: if the variant is not for that many seats, or cannot be dealt so.
    """
    start = start_options(variant, players, hands, boneyard, leader)
    seeds = Random(ascii(seed_text(seed)))
    kinds_met: set[object] = set()
    rl_problem = None
    for _ in range(whole(matches, "matches", 1, 10**9)):
        states = _CheckedMatch(variant, players, {"seed": seeds.getrandbits(32), **start}).run(
            kinds_met
        )
        rl_problem = rl_problem or integration.rl_problem(states)
    if rl_problem is not None:
        warnings.warn(rl_problem, RuleWarning, stacklevel=2)


class _CheckedMatch:
    """One random match and its checks. ``start`` has the keyword arguments of ``new_game``."""

    def __init__(self, variant: Variant, players: int, start: dict[str, Any]) -> None:
        self.variant, self.players, self.start = variant, players, start
        self.rng = Random(start["seed"])
        self.moves: list[Move] = []

    def run(self, kinds_met: set[object]) -> list[State]:
        """Play and check the match, and return its states. Raises ``AssertionError`` for a fault.

        ``kinds_met`` has the kinds of event, note and call of earlier matches, and is added to.
        """
        with self.checking("records", 0):
            rules = repr(save_variant(self.variant))
        with self.checking("description", 0):
            if not isinstance(self.variant.name, str) or not self.variant.describe().strip():
                raise ValueError("name and describe() must both give text")
        states, fingerprints = self.play()
        for state, before in zip(states, fingerprints, strict=True):
            if _fingerprint(state) != before:
                problem = f"a later move changed the state at ply {state.ply}"
                raise self.failure("immutability", problem, len(self.moves))
        if repr(save_variant(self.variant)) != rules:
            raise self.failure("immutability", "playing changed the variant", len(self.moves))
        self.replay(states)
        always_checked = {*_first_of_each_kind(states, kinds_met), len(states) - 1}
        if len(self.start) > 1:  # The caller's deal is what matters most.
            always_checked.update(range(_FIRST_MOVES_CHECKED))
        for check in _CHECKS:
            plies = [state.ply for state in states if check.where(state)]
            chosen = self.rng.sample(plies, min(check.states, len(plies)))
            for ply in sorted({*chosen, *always_checked.intersection(plies)}):
                with self.checking(check.name, ply):
                    problem_found = check.run(states[ply], self.rng)
                if problem_found is not None:
                    raise self.failure(check.name, problem_found, ply)
        return states

    def replay(self, states: list[State]) -> None:
        """Check that the same seed and moves give ``states`` again."""
        again = states[0]
        for ply, state in enumerate(states):
            with self.checking("determinism", ply):
                if ply:
                    again = apply(again, self.moves[ply - 1])
                else:
                    again = new_game(self.variant, self.players, **self.start)
            if _fingerprint(again) != _fingerprint(state):
                problem = "the same seed and moves gave two different states"
                raise self.failure("determinism", problem, ply)

    def play(self) -> tuple[list[State], list[object]]:
        """Play to the end at random. Returns each state, and its fingerprint when it was new."""
        with self.checking("playing", 0):
            state = new_game(self.variant, self.players, **self.start)
        states, fingerprints, round_began = [state], [_fingerprint(state)], 0
        # In the slowest honest round, every seat passes between one tile and the next.
        longest = max(_LONGEST_ROUND, 2 * self.players * len(state.setup.tiles))
        while moves := legal_moves(state):
            if state.result is not None:
                round_began = state.ply
            if state.ply - round_began > longest:
                problem = f"a round was not over after {longest:,} moves"
                if redeals := sum(Redealt in map(type, s.events) for s in states[round_began:]):
                    problem += f" and {redeals:,} redeals"
                raise self.failure("termination", problem, state.ply)
            if state.ply > _LONGEST_MATCH:
                problem = f"the match was not over after {_LONGEST_MATCH:,} moves"
                raise self.failure("termination", problem, state.ply)
            self.moves.append(self.rng.choice(moves))
            with self.checking("playing", len(self.moves)):
                state = apply(state, self.moves[-1])
            states.append(state)
            fingerprints.append(_fingerprint(state))
        return states, fingerprints

    @contextmanager
    def checking(self, name: str, ply: int) -> Iterator[None]:
        """Turn any exception in the block into a failure of the check ``name`` at move ``ply``."""
        try:
            yield
        except Exception as error:
            raise self.failure(name, f"{type(error).__name__}: {error}", ply) from error

    def failure(self, name: str, problem: str, ply: int) -> AssertionError:
        """The error to raise, with code that rebuilds the state after ``ply`` moves."""
        options = ", ".join(f"{key}={value!r}" for key, value in self.start.items())
        lines = [f"state = dk.new_game(variant, {self.players}, {options})"]
        if ply <= _MOVES_SHOWN:
            lines += [
                f"for text in {list(map(str, self.moves[:ply]))}:",
                "    state = dk.apply(state, dk.parse_move(state, text))",
            ]
        else:  # Too many to list, so pick them again as `play` did.
            lines += [
                f"rng = random.Random({self.start['seed']})",
                f"for _ in range({ply}):",
                "    state = dk.apply(state, rng.choice(dk.legal_moves(state)))",
            ]
        return AssertionError("\n    ".join([f"{name}: {problem}\nTo reproduce:", *lines]))


def _first_of_each_kind(states: list[State], met: set[object]) -> list[int]:
    """The plies at which a kind of event, note or call first shows, so that rare ones count."""
    plies = []
    for state in states:
        kinds: set[object] = {type(e.new if type(e) is Noted else e) for e in state.events}
        kinds |= {("made", e.call.name) for e in state.events if type(e) is Called}
        kinds |= {("offered", move.name) for move in legal_moves(state) if type(move) is Call}
        kinds.add(state.result and state.result.reason)
        if not kinds <= met:
            met |= kinds
            plies.append(state.ply)
    return plies


def _fingerprint(state: State) -> object:
    """Enough to notice a change in a state. The values that rules make are taken as text."""
    made = repr(state.notes), repr(state.events[1:])
    return hash(state), legal_moves(state), made
