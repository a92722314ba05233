import sys

import pytest

import dominokit as dk
from tests.support import GAMES

# Later games come after these, and need not be added.
FIRST_GAMES = (
    "block draw all_fives mexican_train double_fifteen muggins five_up all_threes "
    "fives_and_threes bergen matador chicken_foot sebastopol latin_partnership puerto_rican cuban "
    "dominican quinientos brazilian jamaican french kozel telephone gaple sniff seven_toed_pete "
    "cross maltese_cross tiddly_wink texas_42 moon"
)

PLUGIN = """
import dominokit as dk

def tiny(*, hand_size=3):
    return dk.variants.block(hand_size=hand_size).with_rules(name="tiny")

def nothing():
    return None

READY_MADE = tiny()
"""

ENTRY_POINTS = """
[dominokit.variants]
tiny_block = extra_games:tiny
Block = extra_games:tiny
missing = extra_games:gone
nothing = extra_games:nothing
ready_made = extra_games:READY_MADE
"""


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """An installed package that adds games."""
    info = tmp_path / "extra_games-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: extra-games\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    (tmp_path / "extra_games.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("extra_games", None)


def test_names_lists_the_games_and_get_builds_each():
    assert " ".join(dk.variants.names()).startswith(FIRST_GAMES)
    for name in GAMES:
        assert dk.variants.get(name) == getattr(dk.variants, name)()


@pytest.mark.parametrize("name", ["All Fives", "all-fives", " ALL_FIVES\n", "allfives"])
def test_get_forgives_case_spaces_and_hyphens(name):
    assert dk.variants.get(name, target=55) == dk.variants.all_fives(target=55)


@pytest.mark.parametrize(
    ("name", "meant"),
    [("mexican", "mexican_train"), ("Fives & Threes", "fives_and_threes"), ("blok", "block")],
)
def test_an_unknown_name_gets_the_nearest(name, meant):
    with pytest.raises(dk.SetupError, match=rf"no game called '{name}'; did you mean {meant}\?"):
        dk.variants.get(name)


@pytest.mark.parametrize("name", ["backgammon", "", "get"])
def test_a_name_like_no_other_gets_the_list(name):
    with pytest.raises(dk.SetupError, match="choose from block, draw, all_fives"):
        dk.variants.get(name)


@pytest.mark.parametrize("name", [None, 6, b"block", "block" * 100])
def test_a_name_must_be_short_text(name):
    with pytest.raises(dk.SetupError, match="must be short text"):
        dk.variants.get(name)


def test_a_misspelt_option_gets_the_nearest():
    with pytest.raises(dk.SetupError, match=r"'handsize'; did you mean hand_size\?"):
        dk.variants.get("block", handsize=5)


@pytest.mark.parametrize("option", ["target", "name"])
def test_an_option_that_the_game_lacks_gets_the_list(option):
    with pytest.raises(dk.SetupError, match=f"'{option}'; its options are blank_skips, rounds"):
        dk.variants.get("double fifteen", **{option: 5})


@pytest.mark.usefixtures("plugin")
class TestEntryPoint:
    def test_its_games_are_listed_after_the_built_in_ones_without_being_imported(self):
        assert "tiny_block" in dk.variants.names()[len(GAMES) :]
        assert "extra_games" not in sys.modules

    def test_its_games_are_built_by_name_with_options(self):
        game = dk.variants.get("Tiny Block", hand_size=2)
        assert (game.name, len(dk.new_game(game, 2).hands[0])) == ("tiny", 2)

    def test_its_names_are_suggested(self):
        with pytest.raises(dk.SetupError, match="did you mean tiny_block"):
            dk.variants.get("tiny blok")

    def test_it_cannot_replace_a_built_in_game(self):
        assert dk.variants.get("Block") == dk.variants.block()
        assert "Block" not in dk.variants.names()

    @pytest.mark.parametrize(
        ("name", "message"),
        [
            ("missing", "could not be loaded from extra_games:gone"),
            ("nothing", "None is not a Variant"),
            ("ready_made", "must be a function that returns a variant"),
        ],
    )
    def test_a_broken_one_is_a_setup_error(self, name, message):
        with pytest.raises(dk.SetupError, match=message):
            dk.variants.get(name)


def test_a_game_is_found_by_its_title():
    assert dk.variants.get("Double-15").name == "double_fifteen"
