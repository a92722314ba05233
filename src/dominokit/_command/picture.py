"""Draws what a view holds: a heading, the layout or the trick, the seats, and the status."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import dominokit as dk
from dominokit.words import counted, message

from . import layouts
from .console import BOLD, DIM, Console, columns, flow, padded
from .layouts import boxed


def draw(console: Console, seen: dk.View, hands: Sequence[dk.Hand] | None = None) -> None:
    """Show the table as the view's seat sees it, or with all the ``hands`` face up."""
    hands = hands or seen.hands
    facts = [title(console, seen.variant), message("round {number}", number=seen.round + 1)]
    if seen.boneyard_size:
        facts.append(message("boneyard {number}", number=seen.boneyard_size))
    if seen.direction != 1:
        facts.append(message("anticlockwise"))
    console.write("─" * console.width, style=DIM)
    console.tell(", ".join(map(console.say, facts)), BOLD)
    table = _trick(console, seen) if seen.setup.tricks else layouts.draw(console, seen.layout)
    console.write("", *table, "", *_seats(console, seen, hands))
    notes = [console.say(n, seen) for n in seen.notes if type(n).__str__ is not object.__str__]
    first, *rest = dk.words.status(seen, names=console.names, language=console.language)
    for line in dict.fromkeys(filter(None, [*notes, *rest])):
        console.tell(line)
    console.tell(first, BOLD)
    if hands is None and seen.hand:
        console.write("", *flow("  ", map(boxed, seen.hand), console.width, "  "), "")


def title(console: Console, variant: dk.Variant) -> str:
    known = variant.name in dk.variants.names()
    return console.say(dk.variants.info(variant.name).title if known else variant.name)


def _seats(console: Console, seen: dk.View, hands: Sequence[dk.Hand] | None) -> Iterator[str]:
    """A line for each seat, in columns: its name, its score, and what is known of its tiles."""
    rows = []
    for seat, count in enumerate(seen.hand_sizes):
        gain = (
            f" ({seen.result.points[seat]:+})" if seen.result and seen.result.points[seat] else ""
        )
        score = console.say(message("score {total}", total=f"{seen.scores[seat]}{gain}"))
        rows.append(
            (console.name(seat), score, counted("{count} tile", "{count} tiles", count=count))
        )
    widths = [max(columns(row[at]) for row in rows) + 2 for at in (0, 1)]
    for seat, (name, score, size) in enumerate(rows):
        mark = "→ " if seat == seen.turn and seen.result is None else "  "
        start = mark + padded(name, widths[0]) + padded(score, widths[1])
        items = [*map(boxed, hands[seat])] if hands and hands[seat] else [console.say(size)]
        if not hands and (shown := " ".join(map(boxed, seen.shown[seat]))):
            said = console.say(message("shown: {tiles}", tiles=shown))
            items += f"({said})".split()
        if not seen.setup.tricks and seen.pile_sizes[seat]:
            known = seen.piles[seat]
            pile = " ".join(map(boxed, [*known, *[None] * (seen.pile_sizes[seat] - len(known))]))
            items += f"({console.say(message('discarded: {tiles}', tiles=pile))})".split()
        yield from flow(start, items, console.width, "    ")
    if teams := [side for side in seen.sides if len(side) > 1]:
        sides = " / ".join(console.say(message("{seats}", seats=side)) for side in teams)
        said = console.say(message("partners: {sides}", sides=sides))
        yield from flow("", said.split(), console.width, "  ")


def _trick(console: Console, seen: dk.View) -> Iterator[str]:
    """The seats around the table, with the viewer at the bottom, and under each what it played."""
    played, taker = _last_trick(seen)
    width = min(console.width, 48)

    def across(*seats: int) -> Iterator[str]:
        """One seat in the middle, or two that face each other."""
        names = [console.name(seat) for seat in seats]
        if taker in seats:
            names[seats.index(taker)] += f" ({console.say(message('won'))})"
        for cells in (names, ["".join(played[seat]) or "[   ]" for seat in seats]):
            share = width // len(seats)
            yield "".join(padded(" " * ((share - columns(c)) // 2) + c, share) for c in cells)

    me, *others = [((seen.seat or 0) + step) % seen.players for step in range(seen.players)]
    pairs = len(others) // 2
    if len(others) % 2:
        yield from across(others[pairs])
    for row in reversed(range(pairs)):
        yield from across(others[row], others[-1 - row])
    yield from across(me)


def _last_trick(seen: dk.View) -> tuple[dict[int, list[str]], int | None]:
    """Each seat's tiles in the trick, and who took it. A trick stays until the next is led."""
    played, taker = defaultdict[int, list[str]](list), None
    for event in seen.history:
        if isinstance(event, dk.events.TookTrick):
            taker = event.seat
        elif isinstance(event, dk.events.Played):
            if taker is not None:
                played.clear()
            played[event.seat].append(boxed(event.tile))
            taker = None
        elif isinstance(event, dk.events.Discarded) and played and taker is None:
            played[event.seat].append(boxed(event.tile))
    return played, taker
