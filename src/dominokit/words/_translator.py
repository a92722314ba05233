"""``Translator``, which finds the translation of a template in a list of catalogues."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from gettext import NullTranslations
from typing import Any

from .._values.messages import PLACEHOLDER, message
from ._catalogues import PoCatalogue

# Translators: This is no sentence. List the words that merge, such as "de el > del; a el > al", or
# leave it empty. See "Adding a language" in the manual.
CONTRACTIONS = str(message("X-Contractions"))


class Translator:
    """Several catalogues as one. ``add_fallback`` would change objects that others may share."""

    def __init__(self, catalogues: Sequence[NullTranslations]) -> None:
        self._catalogues = catalogues
        self.contractions = next(filter(None, map(_contractions, catalogues)), "")

    def translate(
        self, template: str, plural: str | None, context: str | None, details: Mapping[str, Any]
    ) -> str | None:
        """The first translation that ``details`` can fill, or ``None`` if there is none."""
        for catalogue in self._catalogues:
            for text in filter(None, _entries(catalogue, template, plural, context, details)):
                if _stray_braces(text, details) <= _stray_braces(plural or template, details):
                    return text
                warnings.warn(
                    f"the translation {text!r} is not used, since its placeholders are not those "
                    f"of {template!r}",
                    stacklevel=1,
                )
        return None


def _entries(
    catalogue: NullTranslations,
    template: str,
    plural: str | None,
    context: str | None,
    details: Mapping[str, Any],
) -> Iterator[str]:
    """What a catalogue has for a template, best first.

    For a missing entry gettext returns the very object that it was given. So ``is`` tells that from
    an entry which keeps the English on purpose.
    """
    if context and (text := catalogue.pgettext(context, template)) is not template:
        yield text
    if plural is not None:
        text = catalogue.ngettext(template, plural, abs(details["count"]))
        # In a compiled file, the English may only be what Babel put in place of an empty form.
        if text not in (template, plural) or (
            type(catalogue) is PoCatalogue and text is not template and text is not plural
        ):
            yield text
        if "{count}" in plural:
            return
        template = plural  # The sentence may have had just this form in an earlier release.
    if (text := catalogue.gettext(template)) is not template:
        yield text


def _stray_braces(template: str, details: Mapping[str, Any]) -> set[str]:
    """The placeholders that ``details`` do not fill, and the braces that belong to none."""
    unfilled = set(PLACEHOLDER.findall(template)) - details.keys()
    return unfilled.union(re.findall("[{}]", PLACEHOLDER.sub("", template)))


def _contractions(catalogue: NullTranslations) -> str | None:
    """A catalogue's entry for ``CONTRACTIONS``, or else its header of that name."""
    entry = catalogue.gettext(CONTRACTIONS)
    return catalogue.info().get("x-contractions") if entry == CONTRACTIONS else entry
