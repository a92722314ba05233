"""Members that spare a rule's author a workaround."""

import pytest

import dominokit as dk
from tests.support import deal, play, random_round, rule

r, v = dk.rules, dk.variants


def test_a_named_seat_loses_its_next_turn_whenever_that_comes():
    mine = rule(
        after_play=lambda self, table, play: table.skip(seat=2) if play.arm is None else None
    )
    state = play(deal(v.block().with_rules(mine), "6-6 1-1 6-0", "6-1 6-2", "6-3"), "6-6")
    assert (state.turn, state.to_skip, dk.view(state, 0).to_skip) == (1, (2,), (2,))
    state = play(state, "6-1@0")
    assert (state.turn, state.to_skip, state.events[-1]) == (0, (), dk.events.Skipped(2))


def test_skips_of_one_turn_do_not_stack_and_those_of_two_seats_both_count():
    def act(self, table, play):
        table.skip(), table.skip(seat=1), table.skip(seat=1), table.skip(seat=2)

    state = play(
        deal(v.block().with_rules(rule(after_play=act)), "6-6 1-1", "6-1", "6-2", "6-3"), "6-6"
    )
    assert (state.turn, state.to_skip) == (3, ())


def test_a_skipped_seat_that_could_play_keeps_the_round_going():
    mine = rule(after_play=lambda self, table, play: table.skip(seat=2))
    state = play(
        deal(v.block().with_rules(mine), "6-6 1-1", "2-2", "6-3 3-3"), "6-6 pass pass pass"
    )
    assert (state.result, state.turn) == (None, 2)


def test_the_count_of_the_ends_is_what_all_fives_scores():
    for state in random_round(v.all_fives(), 2, seed=2)[:-1]:
        assert state.end_count == dk.view(state, None).end_count
        if type(state.move) is dk.Play:
            gained = sum(state.scores) - sum(state.previous.scores)
            assert gained == (0 if state.end_count % 5 else state.end_count)


@pytest.mark.parametrize("game", [v.block(), v.matador(), v.draw(wild_blanks=True)], ids=str)
def test_the_plays_that_fit_are_the_legal_ones_where_no_rule_has_a_say(game):
    for state in random_round(game, 2, seed=1)[1:-1]:
        plays = {play for tile in state.hands[state.turn] for play in state.fitting(tile)}
        assert plays == {move for move in dk.legal_moves(state) if type(move) is dk.Play}


def test_a_tile_fits_whoever_holds_it_and_whatever_is_closed():
    state = deal(v.mexican_train(highest=6), "1-1", "6-2")
    assert [play.arm for play in state.fitting("26")] == [0, 1, 2]
    assert deal(v.block(), "1-1", "6-2").fitting((2, 6)) == (dk.Play(dk.Tile(6, 2), None, 2),)
    with pytest.raises(dk.SetupError, match="not a tile of the double-6 set"):
        state.fitting("9-6")


def test_a_note_that_is_missing_gives_the_default():
    spell = r.ActiveSpell(1, 0)
    assert dk.Notes().get(r.ActiveSpell, spell) is spell is dk.Notes(spell).get(r.ActiveSpell, 0)


def test_a_call_gives_its_value_as_a_tile_or_a_number_or_says_why_not():
    assert (dk.Call("drop", dk.Tile(6, 4)).tile, dk.Call("bid", 0).number) == (dk.Tile(6, 4), 0)
    with pytest.raises(dk.RuleError, match="the call bid 31 has no tile"):
        dk.Call("bid", 31).tile  # noqa: B018
    assert getattr(dk.Call("trump", "none"), "number", None) is None


def test_rules_that_are_added_first_act_before_the_others():
    one, other = r.Reverse(on=1), r.Target(50)
    game = v.double_fifteen().with_rules(one, other, first=True)
    assert game.rules[:2] == (one, other)
    assert set(game.rules) == set(v.double_fifteen().with_rules(one, other).rules)
