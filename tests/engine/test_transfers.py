"""A new event needs only to declare its transfer, and every tool then follows its tile."""

import random
from unittest import mock

import attrs
import pytest

import dominokit as dk
from dominokit._values.events import ENGINE_EVENTS, Place, Transfer, as_seen_by, transfer_of
from dominokit._values.events.event_lists import AS_SEEN_BY, TILE_EVENTS, find_tile_events
from dominokit._values.events.transfers import hand, one
from tests.engine.strategies import history
from tests.sampling.following import entries, first_state
from tests.support import deal, play, random_moves

TILE = dk.Tile(6, 4)


@attrs.frozen
class Retrieved(dk.events.Event):
    """A seat took a discard back into its hand."""

    seat: int
    tile: dk.Tile | None

    def _transfer(self):
        seat = self.seat
        return Transfer(Place("discards", seat), hand(seat), one(self.tile), seen_by=(seat,))


@attrs.frozen
class Undeclared(dk.events.Event):
    seat: int
    tile: dk.Tile | None
    others: tuple[dk.Tile, ...]


@attrs.frozen
class SecondThoughts(dk.Rule):
    """A seat may discard a tile instead of playing, and take it back in a later turn."""

    def on_offer(self, position):
        seat = position.turn
        if position.piles[seat]:
            return [dk.Call("back", tile) for tile in position.piles[seat]]
        return [dk.Call("drop", tile) for tile in position.hands[seat]][1:]

    def on_list_calls(self, setup):
        return [dk.Call(name, tile) for name in ("drop", "back") for tile in setup.tiles]

    def after_call(self, table, call):
        if call.name == "drop":
            table.discard(call.value)
        else:
            table._record(Retrieved(table.turn, call.value))  # The body of the new verb.
        table.end_turn()


GAME = dk.variants.draw(hand_size=4).with_rules(SecondThoughts())


@pytest.fixture
def library_events():
    """Count this file's events among the library's."""
    with mock.patch.dict(TILE_EVENTS), mock.patch.dict(AS_SEEN_BY):
        find_tile_events([Retrieved, Undeclared])
        yield


def dropped_and_taken_back():
    state = deal(GAME, "6-6 6-4 2-1 0-0", "6-5 5-5 3-3 1-0")
    dropped = play(state, "6-6 6-5@0 drop+6-4 5-5@0")
    return dropped, play(dropped, "back+6-4")


def test_a_library_event_hides_tiles_that_it_does_not_declare(library_events):
    for seat in (0, 1, None):
        assert as_seen_by(seat, [Undeclared(0, TILE, (TILE,))]) == (Undeclared(0, None, ()),)


def test_a_users_event_hides_nothing_and_moves_nothing():
    @attrs.frozen
    class Handed(dk.events.Gave):
        pass

    events = (Undeclared(0, TILE, (TILE,)), Retrieved(0, TILE), Handed(0, 1, TILE))
    assert as_seen_by(None, events) == events
    assert not any(map(transfer_of, events))


def test_no_event_holds_tiles_in_a_type_that_views_do_not_know():
    plain = {int, int | None, bool, str, tuple[int, ...]}
    tiles = {dk.Tile, dk.Tile | None, tuple[dk.Tile, ...]}
    others = {
        kind.__name__
        for kind in filter(attrs.has, ENGINE_EVENTS)
        for field in attrs.fields(kind)
        if field.type not in plain | tiles
    }
    # `as_seen_by` has cases of its own for calls, asks and answers. The rest are public.
    assert others == {"Answered", "Called", "Asked", "Noted", "RoundEnded", "SetOut"}
    assert all(hasattr(kind, "_transfer") for kind in TILE_EVENTS)


def test_the_tile_moves_and_only_its_owner_sees_it(library_events):
    dropped, state = dropped_and_taken_back()
    assert (TILE in dropped.hands[0], TILE in dropped.discards) == (False, True)
    assert (TILE in state.hands[0], TILE in state.discards) == (True, False)
    assert Retrieved(0, TILE) in dk.view(state, 0).events
    assert Retrieved(0, None) in dk.view(state, 1).events


def test_a_loaded_view_may_not_name_the_hidden_tile(library_events):
    seen = dk.view(state := dropped_and_taken_back()[1], 1)
    events = tuple(state.events[1] if type(e) is Retrieved else e for e in seen.events)
    leaky = attrs.evolve(seen, events=events, history=seen.history[: -len(events)] + events)
    with pytest.raises(dk.RecordError, match=r"history\[\d+\] does not fit"):
        dk.View.from_dict(leaky.to_dict(), variant=GAME)


def test_observations_follow_the_tile(library_events):
    encoding = pytest.importorskip("dominokit.rl").Encoding(GAME, 2)

    def piled(state, seat):
        parts = encoding.split(encoding.observe(dk.view(state, seat)))
        return [parts[name].sum() for name in ("pile_sizes", "piles", "given")]

    dropped, state = dropped_and_taken_back()
    assert (piled(dropped, 0), piled(dropped, 1)) == ([1, 1, 0], [1, 0, 0])
    assert (piled(state, 0), piled(state, 1)) == ([0, 0, 1], [0, 0, 0])


@pytest.mark.parametrize("seed", range(3))
def test_views_are_saved_and_sampled(library_events, seed):
    states = history(random_moves(dk.new_game(GAME, 2, seed=seed), 16, seed))
    assert any(type(event) is Retrieved for state in states for event in state.events)
    assert dk.loads(dk.dumps(states[-1]), variant=GAME) == states[-1]
    for state in states:
        for seat in (0, None):
            seen = dk.view(state, seat)
            assert dk.View.from_dict(seen.to_dict(), variant=GAME) == seen
            assert dk.view(dk.ai.sample(seen, random.Random(seed), strict=True), seat) == seen


@pytest.mark.parametrize("seat", [0, None])
def test_a_tracker_follows_the_game(library_events, seat):
    tracker, kinds = None, set()
    for state, enter in entries(first_state(GAME, 2, 1), seat, 1, moves=20):
        tracker = enter(tracker)
        kinds.update(map(type, state.events))
        assert tracker.view == dk.view(state, seat)
    assert Retrieved in kinds
