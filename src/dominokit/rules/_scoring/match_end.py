"""When the match ends, and who wins it."""

from collections.abc import Iterable, Sequence

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.hooks import is_stock
from ..._ruleset.parameters import between, does, find, is_flag, is_points, lost_unless
from ..._ruleset.rule import Rule
from ..._values.checks import plural
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.moves import Call
from .._descriptions import also, setups
from .._setup.seats import Partners
from .best_total import penalising
from .round_scores import PointsPerRound
from .round_winners import WholeSideGoesOut


def _ahead(position: Position) -> list[int]:
    """A seat of each side that has the best total."""
    scores = position.scores
    best = min(scores) if position.lowest_wins else max(scores)
    return [side[0] for side in position.sides if scores[side[0]] == best]


def _nothing_scores(rules: Sequence[Rule]) -> str | None:
    """The conflict of a target among stock rules that never give a point."""
    if not all(map(is_stock, rules)) or PointsPerRound(0) not in rules:
        return None
    from .bonuses import Bonus  # Few games get this far, and the rest need not load these.
    from .play_scores import ScoreLastTile

    in_play = {type(rule) for rule in rules if does(rule, "play_points") or isinstance(rule, Bonus)}
    if find(rules, Partners) and not find(rules, WholeSideGoesOut):
        in_play.discard(ScoreLastTile)  # The round ends before a side's last tile.
    if in_play:
        return None
    return "no rule scores, so the match could not end; use Rounds, or add one that does"


@attrs.frozen
class Rounds(Rule):
    """The match is ``count`` rounds. The best total wins, and sides that tie share the win."""

    count: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return counted(
            "The match is {count} round. The best total wins, and sides that tie share the win.",
            "The match is {count} rounds. The best total wins, and sides that tie share the win.",
            count=self.count,
        )

    def on_status(self, position: Position) -> str | None:
        if self.count == 1:
            return message("the match is one round")
        return message("round {number} of {total}", number=position.round + 1, total=self.count)

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # Its `start_round` only checks the round's number.

    def start_round(self, table: Table) -> None:
        if table.round >= self.count:
            raise SetupError(
                f"the match is {plural(self.count, 'round')}, numbered from 0, "
                f"so round must be at most {self.count - 1}",
                option="round",
            )

    def match_winners(self, position: Position) -> Iterable[int]:
        return _ahead(position) if position.round + 1 >= self.count else ()


@attrs.frozen
class _Target(Rule):
    """The base of the rules under which the match is played to ``points``."""

    points: int = attrs.field(validator=is_points)
    two_seats: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, 10**9, or_none=True)
    )

    def describe(self) -> str:
        return message(
            "The match ends after a round in which a side has reached {target}. "
            "The best total wins; if sides tie, another round is played.",
            target=self._text(),
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        return _nothing_scores(rules)

    def match_winners(self, position: Position) -> Iterable[int]:
        if max(position.scores) < self._target(position):
            return ()
        ahead = _ahead(position)
        return ahead if len(ahead) == 1 else ()

    def _target(self, position: Position) -> int:
        return self.two_seats if self.two_seats and position.players == 2 else self.points

    def _text(self) -> int | str:
        if self.two_seats is None:
            return self.points
        return message(
            "{points} ({other} with two seats)", points=self.points, other=self.two_seats
        )

    def on_describe(self, rules: Sequence[Rule]) -> str:
        if self.two_seats and all(setup.players != 2 for setup in setups(rules)):
            return attrs.evolve(self, two_seats=None).describe()
        return self.describe()

    def on_status(self, position: Position) -> str | None:
        if position.lowest_wins:
            return message("the match ends at {target}", target=self._target(position))
        return message("the target is {target}", target=self._target(position))


@attrs.frozen
class Target(_Target):
    """The match ends after a round in which a side has reached ``points``. The best total wins.

    :param two_seats: The target when only two play, in place of ``points``.
    :param ties_share: Sides that tie for best share the win. By default, another round is played.
    """

    ties_share: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if not self.ties_share:
            return super().describe()
        return message(
            "The match ends after a round in which a side has reached {target}. "
            "The best total wins, and sides that tie share the win.",
            target=self._text(),
        )

    def match_winners(self, position: Position) -> Iterable[int]:
        if self.ties_share and max(position.scores) >= self._target(position):
            return _ahead(position)
        return super().match_winners(position)


@attrs.frozen
class StrictTarget(_Target):
    """As :class:`Target`, but only the score at the end of a round can reach the target.

    A score in play that would reach it counts nothing.

    >>> game = dk.variants.all_fives().with_rules(dk.rules.StrictTarget(100))
    >>> state = dk.new_game(game, 2, hands=["6-4 1-1", "4-3"], leader=0, scores=[90, 0])
    >>> dk.apply(state, dk.parse_move(state, "6-4")).scores  # The ends make 10.
    (90, 0)
    """

    def describe(self) -> str:
        strict = message("Points in mid-round that would reach the target are not scored.")
        return also(super().describe(), strict)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        from .bonuses import Bonus

        if PointsPerRound(0) in rules and all(map(is_stock, rules)) and not find(rules, Bonus):
            return "the end of a round scores nothing, so the target could not be reached"
        return None

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return lost_unless(new, "adjust_score", self, "Points in mid-round now always count.")

    def adjust_score(self, position: Position, seat: int, points: int) -> int:
        reaches = points > 0 and position.scores[seat] + points >= self._target(position)
        return 0 if reaches and position.result is None else points


class _AtOnce(Rule):
    """Looks for the match's winners whenever points may have been scored."""

    __slots__ = ()

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return lost_unless(new, "after_move", self, "The match can no longer end in mid-round.")

    def after_move(self, table: Table) -> None:
        if winners := self.match_winners(table):
            table.end_match(winners)

    def after_call(self, table: Table, call: Call) -> None:
        _AtOnce.after_move(self, table)

    def after_ask(self, table: Table) -> None:
        _AtOnce.after_move(self, table)


@attrs.frozen
class InstantTarget(_Target, _AtOnce):
    """As :class:`Target`, but the match ends the moment a side reaches ``points``, even mid-round.

    >>> game = dk.variants.all_fives().with_rules(dk.rules.InstantTarget(100))
    >>> state = dk.new_game(game, 2, hands=["6-4 1-1", "4-3"], leader=0, scores=[90, 0])
    >>> dk.apply(state, dk.parse_move(state, "6-4")).winners  # The ends make 10.
    (0,)
    """

    def describe(self) -> str:
        return message(
            "The match ends the moment a side reaches {target}, unless sides tie. "
            "The best total wins.",
            target=self._text(),
        )


@attrs.frozen
class ExactTarget(_AtOnce):
    """A side that has exactly ``points`` wins at once. A score that would pass it is lost."""

    points: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return message(
            "Exactly {target} wins at once, and a score that would pass {target} counts nothing.",
            target=self.points,
        )

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        lost = f"A score that passes {self.points} now counts, and no win comes in mid-round."
        return lost_unless(new, "adjust_score", self, lost)

    def on_status(self, position: Position) -> str | None:
        return message("the target is exactly {target}", target=self.points)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if penalties := penalising(rules):
            return f"points are penalties under {type(penalties).__name__}; use Target or Rounds"
        return _nothing_scores(rules)

    def start_round(self, table: Table) -> None:
        if max(table.scores) >= self.points:
            raise SetupError(
                f"exactly {self.points} wins, so scores must be below that", option="scores"
            )

    def adjust_score(self, position: Position, seat: int, points: int) -> int:
        return 0 if position.scores[seat] + points > self.points else points

    def match_winners(self, position: Position) -> Iterable[int]:
        return [seat for seat, total in enumerate(position.scores) if total >= self.points]


@attrs.frozen
class MinimumFirstScore(Rule):
    """A side's first score must be ``points`` or more. Until then, smaller ones count nothing."""

    job = "the first score"

    points: int = attrs.field(validator=is_points)

    def describe(self) -> str:
        return message("A side's first score must be {points} or more.", points=self.points)

    def adjust_score(self, position: Position, seat: int, points: int) -> int:
        return 0 if position.scores[seat] == 0 and 0 < points < self.points else points
