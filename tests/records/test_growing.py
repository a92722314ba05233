"""Data from earlier and from later releases."""

import json
import random

import attrs
import pytest

import dominokit as dk
from dominokit import rules as r
from dominokit._formats import variants
from tests.records.own_rules import STOCK_GAMES
from tests.records.store import FOLDER
from tests.support import deal, play, random_moves


def stored(name):
    return (FOLDER / f"{name}.record.json").read_text()


def test_a_stock_rule_can_gain_a_parameter(monkeypatch):
    @attrs.frozen
    class ScoreEnds(r.ScoreEnds):
        __module__ = r.ScoreEnds.__module__
        bonus: int = 0

    monkeypatch.setitem(variants._STOCK, "ScoreEnds", ScoreEnds)
    fives = dk.variants.all_fives()

    def game(rule):
        return dk.RuleSet(fives.name, [rule if x == r.ScoreEnds(5) else x for x in fives.rules])

    assert dk.loads(stored("all_fives")).variant == game(ScoreEnds(5))
    assert dk.loads(stored("all_fives"), variant=game(ScoreEnds(5))) == dk.loads(
        stored("all_fives")
    )
    with pytest.raises(dk.RecordError, match="saved with"):
        dk.loads(stored("all_fives"), variant=game(ScoreEnds(5, bonus=1)))


def test_a_users_rule_can_gain_a_parameter():
    def game(**fields):
        return dk.variants.block().with_rules(
            attrs.make_class("Mine", {}, (dk.Rule,), frozen=True)()
            if not fields
            else attrs.make_class(
                "Mine", {"bonus": attrs.field(default=0)}, (dk.Rule,), frozen=True
            )(**fields)
        )

    text = dk.dumps(dk.new_game(game(), 2))
    assert dk.loads(text, variant=game(bonus=0)).variant.rules[-1].bonus == 0
    with pytest.raises(dk.RecordError, match="saved with"):
        dk.loads(text, variant=game(bonus=1))


@pytest.mark.parametrize(
    ("field", "other"),
    [
        ({"factory": tuple}, (1,)),
        ({"default": "66", "converter": int}, "55"),
        ({"default": 0}, 1),
    ],
)
def test_a_users_rule_can_gain_a_parameter_whose_default_is_made(field, other):
    def game(fields, *values):
        kind = attrs.make_class("Mine", fields, (dk.Rule,), frozen=True)
        return dk.variants.block().with_rules(kind(*values))

    text = dk.dumps(dk.new_game(game({}), 2))
    grown = game({"edition": attrs.field(**field)})
    assert dk.loads(text, variant=grown).variant == grown
    with pytest.raises(dk.RecordError, match="saved with"):
        dk.loads(text, variant=game({"edition": attrs.field(**field)}, other))


@pytest.mark.parametrize("name", ["train_foot", "train_spinners", "fives_star", "fives_trains"])
def test_an_old_record_keeps_its_ruling_and_can_be_saved_again(name):
    state = dk.loads(stored(name), variant=STOCK_GAMES[name])
    assert state.variant != STOCK_GAMES[name]
    assert {getattr(rule, "edition", 1) for rule in state.variant.rules} == {1}
    assert dk.loads(dk.dumps(state)) == state


def test_a_new_record_does_not_open_under_another_edition():
    old = dk.variants.chicken_foot().with_rules(r.ChickenFoot(edition=1))
    assert dk.loads(dk.dumps(dk.new_game(old, 2))).variant == old
    with pytest.raises(dk.RecordError, match="saved with"):
        dk.loads(dk.dumps(dk.new_game(dk.variants.chicken_foot(), 2)), variant=old)


def with_new_keys(data):
    if isinstance(data, dict):
        return {key: with_new_keys(item) for key, item in data.items()} | {"novelty": [1]}
    return list(map(with_new_keys, data)) if isinstance(data, list) else data


@pytest.mark.parametrize("name", ["all_fives", "mexican_train", "double_fifteen"])
def test_a_view_with_keys_from_a_later_release_loads_the_same(name):
    seen = dk.view(random_moves(dk.new_game(dk.variants.get(name), 3, seed=1), 25), 0)
    data = with_new_keys(seen.to_dict())
    assert dk.View.from_dict(data) == seen == dk.View.from_dict(data, variant=seen.variant)


def test_an_unknown_event_or_note_is_kept_as_a_placeholder():
    data = dk.view(play(deal(dk.variants.block(), "6-4 1-1", "6-2 6-1"), "6-4"), 1).to_dict()
    pot = {"kind": "Cauldron", "module": "this", "data": {"points": 5}}
    news = [{"kind": "Sang", "data": {}}, {"kind": "Noted", "data": {"old": None, "new": pot}}]
    data["notes"] = [pot, {"kind": "Weather", "data": {}}]
    data["events"] += news
    data["history"] += news
    seen = dk.View.from_dict(data)
    assert (len(seen.notes), len(seen.history), seen.to_dict()) == (2, 3, data)
    assert "Sang" not in dk.render.text(seen)
    assert dk.ai.MonteCarloBot(samples=2)(seen, random.Random(1)) in seen.moves


def test_a_record_with_a_parameter_that_is_not_known_is_refused():
    record = json.loads(stored("block"))
    record["variant"]["rules"][0]["parameters"]["novelty"] = 1
    with pytest.raises(dk.RecordError, match="unknown key 'novelty'"):
        dk.loads(json.dumps(record))
