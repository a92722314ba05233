"""What stock rules promise of their hooks, so that the hooks need not be called on every move.

A rule makes a promise with a private member. A subclass may play otherwise, so it makes none.

``_minds(tile, leaves)``
    Unless this is true, ``after_play`` does nothing about an *ordinary* play: one onto a tile that
    is no double, on an arm with no marker, and with no note about if the rule has a duty.
``_binds(root)``
    Unless this is true, ``duty`` gives none while there is no note.
``_pays(root, arms)``
    Unless this is true of the layout after an ordinary play, ``play_points`` is 0.
``_open_arms(arms, seat)``
    The arms that ``close_arm`` leaves open.
"""

from __future__ import annotations

from typing import Any

from .._engine.fast.plain import Quiet
from .._values.hand import mask_of
from .._values.tiles import BITS, TILES, set_size
from .hooks import is_stock
from .running import IN_A_MOVE, Hooks

_PROMISED_BY = {
    "after_play": "_minds",
    "duty": "_binds",
    "play_points": "_pays",
    "close_arm": "_open_arms",
}
_NOT_IN_A_PLAY = ("after_draw", "after_pass")


def promises(hooks: Hooks, name: str) -> list[Any] | None:
    """The promise about each hook of that name, or ``None`` if any hook has none."""
    rules = [hooks.rule_of(hook) for hook in hooks.all[name]]
    found = [getattr(r, _PROMISED_BY.get(name, ""), None) for r in rules if r and is_stock(r)]
    return found if len(found) == len(rules) and all(found) else None


def quiet_plays(hooks: Hooks, highest: int) -> Quiet | None:
    """Which plays no rule has a say in, if the rules' promises can tell."""
    made = {name: promises(hooks, name) for name in IN_A_MOVE if name not in _NOT_IN_A_PLAY}
    given = {name: found for name, found in made.items() if found is not None}
    if not hooks.are_stock or given != made or len(given["close_arm"]) > 1:
        return None
    tiles = TILES[: set_size(highest)]
    minded = [0] * (highest + 1)
    for tile in tiles:
        for half in (tile.high, tile.low):
            if any(minds(tile, half) for minds in given["after_play"]):
                minded[half] |= BITS[tile._index]
    return Quiet(
        minded=minded,
        binding_roots=mask_of(t for t in tiles if any(binds(t) for binds in given["duty"])),
        minds_notes=bool(given["duty"]),
        pays=tuple(given["play_points"]),
        open_arms=next(iter(given["close_arm"]), None),
    )
