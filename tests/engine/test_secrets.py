"""Tiles that only some seats see, and choices that are made at the same instant."""

import attrs
import pytest

import dominokit as dk
from tests.support import deal, legal, play, rule

e, BLOCK = dk.events, dk.variants.block()
BIDS = [dk.Call("bid", 1), dk.Call("bid", 2)]


def shown_to_two(**hooks):
    """Seat 0 shows its 6-3 to seat 2 alone at the start."""
    mine = rule(start_round=lambda self, table: table.show("6-3", to=[2]), **hooks)
    return deal(BLOCK.with_rules(mine), "6-6 6-3 1-0", "2-2", "6-1 5-5", "4-4")


def asking(calls, seats=(0, 1, 2), **options):
    def after_call(self, table, call):
        table.score(call.value if call.name == "bid" else 0)

    mine = rule(
        start_round=lambda self, table: table.ask(seats, calls, **options), after_call=after_call
    )
    return deal(BLOCK.with_rules(mine), "6-6 6-3", "2-2 1-1", "6-1 5-5", leader=1)


def test_a_tile_is_shown_to_those_seats_alone():
    state = shown_to_two()
    views = [dk.view(state, seat) for seat in (0, 1, 2, None)]
    assert [str(seen.shown[0]) for seen in views] == ["", "", "6-3", ""]
    assert [str(seen.events[-1]) for seen in views[1:3]] == [
        "seat 0 shows a tile to seat 2",
        "seat 0 shows the 6-3 to seat 2",
    ]
    assert not state.shown[0]


@pytest.mark.parametrize(("dropped", "left"), [("6-3", ""), ("1-0", "6-3")])
def test_whoever_was_shown_a_tile_sees_it_go_and_nobody_else_learns_which_went(dropped, left):
    state = play(shown_to_two(after_play=lambda self, table, play: table.discard(dropped)), "6-6")
    assert str(dk.view(state, 2).shown[0]) == left
    assert dk.view(state, 2).events[1].tile == (None if left else dk.Tile(6, 3))
    hidden = {"seat": 0, "tile": None, "face_up": False, "known_to": []}
    assert dk.view(state, 1).to_dict()["events"][1]["data"] == hidden


def test_a_played_tile_is_no_longer_shown():
    assert not dk.view(play(shown_to_two(), "6-3"), 2).shown[0]


def test_no_view_changes_with_another_seats_sealed_answer():
    start = asking(BIDS, sealed=True)
    states = [play(start, answer) for answer in ("bid+1", "bid+2", "pass")]
    assert {state.scores for state in states} == {(0, 0, 0)}
    for seat in (1, 2, None):
        assert len({str(dk.view(state, seat).to_dict()) for state in states}) == 1
    assert dk.view(states[1], 0).interruption.answers == ((0, BIDS[1]),)
    assert len(set(states)) == 3


def test_the_last_sealed_answer_makes_all_known_in_order():
    state = play(asking(BIDS, sealed=True), "bid+2 pass bid+1")
    assert dk.view(state, 1).events == (
        e.Answered(2, None),
        *(e.Called(0, BIDS[1]), e.Scored(0, 2), e.Passed(1)),
        *(e.Called(2, BIDS[0]), e.Scored(2, 1)),
    )
    assert (state.turn, state.interruption, state.move) == (1, None, BIDS[0])


def test_each_seat_sees_only_its_own_choices_and_a_tile_in_an_answer_stays_hidden():
    own = {0: [dk.Call("name", dk.Tile(6, 3))], 1: [], 2: [dk.Call("name", dk.Tile(5, 5))]}
    state = asking(own, sealed=True)
    assert (legal(state), legal(play(state, "pass"))) == ("name 6-3 pass", "pass")
    for moves in ("", "name+6-3", "name+6-3 pass pass"):
        seen = str(dk.view(play(state, moves), 2).to_dict())
        assert ("6-3" in seen, "name 5-5" in seen) == (False, True)


@pytest.mark.parametrize("sealed", [False, True])
def test_a_pass_is_no_answer_to_a_required_ask(sealed):
    state = asking(BIDS, sealed=sealed, required=True)
    assert legal(state) == "bid 1 bid 2"
    with pytest.raises(dk.IllegalMoveError, match="you must call bid"):
        dk.apply(state, dk.Pass())


@pytest.mark.parametrize(
    ("calls", "options", "problem"),
    [
        ([], {"sealed": True}, "a sealed ask has no calls"),
        ([], {"required": True}, "a required ask has no calls"),
        ({}, {"sealed": True}, "no choices for it"),
        (dict.fromkeys(range(3), BIDS), {}, "need sealed=True"),
        ({0: BIDS, 1: [], 2: BIDS}, {"sealed": True, "required": True}, "seat 1 is required"),
        (BIDS, {"sealed": 1}, "True or False"),
    ],
)
def test_an_ask_that_cannot_be_answered_is_refused(calls, options, problem):
    with pytest.raises(dk.RuleError, match=problem):
        asking(calls, **options)


def test_required_asks_after_each_pass_do_not_keep_a_dead_round_going():
    mine = rule(after_pass=lambda self, table: table.ask([0, 1], BIDS, sealed=True, required=True))
    assert play(deal(BLOCK.with_rules(mine), "6-6 1-1", "2-2"), "6-6").result.reason == "blocked"


def test_a_loaded_view_must_have_choices_for_each_seat_that_is_asked():
    seen = dk.view(asking(dict.fromkeys(range(3), BIDS), sealed=True), 0)
    ask = attrs.evolve(seen.interruption.asks[0], choices=((),))
    data = attrs.evolve(seen, interruption=attrs.evolve(seen.interruption, asks=(ask,))).to_dict()
    with pytest.raises(dk.RecordError, match="interruption"):
        dk.View.from_dict(data, variant=seen.variant)


@pytest.mark.parametrize(
    ("required", "refused", "asked"),
    [
        (True, "you must call peek, send or wait", "must call peek, send or wait"),
        (False, "you may only call peek, send or wait, or pass", "may call peek, send or wait"),
    ],
)
def test_the_answers_to_an_ask_are_listed_as_alternatives(required, refused, asked):
    state = asking([dk.Call(name) for name in ("peek", "send", "wait")], required=required)
    with pytest.raises(dk.IllegalMoveError, match=refused) as caught:
        dk.apply(state, dk.Draw())
    assert caught.value.details["calls"] == ("peek", "send", "wait")
    assert "peek, send o wait" in dk.words.say(caught.value, language="es")
    assert str(state.interruption.asks[0]).endswith(asked)
