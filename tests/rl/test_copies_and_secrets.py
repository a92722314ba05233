"""Observations count copies, and hold only the secrets that the seat is in on."""

import pytest

import dominokit as dk
from tests.engine.secret_games import COPY_GAMES, MASQUERADE, SECRET_GAMES
from tests.rl.playing import parts_seen, tiles
from tests.rl.test_calls import BAZAAR_CALLS
from tests.rl.test_environment import assert_agrees_with_its_encoding
from tests.support import deal, play

TWO_SETS = dk.rules.Copies(2)
SIX_FOUR = 25  # Its place along an axis of tiles.


@pytest.mark.parametrize("game", SECRET_GAMES + COPY_GAMES, ids=lambda game: game.name)
def test_an_agent_sees_its_view_and_no_more(game):
    for seed in range(3):
        assert_agrees_with_its_encoding(dk.rl.env(game, 3, calls=BAZAAR_CALLS), seed, 50)


def test_cells_count_the_copies_of_a_tile():
    state = deal(dk.variants.block().with_rules(TWO_SETS), "6-4 6-4 1-1", "5-5 3-3")
    assert parts_seen(state, 0)["hand"][SIX_FOUR] == 2
    seen = parts_seen(play(state, "6-4 pass 6-4@0"), 0)
    assert (seen["hand"][SIX_FOUR], seen["played"][0][SIX_FOUR]) == (0, 2)
    assert (round(56 * seen["order"][SIX_FOUR]), seen["boneyard_size"]) == (2, [51])


def test_a_copy_that_was_given_is_counted_until_its_holder_plays_one():
    state = deal(MASQUERADE.with_rules(TWO_SETS), "6-4 6-4 1-1", "4-2 5-5")
    state = play(state, "send+6-4 send+5-5 6-4")
    assert tiles(parts_seen(state, 0)["given"][1]) == "6-4"
    assert tiles(parts_seen(play(state, "6-4@0"), 0)["given"][1]) == ""


def test_a_tile_that_is_shown_to_one_seat_is_in_its_observation_alone():
    state = deal(MASQUERADE, "6-0 6-4 3-1 2-1", "5-5 4-2", "3-3 4-1")
    state = play(state, "send+2-1 send+5-5 send+3-3 6-0 peek+6-4")
    assert [tiles(parts_seen(state, seat)["shown"][-seat]) for seat in (1, 2)] == ["6-4", ""]


def test_a_sealed_answer_is_observed_only_when_all_are_in():
    state = deal(MASQUERADE, "6-6 6-4 2-1", "5-5 4-2", "3-3 4-1")
    state = play(state, "send+2-1 send+5-5 send+3-3 6-6")
    first, *others = [parts_seen(play(state, text), 1) for text in ("bet+1", "bet+2", "pass")]
    assert others == [first, first]
    last = [parts_seen(play(state, f"{text} pass pass"), 1) for text in ("bet+1", "bet+2")]
    assert last[0]["calls"] != last[1]["calls"]
