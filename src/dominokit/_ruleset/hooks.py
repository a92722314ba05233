"""The tables of hooks and jobs, and the checks that catch mistakes in a rule's class.

A *hook* is a method of :class:`Rule`. A *job* is something that only one rule in a rule set may do,
such as scoring the round. Most jobs are hooks; a rule names any other in its ``job``.
"""

from __future__ import annotations

import inspect

from .._values.checks import brief, nearest, signature_of
from .._values.errors import SetupError
from .._values.frozen import home_of, per_class, why_not_frozen
from .rule import Rule

HOOKS = tuple(name for name, value in vars(Rule).items() if inspect.isfunction(value))
# The hooks of version 1.0. Every later one starts with a prefix that no helper method may have,
# so that it neither takes over a method of a user's rule, nor makes one look like a slip.
FIRST_HOOKS = (
    *("describe", "conflict", "tile_set", "deal", "arrange", "start_round", "opening"),
    *("start_arms", "joins", "also_joins", "duty", "close_arm", "forbid", "draw_count"),
    *("may_draw", "play_points", "adjust_score", "after_play", "after_draw", "after_pass"),
    *("after_move", "goes_out", "round_winners", "score_round", "next_leader", "after_round"),
    "match_winners",
)
PREFIXES = ("after", "before", "on_")

# Each job's hook, its name in errors, and a stock rule to suggest if it cannot stay unfilled.
JOBS = {
    "tile_set": ("the set", "TileSet(6)"),
    "deal": ("the deal", "Deal(7)"),
    "opening": ("the opening", "OpenWithAnyTile()"),
    "start_arms": ("the layout", "Line()"),
    "joins": ("matching", "Matching()"),
    "draw_count": ("the draw", None),
    "on_earned": ("scoring a play", None),
    "goes_out": ("going out", None),
    "round_winners": ("the round's winners", "FewestPipsWin()"),
    "score_round": ("the round's score", "ScorePips()"),
    "next_leader": ("the next leader", "LeadRotates()"),
    "match_winners": ("the end of the match", "Target(100)"),
}
SEATS_JOB, BEST_TOTAL_JOB = "the seats", "which total wins"
# The hooks that have no effect on play.
FOR_TOOLS = (
    *("describe", "on_describe", "conflict", "on_replace", "on_reason", "on_status", "on_hint"),
    *("on_count_arms", "on_list_calls", "on_list_notes"),
)
# The hooks that get a table, and may use its verbs.
ACTING = {
    "start_round",
    "start_arms",
    "score_round",
    "on_earned",
    *(n for n in HOOKS if "after_" in n),
}
# Methods of a variant or a table that a rule's author may take for hooks.
_MIX_UPS = {
    "carry_out": "after_move",
    "end_round": "after_round",
    "explain": "forbid",
    "finish_round": "score_round",
}


@per_class
def overridden(kind: type[Rule]) -> frozenset[str]:
    """The hooks that a rule class overrides. Raises if one is misspelt or cannot be called."""
    for name in set(dir(kind)) - set(dir(Rule)):
        if not name.startswith("_") and callable(getattr(kind, name)):
            _check_helper(kind, name)
    names = frozenset(
        name
        for name in HOOKS
        if getattr(kind, name) is not getattr(Rule, name)
        and (name in FIRST_HOOKS or callable(getattr(kind, name)))  # A field is no hook.
    )
    for name in names:
        _check_signature(kind, name)
    return names


def _check_helper(kind: type, name: str) -> None:
    """Refuse a method that is no hook, if its name looks like a slip for one."""
    like_a_hook = name.startswith(PREFIXES)
    hooks, cutoff = (HOOKS, 0.4) if like_a_hook else (FIRST_HOOKS, 0.8)
    ending = [hook for hook in HOOKS if hook == f"after_{name.partition('_')[2]}" and like_a_hook]
    meant = _MIX_UPS.get(name) or next(iter(ending), None) or nearest(name.lower(), hooks, cutoff)
    if meant or like_a_hook:
        raise SetupError(
            f"{kind.__name__}.{name} is not a hook; did you mean {meant or 'after_move'}? "
            "If it is a helper, start its name with an underscore"
        )


def _check_signature(kind: type, name: str) -> None:
    wanted = list(signature_of(getattr(Rule, name)).parameters)
    hook = getattr(kind, name)
    unbound = not isinstance(inspect.getattr_static(kind, name), (staticmethod, classmethod))
    try:
        signature_of(hook).bind(*wanted[not unbound :])
        never_runs = name in ACTING and inspect.isgeneratorfunction(hook)
        fits = not (never_runs or inspect.iscoroutinefunction(hook))
    except TypeError:
        fits = False
    if not fits:
        raise SetupError(f"{kind.__name__}.{name} must be a plain method ({', '.join(wanted)})")


def check_rule(rule: object) -> Rule:
    """Return the rule, if it is one and is immutable."""
    if not isinstance(rule, Rule):
        if isinstance(rule, type) and issubclass(rule, Rule):
            raise SetupError(f"{rule.__name__} is a class; pass a rule, like {rule.__name__}()")
        hint = "unpack it with *" if isinstance(rule, (list, tuple)) else "subclass dominokit.Rule"
        raise SetupError(f"{brief(rule)} is not a rule; {hint}")
    if problem := why_not_frozen(rule):
        raise SetupError(problem)
    if not isinstance(rule.job, str | None):
        raise SetupError(f"{type(rule).__name__}.job must be text, not {brief(rule.job)}")
    overridden(type(rule))
    return rule


def is_stock(rule: Rule) -> bool:
    return home_of(type(rule)) == "dominokit"


def jobs_of(rule: Rule) -> set[str]:
    jobs = {JOBS[name][0] for name in overridden(type(rule)) if name in JOBS}
    return jobs if rule.job is None else jobs | {rule.job}
