"""A rule set's hooks as bound methods, sorted by name and in the order in which they run.

:class:`Hooks` is made once for each rule set. It calls hooks, checks their answers, and turns an
exception in one into an error that names the rule.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from .._engine.internals import act, ask, seat_in, set_hook_owner
from .._engine.public import Position, Table
from .._values.checks import whole
from .._values.errors import DominoError, RuleError, SetupError
from .._values.messages import message
from .._values.moves import Call, Play, checked_calls
from .._values.tiles import Tile
from .hooks import ACTING, BEST_TOTAL_JOB, HOOKS, JOBS, is_stock, overridden
from .rule import Rule

Hook = Callable[..., Any]

_SENTENCE = str | None
_SEATS = (list, tuple, Iterable)  # The first two are quicker to recognise.
# The hooks that have a say in a move of an open round, beyond matching and a stuck seat's draw.
IN_A_MOVE = (
    *("duty", "close_arm", "forbid", "may_draw", "play_points", "goes_out"),
    *("after_play", "after_draw", "after_pass", "after_move"),
    *("before_turn", "on_stuck", "on_offer", "on_earned", "on_empty_hand"),
)
_WITH_CALLS = {"before_turn", "on_stuck", "on_offer", "after_call", "after_ask"}


class Hooks:
    """The hooks that some rules override.

    ``all[name]`` lists every rule's hook of that name, and ``job[name]`` is the one hook for a job.
    The hooks that each move needs are attributes too, which are quicker to read.
    """

    __slots__ = (
        *("_rules", "adjust_score", "after_draw", "after_move", "after_pass", "after_play", "all"),
        *("are_plain", "are_stock", "close_arm", "draw_count", "duty", "forbid", "goes_out"),
        *("hide_calls", "job", "may_draw", "on_earned", "on_offer", "on_stuck"),
        *("opening", "play_points", "reasons", "start_round", "stock_jobs"),
    )

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self.all: dict[str, tuple[Hook, ...]] = {
            name: tuple(getattr(r, name) for r in rules if name in overridden(type(r)))
            for name in HOOKS
        }
        for name in ("after_call", "after_ask"):  # A target must see all that the others scored.
            self.all[name] = tuple(sorted(self.all[name], key=self._ends_matches))
        self.all["arrange"] = tuple(sorted(self.all["arrange"], key=self._arranges_last))
        self.job: dict[str, Hook] = {name: self.all[name][0] for name in JOBS if self.all[name]}
        self.duty = self.all["before_turn"] + self.all["duty"][::-1]
        self.opening = self.all["before_turn"] + self.all["opening"]
        self.on_stuck = self.all["on_stuck"][::-1]
        self.on_offer = self.all["on_offer"]
        self.on_earned = self.all["on_earned"]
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
        self.stock_jobs = {h for h in self.job.values() if (r := self.rule_of(h)) and is_stock(r)}
        """The stock rules' hooks for jobs, whose answers need no checking."""
        # For each of `play_points`: its rule's name, and the hook that gives a better reason.
        self.reasons = [
            (type(r).__name__, r.on_reason if "on_reason" in overridden(type(r)) else None)
            for r in rules
            if "play_points" in overridden(type(r))
        ]
        self.are_plain = not any(self.all[name] for name in IN_A_MOVE)
        self.are_stock = all(map(is_stock, rules))
        # Whether a user's rule may have calls that it does not list.
        self.hide_calls = any(
            names & _WITH_CALLS and "on_list_calls" not in names
            for names in (overridden(type(rule)) for rule in rules if not is_stock(rule))
        )

    def joins(self, highest: int, tile: Tile, half: int, end: int) -> bool:
        """Whether any rule lets that half of the tile join an arm that shows ``end``."""
        asked = self.all["joins"] + self.all["also_joins"]
        return any(self.ask(bool, hook, tile, half, end, highest) for hook in asked)

    def adjusted(self, table: Table, seat: int, points: int) -> int:
        for hook in self.adjust_score:
            points = self.ask(int, hook, table, seat, points)
        return points

    def acting_rules(self) -> str:
        acting = [rule for rule in self._rules if overridden(type(rule)) & ACTING]
        return ", ".join(type(rule).__name__ for rule in acting)

    act, ask = act, ask

    def give_arms(self, table: Table, root: Tile) -> None:
        self.act(table, self.all["start_arms"], root)

    def rule_of(self, hook: object) -> Rule | None:
        if isinstance(rule := getattr(hook, "__self__", None), Rule):
            return rule
        return next((rule for rule, _ in self._owners(hook)), None)

    def rule_name(self, hook: object) -> str | None:
        return None if (rule := self.rule_of(hook)) is None else type(rule).__name__

    def score_play(self, table: Table, play: Play) -> None:
        """Add up what a play earns, and score it or hand it to the rule that holds it back."""
        points, reason = 0, ""
        given: tuple[str, ...] = ()
        for hook in self.play_points:
            if earned := hook(table, play) if self.are_stock else self.ask(int, hook, table, play):
                points += earned
                why, on_reason = self.reasons[self.play_points.index(hook)]
                if on_reason is not None:
                    why = self.ask(_SENTENCE, on_reason, table, play) or why
                if why not in given:
                    given += (why,)
                    reason = (
                        message("{first}, and {second}", first=reason, second=why)
                        if reason
                        else why
                    )
        if self.on_earned:
            self.act(table, self.on_earned, points, reason)
        elif points:
            set_hook_owner(table, self)
            table.score(points, reason=reason)

    def seats(self, hook: Hook, position: Position, *args: object) -> list[int]:
        """The answer of a hook that names seats."""
        if hook in self.stock_jobs:
            return list(hook(position, *args))
        answer = self.ask(_SEATS, hook, position, *args)
        try:
            return [seat_in(position, seat) for seat in answer]
        except Exception as error:
            raise self.blame(hook, error) from error

    def calls(self, hooks: Iterable[Hook], subject: object) -> tuple[Call, ...]:
        """The calls that these hooks list, each once."""
        calls: tuple[Call, ...] = ()
        for hook in hooks:
            try:
                if (answer := hook(subject)) != () and answer != []:
                    calls += checked_calls(answer, "its calls")
            except Exception as error:
                raise self.blame(hook, error) from error
        return tuple(dict.fromkeys(calls)) if len(calls) > 1 else calls

    def size(self, job: str, most: int, *args: Any) -> int:
        """The answer of a job that gives a number, which must be from 1 to ``most``."""
        hook = self.job[job]
        return whole(self.ask(int, hook, *args), f"the answer of {self._name(hook)}", 1, most)

    def blame(self, hook: Hook | None, error: Exception) -> DominoError:
        """The error to raise for one that came out of a hook: it names the rule."""
        if isinstance(error, SetupError) and self._sets_up(hook):
            return SetupError(*error.args, option=error.option)
        cause = error if isinstance(error, RuleError) else f"{type(error).__name__}: {error}"
        return RuleError(f"{self._name(hook)}: {cause}")

    def _name(self, hook: Hook | None) -> str:
        names = (f"{type(rule).__name__}.{name}" for rule, name in self._owners(hook))
        return next(names, "a rule")

    def _owners(self, hook: object) -> Iterator[tuple[Rule, str]]:
        """Each rule that has that hook, with the hook's name."""
        for rule in self._rules:
            for name in overridden(type(rule)):
                if getattr(rule, name) == hook:
                    yield rule, name

    def _ends_matches(self, hook: Hook) -> bool:
        return "match_winners" in overridden(type(self.rule_of(hook) or Rule()))

    def _arranges_last(self, hook: Hook) -> bool:
        """Whether its rule says which total wins, or is the stock deal, which counts the set."""
        rule = self.rule_of(hook) or Rule()
        return rule.job == BEST_TOTAL_JOB or (is_stock(rule) and "deal" in overridden(type(rule)))

    def _sets_up(self, hook: Hook | None) -> bool:
        return any(hook in self.all[name] for name in ("deal", "arrange", "start_round"))
