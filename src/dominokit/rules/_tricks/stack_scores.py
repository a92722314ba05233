"""What the losers pay for the stacks that they did not take, as in Tien Gow."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import between, find
from ..._ruleset.rule import Rule
from ..._values.messages import counted, message
from ..._values.result import Result
from .._descriptions import also
from .base_rules import TrickRule
from .beat_or_discard import BeatOrDiscard, stacks_taken


@attrs.frozen(kw_only=True)
class ScoreStacks(TrickRule):
    """Each loser pays the round's winner for the stacks that it failed to take.

    :param par: A loser pays 1 for each stack short of this, and is paid 1 for each above it.
    :param none: What a loser with no stack pays instead.
    :param banker: Multiplies each payment to or from the round's leader, who is the *banker*.
    """

    par: int = attrs.field(default=4, validator=between(0, 10**6))
    none: int = attrs.field(default=5, validator=between(0, 10**6))
    banker: int = attrs.field(default=2, validator=between(1, 100))

    def describe(self) -> str:
        pay = message(
            "Each loser pays the winner {par} less its stacks, or {points} if it has none; with "
            "more stacks, it is paid the difference.",
            par=self.par,
            points=self.none,
        )
        times = message(
            "A payment to or from the round's leader, the banker, is multiplied by {number}.",
            number=self.banker,
        )
        return also(pay, times if self.banker > 1 else None)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return None if find(rules, BeatOrDiscard) else "it needs BeatOrDiscard"

    def score_round(self, table: Table, result: Result) -> None:
        paid = 0
        for side in table.sides if result.winners else ():
            if side[0] not in result.winners:
                stacks = stacks_taken(table)[side[0]]
                due = self.par - stacks if stacks else self.none
                reason = counted(
                    "{count} stack was taken", "{count} stacks were taken", count=stacks
                )
                if self.banker > 1 and table.leader in (*side, *result.winners):
                    due *= self.banker
                    reason = message("{reason}, at the banker's rate", reason=reason)
                table.score(-due, side[0], reason=reason)
                paid += due
        if paid:
            table.score(paid, result.winners[0], reason=message("for the last trick"))
