"""The PettingZoo environment."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, SupportsIndex, final

import gymnasium
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .._engine.internals import boneyard_size, masks, seed_text, shown_to
from .._engine.public import State, Variant, apply, legal_moves, new_game
from .._values.checks import blaming, brief, whole
from .._values.errors import DominoError, RuleError, SetupError
from .._values.moves import NEXT_ROUND, Call, Move
from .._values.notes import Note
from ..ai._bots.heuristics import margin
from ..render import text
from ._encoding import Encoding, insides
from ._observer import Observation, Observer

VERSION = 0
"""It rises with any change to a built-in game's actions, observations or rewards."""
_RENDER_MODES = ("ansi", "human")
_START = ("leader", "hands", "boneyard", "scores", "round")
_MOST_EMPTY_ROUNDS = 1000


def env(
    variant: Variant,
    players: int,
    *,
    episode: Literal["round", "match"] = "round",
    reward: Literal["win", "points"] = "win",
    max_moves: int | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
    arms: int | None = None,
    calls: Iterable[Call] | None = None,
    notes: Iterable[type[Note]] = (),
) -> Environment:
    """A PettingZoo AEC environment for a game; see :doc:`/analysis/learning`.

    ``arms``, ``calls`` and ``notes`` are passed on to :class:`Encoding`.

    >>> env = dk.rl.env(dk.variants.block(partners=True), 4)
    >>> env.reset(seed=1)
    >>> env.agents
    ['player_0', 'player_1', 'player_2', 'player_3']

    :param episode: Whether an episode is one round or a whole match.
    :param reward: ``"win"`` rewards the episode's winners at its end. ``"points"`` rewards each
        change in a side's lead as it happens.
    :param max_moves: Truncate an episode after this many steps.
    :param render_mode: With ``"ansi"``, :meth:`~Environment.render` returns the table as text.
        With ``"human"``, the table is printed after each reset and move.
    :raises SetupError: if an argument is wrong, or as for :class:`Encoding`.
    """
    encoding = Encoding(variant, players, arms=arms, calls=calls, notes=notes)
    with blaming("max_moves"):
        most = None if max_moves is None else whole(max_moves, "max_moves", 1, 10**18)
    return Environment(
        encoding,
        _one_of(episode, "episode", ("round", "match")) == "match",
        _one_of(reward, "reward", ("win", "points")) == "points",
        most,
        _one_of(render_mode, "render_mode", (None, *_RENDER_MODES)),
    )


def _one_of(value: object, option: str, choices: tuple[str | None, ...]) -> str | None:
    if not isinstance(value, str | None) or value not in choices:
        listing = " or ".join(map(repr, choices))
        raise SetupError(f"{option} must be {listing}, not {brief(value)}", option=option)
    return value


@final
class Environment(AECEnv):  # type: ignore[misc]
    """A game as a PettingZoo ``AECEnv``. :func:`env` makes one. Seat 0 is agent ``player_0``.

    >>> env = dk.rl.env(dk.variants.block(), 2)
    >>> env.reset(seed=1)
    >>> observation, reward, terminated, truncated, info = env.last()
    >>> env.step(observation["action_mask"].argmax())
    >>> env.game_state.ply
    1
    """

    encoding: Encoding
    """The action numbers and the parts of the observations."""

    def __init__(
        self,
        encoding: Encoding,
        whole_match: bool,
        by_points: bool,
        max_moves: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self.encoding, self.render_mode = encoding, render_mode
        self._whole_match, self._by_points, self._max_moves = whole_match, by_points, max_moves
        self._actions, self._parts = insides(encoding)
        self.metadata = {
            "name": f"dominokit_{encoding.variant.name}_v{VERSION}",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        low, high = self._parts.limits()
        count = encoding.action_count
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self._seats
        }
        self.state_space = spaces.Box(*np.tile([low, high], encoding.players))
        self._state: State | None = None
        self._seed: str | None = None
        self._episodes = 0

    @property
    def game_state(self) -> State:
        """The match as it stands, with every hand: for saving or drawing it, not for agents."""
        if self._state is None:
            raise _not_started()
        return self._state

    def observation_space(self, agent: str) -> spaces.Dict:
        """A ``Dict`` of two ``Box`` spaces, ``observation`` and ``action_mask``."""
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        """A ``Discrete`` space of the encoding's actions."""
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(
        self, seed: int | str | None = None, options: Mapping[str, Any] | None = None
    ) -> None:
        """Start an episode.

        :param seed: Deals as :func:`~dominokit.new_game` does with that seed. It also fixes the
            deals of the later resets that have none.
        :param options: Any of ``leader``, ``hands``, ``boneyard``, ``scores`` and ``round``, as for
            :func:`~dominokit.new_game`. Other keys are ignored, as PettingZoo requires.
        :raises SetupError: if the match cannot be set up so.
        """
        if not (options is None or isinstance(options, Mapping)):
            raise SetupError(f"options must be a dict, not {brief(options)}")
        start = {key: options[key] for key in _START if key in options} if options else {}
        if seed is None and self._seed is not None:
            first, episodes = self._seed, self._episodes + 1
            deal = f"{episodes}/{first[-900:]}"  # A seed's length is limited.
        else:
            first = deal = seed_text(seed)
            episodes = 0
        encoding = self.encoding
        state = _at_a_decision(new_game(encoding.variant, encoding.players, seed=deal, **start))
        self._legal = self._actions.of(legal_moves(state))
        self._observer = Observer(self._parts, state.events, state)
        self._state, self._seed, self._episodes, self._moves = state, first, episodes, 0
        self.agents = agents = self.possible_agents[:]
        self.agent_selection = agents[state.turn]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(agents, state.is_over)
        self.truncations = dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """The agent to step next, again and again, until none is left."""
        if self._state is None:
            raise _not_started()
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """The selected agent's observation, reward, termination, truncation and (empty) info.

        The reward is all that the agent has earned since its last step began.
        """
        if self._state is None:
            raise _not_started()
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def observe(self, agent: str) -> dict[str, Any]:
        """The ``observation`` and ``action_mask`` that the encoding gives for that seat's view.

        Once the episode is over, every mask is all 0.
        """
        state, seat = self.game_state, self._seat(agent)
        hands = masks(state)
        shown, sizes = shown_to(state, seat), map(int.bit_count, hands)
        seen = self._observer.observe(state, seat, hands[seat], shown, sizes, boneyard_size(state))
        mask = self._actions.mask(self._legal if seat == state.turn else ())
        return {"observation": seen, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Make the selected agent's move. An agent whose episode is over takes ``None``.

        :raises DominoError: if there is no such action, or no episode. Nothing changes.
        :raises IllegalMoveError: if the action is 0 in the mask. Nothing changes.
        """
        before, agent = self.game_state, self.agent_selection
        if not self.agents:
            raise DominoError("the episode is over; call reset() to start another")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        state = apply(before, self._move(action))
        if state.result is not None and self._whole_match:
            state = _at_a_decision(state)
        ended = state.result is not None
        if ended or self._moves + 1 == self._max_moves:
            self._legal = {}
            (self.terminations if ended else self.truncations).update(
                dict.fromkeys(self.agents, True)
            )
        else:
            self._legal = self._actions.of(legal_moves(state))
        self._observer.follow(state.events, state)
        self._state = state
        self._moves += 1
        self._cumulative_rewards[agent] = 0.0
        if ended or self._by_points:
            self.rewards = dict(zip(self.agents, self._rewards(before, state), strict=True))
            self._accumulate_rewards()
        self.agent_selection = self.agents[state.turn]
        if self.render_mode == "human":
            self.render()

    def state(self) -> Observation:
        """Every agent's observation, joined in the order of the seats, for a central critic."""
        return np.concatenate([self.observe(agent)["observation"] for agent in self._seats])

    def render(self) -> str | None:
        """The table and every hand as text, which is printed if the mode is ``"human"``."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs a render_mode; pass one to dominokit.rl.env")
            return None
        picture = text(self.game_state)
        if self.render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing, since the environment holds no window or file."""

    def _seat(self, agent: str) -> int:
        try:
            return self._seats[agent]
        except (KeyError, TypeError):
            known = ", ".join(self._seats)
            raise DominoError(f"there is no agent {brief(agent)}; choose from {known}") from None

    def _move(self, action: Any) -> Move:
        # The legal move itself is quicker to apply than its equal. `apply` explains any other.
        move = self._legal.get(action) if type(action) in (int, np.int64) else None
        return move or self._actions.move(action)

    def _rewards(self, before: State, after: State) -> list[float]:
        """Each seat's gain, less that of the average other side."""
        setup, seats = after.setup, range(after.players)
        if self._by_points:
            return [float(margin(setup, seat, before.scores, after.scores)) for seat in seats]
        winners = after.winners if self._whole_match or not after.result else after.result.winners
        wins = tuple([(seat in winners) * (-1 if setup.lowest_wins else 1) for seat in seats])
        return [float(margin(setup, seat, (0,) * len(seats), wins)) for seat in seats]


def _not_started() -> DominoError:
    return DominoError("the environment has no episode yet; call reset() first")


def _at_a_decision(state: State) -> State:
    """Deal until a round is in play, or the match is over."""
    for _ in range(_MOST_EMPTY_ROUNDS):
        if state.result is None or state.is_over:
            return state
        state = apply(state, NEXT_ROUND)
    raise RuleError(f"{_MOST_EMPTY_ROUNDS:,} rounds in a row ended before any seat could move")
