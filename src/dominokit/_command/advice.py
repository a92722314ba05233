"""Hints and reviews. Both go by the chance of winning the match, and give reasons."""

from collections.abc import Sequence
from random import Random

import dominokit as dk
from dominokit.words import message

from .console import BOLD, Console, flow
from .layouts import boxed

SAMPLES = 200
_SECONDS = 2  # The most to spend on one choice.


def hint(console: Console, seen: dk.View, numbers: dict[dk.Move, str]) -> None:
    """Advise the seat on turn. ``numbers`` has each move's number in the menu."""
    ranked = dk.ai.evaluate(seen, Random(0), samples=SAMPLES, time_limit=_SECONDS, goal="match")
    labels = [f"{numbers[each.move]})\xa0{console.say(each.move, seen)}" for each in ranked]
    console.tell(_hint_text(ranked, labels))
    chance = message(
        "After {move}, your chance to win the match is about {percent}%.",
        move=labels[0],
        percent=round(100 * ranked[0].value),
    )
    console.tell(chance)
    _tell_reasons(console, ranked[0], "  ")


def review(console: Console, state: dk.State, seat: int, round: int, samples: int) -> None:
    """List a seat's clear mistakes in one round, each with the hand that it held."""
    choices = dk.ai.review(
        state,
        seat,
        Random(0),
        round=round,
        samples=samples,
        time_limit=_SECONDS * samples / SAMPLES,
        goal="match",
    )
    mistakes = [choice for choice in choices if choice.is_mistake]
    summary = message(
        "Round {number}, {seat}. Choices: {choices}. Clear mistakes: {mistakes}.",
        number=round + 1,
        seat=seat,
        choices=len(choices),
        mistakes=len(mistakes),
    )
    console.tell(summary, BOLD)
    for choice in mistakes:
        after = state
        while after.previous is not None and after.previous.ply > choice.view.ply:
            after = after.previous
        seen = dk.view(after, seat)
        made, best = console.say(seen.events[0], seen), console.say(choice.best, choice.view)
        console.tell(_mistake_text(choice, made, best), indent="  ")
        console.write(*flow("    ", map(boxed, choice.view.hand), console.width, "    "))
        # Reasons do not depend on `samples`.
        advice = dk.ai.evaluate(choice.view, Random(0), samples=1, time_limit=_SECONDS)
        _tell_reasons(console, next(each for each in advice if each.move == choice.best), "    ")


def _tell_reasons(console: Console, advice: dk.ai.Evaluation, indent: str) -> None:
    for reason in advice.reasons:
        console.tell(f"- {console.say(reason)}", indent=indent)


def _hint_text(ranked: Sequence[dk.ai.Evaluation], labels: list[str]) -> str:
    close = [label for each, label in zip(ranked, labels, strict=True) if each.is_close]
    if len(ranked) == 1:
        return message("Your only move: {move}.", move=labels[0])
    if len(close) > 1:
        return message("Too close to call: {moves}.", moves=" / ".join(close[:3]))
    gain = _percent(ranked[0].value - ranked[1].value)
    return message("Best: {move}, by about {percent}%.", move=labels[0], percent=gain)


def _mistake_text(choice: dk.ai.Choice, made: str, best: str) -> str:
    seen = choice.view
    when = message("Ply {ply}", ply=seen.ply)
    if seen.trick:
        when = message("{when}, after {tiles}", when=when, tiles=seen.trick)
    elif ends := tuple(arm.end for arm in seen.layout.arms):
        when = message("{when}, with ends {numbers}", when=when, numbers=ends)
    return message(
        "{when}: {move}. That lost about {percent}% in the chance to win. Better: {best}.",
        when=when,
        move=made,
        percent=_percent(choice.loss),
        best=best,
    )


def _percent(chance: float) -> str:
    """A difference between two chances. One that is real is never rounded to nothing."""
    return f"{max(100 * chance, 0.1):.1f}"
