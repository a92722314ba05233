"""Makes deals and states that fit a view, for every tool that guesses hidden tiles.

A :class:`Sampler` reads the history once, into ``Evidence`` and ``Clues``. For each sample, a
``Plan`` deals tiles that obey the clues, and ``replayed`` checks whatever the clues do not cover.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import cast

from .._engine.internals import (
    Match,
    blame,
    copy_of,
    is_blocked,
    masks,
    state_of,
    supply,
    table_like,
)
from .._engine.public import State, Table, Variant
from .._values import events as e
from .._values.copies import ONE_OF_EACH
from .._values.errors import DominoError, RuleError
from .._values.hand import tiles_in
from .._values.moves import Draw, Move, Play
from .._values.tiles import Tile
from .._views.view import View, split_history
from .bits import failing_tiles
from .clues import Clues
from .deal_plan import Plan
from .evidence import BONEYARD, Deal, Evidence, tiles_of
from .open_asks import with_secrets
from .past_tables import NO_DEAL, Choice
from .probe_tables import PeekDetector, can_be_probed, is_trusted, with_trial_hands
from .replay import replayed
from .slots import Need

_FEW, _SOME, _MANY = 30, 100, 5000  # Numbers of deals to try.
_NO_LUCK = Random(0)  # For a state with no open ask, which takes nothing from its generator.


class Sampler:
    """Guesses the tiles that a view does not show. The same ``rng`` always gives the same guesses.

    :param quickly: Whether any deal that might fit will do. Deals are then not equally likely, and
        under a user's rules they are not replayed.
    """

    def __init__(self, seen: View | Evidence, *, quickly: bool = False) -> None:
        try:
            self.evidence = evidence = seen if isinstance(seen, Evidence) else Evidence(seen)
            self.clues = Clues(evidence)
        except (IndexError, RuleError):
            raise DominoError(f"{NO_DEAL}: its history does not lead to its table") from None
        self.view = view = evidence.view
        self._quickly, self.is_trusted = quickly, is_trusted(view.variant)
        self._has_doubts = self.clues.doubts_the_deal or bool(self.clues.doubtful)
        self.can_be_probed = not self._has_doubts or can_be_probed(view.variant)
        """Whether ``clues.learned`` is certain, as it is if only stock rules were probed."""
        # If the viewer cannot see a play or a draw, a guessed deal might have ended the round.
        self._may_be_blocked = (
            view.result is None
            and evidence.now == len(evidence.history)
            and not (evidence.setup.tricks or view.interruption)
            and not {Play, Draw} & set(map(type, view.moves))
        )

    @property
    def choices(self) -> list[Choice]:
        """Each move of the round by another seat, but for the answers to asks."""
        return self.clues.choices

    def sample(self, rng: Random, *, strict: bool = False) -> State:
        return self.state(self.deal(rng, strict=strict), rng)

    def deal(self, rng: Random, *, strict: bool = False) -> Deal:
        """A deal that fits the view, without the cost of a state."""
        try:
            for deal in self.deals(rng, strict=strict):
                return deal
        except Exception as error:
            blame(self.view.variant, error)
        raise DominoError(NO_DEAL)

    def deals(
        self, rng: Random, *, strict: bool = False, needs: Sequence[Need] = ()
    ) -> Iterator[Deal]:
        """Yield deals that fit the view and meet ``needs``, until the tries run out."""
        for plan, tries, until in self._stages(strict, needs):
            for tried in range(tries):
                if (deal := plan.deal(rng, again=tried > 0)) is None:
                    break
                if until is not None:
                    deal = replayed(self.evidence, deal, self.view.variant, until)
                if deal is not None and not (self._may_be_blocked and self.blocks(deal)):
                    yield deal

    def _stages(
        self, strict: bool, needs: Sequence[Need]
    ) -> Iterator[tuple[Plan, int, int | None]]:
        """Ways to deal, best first: a plan, how often to try it, and ``until`` for its replays."""
        many = _MANY // 10 if self._quickly else _MANY
        until = self._until
        if self.can_be_probed and (self._quickly or self._reads_no_hidden_tile):
            tries = _FEW if self.clues.learned.is_hopeless else many
            yield self.plan(needs) if needs else self._learned, tries, until
            return
        # Probing a user's rules can give a wrong clue. So the first tries use the certain clues
        # alone, which keeps the true deal possible. Unless `strict`, the last are not replayed.
        certain = self.plan(needs, learned=False) if needs else self._certain
        yield certain, _FEW, until
        yield self.plan(needs) if needs else self._learned, _MANY // 5 if strict else _SOME, until
        yield (certain, _MANY // 5, until) if strict else (certain, many, None)

    def plan(
        self, needs: Sequence[Need] = (), *, learned: bool = True, evenly: bool = True
    ) -> Plan:
        """A plan that obeys the certain clues and ``needs``, and if ``learned`` the probed ones."""
        clues = self.clues.certain
        if learned:
            clues, needs = clues + self.clues.learned.clues, [*needs, *self.clues.learned.needs]
        is_checked = self._has_doubts or not self.is_trusted
        return Plan(
            self.evidence, clues, needs, evenly=evenly and not self._quickly, is_checked=is_checked
        )

    @cached_property
    def _certain(self) -> Plan:
        return self.plan(learned=False)

    @cached_property
    def _learned(self) -> Plan:
        return self.plan()

    @cached_property
    def _until(self) -> int | None:
        """The time up to which deals are replayed: -1 for the start alone, ``None`` for none."""
        held = self.view.interruption
        if held is not None and any(ask.choices for ask in held.asks):
            return self.evidence.now  # Only the rules can say what the other seats may answer.
        if self.can_be_probed and (self._quickly or self._reads_no_hidden_tile):
            unexplained = self.clues.learned.unexplained
            return -1 if unexplained is None and self.clues.doubts_the_deal else unexplained
        return None if self._quickly else self.evidence.now

    @cached_property
    def _reads_no_hidden_tile(self) -> bool:
        """Whether the rules carried out this round's moves without reading a hidden tile."""
        evidence, view, rng = self.evidence, self.view, Random(0)
        if self.is_trusted:
            return True
        if view.result or any(type(event) is e.Called and event.hidden for event in view.history):
            return False
        # One replay is enough: until rules read a hidden tile, they run alike on every deal.
        detector = PeekDetector(view.variant, view.seat)
        for _ in range(_FEW):
            if detector.peeked or (deal := self._learned.deal(rng)) is None:
                break
            if replayed(evidence, deal, cast(Variant, detector), evidence.now - 1):
                return not detector.peeked
        return False

    def is_explained(self) -> bool:
        """Whether every deal that obeys the clues fits the view, unless it blocks the round."""
        return self._until is None or (self._until < 0 and self.clues.explain_the_deal())

    def state(self, deal: Deal, rng: Random) -> State:
        """The state of a deal, with a shuffled boneyard and a fresh seed."""
        evidence, boneyard = self.evidence, tiles_in(deal.boneyard)
        rng.shuffle(boneyard)
        if evidence.now < len(evidence.history):
            boneyard[:0] = evidence.drawn(deal, evidence.now)
        try:
            return self._state(deal, boneyard, f"{rng.getrandbits(128):032x}", rng)
        except Exception as error:
            blame(self.view.variant, error)

    def _state(self, deal: Deal, boneyard: list[Tile], seed: str, rng: Random) -> State:
        view, now = self.view, self.evidence.now
        history = self.evidence.filled_in(deal)[:now]
        earlier = len(split_history(view)[0])
        drawn, held = view.drawn, view.interruption
        mover = view.turn if held is None else held.seat
        if mover != view.seat and self.clues.drawn:
            draws = [
                history[time]
                for time, source, target, _, _ in self.evidence.transfers
                if source == BONEYARD and target == mover and time < now
            ]
            drawn = tuple([tile for draw in draws for tile in tiles_of(draw)][-self.clues.drawn :])
        if held is not None:
            view, history = with_secrets(view, held, history, rng)
        is_usual = held is None and drawn is view.drawn
        table = copy_of(self._table, Table()) if is_usual else table_like(view, drawn)
        supply(table, deal.hands, boneyard, deal.discards, deal.shown)
        match = Match(view.variant, seed, None, tuple(history[:earlier]))
        return state_of(table, match, events=history[earlier:], ply=view.ply)

    @cached_property
    def _table(self) -> Table:
        """The view's table with no tiles in it, which is quicker to copy than to make."""
        return supply(table_like(self.view, self.view.drawn), (), ())

    def blocks(self, deal: Deal) -> bool:
        """Whether the round would have ended in a block by now, on that deal."""
        if deal.hands[self.view.turn] & self.clues.playable:
            return False
        return is_blocked(self._state(deal, tiles_in(deal.boneyard), "", _NO_LUCK))

    def needs_to_go_on(self) -> list[Need]:
        """What the hands must hold, given that the round has not ended in a block.

        If the seat on turn can only pass and the round goes on, somebody can still play. The list
        has one need, or none if that says nothing new.
        """
        plan = self.plan(evenly=False)
        if not self._may_be_blocked or not (deal := plan.deal(Random(0))):
            return []
        state, known = self.state(deal, Random(0)), plan.usual.places[: self.view.players]

        def blocks(hands: list[int]) -> bool:
            try:
                return is_blocked(with_trial_hands(state, hands))
            except RuleError:  # The rules need not cope with a hand that has no tile in it.
                return True

        need = need_to_unblock(blocks, known, self.evidence)
        return [] if need is None else [need]

    def held(self, deal: Deal) -> list[int]:
        """For each of :attr:`choices`, the mask that its seat held at the time, on that deal."""
        if self.evidence.has_copies:  # `^` cannot add or take away a copy.
            then = self.evidence.hands_before(deal, [choice.time for choice in self.choices])
            return [hands[choice.seat] for choice, hands in zip(self.choices, then, strict=True)]
        hands, moved, held = deal.hands, deal.moved, []
        for seat, hand, times in self._since:
            for time in times:
                hand ^= moved[time]
            held.append(hand ^ hands[seat])
        return held

    @cached_property
    def _since(self) -> list[tuple[int, int, list[int]]]:
        """For each choice, how its seat's hand has changed since.

        That is the seat, the mask of the tiles seen to come or go, and the times of unseen ones.
        """
        found = []
        for time, seat, _, _ in self.choices:
            seen, times = 0, []
            for each in self.evidence.transfers:
                if each.time >= time and (each.source == seat) != (each.target == seat):
                    seen ^= each.seen
                    times += [] if each.seen else [each.time]
            found.append((seat, seen, times))
        return found

    def options(self, choice: Choice, hand: int) -> Sequence[Move]:
        """The moves from which a choice would have been made, with that hand."""
        hands = list(masks(choice.table))
        hands[choice.seat] = hand
        return self.view.variant.moves(supply(copy_of(choice.table, Table()), hands))


def need_to_unblock(
    blocks: Callable[[list[int]], bool], hands: Sequence[int], evidence: Evidence
) -> Need | None:
    """A need for some other seat to hold a tile that keeps the round from being blocked.

    ``blocks`` says whether some hands block it. The result is ``None`` if ``hands`` do not.
    """
    if not blocks(list(hands)):
        return None

    def wanted_of(seat: int) -> int:
        def still_blocks(more: int) -> bool:
            return blocks([hand | more * (at == seat) for at, hand in enumerate(hands)])

        tiles = 0 if seat == evidence.view.seat else evidence.pool & ONE_OF_EACH
        return failing_tiles(still_blocks, tiles)

    return Need(len(evidence.history), list(map(wanted_of, range(len(hands)))), 1)
