"""Counting the tricks, and what a contract that is made or set scores."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import ClassVar

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.parameters import between, find, is_flag, is_points, lost_unless
from ..._ruleset.rule import Rule
from ..._values.copies import every_copy, minus
from ..._values.hand import mask_of, pips_in
from ..._values.messages import counted, message
from ..._values.moves import Call, Move, Play
from ..._values.notes import Note
from ..._values.result import Result
from ..._values.setup import Setup
from ..._values.tiles import TILES
from .._descriptions import also
from .._scoring.best_total import LowestWins
from .._scoring.match_end import Target
from .auction import Auction
from .base_rules import TrickRule
from .notes import MARK, Contract, PointsTaken, taken_by_sides
from .play_hints import hint


@attrs.frozen(kw_only=True)
class Count(TrickRule):
    """Counts the points in the tricks, and decides whether the bid is ``"made"`` or ``"set"``.

    It is made if the bidder's side takes as many points as it bid. A bid of all the points, or
    more, needs every trick.

    :param multiple: A tile whose pips are a multiple of this adds them to its trick.
    :param play_out: The round goes on to the last trick, even when the bid is settled.
    :param per_trick: What each trick is worth, before its tiles are added.
    :param discards: Such a tile also counts, at once, for a bidder that discards it.
    """

    _needs = (Auction,)

    multiple: int | None = attrs.field(default=None, validator=between(1, 100, or_none=True))
    play_out: bool = attrs.field(default=False, validator=is_flag)
    per_trick: int = attrs.field(default=1, validator=between(1, 1000))
    discards: bool = attrs.field(default=False, validator=is_flag)

    def describe(self) -> str:
        if self.multiple is None:
            worth = counted(
                "Each trick is worth {count} point.",
                "Each trick is worth {count} points.",
                count=self.per_trick,
            )
        else:
            worth = counted(
                "Each trick is worth {count} point, and a tile whose pips are a multiple of "
                "{multiple} adds its pips.",
                "Each trick is worth {count} points, and a tile whose pips are a multiple of "
                "{multiple} adds its pips.",
                count=self.per_trick,
                multiple=self.multiple,
            )
        if self.discards and self.multiple:
            worth = also(worth, message("If the bidder discards such a tile, it counts at once."))
        if self.play_out:
            end = message("Every trick is played.")
        else:
            end = message("The round ends with the trick that settles the bid.")
        return message(
            "{worth} The bidder's side must take the points that it bid; a bid of all of them or "
            "more needs every trick. {end}",
            worth=worth,
            end=end,
        )

    def after_call(self, table: Table, call: Call) -> None:
        contract = table.notes.get(Contract) if self.discards else None
        if contract is not None and any(points := self._points(table, contract)):
            table.note(PointsTaken(points))

    def after_move(self, table: Table) -> None:
        if table.trick or type(table.move) is not Play:
            return
        if (contract := table.notes.get(Contract)) is None:
            return
        table.note(taken := PointsTaken(self._points(table, contract)))
        ours = taken.points[contract.seat]
        theirs = sum([taken.points[side[0]] for side in table.sides]) - ours
        total = table.setup.hand_size * self.per_trick + pips_in(
            _counters(table.setup, self.multiple)
        )
        is_last = not len(table.hands[contract.seat])
        if contract.low:
            is_made, is_set = is_last and not ours, ours > 0
        elif contract.bid >= total:
            is_made, is_set = is_last and not theirs, theirs > 0
        else:
            is_made, is_set = ours >= contract.bid, theirs > total - contract.bid
        if is_last or ((is_made or is_set) and not self.play_out):
            table.end_round("made" if is_made else "set")

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        contract = position.notes.get(Contract)
        if contract is None or reason not in ("made", "set"):
            return ()
        side = position.side(contract.seat)
        return [seat for seat in range(position.players) if (seat in side) == (reason == "made")]

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        lost = "The tricks are no longer counted, so no bid is made or set."
        return lost_unless(new, "after_move", self, lost)

    def on_status(self, position: Position) -> str | None:
        if (taken := position.notes.get(PointsTaken)) is None:
            return None
        sides = taken_by_sides(position, taken)
        if self.multiple is None and self.per_trick == 1:
            return message("tricks taken by {sides}", sides=sides)
        return message("points taken by {sides}", sides=sides)

    def on_hint(self, position: Position, move: Move) -> float | None:
        return hint(position, move, _counters(position.setup, self.multiple), self.per_trick)

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return ()  # It only listens to the calls of other rules.

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [PointsTaken]

    def _points(self, table: Table, contract: Contract) -> tuple[int, ...]:
        """For each seat, the points in its side's tricks."""
        width, discards = table.players - len(contract.sitting_out), table.discards._mask
        counters = _counters(table.setup, self.multiple)
        points = [0] * table.players
        for seat, pile in enumerate(table.piles):
            taken = minus(pile._mask, discards) if seat == contract.leader else pile._mask
            own = taken.bit_count() // width * self.per_trick
            own += pips_in((pile._mask if self.discards else taken) & counters)
            for member in table.side(seat):
                points[member] += own
        return tuple(points)


def _counters(setup: Setup, multiple: int | None) -> int:
    """The mask of the tiles that add their pips."""
    return 0 if multiple is None else setup.tiles._mask & _multiples(multiple)


@lru_cache(maxsize=100)
def _multiples(multiple: int) -> int:
    return every_copy(mask_of(tile for tile in TILES if not tile.pips % multiple))


@attrs.frozen
class _ContractScore(TrickRule):
    """Scores a round that was made or set. Any other scores nothing."""

    _unit: ClassVar[str] = "points"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return None if find(rules, Count) else "it needs Count"

    def score_round(self, table: Table, result: Result) -> None:
        contract, taken = table.notes.get(Contract), table.notes.get(PointsTaken)
        if contract is None or taken is None or result.reason not in ("made", "set"):
            return
        if result.reason == "made":
            outcome = message("the bid of {bid} was made", bid=contract.bid, unit=self._unit)
        else:
            outcome = message("the bid of {bid} was set", bid=contract.bid, unit=self._unit)
        for side in table.sides:
            is_bidder, won = contract.seat in side, side[0] in result.winners
            for_bid, for_tricks = self._worth(contract.bid, taken.points[side[0]], is_bidder, won)
            seat = contract.seat if is_bidder else side[0]
            table.score(for_bid, seat, reason=outcome)
            table.score(for_tricks, seat, reason=message("for the tricks taken"))

    def _worth(self, bid: int, taken: int, is_bidder: bool, won: bool) -> tuple[int, int]:
        """What a side scores for the bid, and for its tricks."""
        raise NotImplementedError


@attrs.frozen
class ScoreMarks(_ContractScore):
    """The round's winners score one *mark* for each ``mark`` points of the bid, and at least one.

    So in Texas 42, a bid from 30 to 42 is worth 1, and a bid of 84 is worth 2.
    """

    _unit = "marks"

    mark: int = attrs.field(default=MARK, kw_only=True, validator=is_points)

    def describe(self) -> str:
        return message(
            "The bidder's side scores if the bid is made, and the opponents if it is set: "
            "one mark for each {points} that was bid, and at least one.",
            points=self.mark,
        )

    def _worth(self, bid: int, taken: int, is_bidder: bool, won: bool) -> tuple[int, int]:
        return max(1, bid // self.mark) * won, 0


@attrs.frozen
class ScoreCount(_ContractScore):
    """Each side scores the points that it took, if the bid is made.

    If it is set, the bidder's side scores nothing, and the opponents score their points plus the
    bid. After a bid of ``mark`` or more, the winners score just the bid, and the losers nothing.
    """

    mark: int = attrs.field(default=MARK, kw_only=True, validator=is_points)

    def describe(self) -> str:
        return message(
            "Each side scores the points that it took. If the bid is set, the bidder's side scores "
            "nothing and the opponents add the bid. For a bid of {bid} or more, the round's "
            "winners score the bid alone.",
            bid=self.mark,
        )

    def _worth(self, bid: int, taken: int, is_bidder: bool, won: bool) -> tuple[int, int]:
        if bid >= self.mark:
            return bid * won, 0
        return (0, taken * won) if is_bidder else (bid * won, taken)


@attrs.frozen
class ScoreBid(_ContractScore):
    """The bidder's side scores a bid that is made, and loses one that is set. Each other side
    scores the points that it took.
    """

    def describe(self) -> str:
        return message(
            "The bidder's side scores a bid that is made, and loses one that is set. "
            "Each other side scores the points that it took."
        )

    def _worth(self, bid: int, taken: int, is_bidder: bool, won: bool) -> tuple[int, int]:
        return (bid if won else -bid, 0) if is_bidder else (0, taken)


@attrs.frozen
class BiddersTarget(TrickRule):
    """As :class:`Target`, but a side that makes its bid and then has ``points`` wins outright.

    It wins even if another side has more. With ``floor``, the match also ends when a side has sunk
    to that total. The highest total then wins, and sides that tie share the win.
    """

    _needs = (Auction,)

    points: int = attrs.field(validator=is_points)
    floor: int | None = attrs.field(
        default=None, kw_only=True, validator=between(-(10**9), -1, or_none=True)
    )

    def describe(self) -> str:
        target = message(
            "A side that makes its bid and then has {target} or more wins. Otherwise the best "
            "total wins once a side has reached {points}; if sides tie, another round is played.",
            target=self.points,
            points=self.points,
        )
        if self.floor is None:
            return target
        return message(
            "{target} The match also ends when a side has sunk to {floor}, and then ties share.",
            target=target,
            floor=self.floor,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if find(rules, LowestWins):
            return "points are penalties under LowestWins; use Target or Rounds"
        return super().conflict(rules)

    def on_status(self, position: Position) -> str | None:
        return message("the target is {target}", target=self.points)

    def match_winners(self, position: Position) -> Iterable[int]:
        scores, result = position.scores, position.result
        if (
            result is not None
            and result.reason == "made"
            and scores[result.winners[0]] >= self.points
        ):
            return result.winners
        if self.floor is not None and min(scores) <= self.floor:
            return [seat for seat, total in enumerate(scores) if total == max(scores)]
        return Target(self.points).match_winners(position)
