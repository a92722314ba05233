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
    owner: HookOwner,
    table: Table,
    hooks: Iterable[Callable[..., object]],
    first: object = None,
    second: object = None,
) -> None:
    """Call each hook with the table, and with ``first`` and ``second`` if they are given.

    The table is told which hook is running, so that a score can take its rule's name.
    """
    actor, table._hook_owner = table._actor, owner
    for hook in hooks:
        table._actor = hook
        try:
            # The three calls are written out, since one with `*args` is much slower.
            if first is None:
                answer = hook(table)
            elif second is None:
                answer = hook(table, first)
            else:
                answer = hook(table, first, second)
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
