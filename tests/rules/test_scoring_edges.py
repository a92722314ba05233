"""The edges of the stock rules that score a play, a round or a match."""

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from dominokit.events import Scored
from tests.support import deal, play

BLOCK = dk.variants.block()
PAIRS = dk.variants.block(partners=True)


def scored(state):
    return [(event.seat, event.points) for event in state.events if isinstance(event, Scored)]


def test_the_lightest_hand_is_weighed_with_the_tiles_own_values():
    game = PAIRS.with_rules(r.LightestHandWins())
    hands = "6-6 0-0", "2-1", "5-4", "5-3"
    assert play(deal(game, *hands), "6-6").result.winners == (0, 2)
    heavy_blank = game.with_rules(r.TileValue(dk.Tile(0, 0), 50))
    assert play(deal(heavy_blank, *hands), "6-6").result.winners == (1, 3)


@pytest.mark.parametrize(
    ("left", "nearest", "points"),
    [("3-1", 10, 0), ("3-2", 10, 10), ("5-4 4-2", 10, 20), ("1-0", 2, 2), ("5-2", 5, 5)],
)
def test_pips_go_to_the_nearest_multiple_and_halves_go_up(left, nearest, points):
    game = BLOCK.with_rules(r.ScorePips(nearest=nearest))
    assert play(deal(game, "6-6", left), "6-6").scores == (points, 0)


@pytest.mark.parametrize(("rule", "points"), [(r.ScorePips(), 7), (r.PointsPerRound(2), 2)])
@pytest.mark.parametrize("seat", [0, 2])
def test_a_rounds_points_are_credited_to_the_partner_who_went_out(rule, points, seat):
    hands = ["5-5", "2-1", "5-5", "3-1"]
    hands[seat] = "6-6"
    state = play(deal(PAIRS.with_rules(rule), *hands, leader=seat), "6-6")
    assert scored(state) == [(seat, points)]
    assert state.scores == (points, 0, points, 0)


def test_a_plays_points_are_credited_to_the_partner_who_played():
    game = dk.variants.all_fives(partners=True)
    state = deal(game, "1-0", "2-1", "6-4 1-1", "6-1", leader=2)
    assert scored(play(state, "6-4")) == [(2, 10)]


@attrs.frozen
class Fine(dk.Rule):
    """Each play costs 3 points."""

    def after_play(self, table, play):
        table.score(-3)


def test_a_minimum_first_score_does_not_excuse_a_penalty():
    game = BLOCK.with_rules(Fine(), r.MinimumFirstScore(10))
    assert play(deal(game, "6-6 1-0", "6-2"), "6-6").scores == (-3, 0)


def test_a_single_end_is_not_equal_ends():
    game = BLOCK.with_rules(r.Star(1), r.ScoreEqualEnds())
    state = play(deal(game, "6-6 2-0", "6-2 1-0"), "6-6 6-2")
    assert state.scores == (2, 0)


@pytest.mark.parametrize(("left", "points"), [("1-0", 0), ("5-4", 0), ("5-5", 10)])
def test_a_first_score_counts_from_the_minimum_up(left, points):
    game = BLOCK.with_rules(r.MinimumFirstScore(10))
    assert play(deal(game, "6-6", left), "6-6").scores == (points, 0)


def test_only_two_sides_of_an_opening_tile_count_however_many_arms_it_has():
    game = BLOCK.with_rules(r.Trains(), r.ScoreEnds(1))
    state = play(deal(game, "6-4 6-0", "6-1 2-0"), "6-4")
    assert state.scores == (12, 0)
    assert play(state, "6-1@1").scores == (12, 7)


@pytest.mark.parametrize("rule", [r.LightestHandWins(), r.FewestTilesWin()], ids=repr)
def test_the_side_that_goes_out_wins_whatever_the_others_hold(rule):
    state = deal(PAIRS.with_rules(rule), "6-6", "0-0", "5-5 5-4 4-4", "1-0")
    assert play(state, "6-6").result.winners == (0, 2)


def test_a_tile_of_the_highest_number_may_have_its_own_value():
    game = BLOCK.with_rules(r.TileValue(dk.Tile(6, 6), 50))
    assert play(deal(game, "1-0", "6-6"), "1-0").scores == (50, 0)


@pytest.mark.parametrize(
    "rules", [[], [r.WholeSideGoesOut()], [r.Partners(), r.WholeSideGoesOut()]]
)
def test_a_last_tile_that_scores_is_enough_for_a_target(rules):
    game = BLOCK.with_rules(*rules, r.ScoreLastTile(1), r.PointsPerRound(0), r.Target(1))
    state = deal(game, "6-6", "6-5 1-0", "5-4", "2-1")
    assert play(state, "6-6 6-5@0 5-4" if len(rules) == 2 else "6-6").scores[0] == 1


def test_a_match_cannot_start_after_its_last_round():
    game = BLOCK.with_rules(r.Rounds(3))
    assert dk.new_game(game, 2, round=2).round == 2
    with pytest.raises(dk.SetupError, match=r"3 rounds.*at most 2"):
        dk.new_game(game, 2, round=3)


def test_a_match_cannot_start_on_its_exact_target():
    game = BLOCK.with_rules(r.ExactTarget(61))
    assert dk.new_game(game, 2, scores=[60, 0]).scores == (60, 0)
    with pytest.raises(dk.SetupError, match="exactly 61"):
        dk.new_game(game, 2, scores=[61, 0])
