"""Which hooks and jobs a rule has, and the checks that catch mistakes in one."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from .._core.checks import brief, nearest, whole
from .._core.errors import DominoError, RuleError, SetupError
from .._core.frozen import home_of, per_class, why_not_frozen
from .._core.table import CLOSED, Table
from .._core.tiles import Tile
from ._rule import Rule

Hook = Callable[..., Any]

HOOKS = tuple(name for name, value in vars(Rule).items() if inspect.isfunction(value))

# Each job's hook, its name in errors, and a stock rule to suggest if it cannot stay unfilled.
JOBS = {
    "tile_set": ("the set", "TileSet(6)"),
    "deal": ("the deal", "Deal(7)"),
    "opening": ("the opening", "OpenWithAnyTile()"),
    "start_arms": ("the layout", "Line()"),
    "joins": ("matching", "Matching()"),
    "draw_count": ("the draw", None),
    "goes_out": ("going out", None),
    "round_winners": ("the round's winners", "FewestPipsWin()"),
    "score_round": ("the round's score", "ScorePips()"),
    "next_leader": ("the next leader", "LeadRotates()"),
    "match_winners": ("the end of the match", "Target(100)"),
}
_ACTING = {"start_round", "start_arms", "score_round", *(n for n in HOOKS if "after_" in n)}
# Methods of a variant or a table that a rule's author may take for hooks.
_MIX_UPS = {
    "carry_out": "after_move",
    "end_round": "after_round",
    "explain": "forbid",
    "finish_round": "score_round",
}
# The hooks that have a say in a move of an open round, beyond matching and a stuck seat's draw.
_IN_A_MOVE = (
    *("duty", "close_arm", "forbid", "may_draw", "play_points", "goes_out"),
    *("after_play", "after_draw", "after_pass", "after_move"),
)


@per_class
def overridden(kind: type[Rule]) -> frozenset[str]:
    """The hooks that a rule class overrides. Raises if one is misspelt or cannot be called."""
    for name in set(dir(kind)) - set(dir(Rule)):
        if not name.startswith("_") and callable(getattr(kind, name)):
            _check_helper(kind, name)
    names = frozenset(name for name in HOOKS if getattr(kind, name) is not getattr(Rule, name))
    for name in names:
        _check_signature(kind, name)
    return names


def _check_helper(kind: type, name: str) -> None:
    like_a_hook = name.startswith(("after", "before", "on_"))
    meant = _MIX_UPS.get(name) or nearest(name.lower(), HOOKS, cutoff=0.4 if like_a_hook else 0.8)
    if meant or like_a_hook:
        raise SetupError(
            f"{kind.__name__}.{name} is not a hook; did you mean {meant or 'after_move'}? "
            "If it is a helper, start its name with an underscore"
        )


def _check_signature(kind: type, name: str) -> None:
    wanted = list(inspect.signature(getattr(Rule, name)).parameters)
    hook = getattr(kind, name)
    unbound = not isinstance(inspect.getattr_static(kind, name), (staticmethod, classmethod))
    try:
        inspect.signature(hook).bind(*wanted[not unbound :])
        never_runs = name in _ACTING and inspect.isgeneratorfunction(hook)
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


class Hooks:
    """A rule set's hooks, bound and in order. Only those that a rule overrides are here."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self.all: dict[str, tuple[Hook, ...]] = {
            name: tuple(getattr(r, name) for r in rules if name in overridden(type(r)))
            for name in HOOKS
        }
        self.job: dict[str, Hook] = {name: self.all[name][0] for name in JOBS if self.all[name]}
        # The hooks that every move looks at, as attributes, which are quicker to read.
        self.duty = self.all["duty"][::-1]
        self.close_arm = self.all["close_arm"]
        self.forbid = self.all["forbid"]
        self.may_draw = self.all["may_draw"]
        self.play_points = self.all["play_points"]
        self.after_play = self.all["after_play"]
        self.start_round = self.all["start_round"]
        self.after_draw = self.all["after_draw"]
        self.after_pass = self.all["after_pass"]
        self.after_move = self.all["after_move"]
        self.adjust_score = self.all["adjust_score"]
        self.draw_count = self.job.get("draw_count")
        self.goes_out = self.job.get("goes_out")
        self.are_plain = not any(self.all[name] for name in _IN_A_MOVE)
        self.are_stock = all(map(is_stock, rules))

    def joins(self, highest: int, tile: Tile, half: int, end: int) -> bool:
        asked = self.all["joins"] + self.all["also_joins"]
        return any(self.ask(bool, hook, tile, half, end, highest) for hook in asked)

    def adjusted(self, table: Table, seat: int, points: int) -> int:
        for hook in self.adjust_score:
            points = self.ask(int, hook, table, seat, points)
        return points

    def borrowers(self) -> str:
        acting = [rule for rule in self._rules if overridden(type(rule)) & _ACTING]
        return ", ".join(type(rule).__name__ for rule in acting)

    def ask(self, kind: Any, hook: Hook, *args: Any) -> Any:
        """Call a hook that may only read, and check that its answer is of that kind."""
        table: Any = args[0] if args else None
        if phase := isinstance(table, Table) and table._phase:
            table._phase = CLOSED
        try:
            answer = hook(*args)
            if type(answer) is not kind and (
                not isinstance(answer, kind) or (kind is int and type(answer) is bool)
            ):
                raise wrong_answer(answer, kind)
        except Exception as error:
            raise self.blame(hook, error) from error
        finally:
            if phase:
                table._phase = phase
        return answer

    def size(self, job: str, most: int, *args: Any) -> int:
        """The answer of a job that gives a size."""
        hook = self.job[job]
        return whole(self.ask(int, hook, *args), f"the answer of {self._name(hook)}", 1, most)

    def blame(self, hook: Hook | None, error: Exception) -> DominoError:
        """The error to raise for one that came out of a hook: it names the rule."""
        if isinstance(error, SetupError) and self._sets_up(hook):
            return SetupError(*error.args)
        cause = error if isinstance(error, RuleError) else f"{type(error).__name__}: {error}"
        return RuleError(f"{self._name(hook)}: {cause}")

    def _name(self, hook: Hook | None) -> str:
        for rule in self._rules:
            for name in overridden(type(rule)):
                if getattr(rule, name) == hook:
                    return f"{type(rule).__name__}.{name}"
        return "a rule"

    def _sets_up(self, hook: Hook | None) -> bool:
        return any(hook in self.all[name] for name in ("deal", "arrange", "start_round"))


def wrong_answer(answer: object, kind: Any) -> RuleError:
    wanted = "a list of seats" if type(kind) is tuple else getattr(kind, "__name__", kind)
    return RuleError(f"it must return {wanted}, not {brief(answer)}")
