"""What an observation holds, and that it holds nothing hidden."""

import enum
from typing import Any, Literal

import attr
import attrs
import numpy as np
import pytest

import dominokit as dk
from tests.rl.playing import on, parts_seen, steps, table_for, tiles
from tests.support import GAMES, deal, play

BLOCK = dk.variants.block()
TRAIN = dk.variants.mexican_train(highest=6)


def test_seats_are_counted_from_the_observer():
    state = deal(BLOCK, "6-4 4-2 1-1", "3-3 5-5", "6-6 0-0", scores=[10, 20, 30])
    seen = parts_seen(play(state, "6-4 pass 6-6@0"), 1)
    assert tiles(seen["hand"]) == "3-3 5-5"
    assert [tiles(row) for row in seen["played"]] == ["", "6-6", "6-4"]
    assert [round(28 * when) for when in seen["order"] if when] == [1, 2]
    assert [on(row) for row in seen["passed_on"]] == [[4, 6], [], []]
    assert ([on(row) for row in seen["ends"]], tiles(seen["root"])) == ([[6], [4]], "6-4")
    assert seen["started"] == seen["doubles"] == [1, 0]
    assert (seen["hand_sizes"], seen["scores"], seen["passes"]) == (
        [2, 1, 2],
        [20, 30, 10],
        [1, 0, 0],
    )
    assert [on(seen[name]) for name in ("seat", "turn", "leader", "last_player")] == [
        [1],
        [2],
        [2],
        [1],
    ]
    assert seen["boneyard_size"] + seen["direction"] + seen["round"] == [21, 1, 0]


def test_a_pass_is_on_the_numbers_that_showed_then():
    game = dk.variants.all_fives().without(dk.rules.DrawUntilAble)
    state = deal(game, "6-4 4-4 4-1 4-2 0-0", "3-3")
    seen = parts_seen(play(state, "6-4 pass 4-4@1 pass 4-1@1"), 0)
    assert on(seen["passed_on"][1]) == [4, 6]
    assert [on(row) for row in seen["ends"]] == [[6], [1], [4], [4]]


def test_a_pass_says_nothing_of_a_private_train():
    state = deal(TRAIN, "6-1 1-2 0-0", "6-3 4-4", boneyard="5-5 5-4")
    state = play(state, "6-1@0 6-3@1 1-2@0 draw pass")
    seen = parts_seen(state, 0)
    assert on(seen["passed_on"][1]) == on(seen["drew_on"][1]) == [3, 6]
    assert (seen["marked"], seen["owners"]) == ([0, 1, 0], [[1, 0, 0], [0, 1, 0]])
    assert on(parts_seen(play(state, "draw pass"), 0)["passed_on"][0]) == [2, 3, 6]


def test_declining_an_extra_turn_is_no_pass_on_a_number():
    state = deal(TRAIN.with_rules(dk.rules.FirstTurnChain()), "6-1 1-2", "6-3")
    assert parts_seen(play(state, "6-1@0"), 0)["optional"] == [1]
    seen = parts_seen(play(state, "6-1@0 pass"), 0)
    assert (seen["passes"], on(seen["passed_on"][0])) == ([1, 0], [])


def test_tiles_that_a_seat_takes_later_are_counted_against_its_passes():
    state = deal(dk.variants.draw(), "6-4 4-2 1-1", "3-3", boneyard="0-0 2-1")
    state = play(state, "6-4 draw pass 4-2@1 draw")
    seen = parts_seen(state, 1)
    assert (seen["taken_since"][0], tiles(seen["drawn"])) == ([0, 0, 1, 0, 1, 0, 1], "2-1")
    assert tiles(parts_seen(state, 0)["drawn"]) == ""


@pytest.mark.parametrize("name", GAMES)
def test_swapping_hidden_tiles_changes_no_observation(name):
    game, players = table_for(name)
    env, other, compared = dk.rl.env(game, players), dk.rl.env(game, players), 0
    for seed in range(3):
        first = dk.new_game(game, players, seed=seed)
        hands, seat = [list(hand) for hand in first.hands], (first.turn + 1) % players
        start = {"hands": hands, "boneyard": first.boneyard, "leader": first.leader}
        env.reset(seed, start)
        one, two = hands[(seat + 1) % players], hands[(seat + 2) % players]
        one[1], two[1] = two[1], one[1]
        other.reset(seed, start)
        while dk.view(env.game_state, seat) == dk.view(other.game_state, seat):
            mine, theirs = (each.observe(f"player_{seat}") for each in (env, other))
            assert all(np.array_equal(mine[key], theirs[key]) for key in mine)
            compared += 1
            shared = on(env.last()[0]["action_mask"] & other.last()[0]["action_mask"])
            if not shared or env.game_state.ply == 12:
                break
            env.step(shared[-1])
            other.step(shared[-1])
    assert compared > 3


def test_a_view_that_was_sent_as_data_gives_the_same_observation():
    env = dk.rl.env(dk.variants.double_fifteen(), 3)
    list(steps(env, 1, most=40))
    sent = dk.View.from_dict(dk.view(env.game_state, 2).to_dict())
    assert np.array_equal(env.encoding.observe(sent), env.observe("player_2")["observation"])


def test_a_spectator_has_no_seat_and_no_hand():
    seen = parts_seen(play(deal(BLOCK, "6-4 1-1", "6-3"), "6-4"), None)
    assert (on(seen["seat"]), on(seen["hand"]), on(seen["turn"])) == ([], [], [1])


def test_the_parts_tile_an_observation_and_a_batch_splits():
    encoding = dk.rl.Encoding(TRAIN, 3)
    cells = range(encoding.observation_size)
    assert [cell for part in encoding.parts.values() for cell in cells[part]] == list(cells)
    assert encoding.split(np.zeros((5, len(cells))))["ends"].shape == (5, 4, 7)
    with pytest.raises(dk.DominoError, match=f"last axis has length {len(cells)}, not dict"):
        encoding.split({"observation": None})


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (dk.new_game(BLOCK, 2), "expected a View"),
        (dk.view(dk.new_game(BLOCK, 3), 0), "other rules or seats"),
        (dk.view(dk.new_game(dk.variants.draw(), 2), 0), "other rules or seats"),
    ],
)
def test_only_a_view_of_the_game_is_encoded(given, words):
    encoding = dk.rl.Encoding(BLOCK, 2)
    for method in (encoding.observe, encoding.mask):
        with pytest.raises(dk.DominoError, match=words):
            method(given)


def test_a_stock_note_is_observed():
    seen = parts_seen(play(deal(TRAIN, "6-1 1-1 0-0", "6-3 4-4"), "6-1@0 6-3@1 1-1@0"), 1)
    notes = {name: on(cells) for name, cells in seen.items() if name.startswith("OpenDoubles")}
    assert notes == {"OpenDoubles": [0], "OpenDoubles.arms": [1, 9], "OpenDoubles.free_play": []}


class Mood(enum.Enum):
    CALM, WILD = range(2)


@attrs.frozen
class Stake:
    seat: int
    high: bool


@attrs.frozen
class Chain:
    rest: "Chain | None"


@attrs.frozen
class Keep(dk.Rule):
    note: dk.Note

    def start_round(self, table):
        table.note(self.note)


def note_of(hint, value):
    kind = attrs.make_class("Memo", {"it": attr.ib(type=hint)}, (dk.Note,), frozen=True)
    return kind(value)


@pytest.mark.parametrize(
    ("hint", "value", "width", "cells"),
    [
        (bool, True, 1, {0: 1}),
        (float, -0.5, 1, {0: -0.5}),
        (int, 3, 8, {0: 3, 4: 1}),
        (int, 40, 8, {0: 40}),
        (int, 10**400, 8, {0: pytest.approx(1e30)}),
        (int | None, 0, 8, {1: 1}),
        (int | None, None, 8, {}),
        (dk.Tile, dk.Tile(1, 1), 28, {2: 1}),
        (dk.Hand, dk.Hand(["0-0", "6-6"]), 28, {0: 1, 27: 1}),
        (Mood, Mood.WILD, 2, {1: 1}),
        (Literal["up", "down"], "down", 2, {1: 1}),
        (dk.Call, dk.Call("trump", "none"), 2, {1: 1}),
        (int | str, "none", 10, {9: 1}),
        (frozenset[int], frozenset({0, 2}), 8, {0: 2, 1: 1, 3: 1}),
        (tuple[bool, ...], (False, True, True), 3, {0: 2, 2: 1}),
        (tuple[bool, Mood], (True, Mood.CALM), 3, {0: 1, 1: 1}),
        (Stake | None, Stake(1, True), 9, {0: 1, 2: 1, 8: 1}),
        (Stake | None, None, 9, {}),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_notes_field_is_written_by_its_annotation(hint, value, width, cells):
    note = note_of(hint, value)
    calls = [dk.Call("trump", "none"), dk.Call("trump", 3)]
    state = dk.new_game(BLOCK.with_rules(Keep(note)), 2)
    seen = parts_seen(state, 1, notes=[type(note)], calls=calls)
    assert (seen["Memo"], len(seen["Memo.it"])) == ([1], width)
    assert {at: seen["Memo.it"][at] for at in on(seen["Memo.it"])} == cells
    assert "Memo" not in parts_seen(state, 1)


@pytest.mark.parametrize("hint", [Any, None, tuple, object, Chain])
def test_a_field_that_cannot_be_written_is_named(hint):
    with pytest.raises(dk.SetupError, match=r"(Memo\.it|Chain\.rest) cannot be observed"):
        dk.rl.Encoding(BLOCK, 2, notes=[type(note_of(hint, ()))])


def test_a_pass_is_on_the_ends_of_a_table_that_was_set_out():
    state = deal(BLOCK, "0-0", "2-1 3-3", played=["6-4", "6-1@0"])
    assert on(parts_seen(play(state, "pass"), 0)["passed_on"][0]) == [1, 4]
    state = deal(TRAIN, "0-0", "3-3 5-5", boneyard="1-1", played=["6-3@1"], marked=[1])
    assert on(parts_seen(play(state, "draw"), 0)["drew_on"][0]) == [3, 6]
