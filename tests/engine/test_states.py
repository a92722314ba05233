"""States as values: immutable, comparable, picklable, with events and undo."""

import copy
import os
import pickle
import random
import subprocess
import sys
import types

import attrs
import pytest
from hypothesis import given

import dominokit as dk
from dominokit import events
from tests.engine.strategies import any_state, history
from tests.support import deal, play, random_moves

BLOCK, DRAW = dk.variants.block(), dk.variants.draw()
HANDS = ("6-6 6-1 6-2 0-0", "6-3 6-4 5-5")


def parts(value):
    """A value, and all that its public attributes and items lead to."""
    yield value
    if isinstance(value, (tuple, frozenset, dk.Hand, dk.Notes)):
        for item in value:
            yield from parts(item)
    for name in facts_of(value):
        if name != "previous":
            yield from parts(getattr(value, name))


def facts_of(value):
    if not type(value).__module__.startswith("dominokit"):
        return []
    return [name for name in dir(value) if name[0] != "_" and not callable(getattr(value, name))]


@pytest.mark.parametrize("game", ["all_fives", "mexican_train", "double_fifteen"])
def test_a_state_is_immutable_all_the_way_down(game):
    states = history(random_moves(dk.new_game(dk.variants.get(game), 3, seed=1), 120))
    one_of_each = {type(part): part for state in states[::4] for part in parts(state)}
    assert {dk.State, dk.Hand, dk.Layout, dk.Arm, dk.Placed, dk.Tile, dk.RuleSet} < {*one_of_each}
    for kind, part in one_of_each.items():
        assert kind.__module__.startswith("dominokit") or kind in (
            tuple,
            types.MappingProxyType,
            int,
            bool,
            str,
            type(None),
        )
        for name in [*facts_of(part), "something_new"]:
            with pytest.raises(AttributeError):
                setattr(part, name, 0)
            with pytest.raises(AttributeError):
                delattr(part, name)


def test_a_state_keeps_none_of_the_callers_lists():
    hands, boneyard, scores = [["6-6"], ["1-0"]], ["2-2"], [1, 2]
    state = dk.new_game(DRAW, 2, seed=1, hands=hands, boneyard=boneyard, scores=scores)
    before = dk.dumps(state)
    for given_list in (hands[0], boneyard, scores):
        given_list.clear()
    assert dk.dumps(state) == before


def test_equality_ignores_the_seed():
    one = dk.new_game(DRAW, 2, seed=1, leader=0)
    other = dk.new_game(DRAW, 2, seed=2, leader=0, hands=one.hands, boneyard=one.boneyard)
    assert (one, hash(one)) == (other, hash(other))
    assert random_moves(one, 8) == random_moves(other, 8)
    assert random_moves(one, 50) != random_moves(other, 50)  # The next deal differs.


def test_equality_ignores_ply_events_and_previous():
    later = play(deal(BLOCK, "6-6", "1-0"), "6-6 next")
    resumed = dk.new_game(BLOCK, 2, seed=0, leader=0, scores=(1, 0), round=1)
    assert (later, hash(later)) == (resumed, hash(resumed))
    assert (later.ply, len(later.events), later.previous is None) == (2, 1, False)
    assert (resumed.ply, resumed.events, resumed.previous) == (0, (), None)


def test_two_ways_to_one_position_are_equal():
    start = deal(BLOCK, "6-6 6-1 6-2 0-0", "6-3 3-3 1-1 5-5")
    one = play(start, "6-6 6-3@0 6-1@1 3-3@0 pass 1-1@1")
    other = play(start, "6-6 6-3@0 6-1@1 1-1@1 pass 3-3@0")
    assert (one, hash(one)) == (other, hash(other))
    assert one.events != other.events


def test_equality_covers_the_deal_the_scores_and_the_rules():
    def start(variant=DRAW, hands=HANDS, boneyard="1-0 2-0", **options):
        return deal(variant, *hands, boneyard=boneyard, **options)

    states = [
        start(),
        start(leader=1),
        start(scores=(0, 1)),
        start(boneyard="2-0 1-0"),
        start(hands=HANDS[::-1]),
        start(dk.variants.draw(target=99)),
        dk.new_game(DRAW, 2, hands=start().hands, boneyard=start().boneyard, leader=0, round=1),
        play(start(), "6-6 6-3@0"),
        play(start(), "6-6 6-3@1"),
    ]
    assert [states.count(state) for state in states] == [1] * len(states)
    assert start(dk.variants.draw()) == start() != "a state"


@attrs.frozen
class Memo(dk.Note):
    pass


@attrs.frozen
class Twist(dk.Rule):
    """Does one thing if 1-1 is played before 3-3, and so leaves like positions a fact apart."""

    what: str

    def after_play(self, table, play):
        in_order = play.tile == dk.Tile(3, 3) and dk.Tile(1, 1) in table.layout.tiles
        if play.tile in (dk.Tile(3, 3), dk.Tile(1, 1)):
            table.play_again(optional=in_order and self.what == "optional")
        if in_order and self.what != "optional":
            verbs = {
                "notes": lambda: table.note(Memo()),
                "direction": table.reverse,
                "skip_pending": table.skip,
                "layout": lambda: table.mark(0),
            }
            verbs[self.what]()


@pytest.mark.parametrize("fact", ["notes", "direction", "skip_pending", "optional", "layout"])
def test_equality_covers_what_a_rule_has_done(fact):
    start = play(deal(BLOCK.with_rules(Twist(fact)), "3-1 0-0", "3-3 1-1 3-2"), "3-1")
    one, other = play(start, "1-1 3-3"), play(start, "3-3 1-1")
    differing = {name for name in facts_of(one) if getattr(one, name) != getattr(other, name)}
    assert differing - {"events", "move", "previous"} == {fact}
    assert one != other


def test_equality_covers_the_draw_that_a_seat_has_had():
    drew = play(deal(DRAW, "6-6 0-0", "1-1", boneyard="2-2"), "6-6 draw")
    dealt = dk.new_game(DRAW, 2, leader=0, hands=[["6-6", "0-0"], ["1-1", "2-2"]], seed=0)
    dealt = play(dealt, "6-6")
    assert (drew.hands, drew.boneyard, drew.turn) == (dealt.hands, dealt.boneyard, dealt.turn)
    assert drew != dealt


def test_equality_covers_the_leader():
    game = BLOCK.with_rules(dk.rules.OpenWithAnyDouble())
    one = play(deal(game, "6-6 6-1", "6-5 1-0", leader=0), "6-6")
    other = play(deal(game, "6-6 6-1", "6-5 1-0", leader=1), "pass 6-6")
    assert (one.hands, one.layout, one.turn) == (other.hands, other.layout, other.turn)
    assert one != other


@given(any_state())
def test_a_pickled_state_has_the_same_past_and_future(state):
    twin = pickle.loads(pickle.dumps(state))
    assert (twin, hash(twin), twin.ply) == (state, hash(state), state.ply)
    assert [each.events for each in history(twin)] == [each.events for each in history(state)]
    assert random_moves(twin, 60) == random_moves(state, 60)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_states_and_their_parts_pickle_and_copy(protocol):
    state = random_moves(dk.new_game(dk.variants.mexican_train(), 3, seed=2), 40)
    for part in {type(part): part for part in parts(state)}.values():
        for twin in (
            pickle.loads(pickle.dumps(part, protocol)),
            copy.copy(part),
            copy.deepcopy(part),
        ):
            assert (twin, hash(twin)) == (part, hash(part))


def test_a_pickle_plays_on_in_another_process():
    state = random_moves(dk.new_game(dk.variants.double_fifteen(), 4, seed=3), 30)
    code = (
        "import pickle, sys; state = pickle.load(sys.stdin.buffer); import dominokit as dk;"
        "print(dk.dumps(dk.apply(state, dk.legal_moves(state)[0])))"
    )
    other = subprocess.run(
        [sys.executable, "-c", code],
        input=pickle.dumps(state),
        capture_output=True,
        check=True,
        env=os.environ | {"PYTHONHASHSEED": "5"},
    )
    assert other.stdout.decode().strip() == dk.dumps(dk.apply(state, dk.legal_moves(state)[0]))


def test_a_sampled_state_pickles_with_its_history():
    seen = dk.view(random_moves(dk.new_game(DRAW, 3, seed=4), 9), 0)
    guess = random_moves(dk.ai.sample(seen, random.Random(1)), 2)
    twin = pickle.loads(pickle.dumps(guess))
    assert (twin, dk.view(twin, 0)) == (guess, dk.view(guess, 0))


def test_repr_is_short_and_shows_no_hand_and_no_seed():
    state = dk.new_game(BLOCK, 2, seed="secret", leader=1)
    assert (
        repr(state) == str(state) == "<State: block, round 0, ply 0, seat 1 to move, scores (0, 0)>"
    )
    over = play(deal(dk.variants.block(target=1), "6-6", "3-2"), "6-6")
    assert repr(over) == "<State: block, round 0, ply 1, won by (0,), scores (5, 0)>"


def test_events_tell_what_the_last_move_did_in_order():
    start = deal(dk.variants.all_fives(), "5-5 5-0", "2-1", boneyard="5-1")
    assert [state.events for state in history(play(start, "5-5 draw 5-1@0 5-0@1 next"))] == [
        (),
        (
            events.Played(0, dk.Tile(5, 5), None, 5),
            events.Scored(0, 10),
            events.Noted(None, dk.rules.FirstDouble(dk.Tile(5, 5))),
        ),
        (events.Drew(1, 1, (dk.Tile(5, 1),), False),),
        (events.Played(1, dk.Tile(5, 1), 0, 1),),
        (
            events.Played(0, dk.Tile(5, 0), 1, 0),
            events.Branched(2),
            events.Branched(3),
            events.Scored(0, 5),
            events.RoundEnded(dk.Result("out", (0,), (5, 0))),
        ),
        (events.Dealt(1),),
    ]


def test_undo_goes_back_over_a_deal_and_redo_gives_the_same_one():
    ended = play(deal(BLOCK, "6-6", "3-2"), "6-6")
    dealt = play(ended, "next")
    assert dealt.previous is ended
    assert (ended.previous.result, ended.previous.scores) == (None, (0, 0))
    assert ended.previous.previous is None
    assert play(dealt.previous, "next") == dealt


def test_the_layout_shows_how_each_tile_lies():
    layout = play(deal(BLOCK, "6-4 4-4 0-0", "6-1 1-1"), "6-4 6-1 4-4").layout
    assert layout.root == dk.Tile(6, 4)
    assert [(arm.number, arm.end, arm.owner, arm.marked, arm.origin) for arm in layout.arms] == [
        (0, 1, None, False, None),
        (1, 4, None, False, None),
    ]
    assert [arm.tiles for arm in layout.arms] == [
        (dk.Placed(dk.Tile(6, 1), joins=6, leaves=1, crosswise=False),),
        (dk.Placed(dk.Tile(4, 4), joins=4, leaves=4, crosswise=True),),
    ]
