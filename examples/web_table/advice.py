"""A hint for a move, and a review of a round. Both use only what the seat could know."""

import random
import threading
from functools import lru_cache
from typing import Any

import dominokit as dk

from .labels import message
from .present import Reader

SAMPLES = 300
_thinking = threading.Lock()


# A time limit makes answers vary even with a fixed seed, so they are remembered as well.
@lru_cache(maxsize=256)
def _evaluate(seen: dk.View) -> tuple[dk.ai.Evaluation, ...]:
    return dk.ai.evaluate(seen, random.Random(0), samples=SAMPLES, time_limit=1.5)


@lru_cache(maxsize=16)
def _review(state: dk.State, record: str, seat: int) -> tuple[dk.ai.Choice, ...]:
    """The ``record`` is part of the key, since different moves can lead to equal states."""
    rng = random.Random(0)
    return dk.ai.review(state, seat, rng, round=state.round, samples=SAMPLES, time_limit=0.4)


def _rounded(points: float) -> str:
    return f"{points:.1f}" if points >= 1 else f"{points:.2f}"


def hint(reader: Reader, state: dk.State) -> dict[str, Any]:
    seen = dk.view(state, reader.seat)
    if seen.result is not None or not seen.moves:
        raise dk.IllegalMoveError(message("There is no move to advise on now."))
    with _thinking:  # A second press waits for the first one's answer.
        best, *others = _evaluate(seen)
    label = reader.say(best.move, seen)
    close = [reader.say(each.move, seen) for each in others if each.is_close]
    if not others:
        text = message("Your only move: {move}.", move=label)
    elif close:
        shown = " / ".join([label, *close[:2], *(["\N{HORIZONTAL ELLIPSIS}"] if close[2:] else [])])
        text = message("Too close to call: {moves}", moves=shown)
    else:
        lead = _rounded(best.value - others[0].value)
        text = message(
            "Best: {move}, by about {points} on the score sheet.", move=label, points=lead
        )
    return {"move": str(best.move), "text": reader.say(text)}


def review(reader: Reader, state: dk.State) -> list[str]:
    if state.result is None:
        raise dk.IllegalMoveError(message("The review comes when the round has ended."))
    choices = _review(state, dk.dumps(state), reader.seat)
    if not choices:
        return [reader.say(message("You had no choice to make in this round."))]
    mistakes = sum(choice.is_mistake for choice in choices)
    summary = message("Choices: {all}. Clear mistakes: {bad}.", all=len(choices), bad=mistakes)
    return [reader.say(summary), *(_verdict(reader, choice) for choice in choices)]


def _verdict(reader: Reader, choice: dk.ai.Choice) -> str:
    move, best = (reader.say(each, choice.view) for each in (choice.move, choice.best))
    if choice.move == choice.best:
        text = message("{move}: nothing looked better.", move=move)
    elif choice.is_mistake:
        text = message(
            "{move}: this lost about {points} on the score sheet. Better: {best}.",
            move=move,
            best=best,
            points=_rounded(choice.loss),
        )
    else:
        text = message("{move}: too close to call against {best}.", move=move, best=best)
    return reader.say(text)
