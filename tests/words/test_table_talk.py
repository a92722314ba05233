"""What a table says of partners, the direction, bids, trumps, marks and new arms."""

import pytest

import dominokit as dk
from tests.support import deal, play, random_round, rule

NAMES = ["Ann", "Bo", "Cy", "Di"]
AUCTION = dk.new_game(dk.variants.texas_42(), 4, seed=1, leader=2)


def said(things, seen, **voice):
    lines = (
        dk.words.say(thing, names=NAMES[: seen.players], view=seen, **voice) for thing in things
    )
    return [line for line in lines if line]


def test_the_seating_follows_a_reversal_and_names_no_partner_where_there_is_none():
    game = dk.variants.block().with_rules(rule(after_play=lambda _, table, play: table.reverse()))
    state = play(deal(game, "6-4 1-1", "4-2 5-5", "6-1 0-0"), "6-4")
    assert dk.words.seating(dk.view(state, 0)) == (
        "play runs anticlockwise, from seat 0 to seat 2",
    )
    assert dk.words.seating(dk.view(state, None))[0].endswith("from seat 2 to seat 1")
    with pytest.raises(dk.DominoError, match="expected a View"):
        dk.words.seating(state)


def test_bids_are_told_in_the_order_of_bidding_and_only_while_it_lasts():
    state = play(AUCTION, "bid+30 pass bid+31")
    seen = dk.View.from_dict(dk.view(state, 0).to_dict())
    assert "so far, Cy bid 30, Di passed and Ann bid 31" in dk.words.status(seen, names=NAMES)
    seen = dk.view(play(state, "pass"), 0)
    assert said(seen.notes, seen) == ["Ann bid 31"]


def test_trumps_have_one_name():
    state = play(AUCTION, "bid+30 pass pass pass trump+0")
    seen = dk.view(state, 0)
    assert said([state.move, *seen.notes], seen) == [
        "Trumps: blanks",
        "Cy bid 30, and blanks are trumps",
    ]
    assert str(dk.rules.Contract(0, 0, 0, trump=8)) == "the trump suit is 8"


@pytest.mark.parametrize(("scoring", "unit"), [("marks", "mark"), ("points", "point")])
def test_a_score_is_in_the_games_unit_also_in_a_saved_view(scoring, unit):
    state = random_round(dk.variants.texas_42(scoring=scoring), 4, seed=1)[-1]
    events = dk.View.from_dict(dk.view(state, 0).to_dict()).events
    score = next(event for event in events if isinstance(event, dk.events.Scored))
    assert f"scores {score.points} {unit}" in dk.words.say(score)


def test_the_points_taken_are_told_once_for_each_side():
    state = random_round(dk.variants.texas_42(), 4, seed=1)[-1]
    taken = state.notes.get(dk.rules.PointsTaken)
    line = "points taken by Ann and Cy: {}; Bo and Di: {}".format(*taken.points)
    assert said([taken], state) == said([taken], dk.view(state, 1)) == [line]


def test_arms_that_open_together_have_one_sentence():
    state = deal(dk.variants.all_fives(), "6-6 6-1 1-1", "6-2 5-5")
    seen = dk.view(play(state, "6-6 6-2@0 6-1@1"), 0)
    opened = [event for event in seen.events if isinstance(event, dk.events.Branched)]
    assert said(opened, seen) == ["2 new arms open"]
