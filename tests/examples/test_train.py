"""A few steps of the self-play example."""

import sys

import train


def test_a_short_training_already_beats_random_play(tmp_path, monkeypatch, capsys):
    plot = tmp_path / "train.png"
    monkeypatch.setattr(train, "CHECKS", 1)
    monkeypatch.setattr(sys, "argv", ["train.py", "--steps=5", "--rounds=200", f"--plot={plot}"])
    train.main()
    shown = capsys.readouterr()
    assert float(shown.out.split()[3].rstrip("%")) > 50
    assert "5/5" in shown.err
    assert plot.read_bytes().startswith(b"\x89PNG")
