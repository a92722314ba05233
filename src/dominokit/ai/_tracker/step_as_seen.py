"""What the tracker's seat sees of a *step*: a move, or the start of a round.

The step was made on a guessed deal. This takes the guesses out of its result, and refuses a game
whose rules let a guess change what everybody sees.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, NoReturn, cast

import attrs

from ..._engine.internals import discard_masks, is_blocked, masks
from ..._engine.public import State, Variant
from ..._sampling.evidence import tiles_of
from ..._sampling.probe_tables import PeekDetector, is_trusted
from ..._values import events as e
from ..._values.copies import minus
from ..._values.errors import DominoError, IllegalMoveError
from ..._values.hand import hands_of
from ..._values.messages import counted, message
from ..._values.tiles import Tile
from ..._views.view import View
from ..._views.view import view as view_of


class StepView(NamedTuple):
    """The tracker's view after a step."""

    view: View
    unscored: bool = False  # The round is over, and its score waits for the hands.


def contradiction(reason: str) -> IllegalMoveError:
    """The error for an entry that no deal explains."""
    return IllegalMoveError(reason, code="contradiction")


def places_in(state: State) -> list[int]:
    """The masks of the hands, and then of the discards."""
    return [*masks(state), *discard_masks(state)]


def ends_in_block(state: State) -> bool:
    """Whether a round has ended in a block, or has nothing but forced passes left."""
    return is_blocked(state) if state.result is None else state.result.reason == "blocked"


def new_tiles(events: Iterable[e.Event], seat: int | None) -> list[Tile]:
    """The tiles that ``seat`` sees in ``events`` and could not see before, in order.

    A user must name these in ``saw``. A played tile is not one, since the move names it.
    """
    return [tile for event in events for tile in _new_in(event, seat)]


def _new_in(event: e.Event, seat: int | None) -> tuple[Tile, ...]:
    transfer = e.transfer_of(event)
    if transfer is None or type(event) is e.Played:
        return ()
    knew_them = transfer.face_up or seat in (transfer.source.seat, *getattr(event, "known_to", ()))
    return transfer.tiles if transfer.is_seen_by(seat) and not knew_them else ()


def with_new_tiles(events: Sequence[e.Event], view: View, saw: Sequence[Tile]) -> list[e.Event]:
    """The events that follow ``view``, as its seat sees them, with ``saw`` for the new tiles."""
    seat = view.seat
    names, changed = iter(saw), []
    real: dict[Tile, Tile] = {}  # A later event may move a guessed tile on.
    for event in e.as_seen_by(seat, events):
        if guessed := _new_in(event, seat):
            event = e.with_tiles(event, tiles := [next(names) for _ in guessed])
            # If the seat held a copy of the guess already, a later event is taken to move that one.
            real |= {x: y for x, y in zip(guessed, tiles, strict=True) if x not in view.hand}
        elif type(event) not in (e.Played, e.TookTrick) and real.keys() & (
            moved := tiles_of(event)
        ):
            event = e.with_tiles(event, [real.get(tile, tile) for tile in moved])
        changed.append(event)
    return changed


def miscounted(count: int) -> IllegalMoveError:
    """The error for a ``saw`` that does not have ``count`` tiles."""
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


def view_after_step(
    after: State,
    again: Callable[[Variant], State],
    seat: int | None,
    before: Sequence[e.Event],
    ply: int,
    *,
    is_known: bool,
    may_peek: bool = False,
) -> StepView:
    """The view that ``seat`` has of the guessed state ``after``, with nothing guessed left in it.

    :param again: Makes the same step under another variant, so that it can be watched for peeks.
    :param before: The round's earlier events.
    :param is_known: Whether the hands and discards are the real ones.
    :param may_peek: Whether it has been checked that the hidden tiles change nothing in sight.
    """
    variant, is_over = after.variant, after.result is not None
    is_known = is_over and (is_known or _can_be_deduced(after, seat))
    detector = PeekDetector(variant, seat)
    if not is_known and (is_over or not (may_peek or is_trusted(variant))):
        after = again(cast(Variant, detector))
        if detector.peeked and not is_over:
            refuse(variant)
    events = e.as_seen_by(seat, after.events)
    history = (*before, *events)
    seen = attrs.evolve(view_of(after, seat), variant=variant, ply=ply, history=history)
    if is_known or not is_over:
        return StepView(seen)
    unscored = (detector.unscored or detector.peeked) and not seen.is_over
    hidden = _hidden_discards(after, seat)
    piles = hands_of(tuple(map(minus, [pile._mask for pile in seen.piles], hidden)))
    moves = () if unscored else seen.moves
    return StepView(attrs.evolve(seen, hands=None, piles=piles, moves=moves), unscored)


def _hidden_discards(state: State, seat: int | None) -> list[int]:
    return [mask * (other != seat) for other, mask in enumerate(discard_masks(state))]


def _can_be_deduced(state: State, seat: int | None) -> bool:
    """Whether all the tiles that a seat does not see lie in one place."""
    places = [*_hidden_discards(state, seat), len(state.boneyard)]
    for other, (hand, shown) in enumerate(
        zip(state.hands, view_of(state, seat).shown, strict=True)
    ):
        places.append(other != seat and len(hand) - len(shown))
    return sum(map(bool, places)) <= 1
