"""Matches as TOML: everything survives it, and a typed file is read as it was meant."""

import random
import tomllib

import attrs
import pytest

import dominokit as dk
from own_variant import Snake
from tests.records.store import (
    IN_TOML,
    OWN,
    game_called,
    name_of,
    records,
    redealt_twice,
    toml_and_record,
)
from tests.support import GAMES

r, v = dk.rules, dk.variants

TYPED = """
game = "all_fives"
players = 2
options = { target = 150 }

[[rounds]]
leader = 0
hands = ["6-4 5-5 3-1", "6-1 4-4 3-2"]
boneyard = "2-0 2-2"
moves = ["6-4", "6-1@0"]
scores = [10, 5]
"""


def told(state):
    """Each state and what led to it, but for the deals that a score sheet drops."""
    steps = [(state, state.move, state.events)]
    while state.previous is not None:
        is_dropped, state = state.move == dk.Call("end_round"), state.previous
        steps += [] if is_dropped else [(state, state.move, state.events)]
    return steps


def survives(state, **options):
    text = dk.to_toml(state)
    back = dk.from_toml(text, **options)
    assert told(back) == told(state)
    assert dk.to_toml(back) == text
    assert dk.loads(dk.dumps(back), **options) == state
    return text


def options_for(path):
    return {"variant": game_called(name_of(path))} if name_of(path) in OWN else {}


@pytest.mark.parametrize("path", records(), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_stored_record_survives(path):
    text = survives(dk.loads(path.read_bytes(), **options_for(path)), **options_for(path))
    assert "seed" not in tomllib.loads(text)


@pytest.mark.parametrize("stem", IN_TOML)
def test_a_stored_match_opens_as_its_record_does(stem):
    path, record = toml_and_record(stem)
    state = dk.from_toml(path.read_bytes(), **options_for(path))
    assert state == dk.loads(record.read_bytes(), **options_for(path))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_from_the_menu_is_written_by_its_options_and_house_rules(name):
    info, rng = v.info(name), random.Random(name)
    options = {"target": 77} if "target" in [option.name for option in info.options] else {}
    keys = [rule.key for rule in rng.sample(info.house_rules, min(1, len(info.house_rules)))]
    for chosen, given in (([], options), (keys, {})):
        game = info.build(*chosen, **given)
        data = tomllib.loads(dk.to_toml(dk.new_game(game, info.seats(*chosen, **given)[-1])))
        assert (data["game"], data.get("options", {}), "rules" in data) == (name, given, False)


def test_other_rule_sets_are_written_as_their_rules():
    game = v.block().with_rules(r.Skip(on=3), name='a "quoted"\x7f\x1b name \U0001f031')
    text = survives(dk.new_game(game, 2))
    data = tomllib.loads(text)
    assert dk.RuleSet.from_data(data["game"], data["rules"]) == game
    assert "\x1b" not in text


def test_a_redeal_is_another_entry():
    text = survives(dk.resign(redealt_twice(), 1), variant=OWN["reshuffle"])
    moves = [each["moves"] for each in tomllib.loads(text)["rounds"]]
    assert moves == [["again"], ["again"], ["resign 1"]]
    with pytest.raises(dk.RecordError, match=r"move 2.*give each deal's hands"):
        dk.from_toml(text.replace('"again"', '"again", "again"'), variant=OWN["reshuffle"])


def test_resigning_after_a_line_of_the_score_sheet():
    state = dk.resign(dk.end_round(dk.new_game(v.block(), 2), hands=["", "6-4"]), 0)
    assert dk.from_toml(dk.to_toml(state)) == state


def test_the_text_gives_no_later_deal_away():
    text = dk.to_toml(dk.end_round(dk.new_game(v.block(), 2, seed=1), hands=["", "6-4"]))
    assert len({dk.apply(dk.from_toml(text), dk.NextRound()).hands for _ in range(3)}) == 3


def test_a_seed_stands_for_the_hands():
    state = dk.new_game(v.draw(), 3, seed=7)
    move = dk.legal_moves(state)[0]
    text = f'game = "draw"\nplayers = 3\nseed = 7\n[[rounds]]\nmoves = ["{move}"]'
    assert dk.from_toml(text) == dk.apply(state, move)


def test_meta_is_kept_and_ignored():
    meta = {"names": ["Ana", "بو"], "a key": {"when": "2024-05-01", "ratio": 0.5}}
    text = dk.to_toml(state := dk.from_toml(TYPED), meta=meta)
    assert tomllib.loads(text)["meta"] == meta
    assert dk.from_toml(text) == dk.from_toml(TYPED + "[meta]\ndate = 2024-05-01") == state


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + TYPED,
        TYPED.replace("\n", "\r\n").encode("utf-8-sig"),
        TYPED.replace("\n", "\r"),
        TYPED.encode("utf-16"),
        TYPED.upper(),
        f"```toml{TYPED}```".replace(" = ", "\xa0= "),
        TYPED.replace("all_fives", "All Fives"),
        TYPED.replace("6-4 5-5 3-1", "[4|6], [5|5], [1|3]").replace('"6-4"', '"4:6"'),
        TYPED.replace("6-1 4-4 3-2", "61 44 32").replace("6-1@0", "1 6 left"),
        TYPED.replace('["6-4", "6-1@0"]', '"6-4, 6-1"'),
        TYPED.replace("[[rounds]]", "[rounds]").replace("leader = 0", "# no leader"),
    ],
    ids=range(11),
)
def test_a_file_as_people_save_it_gives_the_same_match(typed):
    assert dk.from_toml(typed) == dk.from_toml(TYPED)
    assert dk.from_toml(typed).variant == v.all_fives(target=150)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("players", "playrs", "unknown key 'playrs'; did you mean players"),
        ("boneyard", "bonyard", "round 1: unknown key 'bonyard'; did you mean boneyard"),
        ("leader = 0", "seed = 0", "belongs above"),
        ("[[rounds]]", "", "belongs under"),
        ("players = 2", "players = 2\nPlayers = 2", "given twice"),
        ("players = 2", "", "players is missing"),
        ("players = 2", 'players = "2"', "players must be a whole number"),
        ('game = "all_fives"', "", "game is missing"),
        ("all_fives", "all_fivs", "did you mean all_fives"),
        ("target", "targt", "did you mean target"),
        ("players = 2", 'players = 2\nhouse_rules = ["true muggin"]', "did you mean true_muggins"),
        ("players = 2", "players = 2\nrules = []", "leave out options"),
        ("6-1@0", "5-5@0", "round 1, move 2, '5-5@0' by seat 1: you do not hold the 5-5"),
        ('"6-1@0"', "61", "move 2, 61 by seat 1: a move is text"),
        ("3-2", "3-1", "round 1: 3-1 is given twice"),
        ("[10, 5]", "[10, 0]", r"scores is \[10, 0\], but the moves lead to \[10, 5\]"),
        ("hands = ", "# ", "give each deal's hands, or a seed"),
        ("scores = [10, 5]", "[[rounds]]", "round 1: it is not over"),
        ("scores = [10, 5]", "end = { last_player = 1 }", "round 1, end: hands is missing"),
        ('"6-4",', '"6-4"', "not TOML.*line 10"),
        ("leader = 0", "leader = 2024-01-01", "leader"),
        ("leader = 0", "leader = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("leader = 0", "a." * 5000 + "a = 1", "nested too deeply"),
        ("leader = 0", "leader = " + "9" * 5000, "not TOML"),
        ("leader = 0", "#" * 4_000_001, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named(old, new, says):
    with pytest.raises(dk.RecordError, match=says):
        dk.from_toml(TYPED.replace(old, new))


def test_a_misdeal_is_not_dealt_again_without_a_word():
    text = dk.to_toml(dk.new_game(v.block(), 2, hands=["6-6 5-5 4-4 3-3 2-2", "1-0"]))
    with pytest.raises(dk.RecordError, match="misdeal"):
        dk.from_toml('house_rules = ["misdeal_five_doubles"]\n' + text)


def test_a_time_limit_stops_loading():
    with pytest.raises(dk.RecordError, match="time_limit"):
        dk.from_toml(TYPED, time_limit=1e-9)


@attrs.frozen
class Mine(dk.Rule):
    numbers: tuple[int | None, ...] = (1, None)


@pytest.mark.parametrize("game", [v.block().with_rules(Mine()), Snake()], ids=["rule", "scratch"])
def test_a_game_of_ones_own_needs_variant(game):
    text = survives(state := dk.new_game(game, 2, seed=1, leader=0), variant=game)
    with pytest.raises(dk.RecordError, match="variant="):
        dk.from_toml(text)
    with pytest.raises(dk.RecordError, match="variant="):
        dk.from_toml(TYPED, variant=game)
    assert dk.from_toml("players = 2\nseed = 1\n[[rounds]]\nleader = 0", variant=game) == state
