"""A tracker with a rule that gives it a tile off turn, and with bad arguments."""

import attrs
import pytest

import dominokit as dk
from tests.support import rule

HAND = "6-6 6-5 6-4 6-3 6-2 6-1 6-0"


def test_any_unseen_tile_may_come_to_the_seat_when_another_draws():
    def after_draw(self, table, tiles):
        if len(table.hands[table.turn]) == 8:
            table.draw(1 - table.turn)

    game = dk.variants.draw().with_rules(rule(after_draw=after_draw))
    tracker = dk.ai.Tracker(game, 2, seat=0, hand=HAND, leader=0).after("6-6")
    for tile in [dk.Tile(high, low) for high in range(6) for low in range(high + 1)]:
        assert tile in tracker.after("draw", saw=[tile]).view.hand


@pytest.mark.parametrize(
    ("option", "bad"), [("leader", 5), ("seat", 9), ("scores", [1]), ("round", -1), ("hand", "9-9")]
)
def test_an_error_names_the_keyword_at_fault(option, bad):
    with pytest.raises(dk.SetupError) as caught:
        dk.ai.Tracker(dk.variants.block(), 2, **{"seat": 0, "hand": HAND, "leader": 0, option: bad})
    assert caught.value.option == option


def test_an_entry_must_be_a_move_or_text():
    with pytest.raises(dk.NotationError, match="a move or its text"):
        dk.ai.Tracker(dk.variants.block(), 2, seat=None, leader=0).after(10**5000)


def test_a_rule_that_fails_at_the_start_is_not_taken_for_a_misdeal():
    @attrs.frozen
    class Broken(dk.Rule):
        def start_round(self, table):
            raise ValueError("a slip")

    game = dk.variants.block(hand_size=2).with_rules(Broken())
    with pytest.raises(dk.RuleError, match="a slip"):
        dk.ai.Tracker(game, 2, seat=0, hand="6-4 1-1", leader=0)
