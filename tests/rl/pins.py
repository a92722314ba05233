"""Each game's encoding, pinned. Pin a new game with: python -m tests.regenerate

That command changes no pin of a name that it knows. The name ends in the environment's version, so
a released encoding can change only if the version rises.
"""

import hashlib
import json
from pathlib import Path

import dominokit as dk
from tests.rl.playing import steps, table_for
from tests.support import GAMES

PATH = Path(__file__).with_suffix(".json")


def digest(*things):
    return hashlib.sha256(repr(things).encode()).hexdigest()[:12]


def pin(game):
    """The environment's name, and its sizes, numbering, parts and a seeded episode as one line."""
    env = dk.rl.env(*table_for(game), episode="match", reward="points")
    encoding, episode = env.encoding, hashlib.sha256()
    for _ in steps(env, seed=1, most=120):
        seen = env.last()[0]
        rewards = [round(1000 * reward) for reward in env.rewards.values()]
        episode.update(seen["observation"].astype("<f4").tobytes() + seen["action_mask"].tobytes())
        episode.update(repr((env.agent_selection, rewards)).encode())
    moves = digest(*map(str, map(encoding.move, range(encoding.action_count))))
    parts = digest(*[(name, part.stop) for name, part in encoding.parts.items()])
    return env.metadata["name"], (
        f"{encoding.action_count} actions {moves}, {encoding.observation_size} cells {parts}, "
        f"episode {episode.hexdigest()[:12]}"
    )


def stored():
    return json.loads(PATH.read_text(encoding="utf-8"))


if __name__ == "__main__":
    pins = dict(map(pin, GAMES))
    pins |= {name: line for name, line in stored().items() if name in pins}
    PATH.write_text(json.dumps(pins, indent=1) + "\n", encoding="utf-8")
