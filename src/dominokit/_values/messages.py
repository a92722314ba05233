"""Sentences for players, kept in parts so that they can be said with names and in any language.

Babel extracts the templates of :func:`message` and :func:`counted`, so write each as one literal.
A detail's key says how it is worded:

- ``seat``, or a key that ends in ``_seat``, is a seat, and ``seats`` is several;
- ``arm`` is an arm, which has a name if :func:`about_arm` gave the details;
- any other is shown as it is. A tuple becomes a list, and a message is translated too.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from gettext import NullTranslations
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, final

if TYPE_CHECKING:
    from .layout import Layout

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@final
class Message(str):
    """A sentence in English that remembers its template and details."""

    __slots__ = ("details", "plural", "template")
    template: str
    plural: str | None  # The template for a `count` other than 1.
    details: Mapping[str, Any]

    def __reduce__(self) -> tuple[object, ...]:
        return composed, (self.template, self.plural, dict(self.details))


class Voice:
    """Words messages in one language, and with the players' names if there are any."""

    def __init__(self, catalogue: NullTranslations, names: Sequence[str] | None = None) -> None:
        self._catalogue, self._names = catalogue, names

    def say(self, text: object) -> str:
        """A message in this voice. Any other text is left as it is."""
        if type(text) is not Message:
            return str(text)
        return self.fill(text.template, text.plural, text.details)

    def fill(self, template: str, plural: str | None, details: Mapping[str, Any]) -> str:
        if plural is not None:
            template = self._catalogue.ngettext(template, plural, details["count"])
        elif template:
            template = self._catalogue.gettext(template)
        return PLACEHOLDER.sub(
            lambda found: self._detail(found[1], details) if found[1] in details else found[0],
            template,
        )

    def _detail(self, key: str, details: Mapping[str, Any]) -> str:
        value = details[key]
        if type(value) is int and (key == "seat" or key.endswith("_seat")):
            return self._seat(value)
        if type(value) is int and key == "arm":
            return self._arm(value, details)
        if type(value) is not tuple:
            return self.say(value)
        if key != "seats":
            return self._listed(map(self.say, value))
        if self._names is None and len(value) > 1:
            return self.say(message("seats {numbers}", numbers=value))
        return self._listed(map(self._seat, value))

    def _seat(self, seat: int) -> str:
        if self._names is not None and seat in range(len(self._names)):
            return self._names[seat]
        return self.say(message("seat {number}", number=seat))

    def _arm(self, arm: int, details: Mapping[str, Any]) -> str:
        if self._names is not None and type(owner := details.get("owner")) is int:
            return self.say(message("{seat}'s train", seat=owner))
        if self._names is not None and details.get("shared"):
            return self.say(message("the Mexican train"))
        return self.say(message("arm {number}", number=arm))

    def _listed(self, words: Iterable[str]) -> str:
        *first, last = list(words) or [""]
        if not first:
            return last
        return self.say(message("{first} and {last}", first=", ".join(first), last=last))


_ENGLISH = Voice(NullTranslations())


def composed(template: str, plural: str | None, details: Mapping[str, Any]) -> Message:
    made = Message(_ENGLISH.fill(template, plural, details))
    made.template, made.plural, made.details = template, plural, MappingProxyType(dict(details))
    return made


@lru_cache(maxsize=4096, typed=True)
def message(template: str, /, **details: Any) -> Message:
    """A sentence. Its details are numbers, text, tiles, messages, or tuples of those."""
    return composed(template, None, details)


@lru_cache(maxsize=1024, typed=True)
def counted(one: str, many: str, /, *, count: int, **details: Any) -> Message:
    """A sentence whose form depends on ``count``."""
    return composed(one, many, {"count": count, **details})


def about_arm(layout: Layout, number: int) -> dict[str, Any]:
    """The details for ``{arm}``: its number, and whose train it is."""
    arms = layout.arms
    if arms[number].owner is not None:
        return {"arm": number, "owner": arms[number].owner}
    shared = arms[0].owner is not None and arms[number].origin is None
    return {"arm": number, "shared": True} if shared else {"arm": number}
