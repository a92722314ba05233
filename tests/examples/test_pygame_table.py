"""The pygame example, and SVG as pygame reads it, with SDL's dummy driver."""

import io
import runpy
import sys
from pathlib import Path

import pytest

import dominokit as dk
from tests.examples.games import COPIES_AND_SECRETS, start
from tests.support import deal, play

pygame = pytest.importorskip("pygame")
SCRIPT = Path(__file__).parents[2] / "examples" / "pygame_table.py"
BOT_TURN = pygame.event.Event(pygame.USEREVENT)


@pytest.fixture
def example(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.init()
    yield runpy.run_path(str(SCRIPT))
    pygame.quit()


def drag(window, grip, stop):
    window.handle(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=grip))
    window.handle(pygame.event.Event(pygame.MOUSEMOTION, pos=stop))
    window.draw()
    window.handle(pygame.event.Event(pygame.MOUSEBUTTONUP, button=1, pos=stop))


def in_hand(window, tile):
    return next(rect.center for each, rect in window.hand if str(each) == str(tile))


def test_a_tile_is_played_where_it_is_dropped_and_nowhere_else(example):
    state = play(deal(dk.variants.block(), "6-4 1-1", "4-4 4-2", leader=1), "4-4")
    window = example["Window"](state)
    fitting, other = in_hand(window, "6-4"), in_hand(window, "1-1")
    drag(window, fitting, (5, 5))
    drag(window, other, window.pixels(1.5, 0))
    assert window.state == state
    drag(window, fitting, window.pixels(1.5, 0))
    assert window.state == play(state, "4-6@1")


def test_a_wild_tile_can_be_dropped_either_way_round(example):
    state = play(deal(dk.variants.matador(), "6-1 1-0", "5-5 3-1", leader=1), "5-5")
    played = set()
    for x in (1.6, 2.4):
        window = example["Window"](state)
        drag(window, in_hand(window, "6-1"), window.pixels(x, 0))
        played.add(str(window.state.move))
    assert played == {"6-1@1", "1-6@1"}


def test_either_of_two_equal_tiles_can_be_dragged(example):
    game = dk.variants.info("block").build("two_sets")
    state = play(deal(game, "6-4 6-4 1-1", "4-4 4-2", leader=1), "4-4")
    for place in (1, 2):
        window = example["Window"](state)
        drag(window, window.hand[place][1].center, window.pixels(1.5, 0))
        assert [str(tile) for tile, _ in window.hand] == ["1-1", "6-4"]


@pytest.mark.parametrize("game", ["all_fives", "mexican_train", "texas_42", *COPIES_AND_SECRETS])
def test_a_round_is_played_with_the_mouse(example, game):
    window = example["Window"](start(game, seed=3))
    while window.state.round == 0:
        before = window.state
        if window.spots.landings:
            spot = window.spots.landings[0]
            drag(window, in_hand(window, spot.tile), window.pixels(spot.x, spot.y))
        elif window.buttons:
            button = next(iter(window.buttons.values())).center
            drag(window, button, button)
        else:
            window.handle(BOT_TURN)
        assert window.state.ply == before.ply + 1
        for spot in window.spots.tiles:
            assert window.screen.get_rect().collidepoint(window.pixels(spot.x, spot.y))


def test_the_script_runs_until_its_window_is_closed(example, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pygame_table.py", "chicken foot"])
    pygame.time.set_timer(pygame.QUIT, 200)
    example["main"]()
    assert pygame.display.get_caption()[0] == "Chicken Foot"


def test_a_burst_of_mouse_moves_is_handled_whole_and_drawn_once(example, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pygame_table.py"])
    drawn_at = []

    def draw(window):
        drawn_at.append(window.mouse)
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(example["Window"], "draw", draw)
    for x in range(500):
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(x, 9)))
    example["main"]()
    assert drawn_at == [(499, 9)]


def test_pygame_draws_the_pips_of_an_svg(example):
    def dark_pixels(tile):
        markup = dk.render.svg(deal(dk.variants.block(), tile, "2-1"), part="hand", width=16)
        image = pygame.image.load(io.BytesIO(markup.encode("ascii")), "hand.svg")
        return pygame.mask.from_threshold(image, (31, 35, 40), (3, 3, 3)).connected_components(8)

    assert [len(dark_pixels(tile)) for tile in ("0-0", "3-1", "6-6")] == [0, 4, 12]
