"""The web example's first page, its many tables and its command line."""

import asyncio
import contextlib
import json
import os
import shutil
import socket
from pathlib import Path

import pytest

import dominokit as dk
from tests.examples.web_site import START, Site
from tests.support import play
from web_table import command
from web_table.lobby import Lobby, sole_use
from web_table.match import Match

RECIPE = {"game": "draw", "house_rules": ["draw_two"], "options": {"highest": 9}}
ORDER = {"recipe": RECIPE, "people": ["Cy", None, "Di"], "language": "es"}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def site():
    return Site()


def open_match(argv):
    return command.open_match(command.make_parser().parse_args(argv.split()))


def order(site, **changes):
    return site.call("POST", "/tables", json=ORDER | changes)


def test_the_menu_lists_every_game_in_the_language_asked_for(site):
    games = {game["name"]: game for game in site.call("GET", "/games?language=es").json()}
    assert tuple(games) == dk.variants.names()
    assert games["mexican_train"]["title"].lower() == "tren mexicano"
    assert games["texas_42"]["options"][0]["choices"][0] == {"value": "marks", "label": "Marcas"}


def test_the_seats_follow_the_options_and_a_bad_option_is_named(site):
    def seats(**options):
        return site.call("POST", "/seats", json={"game": "block", "options": options}).json()

    assert (list(seats()), seats(hand_size=20)) == (["2", "3", "4"], {})
    assert seats(partners="True") == {"4": [[0, 2], [1, 3]]}
    assert seats(target=0)["option"] == "target"


def test_a_new_table_has_its_own_links_and_outlives_the_server(site):
    cy, di = order(site).json()
    table = site.call("GET", f"{di['link']}/table").json()
    assert (cy["name"], table["view"]["seat"], table["language"]) == ("Cy", 2, "es")
    assert cy["link"].removeprefix("/seat/") not in json.dumps(table)
    (site.lobby.folder / "damaged.json").write_text("{")
    match, seat = Lobby(site.match, 2).find(cy["link"].removeprefix("/seat/"))
    game = dk.variants.draw(highest=9).with_rules(dk.rules.DrawWhenStuck(2))
    assert (match.now.state.variant, seat, site.state) == (game, 0, START)


def test_a_full_lobby_gives_up_only_a_finished_table(site):
    first, second = (order(site).json()[0]["link"] for _ in range(2))
    assert order(site).status_code == 503
    site.call("POST", f"{second}/moves", json={"ply": 0, "move": "resign"})
    assert order(site).status_code == 200
    assert [site.call("GET", link).status_code for link in (first, second)] == [200, 404]
    assert len(list(site.lobby.folder.iterdir())) == 2


def test_a_full_lobby_gives_up_a_table_that_has_had_no_move_for_a_week(site):
    first, second = (order(site).json()[0]["link"] for _ in range(2))
    for match, days in zip(site.lobby.matches[1:], (6, 8), strict=True):
        os.utime(match.path, (0, match.saved_at - days * 24 * 3600))
    site.lobby.matches = Lobby(site.match, 2).matches
    assert [order(site).status_code for _ in range(2)] == [200, 503]
    assert [site.call("GET", link).status_code for link in (first, second)] == [200, 404]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({}, "Todas las mesas están ocupadas"),
        ({"recipe": {"game": "block", "options": {"target": 0}}}, "número entero"),
        ({"people": ["Cy", "Cy"]}, "Hay dos asientos con el nombre Cy"),
    ],
)
def test_a_refusal_is_in_the_language_of_the_page(changes, reason):
    response = Site(most=len(changes)).call("POST", "/tables?language=es", json=ORDER | changes)
    assert reason in response.json()["detail"]


def test_the_languages_on_offer_are_those_with_a_catalogue(site):
    catalogues = {path.stem for path in Path(command.__file__).parent.glob("*.po")}
    offered = site.call("GET", "/labels").json()["languages"]
    assert (set(offered), offered["es"]) == ({"en", *catalogues}, "Español")
    assert site.call("GET", "/labels?language=xx").status_code == 422


def test_a_visitors_name_cannot_steer_the_hosts_terminal(capsys):
    command.announce(Site(people=["A\x1b[2J\nnn", "Bo", None]).match, "")
    assert "  A[2Jnn: /seat/" in capsys.readouterr().out


def test_a_connection_sends_its_answers_without_delay():
    async def accept_one():
        accepted, listener = asyncio.Queue(), command.listen(command.HOST, 0)
        async with await asyncio.start_server(lambda _, to: accepted.put_nowait(to), sock=listener):
            client = socket.create_connection(listener.getsockname())
            with client, contextlib.closing(await accepted.get()) as connection:
                made = connection.get_extra_info("socket")
                return made.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert asyncio.run(accept_one())


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"people": [None, None]}, "at least one person"),
        ({"people": ["Cy"]}, "2 to 8 seats"),
        ({"people": [" ", "Cy"]}, "people.0"),
        ({"people": ["x" * 41, None]}, "at most 40"),
        ({"people": ["José", " JOSE\N{COMBINING ACUTE ACCENT}"]}, "Two seats are called"),
        ({"people": ["bot  1", None]}, "Two seats are called Bot 1"),
        ({"language": "fr"}, "language"),
        ({"recipe": {"game": "chess"}}, "no game called"),
        ({"recipe": RECIPE | {"house_rules": ["draw_two", "draw_until_able"]}}, "clash"),
        ({"recipe": RECIPE | {"options": {"highest": {}}}}, "highest must be"),
    ],
)
def test_a_bad_order_says_why_and_opens_nothing(site, changes, reason):
    response = order(site, **changes)
    assert (response.status_code, len(site.lobby.matches)) == (422, 1)
    assert reason in response.json()["detail"]


def test_a_plain_form_cannot_open_a_table(site):
    assert site.call("POST", "/tables", content=json.dumps(ORDER)).status_code == 415


def test_a_file_from_release_1_0_opens_with_its_links():
    shutil.copy(Path(__file__).with_name("table_saved_by_1_0.json"), "web_table.json")
    token = json.loads(Path("web_table.json").read_text())["seats"][0]["token"]
    match = open_match("")
    assert (match.seat_of(token), match.now.state.scores) == (0, (10, 10))
    assert match.move(0, 2, "draw").ply == 3


def test_a_file_in_use_is_refused_until_its_server_stops(site, capsys):
    with sole_use(site.match.path), pytest.raises(SystemExit, match="2"):
        command.main(["--new", "--port", "0"])
    assert "in use by another server" in capsys.readouterr().err
    with sole_use(site.match.path):
        assert Match.load(site.match.path).seats == site.match.seats


@pytest.mark.parametrize("argv", ["", "block", "Block --seats Ann,Bo,bot"])
def test_a_restart_finds_the_match_and_its_links(site, argv):
    site.move(0, 0, "6-4")
    match = open_match(argv)
    assert (match.now.state, match.seats) == (play(START, "6-4"), site.match.seats)


def test_new_replaces_the_match_and_its_links(site):
    match = open_match("draw --set highest=9 --seats bot,Ann --new")
    assert Match.load(match.path).now.state.variant == dk.variants.draw(highest=9)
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
        ("--seats Cy,cy --new", "Two seats are called cy"),
        ("--set highest", "like highest=9"),
        ("--pause nan", "0 to 60"),
        ("--tables -1", "0 or more"),
        ("block --rule nonesuch --new", "no house rule"),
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
    files = {path: path.read_bytes() for path in Path().iterdir() if path.suffix != ".lock"}
    with pytest.raises(SystemExit, match="2"):
        command.main(["--port", "0", *argv.split()])
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
    assert files == {path: path.read_bytes() for path in Path().iterdir() if path.suffix != ".lock"}


def test_a_server_that_finds_its_port_taken_leaves_the_match_alone(site):
    with socket.create_server((command.HOST, 0)) as first, pytest.raises(SystemExit, match="2"):
        command.main(["--new", "--port", str(first.getsockname()[1])])
    assert Match.load(site.match.path).seats == site.match.seats
