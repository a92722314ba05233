"""The terminal example, which hands its flags to ``dominokit play``."""

import runpy
import sys

import pytest

import dominokit as dk


def test_it_keeps_its_flags_and_plays_all_fives_unless_told_otherwise(tmp_path, monkeypatch):
    flags = "--players 3 --set highest=9 --rule first_score_ten --name Ana --language es --seed 1"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["terminal_game.py", *flags.split(), "--bot", "greedy"])
    monkeypatch.setattr("builtins.input", lambda: "quit")
    with pytest.raises(SystemExit, match="0"):
        runpy.run_module("terminal_game", run_name="__main__")
    state = dk.loads((tmp_path / "dominoes-1.json").read_bytes())
    game = dk.variants.info("all_fives").build("first_score_ten", highest=9)
    assert (state.variant, state.players) == (game, 3)
