"""The check of ``check_variant`` that the rules do not tell a secret that the engine keeps.

A *secret* is a tile that the move handled face down, or that is being shown to some seats alone.
The rules *tell* things in notes, scores, asks and events of their own. A told tile is a leak unless
the audience has seen it, or the rules would name it whatever the deal.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import or_
from random import Random
from typing import NamedTuple

from .._engine.internals import Match, masks, state_of
from .._engine.public import State, apply, new_game
from .._values import events as e
from .._values.errors import DominoError
from .._values.hand import hand_of, mask_of
from .._views.view import view
from ._secrecy import face_down, named, reshuffled

# An ask counts as listing a hand only from this size. Its calls can name a smaller one by chance.
_SMALLEST_LEAKED_HAND = 3
_OTHER_DEALS = 6  # How many are tried, to see whether a tile is named by chance.


class _Told(NamedTuple):
    """An event names the mask ``tiles`` to the seat ``audience``, or with ``None`` to everybody."""

    event: e.Event
    audience: int | None
    tiles: int


def rules_keep_secrets(state: State, rng: Random) -> str | None:
    """No note, score, ask or user's event names a secret to a seat that should not know it."""
    for told in _told(state) if state.result is None else ():
        event, audience = told.event, told.audience
        unknown = _unknown(state, audience)
        hands, tiles = [hand & unknown for hand in masks(state)], told.tiles & unknown
        is_a_hand = tiles in hands and tiles.bit_count() >= _SMALLEST_LEAKED_HAND
        if type(event) is e.Asked and audience is None and is_a_hand:
            return (
                f"an ask is public, and this one lists seat {hands.index(tiles)}'s hand; "
                "seal it, and give that seat these calls as its own choices"
            )
        if not (tiles and (leaked := hand_of(_leaked(state, told, unknown, rng)))):
            continue
        if audience is not None:
            return f"seat {audience}'s choices name the {leaked}, which it cannot see"
        return (
            f"every seat sees {event!r}, which names the face-down {leaked}; "
            "leave the tile out, or show() it to everybody first"
        )
    return None


def _leaked(state: State, told: _Told, unknown: int, rng: Random) -> int:
    """The secrets that ``told`` gives away, among the tiles ``unknown`` to its audience."""
    tiles, picked = told.tiles & unknown, _picked(state, told.audience)
    # The move names a picked tile in every deal, so the test is whether that tile is singled out.
    is_singled_out = any(not tiles & ~(picked | hand) for hand in masks(state))
    if tiles & picked and tiles != unknown and is_singled_out:
        return tiles & picked
    # A seat's own choices may depend on no hidden tile at all.
    secrets = _secrets(state) if told.audience is None else unknown
    return _owed_to_the_deal(state, told._replace(tiles=tiles & secrets & ~picked), rng)


def _told(state: State) -> Iterator[_Told]:
    """Each thing that the rules said with the last move, if it names a tile."""
    for event in e.since_deal(state.events):
        said: list[tuple[int | None, int]] = []
        if type(event) is e.Asked:
            own = zip(event.seats, map(named, event.choices), strict=False)
            said = [(None, named(event.calls)), *own]
        elif type(event) is e.Noted:
            said = [(None, named(event.new) & ~named(event.old))]
        elif type(event) is e.Scored or type(event) not in e.ENGINE_EVENTS:
            said = [(None, named(event))]
        yield from (_Told(event, audience, tiles) for audience, tiles in said if tiles)


def _unknown(state: State, seat: int | None) -> int:
    """The tiles of which a seat has seen no copy in this round."""
    moved = e.transfers_in(view(state, seat).history)
    return face_down(state, seat) & ~mask_of(tile for each in moved for tile in each.tiles)


def _secrets(state: State) -> int:
    """The tiles that the last move took from a hand or showed, and those still being shown."""
    moved = e.transfers_in(e.since_deal(state.events))
    tiles = [tile for each in moved if each.source.kind == "hand" for tile in each.tiles]
    shown = [hand for seat in range(state.players) for hand in view(state, seat).shown]
    return mask_of([*tiles, *(tile for hand in shown for tile in hand)])


def _picked(state: State, audience: int | None) -> int:
    """The tiles in other seats' calls of the last move, if sealed or from the caller's hand."""
    hands, tiles = masks(state.previous or state), 0
    for event in e.since_deal(state.events):
        if type(event) is e.Called and event.seat != audience:
            tiles |= named(event.call) & (-1 if event.sealed else hands[event.seat])
    return tiles


def _owed_to_the_deal(state: State, told: _Told, rng: Random) -> int:
    """Those of the told tiles that, after some other deal, the same kind of event leaves out."""
    kind = type(told.event), told.audience
    for _ in range(_OTHER_DEALS if told.tiles else 0):
        try:
            other = _after_another_deal(state, told.audience, rng)
        except DominoError:  # The move, or a note, does not suit those tiles.
            continue
        alike = [each.tiles for each in _told(other) if (type(each.event), each.audience) == kind]
        if alike and other.result is None:
            unsaid = told.tiles & _unknown(other, told.audience) & ~reduce(or_, alike)
            if unsaid:
                return unsaid
    return 0


def _after_another_deal(state: State, seat: int | None, rng: Random) -> State:
    """The state that the last move or deal would have made, with other tiles hidden from a seat."""
    before, move = state.previous, state.move
    if before is None or move is None or {e.Dealt, e.Redealt} & set(map(type, state.events)):
        seed, leader = rng.getrandbits(32), state.leader
        return new_game(state.variant, state.players, seed=seed, leader=leader, round=state.round)
    answers = before.interruption.answers if before.interruption else ()
    table = reshuffled(before, seat, rng, fixed=named((move, answers)))
    return apply(state_of(table, Match(state.variant, "", None)), move)
