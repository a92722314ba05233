"""The checks of ``check_variant`` that nobody learns a tile that lies face down.

They deal the hidden tiles again or change a sealed answer, and look for a difference; or they
search a saved view for the text of a hidden tile. ``_leaks.py`` checks what the rules tell.
Each check returns a sentence on what is wrong, or ``None``.
"""

from __future__ import annotations

import re
from random import Random

import attrs

from .._engine.internals import Match, copy_of, discard_masks, masks, moves_at, state_of, supply
from .._engine.public import State, Table, apply, legal_moves
from .._values import events as e
from .._values.copies import ONE_OF_EACH, every_copy, mask_with_copies, minus, plus, total
from .._values.encoding import canonical, encode
from .._values.hand import hand_of, tiles_in
from .._values.notes import NO_NOTES
from .._values.tiles import BITS, TILES
from .._views.view import view
from ._properties import illegal_moves, refusal

_TILE = re.compile(r"\b[0-9]+-[0-9]+\b")
_BIT_OF = {
    text: BITS[tile._index] for tile in TILES for text in (str(tile), f"{tile.low}-{tile.high}")
}


def hidden_tiles(state: State, rng: Random) -> str | None:
    """The legal moves and the refusals stay the same when the tiles unseen by the mover change."""
    if state.result is not None:
        return None
    table, match = reshuffled(state, state.turn, rng), Match(state.variant, "", None)
    if tuple(moves_at(table, match)) != legal_moves(state):
        return f"seat {state.turn}'s moves changed when tiles that it cannot see were exchanged"
    other = state_of(table, match)
    for move in illegal_moves(state, rng, 10):
        if refusal(other, move) != refusal(state, move):
            return f"the refusal of {move} depends on tiles that seat {state.turn} cannot see"
    return None


def has_more_sealed_answers(state: State) -> bool:
    """Whether the seat on turn is answering a sealed ask, and is not the last to do so."""
    held = state.interruption
    return held is not None and held.asks[0].sealed and len(held.asks[0].seats) > 1


def answers_stay_sealed(state: State, rng: Random) -> str | None:
    """Whichever sealed answer a seat gives, the others see the same and have the same moves."""
    moves = legal_moves(state)
    # The last move is the pass, if there is one.
    one, other = rng.choice(moves[:-1] or moves), moves[-1]
    first, second = apply(state, one), apply(state, other)
    for seat in (None, *range(state.players)):
        if seat != state.turn and view(first, seat).to_dict() != view(second, seat).to_dict():
            return f"{_who(seat)} can tell whether seat {state.turn}'s answer is {one} or {other}"
    return None


def views_keep_secrets(state: State, rng: Random) -> str | None:
    """A view's JSON names no face-down tile, outside what rules and its own seat have said."""
    if state.result is not None:
        return None
    for seat in (None, rng.randrange(state.players)):
        seen, held = view(state, seat), state.interruption
        is_mover = seat == (state.turn if held is None else held.seat)
        data = attrs.evolve(
            seen,
            notes=NO_NOTES,
            moves=() if seat == state.turn else seen.moves,
            drawn=() if is_mover else seen.drawn,
            interruption=None,
            events=tuple(event for event in seen.events if _is_kept_from(seat, event)),
            history=tuple(event for event in seen.history if _is_kept_from(seat, event)),
        ).to_dict()
        del data["variant"]
        told = _named_in(canonical(data))
        if seen.interruption is not None:
            told |= 0 if is_mover else named(seen.interruption.move)
            told |= named(tuple(pair for pair in seen.interruption.answers if pair[0] != seat))
        for ask in (*seen.history, *(seen.interruption.asks if seen.interruption else ())):
            if type(ask) is e.Asked and ask.choices:
                pairs = zip(ask.seats, ask.choices, strict=True)
                told |= named(tuple(choices for asked, choices in pairs if asked != seat))
        if leaked := told & face_down(state, seat):
            return f"the view of {_who(seat)} names the face-down {hand_of(leaked)}"
    return None


def _who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def _is_kept_from(seat: int | None, event: e.Event) -> bool:
    """Whether ``seat`` must see no tile in an event: another's call, or a transfer it missed."""
    if (moved := e.transfer_of(event)) is not None:
        return not moved.is_seen_by(seat)
    is_answer = getattr(event, "sealed", False) and type(event) is not e.Asked
    is_move = is_answer or e.move_behind(event) is not None
    return type(event) in e.ENGINE_EVENTS and is_move and getattr(event, "seat", None) != seat


def named(value: object) -> int:
    """The mask of the tiles that a value names when it is saved."""
    return _named_in(canonical(encode(value)))


def _named_in(text: str) -> int:
    return sum({_BIT_OF.get(found, 0) for found in _TILE.findall(text)})


def _seen_in_places(state: State, seat: int | None) -> list[tuple[int, int]]:
    """For each hand, and then each seat's discards: its mask, and the part that ``seat`` sees."""
    shown = [hand._mask for hand in view(state, seat).shown]
    return [
        (mask, mask if owner == seat else seen)
        for places, parts in ((masks(state), shown), (discard_masks(state), [0] * state.players))
        for owner, (mask, seen) in enumerate(zip(places, parts, strict=True))
    ]


def face_down(state: State, seat: int | None) -> int:
    """The mask of the tiles of which a seat can see no copy now, with each of them once."""
    places = _seen_in_places(state, seat)
    unseen = total([mask_with_copies(state.boneyard), *(minus(*place) for place in places)])
    return unseen & ~minus(state.setup.tiles._mask, unseen) & ONE_OF_EACH


def reshuffled(state: State, seat: int | None, rng: Random, fixed: int = 0) -> Table:
    """The same position, with the tiles that a seat cannot see dealt out afresh.

    Every copy of a tile in the mask ``fixed`` stays in the hand or the discards that it is in.
    """
    places = [
        (mask, seen | mask & every_copy(fixed)) for mask, seen in _seen_in_places(state, seat)
    ]
    unseen = [*state.boneyard, *tiles_in(total(minus(mask, kept) for mask, kept in places))]
    rng.shuffle(unseen)
    dealt = [
        plus(kept, mask_with_copies([unseen.pop() for _ in tiles_in(minus(mask, kept))]))
        for mask, kept in places
    ]
    return supply(copy_of(state, Table()), dealt[: state.players], unseen, dealt[state.players :])
