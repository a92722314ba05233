"""``dominokit play``, with its input scripted."""

import errno
import os
import random
import re
import shlex
import sys
import tempfile
from pathlib import Path

import pytest

import dominokit as dk
from dominokit._command.console import Console
from dominokit._command.files import Saves
from dominokit._command.match import Match, numbered
from dominokit._command.play import BOTS
from tests.command.support import AFTER_ONE_LAP, START, saved
from tests.examples.house import HAGGLE
from tests.support import deal, play

KINDS_OF_TABLE = [
    "block", "all_fives", "matador", "mexican_train", "double_fifteen", "chicken_foot",
    "texas_42", "moon", "texas_88", "tien_gow", "jie_long",
]  # fmt: skip
SPANISH = "play --resume match.json --bot greedy --name Ana --language es"


def match_of(state, bot=dk.ai.greedy_bot):
    return Match(Console(sys.stdout), state, [0], bot, random.Random(1), Saves(), viewer=0)


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("name", KINDS_OF_TABLE)
def test_every_kind_of_table_fits_and_shows_no_hidden_tile(name, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    rng = random.Random(1)
    state = dk.new_game(dk.variants.get(name), dk.variants.info(name).seats()[0], seed=1)
    match = match_of(state, dk.ai.random_bot)
    match.carry_on()
    known = set()
    while match.state.result is None and match.state.ply < 30:
        output, seen = capsys.readouterr().out, dk.view(match.state, 0)
        shown = set(map(dk.Tile.parse, re.findall(r"\d+[-|]\d+", output)))
        # A tile that the seat has seen may have a copy, or have moved, in a hidden place.
        known |= {*seen.hand, *seen.layout.tiles}
        known |= {e.tile for e in seen.history if isinstance(e, dk.events.Played)}
        assert shown >= set(seen.hand)
        assert not (shown - known) & set(match.state.boneyard).union(*match.state.hands[1:])
        assert max(map(len, output.splitlines())) <= 40
        match.obey(rng.choice(list(numbered(seen.moves, seen.hand))))
        assert match.state.ply > seen.ply


def test_a_move_is_chosen_by_its_number(run):
    assert "4) [6|4]" in run("4")
    assert saved() == AFTER_ONE_LAP


def test_two_digits_are_still_a_tile(run):
    run("64")
    assert saved() == AFTER_ONE_LAP


def test_the_menu_skips_a_number_that_spells_a_tile_in_the_hand():
    state = deal(START.variant, "1-0 1-1 2-0 2-2 3-0 3-3 4-0 4-4 5-0 5-5 6-0", "6-6")
    assert list(numbered(dk.legal_moves(state), state.hands[0]))[8:] == ["9", "12", "13"]


def test_a_bid_has_its_own_number_in_the_menu():
    state = dk.new_game(dk.variants.moon(), 3, seed=1)
    menu = numbered(dk.legal_moves(state), state.hands[state.turn])
    assert (menu["1"], menu["4"]) == (dk.Pass(), dk.Call("bid", 4))


@pytest.mark.parametrize("typed", ["2", "Draw", "robar"])
def test_with_no_game_named_the_list_is_offered(run, typed):
    output = run("", "drow", typed, argv="play --bot greedy --language es")
    assert " 4) Tren mexicano" in output
    assert saved("dominoes-1.json").variant == dk.variants.draw()


def test_leaving_the_list_starts_nothing(run):
    run(argv="play")
    assert os.listdir() == ["match.json"]


def test_a_hint_names_the_best_move_and_makes_none(run):
    state = deal(dk.variants.all_fives(), "5-5 1-0", "3-2 2-2")
    output = run("hint", state=state)
    assert "Best: 2) Play 5-5, by about" in output
    assert re.search(r"your chance to win the match is about [56]\d%", output)
    assert "- it scores 10 points" in output
    assert saved() == state


def test_a_round_is_reviewed_only_once_it_is_over(run):
    output = run("review", "6-4", "review", state=deal(START.variant, "6-4 1-1", "4-2"))
    assert output.index("The review comes") < output.index("Round 1, Guest. Choices: 1.")


def test_commands_are_typed_in_either_language(run):
    output = run("6-4", "2-1", "deshacer", "undo", "ayuda", "salir", pytest.fail, argv=SPANISH)
    assert "volver a tu decisión anterior" in output
    assert saved() == START


def test_people_who_share_the_screen_see_only_their_own_hands(run):
    output = run("", "6-4", "", "undo", "", argv="play --resume match.json --seats Ann,Bo")
    ann, bo, ann_again = output.split("\n" * 40)
    assert ("[3|3]" in ann, "[5|5]" in ann) == (True, False)
    assert ("[3|3]" in bo, "[5|5]" in bo) == (False, True)
    assert "Bo, press Enter to see your tiles.\n> \n  Ann opens with the 6-4\n" in bo
    assert ann_again.index("Ann, press Enter") < ann_again.index("[3|3]")
    assert "--seats=Ann,Bo" in output


def test_people_who_share_the_screen_see_the_end_of_a_round_together(run):
    state = deal(START.variant, "6-4", "4-2")
    output = run("", "6-4", state=state, argv="play --resume match.json --seats Ann,Bo")
    assert "Ann scores 6 points" in output
    assert "Bo, press Enter" not in output


def test_the_printed_command_goes_on_with_a_game_of_your_own(run):
    Path("mine.py").write_text("from tests.examples.house import HAGGLE")
    output = run(argv="play mine:HAGGLE --seats Ann,bot --bot greedy --seed 1")
    assert "haggle, round 1" in run(argv=shlex.split(output.splitlines()[-1])[1:])


def test_a_match_is_saved_as_toml_by_the_suffix(run):
    run("save match.toml", "6-4")
    assert dk.from_toml(Path("match.toml").read_bytes()).layout == AFTER_ONE_LAP.layout
    run("2-1", argv="play --resume match.toml --bot greedy")
    assert dk.from_toml(Path("match.toml").read_bytes()).ply == 4


@pytest.mark.parametrize("name", ["own.toml", "own.json"])
def test_what_a_person_added_to_a_file_is_not_saved_over(run, name):
    text = "# Tuesday\n" + dk.to_toml(START) if "toml" in name else dk.dumps(START, meta="Tuesday")
    Path(name).write_text(text)
    run("6-4", argv=f"play --resume {name} --bot greedy")
    assert (Path(name).read_text(), saved("dominoes-1.json").ply) == (text, 2)


def test_you_see_what_the_bots_did(run):
    assert "  Guest opens with the 6-4\n  Bot 1 plays the 4-2 on the 4\n" in run("6-4")


def test_your_name_and_language_are_used(run):
    output = run("5-5", argv=SPANISH)
    assert "le toca a Ana" in output
    assert "no tienes" in output


def test_resigning_ends_the_match(run):
    assert "match won by Bot 1" in run("resign", pytest.fail)


def test_calls_asks_and_redeals_need_no_code_of_their_own(capsys):
    state = deal(HAGGLE, "6-4 2-1", "4-2 5-5")
    game = match_of(state, lambda seen, _: seen.moves[0])
    game.carry_on()
    assert re.search(r"Propose +4\) Shed 2-1 +5\) Shed 6-4", capsys.readouterr().out)
    game.obey("Propose")
    assert len(game.state.hands[0]) == 7
    game.obey("undo")
    game.obey("shed 4 6")
    assert game.state.hands[0] == dk.Hand("2-1")


@pytest.mark.parametrize("mistake", ["six four", "5-5", "pass", "6-4@9", "undo 2", "\x1b[A"])
def test_a_mistake_gets_the_librarys_message_and_another_try(run, mistake):
    with pytest.raises(dk.DominoError) as refusal:
        dk.parse_move(START, mistake)
    assert str(refusal.value) in run(mistake, "[4|6]")
    assert saved() == AFTER_ONE_LAP


def test_enter_makes_a_move_only_if_there_is_no_other(run):
    run("", "6-4", "")
    assert saved().previous == play(AFTER_ONE_LAP, "2-1")


def test_undo_goes_back_past_the_bots_to_your_previous_decision(run):
    run("6-4", "2-1", "UNDO")
    assert saved() == AFTER_ONE_LAP


def test_undo_reaches_into_a_resumed_match(run):
    run("undo", state=AFTER_ONE_LAP)
    assert saved() == START


def test_a_bots_opening_cannot_be_undone(run):
    assert "nothing to undo" in run("undo", state=deal(START.variant, "6-1", "6-6 6-2", leader=1))
    assert saved().ply == 1


def test_the_end_of_a_round_waits_for_you_though_a_bot_leads_next(run):
    output = run("6-4", state=deal(START.variant, "6-4 1-1", "4-2"))
    assert "Bot 1 wins the round" in output
    assert (saved().turn, saved().round) == (1, 0)
    run("", state=saved())
    assert saved().round == 1


def test_the_end_of_the_match_names_the_winner_and_ends_the_program(run):
    output = run("6-4", pytest.fail, state=deal(dk.variants.block(target=1), "6-4", "4-2"))
    assert "match won by Guest" in output
    assert saved().is_over


def test_rules_and_help_are_shown_on_request(run):
    output = " ".join(run("rules", "help").split())
    assert " ".join(START.variant.describe().split()) in output
    assert "go back to your previous decision" in output


@pytest.mark.parametrize("leaving", [(), (interrupt,), ("quit", pytest.fail)])
def test_leaving_saves_the_match(run, leaving):
    assert "--resume match.json" in run("6-4", *leaving)
    assert saved() == AFTER_ONE_LAP


def test_an_interrupt_while_a_bot_thinks_keeps_your_move(run, monkeypatch):
    monkeypatch.setitem(BOTS, "greedy", interrupt)
    run("6-4")
    assert saved() == play(START, "6-4")


def test_a_new_match_has_the_options_given_and_a_file_of_its_own(run):
    Path("dominoes-1.json").write_text("mine")
    run(argv="play AllFives --bot greedy --players 3 --set highest=9 --rule first_score_ten")
    game = dk.variants.info("all_fives").build("first_score_ten", highest=9)
    state = saved("dominoes-2.json")
    assert (state.variant, state.players) == (game, 3)
    assert Path("dominoes-1.json").read_text() == "mine"


def test_a_named_save_is_kept_up_to_date(run):
    run("save my game.json", "6-4", "save", "2-1", "save my game.json", "undo")
    assert (saved("my game.json"), saved()) == (AFTER_ONE_LAP, START)
    assert sorted(os.listdir()) == ["match.json", "my game.json"]


@pytest.mark.parametrize("contents", ["", "a shopping list", dk.dumps(AFTER_ONE_LAP)], ids=len)
def test_save_refuses_to_overwrite_another_file(run, contents):
    Path("other").write_text(contents)
    assert "holds something else" in run("save other")
    assert Path("other").read_text() == contents


def test_a_file_that_changed_since_it_was_read_is_left_alone(run):
    run("6-4", lambda: Path("match.json").write_text("changed"))
    assert Path("match.json").read_text() == "changed"
    assert saved("dominoes-1.json") == AFTER_ONE_LAP


@pytest.mark.parametrize("name", ["missing/match.json", "nul\0"])
def test_a_name_that_cannot_be_written_does_not_end_the_game(run, name):
    assert "Cannot save" in run(f"save {name}", "6-4")
    assert saved() == AFTER_ONE_LAP


def test_a_save_that_fails_midway_leaves_the_old_one_whole(run, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", disk_full)
    assert "could not be saved: No space left" in run("6-4", status=2)
    assert (saved(), os.listdir()) == (START, ["match.json"])


def test_with_no_folder_to_save_in_the_match_goes_among_temporary_files(tmp_path, monkeypatch):
    real = Saves.save

    def refuse_here(saves, state, path):
        if path is None or not path.is_absolute():
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(saves, state, path)

    monkeypatch.setattr(Saves, "save", refuse_here)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = Saves().save_somewhere(START)
    assert (path.parent, saved(path)) == (tmp_path, START)


def test_the_printed_command_keeps_each_option_and_the_name(run):
    output = run(
        argv="play dominokit.variants:all_fives --set hand_size=null --name en --bot greedy"
    )
    again = shlex.split(output.splitlines()[-1])[1:]
    assert {"--set=hand_size=null", "--name=en"} <= set(again)
    run(argv=again)


def test_what_a_person_added_to_a_record_in_utf_16_is_not_saved_over(run):
    data = dk.dumps(START, meta={"place": "the club"}).encode("utf-16")
    Path("wide.json").write_bytes(data)
    run("6-4", argv="play --resume wide.json --bot greedy")
    assert Path("wide.json").read_bytes() == data
