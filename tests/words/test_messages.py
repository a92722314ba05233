"""Sentences in parts: names, lists, inner messages and contractions."""

import copy
import pickle

import attrs
import pytest

import dominokit as dk
from dominokit.words import message, say

NAMES = ["Ana", "Bo", "Inés"]
TURN = "it is {seat}'s turn"


def test_a_message_is_its_english_text():
    said = message("{seat} takes {tiles}", seat=0, tiles=(dk.Tile(6, 4), dk.Tile(1, 0), 3))
    assert said == say(said) == "seat 0 takes 6-4, 1-0 and 3"


@pytest.mark.parametrize(
    ("details", "plain", "named", "spanish"),
    [
        ({"seat": 1}, "seat 1", "Bo", "Bo"),
        ({"to_seat": 0}, "seat 0", "Ana", "Ana"),
        ({"seats": (1,)}, "seat 1", "Bo", "Bo"),
        ({"seats": (0, 1, 2)}, "seats 0, 1 and 2", "Ana, Bo and Inés", "Ana, Bo e Inés"),
        ({"seats": [2, 0]}, "seats 2 and 0", "Inés and Ana", "Inés y Ana"),
        ({"arm": 2}, "arm 2", "arm 2", "el brazo 2"),
        ({"arm": 4, "owner": 0}, "arm 4", "Ana's train", "el tren de Ana"),
        ({"arm": 3, "shared": True}, "arm 3", "the Mexican train", "el tren mexicano"),
        ({"number": 1}, "1", "1", "1"),
        ({"seat": -1}, "seat -1", "seat -1", "el asiento -1"),
    ],
)
def test_a_key_says_how_its_detail_is_worded(details, plain, named, spanish):
    said = message("{" + next(iter(details)) + "}", **details)
    assert (said, say(said, names=NAMES)) == (plain, named)
    assert say(said, names=NAMES, language="es") == spanish


@pytest.mark.parametrize("name", ["{seat}", "{0} %s \\1", "Pass", "el gato", "<b>&"])
def test_a_name_is_only_text(name):
    assert say(message(TURN, seat=0), names=[name], language="es") == f"le toca a {name}"


def test_a_plain_string_is_shown_as_it_is():
    for text in ("Pass", "{seat} and seat 0", ""):
        assert say(text, names=NAMES, language="es") == text
    assert say(message(TURN, seat="el {seat}"), language="es") == "le toca a el {seat}"
    assert say(message(""), language="es") == ""


def test_a_blank_name_falls_back_on_the_seat():
    assert say(message("{seats}", seats=(0, 1)), names=["Ana", " "]) == "Ana and seat 1"


@pytest.mark.parametrize("names", ["Ana", [1, 2], {"Ana", "Bo"}, 2])
def test_bad_names_are_refused(names):
    with pytest.raises(dk.DominoError, match="names must be"):
        say("plain", names=names)


def test_spanish_contracts_its_articles():
    assert say(message(TURN, seat=1), language="es") == "le toca al asiento 1"


def test_inner_messages_that_are_equal_in_english_keep_their_own_details():
    arms = [message("{arm}", arm=1, owner=owner) for owner in (0, 1)]
    said = [say(message("on {it}", it=it), names=NAMES) for it in (*arms, *zip(arms))]
    assert said == ["on Ana's train", "on Bo's train"] * 2


def test_a_value_whose_text_is_a_message_is_said_in_the_same_voice():
    @attrs.frozen
    class Waiting(dk.Note):
        seat: int

        def __str__(self):
            return message(TURN, seat=self.seat)

    for thing in (Waiting(1), message("{note}", note=Waiting(1))):
        assert say(thing, names=NAMES, language="es") == "le toca a Bo"


def test_a_message_survives_copying():
    said = message("{inner}", inner=message(TURN, seat=0))
    for twin in (pickle.loads(pickle.dumps(said)), copy.deepcopy(said)):
        assert say(twin, names=NAMES, language="es") == "le toca a Ana"
