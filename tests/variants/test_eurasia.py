"""Kozel, Telephone and Gaple."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, sizes
from tests.variants.facts import ends, next_deal, outcome, reasons

KOZEL, TELEPHONE, GAPLE = dk.variants.kozel(), dk.variants.telephone(), dk.variants.gaple()
DRY_KOZEL = KOZEL.without(r.DrawUntilAble)  # So that a small deal can block.


@pytest.mark.parametrize(
    ("game", "hands", "opens"),
    [
        (KOZEL, ("6-6 0-0", "5-5 2-2"), "2-2"),
        (KOZEL, ("6-5", "0-0"), "0-0"),
        (KOZEL, ("5-4 1-0", "6-3"), "6-3"),
        (TELEPHONE, ("1-1", "3-2"), "3-2"),
        (TELEPHONE, ("0-0 1-0", "6-6"), "6-6"),
        (TELEPHONE, ("3-0 6-5", "2-1"), "2-1"),
    ],
)
def test_the_tile_that_opens_the_first_round(game, hands, opens):
    state = deal(game, *hands)
    assert (state.leader, legal(state)) == (1, opens)
    assert deal(game, *hands, round=1).leader == 0


@pytest.mark.parametrize(
    ("game", "hand", "is_misdeal"),
    [
        (KOZEL, "0-0 1-1 2-2 3-3 4-4", True),
        (KOZEL, "0-0 1-1 2-2 3-3", False),
        (KOZEL, "1-0 1-1 2-1 3-1 4-1 5-1", True),
        (KOZEL, "1-0 1-1 2-1 3-1 4-1", False),
        (GAPLE, "0-0 1-1 2-2 3-3 4-4 5-5", True),
        (GAPLE, "0-0 1-1 2-2 3-3 4-4", False),
    ],
)
def test_misdeals(game, hand, is_misdeal):
    state = deal(game, hand, "6-5", "6-4", "6-3")
    assert (sizes(state)[1], state.ply, state.round) == (7 if is_misdeal else 1, 0, 0)


@pytest.mark.parametrize(("hand", "loss"), [("0-0", 25), ("0-0 6-5", 11)])
def test_in_kozel_the_double_blank_counts_25_only_when_alone(hand, loss):
    assert play(deal(KOZEL, "1-1", hand, scores=[0, 20]), "1-1").result.points == (0, loss)


def test_a_lone_double_blank_loses_a_block_and_the_blocker_leads():
    state = play(deal(DRY_KOZEL, "1-1 0-0", "6-5"), "1-1")
    assert (outcome(state), state.turn) == (("blocked", (1,), (25, 0)), 0)


def test_small_losses_hang_until_they_make_13():
    state = play(deal(KOZEL, "1-1", "6-1"), "1-1")
    assert (state.scores, state.notes.get(r.Hanging)) == ((0, 0), r.Hanging((0, 7)))
    assert play(next_deal(state, "1-1", "4-1"), "1-1").scores == (0, 0)
    state = play(next_deal(state, "1-1", "5-1"), "1-1")
    assert reasons(state) == [(1, 13, "6 pips were left in hand, plus 7 that hung")]
    assert play(next_deal(state, "1-1", "1-0"), "1-1").scores == (0, 14)


def test_hanging_losses_lapse_when_the_side_wins():
    state = play(deal(KOZEL, "1-1", "6-1"), "1-1")
    state = play(next_deal(state, "1-1 2-0", "6-1"), "1-1 1-6@0")
    assert state.notes.get(r.Hanging) == r.Hanging((2, 0))


def test_eggs_are_added_in_full_to_each_loss_before_the_test_for_13():
    eggs = "1-1 2-2", "4-0", "3-2"
    state = play(deal(DRY_KOZEL, *eggs), "1-1")
    assert (outcome(state), state.turn) == (("blocked", (), (0, 0, 0)), 0)
    state = play(next_deal(state, *eggs), "1-1")
    assert state.notes.get(r.Carried) == r.Carried(26)
    state = play(next_deal(state, "1-1", "1-0", "2-0"), "1-1")
    assert (state.scores, list(state.notes)) == ((0, 27, 28), [])


def test_kozel_partners_lose_their_pips_together():
    assert play(deal(KOZEL, "1-1", "6-1", "6-6", "5-1"), "1-1").scores == (0, 13, 0, 13)


@pytest.mark.parametrize(
    ("tile", "round", "total", "points"),
    [("5-5", 0, 0, 0), ("5-5", 1, 295, 10), ("5-5", 1, 300, 0), ("6-4", 1, 0, 0)],
)
def test_in_telephone_only_a_later_five_five_scores_as_the_opening(tile, round, total, points):
    state = deal(TELEPHONE, f"{tile} 1-0", "5-4", round=round, scores=[total, 0])
    assert play(state, tile).scores == (total + points, 0)


def test_the_spinner_is_the_first_double_with_both_sides_covered():
    state = deal(TELEPHONE, "6-6 2-2 6-5 0-0", "6-2 2-1 1-0", round=1)
    state = play(state, "6-6 6-2@0 2-2@0 2-1@0")
    assert (ends(state), state.notes.get(r.FirstDouble).tile) == ([1, 6, 2, 2], dk.Tile(2, 2))
    assert ends(play(state, "6-5@1")) == [1, 5, 2, 2]


@pytest.mark.parametrize(("before", "after"), [(0, 15), (290, 300), (320, 320)])
def test_pips_are_rounded_up_but_bring_a_side_only_to_300(before, after):
    state = deal(TELEPHONE, "3-2", "6-0", "4-1", scores=[before, 0, 0])
    assert play(state, "3-2").scores == (after, 0, 0)


def test_gaple_losers_add_their_own_pips_and_the_winner_opens_with_a_double():
    state = play(deal(GAPLE, "2-1", "6-6", "3-1", "4-1"), "6-6")
    assert outcome(state) == ("out", (1,), (3, 0, 4, 5))
    state = next_deal(state, "6-6", "2-1", "1-1 3-3 3-1", "4-1")
    assert (state.turn, legal(state), legal(play(state, "pass"))) == (1, "pass", "1-1 3-3")


def test_in_a_tied_block_of_gaple_nobody_adds_and_the_lead_moves_on():
    state = play(deal(GAPLE, "6-6 2-1", "3-0", "5-4", "5-5"), "6-6")
    assert (outcome(state), state.turn) == (("blocked", (), (0, 0, 0, 0)), 1)


def discards(hands, moves, **options):
    state = deal(dk.variants.gaple(discard=True, **options), *hands)
    for text in moves.split(", "):
        state = dk.apply(state, dk.parse_move(state, text))
    return state


def test_a_stuck_seat_must_discard_and_the_round_goes_on_until_all_hands_are_empty():
    hands = "6-6 5-5", "2-1 5-0", "6-4 4-4", "3-0 2-2"
    assert legal(discards(hands, "6-6")) == "discard 2-1 discard 5-0"
    moves = "6-6, discard 2-1, 6-4@0, discard 3-0, discard 5-5, discard 5-0, 4-4@0"
    assert discards(hands, moves).result is None
    state = discards(hands, f"{moves}, discard 2-2")
    assert (outcome(state), state.turn) == (("out", (2,), (10, 8, 0, 7)), 2)


def test_discards_count_in_a_tie_too():
    hands = "6-6", "2-1", "5-1", "3-0"
    state = discards(hands, "6-6, discard 2-1, discard 5-1, discard 3-0", partners=True)
    assert (outcome(state), state.turn) == (("out", (), (6, 6, 6, 6)), 1)


def test_of_the_winning_pair_the_seat_that_discarded_least_leads():
    hands = "6-6", "2-1", "5-5", "1-0"
    state = discards(hands, "6-6, discard 2-1, discard 5-5, discard 1-0", partners=True)
    assert (state.result.winners, state.turn) == ((1, 3), 3)


def test_nobody_discards_before_the_round_is_open():
    state = deal(dk.variants.gaple(discard=True), "2-1", "6-6", "3-1", "4-1", round=1)
    assert legal(state) == "pass"
