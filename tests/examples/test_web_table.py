"""One table of the web example, without a browser."""

import errno
import mimetypes
import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import dominokit as dk
from tests.examples.games import COPIES_AND_SECRETS, start
from tests.examples.house import HAGGLE
from tests.examples.web_site import START, Site
from tests.support import GAMES, deal, play
from web_table import advice
from web_table.app import STATIC
from web_table.match import Match


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def site():
    return Site()


def disk_full(_):
    raise OSError(errno.ENOSPC, "No space left")


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_played_with_the_moves_that_the_page_is_sent(name):
    players = dk.variants.info(name).seats()[0]
    site = Site(dk.new_game(dk.variants.get(name), players, seed=1), ["Ann", *[None] * 7][:players])
    site.run_bots(40, lambda seen, _: seen.moves[0])
    before, moves = site.state, site.offers(0)
    assert sorted(moves) == sorted(map(str, dk.legal_moves(before)))
    assert site.move(0, before.ply, moves[0]).json() == {"ply": before.ply + 1}


@pytest.mark.parametrize(("name", "players"), [("texas_42", 4), ("moon", 3)])
def test_a_round_of_tricks_is_bid_and_played(name, players):
    state = dk.new_game(dk.variants.get(name), players, seed=1, leader=0)
    site, made = Site(state, ["Ann", None, None, None][:players]), []
    while site.state.result is None:
        made.append([move for move in site.offers(0) if move != "pass"][-1])
        assert site.move(0, site.state.ply, made[-1]).status_code == 200
        site.run_bots(12, lambda seen, _: seen.moves[-1])
    assert {"bid", "trump"} <= {move.split()[0] for move in made}
    assert site.offers(0) == ["again" if site.state.is_over else "next"]


@pytest.mark.parametrize("game", COPIES_AND_SECRETS)
def test_a_round_with_copies_or_sealed_answers_is_played_to_its_end(game):
    state = start(game, seed=3)
    site = Site(state, ["Ann", *[None] * (state.players - 1)])
    while site.state.result is None:
        if site.state.turn == 0:
            assert site.move(0, site.state.ply, site.offers(0)[0]).status_code == 200
        else:
            site.run_bots(1, lambda seen, _: seen.moves[0])
    assert site.offers(0) == ["again" if site.state.is_over else "next"]


def test_a_sealed_answer_changes_nothing_that_another_seat_is_sent():
    state, sent = start("block partners_exchange", seed=3), []
    for answer in dk.legal_moves(state)[:2]:
        site = Site(dk.apply(state, answer), ["Ann", "Bo", "Cy", "Di"])
        sent.append(site.table((state.turn + 2) % 4).text)
    assert sent[0] == sent[1]


def test_the_news_is_all_that_happened_since_the_seats_last_turn():
    state = deal(START.variant, "6-4 1-0 3-3", "4-2 5-5 0-5", "2-1 0-0")
    site = Site(play(state, "6-4 4-2 2-1 1-0"), ["Ann", "Bo", "Cy"])
    players = [[line.split()[0] for line in site.table(seat).json()["news"]] for seat in range(3)]
    assert players == [["Ann"], ["Bo", "Cy", "Ann"], ["Cy", "Ann"]]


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
    assert site.table(1, shown=0).json()["log"] == ["Ann opens with the 6-4"]


@pytest.mark.parametrize(
    "query", [{"width": 2}, {"width": "wide"}, {"height": "nan"}, {"language": "xx"}]
)
def test_a_bad_query_is_refused(site, query):
    assert site.table(0, **query).status_code == 422


@pytest.mark.parametrize(
    ("seat", "ply", "move", "status", "reason"),
    [
        (1, 0, "4-2", 409, "it is Ann's turn"),
        (0, 1, "6-4", 409, "the table has moved on"),
        (0, 0, "5-5", 409, "you do not hold the 5-5"),
        (0, 0, "next", 409, "not over yet"),
        (0, 0, "six four", 422, "is not a move"),
        (0, "0", "6-4", 422, "ply: "),
        (0, False, "6-4", 422, "ply: "),
        (0, 0, None, 422, "move: "),
        (0, 0, "again", 422, "is not a move"),
        (0, 1, "resign", 409, "the table has moved on"),
    ],
)
def test_a_bad_move_is_refused_with_the_reason(site, seat, ply, move, status, reason):
    response = site.move(seat, ply, move)
    assert response.status_code == status
    assert reason in response.json()["detail"]
    assert site.state is START


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"\xff{", 422),
        (b'{"move": "6-4"}', 422),
        (b'{"ply": NaN, "move": "\\ud800"}', 422),
        (b'{"ply": 0, "move": "4-2", "seat": 1}', 422),
        pytest.param(b"[" * 9000, 413, id="long"),
    ],
)
def test_a_malformed_request_is_refused(site, body, status):
    sent = {"content": body, "headers": {"Content-Type": "application/json"}}
    assert site.call("POST", f"{site.links[0]}/moves", **sent).status_code == status


def test_a_repeated_move_is_refused_even_when_it_is_legal_again():
    state = deal(dk.variants.all_fives(), "6-6 6-1", "0-0", boneyard="1-1 2-2")
    site = Site(play(state, "6-6"), ["Ann", "Bo"])
    assert site.move(1, 1, "draw").status_code == 200
    again = site.move(1, 1, "draw")
    assert (again.status_code, again.json()["code"]) == (409, "wrong_ply")
    assert dk.legal_moves(site.state) == (dk.Draw(),)


def test_of_moves_sent_at_once_only_one_is_made(site):
    moves, together = ["6-4", "2-1", "3-3"] * 3, threading.Barrier(9)

    def send(move):
        together.wait()
        return site.move(0, 0, move).status_code

    with ThreadPoolExecutor(9) as pool:
        statuses = list(pool.map(send, moves))
    assert sorted(statuses) == [200] + [409] * 8
    made = play(START, moves[statuses.index(200)])
    assert site.state == Match.load(site.match.path).now.state == made


@pytest.mark.parametrize("token", ["guess", "None", "caf\N{LATIN SMALL LETTER E WITH ACUTE}"])
def test_an_unknown_link_is_not_found(site, token):
    for method, path in [("GET", ""), ("GET", "/table"), ("GET", "/hint"), ("POST", "/moves")]:
        assert site.call(method, f"/seat/{token}{path}").status_code == 404
    assert ">This link leads to no seat</h1>" in site.call("GET", f"/seat/{token}").text


def test_bots_move_until_it_is_a_persons_turn():
    site = Site(people=["Ann", None, None])
    site.move(0, 0, "6-4")
    site.run_bots(20)
    assert site.state == play(START, "6-4 4-2 6-1")


def test_a_person_deals_the_next_round_though_a_bot_leads_it():
    site = Site(deal(START.variant, "6-1", "6-4", leader=1), ["Ann", None])
    site.run_bots(20)
    assert (site.state.turn, site.offers(0)) == (1, ["next"])
    assert site.move(0, 1, "6-1").json()["code"] == "round_over"
    assert site.move(0, 1, "next").status_code == 200


def test_a_move_that_cannot_be_saved_is_not_made(site, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    assert site.move(0, 0, "6-4").status_code == 503
    assert site.state == Match.load(site.match.path).now.state == START
    assert os.listdir() == ["web_table.json"]


def test_bots_outlast_a_full_disk(monkeypatch, caplog):
    site = Site(people=[None, "Bo", None])
    monkeypatch.setattr(os, "fsync", disk_full)
    site.run_bots(6)
    assert (site.state.ply, caplog.text.count("No space left")) == (0, 1)


@pytest.mark.skipif(os.name != "posix", reason="file modes are a POSIX idea")
def test_the_file_is_private(site):
    site.move(0, 0, "6-4")
    assert site.match.path.stat().st_mode & 0o777 == 0o600


def test_the_page_needs_no_other_site_and_keeps_its_link_from_them(site):
    headers = site.call("GET", site.links[0]).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["cache-control"]) == ("no-referrer", "no-store")
    assert not [
        p for p in STATIC.values() if re.search(r"https?:(?!//www.w3.org)", p.read_text("utf-8"))
    ]
    assert site.call("GET", "/docs").status_code == 404


def test_scripts_are_served_as_scripts_whatever_the_system_says(site, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("table.js")[0] == "text/plain"
    assert "text/javascript" in site.call("GET", "/static/table.js").headers["content-type"]
    assert site.call("GET", "/static/missing.js").status_code == 404


def test_the_next_round_waits_for_every_person_also_through_a_restart():
    site = Site(play(deal(START.variant, "6-4", "4-2", "1-1"), "6-4"))
    for _ in range(2):
        assert site.move(0, 1, "next").json() == {"ply": 1}
    assert (site.offers(0), site.offers(1)) == ([], ["next"])
    assert "Waiting for Bo." in site.table(0, shown=1).json()["status"]
    assert Match.load(site.match.path).move(1, 1, "next").state.round == 1


def test_a_seat_resigns_off_turn_and_all_play_again_with_their_links():
    site = Site(play(START, "6-4"))
    site.move(0, 0, "resign")
    assert (site.state.is_over, site.state.winners) == (True, (1, 2))
    assert site.move(1, 2, "next").json()["code"] == "match_over"
    assert site.offers(0) == site.offers(1) == ["again"]
    assert [site.move(seat, 2, "again").json()["ply"] for seat in (0, 1)] == [2, 3]
    assert (site.state.variant, site.state.ply, site.state.is_over) == (START.variant, 0, False)
    assert site.move(0, 0, "resign").json()["code"] == "wrong_ply"
    assert Match.load(site.match.path).now == site.match.now


def test_a_resignation_while_a_bot_thinks_is_no_error(caplog):
    site = Site(people=[None, "Bo", None])

    def overtaken(seen, rng):
        site.match.move(1, 0, "resign")
        return seen.moves[0]

    site.run_bots(3, overtaken)
    assert (site.state.is_over, site.state.ply, caplog.text) == (True, 1, "")


def test_calls_asks_and_redeals_need_no_code_of_their_own():
    site = Site(deal(HAGGLE, "6-4 2-1", "4-2 5-5", "6-1 0-0"), ["Ann", "Bo", "Cy"])
    moves = {each["move"]: each["tile"] for each in site.table(0).json()["moves"]}
    assert (moves["propose"], moves["shed 6-4"]) == (None, "6-4")
    site.move(0, 0, "propose")
    assert (site.offers(0), site.offers(1)) == ([], ["agree", "pass"])
    site.move(1, 1, "pass")
    site.move(2, 2, "agree")
    table = site.table(0).json()
    assert table["view"]["hand_sizes"] == [7, 7, 7]
    assert "again" in " ".join(table["news"])


def test_a_score_comes_with_its_reason_beside_the_count_and_the_target():
    start = deal(dk.variants.all_fives(), "6-6 4-1", "6-4 5-3", boneyard="1-1")
    site = Site(play(start, "6-6 6-4@0"), ["Ann", "Bo"])
    status = " ".join(site.table(0).json()["status"])
    assert ("16" in status, "250" in status) == (True, True)
    site = Site(play(deal(start.variant, "5-5 1-0", "5-1 2-2"), "5-5 5-1@0"), ["Ann", "Bo"])
    assert site.table(0).json()["news"][1].startswith("Ann scores 10 points: ")
    site = Site(play(deal(start.variant, "6-6 5-4", "6-4"), "6-6 6-4@0"), ["Ann", "Bo"])
    (score,) = [line for line in site.table(0).json()["news"] if "scores 10" in line]
    assert "pips" in score


def test_a_page_may_ask_for_another_language(site):
    assert site.table(1, language="es").json()["status"][0] == "le toca a Ann"
    refusal = site.call(
        "POST", f"{site.links[1]}/moves?language=es", json={"ply": 0, "move": "5-5"}
    )
    assert refusal.json()["detail"].startswith("le toca a Ann")


def test_every_sentence_of_the_example_has_its_spanish():
    folder = STATIC["table.js"].parent.parent
    wanted = {text for _, _, text, _, _ in extract_from_dir(folder, keywords={"message": None})}
    with (folder / "es.po").open("rb") as file:
        spanish = {each.id: each.string for each in read_po(file) if each.id}
    assert set(spanish) == {text.replace(r"\N{HORIZONTAL ELLIPSIS}", "…") for text in wanted}
    for english, text in spanish.items():
        assert text
        assert sorted(re.findall("{.*?}", text)) == sorted(re.findall("{.*?}", english))


class TestAdvice:
    @pytest.fixture(autouse=True)
    def _few_samples(self, monkeypatch):
        monkeypatch.setattr(advice, "SAMPLES", 20)

    def test_a_hint_is_the_same_on_a_second_press_and_says_when_moves_are_close(self):
        site = Site(play(deal(START.variant, "6-6 5-4 3-3", "6-1 2-2"), "6-6"), ["Ann", "Bo"])
        hint = site.get(1, "hint").json()
        assert hint["text"].startswith("Too close to call")
        assert hint["move"] in ("6-1@0", "6-1@1")
        assert site.get(1, "hint").json() == hint
        assert site.get(0, "hint").status_code == 409

    def test_a_hint_finds_a_clear_win_and_the_review_finds_it_missed(self):
        start = deal(dk.variants.muggins(), "6-6 5-4 2-2", "6-3 6-0 1-1 2-1")
        site = Site(play(start, "6-6"), ["Ann", "Bo"])
        assert site.get(1, "hint").json()["move"].startswith("6-3")
        assert site.get(1, "review").status_code == 409
        site.move(1, 1, "6-0@0")
        site.move(1, 2, "resign")
        summary, verdict = site.get(1, "review").json()
        assert summary == "Choices: 1. Clear mistakes: 1."
        assert verdict.startswith("Your turn 1, with ends 6 and 6: Bo plays the 6-0 on the 6. ")
        assert re.search("lost about.*%.*Better.*6-3.*it scores 15 points", verdict)
