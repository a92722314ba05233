import sys
from pathlib import Path

import pytest

import dominokit as dk
from dominokit.__main__ import main
from tests.command.support import START


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LINES", "40")
    monkeypatch.setenv("PYTHONPATH", str(Path(dk.__file__).parents[1]))
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("mine", None)


@pytest.fixture
def run(monkeypatch, capsys):
    """Type lines, or call functions in their place, then end the input. Returns the output.

    ``match.json`` holds ``state``. A mistake must be one line, and that is what is returned.
    """

    def run(*lines, state=START, argv="play --resume match.json --bot greedy", status=0):
        script = iter(lines)

        def answer():
            for line in script:
                if isinstance(line, str):
                    return line
                line()
            raise EOFError

        Path("match.json").write_text(dk.dumps(state))
        monkeypatch.setattr("builtins.input", answer)
        ended = main(argv.split() if isinstance(argv, str) else argv)
        output, errors = capsys.readouterr()
        assert ended == status, errors
        if status == 2:
            (output,) = errors.splitlines()
        return output

    return run
