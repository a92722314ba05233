from fractions import Fraction
from itertools import combinations, pairwise

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
from dominokit.render import EndSpot, place
from tests.render.tables import LINES, TABLES, fullest_round, seats
from tests.support import deal, play, random_round

WAYS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def box(spot):
    if isinstance(spot, EndSpot):
        wide = tall = 0.5
    else:
        wide, tall = (0.5, 1) if spot.rotation % 180 else (1, 0.5)
    return spot.x - wide, spot.y - tall, spot.x + wide, spot.y + tall


def half(spot, number):
    """The box of the half with that number: all of a double or an open end."""
    if isinstance(spot, EndSpot) or spot.tile.is_double:
        return box(spot)
    dx, dy = WAYS[spot.rotation]
    step = -0.5 if number == spot.tile.high else 0.5
    x, y = spot.x + dx * step, spot.y + dy * step
    return x - 0.5, y - 0.5, x + 0.5, y + 0.5


def gaps(a, b):
    """The space between two boxes, across and down, the smaller first. Overlap is negative."""
    return sorted(max(a[i], b[i]) - min(a[i + 2], b[i + 2]) for i in (0, 1))


def touch(a, b):
    shared, apart = gaps(a, b)
    return apart == 0 and shared <= -0.5


def on_edge(point, of):
    return gaps((*point, *point), of)[1] == 0


def joins(layout, spots):
    """Each join as its arm, the two spots, and the halves of them that meet."""
    on_arms = [[spot for spot in spots.tiles if spot.arm == arm.number] for arm in layout.arms]
    for arm, end in zip(layout.arms, spots.ends, strict=True):
        before = spots.tiles[0] if arm.origin is None else on_arms[arm.origin[0]][arm.origin[1]]
        shown = arm.start
        for placed, spot in zip(arm.tiles, on_arms[arm.number], strict=True):
            yield arm.number, before, spot, half(before, shown), half(spot, placed.joins)
            before, shown = spot, placed.leaves
        yield arm.number, before, end, half(before, shown), box(end)


def check(layout, width, **options):
    spots = place(layout, width=width, **options)
    on_arms = [(arm.number, placed.tile) for arm in layout.arms for placed in arm.tiles]
    assert [(spot.arm, spot.tile) for spot in spots.tiles] == [(None, layout.root), *on_arms]
    assert [end.arm for end in spots.ends] == list(range(len(layout.arms)))
    assert (spots.tiles[0].x, spots.tiles[0].y) == (0, 0)

    boxes = sorted(box(spot) for spot in (*spots.tiles, *spots.ends))
    for a, b in combinations(boxes, 2):
        assert b[0] >= a[2] or gaps(a, b)[1] >= 0, f"{a} overlaps {b}"

    points = [point for connector in spots.connectors for point in connector.points]
    xs, ys = zip(*points, *(b[:2] for b in boxes), *(b[2:] for b in boxes), strict=True)
    assert (spots.left, spots.top) == (min(xs), min(ys))
    assert (spots.width, spots.height) == (max(xs) - min(xs), max(ys) - min(ys))
    assert spots.width <= (spots.frame[2] if options.get("height") else width)

    apart = [(arm, a, b) for arm, _, _, a, b in joins(layout, spots) if not touch(a, b)]
    for (arm, a, b), connector in zip(apart, spots.connectors, strict=True):
        assert connector.arm == arm
        assert on_edge(connector.points[0], a)
        assert on_edge(connector.points[-1], b)
        assert all(p[0] == q[0] or p[1] == q[1] for p, q in pairwise(connector.points))
    return spots


@pytest.mark.parametrize("name", TABLES)
@settings(max_examples=max(settings().max_examples // 12, 1))
@given(data=st.data(), seed=st.integers(0, 10**6), width=st.sampled_from([32, 16, 21.7, 27, 60]))
def test_nothing_overlaps_and_every_join_touches_or_has_a_connector(name, data, seed, width):
    states = random_round(TABLES[name], data.draw(st.sampled_from(seats(name))), seed)
    for state in (states[-1], data.draw(st.sampled_from(states))):
        if state.layout.root is not None:
            check(state.layout, width)


@pytest.mark.parametrize("name", TABLES)
def test_the_fullest_table_fits_the_narrowest_width(name):
    check(fullest_round(name)[-1].layout, 16)


@pytest.mark.parametrize("name", LINES)
@settings(max_examples=max(settings().max_examples // 15, 1))
@given(seed=st.integers(0, 10**6), width=st.integers(32, 70))
def test_a_tile_in_a_line_never_moves_and_needs_no_connector(name, seed, width):
    states = random_round(LINES[name], seats(name)[0], seed)
    last = place(states[-1].layout, width=width / 2)
    assert not last.connectors
    for state in states[:: len(states) // 30 + 1]:
        assert set(place(state.layout, width=width / 2).tiles) <= set(last.tiles)


@pytest.mark.parametrize("name", ["five_up", "chicken_foot", "sebastopol", "all_fives"])
def test_branches_touch_their_double_and_keep_clear_of_other_tiles(name):
    for seed in range(5):
        layouts = [state.layout for state in random_round(TABLES[name], 4, seed)]
        layout = [each for each in layouts if len(each.tiles) <= 35][-1]  # Not yet crowded.
        spots = check(layout, 32)
        assert not spots.connectors
        joined = {frozenset((a, b)) for _, a, b, _, _ in joins(layout, spots)}
        for a, b in combinations((*spots.tiles, *spots.ends), 2):
            assert frozenset((a, b)) in joined or gaps(box(a), box(b))[1] >= 0.5


def test_a_crowded_branch_gets_a_connector_that_goes_round_the_tiles():
    spots = check(fullest_round("five toes")[-1].layout, 32)
    assert spots.connectors
    for connector in spots.connectors:
        for p, q in pairwise(connector.points):
            leg = (*min(p, q), *max(p, q))
            assert all(gaps(leg, box(spot))[1] >= 0 for spot in spots.tiles)


def test_doubles_lie_crosswise():
    state = play(deal(dk.variants.block(), "6-6 4-4 1-0", "6-4 2-1"), "6-6 6-4@1 4-4@1")
    spots = [(spot.x, spot.y, spot.rotation) for spot in place(state.layout).tiles]
    assert spots == [(0, 0, 90), (1.5, 0, 0), (3, 0, 90)]


def test_matadors_doubles_lie_in_line():
    state = play(deal(dk.variants.matador(), "5-5 1-0", "2-2 3-1"), "5-5 2-2@1")
    spots = [(spot.x, spot.y, spot.rotation) for spot in place(state.layout).tiles]
    assert spots == [(0, 0, 0), (2, 0, 0)]


def test_a_spinners_ends_point_four_ways():
    state = play(deal(dk.variants.all_fives(), "5-5 5-1 5-3", "5-2 2-1"), "5-5 5-2@0 5-1@1")
    ends = [(end.x, end.y, end.rotation) for end in place(state.layout).ends]
    assert ends == [(-3, 0, 180), (3, 0, 0), (0, -1.5, 270), (0, 1.5, 90)]


@pytest.mark.parametrize("name", ["mexican_train", "long trains", "double_fifteen"])
def test_the_rows_of_a_hub_lie_in_order_with_space_between(name):
    layout = fullest_round(name)[-1].layout
    spots = place(layout)
    assert [connector.arm for connector in spots.connectors] == list(range(len(layout.arms)))
    rows = [[box(s) for s in (*spots.tiles, *spots.ends) if s.arm == a.number] for a in layout.arms]
    for upper, lower in pairwise(rows):
        assert min(b[1] for b in lower) - max(b[3] for b in upper) >= 1


def test_an_empty_table_has_nothing_to_place():
    spots = place(dk.new_game(dk.variants.block(), 2, seed=0).layout)
    assert attrs.astuple(spots)[:7] == ((), (), (), 0, 0, 0, 0)


def test_a_placement_is_a_value():
    layout = fullest_round("chicken_foot")[-1].layout
    assert len({place(layout), place(layout, width=Fraction(32))}) == 1
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        place(layout).tiles[0].x = 1


@pytest.mark.parametrize("width", [15.9, -1, 1001, 1e400, float("nan"), "32", None, True, 32j])
def test_a_bad_width_is_refused(width):
    with pytest.raises(dk.DominoError, match="width must be a number of half tiles from 16"):
        place(fullest_round("block")[0].layout, width=width)


def test_only_a_layout_is_placed():
    with pytest.raises(dk.DominoError, match=r"expected a Layout, such as state\.layout, not <St"):
        place(fullest_round("block")[0])
