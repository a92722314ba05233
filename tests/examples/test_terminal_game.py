"""The terminal client, with its input scripted."""

import errno
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import dominokit as dk
import terminal_game
from tests.examples.house import HAGGLE
from tests.support import GAMES, deal, play

START = deal(dk.variants.block(), "6-4 2-1 3-3 1-0", "4-2 5-5 5-1")
AFTER_ONE_LAP = play(START, "6-4 4-2")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.fixture
def run(monkeypatch, capsys):
    """Type lines, or call functions in their place, then end the input. Returns the output."""

    def run(*lines, state=START, argv=("--resume", "match.json", "--bot", "greedy")):
        script = iter(lines)

        def answer(prompt):
            for line in script:
                if isinstance(line, str):
                    return line
                line()
            raise EOFError

        Path("match.json").write_text(dk.dumps(state))
        monkeypatch.setattr("builtins.input", answer)
        terminal_game.main(list(argv))
        return capsys.readouterr().out

    return run


def saved(name="match.json"):
    return dk.loads(Path(name).read_bytes())


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("name", GAMES)
def test_a_round_of_every_game_shows_no_hidden_tile(name, capsys):
    rng = random.Random(1)
    state = dk.new_game(dk.variants.get(name), dk.variants.info(name).seats()[0], seed=1)
    game = terminal_game.Game(state, dk.ai.greedy_bot, rng, terminal_game.Saves())
    game.carry_on()
    while game.state.result is None:
        shown = set(map(dk.Tile.parse, re.findall(r"\d+[-|]\d+", capsys.readouterr().out)))
        hidden = set(game.state.boneyard).union(*game.state.hands[1:])
        assert shown >= set(game.state.hands[0])
        assert not shown & hidden
        game.obey(str(rng.choice(dk.legal_moves(game.state))))
    outcome = dk.words.status(dk.view(game.state, 0), **game.voice)[0]
    assert outcome in " ".join(capsys.readouterr().out.split())


def test_you_see_what_the_bots_did(run):
    assert "  Guest opens with the 6-4\n  Bot 1 plays the 4-2 on the 4\n" in run("6-4")


def test_your_name_and_language_are_used(run):
    argv = "--resume match.json --name Ana --language es"
    output = run("5-5", argv=argv.split())
    assert "le toca a Ana" in output
    assert "no tienes" in output


def test_resigning_ends_the_match(run):
    assert "match won by Bot 1" in run("resign", pytest.fail)


def test_calls_asks_and_redeals_need_no_code_of_their_own(capsys):
    state = deal(HAGGLE, "6-4 2-1", "4-2 5-5")
    game = terminal_game.Game(state, lambda seen, _: seen.moves[0], random.Random(0), None)
    game.carry_on()
    assert "propose, shed 2-1, shed 6-4" in capsys.readouterr().out
    game.obey("Propose")
    assert len(game.state.hands[0]) == 7
    game.obey("undo")
    game.obey("shed 4 6")
    assert game.state.hands[0] == dk.Hand("2-1")


def test_about_lists_what_can_be_chosen(capsys):
    with pytest.raises(SystemExit, match="0"):
        terminal_game.main(["draw", "--about"])
    output = capsys.readouterr().out
    assert "--players 2, 3, 4\n--set highest=INT (6): The largest number" in output
    assert "--rule draw_two: " in output


@pytest.mark.parametrize("mistake", ["six four", "5-5", "pass", "6-4@9", "undo 2", "\x1b[A"])
def test_a_mistake_gets_the_librarys_message_and_another_try(run, mistake):
    with pytest.raises(dk.DominoError) as refusal:
        dk.parse_move(START, mistake)
    assert str(refusal.value) in run(mistake, "[4|6]")
    assert saved() == AFTER_ONE_LAP


def test_enter_makes_a_move_only_if_there_is_no_other(run):
    run("", "6-4", "")
    assert saved().previous == play(AFTER_ONE_LAP, "2-1")


def test_undo_goes_back_past_the_bots_to_your_previous_decision(run):
    run("6-4", "2-1", "UNDO")
    assert saved() == AFTER_ONE_LAP


def test_undo_reaches_into_a_resumed_match(run):
    run("undo", state=AFTER_ONE_LAP)
    assert saved() == START


def test_a_bots_opening_cannot_be_undone(run):
    assert "nothing to undo" in run("undo", state=deal(START.variant, "6-1", "6-6 6-2", leader=1))
    assert saved().ply == 1


def test_the_end_of_a_round_waits_for_you_though_a_bot_leads_next(run):
    output = run("6-4", state=deal(START.variant, "6-4 1-1", "4-2"))
    assert "Bot 1 wins the round" in output
    assert (saved().turn, saved().round) == (1, 0)
    run("", state=saved())
    assert saved().round == 1


def test_the_end_of_the_match_names_the_winner_and_ends_the_program(run):
    output = run("6-4", pytest.fail, state=deal(dk.variants.block(target=1), "6-4", "4-2"))
    assert "match won by Guest" in output


def test_rules_and_help_are_shown_on_request(run):
    output = " ".join(run("rules", "help").split())
    assert " ".join(START.variant.describe().split()) in output
    assert "save [FILE]" in output


@pytest.mark.parametrize("leaving", [(), (interrupt,), ("quit", pytest.fail)])
def test_leaving_saves_the_match(run, leaving):
    assert "--resume match.json" in run("6-4", *leaving)
    assert saved() == AFTER_ONE_LAP


def test_an_interrupt_while_a_bot_thinks_keeps_your_move(run, monkeypatch):
    monkeypatch.setitem(terminal_game.BOTS, "greedy", interrupt)
    run("6-4")
    assert saved() == play(START, "6-4")


def test_a_new_match_has_the_options_given_and_a_file_of_its_own(run):
    Path("dominoes-1.json").write_text("mine")
    run(
        argv=[
            "All Fives",
            "--bot",
            "greedy",
            "--players",
            "3",
            "--set",
            "highest=9",
            "--rule",
            "first_score_ten",
        ]
    )
    game = dk.variants.info("all_fives").build("first_score_ten", highest=9)
    state = saved("dominoes-2.json")
    assert (state.variant, state.players) == (game, 3)
    assert Path("dominoes-1.json").read_text() == "mine"


def test_a_named_save_is_kept_up_to_date(run):
    run("save my game.json", "6-4", "save", "2-1", "save my game.json", "undo")
    assert (saved("my game.json"), saved()) == (AFTER_ONE_LAP, START)
    assert sorted(os.listdir()) == ["match.json", "my game.json"]


@pytest.mark.parametrize("contents", ["", "a shopping list", dk.dumps(AFTER_ONE_LAP)], ids=len)
def test_save_refuses_to_overwrite_another_file(run, contents):
    Path("other").write_text(contents)
    assert "other holds something else" in run("save other")
    assert Path("other").read_text() == contents


def test_a_file_that_changed_since_it_was_read_is_left_alone(run):
    run("6-4", lambda: Path("match.json").write_text("changed"))
    assert Path("match.json").read_text() == "changed"
    assert saved("dominoes-1.json") == AFTER_ONE_LAP


@pytest.mark.parametrize("name", ["missing/match.json", "nul\0"])
def test_a_name_that_cannot_be_written_does_not_end_the_game(run, name):
    assert "Cannot save" in run(f"save {name}", "6-4")
    assert saved() == AFTER_ONE_LAP


def test_a_save_that_fails_midway_leaves_the_old_one_whole(run, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(SystemExit, match="could not be saved"):
        run("6-4")
    assert (saved(), os.listdir()) == (START, ["match.json"])


def test_with_no_folder_to_save_in_the_match_goes_among_temporary_files(tmp_path, monkeypatch):
    real = terminal_game.Saves.save

    def refuse_here(saves, state, path):
        if not path.is_absolute():
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(saves, state, path)

    monkeypatch.setattr(terminal_game.Saves, "save", refuse_here)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = terminal_game.Saves().save_somewhere(START)
    assert (path.parent, saved(path)) == (tmp_path, START)


@pytest.mark.parametrize(
    ("argv", "reason"),
    [
        ("mexcan_train", "did you mean mexican_train"),
        ("--players 0", "players"),
        ("--players many", "invalid int"),
        ("--set highest", "like highest=9"),
        ("--set colour=3", "its options are"),
        ("--set highest=[9]", "highest"),
        ("--bot clever", "invalid choice"),
        ("--resume missing.json", "No such file"),
        ("--resume cut.json", "cut short"),
        ("block --resume match.json", "has its own game"),
    ],
)
def test_a_bad_start_is_one_line(run, capsys, argv, reason):
    Path("cut.json").write_text(dk.dumps(START)[:50])
    with pytest.raises(SystemExit, match="2"):
        run(argv=argv.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line


def test_it_runs_as_a_script_with_its_default_bot(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8:strict")
    Path("match.json").write_text(dk.dumps(deal(START.variant, "6-4 1-1", "4-2 6-5 3-3")))
    command = [sys.executable, terminal_game.__file__, "--resume", "match.json"]
    done = subprocess.run(command, input=b"\xff\n6-4\n", capture_output=True, check=False)
    assert (done.returncode, done.stderr, saved().ply) == (0, b"", 2)
