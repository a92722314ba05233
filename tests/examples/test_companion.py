"""The companion for a real table, with its input scripted."""

from pathlib import Path

import pytest

import companion

BLOCK = "block Ana Bo --me ana --set hand_size=2 --file match.json"
START = ("6-6 6-5", "")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Type some lines, and return all that was printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(command, *lines):
        script = iter(lines)

        def answer(prompt):
            print(prompt)
            for line in script:
                return line
            raise EOFError

        monkeypatch.setattr("builtins.input", answer)
        companion.main(command.split())
        return capsys.readouterr().out

    return run


def last_table(output):
    return output.rpartition("-" * 100)[2]


def test_it_keeps_the_score_from_round_to_round(run):
    output = run(BLOCK, *START, "6-6", "pass", "6-5@0", "", "3-2 1-0", "", "1-1 2-2", "")
    assert "Tiles left to Bo" in output
    assert "round 2" in last_table(output)
    assert "Ana, score 6" in last_table(output)


def test_a_slip_is_explained_with_names_and_loses_nothing(run):
    game = "block Ana Bo --me Ana --set hand_size=3"
    output = run(game, "6-6", "", "6-6 6-5 1-0", "", "6-6", "pass", "6-5@0", "6-2", "5-4")
    assert "each seat is dealt 3 tiles" in output
    assert "Bo passed on a 6, and has not drawn since" in output
    assert "Bo, score 0, 2 tiles" in last_table(output)


def test_it_shows_who_can_hold_what(run):
    lines = run(BLOCK, *START, "6-6", "pass", "odds").splitlines()
    rows = {line.split()[0]: line.split()[1:] for line in lines if line.strip()}
    assert (rows["6-4"], rows["5-5"]) == (["-", "-", "100%"], ["-", "10%", "90%"])


def test_it_advises_on_your_turn_alone(run):
    output = run(
        "all_fives Ana Bo --me Ana --set hand_size=2", "5-5 1-0", "", "hint", "5-5", "hint"
    )
    advice = [line for line in output.splitlines() if "+/-" in line]
    assert [line.split()[0] for line in advice] == ["5-5", "1-0"]
    assert "You have no move to make now." in output


def test_a_drawn_tile_is_named_after_the_move_and_can_be_undone(run):
    game = "draw Ana Bo --me Ana --set hand_size=2"
    assert "1-0 4-2" in last_table(run(game, "6-6 1-0", "", "6-6", "6-4@0", "draw = 4-2"))
    assert "4-2" not in last_table(run(game, "6-6 1-0", "", "6-6", "6-4@0", "draw = 4-2", "undo"))


def test_a_block_is_settled_by_the_hands(run):
    output = run(BLOCK, "6-6 1-0", "", "6-6", "hands", "3-2 2-1")
    assert "Ana, score 8" in last_table(output)


def test_a_spectator_follows_a_trick_game(run):
    output = run("texas_42 Ana Bo Cy Di", "", "Bo", "bid 31", "pass", "pass", "pass", "trump 5")
    assert output.splitlines()[-1] == "Bo> "
    assert "31" in last_table(output)


def test_two_equal_tiles_are_held_played_and_resumed(run):
    game = "draw Ana Bo --me Ana --rule two_sets --set hand_size=3 --file match.json"
    assert "1-1 6-4 6-4" in last_table(run(game, "6-4 6-4 1-1", ""))
    assert "[1|6][6|4][4|6]" in last_table(run("--file match.json", "6-4", "6-1@0", "6-4@1"))


def test_a_sealed_exchange_is_followed_without_the_others_tiles(run):
    game = "block Ana Bo Cy Di --me Ana --rule partners_exchange --set hand_size=2"
    output = run(game, "6-4 1-1", "", "give 6-4", "give", "give", "give = 3-3")
    assert "2 tiles: 1-1 3-3" in last_table(output)


def test_a_match_is_resumed_from_its_file(run):
    before = last_table(run(BLOCK, *START, "6-6"))
    assert before.splitlines()[:-1] == last_table(run("--file match.json")).splitlines()[:-2]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("block Ana Bo --file notes.txt", "exists"),
        ("--file notes.txt", "not a companion's file"),
        ("block Ana ana", "a name of their own"),
        ("block Ana Bo --me Cy", "nobody is called Cy"),
        ("texas_42 Ana Bo", "4 seats"),
    ],
)
def test_a_bad_command_is_refused_and_no_file_is_harmed(run, capsys, command, reason):
    Path("notes.txt").write_text("[1]")
    with pytest.raises(SystemExit):
        run(command)
    assert reason in capsys.readouterr().err
    assert Path("notes.txt").read_text() == "[1]"
