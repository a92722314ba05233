"""The short examples do what they say, from the public API alone."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dominokit as dk
import house_rules as house
from tests.support import MAIN_GAMES, deal, legal, play, sizes

EXAMPLES = Path(house.__file__).parent
DRAW = dk.variants.draw(target=1000)


def run(name, *options, cwd=None):
    command = [sys.executable, EXAMPLES / name, *options]
    return subprocess.run(command, cwd=cwd, text=True, capture_output=True, check=True).stdout


def test_the_quickstart_finishes_a_match_of_each_main_game():
    shown = run("quickstart.py")
    assert len(re.findall("match won by", shown)) == len(MAIN_GAMES)
    assert all(f"\n{name}, round" in shown for name in MAIN_GAMES)


@pytest.mark.parametrize(
    ("name", "words"),
    [("house_rules.py", "won a random match"), ("own_variant.py", "match won by")],
)
def test_a_script_plays_a_match(name, words):
    assert words in run(name)


def test_is_it_fair_prints_two_reports_and_saves_a_plot(tmp_path):
    assert run("is_it_fair.py", "--games", "4", cwd=tmp_path).count("4 matches") == 2
    assert (tmp_path / "is_it_fair.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("path", sorted(EXAMPLES.rglob("*.py")), ids=lambda path: path.name)
def test_an_example_uses_nothing_private(path):
    text = path.read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.ImportFrom(module=str(name)) | ast.alias(name=name):
                assert "._" not in name
            case ast.Attribute(attr="_replace"):
                pass  # It is a named tuple's public method.
            case ast.Attribute(value=owner, attr=name) if ast.unparse(owner) != "self":
                assert name.startswith("__") or not name.startswith("_") or f"def {name}(" in text


def test_a_double_earns_another_play():
    state = play(deal(DRAW.with_rules(house.DoublesPlayAgain()), "6-6 6-1 0-0", "6-2"), "6-6")
    assert (state.turn, play(state, "6-1@0").turn) == (0, 1)


def test_only_the_next_seats_pass_pays():
    game = dk.variants.block().with_rules(house.PassPays())
    assert play(deal(game, "6-6 6-1", "2-1", "3-2"), "6-6 pass pass").scores == (25, 0, 0)


@pytest.mark.parametrize(("last", "score"), [("4-2@0", 25), ("2-1@0", 0)])
def test_going_out_with_a_tile_that_fits_both_ends_pays(last, score):
    state = deal(DRAW.with_rules(house.Capicua()), f"6-4 {last[:3]}", "6-2 0-0")
    assert play(state, f"6-4 6-2 {last}").scores == (score, 0)


def test_going_out_with_a_double_that_fits_both_ends_pays_nothing():
    state = deal(DRAW.with_rules(house.Capicua()), "6-4 2-4 4-4", "6-2 0-0", boneyard="1-0")
    assert play(state, "6-4 6-2 4-2@0 draw pass 4-4@0").scores == (1, 0)  # The pips left.


def test_only_one_end_grows():
    state = play(deal(DRAW.with_rules(house.OneEnd()), "6-4 1-1", "6-2 4-3"), "6-4")
    assert legal(state) == "4-3@0"


def test_only_a_seats_first_draw_is_two_tiles():
    game = DRAW.with_rules(house.FirstDrawIsTwo())
    state = play(deal(game, "6-6 6-5 1-1", "2-1", boneyard="1-0 2-0 3-0"), "6-6 draw")
    assert (sizes(state), sizes(play(state, "pass 6-5@0 draw"))) == ((2, 3), (1, 4))


def test_three_rounds_running_win_the_match():
    game = dk.variants.block(hand_size=1, target=1000).with_rules(house.ThreeRunning())
    state = dk.new_game(game, 2, seed=1, leader=1)
    while moves := dk.legal_moves(state):
        state = dk.apply(state, moves[0])
    assert (state.round, state.winners) == (2, (1,))


FIVE_DOUBLES = "0-0 1-1 2-2 3-3 4-4"


def test_a_seat_with_five_doubles_may_have_a_new_deal_or_play_on():
    game = DRAW.with_rules(house.FiveDoublesRedeal())
    state = play(deal(game, "6-4 6-5", FIVE_DOUBLES), "6-4")
    assert legal(state) == "4-4@1 redeal"
    assert "redeal" not in str(dk.view(state, 0).to_dict())
    again = play(state, "redeal")
    assert (again.round, again.leader, sizes(again)) == (0, 0, (7, 7))
    assert legal(play(deal(game, "6-4 6-5", "0-0 1-1 2-2 3-3 4-3"), "6-4")) == "4-3@1"


def test_partners_exchange_a_tile_face_down_and_then_the_leader_opens():
    game = dk.variants.block(partners=True).with_rules(house.PartnersExchange())
    state = deal(game, "6-6 1-0", "5-5 2-0", "4-4 3-0", "3-3 4-0", leader=1)
    assert legal(state) == "give 1-0 give 6-6"
    state = play(state, "give+1-0 give+2-0 give+3-0 give+4-0")
    assert list(map(str, state.hands)) == ["3-0 6-6", "4-0 5-5", "1-0 4-4", "2-0 3-3"]
    assert (state.turn, legal(state)) == (1, "4-0 5-5")
    gifts = [e.tile for e in dk.view(state, 0).history if isinstance(e, dk.events.Gave)]
    assert gifts == [dk.Tile(1, 0), None, dk.Tile(3, 0), None]


@pytest.mark.parametrize(
    ("hands", "shown"), [(("6-6", "2-1"), ["", "5-4"]), (("6-6 3-0", "2-1"), ["", ""])]
)
def test_only_the_last_rounds_loser_plays_with_a_tile_face_up(hands, shown):
    state = play(deal(dk.variants.block().with_rules(house.LoserShowsATile()), *hands), "6-6")
    state = dk.next_round(state, hands=["6-6 1-0", "6-0 5-4"])
    assert list(map(str, dk.view(state, 0).shown)) == shown


def test_a_draw_ends_the_turn_though_the_tile_fits():
    game = DRAW.with_rules(house.DrawEndsTurn())
    state = play(deal(game, "6-6 6-5", "2-1", boneyard="6-1"), "6-6 draw")
    assert (state.turn, sizes(state)) == (0, (1, 2))
