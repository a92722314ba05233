"""All that a seat's page shows. It is made from the seat's view, so no hidden tile can show."""

from typing import Any

import attrs
from pydantic import BaseModel, Field

import dominokit as dk

from .labels import LANGUAGES, Code, message
from .match import Match, Moment


class Screen(BaseModel):
    """The room that the page has for the table and for the hand, in half tiles."""

    width: int = Field(30, ge=16, le=60)
    height: float = Field(16, ge=4, le=120)
    hand_height: float = Field(4, ge=4, le=120)


@attrs.frozen
class Reader:
    """A person at a table, and the language of their page."""

    match: Match
    seat: int
    language: Code

    def say(self, thing: Any, seen: dk.View | None = None) -> str:
        language = LANGUAGES[self.language]
        return dk.words.say(thing, names=self.match.names, language=language, view=seen)


def stamp(now: Moment) -> str:
    """Changes whenever the page must."""
    return f"{now.ply}.{len(now.ready)}" if now.ready else str(now.ply)


def present(reader: Reader, now: Moment, screen: Screen) -> dict[str, Any]:
    seen, say = dk.view(now.state, reader.seat), reader.say
    voice: dict[str, Any] = {"names": reader.match.names, "language": LANGUAGES[reader.language]}
    status = list(dk.words.status(seen, **voice))
    if seen.result is None:
        if seen.boneyard_size and not seen.setup.tricks:
            status.append(say(message("Boneyard: {tiles}.", tiles=seen.boneyard_size)))
        moves = [offer(move, say(move, seen)) for move in seen.moves]
    elif reader.seat in now.ready:
        slow = tuple(sorted(reader.match.people - now.ready))
        status.insert(1, say(message("Waiting for {seats}.", seats=slow)))
        moves = []
    elif seen.is_over:
        moves = [offer("again", say(message("Play again")))]
    else:
        moves = [offer(dk.NextRound(), say(dk.NextRound()))]
    look = {"width": screen.width, "last_move": True, "legal_moves": True, **voice}
    before = reader.match.placements.get(reader.seat)
    board = dk.render.svg(seen, part="table", height=screen.height, previous=before, **look)
    reader.match.placements[reader.seat] = board.placement
    return {
        "ply": now.ply,
        "stamp": stamp(now),
        "language": reader.language,
        "view": seen.to_dict(),
        "names": reader.match.names,
        "title": say(title_of(seen.variant)),
        "status": status,
        "seating": dk.words.seating(seen, **voice),
        "news": [line for event in news(now.state, reader.seat) if (line := say(event, seen))],
        "notes": [line for note in seen.notes if (line := say(note, seen)) and line not in status],
        "log": [line for event in seen.history if (line := say(event, seen))],
        "rules": say(seen.variant).splitlines(),
        "moves": moves,
        "pictures": {
            "board": board,
            "hand": dk.render.svg(seen, part="hand", height=screen.hand_height, **look),
            "seats": dk.render.svg(seen, part="seats", **look),
        },
    }


def news(state: dk.State, seat: int) -> list[dk.events.Event]:
    """What the seat has seen of this round since its last turn began: bots move on quickly."""
    start, has_moved = state, False
    while (before := start.previous) is not None and before.result is None:
        if has_moved and before.turn != seat:
            break
        start, has_moved = before, before.turn == seat
    events = (
        dk.view(state, seat, since=start.ply).events if has_moved else dk.view(state, seat).history
    )
    # The status says how the round ended.
    return [event for event in events if not isinstance(event, dk.events.RoundEnded)]


def offer(move: dk.Move | str, label: str) -> dict[str, Any]:
    """A move, with the tile and the end that are clicked to make it, if any."""
    offered = {"move": str(move), "label": label, "tile": None, "arm": None}
    match move:
        case dk.Play(tile, arm):
            return offered | {"tile": str(tile), "arm": arm, "is_play": True}
        case dk.Call(value=dk.Tile() as tile):
            return offered | {"tile": str(tile)}
        case dk.Call(name, int(number)):
            return offered | {"series": name, "number": str(number)}
    return offered


def title_of(variant: dk.Variant) -> str:
    try:
        return dk.variants.info(variant.name).title
    except dk.SetupError:
        return variant.name
