"""Rebuilding a rule set of stock rules from saved data."""

from collections.abc import Mapping

from .._core.checks import brief
from .._core.codec import decode, decode_fields, fail, members
from .._core.errors import RecordError
from ._rule import Rule
from ._ruleset import MAX_RULES, RuleSet


def load_rule_set(stock: Mapping[str, type[Rule]], name: str, data: object, where: str) -> RuleSet:
    if not isinstance(data, list) or len(data) > MAX_RULES:
        fail(where, f"a list of at most {MAX_RULES} rules", data)
    rules = []
    for index, item in enumerate(data):
        here = f"{where}[{index}]"
        entry = members(item, here, ("rule", "parameters"), ("custom",))
        rule = decode(entry["rule"], str, f"{here}.rule")
        if "custom" in entry or rule not in stock:
            raise RecordError(f"{here}: {brief(rule)} is not a stock rule; pass variant=")
        rules.append(decode_fields(entry["parameters"], stock[rule], f"{here}.parameters"))
    return RuleSet(name, rules)
