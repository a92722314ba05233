"""What the stock rules tell players: descriptions, reasons and status lines."""

import subprocess
import sys

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from dominokit._values.messages import Message
from tests.rules.test_combinations import STOCK
from tests.support import GAMES, deal, play, random_moves, seat_counts
from tests.variants.facts import reasons

v = dk.variants


def test_every_stock_rule_is_described_by_a_message():
    assert [rule for rule in STOCK if type(rule.describe()) is not Message] == []


def test_descriptions_need_no_docstrings():
    code = f"import dominokit as dk; print(ascii([dk.variants.get(n).describe() for n in {GAMES}]))"
    done = subprocess.run([sys.executable, "-OO", "-c", code], capture_output=True, text=True)
    assert done.stdout.strip() == ascii([v.get(name).describe() for name in GAMES])


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (v.block(partners=True), "The game is for 4 seats."),
        (v.block(), "The game is for 2 to 4 seats."),
        (v.block(highest=12), "The game is for 2 to 8 seats."),
        (v.all_fives(partners=True), "Each seat is dealt 5 tiles."),
        (v.block(partners=True), "a side has reached 250. The"),
        (v.sebastopol(), "Whoever holds the opening tile leads the round."),
        (v.mexican_train().with_rules(r.GoingOutBonus(10)), "A bonus is taken off the total."),
    ],
)
def test_a_description_is_true_of_the_whole_game(game, line):
    assert line in game.describe()


def subclassed(rule, **namespace):
    """The rule, with the same parameters, as an instance of a user's subclass."""
    kind = attrs.frozen(type("Mine", (type(rule),), {"__module__": __name__, **namespace}))
    return kind(**{f.alias: getattr(rule, f.name) for f in attrs.fields(kind) if f.init})


def test_a_users_subclass_of_a_stock_rule_is_described_by_its_own_docstring():
    lines = {subclassed(rule, __doc__="As we play it.").describe() for rule in STOCK}
    assert lines == {"As we play it."}
    mine = subclassed(r.Target(50, two_seats=30), __doc__="As we play it.")
    assert "As we play it." in v.block(partners=True).with_rules(mine).describe().splitlines()


def test_a_subclass_with_no_docstring_keeps_the_stock_sentence_and_its_translation():
    for rule in STOCK:
        line = subclassed(rule).describe()
        assert (line, type(line)) == (rule.describe(), Message)


def test_a_subclass_with_its_own_describe_can_add_to_the_stock_sentence():
    @attrs.frozen
    class Mine(r.Rounds):
        """For programmers only."""

        def describe(self):
            return super().describe() + " Then we eat."

    @attrs.frozen
    class Yours(Mine):
        """For programmers too."""

    assert Mine(3).describe() == Yours(3).describe() == r.Rounds(3).describe() + " Then we eat."


@pytest.mark.parametrize(
    ("game", "hands", "move", "expected"),
    [
        (v.all_fives(), ("6-4 1-1", "6-2"), "6-4", "the ends 6 and 4 add up to 10"),
        (v.all_fives(), ("5-5 1-1", "5-2"), "5-5", "the end 5-5 counts 10"),
        (v.all_fives(), ("6-1", "6-2"), "6-1", "the opponents had 8 pips left, rounded to 10"),
        (v.block(), ("6-1", "1-0"), "6-1", "the opponents had 1 pip left"),
        (v.bergen(), ("4-4 1-0", "4-3"), "4-4", "a double opened the round"),
        (v.mexican_train(), ("12-1", "6-2"), "12-1@0", "8 pips were left in hand"),
    ],
)
def test_a_score_says_why(game, hands, move, expected):
    assert [reason for _, _, reason in reasons(play(deal(game, *hands), move))] == [expected]


@pytest.mark.parametrize("name", GAMES)
def test_every_score_of_every_game_has_a_reason_of_its_own(name):
    game = v.get(name)
    state = random_moves(dk.new_game(game, seat_counts(game)[0], seed=1), 250)
    found = []
    while state is not None:
        found += [reason for _, _, reason in reasons(state)]
        state = state.previous
    assert found
    names = {type(rule).__name__ for rule in game.rules}
    assert all(type(reason) is Message and reason not in names for reason in found)


def test_the_status_gives_the_count_the_target_and_the_round():
    seen = dk.view(play(deal(v.all_fives(), "6-6 1-1", "6-4 2-2"), "6-6 6-4@0"), 0)
    status = " / ".join(dk.words.status(seen)).lower()
    assert "the ends 4 and 6-6 add up to 16" in status
    assert "the target is 250" in status
    seen = dk.view(dk.new_game(v.mexican_train(), 2, round=2), 0)
    assert "round 3 of 13" in " / ".join(dk.words.status(seen)).lower()


def test_the_count_is_not_shown_while_it_is_to_be_claimed():
    state = play(deal(v.info("all_fives").build("true_muggins"), "6-4 1-1", "6-2"), "6-4")
    assert "add up" not in " ".join(dk.words.status(dk.view(state, 0)))


def test_an_open_double_names_its_train():
    state = deal(v.mexican_train(), "12-5 5-5 1-1", "12-4 2-2")
    for arm, words in (0, "Ana's train"), (2, "the Mexican train"):
        seen = dk.view(play(state, f"12-5@{arm} 12-4@1 5-5@{arm}"), 0)
        note = dk.View.from_dict(seen.to_dict()).notes.get(r.OpenDoubles)
        assert str(note) == f"open double on arm {arm}"
        assert dk.words.say(note, names=["Ana", "Bo"]).endswith(f"double on {words}")


@pytest.mark.parametrize("tile", ["0-0", (0, 0), [0, 0]])
def test_a_tile_parameter_takes_text_and_pairs(tile):
    blank = dk.Tile(0, 0)
    assert r.TileValue(tile, 50) == r.TileValue(blank, 50)
    assert r.GoingOutBonus(5, tile=tile) == r.GoingOutBonus(5, tile=blank)
    assert r.ScoreOpeningTile(tile, 5) == r.ScoreOpeningTile(blank, 5)
    assert r.OpenWithFirstOf([tile]) == r.OpenWithFirstOf([blank])


def test_the_deal_is_described_for_the_seats_that_may_play():
    sizes = dk.rules.Deal((9, 9, 9, 8, 7, 7))
    game = dk.variants.block(highest=9).with_rules(dk.rules.Seats(4, 7), sizes)
    assert "dealt 9 tiles with 4 seats, 8 with 5, 7 with 6, 7 with 7." in game.describe()
