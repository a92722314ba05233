"""The edges of the stock rules for bids and tricks. Seat 0 bids first."""

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, rule, sizes

FORTY_TWO, MOON = dk.variants.texas_42(), dk.variants.moon()


def taken(state):
    return state.notes.get(r.PointsTaken).points


@pytest.mark.parametrize(
    ("bid", "result"), [(31, None), (32, dk.Result("set", (1, 3), (0, 1, 0, 1)))]
)
def test_a_bid_is_set_only_once_the_points_that_are_left_cannot_make_it(bid, result):
    state = deal(FORTY_TWO, "6-1 5-5", "6-6 1-0", "6-4 2-0", "6-2 3-0")
    state = play(state, f"bid+{bid} pass pass pass trump+none 6-1 6-6 6-4 6-2")
    assert (taken(state), state.result) == ((0, 11, 0, 11), result)


def test_a_count_tile_that_was_discarded_adds_nothing():
    game = MOON.with_rules(r.Count(multiple=5, play_out=True))
    state = deal(game, "6-6 2-2", "6-1 3-1", "4-1 2-1", boneyard="5-5")
    state = play(state, "bid+7 pass pass discard+5-5 trump+6 6-6 6-1 4-1")
    assert taken(state) == (6, 0, 0)


def test_under_marks_the_round_ends_with_the_trick_that_makes_the_bid():
    hands = "6-6 5-5 4-4 1-1", "6-4 5-0 4-1 1-0", "6-1 5-1 4-2 2-1", "6-2 5-2 4-3 3-1"
    state = play(deal(FORTY_TWO, *hands), "bid+30 pass pass pass trump+none")
    state = play(state, "6-6 6-4 6-1 6-2 5-5 5-0 5-1 5-2")
    assert (taken(state)[0], state.result) == (27, None)
    assert play(state, "4-4 4-1 4-2 4-3").result == dk.Result("made", (0, 2), (1, 0, 1, 0))


def test_a_bid_of_all_the_points_is_made_by_taking_every_trick():
    state = deal(FORTY_TWO, "6-6", "6-1", "6-2", "6-3")
    state = play(state, "bid+42 pass pass pass trump+none 6-6 6-1 6-2 6-3")
    assert state.result == dk.Result("made", (0, 2), (1, 0, 1, 0))


@pytest.mark.parametrize(("before", "winners"), [(13, ()), (14, (0,))])
def test_a_bid_that_is_made_wins_the_match_only_at_the_target(before, winners):
    state = deal(MOON, "6-6", "6-1", "6-2", boneyard="1-1", scores=[before, 0, 0])
    state = play(state, "bid+7 pass pass discard+1-1 trump+6 6-6 6-1 6-2")
    assert (state.scores[0], state.winners) == (before + 7, winners)


def test_a_round_that_is_neither_made_nor_set_has_no_winner_and_no_score():
    def after_move(self, table):
        if r.PointsTaken in table.notes:
            table.end_round("abandoned")

    state = deal(MOON.with_rules(rule(after_move=after_move)), "6-1 1-1", "6-6 2-2", "6-2 3-3")
    state = play(state, "bid+4 pass pass discard+1-1 trump+6 6-1 6-6 6-2")
    assert state.result == dk.Result("abandoned", (), (0, 0, 0))


@pytest.mark.parametrize("bidder", range(4))
@pytest.mark.parametrize(("rules", "step"), [((), 1), ((r.Anticlockwise(),), -1)])
def test_in_nello_the_turn_goes_past_the_partner_wherever_it_sits(bidder, rules, step):
    game = dk.variants.texas_42(nello=True).with_rules(*rules)
    hands = ["1-0 2-0", "2-1 3-0", "3-1 4-0", "4-1 5-0"]
    state = deal(game, *(hands[(seat - bidder) * step % 4] for seat in range(4)), leader=bidder)
    state = play(state, "bid+42 pass pass pass trump+nello 1-0 2-1")
    assert (state.turn, legal(state)) == ((bidder - step) % 4, "4-1")


def test_in_sevens_the_nearest_tile_beats_the_suit_that_was_led():
    state = deal(dk.variants.texas_42(sevens=True), "6-2 0-0", "6-6 1-0", "4-3 1-1", "5-1 2-0")
    state = play(state, "bid+42 pass pass pass trump+sevens 6-2 6-6 4-3 5-1")
    assert (state.turn, taken(state), len(state.piles[2])) == (2, (1, 0, 1, 0), 4)


@pytest.mark.parametrize(("best", "bid"), [(30, 42), (42, 84)])
def test_a_plunge_is_a_whole_number_of_marks(best, bid):
    game = FORTY_TWO.with_rules(r.Plunge(doubles=1, marks=1))
    state = play(deal(game, "6-1", "6-6", "6-2", "6-3"), f"bid+{best} plunge")
    assert state.notes.get(r.Contract).bid == bid


def test_the_bidder_discards_before_it_may_call_nello():
    state = deal(MOON.with_rules(r.Nello(least=7)), "6-6", "6-1", "6-2", boneyard="1-1")
    state = play(state, "bid+7 pass pass")
    assert legal(state) == "discard 1-1 discard 6-6"
    assert "trump nello" in legal(play(state, "discard+1-1"))


def test_with_no_tile_left_over_there_is_no_widow():
    game = dk.variants.moon(partners=True).with_rules(r.Widow())
    state = play(dk.new_game(game, 4, seed=0, leader=0), "bid+21")
    assert {move.name for move in dk.legal_moves(state)} == {"trump"}


def test_a_discard_is_no_part_of_a_trick():
    state = deal(MOON.with_rules(r.Seats(2, 2)), "6-6 2-2", "6-1 3-1", boneyard="1-1")
    assert taken(play(state, "bid+4 pass discard+1-1 trump+6 6-6 6-1")) == (1, 0)


def with_a_call(call, **hooks):
    """Moon, in which that call of a house rule is allowed beside any other."""
    offer = rule(duty=lambda self, position: dk.Duty("you may", calls=[call], adds=True), **hooks)
    return deal(MOON.with_rules(offer), "6-6", "6-1", "6-2", boneyard="1-1")


def test_another_call_with_a_number_is_no_bid():
    state = play(with_a_call(dk.Call("boast", 5)), "boast+5")
    assert (state.turn, state.notes.get(r.Bidding).best) == (0, 0)


def test_another_call_with_a_tile_is_no_discard_and_draws_no_second_widow():
    state = play(with_a_call(dk.Call("boast", dk.Tile(6, 6))), "bid+21 boast+6-6")
    assert sizes(state) == (2, 1, 1)


@pytest.mark.parametrize("before", ["bid+7", "bid+21"])
def test_a_house_rules_bid_must_beat_the_best_in_an_open_auction(before):
    def after_call(self, table, call):
        if call.name == "sun":
            table.notes.get(r.Bidding).place(table, 7 if before == "bid+7" else 42)

    state = play(with_a_call(dk.Call("sun"), after_call=after_call), before)
    with pytest.raises(dk.RuleError, match="a bid needs an open auction"):
        play(state, "sun")


def test_with_no_auction_the_highest_tile_of_the_suit_led_takes_the_trick():
    ending = rule(round_winners=lambda self, position, reason: ())
    seats = r.Seats(3, 3), r.TileSet(6), r.Deal(2)
    rest = ending, r.PointsPerRound(1), r.LeadRotates(), r.Rounds(1)
    game = dk.RuleSet("plain", [*seats, r.Tricks(), r.FollowSuit(), *rest])
    state = play(deal(game, "5-1 1-0", "5-4 6-5", "6-6 5-2"), "5-1 6-5")
    assert legal(state) == "5-2"
    assert play(state, "5-2").turn == 1


def test_the_widow_is_one_tile_however_many_were_not_dealt():
    def before_turn(self, position):
        return None if r.Contract in position.notes else dk.Duty("go", calls=[dk.Call("sun")])

    def after_call(self, table, call):
        table.notes.get(r.Bidding).place(table, 21)

    game = MOON.with_rules(rule(before_turn=before_turn, after_call=after_call))
    assert sizes(play(deal(game, "6-6", "6-1", "6-2"), "sun draw")) == (2, 1, 1)
