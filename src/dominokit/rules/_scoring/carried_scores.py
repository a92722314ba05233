"""Scores that reach from one round into another: ties, losses that hang, and wipes."""

from collections.abc import Iterable, Sequence

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.parameters import between, find, is_flag, is_points
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.notes import Note
from ..._values.result import Result
from ..._values.setup import Setup
from .._descriptions import Worded, also
from .._setup.reopening import FreshStart, start_afresh
from .best_total import Penalties, penalising
from .bonuses import Bonus, last_tile, reward
from .round_scores import pips_in_hand


@attrs.frozen
class Carried(Note):
    """The points that rounds with no winner have left for the next round that has one.

    >>> print(dk.rules.Carried(points=2))
    2 points are carried over from a tie
    """

    outlasts_round = True

    points: int

    def __str__(self) -> str:
        return counted(
            "{count} point is carried over from a tie",
            "{count} points are carried over from a tie",
            count=self.points,
        )


def _carried(position: Position) -> int:
    return position.notes.get(Carried, Carried(0)).points


@attrs.frozen
class TieBonus(Bonus):
    """Each round that nobody wins adds ``points`` to the next round that is won.

    With ``once``, several ties add no more than one does.
    """

    job = "the bonus after a tie"

    points: int = attrs.field(validator=is_points)
    once: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.once:
            return message(
                "After one tie or more, the next round that is won earns a bonus of {points}.",
                points=self.points,
            )
        return message(
            "The next round that is won earns a bonus of {points} for each tie before it.",
            points=self.points,
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        losses = find(rules, LosersPay)
        return "LosersPay already carries ties over" if losses and losses.carry_ties else None

    def after_round(self, table: Table, result: Result) -> None:
        carried = _carried(table)
        if not result.winners:
            table.note(Carried(self.points if self.once else carried + self.points))
        elif carried:
            table.forget(Carried)
            reward(table, carried, result.winners, message("a bonus carried over from a tie"))

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [Carried]


@attrs.frozen
class Hanging(Note):
    """For each seat, the losses of its side that are still too small to be added to its total.

    >>> print(dk.rules.Hanging(points=(0, 7, 12)))
    losses that hang: 7 for seat 1 and 12 for seat 2
    """

    outlasts_round = True

    points: tuple[int, ...]

    def __str__(self) -> str:
        losses = [
            message("{points} for {seat}", points=points, seat=seat)
            for seat, points in enumerate(self.points)
            if points
        ]
        return message("losses that hang: {losses}", losses=tuple(losses))


@attrs.frozen
class LosersPay(Penalties):
    """Each losing side scores its own pips, and the lowest total is best. In a tie, nobody scores.

    >>> game = dk.variants.block().with_rules(dk.rules.LosersPay())
    >>> dk.end_round(dk.new_game(game, 2), hands=["2-1", "6-4"]).scores
    (0, 10)

    :param double_held: A loss is doubled if the side holds any double.
    :param double_out: A loss is doubled if the winner went out with a double. Both can apply.
    :param carry_ties: The pips of all the hands in a tie are added to each loss of the next round
        that has a winner.
    :param hang_below: A side on 0 records its losses only once they add up to this much. Until
        then they *hang*, and they lapse if it wins a round.
    """

    double_held: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    double_out: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    carry_ties: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    hang_below: int = attrs.field(default=0, kw_only=True, validator=between(0, 10**9))

    def describe(self) -> str:
        text: str = message("Each losing side adds its own pips.")
        if self.double_held:
            text = also(text, message("Holding any double doubles the loss."))
        if self.double_out:
            text = also(text, message("Going out with a double doubles every loss."))
        if self.carry_ties:
            tie = message(
                "The pips of all the hands in a tie are added to each loss of the next round that "
                "is won."
            )
            text = also(text, tie)
        if self.hang_below:
            hang = message(
                "A side on 0 records its losses only once they add up to {points}; they lapse if "
                "it wins a round first.",
                points=self.hang_below,
            )
            text = also(text, hang)
        return text

    def score_round(self, table: Table, result: Result) -> None:
        if not result.winners:
            if self.carry_ties:
                pips = sum(map(table.hand_value, range(table.players)))
                table.note(Carried(_carried(table) + pips))
            return
        before = table.notes.get(Hanging)
        hanging = [0] * table.players
        for side in table.sides:
            if side[0] in result.winners:
                continue
            loss, reason = self._loss(table, result, side)
            if before is not None and (hung := before.points[side[0]]):
                loss += hung
                reason = message("{reason}, plus {points} that hung", reason=reason, points=hung)
            if loss >= self.hang_below or table.scores[side[0]]:
                table.score(loss, side[0], reason=reason)
            else:
                for seat in side:
                    hanging[seat] = loss
        if self.carry_ties:
            table.forget(Carried)
        if any(hanging):
            table.note(Hanging(tuple(hanging)))
        else:
            table.forget(Hanging)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [Carried, Hanging] if self.carry_ties or self.hang_below else []

    def _loss(self, table: Table, result: Result, side: tuple[int, ...]) -> tuple[int, str]:
        """What a losing side pays for the round, and the reason to show."""
        loss = sum(map(table.hand_value, side))
        reason = pips_in_hand(loss)
        if self.double_held and any(tile.is_double for seat in side for tile in table.hands[seat]):
            loss *= 2
            reason = message("{reason}, doubled for holding a double", reason=reason)
        if self.double_out and (tile := last_tile(table, result)) and tile.is_double:
            loss *= 2
            reason = message("{reason}, doubled as the last tile was a double", reason=reason)
        if self.carry_ties and (carried := _carried(table)):
            loss += carried
            reason = message("{reason}, plus {points} from a tie", reason=reason, points=carried)
        return loss, reason


@attrs.frozen
class Wipe(Worded):
    """If every side has a point once a round is scored, all totals go back to 0.

    The next round then opens as the first did. A match has no greatest length under this rule.

    >>> sheet = dk.new_game(dk.variants.jamaican(), 2, scores=[0, 5])
    >>> dk.end_round(sheet, hands=["", "2-1"]).scores
    (0, 0)

    :param one_all: A bonus for the next round that is won, after two sides are wiped at one point
        each. It needs :class:`TieBonus`, earlier in the list.
    """

    _line = message(
        "If every side has a point once a round is scored, all totals go back to 0, and the next "
        "round opens as the first did."
    )
    job = "wipes"

    one_all: int = attrs.field(default=0, kw_only=True, validator=between(0, 10**9))

    def describe(self) -> str:
        if not self.one_all:
            return super().describe()
        bonus = message(
            "After a wipe of two sides on one point each, the next round that is won earns a "
            "bonus of {points}.",
            points=self.one_all,
        )
        return also(self._line, bonus)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if self.one_all and not find(rules[: rules.index(self)], TieBonus):
            return "one_all needs TieBonus, earlier in the list"
        return "points are penalties in this game" if penalising(rules) else None

    def arrange(self, setup: Setup) -> Setup:
        if len(setup.sides) < 2:
            raise SetupError("Wipe needs two sides or more", option="players")
        return setup

    def after_round(self, table: Table, result: Result) -> None:
        if self.one_all and len(table.sides) == 2 and set(table.scores) == {1}:
            table.note(Carried(self.one_all))
        if wiped := min(table.scores) > 0:
            reason = message("every side had a point, so the totals are wiped")
            for side in table.sides:
                table.score(-table.scores[side[0]], side[0], reason=reason)
        start_afresh(table, wiped)

    def adjust_score(self, position: Position, seat: int, points: int) -> int:
        # The bonus of a rule that comes later in the list belongs to the wiped round too.
        result = position.result
        if result is not None and result.winners:
            return 0 if FreshStart(position.round + 1) in position.notes else points
        return points

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [FreshStart]
