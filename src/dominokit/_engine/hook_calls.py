"""Calling a rule's hook with a table or a position, and naming the rule if the hook fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from .._values.checks import brief
from .._values.errors import RuleError
from .table import Table
from .table_base import CLOSED, HookOwner


def set_hook_owner(table: Table, owner: HookOwner) -> None:
    """Tell a table which rule set is using its verbs. :func:`act` does so by itself."""
    table._hook_owner = owner


def act(
    owner: HookOwner, table: Table, hooks: Iterable[Callable[..., object]], *args: object
) -> None:
    """Call ``hook(table, *args)`` for each hook.

    The table is told which hook is running, so that a score can take its rule's name.
    """
    actor, table._hook_owner = table._actor, owner
    for hook in hooks:
        table._actor = hook
        try:
            # Python makes a call with `*args` slowly, and most hooks take one argument more.
            answer = hook(table, args[0]) if len(args) == 1 else hook(table, *args)
            if answer is not None and type(answer) is int:
                raise RuleError(
                    f"it returned {answer}, but this hook acts; score with table.score()"
                )
        except Exception as error:
            raise owner.blame(hook, error) from error
    table._actor = actor


def ask(owner: HookOwner, kind: Any, hook: Callable[..., Any], *args: Any) -> Any:
    """Call a hook that may only read, and check that its answer is an instance of ``kind``.

    If the hook is given a table, the table's verbs are turned off while it runs.
    """
    table = args[0] if args else None
    if phase := isinstance(table, Table) and table._phase:
        args[0]._phase = CLOSED
    try:
        answer = hook(*args)
        if type(answer) is not kind and (
            not isinstance(answer, kind) or (kind is int and type(answer) is bool)
        ):
            raise wrong_answer(answer, kind)
    except Exception as error:
        raise owner.blame(hook, error) from error
    finally:
        if phase:
            args[0]._phase = phase
    return answer


def wrong_answer(answer: object, kind: Any) -> RuleError:
    wanted = "a list of seats" if type(kind) is tuple else getattr(kind, "__name__", kind)
    return RuleError(f"it must return {wanted}, not {brief(answer)}")
