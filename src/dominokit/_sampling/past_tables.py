"""Rebuilds the table as it stood before each move of a round, for ``clues.py``.

It follows the events and runs no rules. The hands hold an arbitrary deal of the right sizes, kept
face down so that no clue can depend on it.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .._engine.internals import copy_of, follow, masks, root_in
from .._engine.public import Table
from .._values import events as e
from .._values.errors import DominoError
from .._values.moves import NEXT_ROUND, Move, face_down
from .._views.face_down_table import FaceDownTable
from .bits import bits_in, folded
from .deal_plan import Plan
from .evidence import BONEYARD, TABLE, Deal, Evidence, undo

NO_DEAL = "no deal was found that fits this view"


class Choice(NamedTuple):
    """A move by another seat, and the table just before it, whose hidden tiles are arbitrary."""

    time: int
    seat: int
    move: Move
    table: Table


class RoundFollower:
    """Follows the events of one round, on an arbitrary deal that fits them."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._deal = evidence, _any_deal(evidence)
        self.dealt = evidence.first_table(self._deal)
        """The table before the round started."""

    def choices(self, table: FaceDownTable) -> Iterator[Choice]:
        """Take ``table`` through the round, and yield before each move by another seat.

        Answers to asks are left out. Every choice has that same table, so copy it to keep it.
        """
        copy_of(self.dealt, table)
        evidence = self._evidence
        view, history = evidence.view, evidence.filled_in(self._deal)
        arms, start = view.layout.arms, 0
        kinds = list(map(type, view.history))
        to_come = kinds.count(e.Branched)  # The arms of the view that have yet to open.
        first_laid = next((t.time for t in evidence.transfers if t.target == TABLE), len(history))
        for end, move in [*enumerate(map(e.move_behind, history)), (len(history), NEXT_ROUND)]:
            if move is None or (move is NEXT_ROUND and end < len(history)):
                continue
            if end > evidence.now:
                return
            to_come -= kinds[start:end].count(e.Branched) if to_come else 0
            is_open = root_in(table) or first_laid < end
            follow(table, history[start:end], arms[: len(arms) - to_come] if is_open else ())
            start, seat = end, table.turn
            table.sizes = tuple(map(int.bit_count, masks(table)))
            is_choice = end < len(history) and type(history[end]) is not e.Resigned
            if is_choice and seat != view.seat and table.interruption is None:
                yield Choice(end, seat, face_down(move), table)


def _any_deal(evidence: Evidence) -> Deal:
    """A deal in which every transfer could have happened. It ignores the rules."""
    view, transfers = evidence.view, evidence.transfers
    is_simple = evidence.now == len(evidence.history) and view.hands is None
    if is_simple and all(each.source == BONEYARD or each.target == TABLE for each in transfers):
        # Tiles were only drawn and played, so any hands will do. Going back in time, take each
        # hidden draw to be of any tiles that the seat held just after it.
        left = bits_in(evidence.pool)
        hands = [
            view.hand._mask if seat == view.seat else folded(sum([left.pop() for _ in range(size)]))
            for seat, size in enumerate(view.hand_sizes)
        ]
        held, moved = [*hands, 0, 0], {}
        for time, source, target, size, tiles in reversed(transfers) if evidence.unseen else ():
            if not tiles:
                tiles = moved[time] = sum(bits_in(held[target])[:size])
            undo(held, source, target, tiles)
        return Deal(hands, sum(left), [0] * view.players, moved)
    if (deal := Plan(evidence, (), evenly=False).deal(Random(0))) is None:
        raise DominoError(f"{NO_DEAL}: its history does not lead to its hands")
    return deal
