"""What the table's verbs do, and how the engine looks ahead for a block."""

import attrs
import pytest

import dominokit as dk
from tests.rules.test_mistakes import rule
from tests.support import deal, legal, play, sizes
from tests.variants.facts import log, outcome

BLOCK, DRAW = dk.variants.block(), dk.variants.draw()
HANDS = "6-4 4-1 1-1", "6-2 0-0", "6-3 2-2", "6-5 3-3"


def after_opening(act, game=DRAW, hands=HANDS, **options):
    mine = rule(after_play=lambda self, table, play: play.arm is None and act(table))
    return play(deal(game.with_rules(mine), *hands, **options), "6-4")


def test_a_score_goes_to_the_whole_side():
    pairs = dk.variants.block(partners=True)
    state = after_opening(lambda table: (table.score(5), table.score(-2, 3)), pairs)
    assert state.scores == (5, -2, 5, -2)


def test_skips_do_not_stack():
    assert after_opening(lambda table: (table.skip(), table.skip())).turn == 2


def test_a_skip_follows_the_direction_at_the_end_of_the_turn():
    state = after_opening(lambda table: (table.skip(), table.reverse()))
    assert (state.turn, log(state)[-1]) == (2, "seat 3 is skipped")


@pytest.mark.parametrize(
    ("kinds", "moves"),
    [
        ([True], "4-1@1 pass"),
        ([False], "4-1@1"),
        ([True, False], "4-1@1"),
        ([False, True], "4-1@1"),
    ],
)
def test_a_full_extra_turn_wins_over_an_optional_one(kinds, moves):
    state = after_opening(lambda table: [table.play_again(optional=kind) for kind in kinds])
    assert (state.turn, legal(state)) == (0, moves)


@pytest.mark.parametrize(("optional", "move"), [(False, "draw"), (True, "pass")])
def test_only_a_full_extra_turn_has_a_draw(optional, move):
    state = after_opening(lambda table: table.play_again(optional), hands=("6-4 1-1", "6-2"))
    assert legal(state) == move


def test_draw_returns_the_tiles_really_drawn():
    drawn = []
    state = after_opening(lambda table: drawn.extend(table.draw(1, 99)))
    assert (len(drawn), state.boneyard, sizes(state)) == (19, (), (2, 21, 2, 2))


def test_a_seat_that_a_rule_gives_a_tile_is_not_out():
    state = after_opening(lambda table: table.draw(0), hands=("6-4", "6-2"))
    assert (state.result, sizes(state)) == (None, (1, 1))


def test_a_rule_ends_the_round_with_its_own_word_and_winners():
    state = after_opening(lambda table: table.end_round("fold", winners=[1]))
    assert outcome(state) == ("fold", (1,), (0, 37, 0, 0))


def test_a_skip_at_the_deal_falls_on_the_second_seat():
    game = BLOCK.with_rules(rule(start_round=lambda self, table: table.skip()))
    assert play(deal(game, *HANDS), "6-4").turn == 2


def test_a_position_has_no_history_and_no_seed():
    names = []
    game = DRAW.with_rules(rule(forbid=lambda self, position, play: names.extend(dir(position))))
    play(deal(game, *HANDS), "6-4")
    assert {"last_player", "drawn"} <= set(names)
    assert not {"previous", "events", "ply", "seed"} & set(names)


@attrs.frozen
class Passes(dk.Note):
    count: int = 0


@attrs.frozen
class Patience(dk.Rule):
    """Nobody may play until there have been this many passes. Each one pays."""

    passes: int

    def forbid(self, position, play):
        waited = (position.notes.get(Passes) or Passes()).count
        return "wait" if play.arm is not None and waited < self.passes else None

    def after_pass(self, table):
        table.note(Passes((table.notes.get(Passes) or Passes()).count + 1))
        table.score(1)


def test_passes_that_lead_to_a_play_within_four_laps_are_played_and_scored_once():
    state = play(deal(BLOCK.with_rules(Patience(8)), "6-4 4-1", "6-2"), "6-4")
    assert (state.result, state.scores) == (None, (0, 0))
    state = play(state, "pass " * 8)
    assert (legal(state), state.scores) == ("6-2@0", (4, 4))


def test_the_look_ahead_gives_up_after_four_laps_and_nothing_that_it_scores_counts():
    state = play(deal(BLOCK.with_rules(Patience(9)), "6-4 4-1", "6-2"), "6-4")
    assert (outcome(state), state.scores) == (("blocked", (0,), (8, 0)), (8, 0))
    assert list(state.notes) == []


def test_a_pass_that_ends_the_round_does_so_when_it_is_really_made():
    game = BLOCK.with_rules(rule(after_pass=lambda self, table: table.end_round("knock")))
    state = play(deal(game, "6-4 4-1", "2-2"), "6-4")
    assert (state.result, play(state, "pass").result.reason) == (None, "knock")


def test_a_pass_that_makes_a_seat_draw_is_no_block():
    game = BLOCK.with_rules(rule(after_pass=lambda self, table: table.draw(table.turn)))
    state = play(deal(game, "6-4 1-1", "2-2", boneyard="3-3"), "6-4 pass")
    assert (state.result, sizes(state)) == (None, (1, 2))


def test_notes_are_found_by_class_or_by_value():
    notes = after_opening(lambda table: table.note(Passes(2))).notes
    assert [item in notes for item in (Passes, Passes(2), Passes(3), dk.Note)] == [1, 1, 0, 0]


def test_a_duty_takes_any_iterables_and_lists_plays_in_the_order_of_the_arms():
    duty = dk.Duty("these", arms=[1, 0, 1], tiles={dk.Tile(6, 4), "4-2"})
    state = deal(BLOCK.with_rules(rule(duty=lambda self, position: duty)), "4-4 0-0", "4-2 4-1")
    assert list(map(str, dk.legal_moves(play(state, "4-4")))) == ["4-2@0", "4-2@1"]


@pytest.mark.parametrize(("price", "reason"), [(4, None), (5, "blocked")])
def test_the_look_ahead_follows_scores_that_a_rule_reads(price, reason):
    def forbid(self, position, play):
        return "save up" if play.arm is not None and min(position.scores) < price else None

    game = BLOCK.with_rules(rule(forbid=forbid, after_pass=lambda self, table: table.score(1)))
    assert getattr(play(deal(game, "6-4 4-1", "6-2"), "6-4").result, "reason", None) == reason
