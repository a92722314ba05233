"""``Option``, a field of a menu, and reading a game's options and texts from its function.

It also has to cope with other packages' functions, which may lack annotations or a docstring, or
be a ``functools.partial``.
"""

from __future__ import annotations

import builtins
import enum
import functools
import inspect
import math
import re
import sys
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, final

import attrs

from .._values.checks import signature_of
from .._values.messages import message
from ._option_words import choice_word, option_word
from ._options import SHARED, OptionSpec


@final
@attrs.frozen
class Option:
    """A keyword of a game's function, which a menu can offer as a field.

    >>> option = dk.variants.info("block").options[0]
    >>> option.name, option.type, option.default, option.range
    ('highest', <class 'int'>, 6, range(1, 31))
    """

    name: str
    """The keyword."""
    type: builtins.type
    """The class of its values: ``int``, ``bool`` or ``str`` in the built-in games."""
    default: Any
    """Its value if it is left out. ``None`` leaves the choice to the game."""
    range: builtins.range | None
    """The limits of a whole number, or ``None``. Other options may narrow them."""
    choices: tuple[Any, ...] | None
    """All its values, if they are few: words, or ``False`` and ``True``. Otherwise ``None``."""
    help: str
    """What it means, as a sentence for players."""


def option_to_dict(option: Option, say: Callable[[str], str]) -> dict[str, Any]:
    """An option for ``GameInfo.to_dict``. ``say`` translates a message."""

    def label(word: str) -> str:
        text = say(word)
        return text[:1].upper() + text[1:]

    values = option.choices or ()
    if values and option.default is None:
        values = (None, *values)
    choices = [{"value": _to_json(each), "label": label(choice_word(each))} for each in values]
    return {
        "name": option.name,
        "label": label(option_word(option.name)),
        "help": say(option.help),
        "type": option.type.__name__,
        "default": _to_json(option.default),
        "minimum": option.range[0] if option.range else None,
        "maximum": option.range[-1] if option.range else None,
        "choices": choices or None,
    }


def _to_json(value: object) -> object:
    """A default or a choice as JSON holds it. What JSON cannot hold becomes its text."""
    if isinstance(value, enum.Enum):
        return _to_json(value.value)
    if isinstance(value, list | tuple):
        return list(map(_to_json, value))
    is_number = isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
    return value if value is None or is_number else str(value)


def from_json(options: tuple[Option, ...], given: dict[str, Any]) -> dict[str, Any]:
    """``given``, with the members of enums in place of the values that ``_to_json`` gave them."""
    members = {
        option.name: choice
        for option in options
        for choice in option.choices or ()
        if isinstance(choice, enum.Enum) and (option.name, _to_json(choice)) in given.items()
    }
    return given | members


def title_of(name: str) -> str:
    """``speed_fives`` as ``Speed Fives``."""
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[\s_-]+", name))


def summary_of(game: Callable[..., object]) -> str:
    """The docstring's first paragraph. Under ``python -OO`` there is none."""
    first = re.split(r"\n\s*\n|^\s*(?::\w|>>>)", _docstring(game), flags=re.MULTILINE)[0]
    return " ".join(first.split()) or message("A game from another package.")


def options_of(game: Callable[..., object], specs: Mapping[str, OptionSpec]) -> tuple[Option, ...]:
    """An ``Option`` for each keyword of ``game``. ``specs`` are its card's, if it has one."""
    options = []
    for name, parameter in signature_of(game).parameters.items():
        if parameter.kind not in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            continue
        default = None if parameter.default is parameter.empty else parameter.default
        spec = (
            specs.get(name)
            or SHARED.get(name)
            or OptionSpec(f"{name.replace('_', ' ').capitalize()}.")
        )
        kind, choices = _values(_annotation(game, parameter), default, name)
        limits = spec.range if kind is int and choices is None else None
        if limits is not None and type(default) is int and default not in limits:
            limits = None  # Another package gives a shared name a meaning of its own.
        text = _documented(game, name) or spec.help
        options.append(Option(name, kind, default, limits, choices, text))
    return tuple(options)


def _source(game: Any) -> Any:
    """The function or class that was written, under any partial calls and decorators."""
    game = inspect.unwrap(game)
    return _source(game.func) if isinstance(game, functools.partial) else game


def _docstring(game: Callable[..., object]) -> str:
    return inspect.cleandoc(_source(game).__doc__ or "")


def _documented(game: Callable[..., object], name: str) -> str:
    """The text of ``:param name:``, or of ``name:`` in an indented list of arguments."""
    start = rf"^( *)(?::param (?:[^:\n]+ )?{name}|(?<= ){name}(?: \([^\n]*?\))?):"
    found = re.search(rf"{start}(.*(?:\n\1 +\S.*)*)", _docstring(game), flags=re.MULTILINE)
    return " ".join(found[2].split()) if found else ""


def _annotation(game: Callable[..., object], parameter: inspect.Parameter) -> object:
    """The annotation's value, or ``None`` if it is missing or only a type checker can read it."""
    if parameter.annotation is parameter.empty:
        return None
    module = sys.modules.get(getattr(_source(game), "__module__", ""))
    holder = types.SimpleNamespace(__annotations__={"value": parameter.annotation})
    names = vars(typing) | getattr(module, "__dict__", {})
    try:
        return typing.get_type_hints(holder, names)["value"]
    except Exception:  # An annotation is any expression, and so can fail in any way.
        return None


def _values(hint: Any, default: object, name: str) -> tuple[type, tuple[Any, ...] | None]:
    """``Option.type`` and ``Option.choices`` for the annotation ``hint``.

    ``Literal["a", "b"] | None`` gives ``(str, ("a", "b"))``, and ``int`` gives ``(int, None)``.
    Without a usable hint, the class is guessed from ``default``, or else from ``name``.
    """
    hint = getattr(hint, "__value__", hint)  # An alias made by the `type` statement.
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return _values(next(part for part in parts if part is not type(None)), default, name)
    if origin is typing.Literal and (words := tuple(part for part in parts if part is not None)):
        return type(words[0]), words
    kind = origin or hint
    if not isinstance(kind, type) or kind is Any:
        usual = str if name not in SHARED else int if SHARED[name].range else bool
        kind = usual if default is None else type(default)
    if issubclass(kind, enum.Enum):
        return kind, tuple(kind)
    return kind, (False, True) if kind is bool else None
