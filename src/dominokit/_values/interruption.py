"""A move that waits for other seats to answer."""

import attrs

from .events import Asked, EndedTurn, GaveTurn, KeptTurn
from .events.event_lists import ask_as_seen_by
from .layout import Layout, make_layout
from .moves import Call, Move, Pass, Play, face_down

TurnEnd = KeptTurn | GaveTurn | EndedTurn
Ending = tuple[str, tuple[int, ...] | None]  # A round's reason, and its winners if they are named.


@attrs.frozen(kw_only=True)
class Interruption:
    """A move that is on hold while seats answer a :meth:`Table.ask`.

    >>> @attrs.frozen
    ... class Applause(dk.Rule):
    ...     def after_play(self, table, play):
    ...         table.ask([1], [dk.Call("bravo")])
    >>> state = dk.new_game(dk.variants.block().with_rules(Applause()), 2, leader=0)
    >>> held = dk.apply(state, dk.legal_moves(state)[0]).interruption
    >>> held.seat, held.asks[0].seats
    (0, (1,))
    """

    seat: int
    """The seat whose turn it was."""
    move: Move | None
    """Its move, or ``None`` if the ask came with the deal."""
    asks: tuple[Asked, ...]
    """The ask that is being answered, with the seats still to do so, and then the later asks."""
    turn_end: TurnEnd | None = None
    """How a verb has said that the turn will end, if one has."""
    ending: Ending | None = None
    """The reason and any named winners, if the round ends once all have answered."""
    arms: int = 0
    """How many arms there were before the move."""
    answers: tuple[tuple[int, Call | Pass | None], ...] = ()
    """Each seat that has answered a sealed ask so far, with its answer.

    In a view, the answers of other seats are ``None``.
    """


def interruption_as_seen_by(seat: int | None, held: Interruption) -> Interruption:
    """An interruption without other seats' sealed answers, own choices and tiles in calls."""
    return attrs.evolve(
        held,
        move=held.move if held.move is None or seat == held.seat else face_down(held.move),
        asks=tuple([ask_as_seen_by(seat, ask) for ask in held.asks]),
        answers=tuple([(other, move if other == seat else None) for other, move in held.answers]),
    )


def layout_before(layout: Layout, held: Interruption) -> Layout:
    """The layout without the tile and the arms that an interrupted move added."""
    root, arms = layout.root, list(layout.arms[: held.arms])
    if type(held.move) is Play:
        if held.move.arm is None:
            root = None
        else:
            arms[held.move.arm] = arms[held.move.arm]._before or arms[held.move.arm]
    return make_layout(root, tuple(arms), layout.crosswise)
