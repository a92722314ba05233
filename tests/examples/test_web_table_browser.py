"""The web table end to end: the real command, and clicks in Chromium."""

# ruff: noqa: F401, F811  (Fixtures are imported, and then named as arguments.)

import random
import re

import pytest
from playwright.sync_api import expect

import dominokit as dk
from tests.examples.web_browser import browser, button, end, reach, server, tile, visit
from tests.support import deal, play

pytestmark = pytest.mark.slow


def test_two_people_and_a_bot_play_a_round_through_a_crash(server, visit):
    start = deal(dk.variants.draw(), "6-4 2-1", "4-3 5-5", "3-2 0-0", boneyard="5-0")
    links = server.resume(start, ["Ann", "Bo", None])
    ann, bo = map(visit, links)
    expect(bo.locator("#status")).to_have_text("It is Ann's turn")
    expect(bo.locator("[data-tile]")).to_have_count(2)

    tile(ann, "6-4").click()
    ann.locator("[data-opening]").click()
    reach(bo, 1)
    tile(bo, "5-5").click()
    expect(bo.get_by_role("alert")).to_contain_text("5-5")
    expect(bo.locator("#status")).to_have_attribute("data-prompt", "Click a tile.")
    tile(bo, "4-3").click()
    end(bo, 0).click()
    expect(bo.get_by_role("alert")).to_contain_text("4-3")
    end(bo, 1).click()
    reach(ann, 3)
    expect(ann.locator("#log li").first).to_contain_text("Bot 2 plays the 3-2")

    server.kill()
    expect(ann.get_by_role("alert")).to_contain_text("not answering")
    assert server.start() == links
    expect(ann.locator("#problem")).to_be_empty()

    tile(ann, "2-1").press("Enter")
    expect(end(ann, 1)).to_be_focused()
    ann.keyboard.press("Enter")
    expect(button(ann, "Next round")).to_be_focused()
    button(bo, "Next round").click()
    expect(bo.locator("#facts")).to_contain_text("Waiting for Ann.")
    button(ann, "Review").click()
    expect(ann.locator("#verdicts")).to_contain_text("Choices: 1.")
    button(ann, "Close").click()
    expect(ann.locator("#status")).to_have_text("Ann wins the round")
    button(ann, "Next round").click()
    reach(bo, 5)
    assert server.state == play(start, "6-4 4-3@1 3-2@1 2-1@1 next")


def test_buttons_draw_once_advise_and_choose_which_way_round(server, visit):
    game = dk.variants.draw(wild_blanks=True)
    start = play(deal(game, "6-6 6-0 6-5", "2-1 3-3", boneyard="4-4"), "6-6")
    ann, bo = map(visit, server.resume(start, ["Ann", "Bo"]))
    # A double click whose second half comes after Pass has taken the place of Draw.
    bo.evaluate("""() => new MutationObserver((_, watcher) => {
        const pass = document.querySelector('[data-key="move pass"]');
        if (pass) (watcher.disconnect(), setTimeout(() => pass.click()));
    }).observe(document.getElementById("buttons"), { childList: true })""")
    button(bo, "Draw").click()
    expect(tile(bo, "4-4")).to_have_attribute("data-drawn", "")
    expect(button(bo, "Pass")).to_be_enabled()
    assert server.state.ply == 2

    held = []
    bo.route("**/moves*", lambda route: held.append(route))
    button(bo, "Pass").click()
    expect(bo.get_by_text("Waiting for the server")).to_be_visible()
    held.pop().continue_()
    reach(ann, 3)

    button(ann, "Hint").click()
    expect(ann.locator("#advice")).to_contain_text(re.compile("Best|Too close"))
    ann.reload()
    tile(ann, "6-0").click()
    end(ann, 1).click()
    ann.locator('[data-key="move 0-6@1"]').click()
    reach(ann, 4)
    assert server.state == play(start, "draw pass 0-6@1")


def late_in_chicken_foot():
    """The first position with 14 arms in which the seat on turn has a foot to finish."""
    for seed in range(100):
        state, rng = dk.new_game(dk.variants.chicken_foot(), 4, seed=seed), random.Random(seed)
        while state.result is None:
            seen = dk.view(state, state.turn)
            plays = isinstance(seen.moves[0], dk.Play)
            if plays and len(seen.layout.arms) >= 14 and "toe" in str(dk.words.status(seen)):
                return state
            state = dk.apply(state, rng.choice(seen.moves))
    pytest.fail("no such position")


def test_the_hand_and_the_ends_are_in_sight_on_any_screen(server, visit):
    state = late_in_chicken_foot()
    page = visit(server.resume(state, ["Ann", "Bo", "Cy", "Di"])[state.turn])
    expect(page.locator("#facts")).to_contain_text("toe")
    expect(page.locator("[data-bound]").first).to_be_visible()
    count = len(state.hands[state.turn]) + len(state.layout.arms) + 1
    for width, height in [(390, 720), (800, 340), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        # A click in the middle of each must reach it, with nothing scrolled.
        page.wait_for_function(
            """count => [...document.querySelectorAll("#hand [data-tile], [data-arm], #status")]
            .filter(each => {
                const { x, y, width, height } = each.getBoundingClientRect();
                return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }).length === count && scrollY === 0""",
            arg=count,
        )


def test_every_bid_is_in_reach_on_a_small_screen_and_a_trick_is_led(server, visit):
    state = dk.new_game(dk.variants.texas_42(), 4, seed=1, leader=0)
    page = visit(server.resume(state, ["Ann", "Bo", "Cy", "Di"])[0])
    page.set_viewport_size({"width": 800, "height": 340})
    for name in ("Bid 30", "Pass", "Hint"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    button(page, "Bid 84").click()
    reach(page, 1)
    for ply, link in enumerate(server.links[1:], start=1):
        assert page.request.post(f"{link}/moves", data={"ply": ply, "move": "pass"}).ok
    button(page, "Trumps: fives").click()
    page.locator("#hand [data-legal]").first.click()
    page.locator("[data-opening]").click()
    reach(page, 6)
    assert len(server.state.trick) == 1


def test_the_first_page_starts_a_table_in_spanish_that_resigns_and_plays_again(server, visit):
    name = '<i id="x">Ana</i> & Co'
    server.start("--bot", "greedy")
    form = visit(server.first_page)
    form.locator("#game").select_option("draw")
    form.locator('[name="draw_two"]').check()
    form.locator('[name="draw_until_able"]').check()
    expect(form.get_by_role("alert")).to_contain_text("clash")
    form.locator("#language").select_option("es")
    expect(form.locator("#start")).to_have_text("Abrir la mesa")
    expect(form.locator('[name="draw_two"]')).to_be_checked()
    expect(form.locator("#game")).to_contain_text("Tren")
    form.locator("#game").select_option("mexican_train")
    expect(form.locator("#seats option").last).to_have_text("16")
    form.locator("#people input").first.fill(name)
    form.locator("#start").click()

    page = visit(form.locator("#links a").get_attribute("href"))
    expect(page.locator("#status")).to_have_text("Tu turno")
    expect(page.locator("#who")).to_contain_text(name)
    expect(page.locator('#seats [data-seat="0"]')).to_contain_text(name)
    expect(page.locator("#x")).to_have_count(0)
    page.on("dialog", lambda question: question.accept())
    button(page, "Abandonar").click()
    button(page, "Jugar otra vez").click()
    expect(page.locator("#status")).to_have_text("Tu turno")
