"""The class ``HouseRule``, the parts that one is made of, and applying several to one game.

A house rule is a named list of changes to a rule set. ``_named_house_rules.py`` has them all.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, final

import attrs

from .._ruleset.rule import Rule
from .._ruleset.ruleset import RuleSet
from .._values.errors import SetupError
from .._values.messages import for_players, message

# A rule to add with `with_rules`, or a function from the game to the changed game.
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
    """The change that removes the game's rules of this class."""
    return lambda game: game.without(kind)


def ahead_of(kind: type[Rule], added: Rule) -> Change:
    """The change that adds a rule so that it acts before the game's ``kind`` rules, if any."""

    def change(game: RuleSet) -> RuleSet:
        rules = game.rules
        at = next((at for at, rule in enumerate(rules) if isinstance(rule, kind)), len(rules))
        return game if added in rules else RuleSet(game.name, [*rules[:at], added, *rules[at:]])

    return change


def amend(kind: type[Rule], **parameters: Any) -> Change:
    """The change that sets these parameters of the game's ``kind`` rules, and keeps the others."""

    def evolved(rule: Any) -> Any:
        return attrs.evolve(rule, **parameters)

    def change(game: RuleSet) -> RuleSet:
        if not any(isinstance(rule, kind) for rule in game.rules):
            raise SetupError(f"{game.name} has no {kind.__name__} rule to change")
        return RuleSet(game.name, [evolved(r) if isinstance(r, kind) else r for r in game.rules])

    return change


def with_house_rules(plain: RuleSet, chosen: Sequence[HouseRule]) -> RuleSet:
    """``plain`` with the ``chosen`` house rules. It is a ``SetupError`` if one undoes another."""
    game = plain
    for count, rule in enumerate(chosen):
        try:
            alone = _added(plain, rule(plain))
        except SetupError as error:
            text = f"the house rule {rule.key} does not suit this game: {error}"
            sentence = message("the house rule “{rule}” does not suit this game", rule=rule.help)
            raise SetupError(for_players(text, sentence)) from None
        for earlier in chosen[:count]:
            if _undoes(rule, alone, earlier(plain), plain):
                text = f"the house rules {earlier.key} and {rule.key} clash; choose one"
                sentence = message(
                    "the house rules “{first}” and “{second}” clash; choose one",
                    first=earlier.help,
                    second=rule.help,
                )
                raise SetupError(for_players(text, sentence))
        game = rule(game)
    return game


def _undoes(rule: HouseRule, alone: set[Rule], before: RuleSet, plain: RuleSet) -> bool:
    """Whether ``rule`` would wipe out an earlier house rule, which made ``plain`` into ``before``.

    ``alone`` is what ``rule`` adds to ``plain``. If it removes what the earlier one added and still
    adds just ``alone``, the earlier one has left no trace: ``draw_two`` after ``draw_until_able``.
    But ``instant_target`` takes over the 61 of ``score_in_fives``, so both of those count.
    """
    try:
        after = rule(before)
    except SetupError:
        return True
    return bool(_added(plain, before) - set(after.rules)) and _added(before, after) == alone


def _added(before: RuleSet, after: RuleSet) -> set[Rule]:
    return set(after.rules) - set(before.rules)
