"""The lines beside the table."""

import pytest

import dominokit as dk
from dominokit import words
from tests.support import GAMES, deal, play, random_round, rule, seat_counts

v = dk.variants
NAMES = ["Ana", "Bo"]


def status(state, seat=None, **options):
    return words.status(dk.view(state, seat), names=NAMES, **options)


def test_it_gives_the_turn_the_count_and_the_target():
    state = play(deal(v.all_fives(), "6-2 0-0", "6-1"), "6-2")
    assert status(state) == ("it is Bo's turn", "the ends 6 and 2 add up to 8", "the target is 250")
    assert status(state, language="es")[:2] == ("le toca a Bo", "las puntas 6 y 2 suman 8")


def test_it_gives_what_binds_the_seat_and_that_the_lowest_total_wins():
    state = deal(v.mexican_train(), "12-5 5-5 5-1 0-0", "12-3 1-1")
    lines = status(play(state, "12-5@0 12-3@1 5-5@0"))
    assert lines[:2] == ("it is Ana's turn", "the 5-5 on Ana's train must be covered first")
    assert lines[-1] == "the lowest total wins"


def test_an_onlooker_is_told_who_a_duty_speaks_to():
    strict = rule(before_turn=lambda self, position: dk.Duty("you must think"))
    state = deal(v.block().with_rules(strict), "6-2", "6-1")
    lines = [status(state, seat)[1] for seat in (0, 1, None)]
    assert lines == ["you must think", "for Ana: you must think", "for Ana: you must think"]


def test_it_says_what_an_asked_seat_may_answer():
    asking = rule(after_play=lambda self, table, play: table.ask([1], [dk.Call("bravo")]))
    state = play(deal(v.block().with_rules(asking), "6-2 0-0", "6-1"), "6-2")
    assert status(state)[:2] == ("it is Bo's turn", "Bo may call bravo")


def test_it_says_when_a_turn_is_optional():
    again = rule(after_play=lambda self, table, play: table.play_again(optional=True))
    state = play(deal(v.block().with_rules(again), "6-2 2-0", "6-1"), "6-2")
    assert "Ana may play again or pass" in status(state)


def test_after_a_round_it_gives_the_winners_and_no_turn():
    state = play(deal(v.block(target=8), "6-2", "6-1"), "6-2")
    assert status(state) == ("Ana wins the round", "the target is 8")
    state = play(deal(v.block(target=7), "6-2", "6-1"), "6-2")
    assert status(state)[:2] == ("match won by Ana", "Ana wins the round")


def test_a_line_that_reads_a_hidden_hand_is_only_for_its_holder():
    nosy = rule(on_status=lambda self, position: f"top is {max(position.hands[0])}")
    state = deal(v.block().with_rules(nosy), "6-2 0-0", "6-1")
    assert ["top is 6-2" in status(state, seat) for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_view_has_the_same_lines(game):
    variant = v.get(game)
    states = random_round(variant, seat_counts(variant)[0], 2)
    for state in (states[0], states[len(states) // 2], states[-1]):
        seen = dk.view(state, 0)
        loaded = dk.View.from_dict(seen.to_dict())
        assert words.status(loaded, language="es") == words.status(seen, language="es")


def test_a_state_is_refused():
    with pytest.raises(dk.DominoError, match="expected a View"):
        words.status(dk.new_game(v.block(), 2))
