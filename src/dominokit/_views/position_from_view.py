"""Positions made from a view alone, since a variant answers questions only about positions.

The hidden tiles are put anywhere. For a deal that fits the history, use the sampler.
"""

from __future__ import annotations

from random import Random

from .._engine.internals import Match, blame, copy_of, optional, state_of, supply, table_like
from .._engine.public import State, Table
from .._values.copies import mask_with_copies, minus, plus, total
from .._values.hand import tiles_in
from .face_down_table import FaceDownTable, Peeked
from .view import View, split_history


def unseen_in(view: View) -> int:
    """The mask of the tiles whose place a view does not show."""
    hands = [*(view.hands or view.shown)]
    if view.seat is not None:
        hands[view.seat] = view.hand
    places = [view.layout.tiles, *hands, *view.piles]
    seen = total([mask_with_copies(view.trick), *[place._mask for place in places]])
    return minus(view.setup.tiles._mask, seen)


def stand_in(view: View, rng: Random | None = None) -> State:
    """A state that has the view's facts, with the unseen tiles placed anyhow.

    It pays no heed to what the history implies, so only the seat's own moves can be trusted.
    """
    earlier, latest = split_history(view)
    match = Match(view.variant, "", None, earlier)
    return state_of(_filled(view, rng), match, moves=view.moves, events=latest, ply=view.ply)


def seen_table(view: View) -> FaceDownTable:
    """A table on which reading what the view does not show raises ``Peeked``."""
    table = copy_of(_filled(view, None), FaceDownTable())
    table.sizes = view.hand_sizes
    table.open_seats = (
        range(view.players) if view.hands else () if view.seat is None else [view.seat]
    )
    return table


def status_lines(view: View) -> list[str]:
    """What the variant has to say beside the table: the duty's reason first, if there is one."""
    if (on_status := optional(view.variant, "on_status")) is None:
        return []
    try:
        return [line for line in on_status(seen_table(view)) if line]
    except Peeked:
        return []
    except Exception as error:
        blame(view.variant, error)


def _filled(view: View, rng: Random | None) -> Table:
    """A table like the view, with unseen tiles in each place: shuffled, if given ``rng``."""
    unseen = tiles_in(unseen_in(view))
    if rng is not None:
        rng.shuffle(unseen)

    def topped_up(mask: int, size: int) -> int:
        return plus(mask, mask_with_copies([unseen.pop() for _ in range(size - mask.bit_count())]))

    table = table_like(view, view.drawn)
    hands, discards = [], []
    for seat, (shown, taken) in enumerate(zip(view.shown, table.piles, strict=True)):
        known = view.hands[seat] if view.hands else view.hand if seat == view.seat else shown
        hands.append(topped_up(known._mask, view.hand_sizes[seat]))
        discards.append(
            minus(topped_up(view.piles[seat]._mask, view.pile_sizes[seat]), taken._mask)
        )
    return supply(table, hands, unseen, discards)
