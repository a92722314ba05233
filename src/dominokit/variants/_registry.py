"""Games by name: the built-in ones, and those that other packages add."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .._engine.internals import check_variant_members
from .._engine.public import Variant
from .._ruleset.ruleset import RuleSet
from .._values.checks import brief, nearest, signature_of
from .._values.errors import SetupError
from ._americas import brazilian, dominican, french, jamaican, quinientos
from ._block import block, cuban, latin_partnership, puerto_rican, sebastopol, tiddly_wink
from ._draw import bergen, cross, draw, maltese_cross, matador
from ._eurasia import gaple, kozel, telephone
from ._fives import (
    all_fives,
    all_threes,
    five_up,
    fives_and_threes,
    muggins,
    seven_toed_pete,
    sniff,
)
from ._hubs import chicken_foot, double_fifteen, mexican_train
from ._options import with_options
from ._tricks import moon, texas_42

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_GAMES: tuple[Callable[..., Variant], ...] = (
    block, draw, all_fives, mexican_train, double_fifteen, muggins, five_up, all_threes,
    fives_and_threes, bergen, matador, chicken_foot, sebastopol, latin_partnership, puerto_rican,
    cuban, dominican, quinientos, brazilian, jamaican, french, kozel, telephone, gaple, sniff,
    seven_toed_pete, cross, maltese_cross, tiddly_wink, texas_42, moon,
)  # fmt: skip


def _key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).casefold()


_BUILT_IN = {_key(game.__name__): game for game in _GAMES}


def _plugins() -> "dict[str, EntryPoint]":
    from importlib.metadata import entry_points  # Slow to import, and seldom needed.

    found = {_key(entry.name): entry for entry in entry_points(group="dominokit.variants")}
    return {key: found[key] for key in sorted(found) if key not in _BUILT_IN}


def names() -> tuple[str, ...]:
    """The names that :func:`get` takes: the built-in games, then those of installed packages.

    >>> dk.variants.names()[:3]
    ('block', 'draw', 'all_fives')
    """
    return (*(game.__name__ for game in _GAMES), *(entry.name for entry in _plugins().values()))


def get(name: str, /, **options: Any) -> RuleSet | Any:
    """Build a game by name. Case, spaces, hyphens and underscores do not matter.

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
    game = _BUILT_IN.get(_key(name))
    return _load(name) if game is None else (game.__name__, game)


def build(name: str, game: Callable[..., Variant], options: dict[str, Any]) -> Variant:
    _check_options(name, game, options)
    variant = with_options(game, options)
    check_variant_members(variant)
    return variant


def _check_options(name: str, game: Callable[..., Variant], options: dict[str, Any]) -> None:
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


def _load(name: str) -> tuple[str, Callable[..., Variant]]:
    entry = _plugins().get(_key(name))
    if entry is None:
        known = {_key(each): each for each in names()}
        close = nearest(_key(name), known, cutoff=0.55)
        hint = f"did you mean {known[close]}?" if close else f"choose from {', '.join(names())}"
        raise SetupError(f"there is no game called {brief(name)}; {hint}")
    try:
        game: Callable[..., Variant] = entry.load()
    except Exception as error:
        raise SetupError(f"{entry.name} could not be loaded from {entry.value}: {error}") from error
    if not callable(game):
        raise SetupError(f"{entry.value} must be a function that returns a variant")
    return entry.name, game
