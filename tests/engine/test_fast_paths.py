"""Each shortcut gives what the long way does."""

import random

import attrs
import pytest

import dominokit as dk
from dominokit._engine import matching_table
from house_rules import HOUSE_RULES
from tests.engine.every_verb import BAZAAR
from tests.rules.test_combinations import combination
from tests.support import GAMES, deal, play, seat_counts

r, v = dk.rules, dk.variants


class LongWay:
    """A rule set that the engine does not know for one, so that it takes no shortcut."""

    def __init__(self, game):
        self._game = game

    def __getattr__(self, name):
        return getattr(self._game, name)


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


OTHERS = [*map(v.get, GAMES), BAZAAR, v.draw().with_rules(*HOUSE_RULES), v.gaple(discard=True)]
TABLES = [(game, players) for game in PLAIN for players in seat_counts(game)[::2]]
TABLES += [(game, seat_counts(game)[len(game.name) % 2 - 1]) for game in OTHERS]


@pytest.mark.parametrize(("game", "players"), TABLES + [combination(seed) for seed in range(30)])
def test_a_shortcut_makes_the_move_that_the_rules_would_make(game, players):
    quick, slow = (dk.new_game(g, players, seed=1) for g in (game, LongWay(game)))
    assert slow._match.shortcut is None
    assert quick._match.shortcut is not None or game not in PLAIN
    rng = random.Random(players)
    while not quick.is_over and quick.ply < 300:
        move, before = rng.choice(dk.legal_moves(quick)), quick
        quick, slow = dk.apply(quick, move), dk.apply(slow, move)
        assert facts(quick) == facts(slow)
        assert list(map(attrs.astuple, quick.events)) == list(map(attrs.astuple, slow.events))
        assert (quick.previous is before, dk.apply(before, move)) == (True, quick)


@pytest.mark.parametrize("room", [3, 10**6])
def test_the_table_of_plays_agrees_with_trying_each_tile_however_little_it_keeps(room, monkeypatch):
    monkeypatch.setattr(matching_table, "_PLAYS_KEPT", room)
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
    held = sum(len(row) for rows in game._lister().matching._known for row in rows.values())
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
