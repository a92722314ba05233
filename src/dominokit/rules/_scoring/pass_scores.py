"""Points for passes. A pass before the opening tile, or on an optional turn, counts for nothing."""

from collections.abc import Iterable, Sequence

import attrs

from ..._engine.public import Table
from ..._ruleset.parameters import between, is_flag, is_points
from ..._ruleset.rule import Rule
from ..._values.messages import counted, message
from ..._values.moves import Play
from ..._values.notes import Note
from ..._values.setup import Setup
from .bonuses import Bonus, reward


def _fine(table: Table, points: int, seat: int, reason: str) -> None:
    table.score(points if table.lowest_wins else -points, seat, reason=reason)


@attrs.frozen
class OpeningPassBonus(Bonus):
    """If the move after the opening tile is a pass, the opener's side earns ``points`` at once.

    It earns twice that if the tile is not a double. This is the Dominican *salida*.

    >>> hands = [["6-6", "6-1"], ["1-0"], ["2-0"], ["3-0"]]
    >>> state = dk.new_game(dk.variants.dominican(), 4, hands=hands)
    >>> dk.apply(dk.apply(state, dk.parse_move(state, "6-6")), dk.Pass()).scores
    (25, 0, 25, 0)
    """

    job = "a pass after the opening tile"

    points: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return message(
            "If the move after the opening tile is a pass, the opener earns a bonus of {points}, "
            "or twice that if the tile is no double.",
            points=self.points,
        )

    def after_pass(self, table: Table) -> None:
        opener, layout = table.last_player, table.layout
        if opener is None or layout.root is None or table.drawn or table.optional:
            return
        is_next = table.turn == (opener + table.direction) % table.players
        if is_next and all(arm.last is None for arm in layout.arms):
            reason = message("{seat} could not answer the opening tile", seat=table.turn)
            reward(table, self.points * (1 if layout.root.is_double else 2), [opener], reason)


@attrs.frozen
class PassesInARow(Note):
    """The other seats that have passed since the newest tile was played."""

    seats: frozenset[int]


@attrs.frozen
class RunOfPasses(Bonus):
    """If all the other seats pass after a play, the side that made it earns ``points`` at once.

    This is the Dominican *pase corrido*. It is not earned in a block, where that seat cannot play
    either. With ``penalty``, each seat that passed takes a penalty of ``points`` instead.
    """

    job = "a run of passes"

    points: int = attrs.field(validator=is_points)
    penalty: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.penalty:
            return message(
                "If all the other seats pass after a play, each of them takes a penalty of "
                "{points}.",
                points=self.points,
            )
        return message(
            "If all the other seats pass after a play, its player earns a bonus of {points}.",
            points=self.points,
        )

    def on_describe(self, rules: Sequence[Rule]) -> str:
        return self.describe() if self.penalty else super().on_describe(rules)

    def after_play(self, table: Table, play: Play) -> None:
        table.forget(PassesInARow)

    def after_pass(self, table: Table) -> None:
        last = table.last_player
        before = table.notes.get(PassesInARow, PassesInARow(frozenset())).seats
        if last is None or last == table.turn or table.turn in before or table.optional:
            return
        table.note(PassesInARow(seats := before | {table.turn}))
        if len(seats) == table.players - 1:
            reason = message("everybody else passed after {seat} played", seat=last)
            if self.penalty:
                for seat in sorted(seats):
                    _fine(table, self.points, seat, reason)
            else:
                reward(table, self.points, [last], reason)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [PassesInARow]


@attrs.frozen
class PassCounts(Note):
    """For each seat, its passes since its last play or its last penalty for passing."""

    counts: tuple[int, ...]


@attrs.frozen
class PassPenalty(Rule):
    """A seat takes a penalty of ``points`` at once for passing.

    With ``every=3``, say, it does so only for every third pass since its last play.
    """

    job = "the penalty for passing"

    points: int = attrs.field(validator=is_points)
    every: int = attrs.field(default=1, kw_only=True, validator=between(1, 100))

    def describe(self) -> str:
        return counted(
            "A seat takes a penalty of {points} for every pass.",
            "A seat takes a penalty of {points} for every {count} passes since its last play.",
            count=self.every,
            points=self.points,
        )

    def after_play(self, table: Table, play: Play) -> None:
        if _counts(table)[table.turn]:
            _set_count(table, 0)

    def after_pass(self, table: Table) -> None:
        if table.layout.root is None or table.optional:
            return
        count = (_counts(table)[table.turn] + 1) % self.every
        _set_count(table, count)
        if not count:
            reason = counted("a pass", "{count} passes without a play", count=self.every)
            _fine(table, self.points, table.turn, reason)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [PassCounts]


def _counts(table: Table) -> tuple[int, ...]:
    return table.notes.get(PassCounts, PassCounts((0,) * table.players)).counts


def _set_count(table: Table, count: int) -> None:
    """Note how many times the seat on turn has passed."""
    counts = list(_counts(table))
    counts[table.turn] = count
    if any(counts):
        table.note(PassCounts(tuple(counts)))
    else:
        table.forget(PassCounts)
