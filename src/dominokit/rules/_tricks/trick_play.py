"""Playing tricks: following suit, and who takes each one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.hooks import is_stock, overridden
from ..._ruleset.rule import Rule
from ..._values.errors import SetupError
from ..._values.hand import DOUBLES, SUITS, hand_of
from ..._values.messages import message
from ..._values.notes import Note
from ..._values.setup import Setup
from .contracts import Contract, TrickRule, open_bidding
from .suits import suit_led, trumps_in, winning_place

# The hooks that a stock rule for other games may have, and still be used with tricks. Any other
# hook is about a line of tiles, or disturbs the order of play.
_HARMLESS = {
    *("describe", "conflict", "tile_set", "deal", "arrange", "start_round", "adjust_score"),
    *("score_round", "next_leader", "match_winners"),
    *("on_describe", "on_replace", "on_status", "on_list_notes"),
}


@attrs.frozen
class Tricks(TrickRule):
    """Each seat in turn plays a tile to the trick, and its winner leads to the next.

    The highest trump wins, or else the highest tile of the suit that was led. A contract with
    another ranking takes the full trick itself, in its ``after_play``.

    >>> dk.new_game(dk.variants.texas_42(), 4).setup.tricks
    True
    """

    job = "the tricks"

    def describe(self) -> str:
        return message(
            "Each seat in turn plays a tile to the trick. The highest trump takes it, or else the "
            "highest tile of the suit that was led, and that seat leads to the next. In a suit "
            "the double is highest, and the rest rank by their other half."
        )

    def conflict(self, rules: Sequence[Rule]) -> str | None:
        for rule in filter(is_stock, rules):
            hooks = overridden(type(rule))
            if not (isinstance(rule, TrickRule) or hooks <= _HARMLESS or "match_winners" in hooks):
                return f"{type(rule).__name__} is for games with a layout"
        return None

    def arrange(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, tricks=True)

    def start_round(self, table: Table) -> None:
        if len(set(map(len, table.hands))) > 1:
            raise SetupError("tricks need hands that are all of one size", option="hands")

    def on_status(self, position: Position) -> str | None:
        return None if open_bidding(position) else str(position.notes.get(Contract) or "")

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return [Contract]

    def after_move(self, table: Table) -> None:
        if not (trick := table.trick):
            return
        contract = table.notes.get(Contract)
        out = () if contract is None else contract.sitting_out
        if len(trick) == table.players - len(out):
            winner = table.trick_seats[winning_place(trick, contract)]
            table.take_trick(winner)
            table.give_turn(winner)
        elif (table.turn + table.direction) % table.players in out:
            seats = [
                (table.turn + n * table.direction) % table.players for n in range(table.players)
            ]
            table.give_turn(next(seat for seat in seats[1:] if seat not in out))


@attrs.frozen
class FollowSuit(TrickRule):
    """A seat must play a tile of the suit that was led, if it has one.

    A trump lead asks for trumps, and any other for the suit of its higher half. A trump belongs
    to no other suit.

    >>> dk.rules.FollowSuit() in dk.variants.moon().rules
    True
    """

    job = "following suit"
    _needs = (Tricks,)

    def describe(self) -> str:
        return message(
            "A seat must follow suit if it can. A trump lead asks for trumps, and any other lead "
            "for its higher half. A trump belongs to no other suit."
        )

    def duty(self, position: Position) -> Duty | None:
        if not (trick := position.trick):
            return None
        contract = position.notes.get(Contract)
        suit = suit_led(trick[0], contract)
        if not position.hands[position.turn]._mask & suit:
            return None
        return _follow(suit, trumps_in(contract), trick[0].high)


@lru_cache(maxsize=512)
def _follow(suit: int, trumps: int, number: int) -> Duty:
    """The duty to play a tile of ``suit``. ``number`` is the higher half of the lead."""
    if suit == DOUBLES:
        reason = message("you must follow suit with a double")
    elif suit == trumps:
        reason = message("you must follow suit with a trump: a {number}", number=SUITS.index(suit))
    elif trumps:
        reason = message("you must follow suit with a {number} that is no trump", number=number)
    elif suit != SUITS[number]:
        reason = message("you must follow suit with a {number} that is no double", number=number)
    else:
        reason = message("you must follow suit with a {number}", number=number)
    return Duty(reason, tiles=hand_of(suit))
