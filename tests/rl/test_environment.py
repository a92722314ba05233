"""The environment keeps PettingZoo's conventions, and agrees with its encoding."""

import copy
import functools
import pickle
import subprocess
import sys

import attrs
import numpy as np
import pytest
from pettingzoo import test as zoo
from pettingzoo.utils.wrappers import OrderEnforcingWrapper, TerminateIllegalWrapper

import dominokit as dk
from tests.rl.playing import on, returns, steps, table_for
from tests.support import GAMES

# PettingZoo gives this advice about every masked environment but its own.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)
PAIRS = dk.variants.block(partners=True)


def assert_conforms(make, cycles=5):
    zoo.api_test(make(), num_cycles=cycles)
    zoo.seed_test(make, num_cycles=cycles)


def assert_agrees_with_its_encoding(env, seed, most, every=1):
    encoding = env.encoding
    for count, _ in enumerate(steps(env, seed, most)):
        state = env.game_state
        for seat in {state.turn, count % state.players} if count % every == 0 else ():
            agent, view = f"player_{seat}", dk.view(state, seat)
            seen = env.observe(agent)
            assert env.observation_space(agent).contains(seen)
            stock = [note for note in view.notes if note.__module__.startswith("dominokit.")]
            assert all(seen["observation"][encoding.parts[type(note).__name__]] for note in stock)
            assert np.array_equal(seen["observation"], encoding.observe(view))
            assert state.result or np.array_equal(seen["action_mask"], encoding.mask(view))
            assert state.result or {*map(encoding.move, on(seen["action_mask"]))} == {*view.moves}


@pytest.mark.parametrize("name", GAMES)
def test_every_game_passes_pettingzoos_tests(name):
    assert_conforms(functools.partial(dk.rl.env, *table_for(name)))


@pytest.mark.parametrize("name", GAMES)
def test_following_a_match_gives_what_the_encoding_makes_of_each_view(name):
    assert_agrees_with_its_encoding(dk.rl.env(*table_for(name), episode="match"), 1, 90, every=3)


@pytest.mark.parametrize("options", [{"episode": "match", "reward": "points"}, {"max_moves": 5}])
def test_whole_episodes_pass_pettingzoos_tests(options):
    game = dk.variants.all_fives(target=40)
    assert_conforms(functools.partial(dk.rl.env, game, 3, **options), cycles=1000)


def test_partners_share_a_win_and_a_tie_pays_nobody():
    env, outcomes = dk.rl.env(PAIRS, 4), {(0, 2): [1, -1] * 2, (1, 3): [-1, 1] * 2}
    for seed in range(6):
        assert returns(env, seed) == outcomes[env.game_state.result.winners]
    env = dk.rl.env(dk.variants.block(), 2)
    env.reset(options={"hands": [["6-6", "2-1"], ["3-0"]], "leader": 0})
    env.step(env.encoding.action(dk.parse_move(env.game_state, "6-6")))
    assert (env.game_state.result.winners, env.rewards) == ((), {"player_0": 0, "player_1": 0})


def test_the_lowest_total_wins_a_match_of_penalties():
    env = dk.rl.env(dk.variants.mexican_train(highest=6, rounds=2), 3, episode="match")
    rewards, scores = returns(env, 1), env.game_state.scores
    assert env.game_state.round == 1
    assert rewards == [1 if score == min(scores) else -0.5 for score in scores]


@pytest.mark.parametrize("episode", ["round", "match"])
@pytest.mark.parametrize(
    ("game", "sign"),
    [(dk.variants.all_fives(target=60), 1), (dk.variants.mexican_train(highest=6, rounds=2), -1)],
)
def test_rewards_in_points_add_up_to_the_lead(game, sign, episode):
    env = dk.rl.env(game, 2, episode=episode, reward="points")
    rewards, (mine, theirs) = returns(env, 3), env.game_state.scores
    assert rewards == [sign * (mine - theirs), sign * (theirs - mine)] != [0, 0]


def test_points_made_in_play_are_rewarded_at_once():
    env = dk.rl.env(dk.variants.all_fives(), 2, reward="points")
    env.reset(options={"hands": [["5-5", "2-1"], ["5-3"]], "leader": 0, "scores": [20, 0]})
    env.step(env.encoding.action(dk.parse_move(env.game_state, "5-5")))
    assert env.rewards == {"player_0": 10, "player_1": -10}


def test_truncation_is_not_termination_and_pays_nobody():
    env = dk.rl.env(PAIRS, 4, max_moves=3)
    assert len(list(steps(env, 1))) == 4
    assert all(env.truncations.values())
    assert not any([*env.terminations.values(), *env.rewards.values()])
    assert not any(env.observe(agent)["action_mask"].any() for agent in env.agents)


def test_a_seed_deals_as_new_game_does_and_fixes_later_episodes():
    def deals(seed):
        env = dk.rl.env(PAIRS, 4)
        return [(env.reset(seed=each), env.game_state)[1] for each in (seed, None, None)]

    assert deals(7)[0] == dk.new_game(PAIRS, 4, seed=7)
    assert deals(7) == deals(np.int64(7))
    assert len({*deals(7), *deals(8), *deals(None), *deals(None), *deals("s" * 1000)}) == 15


@attrs.frozen
class SkipRounds(dk.Rule):
    count: int

    def start_round(self, table):
        if table.round < self.count:
            table.end_round("skipped", winners=[])


def test_an_episode_starts_at_a_decision():
    env = dk.rl.env(PAIRS.with_rules(SkipRounds(2)), 4)
    env.reset()
    assert (env.game_state.round, env.game_state.result) == (2, None)
    with pytest.raises(dk.RuleError, match="1,000 rounds in a row"):
        dk.rl.env(PAIRS.with_rules(SkipRounds(10**6)), 4).reset()


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (127, dk.IllegalMoveError, "you must play"),
        (129, dk.DominoError, "from 0 to 128, not 129"),
        *[(odd, dk.DominoError, "an action must be") for odd in (-1, None, 0.0, False, [0], "0")],
    ],
)
def test_a_bad_action_changes_nothing(action, error, words):
    env = dk.rl.env(dk.variants.block(), 2)
    env.reset(options={"hands": [["0-0", "2-1"], ["3-0"]], "leader": 0})
    with pytest.raises(error, match=words):
        env.step(action)
    env.step(np.array(0))
    assert (env.game_state.ply, env.agent_selection) == (1, "player_1")


def test_pettingzoos_wrappers_can_make_an_illegal_action_lose():
    env = OrderEnforcingWrapper(TerminateIllegalWrapper(dk.rl.env(PAIRS, 4), illegal_reward=-1))
    env.reset(options={"leader": 2})
    env.step(env.encoding.action(dk.Draw()))
    rewards = [(env.last()[1], env.step(None))[0] for _ in env.agent_iter()]
    assert rewards == [0, 0, -1, 0]


def test_misuse_is_explained():
    env = dk.rl.env(PAIRS, 4)
    for early in (lambda: env.step(0), env.state, env.last, lambda: [*env.agent_iter()]):
        with pytest.raises(dk.DominoError, match=r"call reset\(\) first"):
            early()
    returns(env, 1)
    with pytest.raises(dk.DominoError, match="the episode is over"):
        env.step(None)
    with pytest.raises(dk.DominoError, match="no agent 0; choose from player_0"):
        env.observe(0)
    with pytest.raises(dk.SetupError, match="options must be a dict"):
        env.reset(options=[1])


@pytest.mark.parametrize(
    "option",
    [{"episode": "game"}, {"reward": None}, {"max_moves": 0}, {"render_mode": "rgb_array"}],
)
def test_a_bad_option_is_named(option):
    with pytest.raises(dk.SetupError, match=f"{min(option)} must be") as caught:
        dk.rl.env(PAIRS, 4, **option)
    assert caught.value.option == min(option)


def test_render_modes(capsys):
    zoo.render_test(functools.partial(dk.rl.env, PAIRS, 4))
    capsys.readouterr()
    quiet, loud = (dk.rl.env(PAIRS, 4, render_mode=mode) for mode in ("ansi", "human"))
    for env in (quiet, loud):
        list(steps(env, 1, most=2))
    shown = capsys.readouterr().out
    assert shown.count("round 1") == 3
    assert shown.endswith(f"{quiet.render()}\n\n")
    with pytest.warns(UserWarning, match="needs a render_mode"):
        assert dk.rl.env(PAIRS, 4).render() is None


def test_the_global_state_joins_the_observations():
    env = dk.rl.env(PAIRS, 4)
    env.reset(seed=1)
    assert env.state_space.contains(env.state())
    assert np.array_equal(env.state().reshape(4, -1)[3], env.observe("player_3")["observation"])


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(clone):
    env = dk.rl.env(dk.variants.mexican_train(highest=6), 2)
    list(steps(env, 1, most=6))
    twin, before = clone(env), env.state()
    action = env.last()[0]["action_mask"].argmax()
    twin.step(action)
    assert np.array_equal(env.state(), before)
    env.step(action)
    assert np.array_equal(env.state(), twin.state())


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['numpy'] = None; import dominokit as dk; dk.rl"
    shown = subprocess.run([sys.executable, "-c", code], text=True, capture_output=True).stderr
    assert shown.endswith("needs numpy; install it with: pip install 'dominokit[rl]'\n")
