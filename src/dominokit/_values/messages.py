"""Sentences for players, kept in parts so that they can be said with names and in any language.

Babel extracts the templates of :func:`message`, :func:`counted` and :func:`in_context`, so write
each as one literal. A detail's key says how it is worded:

- ``seat``, or a key that ends in ``_seat``, is a seat, and ``seats`` is several;
- ``arm`` is an arm, which has a name if :func:`about_arm` gave the details;
- any other is shown as it is. A tuple becomes a list with "and", a :class:`OneOf` a list with
  "or", and a message is translated too.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NoReturn, cast, final

from attrs.exceptions import FrozenInstanceError

from .errors import DominoError

if TYPE_CHECKING:
    from ..words._translator import Translator
    from .layout import Layout

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@final
class Message(str):
    """A sentence in English that remembers its template and details."""

    __slots__ = ("context", "details", "plural", "template")
    template: str
    plural: str | None  # The template for a `count` other than 1.
    details: Mapping[str, Any]
    context: str | None  # Tells apart two templates that are the same in English.

    def __reduce__(self) -> tuple[object, ...]:
        return _assembled, (str(self), self.template, self.plural, dict(self.details), self.context)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError


class OneOf(tuple[object, ...]):
    """A detail that lists alternatives: "a, b or c"."""

    __slots__ = ()


class Voice:
    """Words messages in one language, and with the players' names if there are any.

    With a layout, it also names the arms of messages that do not say whose they are.
    """

    def __init__(
        self,
        translator: Translator | None,
        names: Sequence[str] | None = None,
        layout: Layout | None = None,
    ) -> None:
        self._translator, self._layout = translator, layout
        self._names = {seat: name for seat, name in enumerate(names or ()) if name}
        self.has_names = names is not None
        self._contractions = _contractions(translator.contractions) if translator else ()

    def at(self, layout: Layout) -> Voice:
        """The same voice at another table."""
        voice = copy(self)
        voice._layout = layout
        return voice

    def say(self, thing: object) -> str:
        """A message in this voice, or a value whose text is one. Other text is left as it is."""
        text = thing if type(thing) is Message else str(thing)
        if type(text) is not Message:
            return text
        return self.fill(text.template, text.plural, text.details, text.context)

    def fill(
        self,
        template: str,
        plural: str | None,
        details: Mapping[str, Any],
        context: str | None = None,
    ) -> str:
        english = template if plural is None or abs(details["count"]) == 1 else plural
        if self._translator and template:  # A catalogue's entry for "" is its header.
            template = self._translator.translate(template, plural, context, details) or english
        else:
            template = english
        text, rest = _pieces(template)
        for key, after in rest:
            words = self._detail(key, details) if key in details else f"{{{key}}}"
            text = self._joined(text, words, details.get(key)) + after
        return text

    def _joined(self, text: str, words: str, value: object) -> str:
        """Text and then a detail's words, contracted as Spanish does ``de`` and ``el``."""
        for last, first, both in self._contractions:
            if words.startswith(first) and f" {text}".endswith(f" {last}"):
                is_given = type(value) is str or words.startswith(tuple(self._names.values()))
                if both.endswith(f" {first}") or not is_given:  # People's own text never changes.
                    return text.removesuffix(last) + both + words.removeprefix(first)
        return text + words

    def _detail(self, key: str, details: Mapping[str, Any]) -> str:
        value = details[key]
        if type(value) is int and (key == "seat" or key.endswith("_seat")):
            return self._seat(value)
        if type(value) is int and key == "arm":
            return self._arm(value, details)
        if type(value) is OneOf:
            return self._listed(map(self.say, value), _OR)
        if type(value) is not tuple:
            return self.say(value)
        if key != "seats":
            return self._listed(map(self.say, value), _AND)
        if not self._names and len(value) > 1:
            return self.say(message("seats {numbers}", numbers=value))
        return self._listed(map(self._seat, value), _AND)

    def _seat(self, seat: int) -> str:
        return self._names.get(seat) or self.say(message("seat {number}", number=seat))

    def _arm(self, arm: int, details: Mapping[str, Any]) -> str:
        if self._layout is not None and arm in range(len(self._layout.arms)):
            details = {**details, **about_arm(self._layout, arm)}
        if self.has_names and type(owner := details.get("owner")) is int:
            return self.say(message("{seat}'s train", seat=owner))
        if self.has_names and details.get("shared"):
            return self.say(message("the Mexican train"))
        return self.say(message("arm {number}", number=arm))

    def _listed(self, words: Iterable[str], joiner: Message) -> str:
        *first, last = list(words) or [""]
        if not first:
            return last
        return self.fill(joiner.template, None, {"first": ", ".join(first), "last": last})


@lru_cache(maxsize=1024)
def _pieces(template: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """A template's first text, and then each key with the text after it."""
    text, *rest = PLACEHOLDER.split(template)
    return text, tuple(zip(rest[::2], rest[1::2], strict=True))


@lru_cache(maxsize=16)
def _contractions(listing: str) -> tuple[tuple[str, str, str], ...]:
    """``de el > del; y I* > e I*`` as the ends that meet, and what takes their place."""

    def start(words: str) -> str:
        return words[:-1] if words.endswith("*") else f"{words} "

    found = re.findall(r"([^\s;>]+) ([^\s;>]+) > ([^;]*[^\s;])", listing)
    return tuple((f"{last} ", start(first), start(both)) for last, first, both in found)


_ENGLISH = Voice(None)


def composed(template: str, plural: str | None, details: Mapping[str, Any]) -> Message:
    """A message from its parts, as they were saved or pickled."""
    if not (isinstance(template, str) and isinstance(plural, str | None)):
        raise DominoError("a sentence's template must be text")
    if plural is not None and not hasattr(details["count"], "__abs__"):
        raise DominoError("a sentence's count must be a number")
    return _assembled(_ENGLISH.fill(template, plural, details), template, plural, details, None)


def _assembled(
    text: str, template: str, plural: str | None, details: Mapping[str, Any], context: str | None
) -> Message:
    made = Message(text)
    object.__setattr__(made, "context", context)
    object.__setattr__(made, "template", template)
    object.__setattr__(made, "plural", plural)
    object.__setattr__(made, "details", MappingProxyType(dict(details)))
    return made


def message(template: str, /, **details: Any) -> str:
    """A sentence in English that :func:`say` can also give with names and in other languages.

    It is a :class:`str`, so a rule can return it wherever it would return plain text.

    >>> knock = dk.words.message("{seat} knocks on the {tile}", seat=1, tile=dk.Tile(5, 5))
    >>> knock, dk.words.say(knock, names=["Ana", "Bo"])
    ('seat 1 knocks on the 5-5', 'Bo knocks on the 5-5')

    :param template: The sentence, with a ``{key}`` for each detail. Write it as one literal.
    :param details: Numbers, text, tiles, messages, or tuples of those. Some keys say how a
        number is worded; see :ref:`own-sentences`.
    """
    return _made(template, None, details)


def counted(one: str, many: str, /, *, count: int, **details: Any) -> str:
    """As :func:`message`, for a sentence whose form depends on ``count``.

    >>> dk.words.counted("{count} tile is left", "{count} tiles are left", count=3)
    '3 tiles are left'
    """
    return _made(one, many, {"count": count, **details})


def in_context(context: str, text: str, /) -> str:
    """A message whose English has other meanings too, as the game "Draw" is also a button.

    A catalogue tells it apart by ``msgctxt``. If it does not, its entry with no context is used.
    """
    return _assembled(text, text, None, {}, context)


def for_players(text: str, sentence: str) -> str:
    """An error's ``text``, which names keywords for a programmer, but is said as ``sentence``."""
    said = cast(Message, sentence)
    return _assembled(text, said.template, said.plural, said.details, said.context)


def _made(template: str, plural: str | None, details: dict[str, Any]) -> Message:
    """The message, reused if it can be, since rules make the same few on every move.

    Only simple details will do for the key of a cache. Others can be equal and yet be worded
    differently, as two messages are that read the same in English.
    """
    if type(template) is str and _SIMPLE.issuperset(map(type, (plural, *details.values()))):
        return _reused(template, plural, **details)
    fixed = {k: tuple(v) if isinstance(v, list | set) else v for k, v in details.items()}
    return composed(template, plural, fixed)


_SIMPLE = frozenset({int, bool, str, type(None)})


@lru_cache(maxsize=4096, typed=True)
def _reused(template: str, plural: str | None, /, **details: Any) -> Message:
    return composed(template, plural, details)


_AND = cast(Message, message("{first} and {last}", first="", last=""))
_OR = cast(Message, message("{first} or {last}", first="", last=""))


def about_arm(layout: Layout, number: int) -> dict[str, Any]:
    """The details for ``{arm}``: its number, and whose train it is."""
    arms = layout.arms
    if arms[number].owner is not None:
        return {"arm": number, "owner": arms[number].owner}
    shared = arms[0].owner is not None and arms[number].origin is None
    return {"arm": number, "shared": True} if shared else {"arm": number}
