"""``@card``, which declares a built-in game and checks the options that it is called with.

A *card* is a function in ``_games/`` that takes keyword-only options and returns a ``RuleSet``.
Its decorator holds all that a menu shows. After adding one, run ``python -m tests.regenerate``,
which lists it in ``_index.py``.
"""

import functools
from collections.abc import Callable
from typing import NamedTuple, ParamSpec

from .._ruleset.ruleset import RuleSet
from .._values.checks import signature_of
from ._options import SHARED, OptionSpec, check_option

P = ParamSpec("P")


class Card(NamedTuple):
    """A game's function, with what ``@card`` was told about it."""

    game: Callable[..., RuleSet]
    title: str
    summary: str
    house_rules: tuple[str, ...]
    options: dict[str, OptionSpec]


# The cards of the files in `_games/` that have been imported so far, by the function's name.
CARDS: dict[str, Card] = {}


def card(
    title: str, summary: str, /, *, house_rules: str = "", **options: OptionSpec
) -> Callable[[Callable[P, RuleSet]], Callable[P, RuleSet]]:
    """Declare a game. Its function then runs only with values that its options allow.

    :param title: The name for players. Make it and ``summary`` with ``message``.
    :param house_rules: Keys from ``_named_house_rules.py``, with spaces between. The chosen ones
        are applied in this order.
    :param options: A spec for each keyword that is not in ``SHARED``, or means something else here.
    """
    specs = SHARED | options

    def declare(game: Callable[P, RuleSet]) -> Callable[P, RuleSet]:
        keywords = signature_of(game).parameters
        if unexplained := [name for name in keywords if name not in specs]:
            raise TypeError(f"the card of {game.__name__} needs {unexplained[0]}=OptionSpec(...)")

        @functools.wraps(game)
        def checked(*args: P.args, **given: P.kwargs) -> RuleSet:
            if not args and given.keys() <= keywords.keys():  # Otherwise Python raises TypeError.
                for name, keyword in keywords.items():
                    if name in given:
                        check_option(name, given[name], keyword.annotation, specs[name])
            return game(*args, **given)

        CARDS[game.__name__] = Card(checked, title, summary, tuple(house_rules.split()), specs)
        return checked

    return declare
