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
from .._values.copies import mask_with_copies, minus, total
from .._values.errors import DominoError
from .._values.events import TABLE, Event, Place, RoundEnded, Transfer, transfers_in
from .._values.hand import Hand, hand_of
from .._values.messages import counted, message
from .._values.moves import Move
from .._values.notes import Note
from .._values.safe_text import checked_names, plain
from .._values.shown_tiles import EVERYONE, Shown, after_leaving, after_showing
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
        # With ``since=``, the events can reach back into earlier rounds.
        self._latest = self.events[max(len(self.events) - len(self.seen.history), 0) :]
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
        taken = _sent_to(Place("tricks", seat), self.seen.history)
        known = hand_of(minus(self._shown.piles[seat]._mask, taken))
        return _padded(known, self.seen.pile_sizes[seat] - taken.bit_count())

    @cached_property
    def tricks(self) -> list[Transfer]:
        """The tricks that have been taken, each with its ``tiles`` and its ``target`` seat."""
        return [each for each in transfers_in(self.seen.history) if each.target.kind == "tricks"]

    @property
    def laid(self) -> Event | None:
        """The event with which the last move put one tile on the table, if it did."""
        latest = reversed(self._latest)
        return next((event for event in latest if _sent_to(TABLE, [event]).bit_count() == 1), None)

    def drawn(self, seat: int) -> Hand:
        """The tiles that came into a hand in this turn or with the last move, and are there."""
        came, held = _sent_to(Place("hand", seat), self._latest), self.seen.interruption
        if seat == (self.seen.turn if held is None else held.seat):
            came |= mask_with_copies(self._shown.drawn)
        return hand_of(came & self._face_up(seat))

    def showings(self, seat: int) -> dict[int | None, Hand]:
        """The tiles that a seat is showing, by who sees them. The key ``None`` is everybody.

        A view has only the showings that its seat took part in.
        """
        seen = view(self._shown, seat) if isinstance(self._shown, State) else self.seen
        shown: Shown = ()
        for each in transfers_in(seen.history):
            if each.source == Place("hand", seat) and (tiles := mask_with_copies(each.tiles)):
                if each.target == each.source:
                    shown = after_showing(shown, seat, each.shown_to, tiles, hand=-1)
                else:
                    shown = after_leaving(shown, seat, tiles)
        masks = {viewer: mask & self._face_up(seat) for _, viewer, mask in shown}
        public = masks.pop(EVERYONE, 0)
        left = {None: public} | {viewer: mask & ~public for viewer, mask in masks.items()}
        return {viewer: hand_of(mask) for viewer, mask in left.items() if mask}

    def _face_up(self, seat: int) -> int:
        return mask_with_copies(filter(None, self.hand(seat)))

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
        setup = self.seen.setup
        # Nobody looks for blanks in a Chinese set.
        if left_out := [tile for tile in setup.left_out if tile.low or not setup.chinese_pips]:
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


def _sent_to(place: Place, events: Iterable[Event]) -> int:
    """The mask of the tiles that these events name as going there from somewhere else."""
    moved = (each for each in transfers_in(events) if each.source != each.target == place)
    return total(mask_with_copies(each.tiles) for each in moved)


def _safe(said: str) -> str:
    return clipped(plain(said), _LONGEST_SENTENCE)


def _padded(known: Iterable[Tile], size: int) -> list[Tile | None]:
    """The ``known`` tiles, then ``None`` for each face-down one, to make ``size`` in all."""
    tiles: list[Tile | None] = [*known]
    return tiles + [None] * (size - len(tiles))
