import itertools
import json
import subprocess
import sys

import pytest

import dominokit as dk
from dominokit import rules
from dominokit._values.messages import Message
from dominokit.variants._card import card
from dominokit.variants._menu_options import from_json
from tests.support import GAMES
from tests.variants import index

info = dk.variants.info

PLUGIN = '''
from __future__ import annotations
import enum, functools
from typing import TYPE_CHECKING, Literal
import dominokit as dk
if TYPE_CHECKING:
    from nowhere import Count

class Pace(enum.Enum):
    SLOW, FAST = "slow", "fast"

def sprint(*, goal: int = 50, tiles: Count = 3, end: Literal["soft", "hard"] = "soft",
           pace: Pace | None = None, target=None, wild=False):
    """A short race
    to the goal.

    :param goal: The points that
        win.
    """
    return dk.variants.block(hand_size=tiles).with_rules(dk.rules.Target(goal), name="sprint")

long_sprint = functools.partial(sprint, goal=500)

def needy(*, size: int):
    return dk.variants.block(hand_size=size)
'''


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    folder = tmp_path / "races-1.0.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: races\nVersion: 1.0\n")
    entries = [f"{name} = races:{name}" for name in ("sprint", "long_sprint", "needy")]
    (folder / "entry_points.txt").write_text("\n".join(["[dominokit.variants]", *entries]))
    (tmp_path / "races.py").write_text(PLUGIN)
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    sys.modules.pop("races", None)


def refusal(call, *args, **options):
    with pytest.raises(dk.SetupError) as caught:
        call(*args, **options)
    return caught.value.option, str(caught.value)


def test_every_card_is_in_the_index():
    assert index.FILE.read_text("utf-8") == index.text(), "run: python -m tests.regenerate"


def test_a_card_must_explain_each_option_of_its_own():
    def race(*, target: int = 50, laps: int = 3):
        return dk.variants.block(target=target * laps)

    with pytest.raises(TypeError, match="race needs laps=OptionSpec"):
        card("Race", "A race.")(race)


@pytest.mark.parametrize("name", GAMES)
def test_every_text_can_be_translated_and_the_defaults_build_the_game(name):
    game = info(name)
    texts = [game.title, game.summary, *(each.help for each in game.options + game.house_rules)]
    assert [text for text in texts if type(text) is not Message] == []
    defaults = {option.name: option.default for option in game.options}
    assert game.build(**defaults) == game.build() == getattr(dk.variants, name)()


@pytest.mark.parametrize("name", GAMES)
def test_a_bad_value_is_blamed_on_its_option(name):
    for option in info(name).options:
        assert (option.range is None) != (option.choices is None)
        outside = [option.range[0] - 1, option.range[-1] + 1] if option.range else [2]
        for value in ["?", 1.5, *outside]:
            blamed, text = refusal(getattr(dk.variants, name), **{option.name: value})
            assert blamed == option.name
            assert text.startswith(option.name)
        for value in option.choices or ():
            assert info(name).seats(**{option.name: value})


@pytest.mark.parametrize("name", GAMES)
def test_house_rules_change_the_game_and_in_pairs_both_count_or_they_clash(name):
    game = info(name)
    alone = {rule.key: game.build(rule.key) for rule in game.house_rules}
    assert len({game.build(), *alone.values()}) == len(game.house_rules) + 1
    for key, variant in alone.items():
        assert dk.legal_moves(dk.new_game(variant, game.seats(key)[-1], seed=1))
    for first, second in itertools.combinations(alone, 2):
        try:
            outcome = game.build(second, first)
        except dk.SetupError as error:
            outcome = str(error)
        if isinstance(outcome, str):
            assert outcome == f"the house rules {first} and {second} clash; choose one"
        elif (first, second) == ("first_turn_chain", "finish_first_turns"):
            assert outcome == alone[second]  # It brings the chain that it needs.
        else:
            assert outcome not in (alone[first], alone[second])


def test_errors_name_the_option_and_not_the_rule():
    assert refusal(dk.variants.muggins, highest=9, target=0) == (
        "target",
        "target must be a whole number from 1 to 1,000,000,000, not 0",
    )
    option, text = refusal(dk.variants.mexican_train, rounds=11, highest=9)
    assert option == "rounds"
    assert text.startswith("rounds=11 cannot be used: each round needs its own double")
    assert refusal(dk.variants.block, target=0, highest=99)[0] == "highest"
    assert refusal(dk.variants.get, "block", handsize=5)[0] == "handsize"
    assert refusal(info("block").seats, self=5)[0] == "self"


def test_a_hand_size_may_be_one_for_each_number_of_seats():
    assert rules.Deal((7, 5)) in dk.variants.block(hand_size=[7, 5]).rules
    assert refusal(dk.variants.block, hand_size=()) == (
        "hand_size",
        "hand_size must list 1 to 31 sizes",
    )


def test_seats_are_the_counts_that_start():
    assert info("block").seats(hand_size=3) == (2, 3, 4, 5, 6, 7, 8)
    assert info("block").seats("smaller_hands") == (2, 3, 4, 5)
    assert info("block").seats(hand_size=15) == ()
    assert info("cuban").seats() == (4,)


def test_house_rules_that_do_one_job_clash():
    build = info("draw").build
    assert "draw_until_able and draw_two clash" in refusal(build, "draw_two", "draw_until_able")[1]
    assert "clash" in refusal(build, "score_all_pips", "subtract_own_pips")[1]
    assert "clash" in refusal(info("five_up").build, "exact_target", "instant_target")[1]
    assert build("draw_two", "draw_two") == build("draw_two")


def test_a_house_rule_keeps_the_callers_option_or_says_that_it_cannot():
    assert info("all_fives").build("instant_target", target=55).rules[-1] == rules.InstantTarget(55)
    muggins = info("muggins").build
    assert muggins("instant_target", "score_in_fives").rules[-1] == rules.InstantTarget(61)
    assert muggins("score_in_fives", target=31).rules[-1] == rules.Target(31)
    assert refusal(info("block").build, "five_rounds", target=50) == (
        "target",
        "target has no effect under the house rule five_rounds; leave one of them out",
    )
    assert info("block").build("five_rounds", target=None).rules[-1] == rules.Rounds(5)


@pytest.mark.parametrize(
    ("key", "hint"),
    [("anticlockwse", "did you mean anticlockwise?"), ("?", "it has highest_"), ([], "as text")],
)
def test_an_unknown_key_gets_a_hint(key, hint):
    assert hint in refusal(info("block").build, key)[1]


def test_a_refusal_keeps_its_keywords_and_is_said_in_the_players_words():
    with pytest.raises(dk.SetupError, match="hand_size must be a whole number") as caught:
        dk.variants.block(hand_size=0)
    assert dk.words.say(caught.value, language="es") == (
        "el valor de «fichas por mano» debe ser un número entero entre 1 y 496, no 0"
    )
    with pytest.raises(dk.SetupError, match="house rule five_rounds") as caught:
        info("block").build("five_rounds", target=50)
    [rule] = [rule for rule in info("block").house_rules if rule.key == "five_rounds"]
    assert rule.help in dk.words.say(caught.value)


@pytest.mark.parametrize("name", ["block", "texas_42", "all_fives"])
def test_a_menu_as_json_offers_what_the_game_takes(name):
    game = info(name)
    menu = game.to_dict()
    assert json.loads(json.dumps(menu)) == menu
    assert (menu["title"], menu["seats"]) == (game.title, list(game.seats()))
    assert game.build(**{each["name"]: each["default"] for each in menu["options"]}) == game.build()
    for option in menu["options"]:
        values = [choice["value"] for choice in option["choices"] or ()]
        for value in values or [option["minimum"], option["maximum"]]:
            assert game.build(**{option["name"]: value}).name == name
    with pytest.raises(dk.DominoError, match="no catalogue"):
        game.to_dict(language="xx")


def test_a_game_loads_neither_the_menu_nor_other_families():
    code = "import sys, dominokit; dominokit.variants.block(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if "._games." in name] == ["dominokit.variants._games.block"]
    assert "dominokit.variants._named_house_rules" not in loaded


@pytest.mark.usefixtures("plugin")
class TestOtherPackages:
    def test_the_signature_and_docstring_describe_the_game(self):
        game = info("Long sprint")
        assert (game.name, game.title) == ("long_sprint", "Long Sprint")
        assert (game.summary, game.house_rules) == ("A short race to the goal.", ())
        pace = sys.modules["races"].Pace
        assert [(o.name, o.type, o.default, o.choices, o.help) for o in game.options] == [
            ("goal", int, 500, None, "The points that win."),
            ("tiles", int, 3, None, "Tiles."),
            ("end", str, "soft", ("soft", "hard"), "End."),
            ("pace", pace, None, tuple(pace), "Pace."),
            ("target", int, None, None, "The total that ends the match."),
            ("wild", bool, False, (False, True), "Wild."),
        ]
        assert game.seats(tiles=9) == (2, 3)

    def test_its_menu_is_json_and_an_enum_comes_back_from_its_value(self):
        menu = json.loads(json.dumps(info("sprint").to_dict(language="es")))
        assert menu["options"][3]["choices"][1] == {"value": "slow", "label": "Slow"}
        slow = sys.modules["races"].Pace.SLOW
        assert from_json(info("sprint").options, {"pace": "slow"}) == {"pace": slow}
        assert info("needy").to_dict()["seats"] == []

    def test_errors_name_its_own_options(self):
        option, text = refusal(info("sprint").build, goal=0, tiles=5)
        assert option == "goal"
        assert text.startswith("goal=0 cannot be used: Target: points must be a whole number")
        assert refusal(dk.variants.get, "sprint", tiles=0)[0] == "tiles"
        assert refusal(info("needy").build)[0] == "size"
        assert refusal(info("needy").build, size=0)[0] == "size"

    def test_it_works_without_docstrings(self, plugin):
        code = (
            "import dominokit as dk\n"
            "for game in map(dk.variants.info, ['sprint', 'block']):\n"
            "    print(game.summary, game.options[0].help)"
        )
        path = f"import sys; sys.path[:0] = {[str(plugin), *sys.path]!r}\n"
        lines = subprocess.check_output([sys.executable, "-OO", "-c", path + code], text=True)
        assert lines.splitlines() == [
            "A game from another package. Goal.",
            f"{info('block').summary} The largest number in the set.",
        ]


def test_a_table_whose_deals_are_nearly_all_misdeals_is_not_offered():
    block = info("block")
    assert block.seats("misdeal_five_doubles", highest=12, hand_size=40) == ()
    assert block.seats("misdeal_five_doubles", highest=9, hand_size=27) == ()
    assert block.seats("misdeal_five_doubles", highest=9, hand_size=13) == (2, 3, 4)
