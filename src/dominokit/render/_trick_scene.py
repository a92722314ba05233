"""What the text and SVG pictures show in a game of tricks, read from a ``Scene``'s history."""

from collections.abc import Iterator
from typing import NamedTuple

from .._values.events import TABLE, Called, Passed, transfer_of
from .._values.messages import counted, message
from .._values.moves import PASS, Move
from .._values.tiles import Tile
from ._scene import Scene

Direction = tuple[int, int]
SOUTH, WEST, NORTH, EAST = (0, 1), (-1, 0), (0, -1), (1, 0)
_SIDES_OF_TABLE = {2: (SOUTH, NORTH), 3: (SOUTH, WEST, EAST), 4: (SOUTH, WEST, NORTH, EAST)}
_MOST_CALLS = 2  # How many of a seat's latest calls are shown.


class TrickSeat(NamedTuple):
    """What is drawn at one seat's place around the trick."""

    seat: int
    direction: Direction | None
    """Its side of the table, if there are few enough seats to have a side each."""
    calls: str
    """What it said lately, such as its bid."""
    tiles: list[Tile | None]
    """What it put to the trick, with ``None`` for a tile that it discarded face down."""
    remark: str
    """Whether it led, or took the trick."""
    is_beaten: bool
    """Whether another seat has taken the trick."""


def trick_seats(scene: Scene) -> Iterator[TrickSeat]:
    """The seats clockwise, from the viewer's. A trick that was taken stays until the next lead."""
    players = scene.seen.players
    laid, taker = _latest_trick(scene)
    for step, direction in enumerate(_SIDES_OF_TABLE.get(players, [None] * players)):
        seat, remark = ((scene.viewer or 0) + step) % players, ""
        if seat == taker:
            remark = scene.say(message("won"))
        elif laid and seat == laid[0][0]:
            remark = scene.say(message("led"))
        tiles = [tile for player, tile in laid if player == seat]
        yield TrickSeat(
            seat, direction, _calls(scene, seat), tiles, remark, taker not in (None, seat)
        )


def _latest_trick(scene: Scene) -> tuple[list[tuple[int, Tile | None]], int | None]:
    """The latest trick as ``(seat, tile)`` in order, and the seat that took it, if one has.

    A discard that is made while the trick is open is part of it, as ``(seat, None)``.
    """
    laid: list[tuple[int, Tile | None]] = []
    taker = None
    for each in filter(None, map(transfer_of, scene.seen.history)):
        if each.target == TABLE:
            laid = [*(laid if taker is None else []), (each.source.seat, each.tiles[0])]
            taker = None
        elif each.target.kind == "discards" and laid and taker is None:
            laid += [(each.source.seat, None)] * each.size
        elif each.target.kind == "tricks":
            taker = each.target.seat
    return laid, taker


def _calls(scene: Scene, seat: int) -> str:
    """A seat's latest calls and passes as one line, such as ``"Bid 30, Trumps: fives"``."""
    moves: list[Move] = []
    has_played = False
    for event in scene.seen.history:
        if (moved := transfer_of(event)) and moved.target == TABLE:
            has_played |= moved.source.seat == seat
        if not isinstance(event, (Passed, Called)) or event.seat != seat:
            continue
        if isinstance(event, Passed):
            if not has_played:  # A later pass only ends a lead of several tiles.
                moves.append(PASS)
        elif not (event.hidden or isinstance(event.call.value, Tile)):
            moves.append(event.call)  # A tile that a call moved is shown where it went.
    return ", ".join(map(scene.tell, moves[-_MOST_CALLS:]))


def tricks_by_side(scene: Scene) -> Iterator[tuple[tuple[int, ...], str, list[tuple[Tile, ...]]]]:
    """Each side, a sentence on how many tricks it has taken, and those tricks."""
    for side in scene.seen.sides:
        tricks = [trick.tiles for trick in scene.tricks if trick.target.seat in side]
        said = counted(
            "{count} trick for {seats}", "{count} tricks for {seats}", count=len(tricks), seats=side
        )
        yield side, scene.say(said), tricks
