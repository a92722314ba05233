"""The options that many games share, and errors that name the option at fault."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Mapping
from typing import Any, ParamSpec, TypeVar

from .. import rules as r
from .._ruleset.rule import Rule
from .._values.checks import brief, flag, signature_of
from .._values.errors import SetupError

P = ParamSpec("P")
T = TypeVar("T")


def card(game: Callable[P, T]) -> Callable[P, T]:
    """Make a game's errors speak of the caller's option, not of the rule that refused it."""

    @functools.wraps(game)
    def checked(*args: P.args, **options: P.kwargs) -> T:
        return with_options(functools.partial(game, *args), options)

    return checked


def with_options(game: Callable[..., T], options: Mapping[str, Any]) -> T:
    """Call a game's function. If it refuses, find out which option it minds."""
    try:
        return game(**options)
    except SetupError as error:
        refusal = error
    if refusal.option in options:
        raise refusal
    # Drop options from the signature's end until the game builds. The last one dropped is at fault.
    parameters = signature_of(game).parameters
    order = [name for name in parameters if name in options]
    order += [name for name in options if name not in parameters]
    kept = dict(options)
    for name in reversed(order):
        value = kept.pop(name)
        if name in parameters and parameters[name].default is parameters[name].empty:
            raise _reworded(refusal, name, value) if len(options) == 1 else refusal
        try:
            game(**kept)
        except SetupError as error:
            refusal = error
        else:
            raise _reworded(refusal, name, value)
    raise refusal


def reason_of(error: SetupError) -> str:
    """An error's text, without the name of the rule that raised it."""
    return re.sub(r"^[A-Z]\w+(?: cannot be used here)?: ", "", str(error))


def _reworded(error: SetupError, option: str, value: object) -> SetupError:
    reason = reason_of(error)
    if demand := re.fullmatch(rf"\w+ (must be .*, not {re.escape(brief(value))})", reason):
        reason = f"{option} {demand[1]}"
    elif not reason.startswith(f"{option} "):
        reason = f"{option}={brief(value)} cannot be used: {reason}"
    error.args, error.option = (reason,), option
    return error


def when(option: bool, name: str, rule: Rule) -> list[Rule]:
    """The rule, if the option of that name is on."""
    return [rule] if flag(option, name) else []


def sides(partners: bool) -> list[Rule]:
    return when(partners, "partners", r.Partners())


def usual_sides(partners: bool | None) -> list[Rule]:
    """``None`` means partners with four seats, and lone seats otherwise."""
    return [r.Partners(if_four=True)] if partners is None else sides(partners)


def deal(hand_size: int | None, usual: r.Deal) -> r.Deal:
    return usual if hand_size is None else r.Deal(hand_size)


def goal(target: int | None, usual: r.Target) -> r.Target:
    return usual if target is None else r.Target(target)
