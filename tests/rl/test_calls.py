"""Calls, asks, redeals and tiles that change places, in a user's rules."""

import attrs
import numpy as np
import pytest

import dominokit as dk
from tests.engine.every_verb import BAZAAR, WHIST
from tests.rl.playing import on, parts_seen, steps, tiles
from tests.rl.test_environment import assert_agrees_with_its_encoding, assert_conforms
from tests.rl.test_environment import pytestmark as pytestmark
from tests.support import deal, play

VERBS = ("give", "discard", "show")
BAZAAR_CALLS = [
    *[dk.Call(name, tile) for name in ("give", "drop", "show") for tile in BAZAAR.setup(3).tiles],
    *map(dk.Call, ("lead", "again", "rest")),
    dk.Call("jump", 0),
    dk.Call("toll", "one"),
]


@attrs.frozen
class Calls(dk.Note):
    count: int


@attrs.frozen
class Busy(dk.Rule):
    """Eight times a round, a seat may use a verb."""

    def on_offer(self, position):
        hand = position.hands[position.turn]
        if len(hand) < 2 or position.notes.get(Calls) == Calls(8):
            return []
        calls = [dk.Call(verb, tile) for verb in VERBS for tile in hand]
        return [*calls, dk.Call("poll"), dk.Call("again")]

    def after_call(self, table, call):
        if call.name == "vote":
            return
        table.note(Calls((table.notes.get(Calls) or Calls(0)).count + 1))
        if call.name == "give":
            table.give(call.value, (table.turn + 1) % table.players)
        elif call.name == "poll":
            table.ask(range(table.players), [dk.Call("vote", 1), dk.Call("vote", "no")])
        elif call.name == "again":
            table.redeal()
        else:
            getattr(table, call.name)(call.value)


def busy_calls(setup):
    plain = {dk.Call("poll"), dk.Call("again"), dk.Call("vote", 1), dk.Call("vote", "no")}
    return plain | {dk.Call(verb, tile) for verb in VERBS for tile in setup.tiles}


@attrs.frozen
class Declared(Busy):
    def on_list_calls(self, setup):
        return busy_calls(setup)

    def on_list_notes(self, setup):
        return [Calls]


GAME = dk.variants.draw(hand_size=5).with_rules(Declared())
HANDS = ("6-4 4-2 1-1 2-0", "6-3 3-3", "5-5 0-0")


def test_a_users_calls_pass_pettingzoos_tests():
    assert_conforms(lambda: dk.rl.env(GAME, 3), cycles=30)


@pytest.mark.parametrize("seed", range(6))
def test_following_calls_gives_what_the_encoding_makes_of_each_view(seed):
    assert_agrees_with_its_encoding(dk.rl.env(GAME, 3, episode="match"), seed, 100)


@pytest.mark.parametrize("seed", range(3))
def test_following_every_verb_does_too(seed):
    env = dk.rl.env(BAZAAR, 3, episode="match", calls=BAZAAR_CALLS)
    assert_agrees_with_its_encoding(env, seed, 150)


def test_a_game_of_tricks_has_a_trick_and_piles_and_no_arms():
    seen = parts_seen(play(deal(WHIST, "6-4 1-1 0-0", "6-6 3-3 1-0"), "6-4 6-6 3-3"), 0)
    assert [tiles(row) for row in seen["trick"]] == ["", "3-3"]
    assert ([tiles(row) for row in seen["piles"]], seen["pile_sizes"]) == (["", "6-4 6-6"], [0, 2])
    assert ("ends" in seen, dk.rl.Encoding(WHIST, 2).action_count) == (False, 31)
    assert_conforms(lambda: dk.rl.env(WHIST, 3, episode="match"), cycles=20)


def test_piles_and_shown_tiles_are_those_of_the_view():
    env, filled = dk.rl.env(GAME, 3), set()
    for _ in steps(env, 1, most=60):
        seen = dk.view(env.game_state, 0)
        parts = env.encoding.split(env.observe("player_0")["observation"])
        assert parts["pile_sizes"].tolist() == list(seen.pile_sizes)
        assert list(map(tiles, parts["shown"])) == list(map(str, seen.shown))
        assert tiles(parts["piles"][0]) == str(seen.piles[0])
        filled |= {name for name in ("shown", "piles") if parts[name].any()}
    assert filled == {"shown", "piles"}


def test_calls_are_numbered_by_name_and_value_and_can_be_given_as_an_argument():
    old = dk.variants.draw(hand_size=5).with_rules(Busy())
    given = dk.rl.Encoding(old, 3, calls=busy_calls(old.setup(3)), notes=[Calls])
    for encoding in (given, dk.rl.Encoding(GAME, 3)):
        calls = [str(encoding.move(action)) for action in range(129, encoding.action_count)]
        assert calls[:3] == ["again", "discard 0-0", "discard 1-0"]
        assert calls[-2:] == ["vote 1", "vote no"]
        assert list(encoding.parts)[-2:] == ["Calls", "Calls.count"]


def test_calls_that_are_not_declared_are_refused():
    old, how = dk.variants.draw().with_rules(Busy()), "Give Busy a method on_list_calls.* as calls="
    with pytest.raises(dk.SetupError, match=how):
        dk.rl.env(old, 3)
    with pytest.raises(dk.SetupError, match=rf"the call 'give \d-\d' is not declared. {how}"):
        dk.rl.env(old, 3, calls=[dk.Call("poll")]).reset()
    with pytest.raises(dk.SetupError, match=rf"the call 'give' is not declared. {how}"):
        parts_seen(play(deal(old, *HANDS), "give+1-1"), 2, calls=[])


def test_only_those_who_saw_a_tile_move_observe_it():
    def after(moves):
        env = dk.rl.env(GAME, 3)
        env.reset(1, {"hands": [hand.split() for hand in HANDS], "leader": 0})
        for text in moves.split(", "):
            env.step(env.encoding.action(dk.parse_move(env.game_state, text)))
        return env.state().reshape(3, -1)

    usual = after("give 1-1, discard 2-0")
    for moves, alike in [("give 1-1, discard 4-2", [1, 2]), ("give 4-2, discard 2-0", [2])]:
        assert on(np.all(after(moves) == usual, axis=1)) == alike


def test_a_gift_is_remembered_until_it_is_played():
    state = play(deal(GAME, *HANDS), "give+4-2 6-4")
    assert [tiles(row) for row in parts_seen(state, 0)["given"]] == ["", "4-2", ""]
    assert not np.any(parts_seen(state, 2)["given"])
    assert not np.any(parts_seen(play(state, "4-2@1"), 0)["given"])


def test_answers_are_counted_and_a_pass_among_them_is_on_no_number():
    seen = parts_seen(play(deal(GAME, *HANDS), "6-4 poll pass vote+no"), 0)
    assert [on(row) for row in seen["calls"]] == [[], [3, 6], []]
    assert (seen["passes"], on(seen["interrupted"]), on(seen["turn"])) == ([1, 0, 0], [1], [2])
    assert not np.any(seen["passed_on"])


def test_a_redeal_wipes_the_round():
    seen = parts_seen(play(deal(GAME, *HANDS), "show+1-1 6-4 again"), 0)
    assert not any(np.any(seen[name]) for name in ("played", "shown", "calls", "ends", "Calls"))
