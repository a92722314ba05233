"""How the command draws the table."""

import pytest

import dominokit as dk
from tests.support import deal, play

CROSS = play(deal(dk.variants.all_fives(), "5-5 5-2 1-1", "5-0 5-3 2-2"), "5-5 5-0@0 5-2@1 5-3@2")


@pytest.fixture
def table(run, monkeypatch):
    """The lines between the heading and the seats."""

    def table(state, columns, names="Ann,Bo"):
        monkeypatch.setenv("COLUMNS", str(columns))
        output = run(state=state, argv=f"show match.json --seat 0 --names {names}")
        return output.split("─" * columns)[1].split("\n\n")[1].split("\n")

    return table


def test_a_cross_lies_as_on_the_table(table):
    assert table(CROSS, 80) == [
        "             @2",
        "            ┌───┐",
        "            │ 3 │",
        "            │ · │",
        "            │ 5 │",
        "            ├───┤",
        "    ┌───────┤ 5 ├───────┐",
        " @0 │ 0 · 5 │ · │ 5 · 2 │ @1",
        "    └───────┤ 5 ├───────┘",
        "            └───┘",
        "             @3",
    ]


def test_a_narrow_terminal_has_narrow_tiles(table):
    assert "@0│0·5│·│5·2│@1" in table(CROSS, 40)


def test_with_no_room_for_tiles_each_arm_is_a_row(table):
    assert table(CROSS, 20)[:3] == ["[5|5]", "├ @0 [5|0] → 0", "├ @1 [5|2] → 2"]


def test_trains_are_rows_with_their_owners_and_markers(table):
    state = deal(dk.variants.mexican_train(), "12-5 1-1", "3-3", boneyard="2-2")
    assert table(play(state, "12-5@0 draw pass"), 40) == [
        "[12|12]",
        "├ @0 Ann    [12|5] → 5",
        "├ @1 Bo     → 12 (marked)",
        "└ @2 shared → 12",
    ]


def test_a_trick_is_shown_by_seat_with_the_viewer_at_the_bottom(table):
    state = dk.new_game(dk.variants.texas_42(), 4, seed=1, leader=0)
    for move in ("bid 30", "pass", "pass", "pass", "trump 6"):
        state = dk.apply(state, dk.parse_move(state, move))
    for _ in range(2):
        state = dk.apply(state, dk.legal_moves(state)[0])
    led, followed = (f"[{tile.high}|{tile.low}]" for tile in state.trick)
    lines = [" ".join(line.split()) for line in table(state, 40, "Ann,Bo,Cy,Di")]
    assert lines == ["Cy", "[ ]", "Bo Di", f"{followed} [ ]", "Ann", led]
