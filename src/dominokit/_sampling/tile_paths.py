"""One way in which the tiles could have travelled through a round, as a seat saw it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from .bits import bits_in
from .deal_counter import Lot, Quota
from .dealer import share_most
from .evidence import BONEYARD, TABLE, Deal, Evidence, Transfer

IN_THE_END = -1
"""The time of the fork at which the tiles that are shown in the end are told apart."""
_USUALLY = 0.9


class Clue(NamedTuple):
    """Just before one event of the history, a seat held none of some tiles."""

    time: int
    seat: int
    lacked: int


class Need(NamedTuple):
    """Just before one event, the seats held at least so many of the tiles wanted of each."""

    time: int
    wanted: Sequence[int]
    least: int


class Misfit(NamedTuple):
    """A tile came to light in a place, and none of those that were there could have been it."""

    place: int
    bit: int  # 0 if it is not known which tile is at fault.


class _Slot:
    """A tile that the seat did not see when it was dealt or drawn."""

    __slots__ = ("is_known", "may_be", "times", "wanted")

    def __init__(self, may_be: int, needs: int, times: tuple[int, ...] = ()) -> None:
        self.may_be = may_be
        self.is_known = False
        self.times = times  # The events that moved it unseen.
        self.wanted = (0,) * needs  # For each need, what it should be in order to count.


class Trace:
    """Follows every tile from the deal to now, and groups those still unknown into lots.

    A tile that comes to light is taken for the one that its seat has held longest and could be
    it. That leaves the loosest ones in the hand, and so rules out least.

    :param forks: By an event's time, a number from 0 to 1 that chooses another of the tiles that
        it could have moved.
    """

    def __init__(
        self,
        evidence: Evidence,
        clues: Iterable[Clue] = (),
        needs: Sequence[Need] = (),
        forks: Mapping[int, float] | None = None,
    ) -> None:
        self._evidence, self._needs, self._forks = evidence, needs, forks or {}
        self.misfits: list[Misfit] = []
        """Where the clues cannot all hold this way. A trace with any cannot be dealt."""
        self._viewer, players = evidence.view.seat, evidence.view.players
        self._slots: list[list[_Slot]] = [[] for _ in evidence.known]
        for seat, size in enumerate(evidence.sizes[:players]):
            if seat != self._viewer:
                self._slots[seat] = [_Slot(-1, len(needs)) for _ in range(size)]
        self._seen = self._shown = 0
        self.forked = False
        """Whether another choice of tiles would have made other lots."""
        # At one time, what was held just before the event comes before the event itself.
        steps: list[Clue | Need | Transfer] = [*clues, *needs, *evidence.transfers]
        for step in sorted(steps, key=itemgetter(0)):
            if type(step) is Transfer:
                self._move(step)
            elif type(step) is Clue:
                for slot in self._slots[step.seat]:
                    if not slot.is_known:
                        slot.may_be &= ~step.lacked
                    elif slot.may_be & step.lacked:
                        self.misfits.append(Misfit(step.seat, 0))
            elif type(step) is Need:
                self._note(step)
        for place, mask in enumerate(evidence.known):
            if mask and place != self._viewer:
                self._find_all(place, mask)
        self._gather()

    def deal(self, shares: Sequence[int]) -> Deal:
        """The deal, at the time of the view, in which each lot is that share."""
        evidence, places, moved = self._evidence, self.places[:], self._moved.copy()
        for (place, times), share in zip(self.routes, shares, strict=True):
            places[place] |= share
            for time in times:
                moved[time] = moved.get(time, 0) | share
        for time, source, target, _, seen in self._ahead:
            places[source] ^= (tiles := seen or moved[time])
            places[target] ^= tiles
        players = len(places) // 2 - 1
        return Deal(places[:players], evidence.pool - sum(shares), places[players:TABLE], moved)

    def _move(self, transfer: Transfer) -> None:
        time, source, target, size, seen = transfer
        if source == BONEYARD or source == self._viewer:
            if source == BONEYARD and seen & self._seen:
                self.misfits.append(Misfit(BONEYARD, seen & self._seen))
            self._seen |= seen
            if target in (self._viewer, TABLE):
                return
            slots = [
                _Slot(seen or -1, len(self._needs), () if seen else (time,)) for _ in range(size)
            ]
            slots[0].is_known = bool(seen)
            self._slots[target] += slots
            return
        slot = self._find(transfer) if seen else self._pick(transfer)
        self._shown = self._shown | seen if source == target else self._shown & ~seen
        if source != target:
            self._slots[source].remove(slot)
            self._slots[TABLE if target == self._viewer else target].append(slot)
            slot.times += () if seen else (time,)

    def _find(self, transfer: Transfer) -> _Slot:
        """The tile that came to light."""
        hand, bit = self._slots[transfer.source], transfer.seen
        is_known = bool(self._seen & bit)
        fitting = [slot for slot in hand if slot.may_be & bit and slot.is_known is is_known]
        if not fitting:
            self.misfits.append(Misfit(transfer.source, bit))
        slot = self._choose(fitting or hand, self._forks.get(transfer.time, 0))
        slot.may_be, slot.is_known = bit, True
        self._seen |= bit
        return slot

    def _find_all(self, place: int, tiles: int) -> None:
        """Match the tiles that a place shows in the end with those that went there."""
        slots = [slot for slot in self._slots[place] if not slot.is_known]
        lots = [Lot(slot.may_be & tiles & ~self._seen, 1) for slot in slots]
        rng = Random(self._forks[IN_THE_END]) if IN_THE_END in self._forks else None
        for slot, bit in zip(slots, share_most(lots, tiles & ~self._seen, rng), strict=True):
            if bit:
                slot.may_be, slot.is_known = bit, True
        found = sum([slot.may_be for slot in self._slots[place] if slot.is_known])
        self.misfits += [Misfit(place, bit) for bit in bits_in(tiles & ~found)]
        self._seen |= tiles

    def _pick(self, transfer: Transfer) -> _Slot:
        """The tile that left a hand unseen. A known one stays if it is next seen in that hand."""
        hand, fork = self._slots[transfer.source], self._forks.get(transfer.time, 0)
        slots = [s for s in hand if not (s.is_known and s.may_be & self._shown)] or hand
        if fork >= _USUALLY:
            return self._choose(slots, (fork - _USUALLY) / (1 - _USUALLY))
        next_at = {id(s): self._next_seen(s.may_be, transfer.time) for s in slots if s.is_known}
        gone = [s for s in slots if next_at.get(id(s)) not in (None, transfer.source)]
        free = [s for s in slots if next_at.get(id(s)) is None]
        return self._choose(gone or free or slots, fork / _USUALLY)

    def _next_seen(self, bit: int, time: int) -> int | None:
        evidence = self._evidence
        places = [t.source for t in evidence.transfers if t.time > time and t.seen & bit]
        places += [place for place, mask in enumerate(evidence.known) if mask & bit]
        return places[0] if places else None

    def _choose(self, slots: list[_Slot], fork: float) -> _Slot:
        first, last = slots[0], slots[-1]
        self.forked |= first.may_be != last.may_be or first.wanted != last.wanted
        return slots[int(fork * len(slots))]

    def _note(self, need: Need) -> None:
        at = self._needs.index(need)
        for slots, wanted in zip(self._slots, need.wanted, strict=False):
            for slot in slots:
                slot.wanted = (*slot.wanted[:at], wanted, *slot.wanted[at + 1 :])

    def _gather(self) -> None:
        evidence = self._evidence
        self.places = [0] * len(self._slots)
        """By place, the tiles that are known to be there in the end."""
        self._moved: dict[int, int] = {}
        self._ahead = [each for each in evidence.transfers if each.time >= evidence.now]
        least = [need.least for need in self._needs]
        sizes: dict[tuple[int, tuple[int, ...], int, tuple[int, ...]], int] = {}
        for place, slots in enumerate(self._slots):
            for slot in slots:
                if not slot.is_known:
                    key = place, slot.times, slot.may_be & evidence.pool, slot.wanted
                    sizes[key] = sizes.get(key, 0) + 1
                    continue
                self.places[place] |= slot.may_be
                for time in slot.times:
                    self._moved[time] = self._moved.get(time, 0) | slot.may_be
                for at, wanted in enumerate(slot.wanted):
                    least[at] -= bool(wanted & slot.may_be)
        if self._viewer is not None:
            self.places[self._viewer] = evidence.known[self._viewer]
        self.lots = [Lot(key[2], size) for key, size in sizes.items()]
        self.routes = [key[:2] for key in sizes]
        """For each lot, its place and the events that moved it."""
        self.quotas = [
            Quota(tuple([key[3][at] & key[2] for key in sizes]), still)
            for at, still in enumerate(least)
            if still > 0
        ]
