"""One thing, as a sentence."""

from collections.abc import Sequence

from .._composing.rule import Rule
from .._composing.ruleset import RuleSet, description
from .._engine.state import State
from .._engine.variant import Variant
from .._values.messages import message
from .._values.moves import Draw, NextRound, Pass
from .._views.view import View
from ._languages import Language, voice_of


def say(
    thing: object,
    *,
    names: Sequence[str] | None = None,
    language: str | Language = "en",
    view: View | State | None = None,
) -> str:
    """A sentence for a player."""
    return "\n".join(map(voice_of(names, language).say, _lines(thing)))


def _lines(thing: object) -> Sequence[object]:
    match thing:
        case str():
            return [thing]
        case Exception(args=(reason,)):
            return [reason]
        case RuleSet():
            return description(thing)
        case Rule() | Variant():
            return [thing.describe()]
        case Draw():
            return [message("Draw")]
        case Pass():
            return [message("Pass")]
        case NextRound():
            return [message("Next round")]
    return [str(thing)]
