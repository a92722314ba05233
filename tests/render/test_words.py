"""Names and languages in pictures, and the marks for duties and new tiles."""

import re
from xml.etree import ElementTree

import pytest

import dominokit as dk
from dominokit.render import svg, text
from tests.render.tables import fullest_round
from tests.render.test_svg import having, parse, words
from tests.support import deal, play

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"] * 2


def in_svg(x, **options):
    picture = ElementTree.fromstring(svg(x, last_move=True, **options))
    return "\n".join([picture.get("aria-label"), *picture.itertext()])


both = pytest.mark.parametrize("said", [in_svg, text])


@both
@pytest.mark.parametrize("game", ["all_fives", "mexican_train", "double_fifteen", "cuban"])
def test_no_seat_is_left_unnamed_and_no_word_in_english(said, game):
    states = fullest_round(game)
    for state in (*states[:40:3], states[-1]):
        seen, names = dk.view(state, state.turn), NAMES[: state.players]
        assert not re.search(r"seats? \d", said(seen, names=names))
        english = r"\b(seat|round|boneyard|clockwise|tiles?|score|shows|last|moves|root|the|arm)\b"
        assert not re.findall(english, said(seen, names=names, language="es"))


@both
def test_an_unknown_language_is_refused(said):
    with pytest.raises(dk.DominoError, match="no catalogue for the language 'xx'"):
        said(fullest_round("block")[0], language="xx")


@both
@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "ශ්\u200dරී", "👨\u200d👩\u200d👧", "\U0001fae9 Ann"]
)
def test_a_name_keeps_its_spelling_everywhere(said, name):
    state = deal(dk.variants.mexican_train(), "12-1 1-0", "3-3")
    plain = said(state, names=["Ann", "Bo"]).count("Ann")
    assert said(state, names=[name, "Bo"]).count(name) == plain > 2


@both
@pytest.mark.parametrize("name", ["דוד", "דוד בן " * 9])
def test_a_right_to_left_name_is_isolated_even_when_cut_or_wrapped(said, name):
    drawn = said(dk.view(fullest_round("cuban")[5], 0), names=[name] * 4, width=20)
    assert "דוד" in drawn
    assert not re.search("[א-ת\u2068\u2069]", re.sub("\u2068[^\u2068\u2069\n]*\u2069", "", drawn))


def test_a_long_name_is_cut_between_emoji():
    emoji = "👨\u200d🔬"
    drawn = in_svg(fullest_round("cuban")[0], names=[emoji * 30] * 4)
    assert f"{emoji}..." in drawn
    assert drawn.replace(emoji, "").replace("\N{MIDDLE DOT}", "").isascii()


def test_the_markup_is_ascii():
    picture = svg(fullest_round("cuban")[0], names=["Íñigo", "骨牌", "🁟", "דוד"], language="es")
    assert picture.isascii()
    assert [name in picture for name in ("Íñigo", "&#205;", "Iñigo")] == [True, True, False]
    assert {"Íñigo", "骨牌", "🁟"} <= set(words(ElementTree.fromstring(picture)))


@pytest.mark.parametrize(
    ("game", "hands", "moves", "arms"),
    [
        ("chicken_foot", ("9-9 1-0", "9-1 2-0"), "9-9 9-1@0", "123"),
        ("mexican_train", ("12-3 3-3 1-0", "12-1 2-0"), "12-3@0 12-1@1 3-3@0", "0"),
        ("double_fifteen", ("3-3 1-0", "13-3 2-0"), "3-3 3-13@4", "4"),
        ("block", ("6-4 1-0", "6-2 2-0"), "6-4", ""),
    ],
)
def test_the_arms_of_a_duty_are_marked_for_everybody(game, hands, moves, arms):
    state = play(deal(dk.variants.get(game), *hands), moves)
    for shown in (state, dk.view(state, state.turn), dk.view(state, None)):
        assert having(parse(shown), "data-arm", "data-bound") == list(arms)
        assert re.findall(r"@(\d) shows.*must be played on", text(shown)) == list(arms)


def test_a_drawn_tile_is_marked_for_the_seat_that_drew_it():
    state = play(deal(dk.variants.draw(), "6-6 1-0", "3-2", boneyard="6-4"), "6-6 draw")
    for shown in (state, dk.view(state, 1)):
        assert having(parse(shown), "data-tile", "data-drawn") == ["6-4"]
        assert "; new: 6-4" in text(shown)
    assert "data-drawn" not in svg(dk.view(state, 0)) + svg(play(state, "6-4@0"))


def test_a_right_to_left_sentence_has_that_direction_whatever_its_names(tmp_path):
    path = tmp_path / "ar.po"
    path.write_text('msgid "it is {seat}\'s turn"\nmsgstr "{seat} الآن دور في اللعب يا"\n', "utf-8")
    options = {"names": ["Ann", "שרה"], "language": dk.words.Language("ar", path)}
    state = dk.new_game(dk.variants.block(), 2, leader=0)
    picture = dk.render.svg(state, **options)
    assert ">\u2067Ann الآن دور في اللعب يا\u2069<" in picture
    assert ">\u2068שרה\u2069<" in picture
    lines = dk.render.text(state, width=20, **options).split("\n")
    assert max(map(len, lines)) <= 20
    marked = [line for line in lines if "\u2067" in line]
    assert marked == ["\u2067Ann الآن دور في\u2069", "    \u2067اللعب يا\u2069"]
