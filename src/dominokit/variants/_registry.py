"""Finding a game by its name, and building it from a dict of options, for ``get`` and ``info``.

A built-in game is listed in ``_index.py``. A *plugin* is a game that another package offers
through the entry point group ``dominokit.variants``. Either is imported only when it is asked for.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .._engine.internals import check_variant_members
from .._engine.public import Variant
from .._ruleset.ruleset import RuleSet
from .._values.checks import brief, nearest, signature_of
from .._values.errors import SetupError
from .._values.messages import message
from ._card import CARDS, Card
from ._index import FAMILY_OF

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


def _key(name: str) -> str:
    """The form in which names are compared: ``All Fives`` and ``all_fives`` give ``allfives``."""
    return re.sub(r"[\s_-]+", "", name).casefold()


_BUILT_IN = {_key(name): name for name in FAMILY_OF}


def card_of(name: str) -> Card | None:
    """The card of the built-in game with exactly this name, or ``None`` if there is none."""
    if name not in FAMILY_OF:
        return None
    import_module(f"{__package__}._games.{FAMILY_OF[name]}")
    return CARDS[name]


def _plugins() -> "dict[str, EntryPoint]":
    """The installed plugins by ``_key``, without any that has a built-in game's name."""
    from importlib.metadata import entry_points  # Slow to import, and seldom needed.

    found = {_key(entry.name): entry for entry in entry_points(group="dominokit.variants")}
    return {key: found[key] for key in sorted(found) if key not in _BUILT_IN}


def names() -> tuple[str, ...]:
    """The names that :func:`get` takes: the built-in games, then those of installed packages.

    >>> dk.variants.names()[:3]
    ('block', 'draw', 'all_fives')
    """
    return (*FAMILY_OF, *(entry.name for entry in _plugins().values()))


def get(name: str, /, **options: Any) -> RuleSet | Any:
    """Build a game by its name, or by its title in any built-in language.

    Case, spaces, hyphens and underscores do not matter, nor do a title's accents.
    A built-in game is a :class:`~dominokit.RuleSet`. Another package's may be any variant.

    >>> dk.variants.get("Mexican Train", highest=9) == dk.variants.mexican_train(highest=9)
    True

    :raises SetupError: for an unknown name or option; it suggests the nearest.
    """
    return build(*find(name), options)


def find(name: str) -> tuple[str, Callable[..., Variant]]:
    """A game's name as :func:`names` spells it, and its function."""
    if not isinstance(name, str) or len(name) > 100:
        raise SetupError(f"a game's name must be short text, not {brief(name)}")
    card = card_of(_BUILT_IN.get(_key(name), ""))
    if card is None and (entry := _plugins().get(_key(name))):
        return entry.name, _load(entry)
    card = card or _titled(name)
    return card.game.__name__, card.game


def _titled(text: str) -> Card:
    """The card whose title is ``text``. If there is none, the error suggests the nearest name."""
    from ..words._typed import is_title

    for card in map(card_of, FAMILY_OF):
        if card and is_title(text, card.title):
            return card
    known = {_key(each): each for each in names()}
    if close := nearest(_key(text), known, cutoff=0.55):
        hint = message("did you mean {name}?", name=known[close])
    else:
        hint = message("choose from {choices}", choices=", ".join(names()))
    raise SetupError(message("there is no game called {text}; {hint}", text=brief(text), hint=hint))


def build(name: str, game: Callable[..., Variant], options: dict[str, Any]) -> Variant:
    """Call ``game`` with ``options``, so that a mistake is a ``SetupError`` naming the option."""
    _check_keywords(name, game, options)
    try:
        variant = game(**options)
    except SetupError as error:
        refusal = error
    else:
        check_variant_members(variant)
        return variant
    # A card checks its own options, so its errors already name one.
    raise refusal if refusal.option in options else _blame_plugin_option(game, options, refusal)


def _blame_plugin_option(
    game: Callable[..., Variant], options: dict[str, Any], error: SetupError
) -> SetupError:
    """The ``error`` from ``game(**options)``, with the option at fault named if one can be.

    A plugin declares no limits, so only trial can tell. Options are left out from the end of the
    signature until the game builds, and the last one left out is at fault.
    """
    known, kept = signature_of(game).parameters, dict(options)
    for name in reversed([name for name in {**known, **options} if name in options]):
        value = kept.pop(name)
        if name in known and known[name].default is known[name].empty:
            if len(options) > 1:  # It cannot be left out, so nothing more can be learnt.
                return error
        else:
            try:
                game(**kept)
            except SetupError as earlier:
                error = earlier
                continue
        error.option = name
        if not str(error).startswith(f"{name} "):
            error.args = (f"{name}={brief(value)} cannot be used: {error}",)
        break
    return error


def _check_keywords(name: str, game: Callable[..., Variant], options: dict[str, Any]) -> None:
    """Refuse a keyword that ``game`` does not take, or the lack of one that it needs."""
    signature = signature_of(game)
    try:
        signature.bind(**options)
    except TypeError as error:
        known = signature.parameters
        needed = [p.name for p in known.values() if p.default is p.empty and p.name not in options]
        unknown = [option for option in options if option not in known]
        close = next(filter(None, (nearest(option, known) for option in unknown)), None)
        hint = f"did you mean {close}? Its" if close else "its"
        listing = ", ".join(known) or "none"
        raise SetupError(
            f"{name}: {error}; {hint} options are {listing}",
            option=next(iter(unknown + needed), None),
        ) from None


def _load(entry: "EntryPoint") -> Callable[..., Variant]:
    """Import a plugin, and return its function."""
    try:
        game: Callable[..., Variant] = entry.load()
    except Exception as error:
        raise SetupError(f"{entry.name} could not be loaded from {entry.value}: {error}") from error
    if not callable(game):
        raise SetupError(f"{entry.value} must be a function that returns a variant")
    return game
