"""Dealing the unseen tiles so that they obey a list of clues."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from .dealer import Dealer, share_most
from .evidence import BONEYARD, Deal, Evidence
from .tile_paths import IN_THE_END, Clue, Need, Trace

_SEARCHES_PER_FORK, _MOST_SEARCHES = 60, 2000


class Plan:
    """Makes any number of deals that obey some clues and needs.

    :param evenly: Whether it is worth counting, where that makes all the deals equally likely.
    :param is_checked: Whether the deals must pass a test that may care when each tile was drawn.
    """

    def __init__(
        self,
        evidence: Evidence,
        clues: Sequence[Clue],
        needs: Sequence[Need] = (),
        *,
        evenly: bool = True,
        is_checked: bool = False,
    ) -> None:
        self._evidence, self._clues, self._needs = evidence, clues, needs
        players, unseen = evidence.view.players, evidence.unseen
        draws = [evidence.history[each.time] for each in unseen if each.source == BONEYARD]
        leaving = [each for each in unseen if each.source != BONEYARD]
        gives = any(each.target < players for each in leaving)
        self.usual = usual = Trace(evidence, clues, needs)
        """The trace that most deals follow."""
        self.is_even = not (usual.misfits or usual.forked or gives) and all(
            getattr(draw, "by_rule", False) for draw in draws
        )
        """Whether dealing that trace evenly makes every deal equally likely."""
        self._dealer = self._dealer_of(usual, evenly=evenly and self.is_even)
        # The first trace rules out no hand, unless tiles left unseen or earlier hands matter.
        forks = leaving
        if any(need.time < len(evidence.history) for need in needs):
            forks = [each for each in evidence.transfers if each.source != BONEYARD]
        if forks and (usual.forked or gives or draws) and not self.is_possible:
            self.usual = self._search([(each.time, each.source) for each in forks])
            self._dealer = self._dealer_of(self.usual)
        is_open = bool(draws and (is_checked or needs)) or bool(leaving and not self.is_even)
        self._wanders = 0.5 if gives else 0.1 * is_open

    @property
    def is_possible(self) -> bool:
        return self._dealer is not None and self._dealer.is_possible

    def deal(self, rng: Random, *, again: bool = False) -> Deal | None:
        """A deal, or ``None`` if there is none. ``again`` says that the last one would not do."""
        if self._wanders and rng.random() < (0.5 if again else self._wanders):
            # Few changes are the likeliest to fit the clues, and many may be needed.
            times, share = [IN_THE_END, *[t.time for t in self._evidence.transfers]], rng.random()
            forks = {time: rng.random() for time in times if rng.random() < share}
            dealer = self._dealer_of(trace := self._traced(forks))
            if dealer and (shares := dealer.share(rng)) is not None:
                return trace.deal(shares)
        shares = self._dealer.share(rng) if self._dealer else None
        return None if shares is None else self.usual.deal(shares)

    def _search(self, leaving: list[tuple[int, int]]) -> Trace:
        """Change which tile left a hand at one time after another, keeping what is no worse."""
        rng, best, faults = Random(0), self.usual, self._faults(self.usual)
        forks: dict[int, float] = {}
        for _ in range(min(_SEARCHES_PER_FORK * len(leaving), _MOST_SEARCHES)):
            if not faults:
                break
            likely = [time for time, seat in leaving if seat in faults]
            time = rng.choice(likely) if likely and rng.random() < 0.8 else rng.choice(leaving)[0]
            trace = self._traced(changed := forks | {time: rng.random(), IN_THE_END: rng.random()})
            if len(now := self._faults(trace)) <= len(faults):
                best, faults, forks = trace, now, changed
        return best

    def _faults(self, trace: Trace) -> list[int]:
        """A seat for each tile that a trace cannot place."""
        places = [misfit.place for misfit in trace.misfits]
        shares = share_most(trace.lots, self._evidence.pool, None)
        for lot, (place, _), share in zip(trace.lots, trace.routes, shares, strict=True):
            places += [place] * (lot.size - share.bit_count())
        for quota in trace.quotas:
            dealer = Dealer(trace.lots, self._evidence.pool, [quota], evenly=False)
            places += [BONEYARD] * (not dealer.is_possible)
        return [place % self._evidence.view.players for place in places]

    def _traced(self, forks: dict[int, float]) -> Trace:
        return Trace(self._evidence, self._clues, self._needs, forks)

    def _dealer_of(self, trace: Trace, *, evenly: bool = False) -> Dealer | None:
        if trace.misfits:
            return None
        return Dealer(trace.lots, self._evidence.pool, trace.quotas, evenly=evenly)
