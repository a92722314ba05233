"""House rules: named changes to a rule set, and how several are made together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, final

import attrs

from .._ruleset.rule import Rule
from .._ruleset.ruleset import RuleSet
from .._values.errors import SetupError
from ._options import reason_of

Change = Rule | Callable[[RuleSet], RuleSet]


@final
@attrs.frozen
class HouseRule:
    """A common change to a game, which a menu can offer as a tick box.

    >>> rule = dk.variants.info("matador").house_rules[0]
    >>> print(rule.key, "/", rule.help)
    draw_freely / A player may draw even with a tile to play.
    """

    key: str
    """What :meth:`GameInfo.build` takes. It keeps its meaning in later releases."""
    help: str
    """What it changes, as a sentence for players."""
    _changes: tuple[Change, ...] = attrs.field(repr=False, eq=False)

    def __call__(self, game: RuleSet) -> RuleSet:
        """The game with this change, and with no check that it suits the game."""
        for change in self._changes:
            game = game.with_rules(change) if isinstance(change, Rule) else change(game)
        return game


def house(key: str, help: str, *changes: Change) -> HouseRule:
    """A house rule. Each change is a rule to add, or a function of the game."""
    return HouseRule(key, help, changes)


def drop(kind: type[Rule]) -> Change:
    """Take a rule out."""
    return lambda game: game.without(kind)


def amend(kind: type[Rule], **parameters: Any) -> Change:
    """Set some parameters of a rule that the game has, and keep its others."""

    def evolved(rule: Any) -> Any:
        return attrs.evolve(rule, **parameters)

    def change(game: RuleSet) -> RuleSet:
        if not any(isinstance(rule, kind) for rule in game.rules):
            raise SetupError(f"{game.name} has no {kind.__name__} rule to change")
        return RuleSet(game.name, [evolved(r) if isinstance(r, kind) else r for r in game.rules])

    return change


def changed(plain: RuleSet, chosen: Sequence[HouseRule]) -> RuleSet:
    """The game with all these house rules, unless one of them undoes another."""
    game = plain
    for count, rule in enumerate(chosen):
        try:
            alone = _added(plain, rule(plain))
        except SetupError as error:
            reason = f"the house rule {rule.key} cannot be used here: {reason_of(error)}"
            raise SetupError(reason) from None
        for earlier in chosen[:count]:
            if _undoes(rule, alone, earlier(plain), plain):
                raise SetupError(f"the house rules {earlier.key} and {rule.key} clash; choose one")
        game = rule(game)
    return game


def _undoes(rule: HouseRule, alone: set[Rule], before: RuleSet, plain: RuleSet) -> bool:
    """Whether it replaces a rule of the earlier change, and takes nothing over from that rule."""
    try:
        after = rule(before)
    except SetupError:
        return True
    return bool(_added(plain, before) - set(after.rules)) and _added(before, after) == alone


def _added(before: RuleSet, after: RuleSet) -> set[Rule]:
    return set(after.rules) - set(before.rules)
