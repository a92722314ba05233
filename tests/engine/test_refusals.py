"""Illegal moves: the code, the reason, and what is checked first."""

import pickle

import attrs
import pytest

import dominokit as dk
from tests.support import deal, play

BLOCK, DRAW, TRAIN = dk.variants.block(), dk.variants.draw(), dk.variants.mexican_train()
SIX_FOUR = dk.Tile(6, 4)

EMPTY = deal(BLOCK, "6-6 6-1", "6-4 3-2")
OPENED = play(EMPTY, "6-6")
ROUND_OVER = play(deal(BLOCK, "6-6", "3-2"), "6-6")
MATCH_OVER = play(deal(dk.variants.block(target=1), "6-6", "3-2"), "6-6")
NO_DRAW = play(deal(BLOCK, "6-6 6-1", "3-2"), "6-6")
STUCK = play(deal(DRAW, "6-6 6-1", "3-2", boneyard="1-1"), "6-6")
TRAINS = deal(TRAIN, "12-5 5-5 5-1 12-2", "12-3 1-1")
DOUBLE = play(TRAINS, "12-5@0 12-3@1 5-5@0")
LAST = play(deal(BLOCK.with_rules(dk.rules.NoDoubleOut()), "6-1 6-2", "6-6"), "6-1")

REFUSALS = [
    (MATCH_OVER, dk.NextRound(), "match_over", "the match is over"),
    (ROUND_OVER, dk.Pass(), "round_over", "the only move is next"),
    (OPENED, dk.NextRound(), "round_not_over", "not over yet"),
    (OPENED, dk.Play(dk.Tile(6, 1), 0, 1), "not_in_hand", "you do not hold the 6-1"),
    (OPENED, dk.Play(dk.Tile(30, 6), 0, 30), "not_in_hand", "you do not hold the 30-6"),
    (OPENED, dk.Play(SIX_FOUR, 2, 4), "no_such_arm", "no arm 2; the table has 2 arms"),
    (OPENED, dk.Play(SIX_FOUR, -1, 4), "no_such_arm", "no arm -1"),
    (OPENED, dk.Play(SIX_FOUR, 10**5000, 4), "no_such_arm", "no arm "),
    (OPENED, dk.Play(SIX_FOUR, None, 4), "no_such_arm", "must name its arm"),
    (EMPTY, dk.Play(dk.Tile(6, 1), 0, 1), "no_such_arm", "the table is empty"),
    (OPENED, dk.Play(dk.Tile(3, 2), 1, 2), "no_match", "does not join arm 1, which shows 6"),
    (OPENED, dk.Play(SIX_FOUR, 0, 6), "no_match", "the 4 of the 6-4 does not join"),
    (OPENED, dk.Pass(), "must_play", "you must play"),
    (OPENED, dk.Draw(), "must_play", "you must play"),
    (STUCK, dk.Pass(), "must_draw", "draw before you can pass"),
    (NO_DRAW, dk.Draw(), "cannot_draw", "no drawing in this game"),
    (play(STUCK, "draw"), dk.Draw(), "cannot_draw", "already drawn"),
    (TRAINS, dk.Play(dk.Tile(12, 5), 1, 5), "arm_closed", "seat 1's train is private"),
    (DOUBLE, dk.Play(dk.Tile(12, 2), 2, 2), "duty", "the 5-5 on arm 0 must be covered first"),
    (LAST, dk.Play(dk.Tile(6, 6), 0, 6), "forbidden", "go out on a double"),
    (OPENED, "6-4@0", "not_a_move", "parse_move reads text"),
    (OPENED, None, "not_a_move", "legal_moves"),
    (OPENED, dk.Pass, "not_a_move", "legal_moves"),
    (OPENED, SIX_FOUR, "not_a_move", "legal_moves"),
    (OPENED, (SIX_FOUR, 0, 4), "not_a_move", "legal_moves"),
    (OPENED, dk.Play("6-4", 0, 4), "not_a_move", "must be a Tile"),
    (OPENED, dk.Play(SIX_FOUR, "left", 4), "not_a_move", "arm must be an int"),
    (OPENED, dk.Play(SIX_FOUR, [0], 4), "not_a_move", "arm must be an int"),
    (OPENED, dk.Play(SIX_FOUR, 0, 5), "not_a_move", "one of its tile's halves"),
    (OPENED, dk.Play(SIX_FOUR, 0, None), "not_a_move", "one of its tile's halves"),
    (EMPTY, dk.Play(dk.Tile(6, 1), None, 6), "not_a_move", "leaves its low half"),
]


@pytest.mark.parametrize(
    ("state", "move", "code", "reason"), REFUSALS, ids=[row[2] for row in REFUSALS]
)
def test_a_refusal_has_a_code_and_a_reason_and_changes_nothing(state, move, code, reason):
    before = dk.dumps(state)
    with pytest.raises(dk.IllegalMoveError, match=reason) as caught:
        dk.apply(state, move)
    assert caught.value.code == code
    assert dk.dumps(state) == before


ATTEMPTS = [
    *((dk.apply, move) for move in (dk.Play(SIX_FOUR, 0, 4), dk.Pass(), dk.NextRound(), None)),
    *((dk.parse_move, text) for text in ("6-4@0", "6-4", "5-5", "what?", "x" * 200, None)),
]


@pytest.mark.parametrize(("function", "move"), ATTEMPTS, ids=range(len(ATTEMPTS)))
def test_the_seat_is_checked_before_anything_else(function, move):
    with pytest.raises(dk.IllegalMoveError, match=r"^it is seat 1's turn, not seat 0's$") as caught:
        function(OPENED, move, seat=0)
    assert caught.value.code == "not_your_turn"
    for seat in (None, True, False, -1, 2, "1", 1.0, ..., 10**5000):
        with pytest.raises(dk.IllegalMoveError, match=r"spectator|from 0 to 1") as caught:
            function(OPENED, move, seat=seat)
        assert caught.value.code == "bad_seat"


def test_the_seat_on_turn_may_name_itself():
    move = dk.parse_move(OPENED, "6-4@0", seat=1)
    assert dk.apply(OPENED, move, seat=1) == dk.apply(OPENED, move)


def test_only_the_next_leader_deals():
    assert dk.apply(ROUND_OVER, dk.NextRound(), seat=0).round == 1
    with pytest.raises(dk.IllegalMoveError, match="seat 0's turn"):
        dk.apply(ROUND_OVER, dk.NextRound(), seat=1)


@pytest.mark.parametrize("seat", [0, 1])
def test_it_is_nobodys_turn_once_the_match_is_over(seat):
    with pytest.raises(dk.IllegalMoveError) as caught:
        dk.apply(MATCH_OVER, dk.Pass(), seat=seat)
    assert caught.value.code == "match_over"


def test_apply_goes_on_with_its_own_move_and_never_the_callers():
    state = dk.apply(OPENED, dk.Play(SIX_FOUR, True, 4.0))
    assert repr(state.events) == repr(play(OPENED, "6-4@1").events)
    assert type(state.layout.arms[1].end) is int


def test_a_move_that_claims_to_equal_anything_cannot_place_its_own_tile():
    class Joker(dk.Play):
        def __eq__(self, other):
            return True

    state = dk.apply(OPENED, Joker(dk.Tile(3, 2), 0, 2))
    assert state == dk.apply(OPENED, dk.legal_moves(OPENED)[0])


@pytest.mark.parametrize("state", [None, "state", BLOCK, dk.State, dk.view(OPENED, 1)], ids=type)
def test_every_function_refuses_what_is_not_a_state(state):
    calls = [(dk.legal_moves,), (dk.apply, dk.Pass()), (dk.parse_move, "pass"), (dk.view, 0)]
    if type(state) is dk.View:
        del calls[2]
    for function, *rest in [*calls, (dk.dumps,), (dk.resign, 0)]:
        with pytest.raises(dk.DominoError, match="expected a State"):
            function(state, *rest)


@pytest.mark.parametrize(
    "kind", [dk.IllegalMoveError, dk.NotationError, dk.SetupError, dk.RecordError, dk.RuleError]
)
def test_errors_are_value_errors_that_cross_processes(kind):
    error = pickle.loads(pickle.dumps(kind("why")))
    assert (type(error), str(error)) == (kind, "why")
    assert kind.__mro__[1:3] == (dk.DominoError, ValueError)


def test_a_pickled_refusal_keeps_its_code():
    assert pickle.loads(pickle.dumps(dk.IllegalMoveError("why", code="duty"))).code == "duty"


def refusing_with(answer):
    """A state of a game that refuses `pass` with whatever `answer` gives."""

    class Refusing:
        def __getattr__(self, name):
            return getattr(BLOCK, name)

        def explain(self, position, move):
            return answer()

    return dk.new_game(Refusing(), 2, seed=1)


def test_a_variant_need_not_explain_a_refusal():
    with pytest.raises(dk.IllegalMoveError, match="the rules do not allow pass now") as caught:
        dk.apply(refusing_with(lambda: None), dk.Pass())
    assert caught.value.code == "forbidden"


@pytest.mark.parametrize("answer", [lambda: "no", lambda: {}["key"]])
def test_a_variant_that_explains_badly_is_named(answer):
    with pytest.raises(dk.RuleError, match=r"Refusing\.explain"):
        dk.apply(refusing_with(answer), dk.Pass())


def test_a_rule_whose_equality_hides_a_parameter_is_refused():
    @attrs.frozen
    class Bonus(dk.Rule):
        points: int = attrs.field(eq=False)

    with pytest.raises(dk.SetupError, match="Bonus is mutable or not comparable"):
        BLOCK.with_rules(Bonus(5))
