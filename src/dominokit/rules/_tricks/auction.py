"""What comes before the first trick: the auction, the widow and naming trumps."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import attrs

from ..._engine.public import Position, Table
from ..._ruleset.duty import Duty
from ..._ruleset.parameters import between, one_of
from ..._values.checks import MAX_TILES, listed, whole
from ..._values.errors import SetupError
from ..._values.messages import counted, message
from ..._values.moves import Call
from ..._values.notes import Note
from ..._values.setup import Setup
from ..._values.tiles import Tile
from .._descriptions import also
from .base_rules import TrickRule
from .notes import Bidding, Contract, awaiting_trumps, open_bidding
from .trick_play import Tricks

AllPass = Literal["forced", "throw_in"]


def _bids(bids: Iterable[int]) -> tuple[int, ...]:
    given = {
        whole(bid, "Auction: each bid", 1, 10**6) for bid in listed(bids, "Auction: bids", 200)
    }
    if not given:
        raise SetupError("Auction: bids must have at least one number")
    return tuple(sorted(given))


@attrs.frozen
class Auction(TrickRule):
    """From the leader on, each seat has one turn to ``pass``, or to ``bid`` above the best so far.

    >>> state = dk.new_game(dk.variants.moon(), 3)
    >>> ", ".join(map(str, dk.legal_moves(state)))
    'bid 4, bid 5, bid 6, bid 7, bid 21, pass'

    :param bids: The bids that may be made.
    :param step: Once the highest of ``bids`` has been made, a seat may still bid exactly this much
        more than the best. With ``None``, that highest bid ends the auction.
    :param all_pass: What happens if all the others pass. With ``"forced"``, the last seat must bid.
        With ``"throw_in"``, it may pass too, and the round ends with no score.
    """

    job = "the auction"
    _needs = (Tricks,)

    bids: tuple[int, ...] = attrs.field(converter=_bids)
    step: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, 10**6, or_none=True)
    )
    all_pass: AllPass = attrs.field(default="throw_in", kw_only=True, validator=one_of(AllPass))

    def describe(self) -> str:
        if self.step is None:
            above = message("A bid of {bid} ends the bidding.", bid=self.bids[-1])
        else:
            above = message(
                "Above {bid}, only a bid of {step} more than the best is allowed.",
                bid=self.bids[-1],
                step=self.step,
            )
        if self.all_pass == "forced":
            last = message("If all the others pass, the dealer must bid.")
        else:
            last = message("If all pass, the round ends unscored.")
        return message(
            "Each seat has one turn to pass or to bid above the best so far. "
            "The bids are {bids}. {above} {last}",
            bids=_in_runs(self.bids),
            above=above,
            last=last,
        )

    def start_round(self, table: Table) -> None:
        table.note(Bidding((None,) * table.players, True, None if self.step else self.bids[-1]))

    def duty(self, position: Position) -> Duty | None:
        if (bidding := open_bidding(position)) is None:
            return None
        best = bidding.best
        is_forced = self.all_pass == "forced" and not best and bidding.bids.count(None) == 1
        bids = tuple(bid for bid in self.bids if bid > best) or (best + (self.step or 1),)
        return _to_bid(bids, is_forced)

    def after_call(self, table: Table, call: Call) -> None:
        if call.name == "bid" and isinstance(call.value, int) and (bidding := open_bidding(table)):
            bidding.place(table, call.value)

    def after_pass(self, table: Table) -> None:
        if (bidding := open_bidding(table)) is not None:
            bidding.place(table, 0)

    def on_status(self, position: Position) -> str | None:
        return str(open_bidding(position) or "")

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        # A special contract may start two steps up, and each later seat can add one.
        raises = range(1, setup.players + 2) if self.step else ()
        bids = (*self.bids, *(self.bids[-1] + (self.step or 0) * count for count in raises))
        return [Call("bid", bid) for bid in bids]

    def on_list_notes(self, setup: Setup) -> Iterable[type[Note]]:
        return Bidding, Contract


def _in_runs(bids: tuple[int, ...]) -> tuple[int | str, ...]:
    """The numbers, with each run of them as its two ends."""
    firsts = [bid for bid in bids if bid - 1 not in bids]
    lasts = [bid for bid in bids if bid + 1 not in bids]
    return tuple(
        first if first == last else message("{low} to {high}", low=first, high=last)
        for first, last in zip(firsts, lasts, strict=True)
    )


@lru_cache(maxsize=256)
def _to_bid(bids: tuple[int, ...], is_forced: bool) -> Duty:
    if is_forced:
        reason = message("all the others have passed, so the dealer must bid")
    else:
        reason = message("the next bid must be {bid} or more", bid=bids[0])
    return Duty(reason, calls=[Call("bid", bid) for bid in bids], optional=not is_forced)


@attrs.frozen
class Trumps(TrickRule):
    """The highest bidder calls ``trump`` with a number, ``doubles`` or ``none``, and then leads."""

    job = "naming trumps"
    _needs = (Auction,)

    def describe(self) -> str:
        return message(
            "The highest bidder names a number, the doubles or nothing as trumps, and leads."
        )

    def duty(self, position: Position) -> Duty | None:
        return _to_name(position.setup.highest) if awaiting_trumps(position) else None

    def after_call(self, table: Table, call: Call) -> None:
        trump = call.value
        if (
            call.name == "trump"
            and isinstance(trump, (int, str))
            and (contract := awaiting_trumps(table))
        ):
            table.note(attrs.evolve(contract, trump=trump))

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return _to_name(setup.highest).calls or ()


@lru_cache(maxsize=32)
def _to_name(highest: int) -> Duty:
    trumps: list[int | str] = [*range(highest + 1), "doubles", "none"]
    return Duty(message("trumps must be named"), calls=[Call("trump", each) for each in trumps])


@attrs.frozen
class Widow(TrickRule):
    """The highest bidder gets ``size`` tiles that were not dealt, and must ``discard`` as many.

    Nobody else sees them. With ``keep=5``, say, the bidder may not discard a tile of 5 or 10 pips
    while it holds any other.
    """

    job = "the widow"
    _needs = (Trumps,)

    size: int = attrs.field(default=1, kw_only=True, validator=between(1, MAX_TILES))
    keep: int | None = attrs.field(
        default=None, kw_only=True, validator=between(1, 100, or_none=True)
    )

    def describe(self) -> str:
        text = message(
            "Before naming trumps, the highest bidder takes the widow, which is a tile that was "
            "not dealt, and discards any one tile. Nobody else sees either."
        )
        if self.size > 1:
            text = counted(
                "Before naming trumps, the highest bidder takes {size} tile that was not dealt, "
                "and discards as many. Nobody else sees them.",
                "Before naming trumps, the highest bidder takes {size} tiles that were not dealt, "
                "and discards as many. Nobody else sees them.",
                count=self.size,
                size=self.size,
            )
        if self.keep is None:
            return text
        kept = message(
            "A tile that counts a multiple of {multiple} may be discarded only from a hand with "
            "nothing else.",
            multiple=self.keep,
        )
        return also(text, kept)

    def duty(self, position: Position) -> Duty | None:
        if self._is_due(position):  # A rule later in the list closed the auction.
            return Duty(message("the widow must be drawn"), tiles=(), draw=self.size)
        hand = position.hands[position.turn]
        if awaiting_trumps(position) and len(hand) > min(map(len, position.hands)):
            free = [t for t in hand if not (self.keep and t.pips and not t.pips % self.keep)]
            reason = message("one tile must be discarded")
            if self.keep:
                reason = message("a tile must be discarded, and one that counts only if all do")
            return Duty(reason, calls=[Call("discard", tile) for tile in free or hand])
        return None

    def after_pass(self, table: Table) -> None:
        if self._is_due(table) and (contract := awaiting_trumps(table)):
            table.draw(contract.leader, self.size)

    def after_call(self, table: Table, call: Call) -> None:
        if call.name == "discard" and isinstance(call.value, Tile) and awaiting_trumps(table):
            table.discard(call.value)
        else:
            self.after_pass(table)

    def on_list_calls(self, setup: Setup) -> Iterable[Call]:
        return [Call("discard", tile) for tile in setup.tiles]

    def _is_due(self, position: Position) -> bool:
        if not (awaiting_trumps(position) and position.drawable) or len(position.discards):
            return False
        return len(set(map(len, position.hands))) == 1
