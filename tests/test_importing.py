"""What a fresh process loads, and that nothing depends on its having been loaded."""

import json
import subprocess
import sys

import dominokit as dk
from tests.api import typed_exports
from tests.support import deal, play


def run(code, given=""):
    command = [sys.executable, "-c", f"import json, sys, dominokit as dk; {code}"]
    return subprocess.run(command, input=given, text=True, capture_output=True, check=True).stdout


def test_importing_loads_no_tool_and_no_extra():
    loaded = set(run("print(*sys.modules)").split())
    assert "dominokit.rules" in loaded
    assert not loaded & {"hypothesis", "dominokit.ai", "dominokit.render", "dominokit.testing"}
    assert "dominokit.rules._tricks.trick_play" not in loaded


def test_every_stock_rule_can_be_loaded_and_is_exported():
    assert typed_exports.FILE.read_text() == typed_exports.text()
    assert run("from dominokit.rules import *; print(Sevens())") == "Sevens(least=42)\n"


def test_a_view_with_stock_notes_loads_in_a_fresh_process():
    state = play(deal(dk.variants.double_fifteen(), "3-3 1-0", "13-3 4-0"), "3-3 3-13@4")
    data = json.dumps(dk.view(state, 0).to_dict())
    shown = run("print(*dk.View.from_dict(json.load(sys.stdin)).notes)", data)
    assert shown == "seat 1's spell is on arm 4\n"
