"""``Language``, which chains a user's catalogues in front of the built-in one, and ``voice_of``."""

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from gettext import NullTranslations
from importlib.resources import files
from types import MappingProxyType
from typing import final

from .._engine.public import State
from .._values.checks import brief
from .._values.errors import DominoError
from .._values.messages import Voice
from .._values.safe_text import checked_names
from .._views.view import View
from ._catalogues import PoCatalogue, read_catalogue
from ._translator import Translator

# Each but English has a catalogue in `locale/`, which serves every region: `es` is `es-MX` too.
LANGUAGES: Mapping[str, str] = MappingProxyType(
    {"en": "English", "es": "Español", "pt": "Português", "ru": "Русский"}
)

# As in HTTP (es-MX, es-419) and in POSIX (es_ES.UTF-8, es_ES@euro).
_CODE = re.compile(r"([A-Za-z]{2,3})(?:[-_][A-Za-z0-9]{1,8}){0,8}(?:[.@][\w@.-]{1,30})?")


@final
class Language:
    """A language with catalogues of your own, for any function that takes ``language=``.

    A sentence is looked up in your catalogues in order, and then in the built-in one for ``code``
    if there is one. What none of them translates stays in English. A translation with a wrong
    placeholder is passed over, with a warning. Making a language changes nothing for other callers.

    >>> spanish = dk.words.Language("es-MX")
    >>> dk.words.say(dk.Pass(), language=spanish)
    'Pasar'

    :param code: Such as ``"fr"``, ``"es-MX"`` or ``"pt_BR"``.
    :param catalogues: Paths of ``.po`` files in UTF-8 or of ``.mo`` files, which are read at once,
        or objects from :func:`gettext.translation`.
    :raises DominoError: if a file cannot be read, or if the language has no catalogue at all.
    """

    __slots__ = ("_code", "_translator")

    def __init__(self, code: str, *catalogues: str | os.PathLike[str] | NullTranslations) -> None:
        found = _CODE.fullmatch(code) if isinstance(code, str) else None
        if found is None:
            raise DominoError(f"a language is a code such as 'es' or 'es-MX', not {brief(code)}")
        chain = list(map(read_catalogue, catalogues))
        if (family := found[1].lower()) in LANGUAGES:
            chain.append(_built_in(family))
        if not chain:
            raise DominoError(
                f"there is no catalogue for the language {brief(code)}; "
                f"use {' or '.join(map(repr, LANGUAGES))}, or make a words.Language with your own"
            )
        self._code = code
        self._translator = Translator(chain)

    @property
    def code(self) -> str:
        """The code, as it was given."""
        return self._code

    def __repr__(self) -> str:
        return f"<Language: {self._code}>"


def voice_of(
    names: Sequence[str] | None, language: str | Language, view: View | State | None = None
) -> Voice:
    """Check a caller's ``names`` and ``language``, and make the ``Voice`` that translates for them.

    ``view`` gives the number of seats to check the names against, and the owners of the arms.
    """
    known = language if isinstance(language, Language) else Language(language)
    players, layout = (None, None) if view is None else (view.players, view.layout)
    return Voice(known._translator, checked_names(names, players), layout)  # noqa: SLF001


@cache
def _built_in(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    return PoCatalogue((files(__package__) / "locale" / f"{code}.po").read_text(encoding="utf-8"))
