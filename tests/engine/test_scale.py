"""Very long matches, and many threads."""

import copy
import gc
import pickle
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

import dominokit as dk
from tests.support import random_moves


@attrs.frozen
class Witness(dk.Rule):
    """Does nothing, and lives for as long as any state of its match."""


@pytest.mark.slow
def test_a_match_of_100_000_moves_pickles_copies_compares_saves_and_is_freed():
    game = dk.variants.block().with_rules(dk.rules.Rounds(10**6), Witness())
    state = random_moves(dk.new_game(game, 4, seed=1), 100_000)
    assert state.ply == 100_000
    for make_twin in (
        copy.copy,
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: dk.loads(dk.dumps(state), variant=state.variant),
    ):
        twin = make_twin(state)
        assert (twin, hash(twin), twin.ply) == (state, hash(state), state.ply)
        assert twin.previous == state.previous
    assert len(dk.view(state, 0).history) < 200

    witness = weakref.ref(game.rules[-1])
    del game, twin
    gc.collect()
    assert isinstance(witness(), Witness)
    del state
    gc.collect()
    assert witness() is None


@pytest.fixture
def _hasty_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


@pytest.mark.usefixtures("_hasty_threads")
@pytest.mark.parametrize("name", ["all_fives", "mexican_train", "double_fifteen", "matador"])
def test_eight_threads_get_the_results_of_one(name):
    def work(shared, seed):
        own = dk.new_game(shared.variant, 2 + seed % 2, seed=seed)
        ends = [random_moves(shared, 80, seed % 2), random_moves(own, 80, seed)]
        views = [dk.view(state, 0) for state in ends]
        loaded = [dk.View.from_dict(seen.to_dict()) for seen in views]
        return ends, [hash(state) for state in ends], [dk.dumps(state) for state in ends], loaded

    def together(seed):
        barrier.wait()
        return work(shared, seed)

    # The threads go first, on a fresh variant, so that they race to fill whatever it caches.
    shared, barrier = dk.new_game(dk.variants.get(name), 4, seed=1), threading.Barrier(8)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(together, range(8)))
    alone = dk.new_game(dk.variants.get(name), 4, seed=1)
    assert results == [work(alone, seed) for seed in range(8)]


def test_no_state_keeps_a_long_list_of_moves_and_each_still_gives_it():
    rules = dk.rules.Star(8), dk.rules.OpenWithEngine()
    game = dk.variants.draw(highest=12, hand_size=40, wild_blanks=True).with_rules(*rules)
    states = [dk.new_game(game, 2, seed=1, round=12)]
    lists = []
    for _ in range(12):
        lists.append(dk.legal_moves(states[-1]))
        states.append(dk.apply(states[-1], lists[-1][-1]))
    assert len(lists[0]) > 500
    assert max(len(state._moves) for state in states) <= 64
    assert [dk.legal_moves(state) for state in states[:-1]] == lists
    assert pickle.loads(pickle.dumps(states[-1])) == dk.loads(dk.dumps(states[-1])) == states[-1]


def test_a_state_still_plays_in_the_finalizer_of_a_cycle():
    plies = []

    class Room:
        def __del__(self):
            plies.append(dk.view(random_moves(self.state, 5), 0).ply)

    room = Room()
    room.me, room.state = room, dk.new_game(dk.variants.all_fives(), 2, seed=1)
    del room
    gc.collect()
    assert plies == [5]
