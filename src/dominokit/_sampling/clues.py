"""What a round's history says about the hidden hands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from .._engine.internals import copy_of, masks, supply
from .._engine.public import Table, Variant
from .._ruleset.ruleset import RuleSet, is_plain_game
from .._values import events as e
from .._values.errors import DominoError
from .._values.hand import mask_of
from .._values.moves import DRAW, Call, Move, Play, face_down
from .._values.tiles import BITS
from .._views.face_down import FaceDownTable, Peeked
from . import probe_tables
from .evidence import TABLE, Evidence
from .history import Choice, Walk
from .probes import DealProbe, learn_of_hand
from .tile_paths import Clue, Need


class Learned(NamedTuple):
    """What probing suggests, and the time of the last step that this does not wholly explain."""

    clues: list[Clue]
    needs: list[Need]
    unexplained: int | None
    is_hopeless: bool


class Clues:
    """Asks the variant, for each move of another seat, what else it could have done.

    A step at which the rules look at tiles that are face down is *doubtful*.
    """

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._variant = evidence, evidence.view.variant
        self._walk, self._last = Walk(evidence), FaceDownTable()
        self.certain: list[Clue] = []
        self.doubtful: list[Choice] = []
        self.doubts_the_deal = probe_tables.reads_the_deal(self._variant, self._walk.dealt)
        is_rule_set = isinstance(self._variant, RuleSet)
        # In a plain game, no hook is asked about a play once the round is open.
        is_plain = is_plain_game(self._variant)
        for choice in self._walk.choices(table := self._last):
            if is_plain and type(choice.move) is Play and choice.move.arm is not None:
                continue
            hands = masks(table)
            try:
                is_certain = is_rule_set and self._is_certain(choice)
            except (Peeked, DominoError):
                is_certain = False
            supply(table, hands)
            if not is_certain:
                self.doubtful.append(choice._replace(table=copy_of(table, Table())))
        self.drawn = len(table.drawn)
        """How many tiles have been drawn in this turn."""

    @cached_property
    def choices(self) -> list[Choice]:
        walk = self._walk.choices(FaceDownTable())
        return [choice._replace(table=copy_of(choice.table, Table())) for choice in walk]

    @cached_property
    def playable(self) -> int:
        """Tiles of which the seat on turn needs only one in order to play or draw."""
        table, left = probe_tables.face_down(self._last), self._unplayed(self._evidence.now)
        try:
            playable = _tiles_of(_offered(self._variant, table, left))
            return -1 if DRAW in _offered(self._variant, table, left & ~playable) else playable
        except (Peeked, Exception):
            return 0

    def _unplayed(self, time: int) -> int:
        moved = self._evidence.transfers
        played = sum([each.seen for each in moved if each.time < time and each.target == TABLE])
        return self._evidence.tiles & ~played

    def _is_certain(self, choice: Choice) -> bool:
        """Note a move's clue, and say whether every hand that obeys it could have made the move.

        In a rule set, no tile's plays depend on the other tiles, unless a hook reads a hand.
        """
        time, seat, move, table = choice
        if type(move) is Play:
            return move in _offered(self._variant, table, BITS[move.tile._index])
        # Offered every tile at once, the plays that come back are those that a stuck seat lacks.
        is_out, unplayed = not masks(table)[seat], self._unplayed(time)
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
        learned = self._learned_from_moves
        if not self.doubts_the_deal:
            return learned
        undealt = [Clue(-1, *each) for each in enumerate(self._deal_probe.lacked) if each[1]]
        return learned._replace(clues=undealt + learned.clues)

    @cached_property
    def _learned_from_moves(self) -> Learned:
        evidence, players = self._evidence, self._evidence.view.players
        clues, needs, unexplained, is_hopeless = [], [], None, False
        for choice in self.doubtful:
            time, seat = choice.time, choice.seat
            held = evidence.certainly_held(time)
            lesson = learn_of_hand(
                lambda hand, choice=choice: self._allows(choice, hand),  # type: ignore[misc]
                held[seat],
                self._unplayed(time) & ~sum(held),
            )
            if lesson.lacked:
                clues.append(Clue(time, seat, lesson.lacked))
            if lesson.least:
                wanted = [lesson.wanted * (each == seat) for each in range(players)]
                needs.append(Need(time, wanted, lesson.least))
            if not lesson.is_all or (lesson.least and len(needs) > 1):
                unexplained = time
            is_hopeless |= lesson.is_hopeless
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
        untouched = evidence.transfers[0].time if evidence.transfers else len(evidence.history)
        for time, seat, lacked in self.certain + self._learned_from_moves.clues:
            maybe[seat] &= ~lacked if time <= untouched else -1

        def starts_so(hands: Sequence[int]) -> bool:
            events = probe_tables.tried_start(self._variant, self._walk.dealt, hands)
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
                choice.move, self._variant.moves(probe_tables.on_trial(choice.table, hands))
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
