"""The facts that a picture shows, whether they come from a state or a view."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from .._engine.state import State
from .._values.checks import MAX_SEATS, brief, listed
from .._values.errors import DominoError
from .._values.events import Event, RoundEnded
from .._values.hand import Hand
from .._views.view import View, view
from ._words import plain

_LONGEST_NAME = 40


@attrs.frozen
class Scene:
    seen: View
    hands: tuple[Hand | None, ...]
    """``None`` for a hand that is face down."""
    viewer: int | None
    events: tuple[Event, ...]
    names: tuple[str, ...]

    @property
    def title(self) -> str:
        return plain(str(self.seen.variant.name), 100)

    @property
    def turn(self) -> int | None:
        """The seat on turn, while the round is in play."""
        return self.seen.turn if self.seen.result is None else None

    def facts(self) -> list[str]:
        seen = self.seen
        direction = "clockwise" if seen.direction == 1 else "anticlockwise"
        return [f"round {seen.round + 1}", f"boneyard {seen.boneyard_size}", direction]

    def side(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.seen.sides if seat in side)

    def status(self) -> str:
        """Whose turn it is, or how the round and the match ended."""
        seen, result = self.seen, self.seen.result
        if result is None:
            return f"{self.names[seen.turn]} to move"
        said = f"round over ({plain(result.reason, 100)}), won by {self._all(result.winners)}"
        return f"{said}; match won by {self._all(seen.winners)}" if seen.is_over else said

    def notes(self) -> list[str]:
        worded = [note for note in self.seen.notes if type(note).__str__ is not object.__str__]
        return [said for note in worded if (said := plain(str(note)))]

    def last_move(self) -> str:
        # The status says how the round ended.
        events = [event for event in self.events if not isinstance(event, RoundEnded)]
        return "; ".join(said for event in events if (said := plain(str(event))))

    def score(self, seat: int) -> str:
        """The seat's total, with what the end of the round added to it."""
        result = self.seen.result
        points = 0 if result is None else result.points[seat]
        return f"{self.seen.scores[seat]}" + (f" ({points:+})" if points else "")

    def _all(self, seats: Iterable[int]) -> str:
        return " and ".join(self.names[seat] for seat in seats) or "nobody"


def scene_of(shown: State | View, names: Sequence[str] | None) -> Scene:
    if isinstance(shown, State):
        seen = view(shown, shown.turn)
        return Scene(seen, shown.hands, None, shown.events, _names(names, seen.players))
    if not isinstance(shown, View):
        raise DominoError(f"expected a State or a View to draw, not {brief(shown)}")
    own = [shown.hand if seat == shown.seat else None for seat in range(shown.players)]
    hands = tuple(own) if shown.hands is None else shown.hands
    return Scene(shown, hands, shown.seat, shown.events, _names(names, shown.players))


def _names(names: Sequence[str] | None, players: int) -> tuple[str, ...]:
    given = [""] * players if names is None else listed(names, "names", MAX_SEATS, DominoError)
    if len(given) != players or not all(isinstance(name, str) for name in given):
        raise DominoError(f"names must be {players} strings, one for each seat, not {brief(names)}")
    return tuple(plain(name, _LONGEST_NAME) or f"seat {seat}" for seat, name in enumerate(given))
