"""The web table end to end: the real command, and clicks in Chromium."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import dominokit as dk
import web_table
from tests.support import deal, play
from web_table.match import Match

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


class Server:
    """``python examples/web_table`` in a process of its own."""

    def __init__(self, folder):
        self.folder, self.file = folder, folder / "web_table.json"
        self.process, self.port = None, 0

    def start(self, *options):
        """Returns the links that it printed."""
        command = [sys.executable, Path(web_table.__file__).parent, "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, "--pause", "0", *options], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        links = []
        for line in self.process.stdout:
            if line.startswith("Ctrl-C"):
                break
            links += [word for word in line.split() if word.startswith("http://127.0.0.1:")]
        self.port = urlsplit(links[0]).port
        return links

    def resume(self, state, people):
        Match.create(self.file, state, people)
        return self.start()

    def kill(self):
        if self.process is not None:
            with self.process:
                self.process.kill()

    @property
    def state(self):
        return Match.load(self.file).state


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        give_up = pytest.fail if "REQUIRE_BROWSER" in os.environ else pytest.skip
        give_up("there is no chromium on the PATH to test the web table in")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def visit(browser, server):
    """Opens a link. No page may have a script error, or ask anything of another site."""
    errors, hosts = [], set()
    with browser.new_context() as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))

        def visit(link):
            page = context.new_page()
            page.goto(link)
            expect(page.locator("#board svg")).to_be_visible()
            return page

        yield visit
    assert (errors, hosts) == ([], {f"127.0.0.1:{server.port}"})


def tile(page, text):
    return page.locator(f'[data-tile="{text}"]')


def end(page, arm):
    return page.locator(f'[data-arm="{arm}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def reach(page, ply):
    expect(page.locator("#board")).to_have_attribute("data-ply", str(ply))


def test_two_people_and_a_bot_play_a_round_through_a_crash(server, visit):
    start = deal(dk.variants.draw(), "6-4 2-1", "4-3 5-5", "3-2 0-0", boneyard="5-0")
    links = server.resume(start, ["Ann", "Bo", None])
    ann, bo = map(visit, links)
    expect(bo.locator("#status")).to_have_text("Ann to move")
    expect(bo.locator("[data-tile]")).to_have_count(2)

    tile(ann, "6-4").click()
    button(ann, "Open with 6-4").click()
    reach(bo, 1)
    tile(bo, "4-3").click()
    end(bo, 0).click()
    with pytest.raises(dk.IllegalMoveError) as refusal:
        play(start, "6-4 4-3@0")
    expect(bo.get_by_role("alert")).to_have_text(str(refusal.value))
    end(bo, 1).click()
    reach(ann, 3)
    expect(ann.locator("#log li").first).to_have_text("seat 2 plays 3-2@1")

    server.kill()
    expect(ann.get_by_role("alert")).to_contain_text("not answering")
    assert server.start() == links
    expect(ann.get_by_role("alert")).to_be_empty()
    bo.reload()
    reach(bo, 3)

    tile(ann, "2-1").press("Enter")
    end(ann, 1).press("Enter")
    expect(bo.locator("#status")).to_have_text("Ann won the round")
    expect(tile(bo, "0-0")).to_be_visible()
    button(bo, "Next round").click()
    reach(ann, 5)
    assert server.state == play(start, "6-4 4-3@1 3-2@1 2-1@1 next")


def test_buttons_draw_pass_and_choose_which_way_round(server, visit):
    game = dk.variants.draw(wild_blanks=True)
    start = play(deal(game, "6-6 6-0 6-5", "2-1 3-3", boneyard="4-4"), "6-6")
    ann, bo = map(visit, server.resume(start, ["Ann", "Bo"]))
    button(bo, "Draw").click()
    expect(tile(bo, "4-4")).to_be_visible()
    button(bo, "Pass").click()
    reach(ann, 3)
    expect(tile(ann, "4-4")).to_have_count(0)

    tile(ann, "6-0").click()
    end(ann, 1).click()
    expect(button(ann, "Leave 0 showing")).to_be_visible()
    button(ann, "Leave 6 showing").click()
    reach(ann, 4)
    assert server.state == play(start, "draw pass 0-6@1")


def test_a_new_match_shows_names_as_text(server, visit):
    name = '<i id="x">Ann</i> & Co'
    (link,) = server.start("mexican_train", "--seats", f"{name},bot,bot", "--bot", "greedy")
    page = visit(link)
    expect(page.locator("#status")).to_have_text("Your turn")
    expect(page.locator("#who")).to_have_text(f"{name}, seat 0")
    expect(page.locator('[data-seat="0"]')).to_contain_text(name)
    expect(page.locator("#x")).to_have_count(0)
    expect(page.locator("[data-arm]")).to_have_count(4)
