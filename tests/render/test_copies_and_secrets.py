"""Pictures of sets with copies, of what only some seats know, and of Chinese tiles."""

import re

import pytest

import dominokit as dk
from dominokit.render import place, text
from tests.engine.secret_games import MASQUERADE, SECRET_GAMES
from tests.render.test_svg import SVG, having, parse
from tests.support import deal, play, random_round

TWO_SETS = dk.variants.draw().with_rules(dk.rules.Copies(2))
RED = "#f03a30"


def test_only_the_copy_that_was_just_laid_is_outlined():
    state = play(deal(TWO_SETS, "6-4 1-1", "6-4 2-2"), "6-4 6-4@1")
    (outline,) = parse(state, last_move=True).findall(".//*[@data-last]")
    assert float(outline[-1].get("x")) > 0  # The root is centred on 0.


def test_of_several_moves_since_a_ply_the_last_is_outlined():
    state = play(deal(TWO_SETS, "6-4 1-1", "6-4 2-2"), "6-4 6-4@1")
    (outline,) = parse(dk.view(state, 0, since=0), last_move=True).findall(".//*[@data-last]")
    assert float(outline[-1].get("x")) > 0


def test_a_copy_in_another_hand_is_not_lit():
    picture = parse(deal(TWO_SETS, "6-4 1-1", "6-4 2-2"), legal_moves=True)
    assert having(picture.find(".//*[@data-seat='1']"), "data-tile", "data-legal") == []
    assert having(picture, "data-tile", "data-legal") == ["1-1", "6-4"]


def test_only_the_copy_that_was_drawn_is_new():
    game = TWO_SETS.with_rules(dk.rules.Copies(3))
    state = play(deal(game, "6-6 2-1", "2-1 3-3", boneyard="2-1 6-0"), "6-6 draw")
    assert having(parse(state), "data-tile", "data-drawn") == ["2-1"]
    assert re.findall("new: .*", text(state)) == ["new: 2-1"]


def test_a_play_of_a_copy_lands_where_it_was_promised():
    state = play(deal(TWO_SETS, "6-4 6-4 1-1", "4-4 4-4 2-2"), "6-4 4-4@1")
    for move in ("4-6@1", "6-4@0"):
        spots = place(state.layout, moves=dk.legal_moves(state))
        landing = next(s for s in spots.landings if s.move == dk.parse_move(state, move))
        after = place(play(state, move).layout, previous=spots)
        assert not after.refitted
        assert (landing.x, landing.y) in {(s.x, s.y) for s in after.tiles[1:]}


def test_a_long_line_of_copies_stays_still_and_lands_as_promised():
    game = dk.variants.draw(highest=3, hand_size=12).with_rules(dk.rules.Copies(4))
    spots, laid = None, set()
    for state in random_round(game, 2, seed=1):
        before, spots = spots, place(state.layout, previous=spots, moves=dk.legal_moves(state))
        now = {(s.tile, s.x, s.y, s.rotation) for s in spots.tiles}
        promised = {(s.tile, s.x, s.y, s.rotation) for s in before.landings} if before else set()
        assert not spots.refitted
        assert laid <= now <= laid | promised
        assert len(laid := now) == len(state.layout.tiles)
    assert len(laid) > 20


def test_a_tile_shown_to_one_seat_is_in_its_picture_and_the_holders_alone():
    state = deal(SECRET_GAMES[1], "4-0 3-3 2-1 1-1", "4-1 2-2", "3-3 4-2")
    state = play(state, "send+1-1 send+2-2 send+3-3 4-0 peek+3-3")
    for shown in (state, dk.view(state, 0), dk.view(state, 1)):
        picture = parse(shown)
        assert having(picture, "data-tile", "data-shown-to") == ["3-3"]
        assert having(picture, "data-shown-to") == ["1"]
        assert having(picture, "data-shown") == []
        assert "; shown to seat 1: 3-3\n" in text(shown)
    for seat in (2, None):
        assert "3-3" not in text(dk.view(state, seat)) + dk.render.svg(dk.view(state, seat))


def test_a_sealed_answer_changes_no_other_seats_picture():
    state = deal(MASQUERADE, "4-0 3-3", "4-1 2-2")
    one, other = (dk.view(dk.apply(state, move), 1) for move in dk.legal_moves(state))
    assert text(one) == text(other)
    assert dk.render.svg(one, last_move=True) == dk.render.svg(other, last_move=True)


@pytest.fixture
def tien_gow():
    hands = "4-4 4-4 6-6 3-1", "6-6 6-3 3-3 2-1", "6-1 6-5 6-5 4-1", "1-1 1-1 5-5 2-2"
    return play(deal(dk.variants.tien_gow(), *hands), "4-4 4-4 pass 1-1 1-1 discard+6-5")


def test_a_trick_has_all_of_each_seats_tiles_and_the_discards_face_down(tien_gow):
    picture = parse(dk.view(tien_gow, 1), last_move=True)
    chairs = [picture.find(f".//*[@data-chair='{seat}']") for seat in range(4)]
    assert [having(c, "data-trick") for c in chairs] == [["4-4"] * 2, [], [], ["1-1"] * 2]
    assert [len(having(c, "data-face-down")) for c in chairs] == [0, 0, 1, 0]
    assert text(dk.view(tien_gow, 1), names=["A", "B", "C", "D"]).split("\n\n")[1].split("\n") == [
        "              D",
        "         [1|1] [1|1]",
        "  C  [?|?]         [4|4] [4|4] led  A",
        "            [ . ]",
        "              B",
    ]
    assert "6-5" not in dk.render.svg(dk.view(tien_gow, 1), last_move=True)


def test_only_the_second_tile_of_a_pair_is_the_last_one(tien_gow):
    assert having(parse(tien_gow.previous, last_move=True), "data-trick", "data-last") == ["1-1"]


def test_a_discard_is_listed_though_its_copy_was_taken_in_a_trick():
    hands = "6-5 2-1", "6-5 3-3", "6-1 4-1", "5-1 2-2"
    state = deal(dk.variants.tien_gow(), *hands)
    state = play(state, "6-5 pass discard+5-1 discard+6-1 discard+6-5")
    assert having(parse(dk.view(state, 1)).find(".//*[@data-seat='1']"), "data-pile") == ["6-5"]
    assert "> seat 0, score 0, 1 tile\n" in text(dk.view(state, 1))


@pytest.mark.parametrize(
    ("tile", "red", "white"), [("4-1", 5, 0), ("6-6", 6, 6), ("6-5", 0, 11), ("2-1", 1, 2)]
)
def test_chinese_ones_and_fours_are_red_and_the_double_six_is_mixed(tile, red, white):
    state = deal(dk.variants.jie_long(), tile, "3-3")
    paths = parse(state).find(f".//*[@data-tile='{tile}']").iter(f"{SVG}path")
    dots = [path.get("stroke") == RED for path in paths for _ in range(path.get("d").count("M"))]
    assert (dots.count(True), dots.count(False)) == (red, white)
    assert "left out" not in text(state)
