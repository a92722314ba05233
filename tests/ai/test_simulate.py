import gc
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from xml.etree import ElementTree

import attrs
import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR
from tests.support import rule

GAME = dk.variants.all_fives(target=60)
BOTS = [dk.ai.greedy_bot, dk.ai.random_bot]


def simulate(**options):
    return dk.ai.simulate(GAME, BOTS, **{"games": 40, "seed": 1} | options)


def test_the_report_adds_up_and_prints_as_a_table():
    report = simulate()
    assert (report.games, sum(rate.count for rate in report.wins)) == (40, 40)
    assert report.blocked.trials == report.rounds >= 40
    assert report.wins[0].interval[0] > 0.5
    assert report.mean_scores[0] > report.mean_scores[1]
    assert str(report).splitlines()[2].startswith(f"0      {report.wins[0]}")


def test_the_leaders_advantage_where_the_leader_always_wins():
    game = dk.variants.block(hand_size=1, partners=True).with_rules(dk.rules.Rounds(1))
    report = dk.ai.simulate(game, [dk.ai.random_bot] * 4, games=20, seed=1)
    assert (report.sides, report.rounds) == (((0, 2), (1, 3)), 20)
    assert (report.leader_advantage, report.blocked.value) == (0.5, 0)


def test_shared_wins_are_counted_and_split():
    all_win = rule(match_winners=lambda self, position: [0, 1])
    report = dk.ai.simulate(dk.variants.block().with_rules(all_win), BOTS, games=6, seed=1)
    assert (report.shared_wins, report.wins) == (dk.ai.Rate(6, 6), (dk.ai.Rate(3, 6),) * 2)
    assert f"shared win: {report.shared_wins}" in str(report)
    assert simulate(games=3).shared_wins == dk.ai.Rate(0, 3)


def test_a_report_shows_itself_in_jupyter_with_its_text_escaped():
    report = attrs.evolve(simulate(games=3), sides=(("<b>&",), (1,)))
    page = ElementTree.fromstring(f"<div>{report._repr_html_()}</div>")
    assert [cell.text for cell in page.iter("td")][:2] == ["<b>&", str(report.wins[0])]


@pytest.mark.parametrize("game", [BAZAAR, dk.variants.moon()], ids=lambda game: game.name)
def test_games_with_calls_are_played_to_the_end(game):
    game = game.with_rules(dk.rules.Rounds(3))
    report = dk.ai.simulate(game, [*BOTS, dk.ai.MonteCarloBot(samples=1)], games=1, seed=1)
    assert (report.rounds, sum(rate.count for rate in report.wins)) == (3, 1)


@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_the_result_depends_on_the_seed_and_not_on_the_workers(kind):
    with kind(2) as pool:
        assert simulate(executor=pool) == simulate() != simulate(seed=2)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result():
    from distributed import Client, LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        assert simulate(executor=client.get_executor()) == simulate()


class ReadsTuplesAsTasks(ThreadPoolExecutor):
    """As Dask 2024.8 does, it takes an argument such as ``(function, 1)`` for ``function(1)``."""

    def submit(self, function, /, *args):
        values = [a[0](*a[1:]) if type(a) is tuple and callable(a[0]) else a for a in args]
        return super().submit(function, *values)


def test_an_executor_cannot_take_the_bots_for_a_task():
    with ReadsTuplesAsTasks(1) as pool:
        assert simulate(games=2, executor=pool) == simulate(games=2)


def test_progress_counts_every_match_once():
    steps = []
    simulate(games=250, progress=steps.append, seed="x")
    assert (sum(steps), len(steps) > 50) == (250, True)


class Idle(Executor):
    """Takes work and never does it."""

    def __init__(self):
        self.futures = []

    def submit(self, function, /, *args, **kwargs):
        self.futures.append(future := Future())
        if len(self.futures) == 1:
            future.set_exception(OSError("the worker died"))
        return future


def test_work_is_handed_out_a_little_at_a_time_and_is_cancelled_after_a_failure():
    idle = Idle()
    with pytest.raises(OSError, match="the worker died"):
        simulate(games=10**12, executor=idle)
    assert len(idle.futures) < 1000
    assert all(future.cancelled() for future in idle.futures[1:])


def test_no_match_is_kept():
    def states():
        return sum(type(item) is dk.State for item in gc.get_objects())

    gc.collect()
    before, counts = states(), []
    simulate(games=5, progress=lambda _: counts.append(states()))
    assert max(counts) <= before


def test_an_illegal_move_names_its_bot():
    with pytest.raises(dk.IllegalMoveError, match="the bot in seat 1"):
        dk.ai.simulate(GAME, [dk.ai.random_bot, lambda view, rng: dk.NextRound()], games=1, seed=1)


@pytest.mark.parametrize(
    "options", [{"games": 0}, {"seed": 1.5}, {"executor": 4}, {"progress": True}]
)
def test_a_bad_argument_is_refused(options):
    with pytest.raises(dk.SetupError, match=next(iter(options))):
        simulate(**options)


def test_the_interval_is_wilsons():
    assert dk.ai.Rate(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert dk.ai.Rate(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_class_is_not_taken_for_a_bot():
    with pytest.raises(dk.SetupError, match=r"like MonteCarloBot\(\)"):
        dk.ai.simulate(GAME, [dk.ai.MonteCarloBot] * 2, games=1, seed=1)


def test_a_match_that_does_not_end_is_an_error(monkeypatch):
    monkeypatch.setattr("dominokit.ai._simulate._LONGEST_MATCH", 500)
    with pytest.raises(dk.DominoError, match="not over after 500 moves"):
        dk.ai.simulate(dk.variants.block(target=10**9), BOTS, games=1, seed=1)
