"""Why no deal fits a tracker's entry, in words for a player.

It looks for the earlier clue that the entry contradicts: "seat 1 passed on a 6".
"""

from __future__ import annotations

from ..._engine.internals import masks, refusal
from ..._engine.public import legal_moves
from ..._sampling.bits import bits_in
from ..._sampling.clues import is_among
from ..._sampling.deal_plan import Plan
from ..._sampling.evidence import BONEYARD, Evidence
from ..._sampling.past_tables import Choice
from ..._sampling.probe_tables import rebuilt, with_trial_hands
from ..._sampling.sampler import Sampler
from ..._sampling.slots import Clue, Conflict
from ..._sampling.tile_paths import TilePaths
from ..._values.copies import ONE_OF_EACH, copies_in
from ..._values.errors import IllegalMoveError
from ..._values.events import move_behind
from ..._values.messages import message
from ..._values.moves import Draw, Pass, Play, face_down
from ..._values.setup import Setup
from ..._values.tiles import BITS, TILES, Tile
from ..._views.position_from_view import stand_in, unseen_in
from ..._views.view import View
from .step_as_seen import contradiction


def check_copies(setup: Setup, tile: Tile, count: int) -> None:
    """Refuse a tile that an entry names more often than the set has it."""
    if count > (copies := setup.tiles.count(tile)) > 1:
        raise contradiction(
            message("the set has only {copies} of the {tile}", copies=copies, tile=tile)
        )
    if count > 1 >= copies:
        raise contradiction(message("the {tile} is named twice", tile=tile))


def check_is_unseen(view: View, tile: Tile, count: int = 1) -> None:
    """Refuse a tile unless the view leaves that many of it unseen."""
    if tile not in view.setup.tiles:
        raise contradiction(message("the {tile} is not in this game's set", tile=tile))
    if view.setup.tiles.count(tile) > 1:
        if copies_in(unseen_in(view), tile) < count:
            raise contradiction(message("no other {tile} is left unseen", tile=tile))
        return
    if tile in view.hand:
        raise contradiction(message("you hold the {tile} yourself", tile=tile))
    if tile in view.layout.tiles or tile in view.trick:
        raise contradiction(message("the {tile} is already on the table", tile=tile))
    for seat, (shown, pile) in enumerate(zip(view.shown, view.piles, strict=True)):
        if tile in shown:
            raise contradiction(message("{seat} is showing the {tile}", seat=seat, tile=tile))
        if tile in pile:
            raise contradiction(message("the {tile} is in {seat}'s pile", seat=seat, tile=tile))


def why_impossible(evidence: Evidence, sampler: Sampler | None) -> IllegalMoveError:
    """The error for evidence that no deal fits. ``sampler`` is ``None`` if none could be made."""
    before = Sampler(evidence.view, quickly=True)
    earlier, clues = _all_clues(before), [] if sampler is None else _all_clues(sampler)
    for conflict in TilePaths(evidence, earlier).conflicts:
        if conflict.bit:
            return contradiction(_not_held(evidence, conflict, earlier, before.choices))
    view = evidence.view
    if _can_hold(evidence, earlier):
        for clue in clues:
            if clue.time == evidence.now and not _can_hold(evidence, [*earlier, clue]):
                return _why_not_stuck(evidence, clue, earlier)
        if sampler is not None and sampler.clues.doubts_the_deal and _is_first_play(evidence):
            return contradiction(
                message("with that tile, {seat} would not have had the lead", seat=view.leader)
            )
    return contradiction(message("no deal fits both that and the earlier moves"))


def _all_clues(sampler: Sampler) -> list[Clue]:
    return sampler.clues.certain + (sampler.clues.learned.clues if sampler.can_be_probed else [])


def _is_first_play(evidence: Evidence) -> bool:
    return evidence.view.last_player is None and any(t.seen for t in evidence.transfers)


def _can_hold(evidence: Evidence, clues: list[Clue]) -> bool:
    return Plan(evidence, clues, evenly=False).is_possible


def _why_not_stuck(evidence: Evidence, clue: Clue, earlier: list[Clue]) -> IllegalMoveError:
    """The error for a move that needs the seat to lack tiles that it must hold.

    If the move would be illegal even without those tiles, the rules' own refusal is clearer.
    """
    view, move = evidence.view, move_behind(evidence.history[evidence.now])
    hands = list(masks(state := stand_in(view)))
    hands[clue.seat] = unseen_in(view) & ONE_OF_EACH & ~clue.lacked
    if hands[clue.seat] and move is not None and type(move) is not Play:
        stuck = with_trial_hands(state, hands)
        if not is_among(face_down(move), legal_moves(stuck)):
            return refusal(rebuilt(state, hands=hands), move)
    return contradiction(_must_hold(evidence, clue, earlier))


def _must_hold(evidence: Evidence, clue: Clue, earlier: list[Clue]) -> str:
    """Say which tile of ``clue.lacked`` the seat must hold, if one can be singled out."""
    for bit in bits_in(clue.lacked):
        if not _can_hold(evidence, [*earlier, clue._replace(lacked=bit)]):
            tile = TILES[bit.bit_length() - 1]
            return message(
                "{seat} must hold the {tile}, which rules that move out", seat=clue.seat, tile=tile
            )
    return message(
        "{seat} must hold a tile that rules that move out, as too few others are left",
        seat=clue.seat,
    )


def _not_held(evidence: Evidence, lack: Conflict, clues: list[Clue], choices: list[Choice]) -> str:
    """Say why a tile cannot be where it was seen: it went elsewhere, or a move ruled it out."""
    tile, seat = TILES[lack.bit.bit_length() - 1], lack.place % evidence.view.players
    is_single = evidence.setup.tiles.count(tile) == 1
    for each in reversed(evidence.transfers) if is_single else ():
        if each.time < evidence.now and each.seen & lack.bit and each.target >= 0:
            return message("the {tile} went to {seat}", tile=tile, seat=each.target)
    against = [clue for clue in clues if clue.seat == seat and clue.lacked & BITS[tile._index]]
    if lack.place == BONEYARD or not against:
        return message("no deal fits both that and the earlier moves")
    time = max(against).time
    choice = next((choice for choice in choices if choice.time == time), None)
    if choice is None:
        return message(
            "the round would have started otherwise if {seat} had been dealt the {tile}",
            seat=seat,
            tile=tile,
        )
    has_drawn = any(t.target == seat and time <= t.time < evidence.now for t in evidence.transfers)
    if has_drawn and type(choice.move) in (Pass, Draw):
        return message(
            "{seat} was stuck when the {tile} would have fitted, and has got no tile since that "
            "could be it",
            seat=seat,
            tile=tile,
        )
    if type(choice.move) is Pass:
        ends = [arm.end for arm in choice.table.layout.arms if arm.end in tile]
        if ends:
            return message(
                "{seat} passed on a {number}, and has not drawn since", seat=seat, number=ends[0]
            )
        return message(
            "{seat} passed when the {tile} would have fitted, and has not drawn since",
            seat=seat,
            tile=tile,
        )
    if type(choice.move) is Play:
        return message(
            "{seat} played the {played}, which is not allowed with the {tile} in hand",
            seat=seat,
            played=choice.move.tile,
            tile=tile,
        )
    return message(
        "{seat} called {call}, which is not allowed with the {tile} in hand",
        seat=seat,
        call=str(choice.move),
        tile=tile,
    )
