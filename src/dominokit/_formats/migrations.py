"""What saved rules meant in the release that saved them.

A parameter that saved data lacks has its default, which must play as the rule did without it.
The exception is ``edition``, which a rule gains when a ruling of it is corrected: data that lacks
it was played by edition 1. A saved match keeps its editions, even if it is opened with a variant
that has later ones.
"""

from collections.abc import Sequence
from typing import Any, get_args

import attrs

from .. import rules as r
from .._ruleset.hooks import is_stock
from .._ruleset.rule import Rule
from .._values.frozen import frozen_fields
from ..rules._scoring.round_scores import Own

_CORRECTED = (r.ChickenFoot, r.FirstTurnChain, r.MarkOnPass, r.Spell, r.Spinner, r.StartAllArms)


def editions_matter(rules: Sequence[Rule]) -> bool:
    """Whether these rules could meet a corrected ruling.

    Where they cannot, old data gets the current editions, and so the current game.
    """
    kinds = set(map(type, rules))
    if r.Trains in kinds and kinds & {r.ChickenFoot, r.Spell, r.Spinner, r.StartAllArms}:
        return True
    return kinds >= {r.Star, r.Spinner} or not all(map(is_stock, rules))


def in_saved_edition(value: Any, data: Any, unstated: int | None) -> Any:
    """A rule, or any value that may hold rules, set back to the editions in its saved ``data``.

    :param unstated: The edition of a rule whose data has none, or ``None`` to leave such a rule.
    """
    if type(value) is tuple and isinstance(data, list) and len(data) == len(value):
        return tuple(
            _nested_in_saved_edition(*pair, unstated) for pair in zip(value, data, strict=True)
        )
    if frozen_fields(type(value)) is None or not isinstance(data, dict):
        return value
    changes = {}
    for field in attrs.fields(type(value)):
        held = getattr(value, field.name)
        if (
            field.alias in data
            and (older := _nested_in_saved_edition(held, data[field.alias], unstated)) != held
        ):
            changes[field.alias] = older
    edition = data.get("edition", unstated)
    if has_editions(value) and type(edition) is int and 0 < edition < value.edition:
        changes["edition"] = edition
    return attrs.evolve(value, **changes) if changes else value


def has_editions(value: object) -> bool:
    """Whether ``value`` is a rule with a corrected ruling, and so with a field ``edition``."""
    return isinstance(value, _CORRECTED)


def _nested_in_saved_edition(value: Any, data: Any, unstated: int | None) -> Any:
    """``in_saved_edition`` for a value inside another, which is saved under the key ``data``."""
    return in_saved_edition(value, data.get("data") if isinstance(data, dict) else data, unstated)


def updated(kind: type, data: dict[str, Any], given: Rule | None) -> dict[str, Any]:
    """A rule's saved parameters, as this release would have written them."""
    own = data.get("own")
    if issubclass(kind, r.ScorePips) and isinstance(own, str) and own not in get_args(Own):
        # Version 1.0 saved a StrEnum by its member's name. The digest shows if this is wrong.
        return data | {"own": given.own if isinstance(given, r.ScorePips) else own.lower()}
    return data
