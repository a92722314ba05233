"""Openings in which the deal names the first tile, and so the leader."""

from collections.abc import Iterable, Sequence
from typing import Literal

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import find, is_flag, one_of
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.hand import DOUBLES, as_tiles, hand_of
from ..._values.messages import counted, message
from ..._values.moves import Call
from ..._values.notes import Note
from ..._values.result import Result
from ..._values.setup import Setup
from ..._values.tiles import Tile, rank
from .._descriptions import Worded, also
from .._setup.reopening import FreshStart, is_fresh, start_afresh
from .opening import A_DOUBLE, OpenWithEngine, lead_with, must_open

Otherwise = Literal["heaviest", "lightest"]

_ANY_DOUBLE = Duty(A_DOUBLE, tiles=hand_of(DOUBLES), draw=0)
_PARTNER = (Call("partner"),)


@attrs.frozen
class NamedOpening(Rule):
    """The base of the openings in which the best tile that was dealt must be played.

    If several seats hold it, the first of them from the leader on opens.
    """

    first_round_only: bool = attrs.field(default=False, kw_only=True, validator=is_flag)
    then_double: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def __attrs_post_init__(self) -> None:
        if self.then_double and not self.first_round_only:
            raise SetupError(f"{type(self).__name__}: then_double needs first_round_only=True")

    def on_replace(self, new: Rule, rules: Sequence[Rule]) -> str | None:
        return None  # All that it does is part of the opening.

    def start_round(self, table: Table) -> None:
        if not self.first_round_only or is_fresh(table):
            best = [self._best(hand) for hand in table.hands]
            self._lead(table, self._best(best))

    def opening(self, position: Position) -> Duty | None:
        if self.first_round_only and not is_fresh(position):
            return _ANY_DOUBLE if self.then_double else None
        return must_open(self._best(position.hands[position.turn]))

    def _best(self, tiles: Iterable[Tile]) -> Tile:
        return max(tiles, key=rank)

    def _lead(self, table: Table, tile: Tile) -> None:
        lead_with(table, tile)

    def _later(self) -> str | None:
        if self.then_double:
            return message(
                "After the first round, the leader opens with any double; a seat with none passes."
            )
        if self.first_round_only:
            return message("After the first round, the leader opens with any tile.")
        return None


@attrs.frozen
class OpenWithHighestDouble(NamedOpening):
    """The seat with the highest double leads, and must open with it.

    If no double was dealt, the heaviest tile takes its place.

    >>> game = dk.variants.block().with_rules(dk.rules.OpenWithHighestDouble())
    >>> state = dk.new_game(game, 2, hands=[["6-5"], ["1-1", "4-0"]], leader=0)
    >>> state.turn, [str(move) for move in dk.legal_moves(state)]
    (1, ['1-1'])

    :param first_round_only: In later rounds, the leader opens with any tile.
    :param then_double: In those later rounds, the leader must open with a double of its choice,
        and a seat with none passes. It needs ``first_round_only``.
    :param or_turn_up: If no double was dealt, the boneyard's first tile is turned up instead.
    """

    or_turn_up: bool = attrs.field(default=False, kw_only=True, validator=is_flag)

    def describe(self) -> str:
        if self.or_turn_up:
            first = message(
                "The highest double dealt must open; with none, the first tile of the boneyard is "
                "turned up."
            )
            return also(first, self._later())
        if self.then_double:
            first = message("The highest double dealt, or else the heaviest tile, must open.")
            return also(first, self._later())
        if self.first_round_only:
            return message(
                "The highest double dealt, or else the heaviest tile, must open the first round; "
                "after that, the leader opens with any tile."
            )
        return message("The highest double dealt, or else the heaviest tile, must open each round.")

    def _lead(self, table: Table, tile: Tile) -> None:
        if self.or_turn_up and not tile.is_double and table.drawable:
            table.turn_up()
        else:
            super()._lead(table, tile)


def _in_order(tiles: str | Iterable[Tile | str | Sequence[int]]) -> tuple[Tile, ...]:
    if not (given := as_tiles(tiles, "OpenWithFirstOf: tiles")):
        raise SetupError("OpenWithFirstOf: tiles must name at least one tile")
    return tuple(dict.fromkeys(given))


@attrs.frozen
class OpenWithFirstOf(NamedOpening):
    """The first of these ``tiles`` that was dealt must open, and the seat that holds it leads.

    ``first_round_only`` and ``then_double`` are as for :class:`OpenWithHighestDouble`.

    >>> game = dk.variants.block().with_rules(dk.rules.OpenWithFirstOf("1-1 2-2"))
    >>> dk.new_game(game, 2, hands=[["6-6"], ["2-2"]], leader=0).turn
    1

    :param otherwise: What opens if none of them was dealt. ``"heaviest"`` is the highest double, or
        else the heaviest tile. ``"lightest"`` is the tile with the fewest pips; the 2-1 counts as
        lighter than the 3-0.
    """

    tiles: tuple[Tile, ...] = attrs.field(converter=_in_order)
    otherwise: Otherwise = attrs.field(
        default="heaviest", kw_only=True, validator=one_of(Otherwise)
    )

    def describe(self) -> str:
        other = (
            message("the highest double or else the heaviest tile")
            if self.otherwise == "heaviest"
            else message("the lightest tile")
        )
        first = counted(
            "The {tiles} must open, or if it was not dealt, {other}.",
            "The first of {tiles} that was dealt must open; with none, {other}.",
            count=len(self.tiles),
            tiles=self.tiles,
            other=other,
        )
        return also(first, self._later())

    def _best(self, tiles: Iterable[Tile]) -> Tile:
        held = list(tiles)
        for tile in self.tiles:
            if tile in held:
                return tile
        if self.otherwise == "heaviest":
            return max(held, key=rank)
        return min(held, key=lambda tile: (tile.pips, tile.high))


@attrs.frozen
class ReopenAfterTie(Worded):
    """After a round that nobody won, the next one opens as the match's first round did.

    Use it with an opening that has ``first_round_only=True``.
    """

    _line = message("After a round that nobody won, the next one opens as the first did.")
    job = "the opening after a tie"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        if find(rules, NamedOpening):
            return None
        return "it needs a named opening tile, as in OpenWithHighestDouble(first_round_only=True)"

    def after_round(self, table: Table, result: Result) -> None:
        start_afresh(table, not result.winners)

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [FreshStart]


@attrs.frozen
class OpeningHandedOver(Note):
    """The round's leader has called ``partner``, so its partner must open."""


@attrs.frozen
class PartnerMayOpen(Worded):
    """The leader may call ``partner`` in place of opening. The partner then leads, and must open.

    The call is not offered in the first round, nor in one that opens as the first did.

    >>> state = dk.new_game(dk.variants.jamaican(), 4, round=1, leader=0)
    >>> dk.apply(state, dk.Call("partner")).leader
    2
    """

    _line = message(
        "After the first round, a leader with a free choice of tile may call on its partner to "
        "open instead."
    )
    job = "handing the opening over"

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        named = find(rules, NamedOpening)
        if find(rules, OpenWithEngine) or (named is not None and not named.first_round_only):
            return "the opening tile is named in every round, so there is no choice to hand over"
        return None

    def on_offer(self, position: Position) -> Iterable[Call]:
        if position.layout.root is not None or position.turn != position.leader:
            return ()
        if is_fresh(position) or OpeningHandedOver in position.notes:
            return ()
        return _PARTNER if len(position.side(position.turn)) > 1 else ()

    def after_call(self, table: Table, call: Call) -> None:
        if call in _PARTNER:
            side = table.side(table.turn)
            table.note(OpeningHandedOver())
            table.give_lead(side[side.index(table.turn) - 1])

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return _PARTNER if len(setup.sides) < setup.players else ()

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [OpeningHandedOver]
