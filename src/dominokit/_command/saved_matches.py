"""The subcommands that read a saved match: ``show`` and ``review``."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from random import Random

import dominokit as dk
from dominokit.words import message

from . import advice, games, picture
from .console import DIM, Console
from .files import Saves


def show(console: Console, args: Namespace) -> None:
    state = _load(console, args)
    if args.ply is not None:
        plies = {each.ply: each for each in _back_from(state)}
        if args.ply not in plies:
            raise dk.DominoError(message("--ply must be from 0 to {last}", last=state.ply))
        state = plies[args.ply]
    seen, is_open = dk.view(state, args.seat), args.seat is None
    names, language = console.names, console.language
    if args.svg:
        if args.svg.exists() and args.svg.samefile(args.file):
            raise dk.DominoError(message("the picture would replace the match itself"))
        drawn = dk.render.svg(state if is_open else seen, names=names, language=language)
        args.svg.write_text(drawn, encoding="utf-8")
    seat = ... if is_open else args.seat
    console.tell(dk.words.transcript(state, seat=seat, names=names, language=language))
    picture.draw(console, seen, state.hands if is_open else None)


def review(console: Console, args: Namespace) -> None:
    state = _load(console, args)
    # With no choice to judge yet, this only checks the arguments, before any progress shows.
    *_, first = _back_from(state)
    dk.ai.review(first, args.seat, Random(0), samples=args.samples)
    rounds = range(first.round, state.round + 1)
    progress = Console(sys.stderr, console.language)
    for done, round in enumerate(rounds, 1):
        progress.tell(message("Reviewing {done} of {all}...", done=done, all=len(rounds)), DIM)
        advice.review(console, state, args.seat, round, args.samples)


def _load(console: Console, args: Namespace) -> dk.State:
    if args.game is None and (args.set or args.rule):
        raise dk.DominoError(message("--set and --rule need --game"))
    console.names = args.names
    state = Saves().load(args.file, games.build(args) if args.game else None)
    console.say("", dk.view(state, None))  # It checks that there is a name for each seat.
    return state


def _back_from(state: dk.State | None) -> Iterator[dk.State]:
    while state is not None:
        yield state
        state = state.previous
