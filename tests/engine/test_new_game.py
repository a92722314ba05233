"""What `new_game` takes, and what it says when it cannot."""

import itertools

import pytest

import dominokit as dk
from tests.support import deal, random_moves, sizes

BLOCK = dk.variants.block()
OPEN = BLOCK.without(dk.rules.Seats)
ONE_EACH = [["6-6"], ["1-0"]]

BAD = [
    ({"variant": "block"}, r"variants\.get"),
    ({"variant": dk.variants.block}, "call it"),
    ({"variant": dk.RuleSet}, "call it"),
    ({"variant": None}, "not a Variant; it lacks name"),
    ({"players": 1}, "2 to 8 seats, not 1"),
    ({"players": 5}, "5 hands of 7 need 35 tiles, and double-6 has 28; use highest=9"),
    ({"players": 33}, "from 1 to 32, not 33"),
    *(
        ({"players": bad}, "players must be a whole number")
        for bad in (0, -2, 2.0, "2", True, None)
    ),
    *(({"seed": bad}, "an int or a str") for bad in (1.5, b"7", True, [7])),
    *(({"seed": bad}, "the limit is 1,000") for bad in ("x" * 1001, 10**5000, -(10**5000))),
    *(({"leader": bad}, "leader must be .* 0 to 1") for bad in (2, -1, "0", False, 0.0)),
    *(({"round": bad}, "round must be a whole") for bad in (-1, None, "1", True, 10**5000)),
    *(({"hands": bad}, "hands must be a list") for bad in (7, "6-6", {0: ["6-6"], 1: ["1-0"]})),
    ({"hands": []}, "one hand for each of 2 seats, not 0"),
    ({"hands": [*ONE_EACH, ["2-2"]]}, "one hand for each of 2 seats, not 3"),
    ({"hands": [["6-6"], dk.Tile(1, 0)]}, r"hands\[1\] must be a list"),
    ({"hands": [["6-6"], []]}, r"hands\[1\] is empty"),
    ({"hands": [["6-6"], [(1, 0, 2)]]}, r"hands\[1\]: \(1, 0, 2\) is not a tile"),
    ({"hands": [["6-6"], ["one"]]}, r"hands\[1\]: 'one' is not a tile"),
    ({"hands": [["6-6"], ["31-0"]]}, "up to double-30"),
    ({"hands": [["6-6"], ["7-0"]]}, "7-0 is not in the double-6 set; .* highest=7"),
    ({"hands": [["6-4"], ["4-6"]]}, "6-4 is given twice"),
    ({"hands": [["6-4", "6-4"], ["1-0"]]}, "6-4 is given twice"),
    ({"hands": ONE_EACH, "boneyard": ["6-6"]}, "6-6 is given twice"),
    ({"hands": itertools.repeat(["6-6"])}, "more than 32 items"),
    ({"boneyard": itertools.repeat("6-6")}, "more than 1,984 items"),
    *(({"boneyard": bad}, "boneyard must be a list") for bad in (None, 3)),
    ({"boneyard": ["9-9"]}, "not in the double-6 set"),
    ({"players": 4, "boneyard": ["6-6"]}, "leaves 27 tiles, and the deal needs 28"),
    *(({"scores": bad}, "scores must be a list") for bad in (5, "05", {0: 1, 1: 2})),
    *(({"scores": bad}, "one total for each of 2 seats") for bad in ([], [1], [1, 2, 3])),
    *(({"scores": [0, bad]}, "each score must be") for bad in (1.5, "1", None, True, 10**13)),
    (
        {"variant": dk.variants.block(partners=True), "players": 4, "scores": [1, 2, 3, 2]},
        "partners, so their scores must be equal",
    ),
    (
        {"variant": dk.variants.mexican_train(), "hands": [["12-12"], ["1-0"]]},
        "12-12 starts on the table",
    ),
]


@pytest.mark.parametrize(("arguments", "message"), BAD, ids=range(len(BAD)))
def test_a_bad_set_up_says_what_is_wrong(arguments, message):
    with pytest.raises(dk.SetupError, match=message):
        dk.new_game(**{"variant": BLOCK, "players": 2, **arguments})


def test_a_match_starts_at_its_first_decision():
    state = dk.new_game(BLOCK, 3, seed=1, leader=2)
    assert (state.variant, state.players, state.sides) == (BLOCK, 3, ((0,), (1,), (2,)))
    assert (state.round, state.leader, state.turn, state.direction) == (0, 2, 2, 1)
    assert (sizes(state), len(state.boneyard), state.scores) == ((7, 7, 7), 7, (0, 0, 0))
    assert (state.layout.root, state.layout.arms, list(state.notes)) == (None, (), [])
    assert (state.result, state.is_over, state.winners, state.lowest_wins) == (
        None,
        False,
        (),
        False,
    )


def test_hands_may_be_any_size_and_any_iterable_of_tiles_or_text():
    hands = iter([{dk.Tile(6, 6)}, (f"[{n}|0]" for n in range(7)), dk.Hand(["2-1", "3-1"])])
    state = dk.new_game(BLOCK, 3, hands=hands)
    assert (sizes(state), len(state.boneyard)) == ((1, 7, 2), 18)


def test_scores_and_round_resume_a_match():
    state = deal(BLOCK, "6-6", "3-2", scores=[95, -4], round=6)
    assert (state.scores, state.round) == ((95, -4), 6)
    over = dk.apply(state, dk.legal_moves(state)[0])
    assert (over.scores, over.is_over, over.winners) == ((100, -4), True, (0,))


def test_a_number_from_another_library_is_taken_as_an_int():
    class Two:
        def __index__(self):
            return 2

    state = dk.new_game(BLOCK, Two(), round=Two(), scores=[Two(), Two()])
    assert (state.players, state.round, state.scores) == (2, 2, (2, 2))


def test_the_largest_table_plays_and_saves():
    game = OPEN.with_rules(dk.rules.TileSet(30), dk.rules.Deal(15), dk.rules.Rounds(1))
    over = random_moves(dk.new_game(game, 32, seed="x" * 1000), 100_000)
    assert over.is_over
    assert dk.loads(dk.dumps(over)) == over


def test_a_set_past_the_limit_is_refused():
    with pytest.raises(dk.SetupError, match="to 30, not 31"):
        dk.variants.block(highest=31)


def test_scores_in_no_order_are_refused():
    with pytest.raises(dk.SetupError, match="order of the seats"):
        dk.new_game(dk.variants.block(), 2, scores={30, 10})


@pytest.mark.parametrize(
    ("option", "bad"),
    [
        *(("players", 9), ("players", "two"), ("players", 5), ("seed", 1.5), ("leader", 2)),
        *(("hands", ["6-6", "6-6"]), ("boneyard", "9-9"), ("scores", [1]), ("round", -1)),
    ],
)
def test_a_set_up_error_names_the_keyword_at_fault(option, bad):
    with pytest.raises(dk.SetupError) as caught:
        dk.new_game(dk.variants.block(), **{"players": 2, option: bad})
    assert caught.value.option == option


@pytest.mark.parametrize(
    ("game", "option", "bad"),
    [("mexican_train", "round", 20), ("fives_and_threes", "scores", [70, 0])],
)
def test_so_does_one_that_a_rule_raises(game, option, bad):
    with pytest.raises(dk.SetupError) as caught:
        dk.new_game(dk.variants.get(game), 2, **{option: bad})
    assert caught.value.option == option


def test_hands_and_a_boneyard_may_be_text_or_pairs():
    state = dk.new_game(dk.variants.draw(), 2, hands=["6-6 [1|2]", [(0, 1)]], boneyard="3-3, 2-2")
    assert list(map(str, state.hands)) == ["2-1 6-6", "1-0"]
    assert state.boneyard[:2] == (dk.Tile(3, 3), dk.Tile(2, 2))


def test_a_rule_in_place_of_a_game_is_told_where_to_go():
    with pytest.raises(dk.SetupError, match="with_rules"):
        dk.new_game(dk.rules.DrawUntilAble(), 2)
