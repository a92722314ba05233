"""Full states that a seat cannot tell from the real one."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from .._core.blocks import is_blocked
from .._core.checks import brief
from .._core.copying import freeze
from .._core.engine import apply, open_round, variant_failed
from .._core.errors import DominoError, IllegalMoveError
from .._core.events import Dealt, Drew, Event, Played, move_behind
from .._core.hand import mask_of, tiles_in
from .._core.moves import NEXT_ROUND, Move
from .._core.setup import Setup
from .._core.state import Match, State
from .._core.table import CLOSED, Table
from .._core.tiles import Tile, set_size
from .._views.view import View, as_seen_by
from ._clues import Clue, Clues, sizes_at_deal, table_at_deal
from ._sharing import Lot, share_somehow, share_uniformly

_DEAL = -1  # The time of the deal. Other times are indexes into the history.
_UNIFORM_TRIES = 2000
_REPLAYS = 60
_TRIES = 200

# The tiles that other seats took up, as a mask for each (seat, time).
Intake = dict[tuple[int, int], int]


def sample(view: View, rng: Random) -> State:
    """A full state that the view's seat cannot tell from the real one, made from the view alone.

    It uses what the history shows: a seat that had to pass or draw held nothing that it could
    have played then. It never rules out the true deal, and in a game without draws every deal
    that fits is equally likely; see :doc:`/analysis/sampling`. A sample has a fresh seed and
    no ``previous``, and :func:`~dominokit.dumps` refuses it.

    >>> import random
    >>> seen = dk.view(dk.new_game(dk.variants.block(), 2), 0)
    >>> dk.view(dk.ai.sample(seen, random.Random(1)), 0) == seen
    True

    :raises DominoError: if no state fits the view.
    """
    check_arguments(view, rng)
    return Sampler(view).sample(rng)


def check_arguments(view: object, rng: object) -> None:
    if not isinstance(view, View):
        raise DominoError(f"expected a View, as from dominokit.view, not {brief(view)}")
    if not isinstance(rng, Random):
        raise DominoError(f"rng must be a random.Random, not {brief(rng)}")


def unseen_by(view: View, setup: Setup) -> int:
    seen = view.layout.tiles._mask + sum(hand._mask for hand in view.hands or [view.hand])
    return (1 << set_size(setup.highest)) - 1 - seen


def table_of(view: View, setup: Setup, hands: list[int], boneyard: list[Tile]) -> Table:
    """The view's position, with the hidden tiles filled in."""
    table = Table()
    table._begin(CLOSED)
    table._setup, table._round, table._leader = setup, view.round, view.leader
    table._hands, table._top = tuple(hands), 0
    table._stock = tuple([tile._index for tile in boneyard])
    table._root, table._arms = view.layout.root, view.layout.arms
    table._notes, table._scores, table._result = view.notes, view.scores, view.result
    table._turn, table._direction = view.turn, view.direction
    table._last_player, table._drawn = view.last_player, view.drawn
    table._optional, table._skip, table._winners = view.optional, view.skip_pending, view.winners
    return table


class Sampler:
    """Reads a view's history once, for any number of samples."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.setup = view.setup
        self.unseen = unseen_by(view, self.setup)
        self.took = {(seat, _DEAL): size for seat, size in enumerate(sizes_at_deal(view))}
        self.plays: list[tuple[int, int, Tile]] = []
        for time, event in enumerate(view.history):
            if type(event) is Drew:
                self.took[event.seat, time] = event.count
            elif type(event) is Played and event.seat != view.seat:
                self.plays.append((time, event.seat, event.tile))
        self.took = {key: count for key, count in self.took.items() if key[0] != view.seat}
        self.uniform = all(time == _DEAL for _, time in self.took)
        try:
            self.clues = Clues(view, self.setup)
        except IndexError:
            raise DominoError("the view's history does not lead to its layout") from None
        self.certain = [clue for clue in self.clues.found if clue.certain]
        self.usual = self._lots(self.certain)

    def sample(self, rng: Random) -> State:
        try:
            for intake, replay in self._candidates(rng):
                if intake is not None and (state := self._state(intake, rng, replay)):
                    return state
        except DominoError:
            raise
        except Exception as error:
            raise variant_failed(self.view.variant, error) from error
        raise DominoError("no deal was found that fits this view")

    def _candidates(self, rng: Random) -> Iterator[tuple[Intake | None, bool]]:
        """Ways to share the tiles, best first, and whether each must stand a replay."""
        if self.view.hands is not None:
            yield {}, False
            return
        if self.clues.doubtful_until is not None:
            # The first of these can be any deal that the certain clues allow, and a replay is
            # an exact test. So a clue that is only likely never rules out the truth.
            for _ in range(_REPLAYS):
                yield self._share(self._lots(self.certain, rng), rng), True
            if len(self.certain) < len(self.clues.found):
                likely = self._lots(self.clues.found)
                for _ in range(_REPLAYS):
                    yield self._share(likely, rng), True
        for _ in range(_TRIES):
            if (intake := self._share(self.usual, rng)) is None:
                return
            yield intake, False
        # Each of those would have been a block, so some seat must hold one of very few tiles.
        pins = [(key, tile) for key in self.took for tile in tiles_in(self.unseen)]
        for pin in rng.sample(pins, min(len(pins), 10 * _TRIES)):
            yield self._share(self.usual, rng, pin), False

    def _lots(
        self, clues: list[Clue], rng: Random | None = None
    ) -> tuple[Intake, dict[tuple[int, int], Lot]] | None:
        """When each played tile was taken up, and what the rest of each intake can be.

        A played tile goes to the oldest intake that could have held it, which leaves the
        loosest ones for the hand, and so rules out least. With ``rng`` it goes to any.
        """
        played: Intake = dict.fromkeys(self.took, 0)
        left = dict(self.took)
        for time, seat, tile in self.plays:
            bit = 1 << tile._index
            lacked = [c.time for c in clues if c.seat == seat and c.time < time and c.lacked & bit]
            since = max(lacked, default=_DEAL)
            keys = [
                key for key, n in left.items() if n and key[0] == seat and since <= key[1] < time
            ]
            if not keys:
                return None if rng is None else self._lots(clues)
            key = keys[0] if rng is None else rng.choice(keys)
            played[key] |= bit
            left[key] -= 1
        lots = {}
        for (seat, time), count in left.items():
            allowed = self.unseen
            for clue in clues:
                if clue.seat == seat and clue.time > time:
                    allowed &= ~clue.lacked
            if count:
                lots[seat, time] = allowed, count
        return played, lots

    def _share(
        self,
        plan: tuple[Intake, dict[tuple[int, int], Lot]] | None,
        rng: Random,
        pin: tuple[tuple[int, int], Tile] | None = None,
    ) -> Intake | None:
        if plan is None:
            return None
        intake, lots, pool = dict(plan[0]), plan[1], self.unseen
        if pin is not None:
            key, bit = pin[0], 1 << pin[1]._index
            if key not in lots or not lots[key][0] & bit:
                return None
            intake[key] |= bit
            pool ^= bit
            lots = {k: (allowed & pool, n - (k == key)) for k, (allowed, n) in lots.items()}
        wanted = list(lots.values())
        shares = share_uniformly(wanted, pool, rng, _UNIFORM_TRIES) if self.uniform else None
        if shares is None:
            self.uniform = False
            shares = share_somehow(wanted, pool, rng)
        if shares is None:
            return None
        for key, share in zip(lots, shares, strict=True):
            intake[key] |= share
        return intake

    def _state(self, intake: Intake, rng: Random, replay: bool) -> State | None:
        view, variant = self.view, self.view.variant
        hands = [hand._mask for hand in view.hands] if view.hands else [0] * view.players
        if view.seat is not None:
            hands[view.seat] = view.hand._mask
        history = list(view.history)
        for (seat, time), mask in intake.items():
            hands[seat] |= mask & self.unseen
            if time != _DEAL and isinstance(event := history[time], Drew):
                history[time] = Drew(seat, event.count, tuple(tiles_in(mask)), event.by_rule)
        boneyard = tiles_in(self.unseen & ~sum(hands))
        rng.shuffle(boneyard)
        earlier = len(history) - len(view.events)
        match = Match(variant, f"{rng.getrandbits(128):032x}", None, tuple(history[:earlier]))
        if replay and not self._replays(intake, history, boneyard, match):
            return None
        table = table_of(view, self.setup, hands, boneyard)
        table._events = tuple(history[earlier:])
        moves: tuple[Move, ...] = () if view.is_over else (NEXT_ROUND,)
        if view.result is None:
            if view.turn != view.seat:
                for event in history[self.clues.drawn_since :]:
                    if type(event) is Drew and event.seat == view.turn:
                        table._drawn += event.tiles
            moves = tuple(variant.moves(table))
        state = freeze(table, match, None, moves)
        state._ply = view.ply
        return None if view.result is None and is_blocked(state) else state

    def _replays(
        self, intake: Intake, history: list[Event], boneyard: list[Tile], match: Match
    ) -> bool:
        """Whether that deal really leads to what the seat saw, as far as there is doubt."""
        view, table = self.view, table_at_deal(self.view, self.setup)
        draws = [tile for event in history if type(event) is Drew for tile in event.tiles]
        own = mask_of(e.tile for e in history if type(e) is Played and e.seat == view.seat)
        own = (own | view.hand._mask) & ~mask_of(draws)
        table._hands = tuple(intake.get((seat, _DEAL), own) for seat in range(view.players))
        table._stock = tuple(tile._index for tile in draws + boneyard)
        table._events = tuple(event for event in history[:1] if type(event) is Dealt)
        state, time = open_round(table, match, None), 0
        while True:
            start, time = time, time + len(state._events)
            if as_seen_by(view.seat, state._events) != view.history[start:time]:
                return False
            if time == len(history):
                return state._turn == view.turn
            if (move := move_behind(history[time])) is None:
                return False
            if state._turn != getattr(history[time], "seat", None):
                return False
            if time > (self.clues.doubtful_until or 0):
                return True
            try:
                state = apply(state, move)
            except IllegalMoveError:
                return False
