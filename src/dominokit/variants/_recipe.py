"""Finding the options and house rules with which a built-in game's card gives some rule set."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from .._engine.public import Variant
from .._ruleset.hooks import is_stock
from .._ruleset.ruleset import RuleSet, rule_data
from .._values.errors import SetupError
from ._game_info import GameInfo, info
from ._registry import card_of, get


class Recipe(NamedTuple):
    """The arguments of ``GameInfo.build``."""

    house_rules: tuple[str, ...]
    options: dict[str, Any]


def recipe_for(game: Variant) -> Recipe | None:
    """A recipe that builds exactly this game, or ``None`` if none is found."""
    if type(game) is RuleSet and all(map(is_stock, game.rules)) and card_of(game.name):
        return _search(game)
    return None


@lru_cache(maxsize=32)
def _search(game: RuleSet) -> Recipe | None:
    """Start from the card's defaults, and keep making the one change that gets nearest."""
    card, wanted, recipe = info(game.name), _facts(game), Recipe((), {})
    numbers = sorted({fact[-1] for fact in wanted if type(fact[-1]) is int})
    built = card.build()
    while built != game:
        best = len(_facts(built) ^ wanted), recipe, built
        for changed in _changes(recipe, card, numbers):
            with suppress(SetupError):
                other = _unchecked(card, changed)
                if (distance := len(_facts(other) ^ wanted)) < best[0] or other == game:
                    best = distance, changed, other
        if best[1] is recipe:
            return None
        _, recipe, built = best
    with suppress(SetupError):
        return recipe if card.build(*recipe.house_rules, **recipe.options) == game else None
    return None


def _unchecked(card: GameInfo, recipe: Recipe) -> RuleSet:
    """The game that ``card.build`` would give, without its slow search for clashes."""
    game: RuleSet = get(card.name, **recipe.options)
    for rule in card.house_rules:
        game = rule(game) if rule.key in recipe.house_rules else game
    return game


def _facts(game: RuleSet) -> set[tuple[object, ...]]:
    """Each rule's name, and each of its parameters. Two games are as far apart as these differ."""
    facts: set[tuple[object, ...]] = set()
    for data in map(rule_data, game.rules):
        facts.add((data["rule"],))
        for name, value in data["parameters"].items():
            facts.add((data["rule"], name, value if type(value) is int else repr(value)))
    return facts


def _changes(recipe: Recipe, card: GameInfo, numbers: list[Any]) -> Iterator[Recipe]:
    """The recipes with one option set, or with one house rule more."""
    for option in card.options:
        for value in option.choices or numbers:
            if value != recipe.options.get(option.name, option.default):
                yield recipe._replace(options=recipe.options | {option.name: value})
    for rule in card.house_rules:
        if rule.key not in recipe.house_rules:
            yield recipe._replace(house_rules=(*recipe.house_rules, rule.key))
