"""What the stock rules share in order to describe themselves."""

from collections.abc import Sequence
from typing import ClassVar

from .._engine.internals import setup_of
from .._ruleset.rule import Rule
from .._ruleset.ruleset import RuleSet
from .._values.checks import MAX_SEATS
from .._values.errors import SetupError
from .._values.messages import message
from .._values.setup import Setup


class Worded(Rule):
    """A rule whose sentence is ``_line``, since ``python -OO`` drops docstrings."""

    __slots__ = ()

    _line: ClassVar[str]

    def describe(self) -> str:
        return self._line


def setups(rules: Sequence[Rule]) -> list[Setup]:
    """The set-up for each number of seats that these rules can really be played with."""
    game, found = RuleSet("trial", rules), []
    for players in range(1, MAX_SEATS + 1):
        try:
            found.append(setup_of(game, players))
        except SetupError:
            continue
    return found


def also(first: str, second: str | None) -> str:
    """Two whole sentences on one line, or the first alone."""
    return message("{first} {second}", first=first, second=second) if second else first
