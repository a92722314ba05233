"""Saves and loads the variant in a record or a view.

Stock rules are rebuilt from their names and parameters. A user's code is never imported, so the
caller must pass that variant, called ``given`` here, and it is compared with what was saved. The
comparison allows for parameters that a rule has gained since.
"""

from typing import Any, NoReturn

import attrs

from .. import rules as stock
from .._engine.internals import check_variant_members
from .._engine.public import Variant
from .._ruleset.hooks import is_stock
from .._ruleset.rule import Rule
from .._ruleset.ruleset import MAX_RULES, RuleSet, rule_data
from .._values.checks import brief, plain_text
from .._values.encoding import BARE, canonical, encode, encode_fields
from .._values.errors import RecordError
from .decoding import decode, decode_fields, fail, members, reading, refuse_others
from .json_data import plain_data
from .migrations import editions_matter, has_editions, in_saved_edition, updated
from .type_hints import hints_of

_KEYS = ("kind", "name", "rules")
_EXPORTS = {name: getattr(stock, name) for name in vars(stock)["__all__"]}
_STOCK = {name: kind for name, kind in _EXPORTS.items() if issubclass(kind, Rule)}


def save_variant(variant: Variant) -> dict[str, Any]:
    """A variant as JSON data: its ``kind``, its ``name`` and its ``rules``."""
    owner = type(variant).__name__
    if not isinstance(variant.name, str):
        fail(f"{owner}.name", "text", variant.name)
    return {
        "kind": "RuleSet" if type(variant) is RuleSet else "custom",
        "name": plain_text(variant.name),
        "rules": plain_data(variant.to_data(), f"{owner}.to_data()", depth=2),
    }


def load_variant(data: object, given: Variant | None, where: str, *, strict: bool) -> Variant:
    """The saved variant: ``given``, if it has the same rules, or else rebuilt.

    Unless it is ``strict``, it ignores keys that it does not know, as readers of views do.
    """
    saved = members(data, where, _KEYS)
    if strict:
        refuse_others(saved, where, _KEYS)
    label, name = (decode(saved[key], str, f"{where}.{key}") for key in ("kind", "name"))
    if given is None:
        if label != "RuleSet":
            raise RecordError(
                f"{where}: {brief(name)} is a user's own variant; pass it as variant="
            )
        return load_rule_set(name, saved["rules"], None, f"{where}.rules", strict=strict)
    check_variant_members(given)
    mine = save_variant(given)
    if mine["kind"] != label:
        raise RecordError(f"{where}: saved with a {brief(label)} variant, not with {given.name}")
    if isinstance(given, RuleSet):
        return load_rule_set(given.name, saved["rules"], given, f"{where}.rules", strict=strict)
    rules = _with_defaults(saved["rules"])
    _check_same(
        rules, _without_new_parameters(_with_defaults(mine["rules"]), rules), f"{where}.rules"
    )
    _check_same(name, mine["name"], f"{where}.name")  # It may be all that sets it apart.
    return given


def rule_set_from(name: str, data: object) -> RuleSet:
    """The rule set for ``RuleSet.from_data``, whose ``data`` may name only stock rules."""
    rules = plain_data(data, "data", depth=2)
    for index, entry in enumerate(rules if isinstance(rules, list) else ()):
        if isinstance(entry, dict) and ("custom" in entry or str(entry.get("rule")) not in _STOCK):
            raise RecordError(f"data[{index}]: {brief(entry.get('rule'))} is not a stock rule")
    return load_rule_set(name, rules, None, "data")


def load_rule_set(
    name: str, data: object, given: RuleSet | None, where: str, *, strict: bool = True
) -> RuleSet:
    """The rule set that ``data`` describes, with the rulings of the release that wrote it."""
    if not isinstance(data, list) or len(data) > MAX_RULES:
        fail(where, f"a list of at most {MAX_RULES} rules", data)
    if given is not None and len(given.rules) != len(data):
        _check_same(_with_defaults(data), _with_defaults(given.to_data()), where)
    rules = [
        _load_rule(item, given and given.rules[index], f"{where}[{index}]", strict)
        for index, item in enumerate(data)
    ]
    with reading(where):
        if editions_matter(rules):
            saved = zip(rules, data, strict=True)
            rules = [in_saved_edition(rule, item["parameters"], 1) for rule, item in saved]
        return given if given is not None and list(given.rules) == rules else RuleSet(name, rules)


def _load_rule(data: object, current: Rule | None, where: str, strict: bool) -> Rule:
    """One saved rule. ``current`` is the rule at the same index of the caller's variant, if any.

    That rule is returned, set back to the saved edition, if it matches. If not, this raises.
    """
    entry = members(data, where, ("rule", "parameters"))
    name = decode(entry["rule"], str, f"{where}.rule")
    saved = members(entry["parameters"], here := f"{where}.parameters", ())
    kind = None if "custom" in entry else _STOCK.get(name)
    if strict:
        refuse_others(entry, where, ("rule", "parameters", "custom"))
    with reading(where):
        given: Rule | None = in_saved_edition(current, saved, None)
    if kind is not None:
        if strict:
            refuse_others(saved, here, hints_of(kind)[0])
        rule: Rule = decode_fields(updated(kind, saved, given), kind, here)
        if given is None:
            return rule
        if given == rule or given == in_saved_edition(rule, saved, 1):
            return given
    elif given is None:
        raise RecordError(f"{where}: {brief(name)} is not a stock rule; pass variant=")
    elif (
        "custom" in entry
        and not is_stock(given)
        and type(given).__name__ == name
        and _has_fields(given, updated(type(given), saved, given))
    ):
        return given
    _raise_mismatch(entry, rule_data(given), where)


def _has_fields(value: Any, data: Any) -> bool:
    """Whether a value has these saved fields, and the default for each that it has gained since."""
    mine = encode_fields(value)
    if not isinstance(data, dict) or data.keys() - mine.keys():
        return False
    return all(
        _is_saved_as(getattr(value, field.name), data[field.alias])
        if field.alias in data
        else (field.name == "edition" and has_editions(value)) or _is_default(value, field)
        for field in attrs.fields(type(value))
        if field.init
    )


def _is_default(value: Any, field: "attrs.Attribute[Any]") -> bool:
    """Whether a value's field is as its default, factory and converter would make it."""
    others = {
        other.alias: getattr(value, other.name)
        for other in attrs.fields(type(value))
        if other.init and other is not field
    }
    try:
        return bool(type(value)(**others) == value)
    except Exception:  # The field has no default, or a validator refuses it.
        return False


def _is_saved_as(value: Any, data: Any) -> bool:
    """Whether ``data`` is ``value`` as it was saved, perhaps before its class gained fields."""
    mine = encode(value)
    if canonical(mine) == canonical(data):
        return True
    if type(value) is tuple:
        same_length = isinstance(data, list) and len(data) == len(value)
        return same_length and all(map(_is_saved_as, value, data))
    if not isinstance(mine, dict) or not isinstance(data, dict):
        return False
    if type(value) in BARE:
        return _has_fields(value, data)
    return mine | {"data": 0} == data | {"data": 0} and _has_fields(value, data.get("data"))


def _with_defaults(data: Any) -> Any:
    """A user's own data, in which any stock rule has the parameters that it has gained since."""
    if isinstance(data, list):
        return list(map(_with_defaults, data))
    if not isinstance(data, dict):
        return data
    try:
        entry = rule_data(_load_rule(data, None, "", True))
    except RecordError:
        return {key: _with_defaults(item) for key, item in data.items()}
    entry["parameters"].pop("edition", None)  # It cannot be changed inside a user's variant.
    return entry


def _check_same(saved: Any, mine: Any, where: str) -> None:
    """Raise if two pieces of JSON data differ, naming the first item of a list that does."""
    if canonical(saved) == canonical(mine):
        return
    if isinstance(saved, list) and isinstance(mine, list):
        for index, (one, other) in enumerate(zip(saved, mine, strict=False)):
            _check_same(one, other, f"{where}[{index}]")
        saved, mine = saved[len(mine) :], mine[len(saved) :]
    _raise_mismatch(saved, mine, where)


def _without_new_parameters(mine: Any, saved: Any, is_rule: bool = False) -> Any:
    """A variant's data without the parameters that users' rules have gained since ``saved``.

    A subclass of a stock rule gains them with each release. Its class is not at hand here, so
    their defaults cannot be checked; a record's digest shows whether the game plays the same.
    """
    if isinstance(mine, list) and isinstance(saved, list) and len(mine) == len(saved):
        return [_without_new_parameters(*pair, is_rule) for pair in zip(mine, saved, strict=True)]
    if not (isinstance(mine, dict) and isinstance(saved, dict)):
        return mine
    is_rule = is_rule or mine.keys() == {"rule", "parameters", "custom"}
    kept = [key for key in mine if key in saved or not is_rule]
    return {key: _without_new_parameters(mine[key], saved.get(key), is_rule) for key in kept}


def _raise_mismatch(saved: object, mine: object, where: str) -> NoReturn:
    raise RecordError(
        f"{where}: saved with {canonical(saved)[:200]}, but variant= has {canonical(mine)[:200]}"
    )
