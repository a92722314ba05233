"""Fitting a height, keeping laid tiles still, and saying where a play would land."""

import pickle
from itertools import pairwise

import attrs
import pytest

import dominokit as dk
from dominokit.render import TileSpot, place
from tests.render.tables import TABLES, fullest_round
from tests.render.test_place import check
from tests.support import deal, play, random_round

SHAPES = ["block", "matador", "all_fives", "chicken_foot", "one arm", "three arms"]


def followed(states, **size):
    """Each state with its placement, which was given the one before."""
    spots = None
    for state in states:
        spots = place(state.layout, previous=spots, **size)
        yield state, spots


def in_frame(spots):
    left, top, width, height = spots.frame
    across = left <= spots.left <= left + width - spots.width
    return across and top <= spots.top <= top + height - spots.height + 1e-9


@pytest.mark.parametrize("name", [*SHAPES, "mexican_train", "double-18", "trains with feet"])
@pytest.mark.parametrize(("width", "height"), [(32, 18), (16, 30), (40, 6)])
def test_the_frame_holds_the_table_in_the_proportions_asked_for(name, width, height):
    spots = check(fullest_round(name)[-1].layout, width, height=height)
    assert in_frame(spots)
    assert spots.frame[2] / spots.frame[3] == pytest.approx(width / height)


@pytest.mark.parametrize(("name", "height"), [("block", 8), ("all_fives", 10), ("five_up", 12)])
def test_a_table_that_has_room_keeps_to_the_size(name, height):
    for seed in range(6):
        spots = place(random_round(TABLES[name], 4, seed)[-1].layout, width=32, height=height)
        assert spots.frame[2:] == (32, height)
        assert in_frame(spots)


@pytest.mark.parametrize("name", [*SHAPES, "odd branches"])
def test_with_no_height_only_rows_ever_move(name):
    steps = list(followed(fullest_round(name), width=24))
    for (_, before), (_, after) in pairwise(steps):
        assert set(before.tiles) <= set(after.tiles)
        assert not after.refitted
    state, spots = steps[-1]
    assert check(state.layout, 24, previous=spots) == spots


@pytest.mark.parametrize("height", [None, 20])
def test_trains_move_only_when_one_turns_a_corner(height):
    states = random_round(TABLES["mexican_train"], 4, seed=1)
    steps = list(followed(states, height=height))
    for (_, before), (state, after) in pairwise(steps):
        assert after.refitted != (set(before.tiles) <= set(after.tiles))
        if after.refitted:
            assert max(len(arm.tiles) for arm in state.layout.arms) > 10
            assert in_frame(check(state.layout, 32, height=height, previous=before))
    assert 1 <= sum(spots.refitted for _, spots in steps) <= 3


@pytest.mark.parametrize("name", [*SHAPES, "mexican_train"])
def test_a_play_lands_where_its_preview_was(name):
    states, spots, kept = fullest_round(name)[:45], None, []
    for state in states:
        moves = dk.legal_moves(state)
        spots = place(state.layout, width=20, height=16, previous=spots, moves=moves)
        assert [spot.move for spot in spots.landings] == [m for m in moves if type(m) is dk.Play]
        for spot in spots.landings[:3]:
            laid = check(dk.apply(state, spot.move).layout, 20, height=16, previous=spots)
            promised = TileSpot(**{f.name: getattr(spot, f.name) for f in attrs.fields(TileSpot)})
            assert promised in laid.tiles or laid.refitted
            kept.append(promised in laid.tiles)
    assert sum(kept) >= 0.85 * len(kept)


def test_a_wild_tile_lands_either_way_round():
    state = play(deal(dk.variants.matador(), "5-5 1-0", "6-1 3-1"), "5-5")
    spots = place(state.layout, moves=dk.legal_moves(state)).landings
    assert {(str(s.move), s.x, s.rotation) for s in spots if s.arm == 1} == {
        ("6-1@1", 2, 0),
        ("1-6@1", 2, 180),
    }
    check(play(state, "1-6@1").layout, 32, previous=place(play(state, "6-1@1").layout))


def test_an_undo_moves_nothing():
    states = fullest_round("chicken_foot")
    *_, (_, last) = followed(states)
    assert not check(states[20].layout, 32, previous=pickle.loads(pickle.dumps(last))).refitted


@pytest.mark.parametrize("name", ["block", "chicken_foot", "mexican_train", "trains with feet"])
def test_a_placement_of_another_table_or_size_does_no_harm(name):
    layout = fullest_round(name)[-1].layout
    others = [random_round(TABLES[name], 4, 5)[-1], fullest_round("chicken_foot")[30]]
    for previous in (*(place(other.layout) for other in others), place(layout, width=60)):
        assert in_frame(check(layout, 20, previous=previous))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"height": 3}, "height must be a number of half tiles from 4"),
        ({"height": float("nan")}, "height must be"),
        ({"previous": "spots"}, "previous must be a Placement"),
        ({"moves": ["6-4@0"]}, "moves must be moves"),
        ({"moves": [dk.Play(dk.Tile(1, 1), 7, 1)]}, "1-1@7 is not a play on this layout"),
        ({"moves": [dk.Play(dk.Tile(6, 4), None, 4)]}, "6-4 is not a play on this layout"),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    with pytest.raises(dk.DominoError, match=cause):
        place(play(deal(dk.variants.block(), "6-4 1-1", "6-2"), "6-4").layout, **options)
