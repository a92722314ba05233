"""The verbs that hand the turn on, deal again and move tiles; and tricks."""

import json
import pickle

import attrs
import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR, WHIST
from tests.engine.strategies import history
from tests.support import deal, legal, play, random_moves, rule, sizes

BLOCK, DRAW, e, r = dk.variants.block(), dk.variants.draw(), dk.events, dk.rules
HANDS = ("6-4 6-1 3-3", "6-2 5-5", "4-2 0-0")


def on_call(act, game=BLOCK):
    """A game in which the call ``go`` does that to the table."""
    return game.with_rules(
        rule(on_offer=lambda s, p: [dk.Call("go")], after_call=lambda s, t, c: act(t) and None)
    )


def test_end_turn_ends_a_draw_and_changes_nothing_about_a_play():
    game = DRAW.with_rules(rule(after_move=lambda self, table: table.end_turn()))
    state = play(deal(game, "6-4 1-1", "2-2", boneyard="6-6"), "6-4")
    assert (state.turn, len(state.events)) == (1, 1)
    state = play(state, "draw")
    assert (state.turn, state.drawn, state.events[-1]) == (0, (), e.EndedTurn(1))


def test_give_turn_overrides_an_extra_turn_and_a_skip():
    game = on_call(lambda table: [table.skip(), table.give_turn(2), table.play_again()])
    state = play(deal(game, *HANDS), "go")
    assert (state.turn, state.leader, state.skip_pending) == (2, 0, False)


def test_a_call_can_give_the_lead_only_before_the_opening_tile():
    start = deal(on_call(lambda table: table.give_lead(2)), *HANDS)
    assert (play(start, "go").turn, play(start, "go").leader) == (2, 2)
    with pytest.raises(dk.RuleError, match="give_lead"):
        play(start, "6-4 go")


def test_a_redeal_keeps_the_round_the_leader_and_the_scores_and_follows_from_the_seed():
    game = on_call(lambda table: [table.note(r.OpeningPasses(1)), table.redeal()])
    start = deal(game, *HANDS, leader=1, scores=[5, 6, 7], round=3)
    state = play(start, "6-2 go")
    assert (state.round, state.leader, state.turn, state.scores) == (3, 1, 1, (5, 6, 7))
    assert (sizes(state), state.layout.root, list(state.notes)) == ((7, 7, 7), None, [])
    assert dk.view(state, 0).history == dk.view(state, 0).events == (e.Redealt(3, 2),)
    assert str(state.hands[0]) == "1-1 4-1 4-2 4-3 5-0 5-2 6-1"  # A seed keeps its redeals too.
    assert state.hands == play(start, "go").hands != play(start, "go go").hands
    assert state.previous == play(start, "6-2")


def test_a_misdeal_is_no_move_and_leaves_no_trace():
    def start_round(self, table):
        if dk.Tile(6, 6) not in table.hands[0]:
            table.give_lead(2)
            table.score(9)
            table.redeal()

    state = deal(BLOCK.with_rules(rule(start_round=start_round)), *HANDS)
    assert dk.Tile(6, 6) in state.hands[0]
    assert (state.ply, state.leader, state.scores, state.events) == (0, 0, (0, 0, 0), ())


def test_endless_redeals_are_an_error():
    with pytest.raises(dk.RuleError, match="redeal each time"):
        deal(BLOCK.with_rules(rule(start_round=lambda self, table: table.redeal())), *HANDS)


def test_passes_that_lead_to_a_redeal_are_no_block():
    game = BLOCK.with_rules(rule(after_pass=lambda self, table: table.redeal()))
    assert sizes(play(deal(game, "6-4 1-1", "2-2"), "6-4 pass")) == (7, 7)


def test_a_turned_up_tile_gets_its_arms_and_earns_nothing():
    game = dk.variants.all_fives().with_rules(rule(start_round=lambda s, t: t.turn_up() and None))
    state = deal(game, "6-1 3-3", "2-2", boneyard="6-4")
    assert (legal(state), state.scores, state.last_player) == ("6-1@0", (0, 0), None)
    assert state.events == (e.TurnedUp(dk.Tile(6, 4)),)


def saw(state, tile):
    """The seats whose view speaks of a tile, with ``None`` for a spectator."""
    seats = [*range(state.players), None]
    return [seat for seat in seats if tile in json.dumps(dk.view(state, seat).to_dict())]


def test_only_two_seats_see_a_tile_that_is_given():
    state = play(deal(BAZAAR, *HANDS), "give+6-4")
    assert (dk.Tile(6, 4) in state.hands[1], saw(state, "6-4")) == (True, [0, 1])
    assert dk.view(state, 1).events[0] == e.Called(0, dk.Call("give"), hidden=True)


def test_a_discard_is_face_down_until_the_round_ends():
    state = play(deal(BAZAAR, "6-4 6-1", "6-2"), "drop+6-4")
    assert (saw(state, "6-4"), dk.view(state, 1).pile_sizes) == ([0], (1, 0))
    assert str(state.discards) == str(state.piles[0]) == "6-4"
    assert str(dk.view(play(state, "pass pass 6-1"), 1).piles[0]) == "6-4"


def test_a_tile_is_shown_for_as_long_as_it_stays_in_that_hand():
    state = play(deal(BAZAAR, *HANDS), "show+6-4")
    assert list(map(str, dk.view(state, None).shown)) == ["6-4", "", ""]
    assert not any(play(state, "6-4").shown)
    there_and_back = on_call(lambda t: [t.show("6-4"), t.give("6-4", 1), t.give((4, 6), 0)])
    assert not any(play(deal(there_and_back, *HANDS), "go").shown)


def test_a_plain_game_minds_a_shown_tile_and_an_ask_from_the_deal():
    def start_round(self, table):
        table.show("6-2")
        table.ask([1], [])

    state = play(deal(BLOCK.with_rules(rule(start_round=start_round)), *HANDS), "pass 6-4 6-2")
    assert (state.turn, state._shared.shown, state.interruption) == (2, (), None)


@pytest.mark.parametrize(
    "act",
    [
        lambda table: table.give("1-0", 1),
        lambda table: table.give("6-4", 9),
        lambda table: table.discard("six"),
        lambda table: table.take_trick(0),
        lambda table: table.turn_up(),
        lambda table: table.ask([0], ["knock"]),
        lambda table: table.score(1, reason=7),
    ],
)
def test_a_verb_that_is_misused_blames_its_rule(act):
    with pytest.raises(dk.RuleError, match=r"Mine\.after_call"):
        play(deal(on_call(act), *HANDS), "go")


def test_tiles_that_are_left_out_are_never_dealt_and_cannot_be_given():
    state = dk.new_game(BAZAAR, 4, seed=1)
    assert {*state.boneyard}.union(*state.hands) == state.setup.tiles
    assert len(state.setup.tiles) == 27
    with pytest.raises(dk.SetupError, match="1-0 is left out"):
        deal(BAZAAR, "1-0", "2-2")
    fewer = rule(arrange=lambda self, setup: attrs.evolve(setup, left_out="0-0"))
    with pytest.raises(dk.SetupError, match="has 27 in this game"):
        dk.new_game(BLOCK.with_rules(fewer), 4)


def test_plays_join_a_trick_and_the_round_lasts_until_every_hand_is_empty():
    state = play(deal(WHIST, "6-4 1-1", "6-5 0-0"), "6-4")
    assert (state.trick, state.trick_seats, state.layout.root) == ((dk.Tile(6, 4),), (0,), None)
    assert legal(state) == "0-0 6-5"
    state = play(state, "6-5 0-0")
    assert (state.result, str(dk.view(state, None).piles[1])) == (None, "6-4 6-5")
    assert play(state, "1-1").result.reason == "out"


def test_a_game_without_tricks_still_needs_a_layout():
    with pytest.raises(dk.SetupError, match="no rule decides the layout"):
        BLOCK.without(r.Line)


@pytest.mark.parametrize(("game", "seed"), [(BAZAAR, 0), (BAZAAR, 1), (BAZAAR, 2), (WHIST, 0)])
def test_every_verb_survives_records_pickles_and_views(game, seed):
    end = random_moves(dk.new_game(game, 3, seed=seed, round=seed), 130, seed)
    assert dk.loads(dk.dumps(end), variant=game) == pickle.loads(pickle.dumps(end)) == end
    again = history(pickle.loads(pickle.dumps(end)))
    for state, twin in zip(history(end), again, strict=True):
        seen = dk.view(state, [0, 1, 2, None][state.ply % 4])
        assert dk.View.from_dict(json.loads(json.dumps(seen.to_dict())), variant=game) == seen
        twin._match.seen.clear()
        assert dk.view(twin, seen.seat) == seen
        mine = dk.view(state, state.turn)
        assert tuple(dk.parse_move(mine, str(move)) for move in mine.moves) == mine.moves
