"""Hints and reviews. ``_hint_text`` and ``_mistake_text`` hold all the wording of advice."""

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
    ranked = dk.ai.evaluate(seen, Random(0), samples=SAMPLES, time_limit=_SECONDS)
    labels = [f"{numbers[each.move]})\xa0{console.say(each.move, seen)}" for each in ranked]
    console.tell(_hint_text(ranked, labels))


def review(console: Console, state: dk.State, seat: int, round: int, samples: int) -> None:
    """List a seat's clear mistakes in one round, each with the hand that it held."""
    choices = dk.ai.review(
        state,
        seat,
        Random(0),
        round=round,
        samples=samples,
        time_limit=_SECONDS * samples / SAMPLES,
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
        made, best = (console.say(move, choice.view) for move in (choice.move, choice.best))
        console.tell(_mistake_text(choice, made, best), indent="  ")
        console.write(*flow("    ", map(boxed, choice.view.hand), console.width, "    "))


def _hint_text(ranked: Sequence[dk.ai.Evaluation], labels: list[str]) -> str:
    close = [label for each, label in zip(ranked, labels, strict=True) if each.is_close]
    if len(ranked) == 1:
        return message("Your only move: {move}.", move=labels[0])
    if len(close) > 1:
        return message("Too close to call: {moves}.", moves=" / ".join(close[:3]))
    lead = _points(ranked[0].value - ranked[1].value)
    return message("Best: {move}, by about {points} points.", move=labels[0], points=lead)


def _mistake_text(choice: dk.ai.Choice, made: str, best: str) -> str:
    return message(
        "Ply {ply}: {move} lost about {points} points. Better: {best}.",
        ply=choice.view.ply,
        move=made,
        points=_points(choice.loss),
        best=best,
    )


def _points(points: float) -> str:
    return f"{points:.1f}" if points >= 1 else f"{points:.2f}"
