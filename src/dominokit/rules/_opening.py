"""How a round's first tile reaches the table."""

from collections.abc import Sequence
from functools import lru_cache

import attrs

from .._composing.duty import Duty
from .._composing.parameters import find, highest_of, is_flag
from .._composing.rule import Rule
from .._engine.position import Position
from .._engine.table import Table
from .._values.hand import DOUBLES, Hand, hand_of
from .._values.messages import message
from .._values.moves import Play
from .._values.notes import Note
from .._values.setup import Setup
from .._values.tiles import Tile, rank
from ._describing import Worded
from ._match_end import Rounds

_A_DOUBLE = message("a double must open the round")


@lru_cache(maxsize=128)
def must_open(tile: Tile, draw: int | None = None) -> Duty:
    """The duty to open with that tile."""
    return Duty(message("the {tile} must open the round", tile=tile), tiles=Hand([tile]), draw=draw)


@attrs.frozen
class OpenWithAnyTile(Worded):
    """The leader opens with any tile.

    >>> dk.rules.OpenWithAnyTile() in dk.variants.block().rules
    True
    """

    _line = message("The leader opens with any tile.")

    def opening(self, position: Position) -> Duty | None:
        return None


@attrs.frozen
class OpenWithHighestDouble(Rule):
    """The highest double dealt must open, or else the heaviest tile. Its holder leads.

    With ``first_round_only``, the leaders of later rounds open with any tile.

    >>> game = dk.variants.block().with_rules(dk.rules.OpenWithHighestDouble())
    >>> state = dk.new_game(game, 2, hands=[["6-5"], ["1-1", "4-0"]], leader=0)
    >>> state.turn, [str(move) for move in dk.legal_moves(state)]
    (1, ['1-1'])
    """

    first_round_only: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.first_round_only:
            return message(
                "The highest double dealt, or else the heaviest tile, must open the first round; "
                "after that, the leader opens with any tile."
            )
        return message("The highest double dealt, or else the heaviest tile, must open each round.")

    def start_round(self, table: Table) -> None:
        if not (self.first_round_only and table.round):
            best = [max(map(rank, hand)) for hand in table.hands]
            table.give_lead(best.index(max(best)))

    def opening(self, position: Position) -> Duty | None:
        if self.first_round_only and position.round:
            return None
        return must_open(max(position.hands[position.turn], key=rank))


@attrs.frozen
class OpeningPasses(Note):
    """How many seats have passed for want of a double to open with.

    >>> dk.rules.OpeningPasses(count=2).count
    2
    """

    count: int


@attrs.frozen
class OpenWithAnyDouble(Worded):
    """From the leader on, the first seat with a double must open with one. Once all have passed,
    each seat in turn draws one tile until a double is found.

    >>> state = dk.new_game(dk.variants.double_fifteen(), 2, hands=[["2-1"], ["4-4"]], leader=0)
    >>> dk.legal_moves(state)
    (Pass(),)
    """

    _line = message(
        "From the leader on, the first seat with a double must open with one. Once all have "
        "passed, each seat in turn draws one tile until a double is found."
    )

    def opening(self, position: Position) -> Duty | None:
        all_passed = position.notes.get(OpeningPasses) == OpeningPasses(position.players)
        return Duty(_A_DOUBLE, tiles=hand_of(DOUBLES), draw=int(all_passed))

    def after_pass(self, table: Table) -> None:
        if table.layout.root is None:
            passes = table.notes.get(OpeningPasses) or OpeningPasses(0)
            table.note(OpeningPasses(min(passes.count + 1, table.players)))

    def after_play(self, table: Table, play: Play) -> None:
        if play.arm is None:
            table.forget(OpeningPasses)


@attrs.frozen
class OpenWithEngine(Rule):
    """Each round starts from its *engine*: the highest double, then the next lower, and so on.

    The engine is set aside before the shuffle. With ``dealt``, it is shuffled in: its holder
    opens, and if nobody has it, seats draw one tile each in turn until it is found. In a match
    that is not limited by :class:`Rounds`, the highest double follows 0-0.

    >>> dk.new_game(dk.variants.mexican_train(), 4, round=2).layout.root
    Tile(10, 10)
    """

    dealt: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.dealt:
            return message(
                "The first round's engine is the highest double, and each later one is one lower. "
                "Its holder opens; seats draw one tile each in turn until it is found."
            )
        return message(
            "The first round's engine is the highest double, and each later one is one lower. "
            "It is set aside before the shuffle and starts on the table."
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        rounds, doubles = find(rules, Rounds), highest_of(rules) + 1
        if rounds is not None and rounds.count > doubles:
            return (
                f"each round needs its own double, and double-{doubles - 1} has {doubles}; "
                f"play at most {doubles} rounds, not {rounds.count}"
            )
        return None

    def arrange(self, setup: Setup) -> Setup:
        if self.dealt:
            return setup
        return attrs.evolve(setup, roots=tuple(Tile(n, n) for n in range(setup.highest, -1, -1)))

    def start_round(self, table: Table) -> None:
        if self.dealt:
            for seat, hand in enumerate(table.hands):
                if self._engine(table) in hand:
                    table.give_lead(seat)

    def opening(self, position: Position) -> Duty | None:
        return must_open(self._engine(position), draw=1)

    def _engine(self, position: Position) -> Tile:
        highest = position.setup.highest
        number = highest - position.round % (highest + 1)
        return Tile(number, number)
