"""Tiles that are written as two digits, as files of Texas 42 write them."""

import pytest

import dominokit as dk
from tests.support import deal, legal, play

FOUR = dk.Hand.parse("1-0 1-1 2-0 2-2")


@pytest.mark.parametrize(
    "text",
    [
        "10 11 20 22",
        "10,11,20,22",
        "[10, 11, 02, 22]",
        "10 11\n20 22",
        "10\n11\n20\n22",
        "1 0 11 2-0 [22]",
    ],
)
def test_two_digits_are_a_tile_in_a_small_set(text):
    assert dk.Hand.parse(text, highest=6) == dk.Hand.parse(text, highest=9) == FOUR


def test_they_are_halves_in_a_large_set():
    assert str(dk.Hand.parse("10 11 20 22", highest=22)) == "11-10 22-20"


@pytest.mark.parametrize("text", ["10 11 20 22", "65\t43  21", "6-4 10 11 20 22", "[10 11 20 22]"])
def test_more_than_two_are_ambiguous_in_an_unknown_set(text):
    with pytest.raises(dk.NotationError, match="highest="):
        dk.Hand.parse(text)
    with pytest.raises(dk.SetupError, match="highest="):
        dk.Hand(text)


@pytest.mark.parametrize(
    "text", ["12 11\n10 10", "12-11 10 10", "12 11, 10 10", "12 - 11 10 - 10", "(12 11) (10 10)"]
)
def test_halves_that_are_paired_are_not_ambiguous(text):
    assert str(dk.Hand.parse(text)) == "10-10 12-11"


def test_a_tile_outside_the_named_set_is_refused():
    with pytest.raises(dk.NotationError, match="7-1 is not in the double-6 set"):
        dk.Hand.parse("65 17", highest=6)


def test_a_match_knows_its_set():
    state = dk.new_game(dk.variants.draw(), 2, hands=["65 11", ["10", "62"]], boneyard="20 22")
    assert [str(hand) for hand in state.hands] == ["1-1 6-5", "1-0 6-2"]
    assert state.boneyard[:2] == (dk.Tile(2, 0), dk.Tile(2, 2))
    state = play(deal(dk.variants.block(), "65 11", "62 55"), "65")
    assert {str(dk.parse_move(state, text)) for text in ("26", "62@0", "[62] 0")} == {"6-2@0"}
    large = dk.new_game(dk.variants.block(highest=12), 2, hands=["12 11 10 10", "1 0"])
    assert str(large.hands[0]) == "10-10 12-11"


def test_a_call_takes_two_digits_for_a_tile_only_if_it_needs_one():
    state = play(deal(dk.variants.gaple(discard=True), "66 61", "21 50", "10", "30"), "66")
    assert dk.parse_move(state, "discard 21") == dk.Call("discard", dk.Tile(2, 1))
    bidding = dk.new_game(dk.variants.texas_42(), 4)
    assert str(dk.parse_move(bidding, "bid 31")) in legal(bidding)


def test_the_tracker_knows_its_set():
    hand = "10 11 20 22 65 64 63"
    tracker = dk.ai.Tracker(dk.variants.block(), 2, seat=0, hand=hand, leader=1).after("66")
    assert (tracker.view.hand, str(tracker.view.layout.root)) == (
        dk.Hand.parse(hand, highest=6),
        "6-6",
    )
