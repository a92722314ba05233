"""The note that makes a later round open as the first one did, after a tie or a wipe."""

import attrs

from ..._engine.public import Position, Table
from ..._values.notes import Note


@attrs.frozen
class FreshStart(Note):
    """The round with this number opens as the match's first round did."""

    outlasts_round = True

    round: int


def start_afresh(table: Table, wanted: bool) -> None:
    """After a round: note that the next one opens as the first did, or drop a spent note."""
    if wanted:
        table.note(FreshStart(table.round + 1))
    elif FreshStart(table.round) in table.notes:
        table.forget(FreshStart)


def is_fresh(position: Position) -> bool:
    fresh = position.notes.get(FreshStart)
    return not position.round or (fresh is not None and fresh.round == position.round)
