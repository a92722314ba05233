"""A hint for a move, and a review of a round. Both use only what the seat could know."""

import random
import threading
from functools import lru_cache
from typing import Any

import dominokit as dk

from .labels import message
from .present import Reader

SAMPLES = 300
_TURNS = dk.events.Played, dk.events.Passed, dk.events.Called
_thinking = threading.Lock()


# A time limit makes answers vary even with a fixed seed, so they are remembered as well.
@lru_cache(maxsize=256)
def _evaluate(seen: dk.View) -> tuple[dk.ai.Evaluation, ...]:
    return dk.ai.evaluate(seen, random.Random(0), samples=SAMPLES, time_limit=1.5, goal="match")


@lru_cache(maxsize=16)
def _review(state: dk.State, record: str, seat: int) -> tuple[dk.ai.Choice, ...]:
    """The ``record`` is part of the key, since different moves can lead to equal states."""
    rng = random.Random(0)
    return dk.ai.review(
        state, seat, rng, round=state.round, samples=SAMPLES, time_limit=0.4, goal="match"
    )


def _with_reasons(reader: Reader, text: str, advice: dk.ai.Evaluation, seen: dk.View) -> str:
    if reasons := "; ".join(map(reader.say, advice.reasons)):
        move = reader.say(advice.move, seen)
        text = message("{text} {move}: {reasons}.", text=text, move=move, reasons=reasons)
    return reader.say(text)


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
        text = message("Too close to call: {moves}.", moves=shown)
    else:
        text = message("Best: {move}.", move=label)
    text = message(
        "{text} Your chance to win the match is about {percent}%.",
        text=text,
        percent=round(100 * best.value),
    )
    return {"move": str(best.move), "text": _with_reasons(reader, text, best, seen)}


def review(reader: Reader, state: dk.State) -> list[str]:
    if state.result is None:
        raise dk.IllegalMoveError(message("The review comes when the round has ended."))
    choices = _review(state, dk.dumps(state), reader.seat)
    if not choices:
        return [reader.say(message("You had no choice to make in this round."))]
    mistakes = sum(choice.is_mistake for choice in choices)
    summary = message("Choices: {all}. Clear mistakes: {bad}.", all=len(choices), bad=mistakes)
    return [reader.say(summary), *(_verdict(reader, state, choice) for choice in choices)]


def _verdict(reader: Reader, state: dk.State, choice: dk.ai.Choice) -> str:
    move, best = _as_logged(reader, state, choice.view), reader.say(choice.best, choice.view)
    if choice.move == choice.best:
        return reader.say(message("{move}. Nothing looked better.", move=move))
    if not choice.is_mistake:
        return reader.say(
            message("{move}. Too close to call against {best}.", move=move, best=best)
        )
    text = message(
        "{move}. This lost about {percent}% in the chance to win. Better: {best}.",
        move=move,
        best=best,
        percent=f"{max(100 * choice.loss, 0.1):.1f}",
    )
    # Reasons do not depend on `samples`.
    ranked = dk.ai.evaluate(choice.view, random.Random(0), samples=1, time_limit=0.4)
    better = next(each for each in ranked if each.move == choice.best)
    return _with_reasons(reader, text, better, choice.view)


def _as_logged(reader: Reader, state: dk.State, seen: dk.View) -> str:
    """The turn of the round and the table that were ``seen``, then the log's line for the move."""
    while state.previous is not None and state.previous.ply > seen.ply:
        state = state.previous
    after = dk.view(state, reader.seat)
    turns = [each for each in seen.history if isinstance(each, _TURNS) and each.seat == seen.seat]
    when = message("Your turn {number}", number=len(turns) + 1)
    if seen.trick:
        when = message("{when}, after {tiles}", when=when, tiles=seen.trick)
    elif seen.layout.arms:
        ends = tuple(arm.end for arm in seen.layout.arms)
        when = message("{when}, with ends {numbers}", when=when, numbers=ends)
    return f"{reader.say(when)}: {reader.say(after.events[0], after)}"
