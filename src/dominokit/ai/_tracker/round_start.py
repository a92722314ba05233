"""Starts a tracker's round, from its own hand and perhaps the seat that leads.

Rules may read every hand at the start, as when the highest double leads. So this deals the other
hands at random until the round starts as the user said it did.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

import attrs

from ..._engine.internals import Match, bare_table, blame, copy_of, open_round, root_of, supply
from ..._engine.public import State, Table, Variant, new_game
from ..._sampling.bits import folded
from ..._sampling.deal_counter import Lot
from ..._sampling.dealer import Dealer
from ..._sampling.evidence import BONEYARD, transfers_in
from ..._sampling.probe_tables import can_be_probed, reads_the_deal, tried_start
from ..._sampling.probes import DealProbe
from ..._values import events as e
from ..._values.copies import copies_in, mask_with_copies, minus, plus, total
from ..._values.hand import mask_of, tiles_in
from ..._values.messages import counted, message
from ..._values.notes import Notes
from ..._values.tiles import Tile
from ..._views.view import View
from .refusals import check_copies
from .step_as_seen import (
    StepView,
    contradiction,
    ends_in_block,
    miscounted,
    new_tiles,
    refuse,
    view_after_step,
)

_BEFORE_PROBING, _AFTER_PROBING, _COMPARED, _BLOCKED = 20, 2000, 8, 200  # Numbers of deals to try.
Test = Callable[[Sequence[e.Event]], bool]


@attrs.frozen(kw_only=True)
class RoundStart:
    """How a round began. ``leader`` leads before the rules see the hands, and ``first`` after."""

    variant: Variant
    players: int
    seat: int | None
    round: int
    leader: int
    scores: tuple[int, ...]
    notes: Notes
    ply: int
    lead_in: tuple[e.Event, ...]  # The `Dealt` or `Redealt` that opens the history, if any.
    hand: tuple[Tile, ...]
    first: int | None
    saw: tuple[Tile, ...]
    asked: int | None = None  # If set, only a start at which this seat is asked will do.

    def check(self) -> None:
        """Refuse tiles that could not have been dealt or seen."""
        size = 0 if self.seat is None else self.variant.setup(self.players).hand_size
        if len(self.hand) != size:
            if not size:
                raise contradiction(message("a spectator has no hand"))
            raise contradiction(
                counted(
                    "each seat is dealt {count} tile",
                    "each seat is dealt {count} tiles",
                    count=size,
                )
            )
        left = self._shuffled()
        for at, tile in enumerate(tiles := self.hand + self.saw):
            count = tiles[: at + 1].count(tile)
            check_copies(self.variant.setup(self.players), tile, count)
            if count > copies_in(left, tile):
                raise contradiction(message("the {tile} is not dealt in this round", tile=tile))

    def other_starts(self, leader: int) -> tuple[RoundStart, ...]:
        """The other starts that hidden tiles could have caused: another leader, or an ask."""
        if not reads_the_deal(self.variant, self._any_table()):
            return ()
        seats = range(self.players)
        leaders = [seat for seat in seats if seat != leader and self.first is None]
        asked = [seat for seat in seats if seat != self.seat and not can_be_probed(self.variant)]
        return (
            *[attrs.evolve(self, first=seat) for seat in leaders],
            *[attrs.evolve(self, asked=seat) for seat in asked],
        )

    def take(self, revealed: Sequence[int] = (), *, is_known: bool = True) -> StepView:
        """The view at the round's first decision. The arguments are those of ``MoveStep.take``."""
        known = list(revealed[: self.players]) or self._own()
        front: dict[int, Tile] = {}
        if self.saw:
            found = self.starts(known, front, lambda x: len(self._new(x)) == len(self.saw))
            self._place(self._first_of(found)[1], known, front)
        found = self.starts(known, front, lambda events: self._new(events) == list(self.saw))
        table, events = self._first_of(found)
        if not (revealed or can_be_probed(self.variant)):
            table = self._with_fewest_asks([(table, events), *islice(found, _COMPARED)])
        state = self._opened(table, self.variant)
        for other, _ in islice(found, _BLOCKED * (ends_in_block(state) and not revealed)):
            if not ends_in_block(opened := self._opened(other, self.variant)):
                table, state = other, opened
                break
        view, unscored = view_after_step(
            state,
            lambda variant: self._opened(table, variant),
            self.seat,
            self.lead_in,
            self.ply,
            is_known=is_known and bool(revealed),
        )
        return StepView(attrs.evolve(view, events=view.history), unscored)

    def _own(self) -> list[int]:
        return [mask_with_copies(self.hand) * (seat == self.seat) for seat in range(self.players)]

    def _new(self, events: Sequence[e.Event]) -> list[Tile]:
        return new_tiles(events, self.seat)

    def _leader_after(self, events: Sequence[e.Event]) -> int:
        return [self.leader, *[x.seat for x in events if type(x) is e.TookLead]][-1]

    def _place(self, events: Sequence[e.Event], known: list[int], front: dict[int, Tile]) -> None:
        """Put each tile of ``saw`` where the same tile of a trial start's ``events`` came from.

        That adds it to a hand in ``known``, or to ``front``, which maps boneyard indexes to tiles.
        """
        names, drawn = iter(self.saw), 0
        for time, source, _, size, _ in transfers_in(events, self.players):
            for at, _ in enumerate(self._new([events[time]])):
                if source == BONEYARD:
                    front[drawn + at] = next(names)
                else:
                    known[source] = plus(known[source], mask_of([next(names)]))
            drawn += size * (source == BONEYARD)

    def starts(
        self, known: Sequence[int], front: dict[int, Tile], test: Test, tries: int = _AFTER_PROBING
    ) -> Iterator[tuple[Table, Sequence[e.Event]]]:
        """Yield random dealt tables, each with the events of its start, that pass ``test``.

        The hands include ``known``, and the boneyard has ``front`` at those indexes. After
        ``_BEFORE_PROBING`` deals it probes the start, to learn which tiles each hand must lack.
        """
        setup, rng = self.variant.setup(self.players), Random(0)
        pool = self._shuffled() & ~total([*known, mask_with_copies(front.values())])
        sizes = [setup.hand_size - hand.bit_count() for hand in known]

        def start(table: Table, hands: Sequence[int]) -> Sequence[e.Event] | None:
            events = tried_start(self.variant, table, hands)
            if events is None or self.first not in (None, self._leader_after(events)):
                return None
            asked = [seat for x in events if type(x) is e.Asked for seat in x.seats]
            return events if test(events) and self.asked in (None, *asked) else None

        dealer = Dealer([Lot(pool, size) for size in sizes], pool, evenly=False)
        for tried in range(_BEFORE_PROBING + tries if any(sizes) else 1):
            if (shares := dealer.share(rng)) is None:
                return
            hands = list(map(int.__or__, known, shares))
            table = self._table(hands, front, rng)
            if (events := start(table, hands)) is not None:
                yield table, events
            if tried == _BEFORE_PROBING and tries:
                maybe = [pool * bool(size) for size in sizes]
                probe = DealProbe(lambda x, on=table: start(on, x) is not None, known, maybe)  # type: ignore[misc]
                lots = [Lot(pool & ~no, size) for no, size in zip(probe.lacked, sizes, strict=True)]
                if (informed := Dealer(lots, pool, evenly=False)).is_possible:
                    dealer = informed

    def _first_of(
        self, found: Iterator[tuple[Table, Sequence[e.Event]]]
    ) -> tuple[Table, Sequence[e.Event]]:
        """The first of some starts. If there is none, the error says what is at fault."""
        for start in found:
            return start
        anyone = attrs.evolve(self, first=None)
        starts = [events for _, events in anyone.starts(self._own(), {}, lambda _: True, 200)]
        if not starts:
            new_game(self.variant, self.players, seed=0, round=self.round)  # A rule may be broken.
            raise contradiction(message("a deal with that hand is a misdeal; deal again"))
        counts = [len(self._new(x)) for x in starts if self.first in (None, self._leader_after(x))]
        if counts and len(self.saw) not in counts:
            raise miscounted(counts[0])
        if counts or self.first is None:
            raise contradiction(message("the round cannot start with those tiles"))
        leaders = {self._leader_after(events) for events in starts}
        if len(leaders) > 1:
            raise contradiction(message("{seat} cannot lead, given your hand", seat=self.first))
        seats = {"seat": leaders.pop(), "other_seat": self.first}
        raise contradiction(message("{seat} leads this round, not {other_seat}", **seats))

    def _with_fewest_asks(self, starts: Sequence[tuple[Table, Sequence[e.Event]]]) -> Table:
        """The table of the start with the fewest events, and so the fewest asks.

        A later entry can reveal an ask. If the starts differ in any other way that the seat would
        see, the tracker cannot tell which is right, and refuses the game.
        """
        table, plainest = min(starts, key=lambda start: len(start[1]))
        seen = {
            tuple([x for x in e.as_seen_by(self.seat, events) if type(x) is not e.Asked])
            for _, events in starts
            if self._leader_after(events) == self._leader_after(plainest)
        }
        return table if len(seen) == 1 else refuse(self.variant)

    def _shuffled(self) -> int:
        """The mask of the tiles that are shuffled for this round."""
        setup = self.variant.setup(self.players)
        return minus(setup.tiles._mask, mask_of(filter(None, [root_of(setup, self.round)])))

    def _table(self, hands: Sequence[int], front: dict[int, Tile], rng: Random) -> Table:
        """A dealt table with the loose masks ``hands``."""
        hands = list(map(folded, hands))
        boneyard = tiles_in(
            minus(self._shuffled(), total([*hands, mask_with_copies(front.values())]))
        )
        rng.shuffle(boneyard)
        for at, tile in sorted(front.items()):
            boneyard.insert(at, tile)
        setup = self.variant.setup(self.players)
        table = bare_table(setup, self.round, self.leader, self.scores, self.notes)
        return supply(table, hands, boneyard)

    def _any_table(self) -> Table:
        pool, size = self._shuffled(), self.variant.setup(self.players).hand_size
        hands = Dealer([Lot(pool, size)] * self.players, pool, evenly=False).share(Random(0))
        return self._table(hands or (), {}, Random(0))

    def _opened(self, dealt: Table, variant: Variant) -> State:
        try:
            return open_round(copy_of(dealt, Table(), dealing=True), Match(variant, "", None), None)
        except Exception as error:
            blame(self.variant, error)


def start_after(
    view: View, hand: tuple[Tile, ...], first: int | None, saw: tuple[Tile, ...]
) -> RoundStart:
    """The deal of the round after a view's."""
    return RoundStart(
        variant=view.variant,
        players=view.players,
        seat=view.seat,
        round=view.round + 1,
        leader=view.turn,
        scores=view.scores,
        notes=Notes(*[note for note in view.notes if note.outlasts_round]),
        ply=view.ply + 1,
        lead_in=(e.Dealt(view.round + 1),),
        hand=hand,
        first=first,
        saw=saw,
    )
