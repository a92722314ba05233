from xml.etree import ElementTree

import pytest

import dominokit as dk
from dominokit.render import place, svg
from tests.render.tables import TABLES, fullest_round
from tests.support import deal, play

SVG = "{http://www.w3.org/2000/svg}"


def parse(*args, **options):
    return ElementTree.fromstring(svg(*args, **options).encode())


def having(element, *attributes):
    """The values of the first attribute, on the elements that have them all."""
    found = [e for e in element.iter() if all(name in e.attrib for name in attributes)]
    return [e.get(attributes[0]) for e in found]


def words(element):
    return [e.text for e in element.iter(f"{SVG}text")]


def pips(element):
    """The dots on each half that has any."""
    paths = [e for e in element.iter(f"{SVG}path") if e.get("stroke-linecap") == "round"]
    return [set(path.get("d").split("M")[1:]) for path in paths]


@pytest.fixture
def state():
    return play(deal(dk.variants.block(), "6-4 1-1 3-0", "6-2 5-5 2-0"), "6-4")


@pytest.mark.parametrize("name", TABLES)
def test_every_game_is_xml_with_its_hands_and_open_ends(name):
    states = fullest_round(name)
    for state in (states[0], states[len(states) // 2], states[-1]):
        picture = parse(state, last_move=True, legal_moves=True)
        assert having(picture, "data-tile") == [str(t) for hand in state.hands for t in hand]
        assert having(picture, "data-arm") == [str(arm.number) for arm in state.layout.arms]
        assert not having(picture, "id") + having(picture, "class") + having(picture, "style")
        assert picture.find(f".//{SVG}style") is None


def test_a_view_shows_its_own_hand_until_the_round_is_over(state):
    picture = parse(dk.view(state, 0))
    assert having(picture.find(".//*[@data-seat='0']"), "data-tile") == ["1-1", "3-0"]
    assert having(picture, "data-tile") == ["1-1", "3-0"]
    assert having(parse(dk.view(state, None)), "data-tile") == []
    over = fullest_round("block")[-1]
    assert len(having(parse(dk.view(over, None)), "data-tile")) == sum(map(len, over.hands))


def test_a_view_from_json_draws_the_same():
    seen = dk.view(fullest_round("mexican_train")[40], 2)
    assert svg(dk.View.from_dict(seen.to_dict()), last_move=True) == svg(seen, last_move=True)


def test_highlights_are_off_until_asked_for(state):
    assert not having(parse(state), "data-legal") + having(parse(state), "data-last")


def test_the_legal_tiles_and_ends_are_lit(state):
    picture = parse(dk.view(state, 1), legal_moves=True)
    assert having(picture, "data-tile", "data-legal") == ["6-2"]
    assert having(picture, "data-arm", "data-legal") == ["0"]
    assert not having(parse(dk.view(state, 0), legal_moves=True), "data-legal")


def test_the_last_tile_is_outlined_and_lies_the_right_way_round(state):
    picture = parse(play(state, "6-2@0"), last_move=True)
    (last,) = picture.findall(".//*[@data-last]")
    from_the_left = sorted(pips(last), key=lambda dots: float(min(dots).split()[0]))
    assert list(map(len, from_the_left)) == [2, 6]
    assert "seat 1 plays the 6-2 on arm 0" in words(picture)


def test_sets_up_to_double_nine_have_pips():
    state = deal(dk.variants.block(highest=9), "9-8 7-6 5-4 3-2 1-0", "0-0")
    for tile in state.hands[0]:
        drawn = parse(state).find(f".//*[@data-tile='{tile}']")
        assert list(map(len, pips(drawn))) == [n for n in (tile.high, tile.low) if n]


def test_larger_sets_have_numerals():
    drawn = parse(deal(dk.variants.block(highest=12), "12-3", "0-0")).find(".//*[@data-tile]")
    assert (words(drawn), pips(drawn)) == (["12", "3"], [])


def test_an_open_end_is_easy_to_click(state):
    for end in parse(state).findall(".//*[@data-arm]"):
        area = end.find("*[@pointer-events='all']")
        assert min(float(area.get("width")), float(area.get("height"))) >= 36


def test_trains_show_their_owners_and_markers():
    state = play(deal(dk.variants.mexican_train(), "1-0", "12-1", boneyard="2-0"), "draw pass")
    picture = parse(state, names=["Ann", "Bo"])
    ends = picture.findall(".//*[@data-arm]")
    assert [end.findtext(f"{SVG}title") for end in ends] == [
        "Ann's train shows 12, marked",
        "Bo's train shows 12",
        "the Mexican train shows 12",
    ]
    unnamed = parse(state).find(".//*[@data-arm='1']")
    assert unnamed.findtext(f"{SVG}title") == "arm 1 shows 12, owned by seat 1"
    assert [len(end.findall(f"{SVG}circle")) for end in ends] == [2, 1, 1]
    assert words(picture).count("Ann") == 2  # On her train and on her hand.


@pytest.mark.parametrize("width", [16, 32, 50.5])
def test_the_picture_holds_the_whole_table(width):
    state = fullest_round("double-18")[-1]
    picture, spots = parse(state, width=width), place(state.layout, width=width)
    felt = picture.findall(f"{SVG}rect")[1]
    x, y, wide, tall = (float(felt.get(name)) for name in ("x", "y", "width", "height"))
    table = picture.find("*[@transform]")
    dx, dy = map(float, table.get("transform").removeprefix("translate(")[:-1].split())
    faces = table.findall(f"{SVG}rect")
    assert len(faces) >= len(spots.tiles)
    for face in faces:
        assert x <= float(face.get("x")) + dx <= x + wide - float(face.get("width"))
        assert y <= float(face.get("y")) + dy <= y + tall - float(face.get("height"))
    assert x + wide < float(picture.get("width"))
    assert y + tall < float(picture.get("height"))


def test_it_shows_itself_in_a_notebook(state):
    picture = svg(state)
    assert isinstance(picture, str)
    assert type(picture._repr_svg_()) is str
    assert picture._repr_svg_() == picture


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"width": 3}, "width"),
        ({"last_move": "yes"}, "last_move"),
        ({"legal_moves": ()}, "legal_"),
        ({"part": "felt"}, "part"),
        ({"height": 0}, "height"),
    ],
)
def test_a_bad_option_is_refused(state, options, cause):
    with pytest.raises(dk.DominoError, match=f"^{cause}"):
        svg(state, **options)


def test_an_owned_branch_names_its_owner():
    state = play(deal(TABLES["odd branches"], "6-4 1-1", "6-1 2-0"), "6-4 6-1@0")
    assert "seat 1 owns @2" in words(parse(state))


def test_a_long_name_leaves_room_for_the_size_of_a_hidden_hand(state):
    said = words(parse(dk.view(state, None), names=["x" * 99, "Bo"], width=16))
    assert any(word.startswith("xxx") and word.endswith("2 tiles") for word in said)


def test_the_parts_share_out_the_whole(state):
    table, hand, seats = (parse(dk.view(state, 0), part=p) for p in ("table", "hand", "seats"))
    assert (having(table, "data-arm"), having(table, "data-seat")) == (["0", "1"], [])
    assert (having(hand, "data-tile"), words(hand)) == (["1-1", "3-0"], [])
    assert (having(seats, "data-seat"), having(seats, "data-tile")) == (["1", "0"], [])
    assert not having(parse(dk.view(state, None), part="hand", height=4), "data-tile")


@pytest.mark.parametrize(("width", "height"), [(16, 4), (20, 30), (60, 5)])
def test_a_table_or_a_hand_fills_the_proportions_asked_for(width, height):
    state = fullest_round("double-18")[30]
    for part in ("table", "hand"):
        picture = parse(state, part=part, width=width, height=height)
        wide, tall = float(picture.get("width")), float(picture.get("height"))
        assert wide / tall == pytest.approx(width / height, abs=0.01)
    faces = picture.findall(f".//*[@data-tile]/{SVG}rect")
    assert len(faces) == 2 * len(state.hands[state.turn])
    for face in faces:
        assert 0 <= float(face.get("x")) <= wide - float(face.get("width"))
        assert 0 <= float(face.get("y")) <= tall - float(face.get("height"))


def test_a_picture_hands_its_placement_to_the_next():
    states, picture = fullest_round("chicken_foot"), None
    for state in states[::4]:
        before = picture and picture.placement
        picture = svg(state, part="table", width=16, previous=before)
        assert before is None or set(before.tiles) <= set(picture.placement.tiles)
    assert picture.placement != svg(state, part="table", width=16).placement


def test_the_opening_slot_takes_clicks():
    picture = parse(deal(dk.variants.block(), "6-4", "1-1"), legal_moves=True)
    assert picture.find(".//*[@data-opening][@data-legal]/*[@pointer-events='all']") is not None
