"""Resolves the annotations of attrs classes at run time, for ``decoding.py`` and ``rl``.

An annotation that cannot be resolved becomes ``Any``, so a user's class never fails here.
"""

import collections.abc
import sys
import types
import typing
from typing import Any, TypeVar, get_args, get_origin

import attrs

from .._values.frozen import per_class


@per_class
def hints_of(kind: Any) -> tuple[dict[str, Any], list[str]]:
    """The type of each argument of an attrs class, and the arguments that have no default."""
    fields = [field for field in attrs.fields(kind) if field.init]
    required = [field.alias for field in fields if field.default is attrs.NOTHING]
    return {field.alias: _hint_of(kind, field) for field in fields}, required


def _hint_of(kind: type, field: "attrs.Attribute[Any]") -> Any:
    """A field's type. Each is resolved alone, so that one that cannot be spoils no other."""
    owner = next((k for k in kind.__mro__ if field.name in vars(k).get("__slots__", ())), kind)
    library = sys.modules["dominokit"]
    # A user may have imported any of these for the type checker alone.
    names = {"typing": typing, "collections": collections, "abc": collections.abc}
    names |= {**vars(typing), **vars(collections.abc), **vars(library.events), **vars(library)}
    names |= {"dk": library, "dominokit": library}
    names |= getattr(sys.modules.get(owner.__module__), "__dict__", {})
    inner = {name: value for name, value in vars(owner).items() if isinstance(value, type)}
    inner |= {each.__name__: each for each in getattr(owner, "__type_params__", ())}
    holder = types.SimpleNamespace(__annotations__={"hint": field.type or Any})
    try:
        return typing.get_type_hints(holder, names, {owner.__name__: owner, **inner})["hint"]
    except Exception:  # It names something that is local to a function, say.
        return Any


def unaliased(hint: Any) -> Any:
    """What a ``NewType``, a type variable or the alias of a ``type`` statement stands for."""
    if isinstance(hint, type):
        return hint
    if isinstance(hint, TypeVar):
        return hint.__bound__ or Any
    try:
        if hasattr(hint, "__value__"):
            return filled(hint.__value__, get_origin(hint), get_args(hint))
    except NameError:
        return Any
    return getattr(hint, "__supertype__", hint)


def filled(hint: Any, generic: Any, args: tuple[Any, ...]) -> Any:
    """``hint`` with the type variables of ``generic`` replaced by ``args``.

    For ``Box[T]`` and ``args=(int,)``, the hint ``tuple[T, ...]`` becomes ``tuple[int, ...]``.
    """
    if not args:
        return hint
    given = dict(zip(getattr(generic, "__parameters__", ()), args, strict=False))
    if isinstance(hint, TypeVar):
        return given.get(hint, hint)
    wanted = getattr(hint, "__parameters__", ()) if get_origin(hint) else ()
    return hint[tuple(given.get(each, each) for each in wanted)] if wanted else hint
