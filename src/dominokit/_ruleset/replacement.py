"""Adding rules to a game's list, and noticing what goes with a rule that is replaced."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .bound_hooks import Hooks
from .hooks import FOR_TOOLS, JOBS, jobs_of, overridden
from .rule import Rule


class Replacement(NamedTuple):
    old: Rule
    new: Rule

    def __str__(self) -> str:
        jobs = " and ".join(sorted(jobs_of(self.old) & jobs_of(self.new)))
        return f"{type(self.new).__name__} replaces {type(self.old).__name__} for {jobs}"


def combined(
    rules: Iterable[Rule], added: Iterable[Rule], most: int
) -> tuple[list[Rule], list[Replacement]]:
    """The list with each added rule in the place of those that share a job with it, or at the end.

    It stops early once the list is longer than ``most``, whatever might be replaced later.
    """
    listed = [(rule, jobs_of(rule)) for rule in rules]
    replacements = []
    for rule in added:
        jobs = jobs_of(rule)
        rivals = [at for at, (_, done) in enumerate(listed) if jobs & done] if jobs else []
        replacements += [Replacement(listed.pop(at)[0], rule) for at in reversed(rivals)]
        listed.insert(rivals[0] if rivals else len(listed), (rule, jobs))
        if len(listed) > most + len(JOBS):
            break
    return [rule for rule, _ in listed], replacements


def losses(
    replacements: Iterable[Replacement], added: Sequence[Rule], rules: Sequence[Rule]
) -> Iterator[str]:
    """A warning for each replaced rule that did something which none of ``rules`` does now."""
    for replacement in replacements:
        old, name = replacement.old, type(replacement.old).__name__
        if any(isinstance(rule, type(old)) for rule in added):
            continue
        said = [Hooks([old]).ask(str | None, old.on_replace, replacement.new, tuple(rules))]
        if lost := _lost_work(old, added, rules):
            said.append(
                f"Nothing takes over {' or '.join(lost)}. To keep that, subclass {name} and "
                "override only what should change."
            )
        if lost_text := " ".join(filter(None, said)):
            yield f"{replacement}. {lost_text} To confirm the loss, pass without={name}."


def _lost_work(old: Rule, added: Sequence[Rule], rules: Sequence[Rule]) -> list[str]:
    """The old rule's other jobs that are now unfilled, and its other hooks that nobody has."""
    jobs = sorted(jobs_of(old).difference(*map(jobs_of, rules)))
    if old.job is not None:  # Its hooks were its way of doing that job.
        return jobs
    # The class that defines `on_replace` speaks for the hooks that it has.
    kind = type(old)
    speaker = next(base for base in kind.__mro__ if "on_replace" in vars(base))
    taken = {*JOBS, *FOR_TOOLS}.union(*[overridden(type(rule)) for rule in added])
    return jobs + [
        f"its {hook}"
        for hook in sorted(overridden(kind) - taken)
        if getattr(kind, hook) is not getattr(speaker, hook, None)
    ]
