"""Each shortcut gives what the long way does."""

import random

import attrs
import pytest

import dominokit as dk
from dominokit._engine.fast import fits
from tests.support import deal, play, seat_counts

r, v = dk.rules, dk.variants


@attrs.frozen
class Onlooker(dk.Rule):
    """Changes nothing, but must be asked about every move."""

    def after_move(self, table):
        pass


@attrs.frozen
class RoundsSetTheArms(dk.Rule):
    def start_arms(self, table, root):
        for _ in range(1 + table.round % 3):
            table.add_arm(root.low)


PLAIN = [
    *(v.block(), v.block(partners=True), v.draw(wild_blanks=True), v.matador(), v.cuban()),
    v.puerto_rican(),
    v.draw().with_rules(r.Reserve(3), r.Star(3), r.DrawWhenStuck(2)),
    v.block().with_rules(r.OpenWithEngine(dealt=True)),
    v.block().with_rules(r.OpenWithEngine(), r.Anticlockwise()),
    v.block().with_rules(RoundsSetTheArms()),
]
FACTS = [name for name in dir(dk.State) if name[0] != "_" and name not in ("variant", "previous")]


def facts(state):
    values = [getattr(state, name) for name in FACTS]
    return [value for value in values if not callable(value)], dk.legal_moves(state)


@pytest.mark.parametrize("game", PLAIN, ids=lambda game: game.name)
def test_a_plain_move_is_the_move_that_the_rules_would_make(game):
    for players in seat_counts(game):
        quick, slow = (dk.new_game(g, players, seed=1) for g in (game, game.with_rules(Onlooker())))
        assert (quick._match.shortcut is None, slow._match.shortcut is None) == (False, True)
        rng = random.Random(players)
        while not quick.is_over and quick.ply < 1500:
            move = rng.choice(dk.legal_moves(quick))
            quick, slow = dk.apply(quick, move), dk.apply(slow, move)
            assert facts(quick) == facts(slow)


@pytest.mark.parametrize("room", [3, 10**6])
def test_the_table_of_plays_agrees_with_trying_each_tile_however_little_it_keeps(room, monkeypatch):
    monkeypatch.setattr(fits, "_PLAYS_KEPT", room)
    game = v.draw(highest=12, hand_size=12, wild_blanks=True)
    state, rng = dk.new_game(game, 3, seed=3), random.Random(3)
    while not state.is_over:
        if state.result is None and state.layout.root is not None:
            expected = [
                dk.Play(tile, arm.number, tile.pips - half)
                for arm in state.layout.arms
                for tile in state.hands[state.turn]
                for half in sorted({tile.high, tile.low}, reverse=True)
                if half == arm.end or 0 in (half, arm.end)
            ]
            assert [move for move in dk.legal_moves(state) if type(move) is dk.Play] == expected
        state = dk.apply(state, rng.choice(dk.legal_moves(state)))
    held = sum(len(row) for rows in game._tables().fits._known for row in rows.values())
    assert 0 < held <= room + 1


def test_a_rule_is_asked_about_the_same_arms_however_much_is_tabulated():
    asked = []

    @attrs.frozen
    class Watch(dk.Rule):
        def close_arm(self, position, arm):
            asked.append(arm.number)

    game = v.block().with_rules(Watch())
    for _ in range(2):
        play(deal(game, "6-4 1-1", "6-2"), "6-4")
    assert asked == [0, 0]
