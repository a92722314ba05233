"""How the rules for the layout rule together with others."""

import itertools

import pytest

import dominokit as dk
from dominokit import rules as r
from tests.engine.strategies import history
from tests.rules.test_combinations import STOCK
from tests.support import deal, legal, play, random_moves, seat_counts

TRAIN = dk.variants.mexican_train()
FIVES = dk.variants.all_fives()


def owners_and_markers(state):
    return [(arm.owner, arm.marked) for arm in state.layout.arms]


def finished_foot(foot):
    hands = "12-5 5-5 5-1 5-4 5-2 9-9 4-0", "12-3 7-2 6-4 8-3 10-8"
    state = deal(TRAIN.with_rules(foot), *hands, boneyard="11-11 10-10 7-7 1-1")
    return play(state, "12-5@0 12-3@1 5-5@0 5-1@0 draw pass 5-2@3 draw pass 5-4@4")


def test_a_foot_on_a_private_train_is_private():
    state = finished_foot(r.ChickenFoot())
    assert legal(state) == "3-8@1"
    with pytest.raises(dk.IllegalMoveError, match="private"):
        play(state, "2-7@3")


def test_edition_1_opens_the_toes_to_all():
    assert legal(finished_foot(r.ChickenFoot(edition=1))) == "2-7@3 3-8@1 4-6@4"


def test_a_trains_branches_share_its_marker():
    hands = "12-5 5-5 5-1 9-9", "12-3 8-3 8-7 5-0 7-6"
    state = deal(TRAIN.with_rules(r.Spinner()), *hands, boneyard="11-11 5-2")
    state = play(state, "12-5@0 12-3@1 5-5@0 5-1@0 3-8@1")
    assert owners_and_markers(state)[3:] == [(0, False)] * 2
    state = play(state, "draw pass")
    assert [arm.number for arm in state.layout.arms if arm.marked] == [0, 3, 4]
    state = play(state, "5-0@3 draw")
    assert str(dk.parse_move(state, "5-2 mine")) == "5-2@4"
    assert not any(arm.marked for arm in play(state, "5-2@4").layout.arms)


def test_a_branch_of_a_marked_train_starts_marked():
    game = TRAIN.with_rules(r.ChickenFoot())
    state = deal(game, "2-1", "12-5 5-5 9-9", boneyard="4-3 7-6")
    state = play(state, "draw pass 12-5@0 draw pass 5-5@0")
    assert owners_and_markers(state)[3:] == [(0, True)] * 2


def test_a_first_turns_chain_may_go_on_along_a_branch():
    game = TRAIN.with_rules(r.Spinner(), r.FirstTurnChain())
    state = play(deal(game, "12-5 5-5 5-1 5-2 9-9", "3-3"), "12-5 5-5 5-1")
    assert legal(state) == "5-2@3 5-2@4 pass"


@pytest.mark.parametrize("rule", [r.StartAllArms(), r.Spell(on=12)])
def test_starting_every_arm_leaves_a_private_train_to_its_owner(rule):
    state = deal(TRAIN.with_rules(rule), "12-5 12-4 5-1 12-0", "12-3 3-2 9-9")
    assert legal(state) == "12-0@0 12-0@2 12-4@0 12-4@2 12-5@0 12-5@2"
    assert legal(play(state, "12-5@0 12-3@2")) == "5-1@0"


@pytest.mark.parametrize("shape", [r.Star(1), r.Star(4), r.Trains()])
def test_an_opening_double_that_cannot_grow_leaves_the_spinner_to_the_next(shape):
    game = FIVES.with_rules(shape, r.OpenWithEngine())
    state = deal(game, "6-3 3-1 0-0", "5-4 3-3", boneyard="2-2")
    arms = len(state.layout.arms)
    if shape == r.Trains():
        state = play(state, "6-3@2 3-3@2 3-1@2")
    else:
        state = play(state, "6-3@0 3-3@0 3-1@0")
    assert state.notes.get(r.FirstDouble) == r.FirstDouble(dk.Tile(3, 3))
    assert [arm.end for arm in state.layout.arms[arms:]] == [3, 3]


def test_a_star_of_two_arms_is_a_line_and_its_double_the_spinner():
    state = play(deal(FIVES.with_rules(r.Star(2)), "6-6 6-1 0-0", "6-3 5-4"), "6-6 6-3@0 6-1@1")
    assert [arm.end for arm in state.layout.arms] == [3, 1, 6, 6]


LAYOUTS = [r.Star(4), r.Trains(), r.Spinner(), r.Spinner(every_double=True), r.ChickenFoot()]


def pairs(layout):
    for base, rule in itertools.product([dk.variants.mexican_train(highest=6), FIVES], STOCK):
        try:
            game = base.with_rules(layout, rule)
        except dk.SetupError:
            continue
        yield game, seat_counts(game)[-1] if r.Partners() in game.rules else 3


@pytest.mark.parametrize("layout", LAYOUTS, ids=repr)
@pytest.mark.slow
def test_with_any_other_rule_a_train_stays_one_train(layout):
    for game, players in pairs(layout):
        if players not in seat_counts(game):
            continue
        for state in history(random_moves(dk.new_game(game, players, seed=1), 60)):
            arms = state.layout.arms
            for arm in arms:
                parent = arms[arm.origin[0]] if arm.origin else arm
                assert (arm.owner, arm.marked) == (parent.owner, parent.marked), game
            for move in dk.legal_moves(state):
                if isinstance(move, dk.Play) and move.arm is not None and not arms[move.arm].last:
                    arm = arms[move.arm]
                    assert arm.origin or arm.marked or arm.owner in (None, state.turn), game
