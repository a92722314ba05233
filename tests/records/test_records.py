import enum
import itertools
import json
import sys

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dominokit as dk
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.engine.strategies import any_state, history
from tests.records.damage import damaged
from tests.support import deal, play, random_moves

STATE = random_moves(dk.new_game(dk.variants.all_fives(), 2, seed="dominó"), 40)
TEXT = dk.dumps(STATE)


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


@given(any_state())
def test_any_state_loads_with_the_same_past_and_future(state):
    loaded = dk.loads(dk.dumps(state))
    assert [(s, s.events) for s in history(loaded)] == [(s, s.events) for s in history(state)]
    assert random_moves(loaded, 150) == random_moves(state, 150)


def test_a_resumed_match_with_a_fixed_deal_and_no_seed_loads_in_mid_turn():
    hands = [["9-5", "1-1"], ["3-3"]]
    options = {"hands": hands, "boneyard": ["2-1"], "leader": 1, "scores": [7, 9], "round": 3}
    state = play(dk.new_game(dk.variants.mexican_train(), 2, **options), "draw pass 9-5@0 draw")
    loaded = dk.loads(dk.dumps(state))
    assert (loaded, loaded.layout.arms[1].marked, loaded.scores) == (state, True, (7, 9))
    assert random_moves(loaded, 400) == random_moves(state, 400)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT,
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n",
        *(
            json.dumps(json.loads(TEXT), ensure_ascii=False).encode(encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        bytearray(TEXT.encode()),
    ],
    ids=range(8),
)
def test_a_record_that_another_program_saved_again_loads_the_same(text):
    assert dk.dumps(dk.loads(text)) == TEXT


MOVES = json.loads(TEXT)["moves"]
BAD = {
    "cut short or is not JSON.*column": TEXT[:200],
    "cut short or is not JSON": "",
    "not UTF-8 or UTF-16": b'{"seed": "\xff\xfe\xfd"}',
    "text or bytes, not None": None,
    "nested too deeply": "[" * 100_000,
    r"record.seed\[0\].*nested too deeply": edited(seed=json.loads("[" * 50 + "]" * 50)),
    "limit is 4 MB": TEXT + " " * 4_000_000,
    "record.format is 2.*upgrade dominokit": edited(format=2, extra=1),
    "record.format: expected a whole number": edited(format=True),
    "unknown key 'extra'": edited(extra=1),
    "'seed' appears twice": TEXT[:-1] + ',"seed":"1"}',
    r"record.deals\[0\] is not the deal": edited(seed="other"),
    r"record.moves\[0\] is 'pass': .*must play": edited(moves=["pass", *MOVES]),
    r"record.moves\[1\]: expected text": edited(moves=[MOVES[0], 5]),
    "record.digest does not match": edited(moves=MOVES[:-1]),
    "record.digest does not match: the record was edited": TEXT.replace(":250", ":255"),
    "record.players: .*2 to 4 seats": edited(players=9),
    r"rules\[1\].parameters: TileSet: highest": TEXT.replace('"highest":6', '"highest":99'),
    r"rules\[4\]: 'ActiveSpell' is not a stock rule": TEXT.replace('"Line"', '"ActiveSpell"'),
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_record_says_where(message):
    with pytest.raises(dk.RecordError, match=message):
        dk.loads(BAD[message])


def test_nothing_that_a_record_names_is_imported():
    for name in ("this", "this.s", "__import__('this')"):
        with pytest.raises(dk.RecordError, match="is not a stock rule"):
            dk.loads(TEXT.replace('"Line"', json.dumps(name)))
    assert "this" not in sys.modules


@settings(max_examples=5 * settings().max_examples)
@given(damaged(json.loads(TEXT)).map(json.dumps) | st.text() | st.binary())
def test_any_damage_is_a_record_error_or_changes_nothing(text):
    try:
        loaded = dk.loads(text)
    except dk.RecordError:
        return
    assert dk.dumps(loaded) == TEXT


class Mood(enum.Enum):
    KIND = 1
    HARSH = 2


@attrs.frozen
class Fussy(dk.Rule):
    mood: Mood = Mood.KIND
    tiles: frozenset[dk.Tile] = frozenset({dk.Tile(1, 0), dk.Tile(6, 6)})
    rate: float = 0.5


@pytest.mark.parametrize("game", [dk.variants.draw().with_rules(*HOUSE_RULES, Fussy()), Snake()])
def test_a_users_game_loads_only_when_it_is_given(game):
    state = random_moves(dk.new_game(game, 3, seed=1), 80)
    assert dk.loads(dk.dumps(state), variant=game) == state
    with pytest.raises(dk.RecordError, match="variant="):
        dk.loads(dk.dumps(state))


@pytest.mark.parametrize(
    ("saved", "other"),
    [
        (dk.variants.draw().with_rules(Fussy()), dk.variants.draw().with_rules(Fussy(Mood.HARSH))),
        (dk.variants.draw().with_rules(Fussy()), dk.variants.draw()),
        (dk.variants.draw(), dk.variants.draw(target=5)),
        (Snake(), Snake(target=4)),
        (Snake(), dk.variants.draw()),
    ],
)
def test_a_variant_with_other_rules_is_refused(saved, other):
    with pytest.raises(dk.RecordError, match=r"record\.variant.*saved with"):
        dk.loads(dk.dumps(deal(saved, "1-0", "2-1")), variant=other)


def test_a_record_that_could_not_be_loaded_is_not_written(monkeypatch):
    monkeypatch.setattr("dominokit._formats.json_data.MAX_TEXT_SIZE", len(TEXT) - 1)
    with pytest.raises(dk.RecordError, match="too large"):
        dk.dumps(STATE)


def test_deep_nesting_is_refused_before_the_parser_sees_it(monkeypatch):
    monkeypatch.setattr(json, "loads", None)
    for text in ("[" * 200, '{"a":' * 200, '["\\\\",' * 200):
        with pytest.raises(dk.RecordError, match="nested too deeply"):
            dk.loads(text)


def test_brackets_in_text_are_not_nesting():
    state = dk.new_game(dk.variants.block(), 2, seed='\\"' + "[{" * 400)
    assert dk.loads(dk.dumps(state)) == state


def test_loading_gives_up_at_its_time_limit(monkeypatch):
    monkeypatch.setattr("time.monotonic", itertools.count().__next__)  # A second for each move.
    assert dk.loads(TEXT, time_limit=100) == STATE
    with pytest.raises(dk.RecordError, match=r"moves\[5\]: loading takes longer than time_limit"):
        dk.loads(TEXT, time_limit=5)
    with pytest.raises(dk.DominoError, match="positive number of seconds"):
        dk.loads(TEXT, time_limit="soon")
