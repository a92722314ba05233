"""What a round's history says about the hidden hands."""

from __future__ import annotations

from random import Random

from .._composing.ruleset import RuleSet
from .._engine.door import copy_of, masks, supply
from .._engine.effects import follow
from .._engine.table import Table
from .._values import events
from .._values.errors import DominoError
from .._values.hand import mask_of
from .._values.moves import NEXT_ROUND, Move, Play
from .._values.tiles import BITS
from .._views.view import View
from .._views.watching import FaceDownTable, Peeked
from .sharing import share_somehow
from .tracing import Clue, World, table_at, trace, world_of


class Clues:
    """Asks the variant, for each move of another seat, what else it could have done.

    It follows the round on any deal that fits the counts, and keeps that deal's tiles face down.
    """

    def __init__(self, view: View) -> None:
        self._variant = view.variant
        self.found: list[Clue] = []
        # The time of the last event that rests on tiles in a way that no clue captures for
        # certain: -1 for the deal, None if there is none. Only a replay can check those.
        self.doubtful_until: int | None = None
        table = table_at(view, _any_deal(view))
        try:
            self._variant.start_round(_face_down(table, dealing=True))
        except (Peeked, Exception):
            self.doubtful_until = -1
        arms, time = view.layout.arms, 0
        to_come = sum(type(event) is events.Branched for event in view.history)
        unplayed = sum(masks(table)) | mask_of(table.boneyard)
        for batch in events.by_move(view.history):
            move = events.move_behind(batch[0]) if batch else None
            if move not in (None, NEXT_ROUND) and table.turn != view.seat:
                self._ask(table, time, move, unplayed)
            if isinstance(move, Play):
                unplayed ^= BITS[move.tile._index]
            to_come -= sum(type(event) is events.Branched for event in batch)
            is_open = isinstance(move, Play) or table.layout.root is not None
            follow(table, batch, arms[: len(arms) - to_come] if is_open else ())
            time += len(batch)
        self.drawn = len(table.drawn)
        """How many tiles the seat on turn has drawn this turn."""

    def _ask(self, table: Table, time: int, move: Move | None, unplayed: int) -> None:
        # Offer the seat every tile at once: the plays that come back are those that it lacked.
        hands = list(masks(table))
        hands[table.turn] = BITS[move.tile._index] if isinstance(move, Play) else unplayed
        # In a rule set, no tile's plays depend on the other tiles, unless a hook reads a hand.
        certain = isinstance(self._variant, RuleSet)
        try:
            moves = self._variant.moves(supply(_face_down(table), hands)) if certain else ()
        except (Peeked, DominoError):
            certain = False
        if not certain:
            self.doubtful_until = time
            moves = () if isinstance(move, Play) else self._moves_face_up(table, hands)
        if move not in moves and (lacked := mask_of(m.tile for m in moves if type(m) is Play)):
            self.found.append(Clue(time, table.turn, lacked, certain))

    def _moves_face_up(self, table: Table, hands: list[int]) -> tuple[Move, ...]:
        try:
            return tuple(self._variant.moves(supply(copy_of(table, Table()), hands)))
        except Exception:  # The rules need not cope with a hand that nobody could hold.
            return ()


def _any_deal(view: View) -> World:
    if (traced := trace(view, ())) is not None:
        lots = [(may_be, count) for _, may_be, count in traced.unknown]
        if (shares := share_somehow(lots, traced.pool, Random(0))) is not None:
            return world_of(view, traced, shares)
    raise DominoError("the view's history does not lead to its hands")


def _face_down(table: Table, *, dealing: bool = False) -> FaceDownTable:
    hidden = copy_of(table, FaceDownTable(), dealing=dealing)
    hidden.sizes = tuple(map(int.bit_count, masks(table)))
    return hidden
