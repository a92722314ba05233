"""Tiles, hands and moves as values."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from tests.engine.strategies import whole_set

tile_sets = st.frozensets(st.sampled_from(whole_set(30)), max_size=12)


def test_a_tile_is_the_same_either_way_round():
    assert dk.Tile(4, 6) == dk.Tile(6, 4) != dk.Tile(6, 5)
    assert len({dk.Tile(4, 6), dk.Tile(6, 4)}) == 1


def test_a_tile_knows_its_halves():
    tile = dk.Tile(4, 6)
    assert (tile.high, tile.low, tile.pips, tile.is_double) == (6, 4, 10, False)
    assert [number for number in range(7) if number in tile] == [4, 6]
    assert (str(tile), repr(tile)) == ("6-4", "Tile(6, 4)")
    assert dk.Tile(0, 0).is_double


def test_tiles_sort_by_high_half_and_then_low():
    backwards = whole_set(30)[::-1]
    assert sorted(backwards) == whole_set(30)
    assert dk.Tile(6, 0) > dk.Tile(5, 5) >= dk.Tile(5, 5)


def test_a_tile_is_no_tuple_and_no_text():
    assert dk.Tile(6, 4) not in [(6, 4), "6-4", 10]
    with pytest.raises(TypeError):
        sorted([dk.Tile(6, 4), (6, 4)])


@pytest.mark.parametrize("half", [-1, 31, 2.0, "2", None, True, 10**5000], ids=type)
def test_a_bad_half_is_refused_with_the_limit(half):
    with pytest.raises(dk.SetupError, match="from 0 to 30"):
        dk.Tile(half, 1)
    with pytest.raises(dk.SetupError, match="from 0 to 30"):
        dk.Tile(1, half)


def test_a_hand_iterates_in_order_and_knows_its_pips():
    hand = dk.Hand(["6-4", dk.Tile(0, 0), "1-5"])
    assert [str(tile) for tile in hand] == ["0-0", "5-1", "6-4"]
    assert (len(hand), hand.pips) == (3, 16)
    assert [item in hand for item in (dk.Tile(4, 6), dk.Tile(6, 5), 0)] == [True, False, False]


@given(tile_sets, tile_sets)
def test_a_hand_behaves_as_a_frozenset(one, other):
    hand = dk.Hand(one)
    assert (hand, hash(hand), list(hand)) == (one, hash(one), sorted(one))
    assert hand.pips == sum(tile.pips for tile in one)
    for rival in (other, dk.Hand(other)):
        assert (hand | rival, hand & rival) == (one | other, one & other)
        assert (hand - rival, rival - hand, hand ^ rival) == (one - other, other - one, one ^ other)
        assert (hand <= rival, hand == rival) == (one <= other, one == other)


@pytest.mark.parametrize("tiles", ["6-4 3", (6, 4), ["six"], [None], 7])
def test_a_hand_holds_only_tiles(tiles):
    with pytest.raises(dk.SetupError, match="a hand"):
        dk.Hand(tiles)


MOVES = {
    "6-4@1": dk.Play(dk.Tile(6, 4), 1, 4),
    "4-6@0": dk.Play(dk.Tile(6, 4), 0, 6),
    "5-5@2": dk.Play(dk.Tile(5, 5), 2, 5),
    "6-4": dk.Play(dk.Tile(6, 4), None, 4),
    "draw": dk.Draw(),
    "pass": dk.Pass(),
    "next": dk.NextRound(),
}


def test_moves_are_written_in_the_standard_notation_and_all_differ():
    assert [str(move) for move in MOVES.values()] == list(MOVES)
    assert len(set(MOVES.values())) == len(MOVES)
    assert all(isinstance(move, dk.Move) for move in MOVES.values())


def test_moves_work_with_match():
    def said(move):
        match move:
            case dk.Play(dk.Tile(high, low), None, _):
                return f"open {high} {low}"
            case dk.Play(_, arm, leaves):
                return f"leave {leaves} on {arm}"
            case dk.Draw() | dk.Pass():
                return "stuck"
            case dk.NextRound():
                return "deal"

    heard = [said(MOVES[text]) for text in ("6-4", "4-6@0", "draw", "pass", "next")]
    assert heard == ["open 6 4", "leave 6 on 0", "stuck", "stuck", "deal"]


@pytest.mark.parametrize("value", [dk.Tile(6, 4), dk.Hand(["6-4"]), *MOVES.values()], ids=str)
def test_values_pickle_and_copy(value):
    for twin in (pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)):
        assert (twin, hash(twin), type(twin)) == (value, hash(value), type(value))
