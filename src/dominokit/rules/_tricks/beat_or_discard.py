"""Tricks of several tiles from each seat, which the others beat or else discard to.

Tiles are played one move at a time, and no note says how far a trick has gone. All hands start a
trick equal, so a seat still owes as many tiles as it holds more than the leader.
``combinations.py`` says what a *group* is, and which beats which.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import is_flag
from ..._ruleset.rule import Rule
from ..._values.checks import MAX_TILES, brief, listed
from ..._values.copies import mask_with_copies, minus
from ..._values.errors import SetupError
from ..._values.hand import Hand, as_tiles, hand_of, mask_of, tiles_in
from ..._values.messages import message
from ..._values.moves import Call, Move, Play
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import BITS
from .._descriptions import also
from .._setup.tile_sets import Tiles, lacks_tile
from .._turns.calls import discard_call
from .base_rules import TrickTaking
from .combinations import Groups, groups_of
from .notes import PointsTaken, taken_by_sides
from .play_hints import unseen_at
from .suits import order_at

_MOST_IN_A_FAMILY = 8


def _family(tiles: Tiles) -> Hand:
    if not 2 <= len(family := Hand(as_tiles(tiles, "BeatOrDiscard"))) <= _MOST_IN_A_FAMILY:
        raise SetupError(
            f"BeatOrDiscard: {brief(tiles)} must name 2 to {_MOST_IN_A_FAMILY} different tiles"
        )
    return family


def _families(families: Iterable[Tiles]) -> tuple[Hand, ...]:
    return tuple(map(_family, listed(families, "BeatOrDiscard: families", MAX_TILES)))


def _supreme(tiles: Tiles | None) -> Hand | None:
    if tiles is not None and len(_family(tiles := Hand(tiles))) != 2:
        raise SetupError(f"BeatOrDiscard: supreme must be a pair, not {tiles}")
    return None if tiles is None else Hand(tiles)


@attrs.frozen(kw_only=True)
class BeatOrDiscard(TrickTaking):
    """Tricks as in Tien Gow: each seat beats the best tiles so far, or must ``discard`` as many.

    The leader plays one tile or a *combination*: two to four tiles of one suit and rank. It plays
    them one at a time, and passes to stop. To beat them takes higher tiles, with the same number
    from each suit. Trumps count as an ordinary suit.

    The winner of a trick gets a *stack* for each tile that was led, noted in :class:`PointsTaken`,
    and leads next. Whoever takes the last trick wins the round.

    >>> hands = ["5-2 4-3", "2-1 3-3", "6-1 6-5", "6-3 5-4"]
    >>> state = dk.new_game(dk.variants.tien_gow(), 4, hands=hands, leader=0)
    >>> for text in ("5-2", "4-3", "6-3"):
    ...     state = dk.apply(state, dk.parse_move(state, text))
    >>> [str(move) for move in dk.legal_moves(state)]
    ['5-4']

    :param families: Groups of tiles. Any two to four tiles of one group are a combination too.
    :param supreme: A pair that may be led. It beats nothing, and cannot be beaten.
    :param early_death: If the last trick is of single tiles, a seat with no stack must discard.
    """

    families: tuple[Hand, ...] = attrs.field(default=(), converter=_families)
    supreme: Hand | None = attrs.field(default=None, converter=_supreme)
    early_death: bool = attrs.field(default=False, validator=is_flag)

    def describe(self) -> str:
        lines = [
            message(
                "A lead is one tile, or up to four of one suit and rank. Each other seat beats it "
                "with as many tiles of each suit, or discards as many face down. The winner gets "
                "a stack for each tile that was led, and the last trick wins the round."
            )
        ]
        if self.families:
            lists = tuple(f"({family})" for family in self.families)
            lines += [
                message("Up to four tiles of one family may be led too: {lists}.", lists=lists)
            ]
        if self.supreme:
            pair = tuple(self.supreme)
            lines += [message("The pair {tiles} beats nothing, and nothing beats it.", tiles=pair)]
        if self.early_death:
            lines += [message("A seat with no stack cannot win a last trick of single tiles.")]
        return reduce(also, lines)

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        named = [tile for tiles in (*self.families, self.supreme or ()) for tile in tiles]
        return lacks_tile(rules, *named) or super().conflict(rules)

    def duty(self, position: Position) -> Duty | None:
        if not position.trick:
            return None
        tiles = self._next_tiles(position)
        if position.turn == position.trick_seats[0]:
            reason = message("only a tile that makes a combination may be added to the lead")
        elif _laid(position, position.turn):
            reason = message("you must finish the combination that you began")
        elif tiles:
            best = tuple(tiles_in(_best(position)))
            reason = message("you must beat the {tiles}, or discard", tiles=best)
        else:
            return Duty(message("you must discard a tile"), calls=_discards(position))
        return Duty(reason, tiles=hand_of(tiles))

    def on_offer(self, position: Position) -> Iterable[Call]:
        is_free = position.trick and position.turn not in position.trick_seats
        return _discards(position) if is_free else ()

    def after_move(self, table: Table) -> None:
        if table.turn != table.trick_seats[0]:
            self._go_on(table)
        elif type(table.move) is Play and table.hands[table.turn] and self._next_tiles(table):
            table.play_again(optional=True)

    def after_call(self, table: Table, call: Call) -> None:
        if call.name == "discard" and table.trick:
            table.discard(call.tile)
            self._go_on(table)

    def round_winners(self, position: Position, reason: str) -> Iterable[int]:
        return ()  # The last trick names its winner as it ends the round.

    def on_status(self, position: Position) -> str | None:
        if (taken := position.notes.get(PointsTaken)) is None:
            return None
        return message("stacks taken by {sides}", sides=taken_by_sides(position, taken))

    def on_hint(self, position: Position, move: Move) -> float | None:
        """The worth of what a move takes or leads, less that of the tiles that it uses up."""
        groups, hand = self._groups(position), position.hands[position.turn]._mask
        unseen, laid = unseen_at(position), _laid(position, position.turn)
        if isinstance(move, Call) and move.name == "discard":
            return -groups.worth(move.tile, hand, unseen)
        if not isinstance(move, Play):
            return None
        if position.trick and position.turn != position.trick_seats[0]:
            return 4 - groups.worth(move.tile, hand, unseen)
        if laid:
            return 1.0
        size = max(
            group.bit_count() for group in groups.held(hand) if group & BITS[move.tile._index]
        )
        return size + groups.safety(BITS[move.tile._index], unseen)

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return list(map(discard_call, setup.tiles))

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [PointsTaken]

    def _groups(self, position: Position) -> Groups:
        tiles = position.setup.tiles._mask
        return groups_of(order_at(position), tiles, self.families, self.supreme)

    def _next_tiles(self, position: Position) -> int:
        """The tiles that the seat on turn may add to a trick that has been led."""
        seat, leader, groups = position.turn, position.trick_seats[0], self._groups(position)
        laid, size = _laid(position, seat), position.trick_seats.count(leader)
        if seat == leader:
            return mask_of(t for group in groups.larger(laid) for t in tiles_in(minus(group, laid)))
        hand = position.hands[seat]
        is_dead = self.early_death and size == len(hand) == 1 and not stacks_taken(position)[seat]
        if is_dead or _owed(position) + laid.bit_count() < size:  # It has begun to discard.
            return 0
        rests = [minus(g, laid) for g in groups.beating(_best(position)) if not laid & ~g]
        return mask_of(tile for rest in rests if not rest & ~hand._mask for tile in tiles_in(rest))

    def _go_on(self, table: Table) -> None:
        """After a tile of an answer: keep the turn, hand it on, or give the trick to its winner."""
        leader, winner = table.trick_seats[0], table.trick_seats[-1]
        if _owed(table):
            if type(table.move) is Play:
                table.play_again()
            return
        if (table.turn + table.direction) % table.players != leader:
            table.end_turn()
            return
        size, side = table.trick_seats.count(leader), table.side(winner)
        table.take_trick(winner)
        stacks = [count + size * (seat in side) for seat, count in enumerate(stacks_taken(table))]
        table.note(PointsTaken(tuple(stacks)))
        if table.hands[winner]:
            table.give_turn(winner)
        else:
            table.end_round("out", winners=[winner])


def _laid(position: Position, seat: int) -> int:
    """The tiles that a seat has played to the trick."""
    played = zip(position.trick, position.trick_seats, strict=True)
    return mask_with_copies(tile for tile, player in played if player == seat)


def _best(position: Position) -> int:
    """The group that the seat on turn has to beat."""
    return _laid(position, next(s for s in position.trick_seats[::-1] if s != position.turn))


def _owed(position: Position) -> int:
    return len(position.hands[position.turn]) - len(position.hands[position.trick_seats[0]])


def stacks_taken(position: Position) -> tuple[int, ...]:
    """For each seat, the stacks that its side has."""
    return position.notes.get(PointsTaken, PointsTaken((0,) * position.players)).points


def _discards(position: Position) -> list[Call]:
    return list(map(discard_call, position.hands[position.turn]))
