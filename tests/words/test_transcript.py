"""A match as text, whole or as one seat saw it."""

import random
import re

import pytest

import dominokit as dk
from dominokit.words import transcript
from tests.engine.every_verb import BAZAAR
from tests.support import deal, play, random_moves, random_round, rule

v = dk.variants
NAMES = ["Ana", "Bo"]


@pytest.fixture
def short():
    return play(deal(v.draw(target=5), "6-6 6-1", "3-2", boneyard="4-0"), "6-6 draw pass 6-1@0")


def test_the_whole_match(short):
    assert transcript(short, names=NAMES).split("\n") == [
        "Round 1",
        "  Ana holds 6-1 and 6-6",
        "  Bo holds 3-2",
        "  Ana opens with the 6-6",
        "  Bo draws the 4-0",
        "  Bo passes",
        "  Ana plays the 6-1 on the 6",
        "  Ana scores 9 points: the opponents had 9 pips left",
        "  Ana wins the round",
        "  Bo is left with 3-2 and 4-0",
        "  total for Ana: 9",
        "  total for Bo: 0",
        "",
        "match won by Ana",
    ]


def test_a_seat_sees_its_own_tiles_and_a_spectator_none(short):
    assert transcript(short.previous, seat=0, language="es").split("\n")[1:4] == [
        "  el asiento 0 tiene 6-1 y 6-6",
        "  el asiento 0 sale con el 6-6",
        "  el asiento 1 roba una ficha",
    ]
    assert re.findall(r"\d-\d", transcript(short.previous, seat=None)) == ["6-6"]


@pytest.mark.parametrize("seat", [0, 2, None])
@pytest.mark.parametrize("seed", range(4))
def test_a_seat_is_told_no_tile_that_its_views_never_held(seat, seed):
    known = set()
    for state in random_round(BAZAAR, 3, seed):
        data = dk.view(state, seat).to_dict()
        known.update(re.findall(r"\d-\d", str(data)))
        assert set(re.findall(r"\d-\d", transcript(state, seat=seat))) <= known


def test_each_round_has_a_heading_and_a_loaded_match_reads_the_same():
    state = random_moves(dk.new_game(v.block(), 2, seed=1), 60)
    text = transcript(state)
    assert re.findall(r"^Round (\d+)$", text, re.M) == [str(n + 1) for n in range(state.round + 1)]
    assert state.round > 1
    assert transcript(dk.loads(dk.dumps(state))) == text


def test_a_new_deal_shows_the_new_hand():
    again = rule(
        on_offer=lambda self, position: [dk.Call("again")],
        after_call=lambda self, table, call: table.redeal(),
    )
    state = play(deal(v.block(hand_size=1).with_rules(again), "6-6", "3-2"), "again")
    assert transcript(state, seat=0, names=NAMES).split("\n")[2:] == [
        "  Ana calls again",
        "  round 1 is dealt again, after Ana's move",
        f"  Ana holds {max(state.hands[0])}",
    ]


def test_the_hands_come_as_dealt_before_what_rules_do_with_them():
    def stir(self, table):
        table.give(dk.Tile(6, 6), 1)
        table.draw(0)
        table.discard(dk.Tile(3, 2))

    game = v.block().with_rules(rule(start_round=stir))
    assert transcript(deal(game, "6-6", "3-2", boneyard="4-0"), names=NAMES).split("\n")[1:] == [
        "  Ana holds 6-6",
        "  Bo holds 3-2",
        "  Ana gives the 6-6 to Bo",
        "  Ana has to draw the 4-0",
        "  Bo discards the 3-2",
    ]


def test_a_resignation_ends_the_text():
    text = transcript(dk.resign(deal(v.block(), "6-6", "3-2"), 0), names=NAMES)
    assert "  Ana resigns\n  the round stops unscored, after a resignation\n" in text
    assert text.endswith("\n\nmatch won by Bo")


def test_arms_that_open_together_share_a_line():
    state = play(deal(v.all_fives(), "6-6 6-1 0-0", "6-2 1-1"), "6-6 6-2@0 6-1@1")
    assert transcript(state).count("arms open") == 1
    assert "  2 new arms open" in transcript(state)


def test_a_sample_tells_its_round_so_far():
    state = dk.new_game(v.block(), 2, seed=1, leader=0)
    state = dk.apply(state, opening := dk.legal_moves(state)[0])
    guess = dk.ai.sample(dk.view(state, 0), random.Random(0))
    assert f"seat 0 opens with the {opening}" in transcript(guess)


@pytest.mark.parametrize("seat", [2, -1, "0"])
def test_a_bad_seat_is_refused(short, seat):
    with pytest.raises(dk.DominoError, match="seat must be"):
        transcript(short, seat=seat)


def test_a_view_is_refused(short):
    with pytest.raises(dk.DominoError, match="expected a State"):
        transcript(dk.view(short, 0))
