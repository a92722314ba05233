"""How far a round has been followed, and what each kind of entry does to that."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import attrs

from ..._engine.internals import check_turn, find_legal
from ..._engine.public import State, apply, legal_moves, resign
from ..._sampling.evidence import at_the_deal, transfers_in
from ..._sampling.probe_tables import rebuilt
from ..._values import events as e
from ..._values.errors import IllegalMoveError
from ..._values.hand import hands_of
from ..._values.messages import message
from ..._values.moves import NEXT_ROUND, PASS, RESIGN, Move, Play
from ..._values.tiles import tidy
from ..._views.position_from_view import stand_in
from ..._views.view import View
from ..._views.view import view as view_of
from .entries import Entry, Moved, Revealed
from .make_move import Moving
from .observations import contradiction, miscounted, places_in, sight_of, stalls
from .parse_entries import meant, revealed_places
from .round_start import Opening, opening_after


class Stage(NamedTuple):
    view: View
    unscored: bool
    # The last step that was no pass, and the passes since. A block may lie behind any of them.
    trail: tuple[Opening | Moving, ...]
    # While it is not certain how the round started: the other ways, and the entries since.
    rivals: tuple[Opening, ...] = ()
    since: tuple[Entry, ...] = ()


def begin(opening: Opening) -> Stage:
    opening.check()
    view, unscored = opening.take()
    taken = attrs.evolve(opening, first=view.leader)
    return Stage(view, unscored, (taken,), opening.rivals(view.leader))


def enter(stage: Stage, entry: Entry) -> Stage:
    """The stage after an entry. If it rules out the start that was guessed, another is tried."""
    since = (*stage.since, entry) if stage.rivals else ()
    try:
        after = _entered(stage, entry)
    except IllegalMoveError:
        for at, rival in enumerate(stage.rivals):
            try:
                after = begin(rival)
                for each in since:
                    after = _entered(after, each)
            except IllegalMoveError:
                continue
            return after._replace(rivals=stage.rivals[at + 1 :], since=since)
        raise
    if not since or after.rivals is not stage.rivals:
        return after
    # An ask at the deal would have been answered first, so a move that needed none rules it out.
    return after._replace(since=since, rivals=tuple([x for x in after.rivals if x.asked is None]))


def _entered(stage: Stage, entry: Entry) -> Stage:
    return _moved(stage, entry) if isinstance(entry, Moved) else _revealed(stage, entry)


def _moved(stage: Stage, entry: Moved) -> Stage:
    view, given = stage.view, entry.move
    plain = tidy(given) if isinstance(given, str) else str(given) * isinstance(given, Move)
    if resigning := re.fullmatch(f"{RESIGN}(?: ([0-9]{{1,2}}))?", plain):
        seat = view.turn if entry.seat is None else entry.seat
        return _resigned(stage, int(resigning[1] or seat))
    if view.result is not None:
        if plain == "pass" and view.result.reason == "blocked" and not view.is_over:
            return stage  # At a real table, everybody passes before the block is noticed.
        if view.is_over:
            raise IllegalMoveError(message("the match is over"), code="match_over")
        raise IllegalMoveError(message("the round is over"), code="round_over")
    if entry.seat is not None:
        check_turn(stand_in(view), entry.seat)
    step = Moving(view, meant(view, given), entry.saw)
    tried = step.tried()
    if e.Redealt in map(type, tried.after.events):
        return _redealt(tried.after, step)
    made = step.made(tried)
    only_passes = step.move == PASS and not transfers_in(made.after.events, view.players)
    stage = stage._replace(trail=(*stage.trail, step) if only_passes else (step,))
    if made.after.result is None and stalls(made.after):
        return _settled(stage, places_in(made.after), is_known=False)
    view, unscored = step.sight(made)
    return stage._replace(view=view, unscored=unscored)


def _redealt(dealt: State, step: Moving) -> Stage:
    seen = view_of(dealt, seat := step.view.seat)
    size = 0 if seat is None else seen.setup.hand_size
    if len(step.saw) < size:
        raise miscounted(size)
    opening = opening_after(seen, step.saw[:size], None, step.saw[size:])
    leader, scores, notes = at_the_deal(seen)
    opening = attrs.evolve(opening, round=seen.round, ply=seen.ply, lead_in=seen.history[:1])
    return begin(attrs.evolve(opening, leader=leader, scores=scores, notes=notes))


def _resigned(stage: Stage, seat: int) -> Stage:
    view = stage.view
    if stage.unscored:
        raise IllegalMoveError(message("the hands must be revealed first"), code="round_over")
    after = resign(stand_in(view), seat)
    sight = sight_of(
        after, lambda _: after, view.seat, view.history, view.ply + 1, is_known=bool(view.hands)
    )
    return Stage(sight.view, False, ())


def _revealed(stage: Stage, entry: Revealed) -> Stage:
    view = stage.view
    places = revealed_places(view, entry)
    if view.hands is not None:
        return stage
    if stage.trail:
        return _settled(stage, places, is_known=True)
    # A resignation needs no hands, so they are only put on view.
    piles = [pile._mask | own for pile, own in zip(view.piles, places[view.players :], strict=True)]
    hands = hands_of(tuple(places[: view.players]))
    return stage._replace(view=attrs.evolve(view, hands=hands, piles=hands_of(tuple(piles))))


def _settled(stage: Stage, places: Sequence[int], *, is_known: bool) -> Stage:
    """End the round where it really ended, given all the hands. Any later passes never happened."""
    for at, step in enumerate(stage.trail):
        view, unscored = step.take(places, is_known=is_known)
        if view.result is not None:
            return stage._replace(view=view, unscored=unscored, trail=stage.trail[: at + 1])
    raise contradiction(_going_on(view, places))


def _going_on(view: View, places: Sequence[int]) -> str:
    state = rebuilt(stand_in(view), hands=places[: view.players])
    for _ in range(view.players):
        if (move := legal_moves(state)[0]) != PASS or state.result is not None:
            break
        state = apply(state, PASS)
    if isinstance(move, Play):
        return message(
            "the round is not over: {seat} can play the {tile}", seat=state.turn, tile=move.tile
        )
    return message("the round is not over yet")


def check_can_deal(stage: Stage) -> None:
    if stage.unscored:
        raise IllegalMoveError(message("the hands must be revealed first"), code="round_over")
    if stage.view.is_over or stage.view.result is None:
        find_legal(stand_in(stage.view), NEXT_ROUND)
