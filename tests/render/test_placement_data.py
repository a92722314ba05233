"""A placement as JSON data."""

import json

import pytest

import dominokit as dk
from dominokit.render import Placement, place
from tests.render.tables import fullest_round


@pytest.mark.parametrize("name", ["block", "mexican_train"])
def test_a_placement_from_json_serves_as_previous_just_as_the_original(name):
    spots = None
    for state in fullest_round(name)[:25]:
        size = {"width": 16, "height": 9, "moves": dk.legal_moves(state)}
        # JavaScript writes 2.0 as 2.
        sent = spots and json.loads(json.dumps(spots.to_dict()).replace(".0,", ","))
        again = place(state.layout, previous=sent and Placement.from_dict(sent), **size)
        spots = place(state.layout, previous=spots, **size)
        assert again.to_dict() == spots.to_dict()
        assert Placement.from_dict(spots.to_dict()).to_dict() == spots.to_dict()


@pytest.mark.parametrize(
    ("path", "wrong", "cause"),
    [
        ("format", 2, "upgrade dominokit"),
        ("tiles", {}, "placement.tiles: expected a list"),
        ("tiles 0", {"tile": "6-6"}, r"tiles\[0\]: 'arm' is missing"),
        ("tiles 0 tile", "six", r"tiles\[0\].tile"),
        ("tiles 0 x", "1", "expected a number"),
        ("tiles 0 y", float("nan"), "a finite number"),
        ("tiles 0 y", 10**400, "no number beyond 1,000,000"),
        ("ends 0 rotation", 45, "0, 90, 180 or 270"),
        ("connectors 0 points", [], "two points or more"),
        ("connectors 0 points 0", [0, -1e9], "no number beyond"),
        ("frame", [0, 0], "4 items"),
    ],
)
def test_bad_data_is_refused_with_its_place_and_its_cause(path, wrong, cause):
    inner = data = place(dk.new_game(dk.variants.mexican_train(), 2).layout).to_dict()
    *way, last = (int(step) if step.isdigit() else step for step in path.split())
    for step in way:
        inner = inner[step]
    inner[last] = wrong
    with pytest.raises(dk.RecordError, match=cause):
        Placement.from_dict(data)


def test_a_tile_that_was_saved_absurdly_far_away_is_laid_afresh():
    layout = fullest_round("block")[-1].layout
    data = place(layout).to_dict()
    data["tiles"][-1]["y"] = 900_000
    assert place(layout, previous=Placement.from_dict(data)) == place(layout)


@pytest.mark.parametrize("data", [None, "{}", {}, {"format": 1}])
def test_other_data_is_no_placement(data):
    with pytest.raises(dk.RecordError, match="placement"):
        Placement.from_dict(data)
