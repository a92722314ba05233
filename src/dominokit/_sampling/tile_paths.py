"""Follows the hidden tiles through a round, to find what each one that is still hidden can be.

Each tile that was dealt or drawn unseen gets a *slot*, with a mask of what it may be. A clue
narrows the slots that are in a hand at its time, so a tile drawn after a pass is not bound by that
pass. Slots that end up alike form a *lot*, which ``dealer.py`` fills with tiles.

With copies, the paths also settle whether a tile that is seen again is the same copy. Those that
are never seen each have a bit of their own in ``pool``, and ``deal`` folds those bits away again.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from random import Random

from .._values import events as e
from .._values.copies import LAYER, every_copy, minus, plus
from .._values.shown_tiles import EVERYONE, Shown, after_leaving, after_showing, seen_in_hand
from .bits import bits_in, folded
from .deal_counter import Lot, Quota
from .dealer import share_most
from .evidence import BONEYARD, TABLE, Deal, Evidence, MaskTransfer, undo
from .probe_tables import is_trusted
from .slots import Clue, Conflict, Need, Slot, known_in

IN_THE_END = -1
"""The key in ``forks`` that shuffles which slot gets which tile when the hands are revealed."""
_LIKELY_SHARE = 0.9  # The share of forks with which `_likeliest` keeps to its first choices.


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
        self._slots: list[list[Slot]] = [[] for _ in evidence.known]
        for seat, size in enumerate(evidence.sizes[:players]):
            if seat != self._viewer:
                self._slots[seat] = [Slot(-1, len(needs)) for _ in range(size)]
        self._seen = evidence.own  # Each copy that has been seen so far, counted once.
        self._shown: Shown = ()
        self.forked = False
        """Whether choosing other slots could have made other lots."""
        # The sort is stable, so a clue or need comes before the transfer of the same time.
        steps: list[Clue | Need | MaskTransfer] = [*clues, *needs, *evidence.transfers]
        for step in sorted(steps, key=itemgetter(0)):
            if type(step) is MaskTransfer:
                self._move(step)
            elif type(step) is Clue:
                allowed = ~self._all_copies(step.lacked)
                for slot in self._slots[step.seat]:
                    if not slot.is_known:
                        slot.may_be &= allowed
                    elif slot.may_be & step.lacked:
                        self.conflicts.append(Conflict(step.seat, 0))
            elif type(step) is Need:
                self._note(step)
        for place, mask in enumerate(evidence.known):
            if mask and place != self._viewer:
                self._find_all(place, mask)
        self.pool = evidence.tiles & ~self._seen
        """The tiles that were never seen, as a loose mask."""
        self._make_lots()

    def deal(self, shares: Sequence[int]) -> Deal:
        """The deal at the time of the view, given a mask of tiles for each of ``lots``."""
        places, moved, boneyard = self.places[:], self._moved.copy(), self.pool - sum(shares)
        for (place, times), share in zip(self.routes, shares, strict=True):
            places[place] |= share
            for time in times:
                moved[time] = moved.get(time, 0) | share
        if self._evidence.has_copies:
            places, boneyard = list(map(folded, places)), folded(boneyard)
            moved = {time: folded(tiles) for time, tiles in moved.items()}
        for time, source, target, _, seen in reversed(self._ahead):
            undo(places, source, target, seen or moved[time])
        players = len(places) // 2 - 1
        return Deal(places[:players], boneyard, places[players:TABLE], moved)

    def _all_copies(self, mask: int) -> int:
        return every_copy(mask) & self._evidence.tiles if self._evidence.has_copies else mask

    def _see(self, tiles: int) -> int:
        """Count these tiles as seen for the first time, and return the bits of their copies.

        A tile has no bit there if all its copies had been seen.
        """
        new = plus(self._seen, tiles) & self._evidence.tiles & ~self._seen
        self._seen |= new
        return new

    def _move(self, transfer: MaskTransfer) -> None:
        """Move the slots of one transfer. The viewer's hand is known, and so has no slots."""
        time, source, target, size, seen = transfer
        if source == BONEYARD or source == self._viewer:
            if source == BONEYARD and seen and (extra := minus(seen, folded(self._see(seen)))):
                self.conflicts.append(Conflict(BONEYARD, extra & -extra))
            if target in (self._viewer, TABLE):
                return
            slots = [
                Slot(seen or -1, len(self._needs), () if seen else (time,)) for _ in range(size)
            ]
            slots[0].is_known, slots[0].since = bool(seen), time
            self._slots[target] += slots
            return
        if source == target:
            self._show(transfer)
            return
        hand = self._slots[source] if target == TABLE else self._on_offer(transfer)
        slot = self._find(transfer, hand) if seen else self._pick(transfer, hand)
        if self._shown:
            self._shown = after_leaving(self._shown, source, seen)
        self._slots[source].remove(slot)
        self._slots[TABLE if target == self._viewer else target].append(slot)
        slot.since = time
        slot.times += () if seen else (time,)

    def _show(self, transfer: MaskTransfer) -> None:
        """Choose the slot of a tile that is shown, unless the viewer knew that it was there."""
        time, seat, _, _, bit = transfer
        hand = self._slots[seat]
        if not bit:
            self._choose(hand, self._forks.get(time, 0)).times += (time,)
            return
        # To show a tile to everybody again is to show another copy. In private, it need not be.
        is_public = type(self._evidence.history[time]) is e.Showed
        viewer = EVERYONE if is_public or self._viewer is None else self._viewer
        self._shown = after_showing(self._shown, seat, [viewer], bit, -1 if is_public else 0)
        if seen_in_hand(self._shown, seat, viewer) & ~known_in(hand):
            self._find(transfer, [slot for slot in hand if not slot.is_known] or hand)

    def _on_offer(self, transfer: MaskTransfer) -> list[Slot]:
        """The slots that a transfer may take.

        A tile that a sealed call names was chosen before the other calls brought any. A user's rule
        might move some other tile, so there a fork lifts the limit.
        """
        hand, history, time = self._slots[transfer.source], self._evidence.history, transfer.time
        call = history[time - 1]
        if not (time and type(call) is e.Called and call.sealed and call.seat == transfer.source):
            return hand
        if time in self._forks and not is_trusted(self._evidence.view.variant):
            return hand
        answered = next(at for at in range(time, -1, -1) if type(history[at]) is e.Answered)
        return [slot for slot in hand if slot.since < answered] or hand

    def _find(self, transfer: MaskTransfer, hand: list[Slot]) -> Slot:
        """Choose which slot of ``hand`` has a tile that was seen, and mark it as known.

        A copy that is known to be there is taken first. That rules out no hand, since any other
        slot may still be a second copy.
        """
        bit = transfer.seen
        is_new = self._evidence.tiles & bit & ~self._seen  # By far the commonest case.
        fitting = [] if is_new else [slot for slot in hand if slot.is_known and slot.may_be & bit]
        self._seen |= is_new
        if is_new or (not fitting and self._see(bit)):
            fitting = [slot for slot in hand if slot.may_be & bit and not slot.is_known]
        if not fitting:
            self.conflicts.append(Conflict(transfer.source, bit))
        slot = self._choose(fitting or hand, self._forks.get(transfer.time, 0))
        slot.may_be, slot.is_known = bit, True
        return slot

    def _find_all(self, place: int, tiles: int) -> None:
        """Give a slot in ``place`` to each of the ``tiles`` that are revealed there in the end."""
        slots = [slot for slot in self._slots[place] if not slot.is_known]
        new = self._see(minus(tiles, known_in(self._slots[place])))
        lots = [Lot(slot.may_be & new, 1) for slot in slots]
        rng = Random(self._forks[IN_THE_END]) if IN_THE_END in self._forks else None
        for slot, bit in zip(slots, share_most(lots, new, rng), strict=True):
            if bit:
                slot.may_be, slot.is_known = folded(bit), True
        missing = minus(tiles, known_in(self._slots[place]))
        self.conflicts += [Conflict(place, folded(bit)) for bit in bits_in(missing)]

    def _pick(self, transfer: MaskTransfer, hand: list[Slot]) -> Slot:
        """Choose which slot of ``hand`` left unseen. It is no copy of a tile that is on show."""
        shown = seen_in_hand(self._shown, transfer.source, self._viewer)
        slots = [s for s in hand if not (s.is_known and s.may_be & shown)] or hand
        slot = self._likeliest(transfer, slots)
        if self._evidence.has_copies:
            # Where a tile is next seen proves nothing, since that may be another copy.
            self.forked |= any(
                s.is_known and s.may_be & self._evidence.tiles >> LAYER for s in slots
            )
            slot.may_be &= -1 if slot.is_known else ~self._all_copies(shown)
        return slot

    def _likeliest(self, transfer: MaskTransfer, slots: list[Slot]) -> Slot:
        """The one of ``slots`` that is taken to have left unseen.

        A known tile that is next seen elsewhere is the first choice. One that is next seen in the
        same place is the last, and is otherwise chosen only by a fork of ``_LIKELY_SHARE`` or more.
        """
        fork = self._forks.get(transfer.time, 0)
        if fork >= _LIKELY_SHARE:
            return self._choose(slots, (fork - _LIKELY_SHARE) / (1 - _LIKELY_SHARE))
        next_at = {id(s): self._next_seen(s.may_be, transfer) for s in slots if s.is_known}
        gone = [s for s in slots if next_at.get(id(s)) not in (None, transfer.source)]
        free = [s for s in slots if next_at.get(id(s)) is None]
        return self._choose(gone or free or slots, fork / _LIKELY_SHARE)

    def _next_seen(self, bit: int, transfer: MaskTransfer) -> int | None:
        """The place in which a tile is first seen after it could leave in ``transfer``, if any."""
        evidence, here = self._evidence, transfer.source
        places = [t.source for t in evidence.transfers if t.time > transfer.time and t.seen & bit]
        for place, mask in enumerate(evidence.known):
            places += [place] * (mask & every_copy(bit)).bit_count()
        if bit & evidence.tiles >> LAYER:
            # Any copy will do. So it stays if as many are seen here later as are known to be here.
            if places.count(here) >= (known_in(self._slots[here]) & every_copy(bit)).bit_count():
                return here
            places = [place for place in places if place not in (here, self._viewer, BONEYARD)]
        return places[0] if places else None

    def _choose(self, slots: list[Slot], fork: float) -> Slot:
        first, last = slots[0], slots[-1]
        self.forked |= first.may_be != last.may_be or first.wanted != last.wanted
        return slots[int(fork * len(slots))]

    def _note(self, need: Need) -> None:
        """Record, on each slot that is in a hand now, which tiles would count towards ``need``."""
        at = self._needs.index(need)
        for slots, wanted in zip(self._slots, need.wanted, strict=False):
            copies = self._all_copies(wanted)
            for slot in slots:
                slot.wanted = (*slot.wanted[:at], copies, *slot.wanted[at + 1 :])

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
                    key = place, slot.times, slot.may_be & self.pool, slot.wanted
                    sizes[key] = sizes.get(key, 0) + 1
                    continue
                if slots is not self._slots[TABLE]:
                    self.places[place] = plus(self.places[place], slot.may_be)
                for time in slot.times:
                    self._moved[time] = plus(self._moved.get(time, 0), slot.may_be)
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
