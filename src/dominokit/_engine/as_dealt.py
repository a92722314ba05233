"""Reading a deal back from the state that it led to, for saving it and for telling it."""

from __future__ import annotations

from .._values import events as e
from .._values.hand import tiles_in
from .._values.tiles import TILES
from .state import Start, State
from .table_base import credit


def was_dealt(state: State) -> bool:
    """Whether it is the first state of a round, or of a redeal."""
    return state._ply == 0 or any(type(x) in (e.Dealt, e.Redealt) for x in state._events)


def given_deal(state: State) -> Start | None:
    """What the caller named of the deal that made a state, if anything."""
    step = state._match.start if state._previous is None else state._move
    return step if isinstance(step, Start) else None


def as_dealt(state: State) -> Start:
    """The whole deal that made a state, before any rule drew a tile, scored or moved the lead."""
    shared, scores = state._shared, state._scores
    leader, set_out = shared.leader, None
    events = e.since_deal(state._events)
    for event in reversed(events):
        if type(event) is e.TookLead:
            leader = event.instead_of
        elif type(event) is e.Scored:
            scores = credit(scores, state.side(event.seat), -event.points)
        elif type(event) is e.SetOut:
            set_out = event
    boneyard = [TILES[index] for index in shared.stock[len(set_out.plays) if set_out else 0 :]]
    held = tuple([tuple(sorted(tiles_in(hand))) for hand in e.hands_before(events, state._hands)])
    return Start(leader, held, tuple(boneyard), scores, shared.round, set_out=set_out)


def is_untouched(state: State) -> bool:
    """Whether its hands came from the shuffle, and no move has been made with them."""
    return was_dealt(state) and getattr(given_deal(state), "hands", None) is None
