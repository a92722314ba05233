"""How records and views name their variant."""

from collections.abc import Callable
from typing import Any

from .checks import brief
from .codec import canonical, check_plain, decode, members
from .errors import DominoError, RecordError
from .starting import check_variant_members
from .variant import Variant

Loader = Callable[[str, Any, str], Variant]

# The kinds of variant that can be rebuilt from data alone. They live in higher layers, which
# register here. All others are saved as "custom".
_LOADERS: dict[str, tuple[type, Loader]] = {}


def register(label: str, kind: type, loader: Loader) -> None:
    _LOADERS[label] = kind, loader


def save_variant(variant: Variant) -> dict[str, Any]:
    labels = [label for label, (kind, _) in _LOADERS.items() if type(variant) is kind]
    rules = variant.to_data()
    check_plain(rules, f"{type(variant).__name__}.to_data()")
    return {"kind": labels[0] if labels else "custom", "name": variant.name, "rules": rules}


def load_variant(data: object, given: Variant | None, where: str) -> Variant:
    """The saved variant: ``given``, if it has the same rules, or else rebuilt."""
    saved = members(data, where, ("kind", "name", "rules"))
    label, name = (decode(saved[key], str, f"{where}.{key}") for key in ("kind", "name"))
    if given is not None:
        check_variant_members(given)
        mine = save_variant(given)
        if mine["kind"] != label:
            raise RecordError(
                f"{where}: saved with a {brief(label)} variant, not with {given.name}"
            )
        _check_same(saved["rules"], mine["rules"], f"{where}.rules")
        if label == "custom":  # Its name may be all that sets it apart.
            _check_same(name, given.name, f"{where}.name")
        return given
    if label not in _LOADERS:
        raise RecordError(f"{where}: {brief(name)} is a user's own variant; pass it as variant=")
    try:
        return _LOADERS[label][1](name, saved["rules"], f"{where}.rules")
    except RecordError:
        raise
    except DominoError as error:
        raise RecordError(f"{where}: {error}") from None


def _check_same(saved: Any, mine: Any, where: str) -> None:
    if canonical(saved) == canonical(mine):
        return
    if isinstance(saved, list) and isinstance(mine, list):
        for index, (one, other) in enumerate(zip(saved, mine, strict=False)):
            _check_same(one, other, f"{where}[{index}]")
        saved, mine = saved[len(mine) :], mine[len(saved) :]
    raise RecordError(
        f"{where}: saved with {canonical(saved)[:200]}, but variant= has {canonical(mine)[:200]}"
    )
