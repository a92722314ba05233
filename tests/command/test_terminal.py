"""The command as a process: in a pseudo-terminal, and with streams that are closed or not UTF-8."""

import contextlib
import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

import dominokit as dk
from tests.command.support import AFTER_ONE_LAP, START, saved

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals")
termios = pytest.importorskip("termios")
PLAY = [sys.executable, "-m", "dominokit", "play", "--resume", "match.json"]
CLEAR, PROMPT = "\x1b[H\x1b[2J\x1b[3J", b"> "


@pytest.fixture(autouse=True)
def _with_a_saved_match(_in_an_empty_folder, monkeypatch):
    Path("match.json").write_text(dk.dumps(START))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8:strict")
    for name in ("NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)


def read_or_type_again(terminal, key):
    """Python misses a Ctrl-C that comes just between a prompt and its wait for the answer."""
    if key == b"\x03" and not select.select([terminal], [], [], 5)[0]:
        os.write(terminal, key)
    return os.read(terminal, 4096)


def in_a_terminal(keys, *flags):
    """Type each of ``keys`` at a prompt, 40 columns wide, and return all that was shown."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 40))
    # As the process's controlling terminal, it turns Ctrl-C into a signal.
    login = (
        "import os, signal, sys; os.login_tty(0); signal.signal(signal.SIGINT, signal.SIG_DFL); "
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    command = [sys.executable, "-c", login, *PLAY, *flags]
    with subprocess.Popen(command, stdin=theirs, env=os.environ) as process:
        os.close(theirs)
        shown = b""
        try:
            for prompts, key in enumerate(keys):
                while shown.count(PROMPT) <= prompts:
                    shown += os.read(ours, 4096)
                os.write(ours, key)
            with contextlib.suppress(OSError):  # Linux's way to say that the other end has closed.
                while more := read_or_type_again(ours, keys[-1]):
                    shown += more
            assert process.wait() == 0
        finally:
            os.close(ours)
    return shown.decode()


def test_a_terminal_gets_colour_and_its_width_and_ctrl_c_saves():
    shown = in_a_terminal([b"4\n", b"\x03"])
    assert "[\x1b[1;33m6\x1b[0m|\x1b[1;35m4\x1b[0m]" in shown
    assert ("─" * 40 in shown, "─" * 41 in shown) == (True, False)
    assert saved() == AFTER_ONE_LAP


def test_no_color_leaves_only_the_code_that_hides_a_hand_and_ctrl_d_saves(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    ann, bo = in_a_terminal([b"\n", b"64\n", b"\n", b"\x04"], "--seats=Ann,Bo").split(CLEAR)
    assert "\x1b" not in ann + bo
    assert ("[3|3]" in ann, "[3|3]" in bo, "[5|5]" in bo) == (True, False, True)
    assert saved() == AFTER_ONE_LAP.previous


def test_an_ascii_console_gets_plain_letters_and_lines(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii:strict")
    command = [*PLAY, "--language=es", "--name=Zoë"]
    done = subprocess.run(command, input=b"\xff\n6-4\nayuda\n", capture_output=True, check=True)
    for expected in (b"le toca a Zoe", b"| 6 : 4 | 4 : 2 |", b"tu decision anterior"):
        assert expected in done.stdout
    assert (done.stderr, saved()) == (b"", AFTER_ONE_LAP)


def test_closed_input_is_the_end_of_input():
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *PLAY], capture_output=True, check=True)
    assert (b"Saved" in done.stdout, done.stderr) == (True, b"")


def test_a_closed_pipe_ends_it_quietly_and_the_match_is_saved():
    reader, writer = os.pipe()
    os.close(reader)
    command = [*PLAY[:-2], "block"]
    done = subprocess.run(command, input=b"", stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
    assert saved("dominoes-1.json").variant == dk.variants.block()
