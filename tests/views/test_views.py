import gc
import json
import pickle
import random
import types

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import dominokit as dk
from dominokit._engine.internals import copy_of
from dominokit._views.face_down_table import FaceDownTable, Peeked
from house_rules import HOUSE_RULES
from own_variant import Snake
from tests.engine.strategies import any_state, conceivable_moves, history, set_of, tables
from tests.records.damage import damaged, values
from tests.support import deal, play, random_moves, random_round

DRAW = dk.variants.draw()


def test_a_seat_sees_its_own_tiles_and_counts_of_the_rest():
    state = play(deal(DRAW, "6-4 1-1", "3-2", boneyard="6-0"), "6-4 draw")
    other, drawer, spectator = (dk.view(state, seat) for seat in (0, 1, None))
    assert (str(drawer.hand), drawer.drawn) == ("3-2 6-0", (dk.Tile(6, 0),))
    assert (drawer.moves, drawer.events) == (dk.legal_moves(state), state.events)
    for seen in (other, spectator):
        assert (seen.moves, seen.drawn, seen.hands) == ((), (), None)
        assert (seen.hand_sizes, seen.boneyard_size) == ((1, 2), 24)
        assert seen.events == (dk.events.Drew(1, 1, (), False),)


def test_hands_show_when_the_round_is_over_and_history_starts_afresh_with_the_next():
    state = play(deal(DRAW, "6-4", "3-2"), "6-4")
    assert dk.view(state, None).hands == state.hands
    seen = dk.view(play(state, "next"), 0)
    assert (seen.hands, seen.history) == (None, (dk.events.Dealt(1),))


def test_a_view_shows_a_marker_an_open_double_a_spell_and_the_direction():
    state = deal(dk.variants.mexican_train(), "2-1", "12-5 5-5 1-1", boneyard="4-3")
    seen = dk.view(play(state, "draw pass 12-5@2 draw pass 5-5"), None)
    assert (seen.layout.arms[0].marked, seen.notes.get(dk.rules.OpenDoubles).arms) == (True, (2,))
    state = deal(dk.variants.double_fifteen(), "3-3 1-0", "2-1", "13-3 4-0")
    seen = dk.view(play(state, "3-3 3-13@4"), None)
    assert (seen.direction, list(seen.notes)) == (-1, [dk.rules.ActiveSpell(arm=4, caster=2)])


@pytest.mark.parametrize("seat", [2, -1, True, "0"])
def test_a_bad_seat_is_refused(seat):
    with pytest.raises(dk.DominoError, match="seat must be"):
        dk.view(dk.new_game(DRAW, 2), seat)


def answer(state, move, seat):
    try:
        dk.apply(state, move, seat=seat)
    except dk.IllegalMoveError as error:
        return error.code, str(error)
    return "accepted"


@given(tables(), st.integers(0, 10**6), st.data())
def test_exchanging_unseen_tiles_changes_no_view_no_json_and_no_error(table, seed, data):
    rng, seat = random.Random(seed), data.draw(st.integers(0, table[1] - 1))
    dealt = dk.new_game(*table, seed=seed)

    def start(swap, seed):
        hands = [[swap.get(tile, tile) for tile in hand] for hand in dealt.hands]
        boneyard = [swap.get(tile, tile) for tile in dealt.boneyard]
        return dk.new_game(*table, hands=hands, boneyard=boneyard, seed=seed, leader=0)

    state, moves = start({}, "one"), []
    for _ in range(data.draw(st.integers(0, 25))):
        if (after := dk.apply(state, move := rng.choice(dk.legal_moves(state)))).result:
            break
        state, moves = after, [*moves, move]
    in_sight = {*state.layout.tiles, *state.hands[seat], *state.trick}.union(*state.piles)
    unseen = [tile for tile in set_of(state.setup) if tile not in in_sight]
    held = [tile for tile in unseen if tile not in state.boneyard]
    assume(held)
    one, copies = rng.choice(held), state.setup.tiles.count
    assume(others := [tile for tile in unseen if tile != one and copies(tile) == copies(one)])
    other = rng.choice(others)
    twin = start({one: other, other: one}, "another")
    # Play in the open gives some tiles away, so only twins that can be played alike count.
    assume(twin.turn == history(state)[0].turn)
    for move in moves:
        assume(move in dk.legal_moves(twin))
        twin = dk.apply(twin, move)
    assume(twin.result is None)

    seen, twin_seen = dk.view(state, seat), dk.view(twin, seat)
    assert (seen, hash(seen), repr(seen)) == (twin_seen, hash(twin_seen), repr(twin_seen))
    assert json.dumps(seen.to_dict()) == json.dumps(twin_seen.to_dict())
    assert dk.render.svg(seen) == dk.render.svg(twin_seen)
    for move in conceivable_moves(state, [one, other, *list(seen.hand)[:2]]):
        assert answer(state, move, seat) == answer(twin, move, seat)


def reachable(value):
    """Every object that references lead to, short of classes, functions and modules."""
    found, waiting = {}, [value]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not isinstance(
            item, (type, types.FunctionType, types.ModuleType)
        ):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return found.values()


@given(any_state(60), st.data())
def test_no_reference_leads_from_a_view_to_anything_hidden(state, data):
    seat = data.draw(st.none() | st.integers(0, state.players - 1))
    seen = dk.view(state, seat)
    # Tiles that the rules name, or that were played or shown, give nothing away.
    public = reachable((state.variant.rules, seen.history))
    known = {*seen.hand, *seen.layout.tiles}.union(*seen.hands or (), *seen.piles)
    known.update(
        *(
            [item] if type(item) is dk.Tile else item
            for item in public
            if type(item) in (dk.Tile, dk.Hand)
        )
    )
    if state.result is None and not state.setup.copies:
        others = [hand for other, hand in enumerate(state.hands) if other != seat]
        told = {item for item in reachable(seen.history) if type(item) is dk.Tile}
        assert not told & {*state.boneyard}.union(*others)
    for item in reachable(seen):
        assert not isinstance(item, dk.Position)
        assert not isinstance(item, dk.Tile) or item in known
        assert not isinstance(item, dk.Hand) or set(item) <= known
        assert item is not state._match.seed or len(item) == 1


OWN = st.sampled_from([DRAW.with_rules(*HOUSE_RULES), Snake()])


@given(any_state() | OWN.flatmap(lambda game: dk.testing.states(game, 3)), st.data())
def test_a_view_survives_json_and_pickling(state, data):
    seen = dk.view(state, data.draw(st.none() | st.integers(0, state.players - 1)))
    plain = seen.to_dict()
    assert json.loads(json.dumps(plain)) == plain
    assert dk.View.from_dict(plain, variant=state.variant) == seen
    assert pickle.loads(pickle.dumps(seen)) == seen


SAVED = [
    dk.view(state, state.turn).to_dict()
    for state in (
        random_moves(dk.new_game(dk.variants.mexican_train(highest=6), 3, seed=1), 14),
        random_moves(dk.new_game(dk.variants.double_fifteen(), 2, seed=1), 14),
        random_round(dk.variants.all_fives(), 2, 1)[-1],
    )
]


@settings(max_examples=5 * settings().max_examples)
@given(st.sampled_from(SAVED).flatmap(damaged) | values)
def test_damaged_data_is_a_record_error_or_a_view_that_can_be_used(data):
    try:
        seen = dk.View.from_dict(data)
    except dk.RecordError:
        return
    assert dk.View.from_dict(seen.to_dict()) == seen
    assert dk.render.text(seen)
    assert dk.render.svg(seen, last_move=True, legal_moves=True)
    try:
        move = dk.ai.MonteCarloBot(samples=1)(seen, random.Random(1))
    except dk.DominoError:
        return
    assert move in seen.moves


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "upgrade dominokit"),
        ({"turn": 9}, "view.turn is not a seat"),
        ({"hand": []}, "view.hand does not agree"),
        ({"scores": [0, "1", 0]}, r"view.scores\[1\]: expected a whole number"),
        ({"notes": [{"kind": "ActiveSpell", "data": {}}]}, r"notes\[0\].data: 'arm' is missing"),
    ],
)
def test_bad_data_says_where(changes, message):
    with pytest.raises(dk.RecordError, match=message):
        dk.View.from_dict(SAVED[0] | changes)


def test_a_view_knows_the_set_up_and_what_can_be_drawn():
    state = dk.new_game(DRAW.with_rules(dk.rules.Reserve(2)), 2)
    assert (dk.view(state, 0).setup, dk.view(state, 0).drawable) == (state.setup, 12)


@pytest.mark.parametrize("tile", ["6-4", "6-2", "0-0"])
def test_a_face_down_table_does_not_tell_who_holds_a_tile(tile):
    table = copy_of(deal(dk.variants.block(), "6-4", "6-2"), FaceDownTable(), dealing=True)
    with pytest.raises(Peeked):
        table.give(tile, 0)


@pytest.mark.parametrize(
    "event",
    [
        {"kind": "Redealt", "data": {"round": 0, "seat": 9}},
        {"kind": "Marked", "data": {"arm": 0, "marked": False, "owner": 9}},
    ],
)
def test_an_event_of_no_such_seat_is_refused(event):
    data = dk.view(dk.new_game(dk.variants.mexican_train(), 2, seed=1), 0).to_dict()
    data["history"].insert(0, event)
    with pytest.raises(dk.RecordError, match=r"history\[0\] does not fit"):
        dk.View.from_dict(data)
