"""What ``say`` makes of each kind of thing."""

import attrs
import pytest

import dominokit as dk
from dominokit.words import message, say
from tests.engine.every_verb import WHIST
from tests.support import deal, play

e, v = dk.events, dk.variants
NAMES = ["Ana", "Bo", "Cy"]
TILE = dk.Tile(6, 4)


def told(state, **options):
    names = NAMES[: state.players]
    return [text for event in state.events if (text := say(event, names=names, **options))]


@pytest.mark.parametrize(
    ("event", "english", "spanish"),
    [
        (e.Played(0, TILE, 1, 4), "Ana plays the 6-4", "Ana juega el 6-4"),
        (e.Drew(1, 1, (), False), "Bo draws a tile", "Bo roba una ficha"),
        (e.Drew(1, 2, (), True), "Bo has to draw 2 tiles", "Bo tiene que robar 2 fichas"),
        (e.Drew(1, 1, (TILE,), False), "Bo draws the 6-4", "Bo roba 6-4"),
        (e.Passed(2), "Cy passes", "Cy pasa"),
        (e.Passed(2, asked=True), "Cy makes no call", "Cy no canta nada"),
        (e.Scored(0, 1), "Ana scores 1 point", "Ana anota 1 tanto"),
        (e.Scored(0, -5), "Ana loses 5 points", "Ana pierde 5 tantos"),
        (e.Scored(0, 5, reason="Pass"), "Ana scores 5 points: Pass", "Ana anota 5 tantos: Pass"),
        (
            e.Scored(0, -10, penalty=True),
            "Ana has 10 penalty points taken off",
            "Ana se quita 10 tantos de castigo",
        ),
        (e.Branched(5, owner=1), "Bo's train grows a branch", "al tren de Bo le sale un ramal"),
        (e.Called(0, dk.Call("bid", 31)), "Ana bids 31", "Ana apuesta 31"),
        (
            e.Called(0, dk.Call("trump", 0)),
            "Ana makes blanks trumps",
            "Ana elige blancas como triunfo",
        ),
        (e.Called(0, dk.Call("bid", "high")), "Ana calls bid high", "Ana canta «bid high»"),
        (
            e.Called(0, dk.Call("swap"), hidden=True),
            "Ana calls swap, with a hidden tile",
            "Ana canta «swap», con una ficha oculta",
        ),
        (
            e.Asked((1, 2), (dk.Call("yes"), dk.Call("bid", 1), dk.Call("bid", 2))),
            "Bo and Cy may call yes or bid",
            "Bo y Cy pueden cantar «yes o bid»",
        ),
        (e.Noted(None, None), "", ""),
    ],
)
def test_an_event(event, english, spanish):
    assert (say(event, names=NAMES), say(event, names=NAMES, language="es")) == (english, spanish)


@pytest.mark.parametrize(
    ("reason", "winners", "english"),
    [
        ("out", (1,), "Bo wins the round"),
        ("blocked", (0, 2), "play is blocked, and Ana and Cy win the round"),
        ("blocked", (), "play is blocked, and nobody wins the round"),
        ("set", (1,), "the bid is set, and Bo wins the round"),
        ("resigned", (), "the round stops unscored, after a resignation"),
        ("{seats}", (1,), "play stops ({seats}), and Bo wins the round"),
    ],
)
def test_a_result_and_its_event(reason, winners, english):
    result = dk.Result(reason, winners, (0, 0, 0))
    assert say(result, names=NAMES) == say(e.RoundEnded(result), names=NAMES) == english


@pytest.mark.parametrize(
    ("move", "label"),
    [
        (dk.Play(TILE, None, 4), "Play 6-4"),
        (dk.Play(TILE, 1, 6), "Play 4-6 on arm 1"),
        (dk.NextRound(), "Next round"),
        (dk.Call("bid", 31), "Bid 31"),
        (dk.Call("trump", 5), "Trumps: fives"),
        (dk.Call("trump", "none"), "No trumps"),
        (dk.Call("trump", 9), "Trump 9"),
        (dk.Call("discard", TILE), "Discard 6-4"),
        (dk.Call("resign", 1), "Resign"),
        (dk.Call("new_deal", "Pass"), "New deal Pass"),
    ],
)
def test_a_move_is_a_label(move, label):
    assert say(move) == label


def test_a_view_tells_whose_train_a_tile_went_on():
    state = deal(v.mexican_train(), "12-1 12-2 0-0", "12-3 1-1")
    said = []
    for text in ("12-1@0", "12-3@2"):
        state = play(state, text)
        said += told(state, view=state)
    assert said == [
        "Ana plays the 12-1 on their own train",
        "Bo plays the 12-3 on the Mexican train",
    ]
    assert say(e.Played(1, TILE, 0, 4), names=NAMES[:2], view=state).endswith("on Ana's train")
    assert say(e.Played(1, TILE, 0, 4), view=state) == "seat 1 plays the 6-4 on arm 0"


def test_a_play_names_the_end_that_it_covered_even_if_its_half_differs():
    state = play(deal(v.matador(), "6-4 0-0", "2-1 5-5"), "6-4 1-2@0")
    assert told(state, view=dk.view(state, None)) == ["Bo plays the 2-1 on the 6"]


def test_the_first_tile_of_a_trick_is_led():
    state = play(deal(WHIST, "6-4 0-0", "2-1 5-5", "3-3 1-1"), "6-4")
    assert told(state, view=state) == ["Ana leads the 6-4"]
    state = play(state, "2-1")
    assert told(state, view=state) == ["Bo plays the 2-1"]


def test_a_penalty_does_not_read_as_a_gain():
    state = play(deal(v.mexican_train(), "12-1", "6-4"), "12-1@0")
    assert any(line.startswith("Bo takes 10 penalty points: ") for line in told(state))
    assert say(e.Scored(1, 10), view=state) == "seat 1 takes 10 penalty points"


def test_a_score_keeps_its_reason_in_a_saved_view():
    state = play(deal(v.all_fives(), "6-4 0-0", "1-1"), "6-4")
    loaded = dk.View.from_dict(dk.view(state, 1).to_dict())
    assert "Ana anota 10 tantos: las puntas 6 y 4 suman 10" in told(loaded, language="es")


def test_a_refusal():
    state = deal(v.block(), "6-4", "1-1", "2-2")
    with pytest.raises(dk.IllegalMoveError) as refused:
        dk.apply(state, dk.Pass(), seat=2)
    assert say(refused.value, names=NAMES, language="es") == "le toca a Ana, no a Cy"
    with pytest.raises(dk.NotationError) as refused:
        dk.parse_move(state, "{seat}")
    assert say(refused.value, language="es").startswith("'{seat}' no es una jugada")


def test_a_rule_set_is_said_rule_by_rule_and_a_users_text_stays():
    @attrs.frozen
    class Quiet(dk.Rule):
        """No {seat} may talk."""

    game = v.block().with_rules(Quiet())
    assert say(game) == game.describe()
    assert say(game, language="es").split("\n")[-1] == say(Quiet()) == "No {seat} may talk."
    assert say(dk.rules.Matching(), language="es") == "Casan los números iguales."


def test_a_duty_is_its_reason():
    assert say(dk.Duty(message("{seat} passes", seat=1)), names=NAMES) == "Bo passes"


def test_a_note_with_no_text_is_not_told():
    @attrs.frozen
    class Tally(dk.Note):
        count: int

    assert say(Tally(1)) == ""


@pytest.mark.parametrize("thing", [None, 3, [e.Passed(0)], dk.rules.Line, dk.RuleSet, v.block])
def test_anything_else_is_refused(thing):
    with pytest.raises(dk.DominoError, match="say takes an event, a refusal"):
        say(thing)


def test_a_view_must_be_one_and_have_a_name_for_each_seat():
    with pytest.raises(dk.DominoError, match="view must be a View or a State, not 0"):
        say(e.Passed(0), view=0)
    with pytest.raises(dk.DominoError, match="names must be 2 strings"):
        say(e.Passed(0), names=NAMES, view=deal(v.block(), "6-4", "1-1"))
