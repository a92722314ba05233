"""What Portuguese needs of its catalogue: contractions, a singular zero, and its own words."""

import pytest

import dominokit as dk
from dominokit.words import counted, message, say
from tests.support import play


@pytest.mark.parametrize(
    ("sentence", "names", "expected"),
    [
        (message("it is {seat}'s turn", seat=1), None, "é a vez do lugar 1"),
        (message("it is {seat}'s turn", seat=1), ["Ana", "Zé"], "é a vez de Zé"),
        (
            message("match won by {seats}", seats=(0, 2)),
            None,
            "partida vencida pelos lugares 0 e 2",
        ),
        (message("owned by {seat}", seat=0), None, "pertence ao lugar 0"),
        (
            message("open double on {arm}", arm=1, owner=1),
            ["Ana", ""],
            "carroça descoberta no trem do lugar 1",
        ),
    ],
)
def test_an_article_merges_with_its_preposition(sentence, names, expected):
    assert say(sentence, names=names, language="pt-BR") == expected


def test_zero_is_singular():
    tiles = [counted("{count} tile", "{count} tiles", count=count) for count in range(3)]
    assert [say(each, language="pt") for each in tiles] == ["0 pedra", "1 pedra", "2 pedras"]


def test_the_words_of_the_table_can_be_typed():
    bidding = dk.new_game(dk.variants.texas_42(), 4, seed=1, leader=0)
    assert dk.parse_move(bidding, "apostar 2 tentos") == dk.Call("bid", 84)
    trumps = play(bidding, "bid+84 pass pass pass")
    suits = ["branco", "as", "duque", "terno", "quadra", "quina", "sena", "carroca"]
    calls = [dk.parse_move(trumps, f"trunfo {suit}") for suit in suits]
    assert [call.value for call in calls] == [*range(7), "doubles"]
    assert dk.variants.get("ponta de cinco") == dk.variants.get("all_fives")


def test_a_name_is_not_contracted():
    refusal = dk.words.message("it is {seat}'s turn", seat=0)
    assert "de o Zé" in dk.words.say(refusal, names=["o Zé", "Bia"], language="pt")
