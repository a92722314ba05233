"""Starting in mid-round with ``played=``, and ending a round with ``end_round``."""

import json
import pickle
import random
import re

import attrs
import pytest

import dominokit as dk
from tests.support import GAMES, random_round, seat_counts

r, v = dk.rules, dk.variants
WITH_LAYOUT = [game for game in map(v.get, GAMES) if not game.setup(seat_counts(game)[0]).tricks]
each_game = pytest.mark.parametrize("game", WITH_LAYOUT, ids=lambda game: game.name)


def texts(state):
    return [str(move) for move in dk.legal_moves(state)]


def set_up_like(state, **more):
    plays = [
        dk.Play(e.tile, e.arm, e.leaves)
        for e in dk.view(state, None).history
        if type(e) is dk.events.Played
    ]
    return dk.new_game(
        state.variant,
        state.players,
        hands=state.hands,
        boneyard=state.boneyard,
        leader=state.turn,
        played=[str(play) for play in plays],
        marked=[arm.number for arm in state.layout.arms if arm.marked],
        **more,
    )


def is_fresh_turn(state):
    """Whether the table and the hands alone say what the seat may do."""
    spell = state.notes.get(r.ActiveSpell)
    return not (
        state.result
        or state.drawn
        or state.optional
        or state.interruption
        or any(state.piles)
        or not all(state.hands)
        or not state.layout.tiles
        or (state.variant.name == "jie_long" and len(state.layout.tiles) == 1)
        or (spell and spell.caster == state.turn)
    )


@each_game
def test_a_real_position_set_up_from_its_table_has_the_same_moves(game):
    compared = 0
    for players in {seat_counts(game)[0], seat_counts(game)[-1]}:
        states = [state for state in random_round(game, players, 1) if is_fresh_turn(state)]
        for state in states[:: len(states) // 8 + 1]:
            copy = set_up_like(state)
            assert (copy.layout, copy.hands, copy.turn) == (state.layout, state.hands, state.turn)
            assert (copy.boneyard, texts(copy)) == (state.boneyard, texts(state))
            assert not any(copy.scores)
            compared += 1
    assert compared > 1


@each_game
def test_every_tool_takes_a_position(game):
    states = [s for s in random_round(game, seat_counts(game)[0], 2) if is_fresh_turn(s)]
    state, rng = set_up_like(states[len(states) // 2], seed=1), random.Random(1)
    for _ in range(4):
        seen = dk.view(state, state.turn)
        assert dk.View.from_dict(seen.to_dict()) == seen
        assert dk.view(dk.ai.sample(seen, rng, strict=True), state.turn) == seen
        assert dk.render.svg(seen).startswith("<svg")
        assert dk.loads(dk.dumps(state)) == dk.from_toml(dk.to_toml(state)) == state
        assert pickle.loads(pickle.dumps(state)) == state
        if state.result is None:
            state = dk.apply(state, dk.ai.greedy_bot(seen, rng))
    assert "the round starts with" in dk.words.transcript(state)


def test_a_puzzle_is_solved_and_advised_on():
    hands = ["4-3 3-3", "6-6 2-2"]
    state = dk.new_game(v.block(), 2, hands=hands, leader=0, played=["5-4", "5-1@0"])
    assert str(dk.ai.solve(state).moves[0]) == "4-3@1"
    assert dk.ai.MonteCarloBot(samples=2)(dk.view(state, 0), random.Random(1)) == dk.Play(
        dk.Tile(4, 3), 1, 3
    )


def test_plays_give_spinners_and_open_doubles_but_no_points_or_turns():
    played = ["5-5", "5-0@0", "5-4@1"]
    fives = dk.new_game(v.all_fives(), 2, hands=["5-1", "2-2"], leader=0, played=played)
    assert (fives.scores, texts(fives)) == ((0, 0), ["5-1@2", "5-1@3"])
    game, played = v.mexican_train(highest=9), ["9-9", "9-2@0", "2-2@0"]
    train = dk.new_game(game, 2, hands=["1-1", "9-3 2-1"], leader=1, played=played)
    assert (train.turn, texts(train)) == (1, ["2-1@0"])


def test_the_holder_of_the_opening_tile_does_not_take_the_lead():
    game = v.block().with_rules(r.OpenWithHighestDouble(), r.Misdeal(doubles=2))
    state = dk.new_game(game, 2, hands=["2-1", "6-6 5-5"], leader=0, played=["3-2"])
    assert (state.turn, str(state.hands[1])) == (0, "5-5 6-6")


def test_a_train_that_has_tiles_is_past_its_first_turn():
    game = v.mexican_train(highest=9).with_rules(r.FirstTurnChain())
    state = dk.new_game(game, 2, hands=["9-1", "9-3"], leader=0, played=["9-2@0"])
    assert texts(state) == ["9-1@2"]


def test_a_rule_that_turns_up_the_first_tile_turns_up_the_given_one():
    @attrs.frozen
    class TurnUp(dk.Rule):
        def start_round(self, table):
            table.turn_up()

    state = dk.new_game(v.block().with_rules(TurnUp()), 2, played=["4-6", "6-1"], seed=1)
    assert [arm.end for arm in state.layout.arms] == [1, 4]


def test_markers_alone_are_a_position():
    state = dk.new_game(v.mexican_train(), 2, hands=["12-1", "2-2"], leader=0, marked=[1])
    assert texts(state) == ["12-1@0", "12-1@1", "12-1@2"]
    assert dk.loads(dk.dumps(state)) == dk.from_toml(dk.to_toml(state)) == state


@pytest.mark.parametrize(
    ("given", "option", "says"),
    [
        ({"played": ["6-4", "3-1@0"]}, "played", "does not join arm 0, which shows 6"),
        ({"played": ["6-4", "3-1"]}, "played", "joins no arm"),
        ({"played": ["6-6", "6-1"]}, "played", "choose from 6-1@0, 6-1@1"),
        ({"played": ["6-4", "6-1@2"]}, "played", "there is no arm 2"),
        ({"played": ["6-4@0"]}, "played", "opens the round"),
        ({"played": ["6-4", "4-6@0"]}, "played", "given twice"),
        ({"played": ["7-4"]}, "played", "not in the double-6 set"),
        ({"played": ["pass"]}, "played", "must be a play like"),
        ({"played": "6-4"}, "played", "must be a list"),
        ({"played": ["6-4"], "hands": ["6-4", "1-1"]}, "hands", "given twice"),
        ({"played": ["6-4"], "marked": [2]}, "marked", "there is no arm 2"),
        ({"marked": ["x"]}, "marked", "whole number"),
    ],
)
def test_a_bad_position_is_refused(given, option, says):
    with pytest.raises(dk.SetupError, match=says) as caught:
        dk.new_game(v.block(), 2, **given)
    assert caught.value.option == option


def test_games_of_tricks_refuse_positions_and_score_sheets():
    with pytest.raises(dk.SetupError, match="tricks"):
        dk.new_game(v.texas_42(), 4, played=["6-4"])
    with pytest.raises(dk.SetupError, match="tricks"):
        dk.end_round(dk.new_game(v.texas_42(), 4), hands=["", "1-1", "2-2", "3-3"])


def test_a_later_round_takes_a_leader_and_a_table():
    ended = dk.end_round(dk.new_game(v.block(), 2, seed=1), hands=["", "1-0"])
    assert dk.next_round(ended, leader=1).hands == dk.apply(ended, dk.NextRound()).hands
    state = dk.next_round(ended, hands=["6-1", "4-4"], leader=1, played=["6-4"])
    assert (state.leader, texts(state)) == (1, ["4-4@1"])
    assert dk.loads(dk.dumps(state)) == dk.from_toml(dk.to_toml(state)) == state
    with pytest.raises(dk.SetupError, match="leader"):
        dk.next_round(ended, leader=2)


def points_in_play(state):
    """What each seat scored in a round that has ended, beside what the tiles left are worth."""
    points = [0] * state.players
    for event in dk.view(state, None).history:
        if type(event) is dk.events.Scored:
            is_for_last_tile = bool(re.search("going out|fitted both ends", event.reason))
            for seat in state.side(event.seat):
                points[seat] += event.points * (1 + is_for_last_tile)  # The result has it too.
    return [all - at_end for all, at_end in zip(points, state.result.points, strict=True)]


@each_game
def test_a_score_sheet_reaches_the_totals_of_the_real_match(game):
    players, rng = seat_counts(game)[-1], random.Random(3)
    real = dk.new_game(game, players, seed=3)
    sheet = dk.new_game(game, players, leader=real.leader, seed=4)
    while True:
        while real.result is None:
            real = dk.apply(real, rng.choice(dk.legal_moves(real)))
        left = [[*hand, *pile] for hand, pile in zip(real.hands, real.piles, strict=True)]
        more = {"last_player": real.last_player, "points": points_in_play(real)}
        sheet = dk.end_round(sheet, hands=left, **more)
        assert (sheet.scores, sheet.winners) == (real.scores, real.winners), real.round
        if real.is_over or real.round == 12:
            break
        real = dk.apply(real, dk.NextRound())
        sheet = dk.next_round(sheet, leader=real.leader)
    assert dk.loads(dk.dumps(sheet)) == dk.from_toml(dk.to_toml(sheet)) == sheet
    assert pickle.loads(pickle.dumps(sheet)) == sheet


def test_every_tool_takes_a_round_that_was_ended():
    first = dk.new_game(v.mexican_train(highest=9), 2, seed=1)
    before = dk.apply(first, dk.legal_moves(first)[0])
    state = dk.end_round(before, hands=["6-1", "2-2 0-0"], points=[0, 3])
    assert (state.previous, state.move, state.scores) == (before, dk.Call("end_round"), (7, 7))
    seen = dk.view(state, 0)
    assert dk.View.from_dict(seen.to_dict()) == seen
    assert dk.view(dk.ai.sample(seen, random.Random(1)), 0) == seen
    assert dk.render.svg(seen).startswith("<svg")
    assert "seat 1 is left with" in dk.words.transcript(state)
    assert len(dk.ai.review(state, before.turn, random.Random(1), samples=2)) <= 1


def test_points_that_reach_an_instant_target_end_the_match_unscored():
    game = v.all_fives().with_rules(r.InstantTarget(100))
    state = dk.end_round(dk.new_game(game, 2, scores=[95, 90]), hands=["6-6", ""], points=[5, 0])
    assert (state.scores, state.winners) == ((100, 90), (0,))


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"hands": ["6-4", "6-4", "", "1-1"]}, "6-4 is given twice"),
        ({"hands": ["7-4", "", "1-1", "2-2"]}, "not in the double-6 set"),
        ({"hands": ["6-4", ""]}, "each of 4 seats"),
        ({"hands": ["", "", "1-1", "2-2"]}, "name the last as last_player"),
        ({"last_player": 4}, "last_player"),
        ({"points": [5]}, "each of 4 seats"),
        ({"points": [5, 0, 10, 0]}, "partners"),
    ],
)
def test_a_bad_line_on_a_score_sheet_is_refused(given, says):
    state = dk.new_game(v.kozel(), 4)
    with pytest.raises(dk.SetupError, match=says):
        dk.end_round(state, **{"hands": ["", "1-1", "2-2", "3-3"]} | given)


def test_a_round_cannot_be_ended_twice():
    state = dk.end_round(dk.new_game(v.block(), 2), hands=["", "1-0"])
    with pytest.raises(dk.IllegalMoveError, match="round is over"):
        dk.end_round(state, hands=["", "1-0"])


def test_a_view_since_a_ply_has_all_that_the_seat_saw_across_rounds():
    states = list(random_round(v.draw(), 2, 5))
    states.append(dk.apply(states[-1], dk.NextRound()))
    states.append(dk.apply(states[-1], dk.legal_moves(states[-1])[0]))
    for since in (0, 7, len(states) - 2, len(states) - 1, len(states) + 5):
        seen = dk.view(states[-1], 1, since=since)
        assert seen.events == sum((dk.view(s, 1).events for s in states[since + 1 :]), ())
        assert dk.View.from_dict(json.loads(json.dumps(seen.to_dict()))) == seen
        assert dk.view(dk.ai.sample(seen, random.Random(1)), 1).history == seen.history
        assert dk.render.svg(seen).startswith("<svg")
    with pytest.raises(dk.DominoError, match="since"):
        dk.view(states[-1], 1, since="3")


def test_ending_a_sampled_round_keeps_the_points_of_its_last_move():
    first = dk.new_game(v.all_fives(), 2, seed=1, hands=["6-4 3-1", "6-1 3-2"], leader=0)
    state = dk.apply(first, dk.parse_move(first, "6-4"))
    guess = dk.ai.sample(dk.view(state, 1), random.Random(0))
    assert dk.end_round(guess, hands=["", "1-0"]).scores == (10, 0)


def test_a_table_can_be_given_as_arrays():
    np = pytest.importorskip("numpy")
    for game, name, given in [
        (v.block(), "played", ["6-4", "6-1@0"]),
        (v.mexican_train(), "marked", [0, 1]),
    ]:
        expected = dk.new_game(game, 2, seed=1, **{name: given})
        assert dk.new_game(game, 2, seed=1, **{name: np.array(given)}) == expected


def test_the_transcript_of_a_score_sheet_tells_no_deal_and_says_what_hangs():
    state = dk.end_round(dk.new_game(v.kozel(), 2, seed=1), hands=["", "6-6"])
    text = dk.words.transcript(state)
    assert "holds" not in text
    assert "lead" not in text
    assert text.endswith(str(state.notes.get(r.Hanging)))
