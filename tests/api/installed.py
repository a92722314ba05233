"""CI runs this outside the checkout, to see that an install is whole and needs no extra."""

import json
import subprocess
import sys
import sysconfig
import tempfile
from importlib.metadata import requires
from importlib.resources import files
from pathlib import Path

import dominokit as dk

needs = [need for need in requires("dominokit") if "extra" not in need]
assert needs == ["attrs>=22.2", "polib>=1.2"]
assert dk.words.say(dk.events.Passed(0), names=["Ana"], language="es") == "Ana pasa"
assert (files("dominokit.words") / "locale" / "dominokit.pot").is_file()
for name in ("record", "view"):
    schema = files("dominokit") / "_formats" / "schemas" / f"{name}.schema.json"
    assert "properties" in json.loads(schema.read_text(encoding="utf-8"))

script = Path(sysconfig.get_path("scripts"), "dominokit")
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "mine.py").write_text("import dominokit\nGAME = dominokit.variants.draw(target=1)")
    for command, typed, expected in [
        ([sys.executable, "-m", "dominokit", "games", "--language=es"], b"", b"Tren mexicano"),
        (
            [script, "play", "--seed=1"],
            b"block\n1\nhint\nsave match.toml\n",
            b"--resume match.toml",
        ),
        ([script, "rules", "texas_42"], b"", b"--players 4"),
        ([script, "show", "match.toml"], b"", b"Block, round 1"),
        ([script, "review", "match.toml"], b"", b"Clear mistakes"),
        ([script, "check", "mine:GAME", "--players=2"], b"", b"every check passes"),
    ]:
        done = subprocess.run(command, input=typed, cwd=folder, stdout=subprocess.PIPE, check=True)
        assert expected in done.stdout, done.stdout
