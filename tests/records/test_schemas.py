"""The JSON Schemas accept all that the library writes, and refuse data of the wrong shape."""

import json
from importlib.resources import files
from pathlib import Path

import attrs
import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR, WHIST
from tests.engine.secret_games import SECRET_GAMES
from tests.records import schemas
from tests.support import GAMES, deal, play, random_moves, random_round, rule, seat_counts

jsonschema = pytest.importorskip("jsonschema")

STORED = sorted(Path(__file__).parent.glob("format-*/*.json"))


def shipped(name):
    path = files("dominokit") / "_formats" / "schemas" / f"{name}.schema.json"
    return json.loads(path.read_text(encoding="utf-8"))


CHECK = {name: jsonschema.Draft7Validator(shipped(name)) for name in schemas.SCHEMAS}


def view_data(state, seat=0):
    return json.loads(json.dumps(dk.view(state, seat).to_dict()))


def shape(value):
    """Which keys hold which types: data of a shape that has been checked is skipped, for speed."""
    if isinstance(value, dict):
        return value.get("kind"), tuple((key, shape(item)) for key, item in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


def check_round(states):
    """Validate each shape of view, with each shape of event, and give the kinds of event seen."""
    known, kinds = set(), set()
    for number, state in enumerate(states):
        data = view_data(state, [state.turn, None][number % 2])
        data["events"], data["history"] = [], data["events"]
        kinds.update(event["kind"] for event in data["history"])
        parts = {(key, shape(value)) for key, value in data.items() if key != "history"}
        if not (parts := parts | set(map(shape, data["history"]))) <= known:
            known |= parts
            CHECK["view"].validate(data)
    CHECK["record"].validate(json.loads(dk.dumps(states[-1])))
    return kinds


def without_descriptions(data):
    return json.loads(json.dumps(data), object_hook=lambda each: each | {"description": ""})


@pytest.mark.parametrize("name", schemas.SCHEMAS)
def test_the_shipped_schema_is_up_to_date(name):
    """``python -m tests.regenerate`` writes it."""
    assert without_descriptions(shipped(name)) == without_descriptions(schemas.SCHEMAS[name]())
    jsonschema.Draft7Validator.check_schema(shipped(name))


@pytest.mark.parametrize("name", schemas.SCHEMAS)
def test_no_type_is_a_list_since_strict_ajv_refuses_that(name):
    objects = []
    json.loads(json.dumps(shipped(name)), object_hook=lambda each: objects.append(each) or each)
    assert {type(each["type"]) for each in objects if "type" in each} == {str}


def test_a_placement_is_valid_and_one_of_the_wrong_shape_is_not():
    state = random_moves(dk.new_game(dk.variants.mexican_train(), 3, seed=1), 20)
    data = dk.render.place(state.layout, moves=dk.legal_moves(state)).to_dict()
    assert all(data[name] for name in ("tiles", "ends", "connectors", "landings"))
    CHECK["placement"].validate(data)
    data["tiles"][0]["rotation"] = 45
    assert not CHECK["placement"].is_valid(data)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_data_from_earlier_releases_is_valid(path):
    data = json.loads(path.read_text(encoding="utf-8"))
    if "history" in data:
        data["history"] = list({shape(event): event for event in data["history"]}.values())
    CHECK[path.suffixes[0][1:]].validate(data)


@pytest.mark.parametrize("game", GAMES)
def test_the_views_and_record_of_a_game_are_valid(game):
    variant = dk.variants.get(game)
    assert "RoundEnded" in check_round(random_round(variant, seat_counts(variant)[0], 1))


def test_every_event_of_the_engine_is_valid():
    kinds = set()
    for variant, moves in ((BAZAAR, 150), (WHIST, 8), (dk.variants.mexican_train(), 40)):
        for seed in range(2):
            states = [dk.resign(random_moves(dk.new_game(variant, 3, seed=seed), moves, seed), 1)]
            while states[-1].previous is not None:
                states.append(states[-1].previous)
            kinds |= check_round(states[::-1])

    def rest(self, table, play):
        table.reverse()
        table.skip()
        if play.arm is not None:
            table.add_arm(6)

    others = rule(
        after_play=rest,
        on_offer=lambda self, position: [dk.Call("again")],
        after_call=lambda self, table, call: table.redeal(),
    )
    game = dk.variants.block().with_rules(others, dk.rules.OpenWithHighestDouble())
    start = deal(game, "1-0 2-0", "6-6 6-1 1-1")
    kinds |= check_round([play(start, moves) for moves in ("", "6-6", "6-6 6-1@0", "again")])
    for game in SECRET_GAMES:
        kinds |= check_round(random_round(game, 3, seed=2))
    set_out = dk.new_game(dk.variants.block(), 2, played=["6-4"])
    kinds |= check_round([set_out, dk.end_round(set_out, hands=[[], ["1-1"]])])
    assert kinds >= set(dk.events.__all__) - {"Event"}


def test_given_deals_meta_and_odd_seeds_are_valid():
    state = dk.new_game(dk.variants.block(), 2, seed="\ud83d\ude00", hands=[["6-6"], ["1-0"]])
    state = dk.apply(state, dk.legal_moves(state)[0])
    state = dk.next_round(state, hands=[["5-5"], ["2-0"]], boneyard=["3-3"])
    record = json.loads(dk.dumps(state, meta={"names": ["Ana", "Bo"]}))
    assert {"given", "meta"} <= record.keys()
    CHECK["record"].validate(record)


def test_a_users_notes_events_and_calls_are_valid_whatever_their_names():
    @attrs.frozen
    class Played(dk.events.Event):
        seat: str

    @attrs.frozen
    class FirstDouble(dk.Note):
        tile: object

    def act(self, table):
        table.announce(Played("north"))
        table.note(FirstDouble(dk.Tile(1, 0)))
        table.ask([0], [dk.Call("paso_más", "mañana"), dk.Call("bid", -3)])

    data = view_data(dk.new_game(dk.variants.block().with_rules(rule(start_round=act)), 2))
    assert data["notes"][0]["unreadable"]
    CHECK["view"].validate(data)


def test_a_view_may_have_keys_that_a_later_release_adds():
    data = view_data(play(deal(dk.variants.block(), "6-4 0-0", "6-1"), "6-4"))
    data["later"] = data["events"][0]["data"]["later"] = data["layout"]["later"] = 1
    CHECK["view"].validate(data)


@pytest.mark.parametrize(
    ("name", "path", "wrong"),
    [
        ("view", "hand 0", "six"),
        ("view", "moves", ["6-4@"]),
        ("view", "turn", None),
        ("view", "direction", 0),
        ("view", "events 0 data seat", "0"),
        ("view", "events 0 data", {"seat": 0}),
        ("view", "events 1 data reason_parts", {}),
        ("view", "layout arms 0 origin", [1]),
        ("view", "variant rules 0", "Seats"),
        ("record", "format", 2),
        ("record", "deals 0 hands 0", ["6-4"]),
        ("record", "moves 0", 1),
        ("record", "digest", "0"),
        ("record", "other", 1),
    ],
)
def test_data_of_the_wrong_shape_is_invalid(name, path, wrong):
    state = play(deal(dk.variants.all_fives(), "6-4 0-0", "6-1"), "6-4")
    inner = data = view_data(state) if name == "view" else json.loads(dk.dumps(state))
    assert CHECK[name].is_valid(data)
    *way, last = (int(step) if step.isdigit() else step for step in path.split())
    for step in way:
        inner = inner[step]
    inner[last] = wrong
    assert not CHECK[name].is_valid(data)
