"""Changes a table as a list of events says, without running any rules.

The sampler uses this to rebuild each moment of a round from a view's history.
"""

from collections.abc import Sequence

from .._values import events as e
from .._values.layout import Arm, extended, make_arm
from .._values.moves import NEXT_ROUND, Play
from .._values.notes import replaced
from .asks import begin_answer, go_on_asking
from .prepared_plays import prepared_play
from .table import Table
from .table_base import ENDS_TURN


def follow(table: Table, batch: Sequence[e.Event], arms: Sequence[Arm]) -> None:
    """Change a table as the events of one move, or of the deal, say.

    ``arms`` are those that have appeared by the end of the batch, since no event says where an
    arm starts. Nor does any tell of skips that are still pending, of how an interrupted move will
    end, or of the next round's leader. Every tile that moves, but for a drawn one, must be named.
    """
    move = e.move_behind(batch[0]) if batch else None
    is_deal = move is None or move is NEXT_ROUND
    if table._shared.interruption is not None and not is_deal:
        begin_answer(table, getattr(batch[0], "move", None))
    table._move, table._turn_end = None if is_deal else move, None
    mover, arms_before = table._mover, len(table._arms)
    if len(arms) > arms_before:
        table._arms += tuple([make_arm(arm._stem) for arm in arms[arms_before:]])
    for event in batch:
        match event:
            case e.Played() if type(move) is Play:
                table._lay(move)
            case e.SetOut(plays, marked_arms):
                _set_out(table, plays, marked_arms)
            case e.Passed():
                pass
            case _ if transfer := e.transfer_of(event):
                source, target = transfer.source, transfer.target
                if source == e.BONEYARD and target.kind == "hand":
                    table._draw_tiles(
                        target.seat, transfer.size, target.seat == mover and not is_deal
                    )
                else:
                    table._move_tiles(transfer)
            case e.Marked(arm, marked):
                table._set_marker(arm, marked)
            case e.Scored(seat, points):
                table._credit(seat, points)
            case e.Reversed(direction):
                table._change(direction=direction)
            case e.TookLead(seat):
                table._change(leader=seat)
                if is_deal and table._shared.interruption is None:
                    table._turn = seat
            case e.Noted(old, new):
                table._notes = replaced(table._notes, old, new)
            case e.Skipped(seat):
                table._skip(seat)
            case e.KeptTurn() | e.GaveTurn() | e.EndedTurn():
                table._turn_end = event
            case e.Asked():
                table._queue(event, len(arms) if is_deal else arms_before)
            case e.RoundEnded(result):
                table._result = result
    if table._result is not None:
        table._change(interruption=None)
        table._drawn, table._optional = (), False
        return
    if table._shared.interruption is not None and go_on_asking(table, None):
        return
    if table._turn_end is not None or type(table._move) in ENDS_TURN:
        table._end_turn()


def _set_out(table: Table, plays: Sequence[Play], marked: Sequence[int]) -> None:
    arms, crosswise = [*table._arms], table.setup.crosswise
    for play in plays:
        if play.arm is None:
            table._root = play.tile
        else:
            placed = prepared_play(play.tile._index, play.arm, play.leaves)._placed[crosswise]
            arms[play.arm] = extended(arms[play.arm], placed)
    table._arms, table._top = tuple(arms), table._top + len(plays)
    for arm in marked:
        table._set_marker(arm, True)
