"""Calling a rule's hook with a table or a position, and naming the rule if the hook fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from .._values.checks import brief
from .._values.errors import RuleError
from .table import Table
from .table_base import CLOSED, Host, not_a_score


def lend(table: Table, host: Host) -> None:
    table._host = host


def act(table: Table, hooks: Iterable[Callable[..., object]], *args: object) -> None:
    """Call hooks that act on a table which has been lent. It learns which one is running."""
    actor = table._actor
    for table._actor in hooks:
        try:
            if type(answer := table._actor(table, *args)) is int:
                raise not_a_score(answer)
        except Exception as error:
            assert table._host is not None
            raise table._host.blame(table._actor, error) from error
    table._actor = actor


def ask(host: Host, kind: Any, hook: Callable[..., Any], *args: Any) -> Any:
    """Call a hook that may only read, and check that its answer is of that kind.

    If its first argument is a table, it cannot use the verbs.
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
        raise host.blame(hook, error) from error
    finally:
        if phase:
            args[0]._phase = phase
    return answer


def wrong_answer(answer: object, kind: Any) -> RuleError:
    wanted = "a list of seats" if type(kind) is tuple else getattr(kind, "__name__", kind)
    return RuleError(f"it must return {wanted}, not {brief(answer)}")
