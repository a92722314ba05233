"""What players are shown, in any built-in language, can be typed back."""

import unicodedata

import pytest

import dominokit as dk
from dominokit.words import LANGUAGES, say
from tests.support import GAMES, deal, play, random_round
from tests.words.test_every_game import tables

NAMES = ["Ana", "Anas", "R2-D2", "Íñigo 7", "Eve", "Flo"]
BIDDING = dk.new_game(dk.variants.texas_42(nello=True), 4, seed=1, leader=0)
TRUMPS = play(BIDDING, "bid+84 pass pass pass")
TRAINS = deal(dk.variants.mexican_train(), "12-3 1-1", "12-5", leader=0)


def bare(text):
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def kind(move):
    """Moves of one kind have labels that differ only in their numbers."""
    if isinstance(move, dk.Call):
        return move.name, dk.Tile if isinstance(move.value, dk.Tile) else move.value
    return type(move), getattr(move, "arm", None)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_button_says_can_be_typed(game):
    tried = set()
    for variant, players in tables(game):
        names = NAMES[:players]
        for state in random_round(variant, players, 0):
            for move in dk.legal_moves(state):
                if kind(move) in tried:
                    continue
                tried.add(kind(move))
                seen = dk.view(state, state.turn)
                for language in LANGUAGES:
                    label = say(move, language=language)
                    assert dk.parse_move(state, bare(label).upper()) == move, label
                    label = say(move, language=language, names=names, view=seen)
                    assert dk.parse_move(seen, label, names=names) == move, label
    assert len(tried) > 1


@pytest.mark.parametrize(
    ("state", "text", "move"),
    [
        (BIDDING, "bid 2 marks", "bid 84"),
        (BIDDING, "Apostar 1 marca", "bid 42"),
        (TRUMPS, "trump sixes", "trump 6"),
        (TRUMPS, "blanks trump", "trump 0"),
        (TRUMPS, "no trump", "trump none"),
        (TRUMPS, "nello", "trump nello"),
        (TRAINS, "play 3:12 on the mexican train", "12-3@2"),
        (TRAINS, "<3:12> mine", "12-3@0"),
    ],
)
def test_a_label_may_be_typed_loosely(state, text, move):
    assert str(dk.parse_move(state, text)) == move


@pytest.mark.parametrize(
    ("state", "text", "notation"),
    [
        (TRAINS, "Robar", "draw"),
        (TRAINS, "Play 12-3", "12-3"),
        (TRAINS, "Play 12-3 on Anas's train", "12-3@1"),
        (TRAINS, "Play 12-5 on arm 0", "12-5@0"),
        (BIDDING, "Apostar 29", "bid 29"),
        (BIDDING, "Apostar -30", "bid -30"),
        (BIDDING, "bid 3 marks", "bid 126"),
        (BIDDING, "Sin triunfo", "trump none"),
    ],
)
def test_a_label_is_refused_as_its_notation_is(state, text, notation):
    reasons = []
    for typed in (text, notation):
        with pytest.raises(dk.DominoError) as caught:
            dk.parse_move(state, typed, names=NAMES[: state.players])
        reasons.append(repr(caught.value))
    assert reasons[0] == reasons[1]


@pytest.mark.parametrize("text", ["Play 99-3 on arm 0", "Apostar " + "9" * 30, "Play", "é"])
def test_what_is_no_label_is_no_move(text):
    for state in (TRAINS, BIDDING):
        with pytest.raises(dk.DominoError):
            dk.parse_move(state, text)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_found_by_any_of_its_titles(game):
    for language in LANGUAGES:
        title = say(dk.variants.info(game).title, language=language)
        for text in (title, title.upper(), bare(title).lower()):
            assert dk.variants.get(text).name == game
