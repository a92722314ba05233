"""How a round's first tile reaches the table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs

from ..._engine.internals import root_in
from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, find, highest_of, is_flag
from ..._ruleset.rule import Rule
from ..._values.hand import DOUBLES, Hand, hand_of
from ..._values.messages import message
from ..._values.moves import Play
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import TILES, Tile
from .._descriptions import Worded, also
from .._scoring.match_end import Rounds
from .._scoring.round_winners import from_leader
from .._setup.tile_sets import absent

A_DOUBLE = message("a double must open the round")


@lru_cache(maxsize=128)
def must_open(tile: Tile, draw: int | None = None) -> Duty:
    """The duty to open with that tile."""
    return Duty(message("the {tile} must open the round", tile=tile), tiles=Hand([tile]), draw=draw)


def lead_with(table: Table, tile: Tile) -> None:
    """Give the lead to the first seat that holds a tile, from the leader on, if any does."""
    holders = [seat for seat, hand in enumerate(table.hands) if tile in hand]
    if holders:
        table.give_lead(from_leader(table, holders)[0])


@attrs.frozen
class OpenWithAnyTile(Worded):
    """The leader opens with any tile."""

    _line = message("The leader opens with any tile.")

    def opening(self, position: Position) -> Duty | None:
        return None


@attrs.frozen
class OpeningPasses(Note):
    """How many seats have passed for want of a double to open with."""

    count: int


@attrs.frozen
class OpenWithAnyDouble(Worded):
    """The leader must open with a double of its choice. A seat with none passes to the next.

    Once all have passed, each seat in turn draws one tile until a double is found. With
    ``or_multiple``, a tile whose pips are a multiple of that number may open too.
    """

    _line = message(
        "From the leader on, the first seat with a double must open with one. Once all have "
        "passed, each seat in turn draws one tile until a double is found."
    )

    or_multiple: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, 100, or_none=True)
    )

    def describe(self) -> str:
        if self.or_multiple is None:
            return super().describe()
        return message(
            "The opening tile must be a double or count a multiple of {multiple}; a seat with no "
            "such tile passes. Once all have passed, each in turn draws one tile.",
            multiple=self.or_multiple,
        )

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # All that it does is part of the opening.

    def opening(self, position: Position) -> Duty | None:
        passes = position.notes.get(OpeningPasses)
        all_passed = passes is not None and passes.count == position.players
        return _open_with_a_double(self.or_multiple, draw=int(all_passed))

    def after_pass(self, table: Table) -> None:
        if root_in(table) is None:
            passes = table.notes.get(OpeningPasses)
            table.note(OpeningPasses(min(passes.count + 1, table.players) if passes else 1))

    def after_play(self, table: Table, play: Play) -> None:
        if play.arm is None:
            table.forget(OpeningPasses)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [OpeningPasses]


@lru_cache(maxsize=16)
def _open_with_a_double(or_multiple: int | None, draw: int) -> Duty:
    if or_multiple is None:
        return Duty(A_DOUBLE, tiles=hand_of(DOUBLES), draw=draw)
    tiles = Hand([tile for tile in TILES if tile.is_double or not tile.pips % or_multiple])
    reason = message(
        "a double, or a tile that counts a multiple of {multiple}, must open the round",
        multiple=or_multiple,
    )
    return Duty(reason, tiles=tiles, draw=draw)


@attrs.frozen
class OpenWithEngine(Rule):
    """Each round starts from a double, its *engine*: the highest first, then the next lower.

    The engine is set aside before the shuffle. After the 0-0, they start again from the highest.

    >>> dk.new_game(dk.variants.mexican_train(), 4, round=2).layout.root
    Tile(10, 10)

    :param dealt: The engine is shuffled in, and its holder opens. If nobody has it, the seats draw
        one tile each in turn until it is found.
    :param and_up: After the 0-0 comes the 1-1, and the engines climb back to the highest.
    """

    dealt: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    and_up: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        up = message("After the 0-0, the engines go up again.") if self.and_up else None
        return also(self._going_down(), up)

    def _going_down(self) -> str:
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
        engines = self._engines(doubles - 1)[: rounds.count if rounds else None]
        if missing := [tile for tile in engines if tile in absent(rules)]:
            return f"the {missing[0]} is left out, and a round needs it; play fewer rounds"
        if rounds is not None and self.and_up and rounds.count >= 2 * doubles:
            return f"down and up again is {2 * doubles - 1} rounds at most, not {rounds.count}"
        if rounds is not None and not self.and_up and rounds.count > doubles:
            return (
                f"each round needs its own double, and double-{doubles - 1} has {doubles}; "
                f"play at most {doubles} rounds, not {rounds.count}"
            )
        return None

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # All that it does is part of the opening.

    def arrange(self, setup: Setup) -> Setup:
        if self.dealt:
            return setup
        return attrs.evolve(setup, roots=self._engines(setup.highest))

    def start_round(self, table: Table) -> None:
        if self.dealt:
            lead_with(table, self._engine(table))

    def opening(self, position: Position) -> Duty | None:
        return must_open(self._engine(position), draw=1)

    def _engine(self, position: Position) -> Tile:
        engines = self._engines(position.setup.highest)
        return engines[position.round % len(engines)]

    def _engines(self, highest: int) -> tuple[Tile, ...]:
        numbers = [*range(highest, -1, -1), *range(1, highest if self.and_up else 0)]
        return tuple([Tile(number, number) for number in numbers])
