"""A moment of a match, with its history."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, final
from weakref import ref

from .._values.checks import brief
from .._values.errors import DominoError
from .._values.events import Event, SetOut
from .._values.events.calls_and_turns import Redealt
from .._values.events.event_lists import as_seen_by
from .._values.moves import END_ROUND, NEXT_ROUND, Move
from .._values.tiles import Tile
from .position import Position
from .variant import Variant


class Start(NamedTuple):
    """A deal that was given, as to ``new_game`` or ``next_round``, for replaying a match."""

    leader: int | None
    hands: tuple[tuple[Tile, ...], ...] | None
    boneyard: tuple[Tile, ...]
    scores: tuple[int, ...]
    round: int
    edition: int = 2
    """In edition 1, no block was looked for after a forced pass, even one that drew a tile."""
    set_out: SetOut | None = None
    move: Move = NEXT_ROUND
    """The move that leads to a later deal: ``next``, or one that has the round dealt again."""


class Tally(NamedTuple):
    """The checked arguments of ``end_round``."""

    hands: tuple[tuple[Tile, ...], ...]
    last_player: int | None
    points: tuple[int, ...]

    @property
    def move(self) -> Move:
        return END_ROUND


Step = Move | Start | Tally
"""What can make a state of another: a move, or tiles that were given."""


class Match:
    """What all the states of one match share.

    A match that was sampled from a view has no ``start``. It has the round's earlier events
    as its ``prelude`` instead, because its first state has no ``previous``.
    """

    __slots__ = (
        *("is_trusted", "list_moves", "long_list", "prelude", "seed", "seen", "shortcut"),
        *("start", "variant"),
    )

    def __init__(
        self, variant: Variant, seed: str, start: Start | None, prelude: tuple[Event, ...] = ()
    ) -> None:
        self.variant = variant
        self.seed = seed
        self.start = start
        self.prelude = prelude
        self.is_trusted = isinstance(variant, HasFastPath)  # Its lists of moves need no check.
        fast = variant._fast_path() if isinstance(variant, HasFastPath) else None
        self.list_moves, self.shortcut = fast or FastPath(variant.moves, None)
        # For each seat, the state that it last looked at, and the round so far as it saw that.
        self.seen: dict[int | None, tuple[ref[State], tuple[Event, ...]]] = {}
        # The latest list of moves that was too long for its state to keep, by that state's id.
        self.long_list: tuple[int, tuple[Move, ...]] = 0, ()

    def __reduce__(self) -> tuple[object, ...]:
        return Match, (self.variant, self.seed, self.start, self.prelude)


class FastPath(NamedTuple):
    """The functions that the engine calls on every move of a rule set's match."""

    list_moves: Callable[[Position], Sequence[Move]]
    """The same as the variant's ``moves``, with one call less."""
    shortcut: Callable[[State, Move], State | None] | None
    """For a plain game, ``Shortcut.after``."""


class HasFastPath:
    """The base of a variant that tells the engine more than the protocol does: a rule set."""

    __slots__ = ()

    def _fast_path(self) -> FastPath:
        raise NotImplementedError

    def _hides_calls(self) -> bool:
        """Whether it may have calls that ``on_list_calls`` does not list."""
        raise NotImplementedError


@final
class State(Position):
    """A match at one moment: a :class:`Position` that also knows how it came about.

    :func:`new_game`, :func:`apply` and :func:`loads` make states. They are immutable, hashable,
    picklable and safe to share between threads. Two are equal when a rule could not tell them
    apart, whatever their seed, :attr:`ply`, :attr:`move`, :attr:`events` and :attr:`previous`.

    A state holds every hand. Give a player a :func:`view` instead.

    >>> first = dk.new_game(dk.variants.block(), 2, seed=1, leader=0)
    >>> second = dk.apply(first, dk.legal_moves(first)[0])
    >>> second
    <State: block, round 0, ply 1, seat 1 to move, scores (0, 0)>
    >>> second.previous is first
    True
    """

    __slots__ = (
        "__weakref__",
        "_events",
        "_match",
        "_move",
        "_moves",
        "_ply",
        "_previous",
    )

    _match: Match
    _moves: tuple[Move, ...]  # Empty also if the list is too long to keep; see `legal_moves`.
    _ply: int
    _move: Step | None
    _events: tuple[Event, ...]
    _previous: State | None

    @property
    def variant(self) -> Variant:
        """The game that is being played."""
        return self._match.variant

    @property
    def is_over(self) -> bool:
        """Whether the match is over. For the round, see :attr:`~Position.result`."""
        return bool(self._shared.winners)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the match, ascending. Empty until it is over."""
        return self._shared.winners

    @property
    def ply(self) -> int:
        """How many moves have been made in the match, by all the seats together."""
        return self._ply

    @property
    def move(self) -> Move | None:
        """The move that made this state, or ``None`` for the first."""
        return self._move.move if isinstance(self._move, (Start, Tally)) else self._move

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last move did, in order."""
        return self._events

    @property
    def previous(self) -> State | None:
        """The state before the last move, or ``None``. This is undo."""
        return self._previous

    def __eq__(self, other: object) -> bool:
        if type(other) is not State:
            return NotImplemented
        return (
            self._facts() == other._facts()
            and self._scores == other._scores
            and self._root is other._root
            and self._arms == other._arms
            and same_variant(self.variant, other.variant)
        )

    def __hash__(self) -> int:
        return hash((self._facts(), self._scores, self._root, self._arms))

    def __reduce__(self) -> tuple[object, ...]:
        from .pickles import reduced

        return reduced(self)

    def __copy__(self) -> State:
        return self

    def __deepcopy__(self, memo: object) -> State:
        return self

    def _repr_svg_(self) -> str:
        from ..render import svg

        return svg(self)

    def __repr__(self) -> str:
        now = f"won by {self.winners}" if self.is_over else f"seat {self._turn} to move"
        return (
            f"<State: {self.variant.name}, round {self._shared.round}, ply {self._ply}, {now}, "
            f"scores {self._scores}>"
        )


def same_variant(one: Variant, other: Variant) -> bool:
    """Compare variants, by their data if their class has no equality of its own."""
    if one is other or type(one).__eq__ is not object.__eq__:
        return one is other or one == other
    return type(one) is type(other) and (one.name, one.to_data()) == (other.name, other.to_data())


def not_a_state(value: object) -> DominoError:
    return DominoError(f"expected a State, as from new_game or apply, not {brief(value)}")


def lineage(state: State) -> list[State]:
    """Every state from the match's first to this one."""
    states = []
    earlier: State | None = state
    while earlier is not None:
        states.append(earlier)
        earlier = earlier._previous
    return states[::-1]


def round_history(state: State, seat: int | None) -> tuple[Event, ...]:
    """Every event since the state's hands were dealt, as that seat saw it.

    The match remembers the answer for the last state that each seat looked at. If that state came
    before this one, only the events since then are gathered.
    """
    match, round, redeals = state._match, state._shared.round, state._shared.redeals
    looked_at, history = match.seen.get(seat, (None, ()))
    known = looked_at and looked_at()
    new: list[Event] = []
    earlier: State | None = state
    while (
        earlier is not None
        and earlier._shared.round == round
        and earlier._shared.redeals == redeals
    ):
        if earlier is known:
            break
        new += earlier._events[::-1]
        earlier = earlier._previous
    else:
        history = as_seen_by(seat, match.prelude) if earlier is None else ()
        while redeals and Redealt in map(type, new[:-1]):
            new.pop()  # The move that asked for the deal belongs to the one before.
    history += as_seen_by(seat, new[::-1])
    match.seen[seat] = ref(state), history
    return history
