"""Records and views that releases have saved. The files must load for good: never change one."""

import json
from pathlib import Path

import pytest

import dominokit as dk
from dominokit import rules as r
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.records.own_rules import OWN_GAMES, STOCK_GAMES
from tests.support import GAMES

FOLDER = Path(__file__).parent / "format-1"
OWN = {"house_rules": dk.variants.draw().with_rules(*HOUSE_RULES), "snake": Snake(), **OWN_GAMES}
STOCK = {name: dk.variants.get(name) for name in GAMES} | STOCK_GAMES
STOCK["fives_house_rules"] = dk.variants.all_fives().with_rules(
    *(r.InstantTarget(100), r.MinimumFirstScore(10), r.DrawFreely(), r.Reserve(2)),
    *(r.WildBlanks(), r.Skip(on=0)),
)
STOCK["train_house_rules"] = dk.variants.mexican_train(highest=9).with_rules(
    r.OpenWithEngine(dealt=True),
    r.CoverDoubles(free_play=True),
    r.FirstTurnChain(),
    r.NoDoubleOut(),
)
NAMES = sorted(path.name.removesuffix(".record.json") for path in FOLDER.glob("*.record.json"))


def test_every_game_has_a_stored_record():
    assert {*STOCK, *OWN} == set(NAMES)


def test_every_stock_rule_is_in_a_stored_record():
    text = "".join(path.read_text() for path in FOLDER.glob("*.record.json"))
    rules = [name for name in dk.rules.__all__ if issubclass(getattr(dk.rules, name), dk.Rule)]
    assert [name for name in rules if f'"rule":"{name}"' not in text] == []


@pytest.mark.parametrize(
    ("name", "variant"),
    [*(OWN | STOCK).items(), *((name, None) for name in STOCK)],
    ids=lambda value: value if isinstance(value, str) else "alone" if value is None else "given",
)
def test_a_stored_record_and_a_stored_view_of_it_load_whole(name, variant):
    text = (FOLDER / f"{name}.record.json").read_bytes()
    state = dk.loads(text, variant=variant)
    assert state.ply == len(json.loads(text)["moves"])
    if name in GAMES:
        assert state.variant == dk.variants.get(name)
    data = json.loads((FOLDER / f"{name}.view.json").read_bytes())
    while state.ply > data["ply"]:
        state = state.previous
    assert dk.View.from_dict(data, variant=variant) == dk.view(state, data["seat"])
