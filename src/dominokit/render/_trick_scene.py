"""What the text and SVG pictures show in a game of tricks, read from a ``Scene``'s history."""

from collections.abc import Iterator
from typing import NamedTuple

from .._values.events import Called, Passed, Played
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
    tile: Tile | None
    """Its tile in the trick. A trick that was taken stays until the next is led."""
    remark: str
    """Whether that tile was led, or took the trick."""
    is_beaten: bool
    """Whether another seat has taken the trick."""


def trick_seats(scene: Scene) -> Iterator[TrickSeat]:
    """The seats clockwise, from the viewer's."""
    seen = scene.seen
    tiles, taker = seen.trick, None
    if not tiles and scene.tricks:
        tiles, taker = scene.tricks[-1].tiles, scene.tricks[-1].seat
    played = {e.seat: e.tile for e in seen.history if isinstance(e, Played) and e.tile in tiles}
    for step, direction in enumerate(_SIDES_OF_TABLE.get(seen.players, [None] * seen.players)):
        seat = ((scene.viewer or 0) + step) % seen.players
        tile, remark = played.get(seat), ""
        if seat == taker:
            remark = scene.say(message("won"))
        elif tiles and tile is tiles[0]:
            remark = scene.say(message("led"))
        yield TrickSeat(
            seat, direction, _calls(scene, seat), tile, remark, taker not in (None, seat)
        )


def _calls(scene: Scene, seat: int) -> str:
    """A seat's latest calls and passes as one line, such as ``"Bid 30, Trumps: fives"``."""
    moves: list[Move] = []
    for event in scene.seen.history:
        if not isinstance(event, (Passed, Called)) or event.seat != seat:
            continue
        if isinstance(event, Passed):
            moves.append(PASS)
        elif not (event.hidden or isinstance(event.call.value, Tile)):
            moves.append(event.call)  # A tile that a call moved is shown where it went.
    return ", ".join(map(scene.tell, moves[-_MOST_CALLS:]))


def tricks_by_side(scene: Scene) -> Iterator[tuple[tuple[int, ...], str, list[tuple[Tile, ...]]]]:
    """Each side, a sentence on how many tricks it has taken, and those tricks."""
    for side in scene.seen.sides:
        tricks = [trick.tiles for trick in scene.tricks if trick.seat in side]
        said = counted(
            "{count} trick for {seats}", "{count} tricks for {seats}", count=len(tricks), seats=side
        )
        yield side, scene.say(said), tricks
