"""Records and views that releases have saved. The files must load for good: never change one."""

import json
import pickle

import pytest

import dominokit as dk
from tests.records.store import FOLDER, OWN, game_called, name_of, records, unstored, view_beside
from tests.support import GAMES, deal, play, random_moves

EVERY_FILE = pytest.mark.parametrize(
    ("path", "variant"),
    [
        pytest.param(path, variant, id=f"{path.relative_to(FOLDER)}, {how}")
        for path in records()
        for how, variant in {"given": game_called(name_of(path)), "alone": None}.items()
        if variant is not None or name_of(path) not in OWN
    ],
)


def missing(names, pattern, files):
    text = "".join(path.read_text() for path in FOLDER.rglob(files))
    return [name for name in names if pattern.format(name) not in text]


def stock(base):
    return [name for name in dk.rules.__all__ if issubclass(getattr(dk.rules, name), base)]


def test_every_game_and_house_rule_has_a_stored_record():
    assert unstored() == []


def test_every_stock_rule_is_in_a_stored_record():
    assert missing(stock(dk.Rule), '"rule":"{}"', "*.record.json") == []


def test_every_stock_call_is_in_a_stored_record():
    games = [game_called(name_of(path)) for path in records() if name_of(path) not in OWN]
    setup = dk.variants.block(partners=True).setup(4)
    names = {call.name for game in games for call in game.on_list_calls(setup)}
    made = {
        move.split()[0] for path in records() for move in json.loads(path.read_bytes())["moves"]
    }
    assert {"resign", "bid", *names} - made == set()


def test_every_stock_note_and_event_is_in_a_stored_view():
    kinds = {*stock((dk.Note, dk.events.Event)), *dk.events.__all__} - {"Event"}
    assert missing(kinds, '"kind":"{}"', "*.view.json") == []


@EVERY_FILE
def test_a_stored_record_and_a_stored_view_of_it_load_whole(path, variant):
    state = dk.loads(path.read_bytes(), variant=variant)
    assert state.ply == len(json.loads(path.read_bytes())["moves"])
    if name_of(path) in GAMES:
        assert state.variant == dk.variants.get(name_of(path))
    data = json.loads(view_beside(path).read_bytes())
    while state.ply > data["ply"]:
        state = state.previous
    seen = dk.View.from_dict(data, variant=variant)
    assert seen == dk.view(state, data["seat"])
    assert dk.View.from_dict(seen.to_dict(), variant=variant) == seen


@EVERY_FILE
def test_a_stored_match_can_be_played_on_and_saved_again_and_again(path, variant):
    state = dk.loads(path.read_bytes(), variant=variant)
    for _ in range(2):
        played = random_moves(state, 3)
        state = dk.loads(dk.dumps(played), variant=variant)
        assert (state, state.ply) == (played, played.ply)
        seen = dk.view(played, played.turn)
        assert dk.View.from_dict(seen.to_dict(), variant=variant) == seen


def test_a_block_is_found_after_a_pass_that_draws_but_an_old_record_plays_on():
    game = OWN["pass_draws"]
    old = dk.loads((FOLDER / "pass_draws.record.json").read_bytes(), variant=game)
    assert (old.ply, old.result) == (9, None)
    assert pickle.loads(pickle.dumps(old)) == old
    state = play(deal(game, "6-6 1-1", "2-2 3-3", boneyard="4-4 5-5"), "6-6 pass pass")
    assert state.result.reason == "blocked"
