"""Dealing the unseen tiles so that they obey a list of clues."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from .evidence import BONEYARD, Deal, Evidence
from .sharing import Dealer
from .tracing import Clue, Need, NoTile, Trace

_SEARCHES = 1000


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
        self._facts = evidence, clues, needs
        players, unseen = evidence.view.players, evidence.unseen
        draws = [evidence.history[each.time] for each in unseen if each.source == BONEYARD]
        # The usual trace rules out no hand unless tiles left hands unseen, or order matters.
        has_rivals = len(draws) < len(unseen) or bool(needs and draws)
        gives = any(each.source != BONEYARD and each.target < players for each in unseen)
        self.usual = self._traced(None)
        """A trace that can be dealt, if one was found."""
        self.is_even = (
            self.usual is not None
            and not (self.usual.forked or gives)
            and all(getattr(draw, "by_rule", False) for draw in draws)
        )
        """Whether dealing that trace evenly makes every deal equally likely."""
        dealer = self._dealer(self.usual, evenly and self.is_even)
        if has_rivals and not (dealer and dealer.is_possible):
            search, self.is_even = Random(0), False
            for _ in range(_SEARCHES if gives else _SEARCHES // 10):
                dealer = self._dealer(usual := self._traced(search), False)
                if dealer and dealer.is_possible:
                    self.usual = usual
                    break
        self._usual_dealer = dealer
        self._wanders = 0.5 if gives else 0.1 if has_rivals or (is_checked and draws) else 0.0
        if self.is_even and not (is_checked and draws):
            self._wanders = 0.0

    def deal(self, rng: Random, *, again: bool = False) -> Deal | None:
        """A deal, or ``None`` if there is none. ``again`` says that the last one would not do."""
        if self._wanders and rng.random() < (0.5 if again else self._wanders):
            dealer = self._dealer(trace := self._traced(rng), False)
            if trace and dealer and (shares := dealer.share(rng)) is not None:
                return trace.deal(shares)
        shares = self._usual_dealer and self._usual_dealer.share(rng)
        return None if self.usual is None or shares is None else self.usual.deal(shares)

    def _traced(self, rng: Random | None) -> Trace | None:
        try:
            return Trace(*self._facts, rng)
        except NoTile:
            return None

    def _dealer(self, trace: Trace | None, evenly: bool) -> Dealer | None:
        return trace and Dealer(trace.lots, self._facts[0].pool, trace.quotas, evenly=evenly)
