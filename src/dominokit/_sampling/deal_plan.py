"""Deals the unseen tiles so that they obey some clues, for the sampler and the tracker.

It joins ``tile_paths.py``, which turns the clues into lots, to ``dealer.py``, which fills them. If
hidden tiles could have moved in several ways, it finds a way that works, and tries others at random
so that no deal is left out.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from .dealer import Dealer, share_most
from .evidence import BONEYARD, Deal, Evidence
from .slots import Clue, Need
from .tile_paths import IN_THE_END, TilePaths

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
        self.usual = usual = TilePaths(evidence, clues, needs)
        """The paths that most deals follow."""
        self.is_even = not (usual.conflicts or usual.forked or gives) and all(
            getattr(draw, "by_rule", False) for draw in draws
        )
        """Whether filling the lots of ``usual`` evenly makes every deal equally likely."""
        self._dealer = self._dealer_of(usual, evenly=evenly and self.is_even)
        # The default choice of slots can be wrong only if a tile left a place unseen, or if a need
        # is about an earlier hand. Then, if it cannot be dealt, search for another.
        searches = [leaving, [each for each in evidence.transfers if each.source != BONEYARD]]
        if any(need.time < len(evidence.history) for need in needs):
            searches = searches[1:]
        elif not gives:  # Only in a hand that mixes two seats' slots is the oldest not always best.
            searches = searches[:1]
        for forks in searches:
            if forks and (usual.forked or gives or draws) and not self.is_possible:
                self.usual = self._search([(each.time, each.source % players) for each in forks])
                self._dealer = self._dealer_of(self.usual)
        is_open = bool(draws and (is_checked or needs)) or bool(leaving and not self.is_even)
        # The chance that a deal follows random paths instead of `usual`.
        self._random_paths_chance = 0.5 if gives else 0.1 * is_open

    @property
    def is_possible(self) -> bool:
        return self._dealer is not None and self._dealer.is_possible

    def deal(self, rng: Random, *, again: bool = False) -> Deal | None:
        """A deal, or ``None`` if none is found. ``again`` says that the caller refused the last."""
        if self._random_paths_chance and rng.random() < (
            0.5 if again else self._random_paths_chance
        ):
            # Choose other slots at a random `share` of the times. A small share is likelier to obey
            # the clues, but some deals can only be reached with a large one.
            times, share = [IN_THE_END, *[t.time for t in self._evidence.transfers]], rng.random()
            forks = {time: rng.random() for time in times if rng.random() < share}
            dealer = self._dealer_of(paths := self._paths_with(forks))
            if dealer and (shares := dealer.share(rng)) is not None:
                return paths.deal(shares)
        shares = self._dealer.share(rng) if self._dealer else None
        return None if shares is None else self.usual.deal(shares)

    def _search(self, leaving: list[tuple[int, int]]) -> TilePaths:
        """Look for paths that can be dealt, by changing one fork at a time.

        A change is kept unless it adds to ``_faults``. ``leaving`` has the time and the seat of
        each transfer whose fork may be changed.
        """
        rng, best, faults = Random(0), self.usual, self._faults(self.usual)
        forks: dict[int, float] = {}
        for _ in range(min(_SEARCHES_PER_FORK * len(leaving), _MOST_SEARCHES)):
            if not faults:
                break
            likely = [time for time, seat in leaving if seat in faults]
            time = rng.choice(likely) if likely and rng.random() < 0.8 else rng.choice(leaving)[0]
            paths = self._paths_with(
                changed := forks | {time: rng.random(), IN_THE_END: rng.random()}
            )
            if len(now := self._faults(paths)) <= len(faults):
                best, faults, forks = paths, now, changed
        return best

    def _faults(self, paths: TilePaths) -> list[int]:
        """Where ``paths`` fails: a seat for each conflict, unfilled slot or unmet quota."""
        places = [conflict.place for conflict in paths.conflicts]
        shares = share_most(paths.lots, paths.pool, None)
        for lot, (place, _), share in zip(paths.lots, paths.routes, shares, strict=True):
            places += [place] * (lot.size - share.bit_count())
        for quota in paths.quotas:
            dealer = Dealer(paths.lots, paths.pool, [quota], evenly=False)
            places += [BONEYARD] * (not dealer.is_possible)
        return [place % self._evidence.view.players for place in places]

    def _paths_with(self, forks: dict[int, float]) -> TilePaths:
        return TilePaths(self._evidence, self._clues, self._needs, forks)

    def _dealer_of(self, paths: TilePaths, *, evenly: bool = False) -> Dealer | None:
        if paths.conflicts:
            return None
        return Dealer(paths.lots, paths.pool, paths.quotas, evenly=evenly)
