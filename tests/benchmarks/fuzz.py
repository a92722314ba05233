"""Fuzz a reader with atheris: python -m tests.benchmarks.fuzz {loads,view,move} [SECONDS]

Any error but the documented one stops the run, and leaves its input in a file named crash-*.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["dominokit"]):
    import dominokit as dk

    dk.loads, dk.render, dk.ai, dk.View.from_dict  # noqa: B018  (they load on first use)
    from dominokit._formats import views  # noqa: F401

from ..records.damage import places
from ..support import GAMES, random_round, seat_counts

STORED = Path(__file__).parents[1] / "records" / "format-1"
STATES = [
    state
    for game in map(dk.variants.get, GAMES)
    for state in random_round(game, seat_counts(game)[0], 1)[::5]
]
ODD = [None, True, -1, 0, 1, 2, 7, 31, 10**30, 0.5, "", "6-4", "6-4@1", "pass", [], {}, [[]]]


def loads(data):
    try:
        state = dk.loads(data, time_limit=5)
    except dk.RecordError:
        return
    assert dk.loads(dk.dumps(state)) == state


def view(data):
    try:
        plain = json.loads(data)
    except (ValueError, RecursionError):
        return
    try:
        seen = dk.View.from_dict(plain)
    except dk.RecordError:
        return
    assert dk.View.from_dict(seen.to_dict()) == seen
    dk.render.text(seen)
    try:
        assert dk.ai.MonteCarloBot(samples=1)(seen, random.Random(1)) in seen.moves
    except dk.DominoError:
        return


def move(data):
    state = STATES[int.from_bytes(data[:2]) % len(STATES)]
    try:
        parsed = dk.parse_move(state, data[2:].decode(errors="surrogateescape"))
    except (dk.NotationError, dk.IllegalMoveError):
        return
    assert parsed in dk.legal_moves(state)


def change_json(data, most, seed):
    """Mostly change one value of the JSON, since few changes of bytes get past the parser."""
    rng = random.Random(seed)
    try:
        spots = list(places(plain := json.loads(data)))
        (holder, key), (source, name) = rng.choice(spots), rng.choice(spots)
    except (ValueError, TypeError, IndexError, RecursionError):
        return atheris.Mutate(data, most)
    if (luck := rng.random()) < 0.2:
        return atheris.Mutate(data, most)
    if luck < 0.3:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(source[name] if luck < 0.6 else rng.choice(ODD)))
    return json.dumps(plain).encode()[:most]


def main(name, seconds="600"):
    target = {"loads": loads, "view": view, "move": move}[name]
    if target is move:
        texts = [str(dk.legal_moves(state)[0]) for state in STATES if not state.is_over]
        seeds = [at.to_bytes(2) + text.encode() for at, text in enumerate([*texts, "[6|4] mine"])]
    else:
        files = STORED.glob("*.record.json" if target is loads else "*.view.json")
        seeds = [path.read_bytes() for path in files]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        options = {} if target is move else {"custom_mutator": change_json}
        atheris.Setup([name, corpus, f"-max_total_time={seconds}"], target, **options)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
