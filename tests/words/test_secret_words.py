"""The words for sealed and required asks, tiles shown to some seats, and copies of a tile."""

import pytest

import dominokit as dk
from dominokit.words import say, status, transcript
from tests.engine.every_verb import WHIST
from tests.engine.secret_games import MASQUERADE
from tests.support import deal, play, rule

NAMES = ["Ann", "Bo", "Cy"]
TWO_SETS = dk.rules.Copies(2)


@pytest.fixture
def start():
    return deal(MASQUERADE, "6-0 3-3 2-1 1-1", "4-1 2-2 6-6", "5-5 4-2")


def test_the_status_says_that_a_choice_is_secret_and_not_what_it_is_between(start):
    for seat in (0, 1, None):
        assert status(dk.view(start, seat), names=NAMES)[1] == "Ann must choose in secret"


@pytest.mark.parametrize(("required", "verb"), [(True, "must"), (False, "may")])
def test_the_status_says_whether_an_answer_is_required(required, verb):
    calls = [dk.Call("high"), dk.Call("low")]
    asks = rule(start_round=lambda self, table: table.ask([1, 0], calls, required=required))
    seen = dk.view(dk.new_game(dk.variants.block().with_rules(asks), 2), 0)
    assert status(seen)[1] == f"seat 1 {verb} call high or low"
    assert say(seen.events[-1]) == f"seats 1 and 0 {verb} call high or low"


def test_a_sealed_answer_is_told_to_its_seat_alone(start):
    state = play(start, "send+1-1")
    assert transcript(state, seat=0, names=NAMES).endswith("Ann calls send 1-1, in secret")
    assert transcript(state, seat=1, names=NAMES).endswith("Ann answers in secret")


def test_a_transcript_names_only_the_tiles_that_its_seat_saw(start):
    state = play(start, "send+1-1 send+2-2 send+5-5 6-0 peek+3-3")
    told = {seat: transcript(state, seat=seat, names=NAMES) for seat in (0, 1, 2, None)}
    assert "Ann shows the 3-3 to Bo" in told[1]
    assert "Ann shows a tile to Bo" in told[2]
    for tile, seats in {"3-3": [0, 1], "1-1": [0, 1], "2-2": [1, 2], "5-5": [0, 2]}.items():
        assert [seat for seat in told if tile in told[seat]] == seats


def test_partners_exchange_has_words_of_its_own():
    game = dk.variants.block(partners=True).with_rules(dk.rules.PartnersExchange())
    state = deal(game, "6-4 1-1", "5-5 2-0", "6-2 3-3", "4-0 2-1")
    assert say(dk.legal_moves(state)[0], language="es") == "Dar 1-1"
    told = transcript(play(state, "give+1-1 give+2-0 give+3-3 give+2-1"), seat=0).split("\n  ")
    assert told[2:4] == ["seat 0 picks the 1-1 to give, in secret", "seat 1 answers in secret"]
    assert told[5:7] == ["seat 0 gives the 1-1 to seat 2", "seat 1 gives a tile to seat 3"]


def test_the_hand_that_was_dealt_keeps_its_copies():
    def start_round(self, table):
        table.draw(0)
        table.discard("2-1", holder=0)

    game = dk.variants.draw().with_rules(dk.rules.Copies(3), rule(start_round=start_round))
    state = deal(game, "6-4 6-4 2-1 2-1", "5-5", boneyard="6-4")
    assert "seat 0 holds 2-1, 2-1, 6-4 and 6-4\n" in transcript(state)


def test_a_second_copy_on_an_arm_is_played_on_its_own_end():
    state = play(deal(dk.variants.block().with_rules(TWO_SETS), "6-6 6-4 1-1", "6-4 2-2"), "6-6")
    state = play(state, "6-4@0 4-6@0")
    assert say(state.events[0], names=NAMES[:2], view=state) == "Ann plays the 6-4 on the 4"


def test_a_copy_of_the_tile_that_was_led_only_follows():
    state = play(deal(WHIST.with_rules(TWO_SETS), "6-4 1-1", "6-4 2-2", "3-3 2-1"), "6-4 6-4")
    assert transcript(state).endswith("seat 0 leads the 6-4\n  seat 1 plays the 6-4")
