"""A tracker's state within one round, and how each entry changes it.

Two things can come to light late, so it keeps enough to go back: that the round was blocked some
passes ago, and that it started in another way than was guessed.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import attrs

from ..._engine.internals import check_turn, find_legal
from ..._engine.public import State, apply, legal_moves, resign
from ..._sampling.evidence import at_the_deal, discards_in, transfers_in
from ..._sampling.probe_tables import rebuilt
from ..._values import events as e
from ..._values.copies import minus, plus
from ..._values.errors import IllegalMoveError
from ..._values.hand import hands_of
from ..._values.messages import message
from ..._values.moves import NEXT_ROUND, PASS, RESIGN, Move, Play
from ..._values.tiles import tidy
from ..._views.position_from_view import stand_in
from ..._views.view import View
from ..._views.view import view as view_of
from .entries import Entry, Moved, Revealed
from .make_move import MoveStep
from .parse_entries import parse_entry_move, revealed_places
from .round_start import RoundStart, start_after
from .step_as_seen import contradiction, ends_in_block, miscounted, places_in, view_after_step


class Progress(NamedTuple):
    """How far a round has been followed. ``unscored`` says that its score waits for the hands."""

    view: View
    unscored: bool
    # The last step that was no pass, and the passes since. Any of them may have ended the round.
    last_steps: tuple[RoundStart | MoveStep, ...]
    # While it is not certain how the round started: the other ways, and the entries since.
    other_starts: tuple[RoundStart, ...] = ()
    since: tuple[Entry, ...] = ()
    # The answers so far to a sealed ask, as they were entered. The view has only the seat's own.
    answers: tuple[Move, ...] = ()


def begin(round_start: RoundStart) -> Progress:
    round_start.check()
    view, unscored = round_start.take()
    taken = attrs.evolve(round_start, first=view.leader)
    return Progress(view, unscored, (taken,), round_start.other_starts(view.leader))


def enter(progress: Progress, entry: Entry) -> Progress:
    """The progress after an entry.

    If the entry is refused, the round is followed again from each of ``other_starts`` in turn.
    """
    since = (*progress.since, entry) if progress.other_starts else ()
    try:
        after = _entered(progress, entry)
    except IllegalMoveError:
        for at, other in enumerate(progress.other_starts):
            try:
                after = begin(other)
                for each in since:
                    after = _entered(after, each)
            except IllegalMoveError:
                continue
            return after._replace(other_starts=progress.other_starts[at + 1 :], since=since)
        raise
    if not since or after.other_starts is not progress.other_starts:
        return after
    # Drop the starts that open with an ask. Its answer would have been the first entry, and the
    # start that was guessed has accepted that entry without one.
    return after._replace(
        since=since, other_starts=tuple([x for x in after.other_starts if x.asked is None])
    )


def _entered(progress: Progress, entry: Entry) -> Progress:
    return _moved(progress, entry) if isinstance(entry, Moved) else _revealed(progress, entry)


def _moved(progress: Progress, entry: Moved) -> Progress:
    view, given = progress.view, entry.move
    plain = tidy(given) if isinstance(given, str) else str(given) * isinstance(given, Move)
    if resigning := re.fullmatch(f"{RESIGN}(?: ([0-9]{{1,2}}))?", plain):
        seat = view.turn if entry.seat is None else entry.seat
        return _resigned(progress, int(resigning[1] or seat))
    if view.result is not None:
        if plain == "pass" and view.result.reason == "blocked" and not view.is_over:
            return progress  # At a real table, everybody passes before the block is noticed.
        if view.is_over:
            raise IllegalMoveError(message("the match is over"), code="match_over")
        raise IllegalMoveError(message("the round is over"), code="round_over")
    if entry.seat is not None:
        check_turn(stand_in(view), entry.seat)
    step = MoveStep(view, parse_entry_move(view, given), entry.saw, progress.answers)
    tried = step.tried()
    if e.Redealt in map(type, tried.after.events):
        return _redealt(tried.after, step)
    made = step.made(tried)
    only_passes = step.move == PASS and not transfers_in(made.after.events, view.players)
    progress = progress._replace(
        last_steps=(*progress.last_steps, step) if only_passes else (step,)
    )
    if made.after.result is None and ends_in_block(made.after):
        return _ended_with(progress, places_in(made.after), is_known=False)
    view, unscored = step.view_after(made)
    is_sealed = view.interruption is not None and view.interruption.answers
    answers = (*step.answers, step.as_known(made.move)) if is_sealed else ()
    return progress._replace(view=view, unscored=unscored, answers=answers)


def _redealt(dealt: State, step: MoveStep) -> Progress:
    """Start the round again after a move that had it redealt. ``saw`` has the new hand first."""
    seen = view_of(dealt, seat := step.view.seat)
    size = 0 if seat is None else seen.setup.hand_size
    if len(step.saw) < size:
        raise miscounted(size)
    round_start = start_after(seen, step.saw[:size], None, step.saw[size:])
    leader, scores, notes = at_the_deal(seen)
    round_start = attrs.evolve(
        round_start, round=seen.round, ply=seen.ply, lead_in=seen.history[:1]
    )
    return begin(attrs.evolve(round_start, leader=leader, scores=scores, notes=notes))


def _resigned(progress: Progress, seat: int) -> Progress:
    view = progress.view
    if progress.unscored:
        raise IllegalMoveError(message("the hands must be revealed first"), code="round_over")
    after = resign(stand_in(view), seat)
    sight = view_after_step(
        after, lambda _: after, view.seat, view.history, view.ply + 1, is_known=bool(view.hands)
    )
    return Progress(sight.view, False, ())


def _revealed(progress: Progress, entry: Revealed) -> Progress:
    view = progress.view
    places = revealed_places(view, entry)
    if view.hands is not None:
        return progress
    if progress.last_steps:
        return _ended_with(progress, places, is_known=True)
    # A resignation needs no hands, so they are only put on view.
    turned = map(minus, places[view.players :], discards_in(view))
    piles = map(plus, [pile._mask for pile in view.piles], turned)
    hands = hands_of(tuple(places[: view.players]))
    return progress._replace(view=attrs.evolve(view, hands=hands, piles=hands_of(tuple(piles))))


def _ended_with(progress: Progress, places: Sequence[int], *, is_known: bool) -> Progress:
    """End the round at the first step of ``last_steps`` after which these hands block it.

    ``places`` has the masks of the hands and then of the discards. Later passes are dropped.
    """
    for at, step in enumerate(progress.last_steps):
        view, unscored = step.take(places, is_known=is_known)
        if view.result is not None:
            return progress._replace(
                view=view, unscored=unscored, last_steps=progress.last_steps[: at + 1]
            )
    raise contradiction(_why_not_over(view, places))


def _why_not_over(view: View, places: Sequence[int]) -> str:
    """Why the round is not over with those hands, in words for a player."""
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


def check_can_deal(progress: Progress) -> None:
    if progress.unscored:
        raise IllegalMoveError(message("the hands must be revealed first"), code="round_over")
    if progress.view.is_over or progress.view.result is None:
        find_legal(stand_in(progress.view), NEXT_ROUND)
