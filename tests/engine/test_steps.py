"""Resigning, given deals, and the rest of what a server needs."""

import json
import pickle

import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR
from tests.support import deal, play

BLOCK = dk.variants.block()
OVER = play(deal(BLOCK, "6-6", "3-2"), "6-6")


@pytest.mark.parametrize(
    ("game", "scores", "winners"),
    [
        (BLOCK, [90, 20, 40, 40], (2, 3)),
        (dk.variants.block(partners=True), [90, 0, 90, 0], (1, 3)),
        (dk.variants.mexican_train(), [0, 20, 40, 40], (1,)),
    ],
)
def test_the_best_placed_of_the_other_sides_wins_when_a_seat_resigns(game, scores, winners):
    start = dk.new_game(game, 4, seed=1, leader=1, scores=scores)
    state = dk.resign(start, 0)
    assert (state.winners, state.scores, dk.legal_moves(state)) == (winners, tuple(scores), ())
    assert state.result == dk.Result("resigned", winners, (0, 0, 0, 0))
    assert (state.move, state.previous) == (dk.Call("resign", 0), start)


@pytest.mark.parametrize("before", [OVER, OVER.previous, play(deal(BAZAAR, "6-6", "3-2"), "6-6")])
def test_resigning_is_saved_at_any_moment(before):
    state = dk.resign(before, 0)
    assert state.result == (before.result or dk.Result("resigned", (1,), (0, 0)))
    loaded = dk.loads(dk.dumps(state), variant=state.variant)
    assert loaded == pickle.loads(pickle.dumps(state)) == state
    assert dk.View.from_dict(dk.view(state, 1).to_dict(), variant=state.variant) == dk.view(
        state, 1
    )


def test_resigning_is_no_move_and_needs_a_seat_a_rival_and_a_match():
    alone = dk.new_game(BLOCK.with_rules(dk.rules.Seats(1, 2)), 1)
    for state, seat in [(OVER, 2), (OVER, None), (dk.resign(OVER, 0), 1), (alone, 0)]:
        with pytest.raises(dk.IllegalMoveError):
            dk.resign(state, seat)
    with pytest.raises(dk.IllegalMoveError, match=r"use dominokit\.resign"):
        dk.apply(OVER.previous, dk.Call("resign", 0))


def test_a_given_deal_is_played_saved_and_covered_by_the_digest():
    state = dk.next_round(OVER, hands=["5-5", "4-2 1-0"], boneyard="2-2")
    assert (state.move, state.round, str(state.boneyard[0])) == (dk.NextRound(), 1, "2-2")
    state = play(state, "5-5 next")
    assert state.hands == play(dk.next_round(OVER, hands=["1-1", "0-0"]), "1-1 next").hands
    text = dk.dumps(state)
    assert dk.loads(text) == pickle.loads(pickle.dumps(state)) == state
    record = json.loads(text)
    record["given"][0]["boneyard"].append(record["deals"][1]["boneyard"].split()[1])
    with pytest.raises(dk.RecordError, match="digest"):
        dk.loads(json.dumps(record))
    with pytest.raises(dk.RecordError, match="given"):
        dk.loads(json.dumps(json.loads(text) | {"given": [{"round": 1}]}))


def test_a_deal_can_be_given_only_between_rounds_and_only_from_the_set():
    with pytest.raises(dk.IllegalMoveError, match="not over"):
        dk.next_round(OVER.previous, hands=["5-5", "4-2"])
    with pytest.raises(dk.SetupError, match="given twice") as caught:
        dk.next_round(OVER, hands=["5-5", "5-5"])
    assert caught.value.option == "hands"


def test_meta_is_kept_outside_the_digest_and_ignored():
    record = json.loads(dk.dumps(OVER, meta={"names": ["Ana", "</script>"]}))
    assert record.pop("meta") == {"names": ["Ana", "</script>"]}
    assert record == json.loads(dk.dumps(OVER))
    assert dk.loads(json.dumps(record | {"meta": 7})) == OVER
    with pytest.raises(dk.RecordError, match="meta"):
        dk.dumps(OVER, meta={"when": object()})


@pytest.mark.parametrize("name", dk.variants.names())
def test_a_rule_set_comes_back_from_its_data(name):
    game = dk.variants.get(name)
    assert dk.RuleSet.from_data(game.name, json.loads(json.dumps(game.to_data()))) == game


@pytest.mark.parametrize("data", [BAZAAR.to_data(), None, [7], [{"rule": []}], []], ids=type)
def test_other_data_makes_no_rule_set(data):
    with pytest.raises(dk.RecordError, match=r"^data"):
        dk.RuleSet.from_data("odd", data)


def test_a_view_explains_a_move_as_its_state_does():
    state = play(deal(dk.variants.mexican_train(), "12-1 3-3", "12-2 4-4"), "12-1@0")
    for text in ("12-2@0", "4-4", "3-3", "draw", "next", "12-2@7"):
        errors = []
        for subject in (state, dk.view(state, 1)):
            with pytest.raises(dk.IllegalMoveError) as caught:
                dk.parse_move(subject, text)
            errors.append((caught.value.code, str(caught.value), caught.value.details))
        assert errors[0] == errors[1]
    for seat, code in [(0, "not_your_turn"), (None, "bad_seat")]:
        with pytest.raises(dk.IllegalMoveError) as caught:
            dk.parse_move(dk.view(state, seat), "12-2")
        assert caught.value.code == code


def test_a_refusal_has_its_details_in_another_process_too():
    state = play(deal(BLOCK, "6-4 1-1", "6-2 5-3"), "6-4")
    with pytest.raises(dk.IllegalMoveError) as caught:
        dk.apply(state, dk.Play(dk.Tile(5, 3), 1, 3))
    details = pickle.loads(pickle.dumps(caught.value)).details
    assert (details["tile"], details["arm"]) == (dk.Tile(5, 3), 1)


def test_a_scores_reason_can_be_translated_after_a_view_is_loaded():
    seen = dk.view(play(deal(dk.variants.all_fives(), "6-4 1-1", "3-3"), "6-4"), 1)
    data = seen.to_dict()
    scored = dk.View.from_dict(data).events[1]
    assert scored == dk.events.Scored(0, 10)
    assert dk.words.say(scored.reason, language="es") != scored.reason == seen.events[1].reason
    data["events"][1]["data"]["reason_parts"]["details"] = 7
    assert dk.View.from_dict(data).events[1].reason == scored.reason


def test_a_match_with_a_given_deal_is_written_alike_after_pickling():
    ended = play(deal(dk.variants.block(), "6-6", "3-2"), "6-6")
    state = dk.next_round(ended, hands=["5-5 1-0", "4-2"])
    assert dk.to_toml(pickle.loads(pickle.dumps(state))) == dk.to_toml(state)
