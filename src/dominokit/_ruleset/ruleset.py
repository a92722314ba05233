"""The variant that is composed of rules."""

from __future__ import annotations

import itertools
import warnings
from collections.abc import Iterable
from copy import copy
from typing import Any, NoReturn, final

from attrs.exceptions import FrozenInstanceError

from .._engine.public import Variant
from .._values.checks import MAX_HIGHEST, MAX_SEATS, MAX_TILES, brief, flag, listed, plain_text
from .._values.errors import DominoError, RuleWarning, SetupError
from .._values.moves import Call
from .._values.notes import Note
from .._values.setup import Setup
from .bound_hooks import Hooks
from .hooks import JOBS, SEATS_JOB, check_rule, is_stock, jobs_of, overridden
from .referee import Referee
from .replacement import combined, losses
from .rule import Rule

MAX_RULES = 200
_UNFILLED = "no rule decides {};"
_LAYOUT_JOBS = ("opening", "start_arms", "joins")
_KEYS = itertools.count()


@final
class RuleSet(Referee):
    """A game as a list of rules: an immutable :class:`Variant`.

    >>> from dominokit import rules
    >>> quick = dk.RuleSet("quick", [
    ...     rules.TileSet(6), rules.Deal(3), rules.OpenWithAnyTile(), rules.Line(),
    ...     rules.Matching(), rules.FewestPipsWin(), rules.PointsPerRound(1),
    ...     rules.LeadRotates(), rules.Rounds(5),
    ... ])
    >>> len(dk.new_game(quick, 3).hands[0])
    3

    :raises SetupError: if a job is unfilled or filled twice, if rules conflict, or if a rule is
        mutable or has a misspelt hook.
    """

    __slots__ = ("_name", "_rules")
    _name: str
    _rules: tuple[Rule, ...]

    def __init__(self, name: str, rules: Iterable[Rule]) -> None:
        if not isinstance(name, str) or not 0 < len(name) <= 100:
            raise SetupError(f"a rule set's name must be 1 to 100 characters, not {brief(name)}")
        checked = tuple(map(check_rule, listed(rules, "rules", MAX_RULES)))
        hooks = Hooks(checked)
        _check_jobs(checked, hooks)
        hooks.size("tile_set", MAX_HIGHEST)
        for rule in checked:
            if reason := hooks.ask(str | None, rule.conflict, checked):
                raise SetupError(f"{type(rule).__name__} cannot be used here: {reason}")
        slots = {"_name": plain_text(name), "_rules": checked, "_hooks": hooks, "_id": next(_KEYS)}
        for slot, value in slots.items():
            object.__setattr__(self, slot, value)

    @classmethod
    def from_data(cls, name: str, data: object) -> RuleSet:
        """The rule set whose :meth:`to_data` gave ``data``, if all its rules are stock rules.

        >>> game = dk.variants.draw(target=50)
        >>> dk.RuleSet.from_data(game.name, game.to_data()) == game
        True

        :raises RecordError: if the data is anything else.
        """
        from .._formats.variants import rule_set_from

        return rule_set_from(name, data)

    @property
    def name(self) -> str:
        """The game's name."""
        return self._name

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The rules, in the order in which their hooks run."""
        return self._rules

    def with_rules(
        self,
        *rules: Rule,
        name: str | None = None,
        without: type[Rule] | tuple[type[Rule], ...] = (),
        first: bool = False,
    ) -> RuleSet:
        """A new rule set with these rules too.

        A rule that does a :term:`job` replaces the rule that did that job, even one given earlier
        in this call. Any other rule goes at the end of the list. You get a :exc:`RuleWarning` if a
        replaced rule also did something that no rule does now.

        >>> short = dk.variants.block().with_rules(dk.rules.Rounds(3), name="short block")
        >>> short.name, short.rules[-1]
        ('short block', Rounds(count=3))

        :param without: Classes of rule to remove in the same step, with no warning.
        :param first: Put these rules at the front of the list, so that they act before the others.
        :raises SetupError: if the rules do not make a game; see :class:`RuleSet`.
        """
        unwanted = self._check_has(without if isinstance(without, tuple) else (without,))
        added = list(map(check_rule, rules))
        dropped = [rule for rule in self._rules if isinstance(rule, unwanted)]
        merged, replacements = combined(self._rules, added, MAX_RULES)
        kept = [rule for rule in merged if rule in added or rule not in dropped]
        if flag(first, "first"):
            kept.sort(key=lambda rule: added.index(rule) if rule in added else len(added))
        try:
            game = RuleSet(self._name if name is None else name, kept)
        except SetupError as error:
            for old, new in replacements:
                if str(error).startswith(tuple(map(_UNFILLED.format, jobs_of(old)))):
                    both = f"{type(new).__name__} took the place of {type(old).__name__}"
                    raise SetupError(f"{both}, which did two jobs, so {error}") from None
            raise
        for loss in losses([r for r in replacements if r.old not in dropped], added, kept):
            warnings.warn(loss, RuleWarning, stacklevel=2)
        return game

    def without(self, *rule_types: type[Rule]) -> RuleSet:
        """A new rule set with no rule of these classes.

        >>> dk.variants.all_fives().without(dk.rules.Spinner).rules == dk.variants.muggins().rules
        True

        :raises SetupError: if it has no such rule, or if that would leave a job unfilled.
        """
        unwanted = self._check_has(rule_types)
        return RuleSet(self._name, [rule for rule in self._rules if not isinstance(rule, unwanted)])

    def _check_has(self, kinds: tuple[type[Rule], ...]) -> tuple[type[Rule], ...]:
        for kind in kinds:
            if not (isinstance(kind, type) and issubclass(kind, Rule)):
                raise SetupError(f"without() takes classes of rule, not {brief(kind)}")
            if not any(isinstance(rule, kind) for rule in self._rules):
                raise SetupError(f"{self._name} has no {kind.__name__} rule to remove")
        return kinds

    def describe(self) -> str:
        """The rules in plain English, a line for each."""
        return "\n".join(description(self))

    def to_data(self) -> list[dict[str, Any]]:
        """Each rule's class name and parameters, as JSON data."""
        return list(map(rule_data, self._rules))

    def setup(self, players: int) -> Setup:
        """See :meth:`Variant.setup`."""
        known = self._lister().setups
        if type(players) is not int or players not in known:
            hooks = self._hooks
            highest, setup = hooks.size("tile_set", MAX_HIGHEST), _arranged(hooks, players)
            if not setup.tricks:
                _check_filled(hooks, _LAYOUT_JOBS)
            if players == 1 and not any(rule.job == SEATS_JOB for rule in self._rules):
                raise SetupError(
                    "this game needs 2 or more seats; add Seats(1, n) to play alone",
                    option="players",
                )
            if setup.highest != highest:
                raise SetupError("arrange() cannot change the set; that is the job of tile_set()")
            known[players] = setup = copy(setup)  # A rule may give all its games the same one.
            object.__setattr__(setup, "_joins", hooks.all["joins"] + hooks.all["also_joins"])
        return known[players]

    def on_count_arms(self, setup: Setup) -> int:
        """The most arms that a round can have, as far as the rules declare them."""
        return sum(self._hooks.ask(int, hook, setup) for hook in self._hooks.all["on_count_arms"])

    def on_list_calls(self, setup: Setup) -> tuple[Call, ...]:
        """Every call that the rules declare."""
        return self._hooks.calls(self._hooks.all["on_list_calls"], setup)

    def on_list_notes(self, setup: Setup) -> tuple[type[Note], ...]:
        """Every class of note that the rules declare."""
        hooks = self._hooks
        lists = [hooks.ask(Iterable, hook, setup) for hook in hooks.all["on_list_notes"]]
        return tuple(dict.fromkeys(itertools.chain(*lists)))

    def __eq__(self, other: object) -> bool:
        if type(other) is not RuleSet:
            return NotImplemented
        return (self._name, self._rules) == (other._name, other._rules)

    def __hash__(self) -> int:
        return hash((self._name, self._rules))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError

    def __reduce__(self) -> tuple[type[RuleSet], tuple[str, tuple[Rule, ...]]]:
        return RuleSet, (self._name, self._rules)

    def __repr__(self) -> str:
        return f"RuleSet({self._name!r}, {list(self._rules)!r})"


def description(game: RuleSet) -> list[str]:
    """A rule set's lines, each still a message if its rule gave one."""
    hooks = Hooks(game.rules)
    lines = [
        hooks.ask(str, rule.on_describe, game.rules)
        if "on_describe" in overridden(type(rule))
        else hooks.ask(str, rule.describe)
        for rule in game.rules
    ]
    return [line for line in lines if line]


def rule_data(rule: Rule) -> dict[str, Any]:
    from .._values.encoding import encode_fields  # It brings in `json`, which play does without.

    data = {"rule": type(rule).__name__, "parameters": encode_fields(rule)}
    return data if is_stock(rule) else data | {"custom": True}


def is_plain_game(variant: Variant) -> bool:
    """Whether no hook has a say in a play, once the round is open."""
    return isinstance(variant, RuleSet) and variant._hooks.are_plain


def _check_jobs(rules: tuple[Rule, ...], hooks: Hooks) -> None:
    holders: dict[str, Rule] = {}
    for rule in rules:
        for job in sorted(jobs_of(rule)):
            if job in holders:
                both = f"{type(holders[job]).__name__} and {type(rule).__name__}"
                raise SetupError(f"{both} both decide {job}; keep one of them")
            holders[job] = rule
    _check_filled(hooks, [hook for hook in JOBS if hook not in _LAYOUT_JOBS])
    if not all(hook in hooks.job for hook in _LAYOUT_JOBS) and _lacks_tricks(hooks):
        _check_filled(hooks, _LAYOUT_JOBS)


def _check_filled(hooks: Hooks, jobs: Iterable[str]) -> None:
    for hook in jobs:
        job, example = JOBS[hook]
        if example is not None and hook not in hooks.job:
            raise SetupError(f"{_UNFILLED.format(job)} add one, such as {example}")


def _arranged(hooks: Hooks, players: int) -> Setup:
    highest = hooks.size("tile_set", MAX_HIGHEST)
    bare = Setup(players=players, highest=highest, hand_size=1)
    hand_size = hooks.size("deal", MAX_TILES, bare.players, highest)
    setup = Setup(players=bare.players, highest=highest, hand_size=hand_size)
    for hook in hooks.all["arrange"]:
        setup = hooks.ask(Setup, hook, setup)
    return setup


def _lacks_tricks(hooks: Hooks) -> bool:
    """Whether the rules make a game with a layout, for every number of seats that they take.

    :raises SetupError: if they take none, since that is then the cause of any other trouble.
    """
    refusals = []
    for players in range(1, MAX_SEATS + 1):
        try:
            if _arranged(hooks, players).tricks:
                return False
        except DominoError as error:
            refusals.append(error)
    if len(refusals) < MAX_SEATS:
        return True
    reasons = {error.option: error for error in refusals if isinstance(error, SetupError)}
    raise next((reasons[option] for option in reasons if option != "players"), refusals[1])
