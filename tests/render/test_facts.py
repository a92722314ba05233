"""What both kinds of picture must say, and how they treat other people's text."""

from unicodedata import category
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import dominokit as dk
from dominokit.render import svg, text
from tests.support import deal, play


def in_svg(x, **options):
    picture = ElementTree.fromstring(svg(x, last_move=True, **options).encode())
    return " ".join(e.text or "" for e in picture.iter() if e.tag.endswith("}text"))


def in_text(x, **options):
    return " ".join(text(x, **options).split())


both = pytest.mark.parametrize("said", [in_svg, in_text])


@attrs.frozen
class Banner(dk.Note):
    words: str

    def __str__(self):
        return self.words


@attrs.frozen
class Tally(dk.Note):
    count: int


@attrs.frozen
class Shouted(dk.events.Event):
    words: str

    def __str__(self):
        return f"shouted {self.words}"


@attrs.frozen
class SayEverywhere(dk.Rule):
    words: str

    def after_play(self, table, play):
        table.note(Banner(f"noted {self.words}"))
        table.note(Tally(1))
        table.announce(Shouted(self.words))
        table.end_round(f"ended {self.words}", winners=[0])


def saying(words):
    rules = dk.rules.Trains(), SayEverywhere(words)
    game = dk.variants.block().with_rules(*rules, name=f"game {words}")
    return play(deal(game, "6-4 1-1", "6-2"), "6-4")


@both
def test_the_round_the_boneyard_the_turn_and_the_scores(said):
    state = dk.new_game(dk.variants.draw(), 2, seed=0, leader=1, scores=[37, 58], round=4)
    for fact in ("round 5", "boneyard 14", " clockwise", "seat 1's turn", " 37", " 58"):
        assert fact in said(state)


@both
def test_a_reversal_and_a_spell(said):
    state = deal(dk.variants.double_fifteen(), "3-3 1-0", "13-3 2-0")
    seen = dk.view(play(state, "3-3 3-13@4"), None)
    assert "anticlockwise" in said(seen)
    assert "seat 1's spell is on arm 4" in said(seen)


@both
def test_the_result_of_the_round_and_of_the_match(said):
    state = play(deal(dk.variants.block(), "6-6", "3-2", scores=[10, 0]), "6-6")
    assert "Ann wins the round" in said(state, names=["Ann", "Bo"])
    assert "15 (+5)" in said(state)
    assert "match" not in said(state)
    assert "turn" not in said(state)
    state = play(deal(dk.variants.block(), "6-6", "3-2", scores=[99, 0]), "6-6")
    assert "match won by seat 0" in said(state)


@both
def test_only_notes_with_words_are_shown(said):
    assert "noted hello" in said(saying("hello"))
    assert "Tally" not in said(saying("hello"))


@both
def test_markup_stays_text(said):
    words = "</text><b a='\"'>&lt;]]>"
    drawn = said(saying(words), names=[f"name {words}", "Bo"])
    for source in ("game", "noted", "shouted", "ended", "name"):
        assert f"{source} {words}" in drawn


@both
def test_control_characters_are_dropped(said):
    words = "a\x00\x1b\x7f\x9b\u202e\ud800\uffffb\r\n\u2028c"
    drawn = said(saying(words), names=[f"name {words}", "Bo"])
    for source in ("game", "noted", "shouted", "ended", "name"):
        assert f"{source} ab c" in drawn


@given(st.text(st.characters(exclude_categories=()), max_size=90), st.integers(20, 90))
def test_any_text_gives_xml_and_printable_lines_that_fit(words, width):
    state = saying(words)
    in_svg(state, names=[words, words], width=width - 4)
    for line in text(state, names=[words, words], width=width).split("\n"):
        assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(category, line))
        assert line.count("\u2067") + line.count("\u2068") == line.count("\u2069")
        assert len(line) <= width


@both
@pytest.mark.parametrize("names", ["AB", ["Ann"], ["A", "B", "C"], ["Ann", None], 2, {0: "Ann"}])
def test_bad_names_are_refused(said, names):
    with pytest.raises(dk.DominoError, match=r"^names must be"):
        said(saying("hello"), names=names)


@both
def test_only_states_and_views_are_drawn(said):
    for wrong in (None, "6-4", saying("hello").layout):
        with pytest.raises(dk.DominoError, match="expected a State or a View"):
            said(wrong)
