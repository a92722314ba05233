"""Checks that a loaded view's facts agree, so that bots and pictures can trust any view."""

from __future__ import annotations

from collections import Counter

from .._engine.internals import root_of
from .._values import events
from .._values.errors import RecordError
from .._values.interruption import Interruption
from .._values.moves import NextRound, Play
from .._values.setup import Setup
from .._values.tiles import Tile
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
    _check_events(view)
    _check_transfers(view, setup)


def _check_seats(view: View) -> None:
    seats = {None, *range(view.players)}
    for name in ("seat", "leader", "turn", "last_player"):
        require(getattr(view, name) in seats, name, "is not a seat")
    for name in ("scores", "hand_sizes", "shown", "piles", "pile_sizes"):
        require(len(getattr(view, name)) == view.players, name, "needs an entry for each seat")
    for name in ("winners", "to_skip"):
        require(set(getattr(view, name)) <= seats, name, "are not all seats")
    require(view.is_over == bool(view.winners), "is_over", "does not agree with winners")
    require(all(arm.owner in seats for arm in view.layout.arms), "layout", "has an unknown owner")
    require(view.hands is None or view.result is not None, "hands", "does not agree with result")
    if view.result is None:
        require(not view.is_over, "result", "is missing")
    else:
        fits = set(view.result.winners) <= seats and len(view.result.points) == view.players
        require(fits, "result", "does not fit the seats")
    fits = len(view.trick_seats) == len(view.trick) and set(view.trick_seats) <= seats
    require(fits, "trick_seats", "does not fit the trick")
    if view.interruption is not None:
        require(_can_wait(view, view.interruption), "interruption", "does not fit the table")
    to_move = view.seat == view.turn and not view.is_over
    # A tracker's round may have ended without its being told the hands.
    waits = view.result is not None and view.hands is None and not view.moves
    require(waits or bool(view.moves) == to_move, "moves", "does not agree with turn")


def _can_wait(view: View, held: Interruption) -> bool:
    """Whether ``held`` names seats and arms that exist, and waits for the seat on turn."""
    seats = [held.seat, getattr(held.turn_end, "seat", 0), *(s for a in held.asks for s in a.seats)]
    seats += [seat for seat, _ in held.answers]
    if held.ending is not None:
        seats += held.ending[1] or ()
    arms = range(len(view.layout.arms) + 1)
    return (
        view.result is None
        and bool(held.asks)
        and all(map(_has_choices_for_each, held.asks))
        and (held.asks[0].sealed or not held.answers)
        and held.asks[0].seats[:1] == (view.turn,)
        and all(seat in range(view.players) for seat in seats)
        and held.arms in arms
        and getattr(held.move, "arm", None) in (None, *range(held.arms))
        and (held.ending is None or bool(held.ending[0]))
    )


def _has_choices_for_each(ask: events.Asked) -> bool:
    return len(ask.choices) in (0, len(ask.seats))


def _check_tiles(view: View, setup: Setup) -> None:
    layout = view.layout
    on_table = sum(len(arm.tiles) for arm in layout.arms) + (layout.root is not None)
    sizes = view.hand_sizes + view.pile_sizes
    total = on_table + len(view.trick) + sum(sizes) + view.boneyard_size
    whole_set = min(sizes) >= 0 and total == len(setup.tiles)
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
    hands = list(view.hands or view.shown)
    if view.seat is not None:
        hands[view.seat] = view.hand
    for seat, hand in enumerate(hands):
        fits = view.shown[seat] <= hand and len(hand) <= view.hand_sizes[seat]
        require(fits, "shown", "is not in the hands")
        unseen = view.pile_sizes[seat] - len(view.piles[seat])
        sees_all = seat == view.seat or view.hands is not None
        require(unseen == 0 if sees_all else unseen >= 0, "piles", "does not agree with pile_sizes")
    held = [tile for hand in (*hands, *view.piles, view.trick) for tile in hand]
    held += [placed.tile for arm in layout.arms for placed in arm.tiles]
    seen = Counter(held if layout.root is None else [*held, layout.root])
    copies = dict(setup.copies)
    fits = all(count <= copies.get(tile, 1) for tile, count in seen.items())
    require(fits, "layout", f"with the hands, has a tile {'too often' if copies else 'twice'}")
    in_set = seen.keys() <= {*setup.tiles} and all(
        0 <= arm.start <= setup.highest for arm in layout.arms
    )
    require(in_set, "layout", "or a hand leaves the set")
    require(not (layout.root if setup.tricks else view.trick), "trick", "does not fit the variant")
    transfers = events.transfers_in(view.history)
    drawn = {tile for each in transfers if _is_draw(each) for tile in each.tiles}
    require(set(view.drawn) <= drawn, "drawn", "is not what the seat drew")
    require(len(set(view.moves)) == len(view.moves), "moves", "has a move twice")
    for move in view.moves:
        require(isinstance(move, NextRound) == (view.result is not None), "moves", f"has {move}")
        if isinstance(move, Play):
            arms = range(len(layout.arms)) if layout.root else [None]
            right_way = move.arm is not None or move.leaves == move.tile.low
            fits = move.tile in view.hand and move.arm in arms and right_way
            require(fits, "moves", f"has {move}")


def _check_events(view: View) -> None:
    """Each event names seats and arms that exist, and stands where it could have happened."""
    history = view.history
    last = len(history) - 1 - (len(history) > 1 and type(history[-1]) is events.Resigned)
    shared = min(len(history), len(view.events))  # With `since`, the events may go further back.
    ends_so = not shared or history[-shared:] == view.events[-shared:]
    require(ends_so and (history or not view.events), "events", "is not the end of history")
    for index, event in enumerate(view.events[:-shared]):
        require(_names_seats(view, event), f"events[{index}]", "does not fit the table")
    for index, event in enumerate(history):
        fits = _names_seats(view, event)
        if isinstance(event, events.Asked):
            fits &= _has_choices_for_each(event)
        elif isinstance(event, (events.Marked, events.Branched)):
            fits &= 0 <= event.arm < len(view.layout.arms)
        elif isinstance(event, events.SetOut):
            fits &= set(event.marked) <= {*range(len(view.layout.arms))} and not any(
                map(events.move_behind, history[1:index])
            )
        elif isinstance(event, events.Reversed):
            fits &= event.direction in (1, -1)
        elif isinstance(event, (events.Dealt, events.Redealt)):
            fits &= index == 0 and event.round == view.round
        elif isinstance(event, events.RoundEnded):
            fits &= index == last and event.result == view.result
        elif isinstance(event, events.Noted):
            fits &= len({type(note) for note in (event.old, event.new) if note is not None}) == 1
        require(fits, f"history[{index}]", "does not fit the table")


def _names_seats(view: View, event: events.Event) -> bool:
    """Whether every seat in one of the library's events exists."""
    if type(event) not in events.ENGINE_EVENTS:
        return True
    seats = [getattr(event, name, 0) or 0 for name in ("seat", "instead_of", "to", "owner")]
    seats += [*getattr(event, "seats", ()), *getattr(event, "known_to", ())]
    return all(0 <= seat < view.players for seat in seats)


def _is_draw(transfer: events.Transfer) -> bool:
    return transfer.source == events.BONEYARD and transfer.target.kind == "hand"


def _check_transfers(view: View, setup: Setup) -> None:
    """The history names just the tiles that the seat saw move, and they lead to the table."""
    moved = {at: t for at, t in enumerate(map(events.transfer_of, view.history)) if t}
    ever_held = set(view.hand).union(
        *[t.tiles for t in moved.values() if t.source.kind == "hand" and t.source != t.target]
    )
    tricks: list[Tile] = []
    piled = [0] * view.players
    plays: dict[int | None, list[object]] = {}  # By arm: each tile, and the number that it leaves.
    for index, transfer in moved.items():
        source, target, tiles, size, *_ = transfer
        where, event = f"history[{index}]", view.history[index]
        fits = (
            0 < size <= len(setup.tiles)
            and len(tiles) == (size if transfer.is_seen_by(view.seat) else 0)
            and all(tile in setup.tiles for tile in tiles)
            and all(place.seat in range(-1, view.players) for place in (source, target))
            and (not _is_draw(transfer) or ever_held.issuperset(tiles))
            and (target.kind != "tricks" or all(tile in view.piles[target.seat] for tile in tiles))
        )
        require(fits, where, "does not fit the table")
        for place, change in ((source, -size), (target, size)):
            if place.kind in ("discards", "tricks"):
                piled[place.seat] += change
        if target.kind == "tricks":
            tricks += tiles
        elif type(event) is events.Played:
            plays.setdefault(event.arm, []).append((event.tile, event.leaves))
        elif type(event) is events.SetOut:
            for play in event.plays:
                plays.setdefault(play.arm, []).append((play.tile, play.leaves))
        elif target == events.TABLE:
            plays.setdefault(None, []).extend([(tile, tile.low) for tile in tiles])
    laid: dict[int | None, list[object]] = {
        arm.number: [(placed.tile, placed.leaves) for placed in arm.tiles]
        for arm in view.layout.arms
        if arm.last is not None
    }
    root, aside = view.layout.root, root_of(setup, view.round)
    if aside is None and root is not None:
        laid[None] = [(root, root.low)]
    if setup.tricks and (tricks or view.trick):
        laid[None] = [(tile, tile.low) for tile in (*tricks, *view.trick)]
    require(tuple(piled) == view.pile_sizes, "history", "does not lead to the piles")
    require(plays == laid and aside in (None, root), "history", "does not lead to the layout")
