"""What a follower sees of a step that was taken on a guessed deal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, NoReturn, cast

import attrs

from ..._engine.internals import is_blocked, masks
from ..._engine.public import State, Variant
from ..._sampling.probe_tables import Watcher, is_trusted
from ..._values import events as e
from ..._values.errors import DominoError, IllegalMoveError
from ..._values.hand import hand_of
from ..._values.messages import counted, message
from ..._values.tiles import Tile
from ..._views.view import View
from ..._views.view import view as view_of


class Sight(NamedTuple):
    view: View
    unscored: bool = False  # The round is over, and its score waits for the hands.


def contradiction(reason: str) -> IllegalMoveError:
    """The error for an entry that no deal explains."""
    return IllegalMoveError(reason, code="contradiction")


def places_in(state: State) -> list[int]:
    """The masks of the hands, and then of the discards."""
    return [*masks(state), *[pile._mask & state.discards._mask for pile in state.piles]]


def stalls(state: State) -> bool:
    """Whether a round has ended in a block, or has nothing but forced passes left."""
    return is_blocked(state) if state.result is None else state.result.reason == "blocked"


def new_tiles(events: Iterable[e.Event], seat: int | None) -> list[Tile]:
    """The tiles that some events bring out of hiding, other than by a play."""
    return [tile for event in events for tile in _new_in(event, seat)]


def _new_in(event: e.Event, seat: int | None) -> tuple[Tile, ...]:
    match event:
        case e.Drew(drawer, _, tiles) if drawer == seat:
            return tiles
        case e.Gave(_, to, Tile() as tile, face_up=False) if to == seat:
            return (tile,)
        case e.Showed(holder, tile) if holder != seat:
            return (tile,)
        case e.TurnedUp(tile):
            return (tile,)
    return ()


def with_tiles(events: Sequence[e.Event], seat: int | None, saw: Sequence[Tile]) -> list[e.Event]:
    """The events as a seat sees them, with other tiles in place of the new ones."""
    names = dict(zip(new_tiles(events, seat), saw, strict=True))
    changed: list[e.Event] = []
    for event in e.as_seen_by(seat, events):
        if type(event) is e.Drew:
            event = attrs.evolve(event, tiles=tuple([names[tile] for tile in event.tiles]))
        elif isinstance(event, e.Gave | e.Discarded | e.Showed | e.TurnedUp) and event.tile:
            event = attrs.evolve(event, tile=names.get(event.tile, event.tile))
        changed.append(event)
    return changed


def miscounted(count: int) -> IllegalMoveError:
    if not count:
        return contradiction(message("that shows you no new tile, so name none"))
    return contradiction(
        counted(
            "that shows you {count} new tile; say which",
            "that shows you {count} new tiles; say which",
            count=count,
        )
    )


def refuse(variant: Variant) -> NoReturn:
    raise DominoError(
        f"{variant.name} cannot be followed from here: one of its rules acts on tiles that the "
        "follower does not see, before the round is over"
    )


def sight_of(
    after: State,
    again: Callable[[Variant], State],
    seat: int | None,
    before: Sequence[e.Event],
    ply: int,
    *,
    is_known: bool,
) -> Sight:
    """The view of a state that owes nothing to the guesses that it was made from.

    :param again: Takes the same step with another variant.
    :param before: The round's earlier events.
    :param is_known: Whether the hands and discards are the real ones.
    """
    variant, is_over = after.variant, after.result is not None
    is_known = is_over and (is_known or _can_be_deduced(after, seat))
    watcher = Watcher(variant, seat)
    if not is_known and (is_over or not is_trusted(variant)):
        after = again(cast(Variant, watcher))
        if watcher.peeked and not is_over:
            refuse(variant)
    events = e.as_seen_by(seat, after.events)
    history = (*before, *events)
    seen = attrs.evolve(view_of(after, seat), variant=variant, ply=ply, history=history)
    if is_known or not is_over:
        return Sight(seen)
    unscored = (watcher.unscored or watcher.peeked) and not seen.is_over
    hidden = _hidden_discards(after, seat)
    piles = tuple([hand_of(pile._mask & ~hidden) for pile in seen.piles])
    moves = () if unscored else seen.moves
    return Sight(attrs.evolve(seen, hands=None, piles=piles, moves=moves), unscored)


def _hidden_discards(state: State, seat: int | None) -> int:
    return state.discards._mask & ~(0 if seat is None else state.piles[seat]._mask)


def _can_be_deduced(state: State, seat: int | None) -> bool:
    """Whether all the tiles that a seat does not see lie in one place."""
    hidden = _hidden_discards(state, seat)
    places = [pile._mask & hidden for pile in state.piles] + [len(state.boneyard)]
    for other, (hand, shown) in enumerate(zip(state.hands, state.shown, strict=True)):
        places.append(other != seat and len(hand) - len(shown))
    return sum(map(bool, places)) <= 1
