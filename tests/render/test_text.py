import re

import pytest

import dominokit as dk
from dominokit.render import text
from tests.render.tables import TABLES, fullest_round
from tests.support import deal, play


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("width", [20, 37, 80])
def test_every_game_fits_the_width_with_all_its_tiles_and_arms(name, width):
    states = fullest_round(name)
    for state in (states[0], states[len(states) // 2], states[-1]):
        drawn = text(state, width=width)
        assert max(map(len, drawn.splitlines())) <= width
        tiles = [dk.Tile(int(a), int(b)) for a, b in re.findall(r"\[(\d+)\|(\d+)\]", drawn)]
        assert sorted(tiles) == sorted(state.layout.tiles)
        ends = re.findall(r"@(\d+)\s+shows\s+(\d+)", drawn)
        assert ends == [(str(arm.number), str(arm.end)) for arm in state.layout.arms]
        assert drawn.partition("moves:")[2].split() == list(map(str, dk.legal_moves(state)))


def test_a_line_reads_from_arm_0_to_arm_1():
    state = deal(dk.variants.block(), "6-4 2-1 0-0", "6-2 4-3 1-0")
    assert "@0 [1|2][2|6][6|4][4|3] @1" in text(play(state, "6-4 6-2@0 2-1@0 4-3@1"))


def test_trains_have_a_row_each():
    state = deal(dk.variants.mexican_train(), "1-0", "12-1 3-3", boneyard="2-0")
    drawn = text(play(state, "draw pass 12-1@2"), names=["Ann", ""])
    assert drawn.split("\n\n")[1:3] == [
        "root [12|12]\n@0 shows 12 (Ann, marked)\n@1 shows 12 (seat 1)\n@2 shows 1: [12|1]",
        "> Ann, score 0, 2 tiles: 1-0 2-0\n  seat 1, score 0, 1 tile: 3-3",
    ]


def test_a_branch_names_its_double():
    state = deal(dk.variants.all_fives(), "6-4 4-1 0-0", "4-4 1-0")
    assert "@2 shows 4 (from 4-4)" in text(play(state, "6-4 4-4@1 4-1@1"))


def test_a_view_hides_other_hands_and_draws():
    state = play(deal(dk.variants.draw(), "6-6 1-0", "3-2", boneyard="5-4"), "6-6 draw")
    mine, theirs = text(dk.view(state, 0)), text(dk.view(state, 1))
    assert ("1-0" in mine, "3-2" in mine, "5-4" in mine) == (True, False, False)
    assert "seat 1 draws the 5-4" in theirs


def test_partners_are_named():
    assert "seat 1 with seat 3," in text(fullest_round("cuban")[0])


def test_wide_characters_count_two_columns():
    drawn = text(fullest_round("mexican_train")[0], width=20, names=["骨牌" * 20] * 16)
    assert "骨" in drawn
    assert max(len(line) + len(re.findall("[骨牌]", line)) for line in drawn.splitlines()) <= 20


@pytest.mark.parametrize("width", [19, 80.5, "80", None, True, 10**9])
def test_a_bad_width_is_refused(width):
    with pytest.raises(dk.DominoError, match="width must be a whole number from 20"):
        text(fullest_round("block")[0], width=width)
