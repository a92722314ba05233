"""The tiles, arms, calls and notes that a game can have, which fix the sizes of its arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .._engine.internals import declared
from .._engine.public import Variant
from .._ruleset.hooks import is_stock, overridden
from .._ruleset.rule import Rule
from .._ruleset.ruleset import RuleSet
from .._values.checks import MAX_ARMS, blaming, brief, listed, whole
from .._values.errors import RuleError, SetupError
from .._values.frozen import frozen_fields, home_of, name_of
from .._values.moves import Call, checked_calls
from .._values.notes import Note
from .._values.setup import Setup

_MAX_NOTES = 1000


class Bounds:
    """What a variant declares, with what the caller adds to it."""

    def __init__(
        self,
        variant: Variant,
        setup: Setup,
        arms: int | None,
        calls: Iterable[Call] | None,
        notes: Iterable[type[Note]],
    ) -> None:
        self.variant = variant
        # One of each tile, at its index. Those left out keep their places.
        self.tiles = sorted({*setup.tiles, *setup.left_out})
        if arms is None:
            answer = declared(variant, "on_count_arms", setup, default=0)
            total = whole(answer, "the answer of on_count_arms", 0, 10**9, RuleError)
            self.arms = min(total, MAX_ARMS)
            if not (total or setup.tricks) or self._silent("on_count_arms", "start_arms"):
                raise self.too_many_arms("its arms are not declared")
        else:
            with blaming("arms"):
                self.arms = whole(arms, "arms", 0, MAX_ARMS)
        if calls is None and self._silent("on_list_calls", "on_offer"):
            raise self.unknown_call("its calls are not declared")
        with blaming("calls", RuleError):
            given = checked_calls(() if calls is None else calls, "calls")
        offered = declared(variant, "on_list_calls", setup)
        # Sorted, so that the numbers do not depend on the order of the rules or of a set.
        self.calls = sorted({*given, *checked_calls(offered, "on_list_calls")}, key=_call_order)
        kept = _note_classes(declared(variant, "on_list_notes", setup), "on_list_notes")
        with blaming("notes"):
            kept |= _note_classes(notes, "notes")
        self.notes = sorted(kept, key=lambda kind: (name_of(kind), home_of(kind)))

    def too_many_arms(self, fault: str) -> SetupError:
        return SetupError(
            f"{self.variant.name} cannot be encoded, because {fault}. Give "
            f"{self._suspects('on_count_arms', 'start_arms', 'arms')} a method "
            "on_count_arms(self, setup) that returns the most arms it adds in a round, or pass "
            "the most that a round can have in all as arms=",
            option="arms",
        )

    def unknown_call(self, fault: str) -> SetupError:
        return SetupError(
            f"{self.variant.name} cannot be encoded, because {fault}. Give "
            f"{self._suspects('on_list_calls', 'on_offer', 'calls')} a method "
            "on_list_calls(self, setup) that returns every Call it can offer, or pass them "
            "as calls=",
            option="calls",
        )

    def _silent(self, declaration: str, sure_sign: str) -> list[Rule]:
        """The rules that need a declaration, as another of their hooks shows, and lack it."""
        rules = self.variant.rules if isinstance(self.variant, RuleSet) else ()
        return [r for r in rules if overridden(type(r)) & {declaration, sure_sign} == {sure_sign}]

    def _suspects(self, declaration: str, sure_sign: str, what: str) -> str:
        if not isinstance(self.variant, RuleSet):
            return type(self.variant).__name__
        own = [rule for rule in self.variant.rules if not is_stock(rule)]
        names = [type(rule).__name__ for rule in self._silent(declaration, sure_sign) or own]
        if len(names) == 1:
            return names[0]
        return f"each rule that adds {what}" + (f" (see {', '.join(names)})" if names else "")


def _call_order(call: Call) -> tuple[str, str, Any]:
    return call.name, type(call.value).__name__, call.value


def _note_classes(given: object, what: str) -> set[type[Note]]:
    kinds = listed(given, what, _MAX_NOTES)
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, Note)) or frozen_fields(kind) is None:
            raise SetupError(f"{what} must list @attrs.frozen classes of Note, not {brief(kind)}")
    return set(kinds)
