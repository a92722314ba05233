"""Texas 42. Seat 0 bids first, and seat 3 is the dealer."""

import pytest

import dominokit as dk
from tests.support import deal, legal, play

r, forty_two = dk.rules, dk.variants.texas_42
HANDS = (
    "6-2 5-5 5-4 5-3 5-2 4-4 3-3",
    "6-1 6-4 6-3 4-3 4-2 3-2 2-1",
    "5-0 5-1 4-1 4-0 3-1 3-0 2-0",
    "6-6 6-5 6-0 2-2 1-1 1-0 0-0",
)


def named(trump, bid=30, **options):
    """The state in which seat 0 has won the auction and named trumps."""
    return play(deal(forty_two(**options), *HANDS), f"bid+{bid} pass pass pass trump+{trump}")


def finish(state):
    while state.result is None:
        state = dk.apply(state, dk.legal_moves(state)[0])
    return state


def taken(state):
    return state.notes.get(r.PointsTaken).points


def auctions(state):
    if state.result is not None or not state.notes.get(r.Bidding).is_open:
        return 1
    return sum(auctions(dk.apply(state, move)) for move in dk.legal_moves(state))


@pytest.mark.parametrize(("all_pass", "count"), [("throw_in", 3214), ("forced", 3213)])
def test_the_number_of_complete_auctions(all_pass, count):
    assert auctions(deal(forty_two(all_pass=all_pass), *HANDS)) == count


def test_above_two_marks_a_bid_goes_up_by_exactly_one():
    state = play(deal(forty_two(), *HANDS), "bid+41")
    assert legal(state) == "bid 42 bid 84 pass"
    assert legal(play(state, "bid+84 bid+126")) == "bid 168 pass"


def test_a_round_that_all_pass_is_unscored_and_the_lead_moves_on():
    state = play(deal(forty_two(all_pass="throw_in"), *HANDS), "pass pass pass pass")
    assert (state.result, state.turn) == (dk.Result("passed", (), (0, 0, 0, 0)), 1)


def test_a_low_trump_takes_the_highest_of_the_suit():
    state = play(named(5), "6-2 6-1 5-0 6-6")
    assert (state.turn, taken(state), len(state.piles[2])) == (2, (6, 0, 6, 0), 4)


@pytest.mark.parametrize(
    ("trump", "moves", "follows", "reason"),
    [
        (5, "6-2 6-1 5-0", "6-0 6-6", "with a 6 that is no trump"),
        (2, "6-2", "2-1 3-2 4-2", "with a trump: twos are trumps"),
        ("doubles", "3-3 6-1 5-0", "0-0 1-1 2-2 6-6", "with a double"),
        ("doubles", "6-2 6-1 5-0", "6-0 6-5", "with a 6 that is no trump"),
        ("none", "6-2 6-1 5-0", "6-0 6-5 6-6", "with a 6"),
    ],
)
def test_a_refusal_says_which_suit_must_be_followed(trump, moves, follows, reason):
    state = play(named(trump), moves)
    assert legal(state) == follows
    other = next(tile for tile in state.hands[state.turn] if str(tile) not in follows)
    with pytest.raises(dk.IllegalMoveError, match=f"^you must follow suit {reason}$"):
        play(state, str(other))


def test_under_marks_the_round_ends_with_the_trick_that_settles_it():
    state = play(named("none", bid=84), "6-2 6-1 5-0 6-6")
    assert (state.result, state.turn) == (dk.Result("set", (1, 3), (0, 2, 0, 2)), 1)


def played_out(bid, points, scores=None):
    """A round under points in which the bidder's side takes that many."""
    for seed in range(999):
        state = dk.new_game(forty_two(scoring="points"), 4, seed=seed, leader=0, scores=scores)
        state = finish(play(state, f"bid+{bid} pass pass pass"))
        if taken(state)[0] == points:
            return state
    raise AssertionError("no such round")


@pytest.mark.parametrize(
    ("bid", "points", "scores"), [(30, 26, (0, 46)), (30, 30, (30, 12)), (84, 30, (0, 84))]
)
def test_the_scores_under_points(bid, points, scores):
    state = played_out(bid, points)
    assert (state.scores[:2], any(state.hands)) == (scores, False)


def test_a_side_that_makes_its_bid_goes_out_first():
    state = played_out(30, 30, scores=[220, 249, 220, 249])
    assert (state.scores[:2], state.winners) == ((250, 261), (0, 2))


def test_nello_and_sevens_need_a_bid_of_a_mark():
    game = forty_two(nello=True, sevens=True)
    low, high = (play(deal(game, *HANDS), f"bid+{bid} pass pass pass") for bid in (41, 42))
    assert set(dk.legal_moves(high)) - set(dk.legal_moves(low)) == {
        dk.Call("trump", "nello"),
        dk.Call("trump", "sevens"),
    }


def test_in_nello_the_partner_sits_out_unseen_and_doubles_are_a_suit():
    state = play(named("nello", bid=42, nello=True), "3-3 6-1")
    assert (state.turn, legal(state)) == (3, "0-0 1-1 2-2 6-6")
    assert play(state, "2-2").result.reason == "set"
    state = play(state, "6-6")
    assert (state.result, state.turn, len(state.hands[2])) == (None, 3, 7)
    assert "5-0" not in str(dk.view(state, 0).to_dict())


def test_in_sevens_the_first_tile_nearest_to_seven_wins():
    state = named("sevens", bid=42, sevens=True)
    assert (legal(state), legal(play(state, "5-2"))) == ("5-2", "4-3 6-1")
    assert play(state, "5-2 6-1 5-1 6-0").turn == 0


def test_a_plunge_needs_four_doubles_and_the_partner_names_plain_trumps():
    start = deal(forty_two(plunge=True, nello=True), *HANDS, leader=3)
    assert legal(play(start, "plunge")) == "bid 210 pass"
    state = play(start, "plunge pass pass pass")
    assert (state.turn, state.notes.get(r.Contract).bid, "nello" in legal(state)) == (1, 168, False)
    state = play(deal(start.variant, *HANDS), "bid+84 bid+126 bid+168 plunge")
    assert state.notes.get(r.Contract) == r.Contract(seat=3, bid=210, leader=1)


def test_the_status_gives_the_contract_and_the_points_taken():
    seen = dk.view(play(named(5), "6-2 6-1 5-0 6-6"), None)
    lines = dk.words.status(seen, names=["Ana", "Bo", "Cy", "Di"])
    assert "Ana bid 30, and fives are trumps" in lines
    assert "points taken by Ana and Cy: 6; Bo and Di: 0" in lines


def test_rules_for_a_layout_and_uneven_hands_are_refused():
    with pytest.raises(dk.SetupError, match="Spinner is for games with a layout"):
        forty_two().with_rules(r.Spinner())
    with pytest.raises(dk.SetupError, match="of one size"):
        deal(forty_two(), "6-6", "5-5", "4-4", "3-3 2-2")
