"""Tiles and names as people have them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from dominokit._values.hand import as_tiles
from dominokit._values.safe_text import checked_names
from tests.engine.strategies import whole_set

HAND = dk.Hand([dk.Tile(6, 4), dk.Tile(1, 1), dk.Tile(12, 0)])
SPELLINGS = ["{}-{}", "{} - {}", "[{}|{}]", "{}:{}", "{}/{}", "{} {}", "({}, {})", "{},{}", "{}–{}"]
GAPS = [" ", ",", ", ", ";", " ; ", "\t", "\n", "\r\n", "\r", ",\n\n", "\xa0"]


@given(st.lists(st.sampled_from(whole_set(30)), max_size=30, unique=True), st.randoms())
def test_any_spellings_with_any_gaps_read_in_order(tiles, rng):
    text = "".join(rng.choice(SPELLINGS).format(t.low, t.high) + rng.choice(GAPS) for t in tiles)
    assert as_tiles(text, "tiles", highest=30) == tuple(tiles)
    try:
        assert dk.Hand.parse(text) == dk.Hand(text) == set(tiles)
    except dk.NotationError as error:
        # Without the set, only three or more two-digit numbers in a row may be refused.
        if not re.search(r"'\d\d \d\d \d\d.* could be tiles like 6-4", str(error)):
            raise


@pytest.mark.parametrize("hand", [dk.Hand(), HAND, dk.Hand(whole_set(30))], ids=len)
def test_a_hand_reads_its_own_text(hand):
    assert dk.Hand.parse(str(hand)) == hand


@pytest.mark.parametrize(
    "text",
    [
        "[6|4][1|1][0|12]",
        "(6,4)(1,1)(0,12)",
        "🁟🀹 12-0",
        "\ufeff6-4\r\n1-1\r\n\r\n12-0\r\n\x1a",
        "６－４，１－１；１２－０",
        "\u200e6-4\u200f 1-1 12-0",
        '"6,4";"1,1";"0,12";;',
        "“6-4”, ‘1-1’, 12-0",
        "['6-4', '1-1', '12-0']",
        "[[6, 4], [1, 1], [12, 0]]",
        '[["6", "4"], [1.0, 1.0], [12, 0]]',
        'sep=;\n6;4;\n"1";"1"\n12.0;0.0',
        "```text\n# Ann's 3 tiles, not 2-2\n6-4 1-1 12-0\n```",
        json.dumps([[6, 4], [1, 1], [12, 0]], indent=2),
    ],
)
def test_a_hand_as_people_and_programs_write_it(text):
    assert dk.Hand.parse(text) == HAND


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6-4 3", "^'3' is not a tile"),
        ("6-4-3 2-1", "^'6-4-3' is not a tile"),
        ("6-4\n3\n2", "^line 2: '3' is not a tile"),
        ("6-4\n\nAnn: 3-3", "^line 3: 'ann:' is not a tile"),
        ("6-4@1", "'6-4@1' is not a tile"),
        ("6-4 -1-2", "'-1-2' is not a tile"),
        ("6.4", "'6.4' is not a tile"),
        ("[6|4][3|3", "lacks a closing ]"),
        ("6-4 31-0", "up to double-30"),
        ("6-4 4-6", "6-4 is given twice"),
        pytest.param("9" * 9000, "is not a tile", id="digits"),
        pytest.param(" " * 100_001, "the limit is 100,000", id="long"),
        (b"6-4", "expected text"),
        (None, "expected text"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(dk.NotationError, match=cause):
        dk.Hand.parse(text)


def test_pairs_are_tiles():
    assert dk.Hand([[4, 6], (1, 1), "12-0"]) == HAND
    assert len(dk.ai.longest_train([[1, 2], (4, 5), [2, 3]]).tiles) == 2
    assert dk.ai.longest_train("1-2, 4-5, 2-3").extras == {dk.Tile(5, 4)}
    assert (6, 4) not in HAND


def test_numpy_rows_and_integers_are_tiles():
    np = pytest.importorskip("numpy")
    rows = np.array([[4, 6], [1, 1], [12, 0]], dtype=np.uint8)
    assert (
        dk.Hand(rows) == dk.Hand(map(tuple, rows)) == dk.Hand(np.array(str(HAND).split())) == HAND
    )
    for wrong in (rows.T, rows / 2, rows[0], np.array(3)):
        with pytest.raises(dk.SetupError, match=r"^a hand"):
            dk.Hand(wrong)


@pytest.mark.parametrize("pair", [(1,), (1, 2, 3), (1, 31), (True, 2), (1.5, 2), b"\1\2", {1, 2}])
def test_only_two_whole_numbers_are_a_pair(pair):
    with pytest.raises(dk.SetupError, match=r"^a hand: "):
        dk.Hand([pair])


def test_names_keep_their_spelling():
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    names = ("ශ්\u200dරී", "👨\u200d🔬", "\U0001fae9 Ann", scotland, "\U00031350", "❤\ufe0f")
    assert checked_names(names) == names


def test_names_lose_what_would_act_on_other_text():
    names = ["A\x1b\u202e\u2067\u2069n\ud800n\n Lee ", "\u200d", "\u2068Bo"]
    assert checked_names(names, 3) == ("Ann Lee", "", "Bo")


def test_a_right_to_left_name_is_isolated_once():
    once = checked_names(["דוד", "علی\u200cرضا"])
    assert once == checked_names(once) == ("\u2068דוד\u2069", "\u2068علی\u200cرضا\u2069")
