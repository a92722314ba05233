"""Checks that a loaded view's facts agree, so that bots and pictures can trust any view."""

from __future__ import annotations

from .._engine.dealing import root_of
from .._values import events
from .._values.errors import RecordError
from .._values.moves import NextRound, Play
from .._values.setup import Setup
from .._values.tiles import set_size
from .._views.view import View


def require(holds: object, field: str, problem: str) -> None:
    if not holds:
        raise RecordError(f"view.{field} {problem}")


def check_consistent(view: View, setup: Setup) -> None:
    for name in ("sides", "lowest_wins"):
        require(
            getattr(view, name) == getattr(setup, name), name, "does not agree with the variant"
        )
    require(view.layout.crosswise == setup.crosswise, "layout", "does not agree with the variant")
    require(view.direction in (1, -1), "direction", "must be 1 or -1")
    for name in ("round", "ply", "boneyard_size"):
        require(getattr(view, name) >= 0, name, "is negative")
    _check_seats(view)
    _check_tiles(view, setup)
    _check_history(view, setup)


def _check_seats(view: View) -> None:
    seats = {None, *range(view.players)}
    for name in ("seat", "leader", "turn", "last_player"):
        require(getattr(view, name) in seats, name, "is not a seat")
    for name in ("scores", "hand_sizes"):
        require(len(getattr(view, name)) == view.players, name, "needs an entry for each seat")
    require(set(view.winners) <= seats, "winners", "are not all seats")
    require(view.is_over == bool(view.winners), "is_over", "does not agree with winners")
    require(all(arm.owner in seats for arm in view.layout.arms), "layout", "has an unknown owner")
    require((view.hands is None) == (view.result is None), "hands", "does not agree with result")
    if view.result is None:
        require(not view.is_over, "result", "is missing")
    else:
        fits = set(view.result.winners) <= seats and len(view.result.points) == view.players
        require(fits, "result", "does not fit the seats")
    to_move = view.seat == view.turn and not view.is_over
    require(bool(view.moves) == to_move, "moves", "does not agree with turn")


def _check_tiles(view: View, setup: Setup) -> None:
    layout = view.layout
    on_table = sum(len(arm.tiles) for arm in layout.arms) + (layout.root is not None)
    total = on_table + sum(view.hand_sizes) + view.boneyard_size
    whole_set = min(view.hand_sizes) >= 0 and total == set_size(setup.highest)
    require(whole_set, "hand_sizes", "with the table and the boneyard, is not the whole set")
    own = 0 if view.seat is None else view.hand_sizes[view.seat]
    require(len(view.hand) == own, "hand", "does not agree with hand_sizes")
    if view.hands is not None:
        agrees = tuple(map(len, view.hands)) == view.hand_sizes
        require(
            agrees and (view.seat is None or view.hands[view.seat] == view.hand),
            "hands",
            "is wrong",
        )
    held = [tile for hand in view.hands or [view.hand] for tile in hand]
    seen = {*layout.tiles, *held}
    require(len(seen) == on_table + len(held), "layout", "with the hands, has a tile twice")
    numbers = [tile.high for tile in seen] + [arm.start for arm in layout.arms]
    require(all(0 <= n <= setup.highest for n in numbers), "layout", "or a hand leaves the set")
    require(all(tile in view.hand for tile in view.drawn), "drawn", "is not in the hand")
    require(len(set(view.moves)) == len(view.moves), "moves", "has a move twice")
    for move in view.moves:
        require(isinstance(move, NextRound) == (view.result is not None), "moves", f"has {move}")
        if isinstance(move, Play):
            arms = range(len(layout.arms)) if layout.root else [None]
            right_way = move.arm is not None or move.leaves == move.tile.low
            fits = move.tile in view.hand and move.arm in arms and right_way
            require(fits, "moves", f"has {move}")


def _check_history(view: View, setup: Setup) -> None:
    history, arms, on_table = view.history, view.layout.arms, view.layout.tiles
    ends_so = not view.events or history[-len(view.events) :] == view.events
    require(ends_so, "events", "is not the end of history")
    plays: dict[int | None, list[object]] = {}
    for index, event in enumerate(history):
        if type(event) not in events.ENGINE_EVENTS:
            continue
        seats = (getattr(event, name, 0) for name in ("seat", "instead_of"))
        fits = all(0 <= seat < view.players for seat in seats)
        if isinstance(event, events.Played):
            plays.setdefault(event.arm, []).append((event.tile, event.leaves))
        elif isinstance(event, (events.Marked, events.Branched)):
            fits = 0 <= event.arm < len(arms)
        elif isinstance(event, events.Drew):
            shown = event.count if event.seat == view.seat else 0
            fits &= 0 < event.count <= set_size(setup.highest) and len(event.tiles) == shown
            fits &= all(tile in view.hand or tile in on_table for tile in event.tiles)
        elif isinstance(event, events.Reversed):
            fits = event.direction in (1, -1)
        elif isinstance(event, events.Dealt):
            fits = index == 0 and event.round == view.round
        elif isinstance(event, events.RoundEnded):
            fits = index == len(history) - 1 and event.result == view.result
        elif isinstance(event, events.Noted):
            fits = len({type(note) for note in (event.old, event.new) if note is not None}) == 1
        require(fits, f"history[{index}]", "does not fit the table")
    laid: dict[int | None, list[object]] = {
        arm.number: [(placed.tile, placed.leaves) for placed in arm.tiles]
        for arm in arms
        if arm.last is not None
    }
    root, aside = view.layout.root, root_of(setup, view.round)
    if aside is None and root is not None:
        laid[None] = [(root, root.low)]
    require(plays == laid and aside in (None, root), "history", "does not lead to the layout")
