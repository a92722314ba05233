"""The web table on a phone's screen, in Chromium: what it remembers, shows and takes taps on."""

# ruff: noqa: F401, F811  (Fixtures are imported, and then named as arguments.)

import re

import pytest
from playwright.sync_api import expect

import dominokit as dk
from tests.examples.games import start
from tests.examples.web_browser import browser, button, end, reach, server, tile, visit
from tests.support import deal, play, random_moves

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "height": 720}
NAMES = ["Ann", "Bo", "Cy", "Di"]


def centre(shape):
    box = shape.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_hint_that_comes_late_leaves_the_choice_alone(server, visit):
    state = play(dk.new_game(dk.variants.texas_42(), 4, seed=1, leader=0), "bid+30 pass pass pass")
    state = play(state, "trump+0")
    page, held = visit(server.resume(state, NAMES)[0], PHONE), []
    mine, advised = (str(move.tile) for move in dk.legal_moves(state)[:2])
    page.route("**/hint*", lambda route: held.append(route))
    button(page, "Hint").click()
    tile(page, mine).click()
    held.pop().fulfill(json={"ply": state.ply, "move": advised, "text": "Advice"})
    expect(page.locator(".advised")).to_have_attribute("data-tile", advised)
    expect(page.locator("#buttons button").first).to_have_text(f"Play {mine}")
    tile(page, advised).click()
    expect(page.locator(".chosen")).to_have_attribute("data-tile", advised)
    expect(page.locator("#seating")).to_contain_text("Ann and Cy are partners.")
    expect(page.locator("#seating")).to_be_in_viewport(ratio=0.99)


def test_the_first_page_keeps_links_and_language_and_shows_teams_and_errors(server, visit):
    server.start("--bot", "greedy")
    form = visit(f"{server.first_page}?language=en", PHONE)
    form.locator("#language").select_option("es")
    expect(form.locator("#start")).to_have_text("Abrir la mesa")
    form.reload()
    expect(form.locator("#start")).to_have_text("Abrir la mesa")
    form.locator("#game").select_option("texas_42")
    expect(form.locator("#people small")).to_have_text(["Equipo 1", "Equipo 2"] * 2)
    target = form.locator('[name="target"]')
    target.fill("0")
    target.blur()
    expect(form.get_by_role("alert")).to_contain_text("Así no se puede jugar")
    expect(form.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    expect(form.locator("#start")).not_to_be_in_viewport()
    target.fill("")
    form.locator("#start").click()
    link = form.locator("#links a").get_attribute("href")
    form.close()

    assert link in server.process.stdout.readline() + server.process.stdout.readline()
    expect(visit(server.first_page).locator("#links a")).to_have_text(link)
    page = visit(link)
    expect(page.locator("#new-table")).to_have_attribute("href", re.compile(r"/\?language=es$"))
    page.goto(f"{link}x")
    expect(page.locator("h1")).to_have_text("Este enlace no lleva a ningún asiento")


def crowded_after_a_reversal():
    """Late in a round of Double-15, with play running anticlockwise and a tile to play."""
    for seed in range(50):
        state = random_moves(dk.new_game(dk.variants.double_fifteen(), 4, seed=seed), 60, seed)
        is_reversed = state.result is None and state.direction == -1
        if is_reversed and isinstance(dk.legal_moves(state)[0], dk.Play):
            return state
    pytest.fail("no such position")


def test_a_crowded_table_shows_the_news_and_pans_zooms_and_takes_near_taps(server, visit):
    state = crowded_after_a_reversal()
    page = visit(server.resume(state, NAMES)[state.turn], PHONE)
    # The page draws again when it knows the room that the hand needs. Then it is sent nothing.
    page.wait_for_event("response", lambda response: response.status == 204)
    way = f"Play runs anticlockwise, from {NAMES[state.turn]} to {NAMES[state.turn - 1]}."
    expect(page.locator("#seating")).to_have_text(way)
    page.wait_for_function(
        """() => [...document.querySelectorAll("button, select, a, summary, [role=button]")]
        .filter(each => each.checkVisibility()).map(each => each.getBoundingClientRect())
        .every(({ width, height }) => Math.min(width, height) > 43.9)"""
    )
    news = page.locator("#news")
    assert news.evaluate("box => box.scrollHeight - box.clientHeight - box.scrollTop") < 1
    assert "conic-gradient" in news.evaluate("box => getComputedStyle(box).backgroundImage")

    board, picture = page.locator("#board"), page.locator("#board svg")
    (x, y), whole = centre(board), picture.bounding_box()["width"]
    fingers = page.context.new_cdp_session(page)
    for kind, gap in [("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)]:
        points = [{"x": x + side * gap, "y": y} for side in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert picture.bounding_box()["width"] == pytest.approx(3 * whole, rel=0.02)

    move = dk.legal_moves(state)[0]
    tile(page, move.tile).tap()
    left = picture.bounding_box()["x"]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 50, y)
    page.mouse.up()
    assert picture.bounding_box()["x"] == pytest.approx(left - 50, abs=1)
    for _ in range(3):
        button(page, "Zoom out").click()
    expect(button(page, "Zoom out")).to_be_disabled()

    x, y = centre(end(page, move.arm))
    page.mouse.click(x + 20, y)
    reach(page, state.ply + 1)
    assert server.state.move == move


def test_one_of_two_equal_tiles_is_chosen_and_played(server, visit):
    game = dk.variants.info("block").build("two_sets")
    state = play(deal(game, "6-4 6-4 1-1", "6-6 5-5", leader=1), "6-6")
    page = visit(server.resume(state, NAMES[:2])[0], PHONE)
    for copy in tile(page, "6-4").all():
        copy.tap()
        expect(copy).to_have_class("chosen")
        expect(page.locator(".chosen")).to_have_count(1)
    end(page, 0).tap()
    expect(tile(page, "6-4")).to_have_count(1)


def test_a_sealed_answer_is_given_by_a_tile_and_a_button(server, visit):
    state = start("block partners_exchange", seed=3)
    page = visit(server.resume(state, NAMES)[state.turn], PHONE)
    answer = dk.legal_moves(state)[0]
    tile(page, answer.tile).tap()
    page.locator("#buttons .move").tap()
    reach(page, state.ply + 1)
    expect(page.locator("#news")).to_contain_text("in secret")
    assert server.state.move == answer
