"""Finds the game that the arguments name, for ``games``, ``rules``, ``check`` and the rest."""

import contextlib
import importlib
import os
import sys
from argparse import Namespace
from typing import Any

import dominokit as dk
from dominokit.words import counted, message

from .console import BOLD, YELLOW, Console, flow
from .picture import title

_SEATS_TRIED = range(1, 33)


def is_imported(game: str | None) -> bool:
    """Whether a game is named as ``MODULE:NAME``."""
    return ":" in (game or "")


def build(args: Namespace) -> Any:
    """The variant that ``args.game`` names, with the options and house rules of the arguments."""
    options = dict(args.set)
    if not is_imported(args.game):
        return dk.variants.info(args.game).build(*args.rule, **options)
    if args.rule:
        raise dk.SetupError(message("{game} has no named house rules", game=args.game))
    module, _, name = args.game.rpartition(":")
    sys.path.insert(0, os.getcwd())  # As `python -m` does; a script's path lacks it.
    try:
        found = getattr(importlib.import_module(module.removesuffix(".py")), name)
        variant = found(**options) if callable(found) else found
    except (Exception, SystemExit) as error:  # The module is the user's, and may raise anything.
        cause = f"{type(error).__name__}: {error}"
        raise dk.SetupError(
            message("cannot load {game}: {cause}", game=args.game, cause=cause)
        ) from error
    if options and not callable(found):
        raise dk.SetupError(message("{game} is no function, so it has no options", game=args.game))
    return variant


def seat_counts(args: Namespace, variant: dk.Variant) -> tuple[int, ...]:
    """The numbers of seats that the game takes. If there is none, it raises the reason."""
    counts: tuple[int, ...] = ()
    if is_imported(args.game):
        for players in _SEATS_TRIED:
            with contextlib.suppress(dk.SetupError):
                counts += (dk.new_game(variant, players, seed=0).players,)
    else:
        counts = dk.variants.info(args.game).seats(*args.rule, **dict(args.set))
    return counts or (dk.new_game(variant, 4, seed=0).players,)


def choose(console: Console) -> str:
    """Offer the games, and return the name of the one that is chosen."""
    names = {str(number): name for number, name in enumerate(dk.variants.names(), 1)}
    console.menu({number: console.say(_info(name)[0]) for number, name in names.items()})
    while True:
        console.tell(message("Which game? Type its number or its name."), BOLD)
        if not (typed := console.ask()):
            continue
        try:
            return dk.variants.info(names.get(typed, typed)).name
        except dk.SetupError as error:
            console.tell(error, YELLOW)


def _info(name: str) -> tuple[str, str]:
    """A game's title and summary. A package that fails to load must not hide the other games."""
    try:
        game = dk.variants.info(name)
    except dk.SetupError as error:
        return name, str(error)
    return game.title, game.summary


def games(console: Console, args: Namespace) -> None:
    names = dk.variants.names()
    margin = max(map(len, names)) + 2
    for name in names:
        words = ": ".join(map(console.say, _info(name))).split()
        if console.width >= 3 * margin:
            console.write(*flow(name.ljust(margin), words, console.width, " " * margin))
        else:
            console.write(name, *flow("  ", words, console.width, "  "))


def rules(console: Console, args: Namespace) -> None:
    variant = build(args)
    counts = seat_counts(args, variant)
    console.tell(title(console, variant), BOLD)
    game = None if is_imported(args.game) else dk.variants.info(args.game)
    if game:
        console.tell(game.summary)
    console.write("")
    console.tell(variant)
    console.write("")
    console.tell(f"--players {', '.join(map(str, counts))}")
    for each in game.options if game else ():
        values = "|".join(map(str, each.choices or ())).lower() or each.type.__name__.upper()
        usual = "" if each.default is None else f" ({str(each.default).lower()})"
        console.tell(f"--set {each.name}={values}{usual}: {console.say(each.help)}")
    for rule in game.house_rules if game else ():
        console.tell(f"--rule {rule.key}: {console.say(rule.help)}")


def check(console: Console, args: Namespace) -> int:
    variant = build(args)
    for players in seat_counts(args, variant) if args.players is None else [args.players]:
        try:
            dk.testing.check_variant(variant, players, matches=args.matches, seed=args.seed)
        except AssertionError as fault:
            console.write(*str(fault).split("\n"))  # It has code, which must not be wrapped.
            return 1
        passed = counted(
            "With {count} seat, every check passes.",
            "With {count} seats, every check passes.",
            count=players,
        )
        console.tell(passed)
    return 0
