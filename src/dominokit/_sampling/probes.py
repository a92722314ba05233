"""Learning what a step of the round says about the hands, by trying it with other tiles.

A rule that reads a hand could do anything with it, so what is learned here is a generalisation:
that a tile which spoils a step in a small hand spoils it in any hand, and that a step which works
with the fewest and with the most tiles works with any in between. The stock rules are like that.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from .bits import bits_in, sift


class Lesson(NamedTuple):
    """What one hand must have been like, beyond the tiles that it is known to have held."""

    lacked: int = 0
    wanted: int = 0
    least: int = 0  # It held at least so many of the wanted tiles.
    is_all: bool = False  # Whether every hand that is like that would do.
    is_hopeless: bool = False  # Whether no hand that was tried would do.


def learn_of_hand(test: Callable[[int], bool], known: int, maybe: int) -> Lesson:
    """What a test demands of a hand that held ``known``, and perhaps some tiles of ``maybe``."""
    works = cache(lambda more: test(known | more))
    if works(0):
        lacked = sift(works, maybe)
        return Lesson(lacked, is_all=works(maybe ^ lacked))
    if helpful := sum(filter(works, bits_in(maybe))):
        one = helpful & -helpful
        lacked = sift(lambda more: works(one | more), maybe ^ helpful)
        return Lesson(lacked, helpful, int(helpful != maybe ^ lacked), works(maybe ^ lacked))
    if not works(maybe):
        return Lesson(is_hopeless=True)
    enough = maybe
    for bit in bits_in(maybe):
        enough ^= bit * works(enough ^ bit)
    short = enough & enough - 1
    wanted = enough | sum([bit for bit in bits_in(maybe ^ enough) if works(short | bit)])
    return Lesson(0, wanted, enough.bit_count(), is_all=True)


class DealProbe:
    """Tries the start of a round, whose rules may compare all the hands.

    :param known: By seat, the tiles that it was certainly dealt.
    :param maybe: By seat, the others that it may have been dealt.
    """

    def __init__(
        self, test: Callable[[Sequence[int]], bool], known: Sequence[int], maybe: Sequence[int]
    ) -> None:
        self._test, self._known, self._maybe = test, known, maybe
        self._seats = [seat for seat, mask in enumerate(maybe) if mask]
        self._any = reduce(or_, maybe)
        # Rules need not cope with an empty hand, so one that is wholly unknown gets a stand-in.
        stand_ins = [0] if all(known) else bits_in(self._any)
        self._stand_ins = (bit for bit in stand_ins if self._works((), 0, bit))
        self._stand_in = next(self._stand_ins, None)

    @cached_property
    def lacked(self) -> list[int]:
        """By seat, the tiles that it cannot have been dealt.

        If only some stand-ins will do, or a tile spoils only some hands, then other tiles might
        make up for it. Nothing is then learned of the hands that are wholly unknown.
        """
        lacked = [0] * len(self._known)
        if self._stand_in is None:
            return lacked
        suspects = sift(lambda more: self._works(self._seats, more), self._any)
        harmless = bits_in(self._any ^ suspects) if suspects and self._stand_in else []
        any_will_do = all(self._works((), 0, bit) for bit in harmless)
        # A tile may clash with a stand-in through either of its numbers, but not with a third.
        spares = list(islice(self._stand_ins, 2 * bool(suspects)))
        for bit in bits_in(suspects):
            holders = [seat for seat in self._seats if self._maybe[seat] & bit]
            spoilt = [seat for seat in holders if self._spoils(seat, bit)]
            unknown = [seat for seat in spoilt if not self._known[seat]]
            spoils_all = (
                any_will_do
                and spoilt == holders
                and not any(self._works(unknown[:1], bit, spare) for spare in spares if unknown)
            )
            for seat in spoilt:
                if self._known[seat] or spoils_all:
                    lacked[seat] |= bit
        return lacked

    def is_all(self) -> bool:
        """Whether every deal that leaves out those tiles would do."""
        rest = {seat: self._maybe[seat] & ~self.lacked[seat] for seat in self._seats}
        unknown = [mask for seat, mask in rest.items() if not self._known[seat]]
        stand_ins = bits_in(reduce(or_, unknown, 0)) or [0]
        # One stand-in might be the best tile of all, and hide that the hands are compared.
        return all(self._works((), 0, bit) for bit in stand_ins) and all(
            self._works([seat], more, bit)
            for seat, more in rest.items()
            for bit in {stand_ins[0], stand_ins[-1]}
        )

    def _spoils(self, seat: int, bit: int) -> bool:
        return not self._works([seat], bit) and (
            bool(self._known[seat]) or not self._works([seat], bit, alone=True)
        )

    def _works(
        self, seats: Sequence[int], more: int, stand_in: int | None = None, *, alone: bool = False
    ) -> bool:
        """Try it with more tiles for these seats; if ``alone``, in place of the stand-in."""
        filler = (self._stand_in or 0) if stand_in is None else stand_in
        hands = [mask or filler for mask in self._known]
        for seat in seats:
            hands[seat] = (0 if alone else hands[seat]) | more & self._maybe[seat]
        return self._test(hands)
