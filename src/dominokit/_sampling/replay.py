"""Plays a round again on a guessed deal, to see if it goes as it was seen to.

This is the sampler's exact test. It is slow, so it is used only for what the clues do not explain.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import attrs

from .._engine.internals import Match, discard_masks, masks, opened, showings
from .._engine.public import State, Variant, apply, legal_moves
from .._values import events as e
from .._values.moves import Call, Move, face_down
from .._values.tiles import BITS, Tile
from .._views.view import view as view_of
from .evidence import Deal, Evidence, transfers_in
from .probe_tables import is_trusted


def replayed(evidence: Evidence, deal: Deal, variant: Variant, until: int) -> Deal | None:
    """``deal`` if it leads to the events that were seen up to time ``until``, or else ``None``.

    If the whole round is replayed, the deal that comes back has its hidden tiles where the rules
    really moved them, which may not be where ``deal`` guessed.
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
            break
        # A partial replay returns `deal` as it is, so there the guessed tile itself must be legal.
        is_guess = seen[time] != guess[time] and (until >= len(seen) or not is_trusted(variant))
        moves = _like(guess[time], legal_moves(state), is_guess)
        state = next(filter(goes_so, map(partial(apply, state), moves)), None)
    if state is None:
        return None
    if until < len(seen):
        asks = {at: x for at, x in enumerate(real) if type(x) is e.Asked and x.choices}
        return deal._replace(told=asks) if asks else deal
    past = {name: getattr(view, name) for name in ("variant", "ply", "events", "history")}
    is_whole = time == len(seen) and (view.result is None or view.hands is not None)
    if is_whole and attrs.evolve(view_of(state, seat), **past) != view:
        return None
    return _as_played(state, real, deal)


def _like(event: e.Event, legal: Sequence[Move], is_guess: bool) -> Sequence[Move]:
    """The legal moves to try: the event's, and if its tile is a guess, that call with others."""
    if type(event) is e.Answered and event.move is None:
        return legal[:1]  # It is still sealed, so it has had no effect.
    move = e.move_behind(event)
    moves = [each for each in legal if each == move]
    if is_guess and type(move) is Call:
        moves += [
            each for each in legal if each != move and face_down(each) == face_down(move) != each
        ]
    return moves


def _as_played(state: State, history: Sequence[e.Event], deal: Deal) -> Deal:
    """The deal that a replay ended with. ``history`` is its events, with nothing hidden."""
    moved = deal.moved | {t.time: t.seen for t in transfers_in(history, state.players)}
    for time, event in enumerate(history):
        if type(event) is e.Called and type(event.call.value) is Tile:
            moved[time] = BITS[event.call.value._index]
    # Answers are left out, since any would do for one that is still sealed.
    told = {at: x for at, x in enumerate(history) if type(x) is not e.Answered}
    return Deal(masks(state), deal.boneyard, discard_masks(state), moved, told, showings(state))
