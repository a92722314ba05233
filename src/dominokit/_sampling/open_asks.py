"""Puts the other seats' secrets back into a move that is on hold, for a sampled state.

A view lacks the tile in the call that was interrupted, the other seats' own choices in a sealed
ask, and their answers so far.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from random import Random

import attrs

from .._values import events as e
from .._values.interruption import Interruption
from .._values.moves import PASS, Call, Pass, face_down
from .._views.view import View


def with_secrets(
    view: View, held: Interruption, guessed: Sequence[e.Event], rng: Random
) -> tuple[View, list[e.Event]]:
    """The view with the secrets of ``held``, its interruption, and the history to go with it.

    They come from the history ``guessed``. A sealed answer that it lacks is picked at random.
    """
    history = list(guessed)
    for seen, real in zip(view.history[::-1], history[::-1], strict=True):
        if type(seen) is e.Called and (seen.seat, seen.call) == (held.seat, held.move):
            held = attrs.evolve(held, move=e.move_behind(real) or held.move)
            break
    # Asks queue, so the open ones are the history's last. The first lacks those who have answered.
    whole = [event for event in history if type(event) is e.Asked][-len(held.asks) :]
    asks = [
        attrs.evolve(ask, choices=full.choices[len(full.seats) - len(ask.seats) :])
        for ask, full in zip(held.asks, whole, strict=True)
    ]
    times = [time for time, event in enumerate(history) if type(event) is e.Answered]
    answers = []
    for at, (seat, answer) in enumerate(held.answers):
        time, ask = times[at - len(held.answers)], whole[0]
        if answer is None:
            calls = ask.choices[at] if ask.choices else ask.calls
            legal: list[Call | Pass] = [*calls] if ask.required and calls else [*calls, PASS]
            known = getattr(history[time], "move", None)
            answer = rng.choice(_fitting(known, legal, view.shown[seat]))
            history[time] = e.Answered(seat, answer)
        answers.append((seat, answer))
    held = attrs.evolve(held, asks=tuple(asks), answers=tuple(answers))
    return attrs.evolve(view, interruption=held), history


def _fitting(
    known: Call | Pass | None, legal: Sequence[Call | Pass], shown: Container[object]
) -> Sequence[Call | Pass]:
    """The legal answers that fit what is known of one, which may be just its name, or nothing.

    Only the tracker knows anything. It would know the tile too, if that were among ``shown``.
    """
    if known is None:
        return legal
    alike = [move for move in legal if face_down(move) == face_down(known)]
    unshown = [move for move in alike if getattr(move, "value", None) not in shown]
    return [known] if known in legal else unshown or alike or [known]
