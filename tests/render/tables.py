"""Layouts of every shape to draw: built-in ones, large ones, and ones that a user might write."""

from functools import cache

import attrs

import dominokit as dk
from tests.support import GAMES, random_round, seat_counts, trick_games


@attrs.frozen
class OneArm(dk.Rule):
    def start_arms(self, table, root):
        table.add_arm(root.low)


@attrs.frozen
class ArmsOnBothHalves(dk.Rule):
    def start_arms(self, table, root):
        for end in (root.high, root.low) * 2:
            table.add_arm(end)


@attrs.frozen
class OddTilesBranch(dk.Rule):
    """A tile with an odd count grows an arm from each half, one of which its player owns."""

    def after_play(self, table, play):
        if play.arm is not None and play.tile.pips % 2:
            origin = play.arm, len(table.layout.arms[play.arm].tiles) - 1
            table.add_arm(play.tile.high, origin=origin, owner=table.turn)
            table.add_arm(play.tile.low, origin=origin)


v, r = dk.variants, dk.rules

TRICKS = trick_games()
LINES = {
    **{name: getattr(v, name)() for name in ("block", "muggins", "matador", "cuban")},
    "double-18": v.draw(highest=18, hand_size=20).with_rules(r.DrawUntilAble()),
    "doubles side by side": v.draw(wild_blanks=True).with_rules(r.Matching(doubles_on=5)),
    "one arm": v.draw(highest=9).with_rules(OneArm()),
}
TABLES = {
    **{name: v.get(name) for name in GAMES if name not in TRICKS},
    **LINES,
    "long trains": v.mexican_train(highest=18),
    "large five-up": v.five_up(highest=9, hand_size=12),
    "odd branches": v.draw().with_rules(OddTilesBranch()),
    "five toes": v.chicken_foot().with_rules(r.ChickenFoot(5)),
    "three arms": v.draw().with_rules(r.OpenWithAnyDouble(), r.Star(3)),
    "trains on any tile": v.draw().with_rules(r.Trains()),
    "trains with feet": v.mexican_train(highest=9).with_rules(r.ChickenFoot()),
    "arms on both halves": v.draw().with_rules(ArmsOnBothHalves()),
    "spinners in line": v.five_up().with_rules(r.DoublesInLine()),
}


@cache
def seats(name):
    return seat_counts(TABLES[name])


@cache
def fullest_round(name):
    """Every state of a round with as many seats as the game takes."""
    return random_round(TABLES[name], seats(name)[-1], seed=1)
