import pytest

import dominokit as dk
from dominokit import rules as r
from tests.support import deal, legal, play, random_round
from tests.variants import referees
from tests.variants.facts import outcome

GAME = dk.variants.texas_88()
PASSES = " pass" * 5
FIFTY_ONE = dk.RuleSet("51", [
    r.Seats(6, 6), r.Teams(2), r.TileSet(7), r.Deal(6), r.Tricks(),
    r.Auction((*range(34, 52), 102), step=51, all_pass="forced"), r.Trumps(), r.FollowSuit(),
    r.LeadRotates(), r.Count(multiple=5), r.ScoreMarks(mark=51), r.Target(7),
])  # fmt: skip
SIX_TRUMPS = [
    *("7-7 7-6 7-5 7-4 7-3 7-2", "7-1 6-6 6-5 6-4 6-3 6-2", "7-0 6-1 6-0 5-5 5-4 5-3"),
    *("5-2 5-1 5-0 4-4 4-3 4-2", "4-1 4-0 3-3 3-2 3-1 3-0", "2-2 2-1 2-0 1-1 1-0 0-0"),
]


def mostly_passes(rng, moves):
    """Evenly chosen bids would nearly always be set in the first trick."""
    return moves[-1] if type(moves[-1]) is dk.Pass and rng.random() < 0.9 else rng.choice(moves)


def to_the_end(state):
    while state.result is None:
        state = dk.apply(state, dk.legal_moves(state)[-1])
    return state


def test_it_agrees_with_the_referee():
    states = [referees.compare(GAME, referees.texas_88, 6, n, mostly_passes) for n in range(120)]
    assert {state.result.reason for state in states} == {"made", "set"}
    for seed in range(20):
        referees.compare(GAME, referees.texas_88, 6, seed)


def test_a_count_tile_is_discarded_only_from_a_hand_of_them_and_counts_at_once():
    counts = ["5-5 5-5 6-4 6-4 5-0 5-0 4-1 4-1 3-2"]
    rest = list(GAME.setup(6).tiles - dk.Hand(f"{counts[0]} 3-2 0-0", repeats=True))
    hands = counts + [" ".join(map(str, rest[seat::5])) for seat in range(5)]
    state = play(deal(GAME, *hands, boneyard="3-2 0-0"), f"bid+60 {PASSES}")
    assert legal(state) == "discard 0-0"
    state = play(state, "discard+0-0 discard+5-5")
    assert state.notes.get(r.PointsTaken).points == (10, 0) * 3
    state = play(state, "trump+none")
    for _ in range(6):
        state = dk.apply(state, dk.legal_moves(state)[0])
    trick = next(event for event in state.events if type(event) is dk.events.TookTrick)
    worth = 2 + sum(referees.count(str(tile)) for tile in trick.tiles)
    assert sum(state.notes.get(r.PointsTaken).points[:2]) == 10 + worth


def test_of_two_equal_tiles_the_first_is_higher():
    hands = "6-1 1-0", "6-6 1-0", "6-6 2-0", "6-2 2-0", "6-3 3-0", "6-5 3-0"
    state = play(deal(GAME, *hands, boneyard="0-0 0-0"), f"bid+60 {PASSES}")
    state = play(state, "discard+0-0 discard+0-0 trump+none 6-1 6-6 6-6 6-2 6-3 6-5")
    assert (state.turn, state.notes.get(r.PointsTaken).points) == (1, (0, 2) * 3)


def test_five_marks_at_51_score_five():
    bids = "bid+102 bid+153 bid+204 pass bid+255 pass trump+7"
    hands = SIX_TRUMPS[2:] + SIX_TRUMPS[:2]
    state = to_the_end(play(deal(FIFTY_ONE, *hands), bids))
    assert outcome(state) == ("made", (0, 2, 4), (5, 0) * 3)
    assert state.notes.get(r.PointsTaken).points == (51, 0) * 3
    assert "42" not in FIFTY_ONE.describe()


def test_the_other_rules_of_42_take_another_mark():
    game = FIFTY_ONE.with_rules(
        r.Plunge(doubles=1, mark=51), r.Count(multiple=5, play_out=True), r.ScoreCount(mark=51)
    )
    assert play(deal(game, *SIX_TRUMPS), "plunge").notes.get(r.Contract).bid == 204
    state = to_the_end(play(deal(game, *SIX_TRUMPS), f"bid+45 {PASSES} trump+7"))
    assert state.result.points == (51, 0) * 3
    assert "42" not in game.describe()


@pytest.mark.parametrize("seed", range(3))
def test_all_88_points_are_taken_when_every_trick_is_played(seed):
    game = GAME.with_rules(r.Count(multiple=5, per_trick=2, discards=True, play_out=True))
    assert sum(random_round(game, 6, seed)[-1].notes.get(r.PointsTaken).points[:2]) == 88
