"""The options that many games share."""

from __future__ import annotations

from .. import rules as r
from .._composing.rule import Rule
from .._values.checks import flag


def when(option: bool, name: str, rule: Rule) -> list[Rule]:
    """The rule, if the option of that name is on."""
    return [rule] if flag(option, name) else []


def sides(partners: bool) -> list[Rule]:
    return when(partners, "partners", r.Partners())


def deal(hand_size: int | None, usual: r.Deal) -> r.Deal:
    return usual if hand_size is None else r.Deal(hand_size)


def goal(target: int | None, usual: r.Target) -> r.Target:
    return usual if target is None else r.Target(target)
