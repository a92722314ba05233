"""What a caller gave beside the moves, as a record holds it: deals, and the ends of rounds."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from .._engine.internals import Start, Tally, as_dealt, step_to
from .._engine.public import State
from .._values.encoding import encode
from .._values.moves import Play
from .._values.tiles import Tile
from .decoding import decode, members, refuse_others

_Hands = tuple[tuple[Tile, ...], ...]
# The types of the saved arguments: of `new_game`, of a later deal, and of `end_round`.
START: dict[str, Any] = {
    "leader": int | None,
    "hands": _Hands | None,
    "boneyard": tuple[Tile, ...],
    "scores": tuple[int, ...],
    "round": int,
}
DEAL: dict[str, Any] = {"round": int, "hands": _Hands | None, "boneyard": tuple[Tile, ...]}
END: dict[str, Any] = {
    "ply": int,
    "hands": _Hands,
    "last_player": int | None,
    "points": tuple[int, ...],
}
# These are saved only where they apply. A deal has a `ply` if it is a redeal.
SET_OUT: dict[str, Any] = {"played": tuple[Play, ...], "marked": tuple[int, ...]}
DEAL_EXTRAS: dict[str, Any] = {"leader": int, "ply": int, **SET_OUT}


def saved_start(first: State, start: Start) -> dict[str, Any]:
    return {name: encode(getattr(start, name)) for name in START} | _saved_set_out(first, start)


def saved_steps(states: list[State]) -> dict[str, list[dict[str, Any]]]:
    """The keys ``given`` and ``ended`` of a record, as far as it needs them."""
    saved: dict[str, list[dict[str, Any]]] = {"given": [], "ended": []}
    for before, state in pairwise(states):
        if isinstance(step := step_to(state), Tally):
            fields = {name: encode(value) for name, value in step._asdict().items()}
            saved["ended"].append({"ply": before.ply, **fields})
        elif isinstance(step, Start):
            deal = {name: encode(getattr(step, name)) for name in DEAL}
            if before.result is None:
                deal |= {"ply": before.ply, "leader": step.leader}
            elif step.leader != before.turn:
                deal["leader"] = step.leader
            saved["given"].append(deal | _saved_set_out(state, step))
    return {key: entries for key, entries in saved.items() if entries}


def _saved_set_out(state: State, start: Start) -> dict[str, Any]:
    # The state's own event has the plays in full, as the caller may not have written them.
    if (set_out := start.set_out and as_dealt(state).set_out) is None:
        return {}
    return {"played": encode(set_out.plays), "marked": encode(set_out.marked)}


def arguments(
    data: object, where: str, required: dict[str, Any], optional: dict[str, Any]
) -> dict[str, Any]:
    """Saved arguments by name, each of its type."""
    found, hints = members(data, where, required), required | optional
    refuse_others(found, where, hints)
    return {key: decode(value, hints[key], f"{where}.{key}") for key, value in found.items()}
