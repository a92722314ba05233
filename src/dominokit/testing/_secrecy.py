"""The checks of ``check_variant`` that nobody learns a tile that lies face down.

One deals the hidden tiles again and looks for a difference. The others search saved events and
views for the text of a hidden tile. Each returns a sentence on what is wrong, or ``None``.
"""

from __future__ import annotations

import re
from random import Random

import attrs

from .._engine.internals import Match, copy_of, masks, moves_at, state_of, supply
from .._engine.public import State, Table, legal_moves
from .._values import events as e
from .._values.encoding import canonical, encode
from .._values.hand import Hand, hand_of, mask_of, tiles_in
from .._values.notes import NO_NOTES
from .._values.tiles import BITS, TILES, Tile
from .._views.view import view
from ._properties import illegal_moves, refusal

_TILE = re.compile(r"\b[0-9]+-[0-9]+\b")
_BIT_OF = {
    text: BITS[tile._index] for tile in TILES for text in (str(tile), f"{tile.low}-{tile.high}")
}
# An ask counts as listing a hand only from this size. Its calls can name a smaller one by chance.
_SMALLEST_LEAKED_HAND = 3


def hidden_tiles(state: State, rng: Random) -> str | None:
    """The legal moves and the refusals stay the same when the tiles unseen by the mover change."""
    if state.result is not None:
        return None
    table, match = _reshuffled(state, state.turn, rng), Match(state.variant, "", None)
    if tuple(moves_at(table, match)) != legal_moves(state):
        return f"seat {state.turn}'s moves changed when tiles that it cannot see were exchanged"
    reshuffled = state_of(table, match)
    for move in illegal_moves(state, rng, 10):
        if refusal(reshuffled, move) != refusal(state, move):
            return f"the refusal of {move} depends on tiles that seat {state.turn} cannot see"
    return None


def rules_keep_secrets(state: State, rng: Random) -> str | None:
    """No public note, score, ask or user's event names a tile that the move handled face down."""
    moved = 0
    told: list[e.Event] = []
    for event in state.events if state.result is None else ():
        match event:
            case e.Redealt():
                moved, told = 0, []
            case e.Gave(tile=Tile() as tile) | e.Discarded(tile=Tile() as tile):
                moved |= 0 if event.face_up else BITS[tile._index]
            case e.Called(seat, call) if call.value in list(state.hands[seat]):
                moved |= _named(call)
            case e.Asked():
                if (holder := _whose_hand(state, _named(event.calls))) is not None:
                    return (
                        f"an ask is public, and this one lists seat {holder}'s hand; "
                        "give that seat the turn and a Duty with these calls instead"
                    )
            case _ if type(event) in (e.Noted, e.Scored) or type(event) not in e.ENGINE_EVENTS:
                told.append(event)
    for event in told if moved else ():
        named = _named(event.new) & ~_named(event.old) if type(event) is e.Noted else _named(event)
        if leaked := named & moved & _face_down(state, None):
            return (
                f"every seat sees {event!r}, which names the face-down {hand_of(leaked)}; "
                "leave the tile out, or show() it first"
            )
    return None


def views_keep_secrets(state: State, rng: Random) -> str | None:
    """A view's JSON names no face-down tile, outside what rules and its own seat have said."""
    if state.result is not None:
        return None
    for seat in rng.sample([None, *range(state.players)], 2):
        seen, held = view(state, seat), state.interruption
        is_mover = seat == (state.turn if held is None else held.seat)
        data = attrs.evolve(
            seen,
            notes=NO_NOTES,
            moves=() if seat == state.turn else seen.moves,
            drawn=() if is_mover else seen.drawn,
            interruption=None,
            events=_of_others(seen.events, seat),
            history=_of_others(seen.history, seat),
        ).to_dict()
        del data["variant"]
        named = _named_in(canonical(data))
        if seen.interruption is not None and not is_mover:
            named |= _named(seen.interruption.move)
        if leaked := named & _face_down(state, seat):
            who = "a spectator" if seat is None else f"seat {seat}"
            return f"the view of {who} names the face-down {hand_of(leaked)}"
    return None


def _of_others(events: tuple[e.Event, ...], seat: int | None) -> tuple[e.Event, ...]:
    """The events in which other seats handled a tile face down."""
    return tuple(
        event
        for event in events
        if isinstance(event, (e.Drew, e.Called, e.Gave, e.Discarded))
        and seat not in (event.seat, getattr(event, "to", event.seat))
        and not getattr(event, "face_up", False)
    )


def _named(value: object) -> int:
    """The mask of the tiles that a value names when it is saved."""
    return _named_in(canonical(encode(value)))


def _named_in(text: str) -> int:
    return sum({_BIT_OF.get(found, 0) for found in _TILE.findall(text)})


def _whose_hand(state: State, tiles: int) -> int | None:
    """The seat whose face-down tiles are exactly the face-down ones in ``tiles``, if any."""
    face_down = _face_down(state, None)
    hands = [hand & face_down for hand in masks(state)]
    tiles &= face_down
    return (
        hands.index(tiles)
        if tiles in hands and tiles.bit_count() >= _SMALLEST_LEAKED_HAND
        else None
    )


def _face_down(state: State, seat: int | None) -> int:
    """The mask of the tiles whose faces a seat cannot see now."""
    tiles = mask_of(state.boneyard) | state.discards._mask | sum(masks(state))
    seen: list[Hand] = [*state.shown]
    if seat is not None:
        seen += state.hands[seat], state.piles[seat]
    for hand in seen:
        tiles &= ~hand._mask
    return tiles


def _reshuffled(state: State, seat: int, rng: Random) -> Table:
    """The same position, with the tiles that a seat cannot see dealt out afresh."""
    face_down = _face_down(state, seat)
    unseen = tiles_in(face_down)
    rng.shuffle(unseen)

    def afresh(mask: int) -> int:
        count = (mask & face_down).bit_count()
        return mask & ~face_down | mask_of([unseen.pop() for _ in range(count)])

    hands = list(map(afresh, masks(state)))
    discards = [afresh(pile._mask & state.discards._mask) for pile in state.piles]
    return supply(copy_of(state, Table()), hands, unseen, discards)
