"""Finds what a move or a round's start says about the hands, when its rules read those hands.

To *probe* is to run the step with other tiles and see if it still goes the same way. Only a few
hands can be tried, so two things are assumed: a tile that spoils the step in a small hand spoils it
in any hand, and a step that works with the fewest and the most tiles works with any in between.
That is true of the stock rules, and may not be of a user's.

Each copy of a tile is probed as a tile of its own, so the masks here are loose; see ``bits.py``.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from .bits import bits_in, failing_tiles


class HandFacts(NamedTuple):
    """What one hand must have been like, beyond the tiles that it is known to have held."""

    lacked: int = 0  # It held none of these.
    wanted: int = 0
    least: int = 0  # It held at least so many of the wanted tiles.
    is_complete: bool = False  # Whether every hand that is like that would do.
    is_hopeless: bool = False  # Whether no hand that was tried would do.


def probe_hand(test: Callable[[int], bool], known: int, maybe: int) -> HandFacts:
    """Probe one hand. ``test`` takes a mask, and says whether the move is legal with it.

    The hand certainly held ``known``, and its other tiles are among ``maybe``.
    """
    works = cache(lambda more: test(known | more))
    if works(0):  # The known tiles are enough, so others can only spoil it.
        lacked = failing_tiles(works, maybe)
        return HandFacts(lacked, is_complete=works(maybe ^ lacked))
    if helpful := sum(filter(works, bits_in(maybe))):  # It takes any one of these.
        one = helpful & -helpful
        lacked = failing_tiles(lambda more: works(one | more), maybe ^ helpful)
        return HandFacts(lacked, helpful, int(helpful != maybe ^ lacked), works(maybe ^ lacked))
    if not works(maybe):
        return HandFacts(is_hopeless=True)
    # It takes several tiles. Find a smallest set that works, then any tile that can replace one.
    enough = maybe
    for bit in bits_in(maybe):
        enough ^= bit * works(enough ^ bit)
    others = bits_in(maybe ^ enough)
    spares = {sum([x for x in others if works(enough ^ bit | x)]) for bit in bits_in(enough)}
    wanted = reduce(or_, spares, enough)
    # Unless the same spares can replace each tile, not just any of the wanted tiles will do.
    return HandFacts(0, wanted, enough.bit_count(), is_complete=len(spares) == 1)


class DealProbe:
    """Probes the start of a round, whose rules may compare all the hands.

    Rules need not cope with an empty hand, so a hand with no known tile is given one harmless tile,
    its *stand-in*.

    :param test: Takes a mask for each seat, and says whether the round starts as it was seen to.
    :param known: By seat, the tiles that it was certainly dealt.
    :param maybe: By seat, the others that it may have been dealt.
    """

    def __init__(
        self, test: Callable[[Sequence[int]], bool], known: Sequence[int], maybe: Sequence[int]
    ) -> None:
        self._test, self.known, self._maybe = test, known, maybe
        self._seats = [seat for seat, mask in enumerate(maybe) if mask]
        self._any = reduce(or_, maybe)
        stand_ins = [0] if all(known) else bits_in(self._any)
        self._stand_ins = (bit for bit in stand_ins if self._works((), 0, bit))
        self._stand_in = next(self._stand_ins, None)

    @cached_property
    def lacked(self) -> list[int]:
        """By seat, the tiles that it cannot have been dealt, such as the 6-6 if the 5-5 led.

        A failure may be the stand-in's fault and not the tile's. So a hand with no known tile lacks
        a tile only if that fails for every seat, and beside other stand-ins too.
        """
        lacked = [0] * len(self.known)
        if self._stand_in is None:
            return lacked
        suspects = failing_tiles(lambda more: self._works(self._seats, more), self._any)
        harmless = bits_in(self._any ^ suspects) if suspects and self._stand_in else []
        any_will_do = all(self._works((), 0, bit) for bit in harmless)
        # A tile has two numbers through which to clash with a stand-in, so try three stand-ins.
        spares = list(islice(self._stand_ins, 2 * bool(suspects)))
        for bit in bits_in(suspects):
            holders = [seat for seat in self._seats if self._maybe[seat] & bit]
            spoilt = [seat for seat in holders if self._spoils(seat, bit)]
            unknown = [seat for seat in spoilt if not self.known[seat]]
            spoils_all = (
                any_will_do
                and spoilt == holders
                and not any(self._works(unknown[:1], bit, spare) for spare in spares if unknown)
            )
            for seat in spoilt:
                if self.known[seat] or spoils_all:
                    lacked[seat] |= bit
        return lacked

    def is_complete(self) -> bool:
        """Whether every deal that obeys ``lacked`` would pass the test."""
        rest = {seat: self._maybe[seat] & ~self.lacked[seat] for seat in self._seats}
        unknown = [mask for seat, mask in rest.items() if not self.known[seat]]
        stand_ins = bits_in(reduce(or_, unknown, 0)) or [0]
        # One stand-in might be the best tile of all, and hide that the hands are compared.
        return all(self._works((), 0, bit) for bit in stand_ins) and all(
            self._works([seat], more, bit)
            for seat, more in rest.items()
            for bit in {stand_ins[0], stand_ins[-1]}
        )

    def _spoils(self, seat: int, bit: int) -> bool:
        """Whether giving ``seat`` that tile fails the test, with or without its stand-in."""
        return not self._works([seat], bit) and (
            bool(self.known[seat]) or not self._works([seat], bit, alone=True)
        )

    def _works(
        self, seats: Sequence[int], more: int, stand_in: int | None = None, *, alone: bool = False
    ) -> bool:
        """Run the test with ``more`` added for ``seats``, or if ``alone`` as their hands."""
        filler = (self._stand_in or 0) if stand_in is None else stand_in
        hands = [mask or filler for mask in self.known]
        for seat in seats:
            hands[seat] = (0 if alone else hands[seat]) | more & self._maybe[seat]
        return self._test(hands)
