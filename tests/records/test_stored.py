"""Records and views that releases have saved. The files must load for good: never change one."""

import json

import pytest

import dominokit as dk
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.records.own_rules import OWN_GAMES
from tests.records.store import FOLDER, STOCK
from tests.support import GAMES, deal, play

OWN = {"house_rules": dk.variants.draw().with_rules(*HOUSE_RULES), "snake": Snake(), **OWN_GAMES}
NAMES = sorted(path.name.removesuffix(".record.json") for path in FOLDER.glob("*.record.json"))


def test_every_game_has_a_stored_record():
    assert {*STOCK, *OWN} == set(NAMES)


def test_every_stock_rule_is_in_a_stored_record():
    text = "".join(path.read_text() for path in FOLDER.glob("*.record.json"))
    rules = [name for name in dk.rules.__all__ if issubclass(getattr(dk.rules, name), dk.Rule)]
    assert [name for name in rules if f'"rule":"{name}"' not in text] == []


def test_every_stock_note_is_in_a_stored_view():
    text = "".join(path.read_text() for path in FOLDER.glob("*.view.json"))
    notes = [name for name in dk.rules.__all__ if issubclass(getattr(dk.rules, name), dk.Note)]
    assert [name for name in notes if f'"kind":"{name}"' not in text] == []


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


def test_a_block_is_found_after_a_pass_that_draws_but_an_old_record_plays_on():
    game = OWN["pass_draws"]
    old = dk.loads((FOLDER / "pass_draws.record.json").read_bytes(), variant=game)
    assert (old.ply, old.result) == (9, None)
    assert dk.loads(dk.dumps(old), variant=game) == old
    state = play(deal(game, "6-6 1-1", "2-2 3-3", boneyard="4-4 5-5"), "6-6 pass pass")
    assert state.result.reason == "blocked"
