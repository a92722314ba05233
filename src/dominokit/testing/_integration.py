"""The checks of ``check_variant`` that pictures, words, sampling, bots and ``rl`` take a variant.

Most only call the tool, since an exception counts as a failure.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any
from xml.etree import ElementTree

from .. import ai, render, words
from .._engine.public import State, legal_moves, resign
from .._sampling.replay import replayed
from .._sampling.sampler import Sampler
from .._values.errors import SetupError
from .._values.moves import Call
from .._views.view import view
from . import _properties as properties
from ._properties import any_view

_BOTS: dict[str, ai.Bot] = {
    "greedy_bot": ai.greedy_bot,
    "MonteCarloBot": ai.MonteCarloBot(samples=1),
}


def pictures(state: State, rng: Random) -> str | None:
    seen = view(state, state.turn)
    for event in seen.events:
        str(event)
    ElementTree.fromstring(render.svg(seen))
    return None if render.text(seen).strip() else "the text picture is empty"


def sentences(state: State, rng: Random) -> str | None:
    seen = any_view(state, rng)
    things: list[Any] = [*seen.events, *seen.notes, *seen.moves[-3:]]
    things += [] if seen.result is None else [seen.result]
    refusals = [properties.refusal(state, move) for move in properties.illegal_moves(state, rng, 3)]
    things += [refusal[1] for refusal in refusals if refusal is not None]
    names = [f"Player {seat}" for seat in range(state.players)]
    for language in words.LANGUAGES:
        for thing in things:
            words.say(thing, names=names, language=language, view=seen)
        words.status(seen, names=names, language=language)
        if state.ply == 0:
            words.say(state.variant, language=language)
        if state.round == 0 and state.result is not None:
            words.transcript(state, seat=seen.seat, names=names, language=language)
    return None


def resigning(state: State, rng: Random) -> str | None:
    """A seat that resigns loses the match, and the final state can still be saved and worded."""
    if state.is_over or len(state.sides) == 1:
        return None
    seat = rng.randrange(state.players)
    resigned = resign(state, seat)
    if not resigned.is_over or seat in resigned.winners:
        return f"seat {seat} resigned, and did not lose the match"
    for check in (properties.conservation, properties.views, sentences):
        if (problem := check(resigned, rng)) is not None:
            return f"after seat {seat} resigned, {problem}"
    return None


def samples(state: State, rng: Random) -> str | None:
    """A state that is sampled from a view gives that view back, and has every tile once."""
    seen = any_view(state, rng)
    sampler = Sampler(seen)
    deal = sampler.deal(rng)
    # For a user's rules the sampler replays its deals itself, and may settle for one that fails.
    if sampler.is_trusted and not replayed(sampler.evidence, deal, seen.variant, len(seen.history)):
        return f"a sample's deal does not replay to {seen!r}"
    guess = sampler.state(deal, rng)
    if view(guess, seen.seat) != seen:
        return f"a sample of {seen!r} gives another view"
    return properties.conservation(guess, rng)


def bots(state: State, rng: Random) -> str | None:
    if len(legal_moves(state)) > 1:
        seen = view(state, state.turn)
        for name, bot in _BOTS.items():
            if (move := bot(seen, rng)) not in seen.moves:
                return f"{name} chose {move}, which is not legal"
    return None


def rl_problem(states: Sequence[State]) -> str | None:
    """Why ``dominokit.rl`` would refuse the game of these states, if that extra is installed."""
    try:
        from ..rl import Encoding
    except ModuleNotFoundError:
        return None
    try:
        encoding = Encoding(states[0].variant, states[0].players)
        widest = max(states, key=lambda state: len(state.layout.arms))
        offering = {move: state for state in states for move in legal_moves(state)}
        for state in (widest, *[offering[move] for move in offering if type(move) is Call]):
            encoding.mask(seen := view(state, state.turn))
            encoding.observe(seen)
    except SetupError as error:
        return f"the game is not ready for dominokit.rl: {error}"
    return None
