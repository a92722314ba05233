"""Makes a tracker's next move on a guessed deal.

It takes two passes. ``tried`` makes the move on any deal that allows it, to learn which events it
has. ``made`` puts the tiles that the user really saw into those events, and finds a deal on which
the move goes exactly so.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

import attrs

from ..._engine.internals import masks, refusal
from ..._engine.public import State, Variant, apply, legal_moves
from ..._sampling.evidence import Evidence
from ..._sampling.probe_tables import is_trusted, rebuilt, with_trial_hands
from ..._sampling.sampler import Sampler, need_to_unblock
from ..._sampling.slots import Need
from ..._values import events as e
from ..._values.errors import DominoError, IllegalMoveError
from ..._values.moves import Call, Draw, Move, Pass, Play, face_down
from ..._values.tiles import Tile
from ..._views.position_from_view import unseen_in
from ..._views.view import View
from .refusals import check_is_unseen, why_impossible
from .step_as_seen import (
    StepView,
    ends_in_block,
    miscounted,
    new_tiles,
    places_in,
    refuse,
    view_after_step,
    with_new_tiles,
)

_REFUSALS, _COMPARED, _BLOCKED = 30, 8, 1000  # Numbers of deals to try.


class GuessedMove(NamedTuple):
    """A move, with the guessed states before and after it."""

    before: State
    move: Move
    after: State


@attrs.frozen
class MoveStep:
    """A move to be made from ``view``. ``saw`` is the tiles that the user says it showed.

    ``answers`` are those that were entered before it, if it answers a sealed ask.
    """

    view: View
    move: Move
    saw: tuple[Tile, ...]
    answers: tuple[Move, ...] = ()

    def tried(self) -> GuessedMove:
        """The first pass: the move on any deal that allows it. Tiles that it shows are guesses."""
        made = next(self._made(Evidence(self.view, self._first_events())))
        is_hidden = face_down(made.move) != made.move and self.view.turn != self.view.seat
        if is_hidden and not is_trusted(self.view.variant):
            self._check_it_is_public(made)
        return made

    def made(self, tried: GuessedMove, revealed: Sequence[int] = ()) -> GuessedMove:
        """The second pass: the move on a deal that agrees with ``saw`` and ``revealed``.

        It prefers a deal on which the round goes on, so that a guess never ends a round.
        ``revealed`` has the masks of the hands and then of the discards, after the move.
        """
        saw = self._new_tiles(tried)
        if not (saw or revealed or ends_in_block(tried.after)):
            return tried
        evidence = Evidence(self.view, with_new_tiles(tried.after.events, self.view, saw), revealed)
        made = next(self._made(evidence, saw)) if saw or revealed else tried
        if revealed or not ends_in_block(made.after):
            return made
        need = need_to_unblock(
            lambda hands: _blocks_with(made, hands), masks(made.before), evidence
        )
        try:
            others = islice(self._made(evidence, saw, [need] if need else ()), _BLOCKED)
            return next((other for other in others if not ends_in_block(other.after)), made)
        except IllegalMoveError:
            return made

    def take(self, revealed: Sequence[int] = (), *, is_known: bool = True) -> StepView:
        """Both passes, and the view after them. ``is_known`` says ``revealed`` is no guess."""
        return self.view_after(
            self.made(self.tried(), revealed), is_known=is_known and bool(revealed)
        )

    def view_after(self, made: GuessedMove, *, is_known: bool = False) -> StepView:
        def again(variant: Variant) -> State:
            return apply(rebuilt(made.before, variant=variant), made.move)

        view, may_peek = self.view, self._peeks_only_for_secrets(made)
        return view_after_step(
            made.after,
            again,
            view.seat,
            view.history,
            view.ply + 1,
            is_known=is_known,
            may_peek=may_peek,
        )

    def _peeks_only_for_secrets(self, made: GuessedMove) -> bool:
        """Whether the move has a secret, and looks the same to the seat on some other deals.

        A rule has to read a hand to list a seat's own choices, or to show a tile in private.
        """
        seat, events = self.view.seat, made.after.events
        if not any(type(x) is e.ShowedTo or (type(x) is e.Asked and x.choices) for x in events):
            return False
        seen = e.as_seen_by(seat, events)
        others = self._made(Evidence(self.view, seen), new_tiles(events, seat))
        try:
            return all(
                e.as_seen_by(seat, x.after.events) == seen for x in islice(others, _COMPARED)
            )
        except IllegalMoveError:  # The deals ran out, and none of them looked different.
            return True

    def as_known(self, made: Move) -> Move:
        """The move that this step made, without its tile if that was a guess."""
        view = self.view
        is_seen = view.turn == view.seat or getattr(made, "value", None) in view.shown[view.turn]
        return made if is_seen else face_down(made)

    def _first_events(self) -> list[e.Event]:
        """Events that stand for the move, so that the sampler takes its clues from them."""
        seat, move, held = self.view.turn, self.move, self.view.interruption
        if held is not None and held.asks[0].sealed and isinstance(move, (Call, Pass)):
            seats = [*[each for each, _ in held.answers], seat]
            known = [
                e.Called(each, x, sealed=True) if type(x) is Call else e.Passed(each, sealed=True)
                for each, x in zip(seats, (*self.answers, move), strict=True)
            ]
            return [e.Answered(seat, move), *known]
        if type(move) is Play:
            return [e.Played(seat, move.tile, move.arm, move.leaves)]
        if type(move) is Call:
            return [e.Called(seat, move)]
        return [e.Drew(seat, 0, (), False) if type(move) is Draw else e.Passed(seat)]

    def _made(
        self, evidence: Evidence, saw: Sequence[Tile] | None = None, needs: Sequence[Need] = ()
    ) -> Iterator[GuessedMove]:
        """Yield the move as made on one fitting deal after another, then raise why none is left.

        With ``saw``, only deals on which it shows those tiles count.
        """
        try:
            sampler = Sampler(evidence, quickly=True)
        except DominoError:
            raise why_impossible(evidence, None) from None
        rng, refused = Random(0), []
        is_doubtful = any(choice.time == evidence.now for choice in sampler.clues.doubtful)
        for tries, deal in enumerate(sampler.deals(rng, needs=needs)):
            before = sampler.state(deal, rng)
            if saw is None and self.saw and type(self.move) is Draw:
                hand = before.hands[before.turn]
                if tries < _REFUSALS and not evidence.has_copies and any(map(hand.count, self.saw)):
                    continue  # Rules for one set need not cope with a hand that has a tile twice.
                before = rebuilt(before, boneyard=self._on_top(before))
            moves = self._alike(before, e.move_behind(evidence.filled_in(deal)[evidence.now]))
            for move in moves:
                after = apply(before, move)
                if saw is None or self._agrees(after, evidence, saw):
                    yield GuessedMove(before, move, after)
            if not moves:
                refused.append(before)
                if not is_doubtful or (sampler.can_be_probed and len(refused) == _REFUSALS):
                    break
        raise refusal(refused[0], self.move) if refused else why_impossible(evidence, sampler)

    def _on_top(self, state: State) -> list[Tile]:
        """The boneyard with the drawn tiles first, in case a rule acts on which they are."""
        return [*self.saw, *state.boneyard][: len(state.boneyard)]

    def _alike(self, state: State, likeliest: Move | None) -> list[Move]:
        """The legal moves that this one could be: several, for another seat's call with a tile."""
        legal, text = legal_moves(state), str(face_down(self.move)).lower()
        shown = self.view.shown[state.turn]
        if type(self.move) is not Call or state.turn == self.view.seat or self.move.value in shown:
            return [self.move] if self.move in legal else []
        alike = [move for move in legal if str(face_down(move)).lower() == text]
        # A tile that lies face up would have been seen, and named.
        alike = [move for move in alike if getattr(move, "value", None) not in shown] or alike
        return sorted(alike, key=lambda move: (move != likeliest, move != self.move))

    def _agrees(self, after: State, evidence: Evidence, saw: Sequence[Tile]) -> bool:
        """Whether the move showed just ``saw``, and left every known tile in its place."""
        places = places_in(after)
        return new_tiles(after.events, self.view.seat) == list(saw) and all(
            known & place == known for known, place in zip(evidence.known, places, strict=False)
        )

    def _new_tiles(self, tried: GuessedMove) -> Sequence[Tile]:
        """Check ``saw`` against the number of tiles that ``tried`` showed, and return those.

        The user may also have named tiles that were in sight already. Those are dropped.
        """
        view, move, saw = self.view, self.move, self.saw
        count = len(new_tiles(tried.after.events, view.seat))
        if not saw and count == 1 and type(move) is Call and type(move.value) is Tile:
            saw = (move.value,) * (view.turn != view.seat)
        if len(saw) > count:
            unseen, played = unseen_in(view), move.tile if type(move) is Play else None
            saw = tuple([t for t in saw if unseen >> t._index & 1 and t is not played])
        if len(saw) != count and (count or tried.after.result is None):
            raise miscounted(count)
        # A tile that is shown may be one that the seat was shown in private before.
        shows = [x for x in tried.after.events if isinstance(x, (e.Showed, e.ShowedTo))]
        for at, tile in enumerate(saw[:count]):
            if not any(tile in view.shown[x.seat] for x in shows):
                check_is_unseen(view, tile, saw[: at + 1].count(tile))
        return saw[:count]

    def _check_it_is_public(self, made: GuessedMove) -> None:
        """Refuse a hidden call whose outcome, as others see it, depends on its tile."""
        seat, outcomes = self.view.seat, set()
        for move in self._alike(made.before, None)[:_COMPARED]:
            events = apply(made.before, move).events
            if e.Redealt in map(type, events) or e.RoundEnded in map(type, events):
                return
            blanks = [Tile(0, 0)] * len(new_tiles(events, seat))
            outcomes.add(tuple(with_new_tiles(events, self.view, blanks)))
        if len(outcomes) > 1 and self.move != made.move:
            refuse(self.view.variant)


def _blocks_with(made: GuessedMove, hands: Sequence[int]) -> bool:
    """Whether the same move would block the round if it were made from the masks ``hands``."""
    # A tile that the move itself brings to a hand must not be counted there twice.
    got = [now & ~old for old, now in zip(masks(made.before), masks(made.after), strict=True)]
    hands = [hand & ~new for hand, new in zip(hands, got, strict=True)]
    try:
        return ends_in_block(apply(with_trial_hands(made.before, hands), made.move))
    except DominoError:
        return False
