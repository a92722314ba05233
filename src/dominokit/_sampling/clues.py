"""Works out what the other seats' moves say about their hands, for the sampler.

It knows no rules. For each such move it puts other tiles in the mover's hand and asks the variant
what would have been legal. If a seat passed, and could not have passed with the 6-2, it lacked the
6-2.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from .._engine.internals import copy_of, masks, supply
from .._engine.public import Table, Variant
from .._ruleset.ruleset import RuleSet, is_plain_game
from .._values import events as e
from .._values.copies import ONE_OF_EACH, every_copy, minus, total
from .._values.errors import DominoError
from .._values.hand import mask_of
from .._values.moves import DRAW, Call, Move, Play, face_down
from .._values.tiles import BITS
from .._views.face_down_table import FaceDownTable, Peeked
from . import probe_tables
from .bits import folded, one_of_each
from .evidence import TABLE, Evidence
from .past_tables import Choice, RoundFollower
from .probes import DealProbe, probe_hand
from .slots import Clue, Need


class Learned(NamedTuple):
    """The clues and needs that come from probing the doubtful moves; see ``probes.py``."""

    clues: list[Clue]
    needs: list[Need]
    unexplained: int | None  # The time of the last move that only a replay can check.
    is_hopeless: bool  # For some move, no hand that was tried would have allowed it.


class Clues:
    """The clues in one round's history.

    ``certain`` holds those of moves for which the rules read no hidden tile. Any other move is
    listed in ``doubtful``, and ``learned`` has what probing makes of those. ``doubts_the_deal``
    says that the start of the round read the hands too, as when the highest double leads.
    """

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._variant = evidence, evidence.view.variant
        self._follower, self._last = RoundFollower(evidence), FaceDownTable()
        plays = [each for each in evidence.transfers if each.target == TABLE]
        self._play_times = [each.time for each in plays]
        self._left = [*accumulate([each.seen for each in plays], minus, initial=evidence.tiles)]
        self.certain: list[Clue] = []
        self.doubtful: list[Choice] = []
        self.doubts_the_deal = probe_tables.reads_the_deal(self._variant, self._follower.dealt)
        is_rule_set = isinstance(self._variant, RuleSet)
        # In a plain game, no hook is asked about a play once the round is open.
        is_plain = is_plain_game(self._variant)
        for choice in self._follower.choices(table := self._last):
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
        """Every move by another seat, each with its own copy of the table before it."""
        walk = self._follower.choices(FaceDownTable())
        return [choice._replace(table=copy_of(choice.table, Table())) for choice in walk]

    @cached_property
    def playable(self) -> int:
        """A mask of tiles, any one of which lets the seat on turn play or draw now.

        It is -1 (all tiles) if that seat can draw anyway, and 0 if the rules would not say. It
        saves a full test for a block on most deals.
        """
        table = probe_tables.face_down(self._last)
        left = self._unplayed(self._evidence.now) & ONE_OF_EACH
        try:
            playable = _tiles_of(_offered(self._variant, table, left))
            return -1 if DRAW in _offered(self._variant, table, left & ~playable) else playable
        except (Peeked, Exception):
            return 0

    def _unplayed(self, time: int) -> int:
        """The mask of the tiles that had not reached the table before ``time``."""
        return self._left[bisect_left(self._play_times, time)]

    def _is_certain(self, choice: Choice) -> bool:
        """Add a move's clue to ``certain``, and return whether the move says nothing more.

        This relies on a rule set listing each tile's plays whatever else is held. If a hook reads a
        hand instead, the face-down table raises ``Peeked``.
        """
        time, seat, move, table = choice
        if type(move) is Play:
            return move in _offered(self._variant, table, BITS[move.tile._index])
        # Give the seat every unplayed tile. If its real move is then illegal, it was stuck, and so
        # held none of the tiles that could be played.
        is_out, unplayed = not masks(table)[seat], self._unplayed(time) & ONE_OF_EACH
        moves = _offered(self._variant, table, 0 if is_out else unplayed)
        playable = _tiles_of(moves)
        if is_forced := not is_among(move, moves):
            self.certain.append(Clue(time, seat, playable))
        if not playable or not unplayed & ~playable:
            return True
        # Now give it only tiles that do not fit. That runs the hooks for a stuck seat, which may
        # peek, and shows whether the move is legal only for a seat that could have played.
        return is_among(move, _offered(self._variant, table, unplayed & ~playable)) or is_forced

    @cached_property
    def learned(self) -> Learned:
        """What probing says about the doubtful moves, and about the deal if that is doubtful."""
        learned = self._learned_from_moves
        if not self.doubts_the_deal:
            return learned
        undealt = [Clue(-1, *each) for each in enumerate(self._undealt()) if each[1]]
        return learned._replace(clues=undealt + learned.clues)

    def _undealt(self) -> list[int]:
        """By seat, the tiles of which it was dealt no copy. A clue cannot say "no second copy"."""
        pairs = zip(self._deal_probe.lacked, self._deal_probe.known, strict=True)
        return [one_of_each(lacked) & ~held for lacked, held in pairs]

    @cached_property
    def _learned_from_moves(self) -> Learned:
        evidence, players = self._evidence, self._evidence.view.players
        clues, needs, unexplained, is_hopeless = [], [], None, False
        for choice in self.doubtful:
            time, seat = choice.time, choice.seat
            held = evidence.certainly_held(time)
            maybe = self._unplayed(time) & ~total(held)
            facts = probe_hand(
                lambda hand, choice=choice: self._allows(choice, folded(hand)),  # type: ignore[misc]
                held[seat],
                maybe,
            )
            lacked = one_of_each(facts.lacked)
            if lacked & ~held[seat]:
                clues.append(Clue(time, seat, lacked & ~held[seat]))
            if facts.least:
                tiles = one_of_each(facts.wanted)
                least = facts.least + (held[seat] & every_copy(tiles)).bit_count()
                needs.append(Need(time, [tiles * (s == seat) for s in range(players)], least))
            is_vague = lacked & held[seat] or self._limits(
                choice, (held[seat] | maybe) & ~facts.lacked
            )
            if is_vague or not facts.is_complete or (facts.least and len(needs) > 1):
                unexplained = time
            is_hopeless |= facts.is_hopeless
        return Learned(clues, needs, unexplained, is_hopeless)

    def _limits(self, choice: Choice, possible: int) -> bool:
        """Whether a move is a call with a hidden tile that cannot be any ``possible`` one."""
        event = self._evidence.history[choice.time]
        if type(event) is not e.Called or not event.hidden:
            return False
        hand = one_of_each(possible)
        moves = self._moves_with(choice, hand)
        alike = [move for move in moves if type(move) is Call and move.name == event.call.name]
        return len(alike) < hand.bit_count()

    def explain_the_deal(self) -> bool:
        """Whether every deal that obeys ``learned`` would start the round as it was seen to."""
        if not self.doubts_the_deal:
            return True
        probe = self._deal_probe
        return self._undealt() == list(map(one_of_each, probe.lacked)) and probe.is_complete()

    @cached_property
    def _deal_probe(self) -> DealProbe:
        evidence, viewer = self._evidence, self._evidence.view.seat
        known = evidence.certainly_held(0)
        seen = e.by_move(evidence.view.history)[0]
        seen = [event for event in seen if type(event) not in (e.Dealt, e.Redealt)]
        rest = evidence.tiles & ~total(known)
        maybe = [rest * (seat != viewer) for seat in range(len(known))]
        untouched = evidence.transfers[0].time if evidence.transfers else len(evidence.history)
        for time, seat, lacked in self.certain + self._learned_from_moves.clues:
            maybe[seat] &= ~every_copy(lacked) if time <= untouched else -1

        def starts_so(hands: Sequence[int]) -> bool:
            events = probe_tables.tried_start(self._variant, self._follower.dealt, hands)
            if events is None or list(e.as_seen_by(viewer, events)) != seen[: len(events)]:
                return False
            return len(events) == len(seen) or type(seen[-1]) is e.RoundEnded

        return DealProbe(starts_so, known, maybe)

    def _allows(self, choice: Choice, hand: int) -> bool:
        """Whether the move of ``choice`` would have been legal with the mask ``hand``."""
        if not hand and masks(choice.table)[choice.seat]:
            return False  # With no tile at all, a seat may pass where none can.
        return is_among(choice.move, self._moves_with(choice, hand))

    def _moves_with(self, choice: Choice, hand: int) -> Sequence[Move]:
        hands = list(masks(choice.table))
        hands[choice.seat] = hand
        try:
            return self._variant.moves(probe_tables.trial_table(choice.table, hands))
        except Exception:  # The rules need not cope with a hand that nobody could hold.
            return ()


def _offered(variant: Variant, table: Table, hand: int) -> Sequence[Move]:
    """The moves of the seat on turn if it held ``hand``. This leaves ``hand`` on ``table``."""
    hands = list(masks(table))
    hands[table.turn] = hand
    return variant.moves(supply(table, hands))


def _tiles_of(moves: Sequence[Move]) -> int:
    return mask_of([move.tile for move in moves if type(move) is Play])


def is_among(move: Move, moves: Sequence[Move]) -> bool:
    """Whether a move, as other seats see it, is one of these."""
    return move in (map(face_down, moves) if type(move) is Call else moves)
