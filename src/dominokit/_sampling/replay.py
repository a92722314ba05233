"""Playing a round again on a guessed deal, to see whether it goes as the seat saw it go."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import attrs

from .._engine.internals import Match, face_down_masks, masks, opened
from .._engine.public import State, Variant, apply, legal_moves
from .._values import events as e
from .._values.moves import Call, Move, face_down
from .._values.tiles import BITS, Tile
from .._views.view import view as view_of
from .evidence import Deal, Evidence, transfers_in


def replayed(evidence: Evidence, deal: Deal, variant: Variant, until: int) -> Deal | None:
    """The deal if it leads to what was seen, up to the move at that time; otherwise ``None``.

    After a whole replay, its tiles lie where the rules really moved them.
    """
    view, guess = evidence.view, evidence.filled_in(deal)
    seen, seat = view.history, view.seat
    real = [event for event in seen[:1] if type(event) in (e.Dealt, e.Redealt)]

    def goes_so(state: State) -> bool:
        events = e.as_seen_by(seat, state.events)
        end = len(real) + len(events)
        if events != seen[len(real) : end]:
            return False
        return end == len(seen) or e.move_behind(seen[end]) is not None

    state = opened(evidence.first_table(deal), Match(variant, "", None))
    state = state if state and goes_so(state) else None
    while state is not None:
        real += state.events
        if (time := len(real)) == len(seen):
            break
        if type(seen[time]) is e.Resigned:
            break
        if state.turn != getattr(seen[time], "seat", None):
            return None
        if time > until:
            return deal
        moves = _like(e.move_behind(guess[time]), legal_moves(state), seen[time] != guess[time])
        state = next(filter(goes_so, map(partial(apply, state), moves)), None)
    if state is None:
        return None
    if until < len(seen):
        return deal
    past = {name: getattr(view, name) for name in ("variant", "ply", "events", "history")}
    is_whole = time == len(seen) and (view.result is None or view.hands is not None)
    if is_whole and attrs.evolve(view_of(state, seat), **past) != view:
        return None
    return _as_played(state, real, deal)


def _like(move: Move | None, legal: Sequence[Move], is_guess: bool) -> list[Move]:
    """The move if it is legal, and then any other that a hidden call could have been."""
    moves = [each for each in legal if each == move]
    if is_guess and type(move) is Call:
        moves += [
            each for each in legal if each != move and face_down(each) == face_down(move) != each
        ]
    return moves


def _as_played(state: State, history: Sequence[e.Event], deal: Deal) -> Deal:
    moved = deal.moved | {t.time: t.seen for t in transfers_in(history, state.players)}
    for time, event in enumerate(history):
        if type(event) is e.Called and type(event.call.value) is Tile:
            moved[time] = BITS[event.call.value._index]
    piles, discards, _ = face_down_masks(state)
    own = [pile & discards for pile in piles or [0] * state.players]
    return Deal(masks(state), deal.boneyard, own, moved)
