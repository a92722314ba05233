"""Rebuilding a rule set of stock rules from saved data."""

from collections.abc import Callable

from .._core.checks import brief
from .._core.codec import decode, decode_fields, fail, members
from .._core.errors import RecordError
from ._rule import Rule
from ._ruleset import MAX_RULES, RuleSet


def load_rule_set(stock: Callable[[str], object], name: str, data: object, where: str) -> RuleSet:
    if not isinstance(data, list) or len(data) > MAX_RULES:
        fail(where, f"a list of at most {MAX_RULES} rules", data)
    rules = []
    for index, item in enumerate(data):
        here = f"{where}[{index}]"
        entry = members(item, here, ("rule", "parameters"), ("custom",))
        rule = decode(entry["rule"], str, f"{here}.rule")
        kind = None if "custom" in entry else stock(rule)
        if not (isinstance(kind, type) and issubclass(kind, Rule)):
            raise RecordError(f"{here}: {brief(rule)} is not a stock rule; pass variant=")
        rules.append(decode_fields(entry["parameters"], kind, f"{here}.parameters"))
    return RuleSet(name, rules)
