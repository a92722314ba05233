"""A game's moves and views as numbers and arrays, and policies over them as bots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from operator import attrgetter
from random import Random
from types import MappingProxyType
from typing import SupportsIndex, TypeAlias, final

import numpy as np

from .._engine.internals import same_variant, setup_of
from .._engine.public import Variant
from .._values.checks import brief
from .._values.errors import DominoError, IllegalMoveError, SetupError
from .._values.moves import NEXT_ROUND, Call, Move
from .._values.notes import Note
from .._views.view import View
from ..ai._bots.simple import Bot, choices
from ._actions import Actions, Mask
from ._bounds import Bounds
from ._observation_parts import Parts
from ._observer import Observation, Observer

Policy: TypeAlias = Callable[[Observation, Mask, Random], SupportsIndex]


@final
class Encoding:
    """Fixed action numbers, masks and observations for one game and number of seats.

    It needs only a :class:`~dominokit.View`, so it works in a client as well as in training.
    :doc:`/analysis/learning` gives the numbering and the parts. It is immutable and picklable.

    >>> encoding = dk.rl.Encoding(dk.variants.block(), 2)
    >>> encoding.action_count, encoding.observation_size
    (129, 425)

    :param arms: The most arms that a round can have, in place of what the rules declare.
    :param calls: Calls that the game can offer, besides those that the rules declare.
    :param notes: Classes of note to observe, besides those that the rules declare.
    :raises SetupError: if the game is not for that many seats, or its arms or calls are not
        declared. Where that shows only in play, the methods that meet them raise it.
    """

    def __init__(
        self,
        variant: Variant,
        players: int,
        *,
        arms: int | None = None,
        calls: Iterable[Call] | None = None,
        notes: Iterable[type[Note]] = (),
    ) -> None:
        setup = setup_of(variant, players)
        bounds = Bounds(variant, setup, arms, calls, notes)
        self._variant = variant
        self._actions = Actions(setup.highest, bounds)
        self._parts = Parts(setup, bounds)

    @property
    def variant(self) -> Variant:
        """The game."""
        return self._variant

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._parts.players

    @property
    def action_count(self) -> int:
        """How many actions there are. They are numbered from 0."""
        return self._actions.count

    @property
    def observation_size(self) -> int:
        """The length of an observation."""
        return self._parts.size

    @property
    def parts(self) -> Mapping[str, slice]:
        """Where each named part lies in an observation, in order."""
        return MappingProxyType({name: part.cells for name, part in self._parts.named.items()})

    def action(self, move: Move) -> int:
        """The number of a move.

        >>> dk.rl.Encoding(dk.variants.block(), 2).action(dk.Pass())
        127

        :raises DominoError: if the game has no such move.
        """
        return self._actions.number(move)

    def move(self, action: SupportsIndex) -> Move:
        """The move with that number.

        >>> print(dk.rl.Encoding(dk.variants.block(), 2).move(123))
        6-4@1

        :raises DominoError: if there is no such action.
        """
        return self._actions.move(action)

    def mask(self, view: View) -> Mask:
        """An ``int8`` for each action: 1 if it is among the view's moves, and otherwise 0.

        >>> state = dk.new_game(dk.variants.block(), 2, hands=[["0-0", "1-1"], ["6-2"]], leader=0)
        >>> dk.rl.Encoding(state.variant, 2).mask(dk.view(state, 0)).nonzero()[0].tolist()
        [0, 2]

        :raises DominoError: if it is not a view of this game.
        """
        self._check(view)
        return self._actions.mask(self._actions.of(view.moves))

    def observe(self, view: View) -> Observation:
        """The view as a new, flat array of ``float32``. A spectator's is ordered as seat 0's.

        >>> state = dk.new_game(dk.variants.block(), 2, seed=1)
        >>> encoding = dk.rl.Encoding(state.variant, 2)
        >>> encoding.observe(dk.view(state, 0))[encoding.parts["hand_sizes"]].tolist()
        [7.0, 7.0]

        :raises DominoError: if it is not a view of this game.
        """
        self._check(view)
        observer = Observer(self._parts, view.history, view)
        return observer.observe(
            view, view.seat, view.hand._mask, view.shown, view.hand_sizes, view.boneyard_size
        )

    def split(self, observation: Observation) -> dict[str, Observation]:
        """The parts of an observation, or of a batch of them, by name and in their own shapes.

        >>> state = dk.new_game(dk.variants.block(), 2, seed=1)
        >>> encoding = dk.rl.Encoding(state.variant, 2)
        >>> encoding.split(encoding.observe(dk.view(state, 0)))["played"].shape
        (2, 28)

        :raises DominoError: if it is not an array whose last axis is an observation.
        """
        size = self._parts.size
        if not isinstance(observation, np.ndarray) or observation.shape[-1:] != (size,):
            found = getattr(observation, "shape", type(observation).__name__)
            raise DominoError(f"expected an array whose last axis has length {size}, not {found}")
        return {
            name: observation[..., part.cells].reshape(observation.shape[:-1] + part.shape)
            for name, part in self._parts.named.items()
        }

    def bot(self, policy: Policy) -> Bot:
        """A bot that plays by ``policy(observation, mask, rng)``, which returns an action.

        Between rounds the bot deals the next one without asking. It pickles if the policy does.

        >>> game = dk.variants.block()
        >>> first = dk.rl.Encoding(game, 2).bot(lambda observation, mask, rng: mask.argmax())
        >>> dk.ai.simulate(game, [first, dk.ai.random_bot], games=2, seed=1).games
        2

        :raises SetupError: if the policy is not a function.
        """
        if not callable(policy):
            raise SetupError(
                f"policy must be a function of (observation, mask, rng), not {brief(policy)}"
            )
        return partial(self._choose, policy)

    def _choose(self, policy: Policy, view: View, rng: Random) -> Move:
        if choices(view, rng) == (NEXT_ROUND,):
            return NEXT_ROUND
        action = policy(self.observe(view), self.mask(view), rng)
        if (move := self.move(action)) not in view.moves:
            raise IllegalMoveError(
                f"the policy chose action {action} ({move}), which is 0 in its mask"
            )
        return move

    def _check(self, view: View) -> None:
        if type(view) is not View:
            raise DominoError(f"expected a View, as from view(state, seat), not {brief(view)}")
        if view.players != self.players or not same_variant(view.variant, self._variant):
            raise DominoError(
                f"the view has other rules or seats than this encoding of {self._variant.name} "
                f"for {self.players}; use Encoding(view.variant, view.players)"
            )

    def __repr__(self) -> str:
        return (
            f"<Encoding: {self._variant.name} for {self.players}, {self.action_count} actions, "
            f"observations of {self.observation_size}>"
        )


insides: Callable[[Encoding], tuple[Actions, Parts]] = attrgetter("_actions", "_parts")
"""For the environment, which follows a round move by move and so makes no views."""
