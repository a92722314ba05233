"""``Scene``: what the text and SVG pictures show, so that neither has to tell a state from a view.

It gives the tiles that may be drawn face up, and every label, translated and cut to a safe length.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from .. import words
from .._engine.public import State
from .._ruleset.explainer import duty_in
from .._values.checks import brief
from .._values.errors import DominoError
from .._values.events import Drew, Event, Gave, RoundEnded, TookTrick
from .._values.hand import Hand
from .._values.messages import counted, message
from .._values.moves import Move
from .._values.notes import Note
from .._values.safe_text import checked_names, plain
from .._values.tiles import Tile
from .._views.view import View, view
from ..variants._registry import card_of
from ..words._languages import voice_of
from ._text_width import clipped

# In columns. Longer text from a user is clipped.
_LONGEST_NAME = 40
_LONGEST_SENTENCE = 400


class Scene:
    """A state or a view, with the names and the language for its labels.

    ``seen`` is the view, or for a state that of the seat on turn. ``viewer`` is the seat whose view
    it is, and ``None`` for a state or a spectator.
    """

    def __init__(
        self, shown: State | View, names: Sequence[str] | None, language: str | words.Language
    ) -> None:
        if not isinstance(shown, (State, View)):
            raise DominoError(f"expected a State or a View to draw, not {brief(shown)}")
        self.seen = view(shown, shown.turn) if isinstance(shown, State) else shown
        self.viewer = None if isinstance(shown, State) else shown.seat
        self.events = shown.events
        self._shown = shown
        given = checked_names(names, self.seen.players)
        self._given = given and [clipped(name, _LONGEST_NAME) for name in given]
        self._language = language
        self._voice = voice_of(self._given, language, self.seen)
        # A label has its own message, because in a sentence "seat 2" may need an article.
        self.names = [
            name or self.say(message("seat {label}", label=seat))
            for seat, name in enumerate(self._given or [""] * self.seen.players)
        ]

    def say(self, sentence: str) -> str:
        """Translate one of the picture's own messages."""
        return self._voice.say(sentence)

    def tell(self, thing: Event | Note | Move) -> str:
        """The sentence for an event, a note or a move. It may be a user's, so it is cleaned."""
        return _safe(words.say(thing, names=self._given, language=self._language, view=self.seen))

    @property
    def has_names(self) -> bool:
        return self._given is not None

    @property
    def turn(self) -> int | None:
        """The seat on turn, while the round is in play."""
        return self.seen.turn if self.seen.result is None else None

    def side(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.seen.sides if seat in side)

    def is_open(self, seat: int) -> bool:
        """Whether the picture shows the seat's whole hand."""
        return self._shown.hands is not None or seat == self.viewer

    def hand(self, seat: int) -> list[Tile | None]:
        """A seat's tiles, with ``None`` for each that is face down."""
        if (hands := self._shown.hands) is not None:
            return list(hands[seat])
        known = self.seen.hand if seat == self.viewer else self.seen.shown[seat]
        return _padded(known, self.seen.hand_sizes[seat])

    def discards(self, seat: int) -> list[Tile | None]:
        """The tiles in a seat's pile that came in no trick, with ``None`` for each face down."""
        taken = {tile for trick in self.tricks for tile in trick.tiles}
        pile = _padded(self._shown.piles[seat], self.seen.pile_sizes[seat])
        return [tile for tile in pile if tile not in taken]

    @cached_property
    def tricks(self) -> list[TookTrick]:
        return [event for event in self.seen.history if isinstance(event, TookTrick)]

    @cached_property
    def drawn(self) -> Hand:
        """The tiles that came into a hand in this turn or with the last move, and are there."""
        tiles: list[Tile | None] = [*self._shown.drawn]
        for event in self.events:
            if isinstance(event, Drew):
                tiles += event.tiles
            elif isinstance(event, Gave):
                tiles.append(event.tile)
        held = {tile for seat in range(self.seen.players) for tile in self.hand(seat)}
        return Hand(tile for tile in tiles if tile is not None and tile in held)

    @cached_property
    def bound(self) -> tuple[int, ...]:
        """The arms to which a duty binds the seat on turn."""
        duty = None if self.turn is None else duty_in(self.seen)
        return () if duty is None else duty.arms or ()

    def title(self, untranslated: str | None = None) -> str:
        """The game's title in the language. Failing that, the text given or else its name."""
        name = str(self.seen.variant.name)
        if (card := card_of(name)) and (said := self.say(card.title)) != card.title:
            return said
        return clipped(plain(untranslated or name), 100)

    def facts(self) -> list[str]:
        """The short facts for the heading: the round, the boneyard and the direction of play."""
        seen = self.seen
        facts = [message("round {number}", number=seen.round + 1)]
        if seen.boneyard_size or not seen.setup.tricks:
            facts.append(message("boneyard {number}", number=seen.boneyard_size))
        facts.append(message("clockwise") if seen.direction == 1 else message("anticlockwise"))
        return list(map(self.say, facts))

    @cached_property
    def status(self) -> list[str]:
        """Whose turn it is and what binds that seat, or how the round and the match ended."""
        return list(map(_safe, words.status(self.seen, names=self._given, language=self._language)))

    def notes(self) -> Iterator[str]:
        """A line for the tiles left out of the set, and for each note not in the status."""
        if left_out := self.seen.setup.left_out:
            yield self.say(message("left out: {tiles}", tiles=" ".join(map(str, left_out))))
        for note in self.seen.notes:
            is_worded = type(note).__str__ is not object.__str__
            if is_worded and (said := self.tell(note)) and said not in self.status:
                yield said

    def last_move(self) -> str:
        # The status says how the round ended.
        events = [event for event in self.events if not isinstance(event, RoundEnded)]
        return "; ".join(filter(None, map(self.tell, events)))

    def score(self, seat: int) -> str:
        """The seat's total, with what the end of the round added to it."""
        result = self.seen.result
        points = 0 if result is None else result.points[seat]
        return f"{self.seen.scores[seat]}" + (f" ({points:+})" if points else "")

    def size(self, count: int) -> str:
        return self.say(counted("{count} tile", "{count} tiles", count=count))


def _safe(said: str) -> str:
    return clipped(plain(said), _LONGEST_SENTENCE)


def _padded(known: Iterable[Tile], size: int) -> list[Tile | None]:
    """The ``known`` tiles, then ``None`` for each face-down one, to make ``size`` in all."""
    tiles: list[Tile | None] = [*known]
    return tiles + [None] * (size - len(tiles))
