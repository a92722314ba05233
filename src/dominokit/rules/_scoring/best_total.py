"""Which total wins the match: the highest or the lowest."""

from collections.abc import Sequence

import attrs

from ..._ruleset.hooks import BEST_TOTAL_JOB, is_stock
from ..._ruleset.parameters import does, find
from ..._ruleset.rule import Rule
from ..._values.messages import message
from ..._values.setup import Setup
from .._descriptions import Worded, also, setups

_LOWEST = message("The lowest total is best.")


@attrs.frozen
class LowestWins(Worded):
    """The lowest total wins the match, whatever the scoring rule says. So points are penalties."""

    _line = _LOWEST
    job = BEST_TOTAL_JOB

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, lowest_wins=True)


@attrs.frozen
class HighestWins(Worded):
    """The highest total wins the match, whatever the scoring rule says."""

    _line = message("The highest total is best.")
    job = BEST_TOTAL_JOB

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, lowest_wins=False)


class Penalties(Rule):
    """The base of the round scores that are penalties, and so make the lowest total best."""

    __slots__ = ()

    def _penalises(self) -> bool:
        """False if a parameter makes the scores something else."""
        return True

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, lowest_wins=True) if self._penalises() else setup

    def on_describe(self, rules: Sequence[Rule]) -> str:
        is_news = self._penalises() and not _is_stated(rules)
        return also(self.describe(), _LOWEST if is_news else None)

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        if not self._penalises():
            return None
        scorer = next(rule for rule in rules if does(rule, "score_round"))
        # Every other stock score rewards the winners, so it means the highest total to win.
        if is_stock(scorer) or _is_stated(rules) or any(s.lowest_wins for s in setups(rules)):
            return None
        return (
            "Now the highest total wins, and not the lowest. Add LowestWins() to keep the lowest, "
            "or HighestWins() if you mean the change."
        )


def _is_stated(rules: Sequence[Rule]) -> bool:
    return any(rule.job == BEST_TOTAL_JOB for rule in rules)


def penalising(rules: Sequence[Rule]) -> Rule | None:
    """The stock rule that makes the lowest total best, if one does."""
    if _is_stated(rules):
        return find(rules, LowestWins)
    scorer = find(rules, Penalties)
    return scorer if scorer and scorer._penalises() else None  # noqa: SLF001
