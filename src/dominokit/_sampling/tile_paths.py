"""Follows the hidden tiles through a round, to find what each one that is still hidden can be.

Each tile that was dealt or drawn unseen gets a *slot*, with a mask of what it may be. A clue
narrows the slots that are in a hand at its time, so a tile drawn after a pass is not bound by that
pass. Slots that end up alike form a *lot*, which ``dealer.py`` fills with tiles.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from .bits import bits_in
from .deal_counter import Lot, Quota
from .dealer import share_most
from .evidence import BONEYARD, TABLE, Deal, Evidence, MaskTransfer

IN_THE_END = -1
"""The key in ``forks`` that shuffles which slot gets which tile when the hands are revealed."""
_LIKELY_SHARE = 0.9  # The share of forks with which `_pick` keeps to its first choices.


class Clue(NamedTuple):
    """Just before ``time``, ``seat`` held none of the tiles in the mask ``lacked``."""

    time: int
    seat: int
    lacked: int


class Need(NamedTuple):
    """Just before ``time``, the seats held at least ``least`` tiles of their ``wanted`` masks."""

    time: int
    wanted: Sequence[int]
    least: int


class Conflict(NamedTuple):
    """A tile was seen in ``place``, but the clues rule it out of every slot that was there."""

    place: int
    bit: int  # 0 if it is not known which tile is at fault.


class _Slot:
    """A tile that the seat did not see when it was dealt or drawn."""

    __slots__ = ("is_known", "may_be", "times", "wanted")

    def __init__(self, may_be: int, needs: int, times: tuple[int, ...] = ()) -> None:
        self.may_be = may_be
        self.is_known = False
        self.times = times  # The events that moved it unseen.
        self.wanted = (0,) * needs  # For each need, the tiles that would count in this slot.


class TilePaths:
    """One account of which slot went where. The results are ``lots``, ``quotas`` and ``conflicts``.

    When a tile leaves a hand, several slots may fit it. By default the oldest is taken: it has met
    the most clues, so the slots that stay behind rule out the fewest hands.

    :param forks: Other choices of slot. It maps an event's time to a number from 0 to 1, which
        picks that far along the list of slots that fit.
    """

    def __init__(
        self,
        evidence: Evidence,
        clues: Iterable[Clue] = (),
        needs: Sequence[Need] = (),
        forks: Mapping[int, float] | None = None,
    ) -> None:
        self._evidence, self._needs, self._forks = evidence, needs, forks or {}
        self.conflicts: list[Conflict] = []
        """Where this account contradicts the clues. If it does anywhere, it cannot be dealt."""
        self._viewer, players = evidence.view.seat, evidence.view.players
        self._slots: list[list[_Slot]] = [[] for _ in evidence.known]
        for seat, size in enumerate(evidence.sizes[:players]):
            if seat != self._viewer:
                self._slots[seat] = [_Slot(-1, len(needs)) for _ in range(size)]
        self._seen = self._shown = 0
        self.forked = False
        """Whether choosing other slots could have made other lots."""
        # The sort is stable, so a clue or need comes before the transfer of the same time.
        steps: list[Clue | Need | MaskTransfer] = [*clues, *needs, *evidence.transfers]
        for step in sorted(steps, key=itemgetter(0)):
            if type(step) is MaskTransfer:
                self._move(step)
            elif type(step) is Clue:
                for slot in self._slots[step.seat]:
                    if not slot.is_known:
                        slot.may_be &= ~step.lacked
                    elif slot.may_be & step.lacked:
                        self.conflicts.append(Conflict(step.seat, 0))
            elif type(step) is Need:
                self._note(step)
        for place, mask in enumerate(evidence.known):
            if mask and place != self._viewer:
                self._find_all(place, mask)
        self._make_lots()

    def deal(self, shares: Sequence[int]) -> Deal:
        """The deal at the time of the view, given a mask of tiles for each of ``lots``."""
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

    def _move(self, transfer: MaskTransfer) -> None:
        """Move the slots of one transfer. The viewer's hand is known, and so has no slots."""
        time, source, target, size, seen = transfer
        if source == BONEYARD or source == self._viewer:
            if source == BONEYARD and seen & self._seen:
                self.conflicts.append(Conflict(BONEYARD, seen & self._seen))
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

    def _find(self, transfer: MaskTransfer) -> _Slot:
        """Choose the slot of a tile that was seen to leave a place, and mark it as known."""
        hand, bit = self._slots[transfer.source], transfer.seen
        is_known = bool(self._seen & bit)
        fitting = [slot for slot in hand if slot.may_be & bit and slot.is_known is is_known]
        if not fitting:
            self.conflicts.append(Conflict(transfer.source, bit))
        slot = self._choose(fitting or hand, self._forks.get(transfer.time, 0))
        slot.may_be, slot.is_known = bit, True
        self._seen |= bit
        return slot

    def _find_all(self, place: int, tiles: int) -> None:
        """Give a slot in ``place`` to each of the ``tiles`` that are revealed there in the end."""
        slots = [slot for slot in self._slots[place] if not slot.is_known]
        lots = [Lot(slot.may_be & tiles & ~self._seen, 1) for slot in slots]
        rng = Random(self._forks[IN_THE_END]) if IN_THE_END in self._forks else None
        for slot, bit in zip(slots, share_most(lots, tiles & ~self._seen, rng), strict=True):
            if bit:
                slot.may_be, slot.is_known = bit, True
        found = sum([slot.may_be for slot in self._slots[place] if slot.is_known])
        self.conflicts += [Conflict(place, bit) for bit in bits_in(tiles & ~found)]
        self._seen |= tiles

    def _pick(self, transfer: MaskTransfer) -> _Slot:
        """Choose the slot of a tile that left a place unseen.

        A known tile that is next seen elsewhere is the first choice. One that is next seen in the
        same place is the last, and is otherwise chosen only by a fork of ``_LIKELY_SHARE`` or more.
        """
        hand, fork = self._slots[transfer.source], self._forks.get(transfer.time, 0)
        slots = [s for s in hand if not (s.is_known and s.may_be & self._shown)] or hand
        if fork >= _LIKELY_SHARE:
            return self._choose(slots, (fork - _LIKELY_SHARE) / (1 - _LIKELY_SHARE))
        next_at = {id(s): self._next_seen(s.may_be, transfer.time) for s in slots if s.is_known}
        gone = [s for s in slots if next_at.get(id(s)) not in (None, transfer.source)]
        free = [s for s in slots if next_at.get(id(s)) is None]
        return self._choose(gone or free or slots, fork / _LIKELY_SHARE)

    def _next_seen(self, bit: int, time: int) -> int | None:
        """The place in which a tile is first seen after ``time``, if it ever is."""
        evidence = self._evidence
        places = [t.source for t in evidence.transfers if t.time > time and t.seen & bit]
        places += [place for place, mask in enumerate(evidence.known) if mask & bit]
        return places[0] if places else None

    def _choose(self, slots: list[_Slot], fork: float) -> _Slot:
        first, last = slots[0], slots[-1]
        self.forked |= first.may_be != last.may_be or first.wanted != last.wanted
        return slots[int(fork * len(slots))]

    def _note(self, need: Need) -> None:
        """Record, on each slot that is in a hand now, which tiles would count towards ``need``."""
        at = self._needs.index(need)
        for slots, wanted in zip(self._slots, need.wanted, strict=False):
            for slot in slots:
                slot.wanted = (*slot.wanted[:at], wanted, *slot.wanted[at + 1 :])

    def _make_lots(self) -> None:
        """Group the unknown slots into lots, and turn the needs not yet met into quotas."""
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
