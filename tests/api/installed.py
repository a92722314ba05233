"""CI runs this outside the checkout, to see that an install has its data and no extras."""

import json
from importlib.metadata import requires
from importlib.resources import files

import dominokit as dk

needs = [need for need in requires("dominokit") if "extra" not in need]
assert needs == ["attrs>=22.2", "polib>=1.2"]
assert dk.words.say(dk.events.Passed(0), names=["Ana"], language="es") == "Ana pasa"
assert (files("dominokit.words") / "locale" / "dominokit.pot").is_file()
for name in ("record", "view"):
    schema = files("dominokit") / "_formats" / "schemas" / f"{name}.schema.json"
    assert "properties" in json.loads(schema.read_text(encoding="utf-8"))
