"""Fuzz a reader with atheris: python -m tests.benchmarks.fuzz {loads,toml,view,move} [SECONDS]

Any error but the documented one is a finding. Each line of the library that raises one is printed
once, and the shortest input that reaches it is left in a file named finding-*.
"""

import json
import pkgutil
import random
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["dominokit"]):
    import dominokit as dk

    for module in pkgutil.walk_packages(dk.__path__, "dominokit."):  # Most load on first use.
        if not module.name.startswith(("dominokit.rl", "dominokit.testing")):
            __import__(module.name)

from ..records.damage import places
from ..support import GAMES, random_round, seat_counts

STORED = Path(__file__).parents[1] / "records"
ODD = [
    *(None, True, -1, 0, 1, 2, 7, 31, 10**30, 0.5, "", [], {}, [[]], [0, 0], ["6-4"]),
    *("6-4", "6-4@1", "30-30", "pass", "next", "resign 0", "resign 9", "bid 31", "discard 6-4"),
]
TEXTS = ["[6|4] mine", "[1|2][3|4]", "6-4, 3:2; 1 1", "\U0001f031", "resign 0", "Trump  Doubles"]


def games():
    """Every game as it comes, with each of its flags turned over, and with each house rule."""
    for info in map(dk.variants.info, GAMES):
        flags = [{each.name: not each.default} for each in info.options if each.type is bool]
        choices = [((), options) for options in ({}, *flags)]
        for keys, options in choices + [((each.key,), {}) for each in info.house_rules]:
            with suppress(dk.SetupError):
                yield info.build(*keys, **options)


def telling_states():
    """The first state of each game's round, and those that show a new kind of event or move."""
    met = set()
    for number, game in enumerate(games()):
        *states, last = random_round(game, seat_counts(game)[0], number)
        states += [last, dk.resign(states[len(states) // 2], 0)]
        if not last.is_over:
            hands = dk.new_game(game, last.players, seed=0, round=last.round + 1).hands
            states.append(dk.next_round(last, hands=hands))
        for state in states:
            kinds = {getattr(x, "name", type(x)) for x in (*state.events, *dk.legal_moves(state))}
            kinds |= {type(each) for each in (*state.notes, *game.rules[: 200 * (state is last)])}
            if not kinds <= met or (game.name, state.ply == 0, state.round) not in met:
                met |= {*kinds, (game.name, state.ply == 0, state.round)}
                yield state


STATES = list(telling_states())


def loads(data):
    try:
        state = dk.loads(data, time_limit=5)
    except dk.RecordError:
        return
    assert dk.loads(dk.dumps(state)) == state


def toml(data):
    try:
        state = dk.from_toml(data, time_limit=5)
    except dk.RecordError:
        return
    assert dk.from_toml(dk.to_toml(state)) == state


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
    # A view can be well formed and yet untrue, so what uses it may refuse it, but only in words.
    for use in (
        lambda: dk.render.text(seen),
        lambda: dk.render.svg(seen, legal_moves=True),
        lambda: dk.words.status(seen, language="es"),
        lambda: [dk.words.say(event, view=seen, language="es") for event in seen.history],
        lambda: [dk.parse_move(seen, text) for text in (*map(str, seen.moves[:1]), "6-4")],
        lambda: dk.ai.greedy_bot(seen, random.Random(1)),
        lambda: dk.ai.MonteCarloBot(samples=1)(seen, random.Random(1)),
    ):
        with suppress(dk.DominoError):
            use()


def move(data):
    state = STATES[int.from_bytes(data[:2]) % len(STATES)]
    text = data[2:].decode(errors="surrogateescape")
    with suppress(dk.NotationError, dk.SetupError):
        hand = dk.Hand.parse(text)
        assert dk.Hand.parse(str(hand)) == hand
    answers = []
    for position in (state, dk.view(state, state.turn)):
        try:
            answers.append(dk.parse_move(position, text))
            assert answers[-1] in dk.legal_moves(state)
        except (dk.NotationError, dk.IllegalMoveError) as error:
            answers.append(dk.words.say(error, language="es"))
    assert answers[0] == answers[1], answers


def seeds(target):
    if target is loads:
        yield from (path.read_bytes() for path in STORED.glob("*/*.record.json"))
        yield from (dk.dumps(state).encode() for state in STATES)
    elif target is toml:
        yield from (path.read_bytes() for path in STORED.rglob("*.toml"))
        yield from (dk.to_toml(state).encode() for state in STATES)
    elif target is view:
        yield from (path.read_bytes() for path in STORED.glob("*/*.view.json"))
        for at, state in enumerate(STATES):
            yield json.dumps(dk.view(state, state.turn if at % 3 else 0).to_dict()).encode()
    else:
        for at, state in enumerate(STATES):
            for text in (*map(str, dk.legal_moves(state)[-2:]), TEXTS[at % len(TEXTS)]):
                yield at.to_bytes(2) + text.encode()


def change_json(data, most, seed):
    """Mostly change one value of the JSON, since few changes of bytes get past the parser."""
    rng = random.Random(seed)
    try:
        spots = list(places(plain := json.loads(data)))
        (holder, key), (source, name) = rng.choice(spots), rng.choice(spots)
    except (ValueError, TypeError, IndexError, RecursionError):
        return atheris.Mutate(data, most)
    if (luck := rng.random()) < 0.1:
        return atheris.Mutate(data, most)
    if luck < 0.2:
        del holder[key]
    elif luck < 0.6:  # A value of the same type gets furthest.
        alike = [other[at] for other, at in spots if type(other[at]) is type(holder[key])]
        holder[key] = json.loads(json.dumps(rng.choice(alike)))
    else:
        holder[key] = json.loads(json.dumps(source[name] if luck < 0.7 else rng.choice(ODD)))
    return json.dumps(plain).encode()[:most]


def recording(target):
    """The target, made to write down what it finds and go on."""

    def run(data):
        try:
            target(data)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            path = Path(f"finding-{target.__name__}-{Path(frame.filename).stem}-{frame.lineno}")
            if not path.exists():
                print(f"FINDING {path}: {error!r:.200}", flush=True)
            if not path.exists() or len(data) < path.stat().st_size:
                path.write_bytes(data)

    return run


def main(name, seconds="600"):
    target = {"loads": loads, "toml": toml, "view": view, "move": move}[name]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds(target)):
            Path(corpus, str(number)).write_bytes(seed)
        options = {} if target in (move, toml) else {"custom_mutator": change_json}
        flags = [
            f"-max_total_time={seconds}",
            "-timeout=120",
            "-verbosity=0",
            "-print_final_stats=1",
        ]
        atheris.Setup([name, corpus, *flags], recording(target), **options)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
