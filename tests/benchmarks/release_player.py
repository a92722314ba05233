"""A bot's part in ``release_matches.py``, in code that any release can run.

As a script, it answers each line of JSON on its input with one. A request either starts a match,
or gives the moves made since the last request and asks for the bot's move.
"""

import json
import random
import sys
import time
from unittest import mock

import dominokit as dk


def begin(game, bot, seed):
    """The first state of a match, the bot, and its source of randomness."""
    (name, options, players), (bot_name, settings) = game, bot
    state = dk.new_game(getattr(dk.variants, name)(**options), players, seed=seed)
    named = getattr(dk.ai, bot_name)
    return state, named(**settings) if isinstance(named, type) else named, random.Random(seed)


def choose(state, bot, rng):
    """The bot's move, and the CPU seconds that it took."""
    seen, started = dk.view(state, state.turn), time.process_time()
    # A time limit then counts CPU time, so that other work on the machine costs neither bot.
    with mock.patch("time.monotonic", time.process_time):
        return bot(seen, rng), time.process_time() - started


def serve():
    for request in map(json.loads, sys.stdin):
        if "start" in request:
            state, bot, rng = begin(**request["start"])
            print("null", flush=True)
            continue
        for text in request["moves"]:
            state = dk.apply(state, dk.parse_move(state, text))
        if list(state.scores) != request["scores"]:
            sys.exit(f"the release scores this match {state.scores}, not {request['scores']}")
        move, seconds = choose(state, bot, rng)
        print(json.dumps([str(move), seconds]), flush=True)


if __name__ == "__main__":
    serve()
