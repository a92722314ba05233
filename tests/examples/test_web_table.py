"""The web table's server and command line, without a browser."""

import asyncio
import errno
import json
import os
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

import dominokit as dk
from tests.support import GAMES, deal, play
from web_table import command
from web_table.app import STATIC, create_app
from web_table.match import Match

START = deal(dk.variants.block(), "6-4 2-1 3-3", "4-2 5-5", "6-1 0-0")


class Site:
    """A match and its app, called in this process."""

    def __init__(self, state=START, people=("Ann", "Bo", None)):
        self.match = Match.create(Path("web_table.json"), state, people)
        self.app = create_app(self.match)
        self.links = [f"/seat/{seat.token}" for seat in self.match.seats]

    def call(self, method, path, **options):
        async def call():
            transport = httpx.ASGITransport(self.app)
            async with httpx.AsyncClient(transport=transport, base_url="http://table") as client:
                return await client.request(method, path, **options)

        return asyncio.run(call())

    def table(self, seat, **params):
        return self.call("GET", f"{self.links[seat]}/table", params=params)

    def move(self, seat, ply, move):
        return self.call("POST", f"{self.links[seat]}/moves", json={"ply": ply, "move": move})

    def run_bots(self, waits):
        """Run the bots here, with no pauses, until they have waited that many times."""

        class Countdown:
            answers = iter([False] * waits)

            def wait(self, seconds):
                return next(self.answers, True)

        self.match.run_bots(dk.ai.greedy_bot, 0, Countdown())


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def site():
    return Site()


def disk_full(_):
    raise OSError(errno.ENOSPC, "No space left")


def open_match(argv):
    return command.open_match(command.make_parser().parse_args(argv.split()))


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_played_with_the_moves_that_the_page_is_sent(name):
    site = Site(dk.new_game(dk.variants.get(name), 4, seed=1), ["Ann", None, None, None])
    for _ in range(2):
        site.run_bots(40)
        before, table = site.match.state, site.table(0).json()
        moves = [each["move"] for each in table["plays"]] + table["actions"]
        assert sorted(moves) == sorted(map(str, dk.legal_moves(before)))
        assert site.move(0, before.ply, moves[0]).json() == {"ply": before.ply + 1}


def test_a_seat_is_sent_its_view(site):
    for seat in (0, 1):
        assert dk.View.from_dict(site.table(seat).json()["view"]) == dk.view(START, seat)


def test_nothing_that_a_seat_is_sent_depends_on_hidden_tiles():
    sent = []
    for hand, drawn in [("5-5 0-0", "3-1"), ("3-1 2-2", "5-0")]:
        state = deal(dk.variants.draw(), "6-4 2-1", hand, boneyard=drawn)
        site = Site(play(state, "6-4 draw"), ["Ann", "Bo"])
        sent.append([site.table(0).text, site.move(0, 2, "5-5").text])
        assert site.match.seats[1].token not in sent[-1][0]
    assert sent[0] == sent[1]


def test_a_page_that_is_up_to_date_is_sent_nothing(site):
    assert site.table(1, shown=0).status_code == 204
    site.move(0, 0, "6-4")
    assert site.table(1, shown=0).json()["log"] == ["seat 0 plays 6-4"]


@pytest.mark.parametrize("query", [{"width": 2}, {"width": "wide"}, {"shown": "x"}])
def test_a_bad_query_is_refused(site, query):
    assert site.table(0, **query).status_code == 422


@pytest.mark.parametrize(
    ("seat", "ply", "move", "status", "reason"),
    [
        (1, 0, "4-2", 409, "it is seat 0's turn"),
        (0, 1, "6-4", 409, "the match is at ply 0"),
        (0, 0, "5-5", 409, "you do not hold the 5-5"),
        (0, 0, "next", 409, "not over yet"),
        (0, 0, "six four", 422, "is not a move"),
        (0, "0", "6-4", 422, "send JSON such as"),
        (0, False, "6-4", 422, "send JSON such as"),
        (0, 0, None, 422, "send JSON such as"),
    ],
)
def test_a_bad_move_is_refused_with_the_reason(site, seat, ply, move, status, reason):
    response = site.move(seat, ply, move)
    assert response.status_code == status
    assert reason in response.json()["detail"]
    assert site.match.state is START


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"\xff{", 422),
        (b'{"move": "6-4"}', 422),
        (b'{"ply": NaN, "move": "\\ud800"}', 422),
        (b'{"ply": 0, "move": "4-2", "seat": 1}', 422),
        pytest.param(b"[" * 5000, 413, id="long"),
    ],
)
def test_a_malformed_request_is_refused(site, body, status):
    assert site.call("POST", f"{site.links[0]}/moves", content=body).status_code == status


def test_a_repeated_move_is_refused_even_when_it_is_legal_again():
    state = deal(dk.variants.all_fives(), "6-6 6-1", "0-0", boneyard="1-1 2-2")
    site = Site(play(state, "6-6"), ["Ann", "Bo"])
    assert site.move(1, 1, "draw").status_code == 200
    again = site.move(1, 1, "draw")
    assert (again.status_code, again.json()["code"]) == (409, "wrong_ply")
    assert dk.legal_moves(site.match.state) == (dk.Draw(),)


def test_of_moves_sent_at_once_only_one_is_made(site):
    moves, together = ["6-4", "2-1", "3-3"] * 3, threading.Barrier(9)

    def send(move):
        together.wait()
        return site.move(0, 0, move).status_code

    with ThreadPoolExecutor(9) as pool:
        statuses = list(pool.map(send, moves))
    assert sorted(statuses) == [200] + [409] * 8
    made = play(START, moves[statuses.index(200)])
    assert site.match.state == Match.load(site.match.path).state == made


@pytest.mark.parametrize("token", ["guess", "None", "caf\N{LATIN SMALL LETTER E WITH ACUTE}"])
def test_an_unknown_link_is_not_found(site, token):
    for method, path in [("GET", ""), ("GET", "/table"), ("POST", "/moves")]:
        assert site.call(method, f"/seat/{token}{path}").status_code == 404


def test_bots_move_until_it_is_a_persons_turn():
    site = Site(people=["Ann", None, None])
    site.move(0, 0, "6-4")
    site.run_bots(20)
    assert site.match.state == play(START, "6-4 4-2 6-1")


def test_a_person_deals_the_next_round_though_a_bot_leads_it():
    site = Site(deal(START.variant, "6-1", "6-4", leader=1), ["Ann", None])
    site.run_bots(20)
    assert (site.match.state.turn, site.table(0).json()["actions"]) == (1, ["next"])
    assert site.move(0, 1, "6-1").json()["code"] == "round_over"
    assert site.move(0, 1, "next").status_code == 200


def test_a_finished_match_takes_no_move():
    site = Site(play(deal(dk.variants.block(target=1), "6-4", "4-2"), "6-4"), ["Ann", "Bo"])
    assert site.table(1).json()["actions"] == []
    assert site.move(1, 1, "next").json()["code"] == "match_over"


def test_a_move_that_cannot_be_saved_is_not_made(site, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    assert site.move(0, 0, "6-4").status_code == 503
    assert site.match.state == Match.load(site.match.path).state == START
    assert os.listdir() == ["web_table.json"]


def test_bots_outlast_a_full_disk(monkeypatch, caplog):
    site = Site(people=[None, "Bo", None])
    monkeypatch.setattr(os, "fsync", disk_full)
    site.run_bots(6)
    assert (site.match.state.ply, caplog.text.count("No space left")) == (0, 2)


@pytest.mark.skipif(os.name != "posix", reason="file modes are a POSIX idea")
def test_the_file_is_private(site):
    site.move(0, 0, "6-4")
    assert site.match.path.stat().st_mode & 0o777 == 0o600


def test_the_page_needs_no_other_site_and_keeps_its_link_from_them(site):
    headers = site.call("GET", site.links[0]).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["cache-control"]) == ("no-referrer", "no-store")
    assert not [p for p in STATIC.glob("table.*") if re.search("https?:", p.read_text())]
    assert site.call("GET", "/docs").status_code == 404


@pytest.mark.parametrize("argv", ["", "block", "Block --seats Ann,Bo,bot"])
def test_a_restart_finds_the_match_and_its_links(site, argv):
    site.move(0, 0, "6-4")
    match = open_match(argv)
    assert (match.state, match.seats) == (play(START, "6-4"), site.match.seats)


def test_new_replaces_the_match_and_its_links(site):
    match = open_match("draw --set highest=9 --seats bot,Ann --new")
    assert Match.load(match.path).state.variant == dk.variants.draw(highest=9)
    assert match.seats[0].token is None
    assert match.seat_of(site.match.seats[0].token) is None


@pytest.mark.parametrize(
    ("argv", "reason"),
    [
        ("mexcan_train", "did you mean mexican_train"),
        ("draw", "holds another match"),
        ("--seats Cy,bot", "holds another match"),
        ("--seats bot,bot", "seat a person"),
        ("--seats Ann,,bot", "name each seat"),
        ("--seats Ann --new", "2 to 4 seats"),
        ("--set highest", "like highest=9"),
        ("--pause nan", "0 to 60"),
        ("--port 70000", "0 to 65535"),
        ("--file notes.txt --new", "not a saved table"),
        ("--file cut.json", "cut short"),
        ("--file short.json", "names 2 of 3 seats"),
        ("--file missing/table.json", "No such file"),
    ],
)
def test_a_bad_start_is_one_line_and_changes_no_file(site, capsys, argv, reason):
    saved = json.loads(site.match.path.read_text())
    Path("notes.txt").write_text("a shopping list")
    Path("cut.json").write_text(json.dumps({**saved, "record": saved["record"][:50]}))
    Path("short.json").write_text(json.dumps({**saved, "seats": saved["seats"][:2]}))
    files = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(SystemExit, match="2"):
        command.main(["--port", "0", *argv.split()])
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
    assert files == {path: path.read_bytes() for path in Path().iterdir()}


def test_a_server_that_finds_its_port_taken_leaves_the_match_alone(site):
    with socket.create_server((command.HOST, 0)) as first, pytest.raises(SystemExit, match="2"):
        command.main(["--new", "--port", str(first.getsockname()[1])])
    assert Match.load(site.match.path).seats == site.match.seats
