"""What a round's history says about the hidden hands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from .._composing.ruleset import RuleSet
from .._engine.door import copy_of, masks, supply
from .._engine.effects import follow
from .._engine.table import Table
from .._engine.variant import Variant
from .._values import events as e
from .._values.errors import DominoError
from .._values.hand import mask_of
from .._values.moves import DRAW, Call, Move, Play, face_down
from .._values.tiles import BITS
from .._views.watching import Peeked
from . import watching
from .evidence import Deal, Evidence
from .probing import DealProbe, learn_of_hand
from .tracing import Clue, Need


class Choice(NamedTuple):
    """A move by another seat, and the table just before it. Its hands are only stand-ins."""

    time: int
    seat: int
    move: Move
    table: Table


class Learned(NamedTuple):
    """What probing suggests, and the time of the last step that this does not wholly explain."""

    clues: list[Clue]
    needs: list[Need]
    unexplained: int | None
    is_hopeless: bool


class Clues:
    """Asks the variant, for each move of another seat, what else it could have done.

    It follows the round on any deal that fits the counts, and keeps that deal's tiles face down.
    A step at which the rules look at them all the same is *doubtful*.
    """

    def __init__(self, evidence: Evidence, any_deal: Deal) -> None:
        self._evidence, self._variant = evidence, evidence.view.variant
        self.choices: list[Choice] = []
        self.certain: list[Clue] = []
        self.doubtful: list[Choice] = []
        self._unplayed: dict[int, int] = {}
        view, table = evidence.view, evidence.first_table(any_deal)
        self._dealt = copy_of(table, Table())
        try:
            self._variant.start_round(watching.face_down(table, dealing=True))
            self.doubts_the_deal = False
        except (Peeked, Exception):
            self.doubts_the_deal = True
        history = evidence.filled_in(any_deal)
        arms, time, unplayed = view.layout.arms, 0, evidence.tiles
        to_come = list(map(type, view.history)).count(e.Branched)
        for batch in e.by_move(history[: evidence.now]):
            if time or not batch or type(batch[0]) is not e.Dealt:
                self._ask(table, time, batch, unplayed)
            is_open = table.layout.root is not None
            for event in batch:
                if type(event) is e.Played or type(event) is e.TurnedUp:
                    unplayed, is_open = unplayed & ~BITS[event.tile._index], True
                to_come -= type(event) is e.Branched
            follow(table, batch, arms[: len(arms) - to_come] if is_open else ())
            time += len(batch)
        self._ask(table, time, history[time:], unplayed)
        self.drawn = len(table.drawn)
        """How many tiles have been drawn in this turn."""
        self._last, self._left = table, unplayed

    @cached_property
    def playable(self) -> int:
        """Tiles of which the seat on turn needs only one in order to play or draw."""
        table = watching.face_down(self._last)
        try:
            playable = _tiles_of(_offered(self._variant, table, self._left))
            stuck = _offered(self._variant, table, self._left & ~playable)
            return -1 if DRAW in stuck else playable
        except (Peeked, Exception):
            return 0

    def _ask(self, table: Table, time: int, batch: Sequence[e.Event], unplayed: int) -> None:
        seat, move = table.turn, e.move_behind(batch[0]) if batch else None
        if move is None or seat == self._evidence.view.seat or table.interruption is not None:
            return
        if type(batch[0]) is e.Resigned:
            return
        self.choices.append(
            choice := Choice(time, seat, face_down(move), watching.face_down(table))
        )
        try:
            is_certain = isinstance(self._variant, RuleSet) and self._is_certain(choice, unplayed)
        except (Peeked, DominoError):
            is_certain = False
        supply(choice.table, masks(table))
        if not is_certain:
            self.doubtful.append(choice)
            self._unplayed[time] = unplayed

    def _is_certain(self, choice: Choice, unplayed: int) -> bool:
        """Note a move's clue, and say whether every hand that obeys it could have made the move.

        In a rule set, no tile's plays depend on the other tiles, unless a hook reads a hand.
        """
        time, seat, move, table = choice
        if type(move) is Play:
            return move in _offered(self._variant, table, BITS[move.tile._index])
        # Offered every tile at once, the plays that come back are those that a stuck seat lacks.
        is_out = not masks(table)[seat]
        moves = _offered(self._variant, table, 0 if is_out else unplayed)
        playable = _tiles_of(moves)
        if is_forced := not is_among(move, moves):
            self.certain.append(Clue(time, seat, playable))
        if not playable or not unplayed & ~playable:
            return True
        # A free pass may be on offer only beside a play, and a stuck seat meets more hooks.
        return is_among(move, _offered(self._variant, table, unplayed & ~playable)) or is_forced

    @cached_property
    def learned(self) -> Learned:
        """What comes of trying each doubtful step with other tiles."""
        evidence, players = self._evidence, self._evidence.view.players
        clues, needs, unexplained, is_hopeless = [], [], None, False
        for choice in self.doubtful:
            time, seat = choice.time, choice.seat
            held = evidence.certainly_held(time)
            lesson = learn_of_hand(
                lambda hand, choice=choice: self._allows(choice, hand),  # type: ignore[misc]
                held[seat],
                self._unplayed[time] & ~sum(held),
            )
            if lesson.lacked:
                clues.append(Clue(time, seat, lesson.lacked))
            if lesson.least:
                wanted = [lesson.wanted * (each == seat) for each in range(players)]
                needs.append(Need(time, wanted, lesson.least))
            if not lesson.is_all or (lesson.least and len(needs) > 1):
                unexplained = time
            is_hopeless |= lesson.is_hopeless
        if self.doubts_the_deal:
            clues += [Clue(-1, *each) for each in enumerate(self._deal_probe.lacked) if each[1]]
        return Learned(clues, needs, unexplained, is_hopeless)

    def explain_the_deal(self) -> bool:
        """Whether what was learned is all that the start of the round says."""
        return not self.doubts_the_deal or self._deal_probe.is_all()

    @cached_property
    def _deal_probe(self) -> DealProbe:
        evidence, viewer = self._evidence, self._evidence.view.seat
        known = evidence.certainly_held(0)
        seen = e.by_move(evidence.view.history)[0]
        seen = [event for event in seen if type(event) not in (e.Dealt, e.Redealt)]
        rest = evidence.tiles & ~sum(known)
        maybe = [rest * (seat != viewer) for seat in range(len(known))]

        def starts_so(hands: Sequence[int]) -> bool:
            events = watching.tried_start(self._variant, self._dealt, hands)
            if events is None or list(e.as_seen_by(viewer, events)) != seen[: len(events)]:
                return False
            return len(events) == len(seen) or type(seen[-1]) is e.RoundEnded

        return DealProbe(starts_so, known, maybe)

    def _allows(self, choice: Choice, hand: int) -> bool:
        hands = list(masks(choice.table))
        if hands[choice.seat] and not hand:  # With no tile at all, a seat may pass where none can.
            return False
        hands[choice.seat] = hand
        try:
            return is_among(
                choice.move, self._variant.moves(watching.on_trial(choice.table, hands))
            )
        except Exception:  # The rules need not cope with a hand that nobody could hold.
            return False


def _offered(variant: Variant, table: Table, hand: int) -> Sequence[Move]:
    """The moves of the seat on turn, once that hand is put on a table of our own."""
    hands = list(masks(table))
    hands[table.turn] = hand
    return variant.moves(supply(table, hands))


def _tiles_of(moves: Sequence[Move]) -> int:
    return mask_of([move.tile for move in moves if type(move) is Play])


def is_among(move: Move, moves: Sequence[Move]) -> bool:
    """Whether a move, as other seats see it, is one of these."""
    return move in (map(face_down, moves) if type(move) is Call else moves)
