"""The options that many games share."""

from .._core.checks import flag
from ..rules import Deal, Partners, Target
from ..rules._rule import Rule


def when(option: bool, name: str, rule: Rule) -> list[Rule]:
    """The rule, if the option of that name is on."""
    return [rule] if flag(option, name) else []


def sides(partners: bool) -> list[Rule]:
    return when(partners, "partners", Partners())


def deal(hand_size: int | None, usual: Deal) -> Deal:
    return usual if hand_size is None else Deal(hand_size)


def goal(target: int | None, usual: Target) -> Target:
    return usual if target is None else Target(target)
