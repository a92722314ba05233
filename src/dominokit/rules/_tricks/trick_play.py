"""Playing tricks: following suit, and who takes each one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import find
from ..._ruleset.rule import Rule
from ..._values.hand import DOUBLES, SUITS, hand_of
from ..._values.messages import message
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.suit_names import are_trumps
from .._descriptions import also, setups
from .base_rules import TrickRule, TrickTaking
from .notes import Contract, open_bidding
from .suits import ListedOrder, Suits, order_at


@attrs.frozen
class Tricks(TrickTaking):
    """Each seat in turn plays a tile to the trick, and its winner leads to the next.

    The highest trump wins, or else the highest tile of the suit that was led; of equal tiles, the
    first. The suits and ranks are those of Texas 42, unless :class:`Suits` or a :class:`Ranking`
    gives others. To decide a trick in any other way, a rule of your own can call
    :meth:`~dominokit.Table.take_trick` from its ``after_play``.
    """

    def describe(self) -> str:
        return message(
            "Each seat in turn plays a tile to the trick. The highest trump takes it, or else the "
            "highest tile of the suit that was led, and that seat leads to the next. In a suit "
            "the double is highest, and the rest rank by their other half."
        )

    def on_describe(self, rules: Sequence[Rule]) -> str:
        text = self.describe()
        if type(self) is not Tricks:
            return text
        if find(rules, Suits):
            text = message(
                "Each seat in turn plays a tile to the trick. The highest trump takes it, or else "
                "the highest tile of the suit that was led, and that seat leads to the next."
            )
        if find(rules, Suits) or any(setup.copies for setup in setups(rules)):
            return also(text, message("Of two equal tiles, the first is higher."))
        return text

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
            winner = table.trick_seats[order_at(table).winning_place(trick)]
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
    """

    job = "following suit"
    _needs = (Tricks,)

    def describe(self) -> str:
        return message(
            "A seat must follow suit if it can. A trump lead asks for trumps, and any other lead "
            "for its higher half. A trump belongs to no other suit."
        )

    def on_describe(self, rules: Sequence[Rule]) -> str:
        if type(self) is FollowSuit and find(rules, Suits):
            return message(
                "A seat must follow suit if it can. A lead asks for the first suit that has it, "
                "and a trump belongs to no other suit."
            )
        return self.describe()

    def duty(self, position: Position) -> Duty | None:
        if not (trick := position.trick):
            return None
        order = order_at(position)
        suit = order.suit_led(trick[0])
        if not position.hands[position.turn]._mask & suit:
            return None
        if isinstance(order, ListedOrder):
            return Duty(
                message("you must follow the suit of the {tile}", tile=trick[0]),
                tiles=hand_of(suit),
            )
        return _follow(suit, order.trumps, trick[0].high)


@lru_cache(maxsize=512)
def _follow(suit: int, trumps: int, number: int) -> Duty:
    """The duty to play a tile of ``suit``. ``number`` is the higher half of the lead."""
    if suit == DOUBLES:
        reason = message("you must follow suit with a double")
    elif suit == trumps:
        reason = message(
            "you must follow suit with a trump: {trumps}", trumps=are_trumps(SUITS.index(suit))
        )
    elif trumps:
        reason = message("you must follow suit with a {number} that is no trump", number=number)
    elif suit != SUITS[number]:
        reason = message("you must follow suit with a {number} that is no double", number=number)
    else:
        reason = message("you must follow suit with a {number}", number=number)
    return Duty(reason, tiles=hand_of(suit))
