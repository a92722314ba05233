"""What players call the options and their choices, which are spelt as keywords in a program."""

import enum

from .._values.messages import composed, in_context

# Each is its keyword or value with spaces for underscores, and is written here to be translated.
_OPTIONS = (
    in_context("option", "all pass"),
    in_context("option", "blank skips"),
    in_context("option", "bonus"),
    in_context("option", "discard"),
    in_context("option", "floor"),
    in_context("option", "hand size"),
    in_context("option", "highest"),
    in_context("option", "nello"),
    in_context("option", "partners"),
    in_context("option", "plunge"),
    in_context("option", "rounds"),
    in_context("option", "scoring"),
    in_context("option", "sevens"),
    in_context("option", "target"),
    in_context("option", "wild blanks"),
)
_CHOICES = (
    in_context("choice", "forced"),
    in_context("choice", "marks"),
    in_context("choice", "points"),
    in_context("choice", "throw in"),
)


def option_word(name: str) -> str:
    """An option's name for players, in lower case: ``hand_size`` gives "hand size"."""
    return _word(name, _OPTIONS)


def choice_word(value: object) -> str:
    """One of an option's choices for players. ``None`` leaves the choice to the game."""
    if value is None:
        return in_context("choice", "as usual")
    if isinstance(value, bool):
        return in_context("choice", "yes") if value else in_context("choice", "no")
    return _word(value.name.lower() if isinstance(value, enum.Enum) else str(value), _CHOICES)


def _word(spelling: str, known: tuple[str, ...]) -> str:
    """The message in ``known``, or else one that another package's catalogue may translate."""
    text = spelling.replace("_", " ")
    return known[known.index(text)] if text in known else composed(text, None, {})
