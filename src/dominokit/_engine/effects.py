"""What events do to a position: a round can be followed from its history, with no rules."""

from collections.abc import Sequence

from .._values import events as e
from .._values.layout import Arm, make_arm
from .._values.moves import DRAW, Play
from .._values.notes import replaced
from .table import Table


def follow(table: Table, batch: Sequence[e.Event], arms: Sequence[Arm]) -> None:
    """Change a table as the events of one move, or of the deal, say.

    ``arms`` are those that have appeared by the end of the batch, since no event says where an
    arm starts. Nor does any tell of a skip that is still pending, or of the next round's leader.
    """
    mover, ends_turn = table._turn, bool(batch) and type(batch[0]) in (e.Played, e.Passed)
    table._again = None
    table._arms += tuple(make_arm(arm._stem) for arm in arms[len(table._arms) :])
    for event in batch:
        match event:
            case e.Played(_, tile, arm, leaves):
                table._lay(Play(tile, arm, leaves))
            case e.Drew(seat, count):
                table._take(seat, count, seat == mover and e.move_behind(batch[0]) == DRAW)
            case e.Marked(arm, marked):
                table._set_marker(arm, marked)
            case e.Scored(seat, points):
                table._credit(seat, points)
            case e.Reversed(direction):
                table._change(direction=direction)
            case e.TookLead(seat):
                table._change(leader=seat)
                table._turn = seat
            case e.Noted(old, new):
                table._notes = replaced(table._notes, old, new)
            case e.Skipped():
                table._change(skip_pending=True)
            case e.KeptTurn():
                table._again, ends_turn = event, True
            case e.RoundEnded(result):
                table._result, ends_turn = result, True
    if ends_turn:
        table._end_turn()
