"""What a type checker makes of users' programs."""

import re
from pathlib import Path

import pytest

api = pytest.importorskip("mypy.api")

WRONG = """
from dominokit import legal_move
from dominokit.rules import Targett
dk.new_gme
dk.rules.Targett
dk.variants.blok
dk.variants.FAMILY_OF
from dominokit.variants import mooon
dk.variants.texas_42(scoring="tricks")
dk.ai.greedy
dk.events.Playd
dk.rules.Target("100")
dk.variants.block(partner=True)
dk.variants.get("block").with_rule()
dk.variants.info("block").build().with_rules(dk.rules.Target)
dk.apply(dk.new_game(dk.variants.block(), 2), "6-4")
dk.ai.greedy_bot(dk.new_game(dk.variants.block(), 2), random.Random())
dk.loads(dk.new_game(dk.variants.block(), 2))
""".strip().splitlines()


@pytest.mark.slow
def test_mypy_refuses_each_wrong_line_and_nothing_in_a_right_program(tmp_path):
    (wrong := tmp_path / "wrong.py").write_text(
        "\n".join(["import random, dominokit as dk", *WRONG])
    )
    right = Path(__file__).with_name("typed_user.py")
    cache = f"--cache-dir={tmp_path}"
    said, _, _ = api.run(["--strict", "--config-file=", cache, str(wrong), str(right)])
    errors = set(re.findall(r"(\w+)\.py:(\d+): error", said))
    assert errors == {("wrong", str(line)) for line in range(2, len(WRONG) + 2)}, said
