"""Rules under which a seat speaks: claiming a score, the last tile, and discarding."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, does, is_flag
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_TILES
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.moves import END_ROUND, Call, Move, Play
from ..._values.notes import Note
from ..._values.result import Result
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .._descriptions import Worded, also
from .._scoring.best_total import Penalties
from .._scoring.round_winners import from_leader, lowest, pile_value

_MUGGINS, _LAST = Call("muggins"), Call("last")
_MUST_DISCARD = message("you cannot play, so you must discard a tile")
_SURE = 1000.0  # A hint for a call that is never wrong.


@attrs.frozen
class Unclaimed(Note):
    """What the last play earned, until somebody takes it, and the opponents yet to be asked."""

    points: int
    waiting: tuple[int, ...]


@attrs.frozen
class ClaimScores(Rule):
    """After a play its seat calls ``claim n`` or passes, and scores only if *n* is right.

    If a score goes unclaimed, each opponent in turn may call ``muggins`` and take it. The claims
    are the multiples of ``step`` up to ``most``. Any other score is credited without a claim.

    >>> game = dk.variants.muggins().with_rules(dk.rules.ClaimScores(most=20, step=5))
    >>> state = dk.new_game(game, 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> state = dk.apply(state, dk.parse_move(state, "6-4"))
    >>> [str(move) for move in dk.legal_moves(state)]
    ['claim 5', 'claim 10', 'claim 15', 'claim 20', 'pass']
    """

    most: int = attrs.field(default=40, kw_only=True, validator=between(1, 1000))
    step: int = attrs.field(default=1, kw_only=True, validator=between(1, 100))

    def __attrs_post_init__(self) -> None:
        if self.most < self.step:
            raise SetupError(f"ClaimScores: most must be {self.step} or more, not {self.most}")

    def describe(self) -> str:
        return message(
            "A play scores only if its seat claims the right number. If it does not, each opponent "
            "in turn may call muggins and take the points."
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if any(does(rule, "play_points") for rule in rules):
            return None
        return "it needs plays that score, as under ScoreEnds(5)"

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # The claims are how this rule scores a play.

    def on_earned(self, table: Table, points: int, reason: str) -> None:
        table.forget(Unclaimed)
        if points not in range(0, self.most + 1, self.step):
            table.score(points, reason=reason)
            return
        if points:
            seats = [
                (table.turn + step * table.direction) % table.players
                for step in range(table.players)
            ]
            opponents = [seat for seat in seats if seat not in table.side(table.turn)]
            table.note(Unclaimed(points, tuple(opponents)))
        table.ask([table.turn], _claims(self.most, self.step))

    def after_call(self, table: Table, call: Call) -> None:
        if (unclaimed := table.notes.get(Unclaimed)) is None:
            return
        if call == _MUGGINS:
            reason = message("muggins, as {seat} did not claim them", seat=table.last_player)
        elif call == Call("claim", unclaimed.points):
            reason = message("a right claim of what the play earned")
        else:
            return
        table.forget(Unclaimed)
        table.score(unclaimed.points, reason=reason)

    def after_ask(self, table: Table) -> None:
        # One at a time, since nobody else is asked once the points are taken.
        unclaimed = table.notes.get(Unclaimed)
        if unclaimed is None:
            return
        if unclaimed.waiting:
            table.note(Unclaimed(unclaimed.points, unclaimed.waiting[1:]))
            table.ask(unclaimed.waiting[:1], [_MUGGINS])
        elif table.interruption is None or len(table.interruption.asks) == 1:
            table.forget(Unclaimed)

    def on_hint(self, position: Position, move: Move) -> float | None:
        if not isinstance(move, Call) or move.name not in ("claim", "muggins"):
            return None
        unclaimed = position.notes.get(Unclaimed)
        is_right = unclaimed is not None and move.value in (None, unclaimed.points)
        return _SURE if is_right else -_SURE

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return (*_claims(self.most, self.step), _MUGGINS)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [Unclaimed]


@lru_cache(maxsize=16)
def _claims(most: int, step: int) -> tuple[Call, ...]:
    return tuple([Call("claim", points) for points in range(step, most + 1, step)])


@attrs.frozen
class CalledLast(Note):
    """The seat that has called ``last`` on this turn."""

    seat: int


@attrs.frozen
class CallLast(Rule):
    """A seat must call ``last`` before it plays its last tile but one.

    If it forgets, it draws as many tiles as ``draw`` says.

    >>> game = dk.variants.draw().with_rules(dk.rules.CallLast())
    >>> state = dk.new_game(game, 2, hands=[["6-4", "1-1"], ["6-2"]], leader=0)
    >>> len(dk.apply(state, dk.parse_move(state, "6-4")).hands[0])
    3
    """

    job = "calling the last tile"

    draw: int = attrs.field(default=2, kw_only=True, validator=between(1, MAX_TILES))

    def describe(self) -> str:
        return counted(
            "A seat that comes down to one tile must call it before that play, or draw a tile.",
            "A seat that comes down to one tile must call it before that play, or draw {count}.",
            count=self.draw,
        )

    def on_offer(self, position: Position) -> Iterable[Call]:
        if len(position.hands[position.turn]) != 2 or CalledLast(position.turn) in position.notes:
            return ()
        return (_LAST,)

    def after_call(self, table: Table, call: Call) -> None:
        if call == _LAST:
            table.note(CalledLast(table.turn))

    def after_play(self, table: Table, play: Play) -> None:
        if len(table.hands[table.turn]) == 1 and CalledLast(table.turn) not in table.notes:
            table.draw(table.turn, self.draw)
        table.forget(CalledLast)

    def after_pass(self, table: Table) -> None:
        table.forget(CalledLast)

    def on_hint(self, position: Position, move: Move) -> float | None:
        return _SURE if move == _LAST else None

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return (_LAST,)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [CalledLast]


@attrs.frozen
class PlayOrDiscard(Worded, Penalties):
    """After the opening, a stuck seat must ``discard`` a tile, which ends its turn.

    The round ends when all hands are empty. Every side adds the pips of its discards to its total,
    and the side with the fewest wins the round; in a tie, nobody does. So this rule replaces three:
    those for going out, for the round's winners and for its score.

    >>> hands = [["6-6", "6-1"], ["2-1", "5-0"], ["1-0"], ["3-0"]]
    >>> state = dk.new_game(dk.variants.gaple(discard=True), 4, hands=hands)
    >>> [str(move) for move in dk.legal_moves(dk.apply(state, dk.parse_move(state, "6-6")))]
    ['discard 2-1', 'discard 5-0']

    :param payments: Each side pays those pips to each other side instead, so the scores add up to
        0 and the highest total is best.
    :param leader_wins_ties: A tie goes to the tied side that comes first, counting from the leader.
    """

    _line = message(
        "A seat that cannot play discards a tile face down. When all hands are empty, every side "
        "adds the pips of its discards, and the fewest win the round."
    )

    payments: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    leader_wins_ties: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        text = super().describe()
        if self.payments:
            text = message(
                "A seat that cannot play discards a tile face down. When all hands are empty, "
                "every side pays each other side the pips of its discards, and the fewest win "
                "the round."
            )
        tie = message("Of sides that tie, the first from the leader on wins.")
        return also(text, tie if self.leader_wins_ties else None)

    def _penalises(self) -> bool:
        return not self.payments

    def on_stuck(self, position: Position) -> Duty | None:
        if position.layout.root is None or not (hand := position.hands[position.turn]):
            return None
        return Duty(_MUST_DISCARD, calls=list(map(discard_call, hand)))

    def after_call(self, table: Table, call: Call) -> None:
        if call.name == "discard" and isinstance(call.value, Tile):
            table.discard(call.value)
            table.end_turn()
            if not any(table.hands):
                table.end_round("out")

    def goes_out(self, position: Position) -> bool:
        return not any(position.hands)

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        pips = [sum(_discarded(position, seat) for seat in side) for side in position.sides]
        if self.leader_wins_ties:
            return from_leader(position, lowest(position, pips, ties_share=True))[:1]
        return lowest(position, pips, ties_share=False)

    def score_round(self, table: Table, result: Result) -> None:
        for seat in range(table.players):
            pips = _discarded(table, seat)
            reason = counted("{count} pip was discarded", "{count} pips were discarded", count=pips)
            table.score(pips * (1 - len(table.sides) if self.payments else 1), seat, reason=reason)
        for side in table.sides if self.payments else ():
            paid = sum(_discarded(table, seat) for seat in range(table.players) if seat not in side)
            table.score(paid, side[0], reason=message("for the others' discards"))

    def on_hint(self, position: Position, move: Move) -> float | None:
        if isinstance(move, Call) and move.name == "discard" and isinstance(move.value, Tile):
            return -position.setup.value(move.value)
        return None

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return list(map(discard_call, setup.tiles))


@lru_cache(maxsize=MAX_TILES)
def discard_call(tile: Tile) -> Call:
    return Call("discard", tile)


def _discarded(position: Position, seat: int) -> int:
    """What a seat's discards count. A score sheet gives them to ``end_round`` as its hand."""
    is_given = isinstance(position, Table) and position.move == END_ROUND
    return position.hand_value(seat) if is_given else pile_value(position, seat)
