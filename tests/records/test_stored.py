"""Records and views that releases have saved. The files must load for good: never change one."""

import json
from pathlib import Path

import pytest

import dominokit as dk
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.records.own_rules import OWN_GAMES, STOCK_GAMES
from tests.support import GAMES

FOLDER = Path(__file__).parent / "format-1"
OWN = {"house_rules": dk.variants.draw().with_rules(*HOUSE_RULES), "snake": Snake()}
OWN |= OWN_GAMES | STOCK_GAMES
NAMES = sorted(path.name.removesuffix(".record.json") for path in FOLDER.glob("*.record.json"))


def test_every_game_has_a_stored_record():
    assert {*GAMES, *OWN} <= set(NAMES)


def test_every_stock_rule_is_in_a_stored_record():
    text = "".join(path.read_text() for path in FOLDER.glob("*.record.json"))
    rules = [name for name in dk.rules.__all__ if issubclass(getattr(dk.rules, name), dk.Rule)]
    assert [name for name in rules if f'"rule":"{name}"' not in text] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_stored_record_and_a_stored_view_of_it_load_whole(name):
    text = (FOLDER / f"{name}.record.json").read_bytes()
    state = dk.loads(text, variant=OWN.get(name))
    assert state.ply == len(json.loads(text)["moves"])
    if name in GAMES:
        assert state.variant == dk.variants.get(name)
    data = json.loads((FOLDER / f"{name}.view.json").read_bytes())
    while state.ply > data["ply"]:
        state = state.previous
    assert dk.View.from_dict(data, variant=OWN.get(name)) == dk.view(state, data["seat"])
