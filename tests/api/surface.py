"""The public names and signatures, a line each. To store them: python -m tests.regenerate"""

import inspect
from pathlib import Path

import attrs

import dominokit as dk

STORED = Path(__file__).with_name("public_api.txt")
MODULES = (dk, dk.events, dk.rules, dk.variants, dk.words, dk.render, dk.ai, dk.rl, dk.testing)
_SPECIAL = ("__call__", "__contains__", "__iter__", "__len__", "__lt__")
_BASES = (dk.Rule, dk.Note, dk.events.Event, dk.Position, dk.DominoError, ValueError, str)


def _signature(function):
    """Names, order, kinds and defaults. Types are checked by mypy, on ``typed_user.py``."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name not in ("self", "cls")]
    return str(inspect.Signature(bare))


def _is_ours(value):
    return str(getattr(value, "__module__", "")).startswith("dominokit")


def _class_lines(path, kind):
    yield path + "".join(f" < {base.__name__}" for base in _BASES if base in kind.__mro__[1:])
    for maker in (kind.__new__, kind.__init__):
        if _is_ours(maker):
            yield path + _signature(maker)
    # What a class has from a public base is listed with that base.
    owners = [k for k in kind.__mro__ if _is_ours(k) and (k is kind or k not in _BASES)]
    names = {name for k in owners for name in (*vars(k), *inspect.get_annotations(k))}
    if issubclass(kind, dk.Rule) and kind is not dk.Rule:
        names = set(attrs.fields_dict(kind))  # Which hooks a stock rule uses is its own affair.
    for name in sorted(names):
        if not name.startswith("_") or name in _SPECIAL:
            member = getattr(kind, name, None)
            yield f"{path}.{name}" + (_signature(member) if inspect.isroutine(member) else "")
    if order := vars(kind).get("__match_args__"):
        yield f"{path} matches as ({', '.join(order)})"


def surface():
    for module in MODULES:
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            if inspect.isclass(value):
                yield from _class_lines(path, value)
            else:
                yield path + (_signature(value) if inspect.isfunction(value) else "")


if __name__ == "__main__":
    lines = list(surface())
    for old in STORED.read_text(encoding="utf-8").splitlines():
        if old not in lines:
            print(f"Changed or gone, so check that users' programs still work: {old}")
    STORED.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
