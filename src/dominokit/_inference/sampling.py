"""Full states that a seat cannot tell from the real one."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from .._engine.blocks import is_blocked
from .._engine.course import apply, open_round
from .._engine.door import state_of, supply, table_like
from .._engine.state import Match, State
from .._engine.variant import blame
from .._values.checks import brief
from .._values.errors import DominoError, IllegalMoveError, RuleError
from .._values.events import Dealt, Drew, move_behind
from .._values.hand import tiles_in
from .._values.tiles import BITS
from .._views.view import View, as_seen_by
from .clues import Clues
from .sharing import share_somehow, share_uniformly
from .tracing import Trace, World, table_at, trace, world_of

_UNIFORM_TRIES = 2000
_REPLAYS = 60
_TRIES = 200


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


class Sampler:
    """Reads a view's history once, for any number of samples."""

    def __init__(self, view: View) -> None:
        self.view = view
        try:
            self.clues = Clues(view)
        except (IndexError, RuleError):
            raise DominoError("the view's history does not lead to its layout") from None
        self.certain = [clue for clue in self.clues.found if clue.certain]
        self.usual = trace(view, self.certain)
        self.uniform = not any(type(e) is Drew and not e.tiles for e in view.history)

    def sample(self, rng: Random) -> State:
        try:
            for world, replay in self._candidates(rng):
                if world is not None and (state := self._state(world, rng, replay)):
                    return state
        except Exception as error:
            blame(self.view.variant, error)
        raise DominoError("no deal was found that fits this view")

    def _candidates(self, rng: Random) -> Iterator[tuple[World | None, bool]]:
        """Ways to share the tiles, best first, and whether each must stand a replay."""
        view, usual = self.view, self.usual
        if view.hands is not None:
            yield self._share(usual or trace(view, ()), rng), False
            return
        if self.clues.doubtful_until is not None:
            # The first of these can be any deal that the certain clues allow, and a replay is
            # an exact test. So a clue that is only likely never rules out the truth.
            for _ in range(_REPLAYS):
                traced = None if self.uniform else trace(view, self.certain, rng)
                yield self._share(traced or usual, rng), True
            if len(self.certain) < len(self.clues.found):
                likely = trace(view, self.clues.found)
                for _ in range(_REPLAYS):
                    yield self._share(likely, rng), True
        for _ in range(_TRIES):
            if usual is None or (world := self._share(usual, rng)) is None:
                return
            yield world, False
        # Each of those would have been a block, so some seat must hold one of very few tiles.
        assert usual is not None
        pins = [(at, tile) for at, lot in enumerate(usual.unknown) for tile in tiles_in(lot[1])]
        for at, tile in rng.sample(pins, min(len(pins), 10 * _TRIES)):
            lots = [(p, may_be, n - (i == at)) for i, (p, may_be, n) in enumerate(usual.unknown)]
            lots.append((lots[at][0], BITS[tile._index], 1))
            yield self._share(usual._replace(unknown=lots), rng), False

    def _share(self, traced: Trace | None, rng: Random) -> World | None:
        if traced is None:
            return None
        lots = [(may_be, count) for _, may_be, count in traced.unknown]
        shares = share_uniformly(lots, traced.pool, rng, _UNIFORM_TRIES) if self.uniform else None
        if shares is None:
            self.uniform = False
            shares = share_somehow(lots, traced.pool, rng)
        return None if shares is None else world_of(self.view, traced, shares)

    def _state(self, world: World, rng: Random, replay: bool) -> State | None:
        view, history = self.view, world.history
        rng.shuffle(world.boneyard)
        earlier = len(history) - len(view.events)
        match = Match(view.variant, f"{rng.getrandbits(128):032x}", None, tuple(history[:earlier]))
        if replay and not self._replays(world, match):
            return None
        drawn = view.drawn
        if self.clues.drawn and view.turn != view.seat:
            draws = [e for e in history if type(e) is Drew and e.seat == view.turn]
            drawn = tuple([tile for draw in draws for tile in draw.tiles][-self.clues.drawn :])
        table = supply(table_like(view, drawn), world.hands, world.boneyard)
        state = state_of(table, match, events=history[earlier:], ply=view.ply)
        return None if is_blocked(state) else state

    def _replays(self, world: World, match: Match) -> bool:
        """Whether that deal really leads to what the seat saw, as far as there is doubt."""
        view, history = self.view, self.view.history
        state = open_round(table_at(view, world), match, None)
        time = int(history[:1] == (Dealt(view.round),))
        while True:
            start, time = time, time + len(state.events)
            if as_seen_by(view.seat, state.events) != history[start:time]:
                return False
            if time == len(history):
                return state.turn == view.turn
            move = move_behind(world.history[time])
            if move is None or state.turn != getattr(history[time], "seat", None):
                return False
            if time > (self.clues.doubtful_until or 0):
                return True
            try:
                state = apply(state, move)
            except IllegalMoveError:
                return False
