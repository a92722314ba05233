"""The options of the built-in games: what values they take, and the rules that they turn into.

``OptionSpec`` and the keyword's annotation declare an option. ``check_option`` and the menus both
read that declaration, so a menu offers exactly what a card accepts.
"""

import builtins
from collections.abc import Callable
from functools import reduce
from typing import Any, Literal, NamedTuple, get_args, get_origin

from .. import rules as r
from .._ruleset.rule import Rule
from .._values.checks import MAX_HIGHEST, MAX_TILES, brief, flag, whole
from .._values.errors import SetupError
from .._values.messages import OneOf, for_players, message
from ._option_words import choice_word, option_word


class OptionSpec(NamedTuple):
    """What a keyword's annotation does not say. Only a whole number has a ``range``."""

    help: str
    range: builtins.range | None = None
    check: Callable[[Any], None] | None = None  # Replaces the usual check. It raises SetupError.


def _check_hand_size(value: Any) -> None:
    """Allow whatever ``Deal`` does, which includes a size for each number of seats: ``(7, 5)``."""
    try:
        r.Deal(value)
    except SetupError as error:
        raise SetupError(str(error).removeprefix("Deal: ")) from None


POINTS = range(1, 10**9 + 1)
# The keywords that mean the same in every game, unless its card says otherwise.
SHARED = {
    "highest": OptionSpec(message("The largest number in the set."), range(1, MAX_HIGHEST + 1)),
    "hand_size": OptionSpec(
        message("How many tiles each player is dealt."), range(1, MAX_TILES + 1), _check_hand_size
    ),
    "partners": OptionSpec(message("Four players form two pairs, with partners opposite.")),
    "target": OptionSpec(message("The total that ends the match."), POINTS),
    "rounds": OptionSpec(message("How many rounds the match lasts."), POINTS),
}
# The spec of `partners` in a card that uses `usual_sides`.
USUAL_PARTNERS = OptionSpec(
    message("Whether four play as two pairs. The usual way is pairs with four seats only.")
)


def check_option(name: str, value: object, annotation: object, spec: OptionSpec) -> None:
    """Raise a ``SetupError`` whose ``option`` is ``name``, unless the option allows ``value``.

    An option is a number in ``spec.range``, a word of its ``Literal`` annotation, or else a bool.
    It may be ``None`` if its annotation ends in ``| None``.
    """
    parts = get_args(annotation)
    if type(None) in parts:
        if value is None:
            return
        annotation = parts[0]
    try:
        if spec.check:
            spec.check(value)
        elif spec.range:
            whole(value, name, spec.range[0], spec.range[-1])
        elif get_origin(annotation) is not Literal:
            flag(value, name)
        elif not isinstance(value, str) or value not in get_args(annotation):
            words = " or ".join(map(repr, get_args(annotation)))
            raise SetupError(f"{name} must be {words}, not {brief(value)}")
    except SetupError as error:
        text = str(error)
        if not isinstance(value, list | tuple):  # No menu gives a list, as `hand_size` may be.
            text = for_players(text, _refusal(name, value, annotation, spec))
        raise SetupError(text, option=name) from None


def _refusal(name: str, value: object, annotation: object, spec: OptionSpec) -> str:
    """What ``check_option`` tells a player who chose ``value``."""
    allowed: object
    if spec.range:
        low, high = _grouped(spec.range[0]), _grouped(spec.range[-1])
        allowed = message("a whole number from {low} to {high}", low=low, high=high)
    else:
        allowed = OneOf(map(choice_word, get_args(annotation) or (True, False)))
    return message(
        "{option} must be {allowed}, not {value}",
        option=option_word(name),
        allowed=allowed,
        value=brief(value),
    )


def _grouped(number: int) -> str:
    """A number such as 1,000,000, whose commas a catalogue can replace."""
    groups = f"{number:,}".split(",")
    # Translators: This joins the groups of digits in a large number, as in 1,000.
    return reduce(lambda a, b: message("{thousands},{units}", thousands=a, units=b), groups)


def when(is_on: bool, rule: Rule) -> list[Rule]:
    """``[rule]`` or ``[]``, to unpack in a card's list: ``*when(nello, r.Nello())``."""
    return [rule] if is_on else []


def sides(partners: bool) -> list[Rule]:
    """The rules for the option ``partners``."""
    return when(partners, r.Partners())


def usual_sides(partners: bool | None) -> list[Rule]:
    """As ``sides``, where ``None`` means partners with four seats, and lone seats otherwise."""
    return [r.Partners(if_four=True)] if partners is None else sides(partners)


def deal(hand_size: int | None, usual: r.Deal) -> r.Deal:
    """The rule for the option ``hand_size``, which is ``usual`` if the caller gave none."""
    return usual if hand_size is None else r.Deal(hand_size)


def goal(target: int | None, usual: r.Target) -> r.Target:
    """The rule for the option ``target``, which is ``usual`` if the caller gave none."""
    return usual if target is None else r.Target(target)
