"""``games``, ``rules``, ``show``, ``review`` and ``check``, and the mistakes of all subcommands."""

from pathlib import Path

import pytest

import dominokit as dk
from dominokit.__main__ import main
from tests.command.support import AFTER_ONE_LAP, START
from tests.support import GAMES, deal, play

MINE = """
import itertools
import attrs
import dominokit as dk

def short(target=1):
    return dk.variants.block(target=target).with_rules(dk.rules.Seats(2, 2), name="sh\\x1b[2Jort")

@attrs.frozen
class Fickle(dk.Rule):
    def after_play(self, table, play):
        table.score(next(COUNT))

COUNT, SHORT = itertools.count(1), short()
FICKLE = SHORT.with_rules(Fickle())
"""


@pytest.fixture(autouse=True)
def _with_a_module_here(_in_an_empty_folder):
    Path("mine.py").write_text(MINE)


def test_games_lists_every_name_with_its_summary(run):
    output = run(argv="games --language es")
    assert {line.split()[0] for line in output.splitlines()} >= set(GAMES)
    assert "Tren mexicano: " in output


@pytest.mark.parametrize("argv", ["rules draw", "play draw --about"])
def test_rules_lists_what_can_be_chosen(run, argv):
    output = run(argv=f"{argv} --set target=77")
    assert "has reached 77" in output
    assert "--players 2, 3, 4\n--set highest=INT (6): The largest number" in output
    assert "--rule draw_two: " in output


def test_a_function_in_this_folder_takes_options(run):
    output = run(argv="rules mine:short --set target=77")
    assert "has reached 77" in output
    assert output.endswith("--players 2\n")


def test_show_gives_the_transcript_and_every_hand(run):
    output = run(state=AFTER_ONE_LAP, argv="show match.json --names Ann,Bo")
    assert output.startswith(dk.words.transcript(AFTER_ONE_LAP, names=["Ann", "Bo"]))
    assert "Bo   score 0  [5|1] [5|5]" in output


def test_show_stops_at_a_ply_and_keeps_to_what_a_seat_saw(run):
    output = run(state=AFTER_ONE_LAP, argv="show match.json --ply 1 --seat 0 --svg out.svg")
    assert "6 · 4" in output
    assert not any(tile in output for tile in ("4-2", "4|2", "5-5", "5|5"))
    assert Path("out.svg").read_text("utf-8") == dk.render.svg(dk.view(AFTER_ONE_LAP.previous, 0))


def test_show_reads_toml_by_the_suffix(run):
    Path("match.TOML").write_text(dk.to_toml(AFTER_ONE_LAP))
    assert run(argv="show match.TOML").startswith(dk.words.transcript(AFTER_ONE_LAP))


def test_no_name_or_file_sends_a_control_code(run):
    game = START.variant.with_rules(name="a\x1b]0;b\x07\x9b\u202e")
    output = run(state=deal(game, "6-4", "4-2"), argv="show match.json --names \x1b[2J,Bo")
    output += run(argv="show \x1b[2J.json", status=2)
    assert output.replace("\n", "").isprintable()


def test_review_names_a_mistake_and_shows_progress_apart(capsys):
    state = play(deal(dk.variants.all_fives(), "5-5 1-0", "3-2 2-2"), "1-0")
    Path("match.json").write_text(dk.dumps(state))
    assert main(["review", "match.json"]) == 0
    output, progress = capsys.readouterr()
    assert "Choices: 1. Clear mistakes: 1.\n  Ply 0: seat 0 opens with the 1-0. That lost" in output
    assert "Better: Play 5-5. [1|0] [5|5] - it scores 10 points" in " ".join(output.split())
    assert progress == "Reviewing 1 of 1...\n"


def test_check_passes_a_sound_game(run):
    assert run(argv="check mine:SHORT --matches 1") == "With 2 seats, every check passes.\n"


def test_check_reports_a_fault_with_status_1(run):
    assert "determinism" in run(argv="check mine:FICKLE --matches 1", status=1)


@pytest.mark.parametrize(
    ("argv", "reason"),
    [
        ("juggle", "invalid choice"),
        ("games --language xx", "no catalogue"),
        ("play mexcan_train", "did you mean mexican_train"),
        ("play block --players 0", "players"),
        ("play --players many", "invalid int"),
        ("play block --players 3 --seats Ann,Bo", "needs 3 names"),
        ("play --set highest", "like highest=9"),
        ("play block --set colour=3", "its options are"),
        ("play block --set highest=[9]", "highest"),
        ("play block --rule none", "no house rule"),
        ("play --bot clever", "invalid choice"),
        ("play --resume missing.json", "missing.json: No such file"),
        ("play block --resume match.json", "has its own game"),
        ("show cut.json", "cut.json: "),
        ("show cut.toml", "cut.toml: "),
        ("show match.json --ply 1 --language es", "entre 0 y 0"),
        ("show match.json --seat 2", "from 0 to 1"),
        ("show match.json --names Ann", "2 strings"),
        ("show match.json --svg match.json", "replace the match"),
        ("show match.json --set target=1", "need --game"),
        ("show match.json --game mine:SHORT", "match.json: "),
        ("review match.json --seat 2", "from 0 to 1"),
        ("review match.json --samples 0", "samples"),
        ("check absent:GAME", "No module named 'absent'"),
        ("check mine:LONG", "no attribute 'LONG'"),
        ("check mine:COUNT", "is not a Variant"),
        ("check mine:SHORT --set target=1", "no function"),
        ("check mine:short --set goal=1", "goal"),
        ("check mine:short --rule draw_two", "no named house rules"),
        ("check raises:GAME", "ValueError: two lines"),
        ("check exits:GAME", "SystemExit"),
    ],
)
def test_a_mistake_gets_one_line(run, argv, reason):
    for name in ("cut.json", "cut.toml"):
        Path(name).write_text(dk.dumps(START)[:50])
    Path("raises.py").write_text("raise ValueError('two\\nlines')")
    Path("exits.py").write_text("raise SystemExit(0)")
    assert reason in run(argv=argv, status=2)
