"""The base classes of the rules for tricks, which check that the other rules suit them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

import attrs

from ..._engine.public import Table
from ..._ruleset.hooks import is_stock, overridden
from ..._ruleset.parameters import find
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.setup import Setup

# The hooks that a stock rule for other games may have, and still be used with tricks. Any other
# hook is about a line of tiles, or disturbs the order of play.
_HARMLESS = {
    *("describe", "conflict", "tile_set", "deal", "arrange", "start_round", "adjust_score"),
    *("score_round", "next_leader", "match_winners"),
    *("on_describe", "on_replace", "on_status", "on_list_notes"),
}


@attrs.frozen
class TrickRule(Rule):
    """The base of the stock rules of trick games. Each needs some others, earlier in the list."""

    _needs: ClassVar[tuple[type[Rule], ...]] = ()

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        earlier = rules[: rules.index(self)]
        for kind in self._needs:
            if find(earlier, kind) is None:
                return f"it needs {kind.__name__}, earlier in the list"
        return None


@attrs.frozen
class TrickTaking(TrickRule):
    """The base of the rules that make a game one of tricks, and say who takes each."""

    job = "the tricks"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        for rule in filter(is_stock, rules):
            hooks = overridden(type(rule))
            if not (isinstance(rule, TrickRule) or hooks <= _HARMLESS or "match_winners" in hooks):
                return f"{type(rule).__name__} is for games with a layout"
        return None

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, tricks=True)

    def start_round(self, table: Table) -> None:
        if len(set(map(len, table.hands))) > 1:
            raise SetupError("tricks need hands that are all of one size", option="hands")
