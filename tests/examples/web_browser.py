"""The web table's real command, and Chromium to visit it, for the tests that click."""

import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import web_table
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
                self.first_page = line.split()[-1]
                break
            links += [word for word in line.split() if word.startswith("http://127.0.0.1:")]
        self.port = urlsplit(links[0]).port
        self.links = links
        return links

    def resume(self, state, people):
        Match.create(self.file, state, people)
        return self.start("--bot", "greedy")

    def kill(self):
        if self.process is not None:
            with self.process:
                self.process.kill()

    @property
    def state(self):
        return Match.load(self.file).now.state


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "there is no chromium on the PATH to test the web table in"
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
    with browser.new_context(has_touch=True) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))

        def visit(link, size=None):
            page = context.new_page()
            if size:
                page.set_viewport_size(size)
            page.goto(link)
            expect(page.locator("#board svg, #people input").first).to_be_visible()
            return page

        yield visit
    assert (errors, hosts) == ([], {f"127.0.0.1:{server.port}"})


def tile(page, text):
    return page.locator(f'#hand [data-tile="{text}"]')


def end(page, arm):
    return page.locator(f'[data-arm="{arm}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def reach(page, ply):
    expect(page.locator("#board")).to_have_attribute("data-ply", str(ply))
