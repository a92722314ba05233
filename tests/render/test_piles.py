"""Calls, shown tiles, discards and tricks in pictures, and what they must not give away."""

import re

import pytest

import dominokit as dk
from dominokit._views.position_from_view import unseen_in
from dominokit.render import place, text
from tests.engine.every_verb import BAZAAR, WHIST
from tests.render.tables import TABLES, TRICKS
from tests.render.test_svg import having, parse, words
from tests.support import deal, play, random_moves, random_round, rule

NAMES = ["Ann", "Bo", "Cy", "Di"]
GIVE = dk.Call("give", dk.Tile(6, 4))


@pytest.mark.parametrize("game", [BAZAAR, WHIST], ids=["bazaar", "whist"])
def test_a_view_draws_no_tile_that_its_seat_has_not_seen(game):
    state = dk.new_game(game, 3, seed=4)
    for step in range(70):
        state = random_moves(state, 1, seed=step)
        seen = dk.view(state, [0, 1, 2, None][step % 4])
        told = set(re.findall(r"\d-\d", " ".join(map(str, seen.history))))
        hidden = {str(t) for t in seen.setup.tiles if unseen_in(seen) >> t._index & 1} - told
        picture = parse(seen, last_move=True, legal_moves=True)
        drawn = [having(picture, f"data-{kind}") for kind in ("tile", "pile", "trick")]
        assert hidden.isdisjoint(tile for tiles in drawn for tile in tiles)
        assert hidden.isdisjoint(re.findall(r"\d-\d", text(seen) + " ".join(picture.itertext())))


def test_a_shown_tile_is_face_up_among_the_backs():
    state = play(deal(BAZAAR, "6-4 2-1 1-1", "5-5 3-2"), "show+6-4")
    assert having(parse(dk.view(state, None)), "data-tile") == ["6-4"]
    assert having(parse(state), "data-tile", "data-shown") == ["6-4"]
    assert "seat 0, score 0, 3 tiles; face up: 6-4\n" in text(dk.view(state, 1))


def test_a_discard_is_face_down_for_the_other_seats():
    state = play(deal(BAZAAR, "6-4 2-1 1-1", "5-5 3-2"), "drop+6-4")
    for shown, tiles in ((state, ["6-4"]), (dk.view(state, 0), ["6-4"]), (dk.view(state, 1), [])):
        assert having(parse(shown), "data-pile") == tiles
        assert f"discarded: {''.join(tiles) or '?-?'}\n" in text(shown)


def test_the_tile_of_a_call_is_lit_and_a_gift_is_new():
    game = dk.variants.block().with_rules(
        rule(
            before_turn=lambda self, p: (
                None if len(p.hands[0]) < 2 else dk.Duty("give", calls=[GIVE])
            ),
            after_call=lambda self, table, call: table.give(call.value, 1),
        )
    )
    state = deal(game, "6-4 2-1", "5-5", "3-3")
    assert having(parse(state, legal_moves=True), "data-tile", "data-legal") == ["6-4"]
    assert having(parse(dk.view(dk.apply(state, GIVE), 1)), "data-tile", "data-drawn") == ["6-4"]
    assert "6-4" not in text(dk.view(dk.apply(state, GIVE), 2))


def test_calls_are_listed_with_commas_and_tiles_that_are_left_out_are_named():
    state = deal(BAZAAR, "6-4 2-1", "5-5 3-2")
    assert "give 6-4, drop 6-4, show 6-4, rest, jump 0" in text(state)
    assert "left out: 1-0" in words(parse(state))


def test_a_turned_up_tile_is_the_last_one_laid():
    state = dk.new_game(BAZAAR, 2, seed=0, round=1)
    assert len(having(parse(state, last_move=True), "data-last")) == 1
    assert [spot.tile for spot in place(state.layout).tiles] == [state.layout.root]


def test_a_layout_of_one_arm_reads_towards_its_end():
    state = play(deal(TABLES["one arm"], "6-4 1-1", "4-2 3-3"), "6-4 4-2@0")
    assert "\n[6|4][4|2] @0\n@0 shows 2\n" in text(state)


@pytest.fixture
def tricks():
    return play(deal(WHIST, "6-2 1-1", "6-1 2-0", "5-0 3-3", "6-6 4-1"), "6-2 6-1 5-0 6-6")


def test_the_trick_lies_in_front_of_its_seats_with_the_viewer_below(tricks):
    drawn = text(dk.view(play(tricks, "4-1 1-1"), 1), names=NAMES).split("\n\n")
    assert drawn[1].split("\n") == [
        "              Di",
        "             [4|1] led",
        "  Cy  [ . ]         [1|1]  Ann",
        "             [ . ]",
        "              Bo",
    ]
    assert drawn[2].endswith("0 tricks for Cy\n1 trick for Di:\n    [6|2][6|1][5|0][6|6]")


def test_a_taken_trick_stays_until_the_next_is_led(tricks):
    picture = parse(dk.view(tricks, 2))
    assert having(picture, "data-chair") == ["2", "3", "0", "1"]
    assert having(picture, "data-trick") == ["5-0", "6-6", "6-2", "6-1"]
    assert "won" in words(picture.find(".//*[@data-chair='3']"))
    taken = picture.find(".//*[@data-side='3']")
    assert (
        having(picture, "data-pile") == having(taken, "data-pile") == ["6-2", "6-1", "5-0", "6-6"]
    )
    assert having(parse(play(tricks, "4-1")), "data-trick") == ["4-1"]


@pytest.mark.parametrize("players", [2, 3, 4, 7])
def test_any_number_of_seats_fits_a_narrow_picture(players):
    game = WHIST.with_rules(dk.rules.Seats(2, 8), dk.rules.Deal(3))
    for state in random_round(game, players, seed=0)[players - 1 :: players - 1]:
        assert max(map(len, text(state, width=20).split("\n"))) <= 20
        picture = parse(state, width=16)
        assert len(having(picture, "data-chair")) == players
        assert len(having(picture, "data-pile")) == sum(map(len, state.piles))


def test_a_table_of_42_shows_the_bids_the_trumps_and_the_points():
    state = deal(dk.variants.texas_42(), "6-2 5-5", "6-1 2-0", "5-0 3-3", "6-6 4-1")
    seen = dk.view(play(state, "bid+31 pass pass pass trump+5 6-2 6-1 5-0 6-6"), 1)
    picture = parse(seen, names=NAMES)
    chairs = [words(picture.find(f".//*[@data-chair='{seat}']")) for seat in range(4)]
    bid, trump = dk.words.say(dk.Call("bid", 31)), dk.words.say(dk.Call("trump", 5))
    assert chairs[0] == ["Ann", bid, trump, "led"]
    assert chairs[2] == ["Cy", "Pass", "won"]
    assert words(picture.find(".//*[@data-side='0']")) == ["1 trick for Ann and Cy"]
    for drawn in (" ".join(words(picture)), text(seen, names=NAMES)):
        assert all(line in drawn for line in dk.words.status(seen, names=NAMES))
        assert re.search(r"Ann and Cy\D{1,12}6|6\D{1,12}Ann and Cy", drawn)


@pytest.mark.parametrize(("name", "players"), TRICKS.items())
@pytest.mark.parametrize("width", [20, 37, 80])
def test_a_trick_game_fits_the_width_with_all_its_tiles_and_moves(name, players, width):
    for state in random_round(dk.variants.get(name), players, seed=1):
        drawn = text(state, width=width)
        assert max(map(len, drawn.splitlines())) <= width
        events = dk.view(state, None).history
        taken = [event.tiles for event in events if type(event) is dk.events.TookTrick]
        laid = {dk.Tile.parse(tile) for tile in re.findall(r"\[\d\|\d\]", drawn)}
        assert laid == set(state.trick).union(*taken)
        assert all(str(move) in drawn.partition("moves:")[2] for move in dk.legal_moves(state))
