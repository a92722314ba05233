"""Tiles and moves as people type them."""

import unicodedata

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
from own_variant import Snake
from tests.engine.strategies import whole_set
from tests.support import deal, play

BLOCK = dk.variants.block()
EMPTY = deal(BLOCK, "6-3 0-0", "6-4 3-2 1-1")
LINE = play(EMPTY, "6-3")
BOTH_ENDS = play(deal(BLOCK, "6-6 0-0", "6-4 1-1"), "6-6")
TRAINS = deal(dk.variants.mexican_train(), "1-1", "12-5 3-2", "2-2", leader=1)
WILD = play(deal(dk.variants.draw(wild_blanks=True), "5-5 1-1", "5-0 3-0"), "5-5")
ROUND_OVER = play(deal(BLOCK, "6-6", "3-2"), "6-6")

SIX_FOUR = [
    "6-4", "4-6", "[6|4]", "6|4", "6:4", "6/4", "6 4", "(6, 4)", "(6,4)", "6,4", "[6, 4]", "[4 6]",
    "6\N{EN DASH}4", "6\N{EM DASH}4", "6\N{MINUS SIGN}4", "6\N{NO-BREAK SPACE}4", "６－４",
    "  6 - 4\r\n", "\t[ 6 | 4 ] ", "\ufeff6-4", "06-04",
    "\N{DOMINO TILE HORIZONTAL-06-04}", "\N{DOMINO TILE VERTICAL-04-06}\ufe0f",
]  # fmt: skip


def parsed(state, text):
    return str(dk.parse_move(state, text))


@pytest.mark.parametrize("text", SIX_FOUR)
def test_every_way_to_write_a_tile(text):
    assert dk.Tile.parse(text) == dk.Tile(6, 4)
    for arm in ("", "@0", " @ 0 ", " 0", " left", "@LEFT", " Left\n"):
        assert parsed(LINE, text + arm) == "6-4@0"
    for arm in ("@1", " 1", " right", "@Right"):
        assert parsed(BOTH_ENDS, text + arm) == "6-4@1"


@pytest.mark.parametrize("way", ["HORIZONTAL", "VERTICAL"])
def test_every_unicode_domino(way):
    for first in range(7):
        for second in range(7):
            glyph = unicodedata.lookup(f"DOMINO TILE {way}-0{first}-0{second}")
            assert dk.Tile.parse(glyph) == dk.Tile(first, second)
    with pytest.raises(dk.NotationError):
        dk.Tile.parse(unicodedata.lookup(f"DOMINO TILE {way} BACK"))


def test_every_tile_reads_back():
    assert [dk.Tile.parse(str(tile)) for tile in whole_set(30)] == whole_set(30)


@pytest.mark.parametrize(
    "text",
    ["", " ", "6", "645", "6-", "-6-4", "6--4", "6.4", "[6|4", "(6|4]", "six-four", "6-4-1", "6-4@",
     "6-4@-1", "6-4@1@1", "6-4@1.0", "6-4 0 1", "@1", "pass 1", "6-4\0"],
)  # fmt: skip
def test_text_that_is_no_tile_and_no_move_gets_an_example(text):
    with pytest.raises(dk.NotationError, match="is not a tile; write one like 6-4"):
        dk.Tile.parse(text)
    with pytest.raises(dk.NotationError, match=r"is not a move; .* like 6-4@1"):
        dk.parse_move(LINE, text)


def test_a_move_is_not_a_tile():
    with pytest.raises(dk.NotationError, match="not a tile"):
        dk.Tile.parse("6-4@1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("31-4", "sets go up to double-30"),
        ("6-4".ljust(101), "101 characters; the limit is 100"),
        *((value, "expected text") for value in (None, 64, b"6-4", dk.Tile(6, 4), dk.Pass())),
    ],
)
def test_limits_and_wrong_types(text, message):
    with pytest.raises(dk.NotationError, match=message):
        dk.Tile.parse(text)
    with pytest.raises(dk.NotationError, match=message):
        dk.parse_move(LINE, text)


def test_a_hundred_characters_are_allowed():
    assert parsed(LINE, "6-4".center(100)) == "6-4@0"


def test_words_in_any_case():
    stuck = play(deal(dk.variants.draw(), "6-6 6-1", "3-2", boneyard="1-1"), "6-6")
    assert dk.parse_move(stuck, " Draw\n") == dk.Draw()
    assert dk.parse_move(play(stuck, "draw"), "PASS") == dk.Pass()
    assert dk.parse_move(ROUND_OVER, "nExt ") == dk.NextRound()


def test_the_opening_tile_may_be_written_either_way_round():
    assert parsed(EMPTY, "3-6") == parsed(EMPTY, "6-3") == "6-3"


def test_trains_have_names():
    assert parsed(TRAINS, "12-5 mine") == parsed(TRAINS, "5-12@MINE") == "12-5@1"
    assert parsed(TRAINS, "12-5 Mexican") == parsed(TRAINS, "[12|5]mexican") == "12-5@3"


@pytest.mark.parametrize(
    ("state", "text", "choices"),
    [(LINE, "6-4 mine", "left or right"), (TRAINS, "12-5 left", "mexican or mine")],
)
def test_a_word_for_another_kind_of_table_is_refused_with_those_that_work(state, text, choices):
    with pytest.raises(dk.NotationError, match=f"give its number or {choices}$"):
        dk.parse_move(state, text)


@pytest.mark.parametrize(
    ("state", "text", "choices"),
    [
        (BOTH_ENDS, "6-4", "6-4@0, 6-4@1"),
        (TRAINS, "12-5", "12-5@1, 12-5@3"),
        (WILD, "5-0", "5-0@0, 0-5@0, 5-0@1, 0-5@1"),
    ],
)
def test_a_tile_that_fits_several_arms_needs_one_and_the_error_lists_them(state, text, choices):
    with pytest.raises(dk.NotationError, match=f"choose from {choices}$"):
        dk.parse_move(state, text)


def test_the_written_order_decides_when_both_ways_round_are_legal():
    assert [parsed(WILD, text) for text in ("5-0@0", "0-5@0")] == ["5-0@0", "0-5@0"]
    assert parsed(WILD, "\N{DOMINO TILE HORIZONTAL-00-05} right") == "0-5@1"
    assert parsed(WILD, "3-0@0") == "0-3@0"


@attrs.frozen
class NoFours(dk.Rule):
    def forbid(self, position, play):
        return "no fours" if 4 in play.tile else None


MATADOR = dk.variants.matador().with_rules(NoFours())
NO_FOURS = play(deal(MATADOR, "6-2 1-1", "5-4 6-4", leader=0), "6-2")


@pytest.mark.parametrize(
    ("state", "text", "code", "reason"),
    [
        (LINE, "5-5", "not_in_hand", "you do not hold the 5-5"),
        (LINE, "1-1", "no_match", "the 1-1 does not join any open arm"),
        (LINE, "6-4 right", "no_match", "does not join arm 1, which shows 3"),
        (LINE, "6-4@7", "no_such_arm", "there is no arm 7"),
        (LINE, "pass", "must_play", "you must play"),
        (EMPTY, "6-3 left", "no_such_arm", "the table is empty"),
        (EMPTY, "6-3 mine", "no_such_arm", "the table is empty"),
        (TRAINS, "5-12@0", "arm_closed", "private"),
        (ROUND_OVER, "3-2", "round_over", "the only move is next"),
        (NO_FOURS, "4-5", "forbidden", "no fours"),
        (NO_FOURS, "4-5@1", "forbidden", "no fours"),
        (NO_FOURS, "6-4", "no_match", "any open arm"),
    ],
)
def test_an_illegal_move_gets_the_reason_that_helps(state, text, code, reason):
    with pytest.raises(dk.IllegalMoveError, match=reason) as caught:
        dk.parse_move(state, text)
    assert caught.value.code == code


PIECES = [*"0123456789-|@[]() ,²½٣\ud800🁟", "12", "6-4", "5-0", "left", "mine", "pass", "next"]
typed = st.text(max_size=110) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


@settings(max_examples=500)
@given(st.sampled_from([EMPTY, LINE, TRAINS, WILD, ROUND_OVER]), typed)
def test_any_text_is_a_legal_move_or_a_short_printable_error(state, text):
    try:
        outcome = dk.parse_move(state, text)
    except (dk.NotationError, dk.IllegalMoveError) as error:
        outcome = str(error)
    assert outcome in dk.legal_moves(state) or (outcome.isprintable() and len(outcome) < 200)


def test_a_variant_that_fails_to_list_its_calls_is_named():
    class Broken(Snake):
        def on_list_calls(self, setup):
            raise KeyError("calls")

    with pytest.raises(dk.RuleError, match=r"Broken\.on_list_calls: KeyError"):
        dk.parse_move(dk.new_game(Broken(), 2, seed=1), "knock")
